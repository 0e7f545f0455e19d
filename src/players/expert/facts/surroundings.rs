//! Facts about the rules and the other players.

use smallvec::SmallVec;

use super::{FIRST_OWN, Memory, Numbering, Shortfalls, flag, shape, size, special, stage};
use crate::engine::{Rank, Rules, SeatView, rules::LastDiscard};

/// Facts, each with its strength.
pub type Surroundings = SmallVec<[(u16, f32); 128]>;

impl Memory {
    pub fn surroundings(&self, view: &SeatView) -> Surroundings {
        let table = view.table;
        let rules = view.rules();
        let ours = table.side_of(view.seat);
        let seats = table.players.len();
        let mut n = Numbering(0);
        let mut facts: SmallVec<_> = rule_facts(rules, table.sides.len(), &mut n)
            .into_iter()
            .map(|fact| (fact, 1.0))
            .collect();
        let refills =
            (rules.reshuffles > table.reshuffles).then_some(table.discards.len() + table.stock / 3);
        let spare = (rules.spare_decks - table.spare_decks) * (52 + rules.jokers_per_deck);
        let laps = (table.stock + spare + refills.unwrap_or(0)) / (rules.draw * seats).max(1);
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
                n.fact([(view.minimum() as usize / 30, 7)]),
            ]
            .map(|fact| (fact, 1.0)),
        );

        let share = 1.0 / rivals().count().max(1) as f32;
        for side in rivals().map(|side| &table.sides[side]) {
            let mut n = n;
            let lacking = side.lacking(rules);
            let books = [
                (lacking.clean, 4),
                (lacking.dirty, 5),
                flag(lacking.wild > 0),
            ];
            facts.push((n.fact(books), share));
            let mut shortfalls = Shortfalls::default();
            side.melds()
                .for_each(|meld| shortfalls.note(meld, rules.book_size - meld.size()));
            let (clean, dirty) = shortfalls.cards_to_make(lacking);
            facts.push((n.fact([((clean + dirty).div_ceil(2), 14)]), 1.0));
            for meld in side.melds() {
                let supply = (self.supply[meld.rank.printed().index()] / 2, 5);
                let shape = shape(meld, rules.book_size, self.most_wilds);
                facts.push((n.clone().fact([shape, supply]), share));
            }
        }
        // Skips the numbers that the rivals' facts have just used.
        n.0 += 4 * 5 * 2 + 14 + 17 * 5;
        for (seat, player) in table.players.iter().enumerate() {
            let mut n = n;
            let side = &table.sides[table.side_of(seat)];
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
            }
        }
        n.0 += 2 * 3 * 10 * 4 + 2 * 2 * 3 * 3;
        facts.extend(variant_facts(rules, &mut n).map(|fact| (fact, 1.0)));
        for side in rivals().map(|side| &table.sides[side]) {
            let mut n = n;
            let wilds = side.meld(Rank::WILDS).size();
            facts.extend([
                (n.fact(special(side, rules, 0, |_| 0)), share),
                (n.fact(special(side, rules, 1, |_| 0)), share),
                (n.fact([(wilds, 8), flag(rules.wild_melds)]), share),
            ]);
        }
        n.0 += 2 * 8 * 4 + 8 * 2;
        for turn in (table.turns_since(view.seat)).filter(|turn| turn.round == table.round) {
            let mut n = n;
            let player = &table.players[turn.seat];
            // Whoever throws a three may have more, and whoever throws anything else has none.
            let thrown = turn.discard.filter(|card| card.rank() == Rank::Three);
            let threes = match thrown {
                _ if player.in_foot && !player.played_foot => 3,
                Some(three) => 1 + usize::from(three.is_red()),
                None => 0,
            };
            let partner = table.side_of(turn.seat) == ours;
            let to_come = player.face_down().count();
            let fact = n.fact([
                flag(partner),
                (threes, 4),
                (to_come, 3),
                (player.hand / 2, 5),
            ]);
            facts.push((fact, if partner { 1.0 } else { share }));
            debug_assert!(n.0 <= FIRST_OWN);
        }
        facts
    }
}

/// The settings that few rule sheets have.
fn variant_facts(rules: &Rules, n: &mut Numbering) -> [u16; 6] {
    let waits_for_partner = rules.partners_in_foot || rules.partner_played_foot;
    [
        n.fact([
            flag(rules.last_turn),
            flag(rules.needs_permission()),
            flag(rules.last_discard == LastDiscard::Forbidden),
            flag(waits_for_partner),
        ]),
        n.fact([
            (rules.least_take().div_ceil(2), 4),
            flag(rules.take_onto_meld),
            flag(rules.take_only_when_down),
        ]),
        n.fact([
            (rules.take_made_up_to().div_ceil(3), 3),
            flag(rules.take_wild),
            flag(rules.taken_cards_count),
        ]),
        n.fact([
            flag(rules.one_pile_per_rank),
            flag(rules.wilds_on_dirty_books),
            flag(rules.wilds_on_clean_books),
        ]),
        n.fact([
            flag(rules.knee_size > 0),
            flag(rules.foot_ends_turn),
            (rules.cards_dealt() / 8, 6),
        ]),
        n.fact([
            (rules.special_books.len(), 3),
            flag(rules.special_books_needed),
            flag(rules.black_three < -50),
        ]),
    ]
}

fn rule_facts(rules: &Rules, sides: usize, n: &mut Numbering) -> [u16; 8] {
    let haul = rules.cards_taken(12);
    let bonus = (rules.clean_bonus + rules.dirty_bonus).max(1);
    [
        n.fact([
            (rules.clean_books, 4),
            (rules.dirty_books, 4),
            flag(rules.wild_books > 0),
        ]),
        n.fact([
            ((rules.going_out_bonus.max(0) * 8 / bonus) as usize, 5),
            (
                (rules.red_three.unsigned_abs() as usize * 3 / bonus as usize),
                3,
            ),
        ]),
        n.fact([(rules.side_size - 1, 3), (sides.saturating_sub(2), 5)]),
        n.fact([(haul / 3, 4), flag(rules.take_with_wild)]),
        n.fact([
            (rules.wilds_allowed(rules.book_size), 4),
            flag(rules.wilds_allowed(3) > 1),
        ]),
        n.fact([
            flag(rules.floating),
            flag(rules.last_discard == LastDiscard::Required),
            flag(rules.add_to_books),
        ]),
        n.fact([
            flag(rules.lay_red_threes),
            flag(rules.partners_in_foot),
            (rules.pile_size.saturating_sub(7) / 3, 3),
        ]),
        n.fact([(rules.draw - 1, 3), (rules.book_size.saturating_sub(5), 4)]),
    ]
}
