//! Settings as rule sheets print them: `take = all`, `players = 2-6`, `red_three = 500`.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::{
    Kind, Setting,
    kind::{number, plain},
    settings::tidy_key,
};
use crate::engine::text::folded;

/// Each key, with the other names that sheets have for it.
const NAMES: &[(&str, &str)] = &[
    ("players", "number_of_players"),
    ("decks", "number_of_decks packs"),
    ("side_size", "partners teams_of team_size"),
    ("pile_size", "hand hand_size cards_in_hand"),
    ("foot_size", "foot cards_in_foot"),
    ("knee_size", "knee cards_in_knee"),
    ("take", "pick_up pickup"),
    ("reshuffles", "reshuffle"),
    ("deuce", "two twos deuces"),
    ("ace", "aces"),
    ("red_three", "red_threes red_3 red_3s"),
    ("black_three", "black_threes black_3 black_3s"),
    ("going_out_bonus", "going_out"),
    ("perfect_cut_bonus", "perfect_cut perfect_deal"),
];

/// Names that mean a count with a small number, and points with a large one.
const COUNTS_OR_POINTS: &[(&str, &str, &str)] = &[
    ("jokers_per_deck", "joker", "jokers"),
    (
        "clean_books",
        "clean_bonus",
        "clean_book red_book red_books natural_book natural_books",
    ),
    (
        "dirty_books",
        "dirty_bonus",
        "dirty_book black_book black_books mixed_book mixed_books",
    ),
    ("wild_books", "wild_bonus", "wild_book"),
];
const FEWEST_POINTS: i64 = 20;
/// In a list of scores, `1,500` is one of them.
static THOUSANDS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([1-9]\d?),(\d{3})\b").expect("it is a pattern"));

/// The setting that a key means, given its value.
pub(super) fn setting(key: &str, given: &Value) -> Option<&'static Setting> {
    let key = tidy_key(key);
    let is_among = |names: &str| names.split(' ').any(|name| name == key);
    let renamed = NAMES.iter().find(|(_, names)| is_among(names));
    let by_amount = COUNTS_OR_POINTS.iter().find(|(.., names)| is_among(names));
    let by_amount = by_amount.map(|&(count, points, _)| match number(given) {
        Some(FEWEST_POINTS..) => points,
        _ => count,
    });
    Setting::named(renamed.map(|found| found.0).or(by_amount).unwrap_or(&key))
}

/// The keys and values that a setting's value stands for.
pub(super) fn meaning(setting: &Setting, given: &Value) -> Vec<(&'static str, Value)> {
    let text = folded(&plain(given)).replace(['−', '–', '—'], "-");
    let text = text.strip_prefix("the ").unwrap_or(&text);
    let is_limitless = [
        "unlimited",
        "infinite",
        "no limit",
        "any",
        "always",
        "as needed",
    ]
    .contains(&text);
    let first_word = text.split(' ').next().unwrap_or(text);
    let is_whole = ["all", "whole", "entire", "everything"].contains(&first_word)
        && !text.contains(|character: char| character.is_ascii_digit());
    let value = match (setting.key, setting.kind, text) {
        ("take" | "take_up_to", ..) if is_whole || is_limitless || text == "pile" => {
            return taking(json!(1), json!(0), true);
        }
        ("take", ..) if let Some(most) = text.strip_prefix("up to ") => {
            return taking(json!(1), json!(most), false);
        }
        ("take", _, "top" | "top card") => return taking(json!(1), json!(0), false),
        ("take", ..) if text.starts_with("top ") => return taking(json!(text), json!(0), false),
        ("reshuffles" | "max_wilds", Kind::Number { most, .. }, _) if is_limitless => json!(most),
        ("reshuffles", Kind::Number { most, .. }, "yes" | "true") => json!(most),
        ("reshuffles", _, "false") => json!(0),
        ("reshuffles", _, "once") => json!(1),
        ("side_size", _, "alone" | "singles" | "no" | "none" | "false") => json!(1),
        ("side_size", _, "pairs" | "partners" | "yes" | "true")
        | ("reshuffles", _, "twice")
        | ("jokers_per_deck", _, "yes" | "true") => json!(2),
        ("side_size", ..) if let Some(size) = text.strip_prefix("teams of ") => json!(size),
        ("jokers_per_deck", ..) if let Some(each) = text.strip_suffix(" per deck") => json!(each),
        ("players", ..) if let Some(sizes) = ranges(text) => json!(sizes),
        ("minimums", ..) if given.is_string() && !text.starts_with(['-', '[']) => {
            json!(text.replace('-', " "))
        }
        ("minimums_by_score", ..) if given.is_string() => {
            json!(THOUSANDS.replace_all(text, "$1$2"))
        }
        ("meld_threes", _, "yes" | "true" | "black threes" | "black only") => json!("black"),
        ("meld_threes", _, "to go out" | "when going out") => json!("going_out"),
        ("lowest_high_card", ..) if let Some((lowest, "k")) = text.split_once('-') => json!(lowest),
        _ => penalty(setting, given).map_or_else(|| given.clone(), Value::from),
    };
    vec![(setting.key, value)]
}

