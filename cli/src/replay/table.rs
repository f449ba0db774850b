//! Replays as an aligned table.

use anstyle::{AnsiColor, Style};
use mineshaft_rules::Status;
use mineshaft_toolkit::report::game::Report;
use unicode_width::UnicodeWidthStr;

use crate::output;

const HEADINGS: [&str; 11] = [
    "File",
    "Player",
    "Board",
    "Result",
    "Time",
    "3BV",
    "3BV/s",
    "Clicks",
    "IOE",
    "ZiNi",
    "Random ZiNi",
];
const RESULT: usize = 3;
const LONGEST_NAME: usize = 24;

pub fn draw(reports: &[Report], skipped: usize) -> String {
    let Some(first) = reports.first() else { return String::new() };
    let columns = HEADINGS.len() - usize::from(first.random_zini.is_none());
    let rows: Vec<_> =
        [HEADINGS.map(String::from)].into_iter().chain(reports.iter().map(cells)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width).collect();

    let mut text = String::new();
    for (index, row) in rows.iter().enumerate() {
        let status = index.checked_sub(1).map(|index| reports[index].figures.status);
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let style = match status {
                None => Style::new().bold(),
                Some(Status::Won) if column == RESULT => AnsiColor::Green.on_default(),
                Some(Status::Lost) if column == RESULT => AnsiColor::Red.on_default(),
                _ => Style::new(),
            };
            let space = " ".repeat(width - cell.width());
            let (before, after) = if column > RESULT { (&*space, "") } else { ("", &*space) };
            format!("{before}{style}{cell}{style:#}{after}")
        });
        text += &(cells.collect::<Vec<_>>().join("  ") + "\n");
    }
    if reports.len() > 1 || skipped > 0 {
        let won = reports.iter().filter(|report| report.figures.status == Status::Won).count();
        text += &format!("\nReplays: {}. Won: {won}.", reports.len());
        text +=
            &if skipped > 0 { format!(" Other files, skipped: {skipped}.\n") } else { "\n".into() };
    }
    text
}

/// The file, and which game of a series.
pub fn name(report: &Report) -> String {
    let mut file = output::printable(report.file.as_ref());
    if let Some(entry) = &report.entry {
        file = format!("{file}/{}", output::printable(entry.as_ref()));
    }
    if report.kind.is_series() { format!("{file} #{}", report.game) } else { file }
}

fn cells(report: &Report) -> [String; 11] {
    let figures = report.figures;
    let rate = |rate: Option<f64>| rate.map_or("-".into(), |rate| format!("{rate:.2}"));
    let mut player: String = report.player.chars().take(LONGEST_NAME).collect();
    player.extend((player != report.player).then_some('…'));
    [
        name(report),
        player,
        figures.spec.to_string(),
        format!("{}{}", report.result(), if report.known_board { " (known board)" } else { "" }),
        format!("{:.3}", figures.seconds()),
        match figures.status {
            Status::Won => figures.bbbv.to_string(),
            _ => format!("{}/{}", figures.solved_bbbv, figures.bbbv),
        },
        rate(figures.bbbv_per_second()),
        figures.clicks.total().to_string(),
        rate(figures.efficiency()),
        report.zini.to_string(),
        report.random_zini.unwrap_or(0).to_string(),
    ]
}
