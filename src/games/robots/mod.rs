//! Gnome Robots II, after Mark Rae's game.
