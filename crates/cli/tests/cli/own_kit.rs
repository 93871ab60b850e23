//! A sheet is true of its own kit: it names no sheet, size or piece that the kit lacks.

use frogswap_kit::{Language, Words};
use regex::Regex;

use crate::{Kit, all_sheets_of, choices, judges};

/// The words for a value of `--sheets` or for its pieces. Unless they are listed here, they are its label.
fn words_for(sheet: &str) -> String {
    let words = match sheet {
        "rules" => r"poster|Playing as a team",
        "boards" => r"\bmats?\b|[Ff]old the cards|card for each|\btabs\b",
        "log" => r"\blogs?\b|new grid",
        "investigation" => r"[Ii]nvestigation|task 1",
        "take-home" => r"take home",
        "lesson" => r"[Ll]esson|[Pp]rojector",
        _ => {
            &format!("(?i){}", Words::of(Language::ENGLISH).get(&format!("choice-sheets-{sheet}")))
        }
    };
    words.to_owned()
}

/// What the key says before the number of a players' sheet, and what that sheet's footer says.
const NUMBERED: [(&str, &str); 6] = [
    (r"the investigation \(sheets? ", "Investigation"),
    (r"the challenges \(sheets? ", "Challenges"),
    (r"Exit tickets: [a-z ]*? sheet ", "Exit ticket"),
    (r"take home(?:: [a-z ]*? | \()sheets? ", "Game to take home"),
    (r"each team needs \d+ cop(?:y|ies) of sheets? ", "Log"),
    (r"the mats \(sheets? ", "Mat"),
];

fn named_sizes(text: &str) -> Vec<String> {
    let sizes = Regex::new(r"\d+\+\d+").unwrap();
    sizes.find_iter(text).map(|size| size.as_str().to_owned()).collect()
}

#[test]
fn a_seeded_sample_of_kits_names_only_what_it_has() {
    let mut random = fastrand::Rng::with_seed(22);
    let (mut seen, mut numbered) = (Vec::new(), 0);
    for _ in 0..24 {
        let edition = random.choice(choices("edition")).unwrap();
        let sizes = random.choice(["1+1", "2+2", "1+1,2+2,3+3", "2+2,3+3", "1+2,4+4"]).unwrap();
        let mut sheets =
            Vec::from_iter(all_sheets_of(edition).split(',').filter(|_| random.bool()));
        sheets.extend(random.choice(["rules", "boards", "log", "challenges"]));
        let args = ["--edition", edition, "--size", sizes, "--sheets", &sheets.join(",")];
        let kit = Kit::new(&args);
        let plain = |pdf: &std::path::Path| judges::text(pdf).replace('\u{a0}', " ");
        let all = Vec::from_iter(kit.pdfs().iter().map(|pdf| plain(pdf))).join(" ");

        for name in choices("sheets") {
            let found =
                Regex::new(&words_for(name)).unwrap().find(&all).map(|found| found.as_str());
            assert!(found.is_none() || sheets.contains(&name), "{found:?} in {args:?}");
            seen.extend(found.map(|_| name));
        }

        let (players, key) = (judges::pages(&kit.players()), plain(&kit.key()));
        for (before, footer) in NUMBERED {
            for found in Regex::new(&format!(r"{before}(\d+)")).unwrap().captures_iter(&key) {
                let page = &players[found[1].parse::<usize>().unwrap() - 1];
                assert!(page.contains(&format!("· {footer}")), "{} in {args:?}", &found[0]);
                numbered += 1;
            }
        }

        // A host is told of another size only with how to draw it.
        let pages = judges::pages(&kit.key()).into_iter();
        let advice = pages.filter(|page| page.starts_with("Running") || page.starts_with("Lesson"));
        let advice =
            advice.collect::<String>().replace('\u{a0}', " ").replace("first try 2+2, on five", "");
        assert!(named_sizes(&advice).iter().all(|size| sizes.contains(size)), "{args:?}: {advice}");

        let mut pictures = judges::strings(&kit.players(), "/Alt").into_iter();
        if let Some(played) = pictures.find(|alt| alt.contains("a tally") && alt.contains("1+1")) {
            let has = |size: &str| key.contains(&format!("Routes for {size}"));
            assert!(!played.contains("4+4") || has("4+4"), "{args:?}");
            assert!(all.contains("For more frogs") || has("3+3") || has("4+4"), "{args:?}");
        }
    }
    assert!(choices("sheets").iter().all(|name| seen.contains(name)) && numbered > 24, "{seen:?}");
}

#[test]
fn no_sheet_asks_for_frogs_that_the_kit_lacks() {
    let told = |sizes, edition| {
        let sheets = "rules,boards,log,lesson";
        let args = ["--size", sizes, "--edition", edition, "--sheets"];
        let kits =
            [sheets, "rules,boards"].map(|sheets| Kit::new(&[&args[..], &[sheets]].concat()));
        String::from_iter(kits.iter().flat_map(Kit::pdfs).map(|pdf| judges::text(&pdf)))
    };
    assert!(told("3", "floor").contains("try 2+2") && !told("1+5", "floor").contains("try 2+2"));
    let one = told("1", "floor");
    assert!(one.contains("Add a frog") && one.contains("write A and B on paper"), "{one}");
    let more = Regex::new(r"more frogs|Work up to").unwrap();
    assert!(more.is_match(&told("2,3", "table")) && !more.is_match(&told("2+5,5+2", "table")));
}
