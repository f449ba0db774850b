//! A puzzle's board as SVG, with the clues that lie on no cell in a bar above it.

mod input;

use std::rc::Rc;

use mineshaft_puzzles::{Place, Puzzle, Rule};
use mineshaft_shell::app::App;
use mineshaft_shell::board::ARRANGEMENT;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{Icon, icon, icon_button};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub use self::input::Input;
use super::art;
use super::looks::{Look, Scene};
use crate::common::widgets::LENS;
use crate::messages::*;
use crate::puzzles::plan::{Home, Plan};

/// A board that is wider or higher than this, in a plan's units, can be enlarged.
const LARGE: f32 = 1_050.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Cell(Place),
    Clue(usize),
    Rule(Rule),
}

#[derive(Clone, Copy)]
pub struct PuzzleBoard {
    app: App,
    root: NodeRef,
    plan: Signal<Option<Plan>>,
    rules: Signal<Vec<Rule>>,
    /// Each element that has a look, and the look that it has now.
    parts: Signal<Vec<(Target, Element, Look)>>,
    /// The cell that the Tab key leads to.
    cursor: Signal<Place>,
    zoom: Signal<u32>,
}

impl PuzzleBoard {
    pub fn new(app: App) -> Self {
        Self {
            app,
            root: create_node_ref(),
            plan: create_signal(None),
            rules: create_signal(Vec::new()),
            parts: create_signal(Vec::new()),
            cursor: create_signal(0),
            zoom: create_signal(1),
        }
    }

