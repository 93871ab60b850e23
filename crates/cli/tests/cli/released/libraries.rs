//! Every public item of the three libraries at `d2c46bf`, with its signature and its traits.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::net::TcpListener;
use std::panic::{RefUnwindSafe, UnwindSafe};

use frogswap_kit::{
    Audience, Document, Error, Format, Language, Locale, OPTIONS, OptionSpec, Options, Problem,
    Words, asset, font_notices, parse_side, parse_size,
};
use frogswap_rules::{
    Cell, Forbidden, Found, Move, MoveKind, NotARoute, NotARow, Route, Row, Search, Side, Size,
    SizeOutOfRange, Standing, Trap,
};

/// Compiles only if each type has the traits.
macro_rules! implement {
    ($($type:ty),+: $($traits:tt)+) => {{
        fn check<T: 'static + Debug + Send + Sync + $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

const ONE_EACH: Result<Size, SizeOutOfRange> = Size::new(1, 1);

#[test]
fn the_rules_crate_keeps_its_items() -> Result<(), Box<dyn StdError>> {
    implement!(Cell, Side, Size: Copy + Ord + Hash + Display);
    implement!(Row: Copy + Eq + Hash + Display);
    implement!(Move, MoveKind, Trap: Copy + Eq + Hash);
    implement!(Found, Standing: Copy + Eq);
    implement!(Forbidden, NotARoute, NotARow, SizeOutOfRange: Copy + Eq + StdError);
    implement!(Route: Clone + Eq);
    implement!(Search: Clone);

    let size = ONE_EACH?;
    let [a @ (Side::A | Side::B), b] = Side::BOTH;
    assert_eq!([Size::MOST, size.of(a), size.cells(), size.moves()], [12usize, 1, 3, 3]);
    assert_eq!((Size::new(0, 1), "A".parse::<Row>()), (Err(SizeOutOfRange), Err(NotARow)));
    assert_eq!(format!("{size} {a} {b} {} {}", Row::goal(size), Cell::new(2)?), "1+1 A B B.A 2");

    let start = Row::start(size);
    assert_eq!((start.size(), start.gap().number()), (size, 2usize));
    assert_eq!(Vec::from_iter(start.cells()), [Some(a), None, Some(b)]);
    let Move { side, kind: kind @ (MoveKind::Slide | MoveKind::Jump), from, to, .. } =
        start.legal_moves().next().unwrap();
    assert_eq!((side, kind, start.play(from, to)?), (a, MoveKind::Slide, ".AB".parse()?));
    // An enum that was exhaustive must stay so.
    let (Forbidden::OffTheRow
    | Forbidden::NoCounter
    | Forbidden::Occupied
    | Forbidden::Backwards
    | Forbidden::OverOwnSide
    | Forbidden::OverSeveral) = start.play(to, from).unwrap_err();

    let search = Search::new(size);
    let Found { line, standing, routes, .. } = search.find(start).unwrap();
    let (Standing::Solved | Standing::Live(Move { .. }) | Standing::Lost | Standing::Blocked) =
        standing;
    assert_eq!((line, routes), (0usize, 2u64));
    assert_eq!(search.rows().collect::<Vec<(Row, Found)>>().len(), 6);
    let route: Route = search.route(b)?;
    let (rows, moves): (&[Row], &[Move]) = (route.rows(), route.moves());
    assert_eq!((rows.len(), route.count(MoveKind::Jump)), (4, 1usize));
    assert_eq!(Route::replay(size, moves.iter().map(|step| (step.from, step.to)))?, route);
    match Route::replay(size, []).unwrap_err() {
        NotARoute::Unfinished(row) => assert_eq!(row, start),
        NotARoute::Forbidden(line, rule) => panic!("{:?}", (line, rule) as (usize, Forbidden)),
    }

    let [_, _, trap @ (Trap::AabRightOfGap | Trap::AbbLeftOfGap | Trap::AbAroundGap)] = Trap::ALL;
    let pattern: &'static str = trap.pattern();
    assert_eq!(trap.find(pattern.parse()?), Some(Cell::new(1)?));
    Ok(())
}

#[test]
fn the_kit_crate_keeps_its_options_and_words() {
    implement!(Audience, Language: Copy + Eq + Hash);
    implement!(Format, Locale: Copy + Eq + Default);
    implement!(Options: Clone + PartialEq + UnwindSafe + RefUnwindSafe);
    implement!(Problem, Error: Clone + Eq + StdError);
    implement!(OptionSpec: Sized);

    let locale: Locale = Locale::from_tags(&[String::from("fr-FR")]).with_paper_of("en_US.UTF-8");
    let specs: &'static [OptionSpec] = OPTIONS;
    let spec = |name| specs.iter().find(|spec| spec.name == name).unwrap();
    for (name, default, choices) in [
        ("size", Some("2,3,4"), ""),
        ("paper", None, "a4 letter"),
        ("sheets", Some("rules,boards,log"), "rules boards log investigation hint-cards"),
        ("edition", Some("table"), "table large-print floor"),
        ("counters", Some("flat"), "flat standing"),
        ("cell", None, ""),
        ("ink", Some("full"), "full low"),
        ("title", None, ""),
        ("lang", None, "de en es fr pt"),
        ("format", Some("pdf"), "pdf svg png"),
    ] {
        let &OptionSpec { placeholder, help, default: own_default, list, .. } = spec(name);
        let own: Vec<&'static str> = spec(name).choices();
        assert!(choices.split_whitespace().all(|choice| own.contains(&choice)), "{name}");
        assert_eq!((own_default, list), (default, ["size", "sheets"].contains(&name)));
        assert!(!placeholder.is_empty() && !help.is_empty());
    }
    let chosen: Vec<&'static str> = spec("paper").chosen(&[], locale);
    assert_eq!((chosen, spec("lang").chosen(&["xx"], locale)), (vec!["letter"], vec!["fr"]));

    let options: Options = Options::parse([("format", "svg")], locale).unwrap();
    assert_eq!((options.format(), Format::default()), (Format::Svg, Format::Pdf));
    let extension: &'static str = Format::Png.extension();
    assert_eq!(extension, "png");
    assert_eq!((parse_size("2+5").ok(), parse_side("b")), (Size::new(2, 5).ok(), Ok(Side::B)));

    let problems: Vec<Problem> = Options::parse(vec![("size", "13")], locale).unwrap_err();
    let (problem, english) = (problems[0].clone(), Language::ENGLISH);
    let said: (&'static str, String, String) =
        (problem.field(), problem.message(english), problem.hint(english));
    assert!(said.0 == "size" && said.1 == problem.to_string() && !said.2.is_empty());
    assert_eq!(Error::from(problem.clone()), Error::Refused(problem));
    let unfinished = NotARoute::Unfinished("A.B".parse().unwrap());
    assert!(matches!(Error::from(unfinished), Error::Failed(String { .. })));

    let codes: Vec<&'static str> = Language::all().map(Language::code).collect();
    assert!(codes.is_sorted() && codes.contains(&english.code()));
    // Message ids and asset paths are not promised, so only what is missing can be asked for.
    let words: Words = Words::of(english);
    assert_eq!(words.say("no-such-message", &[("count", "1")]), None::<String>);
    assert_eq!(asset("no-such-file"), None::<&'static [u8]>);
    let notices: Vec<(&'static str, &'static str)> = font_notices().collect();
    assert!(!notices.is_empty());
}

#[test]
fn the_kit_crate_keeps_its_documents() -> Result<(), Error> {
    implement!(Document: Sized);
    let [players @ (Audience::Players | Audience::Host), host] = Audience::BOTH;
    let stems: [&'static str; 2] = [players.file_stem(), host.file_stem()];
    assert_eq!(stems, ["players", "host-key"]);

    let options = Options::parse([("size", "1"), ("sheets", "log")], Locale::default()).unwrap();
    let new: fn(&Options, Audience) -> Result<Document, Error> = Document::new;
    let document = new(&options, players)?;
    let sheets: &[String] = document.sheets();
    let (width, height): (f64, f64) = document.millimeters(0)?;
    assert_eq!(width.min(height).round(), 210.0);
    let files: [Vec<u8>; 3] = [document.pdf()?, document.svg(0)?, document.png(0)?];
    assert_eq!(files.each_ref().map(|bytes| &bytes[..4]), [b"%PDF", b"<svg", b"\x89PNG"]);
    assert!(document.svg(sheets.len()).is_err());
    assert_ne!(new(&options, host)?.sheets(), sheets);
    Ok(())
}

#[test]
fn the_web_crate_serves_until_it_is_told_to_stop() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = format!("http://{}/?size=1&sheets=log", listener.local_addr()?);
    let (answer, answered) = std::sync::mpsc::channel();
    frogswap_web::serve(listener, move || {
        let response = ureq::get(address).config().proxy(None).build().call();
        answer.send(response.map(|response| response.status().as_u16()).ok()).unwrap();
    })?;
    assert_eq!(answered.recv(), Ok(Some(200)));
    Ok(())
}
