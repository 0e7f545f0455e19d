//! Facts about the seat's own cards, its side's table and its discard.

use super::{FIRST_OWN, Memory, Numbering, Shortfalls, flag, shape, size, special, stage};
use crate::{
    engine::{Card, Draft, Rank, SeatView},
    players::expert::network::FACTS,
};

const PER_RANK: usize = 5;
pub const OWN: usize = Rank::NATURALS.len() * PER_RANK + 24;

impl Memory {
    /// The seat's own cards and table, after `draft` and a discard. With no
    /// discard, the hand has been laid to the last card and the foot comes up.
    pub fn own(&self, draft: &Draft, discard: Option<Card>) -> [u16; OWN] {
        let view = draft.view;
        let rules = draft.rules;
        let side = &draft.side;
        let thrown = discard.map(Card::rank);
        let held = |rank| draft.held(rank) - usize::from(thrown == Some(rank));
        let booked = (side.books.iter()).fold(0_u16, |ranks, book| ranks | 1 << book.rank.index());
        let lacking = side.lacking(rules);
        let left = draft.left() - usize::from(discard.is_some());
        let stage = stage(view.me(), side);
        let mut facts = [0; OWN];
        let (by_rank, rest) = facts.split_at_mut(Rank::NATURALS.len() * PER_RANK);
        let mut n = Numbering(FIRST_OWN);
        let mut strays = 0;
        let mut pairs = 0;
        let mut points = 0;
        let mut cheapest = [9; 2];
        let mut shortfalls = Shortfalls::default();
        let mut takes_with = 0;
        for (facts, &rank) in by_rank.chunks_exact_mut(PER_RANK).zip(Rank::NATURALS) {
            n = Numbering(FIRST_OWN);
            let meld = side.meld(rank);
            let held = held(rank);
            let has_book = booked >> rank.index() & 1 == 1;
            let short = (rules.book_size - meld.size()).saturating_sub(held);
            let dirty = usize::from(meld.wilds() > 0);
            let kind = (1 - dirty) * (1 + usize::from(self.is_special[rank.index()]));
            let loose = held * usize::from((meld.size() == 0) & !has_book);
            facts.copy_from_slice(&[
                n.fact([
                    shape(meld, rules.book_size, self.most_wilds),
                    (held, 5),
                    flag(has_book),
                ]),
                n.fact([(short, 8), (kind, 3), (self.supply[rank.index()], 10)]),
                n.fact([(held, 5), (self.value_band[rank.index()], 3), stage]),
                n.fact([(short, 8), (held, 3), (self.flow[rank.index()], 3)]),
                n.fact([
                    (held, 4),
                    (2 * usize::from(meld.size() > 0) + usize::from(has_book), 3),
                    (self.partner[rank.index()], 4),
                    (self.next_has[rank.index()], 3),
                ]),
            ]);
            takes_with += usize::from(held > 1);
            strays += usize::from(loose == 1);
            pairs += usize::from(loose == 2);
            points += i32::from(held > 1) * held as i32 * self.values[rank.index()];
            cheapest[dirty] = cheapest[dirty].min(short);
            shortfalls.note(meld, short);
        }
        let jokers = held(Rank::Joker);
        let wilds = held(Rank::Joker) + held(Rank::Two);
        points += draft.dearest_wilds(Rank::WILDS, wilds).points(rules);
        let to_open = (points.max(0) * 4 / view.minimum().max(1)) as usize;
        let reds =
            draft.held(Rank::RedThree) - usize::from(discard.is_some_and(Card::is_red_three));
        let threes = draft.threes() - usize::from(thrown == Some(Rank::Three));
        let stuck = threes + strays + 2 * pairs.saturating_sub(wilds);
        let wild_meld = if rules.wild_melds {
            1 + draft.room(Rank::WILDS).min(5)
        } else {
            0
        };
        let (for_clean, for_dirty) = shortfalls.cards_to_make(lacking);
        let to_books = for_clean + for_dirty.saturating_sub(wilds);
        let danger = self.danger(view, thrown);
        let [takers, gain, haul] = self.discard_facts(view, thrown, danger, &mut n);
        let next_side = &view.table.sides[view.table.side_of(self.next)];
        let feeds_special = thrown
            .filter(|rank| self.is_special[rank.index()])
            .map_or(0, |rank| 1 + usize::from(next_side.lacks_rank(rank, rules)));
        let to_take = rules.cards_taken(self.pile + view.table.players.len());
        let mate = &view.table.players[view.table.next_partner(view.seat)];
        rest.copy_from_slice(&[
            takers,
            gain,
            haul,
            n.fact([(to_books, 12), stage, (stuck.div_ceil(2), 3)]),
            n.fact([
                (for_clean, 10),
                (for_dirty.saturating_sub(wilds).div_ceil(2), 5),
            ]),
            n.fact([(stuck, 6), (wilds, 5), stage]),
            n.fact([stage, size(left), flag(discard.is_none())]),
            n.fact([
                (lacking.clean, 4),
                (lacking.dirty, 5),
                flag(lacking.wild > 0),
            ]),
            n.fact([(wilds, 7), stage, (lacking.dirty, 4)]),
            n.fact([(jokers, 4), flag(side.down)]),
            n.fact([(reds, 4), (threes - reds, 4), stage]),
            n.fact([(stuck, 9), stage, (lacking.total(), 4)]),
            n.fact([(if side.down { 0 } else { 1 + to_open }, 9)]),
            n.fact([(wild_meld, 7), (wilds, 8), flag(lacking.wild > 0)]),
            n.fact([
                (cheapest[0], 6),
                (lacking.clean, 3),
                flag(lacking.dirty > 0),
            ]),
            n.fact([
                (cheapest[1], 5),
                (lacking.dirty, 3),
                flag(lacking.clean > 0),
            ]),
            n.fact(special(side, rules, 0, held)),
            n.fact(special(side, rules, 1, held)),
            n.fact([(danger, 9), (self.pile_wilds, 3), (feeds_special, 3)]),
            n.fact([(takes_with, 6), (to_take / 3, 7), stage]),
            n.fact([flag(view.me().knee > 0), flag(side.down), size(left)]),
            n.fact([
                (stuck, 5),
                (to_books.div_ceil(2), 5),
                flag(view.me().in_foot),
                flag(mate.in_foot),
            ]),
            n.fact([
                (draft.room(Rank::WILDS).saturating_sub(wilds), 8),
                flag(rules.wild_melds),
                flag(lacking.wild > 0),
                stage,
            ]),
            n.fact([
                (side.melds().count(), 9),
                (left / 2, 5),
                flag(view.me().in_foot),
            ]),
        ]);
        debug_assert!(n.0 <= FACTS);
        facts
    }

