//! Tests that look inside laid-out documents. Those that read finished files run the binary.

mod checks;
mod editions;
mod messages;
mod sizes;
mod titles;

use crate::document::MOST_SHEETS;
use crate::sheets::Kit;
use crate::typeset::marks::{Mark, marks};
use crate::{Audience, Document, Locale, Options};

const ALL_SHEETS: &str = "rules,boards,log,investigation,hint-cards";

fn options(pairs: &[(&str, &str)]) -> Options {
    Options::parse(pairs.iter().copied(), Locale::default()).unwrap()
}

/// A document, which has passed the checks of margins, type size, overflow, glyphs and blank pages.
fn document(pairs: &[(&str, &str)], audience: Audience) -> Document {
    Document::new(&options(pairs), audience).unwrap_or_else(|error| panic!("{pairs:?}: {error}"))
}

/// The marks of each sheet whose name begins with `name`.
fn sheets_named<'a>(document: &'a Document, name: &str) -> Vec<Vec<Mark<'a>>> {
    let pages = document.pages.pages().iter().zip(document.sheets());
    pages.filter(|(_, own)| own.starts_with(name)).map(|(page, _)| marks(&page.frame)).collect()
}

fn words<'a>(mark: &Mark<'a>) -> &'a str {
    mark.text.map_or("", |text| text.text.as_str())
}

#[test]
#[ignore = "scripts/bench hands these files to Typst's own command line"]
fn write_the_data_of_size_3() {
    let folder = std::path::PathBuf::from(std::env::var_os("BENCH_DATA").unwrap());
    std::fs::create_dir_all(&folder).unwrap();
    for audience in Audience::BOTH {
        let data = Kit::new(&options(&[("size", "3")])).data(audience, MOST_SHEETS).unwrap();
        let path = folder.join(audience.file_stem()).with_extension("json");
        std::fs::write(path, data.to_string()).unwrap();
    }
}
