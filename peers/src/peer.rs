//! ms_toollib's probabilities, in a process of their own, since a call can take minutes and only
//! a process can be stopped. The time is taken inside it.

use std::io::{BufRead, BufReader, Write, stdin};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use mineshaft_rules::{Cell, Position, Tile};
use ms_toollib::{cal_probability_onboard, mark_board};

use crate::odds::typical_time;

pub const SERVE: &str = "--serve";
pub const PATIENCE: Duration = Duration::from_secs(5);
const COVERED: i32 = 10;

type Answer = (Duration, Option<Vec<f64>>);

pub struct Peer {
    process: Child,
    answers: Receiver<String>,
}

impl Peer {
    pub fn start() -> Self {
        let mut command = Command::new(std::env::current_exe().expect("this program has a path"));
        command.arg(SERVE).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("this program can run");
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let (sender, answers) = channel();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        answers.recv().expect("the peer says when it is ready");
        Self { process, answers }
    }

    /// The time, and the odds row by row if it found them.
    pub fn ask(&mut self, position: &Position) -> Answer {
        let tile = |x, y| match position.tile(Cell::new(x, y)) {
            Tile::Open(number) => i32::from(number),
            _ => COVERED,
        };
        let (width, height) = (position.grid().width(), position.grid().height());
        let rows: Vec<Vec<i32>> =
            (0..height).map(|y| (0..width).map(|x| tile(x, y)).collect()).collect();
        let question = serde_json::json!([rows, position.mines()]);
        writeln!(self.process.stdin.as_ref().unwrap(), "{question}").expect("the peer listens");
        match self.answers.recv_timeout(PATIENCE) {
            Ok(answer) => serde_json::from_str(&answer).expect("the peer answers in JSON"),
            Err(_) => {
                *self = Self::start();
                (PATIENCE, None)
            }
        }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn serve() {
    // The first call builds a table.
    odds(&[vec![1, COVERED, COVERED], vec![COVERED; 3]], 2.0);
    println!("ready");
    for line in stdin().lines().map_while(Result::ok) {
        let (rows, mines): (Vec<Vec<i32>>, f64) = serde_json::from_str(&line).expect("a question");
        let (time, odds) = typical_time(|| odds(&rows, mines));
        let answer: Answer = (time, odds.map(|rows| rows.concat()));
        println!("{}", serde_json::json!(answer));
    }
}

fn odds(rows: &[Vec<i32>], mines: f64) -> Option<Vec<Vec<f64>>> {
    let mut rows = rows.to_vec();
    mark_board(&mut rows, false).ok()?;
    Some(cal_probability_onboard(&rows, mines).ok()?.0)
}
