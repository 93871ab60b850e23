//! How frogswap knows its own files: a hidden record in the folder has a hash of each.
//!
//! A file that does not match its entry is the user's. So is every file where the record is missing or
//! cannot be read, which at worst leaves a spare copy.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(super) const NAME: &str = ".frogswap.json";

/// The format that this release writes and reads.
const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    bytes: u64,
    sha256: String,
}

impl Fingerprint {
    pub(super) fn of(content: &[u8]) -> Self {
        Self { bytes: content.len() as u64, sha256: format!("{:x}", Sha256::digest(content)) }
    }

    /// Only a plain file of the right length is read.
    pub(super) fn matches(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() == self.bytes)
            && fs::read(path).is_ok_and(|content| Self::of(&content) == *self)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    version: u32,
    pub(super) files: BTreeMap<String, Fingerprint>,
}

impl Record {
    pub(super) fn empty() -> Self {
        Self { version: VERSION, files: BTreeMap::new() }
    }

    pub(super) fn read(folder: &Path) -> Self {
        let path = folder.join(NAME);
        // Opening a named pipe would wait for ever.
        let file = path.is_file().then(|| File::open(path).ok()).flatten();
        let record =
            file.and_then(|file| serde_json::from_reader(std::io::BufReader::new(file)).ok());
        record.filter(|record: &Self| record.version == VERSION).unwrap_or_else(Self::empty)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("strings and numbers always serialize")
    }
}
