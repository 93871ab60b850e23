//! Which sheets each document has, and in which order.

use frogswap_rules::Search;

use super::{
    Context, DocumentData, SheetData, answers, any_row, boards, cards, hint_cards, investigation,
    log, mats, routes, rules, running, traps,
};
use crate::options::SheetKind;
use crate::{Audience, DocumentKind, Error};

impl Context<'_> {
    pub(crate) fn data(
        &self,
        kind: DocumentKind,
        most_sheets: usize,
    ) -> Result<DocumentData, Error> {
        let words = &self.words;
        let (title, owner, sheets) = match kind {
            DocumentKind::Kit => ("file-players", "activity", self.kit()),
            DocumentKind::Key => ("file-host", "footer-host", self.key()?),
        };
        let marks = [("number", "#1".into()), ("count", "#2".into())];
        let data = DocumentData {
            title: words.with(title, &[("title", self.title().into())]),
            lang: self.options.language.code(),
            theme: self.theme.clone(),
            owner: words.get(owner),
            badge: (kind.audience() == Audience::Host).then(|| words.get("host-badge")),
            numbering: words.with("footer-sheet", &marks),
            most_sheets,
            sheets,
        };
        words.check().map(|()| data)
    }

    fn kit(&self) -> Vec<SheetData> {
        let options = self.options;
        let sheets = options.sheets.iter().flat_map(|kind| match kind {
            SheetKind::Rules => vec![rules::sheet(self)],
            SheetKind::Boards if options.edition.people_are_frogs => {
                vec![mats::sheet(self), cards::sheet(self)]
            }
            SheetKind::Boards => vec![boards::sheet(self)],
            SheetKind::Log => options.sizes.iter().map(|size| log::sheet(self, *size)).collect(),
            SheetKind::Investigation => vec![investigation::sheet(self)],
            SheetKind::HintCards => vec![],
        });
        sheets.collect()
    }

    fn key(&self) -> Result<Vec<SheetData>, Error> {
        let mut sheets = vec![running::sheet(self)];
        let mut to_cut = Vec::new();
        for size in self.options.sizes.iter().copied() {
            let search = Search::new(size);
            sheets.push(routes::sheet(self, size, &search)?);
            sheets.extend(any_row::sheet(self, size, &search));
            if self.options.has(SheetKind::HintCards) {
                to_cut.push(hint_cards::sheet(self, size, &search)?);
            }
        }
        sheets.push(traps::sheet(self));
        if self.options.has(SheetKind::Investigation) {
            sheets.push(answers::sheet(self)?);
        }
        sheets.extend(to_cut);
        Ok(sheets)
    }
}
