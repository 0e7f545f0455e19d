//! Settings that do nothing without another.

use super::{MeldThrees, Passing, Rules, RulesErrorKind, compound::CompoundKeys};

pub(super) struct Dependency<T> {
    key: &'static str,
    is_met: fn(&T) -> bool,
    /// Switches the setting off, and says whether it was on.
    clear: fn(&mut T) -> bool,
    unless: &'static str,
    /// The other settings, each with a value that would meet it.
    met_by: &'static [(&'static str, &'static str)],
}

/// A setting that has no effect given the others is refused if it was given, or else switched off.
pub(super) fn clear_idle<T>(
    settings: &mut T,
    dependencies: &[Dependency<T>],
    is_given: impl Fn(&str) -> bool,
) -> Result<(), RulesErrorKind> {
    for need in dependencies {
        if !(need.is_met)(settings) && (need.clear)(settings) && is_given(need.key) {
            return Err(RulesErrorKind::NoEffect {
                key: need.key,
                unless: need.unless,
                met_by: need.met_by,
            });
        }
    }
    Ok(())
}

fn clear<T: Default + PartialEq>(setting: &mut T) -> bool {
    std::mem::take(setting) != T::default()
}

macro_rules! clearing {
    (wild_books) => {
        |rules| clear(&mut rules.wild_books) | clear(&mut rules.varying.wild_books)
    };
    (passing) => {
        |rules| {
            let ways = rules.passing.iter_mut();
            let to_partner = ways.filter(|way| **way == Passing::Partner);
            to_partner.map(|way| *way = Passing::Keep).count() > 0
        }
    };
    ($key:ident) => {
        |rules| clear(&mut rules.$key)
    };
}

macro_rules! dependencies {
    ($($($key:ident),+ => $is_met:expr, $unless:literal, $met_by:expr;)*) => {
        &[$($(Dependency {
            key: stringify!($key),
            is_met: $is_met,
            clear: clearing!($key),
            unless: $unless,
            met_by: &$met_by,
        },)+)*]
    };
}

pub(super) static AMONG_COMPOUND_KEYS: &[Dependency<CompoundKeys>] = dependencies! {
    special_bonus => |keys| keys.special_rank.is_some(),
        "`special_rank` names a rank", [("special_rank", "7")];
    naturals_match_wilds => |keys| !keys.naturals_outnumber_wilds && !keys.twice_as_many_naturals,
        "`naturals_outnumber_wilds` and `twice_as_many_naturals` are false",
        [("naturals_outnumber_wilds", "no"), ("twice_as_many_naturals", "no")];
    take_up_to, take_whole_pile, take_tops_up => |keys| keys.take > 0,
        "`take` is 1 or more", [("take", "1")];
    take_up_to => |keys| !keys.take_whole_pile && keys.take_up_to >= keys.take,
        "it is at least `take`, and `take_whole_pile` is false",
        [("take_whole_pile", "no"), ("take", "no larger")];
    take_tops_up => |keys| keys.take_tops_up > keys.take,
        "it is more than `take`", [("take", "less than that")];
};

/// A setting comes after those that it depends on, so one pass switches off a whole chain.
pub(super) static AMONG_FIELDS: &[Dependency<Rules>] = dependencies! {
    partners_in_foot, partner_played_foot, ask_to_go_out => Rules::has_partners,
        "`side_size` is 2 or more", [("side_size", "2 or more")];
    passing => Rules::has_partners,
        "`side_size` is 2 or more, where it says partner",
        [("side_size", "2 or more, where it says partner")];
    yes_obliges => |rules| rules.ask_to_go_out,
        "`ask_to_go_out` is true", [("ask_to_go_out", "yes")];
    shown_card => |rules| rules.pick_hand,
        "`pick_hand` is true", [("pick_hand", "yes")];
    bury_upcard => |rules| rules.turn_up,
        "`turn_up` is true", [("turn_up", "yes")];
    bury_ranks => |rules| rules.bury_upcard,
        "`bury_upcard` is true", [("bury_upcard", "yes")];
    minimums_by_score => |rules| rules.target_score > 0,
        "`target_score` is above 0", [("target_score", "10000")];
    float_by_laying => |rules| rules.floating,
        "`floating` is true", [("floating", "yes")];
    three_bonus => |rules| rules.meld_threes.is_some(),
        "`meld_threes` lets threes meld", [("meld_threes", "black")];
    lay_red_threes => |rules| rules.meld_threes != Some(MeldThrees::All),
        "`meld_threes` leaves the red ones out", [("meld_threes", "black")];
    wild_bonus, wild_books, take_wild => |rules| rules.wild_melds,
        "`wild_melds` is true", [("wild_melds", "yes")];
    red_three_bonus, red_three_set, red_threes_need_down, red_threes_on_own_turn
        => |rules| rules.lay_red_threes,
        "`lay_red_threes` is true", [("lay_red_threes", "yes")];
    special_books_needed, keep_special_ranks => |rules| !rules.special_books.is_empty(),
        "`special_rank` or `special_books` names a rank", [("special_rank", "7")];
    wilds_on_dirty_books => |rules| rules.add_to_books && rules.max_wilds() > 1,
        "`add_to_books` is true and `max_wilds` is 2 or more",
        [("add_to_books", "yes"), ("max_wilds", "2 or more")];
    wilds_on_clean_books => |rules| rules.add_to_books && rules.max_wilds() > 0,
        "`add_to_books` is true and `max_wilds` is 1 or more",
        [("add_to_books", "yes"), ("max_wilds", "1 or more")];
    take_with_wild, take_only_when_down, take_onto_meld, take_wild, taken_cards_count, wild_freezes_pile
        => |rules| rules.take.is_some(),
        "`take` is 1 or more", [("take", "1")];
    take_wild => |rules| !rules.wild_freezes_pile,
        "`wild_freezes_pile` is false", [("wild_freezes_pile", "no")];
    taken_cards_count => |rules| rules.cards_taken(usize::MAX) > 1,
        "`take`, `take_up_to` or `take_whole_pile` brings more than one card",
        [("take_up_to", "7")];
};
