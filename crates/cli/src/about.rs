//! The commands that print the program's own papers: completions, the man page and licenses.

use std::io;

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

pub(crate) fn commands() -> [Command; 3] {
    let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));
    [
        Command::new("completions")
            .about("Prints a script that completes commands in a shell")
            .arg(shell.required(true).ignore_case(true).help("The shell to complete in")),
        Command::new("man").about("Prints the man page"),
        Command::new("licenses")
            .about("Prints the license of the program and the notices of its fonts and libraries"),
    ]
}

pub(crate) fn completions(matches: &ArgMatches) -> String {
    let shell: Shell = *matches.get_one("shell").expect("the shell is required");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::command(), "frogswap", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with a section for each command that has options.
pub(crate) fn man() -> String {
    let mut page = Vec::new();
    write_man(&mut page).expect("memory can always be written to");
    String::from_utf8_lossy(&page).into_owned()
}

fn write_man(page: &mut Vec<u8>) -> io::Result<()> {
    let command = crate::command();
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    for command in command.get_subcommands() {
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        let options = options.split_once(".SH OPTIONS\n").map_or("", |(_, list)| list);
        let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
        page.extend(format!(".SH \"frogswap {name}\"\n{about}.\n{options}").bytes());
    }
    page.extend(
        b".SH \"EXIT STATUS\"\n0 on success, 2 if the input could not be used, 1 if the work failed.\n",
    );
    Ok(())
}

pub(crate) fn licenses() -> String {
    let fonts =
        frogswap_kit::font_notices().map(|(font, notice)| format!("\n== {font} ==\n\n{notice}"));
    format!(
        "frogswap is under the license {}.\nThe fonts and libraries inside it have their own, \
         which follow.\n{}{}\n== The syntaxes and themes of two-face ==\n\n{}",
        env!("CARGO_PKG_LICENSE"),
        fonts.collect::<String>(),
        include_str!("../NOTICES.txt"),
        two_face::acknowledgement::listing().to_md(),
    )
}
