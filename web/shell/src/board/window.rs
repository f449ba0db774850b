//! The room that a board has, and the zoom that the player chose in it.

use super::Content;
use mineshaft_rules::{Cell, Grid};
use mineshaft_view::viewport::{Viewport, Window};
use web_sys::HtmlElement;

use crate::app::App;
use crate::{browser, remembered};

const FOR_FINGERS: &str = "(pointer: coarse), (max-width: 480px), (max-height: 480px)";

pub fn measure(stage: &HtmlElement, content: &dyn Content) -> Window {
    let rect = stage.get_bounding_client_rect();
    let ratio = browser::window().device_pixel_ratio();
    let page = browser::document().document_element();
    let page = page.filter(|page| content.may_turn() && page.client_height() > page.client_width());
    Window {
        width: (rect.width() * ratio) as i32,
        height: (rect.height() * ratio) as i32,
        ratio,
        portrait_width: page.map(|page| (f64::from(page.client_width()) * ratio) as i32),
        is_for_fingers: browser::matches(FOR_FINGERS),
    }
}

/// As the settings would show the board.
pub fn fit(app: App, window: Window, grid: Grid, focus: Cell) -> Viewport {
    Viewport::fit(grid, window, focus, app.settings.with_untracked(|settings| settings.cell_size))
}

/// Each screen keeps one zoom, for as long as the board's size and the Cell size setting stay the
/// same.
pub fn keep_zoom(app: App, grid: Grid, zoom: Option<u32>) {
    let (key, subject) = place_of_zoom(app, grid);
    remembered::remember_for(&key, subject, zoom.unwrap_or(0));
}

pub fn kept_zoom(app: App, grid: Grid) -> Option<u32> {
    let (key, subject) = place_of_zoom(app, grid);
    remembered::recall_for(&key, subject).filter(|&zoom| zoom > 0)
}

fn place_of_zoom(app: App, grid: Grid) -> (String, u64) {
    let setting = app.settings.with_untracked(|settings| settings.cell_size.unwrap_or(0));
    let subject = [grid.width(), grid.height(), setting.into()];
    (
        format!("mineshaft.zoom.{}", app.screen.get_untracked().name()),
        subject.into_iter().fold(0, |all, part| all << 16 | u64::from(part)),
    )
}
