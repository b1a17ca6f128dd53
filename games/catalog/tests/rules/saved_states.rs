//! Which edits to a mode leave its saved states usable.

use ferrocade_catalog::shelf;
use ferrocade_engine::{RestoreError, Run};

use crate::make_bundle;

const HEADER: &str = r#"game = "shmup"
include = ["common/shmup"]
stages = [{ timeline = [{ at = 1, foe = "box" }, { at = 2, foe = "ball" }] }]
"#;
const FOES: [&str; 2] =
    ["foes.box = { size = [40, 40], hp = 1 }\n", "foes.ball = { size = [9, 9], hp = 5 }\n"];
const EFFECTS: [&str; 2] = ["effects.mist = { puffs = 3 }\n", "effects.glow = { ring = 9 }\n"];

fn start_run(parts: &[&str]) -> Run {
    let text = HEADER.to_owned() + &parts.concat();
    let mode = shelf().load(&make_bundle(&[("mode.toml", &text)])).unwrap();
    Run::new(mode.clone(), mode.setup(1)).unwrap()
}

#[test]
fn a_state_survives_cosmetic_edits_but_not_new_rules_or_new_indices() {
    let ([first_foe, second_foe], [first_effect, second_effect]) = (FOES, EFFECTS);
    let state = start_run(&[first_foe, second_foe, first_effect, second_effect]).save();
    let (larger_effect, tougher_foe) =
        (first_effect.replace('3', "9"), second_foe.replace('5', "6"));
    let refusal = Err(RestoreError::Rules);
    for (parts, expected) in [
        (
            &["# A comment.\ntitle = 'New'\n", first_foe, second_foe, first_effect, second_effect]
                [..],
            Ok(()),
        ),
        (&[&larger_effect, second_effect, first_foe, second_foe], Ok(())),
        (&[first_foe, &tougher_foe, first_effect, second_effect], refusal),
        (&[second_foe, first_foe, first_effect, second_effect], refusal),
        (&[first_foe, second_foe, second_effect], refusal),
    ] {
        assert_eq!(start_run(parts).restore(&state), expected, "{parts:?}");
    }
}
