//! The record in an output folder: a file that does not match it is the user's, and is never lost.

use std::fs;
use std::process::Command;

use crate::{Kit, RECORD, judges, success};

const SMALL: [&str; 4] = ["--size", "1", "--sheets", "log"];
const OTHER: [&str; 4] = ["--size", "2", "--sheets", "log"];

#[test]
fn a_pdf_that_the_host_has_added_to_is_kept() {
    let kit = Kit::new(&SMALL);
    let mut add_a_page = Command::new("qpdf");
    add_a_page
        .arg(kit.key())
        .args(["--replace-input", "--pages", "."])
        .arg(kit.players())
        .arg("--");
    judges::run(&mut add_a_page);
    let annotated = fs::read(kit.key()).unwrap();
    assert_eq!(judges::strings(&kit.key(), "/Creator"), ["frogswap"]);

    let summary = success(&mut kit.again(&SMALL));
    assert_eq!(kit.names(), ["host-key.pdf", "host-key.pdf.bak", "players.pdf"]);
    assert!(kit.files()["host-key.pdf.bak"] == annotated && summary.contains("host-key.pdf.bak"));
}

#[test]
fn a_folder_of_an_earlier_release_or_with_a_damaged_record_loses_nothing() {
    let whole = fs::read(Kit::new(&SMALL).path(RECORD)).unwrap();
    let of_a_later_release =
        String::from_utf8_lossy(&whole).replace("\"version\": 1", "\"version\": 2");
    for record in [
        None,
        Some(&b""[..]),
        Some(&whole[..whole.len() / 2]),
        Some(b"\xff[1]"),
        Some(of_a_later_release.as_bytes()),
    ] {
        let kit = Kit::new(&SMALL);
        let before = kit.files();
        record
            .map_or_else(
                || fs::remove_file(kit.path(RECORD)),
                |bytes| fs::write(kit.path(RECORD), bytes),
            )
            .unwrap();
        success(&mut kit.again(&OTHER));
        for (name, bytes) in before {
            assert!(kit.files()[&format!("{name}.bak")] == bytes, "{name}");
        }
        // From now on the folder has a record again.
        success(&mut kit.again(&SMALL));
        assert_eq!(kit.names().len(), 4);
    }
}

#[test]
fn a_file_that_is_the_same_as_the_new_one_needs_no_spare_copy() {
    let kit = Kit::new(&SMALL);
    fs::remove_file(kit.path(RECORD)).unwrap();
    success(&mut kit.again(&SMALL));
    assert_eq!(kit.names(), ["host-key.pdf", "players.pdf"]);
}

#[test]
fn the_summary_names_every_file_of_an_earlier_kit_that_it_leaves_and_the_record_keeps_them() {
    let kit = Kit::new(&SMALL);
    let summary = success(&mut kit.again(&["--size", "4", "--format", "txt"]));
    assert!(
        summary.contains("an earlier kit, and not part of this one: host-key.pdf, players.pdf\n")
    );
    let summary = success(&mut kit.again(&OTHER));
    assert!(
        summary.contains(": host-key.txt, players.txt\n") && !summary.contains(".bak"),
        "{summary}"
    );
}

/// Later releases must go on reading this.
#[test]
fn a_record_of_version_1_is_read() {
    let kit = Kit::new(&SMALL);
    let sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let record = format!(
        r#"{{"version": 1, "files": {{"players.pdf": {{"bytes": 3, "sha256": "{sha256}"}}}}}}"#
    );
    fs::write(kit.path(RECORD), record).unwrap();
    fs::write(kit.players(), "abc").unwrap();
    success(&mut kit.again(&OTHER));
    assert_eq!(kit.names(), ["host-key.pdf", "host-key.pdf.bak", "players.pdf"]);
}

#[test]
fn a_text_ends_with_its_last_sentence() {
    let text = Kit::new(&["--format", "txt"]).files().remove("players.txt").unwrap();
    assert!(text.ends_with(b"empty, b, b, b, b.\n"));
}
