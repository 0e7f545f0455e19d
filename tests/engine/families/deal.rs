use std::sync::Arc;

use handfoot::{
    engine::{
        Card, Cards, Deal, Game, LiveGame, Move, Phase, Pile, Rank, Seed,
        record::{Replay, Writer},
    },
    players::{self, Level},
};
use serde_json::Value;

use super::on_table;
use crate::{
    engine::played::names,
    support::position::{Play, at, cards, dealt, rules},
};

/// A game of four, dealt after these cards have been swapped into the places chosen.
fn stacked(text: &str, wanted: &str, place: fn(&mut Deal, usize) -> &mut Card) -> Game {
    let rules = Arc::new(rules(text));
    let mut deal = Seed([7; 32]).deal(&rules, 4);
    for (n, card) in cards(wanted).into_iter().enumerate() {
        let from = deal.stock.iter().rposition(|&other| other == card).unwrap();
        deal.stock[from] = std::mem::replace(place(&mut deal, n), card);
    }
    let mut game = Game::new(rules, 4, 0).unwrap();
    game.deal(&deal).unwrap();
    game
}

#[test]
fn side_size_may_differ_with_the_size_of_the_table() {
    let rules = Arc::new(rules("gocc; players = [6, 3, 4]; side_size = [3, 1, 2]"));
    let sides = |players| {
        Game::new(rules.clone(), players, 0)
            .unwrap()
            .public()
            .sides
            .len()
    };
    assert_eq!([3, 4, 6].map(sides), [3, 2, 2]);
}

#[test]
fn twelve_may_play_with_fourteen_decks() {
    let game = dealt("gocc; players = 12; decks = 14");
    assert_eq!(
        (game.public().sides.len(), game.all_cards().len()),
        (6, 756)
    );
    assert_eq!(game.public().partners_of(1).collect::<Vec<_>>(), [7]);
}

#[test]
fn a_deck_has_as_many_jokers_as_the_rules_say() {
    for (jokers, in_four_decks) in [(0, 0), (1, 4), (4, 16)] {
        let game = dealt(&format!("gocc; jokers_per_deck = {jokers}"));
        assert_eq!(game.all_cards().count_rank(Rank::Joker), in_four_decks);
        assert_eq!(game.public().stock, 208 + in_four_decks - 88);
    }
}

#[test]
fn a_foot_may_have_its_own_size_and_the_perfect_cut_is_both_piles() {
    let rules = Arc::new(rules("gocc; foot_size = 13"));
    let mut deal = Seed([1; 32]).deal(&rules, 4);
    deal.cuts = vec![24, 22, 19, 29];
    let mut game = Game::new(rules, 4, 0).unwrap();
    game.deal(&deal).unwrap();
    let me = game.view(0).me();
    assert_eq!(
        (me.hand, me.foot, on_table(&game).perfect_cut),
        (11, 13, 100)
    );
    assert_eq!(game.public().sides[1].perfect_cuts, 0);
}

#[test]
fn a_knee_is_played_between_the_hand_and_the_foot() {
    let start = at("gocc; knee_size = 5").table("8*3").hand("K*3");
    let game = start.play("meld K K K");
    assert!(game.holds(0, "8 8") && game.public().turn.reached_knee);
    assert_eq!(game.view(0).me().pile(&game.public().rules), Pile::Knee);
    assert!(!game.view(0).me().in_foot);
    let game = game.play("meld 8 8");
    assert!(game.holds(0, "5 5") && game.view(0).me().in_foot);
}

#[test]
fn a_knee_and_a_foot_still_face_down_both_count_against_their_side() {
    let start = at("gocc; knee_size = 5; reshuffles = 0").stock("");
    // The knee comes up with the discard: two eights and two fives, and a four too for the partner.
    assert_eq!(start.play("discard 4").score().held, -30 - 35);
}

#[test]
fn a_knee_is_the_middle_pile_of_a_record_and_is_passed_with_the_foot() {
    let rules = rules("gocc; knee_size = 5; foot_size = 7; peek_at_foot = true");
    let seed = Seed([3; 32]);
    let mut record = Writer::new(&rules, &names(4), 0);
    record.deal(&seed.deal(&rules, 4), Some(&seed));
    let record = record.finish();
    let (first, deal) = record.split_once('\n').unwrap();
    let mut deal: Value = deal.parse().unwrap();
    let pile = |n: usize| serde_json::from_value::<Cards>(deal["piles"][0][n].clone()).unwrap();
    assert_eq!([0, 1, 2].map(|n| pile(n).len()), [11, 5, 7]);
    let replay = Replay::read(record.as_bytes()).unwrap();
    let (dealer, left) = (
        replay.game().unwrap().view(0),
        replay.game().unwrap().view(1),
    );
    assert_eq!(
        (dealer.hand, left.foot, left.me().knee),
        (&pile(0), Some(&pile(2)), 5)
    );

    deal["piles"][0].as_array_mut().unwrap().swap(1, 2);
    let error = Replay::read(format!("{first}\n{deal}").as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "Line 2: A pile is 5 cards, not 7.");
}