    pub fn view(self, on_input: impl Fn(Input) + 'static) -> View {
        let on_input = Rc::new(on_input);
        on_mount(move || {
            browser::set_attribute(&self.element(), ARRANGEMENT, "puzzle");
            input::listen(self, on_input);
            create_effect(move || {
                browser::set_style(&self.element(), "--zoom", &self.zoom.get().to_string())
            });
        });
        let chips = View::from_dynamic(move || self.chips());
        view! {
            div(class="field") {
                div(r#ref=self.root, class="stage puzzle-stage") { div(class="puzzle-chips") { (chips) } div(class="puzzle-window") {} }
            }
        }
    }

    /// It is built afresh only if its plan has changed.
    pub fn show(self, scene: &Scene) {
        let is_same = self.plan.with_untracked(|plan| plan.as_ref() == Some(scene.plan))
            && self.rules.with_untracked(|rules| *rules == scene.puzzle.rules);
        if !is_same {
            self.build(scene.puzzle, scene.plan, scene.is_edited);
        }
        let cells = scene.cells();
        self.parts.update_silent(|parts| {
            for (target, element, shown) in parts {
                let look = match *target {
                    Target::Cell(place) => cells[place].clone(),
                    Target::Clue(index) => scene.clue(index),
                    Target::Rule(_) => continue,
                };
                if look != *shown {
                    browser::set_attribute(element, "class", &look.class);
                    browser::set_attribute(element, "aria-label", &look.name);
                    element
                        .last_element_child()
                        .inspect(|content| content.set_inner_html(&look.markup));
                    *shown = look;
                }
            }
        });
    }

    /// What a screen reader calls it.
    pub fn name_of(self, place: Place) -> String {
        self.part(place).and_then(|element| element.get_attribute("aria-label")).unwrap_or_default()
    }

    pub fn focus(self) {
        self.part(self.cursor.get_untracked())
            .inspect(|element| _ = element.unchecked_ref::<HtmlElement>().focus());
    }

    fn element(self) -> HtmlElement {
        self.root.get().unchecked_into()
    }

    fn part(self, place: Place) -> Option<Element> {
        self.parts.with_untracked(|parts| {
            Some(parts.iter().find(|part| part.0 == Target::Cell(place))?.1.clone())
        })
    }

    fn set_cursor(self, place: Place) {
        self.part(self.cursor.replace(place))
            .inspect(|old| browser::set_attribute(old, "tabindex", "-1"));
        self.part(place).inspect(|new| browser::set_attribute(new, "tabindex", "0"));
    }

    fn build(self, puzzle: &Puzzle, plan: &Plan, with_gaps: bool) {
        let root = self.element();
        let had_focus =
            root.query_selector("[role=gridcell]:focus").is_ok_and(|found| found.is_some());
        self.rules.set_silent(puzzle.rules.clone());
        self.plan.set(Some(plan.clone()));
        if let Ok(Some(window)) = root.query_selector(".puzzle-window") {
            window.set_inner_html(&skeleton(plan, with_gaps, self.app.lang_untracked()));
        }
        let Ok(found) = root.query_selector_all("[data-cell], [data-clue]") else { return };
        let elements = (0..found.length())
            .filter_map(|index| found.get(index))
            .map(JsCast::unchecked_into::<Element>);
        self.parts.set_silent(
            elements
                .filter_map(|element| Some((input::target(&element)?, element, Look::default())))
                .collect(),
        );
        let cursor = self.cursor.get_untracked();
        self.set_cursor(if self.part(cursor).is_some() {
            cursor
        } else {
            plan.board.cells().next().unwrap_or(0)
        });
        if had_focus {
            self.focus();
        }
    }

    fn chips(self) -> View {
        let Some(plan) = self.plan.get_clone() else { return View::new() };
        let lang = self.app.lang_untracked();
        let clue = |(index, home): (usize, &Home)| {
            let sign = match *home {
                Home::Region(colour) => art::picture(art::sign("sign", colour, [0.0; 2], 2.6)),
                Home::Total => icon(Icon::Mine),
                _ => return None,
            };
            let value = art::picture(String::new());
            Some(view! { button(r#type="button", data-clue=index.to_string()) { (sign) (value) } })
        };
        let rule = |rule: Rule| {
            let picture = icon(art::rule_icon(rule));
            view! { button(r#type="button", data-rule=rule.name()) { (picture) span { (rule.title(lang)) } } }
        };
        let mut chips = Vec::from_iter(plan.homes.iter().enumerate().filter_map(clue));
        chips.extend(self.rules.get_clone_untracked().into_iter().map(rule));
        if plan.frame[2].max(plan.frame[3]) > LARGE {
            chips.push(icon_button(self.app, LENS, Lang::puzzle_zoom, move || {
                self.zoom.set(self.zoom.get() % 3 + 1)
            }));
        }
        chips.into()
    }
}

/// Each part has an outline that takes the pointer, and last a group for its look.
fn skeleton(plan: &Plan, with_gaps: bool, lang: Lang) -> String {
    let board = &plan.board;
    let height = board.area() / board.width();
    let mut rows = String::new();
    for y in 0..height {
        let places = (y * board.width()..(y + 1) * board.width())
            .filter(|&place| with_gaps || board.is_cell(place));
        let cell = |place: Place| {
            let [left, top] = plan.centre(place);
            let column = place % board.width() + 1;
            let outline = plan.outline();
            format!(
                r#"<g role="gridcell" aria-colindex="{column}" tabindex="-1" data-cell="{place}" transform="translate({left} {top})"><path class="tile" d="{outline}"/><g aria-hidden="true"/></g>"#
            )
        };
        let cells = String::from_iter(places.map(cell));
        if !cells.is_empty() {
            rows += &format!(r#"<g role="row" aria-rowindex="{}">{cells}</g>"#, y + 1);
        }
    }
    let label = |(index, home): (usize, &Home)| {
        let Home::Label([left, top], _) = home else { return None };
        Some(format!(
            r#"<g role="button" tabindex="0" data-clue="{index}" transform="translate({left} {top})"><circle class="tile" r="33"/><g aria-hidden="true"/></g>"#
        ))
    };
    let labels = String::from_iter(plan.homes.iter().enumerate().filter_map(label));
    let [left, top, across, down] = plan.frame;
    let grid = format!(
        r#"<g role="grid" aria-label="{}" aria-colcount="{}" aria-rowcount="{height}">{rows}</g>"#,
        lang.board(),
        board.width()
    );
    format!(
        r#"<svg class="puzzle-art" role="none" viewBox="{left} {top} {across} {down}">{grid}{labels}</svg>"#
    )
}
