//! `frogswap serve`, over HTTP. `tests/page.test.js` drives its page in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::thread;

use tempfile::TempDir;
use ureq::http::Response;

use crate::{Kit, assert_fails, frogswap};

const MANY_CORES: usize = 64;

struct Server {
    process: Child,
    address: String,
    /// Its working, home and temporary folder.
    folder: TempDir,
}

impl Server {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = frogswap();
        command.args(["serve", "--port", "0", "--no-open"]).current_dir(&folder);
        command.env("HOME", folder.path()).env("TMPDIR", folder.path());
        // Rayon takes this for the number of cores.
        command.env("RAYON_NUM_THREADS", MANY_CORES.to_string());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        assert!(address.strip_prefix("http://127.0.0.1:").unwrap().parse::<u16>().is_ok());
        Self { process, address, folder }
    }

    fn get(&self, path: &str, languages: &str) -> Response<Vec<u8>> {
        let request = ureq::get(format!("{}{path}", self.address));
        let request = request.config().http_status_as_error(false).proxy(None).build();
        let response = request.header("Accept-Language", languages).call().unwrap();
        response.map(|mut body| body.read_to_vec().unwrap())
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(self.address.trim_start_matches("http://")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn text(response: &Response<Vec<u8>>) -> &str {
    str::from_utf8(response.body()).unwrap()
}

#[test]
fn links_give_the_bytes_of_the_command_line() {
    let server = Server::start();
    let kit = Kit::new(&["--size", "3", "--paper", "letter", "--lang", "fr"]);
    for (name, bytes) in kit.files() {
        for (query, languages) in [
            ("size=3&paper=letter&lang=fr&title=&cell=", "de-DE"),
            ("size=3", "nl, es;q=0, en;q=0.5, fr-CA;q=0.8"),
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
    assert!(response.status() == 400 && text(&response).contains("the limit is 250"));
}

#[test]
fn every_answer_has_its_status_and_a_strict_policy() {
    let server = Server::start();
    let long = format!("/?title={}", "x".repeat(5000));
    for (path, status) in [
        ("/?size=1&sheets=log", 200),
        ("/players-01.svg?size=1&sheets=log", 200),
        ("/assets/page.js", 200),
        ("/?size=2+5", 400),
        ("/players-02.svg?size=1&sheets=log", 404),
        ("/players-00.svg", 404),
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
fn past_the_queue_the_answer_is_503_with_retry_after() {
    let server = Server::start();
    // The server reads its connections in any order, so any of them may be the one refused.
    let (answer, answers) = mpsc::channel();
    for number in 0..60 {
        let (mut stream, answer) = (server.connect(), answer.clone());
        let request = "HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n";
        write!(stream, "GET /host-key.pdf?size=9,10&title={number} {request}").unwrap();
        thread::spawn(move || {
            let lines = BufReader::new(stream).lines().map_while(Result::ok);
            answer.send(lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
        });
    }
    drop(answer);
    let head = answers.iter().find(|head| !head.starts_with("HTTP/1.1 200"));
    let head = head.expect("some request is refused");
    assert!(head.starts_with("HTTP/1.1 503") && head.contains("retry-after: 1"), "{head}");
    assert_eq!(server.get("/assets/page.css", "en").status(), 200);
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
