use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mineshaft");

pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// On PostgreSQL, the server's address and this database's name.
    created: Option<(String, String)>,
}

pub struct Server {
    pub process: Child,
    pub address: String,
    pub log: PathBuf,
}

pub fn postgres() -> Option<String> {
    env::var("MINESHAFT_TEST_POSTGRES").ok()
}

pub async fn execute(url: &str, sql: &str) {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// The first column of the first row.
pub async fn number(url: &str, sql: &str) -> i64 {
    sqlx::any::install_default_drivers();
    let mut connection = AnyConnection::connect(url).await.unwrap();
    let number = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    number
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < Duration::from_secs(90), "it never happened that {what}");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

impl Database {
    pub async fn new() -> Self {
        if postgres().is_some() { Self::postgres().await } else { Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            url: format!("sqlite:{}", folder.path().join("club.sqlite").display()),
            folder,
            created: None,
        }
    }

    pub async fn postgres() -> Self {
        let server = postgres().expect("set MINESHAFT_TEST_POSTGRES");
        let folder = TempDir::new().unwrap();
        let name = format!(
            "club_{}",
            folder.path().file_name().unwrap().to_str().unwrap()[1..].to_lowercase()
        );
        execute(&server, &format!("CREATE DATABASE {name}")).await;
        let url = format!("{}/{name}", server.rsplit_once('/').unwrap().0);
        Self { url, folder, created: Some((server, name)) }
    }

    pub fn name(&self) -> &str {
        &self.created.as_ref().unwrap().1
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        self.serve_by(Command::new(BINARY), flags)
    }

    pub fn serve_by(&self, mut command: Command, flags: &[&str]) -> Server {
        let log = self.folder.path().join("log");
        command.args(["--port", "0", "--no-open"]).args(flags).env("MINESHAFT_DATABASE", &self.url);
        let errors = fs::File::options().create(true).append(true).open(&log).unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(errors).spawn().unwrap();
        let greeting =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server {
            process,
            address: greeting.split_once("http://").unwrap().1.trim_end_matches('/').into(),
            log,
        }
    }

    pub fn try_to_operate(&self, args: &[&str]) -> Output {
        let mut command = Command::new(BINARY);
        command
            .arg("club")
            .args(args)
            .args(["--database", &self.url])
            .current_dir(&self.folder)
            .output()
            .unwrap()
    }

    #[track_caller]
    pub fn operate(&self, args: &[&str]) -> String {
        let output = self.try_to_operate(args);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, args: &[&str], cause: &str) {
        let output = self.try_to_operate(args);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains(cause), "{error}");
    }

    pub fn url_that_creates(&self) -> String {
        if self.created.is_some() { self.url.clone() } else { format!("{}?mode=rwc", self.url) }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// All that it holds, but for rooms.
    pub fn contents(&self) -> String {
        self.operate(&["backup", "contents.jsonl"]);
        fs::read_to_string(self.folder.path().join("contents.jsonl")).unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((server, name)) = self.created.take() {
            let runtime =
                || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            let remove = move || {
                runtime().block_on(execute(&server, &format!("DROP DATABASE {name} WITH (FORCE)")))
            };
            let _ = std::thread::spawn(remove).join();
        }
    }
}

impl Server {
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Sends a signal such as `TERM`, and gives whether the server then ended well.
    pub fn stop(mut self, signal: &str) -> bool {
        let id = self.process.id().to_string();
        assert!(
            Command::new("sh")
                .args(["-c", r#"kill -s "$0" "$1""#, signal, &id])
                .status()
                .unwrap()
                .success()
        );
        self.process.wait().unwrap().success()
    }

    /// The status and the body. `headers` are whole lines.
    pub fn get_with(&self, path: &str, headers: &str) -> (u16, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let mut bytes = Vec::new();
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: {}\r\n{headers}Connection: close\r\n\r\n",
            self.address
        );
        // A refusal may come before all has been sent.
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut bytes);
        let body =
            bytes.split_off(bytes.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8_lossy(&bytes[9..12]).parse().unwrap(), body)
    }

    pub fn status(&self, path: &str) -> u16 {
        self.get_with(path, "").0
    }

    pub fn entries(&self, query: &str) -> Vec<Value> {
        let (status, body) = self.get_with(&format!("/api/v1/leaderboard?{query}"), "");
        assert_eq!(status, 200, "{}", String::from_utf8_lossy(&body));
        serde_json::from_slice::<Value>(&body).unwrap()["entries"].as_array().unwrap().clone()
    }

    pub fn ranked_names(&self, query: &str) -> Vec<String> {
        self.entries(query).iter().map(|entry| entry["name"].as_str().unwrap().into()).collect()
    }

    pub async fn health_becomes(&self, status: u16) {
        let began = Instant::now();
        while self.status("/api/v1/health") != status {
            assert!(began.elapsed() < Duration::from_secs(60), "{}", self.log());
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
}

/// It is killed, as by `kill -9`.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
