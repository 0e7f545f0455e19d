//! Each setting that the two rule sheets do not use, worked through on paper.

use std::sync::Arc;

use handfoot::engine::{
    Cards, Game, Move, Phase, Refusal, RoundScore, Seed, SideScore, rules::MAX_ROUNDS,
};

use crate::support::position::{FIVE_BOOKS, Play, Position, at, cards, dealt, rules};

fn on_table(game: &Game) -> SideScore {
    SideScore::on_table(&game.public().sides[0], &game.public().rules)
}

fn ready_to_go_out(changes: &str) -> Position {
    let start = at(&format!("gocc; {changes}"));
    start.in_foot(0).table(FIVE_BOOKS).hand("K*3")
}

#[test]
fn quick_seats_two_to_six_and_takes_about_sixty_turns_with_four() {
    let quick = Arc::new(rules("quick"));
    assert_eq!(quick.players, [2, 3, 4, 5, 6]);
    let turns = handfoot::players::forecast(&quick, 4).turns;
    assert!((48..=72).contains(&turns), "{turns}");
}

#[test]
fn two_to_eight_may_play_alone_in_pairs_or_in_threes() {
    let partners = |players, side_size| {
        let text = format!("gocc; players = [{players}]; decks = [8]; side_size = {side_size}");
        dealt(&text).public().partners_of(0).collect::<Vec<_>>()
    };
    assert_eq!(partners(2, 1), [0; 0]);
    assert_eq!(partners(8, 2), [4]);
    assert_eq!(partners(6, 3), [2, 4]);
}

#[test]
fn in_threes_a_pile_is_passed_to_the_next_partner() {
    let text = "gocc; players = [6]; side_size = 3; passing = [partner]; peek_at_foot = true";
    let deal = Seed([7; 32]).deal(&rules(text), 6);
    let passed: Cards = deal.piles[0][1].iter().copied().collect();
    assert_eq!(dealt(text).view(2).foot, Some(&passed));
}

#[test]
fn with_fifteen_to_a_pile_the_perfect_cut_is_thirty() {
    let rules = Arc::new(rules("gocc; pile_size = 15"));
    let mut deal = Seed([1; 32]).deal(&rules, 4);
    deal.cuts = vec![30, 25, 35, 29];
    let mut game = Game::new(rules, 4, 0).unwrap();
    game.deal(&deal).unwrap();
    assert_eq!((game.view(0).hand.len(), game.public().stock), (15, 96));
    assert_eq!(on_table(&game).perfect_cut, 100);
}

#[test]
fn the_top_of_the_stock_is_turned_up() {
    let game = dealt("gocc; turn_up = true");
    let top = Seed([7; 32]).deal(&rules("gocc"), 4).stock[0];
    assert_eq!(game.public().discards, [top]);
    assert_eq!(game.public().stock, 216 - 88 - 1);
}

#[test]
fn a_take_of_up_to_five_brings_what_the_pile_has() {
    let start = at("gocc; take_up_to = 5").hand("A A 4");
    let game = start.clone().facing("6 7 8 9 10 J A").play("take");
    assert!(game.holds(0, "4 8 9 10 J") && game.public().discards == cards("6 7"));
    assert!(start.facing("J A").play("take").holds(0, "4 J"));
}

#[test]
fn a_take_may_bring_the_whole_pile() {
    let start = at("gocc; take_whole_pile = true").hand("A A 4");
    let game = start.facing("9*30 A").play("take");
    assert!(game.holds(0, "4 9*30") && game.public().discards.is_empty());
}

#[test]
fn taking_may_wait_until_the_side_is_down() {
    let start = at("gocc; take_only_when_down = true").hand("A A 4");
    (start.clone().facing("A")).refuses("take", "has to go down before");
    assert!(start.down().facing("A").play("take").holds(0, "4"));
}

#[test]
fn a_red_three_that_is_drawn_is_laid_aside_replaced_and_scored() {
    let start = at("gocc; lay_red_threes = true").facing("");
    let game = start.stock("3H 3S 3D K Q").play("draw");
    assert!(game.holds(0, "4 3S K") && game.public().stock == 1);
    assert_eq!(on_table(&game).total(), 200);
    assert!(!game.public().sides[0].down);
}

#[test]
fn red_threes_leave_a_foot_when_it_is_picked_up_and_a_take_when_it_is_made() {
    let start = at("mattson; lay_red_threes = true").stock("K Q J 10");
    let game = start.clone().hand("A*3").foot("3H 9").play("meld A A A");
    assert!(game.holds(0, "9 K"));
    let game = start.hand("A A").facing("3D 9 A").play("take");
    assert!(game.holds(0, "9 K") && on_table(&game).red_three_bonus == 100);
}

#[test]
fn red_threes_leave_every_hand_at_the_deal() {
    let reds = |game: &Game| {
        let held = (0..4).flat_map(|seat| game.view(seat).hand.iter());
        held.filter(|card| card.is_red_three()).count()
    };
    let (kept, laid) = (dealt("classic; lay_red_threes = false"), dealt("classic"));
    assert!(reds(&kept) > 0 && reds(&laid) == 0);
    assert_eq!(laid.public().stock + laid.public().laid.len(), 165);
}

#[test]
fn a_red_three_that_the_stock_cannot_replace_stays_and_costs_its_penalty() {
    let start = at("gocc; lay_red_threes = true").facing("").stock("3H K");
    let game = start.play("draw; discard K");
    assert_eq!(
        (game.score().threes, game.score().red_three_bonus),
        (-300, 0)
    );
}

