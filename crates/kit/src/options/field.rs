//! One setting as it was given, and what has come of it.

use super::{OptionSpec, Setting, Title, Value, typed};
use crate::Problem;

/// How many items of a refused list are looked at. No list has so many, and a longer one is refused quickly.
const MOST_ITEMS: usize = 50;

/// What has come of one setting.
#[derive(Debug, Clone)]
pub struct Field {
    /// Its entry in the table.
    pub spec: &'static OptionSpec,
    /// Its values as they were typed, or as its value is written if nobody typed it.
    pub texts: Vec<String>,
    /// Whether it is used.
    pub outcome: Outcome,
    /// A list that cannot be read as a whole still has its good items as its value.
    pub(super) value: Option<Value>,
    /// Why it cannot be read, whatever the other settings are.
    pub(super) unreadable: Option<Problem>,
}

/// Whether a setting is used, and if not, why not.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// It counts.
    Used,
    /// It would change nothing beside the other settings, and counts as not given.
    Unused(Problem),
    /// It cannot be read, or makes no sense beside the other settings.
    Refused(Problem),
}

impl Field {
    pub(super) fn holding(value: Value) -> Self {
        let (spec, text) = (value.setting().spec(), value.items().join(","));
        let texts = if text.is_empty() { Vec::new() } else { vec![text] };
        Self { spec, texts, outcome: Outcome::Used, value: Some(value), unreadable: None }
    }

    /// Reads what was typed for a setting that otherwise has the `usual` value.
    pub(super) fn read(texts: &[&str], usual: Value) -> Self {
        if texts.is_empty() {
            return Self::holding(usual);
        }
        let spec = usual.setting().spec();
        let (value, unreadable) = match spec.read_all(texts) {
            Ok(value) => (Some(value), None),
            Err(problem) => {
                let readable = readable_part(spec, texts);
                let problem = problem.of(spec.setting).mended_by(readable.clone().unwrap_or(usual));
                (readable.filter(|_| spec.list), Some(problem))
            }
        };
        let texts = texts.iter().map(|text| (*text).to_owned()).collect();
        Self { spec, texts, outcome: Outcome::Used, value, unreadable }
    }

    /// Whether it could be read, whatever the other settings are.
    pub fn is_readable(&self) -> bool {
        self.unreadable.is_none()
    }

    /// The items of its value, which a form shows as chosen.
    pub fn chosen(&self) -> Vec<String> {
        self.value.iter().flat_map(Value::items).collect()
    }

    /// The items of a list as they were typed, whether or not they can be read.
    pub fn typed_items(&self) -> Vec<&str> {
        self.texts.iter().flat_map(|text| typed::items(text)).collect()
    }
}

/// What is left of `texts` without all that cannot be read, if anything is.
fn readable_part(spec: &OptionSpec, texts: &[&str]) -> Option<Value> {
    let read = |texts: &[&str]| spec.read_all(texts).ok();
    if spec.list {
        let mut kept = Vec::new();
        for item in texts.iter().flat_map(|text| typed::items(text)).take(MOST_ITEMS) {
            if spec.accepts(&[&kept[..], &[item]].concat()) {
                kept.push(item);
            }
        }
        return read(&kept);
    }
    let first = texts.iter().find_map(|text| read(&[text]));
    match spec.setting {
        Setting::Title => first.or_else(|| read(&[&Title::printable_part(&texts.join(" "))])),
        _ => first,
    }
}
