//! Decompresses the cabinet's module, for `page/lzma.js`.
//!
//! DEFLATE is the one format that every browser can decompress for a script, and with it that
//! module is a third larger: too large for the limit on what the title needs.

#![allow(unsafe_code, reason = "exports need fixed names, and nothing else in the module has them")]

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::LzmaReader;

thread_local! {
    /// The input, and then the output.
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Allocates `length` bytes for a `.lzma` file, and returns their address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *const u8 {
    BUFFER.set(vec![0; length]);
    get_address()
}

/// Decompresses what was written, and returns the output's length. Malformed input traps.
#[unsafe(no_mangle)]
pub extern "C" fn decompress() -> usize {
    let input = BUFFER.take();
    let mut reader = LzmaReader::new_mem_limit(&*input, u32::MAX, None).expect("a valid header");
    BUFFER.with_borrow_mut(|output| reader.read_to_end(output)).expect("a valid stream")
}

/// The address of the output.
#[unsafe(no_mangle)]
pub extern "C" fn get_address() -> *const u8 {
    BUFFER.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}
