//! `frogswap kit`: makes the players' kit and the host's key.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

use clap::{Arg, ArgMatches, Command, value_parser};
use frogswap_kit::{Audience, Document, Error, Format, Locale, OPTIONS, Options};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arguments::{Text, flag, values};
use crate::failure::Failure;
use crate::folder::{self, File};
use crate::summary;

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

    let progress = progress();
    let format = options.format();
    // Both are laid out before either is drawn, so that a refusal does not wait for images.
    let documents = on_two_threads(Audience::BOTH, |audience| {
        Ok((audience, Document::new(&options, audience)?))
    })?;
    if format != Format::Pdf {
        progress
            .set_length(documents.iter().map(|(_, document)| document.sheets().len() as u64).sum());
        progress.set_style(ProgressStyle::default_bar());
    }
    let files = on_two_threads(documents.each_ref(), |(audience, document)| {
        export(document, *audience, format, &progress)
    })?;
    folder::replace(out, &files.iter().flatten().collect::<Vec<_>>(), |name| {
        is_sheet_image(name, format)
    })?;

    let lines = documents.iter().zip(&files).map(|((audience, document), files)| {
        summary::describe(*audience, document.sheets(), out, files)
    });
    let summary = lines.collect::<String>() + summary::HOW_TO_PRINT;
    // The process is about to end, and freeing the pages would only make the user wait.
    std::mem::forget(documents);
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

fn on_two_threads<T: Send, U: Send>(
    [first, second]: [T; 2],
    work: impl Fn(T) -> Result<U, Error> + Sync,
) -> Result<[U; 2], Error> {
    thread::scope(|scope| {
        let first = scope.spawn(|| work(first));
        let second = work(second);
        let first = first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Ok([first?, second?])
    })
}

fn export(
    document: &Document,
    audience: Audience,
    format: Format,
    progress: &ProgressBar,
) -> Result<Vec<File>, Error> {
    let (stem, extension) = (audience.file_stem(), format.extension());
    let draw = match format {
        Format::Svg => Document::svg,
        Format::Png => Document::png,
        _ => return Ok(vec![File { name: format!("{stem}.{extension}"), bytes: document.pdf()? }]),
    };
    let count = document.sheets().len();
    // The names sort in the order of the sheets.
    let digits = count.to_string().len().max(2);
    let files = (0..count).map(|sheet| {
        let name = format!("{stem}-{:0digits$}.{extension}", sheet + 1);
        draw(document, sheet).map(|bytes| File { name, bytes }).inspect(|_| progress.inc(1))
    });
    files.collect()
}

/// Whether `export` could have given this name to a sheet of some kit in `format`.
fn is_sheet_image(name: &str, format: Format) -> bool {
    let number = |audience: Audience| {
        let rest = name.strip_prefix(audience.file_stem())?.strip_prefix('-')?;
        rest.strip_suffix(format.extension())?.strip_suffix('.')
    };
    let is_number = |digits: &str| {
        matches!(digits.len(), 2 | 3) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    format != Format::Pdf && Audience::BOTH.into_iter().filter_map(number).any(is_number)
}
