//! The print rules hold whatever the options, and however long the words.

use std::collections::BTreeSet;

use super::{Rewrite, all_sheets_of, document, options, sheets_named, text_of, words};
use crate::sheets::Context;
use crate::{Document, DocumentKind, Format, Language, Locale, OPTIONS, Options};

type Pairs = Vec<(&'static str, &'static str)>;

/// Each option with the values to try. An empty value leaves the option out.
fn values() -> Vec<Pairs> {
    let of = |spec: &crate::OptionSpec| match spec.name {
        "size" => vec!["1", "3", "2,4", "6+1"],
        "sheets" => vec![all_sheets_of("table"), all_sheets_of("floor"), "rules,boards", "log"],
        "format" => vec!["pdf", "svg", "png"],
        "cell" => vec!["", "25", "90"],
        "players" => vec!["", "4"],
        "team-size" => vec!["", "2"],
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
            let magic: &[u8] = match options(&kit).format() {
                Format::Pdf => b"%PDF",
                Format::Svg => b"<svg",
                // Drawing is slow unoptimized, and does not depend on whose sheet it is.
                Format::Png if kind != DocumentKind::Players => continue,
                Format::Png => b"\x89PNG",
                Format::Txt => unreachable!("text has no print rules"),
            };
            let bytes = document.export(document.files(options(&kit).format())[0]);
            assert!(bytes.unwrap().starts_with(magic), "{kit:?}");
        }
    }
}

#[test]
fn messages_that_are_40_percent_longer_run_on() {
    let kits: [&[_]; 6] = [
        &[("size", "1,4"), ("sheets", all_sheets_of("table")), ("cell", "25")],
        &[("size", "12+1,11"), ("counters", "standing")],
        &[("size", "3"), ("lang", "de"), ("sheets", all_sheets_of("table"))],
        &[("size", "2,6"), ("edition", "large-print"), ("sheets", all_sheets_of("large-print"))],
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
        context.words.wording.rewrite = Some(Rewrite::Lengthen);
        // A page of the projector cannot run on.
        for kind in [DocumentKind::Players, DocumentKind::Key] {
            assert_eq!(Document::lay_out(&context, kind, None).err(), None, "{pairs:?}");
        }
    }
}

#[test]
fn in_every_language_a_first_game_is_five_sheets_and_each_part_of_the_rules_and_the_poster_one() {
    for language in Language::all().map(|language| ("lang", language.code())) {
        let count = |pairs: &[_]| {
            document(&[pairs, &[language]].concat(), DocumentKind::Players).sheets().len()
        };
        assert_eq!([count(&[("size", "2,3")]), count(&[])], [5, 7], "{language:?}");
        for (size, edition) in
            [("4", "table"), ("6+7,12", "table"), ("2,3", "floor"), ("12", "floor")]
        {
            let rules = [("size", size), ("sheets", "rules"), ("edition", edition)];
            assert_eq!(count(&rules), 2, "{language:?}, {rules:?}");
        }
    }
}

#[test]
fn in_every_language_the_four_steps_are_one_sheet_and_so_are_the_checklist_and_each_sizes_routes() {
    for language in Language::all().map(|language| ("lang", language.code())) {
        for edition in ["table", "floor"] {
            let key = document(&[language, ("size", "3"), ("edition", edition)], DocumentKind::Key);
            let mut names = key.sheets()[..4].to_vec();
            names.dedup();
            assert_eq!(names.len(), 4, "{language:?}, {edition}: {names:?}");
        }
    }
}

#[test]
fn the_pads_of_how_to_play_are_17_mm_or_more_and_grow_with_the_type() {
    for (size, edition, least) in
        [("2", "table", 17.0), ("12", "table", 17.0), ("3", "large-print", 25.5)]
    {
        let pairs = [("size", size), ("sheets", "rules"), ("edition", edition)];
        let players = document(&pairs, DocumentKind::Players);
        // In a row, each letter stands one pad from the next of its kind.
        let sheets = sheets_named(&players, "How to play");
        let runs = sheets.iter().flatten().filter(|mark| ["AA", "BB"].contains(&words(mark)));
        let pitches = Vec::from_iter(
            runs.filter_map(|mark| mark.text)
                .map(|text| text.glyphs[0].x_advance.at(text.size).to_mm()),
        );
        assert!(
            pitches.len() > 3 && pitches.iter().all(|pitch| *pitch > least - 0.01),
            "{pitches:?}"
        );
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
        assert_eq!(marks.len(), 14);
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
    let players = document(&[("edition", "floor"), ("size", "1+4,3")], DocumentKind::Players);
    let count = |name| sheets_named(&players, name).len();
    assert_eq!([count("Mat "), count("Card for frog A"), count("Card for frog B")], [7, 3, 4]);
    let poster = text_of(&players, "How to play") + &text_of(&players, "Playing as a team");
    assert!(poster.contains("with 5 to 6 people"), "{poster}");
    assert!(!poster.to_lowercase().contains("jump") && poster.contains("Walk around"), "{poster}");
}

#[test]
fn the_room_is_measured_in_feet_too_only_on_letter_paper() {
    for (paper, floor, tape) in
        [("a4", "5 m of floor", "8 m of"), ("letter", "5 m (16 ft) of floor", "8 m (9 yd) of")]
    {
        let pairs = [("edition", "floor"), ("size", "3"), ("sheets", "boards"), ("paper", paper)];
        let plan = text_of(&document(&pairs, DocumentKind::Players), "The room");
        assert!(plan.contains(floor) && plan.contains(tape), "{plan}");
    }
}

#[test]
fn a_mat_and_a_card_face_both_the_frog_and_the_watchers() {
    let players = document(&[("edition", "floor"), ("size", "3")], DocumentKind::Players);
    let facing = |name, said: &str| {
        let sheet = sheets_named(&players, name).swap_remove(0);
        let own = sheet.iter().filter(|mark| words(mark).starts_with(said));
        Vec::from_iter(own.map(|mark| if mark.is_upside_down { "frog" } else { "watchers" }))
    };
    for on_both_sides in ["6", "A goes this way", "B goes this way"] {
        assert_eq!(facing("Mat 6", on_both_sides), ["frog", "watchers"], "{on_both_sides}");
    }
    assert_eq!([facing("Mat 6", "B starts"), facing("Mat 6", "Stand")], [["frog"]; 2]);
    assert_eq!([facing("Card", "You are frog A"), facing("Card", "Go only")], [["frog"]; 2]);
    assert_eq!(facing("Card", "A"), ["watchers"]);
}

#[test]
fn small_cells_repeat_the_advice_on_small_pieces() {
    for (cell, advised) in [("36", true), ("37", false)] {
        let players =
            document(&[("size", "2"), ("sheets", "boards"), ("cell", cell)], DocumentKind::Players);
        let text = text_of(&players, "Pond");
        assert_eq!(text.replace(' ', "").contains("Thesepiecesaresmall"), advised);
    }
}
