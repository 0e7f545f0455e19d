//! A reason is true, and is what sets two moves apart: take the fact away, and it goes.

use std::sync::Arc;

use handfoot::{
    engine::{
        Card, Move, SeatView,
        rules::presets,
        typed::{self, Intent},
    },
    players::{self, Level, reasons::between, selfplay::Fixture},
};

use crate::support::position::{FIVE_BOOKS, Position, cards};

/// Typed moves, with `;` between a lay and the discard.
fn moves(view: &SeatView, text: &str) -> Vec<Move> {
    let read = |step: &str| match typed::parse(step)
        .unwrap()
        .resolve_all(view, |_| None)
        .unwrap()
        .pop()
    {
        Some(Intent::Play(action)) => action,
        other => panic!("{step}: {other:?}"),
    };
    text.split(';').map(read).collect()
}

fn why(position: &Position, better: &str, worse: &str) -> Option<String> {
    let view = position.view();
    between(&view, &moves(&view, better), &moves(&view, worse))
}

/// The reason is given with the fact, and neither without it nor for the other move.
#[track_caller]
fn separates(with: Position, without: Position, [better, worse]: [&str; 2], reason: &str) {
    assert_eq!(why(&with, better, worse).as_deref(), Some(reason));
    assert_ne!(why(&with, worse, better).as_deref(), Some(reason));
    assert_ne!(why(&without, better, worse).as_deref(), Some(reason));
}

fn gocc(hand: &str) -> Position {
    Position::of("gocc", hand).table("K*3")
}

const NINE_OR_TEN: [&str; 2] = ["discard 9", "discard 10"];

#[test]
fn a_discard_that_feeds_the_next_player() {
    let took = |position: Position, seat: usize| {
        position.with(|table| table.players[seat].seen_in_hand.extend(cards("10H")))
    };
    separates(
        took(gocc("9 10 A A").table_of(1, "10*5"), 1),
        took(gocc("9 10 A A").table_of(1, "10*5"), 3),
        NINE_OR_TEN,
        "The next player took tens, and has five tens on the table.",
    );
    separates(
        gocc("9 10 A A").table_of(1, "10*5"),
        gocc("9 10 A A").table_of(1, "10*5, 9*5"),
        NINE_OR_TEN,
        "The next player has five tens on the table.",
    );
}

#[test]
fn a_discard_that_is_of_use() {
    separates(
        gocc("9 10 10 A"),
        gocc("9 9 10 10"),
        NINE_OR_TEN,
        "You hold two tens towards a meld, and only one nine.",
    );
    separates(
        gocc("9 10 A A").table("10*4"),
        gocc("9 10 A A").table("10*4, 9*4"),
        NINE_OR_TEN,
        "Your side has four tens on the table, so one more plays.",
    );
    separates(
        gocc("9 10 A A")
            .facing("9 9 9 4")
            .with(|it| it.phase = handfoot::engine::Phase::Play),
        gocc("9 10 A A"),
        NINE_OR_TEN,
        "Still to be seen are fifteen tens, against twelve nines.",
    );
    separates(
        gocc("3H 9 A A"),
        Position::of("gocc; red_three = 0", "3H 9 A A").table("K*3"),
        ["discard 3H", "discard 9"],
        "A three never melds, and this one costs 300 if you are caught with it.",
    );
}

#[test]
fn a_wild_that_spoils_a_meld() {
    let moves = ["discard 4", "meld K: 2; discard 4"];
    let holding = |table| Position::of("gocc", "2 4 5 6").table(table);
    separates(
        holding("K*5"),
        holding("K*5, 9*4"),
        moves,
        "A wild on the kings leaves you no clean meld, and you need a clean book.",
    );
    separates(
        holding("K*5, 9*4"),
        holding("K*4 2, 9*4"),
        moves,
        "A wild on the kings spoils a clean meld of five cards.",
    );
}

