//! Which card a careful player throws.

use crate::engine::{Card, Rank, SeatView};

pub fn choose(view: &SeatView) -> Card {
    let (rules, hand) = (view.rules(), view.hand);
    let held = |card: &Card| hand.count(*card) > 0;
    if hand.count_rank(Rank::Three) > 0 {
        let threes = Rank::Three.cards().filter(held);
        let costliest = threes.min_by_key(|&card| rules.held_score(card));
        return costliest.unwrap_or(Card::JOKER);
    }
    let (table, ours) = (view.table, view.side());
    let next = &table.sides[table.side_of((view.seat + 1) % table.players.len())];
    let worth = |&rank: &Rank| {
        let feeds = next.meld(rank).size() as i32;
        let plays = ours.meld(rank).size() as i32;
        // High cards help a side to get down, and only cost it afterwards.
        let points = rules.value(rank).min(20) * if ours.down { -1 } else { 1 };
        hand.count_rank(rank) as i32 * 200 + plays * 150 + feeds * 15 + points
    };
    let is_held = |rank: &Rank| hand.count_rank(*rank) > 0;
    let naturals = Rank::NATURALS.iter().copied().filter(is_held);
    let wilds = [Rank::Two, Rank::Joker].into_iter().filter(is_held);
    let rank = (naturals.min_by_key(worth)).or_else(|| wilds.min_by_key(|&rank| rules.value(rank)));
    rank.and_then(|rank| rank.cards().find(held))
        .unwrap_or(Card::JOKER)
}
