//! The Daily screen: a day's board and run, the streak, and the calendar.

use std::rc::Rc;

use mineshaft_play::daily::{DAY, Daily, Day, weekday};
use mineshaft_play::save::{self, Slot};
use mineshaft_records::calendar::{self, Calendar};
use mineshaft_records::index::{Ending, Entry};
use mineshaft_records::record::Record;
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::browser::{self, LocalStorage};
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{Icon, button, icon_button, live, say};
use mineshaft_web::words;
use sycamore::prelude::*;

use crate::{errands, records, widgets};

/// The calendar goes back to 1 January 2026.
const FIRST_DAY: Day = 20_454;

struct Results {
    calendar: Calendar,
    /// The tries that are saved, and can go on.
    under_way: Vec<(Daily, Slot)>,
}

pub fn screen(app: App) -> View {
    let today = ((browser::date() / DAY) as Day).max(FIRST_DAY);
    // Coming from a past day's game, that day is the one of interest.
    let played = app.session.get_clone().and_then(|session| session.borrow().as_daily());
    let day = create_signal(played.map_or(today, |daily| daily.day.clamp(FIRST_DAY, today)));
    let results = create_signal(None::<Rc<Results>>);
    wasm_bindgen_futures::spawn_local(async move {
        let entries = records::load(app)
            .await
            .inspect_err(|cause| errands::tell(app, cause.clone()))
            .unwrap_or_default();
        if results.is_alive() {
            results.set(Some(Rc::new(gather(&entries))));
        }
    });
    let content = View::from_dynamic(move || {
        let Some(results) = results.get_clone() else { return View::new() };
        let (shown, lang) = (results.clone(), app.lang());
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
            p(class="note") { (lang.daily_note()) }
            div(class="pair") { section(class="day") { (games) } section(class="day") { dl(class="tally two") { (streaks) } (calendar) } }
        }
    });
    widgets::sheet(app, Lang::daily, content)
}

/// A first try that is still in a save counts before any later one.
fn gather(entries: &[Entry]) -> Results {
    let (mut under_way, mut saved) = (Vec::new(), Vec::new());
    for (slot, loaded) in Slot::ALL
        .into_iter()
        .filter_map(|slot| Some((slot, save::load(&LocalStorage, slot).ok()??)))
    {
        if let Some(daily) = loaded.journal.daily() {
            under_way.push((daily, slot));
            saved.extend(Record::of_logbook(loaded.journal.logbook()).as_ref().and_then(Entry::of));
        }
    }
    Results { calendar: Calendar::of(entries.iter().chain(&saved)), under_way }
}

fn games(app: App, results: &Results, day: Day, is_today: bool) -> View {
    let lang = app.lang();
    let cards = [false, true].map(|endless| {
        let daily = Daily { day, endless };
        let first_try = results.calendar.first_try(daily);
        let slot = results.under_way.iter().find(|saved| saved.0 == daily).map(|saved| saved.1);
        let (class, action) = match (slot, first_try) {
            (Some(_), _) => ("plank primary", Lang::continue_game as words::Message),
            (None, None) => ("plank primary", Lang::daily_play as words::Message),
            (None, Some(_)) => ("plank", Lang::daily_again as words::Message),
        };
        let name = if endless { lang.daily_run() } else { lang.daily_board() };
        let action = say(app, action);
        let play = button(class, view! { (action) span(class="unseen") { " " (name) } }, move || {
            if !slot.is_some_and(|slot| app.resume(slot, |_| true)) {
                app.start_daily(daily);
            }
            navigation::open(app, Screen::Game);
        });
        let details = format!("{} · {}", words::board(lang, daily.spec()), words::grade(Some(daily.grade())).0(lang));
        let result = first_try.map_or(lang.daily_untried().into(), |game| calendar::result(game, lang));
        view! { div(class="challenge") { div { h4 { (name) } small { (details) } p { (result) } } (play) } }
    });
    let share = results.calendar.share(day, lang).map_or_else(View::new, |text| share(app, text));
    let (cards, date, today) =
        (Vec::from(cards), calendar::date(day), if is_today { lang.daily_today() } else { "" });
    view! { h3 { (date) " " small { (today) } } (cards) (share) }
}

fn share(app: App, result: String) -> View {
    let address = navigation::address();
    address.set_search("");
    address.set_hash("");
    let text = format!("{result}\n{}", address.href());
    let copy = widgets::copier(app, "plank", Lang::daily_share, text.clone());
    view! { div(class="challenge") { p(class="shared") { (text) } (copy) } }
}

fn calendar(app: App, results: Rc<Results>, day: Signal<Day>, today: Day) -> View {
    let (lang, month) = (app.lang(), create_selector(move || calendar::month(day.get())));
    let days = View::from_dynamic(move || {
        let month = month.get_clone();
        let blanks = (0..weekday(month.start)).map(|_| view! { span {} });
        let buttons = (1..).zip(month.clone()).map(|(number, this): (u32, Day)| {
            let [board, run] = [false, true].map(|endless| results.calendar.first_try(Daily { day: this, endless }));
            let class = match board.or(run).map(|game| game.ending) {
                Some(Ending::Won) => "choice won",
                Some(_) => "choice tried",
                None => "choice",
            };
            let result = board.or(run).map_or(lang.daily_untried().into(), |game| calendar::result(game, lang));
            let (name, pressed) = (format!("{number}, {}, {result}", calendar::date(this)), move || if day.get() == this { "true" } else { "false" });
            view! {
                button(r#type="button", class=class, aria-label=name, aria-pressed=pressed, disabled=this > today, on:click=move |_| day.set(this)) { (number) }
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
