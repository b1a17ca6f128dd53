//! `new`, `assets` and `pack`.

use crate::{CliFixture, GAMES, create_fixture};

fn checksum(fixture: &CliFixture, target: &str) -> String {
    let last =
        fixture.get_json(&format!("run {target} --ticks 400 --keys 'fire+left:50 fire:350'"));
    last["checksum"].to_string()
}

/// The bytes of a screenshot, which shows that the art came too.
fn shot(fixture: &CliFixture, target: &str) -> Vec<u8> {
    fixture.expect_success(&format!("run {target} --ticks 300 --shot shot.png"));
    fixture.read_bytes("shot.png")
}

#[test]
fn the_starter_is_ready_to_edit_and_play() {
    let fixture = create_fixture();
    assert_eq!(fixture.expect_success("new mine").lines().count(), 1);
    assert_eq!(fixture.list_names("mine"), ["mode.schema.json", "mode.toml"]);
    assert!(fixture.read_text("mine/mode.toml").starts_with("#:schema ./mode.schema.json\n"));
    assert_eq!(fixture.read_text("mine/mode.schema.json"), fixture.expect_success("schema shmup"));
    let last = fixture.get_json("run mine --ticks 20000 --keys fire:20000 --unharmed");
    assert_eq!(last["state"], "cleared");
}

#[test]
#[cfg(unix)]
fn the_next_command_can_be_pasted() {
    let fixture = create_fixture();
    for (folder, path) in [("it's $5; *", "it's $5; */mode.toml"), ("-x", "./-x/mode.toml")] {
        let next = fixture.expect_success(&format!("new -- {}", shlex::try_quote(folder).unwrap()));
        assert_eq!(shlex::split(&next).unwrap(), ["ferrocade", "play", path, "--watch"]);
    }
}

#[test]
fn a_copy_and_its_pack_play_like_the_original() {
    for game in GAMES {
        for mode in ["arcade", "classic"] {
            let (fixture, original) = (create_fixture(), format!("{game} --mode {mode}"));
            fixture.expect_success(&format!("new copy --from {original}"));
            fixture.expect_success("pack copy -o copy.zip");
            assert_eq!(checksum(&fixture, "copy.zip"), checksum(&fixture, &original), "{original}");
            assert!(shot(&fixture, "copy.zip") == shot(&fixture, &original), "{original}");
        }
    }
}

#[test]
fn new_never_overwrites() {
    for taken in ["mode.toml", "mode.schema.json", "art/laser.png"] {
        let fixture = create_fixture();
        fixture.write_file(&format!("mine/{taken}"), "precious");
        fixture.expect_status("new mine --from intercept", 1, "already exists");
        assert_eq!(fixture.list_names("mine").len(), 1);
        assert_eq!(fixture.read_text(&format!("mine/{taken}")), "precious");
    }
}

#[test]
fn new_leaves_no_files_when_it_fails() {
    let fixture = create_fixture();
    fixture.expect_status("new mine --from drone", 2, "did you mean `drones`?");
    fixture.expect_status("new mine --mode classic", 2, "--from");
    assert!(fixture.list_names("").is_empty());
    fixture.write_file("mine/art", "a file where a folder is needed");
    fixture.expect_status("new mine --from intercept", 1, "cannot write");
    assert_eq!(fixture.list_names("mine"), ["art"]);
}

#[test]
fn every_asset_listed_can_be_used_by_name() {
    let fixture = create_fixture();
    let listing = fixture.expect_success("assets --sheet sheet.png");
    assert!(fixture.read_image("sheet.png").height() > 1_000);
    assert!(
        listing.lines().any(|line| line.contains("intercept/alien ") && line.ends_with("4 frames"))
    );

    let mut mode = "game = 'shmup'\ninclude = ['common/shmup', 'common/foes']\n".to_owned();
    for (section, usage) in listing.split("\n\n").zip([
        "effects.'NAME'.sprite = 'NAME'",
        "effects.'NAME!'.sound = 'NAME'",
        "bosses.'NAME' = { size = [9, 9], music = 'NAME', phases = [{ hp = 1 }] }",
        "foes.'NAME' = { size = [9, 9], guns = { kind = 'pattern', file = 'NAME', bullet = 'orb' } }",
    ]) {
        let names: Vec<_> = section.lines().skip(1).filter_map(|line| line.split_whitespace().next()).collect();
        assert!(names.len() > 5, "{section}");
        mode.extend(names.iter().map(|name| usage.replace("NAME", name) + "\n"));
    }
    fixture.write_file("all.toml", mode + "[[stages]]\ntimeline = [{ at = 1, foe = 'scout' }]");
    fixture.expect_success("run all.toml --ticks 0");
}

#[test]
fn a_pack_holds_only_what_belongs_in_it_and_never_varies() {
    let fixture = create_fixture();
    fixture.expect_success("new mine");
    fixture.write_file("mine/README.md", "Thanks");
    fixture.write_file("mine/diary.txt", "Private");
    assert!(fixture.expect_success("pack mine -o a.zip").contains("2 files"));
    fixture.expect_success("pack mine/mode.toml -o b.zip");
    let (zip, has) = (fixture.read_bytes("a.zip"), |zip: &[u8], name| {
        String::from_utf8_lossy(zip).contains(name)
    });
    assert!(zip == fixture.read_bytes("b.zip") && has(&zip, "README.md") && !has(&zip, "diary"));
}

#[test]
fn a_broken_mode_is_not_packed() {
    let fixture = create_fixture();
    fixture.expect_success("new mine");
    fixture.expect_status("pack mine -o mine/mode.toml", 2, "must end in .zip");
    fixture.replace_text("mine/mode.toml", "hp = 4\n", "hp = -4\n");
    fixture.expect_status("pack mine -o mine.zip", 1, "mode.toml:");
    assert_eq!(fixture.list_names(""), ["mine"]);
}

#[test]
fn a_pack_that_would_play_another_of_its_files_is_refused() {
    for (base, played) in
        [("mode.toml", "mode.toml"), ("base.toml", "base.toml"), ("parts/mode.toml", "mode.toml")]
    {
        let fixture = create_fixture();
        fixture.expect_success("new starter");
        fixture.write_file(&format!("mine/{base}"), fixture.read_bytes("starter/mode.toml"));
        fixture.write_file("mine/hard.toml", format!("include = '{base}'\nship.lives = 1"));
        fixture.expect_status(
            "pack mine/hard.toml -o a.zip",
            1,
            &format!("play {played}, not hard.toml"),
        );
        assert!(!fixture.get_path("a.zip").exists());
    }
}
