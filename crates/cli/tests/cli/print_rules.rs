//! The finished PDFs against the print rules.

use std::process::Command;

use regex::Regex;

use crate::judges::{self, Segment};
use crate::{Kit, all_sheets_of};

fn near(length: f64, wanted: f64) -> bool {
    (length - wanted).abs() < 0.05
}

/// The distances between neighboring upright cuts that are about `height` tall and level.
fn pitches(segments: &[Segment], height: f64) -> Vec<f64> {
    let upright: Vec<_> =
        segments.iter().filter(|line| line.dashed && (line.height - height).abs() < 1.2).collect();
    let level = upright.windows(2).filter(|pair| near(pair[0].y, pair[1].y));
    level.map(|pair| pair[1].x - pair[0].x).collect()
}

#[test]
fn the_cell_the_counter_and_the_ruler_measure_true_on_both_papers() {
    let cases: [(&[&str], f64, f64); 3] = [
        (&["--paper", "a4"], 37.0, 34.0),
        (&["--paper", "letter"], 37.0, 34.0),
        (&["--cell", "1in"], 25.4, 23.34),
    ];
    for (args, cell, counter) in cases {
        let kit = Kit::new(&[&["--size", "3", "--sheets", "boards"], args].concat());
        let lines = judges::segments(&kit.players(), 1);
        let counters = pitches(&lines, counter);
        assert!(
            counters.len() == 6 && counters.iter().all(|pitch| near(*pitch, counter)),
            "{counters:?}"
        );
        // Each number stands under the middle of its cell.
        let words = judges::run_for_text(
            Command::new("pdftotext").arg("-bbox").arg(kit.players()).arg("-"),
        );
        let [first, last] = [1, 7].map(|number| {
            let word = Regex::new(&format!(r#"xMin="([\d.]+)".*>{number}</word>"#)).unwrap();
            word.captures(&words).unwrap()[1].parse::<f64>().unwrap() * 25.4 / 72.0
        });
        assert!(near(last - first, 6.0 * cell), "{first} to {last}");
        assert!(lines.iter().any(|line| line.dashed && near(line.height, counter)));
        for bar in [100.0, 101.6] {
            assert!(lines.iter().any(|line| near(line.width, bar)), "{bar}");
        }
    }
}

#[test]
fn sizes_2_and_3_take_nine_straight_cuts_and_no_tape() {
    let kit = Kit::new(&["--size", "2,3"]);
    let lines = (1..=5).flat_map(|page| judges::segments(&kit.players(), page));
    assert_eq!(lines.filter(|line| line.dashed).count(), 9);
    assert!(!judges::text(&kit.players()).contains("Tape"));
}

#[test]
fn a_tent_has_three_solid_folds_between_dashed_cuts() {
    let kit = Kit::new(&["--size", "3", "--sheets", "boards", "--counters", "standing"]);
    let lines = judges::segments(&kit.players(), 1);
    let folds: Vec<_> =
        lines.iter().filter(|line| !line.dashed && near(line.width, 34.0)).collect();
    assert_eq!(folds.len(), 3 * 6);
    assert!(near(folds[1].y - folds[0].y, 34.0) && near(folds[2].y - folds[1].y, 34.0));
    assert_eq!(lines.iter().filter(|line| line.dashed && line.height > 68.0).count(), 7);
}

#[test]
fn verapdf_passes_each_edition_and_language_as_pdf_ua() {
    let all = all_sheets_of("table");
    let kits: [&[&str]; 10] = [
        &["--size", "2,3,4", "--players", "4"],
        &["--size", "2,5", "--sheets", all, "--paper", "letter"],
        &["--size", "2", "--sheets", all, "--edition", "large-print"],
        &["--size", "2", "--sheets", all_sheets_of("floor"), "--edition", "floor"],
        &["--size", "2", "--lang", "de", "--counters", "standing"],
        &["--size", "2", "--lang", "es", "--ink", "low"],
        &["--size", "2", "--lang", "fr", "--title", "Ếch & <Лягушки>"],
        &["--size", "2", "--lang", "pt"],
        &["--size", "2+3", "--lang", "ar", "--sheets", all, "--title", "青蛙"],
        &["--size", "2", "--lang", "zh", "--sheets", all, "--title", "ضفدع 3"],
    ];
    let kits = kits.map(Kit::new);
    let files: Vec<_> = kits.iter().flat_map(Kit::pdfs).collect();
    let report = judges::run_for_text(
        Command::new("verapdf").args(["--flavour", "ua1", "--format", "text", "-v"]).args(&files),
    );
    assert_eq!(
        report.lines().filter(|line| line.starts_with("PASS")).count(),
        files.len(),
        "{report}"
    );
    for (kit, language) in kits[3..].iter().zip(["en", "de", "es", "fr", "pt", "ar", "zh"]) {
        for pdf in kit.pdfs() {
            assert_eq!(judges::strings(&pdf, "/Lang"), [language]);
        }
    }
}

#[test]
fn a_file_is_sound_asks_for_true_scale_on_one_side_and_embeds_its_fonts() {
    let kit = Kit::new(&["--size", "3", "--title", "/ViewerPreferences<< startxref"]);
    for pdf in [kit.players(), kit.key()] {
        judges::run(Command::new("qpdf").arg("--check").arg(&pdf));
        let objects = judges::run_for_text(
            Command::new("qpdf").args(["--json=2", "--json-key=qpdf"]).arg(&pdf),
        );
        for preference in [
            r#""/PrintScaling": "/None""#,
            r#""/Duplex": "/Simplex""#,
            r#""/DisplayDocTitle": true"#,
        ] {
            assert!(objects.contains(preference), "{preference}");
        }
        let fonts = judges::run_for_text(Command::new("pdffonts").arg(&pdf));
        assert!(
            fonts.lines().count() > 2
                && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")),
            "{fonts}"
        );
        let bitmaps = judges::run_for_text(Command::new("pdfimages").arg("-list").arg(&pdf));
        assert_eq!(bitmaps.lines().count(), 2, "{bitmaps}");
    }
    assert!(kit.files()["players.pdf"].len() < 200_000);
}

#[test]
fn two_runs_give_the_same_bytes() {
    let [one, other] = [(), ()].map(|()| Kit::new(&["--size", "2,3"]).files());
    assert!(one.len() == 2 && one == other);
}

#[test]
fn the_board_sheet_takes_10_percent_toner_at_most_and_low_ink_70_percent_of_that() {
    for size in ["3", "2,3"] {
        let [full, low] = ["full", "low"].map(|ink| {
            let kit = Kit::new(&["--size", size, "--sheets", "boards", "--ink", ink]);
            // Poppler draws no line thinner than a pixel, so it takes a printer's resolution.
            let levels = judges::levels(&kit.players(), 1, &["-gray", "-r", "300"]);
            let toner = levels.iter().map(|level| f64::from(255 - level) / 255.0);
            toner.sum::<f64>() / levels.len() as f64
        });
        assert!(0.0 < low && low < 0.7 * full && full <= 0.1, "{low} and {full}");
    }
}

#[test]
fn low_ink_is_black_and_gray_only() {
    let has_color = |edition, ink| {
        let kit = Kit::new(&[
            "--size",
            "2",
            "--sheets",
            all_sheets_of(edition),
            "--edition",
            edition,
            "--ink",
            ink,
        ]);
        [kit.players(), kit.key()].iter().any(|pdf| {
            let mut pages =
                (1..=judges::pages(pdf).len()).map(|page| judges::levels(pdf, page, &["-r", "50"]));
            pages.any(|levels| {
                levels
                    .chunks(3)
                    .any(|pixel| pixel[0].abs_diff(pixel[1]).max(pixel[1].abs_diff(pixel[2])) > 2)
            })
        })
    };
    assert!(has_color("table", "full"));
    assert!(!has_color("table", "low") && !has_color("floor", "low"));
}
