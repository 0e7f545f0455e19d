//! Which turns are routine, and how they are played.

use std::sync::Arc;

use handfoot::{
    engine::{Card, Move, Phase, Pile, Rank, Rules, SeatView, rules::presets},
    players::{
        self, Level,
        autopilot::{
            Autopilot::{self, Careful, Routine},
            Mark, RankMarks, Stop, Wishes, plan, stays_up,
        },
        selfplay::Fixture,
    },
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{
    position::{FIVE_BOOKS, Position, cards},
    random_rules::random_rules,
    statistics::mean_and_variance,
};

fn gocc(hand: &str) -> Position {
    Position::of("gocc", hand)
}

fn marked(mark: Mark, ranks: &[Rank]) -> RankMarks {
    let mut marks = RankMarks::default();
    marks.set(mark, ranks);
    marks
}

/// The cards laid, and the rank thrown.
fn played(position: &Position, level: Autopilot, marks: RankMarks) -> Result<(usize, Rank), Stop> {
    Ok(match &plan(&position.view(), level, marks.into())?[..] {
        [Move::Discard(card)] => (0, card.rank()),
        [Move::Meld(groups), Move::Discard(card)] => {
            (groups.iter().map(|it| it.cards.len()).sum(), card.rank())
        }
        other => panic!("{other:?} is not the rest of a turn"),
    })
}

#[test]
fn it_stops_for_each_decision_and_for_nothing_else() {
    let last_chance = (gocc("2 3 5 7 9 J").table("4*7, K*6, Q*5 2"))
        .in_foot(0)
        .in_foot(1)
        .in_foot(3)
        .table_of(1, FIVE_BOOKS)
        .hand_of(1, "4 5")
        .hand_of(3, "4 5");
    for (position, outcome) in [
        (gocc("3 5 7 9 JK"), Ok((0, Rank::Three))),
        (gocc("3 5 7 9 Q K K 2").table("K*5"), Ok((2, Rank::Three))),
        (gocc("3 5 7 9*3").table("K*3"), Ok((3, Rank::Three))),
        (gocc("3 5 A*3"), Err(Stop::CouldGoDown)),
        (last_chance, Err(Stop::LaysWild)),
        (gocc("3 K K").table("K*3"), Err(Stop::Reaches(Pile::Foot))),
        (gocc("3").table("K*3"), Err(Stop::Reaches(Pile::Foot))),
        (
            gocc("2 JK").table("4*7").in_foot(0),
            Err(Stop::DiscardsWild),
        ),
        // The star would stay in, with a partner's foot unplayed. It is still the player's choice.
        (
            gocc("3 K*3").table(FIVE_BOOKS).in_foot(0),
            Err(Stop::CouldGoOut),
        ),
    ] {
        let hand = position.view().hand;
        assert_eq!(
            played(&position, Routine, RankMarks::default()),
            outcome,
            "{hand:?}"
        );
    }
}

#[test]
fn someone_who_has_passed_up_going_down_is_asked_again_only_when_the_star_would() {
    let staying = Wishes {
        stays_up: true,
        ..Wishes::default()
    };
    let (waits, goes) = (gocc("3 4 5 6 7 8 9 9 Q K JK"), gocc("3 5 A*3"));
    let (waits, goes) = (waits.view(), goes.view());
    let discard = players::choose(Level::Star, &waits, 0);
    assert!(stays_up(&waits, &discard), "{discard:?}");
    assert_eq!(
        plan(&waits, Routine, Wishes::default()),
        Err(Stop::CouldGoDown)
    );
    assert_eq!(plan(&waits, Routine, staying), Ok(vec![discard.clone()]));
    assert_eq!(plan(&goes, Routine, staying), Err(Stop::CouldGoDown));
    assert!(!stays_up(&gocc("3 5 7 9").view(), &discard));
}

#[test]
fn careful_stops_for_a_new_meld() {
    let careful = |hand, table| played(&gocc(hand).table(table), Careful, RankMarks::default());
    assert_eq!(careful("3 5 7 9 K", "K*3"), Ok((1, Rank::Three)));
    assert_eq!(
        careful("3 5 7 9*3", "K*3"),
        Err(Stop::StartsMeld(Rank::Nine))
    );
    assert_eq!(
        careful("3 5 7 K*4", "K*6"),
        Err(Stop::StartsMeld(Rank::King))
    );
}

#[test]
fn it_stops_before_the_draw_for_a_take_that_is_not_marked() {
    let position = gocc("9 9 5 6").table("K*3").facing("4 9H");
    let skipping = |ranks| {
        plan(
            &position.view(),
            Routine,
            marked(Mark::SkipTake, ranks).into(),
        )
    };
    assert_eq!(
        skipping(&[Rank::Five]),
        Err(Stop::CouldTake(cards("9H")[0]))
    );
    assert_eq!(skipping(&[Rank::Nine]), Ok(vec![Move::Draw]));
    assert_eq!(
        plan(&position.view(), Autopilot::Off, Wishes::default()),
        Ok(vec![])
    );
}

#[test]
fn marks_decide_the_discard() {
    let thrown = |hand, mark, ranks| played(&gocc(hand).table("K*3"), Routine, marked(mark, ranks));
    assert_eq!(
        thrown("3 5 9 9", Mark::ThrowFirst, &[Rank::Nine]),
        Ok((0, Rank::Nine))
    );
    assert_eq!(
        thrown("3H 5 9 9", Mark::ThrowFirst, &[Rank::Nine]),
        Ok((0, Rank::Three))
    );
    assert_eq!(
        thrown("5 7 9 9 2", Mark::ThrowFirst, &[Rank::Two]),
        Ok((0, Rank::Five))
    );
    assert_eq!(
        thrown("5 9 9 K", Mark::Keep, &[Rank::Nine]),
        Ok((1, Rank::Five))
    );
    assert_eq!(
        thrown("5 9 9 K", Mark::Keep, &[Rank::Five]),
        Err(Stop::DiscardsKept(Rank::Five))
    );

    let mut marks = marked(Mark::Keep, &[Rank::Five, Rank::Six]);
    marks.set(Mark::ThrowFirst, &[Rank::Five]);
    assert!(!marks.has(Mark::Keep, Rank::Five) && marks.has(Mark::Keep, Rank::Six));
}

/// Plays a game with everyone on autopilot and following the star at each stop.
/// Returns its turns and its waits. `check` sees each move that autopilot makes.
fn fly(
    fixture: Fixture,
    level: Autopilot,
    (marks, may_stay_up): (RankMarks, bool),
    mut check: impl FnMut(&SeatView, &Move),
) -> (usize, usize) {
    let (mut planned, mut by_hand, mut waits) = (Vec::new(), None, 0);
    let mut stayed_up_in = vec![None; fixture.players];
    let decide = |view: &SeatView, seed| {
        let (turn, round) = (Some(view.table.turns_played()), Some(view.table.round));
        let wishes = Wishes {
            marks,
            stays_up: may_stay_up && stayed_up_in[view.seat] == round,
        };
        if view.table.phase == Phase::Answer {
            waits += 1;
        } else if planned.is_empty() && by_hand != turn {
            match plan(view, level, wishes) {
                Ok(moves) => planned = moves,
                Err(_) => (by_hand, waits) = (turn, waits + 1),
            }
        }
        if planned.is_empty() {
            let action = players::choose(Level::Star, view, seed);
            if stays_up(view, &action) {
                stayed_up_in[view.seat] = round;
            }
            return action;
        }
        check(view, &planned[0]);
        planned.remove(0)
    };
    let game = fixture.play_with(decide, |_, _| {}).unwrap();
    (game.public().turns_played(), waits)
}

fn fixture(rules: &Arc<Rules>, players: usize, number: u64) -> Fixture<'_> {
    Fixture {
        rules,
        players,
        seed: 2026,
        number,
    }
}

