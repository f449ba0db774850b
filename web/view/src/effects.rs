//! Which animations each event starts. Only cells in view get any, so the cost follows the window.

use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::Cell;

use crate::animation::{Animation, End};
use crate::geometry::CellRange;

/// The chain of blasts after a loss starts this long after the first, and takes at most this long.
const CHAIN_DELAY: Millis = 260;
const CHAIN_TIME: Millis = 1_100;
const CHAIN_STEP: Millis = 80;
pub const RIPPLE_TIME: Millis = 280;
const RIPPLE_STEP: Millis = 22;
/// A loop ends after this long, so that an idle page draws nothing.
const LOOP_TIME: Millis = 4_000;

/// A kind of effect. Later kinds are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Art {
    /// Rock that hides a mine until the chain reaches it.
    Cover,
    Plant,
    Ripple,
    Flash,
    Beckon,
    Sparkle,
    /// The board's mode draws it.
    OfMode(ModeArt),
    ChainBlast,
    Blast,
    /// Tells a finger that its press has become a long one.
    HoldCue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModeArt {
    /// What is drawn, in the mode's own terms.
    pub picture: [u8; 2],
    pub frames: u32,
    pub interval: Millis,
    /// Its width, against a cell's.
    pub percent: u16,
}

impl Art {
    fn animation(self, position: Cell, start: Millis) -> Animation {
        let (frames, interval, scale, end) = match self {
            Art::Cover => (1, 1, 1.0, End::Stop),
            Art::Plant => (6, 22, 1.0, End::Stop),
            Art::Ripple => (6, 32, 1.0, End::Stop),
            Art::Flash => (8, 50, 1.0, End::Stop),
            Art::OfMode(art) => {
                (art.frames, art.interval, f64::from(art.percent) / 100.0, End::Stop)
            }
            Art::Beckon => (16, 50, 3.0, End::Loop),
            Art::Sparkle => (10, 40, 1.6, End::Stop),
            Art::ChainBlast => (10, 36, 2.6, End::Stop),
            Art::Blast => (18, 40, 6.0, End::Hold),
            Art::HoldCue => (4, 25, 5.0, End::Hold),
        };
        Animation { frames, interval, position, scale, start, end }
    }
}

#[derive(Clone, Copy, Debug)]
struct Effect {
    art: Art,
    animation: Animation,
    shown: Option<u32>,
    cut_off: Millis,
}

#[derive(Debug, Default)]
pub struct Effects {
    playing: Vec<Effect>,
    /// Leaves out all movement. The flash of a refused chord stays, as a still highlight.
    pub reduced_motion: bool,
}

impl Effects {
    pub fn react(&mut self, event: &Event, board: &dyn Faces, view: CellRange, now: Millis) {
        let in_view = |cell: &&Cell| view.contains(**cell);
        let showing = |face: Face| view.cells().filter(move |&cell| board.face(cell) == face);
        match *event {
            Event::ChordRefused(ref cells) => {
                for &cell in cells {
                    self.cut(|art, at| art == Art::Flash && at == cell);
                    self.start(Art::Flash, cell, now);
                }
            }
            _ if self.reduced_motion => {}
            Event::Opened { from, ref cells } => {
                let cells: Vec<Cell> = cells.iter().filter(in_view).copied().collect();
                self.spread(Art::Ripple, from, &cells, now);
            }
            Event::Marked(cell) => {
                self.cut(|art, at| art == Art::Plant && at == cell);
                if board.face(cell) == Face::Flag {
                    self.start(Art::Plant, cell, now);
                }
            }
            Event::Exploded(cell) => self.start(Art::Blast, cell, now),
            Event::Lost { at } => self.chain(at, showing(Face::Mine).collect(), now),
            Event::StairsFound(stairs) | Event::FloorCleared { stairs, .. } => {
                self.cut(|art, _| art == Art::Beckon);
                self.start(Art::Beckon, stairs, now);
            }
            Event::Won => {
                let flags: Vec<Cell> = showing(Face::Flag).collect();
                self.spread(Art::Sparkle, board.focus(), &flags, now);
            }
            Event::Spared(cell) => self.start(Art::Sparkle, cell, now),
            _ => {}
        }
    }

