//! The leaderboards, with the player's own place always in them.

use gloo_timers::callback::Interval;
use mineshaft_protocol::club::{
    Contest, Entry, Leaderboard, List, Measure, PAGE, Period, ToPage, ToServer,
};
use mineshaft_shell::widgets::{Icon, icon_button, toggle};
use mineshaft_shell::{browser, remembered};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::club::page::{Club, tables, words};
use crate::common::widgets::select;
use crate::messages::*;

/// Others' games show within this many milliseconds.
const REFRESH: u32 = 15_000;
/// It follows a name, and the note under the table explains it.
const MARK: &str = " †";

pub fn view(club: Club) -> View {
    let lang = club.app.lang();
    let contest = club.listed;
    let period = remembered::choice("mineshaft.club-period", Period::ALL.into(), Period::All);
    let by_rate = remembered::switch("mineshaft.club-rate");
    let list = create_selector(move || {
        let measures = contest.get().measures();
        let contest = contest.get();
        let measure = measures[usize::from(by_rate.get()) % measures.len()];
        let chosen = Some(period.get()).filter(|chosen| contest.periods().contains(chosen));
        List { contest, measure, period: chosen.unwrap_or(contest.longest_period()) }
    });
    let from = create_signal(0);
    let page = create_signal(None::<Leaderboard>);
    create_effect(on(list, move || from.set_silent(0)));
    let question = move || ToServer::Leaderboard { list: list.get(), from: from.get() };
    club.keep_asking(move || Some(question()));
    // New rows would take the focus from whoever is going through them.
    let refresh = Interval::new(REFRESH, move || {
        if !browser::is_hidden() && browser::find(".ranks :focus").is_none() {
            club.send(&question());
        }
    });
    on_cleanup(move || drop(refresh));
    club.listen(move |message| {
        if let ToPage::Leaderboard(new) = message
            && page.with(|shown| shown.as_ref() != Some(new))
        {
            page.set(Some(new.clone()));
        } else if let ToPage::Result(_) = message {
            club.send(&question());
        }
    });
    let contests =
        Contest::ALL.iter().map(|&contest| (contest, words::contest(lang, contest))).collect();
    let contests = select(lang.club_leaderboard_of(), contests, contest.get(), move |chosen| {
        contest.set(chosen)
    });
    let tabs = View::from_dynamic(move || {
        let periods = contest.get().periods().iter().map(|&tab| {
            toggle(
                "pill",
                words::period(lang, tab).into(),
                move || list.get().period == tab,
                move || period.set(tab),
            )
        });
        let measures = contest.get().measures().iter().map(|&tab| {
            let choose = move || by_rate.set(tab == Measure::Rate);
            toggle(
                "pill",
                words::measure(lang, tab).into(),
                move || list.get().measure == tab,
                choose,
            )
        });
        let periods = Vec::from_iter(periods);
        let measures = Vec::from_iter(measures);
        view! { div { (periods) } div { (measures) } }
    });
    let rows = View::from_dynamic(move || {
        page.get_clone().map(|page| untrack(|| rows(club, page, from))).unwrap_or_default()
    });
    view! { section(class="leaderboard") { h3 { (lang.club_leaderboard()) } (contests) div(class="lists") { (tabs) } (rows) } }
}

fn rows(club: Club, page: Leaderboard, from: Signal<u32>) -> View {
    let app = club.app;
    let lang = club.app.lang();
    let measure = page.list.measure;
    if page.entries.is_empty() && page.from == 0 {
        return view! { p(class="blank") { (lang.club_no_entries()) } };
    }
    let beside = match measure {
        Measure::Time => Some(Measure::Rate),
        Measure::Rate => Some(Measure::Time),
        Measure::Depth => None,
    };
    let own = page.own.as_ref().map(|own| own.game.id);
    let row = |Entry { rank, name, game, joined_after_deletion }: &Entry| {
        let player = tables::player_link(club, name.clone());
        let mark = if *joined_after_deletion { MARK } else { "" };
        let mut cells = vec![
            rank.to_string().into(),
            view! { (player) (mark) },
            tables::replay_link(club, game.id, words::figure(lang, *game, measure)),
        ];
        cells.extend(beside.map(|beside| words::figure(lang, *game, beside).into()));
        tables::row(if Some(game.id) == own { "own" } else { "" }, cells)
    };
    let apart = page
        .own
        .iter()
        .filter(|own| !page.entries.iter().any(|entry| entry.game.id == own.game.id));
    let mut entries = Vec::from_iter(page.entries.iter().chain(apart));
    entries.sort_by_key(|entry| entry.rank);
    let mut footnote = View::new();
    if entries.iter().any(|entry| entry.joined_after_deletion) {
        footnote = view! { small { (MARK) " " (lang.club_after_deletion()) } };
    }
    let mut headings = vec![lang.club_place(), lang.club_player(), words::measure(lang, measure)];
    headings.extend(beside.map(|beside| words::measure(lang, beside)));
    let table =
        tables::table(lang.club_leaderboard(), headings, entries.into_iter().map(row).collect());
    let earlier = page.from.saturating_sub(PAGE);
    let later = page.from + PAGE;
    let mut pager = Vec::from_iter(
        (page.from > 0)
            .then(|| icon_button(app, Icon::Back, Lang::club_higher, move || from.set(earlier))),
    );
    pager.extend(
        page.has_more
            .then(|| icon_button(app, Icon::Forward, Lang::club_lower, move || from.set(later))),
    );
    let note = if own.is_none() && club.name().is_some() { lang.club_not_placed() } else { "" };
    view! { div(class="scrolling") { (table) } (footnote) div(class="buttons") { (pager) small { (note) } } }
}
