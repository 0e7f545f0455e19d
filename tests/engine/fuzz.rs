//! Seeded mutations of sound input: nothing may panic, and every complaint must be fit to show.

use std::sync::Arc;

use handfoot::{
    engine::{
        Game, Seed,
        record::Replay,
        rules::{self, SETTINGS},
        typed::{self, Intent},
    },
    render::explain,
};
use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    engine::{played::seeded, properties::scale, records::seeded_record},
    support::position::{FIVE_BOOKS, at},
};

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "0", "1", "2", "3", "-1", "255", "256", "4294967296", "18446744073709551615", "1e999", "0x10", ".5",
    "[", "]", "{", "}", "[]", "\"", "'", "\"\"\"", "`", ",", ":", "=", "#", "\\", "\n", "\r", " ", "\0",
    "null", "true", "x", "s", "'s", " a ", " to ", " book ", " all ", " red ", "JK", "K", "♥️", "🃏",
    "é", "İ", "ﷺ", "\u{202e}", "\u{feff}", "\u{1b}[2J", "@everyone",
];

fn mutated(text: &str, others: &[&str], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes
            .len()
            .min(start + [0, 0, 1, 1, 2, 9].choose(rng).unwrap());
        let other = others.choose(rng).unwrap().as_bytes();
        let new = match rng.random_range(0..8) {
            0 => Vec::new(),
            1 => vec![rng.random()],
            2 => bytes[start..end].repeat(rng.random_range(2..300)),
            3 | 4 => other[rng.random_range(0..other.len())..]
                .iter()
                .take(20)
                .copied()
                .collect(),
            _ => SCRAPS.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

#[track_caller]
fn assert_fit_to_show(complaint: impl ToString) {
    let complaint = complaint.to_string();
    let steers = complaint.contains(|mark: char| mark.is_control() || mark == '\u{202e}');
    assert!(!steers && complaint.len() < 1000, "{complaint:?}");
    assert!(complaint.ends_with(['.', '?']), "{complaint:?}");
}

#[test]
fn no_typed_move_panics() {
    let moves = [
        "take 7H 2C, KH KS KD",
        "take and meld 3 kings and a wild",
        "meld K book: KH, 7: JK",
        "add a pair of 7's to the seven book",
        "lay all kings 7x2 2 wilds",
        "discard the red three of hearts",
        "/play move: pick 2",
    ];
    let hand = "KH KS KD 7H 7S 2C 2D JK 3H 3S AH";
    let start = |preset| at(preset).hand(hand).table("K*7, 7*3");
    let games = [
        start("gocc").game(),
        start("classic").game(),
        start("mattson").facing("4 5 7").game(),
        start("gocc")
            .in_foot(0)
            .table(FIVE_BOOKS)
            .facing("K")
            .game(),
    ];
    let (rng, mut played) = (&mut seeded(1), 0);
    for _ in 0..20_000 * scale() {
        let bytes = mutated(moves.choose(rng).unwrap(), &moves, rng);
        let game = games.choose(rng).unwrap();
        let typed = typed::parse(&String::from_utf8_lossy(&bytes));
        match typed.and_then(|typed| typed.resolve(&game.view(0))) {
            Ok(Intent::Play(action)) => played += u64::from(game.clone().apply(0, &action).is_ok()),
            Ok(Intent::Undo) => {}
            Err(error) => assert_fit_to_show(error),
        }
    }
    assert!(played > 100 * scale(), "{played}");
}

#[test]
fn no_line_of_a_record_panics() {
    let record = seeded_record();
    let lines: Vec<_> = record.lines().collect();
    let (rng, mut replay, mut accepted) = (&mut seeded(2), Replay::default(), 0);
    for (n, line) in lines.iter().enumerate() {
        for _ in 0..scale() * if line.len() > 200 { 400 } else { 20 } {
            let mut copy = replay.clone();
            match copy.feed(&String::from_utf8_lossy(&mutated(line, &lines, rng))) {
                Err(error) => assert_fit_to_show(error),
                Ok(_) => {
                    accepted += 1;
                    _ = lines[n + 1..]
                        .iter()
                        .take(9)
                        .try_for_each(|next| copy.feed(next).map(drop));
                }
            }
        }
        replay.feed(line).unwrap();
    }
    assert!(accepted > 20 * scale(), "{accepted}");
}

#[test]
fn no_rules_file_or_menu_entry_panics_and_what_is_accepted_can_be_dealt() {
    let files = [
        include_str!("../../config/rules/classic.toml"),
        "base = \"quick\"\nname = 'Ours'\nminimums = [\n 30, 50,\n]\npassing = [\"left\"]\ndraw = 1",
        "Base = gocc\nPick hand = TRUE\nplayers = 4, 6\nspecial_rank = sevens # why not\n",
    ];
    let (rng, mut accepted) = (&mut seeded(3), 0);
    for n in 0..3000 * scale() {
        let outcome = if n % 3 > 0 {
            rules::from_toml(&mutated(files.choose(rng).unwrap(), &files, rng))
                .map(|file| file.rules)
        } else {
            let (setting, (_, base)) = (
                SETTINGS.choose(rng).unwrap(),
                rules::presets().choose(rng).unwrap(),
            );
            let typed = mutated(&setting.show(base), &["1 2 3", "4567"], rng);
            rules::with_settings(base, &[(setting.key, String::from_utf8_lossy(&typed))])
        };
        let Ok(rules) = outcome.map_err(assert_fit_to_show) else {
            continue;
        };
        accepted += 1;
        let again = rules::from_toml(rules::to_toml(&rules).as_bytes());
        assert_eq!(again.map(|file| file.rules).as_ref(), Ok(&rules));
        assert_eq!(explain::rules(&rules).len(), 7);
        let players = rules.most_players();
        let deal = Seed([1; 32]).deal(&rules, players);
        Game::new(Arc::new(rules), players, 0)
            .unwrap()
            .deal(&deal)
            .unwrap();
    }
    assert!(accepted > 100 * scale(), "{accepted}");
}

#[test]
fn deep_nesting_is_refused_without_exhausting_the_stack() {
    let deep = "[".repeat(30_000) + &"]".repeat(30_000);
    assert!(rules::from_toml(format!("players = {deep}").as_bytes()).is_err());
    assert!(rules::from_toml(format!("{}a = 1", "a.".repeat(30_000)).as_bytes()).is_err());
    assert!(Replay::read(format!(r#"{{"type":"game","rules":{deep}}}"#).as_bytes()).is_err());
    assert!(typed::parse(&format!("meld k{}", "'s".repeat(240))).is_ok());
}
