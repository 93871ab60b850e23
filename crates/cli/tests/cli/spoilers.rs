//! What no sheet may say, in any edition or language.

use regex::Regex;

use crate::{ALL_SHEETS, Kit, choices, judges, naive};

/// For each language: words that belong only in the key, and the names of colors.
const WORDS: [(&str, [&str; 3], &str); 7] = [
    // Poppler turns Arabic sentences round, so one word stands for that with the move count.
    (
        "ar",
        ["فخ", "مساران", "منهما"],
        "(ال)?(لون|ألوان|أخضر|خضراء|أصفر|صفراء|أحمر|حمراء|أزرق|زرقاء|أسود|سوداء|أبيض|بيضاء|داكن|فاتح)",
    ),
    (
        "de",
        ["falle", "zwei wege", r"(8|15|24|acht|fünfzehn) züge"],
        r"farb\w*|(grün|gelb|rot|blau|schwarz|weiß|dunkl|dunkel|hell)(e[mnrs]?)?",
    ),
    (
        "en",
        ["trap", "(two|one) route", r"(8|15|24|eight|fifteen) moves"],
        "colou?r|green|yellow|red|blue|black|white|dark|light",
    ),
    (
        "es",
        ["trampa", "dos rutas", r"(8|15|24|ocho|quince) (jugadas|movimientos)"],
        "color(es)?|(verde|amarill[oa]|roj[oa]|azul(e)?|negr[oa]|blanc[oa]|oscur[oa]|clar[oa])s?",
    ),
    (
        "fr",
        ["piège", "deux chemins", r"(8|15|24|huit|quinze) coups"],
        "(couleur|vert|jaune|rouge|bleu|noir|blanc|blanch|foncé|clair)e?s?",
    ),
    (
        "pt",
        ["armadilha", "duas rotas", r"(8|15|24|oito|quinze) (jogadas|movimentos)"],
        "cor(es)?|(verde|amarel[oa]|vermelh[oa]|azul|pret[oa]|branc[oa]|escur[oa]|clar[oa])s?",
    ),
    ("zh", ["陷阱", "两条路线", r"移动[ \u{2060}]*(8|15|24)[ \u{2060}]*次"], "[色红绿黄蓝黑白]"),
];

/// The rows from the middle of a game, in which a move remains, that are spelled in `told`.
fn middle_rows(told: &str) -> Vec<String> {
    // A row's letters stand apart, and the other words of a sheet part one picture from the next.
    let joined = told.replace(' ', "");
    let runs: Vec<_> = Regex::new(r"[AB]*\.[AB]*").unwrap().find_iter(&joined).collect();
    let rows = (2..=4).flat_map(|each| {
        let ends = [naive::start(each, each), naive::goal(each, each)];
        naive::reachable(each, each)
            .into_keys()
            .filter(move |row| !ends.contains(row) && !naive::moves(row).is_empty())
    });
    rows.filter(|row| runs.iter().any(|run| run.as_str() == row)).collect()
}

#[test]
fn the_players_file_and_the_projector_give_nothing_away_and_no_word_names_a_color() {
    assert_eq!(choices("lang"), WORDS.map(|(language, ..)| language));
    for (language, secrets, colors) in WORDS {
        // Chinese has no spaces between its words.
        let edge = if language == "zh" { "" } else { r"\b" };
        for edition in choices("edition") {
            let args = ["--size", "2,3", "--lang", language, "--edition", edition];
            let kit = Kit::new(&[&args[..], &["--sheets", ALL_SHEETS]].concat());
            let [key, players, projector] = kit.pdfs().try_into().unwrap();
            let [key, players, projector] = [key, players, projector].map(|pdf| judges::told(&pdf));
            let players = format!("{players} | {projector}");
            let find = |pattern: &str, text: &str| {
                let found = Regex::new(&format!("(?i){pattern}")).unwrap().find(text);
                found.map(|found| found.as_str().to_owned())
            };
            // Whatever is looked for must be found in the key, or the search proves nothing.
            assert!(!middle_rows(&key).is_empty(), "{args:?}");
            assert_eq!(middle_rows(&players), [""; 0], "{args:?}");
            for secret in secrets
                .into_iter()
                .chain([r"ab ?\+", "fibonacci|斐波那契"])
                .map(|one| format!("{edge}({one})"))
            {
                assert!(find(&secret, &key).is_some(), "{secret} in {args:?}");
                assert_eq!(find(&secret, &players), None, "{args:?}");
            }
            assert_eq!(
                find(&format!("{edge}({colors}){edge}"), &(players + &key)),
                None,
                "{args:?}"
            );
        }
    }
}
