//! The players' ships: steering, being hit, and coming back.

use ferrocade_engine::{Buttons, Cues, Pads, Rect, State, Vec2, per_tick};
use serde::{Deserialize, Serialize};

use crate::{Rules, Shmup};

/// How long pods take to slide between their two places.
pub(crate) const FOCUS_TICKS: u32 = 6;
const MOST_LIVES: u32 = 99;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ship {
    pub hitbox: Rect,
    pub step: Vec2,
    pub home: Vec2,
    pub held: Buttons,
    pub life: Life,
    pub lives: u32,
    pub bombs: u32,
    pub power: u32,
    pub extras: Extras,
    /// Nothing harms it before this tick.
    pub safe_until: u32,
    pub fired_at: Option<u32>,
    pub volleys: u32,
    /// Rises to [`FOCUS_TICKS`] while focus is held, and falls back.
    pub focus: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Life {
    Flying,
    /// A bomb can still save it.
    Struck {
        at: u32,
    },
    Lost {
        at: u32,
    },
}

/// What pickups have added, until a life is lost.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Extras {
    pub sidearms: bool,
    pub reload_ticks: u32,
    pub haste: f32,
}

impl Ship {
    pub fn center(&self) -> Vec2 {
        self.hitbox.center()
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.life, Life::Lost { .. })
    }

    pub fn gain_lives(&mut self, lives: u32) {
        self.lives = (self.lives + lives).min(MOST_LIVES);
    }

    fn steer(&mut self, rules: &Rules) {
        let (kind, held) = (&rules.ship, self.held);
        let is_focused = held.has(Buttons::FOCUS);
        self.focus =
            if is_focused { FOCUS_TICKS.min(self.focus + 1) } else { self.focus.saturating_sub(1) };
        let direction = if kind.even_diagonals { held.even_direction() } else { held.direction() };
        let speed = match (self.life, kind.focus_speed) {
            (Life::Flying, Some(slow)) if is_focused => slow,
            (Life::Flying, _) => kind.speed + self.extras.haste,
            _ => 0.0,
        };
        let hitbox = self.hitbox.moved(direction * per_tick(speed)).kept_inside(airspace(rules));
        (self.step, self.hitbox) = (hitbox.at - self.hitbox.at, hitbox);
    }
}

fn airspace(rules: &Rules) -> Rect {
    rules.bounds().grown(-rules.ship.margin)
}

/// Where the nearest ship on the field is.
pub(crate) fn nearest_ship(ships: &[Ship], to: Vec2) -> Option<Vec2> {
    let centers = ships.iter().filter(|ship| ship.is_present()).map(Ship::center);
    centers.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}

/// The way to the nearest ship, or onward if there is none.
pub(crate) fn aim(ships: &[Ship], from: Vec2, rules: &Rules) -> Vec2 {
    let way = nearest_ship(ships, from).and_then(|ship| (ship - from).try_normalize());
    way.unwrap_or(rules.onward())
}

impl Shmup {
    pub(crate) fn launch_ships(&mut self, rules: &Rules, players: u8) {
        let (kind, onward) = (&rules.ship, rules.onward());
        let usual = rules.gate(0.88 * rules.field.dot(onward).abs());
        let apart = onward.perp().abs() * *rules.field * 0.16;
        for player in 0..players {
            let offset = apart * (f32::from(player) - f32::from(players - 1) / 2.0);
            let home = kind.start.map_or(usual, Vec2::from) + offset;
            let hitbox = Rect::around(home, kind.size).kept_inside(airspace(rules));
            self.ships.spawn(Ship {
                hitbox,
                step: Vec2::ZERO,
                home: hitbox.at,
                held: Buttons::NONE,
                life: Life::Flying,
                lives: rules.difficulty(self.difficulty).lives.unwrap_or(kind.lives),
                bombs: rules.bomb.as_ref().map_or(0, |bomb| bomb.stock),
                power: self.progress.stage(rules).power.min(rules.weapon.full_power()),
                extras: Extras::default(),
                safe_until: 0,
                fired_at: None,
                volleys: 0,
                focus: 0,
            });
        }
    }

