//! What only Windows needs, and winit does not provide.
#![allow(unsafe_code, reason = "Win32 is a foreign interface")]

pub(crate) mod accessibility_shortcuts;
pub(crate) mod console;
pub(crate) mod termination;
