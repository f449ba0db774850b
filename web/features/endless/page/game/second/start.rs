//! The choice of miner and tier, which is open until the first dig.

use std::rc::Rc;

use mineshaft_descent::MODE;
use mineshaft_descent::second::{Miner, Tier};
use mineshaft_shell::navigation;
use mineshaft_shell::widgets::{button, live, return_focus_on_cleanup, say, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::RunScreen;
use crate::common::widgets::{self, when};
use crate::endless::collection::Collection;
use crate::endless::page::art::icons;
use crate::endless::page::{cards, words};
use crate::messages::*;

pub(super) fn change_button(screen: RunScreen) -> View {
    let is_open = create_signal(false);
    let open = button("change", say(screen.app, Lang::change_start), move || is_open.set(true));
    let dialog = when(move || is_open.get(), move || dialog(screen, move || is_open.set(false)));
    view! { (open) (dialog) }
}

fn dialog(screen: RunScreen, close: impl Fn() + Copy + 'static) -> View {
    let app = screen.app;
    let lang = app.lang();
    let kept = app.stored::<Collection>().get_clone_untracked();
    let miner = create_signal(kept.terms().miner);
    let tier = create_signal(kept.terms().tier);
    let note = create_signal(lang.tier_note().to_owned());
    let miners = Vec::from(Miner::ALL.map(|it| {
        toggle(
            "choice miner",
            miner_card(lang, it, &kept),
            move || miner.get() == it,
            move || miner.set(it),
        )
    }));
    let open_tier = kept.open_tier();
    let tiers = Vec::from_iter(Tier::all().map(|it| {
        let is_open = it <= open_tier;
        let choose = move || {
            note.set(if is_open {
                lang.tier_note().into()
            } else {
                lang.tier_locked(it.number() - 1)
            });
            tier.set(if is_open { it } else { tier.get() });
        };
        let name = view! { span(class="unseen") { (lang.tiers()) " " } (it.number()) };
        toggle(
            if is_open { "choice" } else { "choice locked" },
            name,
            move || tier.get() == it,
            choose,
        )
    }));
    let burdens = View::from_dynamic(move || {
        let burdens = tier.get().burdens().iter().map(|&it| words::burden(lang, it));
        Vec::from_iter(burdens.map(|text| view! { li { (text) } }))
    });
    let begin = move || {
        let miner = miner.get();
        let tier = tier.get();
        let first_floor = screen.game.hud.facts.get().ruleset.board();
        app.change(app.stored::<Collection>(), |kept| kept.choose_start(miner, tier));
        close();
        navigation::play(app, app.new_game(MODE, first_floor));
    };
    let buttons = vec![
        button("plank", say(app, Lang::cancel), close),
        button("plank primary", say(app, Lang::begin_run), begin),
    ];
    let note = live(move || note.get_clone());
    let content = view! {
        div(class="miners") { (miners) }
        h3 { (lang.tiers()) }
        div(class="tiers") { (tiers) }
        small(role="status") { (note) }
        ul(class="burdens") { (burdens) }
        div(class="answers") { (buttons) }
    };
    return_focus_on_cleanup();
    widgets::modal_of_class(
        "panel question modal run-start",
        lang.choose_start().into(),
        content,
        Rc::new(close),
    )
}

fn miner_card(lang: Lang, miner: Miner, kept: &Collection) -> View {
    let words::Entry { name, text } = words::miner(lang, miner);
    let relics = miner.relics().iter().map(|&it| words::relic(lang, it).name);
    let tools = miner.tools().iter().map(|&it| words::tool(lang, it).name);
    let kit = lang.miner_kit(words::list(lang, relics.chain(tools)), miner.spare_oil());
    let best =
        kept.wins()[miner as usize].map(|tier| lang.miner_best(tier.number())).unwrap_or_default();
    let roundel = cards::roundel(icons::miner(miner));
    view! { (roundel) strong { (name) " " em { (best) } } " " small { (text) " " (kit) } }
}
