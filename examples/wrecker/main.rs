//! Wrecker: no gun, only a ball on an elastic chain. Swing it into whatever chases you.

use ferrocade_engine::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The mode file. Speeds are in pixels a tick.
#[derive(Deserialize, JsonSchema)]
struct Rules {
    field: Size,
    music: SongId,
    backdrop: Backdrop,
    ship: Look,
    drone: Look,
    /// The ball wrecks drones only while it is faster than this.
    #[schemars(range(min = 0, max = 30))]
    wrecking_speed: f32,
    /// New drones a second: at the start, and after two minutes.
    #[schemars(range(min = 0, max = 60))]
    swarm: Range<f32>,
    on_wreck: EffectId,
    on_hit: EffectId,
}

#[derive(Clone, Serialize, Deserialize)]
struct Wrecker {
    now: u32,
    ship: Rect,
    ball: Rect,
    swing: Vec2,
    drones: Pool<Rect>,
    dice: Dice,
    /// Drones wrecked since the ball was last slow. Each is worth more than the one before.
    streak: u32,
    score: u64,
    lives: u32,
    hits: u32,
}

impl Game for Wrecker {
    const NAME: &'static str = "wrecker";
    type Rules = Rules;

    fn prepare(rules: &mut Rules, _: &mut Loader) -> Outline {
        Outline::new(rules.field)
    }

    fn new(rules: &Rules, setup: Setup) -> Self {
        let ship = Rect::around(*rules.field / 2.0, [20.0, 20.0]);
        let (ball, swing) = (ship.grown(24.0).moved(vec2(0.0, 90.0)), Vec2::ZERO);
        let (drones, dice) = (Pool::new(200), Dice::new(setup.seed, "drones"));
        Self { now: 0, ship, ball, swing, drones, dice, streak: 0, score: 0, lives: 3, hits: 0 }
    }

    fn tick(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        self.now += 1;
        let step = pads.held[0].even_direction() * 5.5;
        self.ship = self.ship.moved(step).kept_inside(Rect::new(Vec2::ZERO, rules.field));
        self.pull_ball(if pads.held[0].has(Buttons::FIRE) { 0.0 } else { 90.0 });
        self.advance_drones(rules);
        self.wreck(rules, cues);
        if self.drones.iter().any(|drone| drone.overlaps(self.ship)) {
            cues.emit(rules.on_hit, self.ship.center());
            self.drones.clear();
            self.hits += 1;
            self.lives -= u32::from(!pads.unharmed);
        }
    }

    fn draw(&self, rules: &Rules, frame: &mut Frame) {
        frame.backdrop(&rules.backdrop, frame.seconds());
        frame.layer(Layer::Actors);
        for &drone in &self.drones {
            frame.thing(&rules.drone, drone, Pose::at(self.now));
        }
        let ball = frame.blended(self.ball, self.swing).center();
        let color =
            if self.streak > 0 { Color::rgb(255, 170, 50) } else { Color::rgb(110, 120, 150) };
        frame.line(self.ship.center(), ball, 3.0, color);
        frame.glow(ball, 7.0 * self.swing.length(), Paint::add(color));
        frame.disc(ball, 26.0, color);
        frame.thing(&rules.ship, self.ship, Pose::at(self.now));
        frame.layer(Layer::Hud);
        let Self { score, lives, .. } = self;
        frame.text([16.0, 16.0], Lettering::new(26), format_args!("{score}    Lives {lives}"));
    }

    fn status(&self, rules: &Rules) -> Status {
        let Self { score, lives, hits, .. } = *self;
        let state = if lives == 0 { State::Over } else { State::Playing };
        Status { state, score, lives, hits, section: 0, music: Some(rules.music) }
    }

    fn bodies<'r>(&self, _: &'r Rules, mut each: impl FnMut(Body<'r>)) {
        each(Role::Player.body("ship", self.ship));
        each(Role::Shot.body("ball", self.ball));
        self.drones.iter().for_each(|&drone| each(Role::Foe.body("drone", drone)));
    }
}

impl Wrecker {
    /// The chain pulls only when it is stretched. Holding fire reels it in.
    fn pull_ball(&mut self, chain: f32) {
        let reach = self.ship.center() - self.ball.center();
        let stretch = reach - reach.clamp_length_max(chain);
        self.swing = (self.swing + stretch * 0.012) * 0.988;
        self.ball = self.ball.moved(self.swing);
    }

    fn advance_drones(&mut self, rules: &Rules) {
        let heat = (self.now as f32 / ticks(120.0) as f32).min(1.0);
        if self.dice.chance(per_tick(rules.swarm.low + (rules.swarm.high - rules.swarm.low) * heat))
        {
            let bearing = Vec2::from_angle(self.dice.between(0.0, std::f32::consts::TAU));
            let outside = *rules.field / 2.0 + bearing * (rules.field.length() / 2.0 + 60.0);
            self.drones.spawn(Rect::around(outside, [32.0, 32.0]));
        }
        for drone in &mut self.drones {
            *drone =
                drone.moved((self.ship.center() - drone.center()).clamp_length_max(1.5 + heat));
        }
    }

    fn wreck(&mut self, rules: &Rules, cues: &mut Cues) {
        self.streak =
            if self.swing.length() > rules.wrecking_speed { self.streak.max(1) } else { 0 };
        while self.streak > 0
            && let Some(drone) = self.drones.take_first(|drone| drone.overlaps(self.ball))
        {
            let points = 10 * self.streak;
            cues.emit(rules.on_wreck, drone.center()).showing(points).pitched(self.streak as f32);
            self.score += u64::from(points);
            self.streak = (self.streak + 1).min(12);
        }
    }
}

fn create_shelf() -> Shelf {
    const GAMES: &[Cartridge] = &[Cartridge::of::<Wrecker>()];
    let mut library = (*ferrocade_catalog::shelf().library).clone();
    library.0.insert("wrecker/arcade.toml".into(), include_bytes!("arcade.toml").into());
    Shelf { cartridges: GAMES, built_in: &["wrecker"], library: library.into() }
}

fn main() -> std::process::ExitCode {
    ferrocade_cli::Program::new("wrecker", create_shelf()).run()
}

#[cfg(test)]
mod tests;
