//! Modes, packs and patterns of the player's own.

use std::fs;
use std::path::PathBuf;

use ferrocade_engine::mode::{File, pack};
use tempfile::TempDir;

use crate::front_end::{B, FrontEnd, RIGHT, UP};

const STAGE: &str = r#"
game = "shmup"
include = ["common/shmup"]
field = [2000, 300]
stages = [{ timeline = [{ at = 1, foe = "box", count = 3 }] }]
foes.box = { size = [40, 40], hp = 1, sprite = "box.png" }
"#;

/// Bullets that all hang still, each with a script of its own and every kind of change under way.
const SWARM: &str = r#"<bulletml>
  <action label="top"><repeat><times>60</times><action>
    <repeat><times>200</times><action><fire><speed>0</speed>
      <bulletRef label="busy"><param>$rand</param><param>$rand</param></bulletRef>
    </fire></action></repeat><wait>1</wait>
  </action></repeat></action>
  <bullet label="busy"><action><repeat><times>999</times><action>
    <changeDirection><direction type="sequence">$1</direction><term>99</term></changeDirection>
    <changeSpeed><speed>$2 / 99</speed><term>99</term></changeSpeed>
    <accel><horizontal>$1 / 99</horizontal><vertical>$2 / 99</vertical><term>99</term></accel>
    <wait>99</wait>
  </action></repeat></action></bullet>
</bulletml>"#;

struct Shelf(TempDir);

impl Shelf {
    fn new() -> Self {
        Self(TempDir::with_prefix("mes niveaux é").unwrap())
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn load(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<FrontEnd, String> {
        FrontEnd::load(Some(&self.put(name, bytes)), None)
    }
}

fn sprite() -> Vec<u8> {
    ferrocade_engine::canvas::Canvas::new(8, 8).to_png()
}

fn bytes_used(state: &[u8]) -> usize {
    state.iter().rposition(|&byte| byte != 0).unwrap()
}

#[test]
fn a_mode_a_pack_and_a_pattern_each_open_ready_to_start() {
    let shelf = Shelf::new();
    shelf.put("box.png", sprite());
    let file = |name: &str, bytes: Vec<u8>| File { name: name.into(), bytes: bytes.into() };
    let zip = pack(&[file("mode.toml", STAGE.into()), file("box.png", sprite())]).unwrap();
    for (name, bytes, field) in [
        ("Stage.TOML", STAGE.as_bytes(), [2000, 300]),
        ("elsewhere/stage.zip", &zip, [2000, 300]),
        ("swarm.xml", SWARM.as_bytes(), [750, 1000]),
    ] {
        let mut core = shelf.load(name, bytes).unwrap();
        assert!(core.av_info().largest[0] >= field[0]);
        assert_eq!(core.hold(B, 5).size, field, "{name}");
    }
}

#[test]
fn a_mistake_is_shown_with_its_line() {
    let message = Shelf::new().load("stage.toml", STAGE.replace("field", "feild")).err().unwrap();
    assert!(message.starts_with("stage.toml:4: ") && message.contains("field"), "{message}");
    let message = FrontEnd::load(Some("missing.zip".as_ref()), None).err().unwrap();
    assert!(message.starts_with("missing.zip: cannot read"), "{message}");
}

#[cfg(unix)]
#[test]
fn a_mode_reaches_nothing_outside_its_folder() {
    let shelf = Shelf::new();
    let (outside, mode) = (shelf.put("box.png", sprite()), shelf.put("inner/mode.toml", STAGE));
    std::os::unix::fs::symlink(outside, mode.with_file_name("box.png")).unwrap();
    let message = FrontEnd::load(Some(&mode), None).err().unwrap();
    assert!(message.contains("outside"), "{message}");
}

#[test]
fn a_state_fits_only_the_content_that_it_was_saved_with() {
    let shelf = Shelf::new();
    shelf.put("box.png", sprite());
    let mut core = shelf.load("stage.toml", STAGE).unwrap();
    core.hold(B, 100);
    let state = core.save();
    shelf.put("box.png", ferrocade_engine::canvas::Canvas::new(9, 9).to_png());
    assert!(shelf.load("stage.toml", format!("# A comment.{STAGE}")).unwrap().restore(&state));
    let edited = shelf.load("stage.toml", STAGE.replace("hp = 1", "hp = 2")).unwrap();
    for mut core in [edited, FrontEnd::start()] {
        assert!(!core.restore(&state));
        core.hold(0, 3);
        let reason = "it was saved with other content, or before the mode's rules were edited";
        assert_eq!(core.wires.messages, [format!("Cannot load the state: {reason}")]);
    }
}

#[test]
fn a_path_into_an_archive_opens_that_entry() {
    let shelf = Shelf::new();
    let files = [
        ("mode.toml", STAGE.into()),
        ("box.png", sprite()),
        ("more/#2.toml", STAGE.replace("2000", "900").into()),
        ("more/box.png", sprite()),
    ];
    let files = files.map(|(name, bytes)| File { name: name.into(), bytes: bytes.into() });
    let archive = shelf.put("old.zip#1/Pack.ZIP", pack(&files).unwrap());
    let load_entry =
        |entry| FrontEnd::load(Some(format!("{}#{entry}", archive.display()).as_ref()), None);
    for (entry, field) in [("mode.toml", [2000, 300]), ("more/#2.toml", [900, 300])] {
        assert_eq!(load_entry(entry).unwrap().hold(B, 5).size, field, "{entry}");
    }
    let message = load_entry("missing.toml").err().unwrap();
    assert_eq!(message, "missing.toml: there is no file `missing.toml`");
}

#[test]
fn a_state_has_room_for_a_full_pool_of_scripted_bullets() {
    let shelf = Shelf::new();
    shelf.put("swarm.xml", SWARM);
    let stage = r#"
        game = "shmup"
        include = ["common/shmup"]
        most.bullets = 12_000
        stages = [{ timeline = [{ boss = "hive" }] }]
        [bosses.hive]
        size = [40, 40]
        entrance = 0
        phases = [{ seconds = 60, guns = { kind = "pattern", file = "swarm.xml", bullet = "rice", delay = 0 } }]
    "#;
    let mut core = shelf.load("stage.toml", stage).unwrap();
    core.tap(&[B]);
    core.hold(RIGHT, 150);
    let state = core.save();
    assert!(bytes_used(&state) > state.len() / 3, "{} of {}", bytes_used(&state), state.len());
    let expected = core.hold(UP, 5);
    assert!(core.restore(&state));
    assert!(core.hold(UP, 5) == expected);
}
