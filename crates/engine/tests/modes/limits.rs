//! Every stated limit: what is just inside loads, and what is past it is refused.

use crate::{draft, foe_with, png};

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn size_of_text() {
    let comment = |bytes: usize| "#".repeat(bytes);
    draft(&comment((2 << 20) - 100)).mode();
    draft(&comment(2 << 20)).is_refused_with("at most 2 MB");

    let parts = draft("include = ['0.toml', '1.toml', '2.toml', '3.toml']");
    let parts = (0..4).fold(parts, |parts, n| parts.with(&format!("{n}.toml"), comment(2 << 20)));
    parts.is_refused_with("at most 8 MB");
}

#[test]
fn nesting() {
    let keys = |depth: usize| vec!["a"; depth].join(".");
    for deep in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{ a = ".repeat(100_000)),
        format!("{} = 1", keys(100_000)),
        format!("[{}]", keys(100_000)),
        format!("{} = 1", keys(40)),
        format!("a = {}1{}", format!("{{ {} = ", keys(70)).repeat(70), " }".repeat(70)),
    ] {
        draft(&deep).is_refused_with("may be nested at most 32 deep");
    }
}

#[test]
fn includes_end() {
    draft("include = 'mode.toml'").is_refused_with("already included");
    draft("include = 'a.toml'").with("a.toml", "include = './a.toml'").is_refused_with("already");
    let chain = |length: u32| {
        let link =
            |n: u32| if n < length { format!("include = '{}.toml'", n + 1) } else { "".into() };
        (1..=length).fold(draft(&link(0)), |chain, n| chain.with(&format!("{n}.toml"), link(n)))
    };
    chain(8).mode();
    chain(9).is_refused_with("at most 8 deep");
}

#[test]
fn entries_in_a_table() {
    let foes = |count| draft(&lines(count, |n| format!("foes.f{n}.size = [1, 1]")));
    foes(10_000).mode();
    foes(10_001).is_refused_with("at most 10000 keys");
}

#[test]
fn number_of_files() {
    let sprites = |count| {
        let text =
            lines(count, |n| format!("foes.f{n} = {{ size = [1, 1], sprite = 'S{n}.txt' }}"));
        (0..count).fold(draft(&text), |draft, n| draft.with(&format!("s{n}.txt"), "#"))
    };
    assert_eq!(sprites(2_000).mode().own_files.len(), 2_001);
    sprites(2_001).is_refused_with("at most 2000 files");
}

#[test]
fn number_of_mistakes() {
    assert_eq!(draft(&lines(9_000, |n| format!("key{n} = 1"))).mistakes().0.len(), 30);
}

#[test]
fn size_of_pictures() {
    foe_with("sprite = 'a.png'").with("a.png", png(8_192, 1)).mode();
    foe_with("sprite = 'a.png'").with("a.png", png(8_193, 1)).is_refused_with("too large");
}
