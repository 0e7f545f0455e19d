//! Making a release's test data.

use std::{collections::BTreeSet, fs};

use handfoot::{
    discord::kit::Id,
    engine::rules::from_toml,
    host::{Away, Opening, Request, Successor, stats::Ranking, when::Period},
    ids::{PersonId, TableId, TournamentId},
    store::Measure,
};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use serenity::all::Permissions;

use crate::support::{
    kit::BotRoom,
    releases::{club, events, facts, releases},
};

const HOUSE_RULES: &str = "\
base = \"classic\"
name = \"Sunday rules\"
minimums = [50, 90]
special_rank = \"7\"
special_bonus = 1500
turn_up = true
draw = [2, 3]
spare_decks = 1
meld_threes = \"black\"
naturals_for_wilds = [3, 4]
wild_freezes_pile = true
";

/// Games at every stage: finished, mid-turn, unpicked, paused, in dispute, ended early, a lobby, practice.
async fn set_the_stage(room: &BotRoom) {
    let [north, east, south, _, newcomer, _] = room.people;
    let ask = async |seat, id, request| {
        room.service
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
    room.skip_ahead(TableId(1), |_| false).await;
    room.skip_ahead(TableId(2), |table| {
        table.public().unwrap().round == 1 && table.can_undo(PersonId(north))
    })
    .await;
    room.command(north, "play")
        .with("move", "undo")
        .with("table", "#2")
        .await;
    room.skip_ahead(TableId(4), |table| table.public().unwrap().turns == 30)
        .await;
    ask(1, TableId(4), Request::Pause).await;
    ask(
        2,
        TableId(5),
        Request::Replace {
            seat: None,
            with: Successor::Person(PersonId(newcomer)),
        },
    )
    .await;
    ask(3, TableId(5), Request::Leave).await;
    ask(1, TableId(5), Request::End).await;
    ask(0, TableId(6), Request::End).await;
    ask(1, TableId(6), Request::End).await;
    let house = Opening::new(from_toml(HOUSE_RULES.as_bytes()).unwrap().rules);
    room.service.open(&room.caller(0), house).await.unwrap();
    ask(
        1,
        TableId(7),
        Request::Join {
            partner: Some(PersonId(south)),
        },
    )
    .await;
    room.in_dm(north, "practice").with("rules", "quick").await;
    hold_events(room).await;
    run_the_club(room).await;
    let away = Away {
        until: Timestamp::now() + SignedDuration::from_hours(48),
        computer_plays: false,
    };
    room.service
        .set_away(PersonId(east), Some(away))
        .await
        .unwrap();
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
        "autopilot",
    ] {
        room.command(north, command).await;
    }
    room.command(north, "log").with("table", "#2").await;
    room.command(north, "review").with("table", "#1").await;
    room.in_dm(east, "away").await;
}

/// A league in its second game, in threads, with a closing time and a dropout; and a sign-up for pairs.
async fn hold_events(room: &BotRoom) {
    let ([north, east, south, west, ..], league) = (room.people, TournamentId(1));
    room.discord
        .grant(room.channel, Permissions::CREATE_PUBLIC_THREADS);
    let create = || room.command(north, "event create");
    let terms = create().with("rules", "quick").with("closing", "2 weeks");
    terms.with("name", "League").with("fast", true).await;
    for person in [north, east, south, west] {
        room.command(person, "event join").await;
    }
    room.command(north, "event start").await;
    room.said("Game 1 of 3").await;
    let first = room.service.tournament(league).await.unwrap().awaited()[0].1;
    room.skip_ahead(first, |_| false).await;
    room.said("Game 2 of 3").await;
    room.command(north, "event end").await;
    let question = room.command(west, "event leave").await;
    room.discord
        .press(west, question.message(), "After this game")
        .await;
    create().with("name", "Pairs").with("pairs", true).await;
    let join = room.command(south, "event join").with("event", "Pairs");
    join.with_user("partner", east).await;
}

/// A season, a finished pad and an open one, and a game of `pennies` under way.
async fn run_the_club(room: &BotRoom) {
    let [north, east, south, ..] = room.people;
    room.discord.set_manager(room.server, north, true);
    let season = room.command(north, "season start");
    season.with("name", "Winter").await;
    for (scorer, other) in [(north, east), (south, east)] {
        let start = room.command(scorer, "pad start").with("rounds", 1);
        start
            .with("players", format!("<@{scorer}>, <@{other}>"))
            .await;
        let score = |who, total| {
            let score = room.command(who, "pad score");
            score.with("side", "me").with("total", total)
        };
        score(scorer, "900").await;
        if scorer == north {
            score(other, "100").await;
            for person in [scorer, other] {
                let pad = room.command(person, "pad show").await;
                room.discord.press(person, pad.message(), "Confirm").await;
            }
        }
    }
    room.deal("pennies", 6).await;
    let pennies = TableId(room.count("SELECT max(id) FROM tables").await);
    room.skip_ahead(pennies, |table| table.public().unwrap().turns == 60)
        .await;
}

pub async fn keep() {
    let folder = releases().join(env!("CARGO_PKG_VERSION"));
    assert!(!folder.exists(), "a release's data is never made again");
    let mut room = BotRoom::new().await;
    let north = room.people[0];
    set_the_stage(&room).await;
    let panel = room
        .command(north, "hand")
        .with("table", "#2")
        .await
        .message()
        .clone();
    room.discord.press(north, &panel, "Choose cards").await;
    room.until_delivered().await;
    // Last, since the day's post stays in the queue until midnight.
    room.command(room.people[2], "daily").await;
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
    // The stage has too few people for a second page of either.
    let season = Ranking {
        period: Period::parse("this month", Timestamp::now(), &jiff::tz::TimeZone::UTC).unwrap(),
        by: Measure::Wins,
        of_pairs: true,
        season: None,
    };
    let turns = [
        Id::Standings(TournamentId(1), 1),
        Id::Leaderboard(season, 1),
    ];
    ids.extend(turns.map(|id| id.to_string()));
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
    let backup = folder.join("games.backup");
    assert_eq!(room.run(&["backup", backup.to_str().unwrap()]).0, 0);
    keep(
        "facts.json",
        &format!(
            "{:#}\n",
            json!({ "time": Timestamp::now(), "facts": facts(&room).await, "events": events(&room).await, "club": club(&room).await })
        ),
    );
    keep("component-ids.txt", &ids);
    keep("rules.toml", HOUSE_RULES);
    for id in [1, 2] {
        let table = room.service.read(TableId(id)).await.unwrap();
        keep(
            &format!("table-{id}.jsonl"),
            &room.service.record(&table).await.unwrap().unwrap(),
        );
    }
}
