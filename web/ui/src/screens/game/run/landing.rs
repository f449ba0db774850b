//! The Landing. A relic is only marked here, and bought on the way down, so a slip costs nothing.

use std::rc::Rc;

use mineshaft_engine::strata::{Danger, Haul, Landing, Offer, Relics, Reward, Way};
use mineshaft_text::Lang;
use mineshaft_view::double_click::DOUBLE_CLICK;
use sycamore::prelude::*;

use super::{Screen, bar, cards, new_feats};
use crate::app::App;
use crate::art::icons;
use crate::full::strata_words as words;
use crate::full::widgets::{self, drawn};
use crate::messages::*;
use crate::widgets::{Icon, button, focus_on_mount, icon_button, live, toggle};
use crate::{browser, navigation, remembered};

/// Session storage keeps the marked relic under this key.
const MARKED: &str = "mineshaft.relic";

/// What the player can spend, and has marked.
#[derive(Clone, Copy)]
struct Purse {
    app: App,
    ore: u32,
    held: Relics,
    marked: Signal<Option<usize>>,
    note: Signal<String>,
}

pub(super) fn view(screen: Screen) -> View {
    let is_here = screen.follow(|descent| descent.landing().is_some());
    widgets::when(
        move || is_here.get() == Some(true),
        move || {
            let here = screen.read(|state| {
                let descent = state.descent()?;
                Some((
                    descent.landing()?.clone(),
                    descent.visits().len(),
                    descent.ore(),
                    descent.relics(),
                ))
            });
            here.map(|(landing, floor, ore, held)| {
                let (marked, note) = (marked(screen, floor), create_signal(String::new()));
                dialog(screen, &landing, floor, Purse { app: screen.app, ore, held, marked, note })
            })
            .unwrap_or_default()
        },
    )
}

/// It outlasts a reload.
fn marked(Screen { app, .. }: Screen, floor: usize) -> Signal<Option<usize>> {
    let game = app.session.get_clone_untracked().map_or(0, |session| session.borrow().id().0);
    let subject = game.wrapping_add(floor as u64);
    let marked = create_signal(
        remembered::recall_for(MARKED, subject).and_then(|kept| (kept as usize).checked_sub(1)),
    );
    create_effect(move || {
        remembered::remember_for(MARKED, subject, marked.get().map_or(0, |offer| offer as u32 + 1))
    });
    marked
}

fn dialog(screen: Screen, landing: &Landing, floor: usize, purse: Purse) -> View {
    let (Screen { app, hud, .. }, lang) = (screen, screen.app.lang());
    let offers = if landing.bought.is_some() { Vec::new() } else { landing.offers.clone() };
    let prices = Vec::from_iter(offers.iter().map(|offer| offer.price));
    let ore = live(move || {
        let price = purse.marked.get().and_then(|offer| prices.get(offer).copied());
        purse.ore.saturating_sub(price.unwrap_or(0)).to_string()
    });
    let prompt =
        if landing.offers.is_empty() { lang.landing_no_offers() } else { lang.landing_buy() };
    let offers = Vec::from_iter(
        offers.into_iter().enumerate().map(|(index, it)| offer(lang, index, it, purse)),
    );
    let ways = Vec::from_iter(
        landing.ways.into_iter().enumerate().map(|(index, it)| way(screen, index, it, purse)),
    );
    let (haul, feats, lives) = (haul(lang, landing), new_feats(app, hud), bar::lives(screen));
    let menu = icon_button(app, Icon::Back, Lang::menu, move || navigation::to_title(app));
    let (nugget, note, name) =
        (drawn(icons::ORE), live(move || purse.note.get_clone()), lang.ore());
    let standing = format!(
        "{} · {} {}",
        lang.landing_below(floor),
        lang.score(),
        crate::words::grouped(screen.read(|state| state.score()))
    );
    let content = view! {
        small(class="standing", tabindex="-1") { (standing) }
        div(class="purse") { (lives) div(class="ore", role="status", aria-label=name) { (nugget) strong { (ore) } } }
        div(class="haul") { (haul) (feats) }
        h3 { (prompt) }
        div(class="offers") { (offers) }
        p(class="remark", role="status") { (note) }
        h3 { (lang.landing_ways()) }
        div(class="ways") { (ways) }
        (menu)
    };
    let dialog = widgets::modal_of_class(
        "panel modal landing",
        lang.landing().into(),
        content,
        Rc::new(|| {}),
    );
    // Not a button, which the key that took the stairs would go on to press.
    focus_on_mount(".landing .standing");
    dialog
}

