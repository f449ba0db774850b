//! Exchanges progress with the club in the background, whenever the player is not in the middle of a move.

use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use mineshaft_engine::Millis;
use mineshaft_protocol::Request;
use mineshaft_protocol::club::{ProgressReply, ProgressRequest, Refusal, Usage};
use mineshaft_protocol::exchange::{AskClub, Credentials, ExchangeGames, HangUp};
use mineshaft_protocol::records::Recorded;
use mineshaft_shell::app::{self, App};
use mineshaft_shell::browser::{self, LocalStorage, now};
use mineshaft_shell::game::Extension;
use mineshaft_shell::screen::Screen;
use mineshaft_shell::worker::Worker;
use mineshaft_storage::Database;
use mineshaft_sync::documents::{self, Round};
use mineshaft_sync::{Club, Fault};
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::device::ThisDevice;
use crate::club::keeping::Keeping;
use crate::club::membership::Membership;
use crate::club::page::connection::{device_name, socket_url};
use crate::common::destinations::RecordsChanged;
use crate::common::{requests, streak};

const TICK: u32 = 500;
/// Between exchanges that nothing has asked for.
const POLL: Millis = 30_000;
const AFTER_OUTAGE: Millis = 5_000;
/// Waiting will not cure a refusal, so it is seldom tried again.
const AFTER_REFUSAL: Millis = 300_000;
/// In a game, an exchange waits until there has been no input for this long.
const IDLE: Millis = 5_000;

thread_local! {
    static WORKER: Worker = Worker::default();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Quiet,
    Moving {
        moved: u32,
        total: u32,
    },
    Failed(Fault),
    /// This many games are too large to be sent.
    LeftOut(u32),
}

#[derive(Clone, Copy)]
pub struct Keeper {
    pub app: App,
    pub keeping: Signal<Keeping>,
    pub status: Signal<Status>,
    pub usage: Signal<Option<Usage>>,
    is_running: Signal<bool>,
    /// Something may have changed since the last exchange began.
    is_wanted: Signal<bool>,
    next_poll: Signal<Millis>,
    last_input: Signal<Millis>,
}

struct Connection(App, Credentials);

impl Keeper {
    pub fn start(app: App) -> Self {
        let keeper = Self {
            app,
            keeping: app.stored(),
            status: create_signal(Status::Quiet),
            usage: create_signal(None),
            is_running: create_signal(false),
            is_wanted: create_signal(false),
            next_poll: create_signal(0),
            last_input: create_signal(0),
        };
        let is_on = create_selector(move || keeper.keeping.get().is_on);
        create_effect(on(is_on, move || {
            if is_on.get() {
                keeper.watch();
            }
        }));
        keeper
    }

    /// The games here become the account's.
    pub async fn begin(self, account: u64) {
        self.until_idle().await;
        match Database::change(async |database| database.forget_club()).await {
            Ok(()) => self.app.change(self.keeping, |kept| *kept = Keeping::for_account(account)),
            Err(fault) => self.status.set(Status::Failed(fault.into())),
        }
    }

    pub fn stop(self) {
        if self.keeping.get_untracked().is_on {
            self.app.change(self.keeping, |kept| kept.is_on = false);
            self.status.set(Status::Quiet);
        }
    }

    /// Another tab may have changed it.
    pub fn reload(self) {
        let stored: Keeping = app::load(self.app.notice);
        if stored != self.keeping.get_untracked() {
            self.keeping.set(stored);
        }
    }

    /// Asks for an exchange soon.
    pub fn wake(self) {
        self.is_wanted.set(true);
    }

    /// Makes one now. It ends quiet if the club has everything.
    pub async fn send_all(self) -> Status {
        self.until_idle().await;
        self.is_running.set(true);
        self.run().await;
        self.status.get()
    }

    async fn until_idle(self) {
        while self.is_running.get() {
            TimeoutFuture::new(TICK).await;
        }
    }

    fn watch(self) {
        let ticks = Interval::new(TICK, move || self.run_if_due());
        on_cleanup(move || drop(ticks));
        create_effect(on(self.app.screen, move || self.wake()));
        for input in ["pointerdown", "keydown"] {
            browser::capture(input, Box::new(move |_| self.last_input.set_silent(now())));
        }
        browser::listen_in_scope(&browser::window(), "online", move |_: &Event| self.wake());
        // A phone soon freezes a hidden page, so there is no waiting for the next tick.
        browser::listen_in_scope(&browser::document(), "visibilitychange", move |_: &Event| {
            self.wake();
            spawn_local(async move { self.run_if_due() });
        });
    }

