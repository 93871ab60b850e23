//! Sheets as SVG and PNG.

use std::fs;

use crate::{Kit, RECORD, success};

#[test]
fn a_png_is_the_sheet_at_300_dpi_and_says_so() {
    let kit =
        Kit::new(&["--size", "1", "--sheets", "boards", "--format", "png", "--paper", "letter"]);
    let bytes = &kit.files()["players-01.png"];
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    reader.finish().unwrap();
    let (info, density) = (reader.info(), reader.info().pixel_dims.unwrap());
    assert_eq!((info.width, info.height), (3300, 2550));
    assert_eq!((density.xppu, density.yppu, density.unit), (11811, 11811, png::Unit::Meter));
}

#[test]
fn an_svg_has_the_size_of_the_paper_and_no_nested_image() {
    let kit = Kit::new(&["--size", "1", "--sheets", "rules", "--format", "svg"]);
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
    assert!(!tree.descendants().any(|node| node.has_tag_name("image")));
}

#[test]
fn a_shorter_kit_removes_its_surplus_images_and_renames_those_of_the_user() {
    for (format, other) in [("svg", "png"), ("png", "svg")] {
        let name = |stem: &str| format!("{stem}.{format}");
        let args = |sheets| ["--size", "1", "--sheets", sheets, "--format", format];
        let kit = Kit::new(&args("rules,log"));
        let [edited, copied] = ["players-03", "players-01"].map(|stem| kit.path(&name(stem)));
        let mut bytes = fs::read(&edited).unwrap();
        bytes[200] ^= 1;
        fs::write(edited, bytes).unwrap();
        fs::copy(copied, kit.path(&name("players-08"))).unwrap();
        let unlike = [
            format!("players-04.{other}"),
            name("players-2024"),
            name("players-xy"),
            name("players-04") + ".bak",
        ];
        for own in unlike.iter().chain(&[name("players-07"), name("host-key-101")]) {
            fs::write(kit.path(own), "mine").unwrap();
        }
        let renamed = ["host-key-101", "players-03", "players-07", "players-08"].map(name);
        let mut expected = kit.names();
        expected.retain(|file| *file != name("players-02"));
        expected.iter_mut().filter(|file| renamed.contains(file)).for_each(|file| *file += ".bak");

        let summary = success(&mut kit.again(&args("log")));
        assert_eq!(kit.names(), expected);
        let line = |start| summary.lines().find(|line| line.starts_with(start)).expect(&summary);
        assert!(line("Removed").ends_with(&format!(": {}", name("players-02"))), "{summary}");
        assert!(line("Left").ends_with(&format!(": {}", unlike[..2].join(", "))), "{summary}");
        assert!(line("Kept").ends_with(&format!(": {}.bak", renamed.join(".bak, "))), "{summary}");
    }
}

#[test]
fn without_a_record_no_image_of_an_older_kit_carries_on_the_numbering() {
    let args = |sizes| ["--size", sizes, "--sheets", "log", "--format", "svg"];
    let kit = Kit::new(&args("2,3"));
    fs::remove_file(kit.path(RECORD)).unwrap();
    let summary = success(&mut kit.again(&args("2")));
    let mut images = kit.names();
    images.retain(|name| name.ends_with(".svg"));
    assert_eq!(images, Kit::new(&args("2")).names());
    assert!(summary.contains("host-key-04.svg.bak"), "{summary}");
}
