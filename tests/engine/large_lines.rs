//! The memory that the program takes over a record with one very large line.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::engine::records::sample;

/// Just within the limit on a line.
const SIZE: usize = 1_000_000;
const MOST_KILOBYTES: usize = 100_000_000 / 1024;

fn repeated(text: &str) -> String {
    text.repeat(SIZE / text.len())
}

/// The sample game, with this text put before the first `place`.
fn record_with(place: &str, text: &str) -> String {
    let record = sample("gocc-4.jsonl");
    let (before, after) = record.split_at(record.find(place).unwrap());
    [before, text, after].concat()
}

/// The first line printed. Standard input stays open, so the program is still there to be measured.
fn first_line_within_memory(arguments: &[&str], input: &[u8]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_handfoot"));
    command.args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input).unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let peak: usize = peak.unwrap().trim_end_matches("kB").trim().parse().unwrap();
    assert!(peak < MOST_KILOBYTES, "{peak} KB");
    line.unwrap().unwrap()
}

fn replayed(record: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();
    let path = file.path().to_str().unwrap();
    first_line_within_memory(&["replay", "--json", path, "-"], b"")
}

#[test]
fn a_large_value_under_a_key_that_is_not_read_is_passed_over() {
    let zeros = format!("[{}0]", repeated("0,"));
    for (place, key, value) in [
        (r#""seat":"#, "note", &zeros),
        (r#""format":"#, "cards", &zeros),
        (r#""rank":"#, "note", &zeros),
        (r#""cuts":"#, "seed", &zeros),
    ] {
        let scores = replayed(record_with(place, &format!(r#""{key}":{value},"#)));
        assert!(scores.contains("[8870,10080]"), "{key}: {scores}");
    }
}

#[test]
fn a_line_that_is_too_long_or_too_deep_is_refused() {
    let long = format!("[{}0]", repeated("0,").repeat(15));
    let deep = "[".repeat(SIZE / 2) + &"]".repeat(SIZE / 2);
    for (value, words) in [(long, "may be at most 1 MB"), (deep, "recursion limit")] {
        let complaint = replayed(record_with(r#""seat":"#, &format!(r#""note":{value},"#)));
        assert!(
            complaint.contains(words) && complaint.contains(r#""line":3"#),
            "{complaint}"
        );
    }
}

#[test]
fn suggest_follows_a_record_past_a_large_line() {
    let record = sample("gocc-4.jsonl");
    let dealt: String = record.split_inclusive('\n').take(2).collect();
    let input = format!(
        "{dealt}{{\"type\":\"ask\",\"note\":[{}0]}}\n",
        repeated("[],")
    );
    let answer = first_line_within_memory(&["suggest", "-"], input.as_bytes());
    assert!(answer.starts_with(r#"{"type":"draw""#), "{answer}");
}
