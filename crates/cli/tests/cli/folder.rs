//! Whatever goes wrong with the folder, nothing in it is lost.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output, Stdio};

use crate::{Kit, RECORD, assert_fails, frogswap, success};

const SMALL: [&str; 4] = ["--size", "1", "--sheets", "log"];
const OTHER: [&str; 4] = ["--size", "2", "--sheets", "log"];

/// Runs with a limit on the size of files that the players' file stays under and the key does not.
/// Passing it kills the process, unless `prelude` makes it an error as on a full disk.
fn run_out_of_room(kit: &Kit, prelude: &str) -> Output {
    let sizes = Kit::new(&OTHER).files();
    let blocks = sizes["players.pdf"].len().midpoint(sizes["host-key.pdf"].len()) / 1024;
    let script = format!("{prelude} ulimit -c 0; ulimit -f {blocks}; exec \"$@\"");
    let inner = kit.again(&OTHER);
    Command::new("bash")
        .args(["-c", &script, "-"])
        .arg(inner.get_program())
        .args(inner.get_args())
        .env("LC_ALL", "C")
        .output()
        .unwrap()
}

#[test]
fn running_out_of_room_spoils_neither_earlier_file() {
    let kit = Kit::new(&SMALL);
    let before = kit.files();
    assert_fails(&run_out_of_room(&kit, "trap '' XFSZ;"), 1, "host-key.pdf");
    assert!(kit.files() == before);
}

#[test]
fn a_kill_in_mid_write_spoils_nothing_and_the_next_run_clears_up() {
    let kit = Kit::new(&SMALL);
    fs::write(kit.path("notes.part"), "mine").unwrap();
    let before = kit.files();
    assert_eq!(run_out_of_room(&kit, "").status.code(), None);
    let mut after = kit.files();
    assert!(after.len() > before.len());
    after.retain(|name, _| !name.starts_with(".frogswap-"));
    assert!(after == before);
    // A run that fails clears up too, or the drafts would keep a tight disk full.
    assert_fails(&run_out_of_room(&kit, "trap '' XFSZ;"), 1, "host-key.pdf");
    assert!(kit.files() == before);
}

#[test]
fn a_file_of_the_users_own_is_kept_when_the_kit_needs_its_name() {
    let kit = Kit::new(&SMALL);
    for (own, kept) in [("first", "players.pdf.bak"), ("second", "players.pdf.2.bak")] {
        fs::write(kit.players(), own).unwrap();
        let summary = success(&mut kit.again(&SMALL));
        assert_eq!(fs::read_to_string(kit.path(kept)).unwrap(), own);
        assert!(summary.contains(kept), "{summary}");
    }
    assert_eq!(kit.names().len(), 4);
}

