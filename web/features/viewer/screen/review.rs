//! The game's review: its marks on the timeline, and its panel.

use std::rc::Rc;

use mineshaft_coach::review::{Judgement, Review, Verdict, odds};
use mineshaft_records::wording::{NONE, seconds};
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{Icon, button, labelled};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::moment::Moment;
use super::player::Player;
use crate::common::destinations::Train;
use crate::messages::*;

const MOMENTS_LISTED: usize = 100;
const MAX_MARKS: usize = 3_000;

/// Each kind's class and height on the timeline, so that none is told by colour alone.
const KINDS: [(&str, u32); 4] = [("wasted", 2), ("proved", 5), ("forced", 10), ("mistake", 16)];

fn kind(verdict: Verdict) -> usize {
    match verdict {
        _ if verdict.is_mistake() => 3,
        Verdict::ForcedGuess => 2,
        Verdict::Proved | Verdict::FirstClick => 1,
        _ => 0,
    }
}

pub fn marks(player: Player) -> View {
    let [first, last] = player.span;
    let paths = View::from_dynamic(move || {
        let review = player.review.get_clone().unwrap_or_default();
        let paths = KINDS.into_iter().enumerate().map(|(index, (class, height))| {
            let moves: Vec<_> =
                review.moves.iter().filter(|made| kind(made.verdict) == index).collect();
            let ticks = moves.iter().step_by(1 + moves.len() / MAX_MARKS);
            let ticks: String = ticks
                .map(|made| {
                    format!(
                        "M{} 16v-{height}",
                        10_000 * (i64::from(made.at) - first) / (last - first).max(1)
                    )
                })
                .collect();
            view! { path(class=class, d=ticks) }
        });
        paths.collect::<Vec<View>>()
    });
    view! { svg(class="marks", viewBox="0 0 10000 16", preserveAspectRatio="none", aria-hidden="true") { (paths) } }
}

pub fn panel(app: App, player: Player) -> View {
    View::from_dynamic(move || match player.review.get_clone() {
        None => view! { p(class="waiting") { (app.lang().reviewing()) } },
        Some(review) => untrack(|| {
            vec![
                current(app, player, review.clone()),
                summary(app.lang(), &review),
                lists(app, player, &review),
            ]
            .into()
        }),
    })
}

/// The moment that was chosen, or else the last move.
fn current(app: App, player: Player, review: Rc<Review>) -> View {
    let lang = app.lang();
    let moves = review.clone();
    let last = create_selector(move || {
        let played = player.played.get();
        moves.moves.partition_point(|made| (made.input as usize) < played).checked_sub(1)
    });
    let content = View::from_dynamic(move || {
        let Some(moment) = player.moment.get().or(last.get().map(Moment::Move)) else {
            return View::new();
        };
        let made = moment.judgement(&review);
        let proof = moment.proof(&review);
        let (name, sentence) = match moment {
            Moment::Move(_) => (made.verdict.name(lang), made.explain(lang, player.naming.get())),
            Moment::Pause(index) => (
                lang.longest_pauses(),
                review.pauses[index].explain(&review, lang, player.naming.get()),
            ),
        };
        let can_show = player.moment.get().is_none() && (proof.is_some() || made.risk > 0.0);
        let show = can_show.then(|| {
            button("pill", labelled(app, Icon::Bulb, Lang::show_proof), move || player.show(moment))
        });
        let can_drill = player.moment.get().is_some() && app.handles::<Train>();
        let drilled = if can_drill { proof } else { None };
        let drill = drilled.map(|proof| {
            button("pill", labelled(app, Icon::Target, Lang::drill_pattern), move || {
                app.send(Train(Some(proof.reason.idea)))
            })
        });
        let class = KINDS[kind(made.verdict)].0;
        let buttons = show.into_iter().chain(drill).collect::<Vec<_>>();
        let steps = View::from_dynamic(move || player.steps.list(player.advice.get_clone()));
        view! { h3(class=class) { (name) } p { (sentence) } (steps) div(class="buttons") { (buttons) } }
    });
    // While it plays, the moves come too fast to speak.
    view! { div(class="proof verdict", aria-live=if player.playing.get() { "off" } else { "polite" }) { (content) } }
}

fn summary(lang: Lang, review: &Review) -> View {
    let headline = [
        (lang.accuracy(), review.accuracy().map_or(NONE.into(), odds), ""),
        (lang.survival(), odds(review.survival()), ""),
    ];
    let counts = review
        .counts()
        .map(|(verdict, count)| (verdict.name(lang), count.to_string(), KINDS[kind(verdict)].0));
    let rows = headline.into_iter().chain(counts).map(
        |(name, value, class)| view! { div { dt(class=class) { (name) } " " dd { (value) } " " } },
    );
    let rows: Vec<View> = rows.collect();
    view! { dl(class="summary") { (rows) } }
}

fn lists(app: App, player: Player, review: &Review) -> View {
    let lang = app.lang();
    let item = |moment, made: &Judgement, class: &'static str, name: String, figure: String| {
        let lead = if matches!(moment, Moment::Pause(_)) { made.thought } else { 0 };
        let time = seconds((made.at - lead).saturating_sub(review.started));
        let row = button(
            "",
            view! { small { (time) } " " span(class=class) { (name) } " " small { (figure) } },
            move || player.show(moment),
        );
        view! { li { (row) } }
    };
    let risky = review
        .moves
        .iter()
        .enumerate()
        .filter(|(_, made)| kind(made.verdict) >= 2)
        .collect::<Vec<_>>();
    // The last ones, since the move that lost matters most.
    let risky = risky[risky.len().saturating_sub(MOMENTS_LISTED)..].iter().map(|&(index, made)| {
        let risk = if made.risk > 0.0 { odds(made.risk) } else { String::new() };
        item(
            Moment::Move(index),
            made,
            KINDS[kind(made.verdict)].0,
            made.verdict.name(lang).into(),
            risk,
        )
    });
    let pauses = review.pauses.iter().enumerate().map(|(index, pause)| {
        let made = &review.moves[pause.before];
        let name =
            pause.proof.map_or(lang.hint_nothing_certain().into(), |proof| proof.reason.name(lang));
        item(
            Moment::Pause(index),
            made,
            "",
            name,
            lang.seconds(format!("{}.{}", made.thought / 1000, made.thought % 1000 / 100)),
        )
    });
    let risky: Vec<View> = risky.collect();
    let pauses: Vec<View> = pauses.collect();
    let risky = if risky.is_empty() {
        view! { small { (lang.no_risks()) } }
    } else {
        view! { ul { (risky) } }
    };
    let pauses = if pauses.is_empty() {
        View::new()
    } else {
        view! { h3 { (lang.longest_pauses()) } ul { (pauses) } }
    };
    view! { div(class="moments") { h3 { (lang.key_moments()) } (risky) (pauses) } }
}
