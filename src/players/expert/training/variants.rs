//! The rule sets that `expert` trains on: the presets, and the changes that families make to them.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde_json::{Map, Value, json};

use crate::engine::{
    Rules,
    rules::{self, Kind, RulesErrorKind, SETTINGS, presets},
};

/// The values that each number is given.
const NUMBERS: &[(&str, &[i32])] = &[
    ("pile_size", &[5, 7, 9, 11, 13, 15]),
    ("knee_size", &[0, 5, 11]),
    ("foot_size", &[0, 5, 13]),
    ("jokers_per_deck", &[0, 2, 4]),
    ("draw", &[1, 2, 2, 3]),
    ("reshuffles", &[0, 1, 2]),
    ("take", &[0, 1, 1, 3, 5, 7]),
    ("take_up_to", &[0, 5, 7]),
    ("take_tops_up", &[0, 3, 7]),
    ("book_size", &[4, 5, 6, 7, 8]),
    ("max_wilds", &[1, 2, 3, 6]),
    ("clean_books", &[0, 1, 1, 2, 3]),
    ("dirty_books", &[0, 1, 2, 2, 3]),
    ("wild_books", &[0, 1]),
    ("black_three", &[0, -5, -100]),
];

/// Rules for a game of one round, and a table size.
pub fn draw(rng: &mut impl Rng) -> (Rules, usize) {
    // The first preset is the default, and gets a share of its own.
    let place = rng.random_range(0..presets().len() * 3 / 2);
    let (name, base) = presets().get(place).unwrap_or(&presets()[0]);
    let changed = rng.random_bool(0.4).then(|| changed(name, rng)).flatten();
    let mut rules = changed.unwrap_or_else(|| base.clone());
    let round = rng.random_range(0..rules.minimums.len());
    let players = match rng.random_range(0..3) {
        0 => rules.players[rng.random_range(0..rules.players.len())],
        1 if rules.players.contains(&4) => 4,
        _ => rules.players[0],
    };
    rules = Rules::clone(&std::sync::Arc::new(rules).at(players, round));
    rules.minimums = vec![rules.minimums[round]];
    rules = rules.with_rounds(1);
    rules.varying = Default::default();
    (rules, players)
}

/// None if the changes cannot be played.
fn changed(base: &str, rng: &mut impl Rng) -> Option<Rules> {
    let side_size = *[1, 1, 2, 2, 2, 3].choose(rng)?;
    let players = side_size * (2 + rng.random_range(0..[4, 2, 1][side_size - 1]));
    let decks = players + usize::from(players < 4) + rng.random_range(0..3);
    let table = json!({"base": base, "players": [players], "decks": [decks], "side_size": side_size, "passing": ["keep"]});
    let (mut settings, share): (Map<_, _>, _) = (
        serde_json::from_value(table).ok()?,
        rng.random_range(0.05..0.7),
    );
    let switches = SETTINGS
        .iter()
        .filter(|setting| matches!(setting.kind, Kind::Switch));
    let mut changes =
        Vec::from_iter(switches.map(|setting| (setting.key, Value::from(rng.random_bool(0.5)))));
    for (key, values) in NUMBERS {
        changes.push((key, Value::from(*values.choose(rng)?)));
    }
    changes.extend([
        ("special_rank", json!("7")),
        ("special_books", json!("5: 3000")),
    ]);
    changes.retain(|_| rng.random_bool(share));
    settings.extend(changes.into_iter().map(|(key, value)| (key.into(), value)));
    loop {
        match rules::from_json(&settings.clone().into()).map_err(|error| error.kind) {
            Ok(rules) => return Some(rules),
            Err(RulesErrorKind::NoEffect { key, .. }) => settings.remove(key)?,
            Err(RulesErrorKind::Contradiction { keys, .. }) => {
                keys.iter().find_map(|key| settings.remove(*key))?
            }
            Err(_) => return None,
        };
    }
}
