//! Completions, the man page and the notices.

use std::process::Command;

use frogswap_kit::OPTIONS;

use crate::{assert_fails, frogswap, judges, repository, success};

#[test]
fn bash_completes_commands_flags_and_values() {
    let script = success(frogswap().args(["completions", "bash"]));
    for (words, offered) in
        [("se", "serve"), ("kit --ed", "--edition"), ("kit --edition la", "large-print")]
    {
        let ask = format!(
            r#"{script}
            COMP_WORDS=(frogswap {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _frogswap frogswap "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        assert_eq!(judges::run_for_text(Command::new("bash").args(["-c", &ask])).trim(), offered);
    }
    assert_fails(&frogswap().args(["completions", "dos"]).output().unwrap(), 2, "dos");
}

#[test]
fn the_man_page_has_every_option() {
    let page = success(frogswap().arg("man")).replace("\\-", "-");
    for name in OPTIONS.iter().map(|spec| spec.name).chain(["out", "first", "port", "no-open"]) {
        assert!(page.contains(&format!("--{name}")), "{name}");
    }
}

#[test]
fn every_font_and_crate_in_the_binary_has_its_notice() {
    let notices = success(frogswap().arg("licenses"));
    let files = ["crates/kit/assets/fonts", "crates/kit/script-fonts"]
        .into_iter()
        .flat_map(|folder| repository().join(folder).read_dir().unwrap());
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let fonts: Vec<_> = names.filter(|name| !name.ends_with(".txt")).collect();
    assert!(!fonts.is_empty());
    for (family, _) in fonts.iter().map(|font| font.split_once('-').unwrap()) {
        assert!(notices.contains(&format!("== {family} ==\n\nCopyright")), "{family}");
    }
    assert!(notices.contains("Foxit fonts") && notices.contains("PDFium Authors"));

    let tree = ["tree", "--offline", "--package=frogswap", "--edges=normal", "--prefix=none"];
    let tree = judges::run_for_text(Command::new(env!("CARGO")).args(tree));
    let crates: Vec<_> = tree.lines().filter(|line| !line.starts_with("frogswap")).collect();
    assert!(crates.len() > 100, "{tree}");
    for line in crates {
        let name = Vec::from_iter(line.split(' ').take(2)).join(" ").replace(" v", " ");
        assert!(notices.contains(&name), "{name} has no notice: run scripts/notices");
    }
}
