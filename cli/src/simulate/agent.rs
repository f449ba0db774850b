//! Another program that plays: a line of JSON to it, and a line back.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mineshaft_records::json_position::{JsonPosition, MAX_BYTES};
use mineshaft_rules::{Cell, Position};
use mineshaft_toolkit::names;
use serde::{Deserialize, Serialize};

use crate::strategy::FirstClickName;

/// How often a wait looks up from waiting.
const GLANCE: Duration = Duration::from_millis(20);
/// For an agent to end by itself once its input is closed.
const FAREWELL: Duration = Duration::from_secs(2);
const QUOTED_CHARACTERS: usize = 80;

pub struct Agent {
    process: Child,
    /// `None` closes its input.
    questions: Option<Sender<String>>,
    answers: Receiver<Vec<u8>>,
    patience: Duration,
    is_interrupted: Arc<AtomicBool>,
    is_stuck: bool,
}

#[derive(Serialize)]
struct Question {
    #[serde(flatten)]
    position: JsonPosition,
    first_click: FirstClickName,
}

#[derive(Deserialize)]
struct Answer {
    open: Option<Vec<[i64; 2]>>,
    error: Option<String>,
}

impl Agent {
    pub fn start(
        command: &str,
        patience: Duration,
        is_interrupted: Arc<AtomicBool>,
    ) -> Result<Self> {
        let process = shell(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.context("cannot start the agent")?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (questions, asked) = mpsc::channel::<String>();
        let (answered, answers) = mpsc::channel();
        // Writing can block as well as reading, so both are done where they can be given up on.
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            for question in asked {
                // An agent that has ended may have said why first.
                let _ = input.write_all(question.as_bytes());
                let Ok(Some(line)) = next_line(&mut output) else { return };
                let _ = answered.send(line);
            }
            drop(input);
            let _ = io::copy(&mut output, &mut io::sink());
        });
        Ok(Self {
            process,
            questions: Some(questions),
            answers,
            patience,
            is_interrupted,
            is_stuck: false,
        })
    }

    /// The cells to open. There is at least one, and all are on the board.
    pub fn ask(&mut self, position: &Position, first_click: FirstClickName) -> Result<Vec<Cell>> {
        let question =
            serde_json::to_string(&Question { position: JsonPosition::of(position), first_click })?
                + "\n";
        self.questions.iter().for_each(|questions| _ = questions.send(question.clone()));
        let line = self.wait()?;
        ensure!(
            line.len() <= MAX_BYTES,
            "the agent's answer is longer than {} MB",
            MAX_BYTES >> 20
        );
        let line = String::from_utf8_lossy(&line);
        let cells = match serde_json::from_str(line.trim().trim_start_matches('\u{feff}')) {
            Ok(Answer { error: Some(error), .. }) => {
                bail!("the agent reported the error {}", quoted(&error))
            }
            Ok(Answer { open: Some(cells), .. }) => cells,
            _ => bail!(
                "the agent answered {}, where a line such as {{\"open\":[[3,4]]}} was expected",
                quoted(&line)
            ),
        };
        ensure!(!cells.is_empty(), "the agent chose no cell, although the game is not over");
        let on_board = |cell| {
            names::cell_on(position.grid(), cell)
                .map_err(|cause| anyhow!("the agent's cell {cause}"))
        };
        cells.into_iter().map(on_board).collect()
    }

    fn wait(&mut self) -> Result<Vec<u8>> {
        let deadline = Instant::now() + self.patience;
        while !self.is_interrupted.load(Ordering::Relaxed) && Instant::now() < deadline {
            match self.answers.recv_timeout(GLANCE) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.end_within(FAREWELL) {
                    Some(status) => bail!("the agent ended without an answer ({status})"),
                    None => bail!("the agent closed its output without an answer"),
                },
            }
        }
        self.is_stuck = true;
        ensure!(!self.is_interrupted.load(Ordering::Relaxed), "the run was interrupted");
        bail!(
            "the agent gave no answer within {} s. It must flush each line; if it is only slow, raise --agent-timeout",
            self.patience.as_secs_f64()
        )
    }

    fn end_within(&mut self, patience: Duration) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.process.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(GLANCE),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        self.questions = None;
        self.end_within(if self.is_stuck { Duration::ZERO } else { FAREWELL });
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.process),
            rustix::process::Signal::KILL,
        );
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// It has a process group of its own, so that whatever it starts can be ended with it.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}

/// The next that is not blank. It is cut one byte past the limit.
fn next_line(output: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    while line.trim_ascii().is_empty() {
        line.clear();
        if output.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    Ok(Some(line))
}

fn quoted(text: &str) -> String {
    let start = String::from_iter(text.trim().chars().take(QUOTED_CHARACTERS));
    let more = if start.len() < text.trim().len() { "…" } else { "" };
    format!("`{}{more}`", crate::output::printable(start.as_ref()))
}
