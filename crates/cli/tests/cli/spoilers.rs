//! What no sheet may say, in any edition or language.

use frogswap_kit::{Language, Words};
use regex::Regex;

use crate::{Kit, choices, judges, naive};

/// The rows from the middle of a game, in which a move remains, that are spelled in `told`.
fn middle_rows(told: &str) -> Vec<String> {
    // A row's letters stand apart, and the other words of a sheet part one picture from the next.
    let joined = told.replace(' ', "");
    let runs: Vec<_> = Regex::new(r"[AB]*\.[AB]*").unwrap().find_iter(&joined).collect();
    let rows = (2..=4).flat_map(|each| {
        let ends = [naive::start(each, each), naive::goal(each, each)];
        naive::reachable(each, each)
            .into_keys()
            .filter(move |row| !ends.contains(row) && !naive::moves(row).is_empty())
    });
    rows.filter(|row| runs.iter().any(|run| run.as_str() == row)).collect()
}

#[test]
fn the_players_file_and_the_projector_give_nothing_away_and_no_word_names_a_color() {
    for language in Language::all() {
        let (words, language) = (Words::of(language), language.code());
        let [trap, routes, moves, colors] = ["trap", "routes", "moves", "color"]
            .map(|name| words.get(&format!("never-say-{name}")));
        let secrets = [&*trap, &routes, &moves];
        // A script without spaces has no edges between its words.
        let edge = if words.get("rules-story").contains(' ') { r"\b" } else { "" };
        for edition in choices("edition") {
            let (kit, args) = (Kit::whole(language, edition), [language, edition]);
            let [key, players, projector] = kit.pdfs().try_into().unwrap();
            let [key, shown] = [&key, &projector].map(|pdf| judges::told(pdf));
            assert_eq!(
                middle_rows(&format!("{} | {shown}", judges::told(&players))),
                [""; 0],
                "{args:?}"
            );
            // The take-home sheet's help is the one exception, and only as long as it is upside down.
            let upright = judges::lines(&players, false).join(" ");
            let players =
                format!("{upright} | {} | {shown}", judges::strings(&players, "/Alt").join(" | "));
            let find = |pattern: &str, text: &str| {
                let found = Regex::new(&format!("(?i){pattern}")).unwrap().find(text);
                found.map(|found| found.as_str().to_owned())
            };
            // Whatever is looked for must be found in the key, or the search proves nothing.
            assert!(!middle_rows(&key).is_empty(), "{args:?}");
            for secret in
                secrets.into_iter().chain([r"ab\W?\+"]).map(|one| format!("{edge}({one})"))
            {
                assert!(find(&secret, &key).is_some(), "{secret} in {args:?}");
                assert_eq!(find(&secret, &players), None, "{args:?}");
            }
            assert_eq!(
                find(&format!("{edge}({colors}){edge}"), &(players + &key)),
                None,
                "{args:?}"
            );
        }
    }
}
