//! Finds the built core. Cargo does not tell a test where a shared library is, so this asks it.

use std::env::consts::DLL_SUFFIX;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::{Deserializer, Value};

pub static CORE: LazyLock<PathBuf> = LazyLock::new(|| {
    // These targets give the libraries the features that `cargo test --workspace` has just built.
    let output = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--workspace", "--lib", "--examples"])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "the core does not build");
    let mut messages = Deserializer::from_slice(&output.stdout).into_iter::<Value>().flatten();
    let core = messages.find(|message| message["target"]["name"] == "ferrocade_libretro").unwrap();
    let mut files = core["filenames"].as_array().unwrap().iter().filter_map(Value::as_str);
    files.find(|file| file.ends_with(DLL_SUFFIX)).unwrap().into()
});
