//! Whether settings that are each in range make a game together.

use std::{cmp::Reverse, sync::Arc};

use super::{MAX_ROUNDS, MAX_SIDES, Passing, Rules, RulesErrorKind, sizes::forms_sides};
use crate::engine::{Cards, Meld, Rank};

pub(super) fn check(rules: &Rules) -> Result<(), RulesErrorKind> {
    let sizes = rules.players.len();
    let decks = rules.decks.len();
    let sides = rules.varying.side_size.len();
    if sizes != decks {
        return Err(RulesErrorKind::DecksPerSize { sizes, decks });
    } else if sides != 0 && sides != sizes {
        return Err(RulesErrorKind::SidesPerSize { sizes, sides });
    }
    check_piles(rules)?;
    check_steps(rules)?;
    let all = Arc::new(rules.clone());
    for (n, &players) in rules.players.iter().enumerate() {
        if rules.players[..n].contains(&players) {
            return Err(RulesErrorKind::RepeatedSize(players));
        }
        for round in 0..rules.rounds_that_vary() {
            let rules = all.at(players, round);
            check_going_out(&rules)?;
            check_table(&rules, players, round)?;
        }
    }
    Ok(())
}

fn contradiction(keys: [&'static str; 2], why: &'static str) -> Result<(), RulesErrorKind> {
    Err(RulesErrorKind::Contradiction { keys, why })
}

fn check_steps(rules: &Rules) -> Result<(), RulesErrorKind> {
    let (steps, minimums) = (rules.minimums_by_score.len(), rules.minimums.len());
    if !rules
        .minimums_by_score
        .is_sorted_by(|lower, higher| lower < higher)
    {
        Err(RulesErrorKind::Falls("minimums_by_score"))
    } else if steps > 0 && steps + 1 != minimums {
        Err(RulesErrorKind::StepsPerMinimum { steps, minimums })
    } else {
        Ok(())
    }
}

fn check_piles(rules: &Rules) -> Result<(), RulesErrorKind> {
    for (key, cards) in [
        ("foot_size", rules.foot_size),
        ("knee_size", rules.knee_size),
    ] {
        // A smaller pile could leave its player with no card to hold after the discard.
        if (1..Meld::SHORTEST).contains(&cards) {
            return Err(RulesErrorKind::PileTooSmall(key));
        } else if cards == 0 || cards == rules.pile_size {
            continue;
        } else if rules.pick_hand {
            return contradiction(
                [key, "pick_hand"],
                "piles to pick from have to be of one size",
            );
        } else if rules.passing.contains(&Passing::Both) {
            return contradiction(
                [key, "passing"],
                "piles passed both ways have to be of one size",
            );
        }
    }
    Ok(())
}

fn check_going_out(rules: &Rules) -> Result<(), RulesErrorKind> {
    let books = rules.books_to_go_out();
    if books.dirty > 0 && rules.max_wilds() == 0 {
        Err(RulesErrorKind::NoWildsForDirtyBooks)
    } else if rules.one_pile_per_rank && books.wild > 1 {
        let keys = ["one_pile_per_rank", "wild_books"];
        contradiction(keys, "a side could make only one book of wilds")
    } else if rules.one_pile_per_rank && books.clean + books.dirty > Rank::NATURALS.len() {
        let keys = ["one_pile_per_rank", "clean_books"];
        contradiction(keys, "there are only 11 ranks to make books of")
    } else {
        Ok(())
    }
}

fn check_table(rules: &Rules, players: usize, round: usize) -> Result<(), RulesErrorKind> {
    let side_size = rules.side_size;
    let pile_size = rules.pile_size;
    let book_size = rules.book_size;
    if players.is_multiple_of(side_size) && players / side_size > MAX_SIDES {
        return Err(RulesErrorKind::TooManySides { players, side_size });
    } else if !forms_sides(players, side_size) {
        return Err(RulesErrorKind::UnevenSides { players, side_size });
    }
    let dealt = players * rules.cards_dealt();
    let needed = dealt + usize::from(rules.turn_up) + rules.draw;
    let has = rules.pack(players).len();
    if has < needed {
        return Err(RulesErrorKind::TooFewCards {
            players,
            pile_size,
            needed,
            has,
        });
    }
    let decks = rules.decks_for(players).unwrap_or(0) + rules.spare_decks;
    let pack = &Cards::pack(decks, rules.jokers_per_deck);
    let stock = pack.len() - dealt;
    // Until the first lay, each turn adds a draw to the hand and takes a discard from it.
    let turns = stock.div_ceil(rules.draw * players);
    let best = best_lay(rules, pack, pile_size + 1 + turns * (rules.draw - 1));
    // The last draw that is listed serves every later round.
    let rounds = if round + 1 < rules.varying.draw.len() {
        round..round + 1
    } else {
        round..MAX_ROUNDS
    };
    let mut minimums = rounds
        .map(|round| rules.minimum_for(round, || i32::MAX))
        .chain(
            rules
                .minimums_by_score
                .iter()
                .map(|&step| rules.minimum_for(round, || step - 1)),
        );
    if let Some(minimum) = minimums.find(|&minimum| minimum > best) {
        return Err(RulesErrorKind::MinimumOutOfReach {
            players,
            minimum,
            best,
        });
    }
    let books = rules.books_to_go_out();
    let gains_cards = rules.draw > 1 || rules.cards_taken(stock) > 1 || rules.take_made_up_to() > 1;
    let needed = books.total() * book_size;
    let dealt_to_a_side = side_size * rules.cards_dealt();
    if !gains_cards && needed > dealt_to_a_side + 1 {
        return Err(RulesErrorKind::HandsNeverGrow {
            needed,
            dealt: dealt_to_a_side,
        });
    } else if needed > dealt_to_a_side + stock || !pack_makes_books(rules, pack) {
        return Err(RulesErrorKind::BooksOutOfReach {
            players,
            books,
            book_size,
        });
    }
    Ok(())
}

/// No lay of so many cards is worth more than this.
fn best_lay(rules: &Rules, pack: &Cards, cards: usize) -> i32 {
    let takes_wilds = rules.max_wilds() > 0 || rules.wild_melds;
    let mut values: Vec<_> = (pack.iter())
        .filter(|card| takes_wilds || !card.is_wild())
        .map(|card| rules.value(card.rank()))
        .collect();
    values.sort_unstable_by_key(|&value| Reverse(value));
    let best = |cards| values.iter().take(cards).sum();
    if !rules.minimum_in_one_meld {
        return best(cards);
    }
    let cards = if rules.add_to_books {
        cards
    } else {
        cards.min(rules.book_size)
    };
    let dearest = rules
        .meld_ranks()
        .iter()
        .map(|&rank| rules.value(rank))
        .max()
        .unwrap_or(0);
    let with = |wilds: usize| best(wilds) + (cards - wilds) as i32 * dearest;
    let of_wilds = if rules.wild_melds {
        best(cards.min(rules.book_size))
    } else {
        0
    };
    with(rules.wilds_allowed(cards)).max(of_wilds)
}

/// Whether a side that was given the whole pack could make the books to go out.
fn pack_makes_books(rules: &Rules, pack: &Cards) -> bool {
    let size = rules.book_size;
    let of_a_rank = pack.count_rank(Rank::Ace);
    let counts =
        |clean, dirty| (0..=clean).flat_map(move |clean| (0..=dirty).map(move |n| (clean, n)));
    // The fewest wilds with which one rank makes so many clean and dirty books.
    let wilds_for = |clean: usize, dirty: usize| {
        let is_allowed = !rules.one_pile_per_rank || clean + dirty < 2;
        let naturals = of_a_rank.checked_sub(clean * size).filter(|_| is_allowed)?;
        let wilds = (dirty * size).saturating_sub(naturals).max(dirty);
        (wilds <= dirty * rules.wilds_allowed(size)).then_some(wilds)
    };
    // The same for all the ranks so far.
    let books = rules.books_to_go_out();
    let mut fewest = vec![vec![None; books.dirty + 1]; books.clean + 1];
    fewest[0][0] = Some(books.wild * size);
    for _ in Rank::NATURALS {
        let before = fewest.clone();
        for (clean, dirty) in counts(books.clean, books.dirty) {
            fewest[clean][dirty] = counts(clean, dirty)
                .filter_map(|(c, d)| Some(before[clean - c][dirty - d]? + wilds_for(c, d)?))
                .min();
        }
    }
    fewest[books.clean][books.dirty].is_some_and(|wilds| wilds <= pack.wilds())
}
