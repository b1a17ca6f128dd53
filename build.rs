//! Embeds the icon, the manifest and the version in the Windows executable.

use std::{env, io};

const ICON_PATH: &str = "packaging/ferrocade.ico";
const MANIFEST_PATH: &str = "packaging/ferrocade.manifest";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON_PATH}");
    println!("cargo::rerun-if-changed={MANIFEST_PATH}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON_PATH)
        .set_manifest_file(MANIFEST_PATH)
        .set("ProductName", "Ferrocade")
        .set("FileDescription", "Ferrocade")
        .compile()
}
