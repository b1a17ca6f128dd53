//! A small front end, which knows the core only as a library file and `libretro.h`.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_void};
use std::path::Path;
use std::{fs, ptr, slice};

use libloading::Library;
use tempfile::TempDir;

use crate::built::CORE;
use xxhash_rust::xxh3::Xxh3Default;

pub const B: u16 = 1 << 0;
pub const START: u16 = 1 << 3;
pub const UP: u16 = 1 << 4;
pub const DOWN: u16 = 1 << 5;
pub const LEFT: u16 = 1 << 6;
pub const RIGHT: u16 = 1 << 7;
pub const A: u16 = 1 << 8;

/// What the core gave for one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub size: [u32; 2],
    /// A hash of the pixels, if there were any.
    pub picture: Option<u64>,
    pub sound: Vec<[i16; 2]>,
}

/// All that passes through the callbacks.
#[derive(Default)]
pub struct Wires {
    pub buttons: [u16; 2],
    pub stick: [i16; 2],
    pub hides_video: bool,
    pub announced_size: Option<[u32; 2]>,
    pub messages: Vec<String>,
    /// The strong and weak magnitudes of each port.
    pub motors: [[u16; 2]; 2],
    frame: Frame,
    save_folder: Option<CString>,
}

thread_local! {
    /// The wires of whichever core is being called.
    static WIRES: RefCell<Wires> = RefCell::default();
}

#[repr(C)]
struct GameInfo(*const c_char, *const c_void, usize, *const c_char);

#[repr(C)]
#[derive(Default)]
pub struct AvInfo {
    pub size: [u32; 2],
    pub largest: [u32; 2],
    aspect: f32,
    pub fps: f64,
    pub sample_rate: f64,
}

pub struct FrontEnd {
    pub wires: Wires,
    library: Library,
    _folder: TempDir,
}

impl FrontEnd {
    /// The cabinet, with no content and no save folder.
    pub fn start() -> Self {
        Self::load(None, None).unwrap()
    }

    /// An error is what the core asked to have shown.
    pub fn load(content: Option<&Path>, saves: Option<&Path>) -> Result<Self, String> {
        // A core is a singleton, so each front end has its own copy of the file.
        let folder = TempDir::new().unwrap();
        let copy = folder.path().join(CORE.file_name().unwrap());
        fs::copy(&*CORE, &copy).unwrap();
        // SAFETY: the library is this crate's, and does nothing as it loads.
        let library = unsafe { Library::new(copy) }.unwrap();
        let wires = Wires { save_folder: saves.map(c_path), ..Wires::default() };
        let mut this = Self { wires, library, _folder: folder };
        this.open(content).map(|()| this)
    }

    pub fn open(&mut self, content: Option<&Path>) -> Result<(), String> {
        for (name, callback) in [
            ("retro_set_environment", environment as *const ()),
            ("retro_set_video_refresh", video as _),
            ("retro_set_audio_sample_batch", audio as _),
            ("retro_set_input_state", input as _),
        ] {
            self.call(name, |set: extern "C" fn(*const ())| set(callback));
        }
        self.tell("retro_init");
        let path = content.map(c_path);
        let game = path.as_ref().map(|path| GameInfo(path.as_ptr(), ptr::null(), 0, ptr::null()));
        let load = |load: extern "C" fn(*const GameInfo) -> bool| {
            load(game.as_ref().map_or(ptr::null(), ptr::from_ref))
        };
        if !self.call("retro_load_game", load) {
            return Err(self.wires.messages.concat());
        }
        // The core skips no drawing until it has seen that there is a display.
        self.frame([0, 0]);
        Ok(())
    }

    pub fn close(&mut self) {
        self.tell("retro_unload_game");
        self.tell("retro_deinit");
    }

    fn call<F: Copy, R>(&mut self, name: &str, with: impl FnOnce(F) -> R) -> R {
        // SAFETY: each caller in this file gives the signature that `libretro.h` does.
        let function = *unsafe { self.library.get::<F>(name.as_bytes()) }.unwrap();
        WIRES.set(std::mem::take(&mut self.wires));
        let result = with(function);
        self.wires = WIRES.take();
        result
    }

    fn tell(&mut self, name: &str) {
        self.call(name, |function: extern "C" fn()| function());
    }

    pub fn av_info(&mut self) -> AvInfo {
        let mut info = AvInfo::default();
        self.call("retro_get_system_av_info", |get: extern "C" fn(&mut AvInfo)| get(&mut info));
        info
    }

    pub fn reset(&mut self) {
        self.tell("retro_reset");
    }

    pub fn frame(&mut self, buttons: [u16; 2]) -> Frame {
        self.wires.buttons = buttons;
        self.tell("retro_run");
        std::mem::take(&mut self.wires.frame)
    }

