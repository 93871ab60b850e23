//! Which sheets each document has, and in which order.

use frogswap_rules::{Search, Size};

use super::preparing::KitSheets;
use super::{
    Context, DocumentData, Sheet, SheetData, answers, any_row, boards, cards, challenges, help,
    hint_cards, investigation, lesson, log, mats, plan, projector, routes, rules, running, team,
};
use crate::options::SheetKind;
use crate::script::Script;
use crate::{Audience, DocumentKind, Error, Problem};

/// A renderer's way to tell which sheets some data would become.
type Count = fn(&DocumentData) -> Result<Vec<Sheet>, Error>;

impl Context<'_> {
    /// The key names sheets of the players' kit by number, for which it needs `count`.
    pub(crate) fn data(
        &self,
        kind: DocumentKind,
        most_sheets: usize,
        count: Count,
    ) -> Result<DocumentData, Error> {
        let sheets = match kind {
            DocumentKind::Kit => self.kit(),
            DocumentKind::Key => return self.key(most_sheets, count),
            DocumentKind::Projector if self.options.has(SheetKind::Lesson) => {
                vec![projector::sheet(self)]
            }
            DocumentKind::Projector => {
                return Err(Problem::new("problem-no-lesson").in_field("sheets").into());
            }
        };
        self.document(kind, most_sheets, sheets)
    }

    fn document(
        &self,
        kind: DocumentKind,
        most_sheets: usize,
        sheets: Vec<SheetData>,
    ) -> Result<DocumentData, Error> {
        let words = &self.words;
        let marks = [("number", "#1".into()), ("count", "#2".into())];
        let script = self.options.language.script();
        let is_printed = kind != DocumentKind::Projector;
        let data = DocumentData {
            title: self.options.name(words, kind),
            lang: self.options.language.code(),
            script,
            scripts: Script::in_text(&self.title()).chain([script]).collect(),
            theme: if is_printed { self.theme.clone() } else { self.theme.for_projector() },
            owner: words.get(if kind == DocumentKind::Key { "footer-host" } else { "activity" }),
            badge: (kind.audience() == Audience::Host).then(|| words.get("host-badge")),
            advice: (kind == DocumentKind::Kit).then(|| words.get("footer-one-sided")),
            numbering: words.with(if is_printed { "footer-sheet" } else { "footer-page" }, &marks),
            most_sheets,
            sheets,
        };
        words.check().map(|()| data)
    }

    /// The sheets of a first game come first, so that a host can leave out the rest.
    fn kit(&self) -> Vec<SheetData> {
        let options = self.options;
        let (first, later) = options.sizes.split_at(boards::first_game(self));
        let logs =
            |sizes: &[Size]| Vec::from_iter(sizes.iter().map(|size| log::sheet(self, *size)));
        let sheets_of = |kind, sizes: &[Size], earlier: &[Size]| match kind {
            _ if !options.has(kind) || sizes.is_empty() => vec![],
            SheetKind::Rules => vec![rules::sheet(self), team::sheet(self)],
            SheetKind::Boards if options.edition.people_are_frogs => {
                vec![plan::sheet(self), mats::sheet(self), cards::sheet(self)]
            }
            SheetKind::Boards => vec![boards::sheet(self, sizes, earlier)],
            SheetKind::Log => logs(sizes),
            SheetKind::Investigation => vec![investigation::sheet(self)],
            SheetKind::Challenges => vec![challenges::sheet(self)],
            SheetKind::Lesson | SheetKind::HintCards => vec![],
        };
        let mut order = [
            (SheetKind::Rules, first, &[][..]),
            (SheetKind::Boards, first, &[]),
            (SheetKind::Log, first, &[]),
            (SheetKind::Boards, later, first),
            (SheetKind::Log, later, first),
            (SheetKind::Investigation, first, &[]),
            (SheetKind::Challenges, first, &[]),
        ];
        // A listener needs the board in hand, to make the examples of the rules on it.
        if options.is_text() {
            order.swap(0, 1);
        }
        order
            .into_iter()
            .flat_map(|(kind, sizes, earlier)| sheets_of(kind, sizes, earlier))
            .collect()
    }

    fn key(&self, most_sheets: usize, count: Count) -> Result<DocumentData, Error> {
        let kit = self.data(DocumentKind::Kit, most_sheets, count)?;
        let kit = KitSheets { context: self, sheets: &count(&kit)?, data: &kit.sheets };
        let lesson = self.options.has(SheetKind::Lesson).then(|| lesson::sheet(self, &kit));
        let later = Vec::from_iter(lesson.into_iter().chain(self.answers()?));
        let first = [help::sheet(self)?, running::sheet(self, &kit, &later)];
        self.document(DocumentKind::Key, most_sheets, first.into_iter().chain(later).collect())
    }

    /// The routes and the other answers, with what is cut out last.
    fn answers(&self) -> Result<Vec<SheetData>, Error> {
        let (mut sheets, mut to_cut) = (Vec::new(), Vec::new());
        for size in self.options.sizes.iter().copied() {
            let search = Search::new(size);
            sheets.push(routes::sheet(self, size, &search)?);
            sheets.extend(any_row::sheet(self, size, &search));
            if self.options.has(SheetKind::HintCards) {
                to_cut.push(hint_cards::sheet(self, size, &search)?);
            }
        }
        if self.options.has(SheetKind::Investigation) {
            sheets.push(answers::sheet(self)?);
        }
        if self.options.has(SheetKind::Challenges) {
            sheets.push(challenges::answers(self)?);
        }
        sheets.extend(to_cut);
        Ok(sheets)
    }
}