    /// Shows the long-press cue on a cell, or takes it away.
    pub fn cue_hold(&mut self, cell: Option<Cell>, now: Millis) {
        self.cut(|art, _| art == Art::HoldCue);
        if let Some(cell) = cell {
            self.start(Art::HoldCue, cell, now);
        }
    }

    /// Moves on to `now`, and calls `changed` for each animation whose frame differs.
    pub fn advance(&mut self, now: Millis, mut changed: impl FnMut(&Animation)) {
        self.playing.retain_mut(|effect| {
            let cut_off = now >= effect.cut_off;
            let frame = if cut_off { None } else { effect.animation.frame(now) };
            if std::mem::replace(&mut effect.shown, frame) != frame {
                changed(&effect.animation);
            }
            frame.is_some() || !cut_off && !effect.animation.is_settled(now)
        });
    }

    /// Whether [`Effects::advance`] has more changes to come.
    pub fn is_moving(&self, now: Millis) -> bool {
        self.playing.iter().any(|effect| !effect.animation.is_settled(now))
    }

    /// What to draw, bottom first: the art, its animation and the frame.
    pub fn frames(&self) -> impl Iterator<Item = (Art, &Animation, u32)> {
        self.playing
            .iter()
            .filter_map(|effect| Some((effect.art, &effect.animation, effect.shown?)))
    }

    pub fn start(&mut self, art: Art, cell: Cell, start: Millis) {
        let mut animation = art.animation(cell, start);
        if self.reduced_motion {
            animation.interval *= u64::from(animation.frames);
            animation.frames = 1;
        }
        self.play(art, animation);
    }

    fn play(&mut self, art: Art, animation: Animation) {
        let cut_off =
            if animation.end == End::Loop { animation.start + LOOP_TIME } else { Millis::MAX };
        let place = self.playing.partition_point(|effect| effect.art <= art);
        self.playing.insert(place, Effect { art, animation, shown: None, cut_off });
    }

    fn cut(&mut self, matches: impl Fn(Art, Cell) -> bool) {
        for effect in &mut self.playing {
            if matches(effect.art, effect.animation.position) {
                effect.cut_off = 0;
            }
        }
    }

    /// Starts `art` on each cell, later the farther it lies from `from`.
    pub fn spread(&mut self, art: Art, from: Cell, cells: &[Cell], now: Millis) {
        let reach = cells.iter().map(|&cell| distance(from, cell)).fold(1.0, f64::max);
        let step = (RIPPLE_TIME as f64 / reach).min(RIPPLE_STEP as f64);
        for &cell in cells {
            self.start(art, cell, now + (distance(from, cell) * step) as Millis);
        }
    }

    fn chain(&mut self, from: Cell, mines: Vec<Cell>, now: Millis) {
        // Numbers are sorted elsewhere too, so this adds no copy of the sort to the download.
        let key =
            |(index, &mine): (u64, &Cell)| ((distance(from, mine) * 16.0) as u64) << 32 | index;
        let mut nearest_first = Vec::from_iter((0..).zip(&mines).map(key));
        nearest_first.sort_unstable();
        let count = mines.len() as Millis;
        for (order, key) in (0..).zip(nearest_first) {
            let mine = mines[key as u32 as usize];
            let delay = CHAIN_DELAY + order * CHAIN_TIME.min(count * CHAIN_STEP) / count;
            self.play(Art::Cover, Animation { interval: delay, ..Art::Cover.animation(mine, now) });
            self.start(Art::ChainBlast, mine, now + delay);
        }
    }

    /// When each blast of a chain begins, for the sound to follow.
    pub fn chain_times(&self) -> impl Iterator<Item = Millis> {
        let chain = self.playing.iter().filter(|effect| effect.art == Art::ChainBlast);
        chain.map(|effect| effect.animation.start)
    }
}

fn distance(from: Cell, to: Cell) -> f64 {
    let (across, down) = (f64::from(from.x.abs_diff(to.x)), f64::from(from.y.abs_diff(to.y)));
    (across * across + down * down).sqrt()
}
