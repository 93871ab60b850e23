//! Sheets as SVG and PNG.

use std::fs;

use crate::{Kit, success};

#[test]
fn a_png_is_the_sheet_at_300_dpi_and_says_so() {
    let kit =
        Kit::new(&["--size", "1", "--sheets", "boards", "--format", "png", "--paper", "letter"]);
    let bytes = &kit.files()["players-01.png"];
    let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let (info, density) = (reader.info(), reader.info().pixel_dims.unwrap());
    assert_eq!((info.width, info.height), (3300, 2550));
    assert_eq!((density.xppu, density.yppu, density.unit), (11811, 11811, png::Unit::Meter));
}

#[test]
fn an_svg_has_the_size_of_the_paper() {
    let kit = Kit::new(&["--size", "1", "--sheets", "log", "--format", "svg"]);
    let svg = fs::read_to_string(kit.path("players-01.svg")).unwrap();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    let size = ["width", "height"].map(|side| {
        let points: f64 = tree
            .root_element()
            .attribute(side)
            .unwrap()
            .strip_suffix("pt")
            .unwrap()
            .parse()
            .unwrap();
        (points * 25.4 / 72.0).round()
    });
    assert_eq!(size, [210.0, 297.0]);
}

#[test]
fn a_shorter_kit_removes_only_the_stale_pages_of_its_format() {
    let kit = Kit::new(&["--size", "2,3", "--format", "svg"]);
    assert!(
        kit.names().contains(&"players-04.svg".into())
            && kit.names().contains(&"host-key-05.svg".into())
    );
    let others = [
        "players-04.png",
        "players-4.svg",
        "players-2026.svg",
        "players-04.svg.bak",
        "players-xy.svg",
        "players.pdf",
    ];
    for name in others.iter().chain(&["host-key-101.svg"]) {
        fs::write(kit.path(name), "mine").unwrap();
    }
    success(&mut kit.again(&["--size", "2", "--sheets", "log", "--format", "svg"]));
    let mut expected =
        ["players-01.svg", "host-key-01.svg", "host-key-02.svg", "host-key-03.svg"].to_vec();
    expected.extend(others);
    expected.sort_unstable();
    assert_eq!(kit.names(), expected);
}
