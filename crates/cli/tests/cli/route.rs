//! `frogswap route`.

use serde_json::Value;

use crate::{assert_fails, frogswap, naive, success};

#[test]
fn json_has_the_documented_shape() {
    let json = success(frogswap().args(["route", "--json"]));
    assert!(json.starts_with(r#"{"size":{"a":3,"b":3},"rows":["AAA.BBB","AA.ABBB","#), "{json}");
    assert!(json.contains(r#""moves":[{"side":"A","kind":"slide","from":3,"to":4},"#), "{json}");
}

#[test]
fn the_route_of_any_size_and_opening_replays_to_the_goal() {
    for (a, b, first) in [(1, 1, "a"), (2, 5, "B"), (9, 1, "b"), (12, 12, "A")] {
        let size = format!("{a} + {b}");
        let json = success(frogswap().args(["route", "--json", "--size", &size, "--first", first]));
        let route: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(route["moves"][0]["side"], first.to_uppercase());
        let mut rows = vec![naive::start(a, b)];
        for step in route["moves"].as_array().unwrap() {
            let say =
                format!("{} {}s {} to {}", step["side"], step["kind"], step["from"], step["to"]);
            rows.push(naive::play(rows.last().unwrap(), &say.replace('"', "")));
        }
        assert_eq!(rows.last(), Some(&naive::goal(a, b)));
        assert_eq!(route["rows"], Value::from(rows));
    }
}

#[test]
fn text_reads_as_the_key_does() {
    let text = success(frogswap().args(["route", "--size", "1", "--first", "b"]));
    let lines = [
        "Size 1+1, B first: 3 moves",
        "0  A.B  B slides 3 to 2",
        "1  AB.  A jumps 1 to 3",
        "2  .BA  B slides 2 to 1",
        "3  B.A  solved",
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn fails_with_several_sizes_or_an_unknown_side() {
    let cases: [(&[&str], &str); 4] = [
        (&["--size", "2,3"], "more than one size"),
        (&["--size", "2", "--size", "3"], "twice"),
        (&["--size", "0"], "out of range"),
        (&["--first", "c"], "--first"),
    ];
    for (args, cause) in cases {
        assert_fails(&frogswap().arg("route").args(args).output().unwrap(), 2, cause);
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(success(frogswap().arg("route").stdout(writer)), "");
}
