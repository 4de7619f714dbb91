//! The score store that every game shares.
