//! The trader's stock. A card is marked first, and bought with a button of its own.

use mineshaft_descent::buy;
use mineshaft_descent::second::figures::RESTOCK_PRICE;
use mineshaft_descent::second::{Offer, Pack, Price, restock};
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, live};
use mineshaft_view::double_click::DOUBLE_CLICK;
use sycamore::prelude::*;

use super::{RunScreen, offers, select};
use crate::messages::*;

#[derive(Clone, Copy)]
struct Stall {
    screen: RunScreen,
    wares: ReadSignal<Option<(Vec<Option<Offer>>, Pack)>>,
    marked: Signal<Option<usize>>,
    note: Signal<String>,
    /// Until then, a press may be the tail of the one that dealt the stock again.
    deaf_until: Signal<u64>,
}

pub(super) fn view(screen: RunScreen) -> View {
    let lang = screen.app.lang();
    let wares = select(screen, |run| {
        (run.landing().map(|landing| landing.stock.clone()).unwrap_or_default(), run.pack().clone())
    });
    let stall = Stall {
        screen,
        wares,
        marked: create_signal(None),
        note: create_signal(String::new()),
        deaf_until: create_signal(0),
    };
    let cards = View::from_dynamic(move || stall.cards());
    let note = live(move || stall.note.get_clone());
    let buy = live(move || match stall.marked_offer().map(|offer| offer.price) {
        Some(Price::Ore(price)) => lang.buy_for(price),
        _ => lang.buy().into(),
    });
    let buttons = vec![
        button("plank", buy, move || stall.buy()),
        button("plank", lang.restock_for(RESTOCK_PRICE).into(), move || stall.restock()),
    ];
    view! {
        h3 { (lang.landing_trader()) }
        div(class="wares") { (cards) }
        p(class="remark", role="status") { (note) }
        div(class="answers") { (buttons) }
    }
}

impl Stall {
    fn cards(self) -> Vec<View> {
        let lang = self.screen.app.lang();
        let Some((stock, pack)) = self.wares.get_clone() else { return Vec::new() };
        let card = |(index, offer): (usize, Option<Offer>)| {
            let Some(offer) = offer else { return view! { div(class="sold") { (lang.sold()) } } };
            let remark = offers::remark(lang, offer, &pack);
            let is_open = offer.obstacle(&pack).is_none();
            offers::card(
                lang,
                offer,
                &pack,
                move || self.marked.get() == Some(index),
                move || {
                    self.note.set(remark.clone());
                    self.marked.set(is_open.then_some(index));
                },
            )
        };
        stock.into_iter().enumerate().map(card).collect()
    }

    fn marked_offer(self) -> Option<Offer> {
        let index = self.marked.get()?;
        self.wares.with(|wares| *wares.as_ref()?.0.get(index)?)
    }

    fn buy(self) {
        match self.marked.replace(None) {
            Some(index) => self.screen.game.act(&[buy(index)]),
            None => self.note.set(self.screen.app.lang().buy_nothing_marked().into()),
        }
    }

    fn restock(self) {
        let lang = self.screen.app.lang();
        let now = browser::now();
        let ore = self.wares.with(|wares| wares.as_ref().map_or(0, |(_, pack)| pack.ore));
        if now < self.deaf_until.replace(now + DOUBLE_CLICK) {
            return;
        }
        if ore < RESTOCK_PRICE {
            return self.note.set(lang.too_dear(lang.new_stock(), RESTOCK_PRICE, ore));
        }
        self.marked.set(None);
        self.note.set(String::new());
        self.screen.game.act(&[restock()]);
    }
}
