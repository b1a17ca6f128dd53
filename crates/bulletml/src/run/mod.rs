//! The parts of a running [`Barrage`](crate::Barrage).

pub mod compass;
pub mod dice;
pub mod emitters;
pub mod flights;
mod lanes;
pub mod pool;
mod ramp;
mod scope;
pub mod scripts;
mod stacks;
mod steering;
mod thread;
mod turn;
