//! Outside programs that read a finished PDF.

use std::path::Path;
use std::process::Command;

use regex::Regex;

/// The standard output of a tool, which must exist and succeed.
pub fn run(command: &mut Command) -> Vec<u8> {
    let tool = command.get_program().display().to_string();
    let output = command.output().unwrap_or_else(|error| {
        panic!("{tool} is missing ({error}); scripts/test installs it");
    });
    let said = [&output.stdout[..], &output.stderr].map(String::from_utf8_lossy);
    assert!(output.status.success(), "{tool} failed: {}{}", said[0], said[1]);
    output.stdout
}

pub fn run_for_text(command: &mut Command) -> String {
    String::from_utf8(run(command)).unwrap()
}

/// Each page's text by Poppler, in the order of drawing, with single spaces.
pub fn pages(pdf: &Path) -> Vec<String> {
    let text = run_for_text(Command::new("pdftotext").arg("-raw").arg(pdf).arg("-"));
    let pages = text.split_terminator('\u{c}');
    pages.map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

pub fn text(pdf: &Path) -> String {
    pages(pdf).join(" ")
}

/// The sheets of a file that begin with `name`.
pub fn sheet(pdf: &Path, name: &str) -> String {
    let pages = Vec::from_iter(pages(pdf).into_iter().filter(|one| one.starts_with(name)));
    assert!(!pages.is_empty(), "{name}");
    pages.concat().replace('\u{a0}', " ")
}

/// The numbers of every match, of which there must be one.
pub fn numbers<const N: usize>(pattern: &str, text: &str) -> Vec<[usize; N]> {
    let regex = Regex::new(pattern).unwrap();
    let found = regex.captures_iter(text).map(|one| one.extract().1.map(|n| n.parse().unwrap()));
    let found = Vec::from_iter(found);
    assert!(!found.is_empty(), "{pattern}: {text}");
    found
}

/// All that can be read or heard in a PDF.
pub fn told(pdf: &Path) -> String {
    format!("{} | {}", text(pdf), strings(pdf, "/Alt").join(" | "))
}

/// The value of `key` in every object that has it as a string, by qpdf.
pub fn strings(pdf: &Path, key: &str) -> Vec<String> {
    let json = run(Command::new("qpdf").args(["--json=2", "--json-key=qpdf"]).arg(pdf));
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    let objects = json["qpdf"][1].as_object().unwrap().values();
    let values = objects.filter_map(|object| object["value"][key].as_str()?.strip_prefix("u:"));
    values.map(str::to_owned).collect()
}

/// A straight, level or upright piece of a drawn line, in millimeters.
#[derive(Debug)]
pub struct Segment {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub dashed: bool,
}

/// The straight lines that Poppler draws on a page, counted from 1.
pub fn segments(pdf: &Path, page: usize) -> Vec<Segment> {
    let page = page.to_string();
    let svg = run_for_text(
        Command::new("pdftocairo")
            .args(["-svg", "-noshrink", "-nocenter", "-f", &page, "-l", &page])
            .arg(pdf)
            .arg("-"),
    );
    let numbers = |text: &str| -> Vec<f64> {
        text.split([' ', ',']).filter_map(|part| part.parse().ok()).collect()
    };
    let line = Regex::new(r"^M (\S+ \S+) L (\S+ \S+)\s*$").unwrap();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    let segments = tree.descendants().filter_map(|node| {
        let ends = line.captures(node.attribute("d")?)?;
        let matrix =
            numbers(node.attribute("transform")?.strip_prefix("matrix(")?.strip_suffix(')')?);
        let [from, to] = [&ends[1], &ends[2]].map(numbers).map(|point| {
            let along = |axis: usize| {
                matrix[axis] * point[0] + matrix[axis + 2] * point[1] + matrix[axis + 4]
            };
            [along(0), along(1)].map(|points| points * 25.4 / 72.0)
        });
        let dashed =
            node.attributes().any(|attribute| format!("{attribute:?}").contains("dasharray"));
        let (width, height) = ((to[0] - from[0]).abs(), (to[1] - from[1]).abs());
        Some(Segment { x: from[0].min(to[0]), y: from[1].min(to[1]), width, height, dashed })
    });
    segments.collect()
}

/// A page's levels, from Poppler: one for each pixel with `-gray`, and else three.
pub fn levels(pdf: &Path, page: usize, flags: &[&str]) -> Vec<u8> {
    let page = page.to_string();
    let image = run(Command::new("pdftoppm").args(flags).args(["-f", &page, "-l", &page]).arg(pdf));
    image.splitn(4, |byte| *byte == b'\n').nth(3).unwrap().to_vec()
}

/// The lines of text that are upside down, or else all the others, by MuPDF.
pub fn lines(pdf: &Path, upside_down: bool) -> Vec<String> {
    let xml = run_for_text(
        Command::new("mutool").args(["draw", "-q", "-F", "stext", "-o", "-"]).arg(pdf),
    );
    let tree = roxmltree::Document::parse(&xml).unwrap();
    let is_wanted = |line: &roxmltree::Node<'_, '_>| {
        line.attribute("dir").is_some_and(|way| way.starts_with("-1") == upside_down)
    };
    let lines = tree.descendants().filter(is_wanted);
    let letters = lines
        .map(|line| String::from_iter(line.descendants().filter_map(|node| node.attribute("c"))));
    letters.map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}
