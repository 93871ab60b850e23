use frogswap_kit::Locale;

use super::*;
use crate::cache::DocumentCache;
use crate::error::Error;
use crate::ready_made::Site;
use crate::routes::Request;
use crate::server::Server;

#[test]
fn the_page_and_every_error_have_their_words_in_every_language() {
    let backends: [&dyn Backend; 2] = [&Server, &Site { folder: "v1".into() }];
    for language in Language::all() {
        let link = Link::parse("size=2+5&other=1", Locale::from_tags(&[language.code()]));
        let settings = link.options().unwrap_err().into();
        let errors = [settings, Error::Missing, Error::TooLong, Error::Busy, Error::Panic];
        let problems = Vec::from_iter(errors.iter().flat_map(|error| error.for_page(&link)));
        assert!(errors.iter().all(|error| error.text(&link).contains("\nhint: ")));
        for backend in backends {
            for problems in [&problems[..], &[]] {
                let page = render(backend, &link, &Previews::default(), problems);
                assert_eq!(page.contains("id=\"problems\""), !problems.is_empty());
            }
        }
    }
}

#[test]
fn only_the_whole_page_waits_for_the_key() {
    for (address, documents) in
        [("/", 2), ("/preview", 1), ("/preview?show=key", 2), ("/preview?sheets=log,hint-cards", 2)]
    {
        assert_eq!(Request::new(address, "", "").documents().unwrap().len(), documents);
    }
}

#[test]
fn each_starting_point_is_a_ready_made_kit_and_is_in_the_manual() {
    let read = |name| {
        std::fs::read_to_string(format!("{}/../../{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let (list, manual) = (read("kits/list.txt"), read("docs/hosting.md"));
    for (id, settings) in crate::starts::all() {
        let flag =
            |value: &Value| format!(" --{} {}", value.setting().name(), value.items().join(","));
        let flags = String::from_iter(settings.iter().map(flag));
        assert!(list.contains(&format!(" --paper a4{flags}\n")), "{flags}");
        let line = format!("| {} | `frogswap kit{flags}` |", Words::of(Language::ENGLISH).get(id));
        assert!(manual.contains(&line), "{line}");
    }
}

#[test]
fn a_title_in_a_saved_name_stays_inside_its_header() {
    let request = Request::new("/named/players.pdf?size=1&sheets=log&title=%22;+%C3%A9/..", "", "");
    let answer = request.answer(&Server, &DocumentCache::default()).unwrap();
    let header = answer.headers()["content-disposition"].to_str().unwrap();
    let name = header.strip_prefix("inline; filename*=UTF-8''").unwrap();
    assert!(name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'%'), "{name}");
    let name = percent_encoding::percent_decode_str(name).decode_utf8().unwrap();
    assert_eq!(name, "; é-.. - players’ sheets (1+1, Log, A4).pdf");
}

#[test]
fn the_form_says_when_sizes_are_left_out() {
    for (sheets, says_so) in [("take-home,log", true), ("take-home,boards", false)] {
        let link = Link::parse(&format!("size=2,4,5&sheets={sheets}"), Locale::default());
        let page = render(&Server, &link, &Previews::default(), &[]);
        assert_eq!(page.contains("Only 2+2 is in this kit"), says_so);
    }
}
