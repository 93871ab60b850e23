//! Puts a kit's files into a folder without ever spoiling those of an earlier one.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::{Builder, TempPath};

use crate::failure::Failure;

/// A file is written under such a name until all files of the kit are whole.
const DRAFT_PREFIX: &str = ".frogswap-";
const DRAFT_SUFFIX: &str = ".part";

/// A whole file on disk, which removes itself unless it is given its name.
pub(crate) struct Draft {
    pub(crate) name: String,
    file: TempPath,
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

/// A folder that this run has to itself.
pub(crate) struct Folder<'a> {
    path: &'a Path,
    lock: Option<fs::File>,
}

impl<'a> Folder<'a> {
    /// Two runs take turns, so that the kit of one never ends up beside the key of the other. Where
    /// a folder cannot be locked they do not wait, and each file is still whole.
    pub(crate) fn open(path: &'a Path) -> Result<Self, Failure> {
        fs::create_dir_all(path).map_err(|error| failure(path, &error))?;
        let lock = fs::File::open(path).and_then(|handle| handle.lock().map(|()| handle));
        Ok(Self { path, lock: lock.ok() })
    }

    pub(crate) fn draft(&self, name: String, bytes: &[u8]) -> Result<Draft, Failure> {
        let path = self.path.join(&name);
        if path.is_dir() {
            return Err(failure(&path, &ErrorKind::IsADirectory.into()));
        }
        let file = write(self.path, bytes).map_err(|error| failure(&path, &error))?;
        Ok(Draft { name, file })
    }

    /// Lets `drafts` replace older files, and then removes the others whose names are `stale`.
    pub(crate) fn publish(
        self,
        drafts: impl Iterator<Item = Draft>,
        stale: impl Fn(&str) -> bool,
    ) -> Result<(), Failure> {
        let mut fresh = HashSet::new();
        for Draft { name, file } in drafts {
            let path = self.path.join(&name);
            file.persist(&path).map_err(|error| failure(&path, &error.error))?;
            fresh.insert(name);
        }
        for entry in fs::read_dir(self.path).into_iter().flatten().flatten() {
            let (path, Ok(name)) = (entry.path(), entry.file_name().into_string()) else {
                continue;
            };
            // While this run holds the lock, any draft is what a killed run left.
            let abandoned = self.lock.is_some()
                && name.starts_with(DRAFT_PREFIX)
                && name.ends_with(DRAFT_SUFFIX);
            let outdated = stale(&name) && !fresh.contains(&name);
            if (abandoned || outdated) && !path.is_dir() {
                fs::remove_file(&path).map_err(|error| {
                    let cause =
                        format!("the kit is written, but the old {} remains", path.display());
                    Failure::work(format!("{cause}: {error}"), "remove it by hand")
                })?;
            }
        }
        Ok(())
    }
}

fn write(folder: &Path, bytes: &[u8]) -> io::Result<TempPath> {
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
