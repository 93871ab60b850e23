use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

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

fn sizes(text: &str) -> String {
    one("size", text).sizes().iter().map(Size::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_defaults_are_those_of_the_design() {
    let options = parse(&[]).unwrap();
    assert_eq!(options, one("size", "2,3,4"));
    assert_eq!((options.largest().to_string(), options.ink), ("4+4".into(), Ink::Full));
    assert_eq!(
        Vec::from_iter(options.sheets),
        [SheetKind::Rules, SheetKind::Boards, SheetKind::Log]
    );
    assert_eq!((options.paper, options.edition), (Paper::A4, &TABLE));
}

#[test]
fn sizes_are_read_as_people_type_them() {
    for text in
        ["3", "3+3", "3 + 3", " 3\r\n", "\u{feff}3", "03", "３", "3,3+3", "3,", "3v3", "3 VS. 3"]
    {
        assert_eq!(sizes(text), "3+3", "{text:?}");
    }
    for text in ["2,3", "2, 3", "2;3", "3,2", "3 ; 2,3", "2，3", "2,\u{a0}3"] {
        assert_eq!(sizes(text), "2+2 3+3", "{text:?}");
    }
    assert_eq!(sizes("2v5"), "2+5");
    assert_eq!(sizes("6,2+5,5+2,12,1"), "1+1 2+5 5+2 6+6 12+12");
    assert_eq!(sizes("1,2,3,4,5,6,6,1+1"), "1+1 2+2 3+3 4+4 5+5 6+6");
}

#[test]
fn anything_else_is_no_size() {
    for text in
        ["-1", "3.5", "three", "3+", "+3", "1+2+3", "4-2", "1-12", "3v", "v", "3x3", "2 3+4", "1²"]
    {
        assert_refused(&[("size", text)], &["size: ", text, "is not a size"]);
    }
    for text in ["0", "13", "3+0", "13+1", "259", "99999999999999999999"] {
        assert_refused(&[("size", text)], &[text, "from 1 to 12"]);
    }
    for text in ["2-4", "2 – 4", "2..4", "2 to 4"] {
        assert_refused(&[("size", text)], &["ambiguous", "2,3,4", "2+4"]);
    }
    assert_refused(&[("size", "1-6")], &["ambiguous", "1,2,3,4,5,6"]);
    for no_list in ["3-3", "3-2", "2-8"] {
        assert_refused(&[("size", no_list)], &["not a size"]);
    }
    assert_refused(&[("size", "2 3")], &["ambiguous", "2,3", "2+3"]);
    assert_refused(&[("size", "1,2,3,4,5,6,7")], &["7 sizes", "up to 6"]);
    for text in ["", " ", ","] {
        assert_refused(&[("size", text)], &["--size is empty"]);
    }
}

#[test]
fn a_route_takes_one_size_and_one_side() {
    assert_eq!(parse_size(" 2 + 5 ").unwrap().to_string(), "2+5");
    assert!(parse_size("2,3").unwrap_err().to_string().contains("more than one size"));
    assert_eq!((parse_side("a"), parse_side(" B")), (Ok(Side::A), Ok(Side::B)));
    assert!(parse_side("c").unwrap_err().to_string().contains("--first"));
}

#[test]
fn names_are_read_in_any_case_and_spacing() {
    for text in ["Letter", "us-letter", "US Letter", " LETTER\r\n"] {
        assert_eq!(one("paper", text).paper, Paper::Letter);
    }
    for text in ["A4", "DIN A4"] {
        let letter = Locale::from_tags(&["en-US"]);
        assert_eq!(Options::parse([("paper", text)], letter).unwrap().paper, Paper::A4);
    }
    for text in ["Large Print", "large_print"] {
        assert_eq!(one("Edition", text).edition.name, "large-print");
    }
    for text in ["LOG; hint cards", "hint-cards log", "log+hint_cards,log", "logs,hint card"] {
        assert_eq!(
            Vec::from_iter(one("sheets", text).sheets),
            [SheetKind::Log, SheetKind::HintCards]
        );
    }
    assert_eq!(one("sheets", "logs,board,rule"), parse(&[]).unwrap());
    assert_eq!(one("format", "PNG").format().extension(), "png");
}

#[test]
fn an_unknown_name_gets_the_nearest_or_the_list() {
    assert_refused(&[("sheets", "rules,bords")], &["\"bords\"", "did you mean boards?"]);
    for text in ["hints", "cards", "card"] {
        assert_refused(&[("sheets", text)], &["did you mean hint-cards?"]);
    }
    assert_refused(&[("edition", "print")], &["did you mean large-print?"]);
    assert_refused(&[("paper", " ")], &["--paper is empty"]);
    assert_refused(&[("sheets", ";")], &["--sheets is empty"]);
    for paper in ["a3", "legal", "11x17"] {
        assert_refused(&[("paper", paper)], &[paper, "a4 or letter", "larger --cell", "copier"]);
    }
    assert_refused(&[("sheets", "all")], &["/ choose from rules, boards, log"]);
    assert_refused(&[("sheets", "invest")], &["did you mean investigation?"]);
    assert_refused(&[("ink", "zzz")], &["/ choose from full, low"]);
    assert_refused(&[("lang", "it")], &["\"it\"", "/ choose from ", "en, "]);
    assert_refused(&[("lang", "fr-CA,de")], &["lang: "]);
    assert_refused(&[("sise", "3")], &["no option \"sise\"", "size, paper"]);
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
fn cells_are_read_in_any_unit() {
    let cases = [
        ("40", 40.0),
        ("40mm", 40.0),
        ("4cm", 40.0),
        ("4,5 cm", 45.0),
        ("1.5in", 38.1),
        ("2\"", 50.8),
        ("2.5 CM", 25.0),
        ("90", 90.0),
        ("1 1/2in", 38.1),
        ("1-1/4\"", 31.75),
        ("1½ inches", 38.1),
        ("2 ¾ in", 69.85),
        ("3/2 in", 38.1),
        ("2 in.", 50.8),
        ("5 centimeters", 50.0),
        ("5 Centímetros", 50.0),
        ("40 millimètres", 40.0),
        ("2 po", 50.8),
    ];
    for (text, millimeters) in cases {
        assert_eq!(one("cell", text).cell, Some(Millimeters(millimeters)), "{text}");
    }
    for text in ["24.9", "91", "4", "10cm", "4in"] {
        assert_refused(&[("cell", text)], &[text, "out of range", "25 to 90"]);
    }
    for text in ["big", "-40", "4e1", "nan", "inf", "40px", "1.2.3", "4 0", "mm", "40s"] {
        assert_refused(&[("cell", text)], &[text, "not a length"]);
    }
    for text in
        ["1 3/2in", "1 2/2in", "1/0in", "-1 1/2in", "-3/2in", "1.5 1/2in", "1½½in", "4²", "30-40"]
    {
        assert_refused(&[("cell", text)], &[text, "not a length"]);
    }
}

#[test]
fn the_unit_on_the_ruler_of_every_language_can_be_typed() {
    for language in Language::all() {
        let two_inches = crate::Words::of(language).get("ruler-inches").replace('4', "2");
        assert_eq!(one("cell", &two_inches).cell, Some(Millimeters(50.8)));
    }
}

#[test]
fn languages_are_read_from_tags_and_names() {
    let names = ["French", "Français", "FRANCAIS", "Franc\u{327}ais", "French (Canada)"];
    for text in ["fr", "FR", "fr-CA", "fr_FR.UTF-8", "fr_FR@euro"].into_iter().chain(names) {
        assert_eq!(one("lang", text).language().code(), "fr");
    }
    for (text, code) in [("Deutsch", "de"), ("spanish", "es"), ("Português", "pt")] {
        assert_eq!(one("lang", text).language().code(), code);
    }
    for text in ["ar-EG", "Arabic", "العربية", "عربي"] {
        assert_eq!(one("lang", text).language().code(), "ar");
    }
    let tags = ["zh", "zh-CN", "zh_SG.UTF-8", "zh-Hans", "zh-Hans-HK"];
    for text in tags.into_iter().chain([
        "Chinese (Simplified)",
        "Simplified Chinese",
        "Chinese, Simplified",
        "中文简体",
        "中文",
        "简体中文",
        "中文（简体）",
    ]) {
        assert_eq!(one("lang", text).language().code(), "zh");
    }
    assert_refused(&[("lang", "simplified french")], &["simplified french"]);
}

#[test]
fn traditional_chinese_is_refused_by_name() {
    let tags = ["zh-TW", "zh_HK.UTF-8", "zh-MO", "zh-Hant", "ZH-HANT-CN"];
    for text in tags.into_iter().chain([
        "Chinese (Traditional)",
        "Chinese (Taiwan)",
        "繁體中文",
        "中文（繁体）",
    ]) {
        assert_refused(&[("lang", text)], &["is Traditional Chinese", "--lang zh"]);
    }
}

#[test]
fn arabic_and_chinese_keyboards_give_the_same_options() {
    for text in ["٢،٣+٥", "۲؛۳+۵", "2、3＋5"] {
        assert_eq!(one("size", text), one("size", "2,3+5"));
    }
    for text in ["٤٫٥ سم", "4.5厘米", "45 مم"] {
        assert_eq!(one("cell", text), one("cell", "45"));
    }
}

#[test]
fn the_locale_gives_the_first_known_language_and_the_paper_of_the_first_language() {
    let read = |tags: &[&str]| {
        let options = Options::parse([], Locale::from_tags(tags)).unwrap();
        (options.language.code(), options.paper)
    };
    assert_eq!(read(&["en_US.UTF-8"]), ("en", Paper::Letter));
    assert_eq!(read(&["fr-ca", "fr-FR"]), ("fr", Paper::Letter));
    assert_eq!(read(&["it", "de-DE", "en-US"]), ("de", Paper::A4));
    assert_eq!(read(&["de", "en-US", "en"]), ("de", Paper::A4));
    assert_eq!(read(&["en", "de-DE", "EN-us"]), ("en", Paper::Letter));
    assert_eq!(read(&["en-GB", "en-US"]), ("en", Paper::A4));
    assert_eq!(read(&["zh-Hant-US"]), ("zh", Paper::Letter));
    assert_eq!(read(&["es-419"]), ("es", Paper::Letter));
    assert_eq!(read(&["fr-CA-u-hc-h23"]), ("fr", Paper::Letter));
    for odd in ["C.UTF-8", "POSIX", "", "us", "-", "\u{0}"] {
        assert_eq!(read(&[odd]), ("en", Paper::A4));
    }
}

#[test]
fn a_title_is_kept_as_typed_or_refused_by_name() {
    let title = |text: &str| one("title", text).title.unwrap().as_str().to_owned();
    for text in ["#1 \"$x\" -- {a} <b> \\n *c*", "Lớp Ba", "Βάτραχοι", "Лягушки", &"é".repeat(80)]
    {
        assert_eq!(title(text), text);
    }
    assert_eq!(title(&"e\u{301}".repeat(80)), "é".repeat(80));
    assert_refused(&[("title", &"x".repeat(81))], &["longer than 80"]);
    assert_refused(&[("title", "a\nb")], &["control", "U+000A"]);
    assert_refused(&[("title", "a\u{2028}b")], &["control", "LINE SEPARATOR"]);
    assert_refused(&[("title", "a\u{202e}b")], &["control", "U+202E RIGHT-TO-LEFT OVERRIDE"]);
    assert!(!refusal(&[("title", "a\u{202e}b")]).contains('\u{202e}'));
    for text in ["\u{301}a", "a \u{301}", "q\u{301}\u{302}\u{303}\u{304}\u{305}"] {
        assert_refused(&[("title", text)], &["accent"]);
    }
    assert_eq!(title("q\u{301}\u{302}"), "q\u{301}\u{302}");
    assert_refused(&[("title", " ")], &["--title is empty"]);
    for mark in ['\u{ad}', '\u{200b}', '\u{200e}', '\u{2060}', '\u{feff}', '\u{202a}', '\u{fe0f}'] {
        assert_eq!(title(&format!("{mark} Fro{mark}gs ©{mark}")), "Frogs ©");
        assert_refused(&[("title", &mark.to_string())], &["--title is empty"]);
    }
    // Only between Arabic letters is the non-joiner a part of the spelling.
    assert_eq!(title("ه\u{200c}ا ب\u{ad}ا f\u{200c}i"), "ه\u{200c}ا با fi");
    assert_refused(&[("title", "Frogs ❤\u{fe0f}")], &["❤\u{fe0f} (U+2764 HEAVY BLACK HEART)"]);
    assert_refused(&[("title", "Go 🐸")], &["🐸 (U+1F438 FROG FACE)"]);
}

#[test]
fn all_that_a_title_cannot_print_is_named_whole_with_the_scripts_that_do_print() {
    assert_refused(
        &[("title", "Maya 🎂🎈🎂")],
        &["holds 🎂 (U+1F382 BIRTHDAY CAKE), 🎈 (U+1F388 BALLOON), which"],
    );
    for whole in [
        "🇫🇷",
        "1\u{fe0f}\u{20e3}",
        "👩\u{200d}🏫",
        "👍🏽",
        "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
    ] {
        assert_refused(&[("title", &format!("Room {whole}"))], &[&format!("holds {whole} (")]);
    }
    for title in ["שלום", "カエル", "개구리"] {
        assert_refused(&[("title", title)], &["Greek, Cyrillic, Devanagari", "Arabic", "Chinese"]);
    }
}

#[test]
fn values_are_read_in_the_words_of_every_language_and_without_unseen_marks() {
    let same = [
        (
            "paper",
            "letter",
            &["carta", "Papel Carta", "Lettre US", "8.5x11", "8,5 × 11 in", "8½x11\"", "216x279"][..],
        ),
        ("paper", "a4", &["A 4", "A4纸", "a4 paper", "\u{200e}A4", "210 x 297 mm", "21x29,7"]),
        ("cell", "40", &["4 سنتيمتر", "4公分", "4㎝", "4\u{200f} cm", "40 Millimeter"]),
        ("cell", "45", &["٤،٥ سم"]),
        ("size", "3", &["\u{200f}3\u{200f}", "3对3", "3 gegen 3", "3 contre 3"]),
        ("size", "2+5", &["\u{2066}2+5\u{2069}", "2\u{200b}+5"]),
        (
            "size",
            "2,3,4",
            &["2, 3 and 4", "2, 3, AND 4", "2, 3 & 4", "2, 3 y 4", "2、3和4", "٢، ٣ و٤"],
        ),
        ("sheets", "rules,boards,log", &["rules, boards and log", "rules and boards log"]),
        ("sheets", "log,hint-cards", &["log and hint cards", "log,\u{200e}hint\u{ad}-cards"]),
        ("edition", "floor", &["\u{feff}flo\u{ad}or\u{200e}"]),
    ];
    for (name, clean, typed) in same {
        typed.iter().for_each(|text| assert_eq!(one(name, text), one(name, clean), "{text}"));
    }
    for language in Language::all() {
        let label = crate::Words::of(language).get("choice-paper-letter");
        assert_eq!(one("paper", &label).paper, Paper::Letter);
    }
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
fn choices_that_make_no_sense_together_are_refused_by_name() {
    assert_refused(&[("edition", "floor"), ("cell", "40")], &["cell: --cell", "--edition floor"]);
    assert_refused(&[("edition", "floor"), ("counters", "standing")], &["standing", "floor"]);
    assert_refused(&[("sheets", "log"), ("cell", "40")], &["--cell", "--sheets"]);
    assert_refused(&[("edition", "large-print"), ("cell", "49")], &["large-print", "50 mm"]);
    assert_refused(&[("edition", "large-print"), ("size", "2,1+7")], &["up to 6", "18 pt"]);
    assert_refused(&[("sheets", "hint-cards")], &["leaves the players nothing"]);
    assert!(parse(&[("edition", "large-print"), ("cell", "50"), ("size", "6")]).is_ok());
    assert!(parse(&[("edition", "floor"), ("counters", "flat")]).is_ok());
}

#[test]
fn text_refuses_what_shapes_a_sheet_and_ignores_the_paper() {
    assert_eq!(one("format", "Text"), one("format", "txt"));
    assert_refused(&[("format", "doc")], &["doc"]);
    for (name, value) in
        [("edition", "floor"), ("cell", "40"), ("counters", "standing"), ("ink", "low")]
    {
        assert_refused(
            &[("format", "txt"), (name, value)],
            &[&format!("{name}: --{name}"), "text"],
        );
    }
    assert!(parse(&[("format", "txt"), ("paper", "letter"), ("ink", "full")]).is_ok());
}

#[test]
fn an_option_is_unused_only_where_it_would_change_nothing() {
    let unused = |others: &[(&str, &str)]| {
        let given = Vec::from_iter(
            others.iter().map(|(name, value)| (Setting::named(name).unwrap(), value)),
        );
        let reading = Reading::new(&given, Locale::default());
        let unused = OPTIONS
            .iter()
            .filter(|spec| matches!(reading.field(spec.setting).outcome, Outcome::Unused(_)));
        Vec::from_iter(unused.map(|spec| spec.name)).join(" ")
    };
    assert_eq!(unused(&[("sheets", "none")]), "");
    assert_eq!(unused(&[("sheets", "log")]), "counters cell");
    assert_eq!(unused(&[("edition", "floor"), ("ink", "none")]), "counters cell");
    assert_eq!(unused(&[("format", "txt")]), "edition counters cell ink");
}

#[test]
fn only_a_printed_lesson_has_a_projector() {
    let documents =
        |sheets, format| parse(&[("sheets", sheets), ("format", format)]).unwrap().documents();
    assert_eq!(documents("log,lesson", "png"), DocumentKind::ALL);
    for without in [documents("log", "pdf"), documents("log,lesson", "txt")] {
        assert_eq!(without, [DocumentKind::Players, DocumentKind::Key]);
    }
    let images = Format::all_named().into_iter().filter(|(_, format)| format.is_image());
    assert_eq!(Vec::from_iter(images.map(|(name, _)| name)), ["svg", "png"]);
}

#[test]
fn no_code_and_no_long_text_is_taken_for_a_slip() {
    let rambling = "rules".repeat(9);
    for pair in [("lang", "dee"), ("paper", "a44"), ("sheets", &rambling)] {
        assert!(!refusal(&[pair]).contains("did you mean"), "{pair:?}");
    }
}

#[test]
fn the_choices_that_hold_are_those_given_or_else_the_default() {
    let chosen = |setting, values: &[&str]| {
        let given = Vec::from_iter(values.iter().map(|value| (setting, value)));
        Reading::new(&given, Locale::from_tags(&["en-US"])).field(setting).chosen.clone()
    };
    assert_eq!(chosen(Setting::Sheets, &["Log; rules"]), ["rules", "log"]);
    assert_eq!(chosen(Setting::Sheets, &[]), ["rules", "boards", "log"]);
    assert_eq!(chosen(Setting::Sheets, &["log,logg"]), ["log"]);
    assert_eq!(
        [chosen(Setting::Paper, &["DIN A4"]), chosen(Setting::Paper, &[])],
        [["a4"], ["letter"]]
    );
    for (setting, value) in [(Setting::Size, "3"), (Setting::Sheets, ","), (Setting::Paper, "a5")] {
        assert!(chosen(setting, &[value]).is_empty());
    }
    assert_eq!(Setting::Paper.spec().choices(), ["a4", "letter"]);
}

#[test]
fn a_list_that_cannot_be_read_still_has_its_items() {
    let size = Setting::Size.spec();
    assert!(size.accepts(&["2; 3"]) && !size.accepts(&["2; x"]));
    assert_eq!(size.items(&["2; x,", "5"]), ["2", "x", "5"]);
    assert_eq!(size.items(&[]), ["2", "3", "4"]);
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
