//! What the pilot's hands can do next.

use ferrocade_engine::{Buttons, Pads, Run, Trigger};

const fn both(a: Buttons, b: Buttons) -> Buttons {
    Buttons::from_bits(a.bits() | b.bits())
}

/// Simplest first, so that ties go to the simplest. A runner needs only the first three.
const WAYS: [Buttons; 9] = [
    Buttons::NONE,
    Buttons::LEFT,
    Buttons::RIGHT,
    Buttons::UP,
    Buttons::DOWN,
    both(Buttons::UP, Buttons::LEFT),
    both(Buttons::DOWN, Buttons::RIGHT),
    both(Buttons::UP, Buttons::RIGHT),
    both(Buttons::DOWN, Buttons::LEFT),
];
pub(crate) const STICK: Buttons = both(WAYS[5], WAYS[6]);

/// The buttons that a game listens to, bombs aside.
#[derive(Clone, Copy)]
pub(crate) struct Controls {
    pub players: usize,
    pub trigger: Trigger,
    pub has_focus: bool,
}

impl Controls {
    pub fn of(run: &Run) -> Self {
        let outline = &run.mode().outline;
        Self {
            players: run.setup().players.into(),
            trigger: outline.trigger,
            has_focus: outline.extra_buttons.has(Buttons::FOCUS),
        }
    }

    pub fn ways(self) -> &'static [Buttons] {
        if self.trigger == Trigger::Jump { &WAYS[..3] } else { &WAYS }
    }

    /// Every move worth trying after `last`. Only one player changes course at a time, so two
    /// cost twice as much as one, not ten times. Ceasing held fire is a last resort.
    pub fn after(self, last: Pads, may_cease_fire: bool) -> Vec<Pads> {
        let mut steady = last;
        for held in &mut steady.held[..self.players] {
            match self.trigger {
                Trigger::Hold if !may_cease_fire => *held |= Buttons::FIRE,
                Trigger::Press => *held = *held - Buttons::FIRE,
                _ => {}
            }
        }
        let mut moves = vec![steady];
        for player in 0..self.players {
            let (held, has_pressed) = (steady.held[player], last.held[player].has(Buttons::FIRE));
            let mut choices: Vec<_> = self.ways().iter().map(|&way| (held - STICK) | way).collect();
            match self.trigger {
                Trigger::Hold if may_cease_fire => choices.push(toggled(held, Buttons::FIRE)),
                Trigger::Hold => {}
                Trigger::Press if has_pressed => {}
                Trigger::Press | Trigger::Jump => {
                    choices = choices.iter().flat_map(|&c| [c, toggled(c, Buttons::FIRE)]).collect()
                }
            }
            choices.extend(self.has_focus.then(|| toggled(held, Buttons::FOCUS)));
            for choice in choices.into_iter().filter(|&choice| choice != held) {
                let mut pads = steady;
                pads.held[player] = choice;
                moves.push(pads);
            }
        }
        moves
    }
}

fn toggled(held: Buttons, button: Buttons) -> Buttons {
    Buttons::from_bits(held.bits() ^ button.bits())
}
