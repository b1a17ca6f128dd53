//! Plays Invaders, and asserts on what happens.

mod arcade;
mod attack;
mod defence;
mod edits;
mod gunner;

use ferrocade_engine::{Buttons, Color, Rect};
use ferrocade_invaders::Invaders;
use ferrocade_testkit::{Play, Trial, standard_checks, trial};

const GREEN: Color = Color::rgb(32, 255, 32);
const RED: Color = Color::rgb(255, 32, 32);

fn classic() -> Trial {
    trial::<Invaders>("invaders/classic")
}

fn arcade() -> Trial {
    trial::<Invaders>("invaders/arcade")
}

/// Ways to set a scene.
trait Staging {
    /// There is only the first wave, over and over.
    fn alone(self) -> Self;
    /// The first wave has these rows.
    fn ranks(self, rows: &[&str]) -> Self;
    /// The swarm drops no bombs.
    fn calm(self) -> Self;
    /// The swarm marks time.
    fn still(self) -> Self;
    /// There are no shields.
    fn open(self) -> Self;
}

impl Staging for Trial {
    fn alone(self) -> Self {
        self.set("waves", "[{ formation = 'ranks' }]").set("flow.repeat_from", 1)
    }

    fn ranks(self, rows: &[&str]) -> Self {
        self.set("formations.ranks.grid", format!("{rows:?}"))
    }

    fn calm(self) -> Self {
        self.set("bombing.reload", "[]")
    }

    fn still(self) -> Self {
        self.set("swarm.step", 0).set("swarm.last_step_right", 0)
    }

    fn open(self) -> Self {
        self.set("shield.at", "[]")
    }
}

fn rect(x: i32, y: i32, w: i32, h: i32) -> Rect {
    Rect::new([x as f32, y as f32], [w as f32, h as f32])
}

/// The three common kinds of alien, in marching order if they stand in their usual rows.
fn aliens(game: &Play) -> Vec<Rect> {
    ["large", "medium", "small"].iter().flat_map(|name| game.all(name)).collect()
}

/// Fires once, waits until the shot is spent, and returns what it scored.
fn shoot(game: &mut Play) -> u64 {
    let before = game.status().score;
    game.tap(Buttons::FIRE).until(Buttons::NONE, |game| game.all("shot").is_empty());
    game.status().score - before
}

/// The places of the pixels of one colour in an area, from its corner.
fn pixels(game: &Play, area: Rect, color: Color) -> Vec<(u32, u32)> {
    let picture = game.picture();
    (0..area.size.y as u32)
        .flat_map(|y| (0..area.size.x as u32).map(move |x| (x, y)))
        .filter(|(x, y)| picture.pixel(area.left() as u32 + x, area.top() as u32 + y) == color)
        .collect()
}

standard_checks!(classic_mode, classic());
standard_checks!(arcade_mode, arcade());
standard_checks!(two_players, arcade().players(2).section("wave8"));
