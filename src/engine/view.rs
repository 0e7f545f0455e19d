//! What can be seen. Neither view has a field for a hidden card.

use std::{collections::VecDeque, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Rank, RoundScore, Rules, Seat, Side, Turn};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Deal,
    /// A draw or a take, after a pick where one is owed.
    Draw,
    /// Lays, and then a discard.
    Play,
    /// The partner's answer on going out.
    Answer,
    Reshuffle,
    Over,
}

/// What everyone knows of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The cards being played from, which are the foot's once `in_foot`.
    pub hand: usize,
    /// The cards still face down.
    pub foot: usize,
    pub in_foot: bool,
    pub must_pick: bool,
    /// Cards seen to go from the discard pile to this hand, and not yet seen to leave it.
    pub seen_in_hand: Cards,
    /// This round's discards, counted by rank.
    pub discarded: [u8; Rank::COUNT],
}

/// Everything that someone standing by the table has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    pub rules: Arc<Rules>,
    pub phase: Phase,
    /// Who starts the first round.
    pub first: Seat,
    /// The round last dealt, from 0.
    pub round: usize,
    pub players: Vec<Player>,
    pub sides: Vec<Side>,
    /// Bottom first. Each of them has been face up.
    pub discards: Vec<Card>,
    pub stock: usize,
    pub reshuffles: usize,
    /// Every card on the table, red threes included.
    pub laid: Cards,
    /// Turns finished in this round.
    pub turns: usize,
    /// The turn under way, so far.
    pub turn: Turn,
    /// The last turns, oldest first: as many as there are players.
    pub recent: VecDeque<Turn>,
    pub scores: Vec<RoundScore>,
}

impl PublicView {
    pub fn side_of(&self, seat: Seat) -> usize {
        seat % self.sides.len()
    }

    pub fn seats_of(&self, side: usize) -> impl Iterator<Item = Seat> + use<> {
        (side..self.players.len()).step_by(self.sides.len())
    }

    pub fn partners_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.seats_of(self.side_of(seat))
            .filter(move |&other| other != seat)
    }

    /// The next partner clockwise, or the seat itself if it plays alone.
    pub fn next_partner(&self, seat: Seat) -> Seat {
        (seat + self.sides.len()) % self.players.len()
    }

    /// Whose move it is: the player whose turn it is, or the partner they have asked.
    pub fn to_move(&self) -> Option<Seat> {
        match self.phase {
            Phase::Draw | Phase::Play => Some(self.turn.seat),
            Phase::Answer => Some(self.next_partner(self.turn.seat)),
            Phase::Deal | Phase::Reshuffle | Phase::Over => None,
        }
    }

    pub fn minimum(&self) -> i32 {
        self.rules.minimum(self.round)
    }

    pub fn top_discard(&self) -> Option<Card> {
        self.discards.last().copied()
    }

    pub fn decks(&self) -> usize {
        self.rules.decks_for(self.players.len()).unwrap_or(0)
    }

    /// Each side's points from the finished rounds.
    pub fn totals(&self) -> Vec<i32> {
        let total = |side: usize| {
            self.scores
                .iter()
                .map(|round| round.sides[side].total())
                .sum()
        };
        (0..self.sides.len()).map(total).collect()
    }

    /// The sides with the highest total; none until a round is finished.
    pub fn leaders(&self) -> Vec<usize> {
        let totals = self.totals();
        let best = totals.iter().max().filter(|_| !self.scores.is_empty());
        (0..totals.len())
            .filter(|&side| Some(&totals[side]) == best)
            .collect()
    }

    /// The turns that others have played since this seat's last one.
    pub fn turns_since(&self, seat: Seat) -> impl Iterator<Item = &Turn> {
        let own = self.recent.iter().rposition(|turn| turn.seat == seat);
        self.recent.iter().skip(own.map_or(0, |own| own + 1))
    }
}

/// What one player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatView<'a> {
    pub table: &'a PublicView,
    pub seat: Seat,
    /// Empty until the player has picked, where they must.
    pub hand: &'a Cards,
    /// The foot's faces, only under `peek_at_foot` and before it is picked up.
    pub foot: Option<&'a Cards>,
    /// The cards drawn or taken this turn. Some may since have been laid.
    pub fresh: &'a [Card],
}

impl<'a> SeatView<'a> {
    pub fn rules(&self) -> &'a Rules {
        &self.table.rules
    }

    pub fn me(&self) -> &'a Player {
        &self.table.players[self.seat]
    }

    pub fn side(&self) -> &'a Side {
        &self.table.sides[self.table.side_of(self.seat)]
    }

    pub fn is_to_move(&self) -> bool {
        self.table.to_move() == Some(self.seat)
    }
}
