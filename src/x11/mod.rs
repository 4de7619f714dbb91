//! The X server: the only module that names x11rb.
