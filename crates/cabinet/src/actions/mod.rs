//! The operations that join sessions to stores and to the library. Screens call them.

pub(crate) mod files;
pub(crate) mod start;
pub(crate) mod storing;
