//! The Coach screen: drills, habits and lessons.

use mineshaft_coach::habits::{self, Habit, MIN_GAMES, Trend};
use mineshaft_coach::idea::Idea;
use mineshaft_coach::syllabus::LESSONS;
use mineshaft_coach::training::MASTERY;
use mineshaft_records::wording::{NONE, decimal, percent};
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{button, say};
use mineshaft_shell::words::grouped;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::Coach;
use super::recent_games::{self, RecentGames};
use crate::coach::training::KeptTraining;
use crate::common::widgets;
use crate::messages::*;

pub(super) fn view(coach: Coach) -> View {
    let Coach { app, training, .. } = coach;
    let recent = recent_games::follow(app);
    let known =
        create_selector(move || recent.with(|recent| recent.is_whole().then(|| recent.clone())));
    let drills = View::from_dynamic(move || {
        drills(app, coach, training, &known.get_clone().unwrap_or_default())
    });
    let habits = View::from_dynamic(move || habits(app.lang(), &recent.get_clone()));
    let lang = app.lang();
    let lessons = lessons(app, coach, training);
    let start =
        button("plank primary", say(app, Lang::start_drills), move || coach.open_drill(None));
    let content = view! {
        section { div(class="heading") { h3 { (lang.drills()) } (start) } (drills) }
        section { h3(id="habits-heading") { (lang.habits()) } (habits) }
        section { h3 { (lang.lessons()) } div(class="tiles") { (lessons) } }
    };
    widgets::sheet(app, Lang::coach, content)
}

fn drills(app: App, coach: Coach, training: Signal<KeptTraining>, recent: &RecentGames) -> View {
    let lang = app.lang();
    let training = training.get_clone().0;
    let weak = habits::weak(&recent.digests);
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
            coach.open_drill(Some(idea))
        })
    }));
    let due = recent.puzzles.iter().filter(|id| training.is_puzzle_due(id)).count();
    let notes = [lang.drills_note(MASTERY)]
        .into_iter()
        .chain((due > 0).then(|| lang.drills_puzzles(due)))
        .collect::<Vec<_>>()
        .join(" ");
    view! { p(class="note") { (notes) } div(class="tiles") { (tiles) } }
}

fn habits(lang: Lang, recent: &RecentGames) -> View {
    let games = recent.digests.len();
    let habits = Habit::of(&recent.digests);
    let note = match recent.games {
        None => lang.records_loading().into(),
        Some(all) if games < all => lang.habits_reviewing(games, all),
        _ if habits.is_empty() => lang.habits_too_few(MIN_GAMES.max(games + 1), games),
        _ if recent.imported => lang.habits_basis_imported(games),
        _ => lang.habits_basis(games),
    };
    let habits = if recent.is_whole() { habits } else { Vec::new() };
    let rows = habits.into_iter().map(|Habit { idea, sightings, share, trend }| {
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
    });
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

fn lessons(app: App, coach: Coach, training: Signal<KeptTraining>) -> Vec<View> {
    let lessons = LESSONS.iter().enumerate().map(|(index, lesson)| {
        let finished = training.with(|training| training.0.has_finished(lesson.key));
        let name = format!("{}. {}", index + 1, (lesson.name)(app.lang()));
        let note = if finished { app.lang().lesson_finished() } else { "" };
        button(
            if finished { "choice done" } else { "choice" },
            view! { (name) " " small { (note) } },
            move || coach.open_lesson(Some((index, 0))),
        )
    });
    lessons.collect()
}
