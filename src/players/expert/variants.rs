//! The rule sets that `expert` trains on: the presets, and the changes that families make to them.

use rand::Rng;

use crate::engine::{
    Rank, Rules,
    rules::{Passing, presets},
};

/// The network was trained on the first so many presets.
const PRESETS: usize = 4;

/// Rules for a game of one round, and a table size.
pub fn draw(rng: &mut impl Rng) -> (Rules, usize) {
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    // Earlier presets are played more.
    let choices = (1 + below(2 * PRESETS)).min(PRESETS);
    let base = &presets()[below(choices)].1;
    let mut rules = base.clone();
    rules.minimums = vec![base.minimums[below(base.minimums.len())]];
    rules.target_score = 0;
    let players = match below(2) {
        0 if rules.players.contains(&4) && below(2) == 0 => 4,
        0 => rules.players[0],
        _ => rules.players[below(rules.players.len())],
    };
    if below(5) > 1 {
        return (rules, players);
    }

    rules.side_size = [1, 1, 2, 2, 2, 3][below(6)];
    let players = rules.side_size * (2 + below([5, 3, 1][rules.side_size - 1]));
    (rules.players, rules.decks) = (
        vec![players],
        vec![players + usize::from(players < 4) + below(3)],
    );
    rules.passing = vec![Passing::Keep];
    for _ in 0..=below(7) {
        match below(21) {
            0 => rules.pile_size = [5, 7, 9, 13, 15][below(5)],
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
            17 => rules.take = [1, 3, 5, 7][below(4)],
            18 => rules.reshuffles = below(3),
            12 | 19 => (rules.clean_books, rules.dirty_books) = (below(4), below(4)),
            13 => (rules.floating, rules.must_discard_to_go_out) = (below(2) == 0, below(2) == 0),
            14 => rules.take_with_wild = !rules.take_with_wild,
            15 => rules.book_size = 4 + below(5),
            16 => rules.max_wilds = 1 + below(3),
            _ => rules.draw = 1 + below(3),
        }
    }
    (rules, players)
}
