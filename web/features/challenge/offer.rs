//! What a challenge's link opens: who sent it and the time to beat, but not the board.

use mineshaft_engine::ruleset::Mode;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::challenge::{Challenge, Fault};
use mineshaft_records::record::Record;
use mineshaft_records::summary::{Summary, layout_key};
use mineshaft_rules::{GridKind, Layout};
use mineshaft_session::NewGame;
use mineshaft_session::save::{self, Slot};
use mineshaft_shell::app::App;
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::widgets::{button, focus_on_mount, say};
use mineshaft_shell::{address, navigation, words};
use mineshaft_storage::Database;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Challenges, FRAGMENT};
use crate::challenge::sending;
use crate::common::{requests, tries};
use crate::messages::*;

/// What the player has had to do with a challenge's board.
#[derive(Clone)]
enum Past {
    Nothing,
    /// In a game that was left or deleted, or in someone else's replay.
    Seen,
    /// The first game that they finished on it.
    Finished(Box<Record>),
}

pub(super) fn view(challenges: Challenges) -> View {
    let app = challenges.app;
    let lang = app.lang();
    let hash = address::current().hash();
    let code = hash.strip_prefix(FRAGMENT).unwrap_or_default();
    let code = js_sys::decode_uri_component(code).map_or(code.into(), String::from);
    let content = match Challenge::from_code(&code) {
        Ok(rival) => invitation(challenges, rival),
        Err(fault) => {
            let cause = match fault {
                Fault::TooLong => lang.challenge_too_long(),
                Fault::Damaged => lang.challenge_damaged(),
                Fault::Newer => lang.challenge_newer(),
                Fault::Impossible => lang.challenge_impossible(),
            };
            view! { h2(tabindex="-1") { (lang.challenge()) } p(class="fault-text", role="alert") { (cause) } }
        }
    };
    focus_on_mount(".challenge-offer h2");
    let menu = button("quiet", say(app, Lang::menu), move || navigation::to_title(app));
    view! { div(class="overlay") { div(class="panel challenge-offer") { (content) (menu) } } }
}

fn invitation(challenges: Challenges, rival: Challenge) -> View {
    let app = challenges.app;
    let lang = app.lang();
    let spec = rival.spec();
    let heading = lang.challenges_you(sending::rival_name(lang, &rival));
    let time = words::exact_time(lang, rival.time().into());
    let goal = if rival.is_won() { lang.time_to_beat() } else { lang.rival_lost_after() };
    let kind = Some(spec.grid().kind()).filter(|&kind| kind != GridKind::Square);
    let details = [
        kind.map(|kind| words::grid(kind).0(lang).into()),
        Some(words::board(lang, spec)),
        rival.has_rubble().then(|| lang.rubble().into()),
        Some(
            if rival.needs_no_guess() { lang.dealing_no_guess() } else { lang.may_need_guess() }
                .into(),
        ),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    let aided = if rival.is_aided() { lang.rival_aided() } else { "" };

    let own = create_signal(None);
    let sought = rival.clone();
    spawn_local(async move {
        let found = past(app, &sought).await;
        if own.is_alive() {
            own.set(Some(found));
        }
    });
    let actions = View::from_dynamic(move || {
        own.get_clone().map(|own| untrack(|| actions(challenges, &rival, own))).unwrap_or_default()
    });
    view! {
        h2(tabindex="-1") { (heading) }
        p(class="goal") { (goal) " " strong { (time) } }
        p { (details) " " small { (aided) } }
        div(class="column") { (actions) }
    }
}

/// A player who has played this board already is shown how the two games compare.
fn actions(challenges: Challenges, rival: &Challenge, past: Past) -> View {
    let app = challenges.app;
    let lang = app.lang();
    let game = NewGame::from_log(rival.log());
    let is_saved = |&slot: &Slot| {
        save::load(&LocalStorage, app.modes(), slot)
            .ok()
            .flatten()
            .is_some_and(|saved| saved.began_as(&game))
    };
    if let Some(slot) = [Slot::CLASSIC, Slot::CLASSIC.earlier()].into_iter().find(is_saved) {
        return button("plank primary", say(app, Lang::continue_game), move || {
            navigation::resume(app, slot)
        });
    }
    let Past::Finished(own) = past else {
        let is_seen = matches!(past, Past::Seen);
        let game = if is_seen { game.seen_before() } else { game };
        let note = if is_seen { lang.accept_seen_note() } else { lang.accept_note() };
        let accept = button("plank primary", say(app, Lang::accept_challenge), move || {
            navigation::play(app, game.clone())
        });
        return view! { small { (note) } (accept) };
    };
    let verdict =
        sending::verdict(lang, own.game.result == GameResult::Won, own.game.time as u32, rival);
    let note = if own.log.ruleset.mode() == Mode::Practice {
        lang.played_as_practice()
    } else if own.game.knew_board {
        lang.played_again()
    } else {
        lang.played_already()
    };
    let rival = rival.clone();
    let compare = button("plank primary", say(app, Lang::side_by_side), move || {
        challenges.compare(rival.clone(), (*own).clone())
    });
    view! { small { (note) } strong(class="outcome") { (verdict) } (compare) }
}

async fn past(app: App, rival: &Challenge) -> Past {
    let layout = rival.recording().layout;
    let key = layout_key(&layout);
    let games = requests::load_games(app).await.unwrap_or_default();
    let is_on_board = |game: &&Summary| game.layout == key && game.ruleset.board() == layout.spec();
    let games = Vec::from_iter(games.iter().filter(is_on_board));
    match first_finished(&games, &layout).await {
        Some(own) => Past::Finished(Box::new(own)),
        None if !games.is_empty() || tries::load(&LocalStorage).has_seen(key) => Past::Seen,
        None => Past::Nothing,
    }
}

async fn first_finished(games: &[&Summary], layout: &Layout) -> Option<Record> {
    let is_finished = |game: &&&Summary| !game.imported && game.result != GameResult::Unfinished;
    for game in games.iter().filter(is_finished) {
        let line = Database::to_read().await.ok()?.game(game.id).await.ok()??;
        let is_alike = |own: &Record| {
            own.game.floors[0].recording.layout == *layout
                && Challenge::of(&own.game, own.log.ruleset).is_some()
        };
        if let Some(own) = Record::from_line(&line).ok().filter(is_alike) {
            return Some(own);
        }
    }
    None
}
