//! Files that the player brings or takes away.

use std::io::{Cursor, Write};
use std::sync::Arc;

use ferrocade_cabinet::{Key, Platform, Request, Storage};
use ferrocade_engine::mode::{File, Files, MemoryFileSystem, pack};
use ferrocade_testkit::content;

use crate::fixture::*;
use crate::mock_storage::MockStorage;
use crate::released_data::load_released_storage;

fn read_classic_text() -> Vec<u8> {
    content().read("intercept/classic.toml").unwrap().into()
}

/// A mode with a sprite of its own.
fn create_pack(title: &str, points: u32) -> Vec<u8> {
    let storage = load_released_storage("desktop");
    let text = storage
        .read_text("modes/reef/mode.toml")
        .replace("Reef", title)
        .replace("70", &points.to_string());
    let sprite =
        File { name: "ray.txt".into(), bytes: storage.read("modes/reef/ray.txt").unwrap() };
    pack(&[File { name: "mode.toml".into(), bytes: text.into_bytes().into() }, sprite]).unwrap()
}

fn list_own_modes(fixture: &mut Fixture) -> Vec<String> {
    fixture
        .select_item(INTERCEPT)
        .list_items()
        .into_iter()
        .filter_map(|item| Some(item.strip_suffix(" yours")?.into()))
        .collect()
}

#[test]
fn own_modes_are_listed_and_a_broken_one_cannot_be_started() {
    let storage = Arc::<MockStorage>::default();
    storage.write("modes/mine/mode.toml", &read_classic_text()).unwrap();
    storage.write("modes/broken.toml", b"game = 'intercept'").unwrap();
    let mut fixture = Fixture::with_storage(storage);
    assert_eq!(
        fixture.choose_items(&["Play", FIRST_OWN_MODE]).describe_screen(),
        "Broken.toml: Back"
    );
    fixture
        .tap_key(Key::Escape)
        .tap_key(Key::ArrowDown)
        .tap_key(Key::Enter)
        .choose_items(&["Start"]);
    assert_eq!(
        (fixture.get_run().mode().built_in.is_none(), fixture.get_run().mode().name.as_str()),
        (true, "mode")
    );
}

#[test]
fn a_dropped_pack_opens_and_anything_else_is_explained() {
    let zip =
        pack(&[File { name: "mode.toml".into(), bytes: read_classic_text().into() }]).unwrap();
    let files =
        Arc::new(MemoryFileSystem::from_iter([("Mine.ZIP", zip), ("cat.jpg", vec![1, 2, 3])]));
    let mut fixture = Fixture::new();
    fixture.cabinet.open_file("Mine.ZIP", files.clone());
    assert_eq!(fixture.describe_screen(), "Intercept: Start");
    fixture.cabinet.open_file("cat.jpg", files);
    assert!(fixture.describe_screen().contains("cat.jpg is not a replay"));
}

#[test]
fn an_own_mode_is_listed_by_its_title_before_it_is_selected() {
    let draw_list = |name: &str| {
        let storage = Arc::<MockStorage>::default();
        storage.write(name, &create_pack("Reef", 70)).unwrap();
        Fixture::with_storage(storage).choose_items(&["Play"]).copy_pixels()
    };
    assert!(draw_list("modes/a.zip") == draw_list("modes/download (7).zip"));
}

#[test]
fn a_corrected_file_clears_its_error_and_keeps_one_row() {
    for platform in [Platform::Desktop, Platform::Browser] {
        let mut fixture = Fixture::with_platform(platform);
        assert!(
            fixture
                .open_file("reef.zip", create_pack("", 70))
                .describe_screen()
                .contains("mode.toml:3")
        );
        for points in [70, 80, 90] {
            assert_eq!(
                fixture.open_file("reef.zip", create_pack("Reef", points)).describe_screen(),
                "Reef: Start"
            );
        }
        for points in [70, 80] {
            fixture.open_file("reef.zip", create_pack("Other", points));
        }
        assert_eq!(list_own_modes(fixture.tap_key(Key::Escape)), ["Reef", "Other"]);
    }
}

#[test]
fn a_browser_keeps_an_opened_pack_until_it_is_removed() {
    let mut fixture = Fixture::with_platform(Platform::Browser);
    fixture
        .open_file("reef.zip", create_pack("Reef", 70))
        .choose_items(&["Start"])
        .press_key(Key::KeyZ)
        .run_frames(230)
        .tap_key(Key::Escape);
    // The run is on the rules from before this edit.
    fixture.open_file("reef.zip", create_pack("Reef", 80));

    let mut fixture = fixture.launch_copy();
    assert!(fixture.choose_items(&["Resume"]).get_run().mode().media.is_whole());
    assert_eq!(fixture.get_run().status().score, 70);
    fixture.choose_items(&["Leave", "Play", FIRST_OWN_MODE, "Remove"]);
    assert_eq!(fixture.storage.list("modes"), ["reef.zip"]);
    assert_eq!(list_own_modes(fixture.tap_key(Key::Enter)), [""; 0]);
    assert_eq!((fixture.storage.list("modes").len(), fixture.list_unfinished_runs().len()), (0, 1));
}

