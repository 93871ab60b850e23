//! The table of options. The command line and the web form are both built from it.

use super::{Choice, Counters, Format, Ink, Options, Paper, SheetKind, Title};
use super::{Locale, choice, language, length, paper, sizes, typed};
use crate::edition::Edition;
use crate::{Language, Problem};

/// Which option is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the table below says what each is")]
pub enum Setting {
    Size,
    Paper,
    Sheets,
    Edition,
    Counters,
    Cell,
    Ink,
    Title,
    Language,
    Format,
}

impl Setting {
    /// Its entry in the table.
    pub fn spec(self) -> &'static OptionSpec {
        OPTIONS.iter().find(|spec| spec.setting == self).expect("every setting has an entry")
    }

    /// The name of its flag, and of its value in a link.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The setting with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        OPTIONS
            .iter()
            .find(|spec| typed::trim(name).eq_ignore_ascii_case(spec.name))
            .map(|spec| spec.setting)
    }
}

/// One option of a kit.
#[derive(Debug)]
pub struct OptionSpec {
    /// Which one it is.
    pub setting: Setting,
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
        setting: Setting::Size,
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
        setting: Setting::Paper,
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
        setting: Setting::Sheets,
        name: "sheets",
        placeholder: "NAME,…",
        help: "What to print; take-home is the whole game on one sheet, hint cards go in the host \
               key, and lesson adds a plan to it and a file for the projector",
        default: Some("rules,boards,log"),
        list: true,
        choices: SheetKind::names,
        get: |options| options.sheets.iter().map(|kind| kind.name()).collect(),
        set: |options, text| choice::parse_set(text).map(|sheets| options.sheets = sheets),
    },
    OptionSpec {
        setting: Setting::Edition,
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
        setting: Setting::Counters,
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
        setting: Setting::Cell,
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
        setting: Setting::Ink,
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
        setting: Setting::Title,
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
        setting: Setting::Language,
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
        setting: Setting::Format,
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

    /// Whether `values` can be read, whatever the other options are.
    pub fn accepts(&self, values: &[&str]) -> bool {
        self.read(&mut Options::usual(Locale::default()), values).is_ok()
    }

    /// The items of a list, as `values` spell them or else as its default does.
    pub fn items<'a>(&self, values: &[&'a str]) -> Vec<&'a str> {
        let values = if values.is_empty() { self.default.as_slice() } else { values };
        values.iter().flat_map(|value| typed::items(value)).collect()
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
        result.map_err(|problem| {
            problem.of(self.setting).mended_by(self.setting, self.readable_part(values))
        })
    }

    /// What is left of `values` without all that cannot be read.
    fn readable_part(&self, values: &[&str]) -> String {
        let mut scratch = Options::usual(Locale::default());
        let mut reads = |text: &str| (self.set)(&mut scratch, text).is_ok();
        if self.list {
            let mut kept = Vec::new();
            for item in self.items(values) {
                if !kept.contains(&item) && reads(&[&kept[..], &[item]].concat().join(",")) {
                    kept.push(item);
                }
            }
            return kept.join(",");
        }
        match values.iter().find(|text| reads(text)) {
            Some(first) => (*first).to_owned(),
            None if self.setting == Setting::Title => Title::printable_part(&values.join(" ")),
            None => String::new(),
        }
    }
}
