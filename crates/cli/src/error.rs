//! How an error reaches the user: one line with the cause, one with a hint, and an exit code.

use std::io::Write;
use std::process::ExitCode;

use frogswap_kit::{Language, Problem};

#[derive(Debug)]
pub(crate) struct Error {
    cause: String,
    hint: String,
    code: u8,
}

impl Error {
    /// The input could not be used.
    pub(crate) fn input(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { cause: cause.into(), hint: hint.into(), code: 2 }
    }

    /// The work failed.
    pub(crate) fn work(cause: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { code: 1, ..Self::input(cause, hint) }
    }

    pub(crate) fn report(&self) -> ExitCode {
        // A path or an argument may hold a line break, or a code that a terminal would obey.
        let one_line = |text: &str| text.replace(char::is_control, "\u{fffd}");
        let report = format!("error: {}\nhint: {}\n", one_line(&self.cause), one_line(&self.hint));
        // If standard error is closed, the exit code is all that is left to say.
        let _ = std::io::stderr().write_all(report.as_bytes());
        ExitCode::from(self.code)
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::input(problem.message(Language::ENGLISH), problem.hint(Language::ENGLISH))
    }
}

impl From<frogswap_kit::Error> for Error {
    fn from(error: frogswap_kit::Error) -> Self {
        match error {
            frogswap_kit::Error::Refused(problem) => problem.into(),
            error => Self::work(
                error.to_string(),
                "nothing was written; try a shorter title or other options, and report this as a bug",
            ),
        }
    }
}
