//! The Landing. A relic is only marked here, and bought on the way down, so a slip costs nothing.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use mineshaft_descent::first::{Danger, Landing, Offer, Relics, Reward, Way};
use mineshaft_descent::{RunState, buy, take_way};
use mineshaft_shell::app::App;
use mineshaft_shell::widgets::{Icon, button, focus_on_mount, icon_button, live, toggle};
use mineshaft_shell::{browser, navigation, remembered};
use mineshaft_text::Lang;
use mineshaft_view::double_click::DOUBLE_CLICK;
use sycamore::prelude::*;

use super::{RunScreen, bar, cards, follow};
use crate::common::widgets::{self, drawn};
use crate::endless::page::art::icons;
use crate::endless::page::words;
use crate::messages::*;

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

pub(super) fn view(screen: RunScreen) -> View {
    let is_here = follow(screen, |descent| descent.landing().is_some());
    widgets::when(
        move || is_here.get() == Some(true),
        move || {
            let here = screen.read(|state| {
                let descent = state.first_edition()?;
                Some((
                    descent.landing()?.clone(),
                    descent.visits().len(),
                    descent.ore(),
                    descent.relics(),
                ))
            });
            here.map(|(landing, floor, ore, held)| {
                let marked = marked(screen, floor);
                let note = create_signal(String::new());
                dialog(screen, &landing, floor, Purse { app: screen.app, ore, held, marked, note })
            })
            .unwrap_or_default()
        },
    )
}

/// It outlasts a reload.
fn marked(screen: RunScreen, floor: usize) -> Signal<Option<usize>> {
    let subject = screen.game_id().wrapping_add(floor as u64);
    let marked = create_signal(
        remembered::recall_for(MARKED, subject).and_then(|kept| (kept as usize).checked_sub(1)),
    );
    create_effect(move || {
        remembered::remember_for(MARKED, subject, marked.get().map_or(0, |offer| offer as u32 + 1))
    });
    marked
}

fn dialog(screen: RunScreen, landing: &Landing, floor: usize, purse: Purse) -> View {
    let app = screen.app;
    let lang = screen.app.lang();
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
    let haul = haul(lang, landing);
    let lives = bar::lives(screen);
    let menu = icon_button(app, Icon::Back, Lang::menu, move || navigation::to_title(app));
    let nugget = drawn(icons::ORE);
    let note = live(move || purse.note.get_clone());
    let name = lang.ore();
    let standing = format!(
        "{} · {} {}",
        lang.landing_below(floor),
        lang.score(),
        mineshaft_shell::words::grouped(lang, screen.read(|state| state.score()))
    );
    let content = view! {
        small(class="standing", tabindex="-1") { (standing) }
        div(class="purse") { (lives) div(class="ore", role="status", aria-label=name) { (nugget) strong { (ore) } } }
        div(class="haul") { (haul) }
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
        (lang.haul_cleared(), haul.for_clearing),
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
    let (name, rule) = words::first::relic(lang, relic);
    let partner = relic.partner();
    let pair = if purse.held.has(partner) {
        lang.pairs_with(words::first::relic_name(lang, partner))
    } else {
        String::new()
    };
    let icon = drawn(icons::first_edition_relic(relic));
    let nugget = drawn(icons::ORE);
    let is_dear = price > purse.ore;
    let content = view! {
        span(class="roundel") { (icon) }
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
            purse.marked.set((!is_marked()).then_some(index));
            purse.note.set(if is_marked() { lang.bought_on_leaving(name) } else { String::new() });
        },
    )
}

fn way(screen: RunScreen, index: usize, way: Way, purse: Purse) -> View {
    let lang = screen.app.lang();
    let place = words::first::danger(lang, way.danger)
        .0
        .map_or_else(|| words::layer(lang, way.layer), String::from);
    let roundel = cards::roundel(way);
    let name = lang.descend_to(place);
    let terms = cards::terms(lang, way, words::first::reward(lang, way.reward));
    let descend = move || leave(screen, purse.marked.get_untracked(), index);
    let class = if way.danger == Danger::None { "way" } else { "way risky" };
    let button = button(class, view! { (roundel) strong { (name) } " " (terms) }, descend);
    view! { div(class=format!("in-{}", way.layer.stratum.name())) { (button) } }
}

fn leave(screen: RunScreen, offer: Option<usize>, way: usize) {
    let game = screen.game;
    game.act(&Vec::from_iter(offer.map(buy).into_iter().chain([take_way(way)])));
    // The Landing takes the focus away with it, and the board is out of reach until it has gone.
    Timeout::new(0, move || game.focus_board()).forget();
}
