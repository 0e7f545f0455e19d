use handfoot::engine::BookCount;

use super::on_table;
use crate::support::position::{Play, at};

#[test]
fn a_meld_may_be_half_wilds_but_no_more() {
    let start = at("gocc; naturals_match_wilds = yes")
        .down()
        .hand("K*3 2*4 4");
    assert_eq!(start.clone().play("meld K K 2 2").meld("K").wilds(), 2);
    assert_eq!(start.clone().play("meld K K K 2 2 2").meld("K").wilds(), 3);
    start.clone().refuses("meld K 2 2", "a meld needs");
    start.refuses("meld K K 2 2 2", "a meld needs");
}

#[test]
fn a_side_with_a_book_of_a_rank_starts_no_other_meld_of_it() {
    let start = |more| {
        at(&format!("gocc; one_pile_per_rank = yes{more}"))
            .table("K*7")
            .hand("K*3 4")
    };
    let game = start("").play("meld K K K");
    assert_eq!(
        (
            game.public().sides[0].books[0].size(),
            game.meld("K").size()
        ),
        (10, 0)
    );
    start("; add_to_books = no").refuses("meld K K K", "closed at 7");
    start("")
        .hand("K K 2 4")
        .refuses("meld K K 2", "Only naturals");
}

#[test]
fn a_wild_on_a_clean_book_makes_it_dirty() {
    let start = at("gocc; wilds_on_clean_books = yes")
        .table("K*7")
        .hand("2*4 4");
    let game = start.clone().play("meld K book: 2");
    assert_eq!(
        (on_table(&game).clean_bonus, on_table(&game).dirty_bonus),
        (0, 300)
    );
    game.refuses("meld K book: 2", "only on a clean book");
    start.refuses("meld K book: 2 2 2 2", "limit of wilds in a meld is 3");
}

#[test]
fn a_wild_spoils_no_clean_book_while_a_dirty_one_can_have_it() {
    let start = at("gocc; wilds_on_clean_books = yes; wilds_on_dirty_books = yes");
    let game = start.table("K*7, K*6 2").hand("2 4").play("meld K book: 2");
    let (clean, dirty, wild) = (1, 1, 0);
    assert_eq!(on_table(&game).books, BookCount { clean, dirty, wild });
}

#[test]
fn each_special_rank_has_its_own_bonus_for_a_clean_book() {
    let start = at("gocc; special_rank = 7; special_books = [[5, 3000], [\"A\", 900]]");
    let score = on_table(&start.table("7*7, 5*7, A*7, K*7, 5*6 2").game());
    assert_eq!(
        (score.clean_bonus, score.dirty_bonus),
        (1500 + 3000 + 900 + 500, 300)
    );
}

#[test]
fn red_threes_count_against_a_side_that_never_went_down() {
    let start =
        at("classic; red_threes_need_down = yes").with(|table| table.sides[0].red_threes = 2);
    assert_eq!(
        start
            .clone()
            .stock("")
            .play("discard 4")
            .score()
            .red_three_bonus,
        -200
    );
    assert_eq!(
        start
            .down()
            .stock("")
            .play("discard 4")
            .score()
            .red_three_bonus,
        200
    );
}

#[test]
fn each_set_of_red_threes_scores_in_place_of_its_single_bonuses() {
    let bonus = |laid| {
        let start = at("classic; red_three_set = [7, 1000]");
        on_table(&start.with(|table| table.sides[0].red_threes = laid).game()).red_three_bonus
    };
    assert_eq!([6, 7, 9, 14].map(bonus), [600, 1000, 1200, 2000]);
}