#[test]
fn a_lay_that_uncovered_the_knee_cannot_be_undone() {
    let rules = Arc::new(rules("knee"));
    let mut game = LiveGame::new(rules, 4, 0).unwrap();
    game.deal(Seed([5; 32])).unwrap();
    while let Some(seat) = game.public().to_move() {
        let action = players::choose(Level::Easy, &game.view(seat), 0);
        game.play(seat, &action).unwrap();
        if matches!(action, Move::Meld(_)) && game.view(seat).table.turn.reached_knee {
            let refusal = game.undo(seat).unwrap_err().to_string();
            return assert!(refusal.contains("uncovered your knee"), "{refusal}");
        }
    }
    panic!("nobody laid their way to the knee");
}

fn showing(way: &str, shown: &str) -> Game {
    let text = format!("gocc; decks = 8; passing = keep; pick_hand = yes; shown_card = {way}");
    stacked(&text, shown, |deal, n| &mut deal.piles[0][n][0])
}

#[test]
fn the_first_card_of_each_pile_is_shown_to_its_owner_alone() {
    let game = showing("choose", "KH 4S");
    assert_eq!(game.view(0).shown().unwrap()[..], cards("KH 4S"));
    assert_ne!(game.view(1).shown(), game.view(0).shown());
    assert!(game.view(0).hand.is_empty());
    let picked = game.play("pick 2");
    assert!(picked.view(0).shown().is_none() && picked.view(0).hand.count(cards("4S")[0]) > 0);
}

#[test]
fn the_lower_or_the_higher_card_settles_the_pick_and_a_tie_leaves_it_free() {
    showing("lower", "KH 4S").refuses("pick 1", "lower card is your hand: `pick 2`");
    showing("higher", "KH 4S").refuses("pick 2", "higher card is your hand: `pick 1`");
    for (way, pile) in [("lower", 1), ("higher", 0)] {
        for level in Level::ALL {
            let game = showing(way, "KH 4S");
            assert_eq!(players::choose(level, &game.view(0), 1), Move::Pick(pile));
        }
        showing(way, "9H 9S").play("pick 1");
        showing(way, "9H 9S").play("pick 2");
    }
}

#[test]
fn a_wild_or_a_red_three_that_is_turned_up_is_buried() {
    let turned = |text| stacked(text, "JK 3H 2C 3S", |deal, n| &mut deal.stock[n]);
    let game = turned("gocc; decks = 8; turn_up = yes; bury_upcard = yes");
    assert_eq!(
        (&game.public().discards, game.public().stock),
        (&cards("3S"), 343)
    );
    assert_eq!(
        turned("gocc; decks = 8; turn_up = yes").public().discards,
        cards("JK")
    );
}

#[test]
fn red_threes_may_wait_for_their_holders_turn() {
    let holding = |text| stacked(text, "3H", |deal, _| &mut deal.piles[1][0][0]);
    let red_threes = |game: &Game| {
        game.view(1)
            .hand
            .iter()
            .filter(|card| card.is_red_three())
            .count()
    };
    assert_eq!(red_threes(&holding("classic; decks = 8")), 0);
    let game = holding("classic; decks = 8; red_threes_on_own_turn = yes").play("draw");
    assert!(red_threes(&game) > 0 && game.public().sides[1].red_threes == 0);
    let card = game.view(0).hand.iter().next().unwrap();
    let game = game.play(&format!("discard {card}"));
    assert!(red_threes(&game) == 0 && game.public().sides[1].red_threes > 0);

    let in_foot = at("classic; red_threes_on_own_turn = yes").foot("3H 5 5");
    assert!(in_foot.play("discard 4").holds(0, "3H 5 5"));
}

#[test]
fn laying_the_last_card_of_the_hand_may_end_the_turn() {
    let start = at("gocc; foot_ends_turn = yes; reshuffles = 0")
        .down()
        .hand("K*3");
    let game = start.clone().play("meld K K K");
    assert!(game.holds(0, "5 5") && game.public().discards.is_empty());
    assert_eq!(game.public().to_move(), Some(1));
    assert_eq!(
        start.stock("6").play("meld K K K").public().phase,
        Phase::Deal
    );
}

#[test]
fn with_a_share_of_the_stock_each_nobodys_draws_depend_on_the_others() {
    let draws = |text: &str, takes: bool| {
        let (mut game, mut drawn) = (dealt(text), Vec::new());
        while let Some(seat) = game.public().to_move().filter(|_| drawn.len() < 12) {
            let action = match players::choose(Level::Easy, &game.view(seat), 0) {
                Move::Take(_) if seat == 1 || !takes => Move::Draw,
                action => action,
            };
            game.apply(seat, &action).unwrap();
            if seat == 1 && action == Move::Draw {
                drawn.extend_from_slice(game.view(1).fresh);
            }
        }
        drawn
    };
    let shared = "gocc; take_with_wild = yes; minimums = [5]";
    let split = &format!("{shared}; split_stock = yes");
    assert_eq!(draws(split, true), draws(split, false));
    assert_ne!(draws(shared, true), draws(shared, false));
}
