//! Completions, the man page and the fonts' notices.

use std::process::Command;

use frogswap_kit::OPTIONS;

use crate::{assert_fails, frogswap, judges, success};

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
fn every_font_of_a_kit_has_its_notice() {
    let notices = success(frogswap().arg("licenses"));
    for font in ["AtkinsonHyperlegibleNext", "AtkinsonHyperlegibleMono", "NotoSans"] {
        assert!(notices.contains(&format!("== {font} ==\n\nCopyright")), "{font}");
    }
    assert_eq!(notices.matches("SIL OPEN FONT LICENSE Version 1.1").count(), 3);
}
