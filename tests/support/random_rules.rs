//! Random rule sets that the validator accepts.

use handfoot::engine::{Rules, rules};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Map, Value, json};

/// Mostly the sort that families play, with now and then a setting at the end of its range.
pub fn random_rules(rng: &mut impl rand::Rng) -> Rules {
    loop {
        let mut settings = likely(rng);
        for setting in rules::SETTINGS {
            match setting.kind {
                rules::Kind::Switch => {
                    let switch = settings.entry(setting.key);
                    switch.or_insert_with(|| rng.random_bool(0.4).into());
                }
                rules::Kind::Number { least, most } if rng.random_bool(0.05) => {
                    let end = if rng.random() { least } else { most };
                    settings.insert(setting.key.into(), end.into());
                }
                _ => {}
            }
        }
        // What another setting has made idle is dropped, and any other fault starts again.
        loop {
            match rules::from_json(&settings.clone().into()).map_err(|error| error.kind) {
                Ok(rules) => return rules,
                // The list is the rarer, so the other limits on wilds give way to it.
                Err(rules::RulesErrorKind::Contradiction {
                    keys: ["naturals_for_wilds", other],
                    ..
                }) => settings.remove(other),
                Err(rules::RulesErrorKind::NoEffect { key, .. }) => settings.remove(key),
                Err(rules::RulesErrorKind::Contradiction { keys, .. }) => settings.remove(keys[0]),
                Err(_) => break,
            };
        }
    }
}

fn likely(rng: &mut impl rand::Rng) -> Map<String, Value> {
    let side_size = *[1, 1, 2, 2, 3].choose(rng).unwrap();
    let most = *[8, 8, 8, 8, 12].choose(rng).unwrap();
    let players = side_size * rng.random_range(2..=(most / side_size).min(8));
    let minimums: Vec<_> = (0..rng.random_range(1..=3))
        .map(|_| 10 * rng.random_range(0..=15))
        .collect();
    let passing: Vec<_> = (0..rng.random_range(1..=3))
        .map(|_| ["left", "right", "partner", "keep", "both"].choose(rng))
        .collect();
    let mut one_of = |values: &[i32]| *values.choose(rng).unwrap();
    let table = json!({
        "base": "gocc",
        "name": "Random",
        "players": [players],
        "decks": [one_of(&[players - 1, players, players + 1, players + 1, 14])],
        "side_size": side_size,
        "minimums": minimums,
        "passing": passing,
        "pile_size": one_of(&[5, 7, 11, 11, 13, 15]),
        "target_score": one_of(&[0, 0, 0, 0, 500, 2000]),
        "stock_piles": one_of(&[1, 2]),
        "draw": one_of(&[1, 2, 2, 2, 2, 3]),
        "reshuffles": one_of(&[0, 1, 1, 2]),
        "take": one_of(&[0, 1, 1, 1, 1, 3, 3, 5, 7]),
        "take_up_to": one_of(&[0, 0, 5, 7]),
    });
    let books = json!({
        "book_size": one_of(&[4, 5, 7, 7, 7, 8]),
        "max_wilds": one_of(&[1, 2, 2, 3, 3, 6]),
        "add_to_books": one_of(&[0, 1, 1]) == 1,
        "clean_books": [one_of(&[0, 1, 1, 2]), one_of(&[0, 1, 1, 2])],
        "dirty_books": [one_of(&[0, 1, 2, 3]), one_of(&[1, 2])],
        "wild_books": one_of(&[0, 0, 1]),
        "lowest_high_card": one_of(&[4, 8, 8, 9, 10]),
        "black_three": one_of(&[0, -5, -100]),
        "special_rank": if one_of(&[0, 0, 1]) == 1 { "7" } else { "none" },
    });
    let shown = ["none", "choose", "lower", "higher"][one_of(&[0, 1, 2, 3]) as usize];
    let families = json!({
        "jokers_per_deck": one_of(&[0, 2, 2, 2, 4]),
        "foot_size": one_of(&[0, 0, 0, 3, 13]),
        "knee_size": one_of(&[0, 0, 0, 5, 11]),
        "shown_card": shown,
        "take_tops_up": one_of(&[0, 0, 0, 3, 7]),
        "special_books": if one_of(&[0, 0, 1]) == 1 { "5: 3000" } else { "none" },
        "red_three_set": if one_of(&[0, 1]) == 1 { "3, 1000" } else { "none" },
    });
    let steps = Vec::from_iter((1..minimums.len() as i32).map(|step| step * 400 - 500));
    let mut any_of = |values: &[&'static str]| *values.choose(rng).unwrap();
    let sheets = json!({
        "meld_threes": any_of(&["none", "none", "none", "going_out", "black", "all"]),
        "three_bonus": any_of(&["none", "0", "1000"]),
        "minimums_by_score": if any_of(&["yes", "no"]) == "yes" { steps } else { Vec::new() },
        "naturals_for_wilds": any_of(&["none", "none", "3, 5", "2, 2, 2", "1, 4", "3"]),
        "bury_ranks": any_of(&["none", "3, 5, 7"]),
        "spare_decks": any_of(&["0", "0", "1", "2"]),
    });
    let mut parts = vec![table, books, families, sheets];
    if any_of(&["yes", "no", "no", "no"]) == "yes" {
        parts.push(json!({"draw": any_of(&["2, 3", "1, 2", "3, 2, 4"])}));
    }
    let parts = parts
        .into_iter()
        .map(|part| serde_json::from_value::<Map<_, _>>(part).unwrap());
    parts.flatten().collect()
}
