use frogswap_kit::{Locale, Options, Outcome, Setting};

use super::Link;
use crate::error::Error;
use crate::fuzzing::check_link;

fn link(query: &str) -> Link {
    Link::parse(query, Locale::default())
}

/// The first problem of a link, as its field, message and hint.
fn problem(query: &str) -> String {
    let link = link(query);
    let error = Error::from(link.options().unwrap_err());
    let field = error.for_page(&link)[0].setting.map_or("", Setting::name);
    format!("{field}: {}", error.text(&link).replace("error: ", "").replace("\nhint:", ";"))
}

#[test]
fn links_as_people_write_them_give_the_options_of_the_flags() {
    let flags = [("size", "2+5,3"), ("paper", "letter"), ("lang", "fr"), ("sheets", "rules,log")];
    let options = Options::parse(flags, Locale::default()).ok();
    for query in [
        "size=2%2B5,3&paper=letter&lang=fr&sheets=rules,log",
        "Size=3&SIZE=2+%2B+5&paper=US-Letter&lang=fr-CA&sheets=log+rules&&",
        "size=3%3B2%2B5&paper=letter&lang=fr&sheets=%2C&sheets=rules&sheets=log&cell=&title=+",
        "size=3,2%2B5&paper=letter&lang=fr&sheets=rules,log&format=&show=key",
    ] {
        assert_eq!(link(query).options().ok(), options.as_ref(), "{query}");
    }
}

#[test]
fn a_plus_that_arrives_as_a_space_is_named_and_never_read_as_two_sizes() {
    for query in ["size=2+5", "size=3,2+5", "size=2+5&size=3"] {
        assert!(problem(query).contains("ambiguous") && problem(query).contains("%2B"), "{query}");
    }
    assert!(!problem("size=2%205").contains("%2B"));
}

#[test]
fn a_name_that_was_not_meant_for_us_is_ignored() {
    for added in [
        "embed=1",
        "authuser=0",
        "msclkid=x",
        "usp=sharing",
        "from=timeline",
        "utm_title=x",
        "zzz=1",
        "hl=fr",
        "title_id=7",
    ] {
        assert_eq!(link(&format!("size=3&{added}")).options(), link("size=3").options(), "{added}");
    }
    // These are like our names, but their values are nothing that we know.
    for added in ["site=school", "format=topics", "link=backend", "embed"] {
        assert_eq!(link(&format!("size=3&{added}")).options(), link("size=3").options(), "{added}");
    }
}

#[test]
fn nothing_in_a_link_is_ignored_that_could_be_a_setting() {
    for (query, cause) in [
        ("sise=3", ": there is no option \"sise\"; the options are size, paper"),
        ("siz=3", ": there is no option \"siz\""),
        ("ssize=3", ": there is no option \"ssize\""),
        ("language=fr", ": there is no option \"language\""),
        ("Idioma=es", ": there is no option \"idioma\""),
        ("frogs=3", ": there is no option \"frogs\""),
        ("paper_size=letter", ": there is no option \"paper_size\""),
        ("--size=3", ": there is no option \"--size\""),
        ("titel=Raum+2", ": there is no option \"titel\""),
        ("large-print", ": there is no option \"large-print\""),
        ("format=png", ": there is no option \"format\""),
        ("out=here", ": there is no option \"out\""),
        ("show=all", ": there is no option \"show\""),
        ("title=Tom&Jerry", ": there is no option \"jerry\""),
        ("size=3;paper=letter", "size: \"paper=letter\" is not a size"),
        ("paper=a4&paper=letter", "paper: --paper is given twice"),
        ("sheets=%2C", "sheets: --sheets is empty"),
        ("title=Fr%F6sche", "title: --title holds a letter that was lost"),
    ] {
        assert!(problem(query).starts_with(cause), "{}", problem(query));
    }
}

#[test]
fn the_short_query_names_paper_and_language_and_whatever_is_not_the_default() {
    for (query, short) in [
        ("", "paper=a4&lang=en"),
        ("size=2,3,4&sheets=log&sheets=boards,rules&ink=Full", "paper=a4&lang=en"),
        ("lang=DE&title=a+%26+b%2B&size=2%2B5", "size=2%2B5&paper=a4&title=a%20%26%20b%2B&lang=de"),
        ("size=3v3,5%2B2,2&edition=floor&cell=x", "size=2,3,5%2B2&paper=a4&edition=floor&lang=en"),
        ("title=Maya's,+:)&size=2,3", "size=2,3&paper=a4&title=Maya%27s%2C%20%3A%29&lang=en"),
        ("size=2+5&ink=none", "size=2%205&paper=a4&ink=none&lang=en"),
    ] {
        assert_eq!(link(query).query(), short);
        check_link(query);
    }
}

#[test]
fn a_setting_that_would_change_nothing_is_switched_off() {
    for plain in ["edition=floor", "sheets=log"] {
        let with_more = link(&format!("{plain}&cell=40&counters=standing"));
        assert_eq!(with_more.options().unwrap(), link(plain).options().unwrap());
        assert!(matches!(with_more.field(Setting::Cell).outcome, Outcome::Unused(_)));
        assert_eq!(with_more.field(Setting::Ink).outcome, Outcome::Used);
        assert_eq!(with_more.field(Setting::Counters).chosen(), ["standing"]);
    }
    assert_eq!(link("sheets=boards").field(Setting::Cell).outcome, Outcome::Used);
}

#[test]
fn a_setting_that_cannot_be_read_ticks_nothing_else() {
    for (query, setting, chosen) in [
        ("sheets=%2C", Setting::Sheets, &[][..]),
        ("sheets=log,logg", Setting::Sheets, &["log"]),
        ("sheets=hint-cards", Setting::Sheets, &["hint-cards"]),
        ("paper=a5", Setting::Paper, &[]),
    ] {
        assert_eq!(link(query).field(setting).chosen(), chosen, "{query}");
    }
}
