//! Reading, checking and exporting records.

use std::{
    fs,
    sync::{Arc, LazyLock},
};

use handfoot::engine::{
    Entry, LiveGame, Move, Phase, Rules,
    record::{Fed, MAX_RECORD_BYTES, RecordErrorKind, Replay, export},
};
use serde_json::{Value, json};

use crate::{
    engine::played::{names, play_out},
    support::position::rules,
};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/records");

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// Two short rounds with picks, undone lays, asking and reshuffles.
static GAME: LazyLock<(Arc<Rules>, LiveGame, Vec<Entry>)> = LazyLock::new(|| {
    let rules = rules(
        "quick; players = [4]; decks = [2]; side_size = 2; pick_hand = true; \
         ask_to_go_out = true; clean_books = 3; dirty_books = 3; \
         minimums = [30, 50]; pile_size = 7; book_size = 5; max_wilds = 2",
    );
    let (game, log) = play_out(&rules, 1, |_, _, _, _| {});
    (Arc::new(rules), game, log)
});

pub fn seeded_record() -> String {
    export(GAME.0.clone(), &names(4), &GAME.2).unwrap()
}

fn totals(bytes: impl AsRef<[u8]>) -> Result<Vec<i32>, String> {
    let replay = Replay::read(bytes.as_ref()).map_err(|error| error.to_string())?;
    Ok(replay.game().unwrap().public().totals())
}

/// The complaint about a record once its first line of this type is changed, and that line's number.
fn spoilt(record: &str, kind: &str, change: impl FnOnce(&mut Value)) -> (String, usize) {
    let mut lines: Vec<Value> = record.lines().map(|line| line.parse().unwrap()).collect();
    let place = lines.iter().position(|line| line["type"] == kind).unwrap();
    change(&mut lines[place]);
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    (totals(text).unwrap_err(), place + 1)
}

/// Swaps the first card of a list with a different one, so that the pack stays whole.
fn swap_two(cards: &mut Value) {
    let cards = cards.as_array_mut().unwrap();
    let other = cards.iter().position(|card| *card != cards[0]).unwrap();
    cards.swap(0, other);
}

#[test]
fn the_sample_games_replay_to_their_scores() {
    let scores: Value = sample("scores.json").parse().unwrap();
    assert_eq!(scores.as_object().unwrap().len(), 4);
    for (name, expected) in scores.as_object().unwrap() {
        let replay = Replay::read(sample(name).as_bytes()).unwrap();
        let table = replay.game().unwrap().public();
        let rounds: Vec<Vec<_>> = (table.scores.iter())
            .map(|round| round.sides.iter().map(|side| side.total()).collect())
            .collect();
        let finished = table.phase == Phase::Over;
        let found = json!({"rounds": rounds, "totals": table.totals(), "finished": finished});
        assert_eq!(found, *expected, "{name}");
    }
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let text = sample("gocc-4.jsonl");
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 6] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n \t\r\n").into(),
        format!("\n\n{}", text.trim_end()).into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.to_lowercase().into(),
        (text.replace("{\"", "{\"at\":[1,{}],\"seed\":42,\"")).into(),
    ];
    for bytes in saved {
        assert_eq!(totals(bytes), Ok(vec![8870, 10080]));
    }
}

#[test]
fn a_record_may_stop_at_any_line() {
    let record = seeded_record();
    for (end, _) in record.match_indices('\n').take(12) {
        assert_eq!(totals(&record[..end]), Ok(vec![0, 0]));
    }
}

