//! The files that a mode names.

use ferrocade_engine::SpriteId;

use crate::{Draft, draft, foe_with, png, rules};

fn frames(draft: Draft) -> Vec<u32> {
    let mode = draft.mode();
    mode.media.sheet(SpriteId(0)).unwrap().frames().iter().map(|frame| frame.width()).collect()
}

#[test]
fn sprites_are_borrowed_by_name_or_found_by_path() {
    assert_eq!(frames(foe_with("sprite = 'Common/Moth'")), [4, 4]);
    assert_eq!(frames(foe_with("sprite = 'a_strip3.png'").with("a_strip3.png", png(6, 1))), [2; 3]);
    assert_eq!(frames(foe_with("sprite = 'a.txt'").with("a.txt", "#.#\r\n\r\n.#.\r\n")), [3, 3]);
}

#[test]
fn a_path_from_windows_works_everywhere() {
    let draft = foe_with(r"sprite = '.\Art\.\BAT.PNG'").with("art/Bat.png", png(5, 5));
    assert_eq!(draft.mode().own_files, ["mode.toml", "art/Bat.png"]);
}

#[test]
fn a_sound_is_read_from_beside_the_mode() {
    let pop = include_str!("../../../../content/common/sounds/hit.toml");
    let mode = draft("sound = 'pop.toml'").with("pop.toml", pop).mode();
    assert!(mode.media.sound(rules(&mode).sound.unwrap()).is_some());
}

#[test]
fn a_missing_file_gets_a_suggestion() {
    for (name, words) in [
        ("art/bta.png", "there is no file `art/bta.png`; did you mean `art/bat.png`?"),
        ("art/bat", "did you mean your own `art/bat.png`?"),
        ("common/mtoh", "did you mean `common/moth`?"),
        ("moth", "did you mean `common/moth`?"),
        ("bat.jpg", "must be a .png or .txt file"),
    ] {
        foe_with(&format!("sprite = '{name}'"))
            .with("art/bat.png", png(1, 1))
            .is_refused_with(words);
    }
}

#[test]
fn a_damaged_picture_is_named() {
    foe_with("sprite = 'a.png'").with("a.png", "GIF89a").is_refused_with("a.png: not a readable");
    foe_with("sprite = 'a.txt'").with("a.txt", "##\n#x").is_refused_with("a.txt:2: ");
    let no_frames = foe_with("sprite = 'a_strip0.png'").with("a_strip0.png", png(4, 4));
    no_frames.is_refused_with("does not divide into 0 frames");
}

#[test]
fn no_name_leads_outside_the_folder() {
    for outside in ["../", "a/../../", "/tmp/", r"..\", "C:/", "C:", r"\\server\share\", "~/"] {
        let (picture, part) = (format!("{outside}a.png"), format!("{outside}a.toml"));
        let words = "is outside the mode's folder";
        foe_with(&format!("sprite = '{picture}'")).with(&picture, png(1, 1)).is_refused_with(words);
        draft(&format!("include = '{part}'")).with(&part, "").is_refused_with(words);
    }
    foe_with("sprite = 'common/../common/moth'").is_refused_with("no built-in sprite");
}
