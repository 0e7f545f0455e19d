use handfoot::{
    engine::{Cards, Move, Phase},
    players::{self, Level},
};

use crate::support::position::{FIVE_BOOKS, Play, at, cards};

#[test]
fn with_a_take_of_zero_the_discard_is_never_taken() {
    let start = at("gocc; take = 0").down().hand("K K 4").facing("K");
    assert!(players::best_take(&start.view()).is_none());
    start.refuses("take", "never taken");
}

#[test]
fn with_a_take_of_zero_every_discard_is_reshuffled() {
    let start = at("gocc; take = 0").hand("4 5").discards("9").stock("");
    let game = start.play("discard 4");
    assert_eq!(game.public().phase, Phase::Reshuffle);
    assert_eq!(game.discards_to_reshuffle(), cards("9 4"));
}

#[test]
fn a_discard_goes_on_an_open_meld_with_no_cards_from_the_hand() {
    let facing = |table| {
        at("gocc; take_onto_meld = yes")
            .table(table)
            .hand("K 4")
            .facing("K")
    };
    let game = facing("K*3").play("take");
    assert!(game.holds(0, "K 4") && game.meld("K").size() == 4);
    assert_eq!(facing("K*3").play("take K: K").meld("K").size(), 5);
    facing("K*7").refuses("take", "needs two kings");
    facing("Q*3").refuses("take", "needs two kings");
    let start = facing("K*3");
    let take = players::best_take(&start.view()).unwrap();
    assert!(take[0].cards.is_empty());
}

#[test]
fn a_wild_is_taken_with_two_of_its_own_kind_for_the_meld_of_wilds() {
    let facing = |rules, hand| at(rules).down().hand(hand).facing("2H");
    let game = facing("whitnack", "2 2 JK 4").play("take");
    assert!(game.holds(0, "JK 4") && game.meld("2").size() == 3);
    facing("whitnack", "2 JK JK 4").refuses("take", "needs two twos");
    facing("whitnack", "2 JK JK 4").refuses("take 2 JK", "needs two twos");
    facing("classic", "2 2 JK 4").refuses("take", "cannot be taken");
    let start = facing("whitnack", "2 2 JK JK 4");
    for level in [Level::Easy, Level::Normal] {
        let Move::Take(groups) = players::choose(level, &start.view(), 0) else {
            panic!("{level} draws");
        };
        assert_eq!(groups[0].cards, cards("2 2"));
    }
}

#[test]
fn a_short_take_is_made_up_from_the_stock_as_far_as_it_goes() {
    let start = at("gocc; take_up_to = 5; take_tops_up = 5")
        .down()
        .hand("K K 4");
    let game = start.clone().stock("7 8 9 10").facing("Q K").play("take");
    assert!(game.holds(0, "4 Q 7 8 9") && game.public().stock == 1);
    assert_eq!(
        game.view(1).table.players[0].seen_in_hand,
        Cards::from_iter(cards("Q"))
    );
    assert!(
        start
            .clone()
            .stock("7 8")
            .facing("K")
            .play("take")
            .holds(0, "4 7 8")
    );
    assert_eq!(start.facing("Q*5 K").play("take").public().stock, 20);
}

#[test]
fn cards_from_the_stock_count_as_held_and_are_not_shown_beforehand() {
    let start = at("gocc; take_tops_up = 3").in_foot(0).table(FIVE_BOOKS);
    let start = start.hand("K K").facing("K");
    let take = players::best_take(&start.view()).unwrap();
    assert!(start.view().preview_take(&take).unwrap().hand.is_empty());
    let game = start.play("take");
    assert!(game.holds(0, "6 6") && game.public().went_out.is_none());
}

#[test]
fn every_card_taken_may_be_laid_and_count_toward_the_minimum() {
    let facing = |rules: &str| {
        at(&format!("gocc; take = 3{rules}"))
            .hand("5 5 A 4")
            .facing("A A 5")
    };
    facing("").refuses("take, A A A", "more aces than you hold");
    let start = facing("; taken_cards_count = yes");
    assert_eq!(players::best_take(&start.view()).unwrap().len(), 2);
    let game = start.play("take, A A A");
    assert!(game.holds(0, "4") && game.public().sides[0].down);
    assert!(game.public().players[0].seen_in_hand.is_empty());
}

#[test]
fn the_pair_for_a_take_still_comes_from_the_hand() {
    let start = at("gocc; take = 3; taken_cards_count = yes")
        .down()
        .hand("K 4");
    start.facing("K K K").refuses("take K K", "needs two kings");
}
