//! Numbers of people.

use super::{OptionValue, typed};
use crate::Problem;

/// A whole number of players, from 1 up. How many are too many depends on the other options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count(pub(crate) usize);

impl OptionValue for Count {
    fn read(text: &str) -> Result<Self, Problem> {
        let count = typed::whole_number(&typed::plain(text)).filter(|count| *count > 0);
        count.map(Self).ok_or_else(|| Problem::new("problem-count").quoting(text))
    }

    fn items(&self) -> Vec<String> {
        vec![self.0.to_string()]
    }
}
