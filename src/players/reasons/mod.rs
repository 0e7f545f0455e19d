//! Why one way to play is better than another, in a card player's words.
//!
//! A reason is a fact of the seat's view that holds for the better way and not for the worse.

mod discards;
mod lays;
mod takes;

pub(super) use self::{discards::of_discards, lays::of_lays};
use super::{expert, prospect::Prospect};
use crate::engine::{
    Move, Rank, SeatView,
    text::{number_in_words, plural},
};

/// None if nothing that a player could point to speaks for `better`.
pub fn between(view: &SeatView, better: &[Move], worse: &[Move]) -> Option<String> {
    let (better, worse) = (Prospect::of(view, better)?, Prospect::of(view, worse)?);
    if better.takes != worse.takes {
        takes::of_take(view, &better, &worse)
    } else if lies_in_the_discard(view, &better, &worse) {
        of_discards(view, &better, better.discard?, worse.discard?)
    } else {
        of_lays(view, &better, &worse)
    }
}

/// Where both the lay and the discard differ, the network says which makes most of the gap.
fn lies_in_the_discard(view: &SeatView, better: &Prospect, worse: &Prospect) -> bool {
    if better.lays_the_same_as(worse) {
        return true;
    }
    let ends = |it: &Prospect| it.goes_out || it.reaches_pile;
    let (Some(_), Some(other)) = (better.discard, worse.discard) else {
        return false;
    };
    if ends(better) || ends(worse) {
        return false;
    } else if better.hand.count_rank(other.rank()) == 0 {
        // The better way lays the very card that the other throws.
        return true;
    }
    let mut rate = expert::rater(view);
    let mixed = rate(&better.groups, worse.discard);
    let [best, worst] = [better, worse].map(|it| rate(&it.groups, it.discard));
    best - mixed > mixed - worst
}

/// `two tens`.
fn some(number: usize, rank: Rank) -> String {
    format!("{} {}", number_in_words(number), rank.word(number))
}

/// `one card`.
fn few(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        number_in_words(number),
        plural(number, "", "s")
    )
}