#[test]
fn a_tilde_is_the_home_folder() {
    let [home, here] = [(), ()].map(|()| tempfile::TempDir::new().unwrap());
    let run = |out| {
        let mut command = frogswap();
        command.args(["kit", out]).args(SMALL).env("HOME", home.path()).current_dir(&here);
        command
    };
    for (out, file) in [("--out=~/x", "x/players.pdf"), ("--out=~", "players.pdf")] {
        success(&mut run(out));
        assert!(home.path().join(file).exists());
    }
    assert_fails(&run("--out=~ana/x").output().unwrap(), 2, "~ana");
    assert_eq!(here.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_new_folder_that_is_named_like_a_file_needs_a_slash() {
    let here = tempfile::TempDir::new().unwrap();
    let run = |out| {
        frogswap().args(["kit", "--out", out]).args(SMALL).current_dir(&here).output().unwrap()
    };
    for out in ["kit.pdf", "a/Players.PNG", "x.svg "] {
        assert_fails(&run(out), 2, "named like a file");
    }
    assert_eq!(here.path().read_dir().unwrap().count(), 0);
    assert!(run("kit.pdf/").status.success() && run("kit.pdf").status.success());
}

/// Makes the other kit while the folder has this mode, as a user whom the mode binds.
fn run_with_folder_mode(kit: &Kit, mode: u32) -> Output {
    const NOBODY: u32 = 65534;
    // Root may write anywhere, so it runs a copy of the binary, in an open folder, as another user.
    let open = tempfile::TempDir::new().unwrap();
    let mut command = kit.again(&OTHER);
    if open.path().metadata().unwrap().uid() == 0 {
        let copy = open.path().join("frogswap");
        assert!(
            Command::new("cp").arg(command.get_program()).arg(&copy).status().unwrap().success()
        );
        fs::set_permissions(open.path(), fs::Permissions::from_mode(0o755)).unwrap();
        let mut as_nobody = Command::new(copy);
        as_nobody.args(command.get_args()).env("LC_ALL", "C").uid(NOBODY);
        command = as_nobody;
    }
    fs::set_permissions(kit.folder.path(), fs::Permissions::from_mode(mode)).unwrap();
    let output = command.output().unwrap();
    fs::set_permissions(kit.folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    output
}

#[test]
fn fails_with_a_folder_that_cannot_be_written_or_cannot_be_listed() {
    let kit = Kit::new(&SMALL);
    fs::write(kit.players(), "mine").unwrap();
    let before = kit.files();
    for (mode, cause) in [(0o555, "Permission denied"), (0o333, "cannot list the files")] {
        assert_fails(&run_with_folder_mode(&kit, mode), 1, cause);
        assert!(kit.files() == before);
    }
}

#[test]
fn a_replaced_file_keeps_its_permissions() {
    let kit = Kit::new(&SMALL);
    fs::write(kit.players(), "mine").unwrap();
    let modes = [(kit.key(), 0o600), (kit.players(), 0o444), (kit.path(RECORD), 0o664)];
    for (path, mode) in &modes {
        fs::set_permissions(path, fs::Permissions::from_mode(*mode)).unwrap();
    }
    success(&mut kit.again(&OTHER));
    for (path, mode) in &modes {
        assert_eq!(path.metadata().unwrap().mode() & 0o777, *mode, "{path:?}");
    }
}

#[test]
fn fails_with_a_link_to_nowhere_and_follows_one_to_a_folder() {
    let here = tempfile::TempDir::new().unwrap();
    for (link, target) in [("stick", "unplugged"), ("circle", "circle")] {
        std::os::unix::fs::symlink(target, here.path().join(link)).unwrap();
    }
    let run = |out| {
        frogswap().args(["kit", "--out", out]).args(SMALL).current_dir(&here).output().unwrap()
    };
    for out in ["stick", "stick/", "stick/monday", "circle"] {
        assert_fails(&run(out), 2, "leads nowhere");
    }
    fs::create_dir(here.path().join("unplugged")).unwrap();
    assert!(run("stick").status.success() && here.path().join("unplugged/players.pdf").exists());
}

#[test]
fn fails_with_a_file_for_the_folder_or_a_folder_for_a_file() {
    let kit = Kit::new(&SMALL);
    let players = kit.files().remove("players.pdf");
    for out in [kit.players(), kit.players().join("inside")] {
        assert_fails(&frogswap().args(["kit", "--out"]).arg(out).output().unwrap(), 2, "is a file");
    }
    fs::remove_file(kit.key()).unwrap();
    fs::create_dir(kit.key()).unwrap();
    assert_fails(&kit.again(&OTHER).output().unwrap(), 1, "host-key.pdf");
    assert_eq!(kit.names(), ["players.pdf"]);
    assert!(kit.files().remove("players.pdf") == players);
}

#[test]
fn two_runs_into_one_folder_leave_one_whole_kit() {
    let kit = Kit::new(&SMALL);
    let either = [kit.files(), Kit::new(&OTHER).files()];
    let runs = [SMALL, OTHER].map(|args| kit.again(&args).stdout(Stdio::null()).spawn().unwrap());
    assert_eq!(runs.map(|mut run| run.wait().unwrap().success()), [true, true]);
    assert!(either.contains(&kit.files()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_new_folder_is_made_even_if_its_name_is_not_utf8_and_files_get_usual_permissions() {
    use std::os::unix::ffi::OsStrExt;
    let parent = tempfile::TempDir::new().unwrap();
    let out = parent.path().join("new").join(std::ffi::OsStr::from_bytes(b"fr\xf6sche"));
    success(frogswap().args(["kit", "--out"]).arg(&out).args(SMALL));
    fs::write(out.join("usual"), "").unwrap();
    let mode = |name| out.join(name).metadata().unwrap().mode();
    assert_eq!(mode("players.pdf"), mode("usual"));
}
