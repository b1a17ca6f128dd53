//! The canvas, through its public interface.

mod allocation;
mod call;
mod draw_list;
mod drawing;
mod model;
mod sheets;
mod strategies;
mod text;
