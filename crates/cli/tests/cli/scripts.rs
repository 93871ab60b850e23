//! Whichever way a language runs, a row runs from left to right. MuPDF says where each glyph lies.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use regex::Regex;

use crate::{Kit, all_sheets_of, assert_fails, choices, frogswap, judges, naive};

/// A language, its word for the empty cell, its comma, and its words for solved, lost and blocked.
const STANDINGS: [(&str, &str, &str, [&str; 3]); 2] = [
    ("ar", "فارغة", "، ", ["تم الحل", "بلا حل", "مسدود"]),
    ("zh", "空", "、", ["完成", "死胡同", "堵住"]),
];

#[derive(Debug, Clone)]
struct Glyph {
    letter: char,
    /// The middle of its baseline, in points from the top left.
    x: f64,
    y: f64,
    size: f64,
    is_of_row: bool,
}

/// Each page's glyphs, in the order of drawing.
fn glyphs(pdf: &Path) -> Vec<Vec<Glyph>> {
    let xml = judges::run_for_text(Command::new("mutool").arg("trace").arg(pdf));
    let tree = roxmltree::Document::parse(&xml).unwrap();
    let numbers = |text: &str| Vec::from_iter(text.split(' ').map(|n| n.parse::<f64>().unwrap()));
    let glyph = |node: roxmltree::Node<'_, '_>| {
        let (span, text) = (node.parent()?, node.parent()?.parent()?);
        let [x, y, advance] = ["x", "y", "adv"].map(|name| Some(numbers(node.attribute(name)?)[0]));
        let (size, to_page) =
            (numbers(span.attribute("trm")?)[0], numbers(text.attribute("transform")?));
        let (x, y) = (x? + advance? * size / 2.0, y?);
        Some(Glyph {
            letter: node
                .attribute("unicode")?
                .chars()
                .next()
                .filter(|_| text.has_tag_name("fill_text"))?,
            x: to_page[0] * x + to_page[2] * y + to_page[4],
            y: to_page[1] * x + to_page[3] * y + to_page[5],
            size,
            is_of_row: span.attribute("font")?.contains("Mono"),
        })
    };
    let pages = tree.descendants().filter(|node| node.has_tag_name("page"));
    pages
        .map(|page| {
            page.descendants().filter(|node| node.has_tag_name("g")).filter_map(glyph).collect()
        })
        .collect()
}

/// Glyphs as the eye meets them, from the left.
fn seen(glyphs: &[Glyph]) -> String {
    let mut glyphs = glyphs.to_vec();
    glyphs.sort_by(|one, other| one.x.total_cmp(&other.x));
    glyphs.iter().map(|glyph| glyph.letter).collect()
}

/// A page's lines, as the eye meets them.
fn lines(page: &[Glyph]) -> Vec<String> {
    let mut page = page.to_vec();
    page.sort_by(|one, other| one.y.total_cmp(&other.y));
    page.chunk_by(|one, next| next.y - one.y < 0.5).map(seen).collect()
}

/// Each row of a page, and the glyphs that are drawn after it, up to the next row.
fn rows(page: &[Glyph]) -> Vec<(&[Glyph], &[Glyph])> {
    let runs = Vec::from_iter(page.chunk_by(|one, next| one.is_of_row == next.is_of_row));
    runs.windows(2).filter(|pair| pair[0][0].is_of_row).map(|pair| (pair[0], pair[1])).collect()
}

#[test]
fn in_every_language_cell_numbers_rise_to_the_right_and_rows_and_sizes_keep_their_order() {
    for language in choices("lang") {
        let kit = Kit::new(&["--size", "2,2+5", "--lang", language]);
        let (players, key) = (glyphs(&kit.players()), glyphs(&kit.key()));
        for (at, page) in players.iter().enumerate() {
            let digits =
                lines(page).into_iter().map(|line| line.replace(|c: char| !c.is_ascii_digit(), ""));
            let digits = Vec::from_iter(digits).join(" ");
            // The second sheet has only a picture of three pads.
            let (rising, falling) = if at == 1 { ("123", "321") } else { ("1234", "54321") };
            assert!(
                digits.contains(rising) && !digits.contains(falling),
                "{language}, {at}: {digits}"
            );
        }
        let all = key.iter().flat_map(|page| lines(page)).collect::<Vec<_>>().join("\n");
        assert!(all.matches("2+5").count() >= 4 && !all.contains("5+2"), "{language}: {all}");
        let mut spelled = BTreeSet::new();
        // Rows that stand side by side are drawn in the order of reading, so a wide step parts them.
        let runs = key.iter().flat_map(|page| rows(page)).map(|(run, _)| run);
        for row in runs.flat_map(|run| run.chunk_by(|one, next| (one.x - next.x).abs() < 60.0)) {
            assert_eq!(
                seen(row),
                String::from_iter(row.iter().map(|glyph| glyph.letter)),
                "{language}"
            );
            spelled.insert(seen(row));
        }
        for row in naive::reachable(2, 2).into_keys() {
            assert!(spelled.contains(&row), "{row} in {language}");
        }
        assert!(spelled.contains(".ABAB") && spelled.contains("ABAB."));
    }
}

#[test]
fn in_every_language_each_letter_sits_on_its_own_sides_shape() {
    for language in choices("lang") {
        let kit = Kit::new(&["--size", "2+3", "--sheets", "rules", "--lang", language]);
        let page = glyphs(&kit.key()).swap_remove(0);
        // Two pixels a point, and an A4 sheet is 595.3 points wide.
        let levels = judges::levels(&kit.key(), 1, &["-gray", "-r", "144"]);
        let letters = Vec::from_iter(
            page.iter().filter(|one| one.is_of_row && one.letter != '.' && one.size > 12.5),
        );
        assert!(letters.len() == 22, "{language}");
        for Glyph { letter, x, y, size, .. } in letters {
            // Just under its letter, A's shape is dark and B's is light, but not white.
            let level = levels[(2.0 * (y + 0.07 * size)) as usize * 1191 + (2.0 * x) as usize];
            let wanted = if *letter == 'A' { 50..120 } else { 170..225 };
            assert!(wanted.contains(&level), "{letter} at {x}, {y} in {language}: {level}");
        }
    }
}

