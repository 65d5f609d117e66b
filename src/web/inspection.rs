//! One receipt, played again for the page. `web/src/protocol.ts` mirrors these types.

use std::fmt::Display;

use serde::Serialize;

use crate::draw::verify::{self, Check};
use crate::draw::{
    Announcement, CoinState, Game, Receipt, ReceiptError, Snapshot, TICKS_PER_SECOND, places, vacated_places,
};
use crate::{language, seed};

const TICKS_PER_FRAME: u32 = 3;
const FRAMES_PER_ANSWER: usize = 10;
/// The replay goes on this long after the last winner, so that its fall can be seen.
const CLOSING_FRAMES: u32 = 10;
/// Frames hold lengths in hundredths of a coin's diameter.
const UNITS_PER_COIN: f32 = 100.0;
/// In a frame, both coordinates of a coin that is not on the board.
const OFF_BOARD: i16 = i16::MIN;

/// A text in both languages, so that the page can switch without playing again.
#[derive(Serialize)]
pub(super) struct Text {
    en: String,
    ko: String,
}

impl Text {
    pub fn of(text: &impl Display) -> Text {
        let [en, ko] = ["en", "ko"].map(|locale| {
            language::set_for_thread(locale);
            text.to_string()
        });
        Text { en, ko }
    }
}

/// What is known before the game is played. All of it is worked out, and none is the receipt's own claim.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Draw {
    title: Option<String>,
    code: String,
    fingerprint: String,
    seed: String,
    round: Option<RoundTime>,
    names: Vec<String>,
    width: f32,
    depth: f32,
    coins: Vec<Coin>,
    frames_per_second: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RoundTime {
    number: u64,
    unix_time: i64,
}

#[derive(Serialize)]
struct Coin {
    radius: f32,
    entrant: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct Report {
    checks: Vec<CheckLine>,
    warnings: Vec<Text>,
    /// As the game gave them just now.
    places: Vec<Place>,
    falls: Vec<Fall>,
}

#[derive(Serialize)]
struct CheckLine {
    field: &'static str,
    passed: bool,
    text: Text,
}

#[derive(Serialize)]
struct Place {
    entrant: Option<usize>,
    prize: Option<String>,
    absent: Vec<usize>,
}

#[derive(Serialize)]
struct Fall {
    entrant: usize,
    coin: usize,
    seconds: f32,
}

pub(super) struct Inspection {
    receipt: Receipt,
    announcement: Announcement,
    game: Game,
    closing_frames_left: u32,
}

impl Inspection {
    pub fn open(bytes: &[u8]) -> Result<Inspection, ReceiptError> {
        let receipt = Receipt::from_json(bytes)?;
        let (announcement, game) = (receipt.announcement()?, verify::game_of(&receipt)?);
        Ok(Inspection { receipt, announcement, game, closing_frames_left: CLOSING_FRAMES })
    }

    pub fn draw(&self) -> Draw {
        let (lineup, board) = (self.announcement.lineup(), self.game.board());
        let coins = board.coins.iter().map(|coin| Coin {
            radius: coin.radius * UNITS_PER_COIN,
            entrant: coin.seat.map(|seat| self.game.owners()[seat]),
        });
        let round = self.announcement.round();
        Draw {
            title: self.announcement.title().map(str::to_owned),
            code: self.announcement.code(),
            fingerprint: lineup.fingerprint(),
            seed: seed::shown(self.receipt.seed()),
            round: round.map(|round| RoundTime { number: round.number(), unix_time: round.unix_time() }),
            names: lineup.roster().labels(),
            width: board.width * UNITS_PER_COIN,
            depth: board.depth * UNITS_PER_COIN,
            coins: coins.collect(),
            frames_per_second: TICKS_PER_SECOND / TICKS_PER_FRAME,
        }
    }

    pub fn play_on(&mut self) -> Vec<Vec<i16>> {
        std::iter::from_fn(|| self.next_frame()).take(FRAMES_PER_ANSWER).collect()
    }

    fn next_frame(&mut self) -> Option<Vec<i16>> {
        if !verify::is_playing(&self.receipt, &self.game) {
            self.closing_frames_left = self.closing_frames_left.checked_sub(1)?;
        }
        let frame = frame(&self.game.snapshot());
        (0..TICKS_PER_FRAME).for_each(|_| self.game.step());
        Some(frame)
    }

    pub fn report(&self) -> Result<Report, ReceiptError> {
        let checks = [
            verify::announcement_checks(&self.receipt)?,
            verify::beacon_checks(&self.receipt),
            verify::game_checks(&self.receipt, &self.game)?,
        ];
        let line = |check: &Check| CheckLine {
            field: check.field(),
            passed: check.difference().is_none(),
            text: Text::of(check),
        };
        let (falls, absent) = (self.game.falls(), self.receipt.absent_indices());
        let winners = self.announcement.lineup().winners();
        let vacated = vacated_places(falls, winners, absent);
        let places = places(falls, winners, absent).into_iter().enumerate().map(|(place, holder)| Place {
            entrant: holder.map(|win| win.entrant),
            prize: self.announcement.prize(place).map(str::to_owned),
            absent: vacated.iter().zip(absent).filter(|&(&at, _)| at == place).map(|(_, &who)| who).collect(),
        });
        let falls = falls.iter().map(|win| Fall {
            entrant: win.entrant,
            coin: win.seat,
            seconds: win.tick as f32 / TICKS_PER_SECOND as f32,
        });
        Ok(Report {
            checks: checks.iter().flatten().map(line).collect(),
            warnings: verify::warnings(&self.receipt).iter().map(Text::of).collect(),
            places: places.collect(),
            falls: falls.collect(),
        })
    }
}

/// The pusher's face, and then each coin's x and y.
fn frame(snapshot: &Snapshot) -> Vec<i16> {
    let units = |length: f32| (length * UNITS_PER_COIN).round() as i16;
    let coins = snapshot.coins.iter().flat_map(|coin| match coin.state {
        CoinState::OnBoard => coin.position.to_array().map(units),
        CoinState::Waiting | CoinState::Fallen { .. } => [OFF_BOARD; 2],
    });
    std::iter::once(units(snapshot.pusher_y)).chain(coins).collect()
}
