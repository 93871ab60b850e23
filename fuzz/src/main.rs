//! What must hold for any text. `FUZZ_TARGET` chooses one target, so that they share one build.

#![no_main]

use std::sync::LazyLock;

use frogswap_kit::{Document, DocumentKind, Error, Language, Locale, Options, parse_size};

static TARGET: LazyLock<fn(&str)> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("sizes") => sizes,
        Ok("lengths") => lengths,
        Ok("options") => options,
        #[cfg(fuzzing)]
        Ok("links") => frogswap_web::check_link,
        Ok("titles") => titles,
        other => panic!("{other:?} is no target: run this through scripts/fuzz"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(&String::from_utf8_lossy(bytes)));

/// Reads options, and checks that a refusal is one whole line and one hint, in some language.
fn parse(pairs: &[(&str, &str)]) -> Option<Options> {
    let result = Options::parse(pairs.iter().copied(), Locale::default());
    if let Err(problems) = &result {
        let length = pairs.first().map_or(0, |(_, value)| value.len());
        let language = Language::all().nth(length % Language::all().count()).unwrap();
        for line in [problems[0].message(language), problems[0].hint(language)] {
            assert!(!line.starts_with("problem-") && !line.contains(char::is_control), "{line}");
        }
    }
    result.ok()
}

/// The text as an editor or a clipboard might hand it over.
fn untidy(text: &str) -> String {
    format!("\u{feff} {}\r\n", text.to_ascii_uppercase())
}

/// The runs of digits in a text, found without the parser.
fn numbers(text: &str) -> Vec<String> {
    let digit =
        |c: char| "０１２３４５６７８９٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹".chars().position(|own| own == c);
    let plain: String =
        text.chars().map(|c| digit(c).map_or(c, |d| (b'0' + (d % 10) as u8).into())).collect();
    plain
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .map(Into::into)
        .collect()
}

/// A list that is accepted means what its numbers, commas, plus signs and each “v” say.
fn sizes(text: &str) {
    let read = parse(&[("size", text)]);
    assert_eq!(read, parse(&[("size", &untidy(text))]));
    if read.is_some() {
        let items = text.split([',', ';', '，', '；', '、', '،', '؛']).map(|item| {
            let sides = numbers(item);
            assert_eq!(
                sides.len() == 2,
                item.contains(['+', '＋', 'v', 'V', 'ｖ', 'Ｖ']),
                "{item}"
            );
            sides.join("+")
        });
        assert_eq!(read, parse(&[("size", &items.rev().collect::<Vec<_>>().join(","))]));
    }
    if let Ok(size) = parse_size(text) {
        assert_eq!(read, parse(&[("size", &size.to_string())]));
    }
}

/// A length that is accepted is its number, or its fraction, times its unit.
fn lengths(text: &str) {
    let read = parse(&[("cell", text)]);
    assert_eq!(read, parse(&[("cell", &untidy(text))]));
    // Only ASCII is worked out again here, since `½` and `１` would take a second parser.
    if read.is_some() && text.is_ascii() {
        let value = |digits: &str| digits.parse::<f64>().unwrap();
        let number = match &numbers(text)[..] {
            [above, below] if text.contains('/') => value(above) / value(below),
            [whole, above, below] => value(whole) + value(above) / value(below),
            runs => value(&runs.join(".")),
        };
        let unit = match text.to_lowercase().trim_start_matches(|c: char| !c.is_alphabetic()) {
            "" if text.contains(['"', '\'']) => 25.4,
            unit if unit.is_empty() || unit.starts_with('m') => 1.0,
            unit if unit.starts_with('c') || unit.starts_with("ze") => 10.0,
            _ => 25.4,
        };
        assert_eq!(read, parse(&[("cell", &(number * unit).to_string())]));
    }
}

/// Neither the order of options nor saying them twice changes anything. Each line is `name=value`.
fn options(text: &str) {
    let mut pairs: Vec<_> = text.lines().filter_map(|line| line.split_once('=')).collect();
    let read = parse(&pairs);
    pairs.reverse();
    assert_eq!(read, parse(&pairs));
    assert_eq!(read, parse(&pairs.repeat(2)));
}

/// A title that is accepted is set, adds no sheet, and exports as PDF/UA-1.
fn titles(text: &str) {
    const EDITIONS: [&str; 3] = ["table", "large-print", "floor"];
    fn rules(edition: &str, title: &str) -> Option<Document> {
        let options = parse(&[("sheets", "rules"), ("edition", edition), ("title", title)])?;
        match Document::of_kind(&options, DocumentKind::Players) {
            Err(Error::Refused(_)) if !title.is_ascii() => None,
            result => Some(result.expect(title)),
        }
    }
    static USUAL: LazyLock<[usize; 3]> =
        LazyLock::new(|| EDITIONS.map(|edition| rules(edition, "Frogs").unwrap().sheets().len()));

    // Nearly all random text would be refused, so what no title may hold is left out.
    let allowed =
        |c: &char| Options::parse([("title", &*format!("x{c}x"))], Locale::default()).is_ok();
    let title: String = text.chars().filter(allowed).take(80).collect();
    let edition = text.len() % EDITIONS.len();
    if let Some(document) = rules(EDITIONS[edition], &title) {
        assert_eq!(document.sheets().len(), USUAL[edition]);
        document.export(document.files(frogswap_kit::Format::Pdf)[0]).unwrap();
    }
}
