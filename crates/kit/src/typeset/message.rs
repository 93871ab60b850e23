//! `message(wording, id, values)`, a function that we add to Typst.
//!
//! Some variables of a message are known only in layout, such as the number of a sheet. Typst remembers
//! what a function has returned for its arguments, so these hold all that the result depends on.

use fluent_bundle::FluentValue;
use typst::diag::{StrResult, bail, eco_format};
use typst::foundations::{Dict, Str, Value, func};

use crate::words::{Wording, Words};

/// A message with its variables filled in.
#[func]
pub(super) fn message(
    /// The `wording` of `/style.json`.
    wording: Dict,
    /// The message's name.
    id: Str,
    /// A whole number or a string for each of its variables.
    values: Dict,
) -> StrResult<String> {
    let wording: Wording = serde_json::to_value(wording)
        .and_then(serde_json::from_value)
        .map_err(|error| eco_format!("that is no wording: {error}"))?;
    let args = values.iter().map(|(name, value)| match value {
        Value::Int(number) => Ok((name.as_str(), FluentValue::from(*number))),
        Value::Str(text) => Ok((name.as_str(), FluentValue::from(text.as_str()))),
        _ => bail!("${name} of {id} is neither a whole number nor a string"),
    });
    let words = Words::in_wording(wording).ok_or("the wording has an unknown language")?;
    Ok(words.with(&id, &args.collect::<StrResult<Vec<_>>>()?))
}
