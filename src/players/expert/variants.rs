//! The rule sets that `expert` trains on: the presets, and the changes that families make to them.

use rand::Rng;

use crate::engine::{
    Rank, Rules,
    rules::{Passing, presets},
};

/// Rules for a game of one round, and a table size.
pub fn draw(rng: &mut impl Rng) -> (Rules, usize) {
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    // The first two presets are played most, and mostly at their smallest tables.
    let choices = if below(2) == 0 { 2 } else { presets().len() };
    let base = &presets()[below(choices)].1;
    let mut rules = base.clone();
    rules.minimums = vec![base.minimums[below(base.minimums.len())]];
    rules.target_score = 0;
    let players = rules.players[below(rules.players.len()) * usize::from(below(3) == 0)];
    if below(3) > 0 {
        return (rules, players);
    }

    rules.side_size = [1, 1, 2, 2, 2, 3][below(6)];
    let players = rules.side_size * (2 + below([5, 3, 1][rules.side_size - 1]));
    (rules.players, rules.decks) = (vec![players], vec![players + 1 + below(2)]);
    rules.passing = vec![Passing::Keep];
    for _ in 0..=below(7) {
        match below(18) {
            0 => rules.pile_size = [9, 13, 15][below(3)],
            1 => rules.take_up_to = [5, 7][below(2)],
            2 => rules.take_whole_pile = true,
            3 => rules.take_only_when_down = true,
            4 => (rules.lay_red_threes, rules.red_three_bonus) = (true, 100),
            5 | 6 => {
                (rules.wild_melds, rules.wild_bonus, rules.wild_books) = (true, 1500, below(2))
            }
            7 => (rules.special_rank, rules.special_bonus) = (Some(Rank::Seven), 1500),
            8 => rules.add_to_books = !rules.add_to_books,
            9 => rules.wilds_on_dirty_books = rules.add_to_books,
            10 => rules.twice_as_many_naturals = !rules.twice_as_many_naturals,
            11 => rules.partners_in_foot = rules.side_size > 1,
            12 => (rules.clean_books, rules.dirty_books) = (below(4), below(4)),
            13 => (rules.floating, rules.must_discard_to_go_out) = (below(2) == 0, below(2) == 0),
            14 => rules.take_with_wild = !rules.take_with_wild,
            15 => rules.book_size = 5 + below(4),
            16 => rules.max_wilds = 1 + below(3),
            _ => rules.draw = 1 + below(3),
        }
    }
    (rules, players)
}
