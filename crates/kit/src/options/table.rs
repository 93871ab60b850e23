//! The table of options. The flags, the web form, links and the names of files are all built from it.

use std::collections::BTreeSet;

use super::declare::declare_options;
use super::name::{self, InName};
use super::{Count, Counters, Format, Ink, Paper, Scope, Sizes, Title, unused};
use crate::{Edition, Language, Millimeters, SheetKind};

// An entry begins with its variant of `Setting` and `Value`, and its field in `Options`. The fields of
// `OptionSpec` say what the other lines mean.
declare_options! {
    Size(sizes: Sizes) {
        usual: |_| Sizes::equal(&[2, 3, 4]),
        name: "size",
        placeholder: "SIZE,…",
        help: "Counters on each side, from 1 to 12, such as 3 or 2+5; up to six sizes",
        scope: Scope::Kit,
        in_name: InName::Worded(name::sizes),
        why_unused: unused::never,
    }
    Paper(paper: Paper) {
        usual: |locale| locale.paper,
        name: "paper",
        placeholder: "PAPER",
        help: "The paper in the printer; by default that of your locale, else A4",
        scope: Scope::Locale,
        in_name: InName::LastInPrint,
        why_unused: unused::never,
    }
    Sheets(sheets: BTreeSet<SheetKind>) {
        usual: |_| SheetKind::USUAL.into(),
        name: "sheets",
        placeholder: "NAME,…",
        help: "What to print; take-home is the whole game on one sheet, hint cards go in the host \
               key, and lesson adds a plan to it and a file for the projector",
        scope: Scope::Kit,
        in_name: InName::Worded(name::sheets),
        why_unused: unused::never,
    }
    Edition(edition: Edition) {
        usual: |_| Edition::Table,
        name: "edition",
        placeholder: "EDITION",
        help: "For a table, in type of 18 pt or more, or with people as the frogs",
        scope: Scope::Kit,
        in_name: InName::IfChanged,
        why_unused: unused::in_text,
    }
    Counters(counters: Counters) {
        usual: |_| Counters::Flat,
        name: "counters",
        placeholder: "KIND",
        help: "Square tiles, or folded tents that are easier to grip",
        scope: Scope::Kit,
        in_name: InName::IfChangedInPrint,
        why_unused: |options| unused::without_boards(options, "--counters standing"),
    }
    Cell(cell: Option<Millimeters>) {
        usual: |_| None,
        name: "cell",
        placeholder: "MM",
        help: "The side of a cell, from 25 to 90 mm, such as 40, 4cm or 1.5in; \
               by default 37, and 50 in large print",
        scope: Scope::Kit,
        in_name: InName::IfChangedInPrint,
        why_unused: |options| unused::without_boards(options, "--cell"),
    }
    Ink(ink: Ink) {
        usual: |_| Ink::Full,
        name: "ink",
        placeholder: "INK",
        help: "Filled shapes, or outlines that save toner",
        scope: Scope::Host,
        in_name: InName::IfChangedInPrint,
        why_unused: unused::in_text,
    }
    Players(players: Option<Count>) {
        usual: |_| None,
        name: "players",
        placeholder: "N",
        help: "How many will play; also writes class-set.pdf, with every copy that they need",
        scope: Scope::Host,
        in_name: InName::Worded(name::class),
        why_unused: unused::without_pdf,
    }
    TeamSize(team_size: Option<Count>) {
        usual: |_| None,
        name: "team-size",
        placeholder: "N",
        help: "The most players in a team of the class set, from 1 to 6 and by default 3; \
               in the floor game up to 40 at a row of mats, and by default 15",
        scope: Scope::Host,
        in_name: InName::Never,
        why_unused: unused::without_teams,
    }
    Title(title: Option<Title>) {
        usual: |_| None,
        name: "title",
        placeholder: "TEXT",
        help: "Your own heading for the rules and name for the PDFs, up to 80 characters",
        scope: Scope::Host,
        in_name: InName::Never,
        why_unused: unused::never,
    }
    Language(language: Language) {
        usual: |locale| locale.language,
        name: "lang",
        placeholder: "CODE",
        help: "The language of the sheets; by default that of your locale, else English",
        scope: Scope::Locale,
        in_name: InName::Never,
        why_unused: unused::never,
    }
    Format(format: Format) {
        usual: |_| Format::Pdf,
        name: "format",
        placeholder: "FORMAT",
        help: "A PDF for each document, one image for each sheet, or text for speech and braille",
        scope: Scope::Host,
        in_name: InName::Never,
        why_unused: unused::never,
    }
}
