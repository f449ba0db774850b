//! A game sent as a link, for a friend to beat on the same board.

mod comparison;
mod offer;
mod sending;

use std::rc::Rc;

use mineshaft_engine::log::Note;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::Ending;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::challenge::{Challenge, LONGEST_CODE, LONGEST_NAME};
use mineshaft_records::record::Record;
use mineshaft_records::summary::layout_key;
use mineshaft_session::Session;
use mineshaft_shell::app::App;
use mineshaft_shell::browser::{self, LocalStorage};
use mineshaft_shell::feature::{Area, Entry, Feature, Link, ResultArea};
use mineshaft_shell::game::{Extension, GameArea, GameScreen, ResultCard};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::Message;
use mineshaft_shell::{address, navigation, words};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use web_sys::Url;

use self::comparison::Pair;
use crate::common::destinations::RECORDS;
use crate::common::{ghost, requests, tries};
use crate::messages::*;

const OFFER: Screen = Screen::new("challenge").following_address();
const COMPARISON: Screen = Screen::new("comparison");
/// A challenge is in the fragment, which no server sees.
const FRAGMENT: &str = "#challenge=";
/// The most characters that a name adds to a challenge's code.
const NAME_ROOM: usize = 6 * LONGEST_NAME;

pub struct Entrance;

#[derive(Clone, Copy)]
struct Challenges {
    app: App,
    /// The game that is being sent.
    sent: Signal<Option<Challenge>>,
    compared: Signal<Option<Pair>>,
}

/// About the game that has just ended.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Request {
    Send,
    Compare,
}

struct Answering(GameScreen);

impl Entry for Entrance {
    fn screens(&self) -> &'static [Screen] {
        &[OFFER, COMPARISON]
    }

    fn is_linked(&self, address: &Url) -> bool {
        address.hash().starts_with(FRAGMENT)
    }

    fn is_needed_for(&self, ruleset: Ruleset) -> bool {
        ruleset.is_challenge()
    }

    fn name_of(&self, ruleset: Ruleset) -> Option<Message> {
        ruleset.is_challenge().then_some(Lang::challenge)
    }

    fn view(&self, app: App, area: Area) -> Option<View> {
        let Area::Result(area, game) = area else { return None };
        if area == ResultArea::Second && game.ruleset.is_challenge() {
            let name = say(app, Lang::side_by_side);
            return Some(button("plank", name, app.requesting(Request::Compare)));
        }
        let can_be_sent = area == ResultArea::Sequels
            && !game.ruleset.is_challenge()
            && game.ending == Ending::Won
            && Challenge::is_allowed(game.ruleset, browser::today());
        can_be_sent.then(|| {
            button("pill", say(app, Lang::challenge_friend), app.requesting(Request::Send))
        })
    }
}

pub fn start(app: App) -> impl Feature {
    let challenges =
        Challenges { app, sent: create_signal(None), compared: create_signal(Pair::recall()) };
    create_effect(on(app.screen, move || challenges.sent.set(None)));
    app.on_request(move |request: Request| {
        let Some(Ok(own)) = app.finished_log().map(Record::of) else { return };
        match (request, Challenge::answered_by(&own.log)) {
            (Request::Compare, Some(rival)) => challenges.compare(rival, own),
            _ => challenges.send(&own),
        }
    });
    challenges
}

impl Challenges {
    fn compare(self, rival: Challenge, own: Record) {
        self.compared.set(Some(Pair::open(rival, own)));
        navigation::open(self.app, COMPARISON);
    }

    fn send(self, Record { log, game, .. }: &Record) {
        let lang = self.app.lang();
        match Challenge::of(game, log.ruleset) {
            Some(challenge) if challenge.to_code().len() + NAME_ROOM <= LONGEST_CODE => {
                note_seen(&challenge);
                self.sent.set(Some(challenge));
            }
            Some(_) => requests::tell(self.app, lang.challenge_too_large().into()),
            None => requests::tell(self.app, lang.challenge_unfit().into()),
        }
    }
}

impl Feature for Challenges {
    fn screen(&self, screen: Screen) -> Option<View> {
        match screen {
            OFFER => Some(offer::view(*self)),
            COMPARISON => comparison::view(*self).or_else(|| self.app.feature_screen(RECORDS)),
            _ => None,
        }
    }

    fn view(&self, area: Area) -> Option<View> {
        (area == Area::Dialogs).then(|| sending::dialog(self.app, self.sent))
    }

    fn follow_link(&self) -> Option<Link> {
        Entrance.is_linked(&address::current()).then_some(Link::Screen(OFFER))
    }

    fn extend(&self, game: GameScreen) -> Option<Rc<dyn Extension>> {
        game.read(rival).is_some().then(|| Rc::new(Answering(game)) as _)
    }

    fn replay_action(&self, record: &Rc<Record>) -> Option<View> {
        if record.game.result == GameResult::Unfinished {
            return None;
        }
        let rival = Challenge::answered_by(&record.log)?;
        let challenges = *self;
        let record = record.clone();
        let compare = move || challenges.compare(rival.clone(), (*record).clone());
        Some(button("pill", say(self.app, Lang::side_by_side), compare))
    }
}

/// Restart leaves the challenge, but not the screen.
impl Extension for Answering {
    fn view(&self, area: GameArea) -> Option<View> {
        let GameArea::Extras = area else { return None };
        let game = self.0;
        let is_challenge = create_selector(move || game.hud.facts.get().ruleset.is_challenge());
        Some(View::from_dynamic(move || {
            is_challenge.track();
            untrack(|| race(game)).unwrap_or_default()
        }))
    }

    fn fill_card(&self, card: &mut ResultCard) {
        let game = self.0;
        if let Some((report, rival)) = game.hud.report.get().zip(game.read(rival)) {
            let is_won = report.ending == Ending::Won;
            let text = sending::verdict(game.app.lang(), is_won, report.time as u32, &rival);
            card.verdict = view! { strong(class="outcome") { (text) } };
        }
    }

    fn begin_game(&self) {
        self.0.read(rival).inspect(note_seen);
    }
}

fn race(game: GameScreen) -> Option<View> {
    let lang = game.app.lang();
    let rival = game.read(rival)?;
    let pace = rival.pace();
    let result = if rival.is_won() {
        words::exact_time(lang, rival.time().into())
    } else {
        lang.result_lost().into()
    };
    let name = sending::rival_name(lang, &rival);
    Some(ghost::view(game, name, move |time| (pace.at(time), result.clone())))
}

/// The game to beat.
fn rival(session: &Session) -> Option<Challenge> {
    if !session.state().ruleset().is_challenge() {
        return None;
    }
    session.notes().find_map(|note| match note {
        Note::Rival(code) => Challenge::from_code(code).ok(),
        _ => None,
    })
}

fn note_seen(challenge: &Challenge) {
    let layout = layout_key(&challenge.recording().layout);
    tries::change(&LocalStorage, &|tries| tries.note_board(layout));
}
