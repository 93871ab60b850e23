//! The one page: the form, the buttons and the preview.

use askama::Template;
use frogswap_kit::{DocumentKind, FileName, Language, Words, asset};
use frogswap_rules::Size;

use crate::error::{Error, PageProblem};
use crate::form::{self, Field};
use crate::home::Home;
use crate::link::{Link, setting};
use crate::preview::{Preview, Previews};
use crate::remedy;
use crate::starts::{CLASS, Start, starts};

type Said = Result<String, frogswap_kit::Error>;

/// The class that the key speaks of, and how many of it share a table or a row on the floor.
const PLAYERS: usize = 30;
const AT_A_TABLE: usize = 6;
const AT_A_ROW: usize = 15;

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    home: &'a dyn Home,
    link: &'a Link,
    words: &'a Words,
    frog: &'a str,
    starts: &'a [Start],
    fields: Vec<Field>,
    problems: &'a [PageProblem],
    previews: &'a Previews,
}

/// A link to the same page with some settings changed. An empty value is the default.
struct Change {
    address: String,
    /// As a query, for the script, which applies it to whatever the form holds by then.
    settings: String,
}

/// A document as plain text, and the name that it is saved under.
struct TextFile {
    file: FileName,
    /// There is none for a text that the site's engine has yet to make.
    address: Option<String>,
    name: String,
    label: &'static str,
}

pub(crate) fn render(
    home: &dyn Home,
    link: &Link,
    previews: &Previews,
    problems: &[PageProblem],
) -> Result<String, Error> {
    let words = &Words::of(link.language());
    let frog = asset("frog.svg").ok_or(Error::Failed("frog.svg is missing".into()))?;
    let page = Page {
        home,
        link,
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
        let count = self.words.require("page-count", &[("count", &sheets.len().to_string())])?;
        Ok(format!("{count} · {}", self.paper(&self.link.chosen("paper").concat())?))
    }

    fn projector_pages(&self) -> Said {
        self.words.require("page-pages", &[("count", &self.previews.projector.len().to_string())])
    }

    /// A sheet's SVG has no text, so the page describes it.
    fn describe(&self, sheets: &[Preview], number: usize) -> Said {
        let (name, count) = (&sheets[number - 1].name, sheets.len().to_string());
        let args = [("number", &*number.to_string()), ("count", &count), ("name", name)];
        self.words.require("page-sheet", &args)
    }

    fn paper(&self, value: &str) -> Said {
        self.say(&format!("choice-paper-{value}"))
    }

    /// Each paper, and whether it is the chosen one.
    fn papers(&self) -> Vec<(&'static str, bool)> {
        let papers = setting("paper").choices().into_iter();
        papers.map(|paper| (paper, self.link.chosen("paper") == [paper])).collect()
    }

    fn change(&self, changes: &[(&str, &str)]) -> Change {
        let mut settings = form_urlencoded::Serializer::new(String::new());
        settings.extend_pairs(changes);
        Change { address: self.home.page(&self.link.with(changes)), settings: settings.finish() }
    }

    fn choose(&self, name: &str, value: &str) -> Change {
        self.change(&[(name, value)])
    }

    fn start_from(&self, start: &Start) -> Change {
        self.change(&start.changes)
    }

    fn without_problems(&self) -> Change {
        let fields = self.problems.iter().filter(|problem| !problem.field.is_empty());
        let values =
            Vec::from_iter(fields.map(|one| (one.field, remedy::mended(self.link, one.field))));
        self.change(&Vec::from_iter(values.iter().map(|(name, value)| (*name, &**value))))
    }

    /// A starting point as the site holds it ready-made.
    fn ready_made(&self, start: &Start) -> Change {
        self.change(&[&start.changes[..], &[("ink", ""), ("title", "")]].concat())
    }

    /// Where the form is sent for a PDF, which is all that a browser without script can do.
    fn action(&self, kind: DocumentKind) -> Option<String> {
        let address = self.home.file(self.link, FileName::pdf(kind))?;
        address.split('?').next().map(str::to_owned)
    }

    fn saved_name(&self, kind: DocumentKind) -> String {
        self.link.options().map_or(String::new(), |options| options.saved_name(kind))
    }

    fn texts(&self) -> Vec<TextFile> {
        let Ok(options) = self.link.as_text().options().cloned() else { return Vec::new() };
        let texts =
            [(DocumentKind::Kit, "page-text-players"), (DocumentKind::Key, "page-text-key")];
        let text = |(kind, label)| {
            let file = FileName::text(kind);
            let address = self.home.file(self.link, file);
            TextFile { file, address, name: options.saved_name(kind), label }
        };
        texts.map(text).into()
    }

    fn is_floor(&self) -> bool {
        self.link.chosen("edition") == ["floor"]
    }

    fn group(&self) -> usize {
        if self.is_floor() { AT_A_ROW } else { AT_A_TABLE }
    }

    fn is_class(&self) -> bool {
        self.starts.iter().any(|start| start.current && start.id == CLASS)
    }
}

#[cfg(test)]
mod tests;
