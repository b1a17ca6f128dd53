//! Checks that `page/protocol.d.ts` declares the Rust types. `FERROCADE_BLESS=1` rewrites it.

use std::path::Path;
use std::{env, fs};

use ferrocade_cabinet::PadButton;
use ts_rs::{Config, TS};

use crate::message::{Input, Message};
use crate::pads::PadSnapshot;
use crate::report::{Image, PageRequest, Reply, Report, Span, Steering, StorageChange, TextField};

fn declare<T: TS>() -> String {
    // JSON has no big integers.
    let declaration = T::decl(&Config::new().with_large_int("number"));
    format!("{}export {declaration}\n", T::docs().unwrap_or_default())
}

#[test]
fn the_declarations_match_the_rust_types() {
    let buttons = PadButton::NAMED.map(|button| format!("\"{button}\""));
    let declarations = [
        "// Generated from src/message.rs and src/report.rs by the test in src/protocol.rs.\n"
            .into(),
        format!("export type PadButton = {};\n", buttons.join(" | ")),
        declare::<PadSnapshot>(),
        declare::<Input>(),
        declare::<Message>(),
        declare::<Span>(),
        declare::<Image>(),
        declare::<StorageChange>(),
        declare::<PageRequest>(),
        declare::<Steering>(),
        declare::<TextField>(),
        declare::<Reply>(),
        declare::<Report>(),
    ];
    let expected = declarations.join("\n").replace(" \n", "\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("page/protocol.d.ts");
    if env::var_os("FERROCADE_BLESS").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), expected, "run again with FERROCADE_BLESS=1");
}
