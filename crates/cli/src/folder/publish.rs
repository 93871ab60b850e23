//! Gives the drafts their names: all of them, or none.

use std::fs;
use std::path::{Path, PathBuf};

use frogswap_kit::FileName;

use super::{Draft, Folder, PREFIX, cannot_write};
use crate::error::Error;

/// What the name of an earlier kit's file ends in while it is being replaced.
const OLD_SUFFIX: &str = ".old";

/// Far more than any file of ours, so a larger one need not be read.
const MOST_BYTES: u64 = 64 << 20;

/// What became of files that were named like the kit's, and were not simply replaced.
#[derive(Default)]
pub(crate) struct Changes {
    /// Images of an earlier, longer kit.
    pub(crate) removed: Vec<String>,
    /// Files that are named like such images, but that frogswap did not make.
    pub(crate) left: Vec<String>,
    /// Files of a document that this kit does not have.
    pub(crate) unmatched: Vec<String>,
    /// The new names of the user's own files whose names the kit needed.
    pub(crate) renamed: Vec<String>,
}

impl Folder<'_> {
    /// All older files step aside before any new one comes, so not even a kill mixes two kits.
    pub(crate) fn publish(self, drafts: &[Draft]) -> Result<Changes, Error> {
        let (mut changes, mut moves) = (Changes::default(), Vec::new());
        for name in self.names() {
            // A disk that ignores letter case would replace `Players.pdf` too.
            let Some(file) = FileName::parse(&name.to_lowercase()) else { continue };
            let (path, own_name) = (self.path.join(&name), self.path.join(file.to_string()));
            let is_replaced = drafts.iter().any(|draft| draft.name == file)
                && (path == own_name || same_file::is_same_file(&path, own_name).unwrap_or(false));
            let has_format = drafts.iter().any(|draft| draft.name.format == file.format);
            if has_format && drafts.iter().all(|draft| draft.name.document != file.document) {
                changes.unmatched.push(name);
                continue;
            }
            let is_stale = has_format && file.sheet.is_some();
            if !is_replaced && !is_stale {
                continue;
            }
            if is_ours(&path, file) {
                moves.push((path, self.path.join(format!("{PREFIX}{name}{OLD_SUFFIX}"))));
                changes.removed.extend((!is_replaced).then_some(name));
            } else if is_replaced {
                let backup = self.backup_name(&name);
                moves.push((path, self.path.join(&backup)));
                changes.renamed.push(backup);
            } else {
                changes.left.push(name);
            }
        }
        let named =
            |draft: &Draft| (draft.file.to_path_buf(), self.path.join(draft.name.to_string()));
        moves.extend(drafts.iter().map(named));
        rename_all(&moves)?;
        self.remove_temporary(OLD_SUFFIX);
        Ok(changes)
    }

    fn backup_name(&self, name: &str) -> String {
        let (mut backup, mut number) = (format!("{name}.bak"), 1);
        while self.path.join(&backup).symlink_metadata().is_ok() {
            number += 1;
            backup = format!("{name}.{number}.bak");
        }
        backup
    }
}

fn is_ours(path: &Path, name: FileName) -> bool {
    path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES)
        && fs::read(path).is_ok_and(|bytes| name.is_signed(&bytes))
}

/// Renames each file, or after an error takes back those that it has renamed.
fn rename_all(moves: &[(PathBuf, PathBuf)]) -> Result<(), Error> {
    for (count, (from, to)) in moves.iter().enumerate() {
        let Err(error) = fs::rename(from, to) else { continue };
        for (from, to) in moves[..count].iter().rev() {
            fs::rename(to, from).map_err(|error| {
                let cause = format!("the folder stopped taking changes halfway: {error}");
                let hint =
                    format!("run this again; the earlier files are there as {PREFIX}*{OLD_SUFFIX}");
                Error::work(cause, hint)
            })?;
        }
        let is_a_draft = from.file_name().is_some_and(|n| n.to_string_lossy().starts_with(PREFIX));
        return Err(cannot_write(if is_a_draft { to } else { from }, &error));
    }
    Ok(())
}
