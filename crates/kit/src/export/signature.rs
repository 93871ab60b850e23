//! How frogswap knows its own files, so that it removes no other.
//!
//! An image or a text ends with a signature, which is made from its name and from all bytes before.
//! So a copy under another name, or one that has been edited since, is the user's own.

use super::pdf::CREATOR;
use crate::{FileName, Format};

/// The last chunk of every PNG: no length, its type and its checksum.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

impl FileName {
    /// Whether frogswap wrote these bytes under this name. A PDF only has to name its creator.
    pub fn is_signed(self, bytes: &[u8]) -> bool {
        if self.format == Format::Pdf {
            let entry = format!("/Creator({CREATOR})");
            return bytes.windows(entry.len()).rev().any(|window| window == entry.as_bytes());
        }
        let end = bytes.len().saturating_sub(self.signature(&[]).len());
        bytes[end..] == self.signature(&bytes[..end])
    }

    pub(crate) fn sign(self, mut bytes: Vec<u8>) -> Vec<u8> {
        if bytes.ends_with(PNG_END) {
            bytes.truncate(bytes.len() - PNG_END.len());
        }
        bytes.extend(self.signature(&bytes));
        bytes
    }

    /// Its length does not depend on `body`.
    fn signature(self, body: &[u8]) -> Vec<u8> {
        let number = self.sheet.map_or(0, |sheet| sheet.saturating_add(1));
        let (stem, checksum) = (self.document.file_stem(), crc32fast::hash(body));
        let text = format!("{CREATOR} {stem} {number} {checksum:08x}");
        match self.format {
            Format::Pdf => Vec::new(),
            // It is read aloud, so it is one number.
            Format::Txt => {
                format!("\n{CREATOR} {:010}\n", crc32fast::hash(text.as_bytes())).into_bytes()
            }
            Format::Svg => format!("\n<!-- {text} -->\n").into_bytes(),
            Format::Png => {
                let (kind, data) = ("tEXt", format!("Software\0{text}"));
                let chunk = [kind, &data].concat().into_bytes();
                let [length, checksum] =
                    [data.len() as u32, crc32fast::hash(&chunk)].map(u32::to_be_bytes);
                [&length[..], &chunk, &checksum, PNG_END].concat()
            }
        }
    }
}
