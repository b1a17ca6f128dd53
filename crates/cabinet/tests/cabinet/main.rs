//! Drives the cabinet as a shell would, with a fake clock and storage in memory.

mod downloads;
mod files;
mod fixture;
mod games;
mod input;
mod interleaving;
mod menus;
mod mock_storage;
mod module_graph;
mod names;
mod pacing;
mod practice;
mod raw_pads;
mod released_data;
mod rumble;
mod save_states;
mod scores;
mod screenshots;
mod settings;
mod touch;
mod unfinished_runs;
