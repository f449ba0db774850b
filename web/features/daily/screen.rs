//! The Daily screen: a day's board and run, the streak, and the calendar.

use std::rc::Rc;

use mineshaft_engine::daily::{self, Day, FIRST_DAY, weekday};
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::verify::GameResult;
use mineshaft_protocol::rivals::FindDailyMedals;
use mineshaft_records::calendar::{self, Calendar};
use mineshaft_records::medals;
use mineshaft_records::summary::Summary;
use mineshaft_session::save::Slot;
use mineshaft_session::{NewGame, transfer};
use mineshaft_shell::app::App;
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::feature::Area;
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::{Icon, button, follow_date, icon_button, live, say};
use mineshaft_shell::{address, navigation, words};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::{requests, tries, widgets};
use crate::messages::*;

struct Results {
    calendar: Calendar,
    /// The tries that are saved, and can go on.
    under_way: Vec<(Ruleset, Slot)>,
}

pub fn view(app: App) -> View {
    let today = follow_date();
    // Coming from a past day's game, that day is the one of interest.
    let played =
        app.session.get_clone().and_then(|session| session.borrow().state().ruleset().day());
    let mut before = today.get();
    let day = create_signal(played.map_or(before, |day| day.clamp(FIRST_DAY, before)));
    create_effect(move || {
        let now = today.get();
        let shown = day.get_untracked();
        day.set(if shown == std::mem::replace(&mut before, now) { now } else { now.min(shown) });
    });
    let results = create_signal(None::<Rc<Results>>);
    wasm_bindgen_futures::spawn_local(async move {
        let recorded = requests::load_games(app)
            .await
            .inspect_err(|cause| requests::tell(app, cause.clone()))
            .unwrap_or_default();
        if results.is_alive() {
            results.set(Some(Rc::new(gather(&recorded))));
        }
    });
    let content = View::from_dynamic(move || {
        let Some(results) = results.get_clone() else { return View::new() };
        let shown = results.clone();
        let lang = app.lang();
        let today = today.get();
        let games = View::from_dynamic(move || {
            let day = day.get();
            untrack(|| games(app, &shown, day, day == today))
        });
        let streaks = [
            (lang.daily_streak(), results.calendar.streak(today)),
            (lang.best_streak(), results.calendar.best_streak()),
        ];
        let streaks = Vec::from(
            streaks.map(|(name, days)| view! { div { dt { (name) } " " dd { (days) } " " } }),
        );
        let calendar = untrack(|| calendar(app, results, day, today));
        view! {
            div(class="pair") { section(class="day") { (games) } section(class="day") { dl(class="totals two") { (streaks) } (calendar) } }
            small { (lang.daily_note()) }
        }
    });
    widgets::sheet(app, Lang::daily, content)
}

/// A first try that is still in a save counts before any later one.
fn gather(recorded: &[Summary]) -> Results {
    let saved = transfer::summaries(&LocalStorage, |ruleset| ruleset.day().is_some());
    let games = Vec::from_iter(saved.iter().map(|(_, game)| game.clone()));
    Results {
        calendar: Calendar::of(recorded, &games, tries::load(&LocalStorage)),
        under_way: saved.iter().map(|(slot, game)| (game.ruleset, *slot)).collect(),
    }
}

fn dailies(day: Day) -> [Ruleset; 2] {
    [Ruleset::daily_board(day), mineshaft_descent::ruleset::daily(day)]
}

