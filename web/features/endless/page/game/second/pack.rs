//! The sheet of where a run stands, and of all that it holds.

use mineshaft_descent::second::figures::{CLEARING_ORE, FLAG_ORE, GLINT_ORE};
use mineshaft_descent::second::{Family, Kind, Pack, Relic, Run};
use mineshaft_shell::widgets::{button, focus_on_mount, say};
use mineshaft_shell::words::grouped;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{RunScreen, map, peek};
use crate::common::widgets;
use crate::endless::page::art::icons;
use crate::endless::page::cards::{self, Find};
use crate::endless::page::words;
use crate::messages::*;

pub(super) fn view(screen: RunScreen) -> View {
    widgets::when(
        move || screen.shows_pack.get(),
        move || peek(screen, |run| sheet(screen, run)).unwrap_or_default(),
    )
}

fn sheet(screen: RunScreen, run: &Run) -> View {
    let lang = screen.app.lang();
    let close = move || screen.shows_pack.set(false);
    let place = run.place();
    let act = run.map(place.act());
    let picture = map::picture(lang, &act, &map::visited(run), &[]);
    let is_guardian = matches!(place.kind, Kind::Guardian(_));
    let guardian = if is_guardian { View::new() } else { map::guardian(lang, &act) };
    let rule = words::place_rule(lang, place);
    let note = if place.kind == Kind::Entrance {
        String::new()
    } else {
        words::kind_note(lang, place.kind)
    };
    let holdings = holdings(lang, run.pack());
    let burdens = run.terms().tier.burdens().iter().map(|&it| words::burden(lang, it));
    let notes = [lang.run_oil_note().into(), lang.run_ore_note(GLINT_ORE, FLAG_ORE, CLEARING_ORE)];
    let miner = lang
        .name_and_value(words::start(lang, run.terms()), words::miner(lang, run.pack().miner).text);
    let score = screen.game.read(|session| session.state().score());
    let figures = [
        (lang.score(), grouped(lang, score)),
        (lang.best_depth(), screen.best_depth.get().to_string()),
    ];
    let figures = figures.map(|(name, value)| lang.name_and_value(name, value)).join(" · ");
    let notes = notes.into_iter().chain([miner]).chain(burdens).chain([figures]);
    let notes = Vec::from_iter(notes.map(|note| view! { small { (note) } }));
    let done = button("plank primary", say(screen.app, Lang::close), close);
    let content = view! {
        div(class="whereabouts", tabindex="0") { (picture) div { p { (rule) } p { (note) } (guardian) } }
        (holdings)
        (notes)
        div(class="answers") { (done) }
    };
    let heading = format!("{} · {}", lang.floor_number(place.floor), words::place(lang, place));
    let sheet = widgets::modal(heading.into(), content, close);
    focus_on_mount(".whereabouts");
    sheet
}

/// The tools, and the relics family by family.
fn holdings(lang: Lang, pack: &Pack) -> Vec<View> {
    let tools =
        pack.tools.iter().map(|&tool| Find::found(icons::tool(tool), words::tool(lang, tool)));
    let mut lists = Vec::from_iter((!pack.tools.is_empty()).then(|| cards::list(tools)));
    for family in Family::ALL.into_iter().filter(|&family| pack.relics.count_in(family) > 0) {
        let held = family.relics().filter(|&relic| pack.relics.has(relic));
        lists.push(cards::family_heading(lang, family, pack.relics));
        lists.push(cards::list(held.map(|relic| find(lang, relic, pack))));
    }
    lists
}

fn find(lang: Lang, relic: Relic, pack: &Pack) -> Find {
    let mut find = Find::found(icons::relic(relic), words::relic(lang, relic));
    find.class = cards::family_class(relic.family());
    let progress = match relic {
        Relic::Apron => lang.found_of(pack.flags_counted, relic.figure()),
        Relic::Charm => lang.price_in_ore(pack.charm_price),
        Relic::SafetyLamp => lang.price_in_oil(pack.lamp_price),
        _ => return find,
    };
    find.name = format!("{} · {progress}", find.name);
    find
}
