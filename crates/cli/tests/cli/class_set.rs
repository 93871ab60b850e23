//! The class set, read from the finished file and held against the key.

use std::collections::BTreeMap;
use std::process::Command;

use regex::Regex;

use crate::judges::{self, numbers};
use crate::server::{Server, text};
use crate::{Kit, all_sheets_of, assert_fails, choices, frogswap};

const CLASS: [&str; 4] =
    ["--size", "2,3", "--sheets", "rules,boards,log,investigation,exit-ticket,lesson"];

/// One page of the players' file or of the class set.
#[derive(Debug, PartialEq)]
struct Page {
    /// All that stands above the footer.
    body: String,
    team: Option<usize>,
    number: usize,
}

fn pages(kit: &Kit, name: &str) -> Vec<Page> {
    let footer = Regex::new(r"^(.*) Frog swap · .*?(?:Team (\d+) · )?Sheet (\d+)(?: of \d+)?$");
    let footer = footer.unwrap();
    let read = |page: String| {
        let found = footer.captures(&page).unwrap_or_else(|| panic!("no players' sheet: {page}"));
        let team = found.get(2).map(|team| team.as_str().parse().unwrap());
        Page { body: found[1].to_owned(), team, number: found[3].parse().unwrap() }
    };
    judges::pages(&kit.path(name)).into_iter().map(read).collect()
}

/// The numbers in a list such as "1 to 3 and 5".
fn listed(list: &str) -> Vec<usize> {
    let runs = Regex::new(r"(\d+)(?: to (\d+))?").unwrap();
    let runs = runs.captures_iter(list).flat_map(|run| {
        let first: usize = run[1].parse().unwrap();
        first..=run.get(2).map_or(first, |last| last.as_str().parse().unwrap())
    });
    runs.collect()
}

/// How many copies of each sheet the key of a kit without a class set asks for: for each team, and for so many
/// players.
fn asked_for(key: &str, players: usize) -> [BTreeMap<usize, usize>; 2] {
    let list = r"sheets? ((?:\d+(?:, | to | and )?)+)";
    let all = |before: &str, after: &str| {
        let regex = Regex::new(&format!("{before}{list}{after}")).unwrap();
        let found = regex.captures_iter(key).map(|found| {
            let count = found.name("count").map_or(1, |count| count.as_str().parse().unwrap());
            (count, listed(found.iter().last().flatten().unwrap().as_str()))
        });
        Vec::from_iter(found)
    };
    let copies = |wanted: Vec<(usize, Vec<usize>)>, times: usize| {
        let each = move |(count, sheets): (usize, Vec<usize>)| {
            sheets.into_iter().map(move |sheet| (sheet, count * times))
        };
        wanted.into_iter().flat_map(each)
    };
    let pack = copies(all("Print ", " of the players’ file"), 1)
        .chain(copies(all(r"each team needs (?<count>\d+) copies of ", ""), 1));
    let personal = copies(all("print ", " once for every two"), players.div_ceil(2))
        .chain(copies(all("needs a copy of ", ""), players));
    [pack.collect(), personal.collect()]
}

fn counted<'a>(pages: impl IntoIterator<Item = &'a Page>) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    pages.into_iter().for_each(|page| *counts.entry(page.number).or_default() += 1);
    counts
}

#[test]
fn in_a_seeded_sample_every_team_and_player_has_what_the_key_asks_for_and_no_page_is_the_keys() {
    let mut random = fastrand::Rng::with_seed(29);
    for round in 0..9 {
        let edition = choices("edition")[round % 3];
        let sizes = random.choice(["2", "2,3", "1+2,4", "2,6"]).unwrap();
        let sheets = all_sheets_of(edition).split(',').filter(|_| random.u8(..3) > 0);
        let sheets = Vec::from_iter(sheets.chain(["log", "exit-ticket"])).join(",");
        let each = random.usize(1..=6);
        let players = random.usize(each + 1..=3 * each);
        let args = ["--edition", edition, "--size", sizes, "--sheets", &sheets];
        let [count, team_size] = [players, each].map(|number| number.to_string());
        let kit =
            Kit::new(&[&args[..], &["--players", &count, "--team-size", &team_size]].concat());
        let plain = Kit::new(&args);
        assert!(kit.files()["players.pdf"] == plain.files()["players.pdf"], "{args:?}");

        let (master, set) = (pages(&kit, "players.pdf"), pages(&kit, "class-set.pdf"));
        assert!(set.iter().all(|page| page.body == master[page.number - 1].body), "{args:?}");
        let [pack, personal] = asked_for(&judges::text(&plain.key()), players);
        assert!(pack.values().all(|copies| *copies <= 3));
        let piles = Vec::from_iter(set.chunk_by(|one, next| one.team == next.team));
        let teams = players.div_ceil(each);
        assert!(piles.iter().map(|pile| pile[0].team).eq((1..=teams).map(Some).chain([None])));
        assert!(piles[..teams].iter().all(|pile| counted(*pile) == pack), "{args:?}: {pack:?}");
        assert_eq!(counted(piles[teams]), personal, "{args:?}");
        let tickets: usize = set.iter().map(|page| page.body.matches("Exit ticket").count()).sum();
        assert!((players..=players + 1).contains(&tickets), "{args:?}");

        let key = judges::text(&kit.key());
        assert_eq!(numbers(r"Its (\d+) sheets are enough for (\d+)", &key), [[set.len(), players]]);
        let made = numbers::<2>(r"(\d+) teams? of (\d+)", &key);
        assert_eq!(made.iter().map(|[teams, size]| teams * size).sum::<usize>(), players);
        assert!(made.iter().all(|[_, size]| *size <= each) && !key.contains("each team needs"));
    }
}

