//! Removes the console that Windows opens beside a double-clicked program.
//!
//! The executable stays in the console subsystem, since an interactive shell neither waits for a
//! GUI executable nor reports its exit status. From Windows 11 24H2, the manifest prevents the
//! console from opening at all.

use std::io::{IsTerminal, stderr, stdin, stdout};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::core::w;

/// Closes the console unless another process, such as a shell, is attached to it.
pub(crate) fn close_if_unshared() {
    let mut process_id = 0;
    // SAFETY: the buffer holds the one id that it is said to. The result counts all processes.
    if unsafe { GetConsoleProcessList(&mut process_id, 1) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, stdout().is_terminal()),
        (STD_ERROR_HANDLE, stderr().is_terminal()),
    ];
    // SAFETY: the standard library looks up a standard handle at each use, and accepts null.
    unsafe {
        // `FreeConsole` closes these handles, and a file that is opened later may reuse a value.
        for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
            SetStdHandle(stream, null_mut());
        }
        FreeConsole();
    }
}

/// Shows `error` in a message box if there is no stderr to print it on.
pub(crate) fn show_error_if_detached(error: &anyhow::Error) {
    let text: Vec<u16> = format!("{error:#}\0").encode_utf16().collect();
    // SAFETY: both strings end in a null, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), w!("Ferrocade"), MB_ICONERROR);
        }
    }
}
