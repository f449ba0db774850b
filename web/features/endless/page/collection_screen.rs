//! The collection: the strata and relics that have been found, the feats, and the lantern's glass.

use mineshaft_descent::edition::LATEST;
use mineshaft_descent::strata::{Feat, Glass, Relic, Stratum, Unlock};
use mineshaft_shell::app::App;
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{on_escape, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::common::widgets::{self, drawn};
use crate::endless::collection::Collection;
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

/// One thing to find. Its class says how it is drawn.
struct Entry {
    is_found: bool,
    class: String,
    icon: &'static str,
    name: &'static str,
    lines: Vec<String>,
}

pub fn view(app: App) -> View {
    on_escape(move || navigation::back(app));
    let lang = app.lang();
    let kept = app.stored::<Collection>().get_clone();
    let sections = vec![
        section(lang, lang.strata(), Stratum::ALL.map(|it| stratum(lang, &kept, it)).into()),
        section(lang, lang.relics(), Relic::ALL.map(|it| relic(lang, &kept, it)).into()),
        section(lang, lang.feats(), Feat::ALL.map(|it| feat(lang, &kept, it)).into()),
    ];
    let glasses = glasses(app, &kept);
    widgets::sheet(
        app,
        Lang::collection,
        view! { p(class="note") { (lang.collection_note()) } (sections) (glasses) },
    )
}

fn section(lang: Lang, heading: &'static str, entries: Vec<Entry>) -> View {
    let count = lang.found_of(entries.iter().filter(|entry| entry.is_found).count(), entries.len());
    let items = entries.into_iter().map(|Entry { is_found, class, icon, name, lines }| {
        let class = if is_found { format!("found {class}") } else { String::new() };
        let icon = drawn(icon);
        let lines = Vec::from_iter(lines.into_iter().map(|line| view! { small { (line) } }));
        view! { li(class=class) { span(class="medal") { (icon) } div { strong { (name) } (lines) } } }
    });
    let items = Vec::from_iter(items);
    view! { section { h3 { (heading) " " small { (count) } } ul(class="finds") { (items) } } }
}

fn stratum(lang: Lang, kept: &Collection, stratum: Stratum) -> Entry {
    let is_found = kept.has_visited(stratum);
    let (name, rule) = words::stratum(lang, stratum);
    let lines = vec![if is_found { rule } else { lang.not_found_yet() }.into()];
    Entry {
        is_found,
        class: format!("in-{}", stratum.name()),
        icon: icons::stratum(stratum),
        name,
        lines,
    }
}

fn relic(lang: Lang, kept: &Collection, relic: Relic) -> Entry {
    let is_found = kept.has_held(relic);
    let (name, rule) = words::relic(lang, LATEST, relic);
    let lock = kept.lock_on(Unlock::Relic(relic));
    let mut lines = Vec::new();
    if is_found {
        lines.extend([rule, lang.pairs_with(words::relic_name(lang, relic.partner()))]);
    }
    // A daily or a shared run may have offered it before it was unlocked.
    lines.extend(lock.map(|feat| lang.locked_until(words::feat(lang, feat).1)));
    lines.extend(lines.is_empty().then(|| lang.not_found_yet().into()));
    let icon = if is_found || lock.is_none() { icons::relic(relic) } else { icons::LOCK };
    Entry { is_found, class: String::new(), icon, name, lines }
}

fn feat(lang: Lang, kept: &Collection, feat: Feat) -> Entry {
    let is_found = kept.has_done(feat);
    let (name, rule) = words::feat(lang, feat);
    let unlocks = words::unlocks(lang, feat);
    let unlocks = if is_found { format!("{} · {unlocks}", lang.feat_done()) } else { unlocks };
    Entry { is_found, class: String::new(), icon: icons::STAR, name, lines: vec![rule, unlocks] }
}

fn glasses(app: App, kept: &Collection) -> View {
    let lang = app.lang();
    let unlocked =
        Glass::ALL.into_iter().filter(|&glass| kept.lock_on(Unlock::Glass(glass)).is_none());
    let choices = Vec::from_iter(unlocked.map(|glass| {
        let colour = super::art::rocks::light(glass);
        let name = words::glass(lang, glass);
        let content = view! {
            svg(class="icon", viewBox="0 0 24 24", aria-hidden="true") { path(d=icons::LANTERN, fill=colour) }
            (name)
        };
        let is_chosen = move || app.stored::<Collection>().with(Collection::glass) == glass;
        toggle("choice", content, is_chosen, move || app.change(app.stored::<Collection>(), |kept| kept.choose_glass(glass)))
    }));
    let count = lang.found_of(choices.len(), Glass::ALL.len());
    view! { section { h3 { (lang.lantern_glass()) " " small { (count) } } div(class="choices glasses") { (choices) } } }
}
