use std::sync::Arc;

use handfoot::{engine::Pile, players::forecast};

use crate::support::position::{Play, at, rules};

const BOOKS: &str = "K*7, Q*6 2, 2*7, 7*7";

#[test]
fn the_foot_joins_the_hand_of_whoever_finishes_a_book() {
    let game = at("pennies")
        .table("K*6")
        .hand("K 9 10")
        .foot("A A 3H")
        .play("meld K");
    let table = game.public();
    assert!(game.holds(0, "9 10 A A 6") && table.players[0].in_foot && !table.players[2].in_foot);
    assert_eq!((table.to_move(), table.sides[0].red_threes), (Some(0), 1));
    at("pennies")
        .table("K*5")
        .hand("K K")
        .facing("KH")
        .refuses("take K K", "closed at 7");
    assert!(
        at("pennies")
            .table("K*4")
            .hand("K K")
            .facing("KH")
            .play("take K K")
            .holds(0, "5 5")
    );
}

#[test]
fn until_then_a_player_keeps_a_card_whatever_books_the_side_has() {
    let start = || at("pennies").table("K*7, Q*3");
    start()
        .hand("Q 9")
        .refuses("meld Q", "your foot comes only when you finish a book");
    assert!(
        start()
            .hand("Q 9 10")
            .play("meld Q; discard 9")
            .holds(0, "10")
    );
}

#[test]
fn with_a_knee_the_book_brings_that_and_an_empty_hand_the_foot() {
    let game = at("knee; foot_on_first_book = yes")
        .table("K*6, 8*3")
        .hand("K")
        .play("meld K");
    assert_eq!(game.view(0).me().pile(&game.public().rules), Pile::Knee);
    assert!(game.play("meld 8 8").public().players[0].in_foot);
}

#[test]
fn a_seven_is_kept_until_its_book_is_made_unless_there_is_nothing_else() {
    at("pennies")
        .hand("7 7 2")
        .refuses("discard 7", "until your side has a clean book");
    assert!(at("pennies").hand("7 7").play("discard 7").holds(0, "7"));
    assert!(
        at("pennies")
            .table("7*7")
            .hand("7 9")
            .play("discard 7")
            .holds(0, "9")
    );
}

#[test]
fn nobody_goes_out_by_discarding_a_seven() {
    let start = |hand| at("pennies").table(BOOKS).in_foot(0).hand(hand);
    start("9*3 7").refuses("meld 9 9 9", "cannot go out by discarding your seven");
    assert_eq!(
        start("9*3 8")
            .play("meld 9 9 9; discard 8")
            .public()
            .went_out,
        Some(0)
    );
    assert_eq!(start("7").play("discard 7").public().went_out, None);
}

#[test]
fn a_round_of_pennies_scores_as_on_paper() {
    let position = at("pennies")
        .table(BOOKS)
        .all_in_foot()
        .hand("3*3")
        .with(|table| table.sides[0].red_threes = 8);
    let books = 500 + 300 + 1000 + 1500;
    let cards = 70 + 80 + 140 + 35 + 15;
    // Two partners each hold a four.
    assert_eq!(
        position.play("meld 3 3 3").score().total(),
        books + cards + 1000 + 100 - 10
    );
}

#[test]
fn about_half_the_rounds_of_pennies_end_with_someone_out() {
    assert!(forecast(&Arc::new(rules("pennies")), 6).rounds_gone_out > 0.42);
}
