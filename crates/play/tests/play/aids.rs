use mineshaft_play::advice::{Advice, Mark};
use mineshaft_play::aids::{Aids, Stage};
use mineshaft_play::jobs::{self, Job, Reply};
use mineshaft_play::progress::{Ending, Mode};
use mineshaft_play::settings::{Grade, Settings};
use mineshaft_rules::{Cell, Grid, Position, Spec, Tile};
use mineshaft_text::Lang;

use crate::player::Player;

struct Desk {
    player: Player,
    aids: Aids,
}

impl Desk {
    fn practice(picture: &str, open: Cell) -> Self {
        let mut player = Player::practice(picture);
        player.click(open);
        Self { player, aids: Aids::default() }
    }

    fn job(&mut self) -> Option<Job> {
        self.aids.next_job(self.player.session.progress(), Lang::En)
    }

    fn answer(&mut self, job: Job) {
        match Reply::decode(&jobs::work(&job.encode())).unwrap() {
            Reply::Hint(advice) => self.aids.take_advice(advice, &mut self.player.session, 0),
            Reply::Odds(odds) => self.aids.take_odds(odds, &mut self.player.session, 0),
            Reply::Deal(_) => unreachable!(),
        }
    }

    fn press_hint(&mut self) {
        self.aids.press_hint(&mut self.player.session, Lang::En, 0);
        if let Some(job) = self.job() {
            self.answer(job);
        }
    }

    fn marks(&self) -> Vec<Option<Mark>> {
        let progress = self.player.session.progress();
        progress.grid().cells().map(|cell| self.aids.look(progress, cell).mark).collect()
    }
}

#[test]
fn a_hint_lights_the_clues_then_explains_then_moves() {
    let mut desk = Desk::practice(".*..*.", Cell::new(0, 0));
    desk.player.click(Cell::new(2, 0));
    desk.player.flag(Cell::new(3, 0));
    assert!(!desk.player.session.progress().is_assisted());

    desk.press_hint();
    assert_eq!(desk.marks(), [Some(Mark::Clue), None, Some(Mark::Clue), None, None, None]);
    assert!(desk.player.session.progress().is_assisted());
    desk.press_hint();
    assert_eq!(desk.aids.advice().conclusion, "The flag on A is wrong: that cell is safe.");
    assert_eq!(desk.marks(), [Some(Mark::Clue), Some(Mark::Mine), None, None, None, None]);
    desk.press_hint();
    assert_eq!((desk.player.picture().as_str(), desk.aids.stage()), ("1F11##", Stage::Off));
}

#[test]
fn with_nothing_certain_the_best_guess_is_shown_but_never_played() {
    let mut desk = Desk::practice("*. ..", Cell::new(1, 1));
    desk.press_hint();
    assert_eq!(desk.aids.advice().title, "Nothing is certain");
    assert!(
        desk.aids.page().unwrap().text.contains("33%") && desk.marks().contains(&Some(Mark::Guess))
    );
    desk.press_hint();
    assert_eq!((desk.player.picture().as_str(), desk.aids.stage()), ("## #1", Stage::Off));
}

#[test]
fn a_best_guess_that_is_not_the_safest_says_why() {
    let text = |rows: &str, mines| {
        let mut position = Position::covered(Grid::new(5, 5).unwrap(), mines);
        for (cell, symbol) in position.grid().cells().zip(rows.replace(' ', "").bytes()) {
            match symbol {
                b'F' => position.set(cell, Tile::Flag),
                b'0'..=b'8' => position.set(cell, Tile::Open(symbol - b'0')),
                _ => {}
            }
        }
        Advice::of(&position, Cell::new(0, 0), Lang::En).unwrap().glance.text
    };
    assert!(text("12221 ##F## ##### ##### #####", 7).contains("no number can ever settle"));
    assert!(text("1#3## 1#### 24### ##### ###2#", 8).contains("Some cells are safer"));
}

#[test]
fn the_odds_show_beside_a_best_guess_and_take_the_place_of_a_proof() {
    for (picture, stage) in [("*. ..", Stage::Glance), ("*... ....", Stage::Off)] {
        let mut desk = Desk::practice(picture, Cell::new(0, 1));
        desk.press_hint();
        desk.aids.set_overlay(true);
        let job = desk.job().unwrap();
        desk.answer(job);
        let look = desk.aids.look(desk.player.session.progress(), Cell::new(1, 1));
        assert_eq!((desk.aids.stage(), look.percent, look.dim), (stage, Some(33), false));
    }
}

#[test]
fn an_answer_for_an_older_position_is_dropped() {
    let mut desk = Desk::practice("*. ..", Cell::new(1, 1));
    let percent =
        |desk: &Desk| desk.aids.look(desk.player.session.progress(), Cell::new(0, 0)).percent;
    desk.aids.set_overlay(true);
    let stale = desk.job().unwrap();
    for event in desk.player.click(Cell::new(0, 1)) {
        desk.aids.follow(&event);
    }
    desk.answer(stale);
    assert_eq!(percent(&desk), None);
    let fresh = desk.job().unwrap();
    desk.answer(fresh);
    assert_eq!((percent(&desk), desk.job().is_some()), (Some(50), false));
    assert!(desk.player.session.progress().is_assisted());
}

#[test]
fn the_hint_button_alone_wins_an_evil_board() {
    let settings =
        Settings { grade: Some(Grade::Evil), question_marks: true, ..Settings::default() };
    let mut desk = Desk {
        player: Player::new(Mode::Classic(Spec::NORMAL), &settings, 2),
        aids: Aids::default(),
    };
    desk.press_hint();
    assert!(!desk.player.session.progress().is_assisted());
    desk.player.click(Cell::new(0, 0));
    (0..1000).for_each(|_| desk.press_hint());
    assert_eq!(desk.player.session.progress().report().unwrap().ending, Ending::Won);
}
