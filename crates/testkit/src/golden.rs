//! Compares pictures with committed ones.

use std::path::Path;
use std::{env, fs};

use ferrocade_engine::canvas::{Canvas, Sheet};

/// Fails unless a canvas has the same pixels as a PNG, leaving what was drawn in a temporary
/// file to look at. With `FERROCADE_BLESS` set, writes the PNG instead.
pub fn compare_with_golden(canvas: &Canvas, path: &Path) -> Result<(), String> {
    let write = |path: &Path| {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| fs::write(path, canvas.to_png()))
            .map_err(|error| format!("{}: {error}", path.display()))
    };
    if fs::read(path).is_ok_and(|png| has_same_pixels(canvas, &png)) {
        return Ok(());
    }
    if env::var_os("FERROCADE_BLESS").is_some() {
        return write(path);
    }
    let drawn = env::temp_dir().join(format!(
        "ferrocade-{}-{}",
        std::process::id(),
        path.file_name().unwrap().display()
    ));
    write(&drawn)?;
    Err(format!(
        "{} differs from {}; if it is better, run again with FERROCADE_BLESS=1",
        drawn.display(),
        path.display()
    ))
}

fn has_same_pixels(canvas: &Canvas, png: &[u8]) -> bool {
    Sheet::from_png(png, 1).is_ok_and(|sheet| {
        let golden = &sheet.frames()[0];
        (golden.width(), golden.height()) == (canvas.width(), canvas.height())
            && (0..canvas.height())
                .all(|y| (0..canvas.width()).all(|x| golden.pixel(x, y) == canvas.pixel(x, y)))
    })
}
