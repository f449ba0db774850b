//! Offers as cards, and the choice of a prize or at a camp.

use mineshaft_descent::second::figures::MOST_TOOLS;
use mineshaft_descent::second::{Family, Goods, Kind, Landing, Obstacle, Offer, Pack, Price, Run};
use mineshaft_shell::remembered;
use mineshaft_shell::widgets::{live, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::RunScreen;
use crate::common::widgets::drawn;
use crate::endless::page::art::icons;
use crate::endless::page::{cards, words};
use crate::messages::*;

/// Session storage keeps the marked choice under this key.
const MARKED: &str = "mineshaft.relic";

/// At first it is one that is free, so that no prize is left behind. It outlasts a reload.
pub(super) fn marked_choice(
    screen: RunScreen,
    run: &Run,
    landing: &Landing,
) -> Signal<Option<usize>> {
    let subject = screen.game_id().wrapping_add(run.place().floor.into());
    let is_free =
        |offer: &Offer| offer.price == Price::Free && offer.obstacle(run.pack()).is_none();
    let kept = remembered::recall_for(MARKED, subject).map(|index| index as usize);
    let marked = create_signal(kept.or(landing.choices.iter().position(is_free)));
    create_effect(move || {
        marked
            .get()
            .into_iter()
            .for_each(|index| remembered::remember_for(MARKED, subject, index as u32));
    });
    marked
}

pub(super) fn choices(
    screen: RunScreen,
    run: &Run,
    landing: &Landing,
    marked: Signal<Option<usize>>,
) -> View {
    if landing.choices.is_empty() {
        return View::new();
    }
    let lang = screen.app.lang();
    let pack = run.pack();
    let remarks = Vec::from_iter(landing.choices.iter().map(|&offer| remark(lang, offer, pack)));
    let note = create_signal(
        marked.get_untracked().and_then(|it| remarks.get(it).cloned()).unwrap_or_default(),
    );
    let cards = landing.choices.iter().zip(remarks).enumerate().map(|(index, (&offer, remark))| {
        let is_open = offer.obstacle(pack).is_none();
        card(
            lang,
            offer,
            pack,
            move || marked.get() == Some(index),
            move || {
                note.set(remark.clone());
                if is_open {
                    marked.set(Some(index));
                }
            },
        )
    });
    let cards = Vec::from_iter(cards);
    let heading =
        if run.place().kind == Kind::Camp { lang.landing_camp() } else { lang.landing_prize() };
    let note = live(move || note.get_clone());
    view! { h3 { (heading) } div(class="wares") { (cards) } p(class="remark", role="status") { (note) } }
}

pub(super) fn card(
    lang: Lang,
    offer: Offer,
    pack: &Pack,
    is_marked: impl Fn() -> bool + 'static,
    mark: impl Fn() + 'static,
) -> View {
    let words::Entry { name, text } = words::goods(lang, offer.goods);
    let (outline, class, group) = match offer.goods {
        Goods::Relic(relic) => {
            let family = relic.family();
            let group =
                format!("{} {}", words::family(lang, family), pack.relics.count_in(family) + 1);
            (icons::relic(relic), cards::family_class(family), format!("{group}/{}", Family::SIZE))
        }
        Goods::Tool(tool) => (icons::tool(tool), String::new(), lang.tool_group().into()),
        Goods::Life if matches!(offer.price, Price::Oil(_)) => {
            (icons::HEART, "of-life".into(), lang.rest().into())
        }
        Goods::Life => (icons::HEART, "of-life".into(), String::new()),
    };
    let price = |outline, amount: u32, unit: &'static str| {
        let picture = drawn(outline);
        view! { span(class="price") { (picture) (amount) span(class="unseen") { " " (unit) } } }
    };
    let price = match offer.price {
        Price::Free => View::new(),
        Price::Ore(ore) => price(icons::ORE, ore, lang.ore()),
        Price::Oil(oil) => price(icons::LANTERN, oil, lang.oil()),
    };
    let roundel = cards::roundel(outline);
    let content =
        view! { (roundel) strong { (name) } " " em { (group) } " " small { (text) } " " (price) };
    let is_open = offer.obstacle(pack).is_none();
    let card =
        toggle(if is_open { "choice ware" } else { "choice ware dear" }, content, is_marked, mark);
    view! { div(class=class) { (card) } }
}

/// Why it cannot be had, or else what its family gives next.
pub(super) fn remark(lang: Lang, offer: Offer, pack: &Pack) -> String {
    let name = words::goods(lang, offer.goods).name;
    match (offer.obstacle(pack), offer.goods, offer.price) {
        (Some(Obstacle::NoRoom), Goods::Life, _) => lang.no_room_for_life().into(),
        (Some(Obstacle::NoRoom), ..) => lang.no_room_for_tool(MOST_TOOLS),
        (Some(Obstacle::TooDear), _, Price::Oil(oil)) => {
            lang.too_dear_in_oil(oil, pack.lantern.spare)
        }
        (Some(Obstacle::TooDear), _, Price::Ore(ore)) => lang.too_dear(name, ore, pack.ore),
        (_, Goods::Relic(relic), _) => {
            let family = relic.family();
            let step = usize::from(pack.relics.count_in(family) >= Family::STEPS[0]);
            format!("{} · {}", words::family(lang, family), words::family_bonus(lang, family, step))
        }
        _ => String::new(),
    }
}
