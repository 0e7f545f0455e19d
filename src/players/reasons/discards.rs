//! Why to throw one card and not another.

use super::some;
use crate::{
    engine::{Card, Rank, SeatView},
    players::prospect::Prospect,
};

/// A gap in the cards still to come that is worth a word.
const SCARCER_BY: usize = 2;

/// `after` is the lay that comes before throwing `better`.
pub(in crate::players) fn of_discards(
    view: &SeatView,
    after: &Prospect,
    better: Card,
    worse: Card,
) -> Option<String> {
    let rules = view.rules();
    let [cost, other_cost] = [better, worse].map(|card| -rules.held_score(card));
    let [thrown, kept] = [better, worse].map(Card::rank);
    let dearer = || {
        let [one, other] = [thrown, kept].map(|rank| rank.word(1));
        format!("Caught in your hand, the {one} costs {cost}, and the {other} only {other_cost}.")
    };
    if view.table.went_out.is_some() {
        (cost > other_cost).then(dearer)
    } else if kept.is_wild() && !thrown.is_wild() {
        Some("A wild can finish a book, so it is too good to throw.".into())
    } else if thrown.is_wild() {
        let [less, more] = [thrown, kept].map(|rank| rules.value(rank));
        let name = kept.word(1);
        (kept.is_wild() && more > less)
            .then(|| format!("On the table a {name} scores {more}, and the other wild {less}."))
    } else if thrown == Rank::Three && cost > other_cost {
        let opening = if rules.meld_threes.is_some() {
            "This three"
        } else {
            "A three never melds, and this one"
        };
        Some(format!("{opening} costs {cost} if you are caught with it."))
    } else if thrown == kept {
        None
    } else if kept == Rank::Three {
        let is_cheap = other_cost <= cost && rules.take.is_some();
        is_cheap.then(|| "That three is a safe discard for later: nobody can pick it up.".into())
    } else {
        own_use(view, after, thrown, kept)
            .or_else(|| danger(view, thrown, kept))
            .or_else(|| (thrown == Rank::Three).then(|| never_melds(view, kept)))
            .or_else(|| prospects(view, after, thrown, kept))
            .or_else(|| (after.side.down && cost > other_cost).then(dearer))
    }
}

fn never_melds(view: &SeatView, kept: Rank) -> String {
    match view.rules().meld_threes {
        None => format!("A three never melds, and {} can.", kept.word(2)),
        Some(_) => format!(
            "No wild can help a meld of threes, and one can help {}.",
            kept.word(2)
        ),
    }
}

fn own_use(view: &SeatView, after: &Prospect, thrown: Rank, kept: Rank) -> Option<String> {
    let (rules, side, name) = (view.rules(), &after.side, kept.word(2));
    let [on_table, other] = [kept, thrown].map(|rank| view.side().meld(rank).size());
    let [held, other_held] = [kept, thrown].map(|rank| view.hand.count_rank(rank));
    let goes_down = after.hand.count_rank(kept) == 0;
    if on_table > other {
        let cards = some(on_table, kept);
        Some(format!(
            "Your side has {cards} on the table, so one more plays."
        ))
    } else if side.lacks_rank(kept, rules) && !side.lacks_rank(thrown, rules) {
        Some(format!("Your side needs a book of {name} to go out."))
    } else if goes_down && side.has_book(kept) {
        Some(format!("Your {name} can go on the table, for your book."))
    } else if goes_down {
        Some(format!("Your {name} can go on the table."))
    } else if held > other_held.max(1) && thrown != Rank::Three {
        let (more, fewer) = (some(held, kept), some(other_held, thrown));
        Some(format!("You hold {more} towards a meld, and only {fewer}."))
    } else {
        None
    }
}

/// What the next player could do with the card.
fn danger(view: &SeatView, thrown: Rank, kept: Rank) -> Option<String> {
    view.rules().take?;
    let table = view.table;
    let seat = (view.seat + 1) % table.players.len();
    let (next, side) = (&table.players[seat], &table.sides[table.side_of(seat)]);
    let has_taken = |rank| next.seen_in_hand.count_rank(rank) > 0 && rank != Rank::Three;
    let took = has_taken(kept) && !has_taken(thrown);
    let on_table = side.meld(kept).size();
    let has_meld = on_table > side.meld(thrown).size();
    let (name, cards) = (kept.word(2), some(on_table, kept));
    let has_thrown = |rank: Rank| next.discarded[rank.index()] > 0;
    Some(match (took, has_meld) {
        (true, true) => format!("The next player took {name}, and has {cards} on the table."),
        (true, false) => format!("The next player took {name}, and still holds some."),
        (false, true) => format!("The next player has {cards} on the table."),
        _ if thrown != Rank::Three && has_thrown(thrown) && !has_thrown(kept) => {
            let safe = thrown.word(2);
            format!("The next player has thrown {safe}, and no {name}.")
        }
        _ => return None,
    })
}

/// What either card may come to.
fn prospects(view: &SeatView, after: &Prospect, thrown: Rank, kept: Rank) -> Option<String> {
    let (rules, side) = (view.rules(), &after.side);
    let unseen = view.unseen();
    let [more, fewer] = [kept, thrown].map(|rank| unseen.count_rank(rank));
    let [high, low] = [kept, thrown].map(|rank| rules.value(rank));
    let [name, other] = [kept, thrown].map(|rank| rank.word(2));
    let joins_book = |rank| rules.add_to_books && side.has_book(rank);
    let is_special = |rank| rules.special_bonus_of(rank).is_some();
    Some(if is_special(kept) && !is_special(thrown) {
        format!("A clean book of {name} has a bonus of its own.")
    } else if !side.down && high > low {
        format!("Towards the minimum, {name} count {high} each, and {other} only {low}.")
    } else if joins_book(kept) && !joins_book(thrown) {
        format!("Your side's book of {name} can always have one more.")
    } else if more >= fewer + SCARCER_BY {
        let (more, fewer) = (some(more, kept), some(fewer, thrown));
        format!("Still to be seen are {more}, against {fewer}.")
    } else {
        return None;
    })
}
