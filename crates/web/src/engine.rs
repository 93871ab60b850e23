//! The static site's engine. It answers an address as the server would, through one buffer that
//! `site/instance.js` writes and reads, and so needs nothing from its host.

// Only `no_mangle` counts as unsafe here. Rust itself follows no pointer.
#![allow(unsafe_code)]

mod fonts;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use crate::cache::DocumentCache;
use crate::ready_made::Site;
use crate::routes::{Answer, Request, answer};

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static CACHE: LazyLock<DocumentCache> = LazyLock::new(DocumentCache::default);

#[derive(Deserialize)]
struct Question {
    /// The folder of this version of the site.
    folder: String,
    address: String,
    /// As in an `Accept-Language` header.
    languages: String,
}

fn buffer() -> MutexGuard<'static, Vec<u8>> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes the buffer so long, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer_resize(length: usize) -> *mut u8 {
    let mut buffer = buffer();
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn buffer_length() -> usize {
    buffer().len()
}

/// Replaces the [`Question`] in the buffer, as JSON, with the body of its answer. Returns the status.
#[unsafe(no_mangle)]
extern "C" fn buffer_answer() -> u16 {
    let mut buffer = buffer();
    let answer = fonts::or_name_of_missing(|| {
        ask(serde_json::from_slice(&buffer).expect("the site's script sends a question"))
    });
    let status = answer.status().as_u16();
    *buffer = answer.into_body();
    status
}

/// Takes the buffer as the font that the last answer named.
#[unsafe(no_mangle)]
extern "C" fn buffer_keep_font() {
    fonts::keep(std::mem::take(&mut buffer()));
}

fn ask(Question { folder, address, languages }: Question) -> Answer {
    let site = Site { folder };
    if address == "/ready-made.json" {
        let list = serde_json::to_vec(&site.ready_made()).expect("the list has only plain types");
        return answer("application/json", list);
    }
    let request = Request::new(&address, &languages, "");
    request.answer(&site, &CACHE).unwrap_or_else(|error| request.refuse(&site, &error))
}

#[test]
fn the_buffer_takes_a_question_and_gives_its_answer() {
    for (address, status, start) in [
        ("/players.pdf?size=1&sheets=log", 200, "%PDF"),
        ("/preview?size=0", 400, "<!doctype html>\n<html lang=\"fr\""),
        ("/ready-made.json", 200, "{\"kits\":["),
    ] {
        let question = format!(r#"{{"folder":"v1","address":"{address}","languages":"it,fr"}}"#);
        buffer_resize(question.len());
        buffer().copy_from_slice(question.as_bytes());
        assert_eq!(buffer_answer(), status, "{address}");
        assert!(buffer().starts_with(start.as_bytes()) && buffer_length() > 1000, "{address}");
    }
}