#[test]
fn a_wild_that_is_kept_is_not_said_to_wait_for_a_book_that_it_could_finish_now() {
    let holding = |table| Position::of("gocc", "2 4 5 6").table(table).in_foot(0);
    separates(
        holding("K*4 2"),
        holding("K*5 2"),
        ["discard 4", "meld K: 2; discard 4"],
        "Kept in hand, a wild can go where it finishes a book.",
    );
}

#[test]
fn a_book_the_foot_and_going_out() {
    let holding = |hand, table| Position::of("gocc", hand).table(table);
    let lay = ["meld K; discard 4", "discard 4"];
    separates(
        holding("K 4 5 6", "K*6"),
        holding("K 4 5 6", "K*5"),
        lay,
        "This finishes a book of kings, for a bonus of 500.",
    );
    separates(
        holding("K 4", "K*3"),
        holding("K 4 5", "K*3"),
        lay,
        "This leaves one card: discard it, and you reach your foot.",
    );
    let could_go_out = || holding("K K K 9", FIVE_BOOKS);
    separates(
        could_go_out().in_foot(0),
        could_go_out().all_in_foot(),
        ["discard 9", "meld K K K; discard 9"],
        "You could go out, but a partner's whole foot would count against you.",
    );
}

#[test]
fn a_pile_that_is_worth_taking_or_not() {
    let facing = |pile| {
        Position::of("mattson", "K K 4 6 8")
            .table("9*3")
            .facing(pile)
    };
    separates(
        facing("3H 3D K"),
        facing("9 4 K"),
        ["draw", "take K K"],
        "The pile would bring you two threes, and threes never meld.",
    );
    separates(
        facing("JK 5 K"),
        facing("7 5 K"),
        ["take K K", "draw"],
        "The pile brings you one wild.",
    );
}

#[test]
fn where_lay_and_discard_both_differ_the_reason_is_for_the_one_that_matters() {
    let position = Position::of("gocc", "K JK 5 6 9").table("K*3");
    let reason = why(&position, "meld K; discard 5", "discard JK").unwrap();
    assert!(reason.contains("too good to throw"), "{reason}");
    let position = Position::of("gocc", "2 JK 5 6 A 9").table("K*4");
    let reason = why(&position, "discard A", "meld K: 2 JK; discard 5").unwrap();
    assert!(reason.starts_with("A wild on the kings"), "{reason}");
}

#[test]
fn two_like_cards_have_no_reason() {
    assert_eq!(why(&gocc("5 6 A A"), "discard 5", "discard 6"), None);
    assert_eq!(why(&gocc("5H 5S A A"), "discard 5H", "discard 5S"), None);
}

#[test]
fn in_play_no_reason_speaks_for_both_moves_and_nearly_every_suggestion_has_one() {
    let (mut hints, mut close_calls, mut disputes) = (0, 0, 0);
    for (number, (_, rules)) in (0..).zip(presets()) {
        let rules = &Arc::new(rules.clone());
        let decide = |view: &SeatView, seed| {
            let hint = players::hint(view, Card::face);
            hints += 1;
            close_calls += usize::from(hint.reason.starts_with("Nothing on the table"));
            let turn = |level| match players::choose(level, view, seed) {
                Move::Meld(groups) => {
                    let next = view.supposing(&groups, |after| players::choose(level, after, seed));
                    [Move::Meld(groups)].into_iter().chain(next).collect()
                }
                action => vec![action],
            };
            let [star, easy] = [Level::Star, Level::Easy].map(turn);
            assert_eq!(between(view, &star, &star), None);
            if let Some(reason) = between(view, &star, &easy) {
                assert_ne!(
                    between(view, &easy, &star),
                    Some(reason),
                    "{star:?} {easy:?}"
                );
                disputes += 1;
            }
            hint.action
        };
        let fixture = Fixture {
            rules,
            players: rules.players[0],
            seed: 29,
            number,
        };
        fixture.play_with(decide, |_, _| {}).unwrap();
    }
    println!("{close_calls} of {hints} suggestions are close calls");
    assert!(
        disputes > 300 && close_calls * 50 < hints,
        "{disputes}, {close_calls} of {hints}"
    );
}
