//! `cargo xtask art`: bakes `art/GAME/NAME.svg` to `content/GAME/art/NAME.png`.
//!
//! A sprite with N frames side by side is named `NAME_stripN.svg`. A file whose name starts
//! with `_` is not baked: it holds parts that its neighbours borrow with
//! `<use href="_parts.svg#wing"/>`. Text is not drawn, so no picture depends on a font.
//! A picture is reduced to 256 colours where that does not show, unless its `<svg>` says
//! `color-rendering="optimizeQuality"`, as a wide, bright gradient should.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use resvg::{tiny_skia, usvg};

use crate::palette;

/// Bakes art/GAME/NAME.svg to content/GAME/art/NAME.png.
#[derive(clap::Args)]
pub struct Art {
    /// Folders of art/, as `runner` or `art/runner`. By default, all of them.
    folders: Vec<PathBuf>,
    /// Writes nothing, and fails if a picture is out of date.
    #[arg(long)]
    check: bool,
}

impl Art {
    pub fn run(&self, root: &Path) -> Result<()> {
        let art = root.join("art");
        let folders = if self.folders.is_empty() {
            entries(&art)?.into_iter().filter(|path| path.is_dir()).collect()
        } else {
            self.folders.clone()
        };
        for folder in folders {
            let game = folder.file_name().context("name a folder of art/")?;
            self.bake_folder(&art.join(game), &root.join("content").join(game).join("art"))?;
        }
        Ok(())
    }

    fn bake_folder(&self, from: &Path, to: &Path) -> Result<()> {
        let (parts, pictures): (Vec<_>, Vec<_>) = entries(from)?
            .into_iter()
            .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")))
            .partition(|path| name(path).starts_with('_'));
        for picture in pictures {
            let baked = to.join(name(&picture)).with_extension("png");
            self.refresh(&picture, &parts, &baked)
                .with_context(|| picture.display().to_string())?;
        }
        Ok(())
    }

    fn refresh(&self, picture: &Path, parts: &[PathBuf], baked: &Path) -> Result<()> {
        let svg = with_parts(fs::read_to_string(picture)?, parts)?;
        let stamp = stamp(&svg);
        if fs::read(baked).is_ok_and(|png| png.windows(stamp.len()).any(|bytes| bytes == stamp)) {
            return Ok(());
        }
        ensure!(!self.check, "changed since it was baked; run `cargo xtask art`");
        let all_colors = svg.contains(r#"color-rendering="optimizeQuality""#);
        let png = encode(&render(&svg)?, all_colors, stamp)?;
        fs::create_dir_all(baked.parent().context("a picture goes in a folder")?)?;
        fs::write(baked, &png)?;
        eprintln!("{:>7} bytes  {}", png.len(), baked.display());
        Ok(())
    }
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// resvg follows no link to another file, so borrowed parts are copied into the picture.
fn with_parts(mut svg: String, parts: &[PathBuf]) -> Result<String> {
    for part in parts {
        let link = format!("{}#", name(part));
        if svg.contains(&link) {
            let text = fs::read_to_string(part)?;
            let (Some(start), Some(end)) = (text.find("<svg"), svg.rfind("</svg>")) else {
                bail!("it and {} must each be an <svg> element", name(part));
            };
            svg.insert_str(end, &format!("<defs>{}</defs>", &text[start..]));
            svg = svg.replace(&link, "#");
        }
    }
    Ok(svg)
}

/// A PNG text chunk naming the source. Unlike a file's date, it survives a checkout.
fn stamp(svg: &str) -> Vec<u8> {
    let hash = xxhash_rust::xxh3::xxh3_64(svg.replace('\r', "").as_bytes());
    format!("Source\0{hash:016x}").into_bytes()
}

fn render(svg: &str) -> Result<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).context("too large")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn encode(pixmap: &tiny_skia::Pixmap, all_colors: bool, stamp: Vec<u8>) -> Result<Vec<u8>> {
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let pixels = straight.map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect();
    let pixels = if all_colors { pixels } else { palette::reduce(pixels, pixmap.width() as usize) };
    let mut image = oxipng::RawImage::new(
        pixmap.width(),
        pixmap.height(),
        oxipng::ColorType::RGBA,
        oxipng::BitDepth::Eight,
        pixels.into_flattened(),
    )?;
    image.add_png_chunk(*b"tEXt", stamp);
    Ok(image.create_optimized_png(&oxipng::Options::from_preset(2))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn svg(body: &str) -> String {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1">{body}</svg>"#)
    }

    fn first_pixel(path: &Path) -> Vec<u8> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap()));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        reader.next_row().unwrap().unwrap().data()[..4].to_vec()
    }

    #[test]
    fn a_picture_is_baked_again_when_a_part_that_it_borrows_changes() {
        let folder = tempfile::tempdir().unwrap();
        let (root, art) = (folder.path(), folder.path().join("art/toy"));
        let paint = |fill: &str| {
            let dot = format!(r#"<rect id="dot" width="1" height="1" fill="{fill}"/>"#);
            fs::write(art.join("_parts.svg"), svg(&dot)).unwrap();
        };
        let run = |check| Art { folders: vec![], check }.run(root);
        fs::create_dir_all(&art).unwrap();
        fs::write(art.join("dot.svg"), svg(r#"<use href="_parts.svg#dot"/>"#)).unwrap();

        for (fill, pixel) in [("red", [255, 0, 0, 255]), ("blue", [0, 0, 255, 255])] {
            paint(fill);
            assert!(run(true).is_err());
            run(false).unwrap();
            run(true).unwrap();
            assert_eq!(first_pixel(&root.join("content/toy/art/dot.png")), pixel);
        }
        assert!(!root.join("content/toy/art/_parts.png").exists());
    }
}
