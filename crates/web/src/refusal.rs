//! Why a request gets no page or file, and how that is said in plain text.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use frogswap_kit::{Error, Problem};

use crate::link::{Fault, Link, MOST_BYTES};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Refusal {
    Settings(Vec<Problem>),
    Missing,
    TooLong,
    Busy,
    Failed(String),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(problem) => Self::Settings(vec![problem]),
            error => Self::Failed(error.to_string()),
        }
    }
}

impl Refusal {
    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Settings(_) => StatusCode::BAD_REQUEST,
            Self::Missing => StatusCode::NOT_FOUND,
            Self::TooLong => StatusCode::URI_TOO_LONG,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// Its causes and hints, in the language of `link`.
    pub(crate) fn faults(&self, link: &Link) -> Vec<Fault> {
        let own = |id, args: &[_]| vec![link.fault(id, args)];
        match self {
            Self::Settings(problems) => link.faults(problems),
            Self::Missing => own("refusal-missing", &[]),
            Self::TooLong => own("refusal-long", &[("most", &MOST_BYTES.to_string())]),
            Self::Busy => own("refusal-busy", &[]),
            Self::Failed(cause) => own("refusal-failed", &[("cause", cause)]),
        }
    }

    /// As the command line would say it.
    pub(crate) fn text(&self, link: &Link) -> Response {
        let faults = self.faults(link).into_iter();
        let lines = faults.map(|fault| format!("error: {}\nhint: {}\n", fault.message, fault.hint));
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
