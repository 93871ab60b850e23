use frogswap_kit::{Document, DocumentKind, Error, Language, Locale};

use super::*;
use crate::link::settings;

fn link(query: &str) -> Link {
    Link::parse(query, Locale::default())
}

/// The link that one click leads to, and the problems that the page has named.
fn go_on(link: &Link) -> (Link, Vec<Problem>) {
    let problems = all_problems(link, &link.options().unwrap_err());
    (self::link(&link.with(&changes(&problems)).query()), problems)
}

#[test]
fn only_what_is_wrong_is_taken_out() {
    for (wrong, mended) in [
        ("title=Maya is 8 today 🎂", "title=Maya is 8 today"),
        ("title=🇫🇷 Salle%091️⃣ 2", "title=Salle 2"),
        (&format!("title={}", "ab".repeat(50)), &format!("title={}", "ab".repeat(40))),
        ("size=5,6,77", "size=5,6"),
        ("size=1,2,3,4,5,6,7", "size=1,2,3,4,5,6"),
        ("size=0&sise=3&cell=5&ink=low", "ink=low"),
        ("paper=a3&paper=letter&paper=a4", "paper=letter"),
        ("size=7,2&edition=large-print", "size=2&edition=large-print"),
        ("size=7&edition=large-print", "size=7"),
        ("sheets=lesson,bords,log", "sheets=lesson,log"),
        ("sheets=hint-cards", "sheets=rules,boards,log,hint-cards"),
        ("sheets=take-home&edition=floor", "edition=floor"),
        ("sheets=take-home,log&edition=floor", "sheets=log&edition=floor"),
        ("sheets=take-home,log&size=5,6", "sheets=log&size=5,6"),
    ] {
        assert_eq!(go_on(&link(wrong)).0.options(), link(mended).options(), "{wrong}");
    }
}

#[test]
fn whatever_the_conflict_one_click_gives_a_kit_and_changes_only_what_a_message_names() {
    let values: [(&str, &[&str]); 5] = [
        ("size", &["", "3", "5,6", "2,7", "7", "7,77"]),
        (
            "sheets",
            &["", ",", "take-home", "take-home,lesson", "take-home,log", "exit-ticket", "lesson,x"],
        ),
        ("edition", &["", "large-print", "floor", "x"]),
        ("cell", &["", "30", "x"]),
        ("counters", &["", "standing"]),
    ];
    let queries = values.iter().fold(vec![String::new()], |queries, (name, values)| {
        let with_each = |query| values.iter().map(move |value| format!("{query}&{name}={value}"));
        queries.iter().flat_map(with_each).collect()
    });
    let mut seen = Vec::new();
    for query in queries.iter().filter(|query| link(query).options().is_err()) {
        let before = link(query);
        let (after, problems) = go_on(&before);
        assert_eq!(after.options().err(), None, "{query}");
        let said = Vec::from_iter(problems.iter().map(|one| one.in_plain_words(Language::ENGLISH)));
        let words = frogswap_kit::Words::of(Language::ENGLISH);
        let [old, new] = [&before, &after].map(|link| link.so_far());
        for spec in settings().filter(|spec| old.get(spec.setting) != new.get(spec.setting)) {
            let is_named = problems.iter().any(|problem| problem.setting() == Some(spec.setting))
                || said.concat().contains(&words.get(&format!("option-{}", spec.name)));
            // A setting that was of no use may come to count, as the host has given it.
            let is_as_given = before.field(spec.setting).chosen() == new.get(spec.setting).items();
            assert!(is_named || is_as_given, "{query} changes {}: {said:?}", spec.name);
        }
        seen.extend(said);
    }
    for conflict in [
        "In large print",
        "Large print goes",
        "floor game",
        "has room",
        "exit ticket",
        "get nothing",
    ] {
        assert!(seen.iter().any(|said| said.contains(conflict)), "{conflict}");
    }
}

#[test]
fn a_key_that_is_too_long_keeps_its_sizes_and_loses_its_hint_cards() {
    let sizes = "size=12,11%2B12,12%2B11,11,10%2B12,12%2B10";
    let long = link(&format!("{sizes}&sheets=rules,hint-cards"));
    let Err(Error::Refused(problem)) =
        Document::of_kind(long.options().unwrap(), DocumentKind::Key)
    else {
        panic!("it is not refused");
    };
    let mended = long.with(&changes([&problem]));
    assert_eq!(mended.options(), link(&format!("{sizes}&sheets=rules")).options());
}
