//! `handfoot replay` and `handfoot rules`, run as programs.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use handfoot::cli::files::rules_in;
use serde_json::Value;

use crate::engine::records::{FOLDER, sample, seeded_record};

fn handfoot(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_handfoot"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The exit status, the output and the complaints.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = handfoot(folder, arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    (status, text(output.stdout), text(output.stderr))
}

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn replay_prints_one_line_of_json_for_each_file_and_goes_on_past_a_broken_one() {
    let good = sample("gocc-4.jsonl");
    let folder = folder_with(&[("good", &good), ("bad", &good.replacen("draw", "drew", 1))]);
    let (status, output, _) = run(folder.path(), "replay bad missing good --json");
    let lines: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, lines.len(), &lines[0]["line"]), (1, 3, &3.into()));
    assert_eq!(lines[1]["error"], "There is no such file.");
    let scores: Value = sample("scores.json").parse().unwrap();
    assert_eq!(lines[2], scores["gocc-4.jsonl"]);
}

#[test]
fn replay_prints_the_score_sheet_and_says_what_it_checked() {
    let (status, output, _) = run(Path::new(FOLDER), "replay gocc-4.jsonl");
    assert!(status == 0 && output.contains("10,080") && output.contains("has no seeds"));
    let folder = folder_with(&[("game", &seeded_record())]);
    let (_, output, _) = run(folder.path(), "replay game");
    assert_eq!(output.matches("verified against the seed").count(), 2);
    let (_, output, _) = run(folder.path(), "replay game --json");
    assert!(output.ends_with("\"finished\":true,\"verified\":[1,2]}\n"));
}

#[test]
fn replay_names_the_file_and_line_of_a_fault() {
    let folder = folder_with(&[("game", "\nhello")]);
    let (status, output, complaint) = run(folder.path(), "replay game");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(
        complaint.starts_with("game, line 2: Each line"),
        "{complaint}"
    );
}

#[test]
fn replay_shows_and_draws_a_record_that_stops_anywhere() {
    let record = sample("mattson-3.jsonl").replace("Seat 1", "\\u001b[31m\\u202e");
    for lines in [1, 2, 60] {
        let part: Vec<_> = record.lines().take(lines).collect();
        let folder = folder_with(&[("game", &part.join("\n"))]);
        let (status, output, _) = run(folder.path(), "replay game --image table.png");
        assert!(status == 0 && output.contains("stops before the end"));
        assert!(!output.contains(['\u{1b}', '\u{202e}']));
        let picture = fs::read(folder.path().join("table.png")).unwrap();
        assert!(picture.starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_picture_that_cannot_be_drawn_is_a_fault_of_usage_and_loses_nothing() {
    let record = sample("gocc-4.jsonl");
    let folder = folder_with(&[("game", &record)]);
    for arguments in [
        "game game --image t.png",
        "game --image no/t.png",
        "game --image ./game",
    ] {
        assert_eq!(run(folder.path(), &format!("replay {arguments}")).0, 2);
    }
    assert_eq!(run(folder.path(), "replay").0, 2);
    assert_eq!(
        fs::read_to_string(folder.path().join("game")).unwrap(),
        record
    );
}

#[test]
fn a_closed_pipe_is_no_fault() {
    for arguments in ["replay gocc-4.jsonl", "rules show gocc"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = handfoot(Path::new(FOLDER), arguments);
        let output = command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn what_rules_show_prints_passes_rules_check_and_shows_the_same() {
    for preset in ["gocc", "mattson", "classic", "QUICK"] {
        let (_, shown, _) = run(Path::new(FOLDER), &format!("rules show {preset}"));
        let folder = folder_with(&[("ours.toml", &shown)]);
        assert_eq!(run(folder.path(), "rules check ours.toml").0, 0);
        assert_eq!(run(folder.path(), "rules show ours.toml").1, shown);
    }
}

#[test]
fn rules_check_lists_the_differences_or_the_fault() {
    let files = [
        ("good", "base = 'gocc'\ndraw = 3"),
        ("bad", "base = 'gocc'\ndraw = 0"),
    ];
    let folder = folder_with(&files);
    let (status, output, _) = run(folder.path(), "rules check good");
    assert!(status == 0 && output.contains("Cards drawn: 3 (instead of 2)"));
    for (arguments, words) in [
        ("rules check bad", "bad: Line 2: `draw` must be"),
        ("rules check missing", "missing: There is no such file."),
        ("rules check .", ".: This is a folder"),
        ("rules show goc", "\n  standard  For 2–8: the usual game"),
    ] {
        let (status, _, complaint) = run(folder.path(), arguments);
        assert!(status == 1 && complaint.contains(words), "{complaint}");
    }
}

#[test]
fn a_folder_offers_its_sound_rules_files_and_reports_the_rest() {
    let folder = folder_with(&[
        ("Nan.TOML", "base = 'quick'"),
        ("club.toml.txt", "base = 'gocc'"),
        ("broken.toml", "draw = 2"),
        ("gocc.toml", "base = 'gocc'"),
        ("quick.toml", "base = 'gocc'"),
        ("notes.md", "hello"),
    ]);
    let (sets, problems) = rules_in(folder.path());
    let names: Vec<_> = sets.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["nan", "club"]);
    assert!(problems.len() == 2 && problems[0].contains("broken.toml"));
    assert!(problems[1].contains("The name quick is taken."));
    assert_eq!(rules_in(&folder.path().join("missing")), (vec![], vec![]));
}

#[test]
fn rules_check_says_when_rounds_will_not_end_and_what_cures_it() {
    let closed = "base = 'knee'\nadd_to_books = false\nreshuffles = 0\ndecks = 5";
    let folder = folder_with(&[("closed", closed), ("open", "base = 'knee'")]);
    let (status, output, _) = run(folder.path(), "rules check closed");
    assert!(
        status == 0 && output.contains("rarely end") && output.contains("Try `decks = "),
        "{output}"
    );
    assert!(!run(folder.path(), "rules check open").1.contains("rarely"));
}
