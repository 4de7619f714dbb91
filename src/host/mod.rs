//! The one frame loop.
