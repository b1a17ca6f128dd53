//! The aliens and their march.
//!
//! They step one after another, so a pass over the swarm ripples across it, and takes less time
//! the fewer there are. Nothing else speeds the march up.

use ferrocade_engine::{Cues, Id, Mover, Rect, Vec2, is_within, vec2};
use serde::{Deserialize, Serialize};

use crate::diver::Flight;
use crate::rules::{self, Row, Species};
use crate::{Invaders, Rules};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Swarm {
    /// In marching order: left to right, then bottom to top.
    pub aliens: Vec<Alien>,
    /// The next alien to step. At 0, a pass is about to begin.
    next: u32,
    is_heading_left: bool,
    /// The step that every alien takes in this pass.
    step: Vec2,
    /// How far below its start the last whole pass left it.
    sunk: f32,
    blasts: Vec<Blast>,
    notes_played: u32,
    note_at: Option<u32>,
    pub dived_at: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Alien {
    pub species: Id<Species>,
    pub column: u8,
    pub row: u8,
    /// Its place in the swarm, which marches on even while it is away.
    pub place: Mover,
    pub stepped_at: u32,
    pub health: u32,
    pub hit_at: Option<u32>,
    pub flight: Option<Flight>,
}

/// A dead alien's explosion, on its way to the neighbours.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Blast {
    at: Vec2,
    radius: f32,
    due: u32,
}

impl Alien {
    pub fn hitbox(&self) -> Rect {
        self.flight.as_ref().map_or(self.place.hitbox, |flight| flight.mover.hitbox)
    }

    pub fn row_style<'r>(&self, rules: &'r Rules) -> Option<&'r Row> {
        let rows = &rules.swarm.rows;
        let index = usize::from(self.row).checked_rem(rows.len())?;
        rules.aliens[self.species].by_row.then(|| &rows[index])
    }
}

impl Swarm {
    pub fn muster(&mut self, rules: &Rules, wave: &rules::Wave) {
        self.aliens.clear();
        self.aliens.extend(rules.formations[wave.formation].places.iter().map(|place| Alien {
            species: place.species,
            column: place.column,
            row: place.row,
            place: Mover { hitbox: place.hitbox.moved(vec2(0.0, wave.lower)), step: Vec2::ZERO },
            stepped_at: 0,
            health: rules.aliens[place.species].health,
            hit_at: None,
            flight: None,
        }));
        self.blasts.clear();
        (self.next, self.is_heading_left, self.sunk) = (0, false, 0.0);
    }

    fn begin_pass(&mut self, rules: &Rules) {
        let rules::Swarm { step, last_step_right, margin, drop, .. } = rules.swarm;
        let rightwards = last_step_right.filter(|_| self.aliens.len() == 1).unwrap_or(step);
        let mut places = self.aliens.iter().map(|alien| alien.place.hitbox);
        let is_at_edge = if self.is_heading_left {
            places.any(|place| place.left() - step < margin)
        } else {
            places.any(|place| place.right() + rightwards > rules.field.x - margin)
        };
        self.is_heading_left ^= is_at_edge;
        self.step = vec2(
            if self.is_heading_left { -step } else { rightwards },
            if is_at_edge { drop } else { 0.0 },
        );
    }

    /// Moves on to the next alien, or to the next pass if there is none.
    fn point_at(&mut self, next: u32) {
        self.next = next;
        if next as usize >= self.aliens.len() {
            self.next = 0;
            self.sunk += self.step.y;
        }
    }

    fn remove(&mut self, index: usize) -> Alien {
        let alien = self.aliens.remove(index);
        if self.next > 0 {
            self.point_at(self.next - u32::from(index < self.next as usize));
        }
        alien
    }

    /// Goes back to the height that it started from, finishing the present pass on the way.
    fn retreat(&mut self) {
        let rise = vec2(0.0, -self.sunk - self.step.y);
        for (index, alien) in (0..).zip(&mut self.aliens) {
            let owed = if index < self.next { Vec2::ZERO } else { self.step };
            alien.place = Mover { hitbox: alien.place.hitbox.moved(owed + rise), step: Vec2::ZERO };
        }
        (self.next, self.sunk) = (0, 0.0);
    }
}

impl Invaders {
    pub(crate) fn march(&mut self, rules: &Rules, unharmed: bool, cues: &mut Cues) {
        let swarm = &mut self.swarm;
        if swarm.next == 0 {
            swarm.begin_pass(rules);
        }
        let movers = ((rules.swarm.movers as f32 * self.wave.haste + 0.5) as usize).max(1);
        let mut has_landed = false;
        for alien in swarm.aliens.iter_mut().skip(swarm.next as usize).take(movers) {
            alien.place.step = swarm.step;
            alien.place.sweep();
            alien.stepped_at = self.now;
            swarm.next += 1;
            if alien.flight.is_none() {
                self.shields.erase(alien.place.hitbox);
                has_landed |= rules.height_of(alien.place.hitbox) < 0.0;
            }
        }
        if has_landed && (unharmed || rules.swarm.landing_lives.is_some()) {
            swarm.retreat();
        } else {
            swarm.point_at(swarm.next);
        }
        if has_landed {
            self.overrun(rules, unharmed, cues);
        }
    }

    pub(crate) fn sound_march(&mut self, rules: &Rules, cues: &mut Cues) {
        let rules::Swarm { notes, tempo, .. } = &rules.swarm;
        let alive = self.swarm.aliens.len() as u32;
        let Some(tempo) = tempo.iter().find(|tempo| alive >= tempo.aliens) else { return };
        if !notes.is_empty() && !is_within(self.now, tempo.ticks, self.swarm.note_at) {
            cues.emit(notes[self.swarm.notes_played as usize % notes.len()], *rules.field / 2.0);
            self.swarm.notes_played += 1;
            self.swarm.note_at = Some(self.now);
        }
    }

    /// Takes one from an alien's health, and says whether that killed it.
    pub(crate) fn wound(&mut self, rules: &Rules, index: usize, cues: &mut Cues) -> bool {
        self.score.sustain_chain(rules);
        let alien = &mut self.swarm.aliens[index];
        alien.health -= 1;
        alien.hit_at = Some(self.now);
        if alien.health > 0 {
            cues.emit(rules.aliens[alien.species].on_hit, alien.hitbox().center());
            return false;
        }
        let alien = self.swarm.remove(index);
        self.reward_kill(rules, &alien, cues);
        let species = &rules.aliens[alien.species];
        if species.blast > 0.0 {
            let (at, due) = (alien.hitbox().center(), self.now + species.blast_ticks);
            self.swarm.blasts.push(Blast { at, radius: species.blast, due });
        }
        true
    }

    pub(crate) fn set_off_blasts(&mut self, rules: &Rules, cues: &mut Cues) {
        while let Some(due) = self.swarm.blasts.iter().position(|blast| blast.due <= self.now) {
            let Blast { at, radius, .. } = self.swarm.blasts.remove(due);
            // Backwards, so that a death moves no alien that has yet to be tried.
            for index in (0..self.swarm.aliens.len()).rev() {
                if self.swarm.aliens[index].hitbox().center().distance(at) <= radius {
                    self.wound(rules, index, cues);
                }
            }
        }
    }
}
