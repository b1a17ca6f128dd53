//! What a game draws in a `Frame` lands in the right layer, viewport and clip.

use ferrocade_engine::canvas::{Canvas, Viewport};
use ferrocade_engine::*;
use ferrocade_testkit::Trial;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const BACKDROP: Color = Color::rgb(0, 0, 200);
const ACTOR: Color = Color::rgb(0, 200, 0);
const HUD: Color = Color::rgb(200, 0, 0);

#[derive(Deserialize, JsonSchema)]
struct Rules {}

/// A field of 8×1 pixels.
#[derive(Clone, Serialize, Deserialize)]
struct Stripes;

fn get_columns(left: f32, right: f32) -> Rect {
    Rect::new([left, 0.0], [right - left, 1.0])
}

impl Game for Stripes {
    const NAME: &'static str = "stripes";
    type Rules = Rules;

    fn prepare(_: &mut Rules, _: &mut Loader) -> Outline {
        Outline::new(Size(vec2(8.0, 1.0)))
    }

    fn new(_: &Rules, _: Setup) -> Self {
        Self
    }

    fn tick(&mut self, _: &Rules, _: Pads, _: &mut Cues) {}

    fn draw(&self, _: &Rules, frame: &mut Frame) {
        frame.clear(BACKDROP);
        frame.layer(Layer::Actors);
        frame.with_clip(get_columns(0.0, 4.0), |frame| {
            frame.with_clip(get_columns(1.0, 6.0), |frame| frame.rect(frame.field(), ACTOR));
        });
        frame.rect(get_columns(7.0, 20.0), ACTOR);
        frame.layer(Layer::Hud);
        // A frame never moves back to a farther layer.
        frame.layer(Layer::Backdrop);
        frame.rect(get_columns(1.0, 2.0), HUD);
    }

    fn status(&self, _: &Rules) -> Status {
        Status::default()
    }

    fn bodies<'r>(&self, _: &'r Rules, _: impl FnMut(Body<'r>)) {}
}

/// A letter for each pixel: backdrop, dimmed backdrop, actor, HUD, or a dot for black.
fn describe_pixels(canvas: &Canvas) -> String {
    let describe = |x| match canvas.pixel(x, 0) {
        BACKDROP => 'b',
        ACTOR => 'a',
        HUD => 'h',
        Color::BLACK => '.',
        Color { r: 0, g: 0, .. } => 'd',
        _ => '?',
    };
    (0..canvas.width()).map(describe).collect()
}

fn create_trial() -> Trial {
    Trial::of_text::<Stripes>("game = 'stripes'")
}

#[test]
fn nested_clips_intersect_and_end_with_their_closures() {
    assert_eq!(describe_pixels(&create_trial().start().picture()), "bhaabbba");
}

#[test]
fn dimming_covers_only_the_backdrop() {
    let accessibility = AccessibilityOptions { dim_backdrop: true, ..Default::default() };
    let picture = create_trial().start().picture_with(&View { accessibility, ..View::default() });
    assert_eq!(describe_pixels(&picture), "dhaaddda");
}

#[test]
fn the_field_and_the_hud_go_to_their_own_viewports() {
    let layout = Layout {
        canvas_size: [14, 1],
        field: Viewport { origin: [1, 0], size: [8, 1] },
        hud: Viewport { origin: [10, 0], size: [4, 1] },
    };
    let mut screen = Screen::default();
    create_trial().start().draw_with_layout(&mut screen, &View::default(), &layout);
    assert_eq!(describe_pixels(&screen.canvas), ".baaabbba..h..");
}
