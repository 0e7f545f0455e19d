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
    support::{position::Position, random_rules::random_rules},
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
