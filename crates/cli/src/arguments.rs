//! What the commands share in reading their arguments.

use std::env;
use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::error::Error;

/// A flag with a value that the kit's own parser judges, even if it is repeated or begins
/// with a dash, as a negative number or a title may.
pub(crate) fn flag(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    let flag = Arg::new(name).long(name).value_name(placeholder).help(help);
    flag.action(ArgAction::Append).allow_hyphen_values(true).value_parser(Text::default())
}

/// Takes any text. Its `choices` are only shown in the help and offered by completions.
#[derive(Clone, Default)]
pub(crate) struct Text {
    pub(crate) choices: Vec<&'static str>,
}

impl TypedValueParser for Text {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        not_a_flag.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let values = self.choices.iter().map(PossibleValue::new);
        (!self.choices.is_empty()).then(|| Box::new(values) as _)
    }
}

/// A value that looks like the next flag means that this flag's own value was forgotten.
fn not_a_flag(value: &str) -> Result<String, &'static str> {
    let Some(name) = value.strip_prefix("--").and_then(|rest| rest.split('=').next()) else {
        return Ok(value.to_owned());
    };
    if is_flag(name) {
        return Err("that is an option, so the value is missing");
    }
    Ok(value.to_owned())
}

fn is_flag(name: &str) -> bool {
    let command = crate::command();
    let mut flags = command.get_subcommands().flat_map(Command::get_arguments);
    name == "help" || flags.any(|flag| flag.get_long() == Some(name))
}

pub(crate) fn values<'a>(matches: &'a ArgMatches, name: &str) -> impl Iterator<Item = &'a str> {
    matches.get_many::<String>(name).into_iter().flatten().map(String::as_str)
}

/// The value of a flag that has a default. It may be repeated, but not changed.
pub(crate) fn only<T: PartialEq, E: Into<Error>>(
    matches: &ArgMatches,
    name: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Result<T, Error> {
    let mut given =
        values(matches, name).map(parse).collect::<Result<Vec<_>, _>>().map_err(E::into)?;
    given.dedup();
    given.pop().filter(|_| given.is_empty()).ok_or_else(|| {
        Error::input(format!("--{name} is given twice, with different values"), "keep only one")
    })
}

/// One of clap's errors, as a line and a hint like all others.
pub(crate) fn explain(error: &clap::Error) -> Error {
    let rendered = error.render().to_string();
    let cause = rendered.split("\n\n").next().unwrap_or_default().trim_end();
    let context = |kind| error.get(kind).map(ToString::to_string);
    let suggestion =
        context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    let stray = context(ContextKind::InvalidArg)
        .filter(|_| error.kind() == ErrorKind::UnknownArgument)
        .and_then(|word| stray_word_hint(&word));
    let hint = match suggestion.map(|flag| format!("did you mean {flag}?")).or(stray) {
        Some(hint) => hint,
        None if error.kind() == ErrorKind::InvalidUtf8 => {
            "set the terminal to UTF-8, and type the value again".into()
        }
        None => "add --help to see the options, with examples".into(),
    };
    Error::input(cause.trim_start_matches("error: "), hint)
}

/// What was likely meant by a word that belongs to no flag. Of `-size`, clap reports only `-s`.
fn stray_word_hint(reported: &str) -> Option<String> {
    let words: Vec<_> = env::args_os().skip(2).map(|w| w.to_string_lossy().into_owned()).collect();
    // A flag with its value in one word, or the word after a flag, is not the stray one.
    let is_value =
        |at: usize| at > 0 && words[at - 1].starts_with("--") && !words[at - 1].contains('=');
    let at = (0..words.len()).find(|at| words[*at].starts_with(reported) && !is_value(*at))?;

    let name = words[at].trim_start_matches(['-', '‐', '‑', '–', '—', '−']).split('=').next()?;
    // It is written as a flag should be, but this command has none of that name.
    if words[at].starts_with(&format!("--{name}")) {
        return None;
    }
    if is_flag(name) && (name != words[at] || at == 0) {
        return Some(format!("an option begins with two plain hyphens: --{name}"));
    }
    let flag_at = words[..at].iter().rposition(|word| word.starts_with("--"))?;
    let end = (at..words.len()).find(|at| words[*at].starts_with('-')).unwrap_or(words.len());
    let line = words[flag_at..end].join(" ");
    match line.split_once([' ', '=']).filter(|_| end > at)? {
        ("--size", _) if env::args_os().nth(1).is_some_and(|command| command == "route") => {
            Some("give one size, such as 3 or 2+3".into())
        }
        ("--size", _) => Some(
            "write a list without spaces (--size 2,3), and unequal sides with a plus (--size 2+3)"
                .into(),
        ),
        (flag, value) => Some(format!("put a value with spaces in quotes: {flag} \"{value}\"")),
    }
}
