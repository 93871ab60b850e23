//! A running `frogswap serve`.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use tempfile::TempDir;
use ureq::http::Response;

use crate::frogswap;

pub const MANY_CORES: usize = 64;

pub struct Server {
    pub process: Child,
    address: String,
    /// Its working, home and temporary folder.
    pub folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = frogswap();
        command.args(["serve", "--port", "0", "--no-open"]).current_dir(&folder);
        command.env("HOME", folder.path()).env("TMPDIR", folder.path());
        // Rayon takes this for the number of cores.
        command.env("RAYON_NUM_THREADS", MANY_CORES.to_string());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        assert!(address.strip_prefix("http://127.0.0.1:").unwrap().parse::<u16>().is_ok());
        Self { process, address, folder }
    }

    pub fn get(&self, path: &str, languages: &str) -> Response<Vec<u8>> {
        let request = ureq::get(format!("{}{path}", self.address));
        let request = request.config().http_status_as_error(false).proxy(None).build();
        let response = request.header("Accept-Language", languages).call().unwrap();
        response.map(|mut body| body.read_to_vec().unwrap())
    }

    /// Sends a request, and leaves its answer unread.
    pub fn ask(&self, path: &str) -> TcpStream {
        let mut stream = self.connect();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
        stream
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(self.address.trim_start_matches("http://")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn text(response: &Response<Vec<u8>>) -> &str {
    str::from_utf8(response.body()).unwrap()
}
