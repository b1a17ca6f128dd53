//! Zips, ours and other people's.

use std::sync::Arc;

use ferrocade_engine::mode::{Bytes, File, pack};
use ferrocade_engine::{Diagnostics, Mode};

use crate::{Draft, png};

const MODE: &[u8] = b"game = 'toy'\nfoes.bat = { size = [4, 4], sprite = 'art/bat.png' }";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let file =
        |&(name, bytes): &(&str, &[u8])| File { name: name.into(), bytes: bytes.to_vec().into() };
    pack(&files.iter().map(file).collect::<Vec<_>>()).unwrap()
}

/// The zip has a picture beside it, which it must never see.
fn open(zip: Vec<u8>) -> Result<Arc<Mode>, Diagnostics> {
    Draft::default().with("Pack.ZIP", zip).with("art/bat.png", png(1, 1)).open("Pack.ZIP")
}

#[track_caller]
fn is_refused(zip: Vec<u8>, words: &str) {
    let said = open(zip).err().expect("the pack should be refused").to_string();
    assert!(said.contains(words), "wanted `{words}` in:\n{said}");
}

#[test]
fn a_folder_zipped_by_any_tool_opens() {
    let bat = &png(2, 2)[..];
    for files in [
        &[("mode.toml", MODE), ("art/bat.png", bat)][..],
        &[("Mine/Mode.toml", MODE), ("Mine/art/bat.png", bat), ("__MACOSX/mode.toml", b"\0")],
        &[(r"mine\mode.toml", MODE), (r"mine\art\bat.png", bat)],
        &[("./mode.toml", MODE), ("./art/bat.png", bat)],
        &[("cave.toml", MODE), ("stage.toml", b"lives = 1"), ("art/bat.png", bat)],
    ] {
        assert_eq!(open(zip(files)).unwrap().own_files[1], "art/bat.png");
    }
}

#[test]
fn a_pack_has_exactly_one_mode() {
    is_refused(zip(&[("readme.txt", b"")]), "no mode file");
    is_refused(zip(&[("a.toml", MODE), ("b.toml", MODE)]), "several modes");
    is_refused(zip(&[("a/mode.toml", MODE), ("b/mode.toml", MODE)]), "several modes");
}

#[test]
fn a_packed_mode_sees_only_its_own_folder() {
    is_refused(zip(&[("mode.toml", MODE)]), "there is no file");
    is_refused(zip(&[("a/mode.toml", MODE), ("art/bat.png", &png(1, 1))]), "there is no file");
}

#[test]
fn a_pack_cut_short_is_refused() {
    let whole = zip(&[("mode.toml", b"game = 'toy'")]);
    (0..whole.len()).for_each(|length| is_refused(whole[..length].into(), "cannot be read"));
}

#[test]
fn packs_past_the_limits_are_refused() {
    let zeros = vec![0; (16 << 20) + 1];
    is_refused(zip(&[("mode.toml", MODE), ("big", &zeros)]), "at most 16 MB each");
    let names: Vec<_> = (0..=5_000).map(|n| n.to_string()).collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), &[][..])).collect();
    is_refused(zip(&many), "at most 5000 files");
    let heavy: Vec<_> = names[..5].iter().map(|name| (name.as_str(), &zeros[..13 << 20])).collect();
    is_refused(zip(&heavy), "64 MB in all");
}

#[test]
fn non_ascii_names_load_in_either_normalization_form() {
    let (composed, decomposed) = ("f\u{e9}e.png", "fe\u{301}e.png");
    for (written, stored) in [(composed, composed), (composed, decomposed), (decomposed, composed)]
    {
        let draft = crate::foe_with(&format!("sprite = '{written}'")).with(stored, png(2, 2));
        assert_eq!(draft.mode().own_files[1], stored);

        let to_file =
            |(name, bytes): (&String, &Bytes)| File { name: name.clone(), bytes: bytes.clone() };
        let mut zip = pack(&draft.0.0.iter().map(to_file).collect::<Vec<_>>()).unwrap();
        // Clears the UTF-8 flag in each local and central header, as Info-ZIP leaves it.
        for start in 0..zip.len() - 10 {
            match &zip[start..start + 4] {
                b"PK\x03\x04" => zip[start + 7] &= !0x08,
                b"PK\x01\x02" => zip[start + 9] &= !0x08,
                _ => {}
            }
        }
        assert_eq!(open(zip).unwrap().own_files[1], stored);
    }
}
