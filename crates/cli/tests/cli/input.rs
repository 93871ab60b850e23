//! The command line itself: help, refusals and the locale.

use crate::{Kit, assert_fails, frogswap, judges, success};

#[test]
fn help_has_examples_and_version_has_the_version() {
    for args in [&["--help"][..], &["kit", "--help"], &["route", "-h"], &[]] {
        assert!(success(frogswap().args(args)).contains("Examples:\n  frogswap "));
    }
    let version = success(frogswap().arg("--version"));
    assert_eq!(version, format!("frogswap {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_input_gets_a_line_a_hint_and_exit_2_and_spoils_nothing() {
    let kit = Kit::new(&["--size", "1", "--sheets", "log"]);
    let before = kit.files();
    let cases: [(&[&str], &str); 14] = [
        (&["--size", "2 3"], "ambiguous"),
        (&["--size", "2", "3"], "unexpected argument '3'"),
        (&["--size", "13"], "out of range"),
        (&["--size", "-1"], "\"-1\" is not a size"),
        (&["--size", ""], "--size is empty"),
        (&["--size"], "--size"),
        (&["--size", "1,2,3,4,5,6,7"], "7 sizes"),
        (&["--sise", "3"], "--sise"),
        (&["--paper", "a\nb"], "paper \"a\\nb\""),
        (&["--cell", "-4cm"], "\"-4cm\" is not a length"),
        (&["--sheets", "hint-cards"], "nothing"),
        (&["--edition", "floor", "--cell", "40"], "--edition floor"),
        (&["--title", "개"], "U+AC1C"),
        (&["--title", "--lang=fr"], "--title"),
    ];
    for (args, cause) in cases {
        assert_fails(&kit.again(args).output().unwrap(), 2, cause);
    }
    assert!(kit.files() == before);
    assert_fails(&frogswap().arg("kti").output().unwrap(), 2, "kti");
}

#[test]
fn a_stray_word_gets_a_hint_that_fits() {
    for (line, hint) in [
        ("kit --size 2 3", "--size 2,3"),
        ("kit --cell 4 cm", "--cell \"4 cm\""),
        ("kit --title My big class --size 3", "--title \"My big class\""),
        ("kit --edition=large print", "--edition \"large print\""),
        ("kit –size 3", "hyphens: --size"),
        ("kit --ink low —paper=a4", "hyphens: --paper"),
        ("kit -size 3", "hyphens: --size"),
        ("route size=3", "hyphens: --size"),
        ("route --size 2 3", "one size"),
        ("kit 3", "--help"),
        ("kit --json", "--help"),
    ] {
        let output = frogswap().args(line.split(' ')).output().unwrap();
        assert_fails(&output, 2, "unexpected argument");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.lines().last().unwrap().contains(hint), "{line}: {said}");
    }
}

#[test]
fn the_summary_says_which_file_is_for_whom_and_how_to_print() {
    let kit = Kit::new(&["--size", "3"]);
    assert_eq!(kit.names(), ["host-key.pdf", "players.pdf"]);
    for words in
        ["players.pdf: for the players", "3  Pond and frogs", "host-key.pdf: for the host", "100%"]
    {
        assert!(kit.summary.contains(words), "{}", kit.summary);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_paper_and_language() {
    let kit = Kit::new(&["--size", "1", "--sheets", "log"]);
    let cases: [(&[_], _, _); 9] = [
        (&[("LANG", "fr_CA.UTF-8")], "(letter)", "fr"),
        (&[("LANG", "en_US.UTF-8"), ("LC_PAPER", "de_DE")], "(A4)", "en"),
        (&[("LANG", "en_US.UTF-8"), ("LC_ALL", "C")], "(A4)", "en"),
        (&[("LC_ALL", "it_IT"), ("LANG", "de_DE")], "(A4)", "en"),
        (&[("LC_MESSAGES", "es_MX"), ("LC_ALL", ""), ("LANG", "de_DE")], "(A4)", "es"),
        (&[("LC_PAPER", "C"), ("LANG", "en_US")], "(A4)", "en"),
        (&[("LANGUAGE", "it:pt_BR"), ("LANG", "en_US")], "(letter)", "pt"),
        (&[("LANGUAGE", "fr_CA"), ("LC_ALL", "C.UTF-8")], "(A4)", "en"),
        (&[("LANG", "_.@-"), ("LANGUAGE", "::xx:")], "(A4)", "en"),
    ];
    for (settings, paper, language) in cases {
        let mut command = kit.again(&["--size", "1", "--sheets", "log"]);
        success(command.env_clear().envs(settings.iter().copied()));
        let info = judges::run_for_text(std::process::Command::new("pdfinfo").arg(kit.players()));
        assert!(info.contains(paper), "{settings:?}: {info}");
        assert_eq!(judges::strings(&kit.players(), "/Lang"), [language]);
    }
}
