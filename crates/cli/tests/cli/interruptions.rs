//! System calls that fail, as strace makes them.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Command, Output};

use crate::{Kit, RECORD, assert_fails};

const OLD: [&str; 4] = ["--size", "1", "--sheets", "log"];
const NEW: [&str; 4] = ["--size", "2", "--sheets", "log"];
const RENAME: &str = "rename,renameat,renameat2";

/// Makes the new kit over the old one, while the system calls `calls` do what `fault` says.
fn replace(kit: &Kit, calls: &str, fault: &str) -> Output {
    let inner = kit.again(&NEW);
    let mut strace = Command::new("strace");
    strace.args(["--follow-forks", "--output=/dev/null", &format!("--trace={calls}")]);
    strace.arg(format!("--inject={calls}:{fault}")).arg(inner.get_program());
    let output = strace.args(inner.get_args()).env("LC_ALL", "C").output();
    output.expect("strace is missing; scripts/test installs it")
}

#[test]
fn whichever_file_cannot_be_replaced_none_is() {
    let (kit, new) = (Kit::new(&OLD), Kit::new(&NEW).files());
    let (old, record) = (kit.files(), fs::read(kit.path(RECORD)).unwrap());
    let mut outputs = (1..).map(|nth| replace(&kit, RENAME, &format!("error=EPERM:when={nth}")));
    let failures = outputs.by_ref().take_while(|output| !output.status.success()).map(|output| {
        assert_fails(&output, 1, "not permitted");
        assert!(kit.files() == old, "{:?}", kit.names());
        assert_eq!(fs::read(kit.path(RECORD)).unwrap(), record);
    });
    assert!(failures.count() >= new.len());
    assert!(kit.files() == new);
}

#[test]
fn a_kill_while_files_are_replaced_never_leaves_new_sheets_beside_an_old_key() {
    let new = Kit::new(&NEW).files();
    for nth in 2..=6 {
        let kit = Kit::new(&OLD);
        let old = kit.files();
        assert!(!replace(&kit, RENAME, &format!("signal=KILL:when={nth}")).status.success());
        let now = kit.files();
        let holds_some = |files: &std::collections::BTreeMap<_, _>| {
            files.iter().any(|(name, bytes)| now.get(name) == Some(bytes))
        };
        assert!(!(holds_some(&old) && holds_some(&new)), "{:?}", kit.names());
        crate::success(&mut kit.again(&NEW));
        assert!(kit.files() == new, "{:?}", kit.names());
    }
}

#[test]
fn a_disk_that_cannot_sync_or_lock_still_gets_its_kit() {
    let new = Kit::new(&NEW).files();
    for (calls, error) in [("fsync", "EOPNOTSUPP"), ("fsync", "ENOTTY"), ("flock", "ENOLCK")] {
        let kit = Kit::new(&OLD);
        fs::write(kit.path(".frogswap-killed.part"), "a draft").unwrap();
        assert!(replace(&kit, calls, &format!("error={error}")).status.success(), "{error}");
        assert!(kit.files() == new, "{error}: {:?}", kit.names());
    }
}

#[test]
fn a_sync_that_reports_lost_bytes_changes_nothing() {
    let kit = Kit::new(&OLD);
    let old = kit.files();
    for error in ["ENOSPC", "EIO"] {
        assert_fails(&replace(&kit, "fsync", &format!("error={error}")), 1, "cannot write");
        assert!(kit.files() == old);
    }
}

/// A disk that ignores letter case has a file under a name that its listing does not show.
#[test]
fn a_file_that_the_listing_does_not_show_is_kept() {
    let kit = Kit::new(&OLD);
    fs::write(kit.players(), "mine").unwrap();
    assert!(replace(&kit, "getdents64", "retval=0").status.success());
    assert_eq!(kit.names(), ["host-key.pdf", "players.pdf", "players.pdf.bak"]);
    assert_eq!(kit.files()["players.pdf.bak"], b"mine");
}

#[test]
fn a_listing_that_fails_changes_nothing() {
    let kit = Kit::new(&OLD);
    let old = kit.files();
    assert_fails(&replace(&kit, "getdents64", "error=EIO"), 1, "cannot list the files");
    assert!(kit.files() == old);
}
