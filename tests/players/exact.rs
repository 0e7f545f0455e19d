//! The searches for a lay, a take and a way out, held against trying everything.

use std::{collections::HashSet, sync::Arc};

use handfoot::{
    engine::{Card, Cards, Group, Meld, Move, Permission, Phase, Preview, Rank, Side, Target},
    players::{self, Level},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{
    position::{Position, cards},
    random_rules::random_rules,
};

const RULE_SETS: u64 = 300;
/// Few ranks and small books, so that small hands meet every limit.
const RANKS: [Rank; 5] = [Rank::Five, Rank::King, Rank::Ace, Rank::Three, Rank::WILDS];

/// Positions under random rules, each with a hand of at most `most` cards.
fn positions(seed: u64, most: usize, is_down: bool) -> impl Iterator<Item = Position> {
    let pool = cards("5 5 5 5 K K K K K K A 2 2 2 JK 3 3");
    let positions_for = move |set| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed << 32 | set);
        let mut rules = random_rules(&mut rng).with_rounds(1);
        rules.book_size = rng.random_range(3..=7);
        (rules.clean_books, rules.dirty_books) = (rng.random_range(0..=1), rng.random_range(0..=2));
        rules.varying = Default::default();
        [(); 4].map(|()| {
            let some = |rng: &mut ChaCha8Rng, most: usize| -> Vec<Card> {
                let count = rng.random_range(1..=most);
                (0..count).map(|_| *pool.choose(rng).unwrap()).collect()
            };
            let mut position = Position::new(rules.clone(), rules.players[0])
                .give(0, Cards::from_iter(some(&mut rng, most)));
            position.table.discards = some(&mut rng, rules.least_take() + 2);
            // Every card taken is tried in every way, so a long pile would take too long.
            if rules.taken_cards_count {
                let take = Arc::make_mut(&mut position.table.rules)
                    .take
                    .as_mut()
                    .unwrap();
                take.least = take.least.min(2.try_into().unwrap());
                position.table.discards.truncate(3);
            }
            if is_down {
                for _ in 0..rng.random_range(0..12) {
                    let mut meld = Meld::empty(*RANKS.choose(&mut rng).unwrap());
                    meld.naturals = rng.random_range(0..5) * u8::from(!meld.rank.is_wild());
                    meld.deuces = *[0, 0, 1, 1, 2, 3].choose(&mut rng).unwrap();
                    if rules.melds_freely(meld.rank) {
                        _ = position.table.sides[0].lay(meld, Target::Meld, &rules);
                    }
                }
                position.table.sides[0].down = true;
                position.table.turn.leave =
                    *[Permission::Given, Permission::Given, Permission::Refused]
                        .choose(&mut rng)
                        .unwrap();
                if !rules.needs_permission() {
                    position.table.turn.leave = Permission::NotAsked;
                }
                for player in &mut position.table.players {
                    player.in_foot = rng.random_bool(0.9);
                    player.played_foot = player.in_foot;
                }
            }
            // Nobody may ask from a position in which they could not do as they are obliged.
            let can_go_out = || {
                let mut unasked = position.clone();
                unasked.table.turn.leave = Permission::NotAsked;
                unasked.view().check(&Move::AskLeave).is_ok()
            };
            if position.view().is_obliged() && !can_go_out() {
                position.table.turn.leave = Permission::Refused;
            }
            position
        })
    };
    (0..RULE_SETS * crate::engine::properties::scale()).flat_map(positions_for)
}

/// The outcome of every legal lay, or of every legal take before the draw.
fn every_outcome(position: &Position) -> Vec<Preview> {
    let (view, is_take) = (position.view(), position.table.phase == Phase::Draw);
    let judge = |groups: &[Group]| {
        if is_take {
            view.preview_take(groups)
        } else {
            view.preview_meld(groups)
        }
    };
    // With no minimum and no cards to keep, the engine says which first groups make a take.
    let mut lax = position.clone();
    (lax.table.sides[0].down, lax.table.players[0].in_foot) =
        (view.side().down || !view.rules().take_only_when_down, false);
    Arc::make_mut(&mut lax.table.rules).foot_on_first_book = false;
    let (mut outcomes, mut seen) = (Vec::new(), HashSet::new());
    let mut open: Vec<(Vec<Group>, Side, Cards)> =
        vec![(vec![], view.side().clone(), view.playable().into_owned())];
    while let Some((groups, side, hand)) = open.pop() {
        let top = position
            .table
            .top_discard()
            .filter(|_| is_take && groups.is_empty());
        for group in every_group(&hand) {
            let (mut side, mut hand, mut laid) =
                (side.clone(), hand.clone(), Meld::empty(group.rank));
            let fits = group
                .cards
                .iter()
                .chain(&top)
                .all(|&card| laid.add(card).is_ok());
            if !fits || side.lay(laid, group.to, view.rules()).is_err() {
                continue;
            }
            group.cards.iter().for_each(|&card| _ = hand.remove(card));
            let groups = [groups.clone(), vec![group]].concat();
            if top.is_some() && lax.view().preview_take(&groups).is_err() {
                continue;
            }
            let mut books = side.books.to_vec();
            books.sort_by_key(|book| book.rank);
            if seen.insert((side.melds().collect::<Vec<_>>(), books)) {
                outcomes.extend(judge(&groups));
                open.push((groups, side, hand));
            }
        }
    }
    outcomes
}

