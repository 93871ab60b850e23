//! What "Go on without this" leaves of a setting that has a problem: all that is not wrong.

use frogswap_kit::Setting;
use unicode_segmentation::UnicodeSegmentation;

use crate::link::Link;

/// The new value of a setting. An empty one is the default.
pub(crate) fn mended(link: &Link, setting: Setting) -> String {
    let (spec, values) = (setting.spec(), link.values(setting));
    let works = |value: &str| !link.with(&[(setting, value)]).is_refused(setting);
    // A value that can be read, and is still refused, has turned out too much for the sheets.
    let is_too_much = !link.is_refused(setting);
    match setting {
        Setting::Title => {
            let title = values.first().unwrap_or(&"").replace(char::is_whitespace, " ");
            let letters = Vec::from_iter(title.graphemes(true));
            let count = if is_too_much { letters.len() * 3 / 4 } else { letters.len() };
            let kept = kept(letters[..count].iter().copied(), "", |title| spec.accepts(&[title]));
            Vec::from_iter(kept.split_whitespace()).join(" ")
        }
        Setting::Size if is_too_much => {
            let sizes = link.so_far().sizes();
            let smaller = sizes.split_last().map_or(sizes, |(_, smaller)| smaller);
            Vec::from_iter(smaller.iter().map(ToString::to_string)).join(",")
        }
        Setting::Size => kept(link.items(setting), ",", works),
        _ if spec.list => {
            let known = kept(link.items(setting), ",", |items| spec.accepts(&[items]));
            // Hint cards alone stay, beside the usual sheets.
            if works(&known) {
                known
            } else {
                format!("{},{known}", spec.default.unwrap_or_default())
            }
        }
        _ => values.into_iter().find(|value| works(value)).unwrap_or_default().to_owned(),
    }
}

/// Joins those of `parts` that can be added, one after another, to something that `works`.
fn kept<'a>(
    parts: impl IntoIterator<Item = &'a str>,
    between: &str,
    works: impl Fn(&str) -> bool,
) -> String {
    parts.into_iter().fold(String::new(), |kept, part| {
        let more = if kept.is_empty() { part.to_owned() } else { [&kept, part].join(between) };
        if works(&more) { more } else { kept }
    })
}

#[test]
fn only_what_is_wrong_is_taken_out() {
    for (query, setting, value) in [
        ("title=Maya is 8 today 🎂", Setting::Title, "Maya is 8 today"),
        ("title=🇫🇷 Salle%091️⃣ 2", Setting::Title, "Salle 2"),
        (&format!("title={}", "ab".repeat(50)), Setting::Title, &"ab".repeat(40)),
        ("size=5,6,77", Setting::Size, "5,6"),
        ("size=1,2,3,4,5,6,7", Setting::Size, "1,2,3,4,5,6"),
        ("size=7,2&edition=large-print", Setting::Size, "2"),
        ("size=12,2,11", Setting::Size, "2+2,11+11"),
        ("size=0", Setting::Size, ""),
        ("sheets=lesson,bords,log", Setting::Sheets, "lesson,log"),
        ("sheets=hint-cards", Setting::Sheets, "rules,boards,log,hint-cards"),
        ("paper=a3&paper=letter&paper=a4", Setting::Paper, "letter"),
        ("cell=5", Setting::Cell, ""),
    ] {
        let link = Link::parse(query, frogswap_kit::Locale::default());
        assert_eq!(mended(&link, setting), value, "{query}");
        assert!(link.with(&[(setting, value)]).options().is_ok(), "{query}");
    }
}