#[test]
fn seven_wilds_are_a_book_with_its_own_bonus_that_takes_no_more() {
    let start = at("gocc; wild_melds = true; wild_bonus = 2000").hand("2*6 JK*2 9");
    let game = start.play("meld 2 2 JK; meld wilds: 2 2 2 JK");
    assert_eq!(on_table(&game).total(), 2000 + 5 * 20 + 2 * 50);
    assert_eq!(on_table(&game).books.to_string(), "1 wild book");
    game.refuses("meld wilds book: 2", "takes no more");
}

#[test]
fn going_out_may_need_a_book_of_wilds() {
    let start = ready_to_go_out("wild_melds = true; wild_books = 1");
    start.clone().refuses("meld K K K", "needs 1 wild book");
    assert_eq!(start.table("2*7").play("meld K K K").score().going_out, 300);
}

#[test]
fn only_a_clean_book_of_the_special_rank_earns_the_special_bonus() {
    let start = at("gocc; special_rank = 7");
    let score = on_table(&start.table("7*7, 7*6 2, 8*7").game());
    assert_eq!((score.clean_bonus, score.dirty_bonus), (1500 + 500, 300));
    assert_eq!(score.books.clean, 2);
}

#[test]
fn a_closed_book_is_exactly_seven_cards() {
    let start = at("gocc; add_to_books = false").hand("K*5 9").table("K*5");
    let words = "A book is closed at 7 cards, and takes no more.";
    start.clone().refuses("meld K K K", words);
    start.clone().refuses("meld K K; meld K", words);
    let game = start.play("meld K K, K K K");
    assert_eq!((on_table(&game).books.clean, game.meld("K").size()), (1, 3));
}

#[test]
fn wilds_may_go_on_a_dirty_book_within_the_limit_and_never_on_a_clean_one() {
    let start = at("gocc; wilds_on_dirty_books = true").hand("2*3 9");
    let start = start.table("K*7, K*6 2, Q*7");
    let game = start.clone().play("meld K book: 2 2");
    let wilds = game.public().sides[0].books.iter().map(|book| book.wilds());
    assert_eq!(wilds.collect::<Vec<_>>(), [0, 3, 0]);
    game.refuses("meld K book: 2", "The limit of wilds in a meld is 3");
    start.refuses("meld Q book: 2", "only on a dirty book");
}

#[test]
fn with_twice_as_many_naturals_a_second_wild_needs_four() {
    let start = at("gocc; twice_as_many_naturals = true").hand("K*4 2*3 9");
    let words = "With 2 wilds a meld needs 4 naturals; the kings would have 3.";
    start.clone().refuses("meld K K K 2 2", words);
    start.refuses(
        "meld K K K K 2 2; meld K: 2",
        "needs 6 naturals; the kings would have 4",
    );
}

#[test]
fn going_out_may_wait_for_every_partner_to_be_in_their_foot() {
    let start = ready_to_go_out("partners_in_foot = true; players = [6]; side_size = 3").in_foot(2);
    (start.clone()).refuses("meld K K K", "until every partner is in their foot");
    assert_eq!(start.in_foot(4).play("meld K K K").score().going_out, 300);
}

#[test]
fn going_out_may_need_the_partners_yes() {
    let start = ready_to_go_out("ask_to_go_out = true");
    (start.clone()).refuses("meld K K K", "needs your partner's leave");
    (start.clone()).refuses("ask; no; meld K K K", "needs your partner's leave");
    start.clone().refuses("ask; no; ask", "already asked");
    assert_eq!(start.play("ask; yes; meld K K K").score().going_out, 300);
}

#[test]
fn only_the_partner_answers_and_the_asker_waits() {
    let mut game = ready_to_go_out("ask_to_go_out = true").play("ask");
    assert_eq!(game.public().to_move(), Some(2));
    for seat in [0, 1] {
        assert_eq!(
            game.apply(seat, &Move::Answer(true)),
            Err(Refusal::NotAsked)
        );
    }
    let discard = Move::Discard(cards("K")[0]);
    assert_eq!(game.apply(0, &discard), Err(Refusal::AwaitingAnswer));
}

#[test]
fn leave_lasts_for_one_turn_and_is_asked_only_from_the_foot() {
    let round = "draw; discard 4; ".repeat(3);
    let moves = format!("ask; yes; discard K; {round}draw; meld K book: K K");
    let start = ready_to_go_out("ask_to_go_out = true").table("K*7");
    let game = start.play(&moves);
    game.refuses("meld 6 6", "needs your partner's leave");
    at("gocc; ask_to_go_out = true").refuses("ask", "once you are in your foot");
    at("gocc").refuses("ask", "you need nobody's leave");
}

#[test]
fn a_game_has_one_round_for_each_minimum() {
    let game = at("gocc; minimums = [50]").stock("").play("discard 4");
    assert_eq!(game.public().phase, Phase::Over);
    assert_eq!(
        rules("gocc").with_rounds(5).minimums,
        [50, 90, 120, 150, 150]
    );
    assert_eq!(rules("gocc").with_rounds(0).minimums, [50]);
}

#[test]
fn a_game_to_a_score_ends_with_the_round_that_reaches_it() {
    // 1,900 for books, 300 for going out and 280 on the table, less the partner's 15.
    let after = |target: i32| {
        let start = ready_to_go_out(&format!("minimums = [50]; target_score = {target}"));
        start.play("meld K K K").public().phase
    };
    assert_eq!([after(2465), after(2466)], [Phase::Over, Phase::Deal]);
}

#[test]
fn a_game_to_a_score_that_nobody_reaches_still_ends() {
    let nothing = RoundScore {
        scoring: Default::default(),
        sides: vec![SideScore::default(); 2],
        went_out: None,
        turns: 1,
    };
    let start = at("gocc; target_score = 100000").stock("");
    let start = start.with(|table| table.scores = vec![nothing; MAX_ROUNDS - 1]);
    assert_eq!(start.play("discard 4").public().phase, Phase::Over);
}
