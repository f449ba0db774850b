use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::{assert_fails, mineshaft};

struct Server {
    process: Child,
    address: String,
}

struct Reply {
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Self {
        let mut process = mineshaft(&["--port", "0", "--no-open", "--no-club"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let greeting =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = greeting.split_once("http://").unwrap().1.trim_end_matches('/').to_owned();
        Self { process, address }
    }

    fn send(&self, requests: &str) -> Reply {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(requests.as_bytes()).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body =
            bytes.split_off(bytes.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        Reply { head: String::from_utf8(bytes).unwrap(), body }
    }

    fn get(&self, path: &str, headers: &str) -> Reply {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: x\r\n{headers}Connection: close\r\n\r\n"))
    }

    fn asset(&self, name: &str) -> String {
        let page = String::from_utf8(self.get("/", "").body).unwrap();
        format!("/{}", page.split('"').find(|part| part.ends_with(name)).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Reply {
    fn status(&self) -> &str {
        &self.head[9..12]
    }

    fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }
}

#[test]
fn files_have_their_types_and_a_strict_policy() {
    let server = Server::start();
    for (name, media_type) in [
        (".wasm", "application/wasm"),
        ("loader.js", "text/javascript; charset=utf-8"),
        (".css", "text/css; charset=utf-8"),
        ("icon.svg", "image/svg+xml"),
    ] {
        let reply = server.get(&server.asset(name), "");
        assert_eq!(reply.header("content-type"), media_type);
        assert_eq!(reply.header("cache-control"), "public, max-age=31536000, immutable");
    }
    let page = server.get("/", "");
    assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("default-src 'none';") && !policy.contains("'unsafe-"));
}

#[test]
fn the_page_is_revalidated_by_its_tag() {
    let server = Server::start();
    let page = server.get("/", "");
    assert_eq!(page.header("cache-control"), "no-cache");
    let again = server.get("/", &format!("If-None-Match: \"old\", {}\r\n", page.header("etag")));
    assert_eq!((again.status(), again.body.len()), ("304", 0));
    assert_eq!(server.get("/", "If-None-Match: \"old\"\r\n").status(), "200");
}

#[test]
fn compression_follows_what_the_client_accepts() {
    let server = Server::start();
    let get = |accepted| server.get("/", &format!("Accept-Encoding: {accepted}\r\n"));
    for (accepted, sent) in
        [("gzip, br", "br"), ("GZIP", "gzip"), ("br;q=0, gzip;q=0.5", "gzip"), ("zstd", "")]
    {
        assert_eq!(get(accepted).header("content-encoding"), sent);
    }
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&get("gzip").body[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!(unpacked, get("identity").body);
}

#[test]
fn only_embedded_files_are_served() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/../index.html", "/%2e%2e/index.html", "/assets/", "//index.html"]
    {
        assert_eq!(server.get(path, "").status(), "404", "{path}");
    }
    assert_eq!(server.send("POST / HTTP/1.1\r\nHost: x\r\n\r\n").status(), "405");
}

#[test]
fn links_to_the_largest_board_are_served_on_a_reused_connection() {
    let link = format!("/?b=10001000&m={}", "0".repeat(200_000));
    let request = |last| format!("HEAD {link} HTTP/1.1\r\nHost: x\r\nNote: why?\r\n{last}\r\n");
    let reply = Server::start().send(&(request("") + &request("Connection: close\r\n")));
    assert_eq!(reply.status(), "200");
    assert!(reply.body.starts_with(b"HTTP/1.1 200"));
}

#[test]
fn a_taken_port_is_an_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = mineshaft(&["serve", "--no-open", "--port", &port]).output().unwrap();
    assert_fails(&output, 1, &format!("port {port} on 127.0.0.1 is already in use"));
}
