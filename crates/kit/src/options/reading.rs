//! The one parse of a kit's options, with a result for each of them.

use super::{Locale, OPTIONS, OptionSpec, Options, Setting};
use crate::Problem;

/// What has come of some values for the settings. A form shows it field by field.
#[derive(Debug, Clone)]
pub struct Reading {
    fields: Vec<Field>,
    /// With the usual value for each setting that is unused or cannot be read.
    options: Options,
}

/// What has come of one setting.
#[derive(Debug, Clone)]
pub struct Field {
    /// Its entry in the table.
    pub spec: &'static OptionSpec,
    /// Whether its values could be read, whatever the other settings are.
    pub is_readable: bool,
    /// Which of its [choices](OptionSpec::choices) hold. Of a list that cannot be read, the items that can.
    pub chosen: Vec<&'static str>,
    /// Whether it is used.
    pub outcome: Outcome,
    /// Whether it is given as anything but its usual value.
    is_changed: bool,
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

impl Reading {
    /// What is not `given` comes from the table's defaults and from `locale`.
    pub fn new(given: &[(Setting, impl AsRef<str>)], locale: Locale) -> Self {
        let values = |spec: &OptionSpec| {
            Vec::from_iter(
                given
                    .iter()
                    .filter(|(setting, _)| *setting == spec.setting)
                    .map(|(_, value)| value.as_ref()),
            )
        };
        let mut as_given = Options::usual(locale);
        let mut fields = Vec::from_iter(
            OPTIONS.iter().map(|spec| Field::read(spec, &values(spec), &mut as_given)),
        );

        let mut options = Options::usual(locale);
        for field in &mut fields {
            match as_given.why_unused(field.spec.setting) {
                Some(why) => field.outcome = Outcome::Unused(why),
                None if field.is_changed => {
                    drop(Field::read(field.spec, &values(field.spec), &mut options))
                }
                None => (),
            }
        }
        let mut reading = Self { fields, options };
        if let (None, Some(conflict)) = (reading.problems().first(), reading.options.conflict())
            && let Some(field) = reading
                .fields
                .iter_mut()
                .find(|field| Some(field.spec.setting) == conflict.setting())
        {
            field.outcome = Outcome::Refused(conflict);
        }
        reading
    }

    /// The options, without the settings that are unused.
    ///
    /// # Errors
    ///
    /// The problem of each setting that is refused.
    pub fn options(&self) -> Result<&Options, Vec<Problem>> {
        let problems = self.problems();
        if problems.is_empty() { Ok(&self.options) } else { Err(problems) }
    }

    /// The options as far as they could be read, for a form to show. They may not go together.
    pub fn so_far(&self) -> &Options {
        &self.options
    }

    /// What has come of one setting.
    pub fn field(&self, setting: Setting) -> &Field {
        self.fields
            .iter()
            .find(|field| field.spec.setting == setting)
            .expect("every setting is read")
    }

    /// Why each setting that has been changed is unused. A command line is refused for that.
    pub(super) fn changed_in_vain(&self) -> impl Iterator<Item = Problem> {
        self.fields.iter().filter_map(|field| match &field.outcome {
            Outcome::Unused(why) if field.is_changed => Some(why.clone()),
            _ => None,
        })
    }

    pub(super) fn problems(&self) -> Vec<Problem> {
        let problems = self.fields.iter().filter_map(|field| match &field.outcome {
            Outcome::Refused(problem) => Some(problem.clone()),
            _ => None,
        });
        problems.collect()
    }
}

impl Field {
    /// Sets one option, as far as its values can be read.
    fn read(spec: &'static OptionSpec, values: &[&str], options: &mut Options) -> Self {
        let before = options.clone();
        let Err(problem) = spec.read(options, values) else {
            let is_changed = *options != before;
            return Self {
                spec,
                is_readable: true,
                chosen: (spec.get)(options),
                outcome: Outcome::Used,
                is_changed,
            };
        };
        *options = before;
        let items = problem.remedy().map(|(_, items)| items).filter(|_| spec.list);
        let has_items = items.is_some_and(|items| spec.read(options, &[items]).is_ok());
        let chosen = if has_items { (spec.get)(options) } else { Vec::new() };
        Self {
            spec,
            is_readable: false,
            chosen,
            outcome: Outcome::Refused(problem),
            is_changed: true,
        }
    }
}
