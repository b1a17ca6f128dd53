//! Runs the program as a user would, in a temporary directory with no display.

mod check;
mod docs;
mod export;
mod generated;
mod making;
mod outputs;
mod pipes;
mod run;
mod scores;
#[cfg(unix)]
mod signals;
mod verify;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ferrocade_engine::canvas::{Sheet, Sprite};
use ferrocade_replay::Replay;
use serde_json::Value;
use tempfile::TempDir;

const GAMES: [&str; 5] = ["intercept", "invaders", "runner", "squadron", "drones"];

/// A temporary working directory. The data directory is `home`, inside it.
struct CliFixture(TempDir);

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    out: String,
    err: String,
}

fn create_fixture() -> CliFixture {
    CliFixture(tempfile::Builder::new().prefix("ferrocade café ").tempdir().unwrap())
}

/// A file of the repository.
fn get_repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl CliFixture {
    /// Runs the program on arguments that are split as a shell would.
    fn run_command(&self, arguments: &str) -> Outcome {
        self.run_command_with_env(arguments, &[])
    }

    fn build_command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ferrocade"));
        command
            .args(shlex::split(arguments).unwrap())
            .current_dir(self.0.path())
            .env("FERROCADE_HOME", self.get_path("home"))
            .env("NO_COLOR", "1")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run_command_with_env(&self, arguments: &str, environment: &[(&str, &OsStr)]) -> Outcome {
        let output =
            self.build_command(arguments).envs(environment.iter().copied()).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Outcome { status: output.status.code(), out, err }
    }

    /// What a call that must succeed prints.
    #[track_caller]
    fn expect_success(&self, arguments: &str) -> String {
        let outcome = self.run_command(arguments);
        assert_eq!(outcome.status, Some(0), "ferrocade {arguments}\n{}", outcome.err);
        outcome.out
    }

    #[track_caller]
    fn get_json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.expect_success(&format!("{arguments} --json"))).unwrap()
    }

    /// The call must end with this status, and print `expected_message` on stderr.
    #[track_caller]
    fn expect_status(&self, arguments: &str, status: i32, expected_message: &str) -> Outcome {
        let outcome = self.run_command(arguments);
        let is_as_expected =
            outcome.status == Some(status) && outcome.err.contains(expected_message);
        assert!(is_as_expected, "ferrocade {arguments}: {:?}\n{}", outcome.status, outcome.err);
        outcome
    }

    fn get_path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    fn read_bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.get_path(name)).unwrap()
    }

    #[track_caller]
    fn read_text(&self, name: &str) -> String {
        String::from_utf8(self.read_bytes(name)).unwrap()
    }

    fn read_image(&self, name: &str) -> Sprite {
        Sheet::from_png(&self.read_bytes(name), 1).unwrap().frames()[0].clone()
    }

    fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.get_path(name).parent().unwrap()).unwrap();
        fs::write(self.get_path(name), contents).unwrap();
    }

    #[track_caller]
    fn replace_text(&self, name: &str, old: &str, new: &str) {
        let text = self.read_text(name);
        assert!(text.contains(old), "{name} has no `{old}`");
        self.write_file(name, text.replacen(old, new, 1));
    }

    /// Saves a changed copy of a replay, as a well-formed file.
    fn modify_replay(&self, from: &str, to: &str, change: impl FnOnce(&mut Replay)) {
        let mut replay = Replay::from_bytes(&self.read_bytes(from)).unwrap();
        change(&mut replay);
        self.write_file(to, replay.to_bytes());
    }

    /// The names directly inside a directory, in order.
    fn list_names(&self, directory: &str) -> Vec<String> {
        let entries = fs::read_dir(self.get_path(directory)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
