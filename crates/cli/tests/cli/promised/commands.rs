//! The documented command lines, with their files, output and exit codes.

use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::{assert_fails, judges};

/// Types the arguments into a shell in `folder`.
fn run(arguments: &str, folder: &Path) -> Output {
    let script = format!("exec \"$0\" {arguments}");
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_frogswap")]);
    shell.env_clear().env("LC_ALL", "C").current_dir(folder).output().unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| name != crate::RECORD);
    names.sort();
    names
}

#[test]
fn kit_writes_two_pdfs_on_the_paper_and_in_the_language_asked_for() {
    for (arguments, out, paper, language) in [
        ("kit", "kit", "(A4)", "en"),
        ("kit --size '1; 1+2' --paper US-Letter --out a/b", "a/b", "(letter)", "en"),
        ("kit --size=1 --size=2 --sheets=log --lang=fr_FR.UTF-8 --out=.", ".", "(A4)", "fr"),
        ("kit --size 1 --sheets investigation,hint-cards --lang es", "kit", "(A4)", "es"),
        ("kit --size 1 --edition large-print --counters standing --lang de", "kit", "(A4)", "de"),
        ("kit --size 1 --edition floor --counters flat --ink low --lang pt", "kit", "(A4)", "pt"),
        ("kit --size 1 --cell '4,5 cm' --ink full --title -1 --format PDF", "kit", "(A4)", "en"),
        ("kit --size 1 --sheets log --out 2026.12 --edition table", "2026.12", "(A4)", "en"),
    ] {
        let folder = TempDir::new().unwrap();
        let output = run(arguments, folder.path());
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
        let out = folder.path().join(out);
        assert_eq!(names(&out), ["host-key.pdf", "players.pdf"], "{arguments}");
        for pdf in names(&out).iter().map(|name| out.join(name)) {
            let info = judges::run_for_text(Command::new("pdfinfo").arg(&pdf));
            assert!(info.contains(paper), "{arguments}");
            assert_eq!(judges::strings(&pdf, "/Lang"), [language], "{arguments}");
        }
    }
}

#[test]
fn kit_numbers_its_images_from_01() {
    for format in ["svg", "png"] {
        let folder = TempDir::new().unwrap();
        let output = run(&format!("kit --size 1 --sheets log --format {format}"), folder.path());
        assert_eq!(output.status.code(), Some(0));
        let names = names(&folder.path().join("kit"));
        let expected = ["host-key", "players"].into_iter().flat_map(|stem| {
            let count = names.iter().filter(|name| name.starts_with(stem)).count().max(1);
            (1..=count).map(move |number| format!("{stem}-{number:02}.{format}"))
        });
        assert_eq!(names, Vec::from_iter(expected));
    }
}

#[test]
fn route_prints_the_same_text_and_json() {
    let folder = TempDir::new().unwrap();
    for (arguments, start) in [
        (
            "route",
            "Size 3+3, A first: 15 moves\n 0  AAA.BBB  A slides 3 to 4\n 1  AA.ABBB  B jumps",
        ),
        (
            "route --size 1+2 --first B --json",
            concat!(
                r#"{"size":{"a":1,"b":2},"rows":["A.BB","AB.B",".BAB","B.AB","BBA.","BB.A"],"#,
                r#""moves":[{"side":"B","kind":"slide","from":3,"to":2},"#,
                r#"{"side":"A","kind":"jump","from":1,"to":3},"#,
                r#"{"side":"B","kind":"slide","from":2,"to":1},"#,
                r#"{"side":"B","kind":"jump","from":4,"to":2},"#,
                r#"{"side":"A","kind":"slide","from":3,"to":4}]}"#,
                "\n",
            ),
        ),
    ] {
        let output = run(arguments, folder.path());
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && printed.starts_with(start), "{printed}");
    }
}

#[test]
fn the_other_commands_print_and_exit_with_0() {
    let folder = TempDir::new().unwrap();
    let shells =
        ["bash", "elvish", "fish", "powershell", "zsh"].map(|s| format!("completions {s}"));
    let others = ["man", "licenses", "--version", "-V", "--help", "help kit", "serve -h", ""];
    for arguments in shells.iter().map(String::as_str).chain(others) {
        let output = run(arguments, folder.path());
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && printed.contains("frogswap"), "{arguments}");
    }
}

/// Input that was refused may come to be accepted, so this is input that can never mean anything.
#[test]
fn bad_input_exits_with_2_and_failed_work_with_1() {
    let folder = TempDir::new().unwrap();
    for arguments in
        ["kit --size 0", "kit --size", "kit --zzz", "route --first z", "serve --port z"]
    {
        assert_fails(&run(arguments, folder.path()), 2, "error: ");
    }
    assert!(names(folder.path()).is_empty());
    std::fs::create_dir_all(folder.path().join("kit/players.pdf")).unwrap();
    assert_fails(&run("kit --size 1 --sheets log", folder.path()), 1, "error: ");
}
