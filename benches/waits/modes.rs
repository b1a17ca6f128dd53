//! The built-in modes, played by restless random hands that cannot be harmed.

use std::sync::Arc;
use std::time::Duration;

use ferrocade_engine::{Buttons, Dice, Mode, Pads, Run, Screen, Setup, TICKS_PER_SECOND, View};
use ferrocade_replay::{Recording, Replay};

use crate::{best_of, report, time};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

pub fn built_in(game: &str, mode: &str) -> Arc<Mode> {
    let shelf = ferrocade_catalog::shelf();
    shelf.load(&shelf.built_in(game, mode).unwrap()).unwrap()
}

fn every_mode() -> impl Iterator<Item = (String, Arc<Mode>)> {
    let games = ferrocade_catalog::shelf().built_in.iter();
    games.flat_map(|game| {
        ["arcade", "classic"].map(|mode| (format!("{game} {mode}"), built_in(game, mode)))
    })
}

/// Mostly firing, and now and then bombing.
pub fn hands() -> impl Iterator<Item = Pads> {
    let (mut dice, mut held) = (Dice::new(5, "hands"), [Buttons::NONE; 2]);
    std::iter::repeat_with(move || {
        if dice.chance(0.12) {
            held = held.map(|_| {
                let fire = if dice.chance(0.85) { Buttons::FIRE } else { Buttons::NONE };
                let bomb = if dice.chance(0.004) { Buttons::BOMB } else { Buttons::NONE };
                Buttons::from_bits(dice.below(16) as u8) | fire | bomb
            });
        }
        Pads { held, unharmed: true }
    })
}

fn hardest(mode: &Mode) -> Setup {
    Setup {
        players: mode.outline.players,
        difficulty: mode.outline.difficulties.len().saturating_sub(1) as u8,
        ..mode.setup(1)
    }
}

pub fn frame_time(run: &Run, pads: Pads, screen: &mut Screen) -> Duration {
    let mut copy = run.clone();
    copy.clone_from(run);
    time(|| {
        copy.tick(pads);
        copy.draw(screen, &View::default());
    })
}

/// Every seventh frame of a whole campaign, or of five minutes, at the hardest setup.
pub fn heaviest_frames() {
    let mut screen = Screen::default();
    for (name, mode) in every_mode() {
        mode.media.warm();
        let length = if mode.outline.has_ending { 30 * MINUTE } else { 5 * MINUTE };
        let (mut run, mut times, mut worst) =
            (Run::new(mode.clone(), hardest(&mode)).unwrap(), Vec::new(), (Duration::ZERO, 0));
        for (tick, pads) in (0..length).zip(hands()) {
            if tick % 7 == 0 && run.is_playing() {
                let took = frame_time(&run, pads, &mut screen);
                // A slow frame is timed again, in case it was only interrupted.
                if took > worst.0 {
                    worst = worst.max((best_of(5, || frame_time(&run, pads, &mut screen)), tick));
                }
                times.push(took);
            }
            run.tick(pads);
        }
        times.sort();
        report(format!("{name}: median frame"), times[times.len() / 2]);
        report(format!("{name}: heaviest frame (tick {})", worst.1), worst.0);
    }
}

/// Ten hours of each mode, starting again whenever it ends.
pub fn soak() {
    const TICKS: u32 = 600 * MINUTE;
    for (name, mode) in every_mode() {
        let (mut run, mut highest) = (Run::new(mode.clone(), mode.setup(0)).unwrap(), 0);
        let took = time(|| {
            for (tick, pads) in (0..TICKS).zip(hands()) {
                run.tick_unseen(pads);
                highest = run.status().score.max(highest);
                if !run.is_playing() {
                    run = Run::new(mode.clone(), mode.setup(tick.into())).unwrap();
                }
            }
        });
        run.bodies(|body| assert!(body.hitbox.center().is_finite(), "{body:?}"));
        run.draw(&mut Screen::default(), &View::default());
        let rate = f64::from(TICKS) / took.as_secs_f64() / 1e6;
        report(format!("{name}: {rate:.2} million ticks a second, score {highest}"), took);
    }
}

pub fn tape_of(game: &str, minutes: u32) -> Recording {
    let mode = built_in(game, "arcade");
    let mut recording = Recording::new(Run::new(mode.clone(), hardest(&mode)).unwrap());
    hands().take((minutes * MINUTE) as usize).for_each(|pads| recording.record(pads));
    recording
}

pub fn seek_and_reload() {
    let (shelf, bytes) =
        (ferrocade_catalog::shelf(), Replay::of(&tape_of("squadron", 20)).to_bytes());
    let open = || {
        let replay = Replay::from_bytes(&bytes).unwrap();
        replay.verify(replay.mode(&shelf).unwrap()).unwrap()
    };
    let (mut recording, mut dice) = (open(), Dice::new(1, "seeks"));
    report(
        format!(
            "open {} minutes of squadron ({} KB)",
            recording.length() / MINUTE,
            bytes.len() >> 10
        ),
        best_of(3, || time(|| drop(open()))),
    );
    let seeks = (0..500).map(|_| time(|| recording.seek(dice.below(recording.length()))));
    report("the slowest of 500 seeks in it", seeks.max().unwrap());

    let mut cabinet =
        crate::commands::cabinet(Arc::new(ferrocade_cabinet::MemoryStorage::default()));
    let own_copy = shelf.bundle("arcade.toml", Arc::new(shelf.library.below("squadron")));
    let mode = shelf.load(&own_copy).unwrap();
    cabinet.start_live_reload(Run::new(mode.clone(), mode.setup(1)).unwrap());
    for _ in 0..10 {
        cabinet.handle_event(ferrocade_cabinet::Event::KeyDown(
            ferrocade_cabinet::Key::PageDown,
            None,
        ));
        cabinet.handle_event(ferrocade_cabinet::Event::KeyUp(ferrocade_cabinet::Key::PageDown));
    }
    assert_eq!(cabinet.get_run().unwrap().ticks(), 5 * MINUTE);
    let reload = || {
        time(|| {
            cabinet.reload_mode(shelf.load(&own_copy));
            cabinet.draw();
        })
    };
    report("reload a copy of all of squadron, five minutes in", best_of(5, reload));
}
