//! The small pictures of the preview. A browser paints a PNG many times as fast as an SVG with a thousand letters.

use frogswap_kit::{FileName, Format};

/// Their dots per inch, for a screen with one pixel to a CSS pixel, and for a denser one. The widest preview shows
/// a sheet at 55 CSS pixels to the inch.
const DOTS_PER_INCH: [u8; 2] = [64, 128];

/// One sheet at one of those densities.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Thumbnail {
    pub(crate) file: FileName,
    pub(crate) dots_per_inch: u8,
}

impl Thumbnail {
    /// Those of the sheet that `file` holds, the less dense first.
    pub(crate) fn all(mut file: FileName) -> [Self; 2] {
        file.format = Format::Png;
        DOTS_PER_INCH.map(|dots_per_inch| Self { file, dots_per_inch })
    }

    /// Its path without the first slash, such as `thumbnails/64/players-01.png`.
    pub(crate) fn path(self) -> String {
        format!("thumbnails/{}/{}", self.dots_per_inch, self.file)
    }

    pub(crate) fn parse(path: &str) -> Option<Self> {
        let file = FileName::parse(path.rsplit_once('/')?.1)?;
        Self::all(file).into_iter().find(|thumbnail| thumbnail.path() == path)
    }
}

#[test]
fn only_the_paths_that_it_writes_are_read() {
    let file = FileName::parse("host-key-03.svg").unwrap();
    for thumbnail in Thumbnail::all(file) {
        assert_eq!(Thumbnail::parse(&thumbnail.path()), Some(thumbnail));
    }
    for path in ["thumbnails/255/players-01.png", "thumbnails/64/players.pdf", "players-01.png"] {
        assert_eq!(Thumbnail::parse(path), None, "{path}");
    }
}
