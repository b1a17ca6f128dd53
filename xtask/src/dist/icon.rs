//! The icon, rendered from `packaging/ferrocade.svg`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};
use resvg::{tiny_skia, usvg};

/// It is committed, so that building the program needs no SVG renderer.
const ICO_PATH: &str = "packaging/ferrocade.ico";
/// What Windows shows at 100%, 150% and 200%, and in Explorer's largest views.
const ICO_SIZES: [u32; 6] = [16, 24, 32, 48, 64, 256];

/// Renders packaging/ferrocade.svg to packaging/ferrocade.ico.
#[derive(clap::Args)]
pub struct Icon {}

impl Icon {
    pub fn run(self, root: &Path) -> Result<()> {
        let mut directory = IconDir::new(ResourceType::Icon);
        for size in ICO_SIZES {
            directory.add_entry(IconDirEntry::encode(&render_image(root, size)?)?);
        }
        Ok(directory.write(fs::File::create(root.join(ICO_PATH))?)?)
    }
}

/// The icon as a PNG of `size` by `size` pixels.
pub fn render_png(root: &Path, size: u32) -> Result<Vec<u8>> {
    let svg = fs::read_to_string(root.join("packaging/ferrocade.svg"))?;
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let mut pixmap = tiny_skia::Pixmap::new(size, size).context("invalid icon size")?;
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

fn render_image(root: &Path, size: u32) -> Result<IconImage> {
    Ok(IconImage::read_png(std::io::Cursor::new(render_png(root, size)?))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_ico_matches_the_svg() {
        let root = crate::root();
        let directory = IconDir::read(fs::File::open(root.join(ICO_PATH)).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(directory.entries().iter().map(IconDirEntry::width)), ICO_SIZES);
        for entry in directory.entries() {
            let (actual, expected) =
                (entry.decode().unwrap(), render_image(root, entry.width()).unwrap());
            // Rounding differs between processors.
            let mut pairs = actual.rgba_data().iter().zip(expected.rgba_data());
            assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 2), "run `cargo xtask icon`");
        }
    }
}
