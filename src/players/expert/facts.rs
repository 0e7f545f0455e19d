//! A position at the end of a turn, as facts for the network.
//!
//! Facts speak of cards short of a book and books short of going out, never of
//! a rank or a rule set, so they mean the same under any rules. Changing any of
//! them calls for training afresh.

use smallvec::SmallVec;

use crate::{
    engine::{Card, Cards, Meld, Player, Rank, Rules, Seat, SeatView, Side},
    players::draft::Draft,
};

/// Where the facts that depend on the turn's lay and discard begin.
const FIRST_OWN: usize = 527;
const PER_RANK: usize = 4;
pub const OWN: usize = Rank::NATURALS.len() * PER_RANK + 13;

/// Numbers facts. Each call of `fact` takes the next free block of numbers.
#[derive(Clone, Copy)]
struct Numbering(usize);

impl Numbering {
    /// Each part is a value and how many values it has; larger ones count as the last.
    #[inline(always)]
    fn fact<const N: usize>(&mut self, parts: [(usize, usize); N]) -> u16 {
        let (mut index, mut block) = (0, 1);
        for (value, values) in parts {
            index = index * values + value.min(values - 1);
            block *= values;
        }
        self.0 += block;
        (self.0 - block + index) as u16
    }
}

fn flag(value: bool) -> (usize, usize) {
    (value.into(), 2)
}

/// Exact for a few cards, and coarser for many.
fn size(cards: usize) -> (usize, usize) {
    const BANDS: [u8; 18] = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8, 9];
    (BANDS[cards.min(BANDS.len() - 1)].into(), 10)
}

/// No meld, or how short of a book it is and how many more wilds it may have.
fn shape(meld: Meld, book_size: usize, most_wilds: usize) -> (usize, usize) {
    let wilds = match meld.wilds() {
        0 => 0,
        wilds => 1 + most_wilds.saturating_sub(wilds).min(2),
    };
    match meld.size() {
        0 => (0, 17),
        size => (1 + ((book_size - size).min(4) - 1) * 4 + wilds, 17),
    }
}

fn stage(player: &Player, side: &Side) -> (usize, usize) {
    (usize::from(side.down) + usize::from(player.in_foot), 3)
}

/// What a seat remembers and counts, none of which its own lay changes.
#[derive(Clone)]
pub struct Memory {
    /// By rank: how common it is among the unseen cards; 6 is as in a fresh pack.
    supply: [usize; Rank::COUNT],
    /// By rank: whether the last player is likely to throw it.
    flow: [usize; Rank::COUNT],
    /// The cards under this turn's discard.
    pile: usize,
    most_wilds: usize,
    next: Seat,
}

impl Memory {
    pub fn new(view: &SeatView, unseen: &Cards, pile: usize) -> Memory {
        let (table, rules) = (view.table, view.rules());
        let (seats, pool) = (table.players.len(), unseen.len().max(1));
        let last = (view.seat + seats - 1) % seats;
        let flow = |rank: Rank| match table.sides[table.side_of(last)].meld(rank).size() {
            0 => 1 + usize::from(table.players[last].discarded[rank.index()] > 0),
            _ => 0,
        };
        Memory {
            supply: Rank::ALL.map(|rank| (unseen.count_rank(rank) * 81 + pool / 2) / pool),
            flow: Rank::ALL.map(flow),
            pile,
            most_wilds: rules.wilds_allowed(rules.book_size),
            next: (view.seat + 1) % seats,
        }
    }

