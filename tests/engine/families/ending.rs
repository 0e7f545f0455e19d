use std::sync::Arc;

use handfoot::{
    engine::{Move, Phase},
    players::{
        self, Level,
        selfplay::{Event, Fixture},
    },
};

use crate::support::position::{FIVE_BOOKS, Play, Position, at, rules};

fn with_the_books(changes: &str, hand: &str) -> Position {
    let start = at(&format!("gocc; {changes}"));
    start.in_foot(0).table(FIVE_BOOKS).hand(hand)
}

#[test]
fn the_books_needed_may_change_with_the_round_and_the_last_entry_repeats() {
    let rules = Arc::new(rules(
        "classic; clean_books = [1, 2, 3]; dirty_books = [2, 1]; wild_books = [0, 0, 0, 1]",
    ));
    let fixture = Fixture {
        rules: &rules,
        players: 4,
        seed: 1,
        number: 0,
    };
    let mut needed = Vec::new();
    let played = fixture.play(&[Level::Normal], |game, event| {
        let books = game.public().rules.books_to_go_out();
        needed.extend(matches!(event, Event::Deal(..)).then_some([
            books.clean,
            books.dirty,
            books.wild,
        ]));
    });
    assert_eq!(played.unwrap().public().phase, Phase::Over);
    assert_eq!(needed, [[1, 2, 0], [2, 1, 0], [3, 1, 0], [3, 1, 1]]);
}

#[test]
fn going_out_may_need_a_clean_book_of_every_special_rank_besides_the_others() {
    let special = "special_books = 5: 3000, 8: 900; special_books_needed = yes";
    let start = with_the_books(special, "K*3");
    let needs = "needs a clean book of eights, plus 1 clean book before";
    start.clone().refuses("meld K K K", needs);
    start
        .clone()
        .table("A*7, 8*6 2")
        .refuses("meld K K K", "needs a clean book of eights before");
    start
        .clone()
        .table("8*7")
        .refuses("meld K K K", "needs 1 clean book before");
    assert_eq!(
        start.table("8*7, A*7").play("meld K K K").score().going_out,
        300
    );
}

#[test]
fn with_no_final_discard_the_last_card_is_laid() {
    let start = with_the_books("no_final_discard = yes", "K*3 4");
    start.clone().refuses("meld K K K", "with no discard");
    assert_eq!(start.play("meld K K K, 4").score().going_out, 300);
}

#[test]
fn with_no_final_discard_a_floating_player_who_discards_plays_on() {
    let start = with_the_books("no_final_discard = yes; floating = yes", "K*3 Q");
    let game = start.play("meld K K K; discard Q");
    assert_eq!(
        (game.public().went_out, game.public().to_move()),
        (None, Some(1))
    );
}

#[test]
fn a_way_out_may_spoil_a_clean_book_and_then_make_a_dirty_one_of_its_rank() {
    let wilds = "wilds_on_clean_books = yes; wilds_on_dirty_books = yes; no_final_discard = yes";
    let start = at(&format!("gocc; {wilds}; clean_books = 0; dirty_books = 2"));
    let start = start
        .in_foot(0)
        .table("5*7, 5*4")
        .hand("5 5 2 JK")
        .last_round(100_000);
    let lay = players::suggested_lay(&start.view()).unwrap();
    assert!(start.view().preview_meld(&lay).unwrap().hand.is_empty());
}

#[test]
fn after_someone_goes_out_everyone_else_has_one_more_turn() {
    let game = with_the_books("last_turn = yes", "K*3").play("meld K K K");
    let turn = "draw; discard 6";
    let game = game.play(turn).play(turn);
    assert_eq!(
        (game.public().went_out, game.public().to_move()),
        (Some(0), Some(3))
    );
    let game = game.play(turn);
    assert_eq!(
        (game.public().phase, game.public().scores[0].went_out),
        (Phase::Deal, Some(0))
    );
}

