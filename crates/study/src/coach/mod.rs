//! The Coach screen: drills, habits and lessons.

pub mod drill;
mod insight;
pub mod lesson;

use mineshaft_coach::habits::{self, Habit, MIN_GAMES, Trend};
use mineshaft_coach::idea::Idea;
use mineshaft_coach::syllabus::LESSONS;
use mineshaft_coach::training::MASTERY;
use mineshaft_records::wording::{NONE, decimal, percent};
use mineshaft_text::Lang;
use mineshaft_web::app::App;
use mineshaft_web::screens::widgets::{button, say};
use mineshaft_web::words::grouped;
use sycamore::prelude::*;

use self::insight::Insight;
use crate::state::Shelf;
use crate::widgets;

pub fn screen(app: App) -> View {
    let insight = insight::follow(app);
    let known = create_selector(move || {
        insight.with(|insight| insight.is_whole().then(|| insight.clone()))
    });
    let drills = View::from_dynamic(move || drills(app, &known.get_clone().unwrap_or_default()));
    let habits = View::from_dynamic(move || habits(app.lang(), &insight.get_clone()));
    let (lang, lessons, start) = (
        app.lang(),
        lessons(app),
        button("plank primary", say(app, Lang::start_drills), move || drill::open(app, None)),
    );
    let content = view! {
        section { div(class="heading") { h3 { (lang.drills()) } (start) } (drills) }
        section { h3(id="habits-heading") { (lang.habits()) } (habits) }
        section { h3 { (lang.lessons()) } div(class="tiles") { (lessons) } }
    };
    widgets::sheet(app, Lang::coach, content)
}

fn drills(app: App, insight: &Insight) -> View {
    let (lang, training, weak) =
        (app.lang(), Shelf::get().training.get_clone(), habits::weak(&insight.digests));
    let tiles = Vec::from_iter(Idea::drilled().map(|idea| {
        let streak = training.standing(idea.key()).streak;
        let (class, note) = match streak {
            MASTERY.. => ("choice done", lang.drill_mastered().into()),
            _ if weak.contains(&idea) => (
                "choice weak",
                format!("{} · {}", lang.drill_weak(), lang.drill_streak(streak, MASTERY)),
            ),
            _ => ("choice", lang.drill_streak(streak, MASTERY)),
        };
        button(class, view! { (idea.name(lang)) " " small { (note) } }, move || {
            drill::open(app, Some(idea))
        })
    }));
    let due = insight.puzzles.iter().filter(|id| training.is_puzzle_due(id)).count();
    let notes = [lang.drills_note(MASTERY)]
        .into_iter()
        .chain((due > 0).then(|| lang.drills_puzzles(due)))
        .collect::<Vec<_>>()
        .join(" ");
    view! { p(class="note") { (notes) } div(class="tiles") { (tiles) } }
}

fn habits(lang: Lang, insight: &Insight) -> View {
    let (games, habits) = (insight.digests.len(), Habit::of(&insight.digests));
    let note = match insight.games {
        None => lang.records_loading().into(),
        Some(all) if games < all => lang.habits_reviewing(games, all),
        _ if habits.is_empty() => lang.habits_too_few(MIN_GAMES.max(games + 1), games),
        _ if insight.imported => lang.habits_basis_imported(games),
        _ => lang.habits_basis(games),
    };
    let rows = habits.into_iter().filter(|_| insight.is_whole()).map(
        |Habit { idea, sightings, share, trend }| {
            let trend = trend.map_or(NONE, |trend| match trend {
                Trend::Faster => lang.trend_faster(),
                Trend::Steady => lang.trend_steady(),
                Trend::Slower => lang.trend_slower(),
            });
            let pace = sightings
                .pace()
                .map_or(NONE.into(), |pace| lang.seconds(decimal(Some(f64::from(pace) / 1000.0))));
            let cells = [
                grouped(sightings.seen().into()),
                pace,
                percent(Some(share)),
                sightings.missed.to_string(),
                trend.into(),
            ];
            let cells = Vec::from(cells.map(|cell| view! { td { (cell) } }));
            view! { tr { th(scope="row") { (idea.name(lang)) } (cells) } }
        },
    );
    let rows: Vec<View> = rows.collect();
    let headings = [
        lang.column_pattern(),
        lang.column_seen(),
        lang.column_pace(),
        lang.column_share(),
        lang.column_missed(),
        lang.column_trend(),
    ];
    let headings = Vec::from(headings.map(|name| view! { th(scope="col") { (name) } }));
    let table = if rows.is_empty() {
        View::new()
    } else {
        view! { table(class="habits", aria-labelledby="habits-heading") { thead { tr { (headings) } } tbody { (rows) } } }
    };
    view! { p(class="note") { (note) } (table) }
}

fn lessons(app: App) -> Vec<View> {
    let lessons = LESSONS.iter().enumerate().map(|(index, lesson)| {
        let finished = Shelf::get().training.with(|training| training.has_finished(lesson.key));
        let (name, note) = (
            format!("{}. {}", index + 1, (lesson.name)(app.lang())),
            if finished { app.lang().lesson_finished() } else { "" },
        );
        button(
            if finished { "choice done" } else { "choice" },
            view! { (name) " " small { (note) } },
            move || lesson::open(app, Some(index)),
        )
    });
    lessons.collect()
}
