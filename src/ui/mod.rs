//! Widgets and dialogs, drawn through `gfx`.
