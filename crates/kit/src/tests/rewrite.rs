//! Changes to all messages, by which a test sees what other words would do to the sheets.

use serde::{Deserialize, Serialize};

/// It is data, so that it also reaches the messages that a template formats.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Rewrite {
    Replace {
        from: String,
        to: String,
    },
    /// Adds 40% to a message, from its own letters and spaces.
    Lengthen,
}

impl Rewrite {
    pub(super) fn replace(from: &str, to: &str) -> Self {
        Self::Replace { from: from.to_owned(), to: to.to_owned() }
    }

    pub(crate) fn apply(&self, message: String) -> String {
        match self {
            Self::Replace { from, to } => message.replace(from, to),
            Self::Lengthen => {
                let more = (message.chars().count() * 2).div_ceil(5);
                let filler = format!(" {message}").replace('*', "");
                message + &filler.chars().take(more).collect::<String>()
            }
        }
    }
}
