//! Every language has the same messages, and each of them is used.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Message};
use regex::Regex;

use crate::{Language, OPTIONS, Setting, Words};

fn messages(language: Language) -> Vec<Message<&'static str>> {
    let resource = fluent_syntax::parser::parse(language.messages()).unwrap();
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    messages.collect()
}

/// Each message's wordings in order, with the variables that each uses.
fn outline(language: Language) -> BTreeMap<&'static str, Vec<(&'static str, BTreeSet<String>)>> {
    let variable =
        Regex::new(r#"VariableReference \{ id: Identifier \{ name: "([\w-]+)""#).unwrap();
    let variables = |pattern: String| {
        variable.captures_iter(&pattern).map(|found| found[1].to_owned()).collect()
    };
    let outlines = messages(language).into_iter().map(|message| {
        let usual = ("", variables(format!("{:?}", message.value)));
        let others = message
            .attributes
            .iter()
            .map(|other| (other.id.name, variables(format!("{:?}", other.value))));
        (message.id.name, [usual].into_iter().chain(others).collect())
    });
    outlines.collect()
}

#[test]
fn every_language_has_the_messages_wordings_and_variables_of_english() {
    let english = outline(Language::ENGLISH);
    assert_eq!(english["footer-sheet"][0].1, BTreeSet::from(["count".into(), "number".into()]));
    for language in Language::all() {
        let own = outline(language);
        // Only some languages name a curriculum, or list the words that must stay whole.
        let is_needed = |id: &&&str| !id.starts_with("standards-") && **id != "whole-words";
        for id in english.keys().chain(own.keys()).filter(is_needed) {
            assert_eq!(own.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

/// The text of all files under a folder of the workspace's crates, tests aside.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let texts =
        paths.filter(|path| !path.ends_with("tests") && !path.ends_with("tests.rs")).map(|path| {
            if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() }
        });
    texts.collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (code, parts) = (sources(&root.join("src")), sources(&root.join("templates/parts")));
    let folders = ["players", "key", "projector"].map(|name| root.join("templates").join(name));
    let sheets = String::from_iter(folders.iter().map(|folder| sources(folder)));
    let code = code + &sources(&root.join("../web/src")) + &sources(&root.join("../web/templates"));
    let is_formatted =
        |id: &str| [&parts, &sheets].iter().any(|text| text.contains(&format!("message(\"{id}\"")));
    let named = |id: &str| code.contains(&format!("\"{id}\""));
    let labels_the_form = |id: &str| {
        OPTIONS.iter().any(|spec| {
            let choices = spec.choices().into_iter();
            let mut labels = choices.map(|choice| format!("choice-{}-{choice}", spec.name));
            id == format!("option-{}", spec.name) || labels.any(|label| label == id)
        })
    };
    // A section of messages goes to the templates whole, which name each by the rest of its name.
    let in_a_template = |id: &str| {
        id.match_indices('-').map(|(at, _)| (&id[..at], &id[at + 1..])).any(|(section, name)| {
            let read = |name: &str| {
                let mut paths = folders.iter().map(|folder| folder.join(format!("{name}.typ")));
                paths.find(|path| path.exists()).map(|path| fs::read_to_string(path).unwrap())
            };
            // The poster has the words of the rules.
            let own = read(section)
                .map(|own| if section == "rules" { own + &read("poster").unwrap() } else { own });
            // It is read as a field, or taken out together with others.
            let field =
                format!(r"(words|ways|columns)\.{name}[^\w-]|\b{name}\b[\w, ]*\) = data\.columns");
            let field = Regex::new(&field).unwrap();
            named(section)
                && (field.is_match(&parts) || field.is_match(own.as_ref().unwrap_or(&sheets)))
        })
    };
    // The code may put a name together from its first word and the rest.
    let is_composed = |id: &str| {
        id.split_once('-')
            .is_some_and(|(first, rest)| code.contains(&format!("\"{first}-{{")) && named(rest))
    };
    let is_typed = |id: &str| {
        id.strip_prefix("typed-")
            .is_some_and(|paper| Setting::Paper.spec().choices().contains(&paper))
    };
    let is_quoted = |id: &str| Language::ENGLISH.messages().contains(&format!("{{ {id} }}"));
    let is_used = |id: &str| {
        let main = id.strip_suffix("-hint").or(id.strip_suffix("-about")).unwrap_or(id);
        id.starts_with("never-say-")
            || named(id)
            || is_formatted(id)
            || named(main)
            || is_composed(main)
            || is_quoted(id)
            || is_typed(id)
            || labels_the_form(main)
            || in_a_template(id)
    };
    assert!(!is_used("rules-no-such-message"));
    let ids = messages(Language::ENGLISH).into_iter().map(|message| message.id.name);
    assert_eq!(Vec::from_iter(ids.filter(|id| !is_used(id))), [""; 0]);
    for message in messages(Language::ENGLISH) {
        assert!(
            message.attributes.is_empty() || !is_formatted(message.id.name),
            "a template gets only the usual wording of {}",
            message.id.name
        );
        for condition in message.attributes.iter().flat_map(|other| other.id.name.split('_')) {
            let is_a_choice = OPTIONS.iter().any(|spec| spec.choices().contains(&condition));
            assert!(
                is_a_choice || named(condition),
                "{}: nothing sets {condition}",
                message.id.name
            );
        }
    }
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    for language in Language::all() {
        let missing = crate::fonts::missing(language.script(), language.messages());
        assert_eq!(missing, "", "{language:?}: run scripts/script-fonts");
    }
}

#[test]
fn no_bold_parts_the_letters_of_an_arabic_word() {
    let inside = Regex::new(r"[\p{Arabic}&&\p{L}]\p{M}*\*[\p{Arabic}&&\p{L}]").unwrap();
    assert!(inside.is_match("و*قفز*"));
    for language in Language::all() {
        assert_eq!(language.messages().lines().find(|line| inside.is_match(line)), None);
    }
}

#[test]
fn no_language_ties_a_number_to_its_word_by_hand() {
    let tied =
        Regex::new(r"[\p{L}}][\u{a0}\u{202f}\u{2060}][\d{]|[\d}][\u{a0}\u{202f}\u{2060}]\p{L}")
            .unwrap();
    assert!(tied.is_match("step\u{a0}3") && !tied.is_match("100\u{a0}% ?"));
    for language in Language::all() {
        assert_eq!(language.messages().lines().find(|line| tied.is_match(line)), None);
    }
}

#[test]
fn every_wording_of_every_language_can_be_formatted() {
    for language in Language::all() {
        for (id, wordings) in outline(language) {
            // A wording may quote another message, and so need that one's variables too.
            let names = wordings.iter().flat_map(|(_, names)| names).map(String::as_str);
            let args = Vec::from_iter(names.chain(["value", "label"]).map(|name| (name, 2.into())));
            for (conditions, _) in &wordings {
                assert_ne!(
                    Words::new(language, conditions.split('_').collect()).with(id, &args),
                    ""
                );
            }
        }
    }
}

#[test]
#[should_panic(expected = "locales/en.ftl lacks no-such-message")]
fn a_missing_message_is_named_where_it_is_asked_for() {
    Words::of(Language::ENGLISH).get("no-such-message");
}

#[test]
#[should_panic(expected = "footer-sheet")]
fn so_is_a_missing_variable() {
    Words::of(Language::ENGLISH).get("footer-sheet");
}
