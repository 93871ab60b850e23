//! A host's title is printed as typed, and never adds a sheet.

use super::{document, options, pages, pdf, sheets_named, words};
use crate::typeset::marks::marks;
use crate::{Document, DocumentKind, Error, Language, Problem, Value};

const SCHOOLS: [&str; 5] = [
    "Trường Tiểu học Nguyễn Thị Minh Khai – Ngày hội Toán học Lớp 3",
    "МБОУ «Средняя общеобразовательная школа № 12», 3 класс",
    "Städtische Gemeinschaftsgrundschule Mönchengladbach Mathenachmittag",
    "北京师范大学附属实验小学三年级二班数学兴趣小组寒假趣味数学游戏活动周",
    "المدرسة الابتدائية النموذجية للبنات في مدينة الرياض، الصف الرابع، نادي الرياضيات",
];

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

/// The lines of the title that opens a document, without their spaces.
fn title_lines(document: &Document) -> Vec<String> {
    let marks = marks(&pages(document)[0].frame);
    let texts = Vec::from_iter(marks.iter().filter(|mark| mark.text.is_some()));
    let look = |at: usize| texts[at].text.map(|text| (text.size, &text.fill));
    let title = &texts[..(0..texts.len()).take_while(|at| look(*at) == look(0)).count()];
    let lines = title.chunk_by(|one, next| next.bounds.min.y < one.bounds.max.y);
    lines
        .map(|line| String::from_iter(line.iter().map(|mark| words(mark))).replace(' ', ""))
        .collect()
}

/// Fails unless each of `whole` stands on one line of the title.
fn assert_whole(pairs: &[(&str, &str)], kind: DocumentKind, whole: &str) {
    let lines = title_lines(&document(pairs, kind));
    for word in whole.split(' ') {
        assert!(lines.iter().any(|line| line.contains(word)), "{pairs:?}: {word} in {lines:?}");
    }
}

#[test]
fn a_schools_name_goes_home_on_one_sheet_in_whole_words_in_every_language() {
    for language in Language::all() {
        for title in SCHOOLS {
            let pairs = [("sheets", "take-home"), ("lang", language.code()), ("title", title)];
            assert_eq!(document(&pairs, DocumentKind::Players).sheets().len(), 1);
            // A line of Chinese may end after any character.
            let words = title.split(' ').flat_map(|word| word.split_inclusive(|c| c >= '一'));
            assert_whole(&pairs, DocumentKind::Players, &Vec::from_iter(words).join(" "));
        }
    }
}

#[test]
fn type_shrinks_before_a_word_is_split() {
    let word = "Gemeinschaftsgrundschulfördervereinsmathenachmittag";
    let places = [
        ("rules", "table", DocumentKind::Players),
        ("rules", "floor", DocumentKind::Players),
        ("rules", "large-print", DocumentKind::Players),
        ("take-home", "table", DocumentKind::Players),
        ("take-home", "large-print", DocumentKind::Players),
        ("rules,lesson", "table", DocumentKind::Projector),
    ];
    for (sheets, edition, kind) in places {
        for title in [format!("{word} der Klasse 3b"), format!("北京师范大学附属实验小学{word}")]
        {
            let pairs =
                [("size", "2"), ("sheets", sheets), ("edition", edition), ("title", &title)];
            assert_whole(&pairs, kind, word);
        }
    }
}

/// Why the first document of a kit that refuses its title does so.
fn refusal(pairs: &[(&str, &str)], title: &str) -> Option<Problem> {
    let options = options(&[pairs, &[("title", title)]].concat());
    options.documents().into_iter().find_map(|kind| match Document::of_kind(&options, kind) {
        Ok(_) => None,
        Err(Error::Refused(problem)) => Some(problem),
        Err(error) => panic!("{title}: {error}"),
    })
}

/// The title that "Go on without this" puts in the place of the host's.
fn remedy(problem: &Problem) -> &str {
    let Some(Value::Title(Some(title))) = problem.remedy() else { panic!("{problem:?}") };
    title.as_str()
}

#[test]
fn a_title_that_does_not_fit_is_told_the_sheet_and_truly_how_many_characters_must_go() {
    let tall = "ǄǄǄǄǄǄ\u{301}\u{302}\u{303}\u{304}";
    let (one_word, words) = (tall.repeat(8), [tall; 7].join(" "));
    let cases = [
        ("rules", "table", &one_word, "the sheet “How to play”"),
        ("take-home", "large-print", &words, "the sheet “Game to take home”"),
        ("log,lesson", "table", &words, "the projector"),
        ("rules,take-home,lesson", "table", &one_word, "is too long for the"),
    ];
    for (sheets, edition, title, place) in cases {
        let pairs = [("size", "2"), ("sheets", sheets), ("edition", edition)];
        let problem = refusal(&pairs, title).expect(sheets);
        let (message, hint) = (problem.message(Language::ENGLISH), problem.hint(Language::ENGLISH));
        assert!(message.contains(place), "{message}");
        let count: usize = hint.split(' ').find_map(|word| word.parse().ok()).expect(&hint);
        let shorter_by =
            |count| String::from_iter(title.chars().take(title.chars().count() - count));
        assert_eq!(refusal(&pairs, &shorter_by(count)), None, "{sheets}");

        let remedy = remedy(&problem);
        assert_eq!(refusal(&pairs, remedy), None, "{sheets}");
        let rest = title.strip_prefix(remedy).expect(remedy);
        assert!(if title.contains(' ') {
            rest.starts_with(' ')
        } else {
            remedy == shorter_by(count)
        });
    }
}

#[test]
fn a_title_with_one_character_too_many_is_told_so() {
    let pairs = [("size", "2"), ("sheets", "rules"), ("edition", "large-print")];
    let too_long = refusal(&pairs, &"Ǆ".repeat(80)).unwrap();
    let problem = refusal(&pairs, &format!("{}Ǆ", remedy(&too_long))).unwrap();
    assert_eq!(
        problem.in_plain_words(Language::ENGLISH),
        "Your title is too long for the sheet “How to play”. Shorten it by 1 character."
    );
}
