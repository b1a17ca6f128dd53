//! Makes cargo notice when content changes, which `include_dir!` cannot tell it.

fn main() {
    println!("cargo::rerun-if-changed=../../content");
}
