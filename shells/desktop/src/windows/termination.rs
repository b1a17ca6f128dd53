//! The Windows counterparts of SIGINT, SIGTERM and SIGHUP: Ctrl-C, closing the console, logging
//! off and shutting down. Windows kills the process when the notification returns, so the handler
//! runs inside it. `ctrlc` returns at once, and winit ignores `WM_ENDSESSION`.

use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::{io, thread};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, TRUE, WPARAM};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::{BOOL, w};

static HANDLER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// `handler` is called on another thread, and may block.
pub(crate) fn set_handler(handler: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
    HANDLER.set(Box::new(handler)).map_err(|_| io::Error::other("a handler is already set"))?;
    // SAFETY: the routine has the required signature, and lives as long as the process.
    if unsafe { SetConsoleCtrlHandler(Some(handle_console_event), TRUE) } == 0 {
        return Err(io::Error::last_os_error());
    }
    thread::Builder::new().spawn(run_hidden_window).map(drop)
}

fn call_handler() {
    if let Some(handler) = HANDLER.get() {
        handler();
    }
}

extern "system" fn handle_console_event(_: u32) -> BOOL {
    call_handler();
    TRUE
}

/// A process with windows learns of the session's end only through its top-level windows. This one
/// has its own thread, so that the event loop can store the run while the handler blocks.
fn run_hidden_window() {
    // SAFETY: the class name is static, the other pointers may be null, and `message` is writable.
    unsafe {
        let class = WNDCLASSW {
            lpfnWndProc: Some(handle_window_message),
            hInstance: GetModuleHandleW(null()),
            lpszClassName: w!("FerrocadeSessionListener"),
            ..WNDCLASSW::default()
        };
        RegisterClassW(&class);
        let (name, instance) = (class.lpszClassName, class.hInstance);
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), instance, null());
        let mut message = MSG::default();
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn handle_window_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    // `wparam` is zero if another program has cancelled the shutdown.
    if message == WM_ENDSESSION && wparam != 0 {
        call_handler();
    }
    // SAFETY: the arguments are the system's own.
    unsafe { DefWindowProcW(window, message, wparam, lparam) }
}
