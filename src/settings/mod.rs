//! Option tables, the X resource database, search paths and saved preferences.
