//! Writes settings as a query that survives being pasted into a mail or a chat. `assets/settings.js`
//! writes the same, for a link that is copied before the backend has answered.

use frogswap_kit::Setting;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

/// A link finder may end a link at any mark but these four, such as at an apostrophe.
const IN_TEXT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The commas between the items of a list stay readable.
const IN_LIST: &AsciiSet = &IN_TEXT.remove(b',');

pub(crate) fn write(settings: impl IntoIterator<Item = (Setting, String)>) -> String {
    Vec::from_iter(settings.into_iter().map(|(setting, value)| pair(setting, &value))).join("&")
}

fn pair(setting: Setting, value: &str) -> String {
    let escaped = if setting.spec().list { IN_LIST } else { IN_TEXT };
    // Any value may end the link, and a link finder takes a mark there for part of the sentence.
    let (start, end) = value.as_bytes().split_at(value.len().saturating_sub(1));
    let (start, end) = (percent_encode(start, escaped), percent_encode(end, NON_ALPHANUMERIC));
    format!("{}={start}{end}", setting.name())
}

#[test]
fn only_letters_digits_and_marks_that_cut_no_link_stay_bare() {
    for (setting, value, query) in [
        (Setting::Title, "Parents' night", "title=Parents%27%20night"),
        (Setting::Title, "Room 12 :)", "title=Room%2012%20%3A%29"),
        (Setting::Title, "(a*b), c!é", "title=%28a%2Ab%29%2C%20c%21%C3%A9"),
        (Setting::Title, "a-b.c_d~e.", "title=a-b.c_d~e%2E"),
        (Setting::Title, "a~", "title=a%7E"),
        (Setting::Title, "", "title="),
        (Setting::Cell, "4,5cm", "cell=4%2C5cm"),
        (Setting::Size, "2,3+4", "size=2,3%2B4"),
        (Setting::Sheets, ",", "sheets=%2C"),
    ] {
        assert_eq!(write([(setting, value.to_owned())]), query);
    }
}
