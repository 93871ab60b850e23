//! The last few documents, so that each sheet of a preview does not lay out its kit again.
//!
//! A title outlives its request only in memory: here, and in Typst's own cache for the next few layouts.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use frogswap_kit::{Document, DocumentKind, Error, Options};

/// The three newest documents, which may be those of one kit, always stay. Older ones stay within these limits.
const LEAST_DOCUMENTS: usize = 3;
const MOST_DOCUMENTS: usize = 4;
const MOST_SHEETS: usize = 40;

struct Entry {
    made_for: (Options, DocumentKind),
    document: Arc<Document>,
    /// How often the server's clock has ticked since its last use. The site's engine has no clock.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    idle: usize,
}

/// Its entries stand newest first.
#[derive(Default)]
pub(crate) struct DocumentCache(Mutex<Vec<Entry>>);

impl DocumentCache {
    /// The document from the cache, or a new one that is put there.
    pub(crate) fn get(
        &self,
        options: &Options,
        kind: DocumentKind,
    ) -> Result<Arc<Document>, Error> {
        let made_for = (options.clone(), kind);
        let found = self.entries().iter().find(|e| e.made_for == made_for).map(Entry::document);
        let document = match found {
            Some(document) => document,
            None if matches!(kind, DocumentKind::Key | DocumentKind::ClassSet) => {
                Arc::new(self.get(options, DocumentKind::Players)?.companion(kind)?)
            }
            None => Arc::new(Document::of_kind(options, kind)?),
        };
        let mut entries = self.entries();
        entries.retain(|entry| entry.made_for != made_for);
        entries.insert(0, Entry { made_for, document: Arc::clone(&document), idle: 0 });
        let mut sheets = 0;
        let kept = entries.iter().enumerate().take_while(|(place, entry)| {
            sheets += entry.document.sheets().len();
            *place < LEAST_DOCUMENTS || (*place < MOST_DOCUMENTS && sheets <= MOST_SHEETS)
        });
        let kept = kept.count();
        let old = entries.split_off(kept);
        // Freeing a document takes a while, and the other worker need not wait for it.
        drop(entries);
        drop(old);
        Ok(document)
    }

    fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(not(target_family = "wasm"))]
impl DocumentCache {
    pub(crate) fn has(&self, options: &Options, kind: DocumentKind) -> bool {
        self.entries().iter().any(|entry| entry.made_for.0 == *options && entry.made_for.1 == kind)
    }

    /// Lets go of each document that has now been idle for `most` ticks.
    pub(crate) fn tick(&self, most: usize) {
        self.entries().retain_mut(|entry| {
            entry.idle += 1;
            entry.idle < most
        });
    }
}

impl Entry {
    fn document(&self) -> Arc<Document> {
        Arc::clone(&self.document)
    }
}

#[cfg(test)]
mod tests {
    use frogswap_kit::Locale;

    use super::*;

    #[test]
    fn keeps_the_last_few_documents_until_they_are_idle() {
        let cache = DocumentCache::default();
        let get = |size: usize| {
            let size = size.to_string();
            let options = Options::parse([("size", &*size), ("sheets", "log")], Locale::default());
            Arc::downgrade(&cache.get(&options.unwrap(), DocumentKind::Players).unwrap())
        };
        let documents = [1, 2, 3, 4, 1, 5].map(get);
        assert!(documents[0].ptr_eq(&documents[4]));
        let kept = || documents.each_ref().map(|document| document.strong_count());
        assert_eq!(kept(), [1, 0, 1, 1, 1, 1]);
        cache.tick(2);
        get(5);
        cache.tick(2);
        assert_eq!(kept(), [0, 0, 0, 0, 0, 1]);
    }
}
