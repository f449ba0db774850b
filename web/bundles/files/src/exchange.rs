//! The worker's own socket to the club, so that no game on its way passes through the page.

use std::cell::RefCell;
use std::pin::pin;

use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::Message;
use gloo_net::websocket::futures::WebSocket;
use gloo_timers::future::TimeoutFuture;
use mineshaft_protocol::Answer;
use mineshaft_protocol::club::{
    LONGEST_PART, ProgressReply, ProgressRequest, Refusal, ToPage, ToServer, VERSION,
};
use mineshaft_protocol::exchange::{AskClub, Credentials, ExchangeGames, Fault, HangUp, Step};
use mineshaft_storage::StoredRecords;
use mineshaft_sync::{Club, games};
use mineshaft_text::Lang;

/// In milliseconds. The club says something every few seconds, but a large page may take long to arrive.
const SILENCE: u32 = 90_000;
/// The club takes no more than 50 messages a second.
const BETWEEN_MESSAGES: u32 = 22;

thread_local! {
    static OPEN: RefCell<Option<(Credentials, Socket)>> = const { RefCell::new(None) };
}

struct Socket(WebSocket);

/// It connects when it is first asked, and again after any fault.
struct Connection(Credentials);

pub async fn ask(
    AskClub(credentials, request): AskClub,
    _: Lang,
) -> Answer<Result<ProgressReply, Fault>> {
    Ok(Connection(credentials).ask(request).await)
}

pub async fn games(request: ExchangeGames, _: Lang) -> Answer<Result<Step, Fault>> {
    Ok(games::step(&Connection(request.credentials), &StoredRecords, request.is_first_step).await)
}

pub fn hang_up(HangUp: HangUp, _: Lang) -> Option<Answer<()>> {
    OPEN.take();
    Some(Ok(()))
}

impl Club for Connection {
    async fn ask(&self, request: ProgressRequest) -> Result<ProgressReply, Fault> {
        let mut socket = match OPEN.take() {
            Some((credentials, socket)) if credentials == self.0 => socket,
            _ => Socket::open(&self.0).await?,
        };
        let reply = socket.ask(&request).await?;
        OPEN.set(Some((self.0.clone(), socket)));
        Ok(reply)
    }
}

impl Socket {
    async fn open(
        Credentials { url, token, account, device }: &Credentials,
    ) -> Result<Self, Fault> {
        let mut socket = Self(WebSocket::open(url).map_err(|_| Fault::Unreachable)?);
        socket.send(&ToServer::Hello { version: VERSION, token: Some(token.clone()) }).await?;
        let welcome = loop {
            if let ToPage::Welcome(welcome) = socket.hear().await? {
                break welcome;
            }
        };
        if welcome.account.is_none_or(|own| own.id != *account) {
            return Err(Fault::Refused(Refusal::NotJoined));
        }
        socket.send(&ToServer::NameDevice(device.clone())).await?;
        Ok(socket)
    }

    async fn ask(&mut self, request: &ProgressRequest) -> Result<ProgressReply, Fault> {
        let json = serde_json::to_string(request).unwrap_or_default();
        let mut rest = json.as_str();
        while !rest.is_empty() {
            let text;
            (text, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_PART));
            self.send(&ToServer::Progress { text: text.into(), is_last: rest.is_empty() }).await?;
            TimeoutFuture::new(BETWEEN_MESSAGES).await;
        }
        loop {
            if let ToPage::Kept(reply) = self.hear().await? {
                return Ok(reply);
            }
        }
    }

    async fn send(&mut self, message: &ToServer) -> Result<(), Fault> {
        let text = serde_json::to_string(message).unwrap_or_default();
        in_time(self.0.send(Message::Text(text))).await?.map_err(|_| Fault::Unreachable)
    }

    async fn hear(&mut self) -> Result<ToPage, Fault> {
        let Some(Ok(Message::Text(text))) = in_time(self.0.next()).await? else {
            return Err(Fault::Unreachable);
        };
        match serde_json::from_str(&text).map_err(|_| Fault::Refused(Refusal::Outdated))? {
            ToPage::Refused(refusal) => Err(Fault::Refused(refusal)),
            message => Ok(message),
        }
    }
}

async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, Fault> {
    match select(pin!(work), TimeoutFuture::new(SILENCE)).await {
        Either::Left((done, _)) => Ok(done),
        Either::Right(_) => Err(Fault::Unreachable),
    }
}
