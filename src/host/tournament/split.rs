//! Which tables a number of entrants sit at.

use crate::engine::Rules;

const USUAL_PLAYERS: usize = 4;

/// A table, counted in entrants. Where they are fixed pairs, one of them fills a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub sides: usize,
    pub side_size: usize,
}

impl Shape {
    pub fn seats(self) -> usize {
        self.sides * self.side_size
    }
}

/// Of some sizes of table, the nearest to four.
pub fn usual_size(sizes: impl Iterator<Item = usize>) -> Option<usize> {
    sizes.min_by_key(|it| it.abs_diff(USUAL_PLAYERS))
}

/// The tables that seat everyone with the fewest computers, and after that are most like a table
/// of four. The largest come first. None if the rules have no pairs and they are wanted.
pub fn split(rules: &Rules, entrants: usize, in_pairs: bool) -> Option<Vec<Shape>> {
    best_tables(rules, entrants, in_pairs)?.pop()?
}

/// The same with no computers: the tables that seat the most. Those left over have a bye.
pub fn split_with_byes(rules: &Rules, entrants: usize, in_pairs: bool) -> Option<Vec<Shape>> {
    let best = best_tables(rules, entrants, in_pairs)?.into_iter();
    best.take(entrants + 1).flatten().next_back()
}

/// By number of seats, up to the first that seats everyone.
fn best_tables(rules: &Rules, entrants: usize, in_pairs: bool) -> Option<Vec<Option<Vec<Shape>>>> {
    let sizes = rules.players.iter().copied();
    let sizes = sizes.filter(|&players| !in_pairs || rules.side_size_for(players) == 2);
    let usual = usual_size(sizes.clone())?;
    let options = Vec::from_iter(sizes.map(|players| {
        let side_size = rules.side_size_for(players);
        let is_other_game = side_size != rules.side_size_for(usual);
        let shape = Shape {
            sides: players / side_size,
            side_size: if in_pairs { 1 } else { side_size },
        };
        (
            shape,
            players.abs_diff(usual).pow(2) + usize::from(is_other_game) * players,
        )
    }));
    // For each number of seats, the least unusual tables that have exactly so many.
    let mut best: Vec<Option<(usize, Vec<Shape>)>> = vec![Some((0, Vec::new()))];
    while best.len() <= entrants || best.last()?.is_none() {
        let ways = options.iter().filter_map(|&(shape, oddness)| {
            let (so_far, tables) = best[best.len().checked_sub(shape.seats())?].as_ref()?;
            Some((so_far + oddness, [&tables[..], &[shape]].concat()))
        });
        best.push(ways.min_by_key(|way| way.0));
    }
    let largest_first = |(_, mut tables): (usize, Vec<Shape>)| {
        tables.sort_by_key(|shape| std::cmp::Reverse(shape.seats()));
        tables
    };
    Some(best.into_iter().map(|it| it.map(largest_first)).collect())
}
