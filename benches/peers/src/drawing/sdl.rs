//! The scenes drawn by SDL3's blitter and by its software renderer.

use std::ffi::c_void;
use std::ptr::null;

use ferrocade_canvas::Blend;

use super::bitmap::Bitmap;
use super::library::functions;
use super::race::{Entrant, Renderer};
use super::scene::{Name, Scene};

type Handle = *mut c_void;

functions! {
    Sdl from "sdl3", "SDL3";
    fn SDL_CreateSurfaceFrom(i32, i32, u32, *mut u32, i32) -> Handle;
    fn SDL_DuplicateSurface(Handle) -> Handle;
    fn SDL_DestroySurface(Handle);
    fn SDL_SetSurfaceBlendMode(Handle, u32) -> bool;
    fn SDL_SetSurfaceAlphaMod(Handle, u8) -> bool;
    fn SDL_SetSurfaceRLE(Handle, bool) -> bool;
    fn SDL_BlitSurface(Handle, *const [i32; 4], Handle, &[i32; 4]) -> bool;
    fn SDL_BlitSurfaceScaled(Handle, *const [i32; 4], Handle, *const [i32; 4], u32) -> bool;
    fn SDL_CreateSoftwareRenderer(Handle) -> Handle;
    fn SDL_DestroyRenderer(Handle);
    fn SDL_CreateTextureFromSurface(Handle, Handle) -> Handle;
    fn SDL_SetTextureScaleMode(Handle, u32) -> bool;
    fn SDL_RenderTexture(Handle, Handle, *const [f32; 4], &[f32; 4]) -> bool;
    fn SDL_RenderTextureRotated(Handle, Handle, *const [f32; 4], &[f32; 4], f64, *const [f32; 2], u32) -> bool;
    fn SDL_FlushRenderer(Handle) -> bool;
}

const ARGB: u32 = 0x1636_2004;
const XRGB: u32 = 0x1616_1804;
const NEAREST: u32 = 0;
const BLEND_NONE: u32 = 0;
const BLEND_OVER: u32 = 0x01;
const BLEND_ADD: u32 = 0x02;
const BLEND_OVER_PREMULTIPLIED: u32 = 0x10;
const BLEND_ADD_PREMULTIPLIED: u32 = 0x20;

#[derive(Clone, Copy)]
struct Setup {
    padded: bool,
    argb: bool,
    premultiplied: bool,
    rle: bool,
}

impl Setup {
    fn all() -> impl Iterator<Item = Self> {
        (0..16).map(|bits| {
            let [padded, argb, premultiplied, rle] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
            Self { padded, argb, premultiplied, rle }
        })
    }

    fn describe(self) -> String {
        let stride = if self.padded { "padded" } else { "tight" };
        let format = if self.argb { "ARGB" } else { "XRGB" };
        let alpha = if self.premultiplied { "premultiplied" } else { "straight" };
        format!("{stride} {format}, {alpha}{}", if self.rle { ", RLE" } else { "" })
    }
}

impl Sdl {
    pub fn entrants<'a>(&'a self, scene: &'a Scene) -> Vec<Entrant<'a>> {
        let mut entrants = Vec::new();
        // SDL's alpha setting leaves premultiplied colours at full strength.
        for setup in Setup::all().filter(|setup| !setup.premultiplied || scene.alpha == 255) {
            if scene.name != Name::Rotated {
                entrants.push(Entrant::new(
                    "SDL3 blit",
                    setup.describe(),
                    Blitter::new(self, scene, setup),
                ));
            }
            // The renderer makes its own choice about RLE.
            if !setup.rle {
                let renderer = Software::new(Blitter::new(self, scene, setup));
                entrants.push(Entrant::new("SDL3 renderer", setup.describe(), renderer));
            }
        }
        entrants
    }

    /// A surface over the bitmap's memory.
    ///
    /// # Safety
    /// The bitmap must outlive it.
    unsafe fn borrow(&self, format: u32, bitmap: &mut Bitmap) -> Surface<'_> {
        let [width, height, pitch] = bitmap.layout();
        // SAFETY: the bitmap has this layout.
        let handle =
            unsafe { (self.SDL_CreateSurfaceFrom)(width, height, format, bitmap.address(), pitch) };
        assert!(!handle.is_null(), "SDL refused a surface");
        Surface { sdl: self, handle }
    }
}

struct Surface<'a> {
    sdl: &'a Sdl,
    handle: Handle,
}

impl Drop for Surface<'_> {
    fn drop(&mut self) {
        // SAFETY: this is the only reference to the surface.
        unsafe { (self.sdl.SDL_DestroySurface)(self.handle) };
    }
}

