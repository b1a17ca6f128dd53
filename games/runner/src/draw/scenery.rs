//! Draws what changes behind the track as a race goes on: each leg's scenery, and the light.

use ferrocade_engine::{Color, Frame, Pose, vec2};

use super::{plain, size_of, stand};
use crate::Rules;
use crate::rules::Race;

pub(super) fn draw(rules: &Rules, terms: &Race, camera: f64, frame: &mut Frame) {
    draw_legs(false, rules, terms, camera, frame);
    draw_dusk(terms, camera, frame);
    draw_legs(true, rules, terms, camera, frame);
}

fn draw_dusk(terms: &Race, camera: f64, frame: &mut Frame) {
    if let Some(inks) = terms.track.dusk {
        let [top, bottom] = inks.map(|ink| ink.faded(terms.ramp([0.0, 1.0], camera)));
        frame.fill_gradient(frame.field(), top, bottom);
    }
    // Stars come out in the second half of the climb.
    let (stars, starlight) = (plain(terms.track.stars), terms.ramp([-1.0, 1.0], camera));
    if let Some(size) = size_of(&stars, frame).filter(|_| starlight > 0.0) {
        let pose = Pose::at(0).tinted(Color::WHITE.faded(starlight));
        stand(&stars, vec2(frame.field().center().x, size.y), pose, frame);
    }
}

/// Draws the scenery that `glows`, or else the rest.
fn draw_legs(glows: bool, rules: &Rules, terms: &Race, camera: f64, frame: &mut Frame) {
    for (index, leg) in terms.legs.iter().enumerate() {
        let start = terms.pixels(leg.from);
        let end = terms.legs.get(index + 1).map_or(f64::INFINITY, |next| terms.pixels(next.from));
        for scenery in leg.scenery.iter().filter(|scenery| scenery.glows == glows) {
            let look = plain(Some(scenery.sprite));
            let Some(size) = size_of(&look, frame) else { continue };
            let [parallax, pitch, width, field] =
                [scenery.parallax, scenery.pitch, size.x, rules.field.x].map(f64::from);
            let (passed, length) = ((camera - start) * parallax, (end - start) * parallax);
            let mut left = ((passed - width) / pitch).ceil().max(0.0) * pitch;
            while left < length.min(passed + field) {
                let foot = vec2((left - passed + width / 2.0) as f32, rules.ground);
                stand(&look, foot, Pose::at(frame.ticks()), frame);
                left += pitch;
            }
        }
    }
}
