//! Links of version 1 (`d2c46bf`), with their statuses and the kits that they mean.

use crate::Kit;
use crate::server::{Server, text};

#[test]
fn a_saved_link_gives_the_kit_of_its_settings() {
    let server = Server::start();
    for (query, flags) in [
        ("", ""),
        (
            "size=1%2B2&paper=letter&sheets=boards,log&lang=en",
            "--size 1+2 --paper letter --sheets boards,log",
        ),
        (
            "size=1&paper=a4&edition=large-print&counters=standing&cell=6cm&ink=low&lang=de",
            "--size 1 --edition large-print --counters standing --cell 6cm --ink low --lang de",
        ),
        (
            "size=1&paper=a4&edition=floor&title=R%C3%A3%26%2B&lang=pt",
            "--size 1 --edition floor --title Rã&+ --lang pt",
        ),
        // As the form sends it.
        (
            "size=1&sheets=%2C&sheets=investigation&sheets=hint-cards&cell=&title=&show=key",
            "--size 1 --sheets investigation,hint-cards",
        ),
    ] {
        let kit = Kit::new(&Vec::from_iter(flags.split_whitespace()));
        for (name, bytes) in kit.files() {
            let response = server.get(&format!("/{name}?{query}"), "en");
            assert_eq!(response.headers()["content-type"], "application/pdf", "{query}");
            let disposition = response.headers()["content-disposition"].to_str().unwrap();
            assert!(disposition.ends_with(&format!("filename=\"{name}\"")), "{disposition}");
            assert!(*response.body() == bytes, "{name}?{query}");
        }
        assert_eq!(server.get(&format!("/?{query}"), "en").status(), 200, "{query}");
    }
}

#[test]
fn the_routes_keep_their_statuses_and_types() {
    let server = Server::start();
    let long = format!("/?title={}", "x".repeat(5000));
    for (path, status, kind) in [
        ("/?size=1", 200, "text/html"),
        ("/players-01.svg?size=1", 200, "image/svg+xml"),
        ("/players-1.svg?size=1", 200, "image/svg+xml"),
        ("/host-key-001.svg?size=1", 200, "image/svg+xml"),
        ("/?size=0", 400, "text/html"),
        ("/players.pdf?size=0", 400, "text/plain"),
        ("/host-key.pdf?sise=1", 400, "text/plain"),
        ("/host-key.pdf?size=1&zzz=1", 200, "application/pdf"),
        ("/players-00.svg?size=1", 404, "text/plain"),
        ("/players-99.svg?size=1", 404, "text/plain"),
        ("/zzz", 404, "text/plain"),
        (&long, 414, "text/plain"),
    ] {
        let response = server.get(path, "en");
        assert_eq!(response.status(), status, "{path}");
        assert!(response.headers()["content-type"].to_str().unwrap().starts_with(kind), "{path}");
        assert!(kind != "text/plain" || text(&response).starts_with("error: "), "{path}");
    }
}

#[test]
fn show_key_adds_the_key_to_the_page() {
    let server = Server::start();
    let shows = |path| text(&server.get(path, "en")).contains("host-key-01.svg");
    assert_eq!([shows("/?size=1"), shows("/?size=1&show=key")], [false, true]);
}
