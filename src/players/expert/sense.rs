//! Turns that the network may rate well, and that no partner would forgive.

use crate::{
    engine::{Card, Draft, Meld, Rank, Side},
    players::outlook,
};

/// A red three that costs this much more to hold than another card is thrown before it.
const DEAR: i32 = 50;

/// Whether this discard, after this lay, is plainly wrong wherever there is any other way.
pub fn is_wasteful(draft: &Draft, card: Card) -> bool {
    let rank = card.rank();
    let rules = draft.rules;
    let red_three = draft
        .card_to_discard(Rank::Three)
        .filter(|it| it.is_red_three());
    let is_wanted = |rank| draft.side.meld(rank).size() > 0 || draft.side.lacks_rank(rank, rules);
    let has_spare = |other: Rank| !other.is_wild() && !is_wanted(other);
    match rank {
        _ if draft.goes_out() => false,
        _ if red_three
            .is_some_and(|three| rules.held_score(three) <= rules.held_score(card) - DEAR) =>
        {
            true
        }
        Rank::Three => false,
        Rank::Two | Rank::Joker => draft.left() > 1 || draft.view.me().in_foot,
        _ => draft.room(rank) == 1 || (is_wanted(rank) && draft.ranks_to_discard().any(has_spare)),
    }
}

/// Whether a lay spends wilds elsewhere when the book of them is all that the side lacks.
pub fn scatters_wilds(draft: &Draft) -> bool {
    let view = draft.view;
    let rules = draft.rules;
    if rules.wild_books == 0 || !view.me().in_foot || draft.goes_out() {
        return false;
    }
    let among_naturals = |side: &Side| {
        side.piles()
            .filter(|pile| !pile.rank.is_wild())
            .map(|pile| pile.wilds())
            .sum::<usize>()
    };
    let lacking = view.side().lacking(rules);
    lacking.wild > 0
        && lacking.total() == lacking.wild
        && among_naturals(&draft.side) > among_naturals(view.side())
        && !outlook::end_is_near(view)
}

/// The lay with what it has no good reason to hold back, if there is any: a book's last naturals,
/// or a last wild that could be laid and not thrown.
pub fn completed<'a>(draft: &Draft<'a>) -> Option<Draft<'a>> {
    let is_last_wild = draft.left() == 1 && draft.wilds() == 1 && !draft.view.me().in_foot;
    // A clean meld may be waiting for a wild, to make a dirty book.
    let is_waiting = |meld: Meld| meld.wilds() == 0 && draft.side.lacking(draft.rules).dirty > 0;
    draft.side.melds().find_map(|meld| {
        let room = draft.room(meld.rank);
        let held = draft.held(meld.rank);
        let leaves_discard = draft.left() >= room + 2 && draft.left() > room + draft.wilds();
        let (naturals, wilds) = match meld.rank {
            _ if is_last_wild && meld.wilds() > 0 => (0, 1),
            rank if rank.is_natural() && held >= room && leaves_discard && !is_waiting(meld) => {
                (room, 0)
            }
            _ => return None,
        };
        let mut longer = draft.clone();
        (longer.meld(meld.rank, naturals, wilds) && longer.keeps_enough()).then_some(longer)
    })
}
