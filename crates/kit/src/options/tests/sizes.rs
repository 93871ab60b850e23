//! How sizes are read.

use frogswap_rules::Side;

use super::*;

fn sizes(text: &str) -> String {
    one("size", text).sizes().iter().map(Size::to_string).collect::<Vec<_>>().join(" ")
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
