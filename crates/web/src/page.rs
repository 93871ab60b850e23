//! The one page: the form, the buttons and the preview.

use std::sync::Arc;

use askama::Template;
use frogswap_kit::{Document, DocumentKind, FileName, Format, Language, Words, asset};

use crate::error::{Error, ProblemText};
use crate::form::{self, Field};
use crate::link::Link;
use crate::starts::{Start, starts};
use crate::workers::Workers;

type Said = Result<String, frogswap_kit::Error>;

/// The documents behind a page, as far as it needs them.
#[derive(Default)]
pub(crate) struct Previews {
    players: Vec<Preview>,
    key: Vec<Preview>,
}

/// The picture of one sheet.
struct Preview {
    file: FileName,
    name: String,
    /// In whole millimeters.
    width: f64,
    height: f64,
}

impl Previews {
    pub(crate) async fn new(link: &Link, workers: &Arc<Workers>) -> Result<Self, Error> {
        // Hint cards change only the key, and may make it too long to print.
        let needs_key = link.shows_key || link.chosen("sheets").contains(&"hint-cards");
        let kinds = [DocumentKind::Kit, DocumentKind::Key];
        let kinds = if needs_key { &kinds[..] } else { &kinds[..1] };
        let previews = workers.run(link.options()?, kinds, move |options, cache| {
            let of = |kind| previews(&*cache.get(options, kind)?);
            let key = if needs_key { of(DocumentKind::Key)? } else { Vec::new() };
            Ok(Self { players: of(DocumentKind::Kit)?, key })
        });
        previews.await
    }
}

fn previews(document: &Document) -> Result<Vec<Preview>, Error> {
    let sheets = document.files(Format::Svg).into_iter().zip(document.sheets()).enumerate();
    let previews = sheets.map(|(index, (file, name))| {
        let (width, height) = document.millimeters(index)?;
        Ok(Preview { file, name: name.clone(), width: width.round(), height: height.round() })
    });
    previews.collect()
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    link: &'a Link,
    query: String,
    words: &'a Words,
    frog: &'a str,
    starts: &'a [Start],
    fields: Vec<Field>,
    problems: &'a [ProblemText],
    previews: &'a Previews,
}

pub(crate) fn render(
    link: &Link,
    previews: &Previews,
    problems: &[ProblemText],
) -> Result<String, Error> {
    let words = &Words::of(link.language());
    let frog = asset("frog.svg").ok_or(Error::Failed("frog.svg is missing".into()))?;
    let page = Page {
        link,
        query: link.query(),
        words,
        frog: &String::from_utf8_lossy(frog),
        starts: &starts(link, words)?,
        fields: form::fields(link, words, problems)?,
        problems,
        previews,
    };
    page.render().map_err(|error| Error::Failed(error.to_string()))
}

impl Page<'_> {
    fn say(&self, id: &str) -> Said {
        self.words.require(id, &[])
    }

    fn count(&self, sheets: &[Preview]) -> Said {
        self.words.require("page-count", &[("count", &sheets.len().to_string())])
    }

    /// A sheet's SVG has no text, so the page describes it.
    fn describe(&self, sheets: &[Preview], number: usize) -> Said {
        let (name, count) = (&sheets[number - 1].name, sheets.len().to_string());
        let args = [("number", &*number.to_string()), ("count", &count), ("name", name)];
        self.words.require("page-sheet", &args)
    }

    /// The label of the paper that the sheets are for.
    fn paper(&self) -> Said {
        self.say(&format!("choice-paper-{}", self.link.chosen("paper").concat()))
    }

    /// Each language, and the query of this page in it.
    fn languages(&self) -> Vec<(Language, String)> {
        Language::all().map(|one| (one, self.link.with(&[("lang", one.code())]).query())).collect()
    }
}

#[cfg(test)]
mod tests {
    use frogswap_kit::Locale;

    use super::*;

    #[test]
    fn the_page_and_every_error_have_their_words_in_every_language() {
        for language in Language::all() {
            let link = Link::parse("size=2+5&other=1", Locale::from_tags(&[language.code()]));
            let settings = link.options().unwrap_err().into();
            let errors =
                [settings, Error::Missing, Error::TooLong, Error::Busy, Error::Failed("x".into())];
            let problems: Vec<_> = errors.iter().flat_map(|error| error.explain(&link)).collect();
            for problems in [&problems[..], &[]] {
                let page = render(&link, &Previews::default(), problems).unwrap();
                assert!(!page.contains("is missing"), "{page}");
            }
        }
        assert!(Words::of(Language::ENGLISH).require("no-such-message", &[]).is_err());
    }
}
