//! Why a request gets no page or file, and how that is said.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use frogswap_kit::{Problem, Words};

use crate::link::{self, Link, MOST_BYTES};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Error {
    /// The link has these problems, or a name that is no setting.
    Settings(Vec<Problem>),
    Missing,
    TooLong,
    Busy,
    Failed(String),
}

/// A cause and a remedy, in the page's language.
#[derive(Debug, Clone)]
pub(crate) struct ProblemText {
    /// The setting that it is about, if there is one.
    pub(crate) field: &'static str,
    pub(crate) message: String,
    pub(crate) hint: String,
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
    fn status(&self) -> StatusCode {
        match self {
            Self::Settings(_) => StatusCode::BAD_REQUEST,
            Self::Missing => StatusCode::NOT_FOUND,
            Self::TooLong => StatusCode::URI_TOO_LONG,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// Its causes and hints, in the language of `link`.
    pub(crate) fn explain(&self, link: &Link) -> Vec<ProblemText> {
        let (language, words) = (link.language(), Words::of(link.language()));
        // Here there is no other way left to say that a message is missing.
        let say = |id: &str, args: &[(&str, &str)]| {
            words.require(id, args).unwrap_or_else(|e| e.to_string())
        };
        let own = |id: &str, args: &[(&str, &str)]| {
            let (message, hint) = (say(id, args), say(&format!("{id}-hint"), args));
            vec![ProblemText { field: "", message, hint }]
        };
        let of_option = |problem: &Problem| {
            let mut hint = problem.hint(language);
            if problem.field() == "size" && link.size_has_plus {
                hint = format!("{hint} ({})", say("page-plus-hint", &[]));
            }
            ProblemText { field: problem.field(), message: problem.message(language), hint }
        };
        match self {
            Self::Settings(problems) => {
                let known = link::settings().map(|spec| spec.name).collect::<Vec<_>>().join(", ");
                let name = link.unknown_name().map(|name| name.escape_debug().to_string());
                let unknown = name.iter().flat_map(|name| {
                    own("problem-unknown-option", &[("value", name), ("known", &known)])
                });
                unknown.chain(problems.iter().map(of_option)).collect()
            }
            Self::Missing => own("problem-no-route", &[]),
            Self::TooLong => own("problem-long-address", &[("most", &MOST_BYTES.to_string())]),
            Self::Busy => own("problem-busy", &[]),
            Self::Failed(cause) => own("problem-failed", &[("cause", cause)]),
        }
    }

    /// As the command line would say it.
    pub(crate) fn text(&self, link: &Link) -> Response {
        let problems = self.explain(link).into_iter();
        let lines = problems.map(|one| format!("error: {}\nhint: {}\n", one.message, one.hint));
        self.with_status(lines.collect::<String>())
    }

    pub(crate) fn with_status(&self, body: impl IntoResponse) -> Response {
        let mut response = (self.status(), body).into_response();
        if *self == Self::Busy {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
