//! Everything that comes with the program can be played to its end.

use ferrocade_engine::mode::Files;
use ferrocade_engine::{Buttons, Role, State};
use ferrocade_shmup::Shmup;
use ferrocade_testkit::{Play, Trial, content, trial};

use crate::{FIRE, NONE, count};

/// Sweeps from flank to flank with fire held for up to an hour, and returns the sections seen, in order.
fn play_through(game: &mut Play) -> Vec<u16> {
    let mut sections = vec![0];
    for turn in 0..7200 {
        let way =
            if turn % 6 < 3 { Buttons::LEFT | Buttons::UP } else { Buttons::RIGHT | Buttons::DOWN };
        let [width, height] = game.mode().outline.size;
        let flanks = if width < height {
            Buttons::LEFT | Buttons::RIGHT
        } else {
            Buttons::UP | Buttons::DOWN
        };
        let section = game.hold(FIRE | (way & flanks), 30).status().section;
        sections.extend((!sections.contains(&section)).then_some(section));
    }
    sections
}

fn assert_can_be_cleared(trial: Trial) {
    let outline = trial.load().unwrap_or_else(|mistakes| panic!("{mistakes}")).outline;
    for difficulty in &outline.difficulties {
        let mut game = trial.clone().difficulty(difficulty).start().unharmed();
        let sections = play_through(&mut game);
        assert_eq!(game.status().state, State::Cleared, "{difficulty}: {:?}", game.status());
        assert!(sections.iter().copied().eq(0..outline.sections.len() as u16), "{sections:?}");
    }
}

#[test]
fn squadron() {
    assert_can_be_cleared(trial::<Shmup>("squadron/arcade"));
}

#[test]
fn drones() {
    assert_can_be_cleared(trial::<Shmup>("drones/arcade"));
}

#[test]
fn the_starter_stage() {
    assert_can_be_cleared(trial::<Shmup>("common/starter"));
}

#[test]
fn a_lone_pattern_cannot_be_killed_and_lasts_30_seconds() {
    let pattern = "<bulletml><action label='top'><fire><bullet/></fire><fire><bullet/></fire></action></bulletml>";
    let mut game =
        trial::<Shmup>("common/lone_boss").file("pattern.xml", pattern).start().unharmed();
    assert_eq!((game.wait(5).all("rice").len(), game.all("pellet_blue").len()), (1, 1));
    assert_eq!(count(game.hold(FIRE, 1790), Role::Foe), 1);
    game.until(NONE, |game| count(game, Role::Foe) == 0);
    assert_eq!(game.ticks(), 1800);
    game.until(NONE, |game| game.status().state == State::Cleared);
}

#[test]
fn the_guide_is_one_playable_mode() {
    let guide = include_str!("../../../../docs/shmup.md");
    let text: String =
        guide.split("```toml").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let spiral =
        "<bulletml><action label='top'><fire><bullet label='seed'/></fire></action></bulletml>";
    assert_can_be_cleared(Trial::of_text::<Shmup>(text).file("spiral.xml", spiral));
}

#[test]
fn the_kit_plays_sideways_too() {
    let starter = content().read("common/starter.toml").unwrap();
    let sideways =
        Trial::of_text::<Shmup>(&*starter).set("facing", "'right'").set("field", "[1280, 720]");
    assert_can_be_cleared(
        sideways.set("stages.0.timeline", "[{ foe = 'fighter' }, { boss = 'warden' }]"),
    );
}
