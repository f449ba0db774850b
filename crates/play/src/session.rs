//! One game or Endless run: input goes in, events come out.

use mineshaft_rules::{
    Cell, Game, Grid, KeepClear, Layout, Mouse, MouseEvent, Move, Outcome, Pressed, Rng, Spec,
    Status, Tile,
};

use crate::clock::Clock;
use crate::endless::Run;
use crate::face::Face;
use crate::score::Earnings;
use crate::settings::{FirstClick, Settings};
use crate::{DOUBLE_CLICK, Millis};

/// Deals tried for a dug opening that leaves the player something to do.
const DUG_ATTEMPTS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic(Spec),
    /// Endless, from this first floor.
    Endless(Spec),
    /// A known layout, all covered, with no first-click protection.
    Practice(Layout),
}

/// Something that the page should show or sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened { from: Cell, cells: Vec<Cell> },
    Marked(Cell),
    ChordRefused(Vec<Cell>),
    Exploded(Cell),
    StairsFound(Cell),
    LifeSpent,
    FloorCleared { stairs: Cell, life_earned: bool },
    Descended,
    Won,
    Lost { at: Cell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OpenedMine,
    ChordOverWrongFlag,
}

/// What the result card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub ending: Ending,
    pub time: Millis,
    pub board_score: u64,
    pub total_score: u64,
}

pub struct Session {
    mode: Mode,
    settings: Settings,
    rng: Rng,
    game: Game,
    /// Where the board's first opening is, or its middle before there is one.
    start: Cell,
    run: Option<Run>,
    mouse: Mouse,
    flag_mode: bool,
    clock: Clock,
    paused: bool,
    stairs_found_at: Option<Millis>,
    /// The held left button went down on the stairs, alone and on purpose.
    descending: bool,
    report: Option<Report>,
}

impl Session {
    pub fn new(mode: Mode, settings: &Settings, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (game, start) = match &mode {
            Mode::Classic(spec) | Mode::Endless(spec) => deal(*spec, settings, &mut rng),
            Mode::Practice(layout) => (Game::new(layout.clone()), middle(layout.grid())),
        };
        let mut session = Self {
            run: matches!(mode, Mode::Endless(_)).then(Run::new),
            mode,
            settings: settings.clone(),
            rng,
            game,
            start,
            mouse: Mouse::default(),
            flag_mode: false,
            clock: Clock::default(),
            paused: false,
            stairs_found_at: None,
            descending: false,
            report: None,
        };
        session.configure(settings);
        session.hide_stairs();
        session
    }

    /// Adopts changed settings in mid-game.
    pub fn configure(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        self.game.set_question_marks(settings.question_marks);
        self.mouse.set_click_chords(settings.click_chords);
    }

    /// In flag mode, a click that would open a cell marks it instead.
    pub fn set_flag_mode(&mut self, on: bool) {
        self.flag_mode = on;
    }

    pub fn mouse(&mut self, event: MouseEvent, at: Option<Cell>, now: Millis) -> Vec<Event> {
        let action = self.mouse.handle(event, at, &self.game);
        let stairs = self.run.as_ref().and_then(Run::stairs).filter(|_| self.report.is_none());
        let was_descending = self.descending;
        self.descending = match event {
            MouseEvent::Move => was_descending,
            MouseEvent::LeftPress => {
                stairs.map(Pressed::Cell) == Some(self.mouse.pressed())
                    && self.stairs_found_at.is_some_and(|found| now >= found + DOUBLE_CLICK)
            }
            _ => false,
        };
        if event == MouseEvent::LeftRelease && was_descending && at == stairs {
            return self.descend();
        }
        match action {
            Some(Move::Open(cell)) if self.flag_mode => self.play(Move::Mark(cell), now),
            Some(action) => self.play(action, now),
            None => Vec::new(),
        }
    }

    /// A finger's long press chords a number, and elsewhere does what a tap would not.
    pub fn long_press(&mut self, cell: Cell, now: Millis) -> Vec<Event> {
        let action = match self.game.tile(cell) {
            Tile::Open(_) => Move::Chord(cell),
            _ if self.flag_mode => Move::Open(cell),
            _ => Move::Mark(cell),
        };
        self.play(action, now)
    }

    /// Stops the clock while the board is out of sight.
    pub fn pause(&mut self, now: Millis) {
        self.paused |= self.clock.is_running();
        self.clock.stop(now);
        self.mouse(MouseEvent::Cancel, None, now);
    }

