//! The editor. After every stroke it says whether the puzzle is fair.

mod controls;

use mineshaft_protocol::Answer;
use mineshaft_protocol::puzzles::{AssessPuzzle, FindUnneededClues};
use mineshaft_puzzles::draft::{Brush, Draft};
use mineshaft_puzzles::formats::json;
use mineshaft_puzzles::play::Work;
use mineshaft_puzzles::{Assessment, Place, Puzzle, Solving};
use mineshaft_shell::widgets::{focus_on_mount, icon_button};
use mineshaft_shell::worker::Worker;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Puzzles;
use super::board::{Input, PuzzleBoard, Target};
use super::looks::{Overlay, Scene};
use crate::common::{requests, widgets};
use crate::messages::*;
use crate::puzzles::plan::Plan;

#[derive(Clone, Copy)]
struct Editor {
    puzzles: Puzzles,
    draft: Signal<Draft>,
    puzzle: ReadSignal<Puzzle>,
    earlier: Signal<Vec<Draft>>,
    brush: Signal<Brush>,
    /// Whether the stroke under way paints or wipes.
    stroke: Signal<bool>,
    verdict: Signal<Verdict>,
    worker: Signal<Worker>,
}

#[derive(Clone)]
enum Verdict {
    Waiting,
    /// With the cause, and the cells at fault.
    Unsound(String, Vec<Place>),
    Assessed(Assessment),
}

pub(super) fn view(puzzles: Puzzles) -> View {
    let app = puzzles.app;
    let lang = app.lang();
    let mut draft = puzzles.progress.with(|progress| progress.draft.clone());
    // An imported one may have uneven rows.
    draft.resize(draft.size());
    let draft = create_signal(draft);
    let editor = Editor {
        puzzles,
        draft,
        puzzle: create_memo(move || draft.with(Draft::puzzle)),
        earlier: create_signal(Vec::new()),
        brush: create_signal(Brush::Mine),
        stroke: create_signal(true),
        verdict: create_signal(Verdict::Waiting),
        worker: create_signal(Worker::default()),
    };
    let board = PuzzleBoard::new(app);
    let field = board.view(move |input| editor.take(input));
    on_mount(move || {
        create_effect(on(editor.puzzle, move || editor.assess()));
        create_effect(move || {
            let puzzle = editor.puzzle.get_clone();
            let faulty = match editor.verdict.get_clone() {
                Verdict::Unsound(_, cells) => cells,
                Verdict::Assessed(assessment) if !puzzle.given.is_empty() => assessment.left,
                _ => Vec::new(),
            };
            let overlay = Overlay { faulty, ..Overlay::default() };
            let solving = Solving::of(&puzzle);
            let plan = Plan::of(&puzzle, true);
            board.show(&Scene {
                puzzle: &puzzle,
                plan: &plan,
                known: solving.position().known(),
                work: &Work::default(),
                overlay: &overlay,
                is_edited: true,
                lang,
            });
        });
    });
    focus_on_mount(".puzzle h2");
    let undo = icon_button(app, widgets::UNDO, Lang::undo, move || editor.undo());
    let top = widgets::top(app, lang.puzzle_editor().into(), View::new(), vec![undo]);
    let side = controls::side(editor);
    let brushes = controls::brushes(editor);
    view! {
        div(class="game board-screen puzzle puzzle-editor") {
            (top) (field)
            section(class="side", tabindex="0", aria-label=lang.puzzle_notes()) { (side) }
            div(class="brushes", role="group", aria-label=lang.puzzle_tools()) { (brushes) }
        }
    }
}

impl Editor {
    fn take(self, input: Input) {
        let brush = self.brush.get_untracked();
        let has = |place| self.draft.with_untracked(|draft| draft.has(place, brush));
        match input {
            Input::Press(place) | Input::Activate(Target::Cell(place)) => {
                self.stroke.set(!has(place));
                self.edit(|draft| draft.paint(place, brush, self.stroke.get_untracked()));
            }
            // A line's label moves the board under the pointer.
            Input::Drag(_) if matches!(brush, Brush::Row(_) | Brush::Column(_)) => {}
            Input::Drag(place) if has(place) != self.stroke.get_untracked() => {
                let mut draft = self.draft.get_clone_untracked();
                draft.paint(place, brush, self.stroke.get_untracked());
                self.set(draft);
            }
            _ => {}
        }
    }

    /// As one step that can be undone.
    fn edit(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.get_clone_untracked();
        self.earlier.update(|earlier| earlier.push(draft.clone()));
        change(&mut draft);
        self.set(draft);
    }

    fn undo(self) {
        self.earlier.update(Vec::pop).into_iter().for_each(|draft| self.set(draft));
    }

    fn set(self, draft: Draft) {
        self.puzzles.app.change(self.puzzles.progress, |progress| progress.draft = draft.clone());
        self.draft.set(draft);
    }

    fn assess(self) {
        let app = self.puzzles.app;
        let lang = app.lang_untracked();
        let puzzle = self.puzzle.get_clone_untracked();
        if let Some((rule, cells)) = puzzle.broken_rule() {
            return self
                .verdict
                .set(Verdict::Unsound(lang.puzzle_breaks_rule(rule.title(lang)), cells));
        }
        if puzzle.mine_count() == 0 {
            return self.verdict.set(Verdict::Unsound(lang.puzzle_editor_tip().into(), Vec::new()));
        }
        self.verdict.set(Verdict::Waiting);
        // One request at a time keeps the worker warm through a stroke.
        if self.worker.with_untracked(Worker::is_busy) {
            return;
        }
        let request = AssessPuzzle(json::write(&puzzle));
        requests::ask_own(app, &self.worker.get_clone_untracked(), &request, move |answer| {
            if self.puzzle.with_untracked(|now| *now != puzzle) {
                return self.assess();
            }
            self.verdict.set(
                answer.map_or_else(|cause| Verdict::Unsound(cause, Vec::new()), Verdict::Assessed),
            );
        });
    }

    fn remove_unneeded_clues(self) {
        let puzzle = self.puzzle.get_clone_untracked();
        self.verdict.set(Verdict::Waiting);
        let request = FindUnneededClues(json::write(&puzzle));
        let on_answer = move |answer: Answer<Vec<usize>>| match answer {
            Ok(clues) if self.puzzle.with_untracked(|now| *now == puzzle) => {
                self.edit(|draft| draft.remove_clues(&clues))
            }
            _ => self.assess(),
        };
        requests::ask_own(
            self.puzzles.app,
            &self.worker.get_clone_untracked(),
            &request,
            on_answer,
        );
    }
}
