//! The answer as one picture, to be sent to whoever asked: their board, the move, and its proof in words.

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_engine::face::Faces;
use mineshaft_session::settings::Theme;
use mineshaft_shell::art::atlas::{Atlas, Look};
use mineshaft_shell::art::palette::Palette;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::shape::Shape;
use mineshaft_shell::art::tiles::{AMBER, Sprite};
use mineshaft_shell::{art, browser};
use mineshaft_text::Lang;
use mineshaft_view::aids::Aids;
use mineshaft_view::geometry::Rect;
use mineshaft_view::viewport::{Viewport, Window};
use web_sys::HtmlCanvasElement;

use super::skin::OverPicture;
use crate::messages::*;

const BACKGROUND: &str = "#1c120b";
const WIDTH: i32 = 1080;
const MARGIN: f64 = 36.0;
const TEXT_SIZE: f64 = 30.0;
const LINE_HEIGHT: f64 = 42.0;
/// A larger board is shown only around the move.
const MOST_LINES_OF_CELLS: u32 = 32;
const MOST_STEPS: usize = 14;

pub fn draw(
    board: &dyn Faces,
    picture: &OverPicture,
    odds: Odds,
    advice: Advice,
    lang: Lang,
) -> HtmlCanvasElement {
    let canvas: HtmlCanvasElement = browser::create("canvas");
    let pen = Pen::new(&canvas);
    let lines = Vec::from_iter(paragraphs(&advice, lang).into_iter().flat_map(|(text, colour)| {
        wrapped(&pen, &text).into_iter().map(move |line| (line, colour))
    }));

    let grid = board.grid();
    let aids = Aids::for_explanation(Some(odds), advice, grid);
    let focus = aids.concerned(grid).map_or(board.focus(), |range| range.middle());
    let [columns, rows] =
        [grid.width(), grid.height()].map(|count| count.min(MOST_LINES_OF_CELLS) as i32);
    let pitch = (WIDTH / (columns + 1)).min(96);
    let window = Window {
        width: WIDTH,
        height: pitch * (rows + 1),
        ratio: 1.0,
        portrait_width: None,
        is_for_fingers: false,
    };
    let viewport = Viewport::fit(grid, window, focus, Some(pitch as u8));

    let top = f64::from(window.height) + MARGIN;
    canvas.set_width(WIDTH as u32);
    canvas.set_height((top + LINE_HEIGHT * lines.len() as f64) as u32);
    pen.rect([0.0, 0.0, WIDTH.into(), canvas.height().into()], BACKGROUND);
    paint_board(&pen, board, picture, &aids, &viewport, window.rect());
    pen.rect([0.0, window.height.into(), WIDTH.into(), canvas.height().into()], BACKGROUND);
    for (index, (line, colour)) in lines.iter().enumerate() {
        pen.text_from(
            "left",
            line,
            [MARGIN, top + LINE_HEIGHT * (index as f64 - 0.2)],
            TEXT_SIZE,
            colour,
        );
    }
    canvas
}

fn paint_board(
    pen: &Pen,
    board: &dyn Faces,
    picture: &OverPicture,
    aids: &Aids,
    viewport: &Viewport,
    area: Rect,
) {
    let look = Look {
        palette: Palette::of(Theme::Lantern),
        shape: Shape::of(viewport),
        size: viewport.cell_size(),
    };
    let atlas = Atlas::new(look);
    viewport.each_under(area, &mut |placed| {
        if !picture.paint_picture(pen, board.grid(), placed.cell, placed.rect) {
            atlas.copy(Sprite::of(board.face(placed.cell), placed.cell), pen, placed.rect);
        }
    });
    viewport.each_under(area, &mut |placed| {
        art::aids::draw(pen, look, aids.display(board, placed.cell), aids, placed.rect)
    });
}

/// Each with its colour.
fn paragraphs(advice: &Advice, lang: Lang) -> Vec<(String, &'static str)> {
    let summary = if advice.pages.is_empty() { &advice.glance.text } else { &advice.conclusion };
    let mut paragraphs = vec![(summary.clone(), "#7dea8c"), (advice.title.clone(), AMBER)];
    let steps = (1..)
        .zip(&advice.pages)
        .map(|(number, page)| (format!("{number}. {}", page.text), "#f6ead6"));
    paragraphs.extend(steps.take(MOST_STEPS));
    let more = advice.pages.len().saturating_sub(MOST_STEPS) as u32;
    paragraphs.extend((more > 0).then(|| (lang.reply_more_steps(more), "#f6ead6")));
    paragraphs.push((lang.reply_signature().into(), "#a8917a"));
    paragraphs
}

/// A line may end at a space, or after any Chinese character.
fn wrapped(pen: &Pen, text: &str) -> Vec<String> {
    pen.context.set_font(&format!("700 {TEXT_SIZE}px system-ui, sans-serif"));
    let fits = |line: &str| {
        pen.context
            .measure_text(line)
            .is_ok_and(|size| size.width() <= f64::from(WIDTH) - 2.0 * MARGIN)
    };
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_inclusive(|symbol: char| symbol == ' ' || symbol > '\u{2e80}') {
        let is_punctuation = !word.contains(char::is_alphanumeric);
        if !is_punctuation && !fits(&format!("{line}{}", word.trim_end())) {
            lines.push(std::mem::take(&mut line));
        }
        line.push_str(word);
    }
    lines.push(line);
    lines
}