    fn run_if_due(self) {
        let is_hidden = browser::is_hidden();
        let is_due = self.is_wanted.get() || !is_hidden && now() >= self.next_poll.get();
        let is_playing = !is_hidden && self.is_in_game() && now() < self.last_input.get() + IDLE;
        if is_due && !is_playing && !self.is_running.replace(true) {
            spawn_local(self.run());
        }
    }

    fn is_in_game(self) -> bool {
        let is_hosted = |session: &app::SharedSession| !session.borrow().is_local();
        self.app.mode_in_play().is_some() || self.app.session.with(|it| it.iter().any(is_hosted))
    }

    async fn run(self) {
        self.is_wanted.set(false);
        self.reload();
        if let Some(credentials) = self.credentials() {
            let club = Connection(self.app, credentials);
            let outcome = self.exchange(&club).await;
            let _ = ask(self.app, &HangUp).await;
            if self.is_still(&club) {
                self.note(outcome);
            }
        }
        self.is_running.set(false);
    }

    fn credentials(self) -> Option<Credentials> {
        Some(Credentials {
            account: self.keeping.get().account()?,
            token: app::load::<Membership>(self.app.notice).token.unwrap_or_default(),
            url: socket_url()?,
            device: device_name(),
        })
    }

    fn is_still(self, Connection(_, credentials): &Connection) -> bool {
        self.reload();
        self.keeping.get().account() == Some(credentials.account)
    }

    /// The documents go first, so that a new device can play on at once, and again if games have arrived,
    /// since those may end a saved game.
    async fn exchange(self, club: &Connection) -> Result<Status, Fault> {
        self.exchange_documents(club).await?;
        let mut has_changed = false;
        let outcome = self.exchange_games(club, &mut has_changed).await;
        if has_changed {
            self.show_new_records();
            self.exchange_documents(club).await?;
        }
        outcome
    }

    async fn exchange_documents(self, club: &Connection) -> Result<(), Fault> {
        let device = ThisDevice::new(self.app);
        requests::catch_up(self.app).await;
        let mut round = documents::round(club, &device).await;
        while round == Ok(Round::Behind) {
            round = documents::round(club, &device).await;
        }
        if device.has_changed.get() {
            // A saved game may have been left without a slot.
            requests::catch_up(self.app).await;
            self.show_new_title();
        }
        round.map(drop)
    }

    async fn exchange_games(
        self,
        club: &Connection,
        has_changed: &mut bool,
    ) -> Result<Status, Fault> {
        let mut request = ExchangeGames { credentials: club.1.clone(), is_first_step: true };
        let mut moved = 0;
        let mut total = 0;
        while self.is_still(club) {
            let step = ask(self.app, &request).await??;
            request.is_first_step = false;
            moved += step.moved;
            total = total.max(step.total).max(moved);
            *has_changed |= step.has_changed_records;
            self.usage.set(Some(step.usage));
            if step.is_last {
                let left_out = (step.left_out > 0).then_some(Status::LeftOut(step.left_out));
                return Ok(left_out.unwrap_or(Status::Quiet));
            }
            if moved < total {
                self.status.set(Status::Moving { moved, total });
            }
        }
        Err(Fault::Refused(Refusal::NotJoined))
    }

    fn note(self, outcome: Result<Status, Fault>) {
        let wait = match outcome {
            Ok(_) => POLL,
            Err(Fault::Unreachable | Fault::Refused(Refusal::TooFast | Refusal::Unavailable)) => {
                // Players who were cut off together must not come back together.
                AFTER_OUTAGE + browser::random_seed() % AFTER_OUTAGE
            }
            Err(_) => AFTER_REFUSAL,
        };
        self.next_poll.set(now() + wait);
        if outcome.is_ok() {
            self.app.change(self.keeping, |kept| kept.caught_up = Some(browser::date()));
        }
        self.status.set(outcome.unwrap_or_else(Status::Failed));
    }

    fn show_new_records(self) {
        streak::forget(&LocalStorage);
        self.app.send(RecordsChanged);
        self.show_new_title();
    }

    fn show_new_title(self) {
        if self.app.screen.get() == Screen::TITLE {
            let was_wanted = self.is_wanted.get();
            self.app.screen.set(Screen::TITLE);
            self.is_wanted.set(was_wanted);
        }
    }
}

impl Extension for Keeper {
    fn after_recording(&self, _: Option<&Recorded>) {
        self.wake();
    }
}

impl Club for Connection {
    async fn ask(&self, request: ProgressRequest) -> Result<ProgressReply, Fault> {
        ask(self.0, &AskClub(self.1.clone(), request)).await?
    }
}

/// The worker's module may not have been fetched yet, so its failure counts as an outage.
async fn ask<R: Request>(app: App, request: &R) -> Result<R::Reply, Fault> {
    let worker = WORKER.with(Worker::clone);
    requests::ask_worker(app, &worker, request).await.map_err(|_| Fault::Unreachable)
}
