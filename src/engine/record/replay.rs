//! Checking a record against the rules, and against its seeds.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Line,
    line::{FORMAT, MAX_LINE_BYTES},
};
use crate::engine::{
    Deal, DealError, Game, Move, Phase, Refill, Refusal, Seat, Seed,
    rules::{self, RulesError},
    text::{decode, trimmed},
};

pub const MAX_RECORD_BYTES: usize = 16 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {kind}")]
pub struct RecordError {
    /// Counted from 1, blank lines included.
    pub line: usize,
    pub kind: RecordErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordErrorKind {
    #[error("A record may be at most {} MB.", MAX_RECORD_BYTES / 1024 / 1024)]
    TooLarge,
    #[error("A line of a record may be at most {} MB.", MAX_LINE_BYTES / 1024 / 1024)]
    LineTooLong,
    #[error("The record is empty.")]
    Empty,
    #[error("Each line of a record is one JSON object, and this is not.")]
    NotAnObject,
    #[error("The line stops before its JSON object is complete.")]
    CutShort,
    #[error("This is not JSON: {cause} at column {column}.")]
    NotJson { column: usize, cause: String },
    #[error("This line cannot be read: {0}.")]
    BadLine(String),
    #[error("A record starts with a line of type `game`.")]
    NoGameLine,
    #[error("A record holds one game, and this starts another.")]
    SecondGame,
    #[error("This record is in format {0}, and this program reads format {FORMAT}.")]
    UnknownFormat(u64),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error("The move of seat {seat} is refused: {refusal}")]
    Refused { seat: Seat, refusal: Refusal },
    #[error("It is the turn of seat {to_move}, not of seat {seat}.")]
    OutOfTurn { seat: Seat, to_move: Seat },
    #[error("A `seed_hash` needs a `seed` of 64 hex digits beside it.")]
    BadSeed,
    #[error("The `seed_hash` is not the hash of the `seed`.")]
    WrongHash,
    #[error("The round's seed does not give {0}.")]
    NotFromSeed(&'static str),
}

/// What a line turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fed {
    Blank,
    /// A request for the next move, which changes nothing.
    Ask,
    Played,
}

/// A game as the lines so far leave it. A refused line changes nothing but the count of lines.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    game: Option<Game>,
    names: Vec<String>,
    seeds: Vec<Option<Seed>>,
    lines: usize,
    /// Of the last line, if that was a move.
    made: Option<(Seat, Move)>,
}

impl Replay {
    /// Checks a whole file, which may stop at any line after the first.
    pub fn read(bytes: &[u8]) -> Result<Replay, RecordError> {
        Replay::follow(bytes, |_, _, _| {})
    }

