//! Whether settings that are each in range make a game together.

use std::cmp::Reverse;

use super::{Problem, Rules};
use crate::engine::{Cards, Rank};

pub(super) fn forms_sides(players: usize, side_size: usize) -> bool {
    players.is_multiple_of(side_size) && players >= 2 * side_size
}

pub(super) fn check(rules: &Rules) -> Result<(), Problem> {
    let (sizes, decks) = (rules.players.len(), rules.decks.len());
    if sizes != decks {
        return Err(Problem::DecksPerSize { sizes, decks });
    } else if rules.dirty_books > 0 && rules.max_wilds == 0 {
        return Err(Problem::NoWildsForDirtyBooks);
    } else if rules.special_rank.is_some() && rules.special_bonus == 0 {
        return Err(Problem::NoSpecialBonus);
    }
    for (n, (&players, &decks)) in rules.players.iter().zip(&rules.decks).enumerate() {
        if rules.players[..n].contains(&players) {
            return Err(Problem::RepeatedSize(players));
        }
        check_table(rules, players, &Cards::decks(decks))?;
    }
    Ok(())
}

fn check_table(rules: &Rules, players: usize, pack: &Cards) -> Result<(), Problem> {
    let (side_size, pile_size, book_size) = (rules.side_size, rules.pile_size, rules.book_size);
    if !forms_sides(players, side_size) {
        return Err(Problem::UnevenSides { players, side_size });
    }
    let dealt = players * 2 * pile_size;
    let (needed, has) = (dealt + usize::from(rules.turn_up) + rules.draw, pack.len());
    if has < needed {
        return Err(Problem::TooFewCards {
            players,
            pile_size,
            needed,
            has,
        });
    }
    let stock = has - dealt;
    // Until the first lay, each turn adds a draw to the hand and takes a discard from it.
    let turns = stock.div_ceil(rules.draw * players);
    let best = best_lay(rules, pack, pile_size + 1 + turns * (rules.draw - 1));
    if let Some(&minimum) = rules.minimums.iter().find(|&&minimum| minimum > best) {
        return Err(Problem::MinimumOutOfReach {
            players,
            minimum,
            best,
        });
    }
    let books = rules.books_to_go_out();
    let gains_cards = rules.draw > 1 || rules.cards_taken(stock) > 1;
    let (needed, dealt_to_a_side) = (books.total() * book_size, side_size * 2 * pile_size);
    if !gains_cards && needed > dealt_to_a_side + 1 {
        return Err(Problem::HandsNeverGrow {
            needed,
            dealt: dealt_to_a_side,
        });
    } else if needed > dealt_to_a_side + stock || !pack_makes_books(rules, pack) {
        return Err(Problem::BooksOutOfReach {
            players,
            books,
            book_size,
        });
    }
    Ok(())
}

/// No lay of so many cards is worth more than this.
fn best_lay(rules: &Rules, pack: &Cards, cards: usize) -> i32 {
    let takes_wilds = rules.max_wilds > 0 || rules.wild_melds;
    let mut values: Vec<_> = (pack.iter())
        .filter(|card| takes_wilds || !card.is_wild())
        .map(|card| rules.value(card.rank()))
        .collect();
    values.sort_unstable_by_key(|&value| Reverse(value));
    values.iter().take(cards).sum()
}

/// Whether a side that was given the whole pack could make the books to go out.
fn pack_makes_books(rules: &Rules, pack: &Cards) -> bool {
    let (size, of_a_rank) = (rules.book_size, pack.count_rank(Rank::Ace));
    let counts =
        |clean, dirty| (0..=clean).flat_map(move |clean| (0..=dirty).map(move |n| (clean, n)));
    // The fewest wilds with which one rank makes so many clean and dirty books.
    let wilds_for = |clean: usize, dirty: usize| {
        let naturals = of_a_rank.checked_sub(clean * size)?;
        let wilds = (dirty * size).saturating_sub(naturals).max(dirty);
        (wilds <= dirty * rules.wilds_allowed(size)).then_some(wilds)
    };
    // The same for all the ranks so far.
    let mut fewest = vec![vec![None; rules.dirty_books + 1]; rules.clean_books + 1];
    fewest[0][0] = Some(rules.wild_books * size);
    for _ in Rank::NATURALS {
        let before = fewest.clone();
        for (clean, dirty) in counts(rules.clean_books, rules.dirty_books) {
            fewest[clean][dirty] = counts(clean, dirty)
                .filter_map(|(c, d)| Some(before[clean - c][dirty - d]? + wilds_for(c, d)?))
                .min();
        }
    }
    fewest[rules.clean_books][rules.dirty_books].is_some_and(|wilds| wilds <= pack.wilds())
}
