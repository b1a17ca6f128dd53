//! Keeps the library loaded.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Rust can leave a destructor on the thread that calls the core. If the library has been
    // unloaded by the time that the thread ends, the front end crashes.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux" || os == "android") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    }
}
