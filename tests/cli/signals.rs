//! A signal during an export leaves no temporary file and no child process.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::{CliFixture, create_fixture};

const TIMEOUT: Duration = Duration::from_secs(120);
/// Reports its process ID, and never reads its input.
const STALLED_FFMPEG: &str = "#!/bin/sh\necho $$ > ffmpeg.pid\nexec sleep 120\n";

/// An hour of play in `run.replay`, and an empty directory for outputs and temporary files.
fn create_export_fixture() -> CliFixture {
    let fixture = create_fixture();
    fixture.expect_success("run intercept --ticks 216000 --unharmed --record run.replay");
    fs::create_dir(fixture.get_path("out")).unwrap();
    fixture
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < TIMEOUT, "timed out");
        sleep(Duration::from_millis(5));
    }
}

/// Returns whether the process exists.
fn send_signal(signal: &str, process_id: u32) -> bool {
    let script = format!("kill -s {signal} {process_id}");
    Command::new("sh").args(["-c", &script]).stderr(Stdio::null()).status().unwrap().success()
}

#[track_caller]
fn assert_cleans_up(fixture: &CliFixture, mut export: Child, signal: &str) {
    assert!(send_signal(signal, export.id()));
    assert_eq!(export.wait().unwrap().code(), Some(130), "{signal}");
    assert_eq!(fixture.list_names("out"), [""; 0], "{signal}");
}

#[test]
fn an_export_streams_to_a_temporary_file_that_a_signal_deletes() {
    let fixture = create_export_fixture();
    for (signal, name) in [("INT", "a.wav"), ("TERM", "a.gif"), ("TERM", "a.mp4")] {
        let mut command = fixture.build_command(&format!("export run.replay -o out/{name}"));
        let export = command.env("TMPDIR", fixture.get_path("out")).spawn().unwrap();
        wait_until(|| {
            let mut entries = fs::read_dir(fixture.get_path("out")).unwrap().flatten();
            entries.any(|entry| entry.metadata().is_ok_and(|metadata| metadata.len() > 100_000))
        });
        assert_cleans_up(&fixture, export, signal);
    }
}

#[test]
fn an_interrupted_video_export_kills_ffmpeg() {
    let fixture = create_export_fixture();
    fixture.write_file("bin/ffmpeg", STALLED_FFMPEG);
    fs::set_permissions(fixture.get_path("bin/ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
    let search_path = format!("{}:/usr/bin:/bin", fixture.get_path("bin").display());
    for signal in ["INT", "TERM"] {
        fixture.write_file("ffmpeg.pid", "");
        let mut command = fixture.build_command("export run.replay -o out/a.webm --to 2");
        command.env("TMPDIR", fixture.get_path("out")).env("PATH", &search_path);
        let export = command.spawn().unwrap();
        wait_until(|| fixture.read_text("ffmpeg.pid").ends_with('\n'));
        assert_cleans_up(&fixture, export, signal);
        assert!(
            !send_signal("0", fixture.read_text("ffmpeg.pid").trim().parse().unwrap()),
            "{signal}"
        );
    }
}

/// `env` sets the disposition, so the test does not depend on the one that it inherits.
#[test]
#[cfg(target_os = "linux")]
fn a_hangup_ends_an_export_unless_it_is_ignored() {
    let fixture = create_export_fixture();
    let spawn_export = |disposition_flag: &str, end_time: &str| {
        let export = Command::new("env")
            .args([disposition_flag, env!("CARGO_BIN_EXE_ferrocade"), "export", "run.replay"])
            .args(["-o", "out/a.wav", "--to", end_time])
            .current_dir(fixture.get_path(""))
            .spawn();
        wait_until(|| !fixture.list_names("out").is_empty());
        export.unwrap()
    };
    assert_cleans_up(&fixture, spawn_export("--default-signal=HUP", "1:00:00"), "HUP");

    let mut export = spawn_export("--ignore-signal=HUP", "2:00");
    send_signal("HUP", export.id());
    assert!(export.wait().unwrap().success());
    assert_eq!(fixture.list_names("out"), ["a.wav"]);
}
