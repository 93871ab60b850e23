//! Why a request gets no page or file, and how that is said.

use frogswap_kit::{Problem, Setting, Words};
use http::StatusCode;

use crate::link::{Link, MOST_BYTES};
use crate::remedy::all_problems;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the server has a queue"))]
pub(crate) enum Error {
    /// The link has these problems.
    Settings(Vec<Problem>),
    Missing,
    TooLong,
    Busy,
    /// The kit crate has a fault.
    Kit(frogswap_kit::Error),
    Panic,
}

/// A cause and a remedy, in whole sentences of the page's language.
#[derive(Debug, Clone)]
pub(crate) struct PageProblem {
    pub(crate) setting: Option<Setting>,
    pub(crate) text: String,
    /// What it is made from, if a setting is at fault.
    pub(crate) cause: Option<Problem>,
}

impl From<frogswap_kit::Error> for Error {
    fn from(error: frogswap_kit::Error) -> Self {
        match error {
            frogswap_kit::Error::Refused(problem) => Self::Settings(vec![problem]),
            error => Self::Kit(error),
        }
    }
}

impl From<Vec<Problem>> for Error {
    fn from(problems: Vec<Problem>) -> Self {
        Self::Settings(problems)
    }
}

impl Error {
    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Settings(_) => StatusCode::BAD_REQUEST,
            Self::Missing => StatusCode::NOT_FOUND,
            Self::TooLong => StatusCode::URI_TOO_LONG,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Kit(_) | Self::Panic => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// As the page says it to a host.
    pub(crate) fn for_page(&self, link: &Link) -> Vec<PageProblem> {
        let (language, words) = (link.language(), Words::of(link.language()));
        let of_setting = |problem: &Problem| {
            let plus = link.has_bare_plus(problem).then(|| format!(" {}", words.get("page-plus")));
            let text = problem.in_plain_words(language) + &plus.unwrap_or_default();
            PageProblem { setting: problem.setting(), text, cause: Some(problem.clone()) }
        };
        match self.cause() {
            Cause::Settings(found) => all_problems(link, found).iter().map(of_setting).collect(),
            Cause::Other(id, _) => {
                vec![PageProblem {
                    setting: None,
                    text: words.get(&format!("page-{id}")),
                    cause: None,
                }]
            }
        }
    }

    /// As the command line would say it, in the language of `link`.
    pub(crate) fn text(&self, link: &Link) -> String {
        let (language, words) = (link.language(), Words::of(link.language()));
        let lines = |message: String, hint: String| format!("error: {message}\nhint: {hint}\n");
        let of_setting = |problem: &Problem| {
            let plus =
                link.has_bare_plus(problem).then(|| format!(" ({})", words.get("plus-hint")));
            lines(problem.message(language), problem.hint(language) + &plus.unwrap_or_default())
        };
        match self.cause() {
            Cause::Settings(problems) => problems.iter().map(of_setting).collect(),
            Cause::Other(id, value) => {
                let message = words.with(&format!("problem-{id}"), &[("value", value.into())]);
                lines(message, words.get(&format!("problem-{id}-hint")))
            }
        }
    }

    fn cause(&self) -> Cause<'_> {
        match self {
            Self::Settings(problems) => Cause::Settings(problems),
            Self::Missing => Cause::Other("no-route", String::new()),
            Self::TooLong => Cause::Other("long-address", MOST_BYTES.to_string()),
            Self::Busy => Cause::Other("busy", String::new()),
            Self::Kit(fault) => Cause::Other("failed", fault.to_string()),
            Self::Panic => Cause::Other("failed", "panic".into()),
        }
    }
}

enum Cause<'a> {
    Settings(&'a [Problem]),
    /// What the names of its messages end in, and their value.
    Other(&'static str, String),
}
