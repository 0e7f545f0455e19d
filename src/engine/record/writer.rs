//! Writing a record.

use std::sync::Arc;

use serde_json::json;

use super::Line;
use crate::engine::{
    Deal, Entry, Move, Refill, Rules, Seat, Seed,
    history::{Step, walk},
};

/// A record's text, written as a game goes along. It checks nothing.
#[derive(Clone)]
pub struct Writer {
    text: String,
}

impl Writer {
    pub fn new(rules: &Rules, names: &[String], first: Seat) -> Writer {
        Writer {
            text: format!("{}\n", Line::game(rules, names, first)),
        }
    }

    /// `seed` is the one that made this deal and makes the round's reshuffles, if any does.
    pub fn deal(&mut self, deal: &Deal, seed: Option<&Seed>) {
        self.push(&Line::deal(deal.clone(), seed));
    }

    pub fn play(&mut self, seat: Seat, action: &Move) {
        self.push(&Line::of_move(seat, action));
    }

    pub fn refill(&mut self, refill: Refill) {
        self.push(&Line::from(refill));
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn push(&mut self, line: &impl ToString) {
        self.text += &line.to_string();
        self.text.push('\n');
    }
}

/// The record of a log's finished rounds, with their seeds, and nothing of any later round.
/// None before a round has ended, or if the log is not a legal game.
pub fn export(rules: Arc<Rules>, names: &[String], log: &[Entry]) -> Option<String> {
    export_marking(rules, names, log, |_, _| false)
}

/// Whether a line has the mark that `export_marking` gives.
pub(crate) fn is_stand_ins(line: &str) -> bool {
    #[derive(serde::Deserialize)]
    struct Marked {
        computer: bool,
    }
    let object = line.find('{').map_or("", |start| &line[start..]);
    let mut values = serde_json::Deserializer::from_str(object).into_iter();
    matches!(values.next(), Some(Ok(Marked { computer: true })))
}

/// As `export`, with `"computer":true` on the moves of each turn that `is_stand_in` says a computer
/// played for a person. It is given the seat, and the turn's number in the game.
pub(crate) fn export_marking(
    rules: Arc<Rules>,
    names: &[String],
    log: &[Entry],
    is_stand_in: impl Fn(Seat, usize) -> bool,
) -> Option<String> {
    let &Entry::Start { players, first } = log.first()? else {
        return None;
    };
    let name = |seat: Seat| (names.get(seat).cloned()).unwrap_or(format!("Seat {}", seat + 1));
    let names: Vec<_> = (0..players).map(name).collect();
    let mut record = Writer::new(&rules, &names, first);
    let mut turn = (first, 0);
    let mut finished = None;
    walk(&rules, log, |step, game| {
        let table = game.public();
        match step {
            Step::Dealt(deal, seed, _) => record.deal(deal, Some(seed)),
            Step::Moved(seat, action, refill) => {
                if seat == turn.0 && is_stand_in(seat, turn.1) {
                    let mut line = json!(Line::of_move(seat, action));
                    line["computer"] = true.into();
                    record.push(&line);
                } else {
                    record.play(seat, action);
                }
                if let Some(refill) = refill {
                    record.refill(refill);
                } else if table.to_move().is_none() {
                    finished = Some(record.text.len());
                }
            }
        }
        turn = (table.turn.seat, table.turns_played());
    })?;
    record.text.truncate(finished?);
    Some(record.finish())
}
