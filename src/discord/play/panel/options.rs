//! What may be added to a half-built lay or take. The engine judges each option.

use super::{
    Panel,
    selection::{Part, Selection},
};
use crate::engine::{Card, Meld, Phase, Preview, Rank, Refusal, Target};

impl Panel<'_> {
    /// The ranks that melds can have now, in the order of a hand.
    pub(super) fn meld_ranks(&self) -> impl Iterator<Item = Rank> + Clone {
        let rules = self.view.rules();
        let ranks = if self.view.may_try_for_out() {
            rules.ranks_to_go_out_with()
        } else {
            rules.meld_ranks()
        };
        ranks.iter().copied().chain([Rank::WILDS])
    }

    pub(super) fn is_taking(&self) -> bool {
        self.view.table.phase == Phase::Draw
    }

    pub(super) fn top_being_taken(&self) -> Option<Card> {
        self.view.table.top_discard().filter(|_| self.is_taking())
    }

    /// The engine's preview or refusal of a selection; None if the hand lacks its cards.
    pub(super) fn preview(&self, selection: &Selection) -> Option<Result<Preview, Refusal>> {
        let groups = selection.groups(&self.view)?;
        Some(if self.is_taking() {
            self.view.preview_take(&groups)
        } else {
            self.view.preview_meld(&groups)
        })
    }

    /// Without the parts that have been counted down to nothing. A take's first has the top discard.
    pub(super) fn tidy(&self, selection: &Selection) -> Selection {
        let parts = selection.0.iter().enumerate();
        let kept =
            parts.filter(|(place, part)| part.cards.size() > 0 || *place == 0 && self.is_taking());
        Selection(kept.map(|(_, part)| *part).collect())
    }

    /// The cards that each part puts down, the top discard among them.
    pub(super) fn laid_by(&self, selection: &Selection) -> Vec<Part> {
        let mut parts = selection.0.clone();
        if let (Some(first), Some(top)) = (parts.first_mut(), self.top_being_taken()) {
            _ = first.cards.add(top);
        }
        parts
    }

    /// Whether the table can have what a selection lays of one rank, whatever else is wrong with it.
    fn can_go_down(&self, selection: &Selection, rank: Rank) -> bool {
        let mut side = self.view.side().clone();
        let parts = self.laid_by(&self.tidy(selection));
        let mut parts = parts.into_iter().filter(|part| part.cards.rank == rank);
        parts.all(|part| side.lay(part.cards, part.to, self.view.rules()).is_ok())
    }

    /// How many cards of a rank a selection leaves in the hand.
    pub(super) fn left(&self, selection: &Selection, of: Rank) -> u8 {
        let parts = (selection.0.iter()).filter(|part| of.is_wild() || part.cards.rank == of);
        let used: usize = parts.map(|part| usize::from(part.count(of))).sum();
        self.view.playable().count_for_meld(of).saturating_sub(used) as u8
    }

    /// The plainest way to lay a rank as well: fewest wilds, then most naturals, then a meld before a book.
    /// Any wilds that it needs are twos while they last.
    pub(super) fn plainest_part(&self, selection: &Selection, rank: Rank) -> Option<Part> {
        let [deuces, jokers] = WILDS.map(|wild| self.left(selection, wild));
        let held = if rank.is_wild() {
            0
        } else {
            self.left(selection, rank)
        };
        let fewest = u8::from(!rank.is_wild());
        let ways = (0..=(deuces + jokers).min(Meld::SHORTEST as u8)).flat_map(|wilds| {
            let cards = move |naturals| Meld {
                rank,
                naturals,
                deuces: wilds.min(deuces),
                jokers: wilds.saturating_sub(deuces),
            };
            (fewest..=held).rev().map(cards)
        });
        let mut parts = ways.flat_map(|cards| TARGETS.map(|to| Part { cards, to }));
        parts.find(|&part| part.cards.size() > 0 && self.can_go_down(&selection.with(part), rank))
    }

    /// With a rank switched on. If its wilds are in use elsewhere it goes without, so that the choice is kept.
    pub(super) fn with_rank(&self, selection: &Selection, rank: Rank) -> Selection {
        let bare = Part::empty(rank, Target::Meld);
        let bare = if rank.is_wild() {
            bare
        } else {
            bare.with_count(rank, self.left(selection, rank))
        };
        selection.with(self.plainest_part(selection, rank).unwrap_or(bare))
    }

    /// With one more wild on a rank, if that can have one. A new meld brings its naturals along.
    pub(super) fn with_wild(
        &self,
        selection: &Selection,
        rank: Rank,
        wild: Rank,
    ) -> Option<Selection> {
        let one_more = |part: Part| part.with_count(wild, part.count(wild) + 1);
        let places = (0..selection.0.len())
            .rev()
            .filter(|&it| selection.0[it].cards.rank == rank);
        let on_a_part =
            places.map(|place| selection.replacing(place, one_more(selection.0[place])));
        let alone = TARGETS.map(|to| selection.with(one_more(Part::empty(rank, to))));
        let naturals = (!rank.is_wild()).then(|| {
            let part = Part::empty(rank, Target::Meld).with_count(rank, self.left(selection, rank));
            selection.with(one_more(part))
        });
        let mut ways = on_a_part
            .chain(alone)
            .chain(naturals)
            .filter(|_| self.left(selection, wild) > 0);
        ways.find(|way| self.can_go_down(way, rank))
    }

    /// With one wild fewer on a rank, if it has one.
    pub(super) fn without_wild(
        &self,
        selection: &Selection,
        rank: Rank,
        wild: Rank,
    ) -> Option<Selection> {
        let has_one = |part: &Part| part.cards.rank == rank && part.count(wild) > 0;
        let place = selection.0.iter().rposition(has_one)?;
        let part = selection.0[place];
        Some(self.tidy(&selection.replacing(place, part.with_count(wild, part.count(wild) - 1))))
    }
}

pub const WILDS: [Rank; 2] = [Rank::Two, Rank::Joker];
const TARGETS: [Target; 2] = [Target::Meld, Target::Book];