/// A take in words says all that a take brings, whatever the base had.
fn taking(least: Value, most: Value, is_whole: bool) -> Vec<(&'static str, Value)> {
    vec![
        ("take", least),
        ("take_up_to", most),
        ("take_whole_pile", json!(is_whole)),
    ]
}

/// What to tell someone whose value was not taken at its word.
pub fn note_on(key: &str, typed: &str) -> Option<String> {
    let given = typed.into();
    let points = penalty(setting(key, &given)?, &given)?;
    Some(format!(
        "A three that is still held counts against you, so {} is read as {points}.",
        -points
    ))
}

/// A penalty that was printed without its minus sign.
fn penalty(setting: &Setting, given: &Value) -> Option<i64> {
    match (setting.kind, number(given)?) {
        (Kind::Number { least, most: 0 }, points) if (1..=-least).contains(&points) => {
            Some(-points)
        }
        _ => None,
    }
}

/// `2-6`, `2 to 6`, `2-4, 6`.
fn ranges(text: &str) -> Option<Vec<i64>> {
    let text = text.replace(" to ", "-").replace(" or ", ",");
    let range = |part: &str| {
        let (from, to) = part.split_once('-').unwrap_or((part, part));
        let [from, to] = [from, to].map(|end| number(&end.into()).filter(|end| *end < 100));
        Some(from?..=to?).filter(|range| *range.start() > 0 && !range.is_empty())
    };
    let parts = text.trim_matches(['[', ']', '"']).split(',');
    let parts = parts.map(|part| range(part.trim_matches([' ', '"'])));
    Some(
        parts
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect(),
    )
}

/// For `players + 1` and its like, how many more decks than players there are.
pub(super) fn decks_beyond_players(given: &Value) -> Option<i64> {
    let text = folded(given.as_str()?).replace(['−', '–'], "-");
    let text = text.replace('+', " plus ").replace('-', " minus ");
    let padding = ["a", "the", "of", "number", "deck", "decks", "extra", "than"];
    let words = text.split([' ', ',']).filter(|word| !word.is_empty());
    let words = Vec::from_iter(words.filter(|word| !padding.contains(word)));
    let amount = |word: &str| number(&word.into()).filter(|amount| *amount < 100);
    let rest = match words[..] {
        [more, "more", "players"] => return amount(more),
        [
            "1" | "one",
            "per" | "each",
            "player" | "person",
            ref rest @ ..,
        ]
        | ["1" | "one", "player" | "each", ref rest @ ..]
        | ["players" | "n", ref rest @ ..] => rest,
        _ => return None,
    };
    match *rest {
        [] => Some(0),
        ["plus", more] | ["plus", more, "more"] => amount(more),
        ["minus", fewer] => Some(-amount(fewer)?),
        _ => None,
    }
}
