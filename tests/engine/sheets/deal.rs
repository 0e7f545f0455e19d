use std::sync::Arc;

use handfoot::engine::{
    Card, Cards, Deal, Game, Move, Phase, Refusal, Seed, SideScore, rules::FirstPlayer,
};

use crate::support::position::{Play, at, dealt, rules};

fn new_game(preset: &str, players: usize) -> Result<Game, String> {
    Game::new(Arc::new(rules(preset)), players, 0).map_err(|error| error.to_string())
}

/// A game that has skipped to this round, counted from 0, with the feet shown to their owners.
fn deal_in_round(preset: &str, round: usize) -> (Game, Deal) {
    let mut game = at(&format!("{preset}; peek_at_foot = true; reshuffles = 0"))
        .with(|table| {
            table.phase = Phase::Deal;
            table.scores =
                vec![at(preset).stock("").play("discard 4").public().scores[0].clone(); round];
        })
        .game();
    let deal = Seed([3; 32]).deal(&game.public().rules, game.public().players.len());
    game.deal(&deal).unwrap();
    (game, deal)
}

/// Which seat dealt the hand of seat 0, and which its foot.
fn dealers(game: &Game, deal: &Deal) -> [usize; 2] {
    let view = game.view(0);
    [(0, view.hand), (1, view.foot.unwrap())].map(|(pile, held)| {
        let is_it =
            |piles: &Vec<Vec<Card>>| piles[pile].iter().copied().collect::<Cards>() == *held;
        deal.piles.iter().position(is_it).unwrap()
    })
}

#[test]
fn gocc_seats_four_or_six_with_a_deck_each() {
    for players in [4, 6] {
        let deal = Seed([1; 32]).deal(&rules("gocc"), players);
        assert_eq!(deal.stock.len(), players * (54 - 22));
    }
    let refusal = new_game("gocc", 5).unwrap_err();
    assert_eq!(refusal, "These rules are for 4 or 6 players, not 5.");
}

#[test]
fn mattson_seats_three_to_six_with_five_or_six_decks() {
    let decks = [3, 4, 5, 6].map(|players| new_game("mattson", players).unwrap().public().decks());
    assert_eq!(decks, [5, 5, 6, 6]);
    assert!(new_game("mattson", 2).is_err() && new_game("mattson", 7).is_err());
}

#[test]
fn each_deck_keeps_its_two_jokers() {
    assert_eq!(dealt("gocc").all_cards().count(Card::JOKER), 8);
}

#[test]
fn partners_sit_opposite_and_six_are_three_pairs() {
    let partners = |players| {
        let game = new_game("gocc", players).unwrap();
        let table = game.public();
        (table.sides.len(), table.partners_of(1).collect::<Vec<_>>())
    };
    assert_eq!([partners(4), partners(6)], [(2, vec![3]), (3, vec![4])]);
}

#[test]
fn in_mattson_everyone_plays_alone() {
    assert_eq!(new_game("mattson", 4).unwrap().public().sides.len(), 4);
}

#[test]
fn a_hand_and_a_foot_are_eleven_cards_each() {
    for game in [dealt("gocc"), dealt("mattson")] {
        let players = &game.public().players;
        assert!(players.iter().all(|one| (one.hand, one.foot) == (11, 11)));
    }
}

#[test]
fn the_discard_pile_starts_empty() {
    assert!(dealt("gocc").public().discards.is_empty());
}

#[test]
fn gocc_passes_left_then_right_then_to_the_partner_then_not_at_all() {
    let by_round = [0, 1, 2, 3].map(|round| {
        let (game, deal) = deal_in_round("gocc", round);
        dealers(&game, &deal)
    });
    assert_eq!(by_round, [[0, 3], [0, 1], [0, 2], [0, 0]]);
}

#[test]
fn mattson_passes_one_pile_to_each_neighbour() {
    let (game, deal) = deal_in_round("mattson", 0);
    assert_eq!(dealers(&game.play("pick 1"), &deal), [2, 1]);
}

#[test]
fn the_first_player_moves_one_seat_on_each_round() {
    let first = [0, 1, 2, 3].map(|round| deal_in_round("mattson", round).0.public().turn.seat);
    assert_eq!(first, [0, 1, 2, 0]);
}

#[test]
fn in_mattson_the_oldest_starts_and_the_stock_is_in_two_piles() {
    let rules = rules("mattson");
    assert_eq!(rules.first_player, FirstPlayer::Oldest);
    assert_eq!(rules.stock_piles, 2);
}

#[test]
fn in_mattson_a_player_picks_the_hand_unseen_before_drawing() {
    let game = dealt("mattson; peek_at_foot = true");
    assert!(game.view(0).hand.is_empty() && game.view(0).foot.is_none());
    game.clone().refuses("draw", "Pick which pile");
    game.clone().refuses("pick 1; pick 2", "already picked");
    let (first, second) = (game.clone().play("pick 1"), game.play("pick 2"));
    assert_eq!(first.view(0).foot, Some(second.view(0).hand));
}

#[test]
fn nobody_waits_for_their_turn_to_pick() {
    let mut game = dealt("mattson");
    assert_eq!(game.apply(2, &Move::Pick(2)), Err(Refusal::NoSuchPile));
    assert_eq!(game.apply(2, &Move::Pick(1)), Ok(()));
    assert_eq!(game.view(2).hand.len(), 11);
}

#[test]
fn in_gocc_there_is_nothing_to_pick() {
    dealt("gocc").refuses("pick 1", "nothing to pick");
}

#[test]
fn the_foot_is_face_down_to_its_owner_too() {
    assert_eq!(dealt("gocc").view(0).foot, None);
}

#[test]
fn each_cut_of_exactly_twenty_two_earns_a_hundred_in_gocc_and_nothing_in_mattson() {
    let bonuses = |preset| {
        let mut game = new_game(preset, 4).unwrap();
        let mut deal = Seed([1; 32]).deal(&rules(preset), 4);
        deal.cuts = vec![22, 21, 22, 23];
        game.deal(&deal).unwrap();
        let table = game.public();
        [0, 1].map(|side| SideScore::on_table(&table.sides[side], &table.rules).total())
    };
    assert_eq!([bonuses("gocc"), bonuses("mattson")], [[200, 0], [0, 0]]);
}

#[test]
fn a_deal_that_could_not_happen_is_refused_with_the_numbers() {
    let refusal = |spoil: fn(&mut Deal)| {
        let mut deal = Seed([1; 32]).deal(&rules("gocc"), 4);
        spoil(&mut deal);
        let outcome = new_game("gocc", 4).unwrap().deal(&deal);
        outcome.unwrap_err().to_string()
    };
    let cut = refusal(|deal| deal.cuts[0] = 28);
    assert_eq!(cut, "A cut is of 17 to 27 cards, not 28.");
    let pile = refusal(|deal| deal.piles[1][1].truncate(10));
    assert_eq!(pile, "A pile is 11 cards, not 10.");
    let jokers = refusal(|deal| deal.stock.extend([Card::JOKER; 300]));
    assert_eq!(jokers, "There should be 8 of JK here, not 308.");
    assert!(refusal(|deal| deal.piles.truncate(3)).contains("each of the 4 seats"));
}
