//! The one parse of a kit's options, with a result for each of them.

use super::{Field, Locale, OPTIONS, Options, Outcome, Setting, Value};
use crate::Problem;

/// What has come of some values for the settings. A form shows it field by field.
#[derive(Debug, Clone)]
pub struct Reading {
    /// In the order of the table.
    fields: Vec<Field>,
    usual: Options,
    /// These have the usual value for each setting that is unused or cannot be read.
    options: Options,
}

impl Reading {
    /// What is not `given` comes from the table's defaults and from `locale`.
    pub fn new(given: &[(Setting, impl AsRef<str>)], locale: Locale) -> Self {
        let usual = Options::usual(locale);
        let fields = OPTIONS.iter().map(|spec| {
            let for_it = given.iter().filter(|(setting, _)| *setting == spec.setting);
            let texts = Vec::from_iter(for_it.map(|(_, text)| text.as_ref()));
            Field::read(&texts, usual.get(spec.setting))
        });
        Self::judge(fields.collect(), usual)
    }

    /// The same settings, but for these new values.
    pub fn with(&self, values: &[Value]) -> Self {
        let mut fields = self.fields.clone();
        for value in values {
            fields[value.setting() as usize] = Field::holding(value.clone());
        }
        Self::judge(fields, self.usual.clone())
    }

    /// Works out which settings are used, and whether those go together.
    fn judge(mut fields: Vec<Field>, usual: Options) -> Self {
        let mut options = usual.clone();
        fields.iter().filter_map(|field| field.value.clone()).for_each(|value| options.set(value));
        let as_given = options.clone();
        for field in &mut fields {
            let setting = field.spec.setting;
            field.outcome = match ((field.spec.why_unused)(&as_given), &field.unreadable) {
                (Some(why), _) => {
                    options.set(usual.get(setting));
                    Outcome::Unused(why.of(setting))
                }
                (None, Some(problem)) => Outcome::Refused(problem.clone()),
                (None, None) => Outcome::Used,
            };
        }
        let mut reading = Self { fields, usual, options };
        if reading.problems().is_empty()
            && let Some(conflict) = reading.options.conflict()
        {
            let setting = conflict.setting().expect("a conflict is shown at a setting");
            reading.fields[setting as usize].outcome = Outcome::Refused(conflict);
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

    /// The value that a setting has when it is not given.
    pub fn usual(&self, setting: Setting) -> Value {
        self.usual.get(setting)
    }

    /// What has come of one setting.
    pub fn field(&self, setting: Setting) -> &Field {
        &self.fields[setting as usize]
    }

    /// Why each setting that has been changed is unused. A command line is refused for that.
    pub(super) fn changed_in_vain(&self) -> impl Iterator<Item = Problem> {
        self.fields.iter().filter_map(|field| {
            let Outcome::Unused(why) = &field.outcome else { return None };
            let is_usual = field.value == Some(self.usual(field.spec.setting));
            (!is_usual).then(|| why.clone())
        })
    }

    /// The problem of each setting that is refused.
    pub fn problems(&self) -> Vec<Problem> {
        let problems = self.fields.iter().filter_map(|field| match &field.outcome {
            Outcome::Refused(problem) => Some(problem.clone()),
            _ => None,
        });
        problems.collect()
    }
}
