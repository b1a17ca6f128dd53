//! Plays shmups, and asserts on what happens.

mod bombs;
mod bosses;
mod campaigns;
mod drones;
mod foes;
mod guns;
mod limits;
mod mistakes;
mod paths;
mod scoring;
mod ships;
mod squadron;
mod stages;

use ferrocade_engine::{Buttons, Rect, Role, Vec2};
use ferrocade_shmup::Shmup;
use ferrocade_testkit::{Play, Trial, standard_checks, trial};

const FIRE: Buttons = Buttons::FIRE;
const BOMB: Buttons = Buttons::BOMB;
const NONE: Buttons = Buttons::NONE;

/// A bare game of boxes, whose ship starts at (400, 900) and whose `dummy` stays where it is put.
const RANGE: &str = r#"
game = "shmup"
field = [800, 1000]
ship = { size = [10, 10], start = [400, 900], speed = 600 }
weapon = { reload_ticks = 10, levels = [{ muzzles = { shot = "shot" } }] }
shots.shot = { size = [10, 20], speed = 1200 }
bullets = { dot = { size = [6, 6] }, blob = { size = [20, 20] } }
foes.dummy = { size = [40, 40], points = 10, path = { kind = "wait" } }
pickups.coin = { size = [20, 20], points = 5 }
"#;

/// The range, with more keys and the text of a timeline that never runs out.
fn range(keys: &str, timeline: &str) -> Trial {
    let stage = format!(
        "[[stages]]\ntimeline = [{timeline}]\nendless = [{{ after = 9999, scene = {{}} }}]"
    );
    range_with(&format!("{keys}\n{stage}"))
}

/// The range, with more keys that include its stages.
fn range_with(keys: &str) -> Trial {
    Trial::of_text::<Shmup>(format!("include = [\"range.toml\"]\n{keys}")).file("range.toml", RANGE)
}

fn classic(game: &str) -> Trial {
    trial::<Shmup>(&format!("{game}/classic"))
}

fn count(game: &Play, role: Role) -> usize {
    let mut count = 0;
    game.bodies(|body| count += usize::from(body.role == role));
    count
}

fn centers(game: &Play, name: &str) -> Vec<Vec2> {
    game.all(name).into_iter().map(Rect::center).collect()
}

/// How far each body with a name moves in the next tick.
fn steps(game: &Play, name: &str) -> Vec<Vec2> {
    let after = centers(game.clone().wait(1), name);
    centers(game, name).into_iter().zip(after).map(|(before, after)| after - before).collect()
}

fn rect(x: i32, y: i32, w: i32, h: i32) -> Rect {
    Rect::new([x as f32, y as f32], [w as f32, h as f32])
}

#[track_caller]
fn assert_near(found: Vec2, wanted: impl Into<Vec2>) {
    let wanted = wanted.into();
    assert!(found.distance(wanted) < 0.02, "{found} is not {wanted}");
}

standard_checks!(squadron_classic, classic("squadron"));
standard_checks!(drones_classic, classic("drones"));
standard_checks!(squadron_arcade, trial::<Shmup>("squadron/arcade"));
standard_checks!(drones_arcade, trial::<Shmup>("drones/arcade"));
