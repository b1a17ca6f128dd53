//! The score, lives, gauges and the boss's health.

use ferrocade_engine::{
    Color, Frame, GroupedDigits, Lettering, Look, Pose, Rect, TICKS_PER_SECOND, Vec2, ticks, vec2,
};

use super::Picture;
use super::light::ALARM;
use crate::boss::{Fight, Round};
use crate::easing::fraction;
use crate::ship::Ship;

const EDGE: f32 = 16.0;
const TRACK: Color = Color::rgba(0, 0, 0, 130);
const GOLD: Color = Color::rgb(255, 214, 90);
const GREEN: Color = Color::rgb(110, 240, 140);
/// More lives or bombs than this are written as a number.
const MAX_ICONS: u32 = 6;

impl Picture<'_> {
    pub(super) fn lettering(&self, size: f32) -> Lettering {
        Lettering::new((size * self.unit()) as u32)
    }

    /// A place some units in from the top left, or if negative, from the bottom or right.
    fn corner(&self, x: f32, y: f32) -> Vec2 {
        let inset = vec2(x, y) * self.unit();
        Vec2::select(inset.cmplt(Vec2::ZERO), *self.rules.field + inset, inset)
    }

    pub(super) fn hud_shade(&self, frame: &mut Frame) {
        if !self.rules.hud.plain {
            let shade = Rect::new(-frame.shake(), [self.rules.field.x, 90.0 * self.unit()]);
            frame.fill_gradient(shade, TRACK, Color::CLEAR);
            for x in [70.0, -110.0].into_iter().take(self.game.ships.len()) {
                frame.glow(self.corner(x, -30.0) - frame.shake(), 150.0 * self.unit(), TRACK);
            }
        }
    }

    pub(super) fn hud(&self, frame: &mut Frame) {
        let (hud, score, best) = (&self.rules.hud, self.game.score.points, frame.best());
        let record = if score > frame.view.best { *hud.record_color } else { Color::WHITE };
        if hud.plain {
            let lettering = self.lettering(28.0);
            frame.text(self.corner(EDGE, EDGE), lettering, format_args!("Score: {score:03}"));
            let lettering = lettering.right().color(record);
            frame.text(self.corner(-EDGE, EDGE), lettering, format_args!("Highscore: {best:03}"));
        } else {
            let (label, number) = (self.lettering(13.0).color(hud.color), self.lettering(28.0));
            frame.text(self.corner(EDGE, 12.0), label, "SCORE");
            frame.text(self.corner(EDGE, 28.0), number, GroupedDigits(score));
            frame.text(self.corner(-EDGE, 12.0), label.right(), "BEST");
            frame.text(self.corner(-EDGE, 28.0), number.right().color(record), GroupedDigits(best));
            self.chain(frame);
        }
        for (player, ship) in self.game.ships.iter().enumerate() {
            self.stores(player, ship, frame);
        }
        if let Some(fight) = self.game.fight.filter(|fight| fight.round != Round::Warning) {
            self.boss_bar(&fight, frame);
        }
    }

    fn gauge(&self, track: Rect, share: f32, color: Color, frame: &mut Frame) {
        frame.rect(track.grown(1.0), TRACK);
        frame.rect(track, Color::WHITE.faded(0.14));
        frame.rect(Rect::new(track.at, track.size * vec2(share.clamp(0.0, 1.0), 1.0)), color);
    }

    /// The multiplier, the links towards the next, and the time left to add one.
    fn chain(&self, frame: &mut Frame) {
        let (score, unit) = (&self.game.score, self.unit());
        let Some(chain) = self.rules.scoring.chain.as_ref().filter(|_| score.chain > 0) else {
            return;
        };
        let multiplier = score.multiplier(self.rules);
        let color = Color::WHITE.mix(GOLD, multiplier as f32 / chain.most as f32);
        let at = vec2(self.rules.field.x / 2.0, 12.0 * unit);
        frame.text(at, self.lettering(32.0).centered().color(color), format_args!("×{multiplier}"));
        let links = if multiplier == chain.most {
            1.0
        } else {
            fraction(score.chain % chain.step, chain.step)
        };
        let left = 1.0 - fraction(score.idle, ticks(chain.seconds));
        self.gauge(
            Rect::new(at + vec2(-55.0, 30.0) * unit, vec2(110.0, 5.0) * unit),
            links,
            color,
            frame,
        );
        frame.rect(
            Rect::around(at + vec2(0.0, 39.0) * unit, vec2(110.0 * left, 2.0) * unit),
            self.rules.hud.color,
        );
    }

    /// A player's lives, bombs and power: the first's at bottom left, the second's at bottom right.
    fn stores(&self, player: usize, ship: &Ship, frame: &mut Frame) {
        let (unit, weapon) = (self.unit(), &self.rules.weapon);
        let left = if player == 0 { EDGE } else { -EDGE - 170.0 };
        let has_power = weapon.levels.len() > 1;
        let mut rows = (0..).map(|row| self.corner(left, -EDGE - 10.0 - 26.0 * row as f32));
        let mut row = || rows.next().unwrap_or_default();
        if has_power {
            let (at, level) = (row(), weapon.level(ship.power));
            let steps = weapon.levels.array_windows().enumerate();
            let pitch = 110.0 * unit / steps.len() as f32;
            for (index, [lower, higher]) in steps {
                let share =
                    fraction(ship.power.saturating_sub(lower.power), higher.power - lower.power);
                let track = Rect::new(
                    at + vec2(58.0 * unit + pitch * index as f32, 0.0),
                    [pitch * 0.85, 7.0 * unit],
                );
                self.gauge(
                    track,
                    share,
                    if index < level { GREEN } else { GREEN.faded(0.55) },
                    frame,
                );
            }
            frame.text(
                at - vec2(0.0, unit),
                self.lettering(13.0).color(self.rules.hud.color),
                "POWER",
            );
        }
        if self.rules.bomb.is_some() {
            self.icons(row(), ship.bombs, frame, |at, frame| {
                frame.disc(at, 9.0 * unit, TRACK);
                frame.ring(at, 7.0 * unit, 2.0 * unit, GOLD);
                frame.disc(at, 3.5 * unit, GOLD);
            });
        }
        let (look, figure) = (self.ship_look(player), &self.rules.ship.figure);
        let pose = self.pose(figure, figure.nose, self.rules.facing.vector(), 0);
        let side =
            frame.sprite_of(&look, pose).map_or(1, |sprite| sprite.width().max(sprite.height()));
        let look = Look { scale: 28.0 * unit / side as f32, offset: Default::default(), ..look };
        self.icons(row(), ship.lives, frame, |at, frame| {
            frame.thing(&look, Rect::around(at, [14.0 * unit; 2]), Pose { age: 0, ..pose });
        });
    }

    fn icons(&self, at: Vec2, count: u32, frame: &mut Frame, icon: impl Fn(Vec2, &mut Frame)) {
        let place = |index: u32| at + vec2(12.0 + 29.0 * index as f32, 2.0) * self.unit();
        let shown = if count > MAX_ICONS { 1 } else { count };
        (0..shown).for_each(|index| icon(place(index), frame));
        if shown < count {
            frame.text(
                place(1) - 8.0 * self.unit(),
                self.lettering(20.0),
                format_args!("×{count}"),
            );
        }
    }

    fn boss_bar(&self, fight: &Fight, frame: &mut Frame) {
        let (boss, phase, unit) =
            (&self.rules.bosses[fight.boss], fight.phase(self.rules), self.unit());
        let age = self.game.now - fight.since;
        let ticks_left = phase.seconds.map(|limit| ticks(limit).saturating_sub(age));
        let share = match (fight.round, phase.hp.zip(fight.foe(&self.game.foes))) {
            (Round::Arriving { length }, _) => fraction(age, length),
            (Round::Fighting, Some((hp, foe))) => {
                foe.hp / (hp * self.game.boss_toughness(self.rules))
            }
            (Round::Fighting, None) => 1.0 - fraction(age, phase.seconds.map_or(0, ticks)),
            _ => return,
        };
        let (from, to) = (self.corner(EDGE, 66.0), self.corner(-EDGE, 73.0));
        let color =
            if phase.hp.is_some() { Color::rgb(255, 105, 90) } else { *self.rules.hud.color };
        self.gauge(Rect::new(from, to - from), share, color, frame);

        let (small, at) = (self.lettering(17.0), self.corner(EDGE, 82.0));
        let width = frame.text(at, small, &boss.title);
        for to_come in 1..boss.phases.len() - usize::from(fight.phase) {
            frame.disc(
                at + vec2(width + 14.0 * unit * to_come as f32, 6.0 * unit),
                4.0 * unit,
                color,
            );
        }
        frame.text(self.corner(-EDGE, 82.0), small.right(), &phase.title);
        if fight.round != Round::Fighting {
            return;
        }
        if let Some(seconds) = ticks_left.map(|left| left.div_ceil(TICKS_PER_SECOND)) {
            let lettering = self.lettering(20.0).centered().color(if seconds <= 5 {
                ALARM
            } else {
                Color::WHITE
            });
            frame.text(vec2(self.rules.field.x / 2.0, at.y), lettering, seconds);
        }
        if fight.is_clean && phase.bonus > 0 {
            let (lettering, bonus) =
                (self.lettering(13.0).right().color(GOLD), GroupedDigits(phase.bonus.into()));
            frame.text(self.corner(-EDGE, 102.0), lettering, format_args!("BONUS {bonus}"));
        }
    }
}