fn games(app: App, results: &Results, day: Day, is_today: bool) -> View {
    let lang = app.lang();
    let playable = dailies(day).into_iter().filter(|daily| app.modes().knows(daily.mode()));
    let cards = playable.map(|daily| {
        let is_board = daily.mode() == Mode::Classic;
        let is_tried = results.calendar.is_tried(daily);
        let slot = results.under_way.iter().find(|saved| saved.0.is_same_daily(daily)).map(|saved| saved.1);
        let (class, action) = match (slot, is_tried) {
            (Some(_), _) => ("plank primary", Lang::continue_game as words::Message),
            (None, false) if !is_board => ("plank", Lang::daily_play as words::Message),
            (None, false) => ("plank primary", Lang::daily_play as words::Message),
            (None, true) => ("plank", Lang::daily_again as words::Message),
        };
        let name = calendar::name(daily, lang);
        let action = say(app, action);
        let play = button(class, view! { (action) span(class="unseen") { " " (name) } }, move || {
            if slot.is_some_and(|slot| app.resume(slot, Some(&daily.into()))) {
                navigation::open(app, Screen::GAME);
            } else if is_tried {
                navigation::play(app, NewGame::from(daily).seen_before());
            } else {
                navigation::play(app, daily.into());
            }
        });
        let details = format!("{} · {}", words::board(lang, daily.board()), words::grade(daily.grade()).0(lang));
        let key = if is_board { "classic" } else { "endless" };
        let result = result(lang, &results.calendar, daily);
        let medals = if is_board { medal_times(app, day) } else { View::new() };
        view! { div(class="challenge", data-mode=key) { div { h4 { (name) } small { (details) } (medals) p { (result) } } (play) } }
    });
    let share = results.calendar.share(day, lang).map_or_else(View::new, |text| share(app, text));
    let cards = Vec::from_iter(cards.chain(app.views(Area::Dailies(day))));
    let date = calendar::date(day);
    let today = if is_today { lang.daily_today() } else { "" };
    let number = lang.daily_number(daily::number(day));
    view! { h3 { (number) " " small { (date) " " (today) } } (cards) (share) }
}

fn medal_times(app: App, day: Day) -> View {
    let text = create_signal(String::new());
    wasm_bindgen_futures::spawn_local(async move {
        if let Ok(times) = requests::ask(app, &FindDailyMedals(day)).await
            && text.is_alive()
        {
            text.set(medals::all_times(times, app.lang()));
        }
    });
    view! { small(class="medal-times") { (text.get_clone()) } }
}

fn result(lang: Lang, calendar: &Calendar, daily: Ruleset) -> String {
    match calendar.first_try(daily) {
        Some(game) => calendar::result(game, lang),
        None if calendar.is_tried(daily) => lang.daily_deleted().into(),
        None => lang.daily_untried().into(),
    }
}

fn share(app: App, result: String) -> View {
    let text = format!("{result}\n{}", address::with_query(""));
    let copy = widgets::copier(app, "plank", Lang::daily_share, text.clone(), ".shared");
    view! { div(class="challenge") { p(class="shared") { (text) } (copy) } }
}

fn calendar(app: App, results: Rc<Results>, day: Signal<Day>, today: Day) -> View {
    let lang = app.lang();
    let month = create_selector(move || calendar::month(day.get()));
    let days = View::from_dynamic(move || {
        let month = month.get_clone();
        let blanks = (0..weekday(month.start)).map(|_| view! { span {} });
        let buttons = (1..).zip(month.clone()).map(|(number, this): (u32, Day)| {
            let [board, run] = dailies(this);
            let daily = if results.calendar.is_tried(board) { board } else { run };
            let class = match results.calendar.first_try(daily) {
                Some(game) if game.result == GameResult::Won && !game.assisted => "choice won",
                _ if results.calendar.is_tried(daily) => "choice tried",
                _ => "choice",
            };
            let result = result(lang, &results.calendar, daily);
            let medal = results.calendar.first_try(board).and_then(Summary::medal);
            let medal_name = medal.map_or("", |medal| medals::name(medal, lang));
            let name = format!("{number}, {}, {result} {medal_name}", calendar::date(this));
            let class = if medal.is_some() { "choice" } else { class };
            let medal = medal.map(|medal| view! { i(class=format!("medal {}", medal.key())) });
            let pressed = move || if day.get() == this { "true" } else { "false" };
            view! {
                button(r#type="button", class=class, aria-label=name, aria-pressed=pressed, disabled=this > today, on:click=move |_| day.set(this)) { (number) (medal) }
            }
        });
        blanks.chain(buttons).collect::<Vec<View>>()
    });
    let names: Vec<View> =
        lang.weekdays().split(' ').map(|name| view! { small { (name) } }).collect();
    let pager = vec![
        icon_button(app, Icon::Back, Lang::previous_month, move || {
            day.set((month.get_clone().start - 1).max(FIRST_DAY))
        }),
        live(move || calendar::date(day.get()).chars().take(7).collect()),
        icon_button(app, Icon::Forward, Lang::next_month, move || {
            day.set(month.get_clone().end.min(today))
        }),
    ];
    view! { div(class="pager") { (pager) } div(class="calendar") { (names) (days) } }
}