#[test]
fn the_last_turns_go_only_as_far_as_the_stock() {
    let start = with_the_books("last_turn = yes; reshuffles = 0", "K*3").stock("6*3");
    assert_eq!(
        start.play("meld K K K; draw; discard 6").score().going_out,
        300
    );
}

#[test]
fn in_the_last_turns_others_may_go_out_unasked_and_only_the_first_gets_the_bonus() {
    let start = with_the_books("last_turn = yes; ask_to_go_out = yes", "K*3").all_in_foot();
    let start = start.table_of(1, FIVE_BOOKS).stock("4*20");
    let out = "draw; meld 4 4 4";
    let game = start
        .play("ask; yes; meld K K K")
        .play(out)
        .play(out)
        .play(out);
    let bonuses = game.public().scores[0]
        .sides
        .iter()
        .map(|side| (side.going_out, side.held));
    assert_eq!(Vec::from_iter(bonuses), [(300, 0), (0, 0)]);
}

#[test]
fn a_partner_who_has_only_picked_up_the_foot_has_not_played_from_it() {
    let start = with_the_books("partner_played_foot = yes", "K*3 Q").hand_of(2, "6");
    let lap = "draw; discard 6; draw; discard 6; draw; discard 6; draw";
    let game = start.play("discard Q; draw; discard 6");
    let game = game.play("draw; meld 6 book: 6 6; discard 6; draw; discard 6; draw");
    assert!(game.public().players[2].in_foot);
    game.clone()
        .refuses("meld K K K, 6 book: 6 6", "has played from their foot");
    let game = game.play("discard 6").play(lap);
    assert_eq!(
        game.play("meld K K K, 6 book: 6 6 6").score().going_out,
        300
    );
}

#[test]
fn only_a_player_who_can_go_out_may_ask_and_after_a_yes_they_must() {
    let holding = |hand| with_the_books("ask_to_go_out = yes; yes_obliges = yes", hand);
    holding("K*3 Q J").refuses("ask", "only when you can go out");
    let asked = || holding("K*3 Q Q 2 J").play("ask; yes");
    asked().refuses("discard J", "have to go out");
    asked().refuses("meld K K K 2", "have to go out");
    assert_eq!(
        asked()
            .play("meld K K K; meld Q Q 2; discard J")
            .score()
            .going_out,
        300
    );
    holding("K*3 Q Q 2 J").play("ask; no; discard J");
}

#[test]
fn every_level_goes_out_when_obliged_even_to_lose() {
    let start = with_the_books("ask_to_go_out = yes; yes_obliges = yes", "K*3 Q Q 2 J");
    let game = start.last_round(-100_000).play("ask; yes");
    for level in Level::ALL {
        let Move::Meld(lay) = players::choose(level, &game.view(0), 0) else {
            panic!("{level} does not lay");
        };
        assert_eq!(game.view(0).preview_meld(&lay).unwrap().hand.len(), 1);
    }
}

#[test]
fn a_player_who_cannot_go_out_may_float_by_laying_every_card() {
    let start = |more: &str| {
        at(&format!("gocc; floating = yes{more}"))
            .in_foot(0)
            .hand("K*3")
    };
    start("").down().refuses("meld K K K", "must keep a card");
    let game = start("; float_by_laying = yes").down().play("meld K K K");
    let table = game.public();
    assert_eq!(
        (
            table.to_move(),
            table.went_out,
            table.players[0].hand,
            table.discards.len()
        ),
        (Some(1), None, 0, 0)
    );
    let with_books = |more| {
        start(more)
            .table(crate::support::position::FIVE_BOOKS)
            .play("meld K K K")
            .public()
            .went_out
    };
    assert_eq!(with_books("; float_by_laying = yes"), Some(0));
    assert_eq!(
        with_books("; float_by_laying = yes; must_discard_to_go_out = yes"),
        None
    );
}
