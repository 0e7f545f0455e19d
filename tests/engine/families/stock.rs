use std::sync::Arc;

use handfoot::engine::{
    Cards, DealError, Game, Phase, Refill, Seed,
    record::{Replay, export},
};

use crate::{
    engine::played::{names, play_out},
    support::position::{Play, at, cards, rules},
};

const SEED: Seed = Seed([7; 32]);

#[test]
fn the_draw_may_change_from_round_to_round() {
    let all = Arc::new(rules("gocc; draw = [2, 3]"));
    assert_eq!([0, 1, 3].map(|round| all.at(4, round).draw), [2, 3, 3]);
    let mut game = at("gocc; draw = [2, 3]")
        .last_round(0)
        .with(|table| table.phase = Phase::Deal)
        .game();
    game.deal(&SEED.deal(&all, 4)).unwrap();
    assert_eq!(game.play("draw").view(3).hand.len(), 11 + 3);
}

#[test]
fn more_ranks_may_be_buried() {
    let rules = Arc::new(rules("knee; bury_ranks = [3, 5, 7]"));
    let mut deal = SEED.deal(&rules, 4);
    for (place, card) in cards("3 7 2 5 9").into_iter().enumerate() {
        let from = deal.stock.iter().rposition(|&other| other == card).unwrap();
        deal.stock.swap(place, from);
    }
    let mut game = Game::new(rules, 4, 0).unwrap();
    game.deal(&deal).unwrap();
    assert_eq!(game.public().discards, cards("9"));
}

#[test]
fn a_spare_deck_goes_under_the_stock_before_any_reshuffle() {
    let mut game = at("gocc; spare_decks = 1")
        .hand("4 5")
        .discards("9*5")
        .stock("K")
        .play("discard 4");
    assert_eq!(
        game.refill(&Refill::Reshuffle(cards("9*5"))),
        Err(DealError::SpareDeckDue)
    );
    assert!(game.refill(&Refill::SpareDeck(cards("9*54"))).is_err());
    let Some(Refill::SpareDeck(deck)) = game.refill_if_due(&SEED) else {
        panic!()
    };
    assert_eq!(Cards::from_iter(deck.clone()), Cards::decks(1));
    assert_eq!(
        (
            game.public().stock,
            game.public().discards.len(),
            game.public().decks()
        ),
        (55, 6, 5)
    );
    assert_eq!(game.play("draw").view(1).fresh, [cards("K")[0], deck[0]]);
    let used_up = at("gocc; spare_decks = 1; reshuffles = 0").with(|table| table.spare_decks = 1);
    assert_eq!(
        used_up
            .hand("4 5")
            .stock("K")
            .play("discard 4")
            .public()
            .phase,
        Phase::Deal
    );
}

#[test]
fn a_spare_deck_has_a_line_in_the_record_and_follows_from_the_seed() {
    let rules = rules("gocc; players = 4; decks = 3; spare_decks = 2; minimums = 50");
    let record = export(
        Arc::new(rules.clone()),
        &names(4),
        &play_out(&rules, 1, |_, _, _, _| {}).1,
    )
    .unwrap();
    let line = record
        .lines()
        .find(|line| line.starts_with(r#"{"type":"spare_deck","cards":["#))
        .unwrap();
    assert!(Replay::read(record.as_bytes()).is_ok());
    let sorted = serde_json::json!({"type": "spare_deck", "cards": Cards::decks(1)}).to_string();
    let error = Replay::read(record.replace(line, &sorted).as_bytes()).unwrap_err();
    assert!(error.to_string().contains("does not give this spare deck"));
}

#[test]
fn only_the_dealer_cuts_and_for_the_whole_table() {
    let rules = Arc::new(rules("gocc; dealer_cuts = yes"));
    let mut deal = SEED.deal(&rules, 4);
    assert!(matches!(deal.cuts[..], [83..=93]));
    let mut perfect = |first, cuts: &[usize]| {
        let mut game = Game::new(rules.clone(), 4, first).unwrap();
        deal.cuts = cuts.into();
        game.deal(&deal)
            .map(|()| [0, 1].map(|side| game.public().sides[side].perfect_cuts))
    };
    assert_eq!(
        [perfect(0, &[88]), perfect(1, &[88]), perfect(0, &[87])],
        [Ok([0, 1]), Ok([1, 0]), Ok([0, 0])]
    );
    assert_eq!(perfect(0, &[88, 0, 22, 88]), Ok([0, 1]));
    assert!(perfect(0, &[22]).is_err());
}
