//! What each sheet holds, as data for the template of the same name.

mod answers;
mod any_row;
mod boards;
mod cards;
mod hint_cards;
mod investigation;
mod log;
mod mats;
mod routes;
mod rules;
mod running;
mod traps;

use frogswap_rules::{NotARoute, Search, Size};
use serde_json::{Value, json};

use crate::options::{Choice, Counters, Edition, Sheet, Title};
use crate::theme::Theme;
use crate::words::{Args, Words};
use crate::{Audience, Error, Options};

/// What every sheet is made from.
pub(crate) struct Kit<'a> {
    options: &'a Options,
    pub(crate) theme: Theme,
    pub(crate) words: Words,
}

impl<'a> Kit<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        let conditions = [
            (options.edition == Edition::Floor, "floor"),
            (options.counters == Counters::Standing, "standing"),
            (!options.has(Sheet::Boards), "no-boards"),
            (!options.has(Sheet::Log), "no-log"),
        ];
        let holding = conditions.into_iter().filter_map(|(holds, name)| holds.then_some(name));
        let words = Words::new(options.language, holding.collect());
        Self { options, theme: Theme::new(options), words }
    }

    /// All that `main.typ` needs to set one document of at most `most_sheets`.
    pub(crate) fn data(&self, audience: Audience, most_sheets: usize) -> Result<Value, Error> {
        let words = &self.words;
        let title = [("title", self.title().into())];
        let (title, owner, sheets) = match audience {
            Audience::Players => (words.with("file-players", &title), "activity", self.players()),
            Audience::Host => (words.with("file-host", &title), "footer-host", self.host()?),
        };
        let data = json!({
            "title": title,
            "lang": self.options.language.name(),
            "theme": self.theme,
            "owner": words.get(owner),
            "badge": (audience == Audience::Host).then(|| words.get("host-badge")),
            // Only Typst knows how many sheets there are, so it fills in these two marks.
            "numbering": words.with("footer-sheet", &[("number", "#1".into()), ("count", "#2".into())]),
            "most-sheets": most_sheets,
            "sheets": sheets,
        });
        words.check().map(|()| data)
    }

    fn players(&self) -> Vec<Value> {
        let on_floor = self.options.edition == Edition::Floor;
        let sheets = self.options.sheets.iter().flat_map(|sheet| match sheet {
            Sheet::Rules => vec![rules::sheet(self)],
            Sheet::Boards if on_floor => vec![mats::sheet(self), cards::sheet(self)],
            Sheet::Boards => vec![boards::sheet(self)],
            Sheet::Log => self.options.sizes.iter().map(|size| log::sheet(self, *size)).collect(),
            Sheet::Investigation => vec![investigation::sheet(self)],
            Sheet::HintCards => vec![],
        });
        sheets.collect()
    }

    fn host(&self) -> Result<Vec<Value>, Error> {
        let mut sheets = vec![running::sheet(self)];
        let mut to_cut = Vec::new();
        for size in self.options.sizes.iter().copied() {
            let search = Search::new(size);
            sheets.push(routes::sheet(self, size, &search)?);
            sheets.extend(any_row::sheet(self, size, &search));
            if self.options.has(Sheet::HintCards) {
                to_cut.push(hint_cards::sheet(self, size, &search)?);
            }
        }
        sheets.push(traps::sheet(self));
        if self.options.has(Sheet::Investigation) {
            sheets.push(answers::sheet(self)?);
        }
        sheets.extend(to_cut);
        Ok(sheets)
    }

    fn title(&self) -> String {
        let own = self.options.title.as_ref().map(Title::as_str);
        own.map_or_else(|| self.words.get("activity"), str::to_owned)
    }

    /// Adds to a sheet's `data` its template, and all messages that are named after the template.
    fn sheet(&self, template: &str, args: &Args<'_>, mut data: Value) -> Value {
        let words = self.words.section(template, args);
        let name = words.get("name").cloned().unwrap_or_default();
        data["continued"] = self.words.with("continued", &[("name", name.into())]).into();
        data["template"] = template.into();
        data["words"] = json!(words);
        data
    }
}

impl From<NotARoute> for Error {
    fn from(error: NotARoute) -> Self {
        Self::Failed(format!("a route did not pass its replay: {error}"))
    }
}

/// A size that a sheet names whatever the kit holds.
const fn size(a: usize, b: usize) -> Size {
    match Size::new(a, b) {
        Ok(size) => size,
        Err(_) => panic!("a sheet names a size that does not exist"),
    }
}

/// The size of the brief, which examples use.
const CLASSIC: Size = size(3, 3);
