//! Which sheets each document has, and in which order.

use frogswap_rules::{Search, Size};

use super::preparing::KitSheets;
use super::{
    Context, DocumentData, Sheet, SheetData, answers, any_row, boards, cards, challenges, help,
    hint_cards, investigation, lesson, log, mats, plan, projector, routes, rules, running,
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
            title: self.options.name(words, kind, usize::MAX),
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
            SheetKind::Rules => vec![rules::sheet(self)],
            SheetKind::Boards if options.edition.people_are_frogs => {
                vec![plan::sheet(self), mats::sheet(self), cards::sheet(self)]
            }
            SheetKind::Boards => vec![boards::sheet(self, sizes, earlier)],
            SheetKind::Log => logs(sizes),
            SheetKind::Investigation => vec![investigation::sheet(self)],
            SheetKind::Challenges => vec![challenges::sheet(self)],
            SheetKind::Lesson | SheetKind::HintCards => vec![],
        };
        let order = [
            (SheetKind::Rules, first, &[][..]),
            (SheetKind::Boards, first, &[]),
            (SheetKind::Log, first, &[]),
            (SheetKind::Boards, later, first),
            (SheetKind::Log, later, first),
            (SheetKind::Investigation, first, &[]),
            (SheetKind::Challenges, first, &[]),
        ];
        order
            .into_iter()
            .flat_map(|(kind, sizes, earlier)| sheets_of(kind, sizes, earlier))
            .collect()
    }

    fn key(&self, most_sheets: usize, count: Count) -> Result<DocumentData, Error> {
        let kit = self.data(DocumentKind::Kit, most_sheets, count)?;
        let about =
            |sheets| self.about_the_kit(&KitSheets { context: self, sheets, data: &kit.sheets });
        // Another thread may be laying out the kit. So the key is tried first as if the kit had no
        // sheets. After that, most of the key and all of the kit are in the renderer's cache.
        let mut key =
            self.document(DocumentKind::Key, most_sheets, self.key_sheets(about(&[]))?)?;
        count(&key)?;
        let counted = count(&kit)?;
        for (place, sheet) in key.sheets[1..].iter_mut().zip(about(&counted)) {
            *place = sheet;
        }
        self.words.check().map(|()| key)
    }

    fn about_the_kit(&self, kit: &KitSheets<'_>) -> Vec<SheetData> {
        let lesson = self.options.has(SheetKind::Lesson).then(|| lesson::sheet(self, kit));
        [running::sheet(self, kit)].into_iter().chain(lesson).collect()
    }

    /// The first sheet, then `sheets`, and then the answers.
    fn key_sheets(&self, mut sheets: Vec<SheetData>) -> Result<Vec<SheetData>, Error> {
        let mut to_cut = Vec::new();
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
        sheets.insert(0, help::sheet(self, &sheets)?);
        Ok(sheets)
    }
}
