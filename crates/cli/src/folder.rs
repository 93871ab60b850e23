//! Puts a kit's files into a folder without ever spoiling those of an earlier one.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

use crate::failure::Failure;

/// A file is written under such a name until all files of the kit are whole.
const DRAFT_PREFIX: &str = ".frogswap-";
const DRAFT_SUFFIX: &str = ".part";

pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// Refuses at once a path that cannot become a folder.
pub(crate) fn check(folder: &Path) -> Result<(), Failure> {
    match folder.ancestors().find(|path| path.exists()) {
        Some(file) if !file.is_dir() => Err(Failure::input(
            format!("--out needs a folder, but {} is a file", file.display()),
            "name a folder, which is made if it does not exist",
        )),
        _ => Ok(()),
    }
}

/// Writes all `files`, and only then lets them replace older ones. Afterwards it removes the other
/// files whose names are `stale`.
pub(crate) fn replace(
    folder: &Path,
    files: &[&File],
    stale: impl Fn(&str) -> bool,
) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| failure(folder, &error))?;
    // Two runs take turns, so that the kit of one never ends up beside the key of the other. Where
    // a folder cannot be locked they do not wait, and each file is still whole.
    let lock = fs::File::open(folder).and_then(|handle| handle.lock().map(|()| handle));

    let mut drafts = Vec::new();
    for file in files {
        let path = folder.join(&file.name);
        if path.is_dir() {
            return Err(failure(&path, &ErrorKind::IsADirectory.into()));
        }
        drafts.push((draft(folder, &file.bytes).map_err(|error| failure(&path, &error))?, path));
    }
    for (draft, path) in drafts {
        draft.persist(&path).map_err(|error| failure(&path, &error.error))?;
    }

    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        // While this run holds the lock, any draft is what a killed run left.
        let abandoned =
            lock.is_ok() && name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
        let outdated = stale(&name) && files.iter().all(|file| file.name != name);
        if (abandoned || outdated) && !entry.path().is_dir() {
            fs::remove_file(entry.path()).map_err(|error| {
                Failure::work(
                    format!(
                        "the kit is written, but the old {} remains: {error}",
                        entry.path().display()
                    ),
                    "remove it by hand",
                )
            })?;
        }
    }
    Ok(())
}

/// A whole file on disk, which removes itself unless it is given its name.
fn draft(folder: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    // Made as any new file is, and not with the private permissions of a temporary one.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file =
        Builder::new().prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, create)?;
    file.as_file_mut().write_all(bytes)?;
    // Some file systems report a full disk only now.
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    let hint = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "free some space, or choose another disk with --out"
        }
        ErrorKind::IsADirectory => "move that folder away, or choose another with --out",
        _ => {
            "close any program that has the file open, or choose a folder that you can write to with --out"
        }
    };
    Failure::work(format!("cannot write {}: {error}", path.display()), hint)
}
