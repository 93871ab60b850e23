//! A page that comes out wrong is an error.

use typst::foundations::Label;
use typst::layout::{Abs, Frame, FrameItem, Point};
use typst::text::TextItem;

use super::{Rewrite, document, options, pages};
use crate::sheets::Context;
use crate::theme::Theme;
use crate::typeset::check;
use crate::typeset::marks::marks;
use crate::{Document, DocumentKind, Error};

fn error_with(rewrite: Rewrite) -> String {
    let options = options(&[("size", "2,4"), ("sheets", "boards")]);
    let mut context = Context::new(&options);
    context.words.wording.rewrite = Some(rewrite);
    Document::lay_out(&context, DocumentKind::Players, None).err().unwrap().to_string()
}

#[test]
fn a_word_that_overflows_its_place_is_an_error() {
    let error = error_with(Rewrite::replace("Tape", &"snip".repeat(11)));
    assert!(error.contains("\"snipsnip") && error.contains("overflows its place"), "{error}");
}

#[test]
fn a_move_or_a_label_that_breaks_across_lines_is_an_error() {
    let rewrites = [
        (DocumentKind::Key, Rewrite::replace("A jumps 3 to 5", &"A jumps 3 to 5 ".repeat(9))),
        (DocumentKind::Players, Rewrite::replace("solved", &"solved ".repeat(9))),
    ];
    for (kind, rewrite) in rewrites {
        let options = options(&[("size", "3"), ("sheets", "log")]);
        let mut context = Context::new(&options);
        context.words.wording.rewrite = Some(rewrite);
        let error = Document::lay_out(&context, kind, None).err().unwrap().to_string();
        assert!(error.contains("breaks across lines"), "{error}");
    }
}

#[test]
fn a_message_that_a_template_formats_is_checked_with_its_values() {
    let error = error_with(Rewrite::replace("Sheet 2 of 2", "✂"));
    assert!(error.contains("sheet 2") && error.contains("the fonts lack"), "{error}");
}

#[test]
fn a_missing_glyph_is_an_error() {
    let error = error_with(Rewrite::replace("Cut", "✂"));
    assert!(error.contains("the fonts lack"), "{error}");
}

#[test]
fn small_type_ink_in_the_margin_text_on_text_and_blank_pages_are_errors() {
    let log = document(&[("size", "2"), ("sheets", "log")], DocumentKind::Players);
    let page = &pages(&log)[0];
    let error = |least_type, change: fn(&mut Frame)| {
        let mut page = page.clone();
        change(&mut page.frame);
        let mut theme = Theme::new(&options(&[]));
        theme.scale.small = least_type;
        check(&page.frame, &theme).err().unwrap_or_default()
    };
    assert_eq!(error(12.0, |_| ()), "");
    assert!(error(12.5, |_| ()).contains("smaller than 12.5 pt"));
    assert!(error(12.0, |frame| frame.translate(Point::with_x(Abs::mm(2.0)))).contains("outside"));
    assert!(error(12.0, Frame::clear).contains("blank"));
    let twice = |frame: &mut Frame| {
        let items: Vec<(Point, FrameItem)> = frame.items().cloned().collect();
        frame.push_multiple(items);
    };
    assert!(error(12.0, twice).contains("is printed over"));
}

#[test]
fn arabic_lines_need_more_room_than_latin_ones() {
    let errors = ["en", "ar"].map(|language| {
        let key =
            document(&[("size", "1"), ("sheets", "log"), ("lang", language)], DocumentKind::Key);
        let mut page = pages(&key)[0].clone();
        let is_words = |text: &&TextItem| text.text.chars().count() > 20;
        let line =
            marks(&page.frame).iter().find_map(|mark| mark.text.filter(is_words)).cloned().unwrap();
        // A page of two lines, one type size apart.
        let at = Point::new(Abs::mm(10.0), Abs::mm(30.0));
        page.frame.clear();
        let mut body = Frame::hard(page.frame.size());
        body.push(at + Point::with_y(line.size), FrameItem::Text(line.clone()));
        body.push(at, FrameItem::Text(line));
        body.label(Label::construct("slot".into()).unwrap());
        page.frame.push_frame(Point::zero(), body);
        check(&page.frame, &Theme::new(&options(&[]))).err().unwrap_or_default()
    });
    assert!(errors[0].is_empty() && errors[1].contains("is printed over"), "{errors:?}");
}

/// Puts each piece of text where a mirror would, as right-to-left prose does to what it holds.
fn mirror(frame: &mut Frame, is_meant: fn(&TextItem) -> bool) {
    let (width, items) = (frame.width(), Vec::from_iter(frame.items().cloned()));
    frame.clear();
    for (mut at, mut item) in items {
        match &mut item {
            FrameItem::Group(group) => mirror(&mut group.frame, is_meant),
            FrameItem::Text(text) if is_meant(text) => at.x = width - at.x - text.width(),
            _ => (),
        }
        frame.push(at, item);
    }
}

#[test]
fn a_row_or_its_numbers_in_the_wrong_order_is_an_error() {
    let log = document(&[("size", "2"), ("sheets", "log"), ("lang", "ar")], DocumentKind::Players);
    let meant: [fn(&TextItem) -> bool; 2] =
        [|text| text.font.info().family.ends_with("Mono"), |text| text.text.parse::<u8>().is_ok()];
    for is_meant in meant {
        let mut page = pages(&log)[0].clone();
        mirror(&mut page.frame, is_meant);
        let error = check(&page.frame, &Theme::new(&options(&[]))).unwrap_err();
        assert!(error.contains("in the wrong order"), "{error}");
    }
}

#[test]
fn a_document_of_more_than_260_sheets_is_refused() {
    let sizes = "12,11+12,12+11,11,10+12,12+10";
    let options = options(&[("size", sizes), ("sheets", "rules,hint-cards")]);
    let Err(Error::Refused(problem)) = Document::of_kind(&options, DocumentKind::Key) else {
        panic!()
    };
    assert!(problem.to_string().contains("the limit is 260"), "{problem}");
}
