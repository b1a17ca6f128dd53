//! Records, winds, stores and checks runs of Intercept.

use ferrocade_engine::{Buttons, Cartridge, Dice, Pads, Run, Screen, Shelf, State, View};
use ferrocade_intercept::Intercept;
use ferrocade_replay::{Header, PlayError, ReadError, Recording, Replay};
use ferrocade_testkit::checks::random_input;
use ferrocade_testkit::{Trial, content, trial};
use xxhash_rust::xxh3::xxh3_128;

fn shelf() -> Shelf {
    const GAMES: &[Cartridge] = &[Cartridge::of::<Intercept>()];
    Shelf { cartridges: GAMES, built_in: &["intercept"], library: content() }
}

fn arcade() -> Trial {
    trial::<Intercept>("intercept/arcade")
}

fn record(trial: Trial, ticks: usize, unharmed: bool) -> Recording {
    let mut recording = Recording::new(Run::clone(&trial.start()));
    random_input(1).take(ticks).for_each(|pads| recording.record(Pads { unharmed, ..pads }));
    recording
}

fn verify(bytes: &[u8]) -> Result<Recording, String> {
    let replay = Replay::from_bytes(bytes).map_err(|error| error.to_string())?;
    replay.mode(&shelf()).and_then(|mode| replay.verify(mode)).map_err(|error| error.to_string())
}

fn refusal(replay: &Replay) -> String {
    verify(&replay.to_bytes()).err().expect("it should be refused")
}

#[test]
fn seeking_gives_the_same_state_as_playing_straight_through() {
    let mut recording = record(arcade(), 40_000, true);
    let (mut straight, mut states) = (arcade().start(), Vec::new());
    for &pads in recording.inputs() {
        states.push(straight.save());
        straight.tick(pads);
    }
    for position in [39_999, 0, 1, 20_000, 19_999, 240, 239, 241, 30_721, 30_720] {
        recording.seek(position);
        assert!(recording.run().save() == states[position as usize], "at {position}");
    }
    recording.seek(u32::MAX);
    assert_eq!(recording.run().checksum(), straight.checksum());
}

#[test]
fn seeking_and_rerecording_are_exact_on_any_snapshot_budget() {
    let start = Run::clone(&arcade().start());
    for max_bytes in [0, 1, 5 * start.measure_bytes(), usize::MAX] {
        let mut recording = Recording::with_snapshot_budget(start.clone(), Vec::new(), max_bytes);
        let mut dice = Dice::new(1, "seek positions");
        for seed in 0..40 {
            let inputs = random_input(seed).take(dice.below(900) as usize);
            inputs.for_each(|pads| recording.record(Pads { unharmed: true, ..pads }));
            for _ in 0..3 {
                recording.seek(recording.length().saturating_sub(dice.below(700)));
                let mut expected = start.clone();
                let inputs = &recording.inputs()[..recording.position() as usize];
                inputs.iter().for_each(|&pads| expected.tick(pads));
                assert!(
                    recording.run().save() == expected.save(),
                    "{max_bytes} bytes, seed {seed}"
                );
            }
        }
        assert!(verify(&Replay::of(&recording).to_bytes()).is_ok());
    }
}

#[test]
fn recording_after_a_rewind_replaces_the_future() {
    let mut recording = record(arcade(), 1_000, true);
    recording.seek(130);
    (0..200).for_each(|_| recording.record(Buttons::UP.into()));
    assert_eq!(recording.length(), 330);
    assert_eq!(
        verify(&Replay::of(&recording).to_bytes()).unwrap().run().checksum(),
        recording.run().checksum()
    );
}

#[test]
fn a_lost_game_ends_its_tape_and_can_be_wound_back() {
    let mut recording = record(arcade(), 30_000, false);
    assert_eq!(
        (recording.run().status().state, recording.length()),
        (State::Over, recording.run().ticks())
    );
    assert!(recording.length() < 30_000 && verify(&Replay::of(&recording).to_bytes()).is_ok());
    recording.seek(recording.length() - 1);
    assert!(recording.run().is_playing());
}

#[test]
fn a_replay_comes_back_whole_and_ten_minutes_are_small() {
    let mut replay = Replay::of(&record(arcade(), 36_000, true));
    replay.header.name = "Ζωή Ångström".into();
    let bytes = replay.to_bytes();
    assert!(bytes.len() < 50_000, "{}", bytes.len());
    assert_eq!(Header::from_bytes(&bytes).unwrap(), replay.header);
    assert!(Replay::from_bytes(&bytes).unwrap() == replay);
}

#[test]
fn a_replay_plays_on_its_own_rules_and_draws_without_its_art() {
    let recording = record(arcade().set("alien.count", 40), 600, true);
    let again = verify(&Replay::of(&recording).to_bytes()).unwrap();
    assert_eq!(again.run().checksum(), recording.run().checksum());
    let (mut screen, mut ship) = (Screen::default(), None);
    again.run().draw(&mut screen, &View::default());
    again.run().bodies(|body| _ = ship.get_or_insert(body.hitbox.center()));
    assert!(screen.canvas.pixel(ship.unwrap().x as u32, ship.unwrap().y as u32).g > 80);
}

#[test]
fn any_damaged_byte_is_noticed() {
    let bytes = Replay::of(&record(arcade(), 200, false)).to_bytes();
    for index in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[index] ^= 1 << (index % 8);
        assert!(
            Header::from_bytes(&damaged).is_err() && Replay::from_bytes(&bytes[..index]).is_err(),
            "{index}"
        );
    }
}

#[test]
fn other_input_is_caught_in_the_second_that_it_shows() {
    let mut replay = Replay::of(&record(arcade(), 600, true));
    replay.inputs[250..300].iter_mut().for_each(|pads| pads.held[0] = Buttons::DOWN);
    assert_eq!(refusal(&replay), "it first differs in second 5 (by tick 300)");
}

#[test]
fn false_claims_are_caught() {
    let honest = Replay::of(&record(arcade(), 900, true));
    let forged = |forge: fn(&mut Header)| {
        let mut replay = honest.clone();
        forge(&mut replay.header);
        refusal(&replay)
    };
    assert!(forged(|header| header.score = 99_999).starts_with("it claims a score of 99999"));
    assert_eq!(forged(|header| header.marks.practice = false), PlayError::Misreported.to_string());
    assert_eq!(forged(|header| header.state = State::Cleared), PlayError::Misreported.to_string());
    assert_eq!(
        forged(|header| header.setup.players = 2),
        "this mode cannot be played by 2 players"
    );
    assert_eq!(forged(|header| header.ticks += 1), ReadError::Damaged.to_string());
    assert_eq!(forged(|header| header.ticks = u32::MAX), ReadError::TooLarge.to_string());
    assert!(forged(|header| header.revision = 99).contains("newer Ferrocade"));
}

#[test]
fn a_newer_format_is_told_from_damage() {
    let mut bytes = Replay::of(&record(arcade(), 10, false)).to_bytes();
    bytes.truncate(bytes.len() - 16);
    bytes[16] = 2;
    bytes.extend(xxh3_128(&bytes).to_le_bytes());
    assert_eq!(Replay::from_bytes(&bytes).err(), Some(ReadError::Newer(2)));
}

#[test]
fn names_stay_text() {
    let mut replay = Replay::of(&record(arcade(), 10, false));
    replay.header.name = format!("\x1b[2J{}", "я".repeat(50));
    assert_eq!(
        Header::from_bytes(&replay.to_bytes()).unwrap().name,
        format!("\u{fffd}[2J{}", "я".repeat(28))
    );
}
