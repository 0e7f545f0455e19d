//! Facts about the seat's own cards, its side's table and its discard.

use super::{FIRST_OWN, Memory, Numbering, Shortfalls, flag, shape, size, stage};
use crate::{
    engine::{Card, Draft, Meld, Rank, SeatView},
    players::expert::network::FACTS,
};

const PER_RANK: usize = 4;
pub const OWN: usize = Rank::NATURALS.len() * PER_RANK + 16;

impl Memory {
    /// The seat's own cards and table, after `draft` and a discard. With no
    /// discard, the hand has been laid to the last card and the foot comes up.
    pub fn own(&self, draft: &Draft, discard: Option<Card>) -> [u16; OWN] {
        let (view, rules, side) = (draft.view, draft.rules, &draft.side);
        let thrown = discard.map(Card::rank);
        let held = |rank| draft.held(rank) - usize::from(thrown == Some(rank));
        let booked = (side.books.iter()).fold(0_u16, |ranks, book| ranks | 1 << book.rank.index());
        let (lacking, left) = (
            side.lacking(rules),
            draft.left() - usize::from(discard.is_some()),
        );
        let stage = stage(view.me(), side);
        let mut facts = [0; OWN];
        let (by_rank, rest) = facts.split_at_mut(Rank::NATURALS.len() * PER_RANK);
        let mut n = Numbering(FIRST_OWN);
        let (mut strays, mut pairs, mut points, mut cheapest) = (0, 0, 0, [9; 2]);
        let mut shortfalls = Shortfalls::default();
        for (facts, &rank) in by_rank.chunks_exact_mut(PER_RANK).zip(Rank::NATURALS) {
            n = Numbering(FIRST_OWN);
            let (meld, held) = (side.meld(rank), held(rank));
            let has_book = booked >> rank.index() & 1 == 1;
            let short = (rules.book_size - meld.size()).saturating_sub(held);
            let is_special = rules.special_bonus_of(rank).is_some();
            let kind = if meld.wilds() > 0 {
                0
            } else {
                1 + usize::from(is_special)
            };
            let value = rules.value(rank);
            let value_band =
                usize::from(value > rules.low_card) + usize::from(value > rules.high_card);
            let loose = if meld.size() == 0 { held } else { 0 };
            facts.copy_from_slice(&[
                n.fact([
                    shape(meld, rules.book_size, self.most_wilds),
                    (held, 5),
                    flag(has_book),
                ]),
                n.fact([(short, 8), (kind, 3), (self.supply[rank.index()], 10)]),
                n.fact([(held, 5), (value_band, 3), stage]),
                n.fact([(short, 8), (held, 3), (self.flow[rank.index()], 3)]),
            ]);
            strays += usize::from(loose == 1 && !has_book);
            pairs += usize::from(loose == 2 && !has_book);
            points += if held > 1 { held as i32 * value } else { 0 };
            let dirty = usize::from(meld.wilds() > 0);
            cheapest[dirty] = cheapest[dirty].min(short);
            shortfalls.note(meld, short);
        }
        let (jokers, wilds) = (held(Rank::Joker), held(Rank::Joker) + held(Rank::Two));
        points += draft.dearest_wilds(Rank::WILDS, wilds).points(rules);
        let to_open = (points.max(0) * 4 / view.table.minimum().max(1)) as usize;
        let reds = Rank::Three.cards().filter(|card| card.is_red());
        let reds = reds.map(|card| view.hand.count(card)).sum::<usize>();
        let reds = reds - usize::from(discard.is_some_and(Card::is_red_three));
        let threes = held(Rank::Three);
        let stuck = threes + strays + 2 * pairs.saturating_sub(wilds);
        let wild_meld = match rules.wild_melds {
            true => 1 + draft.room(Rank::WILDS).min(5),
            false => 0,
        };
        let (for_clean, for_dirty) = shortfalls.cards_to_make(lacking);
        let to_books = for_clean + for_dirty.saturating_sub(wilds);
        let [takers, gain, haul] = self.discard_facts(view, thrown, &mut n);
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
        ]);
        debug_assert!(n.0 <= FACTS);
        facts
    }

    /// How likely the next player is to take the discard, what it would build, and what comes with it.
    #[inline(always)]
    fn discard_facts(&self, view: &SeatView, thrown: Option<Rank>, n: &mut Numbering) -> [u16; 3] {
        let (table, rules) = (view.table, view.rules());
        let (next, side) = (
            &table.players[self.next],
            &table.sides[table.side_of(self.next)],
        );
        let may_take =
            (1..=self.pile + 1).contains(&rules.take) && (side.down || !rules.take_only_when_down);
        let rank = thrown.filter(|rank| rank.is_natural() && may_take);
        let danger = rank.map_or(0, |rank| {
            let has_place = side.meld(rank).size() > 0 || side.has_book(rank);
            let likely = self.supply[rank.index()] * (next.hand - next.seen_in_hand.len());
            match next.seen_in_hand.count_rank(rank) {
                2.. => 8,
                1 => 7,
                _ if has_place && side.down => 1,
                _ if next.discarded[rank.index()] > 0 => 2,
                _ => 3 + (likely / 24).min(3),
            }
        });
        let meld = rank.map_or(Meld::empty(Rank::Three), |rank| side.meld(rank));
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
