//! Gives the drafts their names: all of them, or none.

use std::fs;
use std::path::PathBuf;

use frogswap_kit::{Document, FileName};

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
    /// The new names of the user's files that had a name of the kit, or carried on its numbering.
    pub(crate) renamed: Vec<String>,
}

/// The renamings that publish a kit, worked out before any is made.
struct Plan<'a> {
    folder: &'a Folder<'a>,
    /// From which name to which, in order.
    renamings: Vec<(String, String)>,
    changes: Changes,
}

impl Folder<'_> {
    /// All older files step aside before any new one comes, so not even a kill mixes two kits.
    pub(crate) fn publish(self, drafts: &[Draft]) -> Result<Changes, Error> {
        let (before, mut after) = (Record::read(self.path), Record::empty());
        let mut plan = Plan { folder: &self, renamings: Vec::new(), changes: Changes::default() };
        let mut others = self.names()?;
        for draft in drafts {
            plan.make_way(draft, &before, &mut others)?;
            after.files.insert(draft.name.to_string(), draft.fingerprint.clone());
        }
        for name in &others {
            let Some(file) = FileName::parse(&name.to_lowercase()) else { continue };
            let ours = before.files.get(name).filter(|ours| ours.matches(&self.path.join(name)));
            match (drafts.iter().any(|draft| is_same_series(draft.name, file)), ours) {
                (true, Some(_)) => {
                    plan.discard(name);
                    plan.changes.removed.push(name.clone());
                }
                (true, None) => plan.back_up(name)?,
                (false, Some(written)) => {
                    after.files.insert(name.clone(), written.clone());
                    plan.changes.earlier.push(name.clone());
                }
                (false, None) => plan.changes.left.push(name.clone()),
            }
        }

        // The record changes between the old files and the new, so that it is true of whichever are there.
        let new_record = self.write_for(record::NAME, &after.to_bytes())?;
        if self.look_up(record::NAME)?.is_some() {
            plan.discard(record::NAME);
        }
        let path = |name: &str| self.path.join(name);
        let old = plan.renamings.iter().map(|(from, to)| (path(from), path(to)));
        let record = (new_record.to_path_buf(), path(record::NAME));
        let new = drafts.iter().map(|one| (one.file.to_path_buf(), path(&one.name.to_string())));
        rename_all(&Vec::from_iter(old.chain([record]).chain(new)))?;

        // The other names may include what a killed run has put aside.
        others.extend(plan.renamings.into_iter().map(|(_, to)| to));
        self.remove_temporary(&others, OLD_SUFFIX);
        Ok(plan.changes)
    }
}

impl Plan<'_> {
    /// Frees the name of a draft, and takes the file that has it out of `listed`.
    fn make_way(
        &mut self,
        draft: &Draft,
        record: &Record,
        listed: &mut Vec<String>,
    ) -> Result<(), Error> {
        let mut name = draft.name.to_string();
        if self.folder.look_up(&name)?.is_none() {
            return Ok(());
        }
        let exact = listed.iter().position(|other| *other == name);
        // A disk that ignores letter case lists `Players.pdf` for the file that it finds as `players.pdf`.
        if let Some(at) = exact.or_else(|| listed.iter().position(|n| n.to_lowercase() == name)) {
            name = listed.remove(at);
        }
        let path = self.folder.path.join(&name);
        let is_ours = record.files.get(&name).is_some_and(|written| written.matches(&path));
        if is_ours || draft.fingerprint.matches(&path) {
            self.discard(&name);
            return Ok(());
        }
        self.back_up(&name)
    }

    /// Puts a file of ours aside, to be removed once the new kit is whole.
    fn discard(&mut self, name: &str) {
        self.renamings.push((name.into(), format!("{PREFIX}{name}{OLD_SUFFIX}")));
    }

    /// Gives a file of the user's a name that is free.
    fn back_up(&mut self, name: &str) -> Result<(), Error> {
        let (mut backup, mut number) = (format!("{name}.bak"), 1);
        while self.folder.look_up(&backup)?.is_some() {
            number += 1;
            backup = format!("{name}.{number}.bak");
        }
        self.renamings.push((name.into(), backup.clone()));
        self.changes.renamed.push(backup);
        Ok(())
    }
}

/// Whether `other` would pass for an image of the same document. `players-2024.png` would not.
fn is_same_series(new: FileName, other: FileName) -> bool {
    other.sheet.is_some_and(|sheet| sheet < Document::MOST_SHEETS)
        && (new.document, new.format) == (other.document, other.format)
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
