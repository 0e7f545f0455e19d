//! A careful club player, whose moves are also the suggestions that people get.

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
use crate::engine::{Card, Move, Phase, Rank, SeatView};

/// Why a move was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    CannotTake,
    TakeBringsThrees,
    TakeCostsWild,
    TakeGainsLittle,
    Take,
    Lay,
    Ask,
    Answer(Ending),
    Discard,
}

pub(super) fn choose(view: &SeatView) -> (Move, Why) {
    match view.table.phase {
        Phase::Answer => {
            let ending = outlook::ending(view, view.side(), view.table.turn.seat);
            let refuses = matches!(ending, Ending::CostsPartner | Ending::LosesGame);
            (Move::Answer(!refuses), Why::Answer(ending))
        }
        Phase::Play if outlook::awaits_permission(view) && lay::wanted_out(view).is_some() => {
            (Move::AskLeave, Why::Ask)
        }
        Phase::Play => match lay(view) {
            Some(draft) => (Move::Meld(draft.groups()), Why::Lay),
            None => {
                let card = discard(view, |_| true).unwrap_or(Card::JOKER);
                (Move::Discard(card), Why::Discard)
            }
        },
        _ => draw_or_take(view),
    }
}

fn draw_or_take(view: &SeatView) -> (Move, Why) {
    let (Some(take), Some(top)) = (possible::take(view), view.table.top_discard()) else {
        return (Move::Draw, Why::CannotTake);
    };
    let rules = view.rules();
    let taken = view.table.discards_taken();
    let rank = top.rank();
    let threes = taken.iter().filter(|card| card.rank() == Rank::Three);
    let brought = taken.len() + view.table.top_up();
    let useful = brought - threes.count();
    let before = view.side();
    let after = &take.side;
    let makes_book = after.books.len() > before.books.len();
    let spends_wild = !top.is_wild() && take.wilds() < view.playable().wilds();
    let leaves = view.goes_out_leaving(after, take.left());
    let why = if leaves && !outlook::ending(view, after, view.seat).is_wanted() {
        Why::TakeGainsLittle
    } else if useful * 2 <= brought && !makes_book {
        Why::TakeBringsThrees
    } else if before.down && spends_wild && before.meld(rank).wilds() == 0 {
        Why::TakeCostsWild
    } else if before.has_book(rank) && useful < rules.draw && view.me().in_foot && !makes_book {
        Why::TakeGainsLittle
    } else {
        return (Move::Take(take.groups()), Why::Take);
    };
    (Move::Draw, why)
}
