//! The `frogswap` command.

mod about;
mod arguments;
mod error;
mod folder;
mod kit;
mod locale;
mod output;
mod route;
mod serve;
mod summary;
mod threads;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Command;

use error::Error;

/// Layout makes many small objects, which this allocator is made for.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  frogswap kit                          Sizes 2, 3 and 4, into the folder \"kit\"
  frogswap kit --size 3 --paper letter  The classic puzzle, on four sheets
  frogswap route --size 4 --first b     The key's route as plain text
  frogswap serve                        Choose and print in a browser";

fn command() -> Command {
    Command::new("frogswap")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Makes a printable kit for the frog swap puzzle, with a separate key for the host")
        .after_help(EXAMPLES)
        .subcommands([kit::command(), route::command(), serve::command()])
        .subcommands(about::commands())
}

/// Does the work, and returns what to print.
fn run() -> Result<String, Error> {
    let matches = match command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(arguments::explain(&error)),
        Err(help_or_version) => return Ok(help_or_version.render().ansi().to_string()),
    };
    match matches.subcommand() {
        Some(("kit", matches)) => kit::run(matches),
        Some(("route", matches)) => route::run(matches),
        Some(("serve", matches)) => serve::run(matches),
        Some(("completions", matches)) => Ok(about::completions(matches)),
        Some(("man", _)) => Ok(about::man()),
        Some(("licenses", _)) => Ok(about::licenses()),
        _ => Ok(command().render_help().ansi().to_string()),
    }
}

/// Writes to standard output. A reader that has gone away is not an error.
fn print(text: &str) -> Result<(), Error> {
    let mut output = anstream::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::work(
            format!("cannot write to standard output: {error}"),
            "send the output somewhere else",
        )),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    match run().and_then(|text| print(&text)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
