//! BulletML as a file type of shmup's mode files.

use ferrocade_bulletml::{Pattern, Problem};
use ferrocade_engine::mode::{File, FileKind, FileType, Files, inline_schema};
use ferrocade_engine::{Diagnostic, Diagnostics};
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

/// The mode that plays a pattern by itself.
const LONE_BOSS_PATH: &str = "common/lone_boss.toml";

/// An index into [`Plan::patterns`](super::Plan::patterns).
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct PatternId(pub u16);
inline_schema!(PatternId, { "type": "string", "format": "pattern", "examples": ["spiral.xml"] });

pub(crate) const PATTERN_FILES: FileType = FileType {
    kind: FileKind::new("pattern", "patterns", &["xml"]),
    heading: "Patterns",
    // A file that does not parse is refused before its hash is used.
    hash: |file| xxh3_64(Pattern::canonicalize(&file.bytes).unwrap_or_default().as_bytes()),
    legacy_hash: Some(compute_legacy_hash),
    find_warnings: |file| inspect_pattern(file, |pattern| pattern.warnings().to_vec()),
    run_trial: |file| inspect_pattern(file, |pattern| pattern.trial().err().into_iter().collect()),
    generate_mode: Some(generate_lone_boss),
};

fn generate_lone_boss(file_name: &str, library: &dyn Files) -> Option<String> {
    let mut mode: toml::Value = toml::from_slice(&library.read(LONE_BOSS_PATH).ok()?).ok()?;
    let phase = mode.get_mut("bosses")?.get_mut("boss")?.get_mut("phases")?.get_mut(0)?;
    *phase.get_mut("guns")?.get_mut("file")? = file_name.into();
    toml::to_string(&mode).ok()
}

/// The text from the root element on, without comments or white space. The headers of stored
/// replays depend on it, so it never changes.
fn compute_legacy_hash(file: &File) -> u64 {
    let text = file.text();
    let mut pieces = text.split("<!--");
    let first = pieces.next();
    let after_comments =
        pieces.map(|piece| piece.split_once("-->").map_or(piece, |(_, rest)| rest));
    let words: String =
        first.into_iter().chain(after_comments).flat_map(str::split_whitespace).collect();
    xxh3_64(&words.as_bytes()[words.find("<bulletml").unwrap_or(0)..])
}

pub(super) fn compile_pattern(file: &File) -> Result<Pattern, Diagnostics> {
    Pattern::compile(&file.bytes).map_err(|error| to_diagnostics(file, &error.text, error.problems))
}

fn inspect_pattern(file: &File, find_problems: fn(&Pattern) -> Vec<Problem>) -> Diagnostics {
    match compile_pattern(file) {
        Ok(pattern) => to_diagnostics(file, pattern.text(), find_problems(&pattern)),
        Err(errors) => errors,
    }
}

fn to_diagnostics(file: &File, text: &str, problems: Vec<Problem>) -> Diagnostics {
    let text = text.into();
    let convert = |problem: &Problem| {
        Diagnostic::in_text(&file.name, &text, problem.span.clone(), problem.message())
    };
    Diagnostics(problems.iter().map(convert).collect())
}
