//! The table of options. The command line and the web form are both built from it.

use super::{Choice, Counters, Format, Ink, Options, Paper, SheetKind, Title};
use super::{Locale, choice, language, length, paper, sizes, typed};
use crate::edition::Edition;
use crate::{Language, Problem};

/// One option of a kit.
#[derive(Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    /// The name of its flag.
    pub name: &'static str,
    /// What stands for its value in a usage line.
    pub placeholder: &'static str,
    /// What it does, in English.
    pub help: &'static str,
    /// Its value when none is given, unless that depends on the locale or the edition.
    pub default: Option<&'static str>,
    /// Whether it takes several values.
    pub list: bool,
    choices: fn() -> Vec<&'static str>,
    /// Which of its choices hold.
    pub(super) get: fn(&Options) -> Vec<&'static str>,
    set: fn(&mut Options, &str) -> Result<(), Problem>,
}

/// Every option of a kit.
pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        name: "size",
        placeholder: "SIZE,…",
        help: "Counters on each side, from 1 to 12, such as 3 or 2+5; up to six sizes",
        default: Some("2,3,4"),
        list: true,
        choices: Vec::new,
        get: |_| Vec::new(),
        set: |options, text| sizes::parse_list(text).map(|sizes| options.sizes = sizes),
    },
    OptionSpec {
        name: "paper",
        placeholder: "PAPER",
        help: "The paper in the printer; by default that of your locale, else A4",
        default: None,
        list: false,
        choices: Paper::names,
        get: |options| vec![options.paper.name()],
        set: |options, text| paper::parse(text).map(|paper| options.paper = paper),
    },
    OptionSpec {
        name: "sheets",
        placeholder: "NAME,…",
        help: "What to print; hint cards go in the host key, and lesson adds a plan to it and a \
               file for the projector",
        default: Some("rules,boards,log"),
        list: true,
        choices: SheetKind::names,
        get: |options| options.sheets.iter().map(|kind| kind.name()).collect(),
        set: |options, text| choice::parse_set(text).map(|sheets| options.sheets = sheets),
    },
    OptionSpec {
        name: "edition",
        placeholder: "EDITION",
        help: "For a table, in type of 18 pt or more, or with people as the frogs",
        default: Some("table"),
        list: false,
        choices: <&Edition>::names,
        get: |options| vec![options.edition.name()],
        set: |options, text| <&Edition>::parse(text).map(|edition| options.edition = edition),
    },
    OptionSpec {
        name: "counters",
        placeholder: "KIND",
        help: "Square tiles, or folded tents that are easier to grip",
        default: Some("flat"),
        list: false,
        choices: Counters::names,
        get: |options| vec![options.counters.name()],
        set: |options, text| Counters::parse(text).map(|counters| options.counters = counters),
    },
    OptionSpec {
        name: "cell",
        placeholder: "MM",
        help: "The side of a cell, from 25 to 90 mm, such as 40, 4cm or 1.5in; \
               by default 37, and 50 in large print",
        default: None,
        list: false,
        choices: Vec::new,
        get: |_| Vec::new(),
        set: |options, text| length::parse_cell(text).map(|cell| options.cell = Some(cell)),
    },
    OptionSpec {
        name: "ink",
        placeholder: "INK",
        help: "Filled shapes, or outlines that save toner",
        default: Some("full"),
        list: false,
        choices: Ink::names,
        get: |options| vec![options.ink.name()],
        set: |options, text| Ink::parse(text).map(|ink| options.ink = ink),
    },
    OptionSpec {
        name: "title",
        placeholder: "TEXT",
        help: "Your own heading for the rules and name for the PDFs, up to 80 characters",
        default: None,
        list: false,
        choices: Vec::new,
        get: |_| Vec::new(),
        set: |options, text| Title::parse(text).map(|title| options.title = Some(title)),
    },
    OptionSpec {
        name: "lang",
        placeholder: "CODE",
        help: "The language of the sheets; by default that of your locale, else English",
        default: None,
        list: false,
        choices: Language::names,
        get: |options| vec![options.language.name()],
        set: |options, text| language::parse(text).map(|language| options.language = language),
    },
    OptionSpec {
        name: "format",
        placeholder: "FORMAT",
        help: "A PDF for each document, one image for each sheet, or text for speech and braille",
        default: Some("pdf"),
        list: false,
        choices: Format::names,
        get: |options| vec![options.format.name()],
        set: |options, text| Format::parse(text).map(|format| options.format = format),
    },
];

impl OptionSpec {
    /// The values to choose from. There are none if the value is free text.
    pub fn choices(&self) -> Vec<&'static str> {
        (self.choices)()
    }

    /// Which of its [choices](Self::choices) hold if `values` are given, however they are written.
    /// If they cannot be read, those that hold by default.
    pub fn chosen(&self, values: &[&str], locale: Locale) -> Vec<&'static str> {
        let read = |values: &[&str]| {
            let mut options = Options::before_reading(locale);
            self.read(&mut options, values).ok().map(|()| (self.get)(&options))
        };
        read(values).or_else(|| read(&[])).unwrap_or_default()
    }

    /// Whether `values` can be read, whatever the other options are.
    pub fn accepts(&self, values: &[&str]) -> bool {
        self.read(&mut Options::before_reading(Locale::default()), values).is_ok()
    }

    /// The items of a list, as `values` spell them or else as its default does.
    pub fn items<'a>(&self, values: &[&'a str]) -> Vec<&'a str> {
        let values = if values.is_empty() { self.default.as_slice() } else { values };
        values.iter().flat_map(|value| typed::items(value)).collect()
    }

    /// Why this option would change nothing beside the name–value pairs `others`, if that is so. One
    /// of them that cannot be read counts as its default.
    pub fn why_unused(&self, others: &[(&str, &str)]) -> Option<Problem> {
        let mut options = Options::before_reading(Locale::default());
        for spec in OPTIONS.iter().filter(|spec| !spec.choices().is_empty()) {
            if spec.read(&mut options, &spec.values_in(others)).is_err() {
                spec.read(&mut options, &[]).ok()?;
            }
        }
        options.why_unused(self.name)
    }

    pub(super) fn values_in<'a>(&self, pairs: &[(&str, &'a str)]) -> Vec<&'a str> {
        pairs.iter().filter(|(name, _)| self.is_named(name)).map(|(_, value)| *value).collect()
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        OPTIONS.iter().find(|spec| spec.is_named(name))
    }

    fn is_named(&self, name: &str) -> bool {
        typed::trim(name).eq_ignore_ascii_case(self.name)
    }

    /// Sets this option from all the values given for it. Those of a list add up. Any others must
    /// agree, since one of them would be ignored.
    pub(super) fn read(&self, options: &mut Options, values: &[&str]) -> Result<(), Problem> {
        let set = |options: &mut Options, text: &str| (self.set)(options, text.trim());
        let result = match values {
            [] => self.default.map_or(Ok(()), |text| set(options, text)),
            _ if values.iter().any(|text| typed::trim(text).is_empty()) => {
                Err(Problem::new("problem-empty"))
            }
            _ if self.list => set(options, &values.join(",")),
            [first, others @ ..] => set(options, first).and_then(|()| {
                others.iter().try_for_each(|text| {
                    let mut other = options.clone();
                    set(&mut other, text)?;
                    (other == *options).then_some(()).ok_or(Problem::new("problem-twice"))
                })
            }),
        };
        result.map_err(|problem| problem.in_field(self.name))
    }
}
