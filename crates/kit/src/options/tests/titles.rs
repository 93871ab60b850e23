//! Which titles are kept, and how the others are refused.

use super::*;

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
fn a_letter_may_carry_four_marks() {
    assert!(parse(&[("title", "q\u{301}\u{302}\u{303}\u{304}")]).is_ok());
}

#[test]
fn only_the_first_four_that_cannot_be_printed_get_their_unicode_names() {
    assert_refused(&[("title", "🎂🎈🐸🎁🎉")], &["🎁 (U+1F381 WRAPPED PRESENT), 🎉, which"]);
}