    pub(crate) fn work_weapons(&mut self, rules: &Rules, pads: Pads, cues: &mut Cues) {
        for player in 0..self.ships.len() {
            let ship = &mut self.ships[player];
            let pressed = ship.held.update(pads.held[player]);
            if !ship.is_present() || !self.progress.is_under_way() {
                continue;
            }
            if pads.held[player].has(Buttons::FIRE) {
                self.fire(player, rules, cues);
            }
            if pressed.has(Buttons::BOMB) {
                self.drop_bomb(player, rules, cues);
            }
        }
    }

    pub(crate) fn steer_ships(&mut self, rules: &Rules) {
        self.ships.iter_mut().for_each(|ship| ship.steer(rules));
    }

    pub(crate) fn resolve_ship_hits(&mut self, rules: &Rules, unharmed: bool, cues: &mut Cues) {
        for player in 0..self.ships.len() {
            let Ship { hitbox, step, life, safe_until, .. } = self.ships[player];
            if life != Life::Flying || self.now < safe_until {
                continue;
            }
            let is_hit = self.ram(hitbox, rules)
                | self.meet_bullets(hitbox, step, rules, cues)
                | self.rays(rules).any(|ray| ray.burns(hitbox))
                | self.blasts.iter().any(|blast| blast.harms(hitbox, rules, self.now));
            if is_hit {
                self.score.hits += 1;
                self.spoil_bonus();
                let ship = &mut self.ships[player];
                cues.emit(rules.ship.on_hit, ship.center()).attribute_hit(player);
                if unharmed {
                    ship.safe_until = self.now + rules.ship.grace_ticks;
                } else {
                    ship.life = Life::Struck { at: self.now };
                }
            }
        }
    }

    /// Whether a ship touches a foe, which is then damaged.
    fn ram(&mut self, hitbox: Rect, rules: &Rules) -> bool {
        let Some(foe) = self.foes.iter_mut().find(|foe| foe.harms(hitbox, rules)) else {
            return false;
        };
        foe.hurt(rules.ship.ram_damage, rules.ship.ram_scores, rules, self.now);
        true
    }

    pub(crate) fn settle_lives(&mut self, rules: &Rules, cues: &mut Cues) {
        let is_back =
            |life, now| matches!(life, Life::Lost { at } if now - at >= rules.ship.away_ticks);
        for player in 0..self.ships.len() {
            let Ship { life, bombs, .. } = self.ships[player];
            let reprieve = rules.bomb.as_ref().filter(|_| bombs > 0).map_or(0, |b| b.save_ticks);
            if matches!(life, Life::Struck { at } if self.now - at >= reprieve) {
                self.lose_life(player, rules, cues);
            }
            let ship = &mut self.ships[player];
            if ship.lives > 0 && is_back(ship.life, self.now) {
                (ship.life, ship.safe_until) =
                    (Life::Flying, self.now + 1 + rules.ship.grace_ticks);
                if rules.ship.away_ticks > 0 {
                    ship.hitbox.at = ship.home;
                }
            }
        }
        if self.ships.iter().all(|ship| is_back(ship.life, self.now)) {
            self.state = State::Over;
        }
    }

    fn lose_life(&mut self, player: usize, rules: &Rules, cues: &mut Cues) {
        let (ship, kind) = (&mut self.ships[player], &rules.ship);
        ship.life = Life::Lost { at: self.now };
        ship.lives -= 1;
        ship.bombs = ship.bombs.max(rules.bomb.as_ref().map_or(0, |bomb| bomb.stock));
        ship.power = ship.power.saturating_sub(kind.power_loss);
        ship.extras = Extras::default();
        let at = ship.center();
        cues.emit(kind.on_death, at);
        self.score.chain = 0;
        self.progress.record.misses += 1;
        // Thrown well forward, so that there is time to come back for them.
        self.scatter_pickups(&kind.drops, at.lerp(rules.gate(0.0), 0.6), rules);
        if kind.death_clears {
            self.barrage.clear();
        }
    }

    /// Whether the last life has been lost, though the game may not be over quite yet.
    pub(crate) fn is_defeated(&self) -> bool {
        self.ships.iter().all(|ship| ship.lives == 0)
    }
}
