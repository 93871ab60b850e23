//! What the manual shows is what the program does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use frogswap_kit::OPTIONS;
use regex::Regex;
use tempfile::TempDir;

use crate::{judges, repository, success};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let others =
        ["README.md", "CHANGELOG.md", "kits/README.md"].map(|name| repository().join(name));
    docs.filter(|path| path.extension().is_some_and(|end| end == "md")).chain(others).collect()
}

fn page(name: &str) -> String {
    fs::read_to_string(repository().join(name)).unwrap()
}

/// The groups of every match.
fn matches<const N: usize>(pattern: &str, text: &str) -> Vec<[String; N]> {
    let regex = Regex::new(pattern).unwrap();
    regex.captures_iter(text).map(|found| found.extract().1.map(str::to_owned)).collect()
}

/// What a line prints when it is typed into a shell in `folder`.
fn typed(line: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_frogswap")).parent().unwrap();
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().env("LC_ALL", "C").env("PATH", programs);
    success(shell.args(["-c", line]).current_dir(folder))
}

#[test]
fn every_command_in_the_manual_works() {
    let all: String = pages().iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let lines = matches(r"(?m)^(?:frogswap|cargo run --) (.*)$", &all);
    assert!(lines.len() >= 10, "{lines:?}");
    for [arguments] in lines {
        let said = typed(&format!("frogswap {arguments}"), TempDir::new().unwrap().path());
        assert!(!said.is_empty(), "{arguments}");
    }
}

#[test]
fn a_command_prints_what_the_reference_shows() {
    let shown = matches(r"(?m)^\$ (frogswap .*)\n((?:[^$`].*\n)+)", &page("docs/reference.md"));
    assert!(!shown.is_empty());
    for [line, output] in shown {
        assert_eq!(typed(&line, TempDir::new().unwrap().path()), output);
    }
}

#[test]
fn the_hosting_guide_counts_its_sheets_right() {
    let guide = page("docs/hosting.md");
    let kits = matches(r"`(frogswap kit.*)` \| (\d+) \| (\d+) \|", &guide);
    assert_eq!(kits.len(), guide.matches("`frogswap").count());
    for [line, players, key] in kits {
        let parent = TempDir::new().unwrap();
        typed(&line, parent.path());
        let out = parent.path().read_dir().unwrap().next().unwrap().unwrap().path();
        let count = |name| judges::pages(&out.join(name)).len().to_string();
        assert_eq!([count("players.pdf"), count("host-key.pdf")], [players, key], "{line}");
    }
}

#[test]
fn the_reference_has_every_option_with_its_values_and_default() {
    let reference = page("docs/reference.md");
    for spec in OPTIONS {
        let start = format!("| `--{}` |", spec.name);
        let line = reference.lines().find(|line| line.starts_with(&start)).expect(spec.name);
        for value in spec.choices().into_iter().chain(spec.default().as_deref()) {
            assert!(line.contains(&format!("`{value}`")), "{value} is not in {line}");
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut count = 0;
    for path in pages() {
        let text = fs::read_to_string(&path).unwrap();
        let links = matches(r"\]\(([^)#]*)#?([^)]*)\)", &text);
        assert_eq!(links.len(), text.matches("](").count(), "{}", path.display());
        count += links.len();
        for [file, anchor] in links.into_iter().filter(|[file, _]| !file.starts_with("https:")) {
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(&file) };
            assert!(target.exists(), "{file} in {}", path.display());
            if !anchor.is_empty() {
                let page = fs::read_to_string(target).unwrap().to_lowercase().replace('`', "");
                assert!(page.contains(&format!("# {}\n", anchor.replace('-', " "))), "#{anchor}");
            }
        }
    }
    assert!(count >= 20, "{count} links");
}
