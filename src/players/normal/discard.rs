//! Which card a careful player throws.

use crate::engine::{Card, Rank, SeatView};

/// The best card to throw of the ranks that are allowed. None if the hand has none of them.
pub fn discard(view: &SeatView, allows: impl Fn(Rank) -> bool) -> Option<Card> {
    let rules = view.rules();
    let hand = view.hand;
    let allows = |rank| allows(rank) && view.may_discard(rank);
    let held = |card: &Card| hand.count(*card) > 0;
    let is_held = |rank: &Rank| hand.count_rank(*rank) > 0 && allows(*rank);
    if view.table.went_out.is_some() {
        let allowed = hand.iter().filter(|card| allows(card.rank()));
        return allowed.min_by_key(|&card| rules.held_score(card));
    }
    let threes = Rank::Three.cards().filter(held);
    let three =
        (threes.min_by_key(|&card| rules.held_score(card))).filter(|_| is_held(&Rank::Three));
    if three.is_some_and(|three| !is_worth_melding(view, three)) {
        return three;
    }
    let table = view.table;
    let ours = view.side();
    let next_seat = (view.seat + 1) % table.players.len();
    let next = &table.sides[table.side_of(next_seat)];
    let worth = |&rank: &Rank| {
        let held = hand.count_rank(rank);
        let theirs = next.meld(rank).size();
        let own_use = held * 200
            + ours.meld(rank).size() * 150
            + usize::from(ours.has_book(rank) && rules.add_to_books) * 30;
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
        let mut own_use = if is_dead { 0 } else { own_use as i32 };
        // With closed books, an odd card is stuck until more of its rank turn up.
        if !rules.add_to_books && ours.meld(rank).size() == 0 {
            let thrown = table.discards.iter().filter(|card| card.rank() == rank);
            own_use -= 20 * (table.laid.count_rank(rank) + thrown.count()) as i32;
        }
        own_use + needed + i32::from(feeds && rules.take.is_some()) * 100 - spent.min(16) as i32 * 5
            + points
    };
    let naturals = Rank::NATURALS.iter().copied().filter(is_held);
    let wilds = [Rank::Two, Rank::Joker].into_iter().filter(is_held);
    let card = |rank: Option<Rank>| rank?.cards().find(held);
    (card(naturals.min_by_key(worth)).or(three))
        .or_else(|| card(wilds.min_by_key(|&rank| rules.value(rank))))
}

/// A pair of threes that can meld, and that cost no more than any card to be caught with.
fn is_worth_melding(view: &SeatView, three: Card) -> bool {
    let (rules, rank) = (view.rules(), three.meld_rank());
    rules.melds_freely(rank)
        && view.hand.count_for_meld(rank) > 1
        && -rules.held_score(three) <= rules.ace
}
