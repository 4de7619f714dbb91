//! The real binary against a real X server. Each test has its own display, home and score folder.

mod harness;

mod commands;
mod completions;
mod connect;
mod docs;
mod install;
mod keyboard;
mod launcher;
mod layering;
mod limits;
mod midend;
mod minesweep;
mod mris;
mod package;
mod paste;
mod resource_files;
mod robots;
mod scores;
mod screens;
mod servers;
mod settings;
mod shared_host;
mod soak;
mod solve;
mod sound;
mod tetris;
mod traces;
mod visuals;
mod windows;
mod xmred;
