//! The socket to the club. It is open while one of the club's screens shows, and comes back by itself.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use mineshaft_engine::Millis;
use mineshaft_protocol::club::{
    BEAT, Contest, Refusal, SOCKET_PATH, ToPage, ToServer, VERSION, Welcome,
};
use mineshaft_session::settings::BoardType;
use mineshaft_shell::app::{self, App, Notice};
use mineshaft_shell::browser::{self, now};
use mineshaft_shell::screen::Screen;
use mineshaft_shell::widgets::live;
use mineshaft_shell::{address, remembered};
use sycamore::prelude::*;
use web_sys::{Event, MessageEvent, Url, WebSocket};

use super::progress::{self, Progress};
use super::{tables, unsent, words};
use crate::club::device_name;
use crate::club::membership::Membership;

/// The first wait before another try. It doubles up to the second.
const RETRY: [Millis; 2] = [250, 4_000];
/// A socket that says nothing for this long is dead.
const SILENCE: Millis = 2 * BEAT + 5_000;
/// For the server to answer at all, at first or after the device has slept.
const ANSWER_WITHIN: Millis = 8_000;
/// The socket outlasts a look at a replay.
const LINGER: u32 = 60_000;
const NOTICE: u32 = 6_000;
const USUAL: &str = "mineshaft.club-usual";

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Offline,
    Unreachable,
    Refused(Refusal),
}

type Listener = Rc<dyn Fn(&ToPage)>;

struct Socket {
    socket: WebSocket,
    opened: Millis,
    _listeners: [EventListener; 3],
}

#[derive(Clone, Copy)]
pub struct Club {
    pub app: App,
    /// The last that was heard. It stays through a fault.
    pub welcome: Signal<Option<Welcome>>,
    pub fault: Signal<Option<Fault>>,
    /// The server does not know this device's token, and the player did not ask for that here.
    pub was_signed_out: Signal<bool>,
    /// The ranked game that is to be dealt when its screen opens.
    pub wanted: Signal<Option<Contest>>,
    /// What Ranked game deals, and the contest whose leaderboard shows.
    pub chosen: Signal<Contest>,
    pub listed: Signal<Contest>,
    pub shown_player: Signal<Option<String>>,
    pub progress: Progress,
    /// Counts the times that the server has learnt who is here. It is 0 while there is no connection.
    visit: Signal<u32>,
    membership: Signal<Membership>,
    /// The player has asked to sign out or to be deleted.
    is_leaving: Signal<bool>,
    /// The views on other features' screens that need the connection.
    guests: Signal<u32>,
    socket: Signal<Option<Socket>>,
    listeners: Signal<Vec<Listener>>,
    /// Runs until the next try, or until the socket counts as dead.
    timer: Signal<Option<Timeout>>,
    wait: Signal<Millis>,
}

impl Club {
    pub fn new(app: App) -> Self {
        let usual = create_selector(move || {
            app.settings.with(|settings| {
                let level = Some(settings.level as usize).filter(|&level| level < 3);
                Contest::of(level.unwrap_or(0), settings.dealing == BoardType::Classic)
            })
        });
        let club = Self {
            app,
            welcome: create_signal(None),
            fault: create_signal(None),
            was_signed_out: create_signal(false),
            wanted: create_signal(None),
            chosen: remembered::choice("mineshaft.club-chosen", Contest::ALL.into(), Contest::Easy),
            listed: remembered::choice("mineshaft.club-listed", Contest::ALL.into(), Contest::Easy),
            shown_player: create_signal(remembered::recall(tables::PLAYER)),
            progress: Progress::new(app),
            visit: create_signal(0),
            membership: create_signal(Membership::default()),
            guests: create_signal(0),
            is_leaving: create_signal(false),
            socket: create_signal(None),
            listeners: create_signal(Vec::new()),
            timer: create_signal(None),
            wait: create_signal(RETRY[0]),
        };
        // What was chosen here stands until the settings are changed.
        create_effect(move || {
            if remembered::recall(USUAL).as_deref() != Some(usual.get().name()) {
                remembered::remember(USUAL, usual.get().name());
                club.chosen.set(usual.get());
                club.listed.set(usual.get());
            }
        });
        unsent::deliver_when_connected(club);
        progress::follow_account(club);
        let is_wanted = create_selector(move || is_needed(app.screen.get(), club.guests.get()));
        let lingering = create_signal(None);
        create_effect(move || {
            let is_wanted = is_wanted.get();
            lingering
                .set_silent((!is_wanted).then(|| Timeout::new(LINGER, move || club.hang_up())));
            untrack(|| club.wake());
        });
        browser::listen_in_scope(&browser::window(), "online", move |_: &Event| club.wake());
        browser::listen_in_scope(&browser::window(), "offline", move |_: &Event| {
            if club.socket.with_untracked(Option::is_some) {
                club.lose();
            }
        });
        browser::listen_in_scope(&browser::document(), "visibilitychange", move |_: &Event| {
            club.wake()
        });
        club
    }