#[test]
fn a_broken_record_gives_its_line_and_the_cause() {
    let record = sample("gocc-4.jsonl");
    let [game, deal] = [0, 1].map(|n| record.lines().nth(n).unwrap());
    let first = game.parse::<Value>().unwrap()["first"].as_u64().unwrap();
    let other = (first + 1) % 4;
    let after_deal = |line: &str| format!("{game}\n\n{deal}\n{line}");
    let draw = |seat| format!(r#"{{"type":"draw","seat":{seat}}}"#);
    let cases: [(String, String); _] = [
        (" \n".into(), "Line 1: The record is empty.".into()),
        (deal.into(), "Line 1: A record starts with a line of type `game`.".into()),
        (game.replace(":1,\"r", ":2,\"r"), "Line 1: This record is in format 2".into()),
        (game.replace("gocc", "goc"), "Line 1: There is no preset `goc`".into()),
        (game.replace("\"gocc\"", r#"{"base":"gocc","drw":1}"#), "Line 1: There is no setting `drw`. Did you mean `draw`?".into()),
        (game.replace("\"Seat 1\",", ""), "Line 1: These rules are for 4 or 6 players, not 3.".into()),
        (format!("{game}\n{}", draw(0)), "Line 2: The move of seat 0 is refused: The next round has".into()),
        (after_deal(game), "Line 4: A record holds one game".into()),
        (after_deal(deal), "Line 4: No deal is due here.".into()),
        (after_deal(r#"{"type":"reshuffle","cards":[]}"#), "Line 4: No reshuffle is due here.".into()),
        (after_deal(&draw(other)), format!("Line 4: It is the turn of seat {first}, not of seat {other}.")),
        (after_deal(r#"["draw",0]"#), "Line 4: Each line of a record is one JSON object".into()),
        (after_deal(r#"{"type":"draw","se"#), "Line 4: The line stops before".into()),
        (after_deal(r#"{"type":draw}"#), "Line 4: This is not JSON: expected value at column 9.".into()),
        (after_deal(r#"{"type":"draw"}"#), "Line 4: This line cannot be read: missing field `seat`.".into()),
        (after_deal(r#"{"type":"draw","seat":0,"seat":1}"#), "Line 4: This line cannot be read: duplicate field `seat`.".into()),
        (after_deal(r#"{"type":"meld","seat":0,"groups":[7]}"#), "Line 4: This line cannot be read: invalid type: integer `7`, expected a group.".into()),
        (after_deal(r#"{"type":"jump"}"#), "Line 4: This line cannot be read: unknown word `jump`".into()),
        (after_deal(r#"{"type":"draw","seat":-1}"#), "Line 4: This line cannot be read: invalid value: integer `-1`, expected a whole number from 0.".into()),
        (after_deal(r#"{"type":"discard","seat":0,"card":"1H"}"#), "Line 4: This line cannot be read: \"1H\" is not a card".into()),
    ];
    for (text, words) in cases {
        let complaint = totals(&text).unwrap_err();
        assert!(complaint.starts_with(&words), "{complaint}");
    }
}

#[test]
fn a_record_may_be_sixteen_megabytes_and_no_more() {
    let mut bytes = sample("gocc-4.jsonl").into_bytes();
    bytes.resize(MAX_RECORD_BYTES, b' ');
    assert!(totals(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(
        Replay::read(&bytes).unwrap_err().kind,
        RecordErrorKind::TooLarge
    );
}

#[test]
fn a_request_for_a_move_or_a_refused_line_leaves_the_game_as_it_was() {
    let mut replay = Replay::default();
    for line in seeded_record().lines() {
        assert_eq!(replay.feed(r#"{"type":"ask"}"#), Ok(Fed::Ask));
        assert!(replay.feed(r#"{"type":"draw","seat":9}"#).is_err());
        assert_eq!(replay.feed(line), Ok(Fed::Played));
    }
    assert_eq!(replay.game().unwrap().public(), GAME.1.public());
}

#[test]
fn an_export_has_every_kind_of_line_and_no_undone_lay() {
    let record = seeded_record();
    let count = |kind: &str| record.matches(&format!(r#"{{"type":"{kind}""#)).count();
    let kinds = "game deal pick draw take meld discard ask_leave answer reshuffle";
    assert!(kinds.split(' ').all(|kind| count(kind) > 0));
    let logged = |is_it: fn(&&Entry) -> bool| GAME.2.iter().filter(is_it).count();
    let lays = logged(|entry| matches!(entry, Entry::Move(_, Move::Meld(_))));
    let undone = logged(|entry| matches!(entry, Entry::Undo(_)));
    assert!(undone > 0 && count("meld") == lays - undone);
}

#[test]
fn an_export_writes_every_setting_and_the_seeds_that_replay_verifies() {
    let record = seeded_record();
    let header: Value = record.lines().next().unwrap().parse().unwrap();
    assert_eq!(header["rules"], json!(GAME.0));
    let seeds = [0, 1].map(|round| Some(GAME.1.revealed_seed(round).unwrap()));
    assert_eq!(Replay::read(record.as_bytes()).unwrap().seeds(), seeds);
}

#[test]
fn an_export_holds_nothing_of_an_unfinished_round() {
    let (rules, _, log) = &*GAME;
    let second_deal = log
        .iter()
        .rposition(|entry| matches!(entry, Entry::Deal(_)))
        .unwrap();
    let until = |end| export(rules.clone(), &names(4), &log[..end]);
    assert_eq!(
        [until(0), until(1), until(second_deal - 1)],
        [None, None, None]
    );
    let first_round = until(second_deal).unwrap();
    assert_eq!(first_round.matches("seed_hash").count(), 1);
    assert_eq!(until(log.len() - 1).as_ref(), Some(&first_round));
    let abandoned = [&log[..second_deal + 9], &[Entry::Abandon]].concat();
    assert_eq!(
        export(rules.clone(), &names(4), &abandoned),
        Some(first_round)
    );
}

#[test]
fn a_seeded_record_changed_by_one_card_one_cut_or_one_digit_fails() {
    let record = seeded_record();
    let fails = |kind, words: &str, change: &dyn Fn(&mut Value)| {
        let (complaint, line) = spoilt(&record, kind, change);
        assert!(
            complaint.starts_with(&format!("Line {line}: ")),
            "{complaint}"
        );
        assert!(complaint.contains(words), "{complaint}");
    };
    fails("deal", "this stock", &|deal| swap_two(&mut deal["stock"]));
    fails("deal", "these piles", &|deal| {
        swap_two(&mut deal["piles"][3][1])
    });
    fails("reshuffle", "this reshuffle", &|line| {
        swap_two(&mut line["cards"])
    });
    fails("deal", "these cuts", &|deal| {
        deal["cuts"][0] = if deal["cuts"][0] == 14 { 13 } else { 14 }.into();
    });
    fails("deal", "not the hash", &|deal| {
        deal["seed"] = "0".repeat(64).into()
    });
    fails("deal", "64 hex digits", &|deal| deal["seed"] = Value::Null);
}

#[test]
fn a_record_with_no_seed_fails_if_one_card_is_changed_for_another() {
    let (complaint, _) = spoilt(&sample("gocc-4.jsonl"), "deal", |deal| {
        deal["stock"][5] = if deal["stock"][5] == "JK" { "4C" } else { "JK" }.into();
    });
    assert!(
        complaint.starts_with("Line 2: There should be"),
        "{complaint}"
    );
}
