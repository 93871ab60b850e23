//! A host's title is printed as typed, and never adds a sheet.

use super::{document, sheets_named, words};
use crate::Audience;

#[test]
fn a_title_is_printed_whole_and_adds_no_sheet() {
    let titles = [
        "#panic(\"x\") $a$ *b* _c_ {d} <e> \\ 'f' -- g... @h // `i` ~".to_owned(),
        "W".repeat(80),
        "Щ".repeat(80),
        "Những chú ếch của lớp ba, και οι βάτραχοι της τρίτης, и лягушки третьего класса"
            .to_owned(),
    ];
    for edition in ["table", "large-print", "floor"] {
        let plain = [("sheets", "rules"), ("edition", edition)];
        let usual = document(&plain, Audience::Players).sheets().len();
        for title in &titles {
            let titled = document(&[plain[0], plain[1], ("title", title)], Audience::Players);
            assert_eq!(titled.sheets().len(), usual, "{edition}: {title}");
            let printed: String = sheets_named(&titled, "Rules")[0].iter().map(words).collect();
            assert!(printed.replace(' ', "").starts_with(&title.replace(' ', "")), "{printed}");
            assert!(titled.pdf().is_ok());
        }
    }
}
