//! The state of all emitters and bullets.

use crate::{
    Bullet, BulletId, EmitterId, Gun, Overrun, Pattern, Rand, Rect,
    run::{
        compass::tame_vector,
        emitters::Emitters,
        flights::Look,
        pool::{Pool, Scene},
        scripts::Scripts,
    },
};
use fearless_simd::{Level, dispatch};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Every emitter and bullet of any number of patterns, as plain data.
///
/// Patterns are named by their index, so every call on one barrage, and on its clones and saved
/// copies, must be given the same list of them. Another list may cause a panic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Barrage {
    emitters: Emitters,
    scripts: Scripts,
    pool: Pool,
}

/// What happened in a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// How many bullets the patterns fired.
    pub fired: u32,
    /// The first limit that was met. The excess has been dropped, and play can go on.
    pub overrun: Option<Overrun>,
    /// How many elements and operators the scripts ran.
    pub steps: u64,
    /// The op of the latest shot.
    pub(crate) last_shot: Option<u32>,
}

impl Barrage {
    /// An empty barrage that will hold at most `cap` bullets. It allocates only as it fills.
    pub fn new(cap: u32, rand: Rand) -> Self {
        Self {
            emitters: Emitters::default(),
            scripts: Scripts::default(),
            pool: Pool::new(cap, rand),
        }
    }

    /// Runs the scripts that are due and moves everything once.
    ///
    /// Scripts aim at the nearest of `targets`, or down their pattern if there is none.
    pub fn tick(&mut self, patterns: &[Pattern], targets: &[DVec2]) -> Report {
        self.tick_with(Level::new(), patterns, targets)
    }

    fn tick_with(&mut self, level: Level, patterns: &[Pattern], targets: &[DVec2]) -> Report {
        if self.is_sparse() {
            self.compact();
        }
        let Self { emitters, scripts, pool } = self;
        let mut scene = Scene { patterns, targets, report: Report::default() };
        // Bullets fired in this tick first move in the next.
        let old = pool.flights.slots;
        emitters.tick(pool, &mut scene);
        dispatch!(level, simd => scripts.tick(simd, old, pool, &mut scene));
        scripts.admit(&mut pool.newborn);
        pool.end_tick();
        scene.report
    }

    /// Whether gaps take a quarter of the memory. Waiting so long makes each removal cheap.
    fn is_sparse(&self) -> bool {
        // Rough sizes, in words. `size_of` would vary by platform, and so would the state.
        let words = |flights: u32, scripts: usize| 5 * u64::from(flights) + 22 * scripts as u64;
        let Pool { flights, stacks, .. } = &self.pool;
        let (stack_words, abandoned) = stacks.usage();
        let held = words(flights.slots, self.scripts.rows());
        let needed = words(flights.live, flights.scripted as usize);
        4 * (held - needed + abandoned) > held + stack_words
    }

    fn compact(&mut self) {
        self.scripts.compact(&mut self.pool.flights);
        self.pool.stacks.compact(self.scripts.stacks().chain(self.emitters.stacks()));
    }
}

/// Emitters.
impl Barrage {
    /// Adds an emitter, whose script begins in the next tick. It stays until it is
    /// [stopped](Self::stop), even after its script has ended.
    ///
    /// # Panics
    ///
    /// If `gun.pattern` is not an index of `patterns`.
    pub fn start(&mut self, patterns: &[Pattern], gun: Gun) -> EmitterId {
        self.emitters.start(&patterns[usize::from(gun.pattern)], gun, self.pool.now)
    }

    /// Moves an emitter. Doing so before every tick pins it to a foe, whatever its script does.
    pub fn place(&mut self, emitter: EmitterId, position: DVec2) {
        self.emitters.update(emitter, |emitter| emitter.position = tame_vector(position));
    }

    /// Where an emitter is, after any movement that its script has made.
    pub fn position(&self, emitter: EmitterId) -> Option<DVec2> {
        self.emitters.get(emitter).map(|emitter| emitter.position)
    }

    /// How far an emitter's script moved it in the last tick.
    pub fn step(&self, emitter: EmitterId) -> DVec2 {
        self.emitters
            .get(emitter)
            .filter(|emitter| !emitter.vanished)
            .map_or(DVec2::ZERO, |emitter| emitter.velocity)
    }

    /// Drops an emitter's shots, or stops dropping them. Its script runs on either way.
    pub fn mute(&mut self, emitter: EmitterId, muted: bool) {
        self.emitters.update(emitter, |emitter| emitter.muted = muted);
    }

    /// Whether an emitter has nothing left to do: it has vanished or been stopped, or all its
    /// actions, waits and ramps are over. Restarting it then keeps the rhythm of a last wait.
    pub fn has_ended(&self, emitter: EmitterId) -> bool {
        self.emitters.get(emitter).is_none_or(|emitter| emitter.ended)
    }

