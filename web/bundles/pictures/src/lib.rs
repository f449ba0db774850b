//! The worker's entry point for screenshots. It is a module of its own, with the decoders and the network.

#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Uint8Array};
use mineshaft_pictures::{Fault, MAX_BYTES, Picture, Reading};
use mineshaft_protocol::pictures::{Details, Lattice, Read, ReadPicture};
use mineshaft_protocol::{Incoming, PackedPosition};
use mineshaft_text::{Lang, source};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

/// Gives `[bytes]`. No bytes mean a failure.
#[wasm_bindgen]
pub fn work(request: &[u8], files: Vec<File>) -> Array {
    let answer = |ReadPicture(lattice), lang| {
        Some(read(files.first(), lattice, lang).map_err(|fault| fault.explain(lang)))
    };
    let reply = Incoming::decode(request).and_then(|request| request.answer(answer));
    Array::of1(&Uint8Array::from(&reply.unwrap_or_default()[..]))
}

fn read(file: Option<&File>, lattice: Option<Lattice>, lang: Lang) -> Result<Read, Fault> {
    let file = file.ok_or(Fault::UnknownFormat)?;
    if file.size() > MAX_BYTES as f64 {
        return Err(Fault::FileTooLarge);
    }
    let bytes = FileReaderSync::new()
        .and_then(|reader| reader.read_as_array_buffer(file))
        .map_err(|_| Fault::Damaged)?;
    let picture = Picture::decode(&Uint8Array::new(&bytes).to_vec())?;
    let reading = match lattice {
        Some(Lattice { area, counts }) => Ok(Reading::of_area(&picture, area, counts)),
        None => mineshaft_pictures::read(&picture),
    };
    Ok(reading.map_or_else(|fault| Read::NoBoard(fault.explain(lang)), board))
}

fn board(reading: Reading) -> Read {
    let excerpt = reading.excerpt();
    let grid = excerpt.position.grid();
    let details = Details {
        lattice: Lattice { area: reading.area, counts: [grid.width(), grid.height()] },
        looks: reading.cells.iter().map(|cell| cell.look).collect(),
        doubtful: reading.doubtful().into_iter().map(|[x, y]| y * grid.width() + x).collect(),
        counter: reading.counter,
    };
    Read::Board(PackedPosition::of_excerpt(&excerpt), details)
}

/// Takes the file of the language that the next request is in.
#[wasm_bindgen]
pub fn load_language(code: &str, json: &str) {
    if let Some(lang) = Lang::from_tag(code).filter(|&lang| !source::is_loaded(lang)) {
        source::load(lang, json);
    }
}
