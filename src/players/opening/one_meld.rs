//! A first lay of which one meld has to reach the minimum alone.

use super::lay_pile;
use crate::engine::{Card, Draft, Rank};

pub(super) fn open<'a>(start: &Draft<'a>, top: Option<Card>) -> Option<Draft<'a>> {
    (0..=start.wilds()).find_map(|wilds| match top {
        None => with_meld(start, wilds),
        Some(top) => taking(start, top.meld_rank(), wilds),
    })
}

fn is_enough(draft: &Draft) -> bool {
    draft.side.opening_points(draft.rules) >= draft.view.minimum() && draft.keeps_enough()
}

/// Each way to add a meld of this rank with so many wilds, the longest first.
fn melds<'a>(start: &Draft<'a>, rank: Rank, wilds: usize) -> impl Iterator<Item = Draft<'a>> {
    let held = if rank.is_wild() { 0 } else { start.held(rank) };
    (0..=held).rev().filter_map(move |naturals| {
        let mut draft = start.clone();
        lay_pile(&mut draft, rank, naturals, wilds).then_some(draft)
    })
}

fn with_meld<'a>(start: &Draft<'a>, wilds: usize) -> Option<Draft<'a>> {
    let ranks = start.rules.meld_ranks().iter().rev().chain([&Rank::WILDS]);
    let ways = ranks.filter_map(|&rank| melds(start, rank, wilds).find(is_enough));
    ways.max_by_key(|way| way.side.opening_points(way.rules))
}

/// The top discard's own meld may be the one. If it is not, it gets the cheaper wilds.
fn taking<'a>(start: &Draft<'a>, rank: Rank, wilds: usize) -> Option<Draft<'a>> {
    let mut thrifty = start.clone();
    thrifty.is_thrifty = true;
    let with_another = |share: usize| {
        melds(&thrifty, rank, share).find_map(|mut take| {
            take.is_thrifty = false;
            with_meld(&take, wilds - share)
        })
    };
    melds(start, rank, wilds)
        .find(is_enough)
        .or_else(|| (0..=wilds).find_map(with_another))
}
