use super::shape::Shape;
use super::{Action, Figures, Input, Recording};
use crate::{Cell, Clicks, Game, Mouse, MouseEvent, Move, Outcome, Pressed, Status, Tile};

/// Plays a [`Recording`] through the same rules and [`Mouse`] as a live game. It yields a [`Turn`]
/// for each input, up to the one that ends the game.
#[derive(Clone, Debug)]
pub struct Playback<'a> {
    recording: &'a Recording,
    next: usize,
    game: Game,
    mouse: Mouse,
    question_marks: bool,
    /// Those made with no button.
    bare_clicks: Clicks,
    shape: Shape,
    /// For each opening, its cells that are not yet open.
    unopened: Vec<u32>,
    /// For each cell, whether it is a mine that has had a flag.
    found: Vec<bool>,
    started: Option<u32>,
    pointer: Option<[i32; 2]>,
    figures: Figures,
}

/// An input, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The input.
    pub input: Input,
    /// The move that it made, if any.
    pub made: Option<Move>,
    /// What that move did.
    pub outcome: Outcome,
}

impl<'a> Playback<'a> {
    pub(super) fn new(recording: &'a Recording) -> Self {
        let layout = &recording.layout;
        let shape = Shape::of(&recording.layout);
        let mut game = (recording.head_start.as_ref())
            .and_then(|position| Game::from_position(layout.clone(), position))
            .unwrap_or_else(|| Game::new(layout.clone()));
        game.set_question_marks(recording.question_marks);
        let mut mouse = Mouse::default();
        mouse.set_click_chords(recording.click_chords);
        let covered = |opening| {
            shape.cells_of(opening).iter().filter(|&&cell| !game.tile(cell).is_opened()).count()
        };
        Self {
            recording,
            next: 0,
            mouse,
            question_marks: recording.question_marks,
            bare_clicks: Clicks::default(),
            unopened: (0..shape.openings() as usize).map(|at| covered(at) as u32).collect(),
            found: vec![false; layout.grid().area() as usize],
            started: None,
            pointer: None,
            figures: Figures {
                spec: layout.spec(),
                status: game.status(),
                time: 0,
                bbbv: shape.bbbv(),
                solved_bbbv: 0,
                openings: shape.openings(),
                islands: shape.islands,
                clicks: Clicks::default(),
                effective_clicks: 0,
                flagged: false,
                path: 0.0,
            },
            game,
            shape,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the held buttons press in.
    pub fn pressed(&self) -> Pressed {
        let mut mouse = self.mouse.clone();
        let last =
            self.recording.inputs[..self.next].last().filter(|input| input.action.has_position());
        if let Some(&last) = last {
            mouse.handle(MouseEvent::Move, self.recording.cell_under(last), &self.game);
        }
        mouse.pressed()
    }

    /// The time of the input that first opened a cell, once it has been played.
    pub fn started(&self) -> Option<u32> {
        self.started
    }

    /// The figures so far.
    pub fn figures(&self) -> Figures {
        let held = self.mouse.clicks();
        let bare = self.bare_clicks;
        let clicks = Clicks {
            left: held.left + bare.left,
            right: held.right + bare.right,
            double: held.double + bare.double,
        };
        let path = self.figures.path * f64::from(Recording::CELL_SIZE)
            / f64::from(self.recording.cell_size.max(1));
        Figures { status: self.game.status(), clicks, path, ..self.figures }
    }

    /// Plays all that is left.
    pub fn finish(&mut self) {
        while self.next().is_some() {
            if !self.game.status().is_over() {
                self.skip_movements();
            }
        }
    }

    /// Does what stepping would, three times as fast.
    fn skip_movements(&mut self) {
        let (Some(started), Some(mut from)) = (self.started, self.pointer) else { return };
        let mut path = self.figures.path;
        for input in &self.recording.inputs[self.next..] {
            if !matches!(input.action, Action::Mouse(MouseEvent::Move)) {
                break;
            }
            self.next += 1;
            if self.recording.is_on_board(*input) {
                path += distance(from, [input.x, input.y]);
                from = [input.x, input.y];
            }
        }
        self.pointer = Some(from);
        self.figures.path = path;
        self.figures.time = self.recording.inputs[self.next - 1].time.saturating_sub(started);
    }

    fn take(&mut self, action: Action, at: Option<Cell>) -> Option<Move> {
        match action {
            Action::Mouse(event) => self.mouse.handle(event, at, &self.game),
            Action::Open => {
                self.bare_clicks.left += 1;
                at.map(Move::Open)
            }
            Action::Chord => {
                self.bare_clicks.double += 1;
                at.map(Move::Chord)
            }
            Action::Mark | Action::EarlyFlag => {
                self.bare_clicks.right += 1;
                let wanted =
                    |&cell: &Cell| action == Action::Mark || self.game.tile(cell) != Tile::Flag;
                at.filter(wanted).map(Move::Mark)
            }
            Action::ToggleQuestionMarks => {
                self.question_marks = !self.question_marks;
                self.game.set_question_marks(self.question_marks);
                None
            }
            Action::Revive => {
                self.game.revive();
                None
            }
        }
    }

    fn credit(&mut self, made: Move, outcome: &Outcome, time: u32) {
        match *outcome {
            Outcome::Opened(ref cells) => {
                self.started.get_or_insert(time);
                let survived = self.game.status() != Status::Lost;
                self.figures.effective_clicks +=
                    u32::from(survived || matches!(made, Move::Chord(_)));
                for &cell in cells.iter().filter(|&&cell| !self.game.layout().is_mine(cell)) {
                    self.figures.solved_bbbv += u32::from(!self.shape.is_in_opening(cell));
                    for opening in self.shape.openings_around(cell) {
                        self.unopened[opening] -= 1;
                        self.figures.solved_bbbv += u32::from(self.unopened[opening] == 0);
                    }
                }
            }
            Outcome::Marked(cell) if self.game.tile(cell) == Tile::Flag => {
                self.figures.flagged = true;
                let found = &mut self.found[self.game.grid().index(cell)];
                if self.game.layout().is_mine(cell) && !std::mem::replace(found, true) {
                    self.figures.effective_clicks += 1;
                }
            }
            _ => {}
        }
    }
}

#[inline]
fn distance(from: [i32; 2], to: [i32; 2]) -> f64 {
    let (across, down) = (f64::from(to[0] - from[0]), f64::from(to[1] - from[1]));
    (across * across + down * down).sqrt()
}

impl Iterator for Playback<'_> {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        let input = *self.recording.inputs.get(self.next)?;
        match self.game.status() {
            Status::Lost if input.action == Action::Revive => {}
            status if status.is_over() => return None,
            _ => {}
        }
        self.next += 1;
        let mut made = None;
        let mut outcome = Outcome::Nothing;
        // Nearly every input is a movement, which only `pressed` needs to tell the mouse about.
        if input.action != Action::Mouse(MouseEvent::Move) {
            made = self.take(input.action, self.recording.cell_under(input));
        }
        if let Some(made) = made {
            outcome = self.game.apply(made);
            self.credit(made, &outcome, input.time);
        }
        if let Some(started) = self.started {
            self.figures.time = input.time.saturating_sub(started);
            if self.recording.is_on_board(input) && input.action.has_position() {
                let to = [input.x, input.y];
                self.figures.path +=
                    self.pointer.replace(to).map_or(0.0, |from| distance(from, to));
            }
        }
        Some(Turn { input, made, outcome })
    }
}
