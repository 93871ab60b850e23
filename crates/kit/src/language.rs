use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use crate::script::Script;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A language in which the kit can be printed: one Fluent file in `locales`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language {
    code: &'static str,
}

impl Language {
    /// The language of the command line, and of a kit when nothing says otherwise.
    pub const ENGLISH: Self = Self { code: "en" };

    /// Every language, in the order of the codes.
    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.files().filter_map(|file| Self::of_file(file.path().to_str()?))
    }

    /// Only a name such as `fr.ftl` is a language's. Systems and editors leave other files in the folder.
    fn of_file(name: &'static str) -> Option<Self> {
        let code = name.strip_suffix(".ftl")?;
        (code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase()))
            .then_some(Self { code })
    }

    /// The language of a tag such as `fr`, `FR`, `fr-CA` or `fr_FR.UTF-8`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let tag = parse_tag(tag)?;
        Self::all().find(|language| tag.language == language.code)
    }

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// Whether its prose runs from right to left. A row never does.
    pub fn is_right_to_left(self) -> bool {
        self.script().rtl
    }

    /// The script in which it writes its own name.
    pub(crate) fn script(self) -> &'static Script {
        let name = self.messages().split_once("\nlanguage-name = ").map(|(_, name)| name);
        Script::of(name.and_then(|name| name.chars().next()).unwrap_or_default())
    }

    pub(crate) fn messages(self) -> &'static str {
        let file = LOCALES.get_file(format!("{}.ftl", self.code));
        let text = file.and_then(|file| file.contents_utf8());
        text.unwrap_or_else(|| panic!("locales/{}.ftl is not saved as UTF-8", self.code))
    }
}

/// Reads a tag without the encoding or variant of a POSIX locale, and without any extension such as `-u-nu-arab`.
pub(crate) fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    let ends = [".", "@", "-u-", "-x-", "-t-"].iter().filter_map(|mark| tag.find(mark));
    tag[..ends.min().unwrap_or(tag.len())].parse().ok()
}

#[test]
fn a_stray_file_is_no_language() {
    assert_eq!(Language::of_file("en.ftl"), Some(Language::ENGLISH));
    for stray in [".DS_Store", "._en.ftl", "en.ftl~", "en.bak", "en copy.ftl", "Thumbs.db"] {
        assert_eq!(Language::of_file(stray), None, "{stray}");
    }
}
