//! What holds after every move, in seeded games of the presets and of random rule sets.

use std::sync::Arc;

use handfoot::engine::{
    Entry, Game, LiveGame, Meld, Move, Permission, Phase, PublicView, Rules, SideScore,
    record::{Replay, export},
    rules::{self, LastDiscard, MAX_ROUNDS, MeldThrees},
    typed::{self, Intent},
};

use handfoot::players;

use crate::{
    engine::played::{names, play_out, seeded},
    support::{position, random_rules::random_rules},
};

type Watch<'a> = &'a mut dyn FnMut(&LiveGame, &Entry, bool, &LiveGame);

/// `HANDFOOT_TEST_SCALE=50` plays fifty times as many games, and fuzzes fifty times as long.
pub fn scale() -> u64 {
    std::env::var("HANDFOOT_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// Each property has games of its own, so together they cover more.
fn rule_sets(property: u64) -> impl Iterator<Item = (Rules, u64)> {
    (0..20 * scale()).map(move |n| {
        let seed = property << 32 | n;
        let rules = match rules::presets().get(n as usize % 20) {
            Some((_, preset)) => preset.with_rounds(1),
            None => random_rules(&mut seeded(seed)),
        };
        match rules.target_score {
            ..=2000 => (rules, seed),
            _ => (rules.with_rounds(2), seed),
        }
    })
}

fn in_every_game(property: u64, watch: Watch) {
    for (rules, seed) in rule_sets(property) {
        play_out(&rules, seed, &mut *watch);
    }
}

/// The same games as the engine sees them, after each accepted deal and move.
fn in_every_position(property: u64, mut check: impl FnMut(&Game)) {
    for (rules, seed) in rule_sets(property) {
        let (game, log) = play_out(&rules, seed, |_, _, _, _| {});
        let record = export(Arc::new(rules), &names(game.public().players.len()), &log);
        let mut replay = Replay::default();
        for (n, line) in record.unwrap().lines().enumerate() {
            replay.feed(line).unwrap();
            if n > 0 {
                check(replay.game().unwrap());
            }
        }
        assert_eq!(replay.game().unwrap().public(), game.public());
    }
}

#[test]
fn no_card_is_made_or_lost() {
    in_every_position(1, |game| {
        let table = game.public();
        assert_eq!(game.all_cards(), table.pack());
        let held = table
            .players
            .iter()
            .map(|one| one.hand + one.knee + one.foot);
        let held: usize = held.sum();
        let laid = table.sides.iter().map(|side| {
            let melds = side.piles();
            melds.map(Meld::size).sum::<usize>() + usize::from(side.red_threes)
        });
        let counted = held + laid.sum::<usize>() + table.stock + table.discards.len();
        assert_eq!(counted, (52 + table.rules.jokers_per_deck) * table.decks());
    });
}

#[test]
fn the_player_to_move_always_has_a_legal_move() {
    in_every_position(2, |game| {
        let Some(seat) = game.public().to_move() else {
            return;
        };
        let discards = game.view(seat).hand.iter().map(Move::Discard);
        let view = game.view(seat);
        let way_out = players::suggested_lay(&view).filter(|_| view.is_obliged());
        let others = [
            Move::Pick(0),
            Move::Pick(1),
            Move::Draw,
            Move::Answer(false),
        ];
        let mut moves = discards.chain(others).chain(way_out.map(Move::Meld));
        assert!(moves.any(|action| game.clone().apply(seat, &action).is_ok()));
    });
}

#[test]
fn the_table_never_breaks_the_rules_and_nobody_goes_out_early() {
    in_every_position(3, |game| {
        let table = game.public();
        let rules = &table.rules;
        for side in &table.sides {
            for meld in side.piles() {
                let (naturals, wilds) = (usize::from(meld.naturals), meld.wilds());
                assert!(side.down && meld.size() >= 3);
                assert!(rules.add_to_books || meld.size() <= rules.book_size);
                if naturals == 0 {
                    assert!(rules.wild_melds && meld.rank.is_wild());
                    continue;
                }
                let is_of_threes = rules.ranks_to_go_out_with().contains(&meld.rank) && wilds == 0;
                assert!(meld.rank.is_natural() || is_of_threes);
                assert!(wilds == 0 || naturals >= rules.naturals_for_wilds[wilds - 1].into());
            }
            assert!(side.melds().all(|meld| meld.size() < rules.book_size));
            assert!(side.books.iter().all(|book| book.size() >= rules.book_size));
            let piles = || side.piles();
            let is_alone = |one: Meld| piles().filter(|other| other.rank == one.rank).count() == 1;
            assert!(!rules.one_pile_per_rank || piles().all(is_alone));
        }
        let just_ended = table.recent.back().filter(|turn| turn.round == table.round);
        // Later turns may change the side's books, so going out is judged as it happens.
        if let Some(turn) = just_ended.filter(|turn| turn.went_out && table.turn.laid.is_empty()) {
            assert_went_out_fairly(table, turn.seat);
        }
        if let Some(turn) = just_ended.filter(|turn| turn.laid.iter().any(|it| it.rank.is_three()))
        {
            assert!(turn.went_out || rules.meld_threes != Some(MeldThrees::GoingOut));
        }
        let has_cards = table.players.iter().all(|one| one.hand > 0);
        // A special card that came from the stock may be all that is left to discard.
        let may_strand = rules.keep_special_ranks && rules.take_made_up_to() > 0;
        assert!(rules.floating || may_strand || table.went_out.is_some() || has_cards);
        assert!(rules.last_turn || table.went_out.is_none() || table.to_move().is_none());
    });
}

fn assert_went_out_fairly(table: &PublicView, seat: usize) {
    let (rules, turn) = (&table.rules, table.recent.back().unwrap());
    let (side, player) = (&table.sides[table.side_of(seat)], &table.players[seat]);
    let (books, specials) = (side.book_count(), rules.needed_ranks().count());
    assert_eq!((player.hand, player.knee, player.foot), (0, 0, 0));
    assert!(books.clean >= rules.clean_books + specials && books.dirty >= rules.dirty_books);
    assert!(books.wild >= rules.wild_books);
    for rank in rules.needed_ranks() {
        assert!(
            side.books
                .iter()
                .any(|book| book.rank == rank && book.wilds() == 0)
        );
    }
    assert!(rules.last_discard != LastDiscard::Required || turn.discard.is_some());
    assert!(rules.last_discard != LastDiscard::Forbidden || turn.discard.is_none());
    assert!(
        turn.discard
            .is_none_or(|card| rules.kept_ranks().all(|rank| rank != card.rank()))
    );
    let is_first_out = table.went_out == Some(seat);
    assert!(!(rules.needs_permission() && is_first_out) || turn.leave == Permission::Given);
    let partners = || table.partners_of(seat).map(|other| &table.players[other]);
    assert!(!rules.partners_in_foot || partners().all(|other| other.in_foot));
    assert!(!rules.partner_played_foot || partners().all(|other| other.played_foot));
}

#[test]
fn a_refused_move_changes_nothing_and_a_player_can_tell_from_their_own_view() {
    let mut counts = [0, 0];
    in_every_game(4, &mut |before, entry, accepted, after| {
        assert!(accepted || before == after, "{entry:?}");
        if let Entry::Move(seat, action) = entry {
            assert_eq!(before.view(*seat).check(action).is_ok(), accepted);
            counts[usize::from(accepted)] += 1;
        }
    });
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}

/// A lay does, if it goes out, floats, or under `foot_ends_turn`.
fn ends_turn(before: &LiveGame, after: &LiveGame) -> bool {
    let (rules, last) = (&after.public().rules, after.public().recent.back());
    let is_over = after.public().turns > before.public().turns;
    assert!(
        !is_over
            || last
                .is_some_and(|turn| turn.went_out || rules.foot_ends_turn || rules.float_by_laying)
    );
    is_over
}

#[test]
fn nobody_else_sees_a_turn_until_it_ends() {
    let mut private_moves = 0;
    in_every_game(5, &mut |before, entry, accepted, after| {
        let (Entry::Undo(mover) | Entry::Move(mover, Move::Draw | Move::Take(_) | Move::Meld(_))) =
            entry
        else {
            return;
        };
        if accepted && !ends_turn(before, after) {
            private_moves += 1;
            assert_eq!(before.public(), after.public());
            assert_ne!(before.stamp(*mover), after.stamp(*mover));
            for seat in (0..before.public().players.len()).filter(|seat| seat != mover) {
                assert_eq!(before.view(seat).hand, after.view(seat).hand);
                assert_eq!(after.view(seat).table, after.public());
                let view = after.view(seat);
                assert!(
                    view.fresh.is_empty()
                        || view.shown() == before.view(seat).shown() && view.me().must_pick
                );
                assert_eq!(before.stamp(seat), after.stamp(seat));
            }
        }
    });
    assert!(private_moves > 1000);
}

#[test]
fn undo_restores_the_view_before_any_lay_that_uncovered_nothing() {
    let mut counts = [0, 0];
    in_every_game(6, &mut |before, entry, accepted, after| match entry {
        Entry::Move(seat, Move::Meld(_)) if accepted && !ends_turn(before, after) => {
            let pile = |game: &LiveGame| game.view(*seat).me().pile(&game.public().rules);
            let uncovered = pile(before) != pile(after);
            let mut undone = after.clone();
            assert_eq!(undone.undo(*seat).is_err(), uncovered);
            assert!(uncovered || undone.view(*seat) == before.view(*seat));
            counts[usize::from(uncovered)] += 1;
        }
        Entry::Move(seat, Move::Draw | Move::Take(_) | Move::Discard(_)) if accepted => {
            assert!(!after.can_undo(*seat));
        }
        _ => {}
    });
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

#[test]
fn a_saved_state_and_a_log_each_give_the_game_back() {
    for (rules, seed) in rule_sets(7) {
        let mut attempts = 0;
        let (game, log) = play_out(&rules, seed, |_, _, _, after| {
            attempts += 1;
            if attempts % 7 == 0 {
                let saved = postcard::to_stdvec(after).unwrap();
                assert_eq!(postcard::from_bytes::<LiveGame>(&saved).unwrap(), *after);
            }
        });
        let log: Vec<Entry> = serde_json::from_value(serde_json::json!(log)).unwrap();
        assert_eq!(LiveGame::from_log(Arc::new(rules), &log), Ok(game));
    }
}

#[test]
fn a_legal_move_that_is_written_down_reads_back_as_itself() {
    in_every_game(8, &mut |before, entry, accepted, _| {
        if let (Entry::Move(seat, action), true) = (entry, accepted) {
            let text = typed::write(action);
            if text.len() > typed::LONGEST {
                return assert_eq!(typed::parse(&text), Err(typed::TypedError::TooLong));
            }
            let read = typed::parse(&text).and_then(|typed| typed.resolve(&before.view(*seat)));
            let text_again = read.map(|intent| match intent {
                Intent::Play(action) => typed::write(&action),
                Intent::Undo => "undo".into(),
            });
            assert_eq!(text_again, Ok(text));
        }
    });
}

#[test]
fn an_imagined_game_looks_the_same_and_has_the_whole_pack() {
    let (rng, mut positions) = (&mut seeded(0), 0);
    in_every_position(9, |game| {
        positions += 1;
        if positions % 5 == 0 {
            let view = game.view(positions % game.public().players.len());
            let imagined = view.imagine(rng);
            assert_eq!(imagined.view(view.seat), view);
            assert_eq!(imagined.all_cards(), game.all_cards());
        }
    });
}

#[test]
fn the_largest_values_cannot_overflow_a_score() {
    let most = |key| match rules::Setting::named(key).unwrap().kind {
        rules::Kind::Number { least, most } => most.max(-least),
        kind => panic!("{kind}"),
    };
    let largest = |topic: rules::Topic| {
        let is_number = |one: &&rules::Setting| matches!(one.kind, rules::Kind::Number { .. });
        let numbers = topic.settings().filter(is_number);
        numbers.map(|one| most(one.key)).max().unwrap()
    };
    // More than any round gives: every card at the largest value, and a bonus for each as well.
    let round = 19 * 56 * (largest(rules::Topic::CardValues) + largest(rules::Topic::Bonuses));
    assert!(round * MAX_ROUNDS as i64 <= i64::from(i32::MAX));

    let rules = position::rules(
        "quick; players = [2]; decks = [12]; book_size = 3; clean_books = 10; dirty_books = 10; \
         draw = 5; joker = 1000; deuce = 1000; ace = 1000; high_card = 1000; low_card = 1000; \
         red_three = -5000; clean_bonus = 10000; dirty_bonus = 10000; take_whole_pile = true",
    );
    let (game, _) = play_out(&rules, 1, |_, _, _, _| {});
    let sides = game.public().scores.iter().flat_map(|round| &round.sides);
    assert!(sides.map(SideScore::total).max() > Some(200_000));
    assert_eq!(game.public().phase, Phase::Over);
}
