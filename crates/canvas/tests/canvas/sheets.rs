//! Reading sheets from PNG images and grids.

use ferrocade_canvas::{Color, Sheet};
use png::{BitDepth, ColorType};

/// A PNG file. Without `data`, it stops after its header.
fn png(size: [u32; 2], color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size[0], size[1]);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 255, 255, 255][..]);
        encoder.set_trns(&[0][..]);
    }
    let mut writer = encoder.write_header().unwrap();
    if !data.is_empty() {
        writer.write_image_data(data).unwrap();
    }
    drop(writer);
    file
}

#[test]
fn every_kind_of_png_is_read() {
    let red = Color::rgb(200, 0, 0);
    let cases: [(_, _, &[u8], _); 9] = [
        (ColorType::Grayscale, BitDepth::One, &[0b1000_0000], Color::BLACK),
        (ColorType::Grayscale, BitDepth::Eight, &[255, 9], Color::rgb(9, 9, 9)),
        (ColorType::Grayscale, BitDepth::Sixteen, &[255, 255, 9, 9], Color::rgb(9, 9, 9)),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 9, 0], Color::CLEAR),
        (ColorType::Indexed, BitDepth::Two, &[0b0100_0000], Color::CLEAR),
        (ColorType::Rgb, BitDepth::Eight, &[255, 255, 255, 200, 0, 0], red),
        (
            ColorType::Rgb,
            BitDepth::Sixteen,
            &[255, 255, 255, 255, 255, 255, 200, 0, 0, 0, 0, 0],
            red,
        ),
        (
            ColorType::Rgba,
            BitDepth::Eight,
            &[255, 255, 255, 255, 200, 0, 0, 51],
            red.with_alpha(51),
        ),
        (ColorType::Rgba, BitDepth::Sixteen, &[255; 16], Color::WHITE),
    ];
    for (color, depth, data, second) in cases {
        let sheet = Sheet::from_png(&png([2, 1], color, depth, data), 2).unwrap();
        let colors: Vec<_> = sheet.frames().iter().map(|frame| frame.pixel(0, 0)).collect();
        assert_eq!(colors, [Color::WHITE, second], "{color:?} {depth:?}");
    }
}

#[test]
fn bad_pngs_say_what_is_wrong() {
    let grey = |size, data| png(size, ColorType::Grayscale, BitDepth::Eight, data);
    let cases = [
        (b"GIF89a, not a PNG".to_vec(), 1, "not a readable PNG"),
        (grey([3, 1], &[]), 1, "not a readable PNG"),
        (grey([8193, 1], &[]), 1, "too large"),
        (grey([5000, 5000], &[]), 1, "too large"),
        (grey([3, 1], &[1, 2, 3]), 2, "does not divide into 2"),
        (grey([3, 1], &[1, 2, 3]), 0, "does not divide into 0"),
    ];
    for (file, frames, cause) in cases {
        let message = Sheet::from_png(&file, frames).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_untidy_grid_reads_like_a_clean_one() {
    for text in ["#.\n\n.#", "\u{feff}\r\n  #. \r\n \t\r\n\r\n.#\r\n\r\n"] {
        let sheet = Sheet::from_grid(text).unwrap();
        let rows: Vec<_> = sheet.frames().iter().map(|f| [f.pixel(0, 0), f.pixel(1, 0)]).collect();
        assert_eq!(rows, [[Color::WHITE, Color::CLEAR], [Color::CLEAR, Color::WHITE]]);
    }
}

#[test]
fn bad_grids_name_the_line_and_cause() {
    let cases = [
        (" \n", None, "empty"),
        ("##\n#é", Some(2), "not 'é'"),
        ("##\n\n#", Some(3), "width is 1"),
        ("##\n\n\n##\n..", Some(4), "height is 2"),
        (&"#".repeat(8193), Some(1), "too large"),
        (&"#\n".repeat(9000), Some(8193), "too large"),
    ];
    for (text, line, cause) in cases {
        let error = Sheet::from_grid(text).unwrap_err();
        assert_eq!(error.line(), line);
        assert!(error.to_string().contains(cause), "{error}");
    }
}
