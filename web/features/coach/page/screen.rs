//! The Coach screen: the rating, Rush, the next lesson, and habits.

use mineshaft_coach::idea::Idea;
use mineshaft_coach::syllabus::LESSONS;
use mineshaft_coach::training::MASTERY;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, live, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{Coach, habits, rating, recent_games};
use crate::common::widgets;
use crate::messages::*;

pub(super) fn view(coach: Coach) -> View {
    let app = coach.app;
    let lang = app.lang();
    let recent = recent_games::follow(app);
    let lost_positions = live(move || {
        let is_due = |id: &&String| coach.training.with(|training| training.0.is_puzzle_due(id));
        match recent.with(|recent| recent.puzzles.iter().filter(is_due).count()) {
            0 => String::new(),
            due => lang.drills_puzzles(due),
        }
    });
    let rating = rating::view(coach, lost_positions);
    let rush = rush(coach);
    let next_lesson = next_lesson(coach);
    let habits = View::from_dynamic(move || habits::view(lang, &recent.get_clone()));
    let lessons = lessons(coach);
    let patterns = patterns(coach);
    let content = view! {
        (rating)
        div(class="pair cards") { (next_lesson) (rush) }
        section { h3(id="habits-heading") { (lang.habits()) } (habits) }
        div {
            details { summary { (lang.all_lessons()) } div(class="tiles") { (lessons) } }
            details { summary { (lang.all_patterns()) } div(class="tiles") { (patterns) } }
        }
    };
    widgets::sheet(app, Lang::coach, content)
}

fn rush(coach: Coach) -> View {
    let app = coach.app;
    let lang = app.lang();
    let scores = coach.rush_scores.get_clone().0;
    let bests = match scores.best() {
        0 => String::new(),
        best => lang.rush_bests(scores.best_on(browser::today()), best),
    };
    let play = button("plank", say(app, Lang::rush_play), move || coach.open_rush());
    view! { div(class="challenge") { div { h4 { (lang.rush()) } small { (lang.rush_note()) } p { (bests) } } (play) } }
}

fn next_lesson(coach: Coach) -> View {
    let app = coach.app;
    let lang = app.lang();
    let training = coach.training.get_clone().0;
    let finished = LESSONS.iter().filter(|lesson| training.has_finished(lesson.key)).count();
    let Some(next) = LESSONS.iter().find(|lesson| !training.has_finished(lesson.key)) else {
        return View::new();
    };
    let name = (next.name)(lang);
    let progress = lang.lessons_finished(finished, LESSONS.len());
    let play = button("plank", say(app, Lang::next_lesson), move || coach.open_lesson(None));
    view! { div(class="challenge") { div { h4 { (name) } small { (progress) } } (play) } }
}

fn patterns(coach: Coach) -> Vec<View> {
    let lang = coach.app.lang();
    let training = coach.training.get_clone().0;
    let tile = |idea: Idea| {
        let (class, note) = match training.standing(idea.key()).streak {
            MASTERY.. => ("choice done", lang.drill_mastered().into()),
            streak => ("choice", lang.drill_streak(streak, MASTERY)),
        };
        button(class, view! { (idea.name(lang)) " " small { (note) } }, move || {
            coach.open_drill(Some(idea))
        })
    };
    Idea::drilled().map(tile).collect()
}

fn lessons(coach: Coach) -> Vec<View> {
    let Coach { app, training, .. } = coach;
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
