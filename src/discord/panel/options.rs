//! What may be added to a half-built lay or take. The engine judges each option.

use super::{
    Panel,
    selection::{Part, Selection},
};
use crate::engine::{Card, Meld, Phase, Preview, Rank, Refusal, Side, Target};

impl Panel<'_> {
    pub(super) fn is_taking(&self) -> bool {
        self.view.table.phase == Phase::Draw
    }

    pub(super) fn top_being_taken(&self) -> Option<Card> {
        self.view.table.top_discard().filter(|_| self.is_taking())
    }

    /// The engine's preview or refusal of a selection; None if the hand lacks its cards.
    pub(super) fn preview(&self, selection: &Selection) -> Option<Result<Preview, Refusal>> {
        let groups = selection.groups(&self.view)?;
        Some(match self.is_taking() {
            true => self.view.preview_take(&groups),
            false => self.view.preview_meld(&groups),
        })
    }

    /// Whether a selection is legal, or breaks only a rule that more cards could satisfy.
    pub(super) fn is_on_course(&self, selection: &Selection) -> bool {
        match self.preview(selection) {
            Some(Ok(_) | Err(Refusal::BelowMinimum { .. })) => true,
            // The one card left may go down too, and finish the last book.
            Some(Err(
                Refusal::NeedsBooks { .. }
                | Refusal::NeedsSpecialBooks { .. }
                | Refusal::NoFinalDiscard,
            )) => self.next_parts(selection).next().is_some(),
            _ => false,
        }
    }

    /// The cards that each part puts down, the top discard among them.
    pub(super) fn laid_by(&self, selection: &Selection) -> Vec<Part> {
        let mut parts = selection.0.clone();
        if let (Some(first), Some(top)) = (parts.first_mut(), self.top_being_taken()) {
            _ = first.cards.add(top);
        }
        parts
    }

    /// The side's table with a selection laid on it.
    pub(super) fn side_after(&self, selection: &Selection) -> Side {
        let mut side = self.view.side().clone();
        for part in self.laid_by(selection) {
            _ = side.lay(part.cards, part.to, self.view.rules());
        }
        side
    }

    /// The naturals of a rank, and the wilds, that a selection leaves in the hand.
    pub(super) fn left_after(&self, selection: &Selection, rank: Rank) -> Meld {
        let playable = self.view.playable();
        let held = |rank| playable.count_rank(rank) as u8;
        let mut left = Meld {
            rank,
            naturals: if rank.is_wild() { 0 } else { held(rank) },
            deuces: held(Rank::Two),
            jokers: held(Rank::Joker),
        };
        for Part { cards, .. } in &selection.0 {
            let naturals = if cards.rank == rank {
                cards.naturals
            } else {
                0
            };
            left.naturals = left.naturals.saturating_sub(naturals);
            left.deuces = left.deuces.saturating_sub(cards.deuces);
            left.jokers = left.jokers.saturating_sub(cards.jokers);
        }
        left
    }

    /// For each place that can have cards next, the plainest way to lay there.
    pub(super) fn next_parts(&self, done: &Selection) -> impl Iterator<Item = Part> {
        let side = self.side_after(done);
        let ranks = Rank::NATURALS.iter().chain([&Rank::WILDS]);
        let places = ranks.flat_map(|&rank| [(rank, Target::Meld), (rank, Target::Book)]);
        places
            .filter(move |&(rank, to)| {
                done.has_room() && (to == Target::Meld || side.has_book(rank))
            })
            .filter_map(|(rank, to)| self.ways(done, rank, to).next())
    }

    /// Every way to lay on one place next: fewest wilds first, then most naturals, then twos.
    pub(super) fn ways(
        &self,
        done: &Selection,
        rank: Rank,
        to: Target,
    ) -> impl Iterator<Item = Part> {
        let (rules, left) = (self.view.rules(), self.left_after(done, rank));
        let most_wilds = match rank.is_wild() {
            true => rules.book_size,
            false => rules.max_wilds,
        };
        let with_wilds = move |wilds: u8| {
            let jokers = wilds.saturating_sub(left.deuces)..=wilds.min(left.jokers);
            (0..=left.naturals).rev().flat_map(move |naturals| {
                jokers.clone().map(move |jokers| Meld {
                    rank,
                    naturals,
                    deuces: wilds - jokers,
                    jokers,
                })
            })
        };
        (0..=left.wilds().min(most_wilds) as u8)
            .flat_map(with_wilds)
            .map(move |cards| Part { cards, to })
            .filter(|&part| self.is_on_course(&done.with(part)))
    }
}
