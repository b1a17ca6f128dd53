//! What befalls the player on the course: crates, gaps, coins, the pacer and the shadow.

use ferrocade_engine::{Cues, Rect, Role, Setup, Vec2, is_within, per_tick, vec2};
use serde::{Deserialize, Serialize};

use crate::course::Course;
use crate::figure::Figure;
use crate::rules::{Mishap, Race as Terms, Rules};
use crate::surveyor::Surveyor;

/// How far beyond each side of the field the course exists, for runners who are out of sight.
const OFFSTAGE: f64 = 400.0;
/// Prizes taken within this many ticks of each other ring higher and higher.
const CHAIN_TICKS: u32 = 24;
/// How far above the lip of a gap she comes when she springs out of it.
const SPRING: f32 = 36.0;
/// Where news is shown, as a share of the field.
const HEADLINE: Vec2 = vec2(0.5, 0.3);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Race {
    now: u32,
    pub course: Course,
    surveyor: Surveyor,
    /// The place along the way that is at the field's left edge.
    pub camera: f64,
    /// How far the latest tick moved the camera.
    pub pan: f32,
    /// Where the camera began.
    start: f64,
    /// Whole metres run.
    pub metres: u32,
    winnings: u64,
    pub leg: u16,
    /// The room that the shadow leaves the player. Once it has gone, it does not come back.
    pub lead: f32,
    /// How full the surge is, from 0 to 1.
    pub surge: f32,
    pub is_ahead: bool,
    pub is_lost: bool,
    pub hits: u32,
    /// The far wall of the gap that the player is in, or is still springing out of.
    wall: Option<f64>,
    stumbled_at: Option<u32>,
    smashed_at: Option<u32>,
    prize_at: Option<u32>,
    chain: u32,
}

impl Race {
    pub fn new(rules: &Rules, terms: &Terms, setup: Setup) -> Self {
        let x = terms.pixels(terms.legs[usize::from(setup.section)].from);
        let camera = x - f64::from(rules.runners[rules.player].x);
        let mut race = Self {
            now: 0,
            course: Course::new(),
            surveyor: Surveyor::new(setup.seed, x + f64::from(terms.run_up * rules.speed_at(x))),
            camera,
            pan: 0.0,
            start: camera,
            metres: 0,
            winnings: 0,
            leg: setup.section,
            lead: terms.ramp(terms.shadow.lead, x),
            surge: 0.0,
            is_ahead: false,
            is_lost: false,
            hits: 0,
            wall: None,
            stumbled_at: None,
            smashed_at: None,
            prize_at: None,
            chain: 0,
        };
        race.unroll_course(rules, terms);
        race
    }

    pub fn score(&self) -> u64 {
        u64::from(self.metres) + self.winnings
    }

    /// The share of her pace that the player runs at.
    pub fn effort(&self, terms: &Terms) -> f32 {
        if self.is_stumbling(terms) {
            terms.stumble.pace
        } else {
            1.0 + terms.surge.pace * self.surge
        }
    }

    pub fn is_in_gap(&self) -> bool {
        self.wall.is_some()
    }

    pub fn is_stumbling(&self, terms: &Terms) -> bool {
        is_within(self.now, terms.stumble.ticks, self.stumbled_at)
    }

    /// How the ground moves across the field in a tick.
    pub fn slide(&self) -> Vec2 {
        vec2(-self.pan, 0.0)
    }

    /// Settles what came of the tick's running.
    pub fn judge(
        &mut self,
        rules: &Rules,
        terms: &Terms,
        runners: &mut [Figure],
        unharmed: bool,
        cues: &mut Cues,
    ) {
        self.now += 1;
        let player = &mut runners[rules.player];
        if self.resolve_gaps(rules, player) {
            self.suffer(&terms.fall, player, unharmed, cues);
        }
        self.follow(rules, terms, player, cues);
        if self.resolve_crates(rules, terms, player, cues) {
            self.suffer(&terms.crash, player, unharmed, cues);
        }
        self.recover(terms, player);
        self.collect(terms, player.hitbox(rules, self.camera), cues);
        self.resolve_pacer(rules, terms, runners, cues);
        self.resolve_shadow(rules, terms, runners, cues);
        self.unroll_course(rules, terms);
    }

    /// Drops the player down a gap and springs her out again. Says whether she has just fallen.
    fn resolve_gaps(&mut self, rules: &Rules, player: &mut Figure) -> bool {
        let has_fallen = self.wall.is_none() && player.feet > rules.ground + rules.jump.ledge;
        if has_fallen {
            let gap = self.course.gaps.iter().find(|gap| player.x < gap.right());
            let half = f64::from(rules.figure.size.x / 2.0);
            self.wall = Some(gap.map_or(player.x, |gap| gap.right() - half));
            player.coyote = 0;
        }
        match self.wall {
            Some(wall) if player.feet > rules.ground => scale_wall(rules, player, wall),
            Some(_) if player.sink < 0.0 => self.stumbled_at = Some(self.now),
            _ => self.wall = None,
        }
        has_fallen
    }

