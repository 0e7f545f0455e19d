//! `play`, `simulate`, `suggest` and `review`, run as a person or a script would.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
    thread,
};

use handfoot::{
    engine::{
        Game, Move, Phase, SeatView,
        record::{Replay, Writer},
        rules::preset,
    },
    players::{
        Effort, Level, choose_with,
        selfplay::{Event, Fixture},
    },
};
use serde_json::Value;

fn start(arguments: &str, folder: &Path) -> Child {
    Command::new(env!("CARGO_BIN_EXE_handfoot"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the errors.
fn run_in(folder: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut child = start(arguments, folder);
    let (mut keyboard, input) = (child.stdin.take().unwrap(), input.into());
    // The program may finish without reading it all.
    let typist = thread::spawn(move || _ = keyboard.write_all(&input));
    let output = child.wait_with_output().unwrap();
    typist.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    run_in(&std::env::temp_dir(), arguments, input)
}

fn simulated(folder: &Path, options: &str) -> Value {
    let (status, output, errors) = run_in(folder, &format!("simulate --json {options}"), "");
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&output).unwrap()
}

fn record(rules: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    simulated(
        folder.path(),
        &format!("--rules {rules} --games 1 --records ."),
    );
    fs::read_to_string(folder.path().join("game-0001.jsonl")).unwrap()
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads_and_their_records_bear_out_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let [one, many] = [1, 3].map(|threads| {
        let options = "--rules mattson --players 3 --games 6 --seed 4 --levels easy,normal,normal";
        let mut report = simulated(
            folder.path(),
            &format!("{options} --threads {threads} --records {threads}"),
        );
        assert!(report["seconds"].take().as_f64() > Some(0.0));
        report
    });
    assert_eq!(one, many);
    let (mut wins, mut moves) = ([0; 3], 0);
    for game in 1..=6 {
        let read = |threads| {
            fs::read_to_string(
                folder
                    .path()
                    .join(format!("{threads}/game-000{game}.jsonl")),
            )
            .unwrap()
        };
        assert_eq!(read(1), read(3));
        let replay = Replay::read(read(1).as_bytes()).unwrap();
        let table = replay.game().unwrap().public();
        assert_eq!(table.phase, Phase::Over);
        table.leaders().iter().for_each(|&side| wins[side] += 1);
        moves += read(1).matches("\"seat\":").count();
    }
    assert_eq!(
        (&one["games"], &one["wins"], &one["moves"]),
        (&6.into(), &wins.into(), &moves.into())
    );
}

#[test]
fn rotating_the_seats_cancels_the_luck_between_equal_players() {
    let report = simulated(&std::env::temp_dir(), "--games 20 --rotate");
    assert_eq!(report["wins"], Value::from([10, 10]));
    assert_eq!(report["mean_scores"][0], report["mean_scores"][1]);
    let bound = |end: usize| (report["win_intervals"][0][end].as_f64().unwrap() * 1000.0).round();
    assert_eq!([bound(0), bound(1)], [299.0, 701.0]);
}

#[test]
fn rotated_wins_follow_the_level_and_not_the_seat() {
    let wins = |levels| {
        simulated(
            &std::env::temp_dir(),
            &format!("--rules classic --games 6 --rotate --levels {levels}"),
        )["wins"]
            .take()
    };
    assert_eq!(
        [wins("normal,easy"), wins("easy,normal")],
        [Value::from([6, 0]), Value::from([0, 6])]
    );
}

#[test]
fn the_report_in_words_has_wins_scores_length_and_endings() {
    let (status, output, _) = run("simulate --games 2 --timing", "");
    assert_eq!(status, 0);
    for part in [
        "Wins",
        "Mean score",
        "median game",
        "end with someone out",
        "ms a turn",
    ] {
        assert!(output.contains(part), "{part} in {output}");
    }
}

#[test]
fn wrong_arguments_get_an_error_that_names_the_cause() {
    for (arguments, wanted_status, cause) in [
        ("play --level hard", 2, "easy, normal and expert"),
        ("simulate --levels normal,hard", 2, "no level \"hard\""),
        ("play --players 5", 2, "4 or 6 players, not 5"),
        ("simulate --rules mattson --players 0", 2, "not 0"),
        ("simulate --levels easy,easy,easy", 2, "2 sides, not 3"),
        ("simulate --games 0", 2, "--games"),
        ("simulate --threads 0", 2, "--threads"),
        (
            "simulate --rules no-such-rules",
            1,
            "no such file or preset",
        ),
        ("suggest no-such-record.jsonl", 1, "no such file"),
    ] {
        let (status, output, errors) = run(arguments, "");
        assert_eq!(
            (status, output.as_str()),
            (wanted_status, ""),
            "{arguments}"
        );
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn suggest_prints_the_next_line_of_a_record_or_says_why_there_is_none() {
    let (folder, record) = (tempfile::tempdir().unwrap(), record("gocc"));
    let lines: Vec<_> = record.lines().collect();
    let after = |count: usize| {
        fs::write(folder.path().join("game"), lines[..count].join("\r\n")).unwrap();
        run_in(folder.path(), "suggest game", "")
    };
    for count in [2, 3, 40] {
        assert_eq!(
            after(count),
            (0, format!("{}\n", lines[count]), String::new())
        );
    }
    for (count, cause) in [
        (0, "empty"),
        (1, "has to be a deal"),
        (lines.len(), "game is over"),
    ] {
        let (status, _, errors) = after(count);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn suggest_plays_a_round_through_a_pipe_answering_each_ask_at_once() {
    let opening: String = record("mattson").split_inclusive('\n').take(2).collect();
    let mut replay = Replay::read(opening.as_bytes()).unwrap();
    let mut child = start("suggest - --level easy", &std::env::temp_dir());
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (mut answers, mut news) = (BufReader::new(output).lines(), opening);
    while replay.game().unwrap().public().to_move().is_some() {
        writeln!(input, "{news}\n{{\"type\":\"ask\"}}").unwrap();
        news = answers.next().unwrap().unwrap();
        replay.feed(&news).unwrap();
    }
    drop(input);
    assert!(child.wait().unwrap().success() && answers.next().is_none());
    assert!(replay.game().unwrap().public().turns > 20);
}

#[test]
fn suggest_reads_utf_16_from_a_pipe_and_stops_at_a_bad_line() {
    let opening: String = record("gocc").split_inclusive('\n').take(2).collect();
    let text = format!("\u{feff}{opening}{{\"type\":\"ask\"}}\r\nnonsense");
    let (status, output, errors) = run(
        "suggest -",
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_eq!(
        (status, output.as_str()),
        (1, "{\"type\":\"draw\",\"seat\":0}\n")
    );
    assert!(errors.starts_with("Line 4:"), "{errors}");
}

#[test]
fn a_newcomer_who_follows_the_hints_finishes_a_game_of_each_preset() {
    for rules in ["gocc", "mattson", "classic", "quick"] {
        let (status, output, _) = run(
            &format!("play --rules {rules} --seed 1"),
            "ok\n".repeat(2000),
        );
        assert!(status == 0 && output.contains(" points."), "{rules}");
        assert!(!output.contains('\x1b'), "colour reached a pipe");
    }
}

#[test]
fn play_survives_nonsense_and_ends_cleanly_with_its_input() {
    let nonsense = [
        b"HELP\r\n\ndarw\n\xff\xfe\n".to_vec(),
        vec![b'x'; 100_000],
        b"\ndiscard 3\nhint".to_vec(),
    ];
    let (status, output, errors) = run("play --seed 1", nonsense.concat());
    assert_eq!((status, errors.as_str()), (0, ""));
    for part in [
        "How to play",
        "Did you mean `draw`?",
        "at most 500",
        "Draw first",
        "Try `",
        "--seed 1",
    ] {
        assert_eq!(output.matches(part).count(), 1, "{part} in {output}");
    }
}

#[test]
fn undo_puts_a_lay_back_in_the_hand() {
    let hands = |input: String| -> Vec<String> {
        let (_, output, _) = run("play --seed 1", input);
        let hands = output.lines().filter(|line| line.starts_with("Your hand"));
        hands.map(String::from).collect()
    };
    let (_, game, _) = run("play --seed 1", "ok\n".repeat(60));
    let mut moves = game.lines().filter(|line| line.starts_with('`'));
    let to_first_lay = moves.position(|line| line.starts_with("`meld")).unwrap() + 1;
    let [.., before, laid, undone] = &hands("ok\n".repeat(to_first_lay) + "undo\n")[..] else {
        panic!("too few hands were shown");
    };
    assert!(before == undone && before != laid);
}

#[test]
fn training_gives_the_same_weights_from_the_same_seed_and_others_from_another() {
    let folder = tempfile::tempdir().unwrap();
    let weights = [1, 1, 2].map(|seed| {
        let (status, ..) = run_in(
            folder.path(),
            &format!("train weights --turns 2 --resume --seed {seed}"),
            "",
        );
        assert_eq!(status, 0);
        fs::read(folder.path().join("weights")).unwrap()
    });
    assert!(weights[0] == weights[1] && weights[0] != weights[2]);
}

/// Some turns of `quick` in which seat 1 has thrown a wild at its first chance, and the number of that turn.
fn careless_record() -> (String, usize) {
    let rules = &Arc::new(preset("quick").unwrap().with_rounds(1));
    let fixture = Fixture {
        rules,
        players: 2,
        seed: 3,
        number: 0,
    };
    let (mut writer, mut careless) = (Writer::new(rules, &["North".into(), "Süd".into()], 0), None);
    let decide = |view: &SeatView, seed| {
        let wild = view.hand.iter().find(|card| card.is_wild());
        match wild
            .filter(|_| view.seat == 1 && view.table.phase == Phase::Play && careless.is_none())
        {
            Some(wild) => {
                careless = Some(view.table.turns_played() + 1);
                Move::Discard(wild)
            }
            None => choose_with(Level::Expert, view, seed, Effort::NONE),
        }
    };
    let watch = |_: &Game, event: Event| match event {
        Event::Deal(deal, seed) => writer.deal(deal, Some(seed)),
        Event::Move(seat, action) => writer.play(seat, action),
        Event::Refill(refill) => writer.refill(refill.clone()),
    };
    fixture.play_with(decide, watch).unwrap();
    (writer.finish(), careless.unwrap())
}

#[test]
fn star_is_a_level_for_simulate_and_suggest_and_no_opponent() {
    let (status, output, _) = run(
        "simulate --rules quick --players 2 --games 2 --levels star,normal --json",
        "",
    );
    assert!(
        status == 0 && output.contains("[\"star\",\"normal\"]"),
        "{output}"
    );
    let (record, _) = careless_record();
    let dealt = Vec::from_iter(record.lines().take(2)).join("\n") + "\n{\"type\":\"ask\"}\n";
    let (status, output, _) = run("suggest - --level star", dealt);
    assert!(status == 0 && output.contains("\"seat\":0"), "{output}");
    let (status, _, errors) = run("play --level star", "");
    assert!(
        status == 2 && errors.contains("easy, normal and expert"),
        "{errors}"
    );
}

#[test]
fn review_names_the_careless_turn_of_a_record_however_it_was_saved() {
    let (record, turn) = careless_record();
    let (status, output, errors) = run("review - --seat 1", record.clone());
    assert_eq!((status, errors.as_str()), (0, ""));
    for part in [
        "A review for Süd.",
        &format!("== Costliest turn ==\nIn round 1, turn {turn} gave away about"),
        "The expert computer would",
        "Your hand (",
    ] {
        assert!(output.contains(part), "{part} in {output}");
    }
    let json: Value =
        serde_json::from_str(&run("review - --seat 1 --json", record.clone()).1).unwrap();
    let worst = &json["mistakes"][0];
    assert_eq!(
        (&worst["turn"], &worst["was_suggested"]),
        (&turn.into(), &false.into())
    );
    assert!(json["given_away"].as_i64() >= worst["points"].as_i64());
    assert!(output.contains(&format!("Why: {}", worst["reason"].as_str().unwrap())));
    let windows = format!("\u{feff}{}\r\n", record.replace('\n', "\r\n\r\n"));
    let windows = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(run("review - --seat 1", windows).1, output);
}

#[test]
fn review_says_why_it_has_nothing_to_show() {
    let (record, _) = careless_record();
    let covered = record.replace(r#""seat":1"#, r#""seat":1,"computer":true"#);
    let begun: String = record.split_inclusive('\n').take(12).collect();
    for (seat, input, status, words) in [
        (2, record.clone(), 2, "The seats are 0 (North), 1 (Süd)."),
        (1, covered, 1, "Süd has played no turn in a finished round"),
        (
            0,
            begun.clone(),
            1,
            "North has played no turn in a finished round",
        ),
        (0, begun + "nonsense", 1, "Line 13:"),
    ] {
        let (exit, output, errors) = run(&format!("review - --seat {seat}"), input);
        assert!(
            exit == status && output.is_empty() && errors.contains(words),
            "{errors}"
        );
    }
}
