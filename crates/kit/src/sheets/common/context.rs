//! What every part is made from: the kit, its theme and its words.

use std::fmt::Display;

use frogswap_rules::{Side, Size};

use super::{Cells, Part, PartData};
use crate::kit::{Kit, Play};
use crate::options::{Choice, Counters, Title};
use crate::theme::Theme;
use crate::words::{Args, Messages, Words};
use crate::{Options, SheetKind};

pub(crate) struct Context<'a> {
    /// Which pond, sizes and sheets there are.
    pub(crate) kit: Kit,
    /// The host's other choices, such as the title.
    pub(crate) options: &'a Options,
    pub(crate) theme: Theme,
    pub(crate) words: Words,
    /// What is said for an A, a B and the empty cell.
    spoken_cells: [String; 3],
}

impl<'a> Context<'a> {
    pub(crate) fn new(options: &'a Options) -> Self {
        let kit = Kit::of(options);
        let conditions = [
            (true, options.edition.name()),
            (true, options.paper.name()),
            (kit.play == Play::ByTouch, "text"),
            (options.counters == Counters::Standing, "tents"),
            (!kit.has(SheetKind::Boards), "no-boards"),
            (!kit.has(SheetKind::Log), "no-log"),
            (kit.class.is_some(), "class"),
        ];
        let holding = conditions.into_iter().filter_map(|(holds, name)| holds.then_some(name));
        let words = Words::new(options.language, holding.collect());
        let spoken_cells = ["spoken-a", "spoken-b", "spoken-empty"].map(|id| words.get(id));
        Self { kit, options, theme: Theme::new(options), words, spoken_cells }
    }

    /// The host's title, or else the name of the activity.
    pub(crate) fn title(&self) -> String {
        let given = self.options.title.as_ref().map(Title::as_str);
        given.map_or_else(|| self.words.get("activity"), str::to_owned)
    }

    /// Each cell in words, since speech drops dots and runs letters together.
    pub(crate) fn spoken(&self, row: impl Display) -> String {
        let [a, b, empty] = &self.spoken_cells;
        self.words.list(row.to_string().chars().map(|mark| match mark {
            'A' => a,
            'B' => b,
            _ => empty,
        }))
    }

    /// A row that is read aloud as it is.
    pub(crate) fn cells(&self, row: impl Display) -> Cells {
        Cells { marks: row.to_string(), alt: self.spoken(row) }
    }

    /// A row that is read aloud as the `$row` of the message `id`.
    pub(crate) fn cells_in(&self, id: &str, row: impl Display, args: &Args<'_>) -> Cells {
        let Cells { marks, alt } = self.cells(row);
        Cells { marks, alt: self.words.with(id, &[&[("row", alt.into())], args].concat()) }
    }

    /// A size as the players' sheets name it, since a child reads `2+2` as a sum.
    pub(crate) fn frogs(&self, size: Size) -> String {
        match Side::BOTH.map(|side| size.of(side)) {
            [a, b] if a == b => self.words.with("size-equal", &[("count", a.into())]),
            [a, b] => self.words.with("size-unequal", &[("a", a.into()), ("b", b.into())]),
        }
    }

    /// The message `id`, which may name a size as the key does (`$size`) or as the players do (`$frogs`).
    pub(crate) fn of_size(&self, id: &str, size: Size) -> String {
        self.words
            .with(id, &[("size", size.to_string().into()), ("frogs", self.frogs(size).into())])
    }

    /// Such as "3, 4 and 6". It is none for no items.
    pub(crate) fn and_list(&self, mut items: Vec<String>) -> Option<String> {
        let and = |id, most: String, name, one: String| {
            self.words.with(id, &[("most", most.into()), (name, one.into())])
        };
        let last = items.pop()?;
        Some(match items.into_iter().reduce(|most, next| and("list-more", most, "next", next)) {
            Some(most) => and("list-and", most, "last", last),
            None => last,
        })
    }

    /// Joins `data` with its template, and with the messages that are named after that. `args` has their
    /// variables.
    pub(crate) fn part(
        &self,
        template: &'static str,
        args: &Args<'_>,
        data: impl PartData,
    ) -> Part {
        self.part_with(template, self.words.section(template, args), data)
    }

    /// The same with other messages.
    pub(crate) fn part_with(
        &self,
        template: &'static str,
        words: Messages,
        data: impl PartData,
    ) -> Part {
        // The mats and the cards have no name in common, since each has its own.
        let name = words.get("name").cloned().unwrap_or_default();
        let continued = self.continued(&name);
        Part { template, words, name, continued, kind: None, size: None, data: Box::new(data) }
    }

    /// The heading of a sheet to which `heading` runs on.
    pub(crate) fn continued(&self, heading: &str) -> String {
        self.words.with("continued", &[("name", heading.into())])
    }
}
