//! A device's side of pairing, and of the exchange of progress.

use mineshaft_protocol::club::*;

use super::Client;
use crate::hear;

pub fn change(name: &str, text: &str) -> Change {
    Change { name: name.into(), kept: 0, text: text.into() }
}

impl Client {
    pub async fn pairing_code(&mut self) -> String {
        self.send(ToServer::NewPairingCode).await;
        hear!(self, ToPage::PairingCode(code) => code)
    }

    pub async fn pair(address: &str, code: &str) -> Self {
        let mut client = Self::connect(address, &None).await;
        client.send(ToServer::Pair(code.into())).await;
        client.token = Some(hear!(client, ToPage::Token(token) => token));
        hear!(client, ToPage::Welcome(_));
        client
    }

    pub async fn keep_progress(&mut self, is_kept: bool) {
        self.send(ToServer::KeepProgress(is_kept)).await;
        let account = hear!(self, ToPage::Welcome(welcome) => welcome.account);
        assert_eq!(account.unwrap().keeps_progress, Some(is_kept));
    }

    pub async fn exchange(&mut self, request: ProgressRequest) -> Result<ProgressReply, Refusal> {
        let json = serde_json::to_string(&request).unwrap();
        let mut rest = json.as_str();
        while !rest.is_empty() {
            let text;
            (text, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_PART));
            self.send(ToServer::Progress { text: text.into(), is_last: rest.is_empty() }).await;
        }
        loop {
            match self.next().await.expect("the socket closed") {
                ToPage::Kept(reply) => return Ok(reply),
                ToPage::Refused(refusal) => return Err(refusal),
                _ => {}
            }
        }
    }

    pub async fn read(&mut self, section: Section, cursor: Cursor) -> Page {
        match self.exchange(ProgressRequest::Read { section, cursor, counts_rest: true }).await {
            Ok(ProgressReply::Page(page)) => page,
            other => panic!("{other:?}"),
        }
    }

    pub async fn items(&mut self, section: Section) -> Vec<(String, String)> {
        self.read(section, Cursor::default()).await.items
    }

    /// Writes after whatever is there, and gives the new head.
    pub async fn write(&mut self, section: Section, changes: Vec<Change>) -> Result<u64, Refusal> {
        let head = self.read(section, Cursor::default()).await.cursor.head;
        match self.exchange(ProgressRequest::Write { section, head, changes }).await? {
            ProgressReply::Written(head) => Ok(head),
            other => panic!("{other:?}"),
        }
    }
}
