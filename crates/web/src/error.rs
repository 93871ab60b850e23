//! Why a request gets no page or file, and how that is said.

use frogswap_kit::{Problem, Words};
use http::StatusCode;

use crate::link::{self, Link, MOST_BYTES};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Error {
    /// The link has these problems, or a name that is no setting.
    Settings(Vec<Problem>),
    Missing,
    TooLong,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the server has a queue"))]
    Busy,
    Failed(String),
}

/// A cause and a remedy, in whole sentences of the page's language.
#[derive(Debug, Clone)]
pub(crate) struct PageProblem {
    /// The setting that it is about, if there is one.
    pub(crate) field: &'static str,
    pub(crate) text: String,
}

impl From<frogswap_kit::Error> for Error {
    fn from(error: frogswap_kit::Error) -> Self {
        match error {
            frogswap_kit::Error::Refused(problem) => Self::Settings(vec![problem]),
            error => Self::Failed(error.to_string()),
        }
    }
}

impl From<&[Problem]> for Error {
    fn from(problems: &[Problem]) -> Self {
        Self::Settings(problems.into())
    }
}

impl Error {
    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Settings(_) => StatusCode::BAD_REQUEST,
            Self::Missing => StatusCode::NOT_FOUND,
            Self::TooLong => StatusCode::URI_TOO_LONG,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// As the page says it to a host.
    pub(crate) fn for_page(&self, link: &Link) -> Result<Vec<PageProblem>, Self> {
        let (language, words) = (link.language(), Words::of(link.language()));
        let mut said = Vec::new();
        if let Some((_, id, value)) = self.own_message(link) {
            said.push(PageProblem { field: "", text: words.require(id, &[("value", &value)])? });
        }
        for problem in self.problems() {
            let mut text = problem.in_plain_words(language);
            if link.has_bare_plus(problem) {
                text = format!("{text} {}", words.require("page-plus", &[])?);
            }
            said.push(PageProblem { field: problem.field(), text });
        }
        Ok(said)
    }

    /// As the command line would say it, in the language of `link`.
    pub(crate) fn text(&self, link: &Link) -> String {
        let (language, words) = (link.language(), Words::of(link.language()));
        let known = Vec::from_iter(link::settings().map(|spec| spec.name)).join(", ");
        // Here there is no other way left to say that a message is missing.
        let say = |id: &str, value: &str| {
            let args = [("value", value), ("known", &known)];
            words.require(id, &args).unwrap_or_else(|error| error.to_string())
        };
        let own = self.own_message(link);
        let own = own.map(|(id, _, value)| (say(id, &value), say(&format!("{id}-hint"), "")));
        let of_settings = self.problems().iter().map(|problem| {
            let plus = link.has_bare_plus(problem).then(|| format!(" ({})", say("plus-hint", "")));
            (problem.message(language), problem.hint(language) + &plus.unwrap_or_default())
        });
        let all = own.into_iter().chain(of_settings);
        all.map(|(message, hint)| format!("error: {message}\nhint: {hint}\n")).collect()
    }

    fn problems(&self) -> &[Problem] {
        match self {
            Self::Settings(problems) => problems,
            _ => &[],
        }
    }

    /// For what is no setting's fault: its message as text, its message on the page, and their value.
    fn own_message(&self, link: &Link) -> Option<(&'static str, &'static str, String)> {
        Some(match self {
            Self::Settings(_) => {
                let name = link.unknown_name()?.escape_debug().to_string();
                ("problem-unknown-option", "page-unknown-setting", name)
            }
            Self::Missing => ("problem-no-route", "page-no-route", String::new()),
            Self::TooLong => ("problem-long-address", "page-long-address", MOST_BYTES.to_string()),
            Self::Busy => ("problem-busy", "page-busy", String::new()),
            Self::Failed(cause) => ("problem-failed", "page-failed", cause.clone()),
        })
    }
}
