//! A careful club player, who follows rules of thumb.

mod build;
mod discard;
mod lay;
mod waste;

pub(super) use self::{
    build::build,
    discard::discard,
    lay::{build_without_waste, is_passed_up, lay, saves_cards},
    waste::without_waste,
};

use super::{
    outlook::{self, Ending},
    possible,
};
use crate::engine::{Card, Move, Phase, SeatView};

pub(super) fn choose(view: &SeatView) -> Move {
    match view.table.phase {
        Phase::Answer => {
            let ending = outlook::ending(view, view.side(), view.table.turn.seat);
            let refuses = matches!(ending, Ending::CostsPartner | Ending::LosesGame);
            Move::Answer(!refuses)
        }
        Phase::Play if outlook::awaits_permission(view) && lay::wanted_out(view).is_some() => {
            Move::AskLeave
        }
        Phase::Play => match lay(view) {
            Some(draft) => Move::Meld(draft.groups()),
            None => Move::Discard(discard(view, |_| true).unwrap_or(Card::JOKER)),
        },
        _ => draw_or_take(view),
    }
}

fn draw_or_take(view: &SeatView) -> Move {
    let (Some(take), Some(top)) = (possible::take(view), view.table.top_discard()) else {
        return Move::Draw;
    };
    let rules = view.rules();
    let taken = view.table.discards_taken();
    let rank = top.rank();
    let threes = taken
        .iter()
        .filter(|card| !rules.melds_freely(card.meld_rank()));
    let brought = taken.len() + view.table.top_up();
    let useful = brought - threes.count();
    let before = view.side();
    let after = &take.side;
    let makes_book = after.books.len() > before.books.len();
    let spends_wild = !top.is_wild() && take.wilds() < view.playable().wilds();
    let leaves = view.goes_out_leaving(after, take.left());
    let ends_badly = leaves && !outlook::ending(view, after, view.seat).is_wanted();
    let brings_threes = useful * 2 <= brought && !makes_book;
    let costs_wild = before.down && spends_wild && before.meld(rank).wilds() == 0;
    let gains_little =
        before.has_book(rank) && useful < rules.draw && view.me().in_foot && !makes_book;
    if ends_badly || brings_threes || costs_wild || gains_little {
        Move::Draw
    } else {
        Move::Take(take.groups())
    }
}