    /// The rules and the other players, each fact with its strength.
    pub fn surroundings(&self, view: &SeatView) -> SmallVec<[(u16, f32); 96]> {
        let (table, rules) = (view.table, view.rules());
        let (ours, seats) = (table.side_of(view.seat), table.players.len());
        let mut n = Numbering(0);
        let mut facts: SmallVec<_> = rule_facts(rules, table.sides.len(), &mut n)
            .into_iter()
            .map(|fact| (fact, 1.0))
            .collect();
        let refills =
            (rules.reshuffles > table.reshuffles).then_some(table.discards.len() + table.stock / 3);
        let laps = (table.stock + refills.unwrap_or(0)) / (rules.draw * seats).max(1);
        let rivals = || (0..table.sides.len()).filter(|&side| side != ours);
        let nearest = rivals()
            .map(|side| table.sides[side].lacking(rules).total())
            .min();
        let wilds = self.supply[Rank::Two.index()] + self.supply[Rank::Joker.index()];
        facts.extend(
            [
                n.fact([(if laps < 8 { laps } else { 4 + laps / 2 }, 20)]),
                n.fact([(table.turns / seats / 2, 16)]),
                n.fact([(nearest.unwrap_or(0), 6)]),
                n.fact([(wilds, 14)]),
                n.fact([(table.minimum() as usize / 30, 7)]),
            ]
            .map(|fact| (fact, 1.0)),
        );

        let share = 1.0 / rivals().count().max(1) as f32;
        for side in rivals().map(|side| &table.sides[side]) {
            let (mut n, lacking) = (n, side.lacking(rules));
            let books = [
                (lacking.clean, 4),
                (lacking.dirty, 5),
                flag(lacking.wild > 0),
            ];
            facts.push((n.fact(books), share));
            for meld in side.melds() {
                let supply = (self.supply[meld.rank.index()] / 2, 5);
                let shape = shape(meld, rules.book_size, self.most_wilds);
                facts.push((n.clone().fact([shape, supply]), share));
            }
        }
        n.0 += 4 * 5 * 2 + 17 * 5;
        for (seat, player) in table.players.iter().enumerate() {
            let (mut n, side) = (n, &table.sides[table.side_of(seat)]);
            let partner = flag(table.side_of(seat) == ours);
            let lacking = (side.lacking(rules).total(), 4);
            if seat != view.seat {
                let wilds = (player.seen_in_hand.wilds(), 3);
                facts.push((
                    n.fact([partner, stage(player, side), size(player.hand), lacking]),
                    1.0,
                ));
                facts.push((
                    n.fact([partner, flag(seat == self.next), stage(player, side), wilds]),
                    1.0,
                ));
                debug_assert!(n.0 <= FIRST_OWN);
            }
        }
        facts
    }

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
        for (facts, &rank) in by_rank.chunks_exact_mut(PER_RANK).zip(Rank::NATURALS) {
            n = Numbering(FIRST_OWN);
            let (meld, held) = (side.meld(rank), held(rank));
            let has_book = booked >> rank.index() & 1 == 1;
            let short = (rules.book_size - meld.size()).saturating_sub(held);
            let is_special = rules.special_rank == Some(rank);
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
        let [takers, gain, haul] = self.discard_facts(view, thrown, &mut n);
        rest.copy_from_slice(&[
            takers,
            gain,
            haul,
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
        debug_assert!(n.0 <= super::network::FACTS);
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
        let may_take = self.pile + 1 >= rules.take && (side.down || !rules.take_only_when_down);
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

fn rule_facts(rules: &Rules, sides: usize, n: &mut Numbering) -> [u16; 6] {
    let haul = rules.cards_taken(12);
    [
        n.fact([(rules.side_size - 1, 3), (sides.saturating_sub(2), 5)]),
        n.fact([(haul / 3, 4), flag(rules.take_with_wild)]),
        n.fact([
            (rules.wilds_allowed(rules.book_size), 4),
            flag(rules.wilds_allowed(3) > 1),
        ]),
        n.fact([
            flag(rules.floating),
            flag(rules.must_discard_to_go_out),
            flag(rules.add_to_books),
        ]),
        n.fact([
            flag(rules.lay_red_threes),
            flag(rules.partners_in_foot),
            (rules.pile_size / 2 - 5.min(rules.pile_size / 2), 3),
        ]),
        n.fact([(rules.draw - 1, 3), (rules.book_size.saturating_sub(5), 4)]),
    ]
}