#[test]
fn a_runaway_pattern_names_its_line() {
    let pattern = "<bulletml><action label='top'>\n<repeat><times>999999999</times><action>\n\
        <fire><bullet/></fire></action></repeat></action></bulletml>";
    let screen = Fixture::new().open_file("flood.xml", pattern).describe_screen();
    assert!(screen.starts_with("flood: Start: flood.xml:"), "{screen}");
}

fn export_data(fixture: &mut Fixture) -> Vec<u8> {
    fixture.choose_items(&["Options", "Data", "Export"]);
    let Some(Request::Download(name, archive)) = fixture.cabinet.take_requests().pop() else {
        panic!("no download")
    };
    assert_eq!(name, "ferrocade-2027-01-02.ferrocade");
    archive
}

#[test]
fn exported_data_is_imported_whole_and_replaces_nothing() {
    let mut source = Fixture::launch(
        ferrocade_catalog::shelf(),
        Platform::Browser,
        load_released_storage("desktop"),
    );
    let archive = export_data(&mut source);

    let mut target = Fixture::with_run(create_wall());
    target.storage.write("modes/reef/mode.toml", &read_classic_text()).unwrap();
    target.kill_aliens(1).wait_for_results().type_text("Bo").tap_key(Key::Enter);
    target.cabinet.import_data("all.ferrocade", &archive);
    assert!(
        target.describe_screen().ends_with("New runs: 4. New modes: 1."),
        "{}",
        target.describe_screen()
    );
    target.cabinet.import_data("all.ferrocade", &archive);
    assert!(target.describe_screen().ends_with("New runs: 0. New modes: 0."));

    assert_eq!(target.list_stored_scores(), to_scores(&[("Ada", 40), ("Bo", 10), ("Ada", 70)]));
    assert_eq!(target.list_unfinished_runs(), source.list_unfinished_runs());
    assert_eq!(target.storage.read("modes/reef/mode.toml").unwrap(), read_classic_text());
    assert_eq!(target.storage.list("modes/reef (2)"), ["mode.toml", "ray.txt"]);
    assert!(target.storage.read_text("settings.toml").contains("music_volume = 60"));
    assert!(target.storage.read_text("saved/settings-before-import.toml").contains("Bo"));
}

#[test]
fn an_export_has_the_runs_that_the_storage_refused() {
    let mut source = Fixture::with_platform(Platform::Browser);
    source.storage.set_full(true);
    source
        .start_run(create_wall())
        .kill_aliens(2)
        .wait_for_results()
        .choose_items(&["Leave", "Back", "Back"]);
    let mut target = Fixture::new();
    target.cabinet.import_data("all.ferrocade", &export_data(&mut source));
    assert_eq!(target.list_stored_scores(), to_scores(&[("Player", 20)]));
}

#[test]
fn an_import_that_is_damaged_or_leads_outside_writes_nothing() {
    let create_archive = |path: &str| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for path in ["modes/good.toml", path] {
            zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(b"text").unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let paths = ["modes/../../x", "/modes/x", "modes/a\\..\\x", "modes/C:x", "modes/.. /x"];
    for archive in paths.map(create_archive).into_iter().chain([b"not a zip".to_vec()]) {
        let mut fixture = Fixture::new();
        fixture.cabinet.import_data("all.ferrocade", &archive);
        assert!(fixture.describe_screen().contains("Cannot import all.ferrocade"));
        assert_eq!(fixture.storage.list(""), [""; 0]);
    }
}

#[test]
fn a_browser_keeps_two_packs_with_the_same_rules_and_other_names() {
    let mut fixture = Fixture::with_platform(Platform::Browser);
    fixture
        .open_file("reef.zip", create_pack("Reef", 70))
        .open_file("night.zip", create_pack("Reef", 70));
    assert_eq!(fixture.storage.list("modes"), ["night.zip", "reef.zip"]);
}

#[test]
fn names_that_windows_forbids_are_exported_and_imported() {
    let mut source = Fixture::with_platform(Platform::Browser);
    for name in ["boss: 2.toml", "boss_ 2.toml"] {
        source.storage.write(&format!("modes/{name}"), name.as_bytes()).unwrap();
    }
    let mut target = Fixture::new();
    target.cabinet.import_data("all.ferrocade", &export_data(&mut source));
    assert_eq!(target.storage.list("modes"), ["boss_ 2 (2).toml", "boss_ 2.toml"]);
}
