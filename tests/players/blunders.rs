//! `normal`, the star and `expert` make no move that the audit finds plainly wrong.

use std::{collections::BTreeMap, sync::Arc};

use handfoot::{
    engine::{Move, Rules, SeatView, rules::presets},
    players::{
        self, Effort, Level,
        selfplay::{Event, Fixture},
    },
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::audit::{Auditor, Blunder};
use crate::{
    engine::properties::scale,
    support::{position::rules, random_rules::random_rules},
};

/// For each kind of blunder, the games that had one. Each lot is a game of every preset, and three of random rules.
fn audit(
    lots: u64,
    shorten: fn(Rules) -> Rules,
    decide: impl Fn(&SeatView, u64) -> Move,
) -> BTreeMap<Blunder, Vec<String>> {
    let mut found: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for number in 0..lots {
        let random =
            (0..3).map(|nth| random_rules(&mut ChaCha8Rng::seed_from_u64(3 * number + nth)));
        for rules in presets()
            .iter()
            .map(|(_, rules)| rules.clone())
            .chain(random)
        {
            let (rules, mut auditor) = (Arc::new(shorten(rules)), Auditor::default());
            let players = rules.players[number as usize % rules.players.len()];
            let fixture = Fixture {
                rules: &rules,
                players,
                seed: 18,
                number,
            };
            let played = fixture.play_with(&decide, |game, event| {
                let action = match event {
                    Event::Move(_, action) => Some(action),
                    _ => None,
                };
                auditor.see(game, action, |turn| {
                    for blunder in turn.blunders() {
                        let place = format!(
                            "{} in lot {number}, turn {}",
                            rules.name,
                            turn.end.table.turns_played()
                        );
                        found.entry(blunder).or_default().push(place);
                    }
                });
            });
            played.unwrap();
        }
    }
    found
}

#[test]
fn normal_makes_no_blunder() {
    let found = audit(
        4 * scale(),
        |rules| rules,
        |view, seed| players::choose(Level::Normal, view, seed),
    );
    assert_eq!(found, BTreeMap::new());
}

#[test]
fn the_star_makes_no_blunder() {
    let star = |view: &SeatView, seed| players::choose(Level::Star, view, seed);
    assert_eq!(audit(2 * scale(), |rules| rules, star), BTreeMap::new());
}

#[test]
fn expert_makes_no_blunder() {
    let shorten = |rules: Rules| {
        if scale() == 1 {
            rules.with_rounds(1)
        } else {
            rules
        }
    };
    let found = audit(scale(), shorten, |view, seed| {
        players::choose_with(Level::Expert, view, seed, Effort(60))
    });
    assert_eq!(found, BTreeMap::new());
}

#[test]
fn the_audit_finds_each_kind_in_careless_play() {
    // It lays as `easy` does on two turns in three, and throws whatever comes to hand.
    let careless = |view: &SeatView, seed| match players::choose(Level::Easy, view, seed) {
        Move::Meld(_) | Move::AskLeave | Move::Discard(_)
            if view.table.turns.is_multiple_of(3) && !view.is_obliged() =>
        {
            let free = view
                .hand
                .iter()
                .filter(|card| view.may_discard(card.rank()));
            let free = Vec::from_iter(free);
            Move::Discard(free[view.table.turns % free.len()])
        }
        action => action,
    };
    let found = audit(12, |rules| rules, careless);
    assert_eq!(found.len(), 10, "{:?}", found.keys());
}

#[test]
fn with_a_draw_of_one_normal_keeps_enough_cards_to_finish() {
    let rules = Arc::new(rules(
        "standard; draw = 1; take_whole_pile = true; reshuffles = 10",
    ));
    let turns = |number| {
        let fixture = Fixture {
            rules: &rules,
            players: 2,
            seed: 1,
            number,
        };
        fixture
            .play(&[Level::Normal], |_, _| {})
            .unwrap()
            .public()
            .turns_played()
    };
    let mean = (0..30).map(turns).sum::<usize>() / 30;
    assert!(mean < 450, "{mean}");
}
