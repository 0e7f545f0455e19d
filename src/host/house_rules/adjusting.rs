//! Changing settings from a menu, with whatever has to change along with it.

use std::collections::BTreeMap;

use crate::engine::{
    Rules,
    rules::{MAX_DECKS, RulesError, RulesErrorKind, Setting, with_settings},
    text::listed,
};

/// Enough to go from one deck to the most allowed.
const MOST_REMEDIES: usize = MAX_DECKS + 2;

/// These rules with settings as typed. Where those alone make no game, other
/// settings give way; where nothing helps, the error is the first one met.
pub fn adjust(rules: &Rules, asked: &[(&str, &str)]) -> Result<Rules, RulesError> {
    let mut changes =
        BTreeMap::from_iter(asked.iter().map(|&(key, typed)| (key, typed.to_string())));
    let attempt = |changes: &BTreeMap<&str, String>| with_settings(rules, &Vec::from_iter(changes));
    let first = attempt(&changes);
    let mut outcome = first.clone();
    for _ in 0..MOST_REMEDIES {
        let Err(error) = &outcome else { break };
        let mut remedies = asked
            .iter()
            .filter_map(|(key, _)| remedy(rules, key, &changes, &error.kind));
        match remedies.find(|(other, _)| asked.iter().all(|(key, _)| key != other)) {
            Some((other, value)) => changes.insert(other, value),
            None => break,
        };
        outcome = attempt(&changes);
    }
    outcome.or(first)
}

fn remedy(
    rules: &Rules,
    changed: &str,
    changes: &BTreeMap<&str, String>,
    problem: &RulesErrorKind,
) -> Option<(&'static str, String)> {
    let set = |key, value: &str| Some((key, value.to_string()));
    match (problem, changed) {
        // A need such as "2 or more" has no one value, and is left to the person.
        (RulesErrorKind::NoEffect { met_by, .. }, _) => {
            let mut others = met_by.iter();
            let is_unmet = |&&(key, value): &&(&str, &str)| {
                let now = Setting::named(key).map(|other| other.show(rules));
                !changes.contains_key(key) && now.as_deref() != Some(value) && !value.contains(' ')
            };
            others
                .find(is_unmet)
                .and_then(|&(key, value)| set(key, value))
        }
        (RulesErrorKind::Contradiction { keys, .. }, _) => match *keys
            .iter()
            .find(|key| **key != changed)?
        {
            key @ ("pick_hand" | "no_final_discard" | "must_discard_to_go_out") => set(key, "no"),
            key @ ("foot_size" | "knee_size") if changed != "pile_size" => set(key, "0"),
            "passing" => set("passing", "left"),
            _ => None,
        },
        (&RulesErrorKind::StepsPerMinimum { steps, .. }, "minimums_by_score") => {
            let minimums = rules.with_rounds(steps + 1).minimums;
            set("minimums", &listed(minimums, "and"))
        }
        (RulesErrorKind::StepsPerMinimum { .. }, "minimums") => set("minimums_by_score", "none"),
        (RulesErrorKind::NoSpecialBonus, "special_bonus") => set("special_rank", "none"),
        (RulesErrorKind::NoWildsForDirtyBooks, "max_wilds") => set("dirty_books", "0"),
        (RulesErrorKind::NoWildsForDirtyBooks, "dirty_books") => set("max_wilds", "2"),
        (RulesErrorKind::UnevenSides { side_size, .. }, "side_size") => {
            set("players", &(2 * side_size).to_string())
        }
        (RulesErrorKind::TooFewCards { .. } | RulesErrorKind::BooksOutOfReach { .. }, _)
            if !["decks", "players", "side_size"].contains(&changed) =>
        {
            let so_far = match changes.get("decks") {
                Some(decks) => decks.split(',').flat_map(str::parse::<usize>).collect(),
                None => rules.decks.clone(),
            };
            let more = so_far
                .iter()
                .map(|decks| (decks + 1).min(MAX_DECKS).to_string());
            set("decks", &Vec::from_iter(more).join(","))
        }
        _ => None,
    }
}
