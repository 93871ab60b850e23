//! The one page: the form, the buttons and the preview.

use askama::Template;
use frogswap_kit::{Audience, Document, Error, Language, Words, asset};

use crate::form::{self, Field};
use crate::link::{Fault, Link};
use crate::refusal::Refusal;
use crate::shelf::Shelf;
use crate::starts::{Start, starts};

/// The documents behind a page, as far as it needs them.
#[derive(Default)]
pub(crate) struct Previews {
    players: Vec<Sheet>,
    key: Vec<Sheet>,
}

struct Sheet {
    file: String,
    name: String,
    /// In whole millimeters.
    width: f64,
    height: f64,
}

impl Previews {
    pub(crate) fn new(link: &Link, shelf: &Shelf) -> Result<Self, Refusal> {
        let options = link.options()?;
        let sheets = |audience| sheets(&*shelf.get(&options, audience)?, audience);
        // Hint cards change only the key, and may make it too long to print.
        let needs_key = link.shows_key || link.chosen("sheets").contains(&"hint-cards");
        let key = if needs_key { sheets(Audience::Host)? } else { Vec::new() };
        Ok(Self { players: sheets(Audience::Players)?, key })
    }
}

fn sheets(document: &Document, audience: Audience) -> Result<Vec<Sheet>, Error> {
    let sheets = document.sheets().iter().enumerate().map(|(index, name)| {
        let (width, height) = document.millimeters(index)?;
        let file = format!("{}-{:02}.svg", audience.file_stem(), index + 1);
        Ok(Sheet { file, name: name.clone(), width: width.round(), height: height.round() })
    });
    sheets.collect()
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    link: &'a Link,
    query: String,
    words: &'a Words,
    frog: &'static str,
    starts: &'a [Start],
    fields: Vec<Field>,
    faults: &'a [Fault],
    previews: &'a Previews,
}

pub(crate) fn render(link: &Link, previews: &Previews, faults: &[Fault]) -> String {
    let words = &Words::of(link.language());
    let page = Page {
        link,
        query: link.query(),
        words,
        frog: asset("frog.svg").and_then(|svg| str::from_utf8(svg).ok()).unwrap_or_default(),
        starts: &starts(link, words),
        fields: form::fields(link, words, faults),
        faults,
        previews,
    };
    page.to_string()
}

impl Page<'_> {
    fn say(&self, id: &str) -> String {
        self.words.say(id, &[]).unwrap_or_default()
    }

    fn count(&self, sheets: &[Sheet]) -> String {
        self.words.say("page-count", &[("count", &sheets.len().to_string())]).unwrap_or_default()
    }

    /// A sheet's SVG has no text, so the page describes it.
    fn describe(&self, sheets: &[Sheet], number: usize) -> String {
        let (name, count) = (&sheets[number - 1].name, sheets.len().to_string());
        let args = [("number", &*number.to_string()), ("count", &count), ("name", name)];
        self.words.say("page-sheet", &args).unwrap_or_default()
    }

    /// The label of the paper that the sheets are for.
    fn paper(&self) -> String {
        self.say(&format!("choice-paper-{}", self.link.chosen("paper").concat()))
    }

    /// Each language's code and name, and the query of this page in it.
    fn languages(&self) -> Vec<(&'static str, String, String)> {
        let languages = Language::all().map(|language| {
            let name = Words::of(language).say("language-name", &[]).unwrap_or_default();
            (language.code(), name, self.link.with(&[("lang", language.code())]).query())
        });
        languages.collect()
    }
}
