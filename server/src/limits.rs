//! Every limit on what a client may do. docs/club.md states them.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use mineshaft_engine::Millis;
use mineshaft_protocol::club::Refusal;

pub const CONNECTIONS: usize = 10_000;
pub const CONNECTIONS_PER_ADDRESS: usize = 1_000;
/// For a request's head to arrive, a socket to say hello, or a client to take what it is sent.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// A socket that has not even answered a ping for this long is closed.
pub(crate) const SILENCE: Duration = Duration::from_secs(30);
/// For the database to do what one message asks.
pub(crate) const WORK: Duration = Duration::from_secs(20);
/// A game may be this much shorter than the server saw it last, for the board's way to the page and
/// the last move's way back.
pub(crate) const LAG_ALLOWANCE: Millis = 400;
pub(crate) const MESSAGE_BYTES: usize = 256 * 1024;
pub(crate) const BOARD_LOG_BYTES: usize = 1 << 20;
pub(crate) const RUN_LOG_BYTES: usize = 8 << 20;
/// What a game counts toward its player's quota, besides its log.
pub(crate) const GAME_BYTES: u64 = 1_000;
/// Of one room, on one process. Its players are not counted, and its maker's are counted apart.
pub(crate) const SPECTATORS: usize = 200;
/// One for each player in each round, over all of a room's matches.
pub(crate) const ROOM_RESULTS: usize = 10_000;
/// Of requests about progress, over all sockets. That is 200 MB.
pub(crate) const WAITING_PARTS: usize = 2_000;
/// How long an address that has guessed too often is refused any code.
const PAIRING_BAN: Duration = Duration::from_secs(60);

/// Only misses count, so a whole class can pair behind one address.
pub(crate) struct PairingGuesses {
    misses: Rate<IpAddr>,
    banned_until: Mutex<HashMap<IpAddr, Instant>>,
}

pub(crate) struct Rate<K: Hash + Eq + Clone>(DefaultKeyedRateLimiter<K>);

/// Each process counts for itself. The bursts are large enough for several classes behind one address.
pub(crate) struct Rates {
    /// Calls of the API, new sockets and room codes.
    pub requests: Rate<IpAddr>,
    /// Joining, signing in, setting passwords and trying the join code.
    pub accounts: Rate<IpAddr>,
    /// By the name's key, whether or not a player has it.
    pub passwords: Rate<String>,
    pub pairing: PairingGuesses,
    pub progress: Rate<i64>,
    pub deals: Rate<i64>,
    pub new_rooms: Rate<i64>,
    /// Each move counts, however many come in a message.
    pub room_moves: Rate<i64>,
    /// Lines of the server's log that a client can cause.
    pub log_lines: DefaultDirectRateLimiter,
    /// The addresses that have lately given the API the join code, and so are not guessing it.
    pub trusted: Mutex<HashSet<IpAddr>>,
}

/// One socket's.
pub(crate) struct SocketRates {
    pub messages: DefaultDirectRateLimiter,
    /// All but moves.
    pub questions: DefaultDirectRateLimiter,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(burst: u32, one_more_after_ms: u64) -> Self {
        Self(RateLimiter::keyed(quota(burst, one_more_after_ms)))
    }

    pub fn check(&self, key: K) -> Result<(), Refusal> {
        self.0.check_key(&key).map_err(|_| Refusal::TooFast)
    }

    pub fn check_many(&self, key: K, count: usize) -> Result<(), Refusal> {
        let count = NonZeroU32::new(count as u32).unwrap_or(NonZeroU32::MIN);
        if let Ok(Ok(_)) = self.0.check_key_n(&key, count) { Ok(()) } else { Err(Refusal::TooFast) }
    }
}

impl Rates {
    pub fn new() -> Self {
        Self {
            requests: Rate::new(600, 25),
            accounts: Rate::new(200, 2_000),
            passwords: Rate::new(10, 30_000),
            pairing: PairingGuesses {
                misses: Rate::new(10, 30_000),
                banned_until: Mutex::default(),
            },
            progress: Rate::new(2_000, 25),
            deals: Rate::new(60, 500),
            new_rooms: Rate::new(20, 30_000),
            room_moves: Rate::new(3_000, 20),
            log_lines: RateLimiter::direct(quota(3, 60_000)),
            trusted: Mutex::default(),
        }
    }

    pub fn forget_idle(&self) {
        [&self.requests, &self.accounts, &self.pairing.misses]
            .into_iter()
            .for_each(|rate| rate.0.retain_recent());
        let by_player = [&self.deals, &self.new_rooms, &self.room_moves, &self.progress];
        by_player.into_iter().for_each(|rate| rate.0.retain_recent());
        self.passwords.0.retain_recent();
        if let Ok(mut banned) = self.pairing.banned_until.lock() {
            banned.retain(|_, until| *until > Instant::now());
        }
        if let Ok(mut trusted) = self.trusted.lock() {
            trusted.clear();
        }
    }
}

impl PairingGuesses {
    pub fn check(&self, address: IpAddr) -> Result<(), Refusal> {
        let until = self.banned_until.lock().ok().and_then(|banned| banned.get(&address).copied());
        if until > Some(Instant::now()) { Err(Refusal::TooFast) } else { Ok(()) }
    }

    /// Gives what the guesser is told.
    pub fn note_miss(&self, address: IpAddr) -> Refusal {
        if let (Err(_), Ok(mut banned)) = (self.misses.check(address), self.banned_until.lock()) {
            banned.insert(address, Instant::now() + PAIRING_BAN);
        }
        Refusal::WrongPairingCode
    }
}

impl SocketRates {
    pub fn new() -> Self {
        Self {
            messages: RateLimiter::direct(quota(1_000, 20)),
            questions: RateLimiter::direct(quota(100, 100)),
        }
    }
}

fn quota(burst: u32, one_more_after_ms: u64) -> Quota {
    let quota =
        Quota::with_period(Duration::from_millis(one_more_after_ms)).zip(NonZeroU32::new(burst));
    quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("neither is zero")
}

/// What counts as one address. A household has a whole /64 of IPv6.
pub fn counted_address(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
