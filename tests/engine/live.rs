//! Seeds, logs and saved states of a game as people play it.

use std::sync::Arc;

use handfoot::engine::{Card, Cards, Entry, LiveGame, Move, Phase, Refusal, Seed};

use crate::{engine::played::play_out, support::position::rules};

fn started() -> LiveGame {
    let mut game = LiveGame::new(Arc::new(rules("gocc")), 4, 0).unwrap();
    game.deal(Seed([9; 32])).unwrap();
    game
}

#[test]
fn a_rounds_seed_is_secret_until_the_round_is_scored() {
    play_out(&rules("quick; minimums = [30, 50]"), 1, |_, _, _, game| {
        let table = game.public();
        let seed = game.revealed_seed(table.round);
        assert_eq!(seed.is_some(), table.to_move().is_none());
        assert!(game.seed_hash(table.round).is_some());
        assert!(seed.is_none_or(|seed| Some(seed.hash()) == game.seed_hash(table.round)));
    });
}

#[test]
fn ending_a_game_early_reveals_neither_the_seed_nor_the_turn_under_way() {
    let mut game = started();
    game.play(0, &Move::Draw).unwrap();
    game.abandon();
    let table = game.public();
    assert_eq!((table.phase, table.players[0].hand), (Phase::Over, 11));
    assert_eq!(game.revealed_seed(0), None);
}

#[test]
fn debug_output_shows_no_seed_and_no_hidden_card() {
    let other = |byte| {
        let rules = Arc::new(rules("gocc"));
        let mut game = LiveGame::new(rules.clone(), 4, 0).unwrap();
        let has_no_perfect_cut = |seed: &Seed| !seed.deal(&rules, 4).cuts.contains(&22);
        let mut seeds = (byte..).map(|byte| Seed([byte; 32]));
        game.deal(seeds.find(has_no_perfect_cut).unwrap()).unwrap();
        game.play(0, &Move::Draw).unwrap();
        game
    };
    assert_ne!(other(1), other(100));
    assert_eq!(format!("{:?}", other(1)), format!("{:?}", other(100)));
}

#[test]
fn a_draw_cannot_be_undone_and_nobody_undoes_for_another() {
    let mut game = started();
    game.play(0, &Move::Draw).unwrap();
    assert_eq!(game.undo(0), Err(Refusal::NothingToUndo));
    assert_eq!(game.undo(1), Err(Refusal::NotYourTurn));
}

#[test]
fn a_log_that_does_not_fit_gives_the_place() {
    let start = Entry::Start {
        players: 4,
        first: 0,
    };
    let draw = Entry::Move(0, Move::Draw);
    let log = [start, Entry::Deal(Seed([9; 32])), draw.clone(), draw];
    let from = |log| LiveGame::from_log(Arc::new(rules("gocc")), log).err();
    assert_eq!([from(&log), from(&log[1..])], [Some(3), Some(0)]);
}

#[test]
fn a_saved_hand_of_more_cards_than_can_be_counted_is_unreadable() {
    let saved = postcard::to_stdvec(&vec![Card::JOKER; 300]).unwrap();
    assert!(postcard::from_bytes::<Cards>(&saved).is_err());
}
