//! Sends finished games to the records. Each stays in local storage until it is safely there.

use js_sys::Array;
use mineshaft_play::filing::{Filing, Receipt};
use mineshaft_play::jobs::Desk;
use mineshaft_play::save::{self, Logbook};
use mineshaft_text::Lang;

use crate::browser::LocalStorage;
use crate::worker::{HUGE_BOARD, Worker};

thread_local! {
    /// Makes every change to the records, so that they happen in order.
    pub static CLERK: Worker = Worker::default();
}

pub fn file(book: Logbook, lang: Lang, on_receipt: Box<dyn FnOnce(Option<Receipt>)>) {
    let (id, is_huge) = (book.id, book.board.0.grid().area() > HUGE_BOARD);
    let on_reply = Box::new(move |reply: &[u8], _| {
        let receipt = Receipt::decode(reply);
        if receipt.as_ref().is_some_and(|receipt| receipt.filed) {
            save::forget_filed(&LocalStorage, id);
        }
        if is_huge {
            CLERK.with(Worker::rest);
        }
        on_receipt(receipt);
    });
    let job = Filing { book, lang: lang.tag().into() }.encode();
    CLERK.with(|clerk| clerk.send(Desk::Filing, &job, &Array::new(), on_reply));
}

/// Files the games that were left for others, or that ended just before the page closed.
pub fn catch_up(done: impl FnOnce() + 'static) {
    fn send(done: Box<dyn FnOnce()>) {
        let mut books = save::unfiled(&LocalStorage);
        let Some(last) = books.pop() else { return done() };
        books.into_iter().for_each(|book| file(book, Lang::En, Box::new(drop)));
        file(last, Lang::En, Box::new(|_| done()));
    }
    send(Box::new(done));
}
