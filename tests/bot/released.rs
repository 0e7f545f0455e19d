//! What each release stored and posted still opens, and plays on.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use handfoot::{
    engine::rules::from_toml,
    host::{Away, Clock, Host, Luck, Opening, Request, Status, Successor, TableId},
    store::Store,
};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    room::Room,
    support::{bot::handfoot, discord::Discord, postgres::TestDatabase},
};

const TABLES: TableId = 8;
const HOUSE_RULES: &str = "\
base = \"classic\"
name = \"Sunday rules\"
minimums = [50, 90]
special_rank = \"7\"
special_bonus = 1500
turn_up = true
";

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/releases")
}

fn every_release() -> Vec<PathBuf> {
    let folders = Vec::from_iter(
        fs::read_dir(releases())
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    assert!(!folders.is_empty());
    folders
}

async fn reopen(release: &Path) -> Room {
    let database = TestDatabase::new().await;
    database.load(&fs::read_to_string(release.join("database.sql")).unwrap());
    Room::unopened(Discord::start(), database).await
}

/// What players would notice the loss of.
async fn facts(room: &Room) -> Value {
    let mut tables = Vec::new();
    for id in 1..=TABLES {
        let table = room.host.read(id).await.unwrap();
        let hands = table
            .people()
            .filter_map(|(_, person)| Some(format!("{:?}", table.view_for(person.id)?.0.hand)));
        tables.push(json!({
            "name": table.name(),
            "rules": table.rules().name,
            "seats": table.names(),
            "open": table.status().is_open(),
            "paused": table.pause().is_some(),
            "totals": table.public().map(|public| public.totals()),
            "hands": Vec::from_iter(hands),
        }));
    }
    let (north, server) = (room.people[0], room.server);
    let (sets, _) = room.host.rule_sets(server).await.unwrap();
    json!({
        "tables": tables,
        "zone": room.host.settings(north).await.unwrap().zone,
        "games": room.host.stats(north, Some(server)).await.unwrap().totals.games,
        "minimums": Vec::from_iter(sets.into_iter().map(|saved| saved.set.unwrap().rules.minimums)),
    })
}

#[tokio::test]
async fn every_released_database_opens_whole_and_its_games_play_to_the_end() {
    for release in every_release() {
        let kept: Value =
            serde_json::from_slice(&fs::read(release.join("facts.json")).unwrap()).unwrap();
        let mut room = reopen(&release).await;
        let then = Clock::stopped_at(kept["time"].as_str().unwrap().parse().unwrap());
        let store = Store::open(room.database.options(), std::time::Duration::from_secs(30)).await;
        room.host = Host::new(store.unwrap(), then, Luck::seeded(2));
        assert_eq!(facts(&room).await, kept["facts"]);
        // A later release may have to rebuild every game from its moves.
        room.database.load("UPDATE tables SET state = NULL");
        assert_eq!(facts(&room).await, kept["facts"]);
        for id in 1..=TABLES {
            // Each of these is refused, harmlessly, where it does not apply.
            for request in [
                Request::FillSeats,
                Request::Start { first: None },
                Request::Resume,
            ] {
                _ = room.host.request(&room.caller(0), id, request).await;
            }
            room.play_on(id, |_| false).await;
            assert_eq!(room.host.read(id).await.unwrap().status(), Status::Finished);
        }
    }
}

#[tokio::test]
async fn every_released_button_is_still_understood() {
    for release in every_release() {
        let mut room = reopen(&release).await;
        room.bot.start(&room.discord).await;
        let north = room.people[0];
        let ids = fs::read_to_string(release.join("component-ids.txt")).unwrap();
        let (suggested, others) = ids.split_once('\n').unwrap();
        let (version, dm) = (
            room.host.read(2).await.unwrap().version(),
            room.discord.dm(north),
        );
        let answer = room
            .discord
            .press_id(north, &room.discord.plant_message(dm), suggested)
            .await;
        assert!(
            !answer.text().contains("nothing was changed")
                && room.host.read(2).await.unwrap().version() > version
        );
        for line in others.lines() {
            let message = room.discord.plant_message(room.channel);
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
            assert!(
                !words.contains("don't know that button") && !words.contains("went wrong"),
                "{line}: {words}"
            );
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
            (rules.special_bonus, json!([rules.minimums])),
            (1500, kept["facts"]["minimums"].clone())
        );
    }
}

/// Games at every stage: finished, mid-turn, unpicked, paused, in dispute, ended early, a lobby, practice.
async fn set_the_stage(room: &Room) {
    let [north, east, south, _, newcomer, _] = room.people;
    let ask = async |seat, id, request| {
        room.host
            .request(&room.caller(seat), id, request)
            .await
            .unwrap()
    };
    room.in_dm(north, "settings")
        .with("zone", "Chicago")
        .with("quiet_hours", "3:00-3:01")
        .await;
    for (rules, players) in [
        ("quick", 2),
        ("gocc", 4),
        ("mattson", 3),
        ("classic", 4),
        ("quick", 4),
        ("quick", 2),
    ] {
        room.deal(rules, players).await;
    }
    room.play_on(1, |_| false).await;
    room.play_on(2, |table| {
        table.public().unwrap().round == 1 && table.can_undo(north)
    })
    .await;
    room.command(north, "play")
        .with("move", "undo")
        .with("table", "#2")
        .await;
    room.play_on(4, |table| table.public().unwrap().turns == 30)
        .await;
    ask(1, 4, Request::Pause).await;
    ask(
        2,
        5,
        Request::Replace {
            seat: None,
            with: Successor::Person(newcomer),
        },
    )
    .await;
    ask(3, 5, Request::Leave).await;
    ask(1, 5, Request::End).await;
    ask(0, 6, Request::End).await;
    ask(1, 6, Request::End).await;
    let house = Opening::new(from_toml(HOUSE_RULES.as_bytes()).unwrap().rules);
    room.host.open(&room.caller(0), house).await.unwrap();
    ask(
        1,
        7,
        Request::Join {
            partner: Some(south),
        },
    )
    .await;
    room.in_dm(north, "practice").with("rules", "quick").await;
    let away = Away {
        until: Timestamp::now() + SignedDuration::from_hours(48),
        computer_plays: false,
    };
    room.host.set_away(east, Some(away)).await.unwrap();
    room.discord.set_manager(room.server, north, true);
    let draft = room
        .command(north, "houserules")
        .with_file("file", "rules.toml", HOUSE_RULES)
        .await;
    let form = room
        .discord
        .press(north, draft.message(), "Save")
        .await
        .modal
        .unwrap();
    room.discord
        .submit(north, &form, &[(&form.inputs[0].label, "Sunday rules")])
        .await;
    for command in [
        "help",
        "settings",
        "houserules",
        "leaderboard",
        "stats",
        "forget-me",
        "table list",
    ] {
        room.command(north, command).await;
    }
    room.in_dm(east, "away").await;
}

#[tokio::test]
#[ignore = "adds this version's folder to tests/data/releases"]
async fn keep_this_release() {
    let folder = releases().join(env!("CARGO_PKG_VERSION"));
    assert!(!folder.exists(), "a release's data is never made again");
    let mut room = Room::new().await;
    let north = room.people[0];
    set_the_stage(&room).await;
    let panel = room
        .command(north, "hand")
        .with("table", "#2")
        .await
        .message()
        .clone();
    room.discord.press(north, &panel, "Build your own").await;
    room.settle().await;
    room.bot.terminate().await;

    let mut ids = BTreeSet::new();
    for message in room.discord.history(0) {
        ids.extend(
            message
                .buttons()
                .into_iter()
                .filter(|button| !button.disabled)
                .map(|button| button.id),
        );
        let menus = message.selects().into_iter().filter(|menu| !menu.disabled);
        ids.extend(menus.map(|menu| format!("{}\t{}", menu.id, menu.choices[0].value)));
    }
    // Of the hundreds of moves' buttons, one of each kind is enough.
    let mut kinds = BTreeSet::new();
    ids.retain(|id| {
        id.split_once(":p:")
            .is_none_or(|(_, rest)| kinds.insert(rest.chars().next()))
    });
    let suggested = panel.button("★").unwrap().id;
    let ids = String::from_iter([suggested].into_iter().chain(ids).map(|id| id + "\n"));

    fs::create_dir_all(&folder).unwrap();
    let keep = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    keep("database.sql", &room.database.dump());
    keep(
        "facts.json",
        &format!(
            "{:#}\n",
            json!({ "time": Timestamp::now(), "facts": facts(&room).await })
        ),
    );
    keep("component-ids.txt", &ids);
    keep("rules.toml", HOUSE_RULES);
    for id in [1, 2] {
        let table = room.host.read(id).await.unwrap();
        keep(
            &format!("table-{id}.jsonl"),
            &room.host.record(&table).await.unwrap().unwrap(),
        );
    }
}
