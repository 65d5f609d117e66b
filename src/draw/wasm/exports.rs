//! The module's functions. Bytes go in through one buffer, and JSON comes back through the same.

use std::cell::RefCell;

use serde::Serialize;

use super::inspection::{Inspection, Opened, Text};
use crate::draw::MAX_RECEIPT_BYTES;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static OPENED: RefCell<Option<Opened>> = RefCell::default();
    static INSPECTION: RefCell<Option<Inspection>> = RefCell::default();
}

/// A file needs no more than this many bytes read to be opened or refused.
#[unsafe(no_mangle)]
extern "C" fn most_bytes() -> usize {
    MAX_RECEIPT_BYTES as usize + 1
}

/// Makes the buffer this long, for the caller to fill.
#[unsafe(no_mangle)]
extern "C" fn resize_buffer(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn buffer_address() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Reads the receipt in the buffer, and answers with its number of heats. What it gives is its answer's length.
#[unsafe(no_mangle)]
extern "C" fn open_receipt() -> usize {
    let opened = Opened::new(&BUFFER.take());
    let length = answer(&opened.as_ref().map(Opened::heat_count).map_err(Text::of));
    OPENED.set(opened.ok());
    length
}

#[unsafe(no_mangle)]
extern "C" fn play_heat() {
    OPENED.with_borrow_mut(|opened| opened.as_mut().map(Opened::play_heat));
}

/// Answers with what is known before the game, or its final, is played.
#[unsafe(no_mangle)]
extern "C" fn begin_game() -> usize {
    INSPECTION.set(OPENED.take().map(Opened::into_final));
    INSPECTION.with_borrow(|inspection| answer(&inspection.as_ref().map(Inspection::draw)))
}

/// Answers with the next frames of the game, and with null once it is over.
#[unsafe(no_mangle)]
extern "C" fn play_on() -> usize {
    INSPECTION.with_borrow_mut(|inspection| answer(&inspection.as_mut().map(Inspection::play_on)))
}

#[unsafe(no_mangle)]
extern "C" fn report() -> usize {
    INSPECTION.with_borrow(|inspection| {
        answer(&inspection.as_ref().map(|inspection| inspection.report().map_err(|error| Text::of(&error))))
    })
}

fn answer(value: &impl Serialize) -> usize {
    let json = serde_json::to_vec(value).expect("an answer is plain data");
    let length = json.len();
    BUFFER.set(json);
    length
}
