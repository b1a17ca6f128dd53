//! Files as people save them, and what they are told when one is wrong.

use crate::{positions, top};
use ferrocade_bulletml::{Cause, Pattern, Problem, Rand, limits};

const CLEAN: &str = "<bulletml>\n<!-- 弾幕の表 -->\n<action label=\"top\">\n<fire>\n\
    <speed type=\"relative\">2 +\n$rank</speed>\n<bullet label=\"花\"/></fire></action></bulletml>\n";

fn problems(file: impl AsRef<[u8]>) -> Vec<Problem> {
    Pattern::compile(file.as_ref()).unwrap_err().problems
}

/// What is said of a `top` action whose inside starts on line 3.
fn complaint(inside: &str) -> String {
    let file = format!("<bulletml>\n<action label='top'>\n{inside}</action></bulletml>");
    Pattern::compile(file.as_bytes()).unwrap_err().to_string()
}

fn value_of(expression: &str) -> f64 {
    let speed = format!("<speed>{expression}</speed>");
    let pattern =
        top(&format!("<fire><direction type='absolute'>90</direction>{speed}<bullet/></fire>"));
    positions(&pattern.run_alone(2, 0.5, Rand::Fixed(0.5)).unwrap())[0].x
}

#[test]
fn every_way_of_saving_gives_the_same_pattern() {
    let declared = |encoding: &str| format!("<?xml version='1.0' encoding='{encoding}'?>{CLEAN}");
    let encoded = |encoding: &'static encoding_rs::Encoding| {
        encoding.encode(&declared(encoding.name())).0.into_owned()
    };
    let utf16 = format!("\u{feff}{}", declared("UTF-16"));
    let files: [Vec<u8>; 12] = [
        format!("\u{feff}{CLEAN}").into(),
        format!("\u{feff}{}", declared("Shift_JIS")).into(),
        format!("\n\n{}", declared("utf-8")).into(),
        CLEAN.replace('\n', "\r\n").into(),
        format!("<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>{CLEAN}").into(),
        CLEAN.replace("<bulletml>", "<bulletml xmlns='urn:bulletml'>").into(),
        CLEAN
            .replace("fire", "Fire")
            .replace("relative", "Relative")
            .replace("rank", "RANK")
            .into(),
        CLEAN.replace("の", " ---- ").into(),
        encoded(encoding_rs::SHIFT_JIS),
        encoded(encoding_rs::EUC_JP),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        declared("UTF-16").into(),
    ];
    let outcome = |bytes: &[u8]| {
        let pattern = Pattern::compile(bytes).unwrap();
        assert_eq!(pattern.warnings(), []);
        (pattern.bullet_labels().to_vec(), pattern.run_alone(9, 0.5, Rand::Seeded(0)).unwrap())
    };
    for (index, file) in files.iter().enumerate() {
        assert_eq!(outcome(file), outcome(CLEAN.as_bytes()), "file {index}");
    }
}

#[test]
fn an_undeclared_encoding_matters_only_outside_comments() {
    let undeclared = |text: &str| encoding_rs::SHIFT_JIS.encode(text).0.into_owned();
    assert!(Pattern::compile(&undeclared(&CLEAN.replace('花', "flower"))).is_ok());
    assert_eq!(problems(undeclared(CLEAN))[0].cause, Cause::WrongEncoding);
    let unknown = problems("<?xml version='1.0' encoding='morse'?><bulletml/>");
    assert_eq!(unknown[0].cause, Cause::UnknownEncoding("morse".into()));
}

#[test]
fn expressions_go_beyond_libbulletml() {
    assert_eq!(value_of("1 + 7.5 % 2 * 2"), 4.0);
    assert_eq!(value_of("-7 % ($rank * 8)"), -3.0);
    assert_eq!(value_of("--3"), 3.0);
    assert_eq!(value_of("1 <!-- and --> &#43; <![CDATA[2]]>"), 3.0);
    assert_eq!(value_of(" "), 0.0);
}

