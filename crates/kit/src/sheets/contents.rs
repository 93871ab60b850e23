//! Which sheets each document has, and in which order.

use frogswap_rules::{Search, Size};

use super::preparing::PlayersSheets;
use super::{
    Contents, Context, DocumentData, SheetData, Style, answers, any_row, boards, cards, challenges,
    help, hint_cards, investigation, lesson, log, mats, plan, projector, routes, rules, running,
    take_home, team, ticket,
};
use crate::options::SheetKind;
use crate::script::Script;
use crate::{Document, DocumentKind, Error, Problem, Setting};

/// The players' sheets that follow the games.
const EXTRAS: [SheetKind; 4] =
    [SheetKind::Investigation, SheetKind::Challenges, SheetKind::ExitTicket, SheetKind::TakeHome];

impl Context<'_> {
    pub(crate) fn document<'a>(
        &self,
        kind: DocumentKind,
        parts: &'a [SheetData],
    ) -> DocumentData<'a> {
        let words = &self.words;
        let marks = [("number", "#1".into()), ("count", "#2".into())];
        let script = self.options.language.script();
        let (is_printed, is_key) = (kind != DocumentKind::Projector, kind == DocumentKind::Key);
        let style = Style {
            lang: self.options.language.code(),
            script,
            theme: if is_printed { self.theme.clone() } else { self.theme.for_projector() },
            owner: words.get(if is_key { "footer-host" } else { "activity" }),
            badge: is_key.then(|| words.get("host-badge")),
            advice: (kind == DocumentKind::Players).then(|| words.get("footer-one-sided")),
            numbering: words.with(if is_printed { "footer-sheet" } else { "footer-page" }, &marks),
            whole_words: words.find("whole-words").map_or_else(Vec::new, |list| {
                list.split(',').map(|word| word.trim().to_owned()).collect()
            }),
            most_sheets: Document::MOST_SHEETS,
        };
        let scripts = Script::in_text(&self.title()).chain([script]).collect();
        DocumentData { kind, title: self.options.name(words, kind), scripts, style, parts }
    }

    pub(crate) fn projector(&self) -> Result<Vec<SheetData>, Problem> {
        if !self.options.documents().contains(&DocumentKind::Projector) {
            return Err(Problem::new("problem-no-lesson").of(Setting::Sheets));
        }
        Ok(vec![projector::sheet(self)])
    }

    /// The sheets of a first game come first, so that a host can leave out the rest.
    pub(crate) fn players(&self) -> Vec<SheetData> {
        let options = &self.options;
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
            SheetKind::ExitTicket => vec![ticket::sheet(self)],
            SheetKind::TakeHome => Vec::from_iter(take_home::sheet(self)),
            SheetKind::Lesson | SheetKind::HintCards => vec![],
        };
        // A take-home sheet that has the only pond stands where the boards would.
        let pond = options.pond().unwrap_or(SheetKind::Boards);
        // In text the pond comes first, since a listener needs it in hand to make the examples of the rules.
        let opening =
            if options.is_text() { [pond, SheetKind::Rules] } else { [SheetKind::Rules, pond] };
        let games = [
            (opening[0], first, &[][..]),
            (opening[1], first, &[]),
            (SheetKind::Log, first, &[]),
            (SheetKind::Boards, later, first),
            (SheetKind::Log, later, first),
        ];
        let extras = EXTRAS.into_iter().filter(|kind| *kind != pond);
        let order = games.into_iter().chain(extras.map(|kind| (kind, first, &[][..])));
        order.flat_map(|(kind, sizes, earlier)| sheets_of(kind, sizes, earlier)).collect()
    }

    /// The key names the players' sheets by number, so it is made from them once they are laid out.
    pub(crate) fn key(&self, players: &Contents) -> Result<Vec<SheetData>, Error> {
        let players = PlayersSheets::new(self, players);
        let lesson = self.options.has(SheetKind::Lesson).then(|| lesson::sheet(self, &players));
        let later = Vec::from_iter(lesson.into_iter().chain(self.answers()?));
        // The take-home sheet says itself all that it takes to run it.
        let running =
            (!self.options.is_one_sheet()).then(|| running::sheet(self, &players, &later));
        Ok([help::sheet(self)?].into_iter().chain(running).chain(later).collect())
    }

    /// The routes and the other answers, with what is cut out last.
    fn answers(&self) -> Result<Vec<SheetData>, Error> {
        let (mut sheets, mut to_cut) = (Vec::new(), Vec::new());
        for size in self.options.sizes.iter().copied() {
            let search = Search::new(size);
            sheets.push(routes::sheet(self, size, &search)?);
            if !self.options.is_one_sheet() {
                sheets.extend(any_row::sheet(self, size, &search));
            }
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
        if self.options.has(SheetKind::ExitTicket) {
            sheets.push(ticket::answers(self)?);
        }
        sheets.extend(to_cut);
        Ok(sheets)
    }
}