    pub fn resume(&mut self, now: Millis) {
        if std::mem::take(&mut self.paused) {
            self.clock.run(now);
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn spec(&self) -> Spec {
        self.game.layout().spec()
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn face(&self, cell: Cell) -> Face {
        Face::of(&self.game, cell, self.run.as_ref().and_then(Run::stairs))
    }

    pub fn mines_left(&self) -> i32 {
        if self.game.status() == Status::Won { 0 } else { self.game.mines_left() }
    }

    /// The board score that may be shown now: this board's flags count only once it is over.
    pub fn score(&self) -> u64 {
        let live = || (self.banked() + Earnings::so_far(&self.game)).points;
        self.report.map_or_else(live, |report| report.board_score)
    }

    pub fn report(&self) -> Option<Report> {
        self.report
    }

    /// Whether leaving would abandon a game that the player has begun.
    pub fn is_under_way(&self) -> bool {
        self.paused || self.clock.is_running()
    }

    /// The covered cells that should look pressed in.
    pub fn pressed(&self) -> Vec<Cell> {
        let (centre, block) = match self.mouse.pressed() {
            _ if self.game.status().is_over() || self.descending => return Vec::new(),
            Pressed::Nothing => return Vec::new(),
            Pressed::Block(cell) => (cell, true),
            Pressed::Cell(cell) => {
                (cell, self.settings.click_chords && self.game.tile(cell).is_opened())
            }
        };
        let around = self.game.grid().neighbours(centre).filter(|_| block);
        around.chain([centre]).filter(|&cell| self.game.tile(cell).can_open()).collect()
    }

    fn play(&mut self, action: Move, now: Millis) -> Vec<Event> {
        if let Move::Open(cell) = action {
            self.protect_first_click(cell);
        }
        match (self.game.apply(action), action) {
            (Outcome::Marked(cell), _) => vec![Event::Marked(cell)],
            (Outcome::ChordRefused(cells), _) => vec![Event::ChordRefused(cells)],
            (Outcome::Opened(cells), Move::Open(from) | Move::Chord(from)) => {
                self.after_opening(action, from, cells, now)
            }
            _ => Vec::new(),
        }
    }

    fn protect_first_click(&mut self, cell: Cell) {
        let first = self.game.status() == Status::Ready && self.game.tile(cell).can_open();
        if first && !matches!(self.mode, Mode::Practice(_)) {
            let keep_clear = match self.settings.first_click {
                FirstClick::Safe => KeepClear::Cell(cell),
                FirstClick::Opening | FirstClick::Dug => KeepClear::Opening(cell),
            };
            self.game.redeal(Layout::deal(self.spec(), keep_clear, &mut self.rng));
            self.start = cell;
        }
    }

    fn after_opening(
        &mut self,
        action: Move,
        from: Cell,
        cells: Vec<Cell>,
        now: Millis,
    ) -> Vec<Event> {
        self.clock.run(now);
        self.hide_stairs();
        let mines: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.game.tile(cell) == Tile::Exploded).collect();
        let stairs = self.run.as_ref().and_then(Run::stairs);
        let found = stairs.filter(|stairs| cells.contains(stairs));

        let mut events = vec![Event::Opened { from, cells }];
        events.extend(mines.iter().copied().map(Event::Exploded));
        if let Some(stairs) = found {
            self.stairs_found_at = Some(now);
            events.push(Event::StairsFound(stairs));
        }
        if let Some(&at) = mines.first() {
            if self.run.as_mut().is_some_and(Run::spend_life) {
                self.game.revive();
                events.push(Event::LifeSpent);
            } else {
                let chorded = matches!(action, Move::Chord(_));
                self.finish(
                    if chorded { Ending::ChordOverWrongFlag } else { Ending::OpenedMine },
                    now,
                );
                events.push(Event::Lost { at });
            }
        } else if self.game.status() == Status::Won {
            if let Some((run, stairs)) = self.run.as_mut().zip(stairs) {
                events.push(Event::FloorCleared { stairs, life_earned: run.earn_life() });
            } else {
                self.finish(Ending::Won, now);
                events.push(Event::Won);
            }
        }
        events
    }

    fn hide_stairs(&mut self) {
        if let Some(run) = &mut self.run
            && run.stairs().is_none()
            && self.game.opened() > 0
        {
            run.hide_stairs(&self.game, &mut self.rng);
        }
    }

    fn descend(&mut self) -> Vec<Event> {
        let Some(run) = &mut self.run else { return Vec::new() };
        (self.game, self.start) = deal(run.descend(&self.game), &self.settings, &mut self.rng);
        self.game.set_question_marks(self.settings.question_marks);
        self.stairs_found_at = None;
        self.hide_stairs();
        vec![Event::Descended]
    }

    fn finish(&mut self, ending: Ending, now: Millis) {
        self.clock.stop(now);
        let time = self.clock.elapsed(now);
        let earnings = self.banked() + Earnings::at_end(&self.game);
        self.report = Some(Report {
            ending,
            time,
            board_score: earnings.points,
            total_score: earnings.total(time),
        });
    }

    fn banked(&self) -> Earnings {
        self.run.as_ref().map(Run::banked).unwrap_or_default()
    }
}

/// A fresh board and its starting point. Unless an opening is dug here, the first click redeals.
fn deal(spec: Spec, settings: &Settings, rng: &mut Rng) -> (Game, Cell) {
    if settings.first_click == FirstClick::Dug {
        let starts = spec.grid().cells().filter(|&cell| spec.has_room_for_opening(cell));
        for _ in 0..DUG_ATTEMPTS {
            let Some(start) = rng.choose(starts.clone()) else { break };
            let mut game = Game::new(Layout::deal(spec, KeepClear::Opening(start), rng));
            game.apply(Move::Open(start));
            if game.status() == Status::Playing {
                return (game, start);
            }
        }
    }
    (Game::new(Layout::deal(spec, KeepClear::Nothing, rng)), middle(spec.grid()))
}

fn middle(grid: Grid) -> Cell {
    Cell::new(grid.width() / 2, grid.height() / 2)
}
