//! What games draw with.