    /// Whether an emitter's script has run `<vanish>`, which in most games removes the foe.
    pub fn has_vanished(&self, emitter: EmitterId) -> bool {
        self.emitters.get(emitter).is_some_and(|emitter| emitter.vanished)
    }

    /// Begins an emitter's script again in the next tick. It keeps its position and velocity.
    pub fn restart(&mut self, emitter: EmitterId) {
        self.emitters.restart(emitter, &mut self.pool.stacks, self.pool.now);
    }

    /// Removes an emitter. Its bullets fly on.
    pub fn stop(&mut self, emitter: EmitterId) {
        self.emitters.stop(emitter, &mut self.pool.stacks);
    }
}

/// Bullets. They are always listed oldest first.
impl Barrage {
    /// Adds a straight bullet, which first moves in the next tick; see [`velocity`](crate::velocity).
    /// Returns false, and adds nothing, if the barrage is full.
    pub fn fire(&mut self, position: DVec2, velocity: DVec2, tag: u16) -> bool {
        let has_room = !self.pool.is_full();
        if has_room {
            let look = Look { tag, pattern: 0, element: Look::PLAIN };
            self.pool.flights.push(tame_vector(position), tame_vector(velocity), look, false);
        }
        has_room
    }

    /// How many bullets are alive.
    pub fn len(&self) -> usize {
        self.pool.flights.live as usize
    }

    /// Whether no bullet is alive.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every live bullet.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        self.pool.flights.live_slots().map(|slot| self.pool.flights.get(slot))
    }

    /// The bullets whose centres are in `area`, found with SIMD. To test for hits, grow the
    /// hitbox by the largest bullet's radius, then test each result exactly.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = Bullet> {
        let flights = &self.pool.flights;
        let mut start = 0;
        std::iter::from_fn(move || {
            let slot = flights.next_inside(start, area)?;
            start = slot + 1;
            Some(flights.get(slot))
        })
    }

    /// The bullets whose centres are at most `radius` from `center`.
    pub fn near(&self, center: DVec2, radius: f64) -> impl Iterator<Item = Bullet> {
        self.within(Rect::around(center, radius))
            .filter(move |bullet| bullet.position.distance_squared(center) <= radius * radius)
    }

    /// Like [`within`](Self::within), but `judge` says what becomes of each bullet.
    pub fn judge_within(&mut self, area: Rect, mut judge: impl FnMut(Bullet) -> Verdict) {
        let mut start = 0;
        while let Some(slot) = self.pool.flights.next_inside(start, area) {
            match judge(self.pool.flights.get(slot)) {
                Verdict::Keep => {}
                Verdict::Mark => self.mark(BulletId(slot)),
                Verdict::Remove => self.remove(BulletId(slot)),
            }
            start = slot + 1;
        }
    }

    /// Sets the one bit of a bullet that is the game's own, say once it has been grazed.
    pub fn mark(&mut self, bullet: BulletId) {
        self.pool.flights.mark(bullet.0);
    }

    /// Removes a bullet and ends its script. Other bullets keep their ids.
    pub fn remove(&mut self, bullet: BulletId) {
        self.pool.flights.remove(bullet.0);
    }

    /// Removes the bullets that have left `field` for good.
    ///
    /// One that may still come in, because it has a script or is heading that way, is kept until
    /// it is more than `margin` outside.
    pub fn cull(&mut self, field: Rect, margin: f64) {
        self.pool.flights.cull(field, margin);
    }

    /// Removes every bullet. Emitters carry on.
    pub fn clear(&mut self) {
        self.scripts.clear(&mut self.pool.stacks);
        self.pool.flights.clear();
    }
}

/// What [`Barrage::judge_within`] is to do with a bullet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Leave it as it is.
    Keep,
    /// Keep it, and [mark](Barrage::mark) it.
    Mark,
    /// [Remove](Barrage::remove) it.
    Remove,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_simd_level_gives_the_same_state() {
        let patterns = [Pattern::compile(include_bytes!("../tests/bulletml/medley.xml")).unwrap()];
        let play = |level| {
            let mut barrage = Barrage::new(4096, Rand::Seeded(1));
            barrage.start(&patterns, Gun { scale: 1.3, turn: 25.0, ..Gun::default() });
            for _ in 0..200 {
                barrage.tick_with(level, &patterns, &[Pattern::LONE_TARGET]);
            }
            postcard::to_vec(&barrage).unwrap()
        };
        let best = Level::new();
        let lower = cfg_select! {
            target_arch = "x86_64" => [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)],
            _ => [None],
        };
        for level in lower.into_iter().flatten().chain([Level::baseline()]) {
            assert!(play(level) == play(best), "{level:?}");
        }
    }
}
