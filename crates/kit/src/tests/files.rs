//! Which files a document has, and what stays the same from one kit to the next.

use super::{document, options, pdf};
use crate::{Document, DocumentKind, FileName, Format};

#[test]
fn a_document_has_only_its_own_files() {
    let has = |format, name| {
        let players = document(
            &[("size", "1"), ("sheets", "log"), ("format", format)],
            DocumentKind::Players,
        );
        players.file(FileName::parse(name).unwrap()).is_some()
    };
    assert!(has("pdf", "players.pdf") && has("pdf", "players-01.png") && has("txt", "players.txt"));
    for (format, name) in [
        ("pdf", "host-key.pdf"),
        ("pdf", "players-02.svg"),
        ("pdf", "players.txt"),
        ("txt", "players-01.svg"),
    ] {
        assert!(!has(format, name), "{name} of {format}");
    }
}

#[test]
fn the_key_is_the_same_whether_or_not_it_is_handed_the_players_sheets() {
    let options = options(&[("size", "2")]);
    let [players, key] = [DocumentKind::Players, DocumentKind::Key]
        .map(|kind| Document::of_kind(&options, kind).unwrap());
    assert!(pdf(&players.companion(DocumentKind::Key).unwrap()) == pdf(&key));
}

#[test]
fn a_change_gives_new_fingerprints_only_to_the_sheets_that_it_touches() {
    let fingerprints = |change| {
        let players = document(&[("size", "2"), change], DocumentKind::Players);
        Vec::from_iter(
            players.files(Format::Svg).iter().map(|file| file.picture().unwrap().fingerprint),
        )
    };
    let usual = fingerprints(("ink", "full"));
    for (change, touched) in [
        (("title", "Room 3"), [true, false, false, false]),
        (("counters", "standing"), [false, false, true, false]),
        (("ink", "low"), [true; 4]),
    ] {
        assert!(
            usual
                .iter()
                .zip(fingerprints(change))
                .map(|(before, after)| *before != after)
                .eq(touched),
            "{change:?}"
        );
    }
}
