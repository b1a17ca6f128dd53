//! Puts a cabinet in a web page. This is the half in Rust; the script in `page/` is the other.
//!
//! The module never calls out. The script [`send`]s it messages, which get a reply, and asks for a
//! [`frame`], whose report says what to show, play and store. All are JSON, with any bytes beside it.

#![allow(unsafe_code, reason = "exports need fixed names, and nothing else in the module has them")]

mod content;
mod message;
mod pads;
#[cfg(test)]
mod protocol;
mod report;
mod shell;
mod storage;

use std::cell::RefCell;
use std::time::Duration;

use ferrocade_cabinet::MAX_ARCHIVE_BYTES;
use ferrocade_engine::mode::MAX_FILE_BYTES;

use shell::Shell;

thread_local! {
    static SHELL: RefCell<Shell> = RefCell::default();
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static OUTBOX: RefCell<String> = RefCell::default();
}

/// Makes room for a message and its attachment, and says where to write them.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

/// Acts on what was written, of which this many bytes are the message, and leaves the reply in the
/// outbox.
#[unsafe(no_mangle)]
pub extern "C" fn send(message_length: usize) {
    let mut message = INBOX.take();
    let attachment = message.split_off(message_length);
    let message = serde_json::from_slice(&message).expect("the script is type-checked");
    let reply = SHELL.with_borrow_mut(|shell| {
        shell.receive(message, attachment);
        serde_json::to_string(&shell.create_reply())
    });
    OUTBOX.set(reply.expect("a reply is plain data"));
}

/// Runs and draws a frame, and leaves its report in the outbox.
#[unsafe(no_mangle)]
pub extern "C" fn frame(milliseconds: f64, is_audible: bool) {
    let now = Duration::from_secs_f64(milliseconds / 1000.0);
    let report =
        SHELL.with_borrow_mut(|shell| serde_json::to_string(&shell.frame(now, is_audible)));
    OUTBOX.set(report.expect("a report is plain data"));
}

/// Gives the date, since a page's steady clock stops while the computer sleeps.
#[unsafe(no_mangle)]
pub extern "C" fn set_unix_time(seconds: f64) {
    SHELL.with_borrow_mut(|shell| shell.set_unix_time(seconds as u64));
}

/// Has a panic leave its cause in the outbox, since all that the script catches is "unreachable".
#[unsafe(no_mangle)]
pub extern "C" fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| OUTBOX.set(panic.to_string())));
}

/// Where the outbox's text is.
#[unsafe(no_mangle)]
pub extern "C" fn outbox() -> *const u8 {
    OUTBOX.with_borrow(|text| text.as_ptr())
}

/// How many bytes long it is.
#[unsafe(no_mangle)]
pub extern "C" fn outbox_length() -> usize {
    OUTBOX.with_borrow(String::len)
}

/// The size of the largest file that is worth reading.
#[unsafe(no_mangle)]
pub extern "C" fn get_max_file_bytes(is_archive: bool) -> usize {
    (if is_archive { MAX_ARCHIVE_BYTES } else { MAX_FILE_BYTES }) as usize
}
