//! How a player's devices come to agree. A device reads what is new on the club, merges it with its own,
//! and writes what the club lacks. No rule here looks at a clock. This crate is internal to Mineshaft.

#![allow(async_fn_in_trait, reason = "a page has one thread, so no future must be Send")]

pub mod documents;
pub mod games;
pub mod saves;

use mineshaft_protocol::club::{Change, Cursor, Page, ProgressReply, ProgressRequest, Section};
pub use mineshaft_protocol::exchange::Fault;

pub trait Club {
    async fn ask(&self, request: ProgressRequest) -> Result<ProgressReply, Fault>;

    async fn read(
        &self,
        section: Section,
        cursor: Cursor,
        counts_rest: bool,
    ) -> Result<Page, Fault> {
        match self.ask(ProgressRequest::Read { section, cursor, counts_rest }).await? {
            ProgressReply::Page(page) => Ok(page),
            _ => Err(Fault::Unreachable),
        }
    }

    /// Gives the new cursor, or `None` if another device came first.
    async fn write(
        &self,
        section: Section,
        cursor: Cursor,
        changes: Vec<Change>,
    ) -> Result<Option<Cursor>, Fault> {
        match self.ask(ProgressRequest::Write { section, head: cursor.head, changes }).await? {
            ProgressReply::Written(head) => Ok(Some(Cursor::at(head))),
            _ => Ok(None),
        }
    }
}
