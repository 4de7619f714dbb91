//! WBTRIS, after the Amiga game by Ralf Pieper and Dirk Böhmer.
