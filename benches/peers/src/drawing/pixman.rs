//! The scenes drawn by pixman.

use std::ffi::c_void;
use std::ptr::null_mut;

use ferrocade_canvas::Blend;

use super::bitmap::Bitmap;
use super::library::functions;
use super::race::{Entrant, Renderer};
use super::scene::{Item, Name, Scene};

type Handle = *mut c_void;

functions! {
    Pixman from "pixman-1", "pixman-1";
    fn pixman_image_create_bits(u32, i32, i32, *mut u32, i32) -> Handle;
    fn pixman_image_create_solid_fill(&[u16; 4]) -> Handle;
    fn pixman_image_set_transform(Handle, &[[i32; 3]; 3]) -> i32;
    fn pixman_image_composite32(u32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);
    fn pixman_image_unref(Handle) -> i32;
}

const ARGB: u32 = 0x2002_8888;
const XRGB: u32 = 0x2002_0888;
const OP_SRC: u32 = 1;
const OP_OVER: u32 = 3;
const OP_ADD: u32 = 12;

impl Pixman {
    pub fn entrants<'a>(&'a self, scene: &'a Scene) -> Vec<Entrant<'a>> {
        let mut entrants = Vec::new();
        for (format, format_name) in [(ARGB, "ARGB"), (XRGB, "XRGB")] {
            for (padded, stride_name) in [(true, "padded"), (false, "tight")] {
                let source = |bitmap: Bitmap| {
                    self.image(if bitmap.is_opaque() { format } else { ARGB }, bitmap)
                };
                let renderer = Compositor {
                    scene,
                    target: self.image(format, scene.blank(padded)),
                    looks: scene.bake(true).into_iter().map(source).collect(),
                    mask: (scene.alpha < 255).then(|| self.solid(scene.alpha)),
                };
                entrants.push(Entrant::new(
                    "pixman",
                    format!("{stride_name} {format_name}"),
                    renderer,
                ));
            }
        }
        entrants
    }

    fn image(&self, format: u32, mut bitmap: Bitmap) -> Image<'_> {
        let [width, height, pitch] = bitmap.layout();
        // SAFETY: the bitmap has this layout, and lives as long as the image.
        let handle = unsafe {
            (self.pixman_image_create_bits)(format, width, height, bitmap.address(), pitch)
        };
        assert!(!handle.is_null(), "pixman refused an image");
        Image { pixman: self, handle, opaque: bitmap.is_opaque(), bitmap: Some(bitmap) }
    }

    fn solid(&self, alpha: u8) -> Image<'_> {
        // SAFETY: a pixman colour is four 16-bit channels, which it copies.
        let handle = unsafe { (self.pixman_image_create_solid_fill)(&[u16::from(alpha) * 257; 4]) };
        Image { pixman: self, handle, opaque: false, bitmap: None }
    }
}

struct Image<'a> {
    pixman: &'a Pixman,
    handle: Handle,
    opaque: bool,
    bitmap: Option<Bitmap>,
}

impl Image<'_> {
    /// Sets the map from target to source coordinates. Pixman samples the nearest by default.
    fn transform(&self, [first, second]: [[f64; 3]; 2]) {
        let matrix = [first, second, [0.0, 0.0, 1.0]].map(|row| row.map(|n| (n * 65536.0) as i32));
        // SAFETY: the image is alive, and pixman copies the matrix.
        unsafe { (self.pixman.pixman_image_set_transform)(self.handle, &matrix) };
    }
}

impl Drop for Image<'_> {
    fn drop(&mut self) {
        // SAFETY: this is the only reference to the image.
        unsafe { (self.pixman.pixman_image_unref)(self.handle) };
    }
}

struct Compositor<'a> {
    scene: &'a Scene,
    target: Image<'a>,
    looks: Vec<Image<'a>>,
    mask: Option<Image<'a>>,
}

impl Compositor<'_> {
    fn composite(&self, source: &Image, [x, y]: [i32; 2], size: [u32; 2]) {
        let op = match self.scene.blend {
            Blend::Add => OP_ADD,
            Blend::Over if source.opaque && self.mask.is_none() => OP_SRC,
            Blend::Over => OP_OVER,
        };
        let mask = self.mask.as_ref().map_or(null_mut(), |mask| mask.handle);
        let (composite, target) = (self.target.pixman.pixman_image_composite32, self.target.handle);
        let [w, h] = size.map(|side| side as i32);
        // SAFETY: the images are alive, and pixman clips to them.
        unsafe { composite(op, source.handle, mask, target, 0, 0, 0, 0, x, y, w, h) };
    }

    /// Draws only the box that the turned sprite fills.
    fn rotate(&self, source: &Image, item: &Item) {
        let (sin, cos) = libm::sincos(item.angle.into());
        let [w, h] = self.scene.sprite_size().map(|side| f64::from(side) / 2.0);
        let center = [f64::from(item.x) + w, f64::from(item.y) + h];
        let reach = [w * cos.abs() + h * sin.abs(), w * sin.abs() + h * cos.abs()];
        let corner = [0, 1].map(|axis| (center[axis] - reach[axis]).round());
        let [x, y] = [0, 1].map(|axis| center[axis] - corner[axis]);
        source.transform([[cos, sin, w - cos * x - sin * y], [-sin, cos, h + sin * x - cos * y]]);
        let size = [x + reach[0], y + reach[1]].map(|side| side.round() as u32);
        self.composite(source, corner.map(|at| at as i32), size);
    }
}

impl Renderer for Compositor<'_> {
    fn frame(&mut self) {
        let Scene { name, target, items, .. } = self.scene;
        let size = self.scene.sprite_size();
        if *name == Name::Scale {
            let [x, y] = [0, 1].map(|axis| f64::from(size[axis]) / f64::from(target[axis]));
            self.looks[0].transform([[x, 0.0, 0.0], [0.0, y, 0.0]]);
            return self.composite(&self.looks[0], [0, 0], *target);
        }
        for item in items {
            match name {
                Name::Rotated => self.rotate(&self.looks[item.look], item),
                _ => self.composite(&self.looks[item.look], [item.x, item.y], size),
            }
        }
    }

    fn picture(&self) -> Bitmap {
        self.target.bitmap.as_ref().expect("the target is in memory").copy()
    }
}
