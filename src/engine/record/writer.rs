//! Writing a record.

use std::sync::Arc;

use super::Line;
use crate::engine::{Card, Deal, Entry, Game, Move, Rules, Seat, Seed};

/// A record's text, written as a game goes along. It checks nothing.
#[derive(Clone)]
pub struct Writer(String);

impl Writer {
    pub fn new(rules: &Rules, names: &[String], first: Seat) -> Writer {
        Writer(format!("{}\n", Line::game(rules, names, first)))
    }

    /// `seed` is the one that made this deal and makes the round's reshuffles, if any does.
    pub fn deal(&mut self, deal: &Deal, seed: Option<&Seed>) {
        self.push(&Line::deal(deal.clone(), seed));
    }

    pub fn play(&mut self, seat: Seat, action: &Move) {
        self.push(&Line::of_move(seat, action));
    }

    pub fn reshuffle(&mut self, cards: Vec<Card>) {
        self.push(&Line::Reshuffle { cards });
    }

    pub fn finish(self) -> String {
        self.0
    }

    fn push(&mut self, line: &Line) {
        self.0 += &line.to_string();
        self.0.push('\n');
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
                    finished = Some(record.0.len());
                }
            }
            Entry::Start { .. } | Entry::Undo(_) | Entry::Abandon => break,
        }
    }
    record.0.truncate(finished?);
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