struct Blitter<'a> {
    sdl: &'a Sdl,
    scene: &'a Scene,
    looks: Vec<Surface<'a>>,
    target: Surface<'a>,
    /// After `target`, which borrows it and so must be dropped first.
    memory: Bitmap,
}

impl<'a> Blitter<'a> {
    fn new(sdl: &'a Sdl, scene: &'a Scene, setup: Setup) -> Self {
        let format = if setup.argb { ARGB } else { XRGB };
        let look = |mut bitmap: Bitmap| {
            let mode = match (scene.blend, setup.premultiplied) {
                (Blend::Over, _) if bitmap.is_opaque() && scene.alpha == 255 => BLEND_NONE,
                (Blend::Over, false) => BLEND_OVER,
                (Blend::Over, true) => BLEND_OVER_PREMULTIPLIED,
                (Blend::Add, false) => BLEND_ADD,
                (Blend::Add, true) => BLEND_ADD_PREMULTIPLIED,
            };
            // SAFETY: the borrowed surface goes before the bitmap, and the copy owns its memory.
            unsafe {
                let borrowed =
                    sdl.borrow(if mode == BLEND_NONE { format } else { ARGB }, &mut bitmap);
                let handle = (sdl.SDL_DuplicateSurface)(borrowed.handle);
                (sdl.SDL_SetSurfaceBlendMode)(handle, mode);
                (sdl.SDL_SetSurfaceAlphaMod)(handle, scene.alpha);
                (sdl.SDL_SetSurfaceRLE)(handle, setup.rle);
                Surface { sdl, handle }
            }
        };
        let looks = scene.bake(setup.premultiplied).into_iter().map(look).collect();
        let mut memory = scene.blank(setup.padded);
        // SAFETY: the blitter keeps the memory for longer than the surface.
        let target = unsafe { sdl.borrow(format, &mut memory) };
        Self { sdl, scene, looks, target, memory }
    }
}

impl Renderer for Blitter<'_> {
    fn frame(&mut self) {
        let Self { sdl, scene, looks, target, .. } = self;
        // SAFETY: the surfaces are alive, and SDL clips to them.
        unsafe {
            if scene.name == Name::Scale {
                (sdl.SDL_BlitSurfaceScaled)(
                    looks[0].handle,
                    null(),
                    target.handle,
                    null(),
                    NEAREST,
                );
                return;
            }
            for item in &scene.items {
                (sdl.SDL_BlitSurface)(
                    looks[item.look].handle,
                    null(),
                    target.handle,
                    &[item.x, item.y, 0, 0],
                );
            }
        }
    }

    fn picture(&self) -> Bitmap {
        self.memory.copy()
    }
}

/// The software renderer, with a blitter's surfaces as its textures and its target.
struct Software<'a> {
    surfaces: Blitter<'a>,
    handle: Handle,
    textures: Vec<Handle>,
}

impl<'a> Software<'a> {
    fn new(surfaces: Blitter<'a>) -> Self {
        let sdl = surfaces.sdl;
        // SAFETY: the surfaces outlive the renderer, which owns the textures.
        unsafe {
            let handle = (sdl.SDL_CreateSoftwareRenderer)(surfaces.target.handle);
            let texture = |look: &Surface| {
                let texture = (sdl.SDL_CreateTextureFromSurface)(handle, look.handle);
                (sdl.SDL_SetTextureScaleMode)(texture, NEAREST);
                texture
            };
            Self { textures: surfaces.looks.iter().map(texture).collect(), handle, surfaces }
        }
    }
}

impl Renderer for Software<'_> {
    fn frame(&mut self) {
        let Blitter { sdl, scene, .. } = self.surfaces;
        let [w, h] = scene.sprite_size().map(|side| side as f32);
        // SAFETY: the renderer and its textures are alive.
        unsafe {
            if scene.name == Name::Scale {
                let [w, h] = scene.target.map(|side| side as f32);
                (sdl.SDL_RenderTexture)(self.handle, self.textures[0], null(), &[0.0, 0.0, w, h]);
            } else {
                for item in &scene.items {
                    let (texture, place) =
                        (self.textures[item.look], [item.x as f32, item.y as f32, w, h]);
                    // SDL takes its plain path by itself when the angle is zero.
                    let degrees = item.angle.to_degrees().into();
                    (sdl.SDL_RenderTextureRotated)(
                        self.handle,
                        texture,
                        null(),
                        &place,
                        degrees,
                        null(),
                        0,
                    );
                }
            }
            (sdl.SDL_FlushRenderer)(self.handle);
        }
    }

    fn picture(&self) -> Bitmap {
        self.surfaces.picture()
    }
}

impl Drop for Software<'_> {
    fn drop(&mut self) {
        // SAFETY: this is the only reference to the renderer.
        unsafe { (self.surfaces.sdl.SDL_DestroyRenderer)(self.handle) };
    }
}
