//! `frogswap route`: the key's route as text, for a screen reader or a script.

use clap::{Arg, ArgAction, ArgMatches, Command};
use frogswap_kit::{parse_side, parse_size};
use frogswap_rules::{Move, MoveKind, Route, Search, Side, Size};
use serde::Serialize;

use crate::arguments::{flag, only};
use crate::error::Error;

const EXAMPLES: &str = "\
Examples:
  frogswap route
  frogswap route --size 2+5 --first b --json";

pub(crate) fn command() -> Command {
    Command::new("route").about("Prints the key's route as plain text").after_help(EXAMPLES).args([
        flag("size", "SIZE", "Counters on each side, from 1 to 12, such as 3 or 2+5")
            .default_value("3"),
        flag("first", "SIDE", "The side that moves first, a or b").default_value("a"),
        Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON"),
    ])
}

pub(crate) fn run(matches: &ArgMatches) -> Result<String, Error> {
    let size = only(matches, "size", parse_size)?;
    let route = Search::new(size)
        .route(only(matches, "first", parse_side)?)
        .map_err(frogswap_kit::Error::from)?;
    Ok(if matches.get_flag("json") { json(size, &route) } else { text(size, &route) })
}

fn kind(step: &Move) -> &'static str {
    match step.kind {
        MoveKind::Slide => "slide",
        MoveKind::Jump => "jump",
    }
}

/// Reads as the key does: the line, the row, and what to say next.
fn text(size: Size, route: &Route) -> String {
    let moves = route.moves();
    let says = moves.iter().map(|m| format!("{} {}s {} to {}", m.side, kind(m), m.from, m.to));
    let lines = route.rows().iter().zip(says.chain(["solved".into()])).enumerate();
    let width = moves.len().to_string().len();
    let lines: String =
        lines.map(|(line, (row, say))| format!("{line:>width$}  {row}  {say}\n")).collect();
    format!("Size {size}, {} first: {} moves\n{lines}", moves[0].side, moves.len())
}

#[derive(Serialize)]
struct JsonRoute {
    size: JsonSize,
    rows: Vec<String>,
    moves: Vec<JsonMove>,
}

#[derive(Serialize)]
struct JsonSize {
    a: usize,
    b: usize,
}

#[derive(Serialize)]
struct JsonMove {
    side: String,
    kind: &'static str,
    from: usize,
    to: usize,
}

fn json(size: Size, route: &Route) -> String {
    let moves = route.moves().iter().map(|step| JsonMove {
        side: step.side.to_string(),
        kind: kind(step),
        from: step.from.number(),
        to: step.to.number(),
    });
    let route = JsonRoute {
        size: JsonSize { a: size.of(Side::A), b: size.of(Side::B) },
        rows: route.rows().iter().map(ToString::to_string).collect(),
        moves: moves.collect(),
    };
    serde_json::to_string(&route).expect("strings and numbers always serialize") + "\n"
}
