//! The best way to go out this turn, if there is any.
//!
//! Ranks are settled one at a time. Two part-made lays that leave the same wilds,
//! stray cards and lacking books have the same future, so only the better is kept.

use super::{BookCount, Draft, Meld, Rank, Target};

/// A lay that builds on `start`, perhaps by nothing, leaves at most a discard and has the books.
pub(crate) fn find<'a>(start: &Draft<'a>) -> Option<Draft<'a>> {
    if !start.view.may_try_for_out() || !is_in_reach(start) {
        return None;
    }
    let mut start = start.clone();
    start.keep = start.rules.fewest_final_discards();
    let wild_meld = start.rules.wild_melds.then_some(&Rank::WILDS);
    let ranks = start.rules.ranks_to_go_out_with();
    let threes = ranks[Rank::NATURALS.len()..].iter();
    let stuck = start.threes() - threes.map(|&rank| start.held(rank)).sum::<usize>();
    let mut ways = vec![Way::new(stuck, start.clone())];
    let mut settled = Vec::new();
    for &rank in ranks.iter().chain(wild_meld) {
        let may_have_wilds = start.side.meld(rank).size() > 0
            || (start.rules.wilds_go_on_books() && start.side.has_book(rank));
        if start.held(rank) > 0 || rank.is_wild() || (may_have_wilds && start.wilds() > 0) {
            for way in ways.drain(..) {
                settle(way.draft, rank, way.strays, true, &mut settled);
            }
            std::mem::swap(&mut ways, &mut settled);
        }
    }
    let outs = ways.into_iter().filter(|way| way.draft.goes_out());
    let best = outs.max_by_key(|way| (way.bonus, way.draft.left() == 0));
    best.map(|way| way.draft)
}

/// Rules out most hands cheaply, by the most books that they could make.
fn is_in_reach(draft: &Draft) -> bool {
    let size = draft.rules.book_size;
    let lacking = draft.side.lacking(draft.rules);
    if lacking.total() > draft.left() || !draft.might_empty_hand() {
        return false;
    }
    let (mut without_wilds, mut with_wilds) = (0, 0);
    for &rank in draft.rules.ranks_to_go_out_with() {
        let cards = draft.side.meld(rank).size() + draft.held(rank);
        if cards + draft.wilds() >= size {
            without_wilds += cards / size;
            with_wilds += (cards + draft.wilds()) / size;
        }
    }
    // A wild can turn a spare clean book into a dirty one.
    let needs_new = lacking.clean + lacking.dirty * usize::from(!draft.rules.wilds_on_clean_books);
    without_wilds >= lacking.clean && with_wilds >= needs_new
}

struct Way<'a> {
    draft: Draft<'a>,
    /// Cards other than wilds that the ranks settled so far leave in the hand.
    strays: usize,
    /// All that decides how it can go on, a byte for each count.
    future: u64,
    bonus: i32,
}

impl<'a> Way<'a> {
    fn new(strays: usize, draft: Draft<'a>) -> Way<'a> {
        let side = &draft.side;
        let rules = draft.rules;
        let BookCount { clean, dirty, wild } = side.lacking(rules);
        let mut counts = [draft.wilds(), strays, clean, dirty, wild, 0, 0, 0];
        // No later rank makes up for a special one.
        if rules.special_books_needed {
            counts[5] = side.lacking_ranks(rules).count();
        }
        // A spare clean book matters where a later one may be made dirty.
        if rules.wilds_on_clean_books {
            counts[6] = side.book_count().clean;
        }
        Way {
            bonus: side.bonus(rules),
            future: u64::from_le_bytes(counts.map(|count| count as u8)),
            strays,
            draft,
        }
    }
}

/// Adds to `ways` each way of laying the rest of a rank.
fn settle<'a>(
    draft: Draft<'a>,
    rank: Rank,
    strays: usize,
    may_meld: bool,
    ways: &mut Vec<Way<'a>>,
) {
    let rules = draft.rules;
    let room = draft.room(rank);
    let held = if rank.is_wild() { 0 } else { draft.held(rank) };
    let mut step = |naturals: usize, wilds: usize, to: Target| {
        let mut next = draft.clone();
        if next.lay(rank, naturals, wilds, to) {
            let may_meld = match to {
                Target::Meld => naturals + wilds == room,
                // A clean book gets its wild before a new dirty one, which would take it instead.
                Target::Book => may_meld && naturals == 0 && rules.wilds_on_clean_books,
            };
            settle(next, rank, strays, may_meld, ways);
        }
    };
    // Where the last card has to be a discard, one that could be laid may be kept for it.
    let spares = 0..=usize::from(strays == 0).min(draft.keep).min(held);
    if may_meld {
        let size = rules.book_size - room;
        let most_wilds = if rank.is_wild() {
            room
        } else {
            rules.max_wilds().min(room)
        };
        for wilds in 0..=draft.wilds().min(most_wilds) {
            for spare in spares
                .clone()
                .filter(|&spare| spare == 0 || held <= room - wilds)
            {
                let naturals = (held - spare).min(room - wilds);
                if naturals + wilds > 0 && size + naturals + wilds >= Meld::SHORTEST {
                    step(naturals, wilds, Target::Meld);
                }
            }
        }
    }
    if rules.add_to_books && draft.side.has_book(rank) {
        // Naturals alone go to the oldest book, but with a wild to a dirty one, and make room there.
        let most_wilds = match (rules.wilds_on_dirty_books, rules.wilds_on_clean_books) {
            (true, _) => 1,
            (false, true) => rules.max_wilds(),
            (false, false) => 0,
        };
        if rules.wilds_on_clean_books && may_meld && held > 0 {
            (1..=draft.wilds().min(most_wilds)).for_each(|wilds| step(0, wilds, Target::Book));
        }
        for wilds in 0..=draft.wilds().min(most_wilds) {
            for spare in spares.clone().filter(|&spare| spare < held + wilds) {
                step(held - spare, wilds, Target::Book);
            }
        }
    }
    let is_kept = held > 0 && rules.kept_ranks().any(|kept| kept == rank);
    if strays + held <= rules.final_discards() && !is_kept {
        let way = Way::new(strays + held, draft);
        match ways.iter_mut().find(|other| other.future == way.future) {
            Some(other) if other.bonus < way.bonus => *other = way,
            Some(_) => {}
            None => ways.push(way),
        }
    }
}
