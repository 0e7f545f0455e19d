//! What a review finds. With `HANDFOOT_TEST_SCALE` above 1 it is of whole games, at full effort.

use std::sync::Arc;

use handfoot::{
    engine::{Game, Move, Phase, Rank, SeatView, rules::preset},
    players::{
        self, Effort, Level,
        review::{Decision, Decisions, Retry, Review, retry, review},
        selfplay::{Event, Fixture},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::effort;
use crate::{engine::properties::scale, support::position::Position};

/// Seat 0's decisions in a game of `gocc` where `decide` plays it, and `normal` the rest.
fn decisions(number: u64, mut decide: impl FnMut(&SeatView, u64) -> Move) -> Vec<Decision> {
    let rounds = if scale() == 1 { 1 } else { 4 };
    let rules = &Arc::new(preset("gocc").unwrap().with_rounds(rounds));
    let fixture = Fixture {
        rules,
        players: 4,
        seed: 81,
        number,
    };
    let mut decisions = Decisions::of(0);
    let decide = |view: &SeatView, seed| match view.seat {
        0 => decide(view, seed),
        _ => players::choose(Level::Normal, view, seed),
    };
    let watch = |game: &Game, event: Event| match event {
        Event::Move(seat, action) => decisions.see(game, Some((seat, action))),
        _ => decisions.see(game, None),
    };
    fixture.play_with(decide, watch).unwrap();
    decisions.finish()
}

fn at(level: Level) -> impl Fn(&SeatView, u64) -> Move {
    move |view, seed| players::choose_with(level, view, seed, effort())
}

fn reviewed(decisions: &[Decision]) -> Review {
    review(decisions, Effort(effort().0.max(240)))
}

#[test]
fn it_finds_a_wild_that_was_thrown_away_in_an_experts_game() {
    let (mut planted, mut found, mut first) = (0, 0, 0);
    for number in 0..10 * scale() {
        let mut turn = None;
        let careless = |view: &SeatView, seed| {
            let wild = view.hand.iter().find(|card| card.is_wild());
            match (at(Level::Expert)(view, seed), wild) {
                (Move::Discard(card), Some(wild))
                    if turn.is_none()
                        && !card.is_wild()
                        && view.table.turns_played() as u64 >= number % 20 =>
                {
                    turn = Some(view.table.turns_played());
                    Move::Discard(wild)
                }
                (action, _) => action,
            }
        };
        let mistakes = reviewed(&decisions(number, careless)).mistakes;
        let place = mistakes
            .iter()
            .position(|it| Some(it.decision.turn()) == turn);
        planted += usize::from(turn.is_some());
        found += usize::from(place.is_some());
        first += usize::from(place == Some(0));
    }
    println!("{planted} planted, {found} found, {first} as the costliest");
    assert!(
        planted >= 3 && found * 3 >= planted * 2,
        "{found} of {planted}"
    );
}

#[test]
fn it_ranks_easy_below_normal_below_the_star_and_expert() {
    let games = 10 * scale();
    let [easy, normal, star, expert] = [Level::Easy, Level::Normal, Level::Star, Level::Expert]
        .map(|level| {
            let reviews = (0..games).map(|number| reviewed(&decisions(number, at(level))));
            let reviews = Vec::from_iter(reviews);
            for review in &reviews {
                assert!(
                    review.mistakes.iter().map(|it| -it.gain).sum::<i32>() <= review.given_away
                );
                for (heading, finding) in review.findings().filter(|_| level == Level::Star) {
                    assert!(
                        finding.was_suggested && !heading.contains("ostliest"),
                        "{finding:?}"
                    );
                }
                assert!(review.best.iter().all(|it| it.level == Level::Normal));
            }
            let points = reviews.iter().map(|it| it.given_away).sum::<i32>() / games as i32;
            println!("{level}: {points} points a game, in {games} games");
            points
        });
    assert!(
        easy > normal && normal > star.max(expert) && star <= 300,
        "{easy}, {normal}, {star}, {expert}"
    );
}

/// The review of one turn, from just after its draw.
fn of_turn(mut game: Game, moves: &[Move]) -> Review {
    let mut decisions = Decisions::of(0);
    decisions.see(&game, None);
    let mut moves = moves.iter().cloned();
    while let Some(seat) = game.public().to_move() {
        let action = moves
            .next()
            .unwrap_or_else(|| players::choose(Level::Normal, &game.view(seat), 0));
        game.apply(seat, &action).unwrap();
        decisions.see(&game, Some((seat, &action)));
    }
    reviewed(&decisions.finish()[..1])
}

fn throw(position: &Position, rank: Rank) -> Move {
    Move::Discard(position.view().hand.of_rank(rank).next().unwrap())
}

#[test]
fn it_is_the_same_however_the_hidden_cards_lay_and_the_round_went() {
    let position = Position::of("gocc", "JK 3C 5 9 Q").table("K*4");
    assert_eq!(position.view().table.phase, Phase::Play);
    let [one, other] = [1, 2].map(|seed| {
        let game = position
            .view()
            .imagine(&mut ChaCha8Rng::seed_from_u64(seed));
        of_turn(game, &[throw(&position, Rank::Joker)])
    });
    assert!(one.mistakes[0].gain <= -50 && one.best.is_none(), "{one:?}");
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
}

#[test]
fn it_says_nothing_of_a_choice_between_two_like_cards() {
    let position = Position::of("gocc", "5 6 A A").table("K*4");
    for rank in [Rank::Five, Rank::Six] {
        let game = position.view().imagine(&mut ChaCha8Rng::seed_from_u64(1));
        let review = of_turn(game, &[throw(&position, rank)]);
        assert_eq!(
            review.summary(),
            "Of your 1 turn, none clearly gave points away."
        );
    }
}

#[test]
fn another_try_is_set_against_the_first() {
    let position = Position::of("gocc", "JK 2 3C 5 9 Q").table("K*4");
    let game = position.view().imagine(&mut ChaCha8Rng::seed_from_u64(1));
    let review = of_turn(game, &[throw(&position, Rank::Joker)]);
    let mistake = &review.mistakes[0];
    assert!(!mistake.was_suggested && mistake.reason.contains("too good to throw"));
    let again = |rank| retry(mistake, &[throw(&position, rank)], Effort(240));
    assert_eq!(again(Rank::Joker), Retry::Repeats);
    for rank in [Rank::Three, Rank::Five] {
        assert!(matches!(again(rank), Retry::Differs(50.., why) if why == mistake.reason));
    }
}

#[test]
fn a_round_under_way_is_left_out() {
    let rules = &Arc::new(preset("gocc").unwrap().with_rounds(2));
    let fixture = Fixture {
        rules,
        players: 4,
        seed: 1,
        number: 0,
    };
    let mut decisions = Decisions::of(1);
    let watch = |game: &Game, event: Event| match event {
        _ if game.public().round == 1 && game.public().turns > 10 => {}
        Event::Move(seat, action) => decisions.see(game, Some((seat, action))),
        _ => decisions.see(game, None),
    };
    let game = fixture.play(&[Level::Normal], watch).unwrap();
    let mut turns = Vec::from_iter(decisions.finish().iter().map(Decision::turn));
    turns.dedup();
    assert_eq!(
        turns,
        Vec::from_iter((1..game.public().scores[0].turns).step_by(4))
    );
}