    /// Whether it could be sent.
    pub fn send(self, message: &ToServer) -> bool {
        self.visit.get_untracked() > 0 && self.send_now(message)
    }

    /// For what a button asks. If there is no connection, the player is told.
    pub fn ask(self, message: &ToServer) {
        if !self.send(message) {
            let fault = self.fault.get_untracked().unwrap_or(Fault::Unreachable);
            self.notify(words::fault(self.app.lang(), fault, true));
        }
    }

    /// For signing out and for deleting, after which this device keeps no token.
    pub fn leave(self, message: &ToServer) {
        self.is_leaving.set(self.visit.get_untracked() > 0);
        self.ask(message);
    }

    /// Hears every message for as long as the current view lives.
    pub fn listen(self, listener: impl Fn(&ToPage) + 'static) {
        let listener: Listener = Rc::new(listener);
        self.listeners.update_silent(|listeners| listeners.push(listener.clone()));
        on_cleanup(move || {
            self.listeners
                .update_silent(|listeners| listeners.retain(|other| !Rc::ptr_eq(other, &listener)));
        });
    }

    /// Asks now if there is a connection, and again on each new one and when a signal that it reads changes.
    pub fn keep_asking(self, question: impl Fn() -> Option<ToServer> + 'static) {
        create_effect(move || {
            if self.visit.get() > 0 {
                question().map(|message| self.send(&message));
            }
        });
    }

    pub fn name(self) -> Option<String> {
        self.welcome.with(|welcome| welcome.as_ref()?.name.clone())
    }

    /// Whether the player has joined, and may play.
    pub fn is_member(self) -> bool {
        self.name().is_some() && !self.is_banned()
    }

    pub fn has_token(self) -> bool {
        self.token().is_some()
    }

    /// For as long as the current view lives.
    pub fn stay_connected(self) {
        self.guests.update(|guests| *guests += 1);
        on_cleanup(move || self.guests.update(|guests| *guests -= 1));
    }

    pub fn is_banned(self) -> bool {
        self.welcome.with(|welcome| welcome.as_ref().is_some_and(|own| own.is_banned))
    }

    pub fn has_password(self) -> bool {
        self.welcome.with(|welcome| welcome.as_ref().is_some_and(|own| own.has_password))
    }

    pub fn tell(self, refusal: Refusal) {
        self.notify(words::refusal(self.app.lang(), refusal));
    }

    /// It goes by itself, since a round may begin under it.
    pub fn notify(self, text: String) {
        let shown = self.app.notice;
        let notice = Some(Notice::Text(text));
        shown.set(notice.clone());
        let clear = move || {
            if shown.get_clone_untracked() == notice {
                shown.set(None)
            }
        };
        Timeout::new(NOTICE, clear).forget();
    }

    /// Says what is wrong with the connection, while anything is.
    pub fn banner(self) -> View {
        let text = live(move || {
            let was_up = self.welcome.with(Option::is_some);
            self.fault
                .get()
                .map(|fault| words::fault(self.app.lang(), fault, was_up))
                .unwrap_or_default()
        });
        view! { p(class="banner", role="status") { (text) } }
    }

    /// A socket may have died unnoticed while the device slept, so it is made to say something.
    fn wake(self) {
        if !is_needed(self.app.screen.get_untracked(), self.guests.get_untracked())
            || browser::is_hidden() && self.visit.get_untracked() > 0
        {
            return;
        }
        if self.socket.with_untracked(Option::is_none) {
            self.connect();
        } else if self.visit.get_untracked() > 0 {
            self.say_hello();
            self.after(ANSWER_WITHIN, Self::lose);
        }
    }

    fn connect(self) {
        let socket = socket_url().and_then(|url| WebSocket::new(&url).ok());
        let Some(socket) = socket else { return self.lose() };
        let listeners = [
            browser::listen(&socket, "open", move |_: &Event| self.say_hello()),
            browser::listen(&socket, "message", move |event: &MessageEvent| self.hear(event)),
            browser::listen(&socket, "close", move |_: &Event| self.lose()),
        ];
        self.socket.set_silent(Some(Socket { socket, opened: now(), _listeners: listeners }));
        self.after(ANSWER_WITHIN, Self::lose);
    }

