//! What `frogswap kit` says when it is done.

use std::path::Path;

use frogswap_kit::Audience;

use crate::folder::Draft;

pub(crate) const HOW_TO_PRINT: &str =
    "Print one-sided at 100% (\"actual size\"), with browser headers and footers off.\n";

/// Which files are for whom, and what is on which sheet.
pub(crate) fn describe(
    audience: Audience,
    sheets: &[String],
    out: &Path,
    files: &[Draft],
) -> String {
    let names = match files {
        [first, .., last] => format!("{} to {}", first.name, last.name),
        _ => files.iter().map(|file| file.name.as_str()).collect(),
    };
    let whom = match audience {
        Audience::Players => "for the players, one set for each table",
        Audience::Host => "for the host only",
    };
    let mut text = format!("{}: {whom}\n", out.join(names).display());
    let mut first = 1;
    // Numbered mats, and sheets that run on, make one line.
    for run in sheets.chunk_by(|one, other| without_number(one) == without_number(other)) {
        let last = first + run.len() - 1;
        let numbers = if run.len() == 1 { first.to_string() } else { format!("{first}-{last}") };
        let name = match run {
            [one, .., other] if one != other => format!("{one} … {other}"),
            _ => run[0].clone(),
        };
        text += &format!("  {numbers:>7}  {name}\n");
        first = last + 1;
    }
    text
}

fn without_number(name: &str) -> &str {
    match name.rsplit_once(' ') {
        Some((kind, number)) if number.parse::<u8>().is_ok() => kind,
        _ => name,
    }
}