/// Each move is the star's own, so a side that uses autopilot wins the very games that it would have.
#[test]
fn with_no_marks_it_plays_as_the_star_does_and_calls_no_more_than_it_would_for_normal() {
    // Calls a game when the suggestions were `normal`'s, over 400 games.
    let most_calls = [("gocc", 47.0), ("mattson", 100.0), ("standard", 41.0)];
    for (name, rules) in presets() {
        let rules = Arc::new(rules.clone());
        let most = most_calls.iter().find(|it| it.0 == *name).map(|it| it.1);
        let players = *rules
            .players
            .iter()
            .find(|&&size| size == 4)
            .unwrap_or(&rules.players[0]);
        let games = if most.is_some() { 40 } else { 3 } * crate::engine::properties::scale();
        let (mut turns, mut calls) = (0, Vec::new());
        for number in 0..games {
            let counts = fly(
                fixture(&rules, players, number),
                Routine,
                (RankMarks::default(), true),
                |view, action| {
                    assert_eq!(
                        *action,
                        players::hint(view, Card::face).action,
                        "{name}, game {number}"
                    );
                },
            );
            turns += counts.0;
            calls.push(counts.1 as f64);
        }
        let share = calls.iter().sum::<f64>() / turns as f64;
        let (mean, variance) = mean_and_variance(&calls);
        let error = (variance / games as f64).sqrt();
        println!(
            "{name}, {games} games: {mean:.1} ± {error:.1} calls, {:.1}% of turns",
            share * 100.0
        );
        if let Some(most) = most {
            assert!(mean <= most + 2.0 * error, "{name}: {mean}");
            let forecast = players::stopping_share(&rules, players);
            assert!(
                (0.15..=0.35).contains(&share) && (forecast - share).abs() < 0.03,
                "{share} {forecast}"
            );
        }
    }
}