    /// Keeps the player at her place on the field, and counts the way that she has come.
    fn follow(&mut self, rules: &Rules, terms: &Terms, player: &Figure, cues: &mut Cues) {
        self.camera = player.x - f64::from(rules.runners[rules.player].x);
        self.pan = player.step.x;
        self.metres = terms.metres(self.camera - self.start) as u32;
        let next = terms.legs.get(usize::from(self.leg) + 1);
        if let Some(leg) = next.filter(|leg| terms.pixels(leg.from) <= player.x) {
            self.leg += 1;
            cues.emit(leg.on_reach, *rules.field * HEADLINE);
        }
    }

    /// Breaks any crates that the player has run into. Says whether that trips her.
    fn resolve_crates(
        &mut self,
        rules: &Rules,
        terms: &Terms,
        player: &Figure,
        cues: &mut Cues,
    ) -> bool {
        let Some(stack) = self.course.smash(rules, player) else {
            return false;
        };
        for hitbox in terms.crates.each_in(stack.hitbox(self.camera)) {
            cues.emit(terms.crates.on_smash, hitbox.center()).drifting(self.slide() / 4.0);
        }
        // Ploughing through a row of crates is one mistake, not several.
        let trips = !is_within(self.now, terms.stumble.grace_ticks, self.smashed_at);
        self.smashed_at = Some(self.now);
        if trips {
            self.stumbled_at = Some(self.now);
        } else {
            self.hits += 1;
        }
        trips
    }

    fn suffer(&mut self, mishap: &Mishap, player: &Figure, unharmed: bool, cues: &mut Cues) {
        cues.emit(mishap.on_happen, player.soles(self.camera));
        self.hits += 1;
        self.surge = 0.0;
        if !unharmed {
            self.lead -= mishap.cost;
        }
    }

    fn recover(&mut self, terms: &Terms, player: &Figure) {
        self.surge = (self.surge - per_tick(1.0 / terms.surge.seconds)).max(0.0);
        if self.lead > 0.0 {
            let most = terms.ramp(terms.shadow.lead, player.x);
            self.lead = (self.lead + per_tick(terms.shadow.recovery)).min(most);
        }
    }

    fn collect(&mut self, terms: &Terms, body: Rect, cues: &mut Cues) {
        let camera = self.camera;
        let coin = self.course.coins.take_first(|coin| coin.hitbox(camera).overlaps(body));
        let gem = self.course.gems.take_first(|gem| gem.hitbox(camera).overlaps(body));
        for (piece, prize) in [(coin, &terms.coin), (gem, &terms.gem)] {
            let Some(piece) = piece else { continue };
            let bonus =
                terms.pacer.as_ref().filter(|_| self.is_ahead).map_or(1, |pacer| pacer.bonus);
            self.winnings += u64::from(prize.points * bonus);
            self.surge = (self.surge + prize.surge).min(1.0);
            if self.lead > 0.0 {
                self.lead += prize.lead;
            }
            self.chain =
                if is_within(self.now, CHAIN_TICKS, self.prize_at) { self.chain + 1 } else { 0 };
            self.prize_at = Some(self.now);
            cues.emit(prize.on_collect, piece.hitbox(camera).center())
                .showing(prize.points * bonus)
                .pitched(self.chain.min(12) as f32)
                .drifting(self.slide() / 2.0);
        }
    }

    fn resolve_pacer(&mut self, rules: &Rules, terms: &Terms, runners: &[Figure], cues: &mut Cues) {
        let Some(pacer) = &terms.pacer else { return };
        let ahead = (runners[rules.player].x - runners[pacer.index].x) as f32;
        // It takes a clear body's width to pass, so running level is not one fanfare after another.
        if ahead < 0.0 {
            self.is_ahead = false;
        } else if ahead > rules.figure.size.x && !self.is_ahead {
            self.is_ahead = true;
            cues.emit(pacer.on_overtake, runners[rules.player].hitbox(rules, self.camera).at);
        }
    }

    fn resolve_shadow(
        &mut self,
        rules: &Rules,
        terms: &Terms,
        runners: &[Figure],
        cues: &mut Cues,
    ) {
        if self.lead > 0.0 {
            return;
        }
        // She stops keeping her distance, and goes for the player herself.
        self.lead = -rules.figure.size.x;
        let player = runners[rules.player].hitbox(rules, self.camera);
        self.is_lost = runners.iter().zip(&rules.runners).any(|(runner, entrant)| {
            entrant.mind.role() == Role::Foe && runner.hitbox(rules, self.camera).overlaps(player)
        });
        if self.is_lost {
            cues.emit(terms.shadow.on_catch, player.center());
            cues.emit(terms.on_game_over, *rules.field * HEADLINE);
        }
    }

    fn unroll_course(&mut self, rules: &Rules, terms: &Terms) {
        self.course.forget_before(self.camera - OFFSTAGE);
        let horizon = self.camera + f64::from(rules.field.x) + OFFSTAGE;
        self.surveyor.lay_until(horizon, rules, terms, &mut self.course);
    }
}

/// Stops a runner who is down a gap at its far wall, and springs her up it from the bottom.
fn scale_wall(rules: &Rules, player: &mut Figure, wall: f64) {
    player.keep_within(f64::MIN, wall);
    let bottom = rules.field.y + rules.figure.size.y;
    if player.feet >= bottom {
        let spring = (2.0 * rules.jump.gravity * (bottom - rules.ground + SPRING)).sqrt();
        (player.feet, player.sink) = (bottom, if player.x < wall { 0.0 } else { -spring });
    }
}
