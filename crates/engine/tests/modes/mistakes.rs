//! Each mistake is reported at its own text, with its cause.

use crate::{Draft, draft, foe_with};

#[track_caller]
fn points_at(draft: Draft, underlined: &str, words: &str) {
    let mistakes = draft.mistakes();
    assert_eq!(mistakes.0.len(), 1, "{mistakes}");
    let excerpt = mistakes.0[0].excerpt.as_ref().unwrap();
    assert_eq!(&excerpt.text[excerpt.span.clone()], underlined, "{mistakes}");
    draft.is_refused_with(words);
}

#[test]
fn impossible_values() {
    for (key, value, words) in [
        ("speed", "-1", "at least 0"),
        ("speed", "1e300", "at most 100"),
        ("speed", "nan", "finite"),
        ("speed", "-inf", "finite"),
        ("speed", "'4'", "expected a number, but found text; take the quotes away"),
        ("speed", "00:30:00", "write times in seconds"),
        ("lives", "2.5", "an integer"),
        ("lives", "-1", "at least 0"),
        ("lives", "5_000_000_000", "at most"),
        ("lives", "99999999999999999999", "too large"),
        ("lives", "13", "that is unlucky"),
        ("wraps", "1", "expected true or false"),
        ("gap", "[5, 2]", "reversed; write [2, 5]"),
        ("gap", "[1, 2, 3]", "one number, or two"),
        ("backdrop.color", "'red'", "not a colour"),
        ("backdrop.color", "[0, 0, 256]", "not a colour"),
        ("foes.bat.size", "[4]", "exactly 2 items"),
    ] {
        points_at(draft(&format!("{key} = {value}")), value, words);
    }
    points_at(draft("foes.bat.size = [4, -4]"), "-4", "at least 1");
}

#[test]
fn mistyped_words_get_a_suggestion() {
    points_at(draft("sped = 1"), "sped", "did you mean `speed`?");
    points_at(draft("[foes.bat]\nsiez = [1, 1]"), "siez", "did you mean `size`?");
    points_at(foe_with("[[waves]]\nfoe = 'bta'"), "'bta'", "did you mean `bat`?");
    points_at(foe_with("gun = { kind = 'rign' }"), "'rign'", "did you mean `ring`?");
    points_at(foe_with("gun = { kind = 'ring', cuont = 1 }"), "cuont", "did you mean `count`?");
    points_at(Draft::default().with("mode.toml", "game = 'tyo'"), "'tyo'", "did you mean `toy`?");
    points_at(Draft::default().with("mode.toml", "gmae = 'toy'"), "gmae", "did you mean `game`?");
}

#[test]
fn misplaced_and_missing_keys() {
    points_at(foe_with("lives = 3"), "lives", "above the first [heading]");
    points_at(draft("[foes.bat]"), "[foes.bat]", "`size` is missing; `size`: The hitbox.");
    points_at(draft("[waves]\nfoe = 'bat'"), "[waves]", "[[double]] brackets");
    points_at(draft("[[backdrop]]"), "[[backdrop]]", "[single] brackets");
    points_at(draft("speed = 1\nSpeed = 2"), "Speed", "given twice");
}

#[test]
fn bad_syntax_is_explained() {
    for (line, words) in [
        ("title = “Mine”", "straight quotes"),
        ("speed =\u{a0}4", "no-break"),
        ("speed = −4", "plain hyphen"),
        ("speed = 1,5", "with a point"),
        ("speed = .5", "starts with a digit"),
        ("speed = 1:30", "times in seconds"),
        ("gap = (1, 2)", "[square] brackets"),
        ("```toml", "pasted example"),
        ("speed = 1\rlives = 2", "line endings"),
        ("speed: 4", "key = value"),
        ("// fast", "starts with `#`"),
        ("backdrop.color = #102030", "needs quotes"),
        (r#"sound = "sounds\pop.toml""#, "paths with `/`"),
    ] {
        draft(line).is_refused_with("mode.toml:2: ");
        draft(line).is_refused_with(words);
    }
    draft("gap = [1, 2\nspeed = 1").is_refused_with("may lack its `]`");
}

#[test]
fn one_attempt_reports_every_mistake_in_its_own_file() {
    let broken = draft("include = 'a.toml'\nsped = 1\nsound = 'pop.toml'\nlives = -1")
        .with("a.toml", "\n\nwraps = 'yes'")
        .with("pop.toml", "lyers = []");
    let said = broken.mistakes().to_string();
    let places: Vec<_> = said.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(places, ["a.toml:3", "mode.toml:3", "pop.toml:1", "mode.toml:5"]);
}

#[test]
fn messages_are_short_and_hold_no_control_characters() {
    let said = draft(&format!("\"\\u001b[2J{}\" = 1", "é".repeat(100_000))).mistakes().to_string();
    assert!(said.len() < 1_000 && !said.contains('\u{1b}'), "{said}");
}

#[test]
fn damage_at_any_byte_is_never_a_panic() {
    let good = "game = 'toy'\ninclude = 'common/kit'\ngap = [1, 2]\n[foes.é]\nsize = [4, 4]
        color = '#fff'\ngun = { kind = 'ring', count = 3 }\n[[waves]]\nfoe = 'é'";
    let mut refused = 0;
    for index in 0..good.len() {
        for stray in [None, Some(b'['), Some(b'.'), Some(b'\''), Some(0xff)] {
            let mut bytes = good.as_bytes().to_vec();
            bytes.splice(index..=index, stray);
            let mistakes = Draft::default().with("mode.toml", bytes).open("mode.toml").err();
            for excerpt in mistakes.into_iter().flat_map(|all| all.0).filter_map(|one| one.excerpt)
            {
                assert!(excerpt.text.get(excerpt.span).is_some());
                refused += 1;
            }
        }
    }
    assert!(refused > good.len());
}