fn haul(lang: Lang, &Landing { haul, lives, .. }: &Landing) -> View {
    let gains = [
        (lang.haul_dug(), haul.dug),
        (lang.haul_mines(), haul.from_mines),
        (lang.relics(), haul.from_relics),
        (lang.haul_cleared(), u32::from(haul.is_cleared) * Haul::CLEARING_ORE),
        (lang.spare_lives(), lives),
    ];
    let gains = gains
        .into_iter()
        .filter(|gain| gain.1 > 0)
        .map(|(name, count)| ("", name, format!("+{count}")));
    let losses = [
        (haul.fine > 0).then(|| ("loss", lang.haul_fine(), format!("−{}", haul.fine))),
        (!haul.is_lit).then(|| ("loss", lang.haul_dark(), String::new())),
        (haul.reward == Some(Reward::HalfPrice))
            .then(|| ("", lang.haul_half_price(), String::new())),
    ];
    let items = gains.chain(losses.into_iter().flatten());
    let items =
        Vec::from_iter(items.map(
            |(class, name, count)| view! { li(class=class) { (name) " " strong { (count) } } },
        ));
    view! { ul { (items) } }
}

fn offer(lang: Lang, index: usize, Offer { relic, price }: Offer, purse: Purse) -> View {
    let ((name, rule), partner) = (words::relic(lang, relic), relic.partner());
    let pair = if purse.held.has(partner) {
        lang.pairs_with(words::relic(lang, partner).0)
    } else {
        String::new()
    };
    let (icon, nugget, is_dear) =
        (drawn(icons::relic(relic)), drawn(icons::ORE), price > purse.ore);
    let content = view! {
        span(class="medal") { (icon) }
        strong { (name) } " "
        span(class="price") { (nugget) (price) span(class="unseen") { " " (lang.ore()) } } " "
        small { (rule) " " em { (pair) } }
    };
    let deaf_until = create_signal(0);
    let is_marked = move || purse.marked.get() == Some(index);
    toggle(
        if is_dear { "choice relic dear" } else { "choice relic" },
        content,
        is_marked,
        move || {
            // A double tap must not take the mark off again.
            let now = browser::now();
            if !purse.app.by_keys.get() && now < deaf_until.replace(now + DOUBLE_CLICK) {
                return;
            }
            if is_dear {
                return purse.note.set(lang.too_dear(name, price, purse.ore));
            }
            purse.marked.set(Some(index).filter(|_| !is_marked()));
            purse.note.set(if is_marked() { lang.bought_on_leaving(name) } else { String::new() });
        },
    )
}

fn way(Screen { app, handle, .. }: Screen, index: usize, way: Way, purse: Purse) -> View {
    let lang = app.lang();
    let place = words::danger(lang, way.danger)
        .0
        .map_or_else(|| words::place(lang, way.place), String::from);
    let (medal, name) = (cards::medal(way), lang.descend_to(place));
    let terms = cards::terms(lang, way, words::reward(lang, way.reward));
    let descend = move || {
        let offer = purse.marked.get_untracked();
        handle.to(move |controller| controller.leave_landing(offer, index))();
    };
    let class = if way.danger == Danger::None { "way" } else { "way risky" };
    let button = button(class, view! { (medal) strong { (name) } " " (terms) }, descend);
    view! { div(class=format!("in-{}", way.place.stratum.name())) { (button) } }
}