fn every_group(hand: &Cards) -> Vec<Group> {
    let mut groups = Vec::new();
    let parts = |rank: Rank| {
        let held: Vec<_> = hand.of_rank(rank).collect();
        (0..=held.len()).map(move |count| held[..count].to_vec())
    };
    for rank in RANKS {
        for naturals in parts(rank).take(if rank.is_wild() { 1 } else { usize::MAX }) {
            for deuces in parts(Rank::Two) {
                for jokers in parts(Rank::Joker) {
                    let cards = [&naturals[..], &deuces, &jokers].concat();
                    groups.extend([Target::Meld, Target::Book].map(|to| Group {
                        rank,
                        to,
                        cards: cards.clone(),
                    }));
                }
            }
        }
    }
    groups
}

fn described(position: &Position) -> String {
    let (table, hand) = (&position.table, position.view().hand);
    format!(
        "{hand:?} facing {:?} with {:?} under {:?}",
        table.discards, table.sides[0], table.rules
    )
}

/// Checks one position, and says whether it has a legal lay or take.
fn agrees(position: &Position) -> bool {
    let (view, exists) = (position.view(), !every_outcome(position).is_empty());
    let found = match position.table.phase {
        Phase::Draw => players::best_take(&view)
            .inspect(|take| assert!(view.preview_take(take).is_ok()))
            .is_some(),
        _ => players::can_lay(&view),
    };
    assert_eq!(found, exists, "{}", described(position));
    for level in Level::ALL {
        let action = players::choose(level, &view, 0);
        assert_eq!(
            view.check(&action),
            Ok(()),
            "{level}: {action:?}: {}",
            described(position)
        );
    }
    exists
}

fn before_the_draw(mut position: Position) -> Position {
    position.table.phase = Phase::Draw;
    position.table.turn.leave = Permission::NotAsked;
    position
}

fn assert_both_answers_are_common(answers: impl Iterator<Item = bool>) {
    let (yes, no): (Vec<_>, Vec<_>) = answers.partition(|&answer| answer);
    assert!(
        yes.len() > 50 && no.len() > 50,
        "{} to {}",
        yes.len(),
        no.len()
    );
}

#[test]
fn a_side_that_is_down_can_lay_exactly_when_a_lay_is_legal() {
    assert_both_answers_are_common(positions(1, 5, true).map(|position| agrees(&position)));
}

#[test]
fn a_side_that_is_down_gets_a_take_exactly_when_one_is_legal() {
    assert_both_answers_are_common(
        positions(2, 5, true).map(|position| agrees(&before_the_draw(position))),
    );
}

fn with_minimum(position: &mut Position, minimum: i32) {
    Arc::make_mut(&mut position.table.rules).minimums = vec![minimum];
}

#[test]
fn an_opening_is_found_at_the_very_most_that_a_hand_can_lay_and_not_a_point_above() {
    let takes = positions(3, 9, false).step_by(2).map(before_the_draw);
    let opens = |mut position: Position| {
        with_minimum(&mut position, 0);
        let most = every_outcome(&position)
            .iter()
            .map(|after| after.points)
            .max();
        with_minimum(&mut position, most.map_or(0, |most| most + 1));
        assert!(!agrees(&position));
        with_minimum(&mut position, most.unwrap_or(0));
        agrees(&position)
    };
    assert_both_answers_are_common(positions(4, 10, false).step_by(2).chain(takes).map(opens));
}

#[test]
fn a_take_opens_with_the_fewest_wilds_that_can() {
    let mut with_wilds = 0;
    for position in positions(5, 9, false).map(before_the_draw) {
        let wilds = |after: &Preview| after.laid.iter().map(|meld| meld.wilds()).sum::<usize>();
        let take = players::best_take(&position.view());
        let used = take.map(|take| wilds(&position.view().preview_take(&take).unwrap()));
        assert_eq!(
            used,
            every_outcome(&position).iter().map(wilds).min(),
            "{}",
            described(&position)
        );
        with_wilds += usize::from(used > Some(0));
    }
    assert!(with_wilds > 10, "{with_wilds}");
}

#[test]
fn a_winning_way_out_is_suggested_whenever_there_is_one() {
    let goes_out = |position: Position| {
        let position = position.last_round(10_000_000);
        let view = position.view();
        let is_out = |after: &Preview| view.goes_out_leaving(&after.side, after.hand.len());
        let exists = every_outcome(&position).iter().any(is_out);
        let suggested = players::suggested_lay(&view).map(|lay| view.preview_meld(&lay).unwrap());
        assert_eq!(
            suggested.as_ref().is_some_and(is_out),
            exists,
            "{}",
            described(&position)
        );
        assert!(!exists || matches!(players::choose(Level::Easy, &view, 0), Move::Meld(_)));
        exists
    };
    let hands = positions(6, 8, true).filter(|position| position.view().hand.len() > 1);
    assert_both_answers_are_common(hands.map(goes_out));
}
