//! `frogswap kit`: makes the players' sheets and the host's key.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{OsStr, Resettable};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, value_parser};
use frogswap_kit::{Document, DocumentKind, OPTIONS, Options, Setting};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::arguments::{Text, flag, values};
use crate::error::Error;
use crate::folder::{self, Folder};
use crate::output::Output;
use crate::{locale, summary, threads};

const EXAMPLES: &str = "\
Examples:
  frogswap kit
  frogswap kit --size 2,3 --paper letter --out monday
  frogswap kit --size 2,3 --players 28
  frogswap kit --size 3 --sheets log
  frogswap kit --sheets rules,boards,log,investigation,lesson
  frogswap kit --sheets rules,boards,challenges,hint-cards
  frogswap kit --size 2 --edition large-print --counters standing
  frogswap kit --edition floor --title \"Team day\" --ink low";

pub(crate) fn command() -> Command {
    let options = OPTIONS.iter().map(|spec| {
        let flag = flag(spec.name, spec.placeholder, spec.help);
        flag.value_parser(Text { choices: spec.choices() })
            .default_value(Resettable::from(spec.default().map(OsStr::from)))
    });
    let out = Arg::new("out").long("out").value_name("DIR").value_parser(value_parser!(PathBuf));
    Command::new("kit")
        .about("Writes players.pdf and host-key.pdf, with class-set.pdf for --players and projector.pdf for a lesson")
        .after_help(EXAMPLES)
        .args(options)
        .arg(out.default_value("kit").help("The folder to write to"))
}

pub(crate) fn run(matches: &ArgMatches) -> Result<String, Error> {
    let pairs =
        OPTIONS.iter().flat_map(|spec| values(matches, spec.name).map(|text| (spec.name, text)));
    let options =
        Options::parse(pairs, locale::of_user()).map_err(|mut problems| problems.swap_remove(0))?;
    let out = folder::resolve(matches.get_one::<PathBuf>("out").expect("--out has a default"))?;

    threads::start_with_this_one()?;
    let progress = progress();
    // All are laid out before anything is written, so that a refusal leaves no trace.
    let players = Arc::new(Document::of_kind(&options, DocumentKind::Players)?);
    let outputs = at_once(&options.documents(), |kind| {
        let document = if *kind == players.kind() {
            Arc::clone(&players)
        } else {
            players.companion(*kind)?.into()
        };
        Output::new(document, options.format())
    })?;
    let further_files = outputs.iter().map(|output| output.files().len() as u64 - 1).sum();
    if further_files > 0 {
        progress.set_length(further_files);
        progress.set_style(ProgressStyle::default_bar());
    }
    let folder = Folder::open(&out)?;
    let drafts = at_once(&outputs, |output| output.draft(&folder, &progress))?;
    let changes = folder.publish(&Vec::from_iter(drafts.into_iter().flatten()))?;

    // Whoever has asked for no size misses none.
    let has_asked = matches.value_source(Setting::Size.name()) == Some(ValueSource::CommandLine);
    let notice = options.sizes_left_out().filter(|_| has_asked);
    Ok(summary::write(&outputs, notice.as_ref(), &changes, &out))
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

/// Works on the documents at the same time. Of several errors, it is always the first one's.
fn at_once<T: Sync, U: Send>(
    documents: &[T],
    work: impl Fn(&T) -> Result<U, Error> + Sync,
) -> Result<Vec<U>, Error> {
    documents.par_iter().map(&work).collect::<Vec<_>>().into_iter().collect()
}
