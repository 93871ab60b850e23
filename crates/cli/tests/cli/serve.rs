//! `frogswap serve`, over HTTP. The files in `tests` drive its page in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::server::{MANY_CORES, Server, text};
use crate::{Kit, assert_fails, frogswap};

#[test]
fn links_give_the_bytes_of_the_command_line() {
    let server = Server::start();
    let kit = Kit::new(&["--size", "3", "--paper", "letter", "--lang", "fr"]);
    for (name, bytes) in kit.files() {
        for (query, languages) in [
            ("size=3&paper=letter&lang=fr&title=&cell=", "de-DE"),
            ("size=3", "es;q=0, en;q=0.5, fr-CA;q=0.8"),
        ] {
            let response = server.get(&format!("/{name}?{query}"), languages);
            assert_eq!(response.headers()["content-type"], "application/pdf");
            assert!(*response.body() == bytes, "{name}?{query}");
        }
    }
}

#[test]
fn a_bad_setting_gets_400_and_the_command_lines_message() {
    let server = Server::start();
    let said = frogswap().args(["kit", "--size", "13"]).output().unwrap().stderr;
    let response = server.get("/players.pdf?size=13", "en");
    assert_eq!((response.status().as_u16(), response.body()), (400, &said));
    let too_many = "size=12,11%2B12,12%2B11,11,10%2B12,12%2B10&sheets=log,hint-cards";
    let response = server.get(&format!("/?{too_many}"), "en");
    assert!(response.status() == 400 && text(&response).contains("the limit is 260"));
}

#[test]
fn every_answer_has_its_status_and_a_strict_policy() {
    let server = Server::start();
    let long = format!("/?title={}", "x".repeat(5000));
    for (path, status) in [
        ("/?size=1&sheets=log", 200),
        ("/players-01.svg?size=1&sheets=log", 200),
        ("/preview?size=1&sheets=log", 200),
        ("/assets/page.js", 200),
        ("/?size=2+5", 400),
        ("/players-02.svg?size=1&sheets=log", 404),
        ("/players-00.svg", 404),
        ("/named/players-01.svg", 404),
        ("/assets/none.js", 404),
        ("/no/such/page", 404),
        (&long, 414),
    ] {
        let response = server.get(path, "en");
        assert_eq!(response.status(), status, "{path}");
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        assert!(status <= 400 || text(&response).contains("\nhint: "), "{path}");
    }
}

#[test]
fn a_pdf_lets_its_viewer_style_itself_and_runs_no_script() {
    let response = Server::start().get("/players.pdf?size=1&sheets=log", "en");
    let policy = response.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.contains("style-src 'unsafe-inline'"), "{policy}");
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("script"), "{policy}");
}

#[test]
fn tracking_parameters_are_ignored_and_a_misspelled_setting_is_not() {
    let server = Server::start();
    let pdf = |rest: &str| server.get(&format!("/players.pdf?size=1&sheets=log{rest}"), "en");
    let plain = pdf("&ink=low");
    for rest in ["&ink=low&fbclid=x", "&UTM_Source=a&ink=low&utm_medium&gclid=1", "&amp;ink=low"] {
        assert!(pdf(rest).body() == plain.body(), "{rest}");
    }
    assert_eq!(pdf("&fbclid=x&inc=low").status(), 400);
}

#[test]
fn only_the_first_language_of_the_browser_chooses_the_paper() {
    let server = Server::start();
    let unsortable =
        (0..60).map(|n| if n % 3 == 0 { "es;q=NaN".into() } else { format!("x;q=0.{n}") });
    let unsortable = Vec::from_iter(unsortable).join(",") + ",fr-CA";
    for (languages, query) in [
        ("de,en-US;q=0.9,en;q=0.8", "paper=a4&#38;lang=de"),
        ("fr,fr-CA;q=0.9,en-GB;q=0.8", "paper=letter&#38;lang=fr"),
        ("es;q=inf, de;q=-1, PT-br ; Q=0.5", "paper=a4&#38;lang=pt"),
        (&unsortable, "paper=letter&#38;lang=fr"),
    ] {
        let page = server.get("/?size=0", languages);
        assert!(text(&page).contains(&format!("data-query=\"size=0&#38;{query}\"")), "{languages}");
    }
}

/// Asks for more long keys than may wait. Returns the connections, and the head of the first refusal.
fn fill_the_queue(server: &Server) -> (Vec<TcpStream>, String) {
    let ask = |number| server.ask(&format!("/host-key.pdf?size=10,11,12&title={number}"));
    let streams: Vec<_> = (0..60).map(ask).collect();
    // The server reads its connections in any order, so any of them may be the one refused.
    let (answer, answers) = mpsc::channel();
    for stream in &streams {
        let (stream, answer) = (stream.try_clone().unwrap(), answer.clone());
        thread::spawn(move || {
            let lines = BufReader::new(stream).lines().map_while(Result::ok);
            answer.send(lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
        });
    }
    drop(answer);
    let head = answers.iter().find(|head| !head.starts_with("HTTP/1.1 200"));
    (streams, head.expect("some request is refused"))
}

#[test]
fn past_the_queue_the_answer_is_503_but_a_cached_kit_is_still_served() {
    let server = Server::start();
    assert_eq!(server.get("/?size=1&sheets=log", "en").status(), 200);
    let (_waiting, head) = fill_the_queue(&server);
    assert!(head.starts_with("HTTP/1.1 503") && head.contains("retry-after: 1"), "{head}");
    for path in ["/", "/players.pdf", "/players-01.svg", "/assets/page.css"] {
        assert_eq!(server.get(&format!("{path}?size=1&sheets=log"), "en").status(), 200, "{path}");
    }
}

#[test]
fn a_half_sent_request_is_closed() {
    let server = Server::start();
    let streams = ["", "GET / HTTP/1.1\r\nHost: he"].map(|half| {
        let mut stream = server.connect();
        stream.write_all(half.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        // This only keeps a failure from hanging.
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.read_to_end(&mut Vec::new()).expect("the server closes the connection");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn it_does_not_start_a_thread_for_each_core() {
    let server = Server::start();
    assert_eq!(server.get("/players.pdf?size=1&sheets=log", "en").status(), 200);
    let threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap().count();
    assert!(threads < MANY_CORES / 4, "{threads} threads");
}

#[test]
#[cfg(unix)]
fn ctrl_c_stops_it_cleanly_and_it_has_written_nothing() {
    let mut server = Server::start();
    let _silent_client = server.connect();
    assert_eq!(server.get("/players.pdf?size=1&sheets=log&title=Secret", "en").status(), 200);
    let interrupt = format!("kill -INT {}", server.process.id());
    crate::judges::run(std::process::Command::new("sh").args(["-c", &interrupt]));
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
    let mut said = String::new();
    let (out, error) = (server.process.stdout.take(), server.process.stderr.take());
    out.unwrap().chain(error.unwrap()).read_to_string(&mut said).unwrap();
    assert_eq!((&*said, server.folder.path().read_dir().unwrap().count()), ("", 0));
}

#[test]
fn fails_with_a_port_in_use_or_an_address_that_is_none() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (args, code, cause) in [
        (["--port", &port], 1, "already in use"),
        (["--port", "65536"], 2, "is not a port"),
        (["--port", "-1"], 2, "is not a port"),
        (["--host", "127.0.0.1:80"], 2, "is not an address"),
    ] {
        let output = frogswap().args(["serve", "--no-open"]).args(args).output().unwrap();
        assert_fails(&output, code, cause);
    }
}
