//! Presses buttons, and looks at what happens.

use std::ops::{Deref, DerefMut};

use ferrocade_engine::canvas::Canvas;
use ferrocade_engine::{Buttons, Pads, Rect, Run, Screen, View};

/// A [`Run`] under test.
#[derive(Clone)]
pub struct Play {
    run: Run,
    unharmed: bool,
    /// How often each effect has been cued.
    cued: Vec<u32>,
}

impl Play {
    pub(crate) fn new(run: Run) -> Self {
        Self { cued: vec![0; run.mode().effects.len()], unharmed: false, run }
    }

    /// From now on, hits cost nothing.
    pub fn unharmed(mut self) -> Self {
        self.unharmed = true;
        self
    }

    /// Holds buttons for some ticks.
    pub fn hold(&mut self, pads: impl Into<Pads>, ticks: u32) -> &mut Self {
        let pads = pads.into();
        for _ in 0..ticks {
            self.run.tick(Pads { unharmed: self.unharmed || pads.unharmed, ..pads });
            for effect in self.run.cues().iter().filter_map(|cue| cue.effect) {
                self.cued[usize::from(effect.index())] += 1;
            }
        }
        self
    }

    /// Lets ticks pass with nothing held.
    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Buttons::NONE, ticks)
    }

    /// Holds buttons for one tick, and lets go for one.
    pub fn tap(&mut self, pads: impl Into<Pads>) -> &mut Self {
        self.hold(pads, 1).wait(1)
    }

    /// Holds buttons until something is true, and returns the ticks that took. Panics if it
    /// has not happened in an hour of play.
    #[track_caller]
    pub fn until(&mut self, pads: impl Into<Pads>, mut happened: impl FnMut(&Self) -> bool) -> u32 {
        let pads = pads.into();
        for waited in 0..60 * 60 * 60 {
            if happened(self) {
                return waited;
            }
            self.hold(pads, 1);
        }
        panic!("it never happened; the status is {:?}", self.status());
    }

    /// The hitboxes of all the bodies with a name.
    pub fn all(&self, name: &str) -> Vec<Rect> {
        let mut found = Vec::new();
        self.bodies(|body| found.extend((body.name == name).then_some(body.hitbox)));
        found
    }

    /// The hitbox of the only body with a name.
    #[track_caller]
    pub fn one(&self, name: &str) -> Rect {
        let found = self.all(name);
        assert_eq!(found.len(), 1, "bodies called {name} at tick {}", self.ticks());
        found[0]
    }

    /// How many times one of the mode's effects has been cued.
    #[track_caller]
    pub fn cued(&self, effect: &str) -> u32 {
        self.cued[usize::from(self.mode().effects.find(effect).expect("no such effect").index())]
    }

    /// The field as a player would see it.
    pub fn picture(&self) -> Canvas {
        self.picture_with(&View::default())
    }

    /// The field, seen another way.
    pub fn picture_with(&self, view: &View) -> Canvas {
        let mut screen = Screen::default();
        self.draw(&mut screen, view);
        screen.canvas
    }
}

impl Deref for Play {
    type Target = Run;
    fn deref(&self) -> &Run {
        &self.run
    }
}

impl DerefMut for Play {
    fn deref_mut(&mut self) -> &mut Run {
        &mut self.run
    }
}
