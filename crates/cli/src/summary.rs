//! What `frogswap kit` says when it is done.

use std::path::Path;

use frogswap_kit::{DocumentKind, Format, Language, Problem};

use crate::folder::Changes;
use crate::output::Output;

const HOW_TO_PRINT: &str =
    "Print one-sided at 100% (\"actual size\"), with browser headers and footers off.\n";

pub(crate) fn write(
    outputs: &[Output],
    notice: Option<&Problem>,
    changes: &Changes,
    out: &Path,
) -> String {
    let mut text: String = outputs.iter().map(|output| describe(output, out)).collect();
    if let Some(notice) = notice {
        text += &format!("Note: {notice}; {}.\n", notice.hint(Language::ENGLISH));
    }
    for (what, names) in [
        ("Removed, as sheets of an earlier kit", &changes.removed),
        ("Left from an earlier kit, and not part of this one", &changes.earlier),
        ("Left as they are, and not part of this kit", &changes.left),
        ("Kept under a new name, since they may hold your own changes", &changes.renamed),
    ] {
        if !names.is_empty() {
            text += &format!("{what}: {}\n", names.join(", "));
        }
    }
    let is_text = outputs[0].format == Format::Txt;
    text + if is_text { "The numbers are those of the text's parts.\n" } else { HOW_TO_PRINT }
}

/// Which files are for whom, and what is on which sheet.
fn describe(output: &Output, out: &Path) -> String {
    let (document, files) = (&output.document, output.files());
    let names = match &files[..] {
        [first, .., last] => format!("{first} to {last}"),
        _ => files[0].to_string(),
    };
    let whom = match document.kind() {
        DocumentKind::Players => "for the players, one of each sheet",
        DocumentKind::ClassSet => "every copy that the players need, to print once",
        DocumentKind::Key => "for the host only",
        DocumentKind::Projector => "to show to the room",
    };
    let mut text = format!("{}: {whom}\n", out.join(names).display());
    let (mut first, sheets) = (1, document.sheets());
    if let Some(set) = document.class_set().filter(|_| document.kind() == DocumentKind::ClassSet)
        && set.teams() > 1
    {
        let (teams, each) = (set.teams(), set.sheets_in_a_pack());
        first += teams * each;
        text +=
            &format!("  {:>7}  Packs of {each} for {teams} teams\n", format!("1-{}", first - 1));
    }
    // Numbered mats, and sheets that run on, make one line.
    for run in
        sheets[first - 1..].chunk_by(|one, other| without_number(one) == without_number(other))
    {
        let last = first + run.len() - 1;
        let numbers = if run.len() == 1 { first.to_string() } else { format!("{first}-{last}") };
        let name = match run {
            [one, .., other] if one != other => format!("{one} … {other}"),
            _ => run[0].to_owned(),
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
