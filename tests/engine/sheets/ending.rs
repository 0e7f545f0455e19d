use handfoot::engine::{Game, Phase, Rank, Refill, Seed, SideScore};

use crate::support::position::{FIVE_BOOKS, FOUR_BOOKS, Play, Position, at, cards, rules};

fn last_cards(preset: &str, table: &str, hand: &str) -> Position {
    at(preset).in_foot(0).table(table).hand(hand)
}

fn went_out(game: &Game) -> Option<usize> {
    game.public().scores.last()?.went_out
}

#[test]
fn going_out_needs_two_clean_books_and_three_dirty() {
    for preset in ["gocc", "mattson"] {
        let short = last_cards(preset, FOUR_BOOKS, "K*3");
        short.refuses("meld K K K", "needs 1 dirty book before you can go out.");
        let game = last_cards(preset, FIVE_BOOKS, "K*3 8").play("meld K K K; discard 8");
        assert_eq!(went_out(&game), Some(0));
    }
}

#[test]
fn a_clean_book_never_counts_as_a_dirty_one() {
    let start = last_cards("gocc", "4*7, 5*7, 6*7, 7*7, 8*7", "K*3");
    start.refuses("meld K K K", "needs 3 dirty books");
}

#[test]
fn the_lay_that_goes_out_may_finish_the_last_book() {
    let game = last_cards("gocc", FOUR_BOOKS, "K*6 2").play("meld K x6 2");
    assert_eq!(went_out(&game), Some(0));
}

#[test]
fn in_gocc_the_last_discard_is_optional() {
    let game = last_cards("gocc", FIVE_BOOKS, "K*3").play("meld K K K");
    assert_eq!(went_out(&game), Some(0));
}

#[test]
fn in_mattson_the_last_card_has_to_be_a_discard() {
    let start = last_cards("mattson", FIVE_BOOKS, "K*3");
    start.refuses("meld K K K", "Keep one card: you go out by discarding it.");
}

#[test]
fn in_gocc_a_player_who_cannot_go_out_keeps_two_cards() {
    let start = last_cards("gocc", FOUR_BOOKS, "K*4 8");
    (start.clone()).refuses("meld K x4", "keep 2 cards, one to discard and one to hold");
    assert!(start.play("meld K x3; discard 8").holds(0, "K"));
}

#[test]
fn in_mattson_a_player_who_cannot_go_out_may_play_on_with_no_cards() {
    let game = last_cards("mattson", "K*3", "K 8").play("meld K; discard 8");
    assert!(game.holds(0, "") && game.public().scores.is_empty());
    let next_turn = game.play("draw; discard 4; draw; discard 4; draw");
    assert!(next_turn.holds(0, "6 6"));
}

#[test]
fn in_mattson_one_of_two_playable_cards_must_still_be_discarded() {
    let start = last_cards("mattson", "K*3", "K K");
    start.refuses("meld K K", "You must keep a card to discard");
}

#[test]
fn nobody_goes_out_from_the_hand() {
    let game = at("gocc").table(FIVE_BOOKS).hand("8").play("discard 8");
    assert!(game.public().scores.is_empty() && game.holds(0, "5 5"));
}

#[test]
fn when_a_player_goes_out_play_stops() {
    let start = last_cards("gocc", FIVE_BOOKS, "8");
    start.refuses("discard 8; draw", "The next round has to be dealt first.");
}

#[test]
fn the_cards_have_the_values_on_their_sheet() {
    let values = |preset| Rank::ALL.map(|rank| rules(preset).value(rank));
    let gocc = [20, 0, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 20, 50];
    let mattson = [20, 0, 5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 20, 50];
    assert_eq!([values("gocc"), values("mattson")], [gocc, mattson]);
}

#[test]
fn a_three_still_held_scores_its_penalty_once() {
    let threes = |preset, three: &str| {
        let start = at(preset).hand(&format!("4 {three}")).stock("");
        start.play("discard 4").score().threes
    };
    assert_eq!([threes("gocc", "3S"), threes("gocc", "3H")], [-100, -300]);
    assert_eq!(
        [threes("mattson", "3C"), threes("mattson", "3D")],
        [0, -500]
    );
}

#[test]
fn a_gocc_round_is_bonuses_and_the_table_less_the_partners_hand_and_foot() {
    let start = last_cards("gocc", &format!("{FIVE_BOOKS}, A A JK"), "8");
    let game = start.hand_of(2, "K 2 3H").play("discard 8");
    let expected = SideScore {
        clean_bonus: 2 * 500,
        dirty_bonus: 3 * 300,
        going_out: 300,
        laid: 35 + 35 + 50 + 50 + 80 + 90,
        held: -(10 + 20 + 5 + 5),
        threes: -300,
        books: game.score().books,
        ..SideScore::default()
    };
    assert_eq!(*game.score(), expected);
    assert_eq!(game.public().totals(), [2200, -30]);
}

#[test]
fn a_mattson_round_has_no_bonus_for_going_out() {
    let game = last_cards("mattson", FIVE_BOOKS, "8").play("discard 8");
    assert_eq!(game.public().totals(), [1000 + 900 + 250, -15, -15]);
}

#[test]
fn an_empty_stock_is_refilled_from_under_the_cards_that_a_take_would_bring() {
    let start = at("mattson").hand("4 K").stock("A").discards("7 8 9 10 J");
    let mut game = start.play("discard 4");
    assert_eq!(game.discards_to_reshuffle(), cards("7 8 9"));
    assert!(game.refill(&Refill::Reshuffle(cards("9 7 K"))).is_err());
    game.refill(&Refill::Reshuffle(cards("9 7 8"))).unwrap();
    assert_eq!(game.public().discards, cards("10 J 4"));
    assert!(game.play("draw").holds(1, "4 A 9"));
}

#[test]
fn the_round_ends_with_nobody_out_when_the_stock_cannot_be_refilled() {
    let too_few = at("gocc").stock("").discards("7");
    let second_time = (at("gocc").stock("").discards("7*9")).with(|table| table.reshuffles = 1);
    for start in [too_few, second_time] {
        let game = start.play("discard 4");
        assert_eq!((game.public().scores.len(), went_out(&game)), (1, None));
        assert_eq!(game.score().going_out, 0);
    }
}

#[test]
fn a_game_is_four_rounds_and_the_highest_total_wins() {
    for preset in ["gocc", "mattson"] {
        let mut game = last_cards(preset, FIVE_BOOKS, "8").play("discard 8");
        for _ in 1..4 {
            let scores = game.public().scores.clone();
            assert_eq!(game.public().phase, Phase::Deal);
            let next = at(preset).stock("").with(|table| table.scores = scores);
            game = next.play("discard 4");
        }
        assert_eq!(game.public().leaders(), [0]);
        let deal = Seed([0; 32]).deal(&rules(preset), game.public().players.len());
        assert!(game.deal(&deal).is_err());
        game.refuses("draw", "The game is over.");
    }
}

#[test]
fn equal_totals_share_the_win() {
    let game = at("gocc").hand("4 4").stock("").play("discard 4");
    assert_eq!(game.public().leaders(), [0, 1]);
}

#[test]
fn a_game_ended_early_is_scored_on_its_finished_rounds() {
    let mut game = last_cards("mattson", FIVE_BOOKS, "8").play("discard 8");
    game.deal(&Seed([0; 32]).deal(&rules("mattson"), 3))
        .unwrap();
    game.abandon();
    assert_eq!(game.public().phase, Phase::Over);
    assert_eq!(game.public().totals(), [2150, -15, -15]);
}
