//! The static site as a home, and the kits that it holds as files: each starting point, in each
//! language and on each paper.

use frogswap_kit::{FileName, Format, Language, Locale};
use serde::Serialize;

use crate::home::Home;
use crate::link::{Link, setting};
use crate::near_names;
use crate::starts::STARTS;

pub(crate) struct Site {
    /// Holds all but the pages, and is named anew for each version.
    pub(crate) folder: String,
}

/// What `scripts/site` makes ahead, and what the page needs to find it before the engine is there.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReadyMade {
    /// In each language and on each paper, the usual kit comes first.
    kits: Vec<Kit>,
    letter_regions: Vec<String>,
    /// A pattern for the names in a link that may be meant for the kit maker.
    our_names: String,
}

#[derive(Serialize)]
struct Kit {
    query: String,
    page: String,
    /// What the addresses of its files begin with.
    files: String,
}

impl Site {
    pub(crate) fn ready_made(&self) -> ReadyMade {
        let places = Language::all().flat_map(|language| {
            setting("paper").choices().into_iter().map(move |paper| (language.code(), paper))
        });
        let kits = places.flat_map(|(language, paper)| self.kits(language, paper));
        let regions = ('A'..='Z').flat_map(|one| ('A'..='Z').map(move |two| format!("{one}{two}")));
        let has_letter = |region: &String| {
            let locale = Locale::from_tags(&[format!("en-{region}")]);
            setting("paper").chosen(&[], locale) == ["letter"]
        };
        ReadyMade {
            kits: kits.collect(),
            letter_regions: regions.filter(has_letter).collect(),
            our_names: near_names::pattern(),
        }
    }

    fn kits(&self, language: &str, paper: &str) -> impl Iterator<Item = Kit> {
        let plain = Link::parse(&format!("lang={language}&paper={paper}"), Locale::default());
        STARTS.iter().map(move |(id, settings)| {
            let name = format!("{}-{language}-{paper}", id.trim_start_matches("start-"));
            Kit {
                query: plain.with(settings).query(),
                page: format!("{name}.html"),
                files: format!("{}/kits/frogswap-{name}-", self.folder),
            }
        })
    }

    fn kit_of(&self, link: &Link) -> Option<Kit> {
        let (query, paper) = (link.query(), link.chosen("paper").concat());
        self.kits(link.language().code(), &paper).find(|kit| kit.query == query)
    }
}

impl Home for Site {
    fn is_static(&self) -> bool {
        true
    }

    fn assets(&self) -> &str {
        &self.folder
    }

    fn page(&self, link: &Link) -> String {
        self.kit_of(link).map_or_else(|| format!("./#{}", link.query()), |kit| kit.page)
    }

    /// The pictures of the sheets are compressed, so only the script can show them.
    fn file(&self, link: &Link, file: FileName) -> Option<String> {
        let kit = (file.format != Format::Svg).then(|| self.kit_of(link))??;
        Some(format!("{}{file}", kit.files))
    }
}
