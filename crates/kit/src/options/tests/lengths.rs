//! How the side of a cell is read.

use super::*;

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
