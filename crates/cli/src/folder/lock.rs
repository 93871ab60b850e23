//! Lets two runs take turns, so that the kit of one never ends up beside the key of the other.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A locked file, which is removed again. The folder itself cannot be locked on Windows.
pub(super) struct Lock {
    path: PathBuf,
    _file: Option<Handle>,
}

impl Lock {
    /// Where the disk cannot lock, the run goes on without waiting.
    pub(super) fn acquire(path: PathBuf) -> Self {
        Self { _file: wait_for(&path).ok(), path }
    }
}

fn wait_for(path: &Path) -> io::Result<Handle> {
    loop {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        // The run before removes its file, and a third may have made a new one by now.
        let held = Handle::from_file(file)?;
        match Handle::from_path(path) {
            Ok(named) if named == held => return Ok(held),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that stays does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
