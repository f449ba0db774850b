//! The collection: the miners' wins, all that has been found, the feats, and the lantern's glass.

use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::{Family, Feat, Glass, Miner, PuzzleRule, Relic, Relics, Unlock};
use mineshaft_shell::app::App;
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{on_escape, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::art::icons;
use super::cards::{self, Find};
use super::words;
use crate::common::widgets;
use crate::endless::collection::Collection;
use crate::messages::*;

pub fn view(app: App) -> View {
    on_escape(move || navigation::back(app));
    let lang = app.lang();
    let kept = &app.stored::<Collection>().get_clone();
    let sections = vec![
        section(lang, lang.miners(), Miner::ALL.map(|it| miner(lang, kept, it)).into()),
        section(lang, lang.feats(), Feat::ALL.map(|it| feat(lang, kept, it)).into()),
        section(lang, lang.guardians(), PuzzleRule::ALL.map(|it| guardian(lang, kept, it)).into()),
        section(lang, lang.strata(), Stratum::WITH_RULES.map(|it| stratum(lang, kept, it)).into()),
        relics(lang, kept),
        glasses(app, kept),
    ];
    widgets::sheet(
        app,
        Lang::collection,
        view! { p(class="note") { (lang.collection_note()) } (sections) },
    )
}

fn section(lang: Lang, heading: &'static str, finds: Vec<Find>) -> View {
    let count = lang.found_of(finds.iter().filter(|find| find.is_found).count(), finds.len());
    let list = cards::list(finds);
    view! { section { h3 { (heading) " " small { (count) } } (list) } }
}

fn relics(lang: Lang, kept: &Collection) -> View {
    let held = Relic::ALL.into_iter().filter(|&relic| kept.has_held(relic));
    let count = lang.found_of(held.count(), Relic::ALL.len());
    let families = Vec::from(Family::ALL.map(|family| {
        let heading = cards::family_heading(lang, family, Relics::default());
        let list = cards::list(family.relics().map(|it| relic(lang, kept, it)));
        view! { (heading) (list) }
    }));
    view! { section { h3 { (lang.relics()) " " small { (count) } } (families) } }
}

/// What has not been found keeps its rule to itself.
fn unless_unknown(lang: Lang, is_found: bool, find: Find) -> Find {
    if is_found {
        find
    } else {
        Find { is_found, lines: vec![lang.not_found_yet().into()], ..find }
    }
}

fn miner(lang: Lang, kept: &Collection, miner: Miner) -> Find {
    let best = kept.wins()[miner as usize];
    let mut find = Find::found(icons::miner(miner), words::miner(lang, miner));
    find.is_found = best.is_some();
    find.lines.extend(best.map(|tier| lang.miner_best(tier.number())));
    find
}

fn guardian(lang: Lang, kept: &Collection, rule: PuzzleRule) -> Find {
    let find = Find::found(icons::guardian(rule), words::guardian(lang, rule));
    unless_unknown(lang, kept.has_met(rule), Find { class: "in-lair".into(), ..find })
}

fn stratum(lang: Lang, kept: &Collection, stratum: Stratum) -> Find {
    let (name, rule) = words::stratum(lang, stratum);
    let find = Find::found(icons::stratum(stratum), words::Entry { name, text: rule.into() });
    let class = format!("in-{}", stratum.name());
    unless_unknown(lang, kept.has_visited(stratum), Find { class, ..find })
}

fn relic(lang: Lang, kept: &Collection, relic: Relic) -> Find {
    let mut find = Find::found(icons::relic(relic), words::relic(lang, relic));
    find.class = cards::family_class(relic.family());
    find.is_found = kept.has_held(relic);
    // A miner's kit, a daily or a shared run may have had it before it was unlocked.
    if let Some(feat) = kept.lock_on(Unlock::Relic(relic)) {
        find.lines.push(lang.locked_until(words::feat(lang, feat).text));
        find.icon = if find.is_found { find.icon } else { icons::LOCK };
    }
    find
}

fn feat(lang: Lang, kept: &Collection, feat: Feat) -> Find {
    let mut find = Find::found(icons::STAR, words::feat(lang, feat));
    let unlock = words::unlock(lang, feat);
    find.is_found = kept.has_done(feat);
    find.lines.push(if find.is_found {
        format!("{} · {unlock}", lang.feat_done())
    } else {
        unlock
    });
    find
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
