//! Writing a record.

use std::sync::Arc;

use serde_json::json;

use super::Line;
use crate::engine::{Card, Deal, Entry, Game, Move, Rules, Seat, Seed, deal::split};

/// A record's text, written as a game goes along. It checks nothing.
#[derive(Clone)]
pub struct Writer {
    text: String,
    rules: Rules,
}

impl Writer {
    pub fn new(rules: &Rules, names: &[String], first: Seat) -> Writer {
        Writer {
            text: format!("{}\n", Line::game(rules, names, first)),
            rules: rules.clone(),
        }
    }

    /// `seed` is the one that made this deal and makes the round's reshuffles, if any does.
    pub fn deal(&mut self, deal: &Deal, seed: Option<&Seed>) {
        let line = Line::deal(deal.clone(), seed);
        if self.rules.knee_size == 0 {
            return self.push(&line);
        }
        let seats = deal.piles.iter();
        let piles = seats.map(|[hand, rest]| Vec::from_iter(split([hand, rest], &self.rules)));
        let mut line = json!(line);
        line["piles"] = json!(Vec::from_iter(piles));
        self.push(&line);
    }

    pub fn play(&mut self, seat: Seat, action: &Move) {
        self.push(&Line::of_move(seat, action));
    }

    pub fn reshuffle(&mut self, cards: Vec<Card>) {
        self.push(&Line::Reshuffle { cards });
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
    let (&Entry::Start { players, first }, log) = log.split_first()? else {
        return None;
    };
    let name = |seat: Seat| (names.get(seat).cloned()).unwrap_or(format!("Seat {}", seat + 1));
    let names: Vec<_> = (0..players).map(name).collect();
    let mut record = Writer::new(&rules, &names, first);
    let mut game = Game::new(rules.clone(), players, first).ok()?;
    let (mut seed, mut finished) = (None, None);
    for entry in without_undone_lays(log)? {
        match entry {
            Entry::Deal(new) => {
                let deal = new.deal(&rules, players);
                game.deal(&deal).ok()?;
                seed = Some(new);
                record.deal(&deal, seed);
            }
            Entry::Move(seat, action) => {
                game.apply(*seat, action).ok()?;
                record.play(*seat, action);
                if let Some(cards) = game.reshuffle_if_due(seed?) {
                    record.reshuffle(cards);
                } else if game.public().to_move().is_none() {
                    finished = Some(record.text.len());
                }
            }
            Entry::Start { .. } | Entry::Undo(_) | Entry::Abandon => break,
        }
    }
    record.text.truncate(finished?);
    Some(record.finish())
}

fn without_undone_lays(log: &[Entry]) -> Option<Vec<&Entry>> {
    let mut kept: Vec<&Entry> = Vec::new();
    for entry in log {
        if let Entry::Undo(_) = entry {
            // Another seat's pick may have come between the lay and its undoing.
            let is_lay = |entry: &&Entry| matches!(entry, Entry::Move(_, Move::Meld(_)));
            kept.remove(kept.iter().rposition(is_lay)?);
        } else {
            kept.push(entry);
        }
    }
    Some(kept)
}