#[test]
fn a_class_of_28_is_ten_teams() {
    let kit = Kit::new(&[&CLASS[..], &["--players", " ٢٨ "]].concat());
    assert!(kit.files()["class-set.pdf"].len() < 2_000_000);
    assert_eq!(kit.names(), ["class-set.pdf", "host-key.pdf", "players.pdf", "projector.pdf"]);
    assert!(judges::text(&kit.key()).contains("Make 8 teams of 3 and 2 teams of 2."));
    for line in ["1-80  Packs of 8 for 10 teams", "81-94  Exit ticket"] {
        assert!(kit.summary.contains(line), "{}", kit.summary);
    }
}

#[test]
fn each_copy_is_read_aloud_where_it_stands() {
    let kit = Kit::new(&["--size", "1", "--sheets", "rules", "--players", "7"]);
    let set = kit.path("class-set.pdf");
    let tree = judges::run_for_text(Command::new("pdfinfo").arg("-struct-text").arg(&set));
    let sentences = Regex::new(r"Can you help them|It is not a race").unwrap();
    let heard = Vec::from_iter(sentences.find_iter(&tree).map(|found| found.as_str()));
    assert_eq!(heard, ["Can you help them", "It is not a race"].repeat(3));
}

#[test]
fn the_copies_of_a_log_hold_the_tries_that_a_team_needs() {
    for (size, copies) in [("2", 1), ("3", 2), ("4", 3), ("1+8", 1)] {
        let kit = Kit::new(&["--size", size, "--sheets", "log", "--players", "3"]);
        assert_eq!(pages(&kit, "class-set.pdf").len(), copies, "{size}");
    }
}

#[test]
fn on_the_floor_a_team_is_a_row_and_a_drop_in_table_has_none() {
    let floor =
        Kit::new(&["--size", "1", "--sheets", "boards", "--edition", "floor", "--players", "28"]);
    assert!(judges::text(&floor.key()).contains("Make 2 teams of 14."));
    let drop_in = Kit::new(&["--sheets", "rules,take-home", "--players", "7"]);
    let set = pages(&drop_in, "class-set.pdf");
    assert_eq!(counted(&set), BTreeMap::from([(1, 1), (2, 1), (3, 7)]));
    assert!(set.iter().all(|page| page.team.is_none()));
}

#[test]
fn bad_numbers_are_refused_with_a_remedy_and_nothing_is_written() {
    let cases: [(&[&str], &str); 13] = [
        (&["--players", "2.5"], "not a number of players"),
        (&["--players", "1,000"], "not a number of players"),
        (&["--players", "2 8"], "not a number of players"),
        (&["--players", "0"], "not a number of players"),
        (&["--players", "-3"], "not a number of players"),
        (&["--players", "x", "--team-size", "4"], "not a number of players"),
        (&["--players", "99999999999999999999999"], "more than 999"),
        (&["--players", "28", "--team-size", "7"], "more than 6"),
        (&["--players", "50", "--team-size", "41", "--edition", "floor"], "more than 40"),
        (&["--team-size", "4"], "--players is not given"),
        (&["--players", "9", "--team-size", "4", "--sheets", "take-home"], "changes nothing"),
        (&["--players", "28", "--format", "png"], "always a PDF"),
        (&["--players", "28", "--team-size", "1"], "280 sheets, and the limit is 260"),
    ];
    let here = tempfile::TempDir::new().unwrap();
    for (args, cause) in cases {
        assert_fails(
            &frogswap().arg("kit").args(args).current_dir(&here).output().unwrap(),
            2,
            cause,
        );
    }
    assert_eq!(here.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_server_gives_the_same_set_and_none_without_players() {
    let server = Server::start();
    let kit = Kit::new(&["--size", "1", "--sheets", "log", "--players", "9", "--team-size", "4"]);
    let served = server.get("/class-set.pdf?size=1&sheets=log&players=9&team-size=4", "en");
    assert!(*served.body() == kit.files()["class-set.pdf"]);
    let refused = server.get("/class-set.pdf?size=1&team-size=4", "en");
    assert!(refused.status() == 400 && text(&refused).contains("--players 28"));
    let too_long = server.get("/class-set.pdf?size=1&sheets=log&players=800", "en");
    assert!(too_long.status() == 400 && text(&too_long).contains("up to --players 780"));
    assert_eq!(server.get("/class-set-01.svg?players=9", "en").status(), 404);
    assert_eq!(server.get("/players.txt?size=1&players=9", "en").status(), 200);
}
