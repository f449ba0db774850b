//! What the player's inputs do to the game, and what then lies over the board.

use std::rc::Rc;

use mineshaft_puzzles::play::{Game, Ruling, Work};
use mineshaft_puzzles::{Finding, Place};
use mineshaft_shell::game::sound::{Played, Synth, with_synth};

use super::{Screen, Tool, Topic};
use crate::puzzles::page::board::{Input, Target};
use crate::puzzles::page::looks::Overlay;
use crate::puzzles::progress::Save;

impl Screen {
    pub(super) fn take(self, input: Input) {
        let tool = self.tool.get_untracked();
        match input {
            Input::Point(target) if target != self.pointed.get_untracked() => {
                self.pointed.set(target)
            }
            Input::Tap(Target::Cell(place)) | Input::Activate(Target::Cell(place))
                if self.is_unknown(place) =>
            {
                self.apply(tool, place)
            }
            Input::Tap(target) | Input::Activate(target) => self.explain(target),
            Input::Other(place) if self.is_unknown(place) => {
                self.apply(if tool == Tool::Flag { Tool::Dig } else { Tool::Flag }, place)
            }
            Input::Digit(place, colour) => self.apply(Tool::Pencil(colour), place),
            _ => {}
        }
    }

    pub(super) fn advance_hint(self) {
        let lang = self.puzzles.app.lang_untracked();
        let topic = match self.topic.get_clone_untracked() {
            _ if self.is_solved() => return,
            Topic::Hint(found, None) => Topic::Hint(found, Some(0)),
            Topic::Hint(found, Some(page)) if page + 1 < found.1.pages.len() => {
                Topic::Hint(found, Some(page + 1))
            }
            Topic::Hint(found, _) => {
                self.change(|game| game.follow(&found.0));
                self.sound_move(false);
                Topic::Puzzle
            }
            _ => self
                .change(|game| game.hint(lang))
                .map_or(Topic::NoHint, |found| Topic::Hint(Rc::new(found), None)),
        };
        self.topic.set(topic);
    }

    pub(super) fn switch_supposing(self) {
        self.is_supposing.set(!self.is_supposing.get_untracked());
        self.topic.set(Topic::Puzzle);
        self.change(Game::take_back_suppositions);
    }

    pub(super) fn restart(self) {
        self.topic.set(Topic::Puzzle);
        // Only a puzzle that has been solved starts with a clean sheet.
        let work = if self.is_solved() {
            Work::default()
        } else {
            self.read(|game| game.work().restarted())
        };
        self.change(|game| *game = Game::new(game.puzzle().clone(), work));
    }

    pub(super) fn overlay(self) -> Overlay {
        let mut overlay = Overlay { broken: self.read(Game::clash).clues, ..Overlay::default() };
        let mut shown = self.pointed.get();
        match self.topic.get_clone() {
            Topic::Explained(target) => {
                overlay.ringed = self.clues_at(target);
                shown =
                    shown.filter(|&pointed| !self.clues_at(pointed).is_empty()).or(Some(target));
            }
            Topic::Slip(claim, layout) => {
                let ghost = |place: Place| Finding { place, is_mine: layout[place] };
                let is_shown = |ghost: &Finding| ghost.is_mine || ghost.place == claim.place;
                overlay.ghosts = self
                    .read(|game| game.position().unknown().map(ghost).filter(is_shown).collect());
                overlay.faulty = vec![claim.place];
            }
            Topic::Hint(found, None) => {
                overlay.ringed = found.0.clues.clone();
                // A rule has nothing to ring.
                if found.0.clues.is_empty() {
                    overlay.lit =
                        found.1.pages.iter().flat_map(|page| page.cells.clone()).collect();
                }
            }
            Topic::Hint(found, Some(page)) => {
                let words = &found.1;
                overlay.ringed = words.pages[page].clues.clone();
                overlay.lit = words.pages[page].cells.clone();
                overlay.ghosts = words.pages[page].findings.clone();
                overlay.cell_letters = words.cell_letters.clone();
                overlay.clue_letters = words.clue_letters.clone();
                return overlay;
            }
            _ => {}
        }
        for index in shown.into_iter().flat_map(|target| self.clues_at(target)) {
            overlay.lit.extend(self.read(|game| {
                game.puzzle().clues[index].counted(&game.puzzle().board, game.position().known())
            }));
        }
        overlay
    }

    fn is_unknown(self, place: Place) -> bool {
        self.read(|game| game.is_unknown(place))
    }

    /// A second tap on a plain count whose mines are all flagged digs the rest.
    fn explain(self, target: Target) {
        let is_again = self
            .topic
            .with_untracked(|topic| matches!(topic, Topic::Explained(shown) if *shown == target));
        if is_again && !self.is_supposing.get_untracked() {
            let clues = self.clues_at(target);
            if self.change(|game| clues.into_iter().any(|index| game.chord(index))) {
                self.sound_move(false);
            }
        }
        self.topic.set(if is_again { Topic::Puzzle } else { Topic::Explained(target) });
    }

    fn apply(self, tool: Tool, place: Place) {
        let claim = Finding { place, is_mine: tool == Tool::Flag };
        match tool {
            Tool::Pencil(colour) => self.change(|game| game.toggle_pencil(place, colour)),
            _ if self.is_supposing.get_untracked() => {
                self.topic.set(Topic::Puzzle);
                self.change(|game| game.toggle_supposition(claim));
            }
            _ => self.make(claim),
        }
        self.news.set(self.board.name_of(place));
    }

    fn make(self, claim: Finding) {
        let ruling = self.change(|game| game.make(claim));
        match ruling {
            Some(Ruling::Slip(_)) => self.sound(|synth| synth.thud(0.0, 0.18, [150.0, 90.0], 0.3)),
            _ => self.sound_move(claim.is_mine),
        }
        self.topic.set(match ruling {
            Some(Ruling::Slip(layout)) => Topic::Slip(claim, layout),
            Some(Ruling::Guessed { was_right }) => Topic::Guess { was_right },
            _ => Topic::Puzzle,
        });
    }

    /// Saves the game too.
    fn change<T>(self, change: impl FnOnce(&mut Game) -> T) -> T {
        let game = self.game.get_clone_untracked();
        let result = change(&mut game.borrow_mut());
        let save = Save {
            work: game.borrow().work().clone(),
            is_solved: game.borrow().position().is_solved(),
            ..self.fresh.get_clone_untracked()
        };
        self.puzzles.app.change(self.puzzles.progress, |progress| progress.keep(save.clone()));
        self.changed.set(());
        result
    }

    fn sound_move(self, is_flag: bool) {
        match (self.is_solved(), is_flag) {
            (true, _) => self.sound(|synth| synth.chime(0.05, &[523.0, 659.0, 784.0, 1047.0])),
            (false, true) => self.sound(|synth| synth.thud(0.0, 0.08, [480.0, 820.0], 0.2)),
            (false, false) => self.sound(|synth| synth.thud(0.0, 0.07, [290.0, 150.0], 0.25)),
        }
    }

    fn sound(self, play: fn(&Synth) -> Played) {
        if self.puzzles.app.settings.with_untracked(|settings| settings.sound) {
            with_synth(play);
        }
    }
}
