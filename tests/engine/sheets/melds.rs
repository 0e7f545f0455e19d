use handfoot::engine::{BookKind, Game, Move, Target};

use crate::support::position::{Play, at, rules};

fn books(game: &Game) -> Vec<(BookKind, usize)> {
    let books = game.public().sides[0].books.iter();
    books.map(|book| (book.kind(), book.size())).collect()
}

#[test]
fn the_minimum_rises_each_round() {
    assert_eq!(rules("gocc").minimums, [50, 90, 120, 150]);
    assert_eq!(rules("mattson").minimums, [30, 60, 90, 120]);
    let second = at("gocc").hand("A*3 4*3 9").with(|table| table.round = 1);
    let words = "Going down needs 90 points; these make 75.";
    second.refuses("meld A A A, 4 4 4", words);
}

#[test]
fn several_melds_in_one_move_may_make_exactly_the_minimum() {
    let start = at("gocc").hand("K*3 4*4 9");
    start.clone().refuses("meld K K K, 4 4 4", "these make 45");
    assert!(start.play("meld K K K, 4 4 4 4").public().sides[0].down);
}

#[test]
fn a_books_bonus_does_not_count_towards_the_minimum() {
    at("gocc").hand("4*7 9").refuses("meld 4 x7", "make 35");
}

#[test]
fn once_a_player_is_down_their_partner_needs_no_minimum_and_shares_the_melds() {
    let start = at("gocc").hand("A*3 9 9").hand_of(2, "A 5*3 9");
    let opponent = "meld A A A; discard 9; draw";
    let too_few = format!("{opponent}; meld 6 6 4");
    start.clone().refuses(&too_few, "needs 3 cards");
    let game = start.play(&format!("{opponent}; discard 4; draw; meld A; meld 5 5 5"));
    assert_eq!((game.meld("A").size(), game.meld("5").size()), (4, 3));
}

#[test]
fn one_sides_first_lay_does_not_excuse_another() {
    let start = at("gocc").hand("A*3 9 9").hand_of(1, "6 9");
    start.refuses("meld A A A; discard 9; draw; meld 6 6 6", "needs 50 points");
}

#[test]
fn a_meld_starts_with_three_cards_and_grows_by_one() {
    let start = at("gocc").hand("K*4 9").down();
    let words = "A new meld needs 3 cards; this one of kings has 2.";
    start.clone().refuses("meld K K", words);
    assert_eq!(start.play("meld K K K; meld K").meld("K").size(), 4);
}

#[test]
fn a_meld_is_of_one_rank() {
    let start = at("gocc").hand("K K Q 9").down();
    start.refuses("meld K: K K Q", "Q♣ does not belong in a meld of kings.");
}

#[test]
fn jokers_and_twos_are_wild() {
    let game = at("gocc").hand("K*3 2 JK 9").play("meld K K K 2 JK");
    assert_eq!((game.meld("K").size(), game.meld("K").wilds()), (5, 2));
}

#[test]
fn threes_make_no_meld() {
    for preset in ["gocc", "mattson"] {
        let start = at(preset).hand("3*3 9").down();
        start.refuses("meld 3C 3C 3C", "Threes make no meld.");
    }
}

#[test]
fn wilds_alone_make_no_meld() {
    for lay in ["meld wilds: 2 2 JK", "meld K: 2 2 JK"] {
        let start = at("mattson").hand("2 2 JK 9");
        start.refuses(lay, "Wilds alone make no meld");
    }
}

#[test]
fn in_gocc_naturals_always_outnumber_wilds() {
    let start = at("gocc").hand("K*4 2*3 9").down();
    let words = "With 2 wilds a meld needs 3 naturals; the kings would have 2.";
    start.clone().refuses("meld K K 2 2", words);
    start.clone().refuses("meld K K 2; meld K: 2", words);
    let game = start.play("meld K K K K 2 2 2");
    assert_eq!(books(&game), [(BookKind::Dirty, 7)]);
}

#[test]
fn in_mattson_a_meld_holds_two_wilds_at_most_even_with_one_natural() {
    let start = at("mattson").hand("K*4 2*3 9");
    assert_eq!(start.clone().play("meld K 2 2").meld("K").size(), 3);
    let words = "The limit of wilds in a meld is 2; the kings would have 3.";
    start.refuses("meld K K K K 2 2 2", words);
}

#[test]
fn seven_cards_are_a_book_that_is_clean_with_no_wild_and_dirty_with_any() {
    let start = at("gocc").hand("K 2 9").table("K*6");
    assert_eq!(books(&start.clone().game()), []);
    assert_eq!(books(&start.clone().play("meld K")), [(BookKind::Clean, 7)]);
    assert_eq!(books(&start.play("meld K: 2")), [(BookKind::Dirty, 7)]);
}

#[test]
fn naturals_may_be_added_to_a_book_and_wilds_may_not() {
    let start = at("gocc").hand("K Q 2 9").table("K*6 2");
    let game = start.clone().play("meld K book: K");
    assert_eq!(books(&game), [(BookKind::Dirty, 8)]);
    (start.clone()).refuses("meld K book: 2", "Only naturals may be added to a book.");
    start.refuses("meld Q book: Q", "Your side has no book of queens.");
}

#[test]
fn a_natural_goes_on_the_oldest_book_of_its_rank() {
    let game = at("gocc").hand("K 9").table("K*6 2, K*7").play("meld K");
    assert_eq!(books(&game), [(BookKind::Dirty, 8), (BookKind::Clean, 7)]);
}

#[test]
fn a_side_may_start_a_second_meld_of_a_rank_once_the_first_is_a_book() {
    let start = at("gocc").hand("K*3 9");
    let game = start.clone().table("K*7").play("meld K K K");
    assert_eq!((books(&game).len(), game.meld("K").size()), (1, 3));
    assert_eq!(start.table("K*3").play("meld K K K").meld("K").size(), 6);
}

#[test]
fn wilds_must_fit_among_a_books_first_seven_cards() {
    let start = at("gocc").hand("K 2 2 9").table("K*6");
    let game = start.clone().play("meld K 2");
    assert_eq!(books(&game), [(BookKind::Dirty, 8)]);
    start.refuses("meld K: 2 2", "first 7 cards; the kings have room for 1.");
}

#[test]
fn the_limit_on_wilds_is_judged_on_the_first_seven_cards() {
    let start = at("gocc; max_wilds = 6").hand("K*6 2*4 9");
    start.refuses("meld K x6 2 x4", "needs 5 naturals; the kings would have 3");
}

#[test]
fn a_move_of_several_groups_is_all_or_nothing() {
    let start = at("gocc").hand("A*3 K K 9");
    start.refuses("meld A A A, K K", "this one of kings has 2");
}

#[test]
fn a_lay_needs_cards() {
    let mut game = at("gocc").table("K*3").game();
    let (rank, to, cards) = ("K".parse().unwrap(), Target::Meld, Vec::new());
    for groups in [vec![], vec![handfoot::engine::Group { rank, to, cards }]] {
        let refusal = game.apply(0, &Move::Meld(groups)).unwrap_err();
        assert_eq!(refusal.to_string(), "Name the cards to lay.");
    }
}
