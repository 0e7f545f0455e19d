use handfoot::{
    engine::{Move, Rank},
    players::{self, Level},
};

use super::on_table;
use crate::support::position::{FIVE_BOOKS, Play, at, rules};

#[test]
fn black_threes_meld_like_any_rank_but_with_no_wild() {
    let start = || {
        at("gocc; meld_threes = black")
            .down()
            .hand("3*3 3S 3H*3 2 4")
    };
    let game = start().play("meld 3 3 3; meld 3");
    assert_eq!((game.meld("3").size(), on_table(&game).laid), (4, 20));
    assert!(game.holds(0, "3H*3 2 4"));
    start().refuses("meld 3 3 2", "takes no wilds");
    start().refuses("meld 3 red threes", "Only black ones");
    start().refuses("meld 3C 3C 3H", "does not belong in a meld of black threes");
    at("gocc")
        .down()
        .hand("3*3 4")
        .refuses("meld 3 3 3", "Threes make no meld");
}

#[test]
fn red_threes_meld_apart_from_the_black() {
    let start = || {
        at("gocc; meld_threes = all")
            .down()
            .hand("3*3 3H*2 3D*2 K*3 4")
    };
    start().refuses("meld 3 3 3", "red or black");
    let game = start().play("meld 3 3 3H; meld 3 3 3 K K K");
    let side = &game.public().sides[0];
    assert_eq!(
        [Rank::Three, Rank::RedThree, Rank::King].map(|rank| side.meld(rank).size()),
        [3, 3, 3]
    );
    assert_eq!(start().play("meld 3 black 3s").meld("3").size(), 3);
    assert!(!rules("classic; meld_threes = all").lay_red_threes);
}

#[test]
fn melded_threes_count_toward_the_minimum_and_still_block_the_pile() {
    let start = || at("gocc; meld_threes = black").hand("3*4 K*3 4");
    start().refuses("meld 3 3 3, K K K", "these make 45");
    assert!(start().play("meld threes, K K K").public().sides[0].down);
    start()
        .down()
        .facing("3S")
        .refuses("take", "cannot be taken");
}

#[test]
fn black_threes_may_be_kept_for_the_turn_that_goes_out() {
    let start = |more: &str, hand| {
        at(&format!("gocc; meld_threes = going_out{more}"))
            .table(FIVE_BOOKS)
            .in_foot(0)
            .hand(hand)
    };
    let game = start("", "3*3 K").play("meld 3 3 3; discard K");
    assert_eq!(
        (game.public().scores[0].went_out, game.score().threes),
        (Some(0), 0)
    );
    start("", "3*3 K Q").refuses("meld 3 3 3", "in which you go out");
    start("", "3*3 K*3").refuses("meld 3 3 3; discard K", "in which you go out");
    assert!(
        start("", "3*3 K*3")
            .play("meld 3 3 3; meld K K K")
            .holds(0, "")
    );
    start("; ask_to_go_out = yes", "3*3 K*3").refuses("meld 3 3 3", "in which you go out");
    at("gocc; meld_threes = going_out")
        .down()
        .hand("3*3 K")
        .refuses("meld 3 3 3", "in which you go out");
    for level in Level::ALL {
        let position = start("", "3*3 K").last_round(10_000);
        assert!(
            matches!(players::choose(level, &position.view(), 0), Move::Meld(_)),
            "{level}"
        );
    }
}

#[test]
fn a_book_of_threes_is_clean_and_may_have_a_bonus_of_its_own() {
    for (more, bonus) in [
        ("", 500),
        ("; three_bonus = 1000", 1000),
        ("; three_bonus = 0", 0),
    ] {
        let game = at(&format!("gocc; meld_threes = all{more}"))
            .down()
            .hand("3H*7 4")
            .play("meld threes");
        let score = on_table(&game);
        assert_eq!(
            (score.books.clean, score.clean_bonus, score.laid),
            (1, bonus, 35)
        );
    }
}
