//! A beginner: takes when it can, lays whatever it can, and goes out as soon as it can.

use super::{outlook, possible};
use crate::engine::{Card, Draft, Move, Phase, Rank, SeatView, rules::LastDiscard, way_out};

pub(super) fn choose(view: &SeatView) -> Move {
    match view.table.phase {
        Phase::Answer => Move::Answer(true),
        Phase::Play => match way_out::find(&Draft::new(view)) {
            Some(_) if outlook::awaits_permission(view) => Move::AskLeave,
            out => match out.or_else(|| lay(view)).filter(|draft| !draft.is_empty()) {
                Some(draft) => Move::Meld(draft.groups()),
                None => Move::Discard(discard(view)),
            },
        },
        _ => possible::take(view).map_or(Move::Draw, |draft| Move::Take(draft.groups())),
    }
}

pub(super) fn lay<'a>(view: &'a SeatView) -> Option<Draft<'a>> {
    let mut draft = if view.side().down {
        Draft::new(view)
    } else {
        possible::lay(view)?
    };
    draft.keep = if view.rules().last_discard == LastDiscard::Forbidden && view.me().in_foot {
        view.kept_to_play_on()
    } else {
        view.cards_to_keep(&draft.side)
    };
    let start = draft.clone();
    draft.meld_naturals();
    draft.add_to_books(usize::MAX);
    draft.start_with_wilds(2);
    // Even a beginner adds wilds to the melds that have some, before spoiling another.
    for &rank in Rank::NATURALS {
        while draft.side.meld(rank).wilds() > 0 && draft.meld(rank, 0, 1) {}
    }
    // What is left may be only a card that cannot be discarded.
    if !draft.keeps_enough() {
        draft = start;
    }
    draft.keep = 0;
    while let Some(more) = possible::extend(&draft) {
        draft = more;
    }
    Some(draft)
}

/// A three, or else the lowest of the rank that it holds fewest of.
fn discard(view: &SeatView) -> Card {
    let worth = |card: &Card| match card.rank() {
        Rank::Three => (0, usize::from(!card.is_red())),
        rank if rank.is_wild() => (2, 0),
        rank => (1, view.hand.count_rank(rank)),
    };
    let allowed = view
        .hand
        .iter()
        .filter(|card| view.may_discard(card.rank()));
    allowed.min_by_key(worth).unwrap_or(Card::JOKER)
}