#[test]
fn the_arabic_and_chinese_routes_replay_as_they_are_seen() {
    // Of the two verbs, only that for a jump has this letter.
    for (language, jumps) in [("ar", 'ف'), ("zh", '跳')] {
        let key =
            glyphs(&Kit::new(&["--size", "2+3", "--sheets", "log", "--lang", language]).key());
        let entries = key[2..].iter().flat_map(|page| rows(page)).map(|(row, after)| {
            let is_level = |glyph: &&Glyph| (glyph.y - row[0].y).abs() < row[0].size / 2.0;
            (seen(row), Vec::from_iter(after.iter().take_while(is_level).cloned()))
        });
        let (mut row, goal, mut solved) = (naive::start(2, 3), naive::goal(2, 3), 0);
        for (told, say) in entries.take(24) {
            assert_eq!(told, row, "{language}");
            let said = seen(&say);
            let mut cells = Vec::from_iter(said.chars().filter(char::is_ascii_digit));
            if language == "ar" {
                cells.reverse();
            }
            if row == goal {
                (row, solved) = (naive::start(2, 3), solved + 1);
                continue;
            }
            let side = said.chars().find(char::is_ascii_uppercase).unwrap();
            let kind = if said.contains(jumps) { "jumps" } else { "slides" };
            row = naive::play(&row, &format!("{side} {kind} {} to {}", cells[0], cells[1]));
        }
        assert_eq!(solved, 2, "{language}");
    }
}

#[test]
fn the_arabic_and_chinese_any_row_pages_are_right() {
    let entry = Regex::new(r"^([AB_]{7})\D+(\d+)行?[:：] ?(.*)[.。]$").unwrap();
    for (language, empty, comma, [solved, lost, blocked]) in STANDINGS {
        let kit = Kit::new(&["--size", "3", "--sheets", "log", "--lang", language]);
        let alts = judges::strings(&kit.key(), "/Alt");
        let alts =
            Vec::from_iter(alts.iter().map(|alt| alt.replace(empty, "_").replace(comma, "")));
        let entries = Vec::from_iter(alts.iter().filter_map(|alt| entry.captures(alt)));
        let lines = naive::reachable(3, 3);
        assert_eq!(entries.len(), lines.len(), "{alts:?}");
        let plain =
            |say: &str| say.replace(|c: char| !c.is_ascii_uppercase() && !c.is_ascii_digit(), "");
        for [row, line, say] in entries.iter().map(|one| one.extract().1) {
            let row = row.replace('_', ".");
            assert_eq!(lines[&row].to_string(), line);
            let mut good = naive::moves(&row)
                .into_iter()
                .filter(|(_, next)| naive::solve(next, "BBB.AAA").is_some());
            let is_right = match naive::solve(&row, "BBB.AAA") {
                Some(route) if route.is_empty() => say == solved,
                Some(_) => good.any(|(own, _)| plain(&own) == plain(say)),
                None => say == if naive::moves(&row).is_empty() { blocked } else { lost },
            };
            assert!(is_right, "{row}: {say}");
        }
    }
}

#[test]
fn a_title_in_either_script_prints_in_order_in_any_kit() {
    for language in ["en", "ar", "zh"] {
        for (title, from_the_left) in
            [("صف 12 د", "د 12 فص"), ("Room 3 صف 4", "Room 3 4 فص"), ("三年级2班", "三年级2班")]
        {
            let kit = Kit::new(&[
                "--size", "2+5", "--sheets", "rules", "--lang", language, "--title", title,
            ]);
            assert_eq!(lines(&glyphs(&kit.players())[0])[0], from_the_left, "{language}");
        }
    }
    let kit = Kit::new(&["--size", "1", "--sheets", "log", "--title", "صف"]);
    let titles = judges::strings(&kit.key(), "/Title");
    assert!(
        titles.iter().any(|title| title.starts_with("\u{2068}صف\u{2069}: host key")),
        "{titles:?}"
    );
    for (title, name) in [("龘", "U+9F98"), ("שלום", "HEBREW LETTER SHIN")] {
        assert_fails(&frogswap().args(["kit", "--title", title]).output().unwrap(), 2, name);
    }
}

#[test]
fn chinese_has_no_stray_spaces() {
    let stray = Regex::new(r"[\p{Han}，。：；？！、”] +[^ ·]|[^ ·\d.] +[\p{Han}“]").unwrap();
    assert!(stray.is_match("青蛙。 每次") && stray.is_match("A 只能"));
    let kit = Kit::new(&["--lang", "zh", "--sheets", all_sheets_of("table"), "--format", "txt"]);
    for text in kit.files().into_values().map(|bytes| String::from_utf8(bytes).unwrap()) {
        assert_eq!(text.lines().find(|line| stray.is_match(line)), None);
    }
}

#[test]
fn no_chinese_paragraph_leaves_one_character_for_its_last_line() {
    let alone = Regex::new(r"^\p{Han}[。？！”]+$").unwrap();
    let kit = Kit::whole("zh", "table");
    for pdf in kit.pdfs() {
        let text = judges::run_for_text(Command::new("pdftotext").arg(pdf).arg("-"));
        assert!(text.contains('。'));
        assert_eq!(text.lines().find(|line| alone.is_match(line)), None);
    }
}
