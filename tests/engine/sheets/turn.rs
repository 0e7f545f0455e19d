use handfoot::engine::{Move, Phase, Refusal};

use crate::support::position::{Play, at, cards};

#[test]
fn a_draw_is_the_top_two_cards_of_the_stock() {
    for preset in ["gocc", "mattson"] {
        let game = at(preset).facing("").stock("K Q J").play("draw");
        assert!(game.holds(0, "4 K Q") && game.public().stock == 1);
    }
}

#[test]
fn a_turn_starts_with_one_draw_or_take() {
    let start = at("gocc").hand("K K K 4").down().facing("K");
    start.clone().refuses("discard 4", "Draw first");
    start.clone().refuses("meld K K K", "Draw first");
    start.clone().refuses("draw; draw", "already drawn");
    start.clone().refuses("draw; take", "already drawn");
    start.refuses("take; draw", "already drawn");
}

#[test]
fn a_discard_ends_the_turn_and_play_goes_left() {
    let game = at("gocc").hand("K 4").play("discard K");
    let table = game.public();
    assert_eq!((table.to_move(), table.phase), (Some(1), Phase::Draw));
    assert_eq!(table.discards, cards("K"));
}

#[test]
fn only_the_player_whose_turn_it_is_may_move() {
    let mut game = at("gocc").facing("").game();
    assert_eq!(game.apply(2, &Move::Draw), Err(Refusal::NotYourTurn));
    let stranger = game.apply(4, &Move::Draw).unwrap_err().to_string();
    assert_eq!(stranger, "There is no seat 4: the 4 seats count from 0.");
}

#[test]
fn only_a_card_that_is_held_can_be_played() {
    let mut game = at("gocc").hand("KH KH 4").down().game();
    let refusal = game.apply(0, &Move::Discard(cards("KS")[0])).unwrap_err();
    assert_eq!(refusal.to_string(), "You do not hold K♠.");
    game.refuses("meld KH KH KH", "You hold only 2 of K♥.");
}

#[test]
fn in_gocc_a_take_is_one_card_laid_with_two_of_its_rank() {
    let game = at("gocc").hand("K K 4").down().facing("9 K").play("take");
    assert!(game.holds(0, "4") && game.meld("K").size() == 3);
    assert_eq!(game.public().discards, cards("9"));
}

#[test]
fn in_gocc_a_wild_does_not_help_to_take() {
    let start = at("gocc").hand("K 2 4").down().facing("K");
    start.refuses("take K 2", "Taking needs two kings from your hand.");
}

#[test]
fn in_mattson_a_take_is_three_cards_and_the_lower_two_go_to_the_hand() {
    let game = at("mattson").hand("A A 4").facing("9 7 3 A").play("take");
    assert!(game.holds(0, "4 7 3") && game.meld("A").size() == 3);
    assert_eq!(game.public().discards, cards("9"));
}

#[test]
fn in_mattson_a_natural_and_a_wild_are_enough_to_take() {
    let start = at("mattson").hand("A 2 JK 4").facing("7 3 A");
    assert_eq!(start.clone().play("take A 2").meld("A").wilds(), 1);
    start.refuses("take 2 JK", "two aces from your hand, or one and a wild");
}

#[test]
fn in_mattson_nobody_takes_until_the_pile_holds_three() {
    let start = at("mattson").hand("A A 4").facing("7 A");
    start.refuses("take", "3 or more in the discard pile; it holds 2");
}

#[test]
fn a_meld_on_the_table_does_not_stand_in_for_the_two_cards() {
    for table in ["A A A", "A*7"] {
        let start = at("mattson").hand("A 4").table(table).facing("7 3 A");
        start.refuses("take", "Taking needs two aces");
    }
}

#[test]
fn a_three_or_a_wild_on_top_cannot_be_taken() {
    for top in ["3H", "3S", "2", "JK"] {
        let start = at("gocc").hand(&format!("{top}*2 4")).down().facing(top);
        start.refuses("take", "A three or a wild cannot be taken");
    }
}

#[test]
fn the_top_discard_has_to_go_to_the_table() {
    let start = at("gocc").hand("K K K 9 9 4").down().facing("9");
    start.refuses(
        "take K K K",
        "The top discard, 9♣, has to go with the first",
    );
}

#[test]
fn the_top_discard_counts_towards_the_minimum_and_the_cards_under_it_do_not() {
    at("gocc").hand("A A 4").facing("A").play("take");
    let start = at("mattson").hand("4 4 K").facing("JK JK 4");
    start
        .clone()
        .refuses("take", "needs 30 points; these make 15");
    start.refuses("take 4 4 JK", "You hold no jokers");
}

#[test]
fn cards_from_under_the_top_discard_keep_a_hand_from_being_empty() {
    let game = at("mattson").hand("A A").facing("7 3 A").play("take");
    assert!(game.holds(0, "7 3") && !game.view(0).me().in_foot);
}

#[test]
fn laying_the_last_card_of_the_hand_brings_the_foot_into_the_same_turn() {
    let start = at("mattson").hand("K K K").foot("K Q 9");
    let game = start.play("meld K K K; meld K");
    assert!(game.holds(0, "Q 9") && game.view(0).is_to_move());
}

#[test]
fn discarding_the_last_card_of_the_hand_brings_the_foot_for_the_next_turn() {
    let game = at("mattson").hand("4").foot("K Q 9").play("discard 4");
    assert!(game.holds(0, "K Q 9") && game.view(0).me().in_foot);
    assert_eq!(game.public().to_move(), Some(1));
}