#[test]
fn mistakes_get_a_line_a_cause_and_a_suggestion() {
    let cases = [
        ("<wiat>1</wiat>", "unknown element `<wiat>`; did you mean `wait`?"),
        ("<py:if/>", "unknown element `<py:if>`"),
        ("<actionRef label='Top'/>", "no `<action>` has the label `Top`; did you mean `top`?"),
        ("<fireRef label='top'/>", "no `<fire>` has the label `top`"),
        ("<fireRef label='&#27;'/>", "no `<fire>` has the label `\\u{1b}`"),
        ("<actionRef/>", "`<actionRef>` needs a `label`"),
        ("<fire/>", "`<fire>` needs a `<bullet>` or `<bulletRef>`"),
        ("<bullet/>", "`<bullet>` needs a `<fire>` around it"),
        ("<repeat><action/></repeat>", "`<repeat>` needs a `<times>`"),
        ("<accel/>", "`<accel>` needs a `<term>`"),
        (
            "<fire><speed type='relatve'/><bullet/></fire>",
            "unknown type `relatve`; did you mean `relative`?",
        ),
        ("<wait>(1</wait>", "bad expression: expected `)` at the end"),
        ("<wait>2^3</wait>", "bad expression: expected one of `+ - * / %`, found `^`"),
        ("<wait>1.2.3</wait>", "bad expression: `1.2.3` is not a number"),
    ];
    for (inside, message) in cases {
        assert_eq!(complaint(inside), format!("line 3: {message}"));
    }
    for expression in ["+1", "1e2", "$10", "$rnak", "1 2", "1 *", "()", "&half;"] {
        let complaint = complaint(&format!("<wait>{expression}</wait>"));
        assert!(complaint.starts_with("line 3: bad expression"), "{complaint}");
    }
    assert!(complaint("<wait>1</fire>").starts_with("line 3: bad XML"));
}

#[test]
fn all_mistakes_are_listed_with_their_spans() {
    let file = "<bulletml>\r\n<action label='Top'>\r\n<wait>弾</wait><fire/></action></bulletml>";
    let error = Pattern::compile(file.as_bytes()).unwrap_err();
    let found: Vec<_> =
        error.problems.iter().map(|p| (p.line, &error.text[p.span.clone()])).collect();
    assert_eq!(found, [(1, "<bulletml>"), (3, "弾"), (3, "<fire/>")]);
    assert_eq!(error.problems[0].cause, Cause::NoTop);
    assert_eq!(error.problems[0].suggestion.as_deref(), Some("top"));
}

#[test]
fn other_files_are_not_patterns() {
    for file in ["", "just words", "<svg/>", "<bulletml/><bulletml/>"] {
        assert_eq!(problems(file)[0].cause, Cause::NotBulletml, "{file}");
    }
    assert_eq!(
        problems("<bulletml>\n<action>")[0].to_string(),
        "line 2: bad XML: this is never closed"
    );
}

#[test]
fn what_has_no_effect_earns_a_warning() {
    let pattern = top(
        "<speed>2</speed><fire><direction tpye='aim'>0</direction><bullet><vanish/></bullet></fire>",
    );
    let messages: Vec<_> = pattern.warnings().iter().map(Problem::message).collect();
    let expected = [
        "`<speed>` has no effect at this place in `<action>`",
        "the attribute `tpye` has no effect",
        "`<vanish>` has no effect at this place in `<bullet>`",
    ];
    assert_eq!(messages, expected);
}

#[test]
fn files_past_a_limit_are_refused() {
    let insides = [
        " ".repeat(limits::FILE_BYTES),
        "<vanish/>".repeat(limits::ELEMENTS),
        "<action>".repeat(100_000),
        "<action label='top'/>".repeat(limits::TOP_ACTIONS),
        format!("<wait>{}</wait>", "(".repeat(500_000)),
        format!("<wait>{}1</wait>", "-".repeat(500_000)),
        format!("<wait>{}1</wait>", "$1*".repeat(200_000)),
    ];
    for inside in insides {
        assert!(complaint(&inside).contains("a pattern may have at most"), "{}", &inside[..20]);
    }
}

#[test]
fn files_at_the_limits_fit_a_small_stack() {
    let nest = |open: &str, middle: &str, close: &str, depth| {
        format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
    };
    let wait = format!("<wait>{}</wait>", nest("(", "$1", "+$1)", limits::OPERANDS / 2 - 1));
    let deep = nest("<action>", &wait, "</action>", limits::NESTING - 3);
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    assert_eq!(thread.spawn(move || top(&deep).trial()).unwrap().join().unwrap(), Ok(()));
}

#[test]
fn entities_are_never_expanded() {
    let file = "<!DOCTYPE bulletml [<!ENTITY a '1'><!ENTITY b '&a;&a;'>]>\
        <bulletml><action label='top'><wait>&b;</wait></action></bulletml>";
    std::assert_matches!(problems(file)[0].cause, Cause::Expression(_));
}

#[test]
fn a_file_damaged_at_any_byte_runs_or_is_explained() {
    let whole = include_bytes!("medley.xml");
    for at in 0..whole.len() {
        let mut file = whole.to_vec();
        let cut = [0, 1, 7, 30][at % 4].min(whole.len() - at);
        file.splice(at..at + cut, b"<>&\"$9-/\xff\0".get(at % 13).copied());
        let (text, problems) = match Pattern::compile(&file) {
            Ok(pattern) => {
                let problem = pattern.run_alone(30, 0.5, Rand::Seeded(0)).err();
                (pattern.text().to_owned(), Vec::from_iter(problem))
            }
            Err(error) => (error.text, error.problems),
        };
        assert!(problems.iter().all(|problem| text.get(problem.span.clone()).is_some()), "{at}");
    }
}
