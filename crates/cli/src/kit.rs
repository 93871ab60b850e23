//! `frogswap kit`: makes the players' kit and the host's key.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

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

    // Typst lays out pages on this pool too. Each further thread would cost more memory than it saves time.
    rayon::ThreadPoolBuilder::new().num_threads(2).use_current_thread().build_global().map_err(
        |error| {
            Failure::work(
                format!("cannot start a thread: {error}"),
                "close other programs, and try again",
            )
        },
    )?;
    let progress = progress();
    let format = options.format();
    let lay_out = |audience| Ok((audience, Document::new(&options, audience)?));
    let draw = |(audience, document)| {
        export(&document, audience, format, &progress).map(|files| (audience, document, files))
    };
    let made = if format == Format::Pdf {
        both(Audience::BOTH, |audience| draw(lay_out(audience)?))?
    } else {
        // Both are laid out before either is drawn, so that a refusal does not wait for images.
        let documents = both(Audience::BOTH, lay_out)?;
        let sheets = documents.iter().map(|(_, document)| document.sheets().len() as u64);
        progress.set_length(sheets.sum());
        progress.set_style(ProgressStyle::default_bar());
        both(documents, draw)?
    };
    let files: Vec<_> = made.iter().flat_map(|(.., files)| files).collect();
    folder::replace(out, &files, |name| is_sheet_image(name, format))?;

    let lines = made.iter().map(|(audience, document, files)| {
        summary::describe(*audience, document.sheets(), out, files)
    });
    let summary = lines.collect::<String>() + summary::HOW_TO_PRINT;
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
    work: impl Fn(T) -> Result<U, Error> + Sync,
) -> Result<[U; 2], Error> {
    let (first, second) = rayon::join(|| work(first), || work(second));
    Ok([first?, second?])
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
