//! Laying cards in a careful player's order.

use std::cmp::Reverse;

use crate::{
    engine::{Draft, Meld, Rank, Target},
    players::outlook,
};

/// Lays what it can without harm, until nothing more follows from what it has laid.
pub fn build(draft: &mut Draft) {
    let in_foot = draft.view.me().in_foot;
    let is_urgent = outlook::end_is_near(draft.view);
    loop {
        let wilds = draft.wilds();
        if in_foot && saves_wilds(draft) {
            feed_wild_meld(draft);
        }
        draft.meld_naturals();
        feed_wild_meld(draft);
        if in_foot && !is_urgent && needs_open_melds(draft) {
            if !saves_wilds(draft) {
                draft.start_with_wilds(2);
            }
        } else if is_urgent || (in_foot && draft.side.lacking(draft.rules).total() == 0) {
            shed(draft, Guarded::of(draft));
        } else if in_foot {
            // A card that could go on a book is kept, to start the next one.
            let guarded = Guarded::of(draft);
            while !saves_wilds(draft) && finish_dirty_book(draft, guarded) {}
        } else {
            draft.add_to_books(2);
        }
        if draft.view.awaits_first_book() {
            if !draft.view.earns_pile(&draft.side) {
                finish_dirty_book(draft, Guarded::of(draft));
            }
        } else if !in_foot && draft.wilds() + draft.side.books.len() > 0 && draft.might_empty_hand()
        {
            run_for_foot(draft);
        }
        // Only a wild opens a place for more naturals, or changes which melds to guard.
        if draft.wilds() == wilds {
            return;
        }
    }
}

/// Where books are closed, only an open meld takes an odd card. So once the side has its dirty books,
/// wilds start melds, and finish no more of them.
fn needs_open_melds(draft: &Draft) -> bool {
    !draft.rules.add_to_books && draft.side.lacking(draft.rules).dirty == 0
}

/// Before the foot, wilds are saved until they can empty the hand in one turn.
fn run_for_foot(draft: &mut Draft) {
    for guarded in [Guarded::of(draft), Guarded::needed(draft)] {
        let mut to_foot = draft.clone();
        shed(&mut to_foot, guarded);
        if to_foot.left() < 2 {
            *draft = to_foot;
            return;
        }
    }
}

/// The ranks that are being kept clean.
#[derive(Clone, Copy)]
struct Guarded(u16);

impl Guarded {
    fn ranks(ranks: impl Iterator<Item = Rank>) -> Guarded {
        Guarded(ranks.fold(0, |bits, rank| bits | 1 << rank.index()))
    }

    /// Those without which the side cannot go out.
    fn needed(draft: &Draft) -> Guarded {
        Guarded::ranks(draft.side.lacking_ranks(draft.rules))
    }

    /// The longest clean melds, one more than the side lacks clean books, and those of special ranks.
    fn of(draft: &Draft) -> Guarded {
        let mut guarded = Guarded::ranks(
            draft
                .rules
                .special_books
                .iter()
                .copied()
                .map(|(rank, _)| rank),
        );
        if draft.view.table.went_out.is_some() {
            return Guarded(0);
        } else if draft.wilds() == 0 {
            return guarded;
        }
        let lacking =
            draft.side.lacking(draft.rules).clean - draft.side.lacking_ranks(draft.rules).count();
        if lacking > 0 {
            let mut lengths = [0; Rank::COUNT];
            for &rank in Rank::NATURALS {
                let meld = draft.side.meld(rank);
                let is_clean = meld.wilds() == 0 && !guarded.has(rank);
                lengths[rank.index()] = meld.naturals * u8::from(is_clean);
            }
            for _ in 0..=lacking {
                let longest = (0..Rank::COUNT)
                    .max_by_key(|&rank| lengths[rank])
                    .unwrap_or(0);
                guarded.0 |= u16::from(lengths[longest] > 0) << longest;
                lengths[longest] = 0;
            }
        }
        guarded
    }

    fn has(self, rank: Rank) -> bool {
        self.0 & 1 << rank.index() != 0
    }

    fn allows_wild(self, meld: Meld) -> bool {
        meld.wilds() > 0 || !(self.has(meld.rank) || meld.rank.is_three())
    }
}

/// Whether wilds are wanted for a book of their own.
fn saves_wilds(draft: &Draft) -> bool {
    draft.rules.wild_books > 0 && draft.side.lacking(draft.rules).wild > 0
}

fn feed_wild_meld(draft: &mut Draft) {
    while draft.rules.wild_melds {
        let room = draft.room(Rank::WILDS);
        let wilds = draft.wilds();
        let is_started = room < draft.rules.book_size;
        let pays = draft.rules.wild_bonus > 2 * draft.rules.dirty_bonus && wilds + 2 >= room;
        let count = wilds.min(room).min(draft.left().saturating_sub(draft.keep));
        if !(is_started || pays || saves_wilds(draft)) || !draft.meld(Rank::WILDS, 0, count) {
            return;
        }
    }
}

/// Finishes the book that takes the fewest wilds, sparing clean melds where it can.
fn finish_dirty_book(draft: &mut Draft, guarded: Guarded) -> bool {
    let rules = draft.rules;
    let wilds = draft.wilds();
    if wilds == 0 {
        return false;
    }
    let most = rules.wilds_allowed(rules.book_size);
    let room = |meld: &Meld| rules.book_size - meld.size();
    let nearest = (draft.side.melds())
        .filter(|meld| room(meld) <= wilds && meld.wilds() + room(meld) <= most)
        .filter(|&meld| guarded.allows_wild(meld))
        .min_by_key(|meld| (meld.wilds() == 0, room(meld)));
    nearest.is_some_and(|meld| draft.meld(meld.rank, 0, room(&meld)))
}

/// Empties the hand as far as it will go.
fn shed(draft: &mut Draft, guarded: Guarded) {
    draft.add_to_books(usize::MAX);
    if draft.wilds() == 0 {
        return;
    }
    draft.start_with_wilds(2);
    if draft.left() > draft.wilds() + 1 {
        draft.start_with_wilds(1);
    }
    while finish_dirty_book(draft, guarded) || place_wild(draft, guarded) {}
    if draft.rules.wild_melds {
        draft.meld(Rank::WILDS, 0, draft.wilds().min(draft.room(Rank::WILDS)));
    }
}

/// Puts one wild where it does least harm: the longest dirty meld, else the shortest clean one.
fn place_wild(draft: &mut Draft, guarded: Guarded) -> bool {
    if draft.wilds() == 0 {
        return false;
    }
    let rules = draft.rules;
    let has_room =
        |meld: &Meld| meld.rank.is_wild() || meld.wilds() < rules.wilds_allowed(meld.size() + 1);
    let harm = |meld: &Meld| match meld.wilds() {
        0 => (meld.size(), Reverse(0)),
        _ => (0, Reverse(meld.size())),
    };
    let melds = draft.side.melds().filter(|&meld| guarded.allows_wild(meld));
    let best = melds.filter(has_room).min_by_key(harm);
    let on_book = |draft: &mut Draft| {
        let mut ranks = Rank::NATURALS.iter();
        rules.wilds_on_dirty_books && ranks.any(|&rank| draft.lay(rank, 0, 1, Target::Book))
    };
    match best {
        Some(meld) if meld.wilds() > 0 => draft.meld(meld.rank, 0, 1),
        _ => on_book(draft) || best.is_some_and(|meld| draft.meld(meld.rank, 0, 1)),
    }
}
