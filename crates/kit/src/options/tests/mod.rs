//! What holds for every option, and the helpers of the tests of each.

mod languages;
mod lengths;
mod names;
mod sizes;
mod titles;
mod together;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Millimeters;
use crate::kit::Kit;

fn parse(pairs: &[(&str, &str)]) -> Result<Options, Vec<Problem>> {
    Options::parse(pairs.iter().copied(), Locale::default())
}

fn one(name: &str, value: &str) -> Options {
    parse(&[(name, value)]).unwrap_or_else(|problems| panic!("{value:?}: {}", problems[0]))
}

/// The field, message and hint of the only problem.
fn refusal(pairs: &[(&str, &str)]) -> String {
    let problems = parse(pairs).expect_err(&format!("{pairs:?}"));
    let [problem] = &problems[..] else { panic!("{problems:?}") };
    for language in Language::all() {
        let both = problem.message(language) + &problem.hint(language);
        assert!(!both.contains(['\n', '{']) && !both.contains("problem-"), "{both}");
    }
    format!(
        "{}: {problem} / {}",
        problem.setting().map_or("", Setting::name),
        problem.hint(Language::ENGLISH)
    )
}

#[track_caller]
fn assert_refused(pairs: &[(&str, &str)], words: &[&str]) {
    let refusal = refusal(pairs);
    assert!(words.iter().all(|word| refusal.contains(word)), "{refusal}");
}

#[test]
fn the_defaults_are_those_of_the_design() {
    let options = parse(&[]).unwrap();
    assert_eq!(options, one("size", "2,3,4"));
    assert_eq!((Kit::of(&options).largest().to_string(), options.ink), ("4+4".into(), Ink::Full));
    assert_eq!(
        Vec::from_iter(options.sheets),
        [SheetKind::Rules, SheetKind::Boards, SheetKind::Log]
    );
    assert_eq!((options.paper, options.edition), (Paper::A4, Edition::Table));
}

#[test]
fn a_quoted_value_stays_short_and_on_one_line() {
    assert_refused(&[("paper", "a\n\"b\tc")], &[r#""a\n"b\tc""#]);
    let long = refusal(&[("ink", &"x".repeat(100_000))]);
    assert!(long.len() < 150 && long.contains("x…"), "{long}");
}

#[test]
fn repeated_lists_add_up_and_other_repeats_must_agree() {
    assert_eq!(parse(&[("size", "3"), ("size", "2")]).unwrap(), one("size", "2,3"));
    assert_eq!(parse(&[("ink", "low"), ("ink", "LOW")]).unwrap().ink, Ink::Low);
    assert_refused(&[("ink", "low"), ("ink", "full")], &["--ink is given twice"]);
}

#[test]
fn each_field_reports_its_own_problem() {
    let problems = parse(&[("cell", "x"), ("size", "0"), ("ink", "low")]).unwrap_err();
    assert_eq!(
        problems.iter().map(Problem::setting).collect::<Vec<_>>(),
        [Setting::Size, Setting::Cell].map(Some)
    );
}

#[test]
fn what_could_mean_two_things_is_refused() {
    for text in ["11/4in", "11/2\"", "21⁄2 in", "115/16in"] {
        assert_refused(&[("cell", text)], &[text, "ambiguous", "1 1/4"]);
    }
    assert_refused(&[("size", "2 and 5")], &["ambiguous", "2,5", "2+5"]);
    assert_refused(&[("size", "2 bis 4")], &["ambiguous", "2,3,4"]);
    assert!(parse(&[("size", "\u{202e}2+5")]).is_err());
}

#[test]
fn the_choices_that_hold_are_those_given_or_else_the_default() {
    let chosen = |setting, values: &[&str]| {
        let given = Vec::from_iter(values.iter().map(|value| (setting, value)));
        Reading::new(&given, Locale::from_tags(&["en-US"])).field(setting).chosen()
    };
    assert_eq!(chosen(Setting::Sheets, &["Log; rules"]), ["rules", "log"]);
    assert_eq!(chosen(Setting::Sheets, &[]), ["rules", "boards", "log"]);
    assert_eq!(chosen(Setting::Sheets, &["log,logg"]), ["log"]);
    assert_eq!(
        [chosen(Setting::Paper, &["DIN A4"]), chosen(Setting::Paper, &[])],
        [["a4"], ["letter"]]
    );
    for (setting, value) in [(Setting::Size, "x"), (Setting::Sheets, ","), (Setting::Paper, "a5")] {
        assert!(chosen(setting, &[value]).is_empty());
    }
    assert_eq!(Setting::Paper.spec().choices(), ["a4", "letter"]);
}

#[test]
fn a_list_that_cannot_be_read_still_has_its_items() {
    let size = Setting::Size.spec();
    assert!(size.accepts(&["2; 3"]) && !size.accepts(&["2; x"]));
    let reading =
        Reading::new(&[(Setting::Size, "2; x,"), (Setting::Size, "5")], Locale::default());
    assert_eq!(reading.field(Setting::Size).typed_items(), ["2", "x", "5"]);
    assert_eq!(reading.field(Setting::Sheets).typed_items(), ["rules", "boards", "log"]);
}

#[test]
fn every_value_is_read_back_as_it_is_written() {
    let choices =
        OPTIONS.iter().flat_map(|spec| spec.choices().into_iter().map(move |one| (spec, one)));
    let free = [(Setting::Size, "2+5, 3v3"), (Setting::Cell, "1 1/2 in"), (Setting::Title, "a, b")];
    for (spec, text) in choices.chain(free.map(|(setting, text)| (setting.spec(), text))) {
        let value = spec.read_all(&[text]).unwrap();
        assert_eq!(spec.read_all(&[&value.items().join(",")]), Ok(value));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(128)
    })]

    #[test]
    fn any_text_is_read_or_refused_in_one_line(
        spec in 0..OPTIONS.len(),
        text in "(?s).{0,12}|[0-9+,;. ]{0,8}(mm|cm|in)?",
    ) {
        if let Err(problems) = parse(&[(OPTIONS[spec].name, &text)]) {
            prop_assert_eq!(problems[0].setting(), Some(OPTIONS[spec].setting));
            prop_assert!(!problems[0].to_string().contains(char::is_control));
        }
    }
}