    /// Holds the first pad's buttons for some frames, and draws only the last.
    pub fn hold(&mut self, buttons: u16, frames: u32) -> Frame {
        self.wires.hides_video = true;
        (1..frames).for_each(|_| _ = self.frame([buttons, 0]));
        self.wires.hides_video = false;
        self.frame([buttons, 0])
    }

    /// Presses and lets go of each in turn.
    pub fn tap(&mut self, buttons: &[u16]) {
        self.wires.hides_video = true;
        for &button in buttons {
            _ = [button, 0].map(|held| self.frame([held, 0]));
        }
        self.wires.hides_video = false;
    }

    pub fn state_size(&mut self) -> usize {
        self.call("retro_serialize_size", |size: extern "C" fn() -> usize| size())
    }

    pub fn save_into(&mut self, state: &mut [u8]) -> bool {
        self.call("retro_serialize", |save: extern "C" fn(*mut u8, usize) -> bool| {
            save(state.as_mut_ptr(), state.len())
        })
    }

    pub fn save(&mut self) -> Vec<u8> {
        let mut state = vec![0xAA; self.state_size()];
        assert!(self.save_into(&mut state), "the state does not fit");
        state
    }

    #[must_use]
    pub fn restore(&mut self, state: &[u8]) -> bool {
        self.call("retro_unserialize", |restore: extern "C" fn(*const u8, usize) -> bool| {
            restore(state.as_ptr(), state.len())
        })
    }
}

impl Drop for FrontEnd {
    fn drop(&mut self) {
        self.close();
    }
}

fn c_path(path: &Path) -> CString {
    CString::new(path.to_str().unwrap()).unwrap()
}

unsafe extern "C" fn environment(command: u32, data: *mut c_void) -> bool {
    const SET_MESSAGE: u32 = 6;
    const SET_PIXEL_FORMAT: u32 = 10;
    const GET_RUMBLE_INTERFACE: u32 = 23;
    const GET_SAVE_DIRECTORY: u32 = 31;
    const SET_GEOMETRY: u32 = 37;
    const GET_AUDIO_VIDEO_ENABLE: u32 = 47 | 0x10000;
    const XRGB8888: u32 = 1;
    // SAFETY: each command's data has the type that `libretro.h` gives it.
    WIRES.with_borrow_mut(|wires| unsafe {
        match command {
            SET_MESSAGE => {
                wires.messages.push(CStr::from_ptr(*data.cast()).to_string_lossy().into())
            }
            SET_PIXEL_FORMAT => return *data.cast::<u32>() == XRGB8888,
            GET_RUMBLE_INTERFACE => *data.cast() = set_rumble_state as *const (),
            GET_SAVE_DIRECTORY => {
                *data.cast() = wires.save_folder.as_deref().map_or(ptr::null(), CStr::as_ptr)
            }
            SET_GEOMETRY => wires.announced_size = Some(*data.cast()),
            GET_AUDIO_VIDEO_ENABLE => *data.cast::<u32>() = if wires.hides_video { 2 } else { 3 },
            _ => return false,
        }
        true
    })
}

unsafe extern "C" fn video(pixels: *const u8, width: u32, height: u32, pitch: usize) {
    let hash = || {
        let mut hasher = Xxh3Default::new();
        for y in 0..height as usize {
            // SAFETY: the core promises `height` rows of `width` pixels, `pitch` bytes apart.
            let row = unsafe { slice::from_raw_parts(pixels.add(y * pitch), 4 * width as usize) };
            hasher.update(row);
        }
        hasher.digest()
    };
    WIRES.with_borrow_mut(|wires| {
        (wires.frame.size, wires.frame.picture) = ([width, height], (!pixels.is_null()).then(hash));
    });
}

unsafe extern "C" fn audio(samples: *const [i16; 2], count: usize) -> usize {
    // SAFETY: the core promises `count` pairs.
    let samples = unsafe { slice::from_raw_parts(samples, count) };
    WIRES.with_borrow_mut(|wires| wires.frame.sound.extend(samples));
    count
}

extern "C" fn input(port: u32, device: u32, _index: u32, id: u32) -> i16 {
    const JOYPAD: u32 = 1;
    const ANALOG: u32 = 5;
    WIRES.with_borrow(|wires| match (device, port) {
        (JOYPAD, _) => (wires.buttons[port as usize] >> id & 1) as i16,
        (ANALOG, 0) => wires.stick[id as usize],
        _ => 0,
    })
}

extern "C" fn set_rumble_state(port: u32, motor: u32, magnitude: u16) -> bool {
    WIRES.with_borrow_mut(|wires| wires.motors[port as usize][motor as usize] = magnitude);
    true
}
