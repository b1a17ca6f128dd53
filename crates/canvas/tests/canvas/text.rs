//! Text: coverage, measures and placement.

use ferrocade_canvas::{Align, Canvas, Color, Face, Fonts, Paint, TextStyle};

fn render(text: &str, face: Face, size: u32, align: Align, x: i32) -> Canvas {
    let mut canvas = Canvas::new(200, 80);
    canvas.text(
        &mut Fonts::new(),
        text,
        x,
        20,
        TextStyle { face, size, align, paint: Paint::default() },
    );
    canvas
}

fn inked_rows(canvas: &Canvas) -> Vec<i32> {
    let inked = |y: &u32| canvas.row(*y).iter().any(|pixel| pixel & 0xFF != 0);
    (0..canvas.height()).filter(inked).map(|y| y as i32).collect()
}

#[test]
fn latin_greek_and_cyrillic_are_covered() {
    let lower = "àâæçéèêëîïôœùûüÿäößñåøðþ ąćęłńóśźż čďěňřšťůýž çğıİöşü őűșț \
        ăâđêôơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉĩịọỏốồổỗộớờởỡợụủũứừửữựỳỵỷỹ \
        αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ";
    let missing: String =
        lower.chars().chain(lower.to_uppercase().chars()).filter(|&c| !Fonts::covers(c)).collect();
    assert_eq!(missing, "");
    assert!(!Fonts::covers('漢') && !Fonts::covers('\n'));
}

#[test]
fn capitals_start_at_y_and_are_as_tall_as_stated() {
    for (face, size) in [Face::Display, Face::Pixel]
        .into_iter()
        .flat_map(|face| (8..50).map(move |size| (face, size)))
    {
        let rows: Vec<_> = (20..20 + Fonts::new().cap_height(face, size)).collect();
        assert_eq!(inked_rows(&render("HE", face, size, Align::Left, 5)), rows, "{face:?} {size}");
    }
}

#[test]
fn digits_are_equally_wide() {
    let mut fonts = Fonts::new();
    for size in [11, 18, 48] {
        let widths = ["0", "1", "4", "7"].map(|digit| fonts.width(digit, Face::Display, size));
        assert_eq!(widths, [widths[0]; 4]);
    }
}

#[test]
fn alignment_shifts_the_line_by_its_width() {
    let width = Fonts::new().width("Ready", Face::Display, 24);
    let at = |align, x| render("Ready", Face::Display, 24, align, x).to_png();
    assert_eq!(at(Align::Left, 10), at(Align::Center, 10 + width / 2));
    assert_eq!(at(Align::Left, 10), at(Align::Right, 10 + width));
    assert_ne!(at(Align::Left, 10), at(Align::Left, 11));
}

#[test]
fn the_pixel_face_is_crisp_at_multiples_of_eight() {
    for size in [8, 16, 24, 40] {
        let canvas = render("Ag7Ж!", Face::Pixel, size, Align::Left, 0);
        let crisp = |x, y| [Color::BLACK, Color::WHITE].contains(&canvas.pixel(x, y));
        assert!((0..200).all(|x| (0..80).all(|y| crisp(x, y))), "size {size}");
    }
}

#[test]
fn a_missing_glyph_is_a_hollow_box() {
    let canvas = render("漢", Face::Display, 40, Align::Left, 0);
    assert_eq!([20, 32].map(|y| canvas.pixel(12, y)), [Color::WHITE, Color::BLACK]);
}

#[test]
fn extreme_sizes_and_places_draw_nothing() {
    for (size, x) in [(0, 5), (u32::MAX, i32::MAX), (20, i32::MIN)] {
        assert_eq!(inked_rows(&render("A漢", Face::Display, size, Align::Right, x)), []);
    }
}
