//! Buttons written as text: `right:30 right+fire:1 none:10`.

use std::iter;
use std::str::FromStr;

use crate::{Buttons, Pads};
use crate::{advice, printable};

/// Sets of buttons, each held for a number of ticks. `left+fire/right:30` gives the second
/// player's buttons after the stroke.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<(Pads, u32)>);

/// Why a script could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in `{}`: {}", printable(.step), printable(.cause))]
pub struct ScriptError {
    step: String,
    cause: String,
}

impl Script {
    /// The input for each tick in turn; after the script's end, nothing is held for ever.
    pub fn pads(&self) -> impl Iterator<Item = Pads> {
        let steps = self.0.iter().flat_map(|&(pads, ticks)| iter::repeat_n(pads, ticks as usize));
        steps.chain(iter::repeat(Pads::default()))
    }

    /// How many ticks the script lasts.
    pub fn ticks(&self) -> u64 {
        self.0.iter().map(|&(_, ticks)| u64::from(ticks)).sum()
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let read =
            |step: &str| read_step(step).map_err(|cause| ScriptError { step: step.into(), cause });
        text.split_whitespace().map(read).collect::<Result<_, _>>().map(Self)
    }
}

fn read_step(step: &str) -> Result<(Pads, u32), String> {
    let (buttons, ticks) =
        step.split_once(':').ok_or("expected buttons and ticks, as in `right+fire:30`")?;
    let ticks = ticks.parse().map_err(|_| format!("`{ticks}` is not a number of ticks"))?;
    let (first, second) = buttons.split_once('/').unwrap_or((buttons, "none"));
    Ok((Pads { held: [read_buttons(first)?, read_buttons(second)?], unharmed: false }, ticks))
}

fn read_buttons(names: &str) -> Result<Buttons, String> {
    let known = || Buttons::NAMED.into_iter().chain([("none", Buttons::NONE)]);
    names.split('+').try_fold(Buttons::NONE, |held, name| {
        let (_, button) =
            known().find(|(known, _)| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
                let names: Vec<_> = known().map(|(name, _)| name).collect();
                format!("`{name}` is not a button; {}", advice(name, &names).unwrap_or_default())
            })?;
        Ok(held | button)
    })
}
