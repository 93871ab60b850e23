//! `frogswap kit`: makes the players' kit and the host's key.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command, value_parser};
use frogswap_kit::{Audience, Format, Locale, OPTIONS, Options};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arguments::{Text, flag, values};
use crate::failure::Failure;
use crate::files::{Made, is_sheet_image};
use crate::folder::{self, Folder};
use crate::{summary, threads};

const EXAMPLES: &str = "\
Examples:
  frogswap kit
  frogswap kit --size 2,3 --paper letter --out monday
  frogswap kit --size 3 --sheets log
  frogswap kit --sheets rules,boards,log,investigation,hint-cards
  frogswap kit --size 2 --edition large-print --counters standing
  frogswap kit --edition floor --title \"Team day\" --ink low";

pub(crate) fn command() -> Command {
    let options = OPTIONS.iter().map(|spec| {
        let flag = flag(spec.name, spec.placeholder, spec.help);
        flag.value_parser(Text { choices: spec.choices() }).default_value(spec.default)
    });
    let out = Arg::new("out").long("out").value_name("DIR").value_parser(value_parser!(PathBuf));
    Command::new("kit")
        .about("Writes players.pdf and host-key.pdf")
        .after_help(EXAMPLES)
        .args(options)
        .arg(out.default_value("kit").help("The folder to write to"))
}

pub(crate) fn run(matches: &ArgMatches) -> Result<String, Failure> {
    let pairs =
        OPTIONS.iter().flat_map(|spec| values(matches, spec.name).map(|text| (spec.name, text)));
    let options =
        Options::parse(pairs, locale()).map_err(|mut problems| problems.swap_remove(0))?;
    let out: &PathBuf = matches.get_one("out").expect("--out has a default");
    folder::check(out)?;

    threads::start_with_this_one()?;
    let (format, progress) = (options.format(), progress());
    // Both are made before anything is written, so that a refusal leaves no trace.
    let made = both(Audience::BOTH, |audience| Ok(Made::new(&options, audience)?))?;
    if format != Format::Pdf {
        progress.set_length(made.iter().map(|one| one.document.sheets().len() as u64).sum());
        progress.set_style(ProgressStyle::default_bar());
    }
    let folder = Folder::open(out)?;
    let drafts = both(made.each_ref(), |one| one.write(&folder, format, &progress))?;

    let lines = made
        .iter()
        .zip(&drafts)
        .map(|(one, drafts)| summary::describe(one.audience, one.document.sheets(), out, drafts));
    let summary = lines.collect::<String>() + summary::HOW_TO_PRINT;
    folder.publish(drafts.into_iter().flatten(), |name| is_sheet_image(name, format))?;
    // The process is about to end, and freeing the pages would only make the user wait.
    std::mem::forget(made);
    Ok(summary)
}

fn locale() -> Locale {
    // The tags come in the order in which they override each other, and "C" asks for no locale.
    let tags = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
    let locale = Locale::from_tags(&tags.collect::<Vec<_>>());
    // POSIX systems choose their paper apart from their language.
    let settings =
        ["LC_ALL", "LC_PAPER", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    settings
        .filter(|tag| !tag.is_empty())
        .take(1)
        .fold(locale, |locale, tag| locale.with_paper_of(&tag))
}

/// Draws on standard error, and only if that is a terminal.
fn progress() -> ProgressBar {
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.set_message("Making the sheets");
        progress.enable_steady_tick(Duration::from_millis(100));
    }
    progress
}

/// Works on the players' document and the host's at the same time.
fn both<T: Send, U: Send>(
    [first, second]: [T; 2],
    work: impl Fn(T) -> Result<U, Failure> + Sync,
) -> Result<[U; 2], Failure> {
    let (first, second) = rayon::join(|| work(first), || work(second));
    Ok([first?, second?])
}
