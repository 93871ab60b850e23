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

#[test]
fn a_bad_link_gets_one_whole_sentence_or_more_in_every_language_with_no_flag_or_code_point() {
    let [long, too_long] = [81, 5000].map(|count| format!("title={}", "x".repeat(count)));
    let links = "sise=3 sheets=, paper=a4&paper=letter paper=a5 edition=flor sheets=hint-cards sheets=lesson \
        size=x size=13 size=2+5 size=2-4 size=1,2,3,4,5,6,7 size=7&edition=large-print cell=big cell=5 \
        cell=30&edition=large-print title=a%09b title=%E2%9D%A4%EF%B8%8F title=%CC%81 title=Fr%F6sche \
        players=2.5 players=1000 players=9&team-size=7";
    for language in Language::all() {
        for query in links.split(' ').chain([&*long, &too_long]) {
            let request =
                Request::new(&format!("/preview?lang={}&{query}", language.code()), "", "");
            let error = request.documents().unwrap_err();
            let [PageProblem { text, .. }] = &error.for_page(&request.link)[..] else {
                panic!("{query} has more than one problem");
            };
            let is_whole = !text.starts_with(char::is_lowercase) && text.ends_with(['.', '。']);
            assert!(is_whole && text.chars().count() > 10, "{text}");
            let page = String::from_utf8(request.refuse(&Server, &error).into_body()).unwrap();
            // The frog's drawing has a comment.
            let page = page.replace("<!--", "").replace("-->", "");
            assert!(!page.contains("--") && !page.contains("U+"), "{query} in {language:?}");
        }
    }
}