    /// Another tab may have joined since. Without storage, the token lasts as long as the page.
    fn token(self) -> Option<String> {
        let stored = app::load::<Membership>(self.app.notice).token;
        stored.or(self.membership.get_clone_untracked().token)
    }

    fn say_hello(self) {
        self.send_now(&ToServer::Hello { version: VERSION, token: self.token() });
    }

    fn send_now(self, message: &ToServer) -> bool {
        let text = serde_json::to_string(message).unwrap_or_default();
        self.socket.with_untracked(|open| {
            let open = open.as_ref().filter(|open| open.socket.ready_state() == WebSocket::OPEN);
            open.is_some_and(|open| open.socket.send_with_str(&text).is_ok())
        })
    }

    fn hear(self, event: &MessageEvent) {
        self.after(SILENCE, Self::lose);
        let message = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok());
        let Some(message): Option<ToPage> = message else { return };
        match &message {
            ToPage::Token(token) => {
                self.app.change(self.membership, |kept| kept.token = Some(token.clone()))
            }
            ToPage::Welcome(welcome) => self.take_welcome(welcome),
            ToPage::Refused(last @ (Refusal::Unavailable | Refusal::Outdated)) => {
                self.drop_socket(Fault::Refused(*last))
            }
            _ => {}
        }
        for listener in self.listeners.get_clone_untracked() {
            // One listener may have closed the view of the next.
            if self
                .listeners
                .with_untracked(|live| live.iter().any(|other| Rc::ptr_eq(other, &listener)))
            {
                listener(&message);
            }
        }
    }

    fn take_welcome(self, welcome: &Welcome) {
        // A token that the server does not know is kept, as it may be serving the wrong database.
        if welcome.name.is_none() && self.is_leaving.replace(false) {
            self.app.change(self.membership, |kept| kept.token = None);
            self.end_progress();
        }
        self.was_signed_out.set(welcome.name.is_none() && self.token().is_some());
        let is_same_player = self.welcome.get_clone_untracked().is_some_and(|before| {
            before.name == welcome.name && before.is_banned == welcome.is_banned
        });
        let visit = self.visit.get_untracked();
        if visit > 0 && is_same_player {
            return self.welcome.set(Some(welcome.clone()));
        }
        if welcome.name.is_some() {
            self.send_now(&ToServer::NameDevice(device_name()));
        }
        // The views that this builds ask their questions with the others, and so only once.
        self.visit.set_silent(0);
        self.fault.set(None);
        self.welcome.set(Some(welcome.clone()));
        self.visit.set(visit + 1);
    }

    fn lose(self) {
        let is_online = browser::window().navigator().on_line();
        self.drop_socket(if is_online { Fault::Unreachable } else { Fault::Offline });
    }

    fn drop_socket(self, fault: Fault) {
        let lasted =
            self.socket.with_untracked(|open| open.as_ref().map_or(0, |open| now() - open.opened));
        let wait = if lasted > RETRY[1] {
            RETRY[0]
        } else {
            (2 * self.wait.get_untracked()).min(RETRY[1])
        };
        self.hang_up();
        self.wait.set_silent(wait);
        if self.fault.get_untracked() != Some(fault) {
            self.fault.set(Some(fault));
        }
        if fault != Fault::Refused(Refusal::Outdated) {
            // A class that was cut off together must not come back together.
            self.after(wait + browser::random_seed() % wait / 2, Self::wake);
        }
    }

    fn hang_up(self) {
        self.timer.set_silent(None);
        self.visit.set_silent(0);
        let _ = self.socket.take_silent().map(|open| open.socket.close());
    }

    fn after(self, delay: Millis, action: fn(Self)) {
        self.timer.set_silent(Some(Timeout::new(delay as u32, move || action(self))));
    }
}

pub fn socket_url() -> Option<String> {
    let url = Url::new_with_base(SOCKET_PATH, &address::current().href()).ok()?;
    Some(url.href().replacen("http", "ws", 1))
}

pub fn device_name() -> String {
    device_name::of_agent(&browser::window().navigator().user_agent().unwrap_or_default())
}

fn is_needed(screen: Screen, guests: u32) -> bool {
    super::SCREENS.contains(&screen) || guests > 0
}