    /// How likely the next player is to take the discard, from 0 to 8.
    #[inline(always)]
    pub fn danger(&self, view: &SeatView, thrown: Option<Rank>) -> usize {
        let table = view.table;
        let rules = view.rules();
        let next = &table.players[self.next];
        let side = &table.sides[table.side_of(self.next)];
        let may_take = (1..=self.pile + 1).contains(&rules.least_take())
            && (side.down || !rules.take_only_when_down);
        let Some(rank) = thrown.filter(|rank| rank.is_natural() && may_take) else {
            return 0;
        };
        let likely = self.supply[rank.index()] * (next.hand - next.seen_in_hand.len());
        match next.seen_in_hand.count_rank(rank) {
            _ if rules.take_onto_meld && self.next_has[rank.index()] == 2 => 8,
            2.. => 8,
            1 => 7,
            _ if self.next_has[rank.index()] > 0 && side.down => 1,
            _ if next.discarded[rank.index()] > 0 => 2,
            _ => 3 + (likely / 24).min(3),
        }
    }

    /// Who might take the discard, what it would build, and what comes with it.
    #[inline(always)]
    fn discard_facts(
        &self,
        view: &SeatView,
        thrown: Option<Rank>,
        danger: usize,
        n: &mut Numbering,
    ) -> [u16; 3] {
        let table = view.table;
        let rules = view.rules();
        let next = &table.players[self.next];
        let side = &table.sides[table.side_of(self.next)];
        let meld = side.meld(thrown.filter(|_| danger > 0).unwrap_or(Rank::Three));
        let haul = rules.cards_taken(self.pile + 1);
        [
            n.fact([(danger, 9), stage(next, side), flag(rules.take_with_wild)]),
            n.fact([
                shape(meld, rules.book_size, self.most_wilds),
                (next.hand / 3, 3),
            ]),
            n.fact([
                (danger, 9),
                (haul / 3, 4),
                flag(thrown.is_some_and(Rank::is_wild)),
            ]),
        ]
    }
}