    /// The same. `watch` sees the game after each line, the line, and its move if it is one.
    pub(crate) fn follow(
        bytes: &[u8],
        mut watch: impl FnMut(&Game, &str, Option<(Seat, &Move)>),
    ) -> Result<Replay, RecordError> {
        let at_start = |kind| RecordError { line: 1, kind };
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(at_start(RecordErrorKind::TooLarge));
        }
        let mut replay = Replay::default();
        for line in decode(bytes).lines() {
            replay.feed(line)?;
            if let (Some(game), made) = (&replay.game, replay.made.take()) {
                watch(
                    game,
                    line,
                    made.as_ref().map(|(seat, action)| (*seat, action)),
                );
            }
        }
        match replay.game {
            Some(_) => Ok(replay),
            None => Err(at_start(RecordErrorKind::Empty)),
        }
    }

    pub fn feed(&mut self, text: &str) -> Result<Fed, RecordError> {
        self.lines += 1;
        let line = self.lines;
        match trimmed(text) {
            "" => Ok(Fed::Blank),
            text => (text.parse().and_then(|parsed| self.play(parsed)))
                .map_err(|kind| RecordError { line, kind }),
        }
    }

    /// None before the first line.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// By seat, as the record gives them.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// For each round dealt, the seed that its cuts, deal and reshuffles were checked against.
    pub fn seeds(&self) -> &[Option<Seed>] {
        &self.seeds
    }

    fn play(&mut self, line: Line) -> Result<Fed, RecordErrorKind> {
        match (line, &mut self.game) {
            (Line::Ask, _) => return Ok(Fed::Ask),
            (Line::Game { .. }, Some(_)) => return Err(RecordErrorKind::SecondGame),
            (
                Line::Game {
                    format: FORMAT,
                    rules,
                    seats,
                    first,
                },
                None,
            ) => {
                let rules = Arc::new(rules::from_json(&rules)?);
                self.game = Some(Game::new(rules, seats.len(), first)?);
                self.names = seats;
            }
            (Line::Game { format, .. }, None) => {
                return Err(RecordErrorKind::UnknownFormat(format));
            }
            (_, None) => return Err(RecordErrorKind::NoGameLine),
            (
                Line::Deal {
                    deal,
                    seed,
                    seed_hash,
                },
                Some(game),
            ) => {
                let seed = (seed_hash.map(|hash| hashed_seed(&seed, &hash))).transpose()?;
                deal_checked(game, &deal, seed)?;
                self.seeds.push(seed);
            }
            (Line::Reshuffle { cards }, Some(game)) => {
                refill_checked(game, &Refill::Reshuffle(cards), self.seeds.last())?
            }
            (Line::SpareDeck { cards }, Some(game)) => {
                refill_checked(game, &Refill::SpareDeck(cards), self.seeds.last())?
            }
            (line, Some(game)) => {
                if let Some((seat, action)) = line.into_move() {
                    apply(game, seat, &action)?;
                    self.made = Some((seat, action));
                }
            }
        }
        Ok(Fed::Played)
    }
}

fn hashed_seed(seed: &Value, hash: &str) -> Result<Seed, RecordErrorKind> {
    let mut bytes = [0; 32];
    let digits = seed.as_str().unwrap_or_default().trim();
    hex::decode_to_slice(digits, &mut bytes).map_err(|_| RecordErrorKind::BadSeed)?;
    let is_right = Seed(bytes).hash().eq_ignore_ascii_case(hash.trim());
    is_right
        .then_some(Seed(bytes))
        .ok_or(RecordErrorKind::WrongHash)
}

fn deal_checked(game: &mut Game, deal: &Deal, seed: Option<Seed>) -> Result<(), RecordErrorKind> {
    let table = game.public();
    if let Some(seed) = seed.filter(|_| table.phase == Phase::Deal) {
        deal.check_piles(&table.rules, table.players.len())?;
        let due = seed.deal(&table.rules, table.players.len());
        if deal.cuts != due.cuts {
            return Err(RecordErrorKind::NotFromSeed("these cuts"));
        } else if deal.piles != due.piles {
            return Err(RecordErrorKind::NotFromSeed("these piles"));
        } else if deal.stock != due.stock {
            return Err(RecordErrorKind::NotFromSeed("this stock"));
        }
    }
    Ok(game.deal(deal)?)
}

fn refill_checked(
    game: &mut Game,
    refill: &Refill,
    seed: Option<&Option<Seed>>,
) -> Result<(), RecordErrorKind> {
    let due = seed.and_then(|seed| game.refill_due(seed.as_ref()?));
    match (refill, due) {
        (Refill::Reshuffle(cards), Some(Refill::Reshuffle(due))) if *cards != due => {
            Err(RecordErrorKind::NotFromSeed("this reshuffle"))
        }
        (Refill::SpareDeck(cards), Some(Refill::SpareDeck(due))) if *cards != due => {
            Err(RecordErrorKind::NotFromSeed("this spare deck"))
        }
        _ => Ok(game.refill(refill)?),
    }
}

fn apply(game: &mut Game, seat: Seat, action: &Move) -> Result<(), RecordErrorKind> {
    let to_move = game.public().to_move();
    game.apply(seat, action)
        .map_err(|refusal| match (refusal, to_move) {
            (Refusal::NotYourTurn, Some(to_move)) => RecordErrorKind::OutOfTurn { seat, to_move },
            (refusal, _) => RecordErrorKind::Refused { seat, refusal },
        })
}
