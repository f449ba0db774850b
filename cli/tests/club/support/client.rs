use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use mineshaft_protocol::club::*;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// Skips messages until one fits the pattern. A refusal that does not fit fails the test.
#[macro_export]
macro_rules! hear {
    ($client:expr, $pattern:pat $(if $guard:expr)?) => {
        hear!($client, $pattern $(if $guard)? => {})
    };
    ($client:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        loop {
            match $client.next().await.expect("the socket closed") {
                $pattern $(if $guard)? => break $value,
                ToPage::Refused(refusal) => panic!("refused: {refusal:?}"),
                _ => {}
            }
        }
    };
}

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    pub token: Option<String>,
}

impl Client {
    pub async fn open(address: &str, headers: &[(&'static str, &str)]) -> Result<Self, Error> {
        let mut request = format!("ws://{address}/{SOCKET_PATH}").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1_024);
        let (socket, _) =
            tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
        Ok(Self { socket, token: None })
    }

    /// Says hello, and leaves the answer unread.
    pub async fn greet(address: &str, token: &Option<String>) -> Self {
        let mut client = Self { token: token.clone(), ..Self::open(address, &[]).await.unwrap() };
        client.send(ToServer::Hello { version: VERSION, token: token.clone() }).await;
        client
    }

    pub async fn connect(address: &str, token: &Option<String>) -> Self {
        let mut client = Self::greet(address, token).await;
        hear!(client, ToPage::Welcome(_));
        client
    }

    pub async fn join(address: &str, name: &str) -> Self {
        Self::connect(address, &None).await.named(name).await
    }

    pub async fn named(mut self, name: &str) -> Self {
        self.send(ToServer::Join { name: name.into(), code: String::new() }).await;
        self.token = Some(hear!(self, ToPage::Token(token) => token));
        hear!(self, ToPage::Welcome(_));
        self
    }

    /// A socket that has closed shows in what is heard next.
    pub async fn send(&mut self, message: ToServer) {
        let _ = self.socket.send(Message::text(serde_json::to_string(&message).unwrap())).await;
    }

    /// `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<ToPage> {
        let news = async {
            loop {
                if let Message::Text(text) = self.socket.next().await?.ok()? {
                    match serde_json::from_str(&text).unwrap() {
                        ToPage::Beat => {}
                        message => return Some(message),
                    }
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(90), news).await.expect("the server says nothing")
    }

    /// Reads on to the server's close.
    pub async fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.socket.next().await.unwrap().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }

    pub async fn sign_in(address: &str, name: &str, password: &str) -> Self {
        let mut client = Self::connect(address, &None).await;
        client.send(ToServer::SignIn { name: name.into(), password: password.into() }).await;
        client.token = Some(hear!(client, ToPage::Token(token) => token));
        client
    }

    pub async fn refusal(&mut self) -> Refusal {
        loop {
            if let ToPage::Refused(refusal) = self.next().await.expect("the socket closed") {
                return refusal;
            }
        }
    }

    pub async fn refusal_of(&mut self, message: ToServer) -> Refusal {
        self.send(message).await;
        self.refusal().await
    }

    pub async fn make_room(&mut self, setup: Setup) -> String {
        self.send(ToServer::NewRoom(setup)).await;
        hear!(self, ToPage::RoomMade(code) => code)
    }

    pub async fn enter(&mut self, code: &str) -> RoomView {
        self.send(ToServer::Enter { code: code.into(), spectates: self.token.is_none() }).await;
        self.view(|_| true).await
    }

    pub async fn view(&mut self, is_wanted: impl Fn(&RoomView) -> bool) -> RoomView {
        hear!(self, ToPage::Room(view) if is_wanted(&view) => view)
    }

    pub async fn board(&mut self) -> RoundBoard {
        hear!(self, ToPage::Board(board) => board)
    }

    pub async fn result(&mut self) -> RankedResult {
        hear!(self, ToPage::Result(result) => result)
    }
}
