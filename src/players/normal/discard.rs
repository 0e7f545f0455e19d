//! Which card a careful player throws.

use crate::engine::{Card, Rank, SeatView};

/// The best card to throw of the ranks that are allowed. None if the hand has none of them.
pub fn discard(view: &SeatView, allows: impl Fn(Rank) -> bool) -> Option<Card> {
    let rules = view.rules();
    let hand = view.hand;
    let held = |card: &Card| hand.count(*card) > 0;
    let is_held = |rank: &Rank| hand.count_rank(*rank) > 0 && allows(*rank);
    if view.table.went_out.is_some() {
        let allowed = hand.iter().filter(|card| allows(card.rank()));
        return allowed.min_by_key(|&card| rules.held_score(card));
    } else if is_held(&Rank::Three) {
        let threes = Rank::Three.cards().filter(held);
        return threes.min_by_key(|&card| rules.held_score(card));
    }
    let table = view.table;
    let ours = view.side();
    let next_seat = (view.seat + 1) % table.players.len();
    let next = &table.sides[table.side_of(next_seat)];
    let worth = |&rank: &Rank| {
        let held = hand.count_rank(rank);
        let theirs = next.meld(rank).size();
        let own_use =
            held * 200 + ours.meld(rank).size() * 150 + usize::from(ours.has_book(rank)) * 30;
        let picked_up = table.players[next_seat].seen_in_hand.count_rank(rank) > 0;
        // A short hand has shown its pairs already.
        let near_book = theirs > 0 && theirs + 2 >= rules.book_size;
        let feeds = picked_up
            || (near_book && table.players[next_seat].hand >= 6)
            || (theirs > 0 && rules.take_onto_meld);
        let needed = 2000 * i32::from(ours.lacks_rank(rank, rules))
            + 300 * i32::from(next.lacks_rank(rank, rules));
        let is_dead = rules.one_pile_per_rank && !rules.add_to_books && ours.has_book(rank);
        // The more of a rank lie on the table, the fewer anyone holds or will draw.
        let spent = theirs + table.laid.count_rank(rank);
        // High cards help a side to get down, and only cost it afterwards.
        let points = rules.value(rank).min(20) * if ours.down { -1 } else { 1 };
        let own_use = if is_dead { 0 } else { own_use as i32 };
        own_use + needed + i32::from(feeds && rules.take.is_some()) * 100 - spent.min(16) as i32 * 5
            + points
    };
    let naturals = Rank::NATURALS.iter().copied().filter(is_held);
    let wilds = [Rank::Two, Rank::Joker].into_iter().filter(is_held);
    let rank = (naturals.min_by_key(worth)).or_else(|| wilds.min_by_key(|&rank| rules.value(rank)));
    rank?.cards().find(held)
}
