//! Gives the drafts their names: all of them, or none.

use std::fs;
use std::path::PathBuf;

use frogswap_kit::FileName;

use super::record::{self, Record};
use super::{Draft, Folder, PREFIX, cannot_write};
use crate::error::Error;

/// What the name of an earlier kit's file ends in while it is being replaced.
const OLD_SUFFIX: &str = ".old";

/// What became of files that were named like the kit's, and were not simply replaced.
#[derive(Default)]
pub(crate) struct Changes {
    /// Images of an earlier, longer kit.
    pub(crate) removed: Vec<String>,
    /// Files of an earlier kit in another format, or of a document that this kit does not have.
    pub(crate) earlier: Vec<String>,
    /// Files that are named like a kit's, but that frogswap did not write as they are.
    pub(crate) left: Vec<String>,
    /// The new names of the user's own files whose names the kit needed.
    pub(crate) renamed: Vec<String>,
}

impl Folder<'_> {
    /// All older files step aside before any new one comes, so not even a kill mixes two kits.
    pub(crate) fn publish(self, drafts: &[Draft]) -> Result<Changes, Error> {
        let (before, mut after) = (Record::read(self.path), Record::empty());
        let (mut changes, mut moves) = (Changes::default(), Vec::new());
        let aside = |name: &str| {
            (self.path.join(name), self.path.join(format!("{PREFIX}{name}{OLD_SUFFIX}")))
        };
        let names = self.names();
        for name in &names {
            // A disk that ignores letter case would replace `Players.pdf` too.
            let Some(file) = FileName::parse(&name.to_lowercase()) else { continue };
            let (path, own_name) = (self.path.join(name), self.path.join(file.to_string()));
            let takes_its_name = |draft: &&Draft| {
                draft.name == file
                    && (path == own_name
                        || same_file::is_same_file(&path, &own_name).unwrap_or(false))
            };
            let is_of_its_series = |draft: &Draft| {
                file.sheet.is_some()
                    && (draft.name.document, draft.name.format) == (file.document, file.format)
            };
            let ours = before.files.get(name).filter(|written| written.matches(&path));
            match (drafts.iter().find(takes_its_name), ours) {
                (Some(_), Some(_)) => moves.push(aside(name)),
                (Some(same), None) if same.fingerprint.matches(&path) => moves.push(aside(name)),
                (Some(_), None) => {
                    let backup = self.backup_name(name);
                    moves.push((path, self.path.join(&backup)));
                    changes.renamed.push(backup);
                }
                (None, Some(_)) if drafts.iter().any(is_of_its_series) => {
                    moves.push(aside(name));
                    changes.removed.push(name.clone());
                }
                (None, Some(written)) => {
                    after.files.insert(name.clone(), written.clone());
                    changes.earlier.push(name.clone());
                }
                (None, None) => changes.left.push(name.clone()),
            }
        }
        after
            .files
            .extend(drafts.iter().map(|draft| (draft.name.to_string(), draft.fingerprint.clone())));
        let new_record = self.write_for(record::NAME, &after.to_bytes())?;
        // The record changes between the old files and the new, so that it is true of whichever are there.
        moves.extend(names.iter().find(|name| *name == record::NAME).map(|name| aside(name)));
        moves.push((new_record.to_path_buf(), self.path.join(record::NAME)));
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
