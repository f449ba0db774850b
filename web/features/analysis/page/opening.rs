//! Puts a position on the board, from a picture or from elsewhere.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use mineshaft_protocol::pictures::{Details, Lattice, Read, ReadPicture};
use mineshaft_records::typed_position;
use mineshaft_rules::Excerpt;
use mineshaft_shell::browser;
use mineshaft_shell::worker::Worker;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::{Analysis, Picture, Stage, kept};
use crate::analysis::edited::EditedBoard;
use crate::common::requests;
use crate::messages::*;

impl Analysis {
    pub(super) fn invite(self) {
        self.fault.set(String::new());
        self.unread.set(None);
        self.stage.set(Stage::Invitation);
    }

    pub(super) fn show(self, excerpt: Excerpt, from: Option<(Picture, Details)>, stage: Stage) {
        let (picture, details) = from.unzip();
        let known = self.board.get_clone_untracked();
        let board =
            known.unwrap_or_else(|| Rc::new(RefCell::new(EditedBoard::new(excerpt.clone(), None))));
        board.borrow_mut().open(excerpt, details);
        kept::keep_board(&board.borrow());
        self.board.set(Some(board));
        let file = picture.as_ref().map(|picture| picture.file.clone());
        if file.is_some() {
            kept::forget_link();
            self.shows_picture.set(true);
        }
        spawn_local(async move {
            match file {
                Some(file) => kept::keep_picture(file).await,
                None => kept::forget(kept::PICTURE).await,
            };
        });
        self.picture.set(picture);
        self.unread.set(None);
        self.stage.set(stage);
    }

    /// Has the worker load the reader while the player looks for their picture.
    pub(super) fn prepare_reader(self) {
        requests::ask_own(self.app, &self.worker.get_clone_untracked(), &ReadPicture(None), drop);
    }

    /// With no lattice, the reader finds one.
    pub(super) fn read(self, file: File, lattice: Option<Lattice>) {
        if self.is_reading.replace(true) {
            self.worker.set(Worker::default());
        }
        self.fault.set(String::new());
        self.unread
            .set_silent(self.unread.get_clone_untracked().filter(|unread| unread.file == file));
        let files = Array::of1(&file);
        let on_answer = move |answer| {
            spawn_local(async move {
                if let Err(cause) = self.take_reading(file, answer).await {
                    self.fault.set(cause);
                }
                self.is_reading.set(false);
            });
        };
        let worker = self.worker.get_clone_untracked();
        requests::ask_own_about(self.app, &worker, &ReadPicture(lattice), &files, on_answer);
    }

    pub(super) async fn take_shared(self) {
        let Some(file) = kept::file(kept::SHARED).await else { return };
        kept::forget(kept::SHARED).await;
        self.invite();
        if !file.type_().starts_with("text/") {
            return self.read(file, None);
        }
        let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
        match typed_position::read(&text.unwrap_or_default(), self.app.lang_untracked()) {
            Ok(excerpt) => self.show(excerpt, None, Stage::Drawing),
            Err(cause) => self.fault.set(cause),
        }
    }

    pub(super) async fn recall_picture(self) {
        let details =
            || self.board.get_clone_untracked().and_then(|board| board.borrow().details());
        if details().is_none() {
            // It was another visit's, and the next person at this computer is not to find it.
            kept::forget(kept::PICTURE).await;
        } else if let Some(file) = kept::file(kept::PICTURE).await
            && let Some(picture) = decoded(file).await
            && self.picture.with_untracked(Option::is_none)
        {
            self.picture.set(Some(picture));
            self.stage.set(self.stage.get_untracked());
        }
    }

    async fn take_reading(self, file: File, answer: Result<Read, String>) -> Result<(), String> {
        let read = answer?;
        let damaged = self.app.lang_untracked().picture_not_shown();
        let picture = decoded(file).await.ok_or(damaged)?;
        match read {
            Read::Board(position, details) => {
                self.show(
                    position.unpack_excerpt().ok_or(damaged)?,
                    Some((picture, details)),
                    Stage::Checking,
                );
                Ok(())
            }
            Read::NoBoard(cause) => {
                self.unread.set(Some(picture));
                Err(cause)
            }
        }
    }
}

async fn decoded(file: File) -> Option<Picture> {
    let bitmap = JsFuture::from(browser::window().create_image_bitmap_with_blob(&file).ok()?).await;
    Some(Picture { file, bitmap: bitmap.ok()?.unchecked_into() })
}
