//! Runs the binary as a user would, and has outside programs judge what it writes.

mod about;
mod challenges;
mod class_set;
mod folder;
mod hosting;
mod images;
mod input;
mod interruptions;
mod judges;
mod key;
mod lesson;
mod manual;
mod naive;
mod own_kit;
mod players;
mod print_rules;
mod procedure;
mod promised;
mod ready_made;
mod record;
mod route;
mod scripts;
mod serve;
mod server;
mod speech;
mod spoilers;
mod take_home;
mod text;
mod ticket;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, OnceLock};

use tempfile::TempDir;

const RECORD: &str = ".frogswap.json";

/// Every value of `--sheets` that an edition can have, as one list.
fn all_sheets_of(edition: &str) -> &'static str {
    let is_allowed = |sheet: &&str| {
        let pairs = [("edition", edition), ("sheets", "rules"), ("sheets", sheet)];
        frogswap_kit::Options::parse(pairs, frogswap_kit::Locale::default()).is_ok()
    };
    Vec::from_iter(choices("sheets").into_iter().filter(is_allowed)).join(",").leak()
}

/// The binary, in the C locale. With an empty environment, macOS would choose the language and paper.
fn frogswap() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_frogswap"));
    command.env_clear().env("LC_ALL", "C");
    command
}

fn choices(option: &str) -> Vec<&'static str> {
    frogswap_kit::OPTIONS.iter().find(|spec| spec.name == option).unwrap().choices()
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The standard output of a command that must succeed and have no complaint.
#[track_caller]
fn success(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(
        (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
        (Some(0), ""),
        "{command:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Checks the exit code, and that there is one line with the cause and one with a hint.
#[track_caller]
fn assert_fails(output: &Output, code: i32, cause: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    let lines: Vec<_> = error.lines().collect();
    assert!(
        matches!(lines[..], [first, hint] if first.contains(cause) && hint.starts_with("hint: ")),
        "{error}"
    );
    assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{error}");
}

/// A kit in a folder of its own.
struct Kit {
    folder: TempDir,
    summary: String,
}

impl Kit {
    #[track_caller]
    fn new(args: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), args)
    }

    #[track_caller]
    fn in_folder(folder: TempDir, args: &[&str]) -> Self {
        let summary = success(frogswap().args(["kit", "--out"]).arg(folder.path()).args(args));
        Self { folder, summary }
    }

    /// The kit with sizes 2 and 3 and every sheet. It is made once, for all the tests that only read it.
    fn whole(language: &str, edition: &str) -> &'static Self {
        static KITS: LazyLock<BTreeMap<(&str, &str), OnceLock<Kit>>> = LazyLock::new(|| {
            let editions =
                |language| choices("edition").into_iter().map(move |one| (language, one));
            choices("lang")
                .into_iter()
                .flat_map(editions)
                .map(|name| (name, OnceLock::new()))
                .collect()
        });
        let (_, kit) = KITS.iter().find(|(name, _)| **name == (language, edition)).unwrap();
        let args = ["--size", "2,3", "--sheets", all_sheets_of(edition), "--lang", language];
        // A static is never dropped, so its folder lies where `cargo clean` finds it.
        let folder = || TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        kit.get_or_init(|| {
            Self::in_folder(folder(), &[&args[..], &["--edition", edition]].concat())
        })
    }

    /// The command that makes another kit in the same folder.
    fn again(&self, args: &[&str]) -> Command {
        let mut command = frogswap();
        command.args(["kit", "--out"]).arg(self.folder.path()).args(args);
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn players(&self) -> PathBuf {
        self.path("players.pdf")
    }

    fn key(&self) -> PathBuf {
        self.path("host-key.pdf")
    }

    fn pdfs(&self) -> Vec<PathBuf> {
        self.names().iter().map(|name| self.path(name)).collect()
    }

    /// The name and bytes of every file in the folder but its record, by name.
    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let paths = std::fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap());
        let files = paths.filter_map(|entry| {
            Some((entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).ok()?))
        });
        files.filter(|(name, _)| name != RECORD).collect()
    }

    fn names(&self) -> Vec<String> {
        self.files().into_keys().collect()
    }
}
