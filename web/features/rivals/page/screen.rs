//! The Rivals screen: whom to race on the chosen board.

use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_rivals::MOST_CELLS;
use mineshaft_rivals::bot::Bot;
use mineshaft_shell::widgets::{Icon, button, icon, live, say};
use mineshaft_shell::{navigation, words};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Rivals, can_race, name};
use crate::common::{requests, widgets};
use crate::messages::*;
use crate::rivals::rivalry::{self, Rival};

const ROBOT: Icon = Icon::Drawn("M5 9h14v10H5ZM12 9V5M12 4h.1M9 13v1M15 13v1M2.5 13v2M21.5 13v2");

pub(super) fn view(rivals: Rivals) -> View {
    let app = rivals.app;
    let lang = app.lang();
    let ruleset = app.settings.with(|settings| settings.classic(settings.spec()));
    let board = words::board_name(lang, ruleset.board());
    let cards = Vec::from_iter(Rival::all().map(|rival| card(rivals, rival, ruleset)));
    let chosen = View::from_dynamic(move || chosen(rivals));
    let content = view! {
        p(class="note") { (lang.rivals_note(&board)) }
        (chosen)
        div(class="rivals") { (cards) }
    };
    widgets::sheet(app, Lang::rivals, content)
}

fn chosen(rivals: Rivals) -> View {
    let app = rivals.app;
    let Some(rival) = rivals.chosen.with(|chosen| chosen.rival) else { return View::new() };
    let text = app.lang().rival_chosen(name(app.lang(), rival));
    let stop = button("plank", say(app, Lang::rival_stop), move || {
        app.change(rivals.chosen, |chosen| chosen.rival = None);
        widgets::catch_focus(vec![".sheet h2".into()]);
    });
    view! { div(class="challenge") { p { (text) } (stop) } }
}

fn card(rivals: Rivals, rival: Rival, ruleset: Ruleset) -> View {
    let app = rivals.app;
    let lang = app.lang();
    let name = name(lang, rival);
    let (picture, note, standing) = match rival {
        Rival::Best => (Icon::Clock, lang.rival_best_note(), best_time(rivals, ruleset)),
        Rival::Bot(bot) => {
            let is_beaten = rivals.beaten.with(|beaten| beaten.has(ruleset.board(), bot));
            (ROBOT, note(lang, bot), if is_beaten { lang.rival_beaten() } else { "" }.into())
        }
    };
    let race = move || {
        if !can_race(rival, ruleset.board()) {
            return requests::tell(
                app,
                lang.rival_board_too_large(words::grouped(lang, MOST_CELLS.into())),
            );
        }
        app.change(rivals.chosen, |chosen| chosen.rival = Some(rival));
        navigation::play(app, app.chosen_game(Mode::Classic));
    };
    let race =
        button("plank", view! { (lang.rival_race()) span(class="unseen") { " " (name) } }, race);
    let picture = icon(picture);
    view! { div(class="challenge") { (picture) div { h3 { (name) } small { (note) } p { (standing) } } (race) } }
}

fn best_time(rivals: Rivals, ruleset: Ruleset) -> View {
    let app = rivals.app;
    let text = create_signal(String::new());
    spawn_local(async move {
        let games = requests::load_games(app).await.unwrap_or_default();
        if text.is_alive() {
            text.set(match rivalry::best_before(&games, ruleset, u64::MAX) {
                Some(best) => words::exact_time(app.lang(), best.time.into()),
                None => app.lang().rival_no_best().into(),
            });
        }
    });
    live(move || text.get_clone())
}

fn note(lang: Lang, bot: Bot) -> &'static str {
    match bot {
        Bot::Beginner => lang.bot_beginner_note(),
        Bot::Amateur => lang.bot_amateur_note(),
        Bot::Regular => lang.bot_regular_note(),
        Bot::Expert => lang.bot_expert_note(),
        Bot::Champion => lang.bot_champion_note(),
    }
}
