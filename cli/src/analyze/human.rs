//! An analysis for people.

use std::collections::HashSet;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use mineshaft_rules::{Cell, Excerpt, GridKind, Position, Tile};
use mineshaft_solver::{ASSUMED_DENSITY, Analysis, Language, Names};
use mineshaft_text::Lang;

use super::Origin;
use crate::messages::Messages;

/// The most columns and rows that are drawn.
const WINDOW: u32 = 50;
const GUESSES_LISTED: usize = 5;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub fn report(
    origin: Origin,
    excerpt: &Excerpt,
    doubtful: &[[u32; 2]],
    analysis: &Analysis,
    lang: Lang,
) -> String {
    let language = Language::of_tag(lang.tag());
    let position = &excerpt.position;
    let grid = position.grid();
    let hint = analysis.hint(None);
    let size = match excerpt.mines() {
        Some(mines) => lang.board_size(grid.width(), grid.height(), mines),
        None => format!("{}×{}", grid.width(), grid.height()),
    };
    let kind =
        if grid.kind() == GridKind::Square { String::new() } else { format!(" ({})", grid.kind()) };
    let mut lines = vec![format!("{BOLD}{origin}{BOLD:#}: {size}{kind}"), String::new()];

    let clues: HashSet<Cell> = hint.iter().flat_map(|hint| hint.clues()).copied().collect();
    let best = analysis.best();
    let focus = hint.as_ref().and_then(|hint| hint.safe().first().copied()).or(best);
    let focus = focus.unwrap_or(Cell::new(0, 0));
    let (columns, rows) = (window(focus.x, grid.width()), window(focus.y, grid.height()));
    // Hexagons take four columns each, so that a row can lie half a cell to the right.
    let (gap, half) = if grid.kind() == GridKind::Hex { (" ", "  ") } else { ("", "") };
    let ruler = columns.clone().map(|x| format!("{:>3}", x % 100)).collect::<Vec<_>>().join(gap);
    lines.push(format!("{DIM}   {ruler}{DIM:#}"));
    for y in rows.clone() {
        let cells = columns.clone().map(|x| Cell::new(x, y));
        let row: Vec<String> =
            cells.map(|cell| draw(position, analysis, cell, clues.contains(&cell))).collect();
        let indent = half.repeat(y as usize % 2);
        lines.push(format!("{DIM}{y:>3}{DIM:#} {indent}{}", row.join(gap).trim_end()));
    }
    let silent =
        position.silent_cells().next().map(|_| format!("   {}", lang.report_legend_silent()));
    lines.push(format!("{DIM}{}{}{DIM:#}", lang.report_legend(), silent.unwrap_or_default()));
    if columns.len() * rows.len() < grid.area() as usize {
        lines.push(lang.report_window(
            Cell::new(columns.start, rows.start),
            Cell::new(columns.end - 1, rows.end - 1),
        ));
    }

    if !doubtful.is_empty() {
        let cells = Vec::from_iter(doubtful.iter().map(|&[x, y]| Cell::new(x, y).to_string()));
        lines.push(format!("{BOLD}{}{BOLD:#}", lang.report_doubtful(cells.join(" "))));
    }
    if excerpt.cut.contains(&true) {
        lines.push(lang.report_cut(excerpt.cut_sides().join(", ")));
    }
    if !excerpt.count_applies() {
        lines.push(lang.report_density(100.0 * ASSUMED_DENSITY));
    }
    lines.extend([
        String::new(),
        lang.report_certain(analysis.safe().len(), analysis.mines().len()),
    ]);
    lines.extend((!analysis.is_exact()).then(|| lang.report_inexact().into()));
    if let Some(hint) = hint {
        let explanation = hint.explain(language, Names::Coordinates);
        lines.extend([
            String::new(),
            format!("{BOLD}{}{BOLD:#}", explanation.title),
            explanation.conclusion,
        ]);
        for (number, step) in (1..).zip(explanation.steps) {
            lines.push(format!(
                "{DIM}{number:>3}.{DIM:#} {}{}",
                "  ".repeat(step.depth as usize),
                step.text
            ));
        }
    }
    if let Some(best) = best
        && analysis.safe().is_empty()
    {
        lines.extend([String::new(), format!("{BOLD}{}{BOLD:#}", lang.report_guesses())]);
        lines.extend(guesses(position, analysis, best));
    }
    lines.join("\n") + "\n\n"
}

fn window(focus: u32, side: u32) -> Range<u32> {
    let start = focus.saturating_sub(WINDOW / 2).min(side.saturating_sub(WINDOW));
    start..side.min(start + WINDOW)
}

/// Three characters wide. Every state has its own symbol, so colour is never needed.
fn draw(position: &Position, analysis: &Analysis, cell: Cell, is_clue: bool) -> String {
    use AnsiColor::*;
    let (symbol, style) = match (position.tile(cell), analysis.probability(cell)) {
        _ if position.is_silent(cell) => ('-', DIM),
        (Tile::Open(0), _) if !is_clue => ('.', DIM),
        (Tile::Open(number), _) => {
            let colours =
                [White, BrightBlue, Green, BrightRed, Blue, Red, Cyan, Magenta, BrightBlack];
            (char::from(b'0' + number), colours[usize::from(number)].on_default())
        }
        (Tile::Covered, None) => ('?', DIM),
        (Tile::Flag, Some(0.0)) => ('!', Black.on(Yellow)),
        (Tile::Flag | Tile::Exploded, _) => ('F', BrightRed.on_default().bold()),
        (_, Some(0.0)) => ('S', Black.on(Green)),
        (_, Some(1.0)) => ('*', BrightWhite.on(Red)),
        _ => ('#', Style::new()),
    };
    if is_clue {
        format!("[{style}{symbol}{style:#}]")
    } else {
        format!(" {style}{symbol}{style:#} ")
    }
}

fn guesses(position: &Position, analysis: &Analysis, best: Cell) -> Vec<String> {
    let risks =
        position.grid().cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)));
    let mut risks: Vec<(Cell, f64)> = risks.filter(|&(_, risk)| risk < 1.0).collect();
    risks.sort_by(|a, b| (b.0 == best).cmp(&(a.0 == best)).then(a.1.total_cmp(&b.1)));
    let line =
        |&(cell, risk): &(Cell, f64)| format!("{:>10} {:6.2}%", cell.to_string(), 100.0 * risk);
    risks.iter().take(GUESSES_LISTED).map(line).collect()
}
