//! Puts a kit's files into a folder without ever spoiling what is there.

mod lock;
mod path;
mod publish;
mod record;

use std::fs::{self, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use frogswap_kit::FileName;
use tempfile::{Builder, TempPath};

use lock::Lock;
pub(crate) use path::resolve;
pub(crate) use publish::Changes;
use record::Fingerprint;

use crate::error::Error;

/// What the names of all our temporary files begin with.
const PREFIX: &str = ".frogswap-";

/// What the name of a file ends in until all files of the kit are whole.
const DRAFT_SUFFIX: &str = ".part";

/// A whole file on disk, which removes itself unless it is given its name.
pub(crate) struct Draft {
    name: FileName,
    file: TempPath,
    fingerprint: Fingerprint,
}

/// A folder that this run has to itself, as far as its disk can lock a file.
pub(crate) struct Folder<'a> {
    path: &'a Path,
    _lock: Lock,
}

impl<'a> Folder<'a> {
    /// Waits for its turn, and clears the drafts of killed runs, whose room this one may need.
    pub(crate) fn open(path: &'a Path) -> Result<Self, Error> {
        fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))?;
        let folder = Self { path, _lock: Lock::acquire(path.join(format!("{PREFIX}lock"))) };
        folder.remove_temporary(&folder.names()?, DRAFT_SUFFIX);
        Ok(folder)
    }

    pub(crate) fn draft(&self, name: FileName, bytes: &[u8]) -> Result<Draft, Error> {
        let file = self.write_for(&name.to_string(), bytes)?;
        Ok(Draft { name, file, fingerprint: Fingerprint::of(bytes) })
    }

    /// A temporary file that is to become the file `name`, with the permissions that this has now.
    fn write_for(&self, name: &str, bytes: &[u8]) -> Result<TempPath, Error> {
        let (path, existing) = (self.path.join(name), self.look_up(name)?);
        if path.is_dir() {
            return Err(cannot_write(&path, &ErrorKind::IsADirectory.into()));
        }
        let permissions = existing.filter(Metadata::is_file).map(|file| file.permissions());
        write(self.path, bytes, permissions).map_err(|error| cannot_write(&path, &error))
    }

    /// What the disk has under this name. A listing cannot say, since a disk may ignore letter case.
    fn look_up(&self, name: &str) -> Result<Option<Metadata>, Error> {
        let path = self.path.join(name);
        match path.symlink_metadata() {
            Ok(found) => Ok(Some(found)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(cannot_write(&path, &error)),
        }
    }

    /// The names in the folder, in order. One that is not UTF-8 is none of a kit's, and is left out.
    fn names(&self) -> Result<Vec<String>, Error> {
        let entries = fs::read_dir(self.path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let entries = entries.map_err(|error| {
            Error::work(
                format!("cannot list the files in {}: {error}", self.path.display()),
                "choose a folder that you can both read and write with --out, and copy the kit from there",
            )
        })?;
        let names = entries.iter().filter_map(|entry| entry.file_name().into_string().ok());
        let mut names = Vec::from_iter(names);
        names.sort();
        Ok(names)
    }

    /// Removes our temporary files among `names`. One that stays does no harm, and the next run tries again.
    fn remove_temporary(&self, names: &[String], suffix: &str) {
        for name in names.iter().filter(|n| n.starts_with(PREFIX) && n.ends_with(suffix)) {
            let _ = fs::remove_file(self.path.join(name));
        }
    }
}

fn write(folder: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<TempPath> {
    // Made as any new file is, and not with the private permissions of a temporary one.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = Builder::new().prefix(PREFIX).suffix(DRAFT_SUFFIX).make_in(folder, create)?;
    // A disk that gives all files the same permissions may refuse to set any, so it is not asked.
    let usual = file.as_file().metadata()?.permissions();
    if let Some(permissions) = permissions.filter(|permissions| *permissions != usual) {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file_mut().write_all(bytes)?;
    // Some disks report lost bytes only now. Others, such as a share under macOS, cannot sync at all.
    match file.as_file().sync_all() {
        Err(error) if is_full(&error) || is_broken_disk(&error) => Err(error),
        _ => Ok(file.into_temp_path()),
    }
}

fn is_full(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

fn is_broken_disk(error: &io::Error) -> bool {
    /// It has no `ErrorKind`, and this number on every Unix.
    const EIO: i32 = 5;
    cfg!(unix) && error.raw_os_error() == Some(EIO)
}

fn cannot_write(path: &Path, error: &io::Error) -> Error {
    let hint = if is_full(error) {
        "free some space, or choose another disk with --out"
    } else if error.kind() == ErrorKind::IsADirectory {
        "move that folder away, or choose another with --out"
    } else {
        "close any program that has the file open, or choose a folder that you can write to with --out"
    };
    Error::work(format!("cannot write {}: {error}", path.display()), hint)
}
