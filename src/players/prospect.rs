//! Where part of a turn leads, as far as its player can know.

use crate::engine::{Card, Cards, Draft, Group, Move, Phase, Rank, SeatView, Side, way_out};

#[derive(Clone)]
pub(super) struct Prospect {
    pub groups: Vec<Group>,
    pub side: Side,
    /// Before the discard, with what a take brings, and nothing from the stock.
    pub hand: Cards,
    pub discard: Option<Card>,
    pub takes: bool,
    /// Or asks to.
    pub goes_out: bool,
    /// It uses up a hand or a knee, or earns the next pile with a book.
    pub reaches_pile: bool,
}

impl Prospect {
    /// Of laying nothing, or of drawing.
    pub fn unchanged(view: &SeatView) -> Prospect {
        Prospect {
            groups: Vec::new(),
            side: view.side().clone(),
            hand: view.hand.clone(),
            discard: None,
            takes: false,
            goes_out: false,
            reaches_pile: false,
        }
    }

    /// None if the lays are not legal.
    pub fn of(view: &SeatView, moves: &[Move]) -> Option<Prospect> {
        let mut it = Prospect::unchanged(view);
        for action in moves {
            match action {
                Move::Take(groups) | Move::Meld(groups) => it.groups.extend_from_slice(groups),
                Move::Discard(card) => it.discard = Some(*card),
                _ => {}
            }
        }
        it.takes = matches!(moves, [Move::Take(_), ..]);
        if !it.groups.is_empty() {
            let after = if it.takes {
                view.preview_take(&it.groups)
            } else {
                view.preview_meld(&it.groups)
            };
            (it.side, it.hand) = after.ok().map(|after| (after.side, after.hand))?;
        }
        if it.takes || view.table.phase == Phase::Play {
            let left = it.hand.len() + view.table.top_up();
            it.goes_out = view.goes_out_leaving(&it.side, left);
            it.reaches_pile = view.reaches_pile(&it.side, left.saturating_sub(1));
        }
        if moves.contains(&Move::AskLeave) {
            it.side = way_out::find(&Draft::new(view)).map_or(it.side, |out| out.side);
            it.goes_out = true;
        }
        Some(it)
    }

    pub fn lays_the_same_as(&self, other: &Prospect) -> bool {
        (&self.side, self.takes, self.goes_out) == (&other.side, other.takes, other.goes_out)
    }

    /// Suits, and the number of steps in a lay, make no difference.
    pub fn is_like(&self, other: &Prospect) -> bool {
        self.lays_the_same_as(other)
            && match (self.discard, other.discard) {
                (Some(one), Some(other)) => one.is_like(other),
                (one, other) => one == other,
            }
    }

    /// After the discard.
    pub fn kept(&self, rank: Rank) -> usize {
        let is_thrown = self.discard.is_some_and(|card| card.rank() == rank);
        self.hand.count_rank(rank).saturating_sub(is_thrown.into())
    }
}
