//! What each release stored and posted still opens, and plays on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use handfoot::{
    engine::rules::from_toml,
    host::{Caller, Request, proposal::Action},
    ids::{PersonId, TableId, TournamentId},
    store::Status,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    bot::handfoot,
    discord::Discord,
    kit::BotRoom,
    postgres::TestDatabase,
    releases::{TABLES, club, events, facts, releases},
};

/// How the ids begin that no release posts any more.
const RETIRED: [&str; 5] = [
    "1:0:club:rules:topic\tusual.",
    "1:0:new",
    "1:0:set:",
    "1:2:p:A",
    "1:2:p:P",
];

fn every_release() -> Vec<PathBuf> {
    let folders = Vec::from_iter(
        fs::read_dir(releases())
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert!(!folders.is_empty());
    folders
}

async fn reopen(release: &Path) -> BotRoom {
    let database = TestDatabase::empty().await;
    database.load(&fs::read_to_string(release.join("database.sql")).unwrap());
    BotRoom::unopened(Discord::start(), database).await
}

#[tokio::test]
async fn every_released_database_opens_whole_and_its_games_play_to_the_end() {
    for release in every_release() {
        let kept: Value =
            serde_json::from_slice(&fs::read(release.join("facts.json")).unwrap()).unwrap();
        let mut room = reopen(&release).await;
        let then = kept["time"].as_str().unwrap().parse().unwrap();
        room.stop_clock_at(then).await;
        assert_eq!(facts(&room).await, kept["facts"]);
        assert_eq!(events(&room).await, kept["events"]);
        assert_eq!(club(&room).await, kept["club"]);
        // A later release may have to rebuild every game from its moves.
        room.database.load("UPDATE tables SET state = NULL");
        assert_eq!(facts(&room).await, kept["facts"]);
        assert_eq!(club(&room).await, kept["club"]);
        for id in (1..=TABLES).map(TableId) {
            // Each of these is refused, harmlessly, where it does not apply.
            for request in [
                Request::FillSeats,
                Request::Start { first: None },
                Request::Resume,
            ] {
                _ = room.service.request(&room.caller(0), id, request).await;
            }
            room.skip_ahead(id, |_| false).await;
            assert_eq!(
                room.service.read(id).await.unwrap().status(),
                Status::Finished
            );
        }
        while let Ok(event) = room.service.run_tournament(TournamentId(1)).await
            && event.status() != Status::Finished
        {
            for (_, table) in event.awaited() {
                room.skip_ahead(table, |_| false).await;
            }
        }
        let finished = room.count("SELECT count(*) FROM tournaments WHERE status = 'finished'");
        assert_eq!(finished.await > 0, !kept["events"].is_null());
    }
}

#[tokio::test]
async fn every_released_result_can_be_voided_and_knows_its_event() {
    for release in every_release() {
        let room = reopen(&release).await;
        let manager = || Caller {
            id: PersonId(99),
            manages: true,
            ..room.caller(0)
        };
        let of_events = room.count(
            "SELECT count(*) FROM results JOIN tables ON id = table_id WHERE name LIKE '%, game %'",
        );
        assert_eq!(
            room.count("SELECT count(tournament_id) FROM results").await,
            of_events.await
        );
        // Where gains were kept, each rating is their sum at every step.
        let astray = "SELECT count(*) FROM ratings JOIN (SELECT person_id, sum(gain) FROM results GROUP BY 1) AS gains
                      USING (person_id) WHERE sum <> 0 AND abs(skill - 25 - sum) > 0.0001";
        let has_gains = room
            .count("SELECT count(*) FROM results WHERE gain <> 0")
            .await
            > 0;
        for game in room
            .service
            .counted_games(&manager(), None)
            .await
            .unwrap()
            .iter()
            .rev()
        {
            room.service
                .propose(&manager(), Action::Void(game.id), String::new())
                .await
                .unwrap();
            assert!(!has_gains || room.count(astray).await == 0);
        }
        assert_eq!(room.count("SELECT count(skill) FROM ratings").await, 0);
    }
}

#[tokio::test]
async fn every_released_button_is_understood_unless_it_is_retired() {
    for release in every_release() {
        let mut room = reopen(&release).await;
        room.restart().await;
        let north = room.people[0];
        let ids = fs::read_to_string(release.join("component-ids.txt")).unwrap();
        let (suggested, others) = ids.split_once('\n').unwrap();
        let (version, dm) = (
            room.service.read(TableId(2)).await.unwrap().version(),
            room.discord.dm(north),
        );
        let answer = room
            .discord
            .press_id(north, &room.discord.plant_message(dm), suggested)
            .await;
        assert!(
            !answer.text().contains("nothing was changed")
                && room.service.read(TableId(2)).await.unwrap().version() > version
        );
        for line in others.lines() {
            // Only a private message has Post to the channel.
            let message = if line.contains(":post") {
                room.command(north, "leaderboard").await.message().clone()
            } else {
                room.discord.plant_message(room.channel)
            };
            let answer = match line.split_once('\t') {
                Some((id, value)) => {
                    room.discord
                        .choose_values(north, &message, id, &[value])
                        .await
                }
                None => room.discord.press_id(north, &message, line).await,
            };
            let words = answer
                .message
                .map(|message| message.text())
                .unwrap_or_default();
            let is_retired = RETIRED.iter().any(|start| line.starts_with(start));
            assert_eq!(
                words.contains("don't know that button"),
                is_retired,
                "{line}"
            );
            assert!(!words.contains("went wrong"), "{line}: {words}");
        }
    }
}

#[test]
fn every_released_record_and_rules_file_reads_the_same() {
    for release in every_release() {
        let kept: Value =
            serde_json::from_slice(&fs::read(release.join("facts.json")).unwrap()).unwrap();
        for id in [1, 2] {
            let record = release.join(format!("table-{id}.jsonl"));
            let replay = handfoot(&TempDir::new().unwrap())
                .args(["replay", "--json"])
                .arg(record)
                .output()
                .unwrap();
            let replay: Value = serde_json::from_slice(&replay.stdout).unwrap();
            assert_eq!(replay["totals"], kept["facts"]["tables"][id - 1]["totals"]);
        }
        let rules = from_toml(&fs::read(release.join("rules.toml")).unwrap())
            .unwrap()
            .rules;
        assert_eq!(
            (rules.special_books[0].1, json!([rules.minimums])),
            (1500, kept["facts"]["minimums"].clone())
        );
    }
}
