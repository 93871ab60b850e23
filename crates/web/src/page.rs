//! The one page: the form, the buttons and the preview.

use askama::Template;
use frogswap_kit::{
    DocumentKind, Edition, FileName, Language, Paper, Scope, Setting, Value, Words, asset,
};
use frogswap_rules::Size;

use crate::backend::Backend;
use crate::error::PageProblem;
use crate::form::{self, FormField};
use crate::link::{Link, settings};
use crate::preview::{Preview, Previews};
use crate::starts::{Start, starts};
use crate::thumbnail::Thumbnail;
use crate::{query, remedy};

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    backend: &'a dyn Backend,
    link: &'a Link,
    words: &'a Words,
    frog: &'a str,
    starts: &'a [Start],
    fields: Vec<FormField>,
    problems: &'a [PageProblem],
    previews: &'a Previews,
}

/// A link to the same page with some settings changed.
struct Change {
    address: String,
    /// As a query, for the script, which applies it to whatever the form holds by then. A
    /// setting that goes back to its default is empty.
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
    backend: &dyn Backend,
    link: &Link,
    previews: &Previews,
    problems: &[PageProblem],
) -> String {
    let words = &Words::of(link.language());
    let frog = asset("frog.svg").expect("the frog is embedded");
    let page = Page {
        backend,
        link,
        words,
        frog: &String::from_utf8_lossy(frog),
        starts: &starts(link, words),
        fields: form::fields(link, words, problems),
        problems,
        previews,
    };
    page.render().expect("nothing in the template can fail")
}

impl Page<'_> {
    fn say(&self, id: &str) -> String {
        self.words.get(id)
    }

    fn count(&self, sheets: usize) -> String {
        let count = self.words.with("page-count", &[("count", sheets.into())]);
        format!("{count} · {}", self.paper(&self.link.so_far().paper()))
    }

    /// What the first Print button gives: the class set if there is one, and else one of each sheet.
    fn outcome(&self) -> String {
        let Some(set) = &self.previews.class_set else {
            return self.count(self.previews.players.len());
        };
        let sheets = self.count(set.sheets());
        if self.is_used(Setting::TeamSize) {
            format!(
                "{} · {sheets}",
                self.words.with("count-teams", &[("count", set.teams().into())])
            )
        } else {
            sheets
        }
    }

    fn is_used(&self, setting: Setting) -> bool {
        self.field(setting).unused.is_none()
    }

    fn field(&self, setting: Setting) -> &FormField {
        self.fields.iter().find(|field| field.spec.setting == setting).expect("each has a field")
    }

    /// Whether the host has to open the options to see a problem beside its field.
    fn has_problem_in_options(&self) -> bool {
        self.fields.iter().any(|field| field.problem.is_some() && !field.is_beside_print())
    }

    fn projector_pages(&self) -> String {
        self.words.with("page-pages", &[("count", self.previews.projector.len().into())])
    }

    /// A sheet's SVG has no text, so the page describes it.
    fn describe(&self, sheets: &[Preview], number: usize) -> String {
        let name = &sheets[number - 1].name;
        let args =
            [("number", number.into()), ("count", sheets.len().into()), ("name", name.into())];
        self.words.with("page-sheet", &args)
    }

    fn paper(&self, paper: &Paper) -> String {
        self.say(&format!("choice-paper-{}", paper.name()))
    }

    fn is_on(&self, paper: &Paper) -> bool {
        self.link.so_far().paper() == *paper && !self.link.is_refused(Setting::Paper)
    }

    fn change(&self, values: &[Value]) -> Change {
        let settings = query::write(values.iter().map(|value| {
            let (spec, text) = (value.setting().spec(), value.items().join(","));
            let is_default = spec.default().as_ref() == Some(&text);
            (spec.setting, if is_default { String::new() } else { text })
        }));
        Change { address: self.backend.page(&self.link.with(values)), settings }
    }

    fn in_language(&self, language: &Language) -> Change {
        self.change(&[Value::Language(*language)])
    }

    fn on_paper(&self, paper: &Paper) -> Change {
        self.change(&[Value::Paper(*paper)])
    }

    fn start_from(&self, start: &Start) -> Change {
        self.change(&start.changes)
    }

    fn without_problems(&self) -> Change {
        self.change(&remedy::changes(self.problems.iter().flat_map(|problem| &problem.cause)))
    }

    /// A starting point as the site holds it ready-made.
    fn ready_made(&self, start: &Start) -> Change {
        let kept = settings().filter(|spec| spec.scope == Scope::Host);
        let usual = kept.map(|spec| self.link.usual(spec.setting));
        self.change(&Vec::from_iter(start.changes.iter().cloned().chain(usual)))
    }

    /// Where the form is sent for a PDF, which is all that a browser without script can do.
    fn action(&self, kind: DocumentKind) -> Option<String> {
        let address = self.backend.file(self.link, FileName::pdf(kind))?;
        address.split('?').next().map(str::to_owned)
    }

    /// The same for the first Print button. The form may have a number of players that this page has not seen.
    fn first_action(&self) -> Option<String> {
        if self.backend.is_static() {
            self.action(self.link.to_hand_out())
        } else {
            Some("/print".into())
        }
    }

    fn saved_name(&self, kind: DocumentKind) -> String {
        self.link.options().map_or(String::new(), |options| options.saved_name(kind))
    }

    fn texts(&self) -> Vec<TextFile> {
        let Ok(options) = self.link.as_text().options().cloned() else { return Vec::new() };
        let texts =
            [(DocumentKind::Players, "page-text-players"), (DocumentKind::Key, "page-text-key")];
        let text = |(kind, label)| {
            let file = FileName::text(kind);
            let address = self.backend.file(self.link, file);
            TextFile { file, address, name: options.saved_name(kind), label }
        };
        texts.map(text).into()
    }

    /// The messages for the first Print button and for its Save.
    fn first_labels(&self) -> (&'static str, &'static str) {
        match self.link.to_hand_out() {
            DocumentKind::ClassSet => ("page-print-class", "page-save-class"),
            _ => ("page-print", "page-save-players"),
        }
    }

    fn team_label(&self) -> &'static str {
        if self.is_floor() { "option-team-size-floor" } else { "option-team-size" }
    }

    fn is_floor(&self) -> bool {
        self.link.so_far().edition() == Edition::Floor
    }
}

#[cfg(test)]
mod tests;
