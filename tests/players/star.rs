//! How strong the suggestions are, and the lays that a table without them offers.

use std::sync::Arc;

use handfoot::{
    engine::{Move, SeatView, rules::presets, typed},
    players::{self, Level, selfplay::Fixture},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{
    engine::properties::scale,
    support::{
        position::{FIVE_BOOKS, Position},
        random_rules::random_rules,
    },
};

#[test]
fn the_star_outscores_normal_under_every_preset() {
    for (name, rules) in presets() {
        let rules = &Arc::new(rules.with_rounds(1));
        let players = rules.players[0];
        let sides = players / rules.side_size_for(players);
        let mut lead = 0;
        for (number, side) in
            (0..150 * scale()).flat_map(|it| (0..sides).map(move |side| (it, side)))
        {
            let mut levels = vec![Level::Normal; sides];
            levels[side] = Level::Star;
            let fixture = Fixture {
                rules,
                players,
                seed: 29,
                number,
            };
            let totals = fixture.play(&levels, |_, _| {}).unwrap().public().totals();
            lead += totals[side] * sides as i32 - totals.iter().sum::<i32>();
        }
        assert!(lead > 0, "{name}: {lead}");
    }
}

fn wilds_laid(position: Position) -> usize {
    let Move::Meld(groups) = players::choose(Level::Star, &position.view(), 0) else {
        return 0;
    };
    let cards = groups.iter().flat_map(|group| &group.cards);
    cards.filter(|card| card.is_wild()).count()
}

fn with_a_book_to_finish(hand: &str) -> Position {
    (Position::of("gocc", hand).in_foot(0)).table("4*7, K*6, Q*5 2")
}

#[test]
fn a_wild_waits_until_the_others_could_go_out() {
    for hand in ["2 3 5 7 9 J", "JK 3 5 8 9 10 J"] {
        assert_eq!(wilds_laid(with_a_book_to_finish(hand)), 0, "{hand}");
        let pressed = (with_a_book_to_finish(hand).in_foot(1).in_foot(3))
            .table_of(1, FIVE_BOOKS)
            .hand_of(1, "4 5")
            .hand_of(3, "4 5");
        assert_eq!(wilds_laid(pressed), 1, "{hand}");
    }
}

#[test]
fn a_small_gain_is_worth_a_wild_only_in_a_turn_that_has_called_its_player() {
    let position = || with_a_book_to_finish("2 2 3 3 9 9");
    assert_eq!(wilds_laid(position()), 0);
    let called = position().with(|table| table.turn.reached_foot = true);
    assert_eq!(wilds_laid(called), 1);
}

#[test]
fn whole_lays_are_the_naturals_and_then_everything() {
    let lays = |position: Position| {
        let lays = players::whole_lays(&position.view()).into_iter();
        Vec::from_iter(lays.map(|lay| typed::write(&Move::Meld(lay)).replace('C', "")))
    };
    let down = |hand| Position::of("gocc", hand).table("K*3");
    assert_eq!(
        lays(down("9 9 9 5 5 2 3 4")),
        ["meld 9 9 9", "meld 9 9 9, 5 5 2"]
    );
    assert_eq!(lays(down("9 9 9 5 3 4")), ["meld 9 9 9"]);
    assert_eq!(lays(down("9 9 5 3 4")), [""; 0]);
}

#[test]
fn a_whole_lay_is_on_offer_just_when_any_lay_is_legal() {
    let mut offered = 0;
    for number in 0..40 * scale() {
        let rules = &Arc::new(random_rules(&mut ChaCha8Rng::seed_from_u64(number)).with_rounds(1));
        let fixture = Fixture {
            rules,
            players: rules.players[0],
            seed: 29,
            number,
        };
        let decide = |view: &SeatView, seed| {
            let lays = players::whole_lays(view);
            assert_eq!(!lays.is_empty(), players::can_lay(view), "{view:?}");
            offered += lays.len();
            players::choose(Level::Star, view, seed)
        };
        fixture.play_with(decide, |_, _| {}).unwrap();
    }
    assert!(offered > 500, "{offered}");
}
