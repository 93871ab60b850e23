//! `frogswap serve`: the kit maker in a browser.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::mpsc;
use std::thread;

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::arguments::{flag, only};
use crate::error::Error;
use crate::{print, threads};

const EXAMPLES: &str = "\
Examples:
  frogswap serve
  frogswap serve --port 0 --no-open";

pub(crate) fn command() -> Command {
    let about = "Opens a page on which to choose a kit, see its sheets and print them";
    Command::new("serve").about(about).after_help(EXAMPLES).args([
        flag("port", "N", "The port to listen on; 0 takes a free one").default_value("3764"),
        flag("host", "ADDRESS", "The address to listen on; 0.0.0.0 lets other devices in")
            .default_value("127.0.0.1"),
        Arg::new("no-open").long("no-open").action(ArgAction::SetTrue).help("Open no browser"),
    ])
}

pub(crate) fn run(matches: &ArgMatches) -> Result<String, Error> {
    let wanted = SocketAddr::new(only(matches, "host", host)?, only(matches, "port", port)?);
    let listener = TcpListener::bind(wanted).map_err(|error| cannot_listen(wanted, &error))?;
    let address = listener.local_addr().map_err(|error| cannot_listen(wanted, &error))?;

    threads::start_beside_this_one()?;
    let (stop, stopped) = mpsc::channel();
    ctrlc::set_handler(move || stop.send(()).unwrap_or(()))
        .map_err(|error| Error::work(format!("cannot watch for Ctrl-C: {error}"), "try again"))?;
    let page = format!("http://{}", reachable(address));
    print(&format!("{page}\nThe kit maker is at this address. Press Ctrl-C to stop it.\n"))?;
    if !matches.get_flag("no-open") {
        // Where no browser opens, the address is there to be copied.
        thread::spawn(|| open::that_detached(page));
    }
    frogswap_web::serve(listener, move || stopped.recv().unwrap_or(()))
        .map_err(|error| cannot_listen(address, &error))?;
    Ok(String::new())
}

fn port(text: &str) -> Result<u16, Error> {
    text.trim().parse().map_err(|_| {
        let hint = "give a number from 1 to 65535, or 0 for any free port";
        Error::input(format!("{text:?} is not a port"), hint)
    })
}

fn host(text: &str) -> Result<IpAddr, Error> {
    let plain = text.trim().trim_start_matches('[').trim_end_matches(']');
    if plain.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    plain.parse().map_err(|_| {
        let hint = "give an IP address of this computer without a port, such as 127.0.0.1";
        Error::input(format!("{text:?} is not an address for --host"), hint)
    })
}

/// An address that a browser on this computer can open, which "any address" is not.
fn reachable(address: SocketAddr) -> SocketAddr {
    let host = match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        host => host,
    };
    SocketAddr::new(host, address.port())
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Error {
    let (cause, hint) = match error.kind() {
        ErrorKind::AddrInUse => (
            format!("port {} is already in use", address.port()),
            "stop the program that has it, or choose another with --port; 0 takes a free one",
        ),
        ErrorKind::AddrNotAvailable => (
            format!("{} is not an address of this computer", address.ip()),
            "leave out --host, or give an address that this computer has",
        ),
        _ => (format!("cannot listen on {address}: {error}"), "try --port 0, without --host"),
    };
    Error::work(cause, hint)
}
