//! The static site's engine. It answers an address as the server would, through one buffer that
//! `site/instance.js` writes and reads, and so needs nothing from its host.

// Only `no_mangle` counts as unsafe here. Rust itself follows no pointer.
#![allow(unsafe_code)]

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use frogswap_kit::{Setting, fonts_for};
use serde::{Deserialize, Serialize};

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
    let answer = ask(serde_json::from_slice(&buffer).expect("the site's script sends a question"));
    let status = answer.status().as_u16();
    *buffer = answer.into_body();
    status
}

/// Takes a font from the buffer, where it follows so many bytes of its file name.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn buffer_add_font(name_length: usize) {
    let mut buffer = buffer();
    let font = buffer.split_off(name_length);
    frogswap_kit::add_font(String::from_utf8_lossy(&buffer).into(), font);
}

/// Besides the server's addresses there are two: the list of ready-made kits, and the fonts that the
/// kit of a query needs.
fn ask(Question { folder, address, languages }: Question) -> Answer {
    let (site, request) = (Site { folder }, Request::new(&address, &languages, ""));
    let link = &request.link;
    match address.split('?').next() {
        Some("/ready-made.json") => json(&site.ready_made()),
        Some("/fonts.json") => {
            json(&fonts_for(link.language(), &link.field(Setting::Title).texts.concat()))
        }
        _ => request.answer(&site, &CACHE).unwrap_or_else(|error| request.refuse(&site, &error)),
    }
}

fn json(list: &impl Serialize) -> Answer {
    answer("application/json", serde_json::to_vec(list).expect("a list has only plain types"))
}

#[test]
fn the_buffer_takes_a_question_and_gives_its_answer() {
    for (address, status, start) in [
        ("/players.pdf?size=1&sheets=log", 200, "%PDF"),
        ("/preview?size=0", 400, "<!doctype html>\n<html lang=\"fr\""),
        ("/ready-made.json", 200, "{\"kits\":["),
        ("/fonts.json?size=3", 200, "[]"),
        ("/fonts.json?title=蛙", 200, "[\"NotoSansSC"),
        ("/fonts.json?lang=ar", 200, "[\"Almarai"),
    ] {
        let question = format!(r#"{{"folder":"v1","address":"{address}","languages":"it,fr"}}"#);
        buffer_resize(question.len());
        buffer().copy_from_slice(question.as_bytes());
        assert_eq!(buffer_answer(), status, "{address}");
        assert!(
            buffer().starts_with(start.as_bytes()) && buffer_length() >= start.len(),
            "{address}"
        );
    }
}
