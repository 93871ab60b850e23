//! The print rules hold whatever the options, and however long the words.

use std::collections::BTreeSet;

use super::{ALL_SHEETS, document, options, sheets_named, words};
use crate::sheets::Context;
use crate::{Audience, Document, DocumentKind, Format, Language, Locale, OPTIONS, Options};

type Pairs = Vec<(&'static str, &'static str)>;

/// Each option with the values to try. An empty value leaves the option out.
fn values() -> Vec<Pairs> {
    let of = |spec: &crate::OptionSpec| match spec.name {
        "size" => vec!["1", "3", "2,4", "6+1"],
        "sheets" => vec![ALL_SHEETS, "rules,boards", "log"],
        "format" => vec!["pdf", "svg", "png"],
        "cell" => vec!["", "25", "90"],
        "title" => {
            vec!["", "Лягушки 3β: a title that is long enough to wrap, or to step down in size"]
        }
        _ => spec.choices(),
    };
    OPTIONS
        .iter()
        .map(|spec| of(spec).into_iter().map(|value| (spec.name, value)).collect())
        .collect()
}

fn given(kit: &Pairs) -> Pairs {
    kit.iter().copied().filter(|(_, value)| !value.is_empty()).collect()
}

/// Kits that between them have every pair of values that can go together.
fn pairwise() -> Vec<Pairs> {
    let (values, mut random) = (values(), fastrand::Rng::with_seed(4));
    let draw = |_| values.iter().map(|own| own[random.u32(..own.len() as u32) as usize]).collect();
    let sensible = |kit: &Pairs| Options::parse(given(kit), Locale::default()).is_ok();
    let pairs = |kit: &Pairs| -> Vec<_> {
        kit.iter()
            .flat_map(|one| {
                kit.iter().filter(move |other| one < *other).map(move |other| (*one, *other))
            })
            .collect()
    };
    let candidates: Vec<Pairs> = (0..1500).map(draw).filter(sensible).collect();
    let mut open: BTreeSet<_> = candidates.iter().flat_map(pairs).collect();

    let all_pairs = pairs(&values.concat()).into_iter().filter(|(one, other)| one.0 != other.0);
    for (one, other) in all_pairs.filter(|(one, other)| sensible(&vec![*one, *other])) {
        assert!(open.contains(&(one, other)), "no candidate has {one:?} with {other:?}");
    }
    let mut kits = Vec::new();
    while !open.is_empty() {
        let gain = |kit: &&Pairs| pairs(kit).iter().filter(|pair| open.contains(pair)).count();
        let best = candidates.iter().max_by_key(gain).unwrap();
        for pair in pairs(best) {
            open.remove(&pair);
        }
        kits.push(given(best));
    }
    kits
}

#[test]
fn every_pair_of_option_values_keeps_the_print_rules() {
    for kit in pairwise() {
        for kind in options(&kit).documents() {
            let document = Document::of_kind(&options(&kit), kind);
            let document = document.unwrap_or_else(|error| panic!("{kit:?}: {error}"));
            let (bytes, magic): (_, &[u8]) = match options(&kit).format() {
                Format::Pdf => (document.pdf(), b"%PDF"),
                Format::Svg => (document.svg(0), b"<svg"),
                // Drawing is slow unoptimized, and does not depend on whose sheet it is.
                Format::Png if kind != DocumentKind::Kit => continue,
                Format::Png => (document.png(0), b"\x89PNG"),
                Format::Txt => unreachable!("text has no print rules"),
            };
            assert!(bytes.unwrap().starts_with(magic), "{kit:?}");
        }
    }
}

/// Adds 40% to a message, from its own letters and spaces.
fn lengthen(message: String) -> String {
    let more = (message.chars().count() * 2).div_ceil(5);
    let filler = format!(" {message}").replace(['*', '#'], "");
    message + &filler.chars().take(more).collect::<String>()
}

#[test]
fn messages_that_are_40_percent_longer_run_on() {
    let kits: [&[_]; 6] = [
        &[("size", "1,4"), ("sheets", ALL_SHEETS), ("cell", "25")],
        &[("size", "12+1,11"), ("counters", "standing")],
        &[("size", "3"), ("lang", "de"), ("sheets", ALL_SHEETS)],
        &[("size", "3,6"), ("edition", "large-print"), ("sheets", ALL_SHEETS)],
        &[("size", "2"), ("edition", "large-print"), ("counters", "standing"), ("cell", "90")],
        &[
            ("size", "1,2,3,4,1+2,2+1"),
            ("edition", "floor"),
            ("sheets", "rules,boards,investigation"),
        ],
    ];
    for pairs in kits {
        let options = options(pairs);
        let mut context = Context::new(&options);
        context.words.rewrite = lengthen;
        // A page of the projector cannot run on.
        for kind in [DocumentKind::Kit, DocumentKind::Key] {
            assert_eq!(Document::lay_out(&context, kind).err(), None, "{pairs:?}");
        }
    }
}

#[test]
fn in_every_language_the_rules_are_one_sheet_and_the_default_kit_six() {
    for language in Language::all().map(|language| ("lang", language.code())) {
        assert_eq!(document(&[language], Audience::Players).sheets().len(), 6, "{language:?}");
        for size in ["3", "6,7", "12"] {
            let rules =
                document(&[language, ("size", size), ("sheets", "rules")], Audience::Players);
            assert_eq!(rules.sheets().len(), 1, "{language:?}, {size}");
        }
    }
}

#[test]
fn the_projector_holds_the_longest_row_and_title_in_every_language_in_24_points() {
    let title = "W".repeat(80);
    for (language, edition) in Language::all().zip(["table", "floor"].into_iter().cycle()) {
        let kit = [("size", "12"), ("sheets", "investigation,lesson"), ("title", &title)];
        let options =
            options(&[&kit[..], &[("lang", language.code()), ("edition", edition)]].concat());
        let projector = Document::of_kind(&options, DocumentKind::Projector).unwrap();
        let marks = sheets_named(&projector, "");
        assert_eq!(marks.len(), 12);
        assert!(
            marks
                .iter()
                .flatten()
                .filter_map(|mark| mark.text)
                .all(|text| text.size.to_pt() > 23.99)
        );
    }
}

#[test]
fn the_sizes_of_a_floor_game_share_their_mats_and_cards() {
    let players = document(&[("edition", "floor"), ("size", "1+4,3")], Audience::Players);
    let count = |name| sheets_named(&players, name).len();
    assert_eq!([count("Mat "), count("Card for frog A"), count("Card for frog B")], [7, 3, 4]);
    let poster: String = sheets_named(&players, "Rules").iter().flatten().map(words).collect();
    assert!(poster.contains("with 5 to 6 people"), "{poster}");
    assert!(!poster.to_lowercase().contains("jump") && poster.contains("Walk around"), "{poster}");
    let plan: String = sheets_named(&players, "The room").iter().flatten().map(words).collect();
    assert!(plan.contains("5 m (17 ft) of floor") && plan.contains("8 m"), "{plan}");
}

#[test]
fn small_cells_repeat_the_advice_on_small_pieces() {
    for (cell, advised) in [("36", true), ("37", false)] {
        let players =
            document(&[("size", "2"), ("sheets", "boards"), ("cell", cell)], Audience::Players);
        let text: String = sheets_named(&players, "Board").iter().flatten().map(words).collect();
        assert_eq!(text.replace(' ', "").contains("Thesepiecesaresmall"), advised);
    }
}
