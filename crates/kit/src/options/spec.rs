//! What the table says of one option, and what the type of its value has to provide.

use super::name::InName;
use super::{Locale, OPTIONS, Options, Setting, Value, typed};
use crate::Problem;

/// One option of a kit.
#[derive(Debug)]
pub struct OptionSpec {
    /// Which one it is.
    pub setting: Setting,
    /// The name of its flag, and of its value in a link.
    pub name: &'static str,
    /// What stands for its value in a usage line.
    pub placeholder: &'static str,
    /// What it does, in English.
    pub help: &'static str,
    /// Whether a starting point sets it anew.
    pub scope: Scope,
    /// What it adds to the name of a document.
    pub(super) in_name: InName,
    /// Why it would change nothing beside the other options, if that is so.
    pub(super) why_unused: fn(&Options) -> Option<Problem>,
    /// Whether it takes several values. This field and the next two follow from the type of its value.
    pub list: bool,
    pub(super) choices: fn() -> Vec<&'static str>,
    pub(super) read: fn(&str) -> Result<Value, Problem>,
}

/// What an option belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// It says which kit this is, so a starting point sets it anew.
    Kit,
    /// It is the host's choice for any kit, so a starting point keeps it.
    Host,
    /// A starting point keeps it too, and its usual value comes from the locale.
    Locale,
}

/// The type of an option's value. Every [`Choice`](super::Choice) is one.
pub(crate) trait OptionValue: Sized {
    /// Whether it is a list, whose values add up when the option is given twice.
    const IS_LIST: bool = false;

    /// Reads it as a person has typed it.
    fn read(text: &str) -> Result<Self, Problem>;

    /// Writes it so that it can be read again, as [`Value::items`] says.
    fn items(&self) -> Vec<String>;

    /// The values to choose from. There are none if the value is free text.
    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

/// An option that need not have a value.
impl<T: OptionValue> OptionValue for Option<T> {
    fn read(text: &str) -> Result<Self, Problem> {
        T::read(text).map(Some)
    }

    fn items(&self) -> Vec<String> {
        self.iter().flat_map(T::items).collect()
    }
}

impl Setting {
    /// Its entry in the table.
    pub fn spec(self) -> &'static OptionSpec {
        &OPTIONS[self as usize]
    }

    /// The name of its flag, and of its value in a link.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The setting with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let spec = OPTIONS.iter().find(|spec| typed::trim(name).eq_ignore_ascii_case(spec.name));
        spec.map(|spec| spec.setting)
    }
}

impl OptionSpec {
    /// The values to choose from. There are none if the value is free text.
    pub fn choices(&self) -> Vec<&'static str> {
        (self.choices)()
    }

    /// Its usual value as it is written, unless it has none or that depends on the locale.
    pub fn default(&self) -> Option<String> {
        let usual = Options::usual(Locale::default()).get(self.setting).items();
        (self.scope != Scope::Locale && !usual.is_empty()).then(|| usual.join(","))
    }

    /// Whether `values` can be read, whatever the other options are.
    pub fn accepts(&self, values: &[&str]) -> bool {
        self.read_all(values).is_ok()
    }

    /// Reads all the values that are given for it. Those of a list add up. Any others must agree, since
    /// one of them would be ignored.
    pub(super) fn read_all(&self, texts: &[&str]) -> Result<Value, Problem> {
        if texts.is_empty() || texts.iter().any(|text| typed::trim(text).is_empty()) {
            return Err(Problem::new("problem-empty"));
        }
        if self.list {
            return (self.read)(texts.join(",").trim());
        }
        let first = (self.read)(texts[0].trim())?;
        for text in &texts[1..] {
            if (self.read)(text.trim())? != first {
                return Err(Problem::new("problem-twice"));
            }
        }
        Ok(first)
    }
}
