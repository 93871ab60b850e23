//! A host's title is printed as typed, and never adds a sheet.

use super::{document, options, pdf, sheets_named, words};
use crate::{Document, DocumentKind, Error};

#[test]
fn a_title_is_printed_whole_and_adds_no_sheet() {
    let titles = [
        "#panic(\"x\") $a$ *b* _c_ {d} <e> \\ 'f' -- g... @h // `i` ~".to_owned(),
        "W".repeat(80),
        "Щ".repeat(80),
        "Ếch".to_owned(),
        "Bravissimo !!!!!!!!!! ?????????? )))))))))) ////////// !!!!!!!!!!".to_owned(),
        "Ǜ\u{33f}\u{1de9}".to_owned(),
        "ῒϡ".repeat(40),
        "growth\u{301}".to_owned(),
        "ĵ Ọ\u{300}ṣun q\u{301}\u{302}".to_owned(),
        format!("{} ", "W".repeat(15)).repeat(5).trim().to_owned(),
        "Những chú ếch của lớp ba, και οι βάτραχοι της τρίτης, и лягушки третьего класса"
            .to_owned(),
    ];
    for edition in ["table", "large-print", "floor"] {
        let plain = [("sheets", "rules"), ("edition", edition)];
        let usual = document(&plain, DocumentKind::Players).sheets().len();
        for title in &titles {
            let titled = document(&[plain[0], plain[1], ("title", title)], DocumentKind::Players);
            assert_eq!(titled.sheets().len(), usual, "{edition}: {title}");
            // A loose accent is set apart from its letter, and repeats that letter's text.
            let sheets = sheets_named(&titled, "How to play");
            let letters = sheets[0].iter().filter(|mark| mark.bounds.min.x < mark.bounds.max.x);
            let printed: String = letters.map(words).collect();
            assert!(printed.replace(' ', "").starts_with(&title.replace(' ', "")), "{printed}");
            assert!(pdf(&titled).starts_with(b"%PDF"));
        }
    }
}

#[test]
fn long_titles_in_arabic_and_chinese_fit_the_rules_and_the_projector() {
    let arabic = "الصَّفُّ الثَّالِثُ 3 – مدرسة الأمل الابتدائية للبنين والبنات في المدينة الجديدة";
    for title in [arabic, "می\u{200c}پرد", &"三年级数学课，青蛙。".repeat(8)] {
        let options = options(&[("size", "12"), ("sheets", "rules,lesson"), ("title", title)]);
        assert_eq!(options.title.as_ref().unwrap().as_str().chars().count(), title.chars().count());
        for kind in [DocumentKind::Players, DocumentKind::Projector] {
            assert!(pdf(&Document::of_kind(&options, kind).expect(title)).starts_with(b"%PDF"));
        }
    }
}

#[test]
fn a_short_title_in_any_script_is_about_as_large_as_a_latin_one() {
    let type_size = |title: &str| {
        let players = document(&[("sheets", "rules"), ("title", title)], DocumentKind::Players);
        assert!(pdf(&players).starts_with(b"%PDF"), "{title}");
        sheets_named(&players, "How to play")[0]
            .iter()
            .find_map(|mark| mark.text)
            .unwrap()
            .size
            .to_pt()
    };
    let titles = ["कक्षा 3", "विद्यालय", "मेंढकों", "الصفّ الثالث", "Ọjọ́", "می\u{200c}پرد", "پۆلی سێیەم"];
    for title in
        titles.into_iter().chain(["李玥", "王喆的生日", "二〇二七年", "第①组", "★ Frogs → Toads"])
    {
        assert!(type_size(title) > 0.75 * type_size("Room 3"), "{title}: {}", type_size(title));
    }
    assert_eq!(type_size("می\u{200c}پرد"), type_size("می پرد"));
}

#[test]
fn an_arabic_title_with_no_letter_below_its_line_keeps_clear_of_the_text_under_it() {
    for edition in ["table", "large-print", "floor"] {
        for title in ["ماما", "١٢٣", "طُلَّا"] {
            let options = options(&[("sheets", "rules"), ("edition", edition), ("title", title)]);
            Document::of_kind(&options, DocumentKind::Players).expect(title);
        }
    }
}

#[test]
fn marks_fit_on_a_letter_of_any_script() {
    for letter in ['i', 'Ж', 'क', 'ب', '蛙', '3'] {
        for mark in ["\u{305}", "\u{483}", "\u{64e}", "\u{6df}", "\u{948}"] {
            let title = format!("{letter}{}", mark.repeat(3));
            let options = options(&[("sheets", "rules"), ("title", &title)]);
            Document::of_kind(&options, DocumentKind::Players).expect(&title);
        }
    }
}

#[test]
fn a_title_that_no_type_size_fits_is_refused() {
    let options =
        options(&[("sheets", "rules"), ("title", &"ǄǄǄǄǄǄ\u{301}\u{302}\u{303}\u{304}".repeat(8))]);
    let Err(Error::Refused(problem)) = Document::of_kind(&options, DocumentKind::Players) else {
        panic!()
    };
    assert_eq!(problem.setting(), Some(crate::Setting::Title));
}