#[test]
fn under_any_rules_and_marks_it_never_makes_a_decision() {
    let mut lays = 0;
    for seed in 0..150 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (rules, mut marks) = (
            Arc::new(random_rules(&mut rng).with_rounds(1)),
            RankMarks::default(),
        );
        for mark in Mark::ALL {
            marks.set(
                mark,
                &Vec::from_iter(Rank::ALL.into_iter().filter(|_| rng.random_bool(0.2))),
            );
        }
        let level = [Routine, Careful][seed as usize % 2];
        fly(
            fixture(&rules, rules.players[0], seed),
            level,
            (marks, false),
            |view, action| match action {
                Move::Pick(_) => {}
                Move::Draw => {
                    let is_skipped = view
                        .table
                        .top_discard()
                        .is_some_and(|top| marks.has(Mark::SkipTake, top.rank()));
                    assert!(
                        is_skipped || players::best_take(view).is_none(),
                        "seed {seed}"
                    );
                }
                Move::Meld(groups) => {
                    let (before, after) = (view.side(), view.preview_meld(groups).unwrap());
                    assert!(
                        before.down
                            && after.hand.wilds() == view.hand.wilds()
                            && !after.hand.is_empty()
                    );
                    let piles =
                        |side: &handfoot::engine::Side| side.melds().count() + side.books.len();
                    assert!(
                        level == Routine || piles(before) == piles(&after.side),
                        "seed {seed}"
                    );
                    lays += 1;
                }
                Move::Discard(card) => {
                    assert!(
                        !card.is_wild() && !marks.has(Mark::Keep, card.rank()),
                        "seed {seed}"
                    );
                    assert!(
                        view.hand.len() > 1
                            || (view.me().in_foot && !view.goes_out_leaving(view.side(), 1))
                    );
                    assert!(view.side().down || !players::can_lay(view), "seed {seed}");
                }
                Move::Take(_) | Move::AskLeave | Move::Answer(_) => {
                    panic!("{action:?} with seed {seed}")
                }
            },
        );
    }
    assert!(lays > 500, "{lays}");
}
