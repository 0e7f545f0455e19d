//! The shuffle, which stored games and published records depend on.

use handfoot::engine::{Card, Seed};
use sha2::{Digest, Sha256};

use crate::{
    engine::played::seeded,
    support::position::{cards, rules},
};

/// The answers come from a separate program, written from the steps in docs/records.md.
#[test]
fn a_known_seed_gives_the_known_deal() {
    let seed = Seed(std::array::from_fn(|n| n as u8));
    let deal = seed.deal(&rules("gocc"), 4);
    let hash = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd";
    assert_eq!(seed.hash(), hash);
    assert_eq!(deal.cuts, [19, 18, 27, 22]);
    assert_eq!(deal.piles[0][0], cards("AD 6C JD AS 6S 4C 10D 9H AD JC 3C"));
    assert_eq!(deal.stock[..5], cards("JD 10H 3D JK 9H"));
    let pack = deal.piles.iter().flatten().flatten().chain(&deal.stock);
    let pack: String = pack.map(Card::to_string).collect();
    let whole = "6c8514e538565b3fbacaa72c36c3942d79c5ddc7ea5804d13cae92b66fa0a408";
    assert_eq!(hex::encode(Sha256::digest(pack)), whole);
    let reshuffled = |nth| seed.reshuffle(nth, &cards("4C 5C 6C 7C 8C 9C 10C JC"));
    assert_eq!(reshuffled(1), cards("7C 10C 8C 5C 6C 4C 9C JC"));
    assert_eq!(reshuffled(2), cards("9C 4C 7C 5C 6C 10C JC 8C"));
}

/// Pearson's statistic for counts that should all be equal, in standard deviations from its mean.
fn surprise(counts: &[u32], freedom: usize) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let square = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
    let statistic: f64 = counts.iter().map(square).sum();
    (statistic - freedom as f64).abs() / (2.0 * freedom as f64).sqrt()
}

#[test]
fn every_order_of_five_cards_is_equally_likely() {
    let (rng, five) = (&mut seeded(1), cards("4 5 6 7 8"));
    let mut orders = std::collections::BTreeMap::new();
    for _ in 0..24_000 {
        *orders
            .entry(Seed::from_rng(rng).reshuffle(1, &five))
            .or_insert(0) += 1;
    }
    let counts: Vec<_> = orders.into_values().collect();
    assert_eq!(counts.len(), 120);
    assert!(surprise(&counts, 119) < 3.5);
}

#[test]
fn every_card_is_as_likely_in_every_place_of_a_deal_and_every_cut_as_any_other() {
    let (rng, rules) = (
        &mut seeded(2),
        rules("quick; players = [2]; decks = [1]; clean_books = 0"),
    );
    let (mut places, mut cuts) = (vec![0; 52 * 54], [0; 11]);
    for _ in 0..5400 {
        let deal = Seed::from_rng(rng).deal(&rules, 2);
        deal.cuts.iter().for_each(|cut| cuts[cut - 17] += 1);
        let pack = deal.piles.iter().flatten().flatten().chain(&deal.stock);
        for (place, card) in pack.enumerate().filter(|(_, card)| **card != Card::JOKER) {
            places[card.index() * 54 + place] += 1;
        }
    }
    // Each card is in one place, so its 54 counts have 53 degrees of freedom.
    assert!(surprise(&places, 52 * 53) < 3.5);
    assert!(surprise(&cuts, 10) < 3.5);
}
