//! The static site, and the kits that it holds as files: each starting point, in each
//! language and on each paper.

use frogswap_kit::{FileName, Language, Locale, Paper};
use serde::Serialize;

use crate::backend::Backend;
use crate::link::Link;
use crate::near_names;
use crate::starts;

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
    letter_regions: &'static [&'static str],
    /// Only the engine can say whether a link's other names are mistakes, or were added by some site.
    our_names: Vec<&'static str>,
}

#[derive(Serialize)]
struct Kit {
    query: String,
    page: String,
    /// What the addresses of its files begin with.
    files: String,
    /// The address of the bundle with the pictures of its sheets, on both papers.
    pictures: String,
}

impl Site {
    pub(crate) fn ready_made(&self) -> ReadyMade {
        let places = Language::all().flat_map(|language| Paper::ALL.map(|paper| (language, paper)));
        ReadyMade {
            kits: places.flat_map(|(language, paper)| self.kits(language, paper)).collect(),
            letter_regions: Locale::LETTER_REGIONS,
            our_names: near_names::exact(),
        }
    }

    fn kits(&self, language: Language, paper: Paper) -> impl Iterator<Item = Kit> {
        let (language, paper) = (language.code(), paper.name());
        let plain = Link::parse(&format!("lang={language}&paper={paper}"), Locale::default());
        starts::all().into_iter().map(move |(id, settings)| {
            let name = format!("{}-{language}", id.trim_start_matches("start-"));
            Kit {
                query: plain.with(&settings).query(),
                page: format!("{name}-{paper}.html"),
                files: format!("{}/kits/frogswap-{name}-{paper}-", self.folder),
                // Web servers know this ending, and send such a file as it is.
                pictures: format!("{}/kits/{name}.bin", self.folder),
            }
        })
    }

    fn kit_of(&self, link: &Link) -> Option<Kit> {
        let query = link.query();
        self.kits(link.language(), link.so_far().paper()).find(|kit| kit.query == query)
    }
}

impl Backend for Site {
    fn is_static(&self) -> bool {
        true
    }

    fn assets(&self) -> &str {
        &self.folder
    }

    fn page(&self, link: &Link) -> String {
        self.kit_of(link).map_or_else(|| format!("./#{}", link.query()), |kit| kit.page)
    }

    fn file(&self, link: &Link, file: FileName) -> Option<String> {
        Some(format!("{}{file}", self.kit_of(link)?.files))
    }
}
