//! How languages are named, and what their words and keyboards give.

use super::*;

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
fn the_paper_may_come_from_another_tag_than_the_language() {
    let locale = |tag| Locale::from_tags(&[tag]);
    assert_eq!(locale("fr-FR").with_paper_of("en_US.UTF-8"), locale("fr-CA"));
    assert_eq!(locale("fr-CA").with_paper_of("C"), locale("fr-FR"));
}

#[test]
fn a_word_for_and_counts_only_where_it_is_no_part_of_another_word() {
    assert_eq!(typed::split_at_and("log&rules"), Some(("log", "rules")));
    assert_eq!(typed::split_at_and("log和rules"), Some(("log", "rules")));
    assert_eq!(["2and3", "2&3"].map(typed::split_at_and), [Some(("2", "3")); 2]);
    for whole in ["exit ticket", "take home", "hand out", "2+3", "e"] {
        assert_eq!(typed::split_at_and(whole), None, "{whole}");
    }
}

#[test]
fn an_ampersand_after_the_last_comma_is_no_item() {
    assert_eq!(typed::items("2, 3, & 4"), ["2", "3", "4"]);
    assert_eq!(typed::items("2, 3, &"), ["2", "3"]);
}
