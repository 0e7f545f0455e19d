//! `/event` as its organiser and its players see it.

use handfoot::engine::rules::preset;
use serenity::all::Permissions;

use super::*;
use crate::support::{
    discord::{Call, Discord, Fault, Message},
    postgres::TestDatabase,
};

const ID: TournamentId = TournamentId(1);

impl BotRoom {
    /// Plays the game under way behind the bot's back.
    async fn skip_game(&self, game: usize) {
        until("the game is dealt", async || {
            self.event(ID).await.games_dealt() == game
        })
        .await;
        for table in self.open_tables(ID).await {
            self.skip_ahead(table.id(), |_| false).await;
        }
    }

    fn event_messages(&self) -> Vec<Message> {
        let mut messages = self.discord.messages(self.channel);
        messages.retain(|it| {
            it.buttons()
                .iter()
                .any(|button| button.id.contains(":event:"))
        });
        messages
    }

    async fn enter(&self, people: &[u64]) {
        for &person in people {
            self.command(person, "event join").await;
        }
    }
}

#[tokio::test]
async fn a_club_night_from_the_sign_up_to_the_spreadsheet() {
    let room = BotRoom::new().await;
    room.save_rules(fours()).await;
    let [north, east, south, west, late, _] = room.people;
    let odd = ["=SUM(A1)", "@everyone, \"Süd\"", "北方", "North"]
        .map(|name| room.discord.add_member(room.server, name));
    let create = || {
        room.command(north, "event create")
            .with("name", "Club *night*")
            .with("rules", "Short")
            .with("games", 2)
    };
    privately(
        create().with("closing", "4 months").await,
        "The time for a game is at most 90 days.",
    );
    privately(
        room.command(east, "event join").await,
        "I can't find that event",
    );
    read(
        create()
            .with("deadline", "2m")
            .with("closing", "45 min")
            .await,
    );
    let sign_up = room.said("Nobody has joined yet.").await;
    says(
        &sign_up,
        "**Each game closes 45 minutes after its deal.** The computer then finishes the round under way",
    );
    privately(
        room.discord.press(north, &sign_up, "Start").await,
        "at least 4 people, and this one has 0",
    );
    room.enter(&[&[north, east, south, west, late], &odd[..]].concat())
        .await;
    privately(
        room.discord.press(late, &sign_up, "Leave").await,
        "You have left",
    );
    println!(
        "{}",
        room.said("8 joined: **North**, **East**, **South**, **West**, **=SUM(A1)**")
            .await
            .text()
    );
    privately(
        room.discord.press(east, &sign_up, "Start").await,
        "Only the organiser",
    );
    let choices = room
        .command(north, "event start")
        .autocomplete("event", "club")
        .await;
    assert_eq!(choices[0].label, "Club *night* (signing up)");
    privately(
        room.command(north, "event start")
            .with("event", &choices[0].value)
            .await,
        "has started, with 2 tables",
    );

    let playing = room.said("Tables 1 and 2 are playing.").await;
    says(&room.public().await, "The game closes <t:");
    room.told(east, "Game closes <t:").await;
    privately(
        room.discord.press(late, &playing, "Join next game").await,
        "from game 2",
    );
    let question = read(room.command(west, "event leave").await);
    privately(
        room.discord.press(west, &question, "After this game").await,
        "This is your last game",
    );
    room.skip_game(1).await;
    println!("{}", room.said("Game 2 of 2").await.text());
    let standings = read(room.command(south, "event standings").await);
    says(&standings, "**West** (left)");
    says(&standings, "`–` **Player E** · no result yet");
    says(
        &standings,
        "Ranked by wins, then fewest games missed, then points difference, then points scored.",
    );
    assert!(
        standings
            .picture_alt()
            .unwrap()
            .starts_with("Club *night*. Game 2 of 2. Place 1: ")
    );
    room.set(south, |it| it.text_only = true).await;
    assert!(
        read(room.command(south, "event standings").await)
            .files
            .is_empty()
    );

    room.skip_game(2).await;
    room.said("🏆").await;
    room.until_delivered().await;
    let [end] = &room.event_messages()[..] else {
        panic!("{:#?}", room.event_messages())
    };
    println!("{}", end.text());
    assert!(room.discord.history(0).iter().all(|it| !it.pings_a_crowd));
    let file = read(room.discord.press(late, end, "Download results").await)
        .files
        .remove(0);
    let text = str::from_utf8(&file.bytes).unwrap();
    println!("{text}");
    assert!(
        text.starts_with(
            "\u{FEFF}Place,Name,Played,Wins,Points difference,Points scored,Game 1 table,"
        ) && text.ends_with("\r\n")
    );
    let rows = Vec::from_iter(
        csv::Reader::from_reader(text.as_bytes())
            .into_records()
            .map(Result::unwrap),
    );
    let standings = room.event(ID).await.standings();
    assert_eq!(rows.len(), 9);
    for (row, standing) in rows.iter().zip(standings) {
        let name = standing.members[0]
            .name
            .replace('=', "'=")
            .replace('@', "'@");
        let scores = [7, 11].map(|column| row[column].parse::<i32>().ok());
        assert_eq!((&row[1], row[4].parse()), (&*name, Ok(standing.difference)));
        assert_eq!(
            Vec::from(scores),
            Vec::from_iter(
                standing
                    .outcomes
                    .iter()
                    .map(|it| Some(it.as_ref()?.score?.points))
            )
        );
    }
    room.save_pictures("night");
}

#[tokio::test]
async fn pairs_choose_each_other_and_the_organiser_can_end_it_early() {
    let room = BotRoom::new().await;
    room.save_rules(fours()).await;
    let [north, east, south, west, ..] = room.people;
    room.discord.fail_next(Call::Send, Fault::LoseAnswer);
    room.command(north, "event create")
        .with("rules", "Short")
        .with("pairs", true)
        .await;
    let join = |who, partner| {
        room.command(who, "event join")
            .with_user("partner", partner)
    };
    privately(join(north, west).await, "will be your partner on joining");
    room.enter(&[east, south]).await;
    privately(join(west, north).await, "with **North** as your partner");
    privately(join(east, west).await, "has another partner");
    room.said("4 joined: **North** & **West**, **East** & **South**")
        .await;
    room.until_delivered().await;
    assert_eq!(room.event_messages().len(), 1);
    room.discord.delete_message(room.event_messages()[0].id);
    room.command(north, "event start").await;
    room.skip_game(1).await;
    room.said("Game 2 of 3").await;
    let hour = room.now().to_zoned_datetime(jiff::tz::TimeZone::UTC).hour();
    let night = format!("{hour:02}:00-{:02}:00", (hour + 2) % 24);
    room.set(west, |it| {
        it.quiet = handfoot::host::when::QuietHours::parse(&night).unwrap()
    })
    .await;

    privately(room.command(east, "event end").await, "Only the organiser");
    let question = privately(
        room.command(north, "event end").await,
        "1 table is still playing, and will not.",
    );
    room.discord.deny(room.channel, Permissions::ATTACH_FILES);
    privately(
        room.discord
            .press(north, &question, "End, and stop the tables")
            .await,
        "That needs someone else's yes",
    );
    let asked = room
        .said("would like to end **Event 1** and stop its tables")
        .await;
    let rival = asked.notified[0];
    privately(
        room.discord.press(north, &asked, "Yes").await,
        "someone else's answer",
    );
    says(
        room.discord.press(rival, &asked, "Yes").await.message(),
        "said yes",
    );
    let end = room.said("It ended early, with 1 game not dealt.").await;
    says(&end, "** win the event.");
    assert!(end.files.is_empty());
    let mut rung = end.notified.clone();
    rung.sort_unstable();
    assert_eq!(rung, [north, east, south]);
    says(&end, &format!("<@{west}>"));
    room.save_pictures("pairs");
}

#[tokio::test]
async fn sixty_four_of_the_longest_names_fit_every_message_and_page() {
    for in_pairs in [false, true] {
        let room = BotRoom::new().await;
        let (organiser, terms) = (
            room.caller(0),
            Terms {
                in_pairs,
                ..terms(1)
            },
        );
        room.service
            .open_tournament(&organiser, Some(&"_W".repeat(16)), fours(), terms)
            .await
            .unwrap();
        for (number, person) in room.members(64).into_iter().enumerate() {
            let name = format!("{}{number:02}", ["*", "W", "🦄"][number % 3].repeat(30));
            room.service
                .ask_tournament(
                    &Caller {
                        name,
                        ..room.as_member(person)
                    },
                    ID,
                    ENTER,
                )
                .await
                .unwrap();
        }
        says(&room.said("64 joined").await, "If it has not started");
        room.command(room.people[0], "event start").await;
        room.skip_game(1).await;
        let end = room.said("🏆").await;
        let mut pages = vec![read(
            room.discord
                .press(room.people[1], &end, "The other places")
                .await,
        )];
        while let Some(last) = pages.last().filter(|it| it.has_button("Next")) {
            pages.push(read(room.discord.press(room.people[1], last, "Next").await));
        }
        let text = String::from_iter(pages.iter().chain([&end]).map(Message::text));
        assert_eq!(
            text.matches(" of 1 won").count(),
            if in_pairs { 32 } else { 64 }
        );
        assert!(!text.contains('…'));
        room.save_pictures(&format!("longest-{in_pairs}"));
    }
}

#[tokio::test]
async fn sixteen_tables_start_at_once_inside_discords_limits() {
    let mut room = BotRoom::unopened(Discord::start(), TestDatabase::new().await).await;
    room.discord.enforce_rate_limits();
    room.discord
        .grant(room.channel, Permissions::CREATE_PUBLIC_THREADS);
    room.bot = room
        .bot(&room.database.url())
        .with("HANDFOOT_CALLS_PER_SECOND", "");
    room.restart().await;
    let (people, rules) = (room.members(64), preset("classic").unwrap().clone());
    room.service
        .open_tournament(&room.caller(0), None, rules, terms(3))
        .await
        .unwrap();
    room.enter(&people).await;
    privately(
        room.command(room.people[0], "event start").await,
        "with 16 tables",
    );
    room.said("Game 1 of 3").await;
    room.until_delivered().await;

    let threads = room.discord.threads(room.channel);
    assert_eq!((threads.len(), room.discord.calls_over_limit()), (16, 0));
    for table in room.open_tables(ID).await {
        let thread = table.place().unwrap().channel.0;
        assert!(threads.contains(&thread) && room.public_messages(table.id(), thread).len() == 1);
        assert!(room.was_told(table.waiting_for().unwrap().0));
    }
    assert!(
        people
            .iter()
            .all(|&person| room.discord.dms(person).len() == 1)
    );
    assert_eq!(room.event_messages().len(), 1);
}

#[tokio::test]
async fn a_game_that_closes_in_its_first_round_is_told_and_can_be_looked_back_on() {
    let room = BotRoom::new().await;
    let (north, closing) = (room.people[0], Some(seconds(2)));
    let (organiser, terms) = (
        room.caller(0),
        Terms {
            closing,
            ..terms(1)
        },
    );
    room.service
        .open_tournament(&organiser, None, fours().with_rounds(3), terms)
        .await
        .unwrap();
    room.enter(&room.people[..4]).await;
    room.command(north, "event start").await;
    room.said("before any table had a result, so nobody wins.")
        .await;
    says(
        &room.told(north, "Nobody wins.").await,
        "**North** played no turn: no result.",
    );
    room.told(
        north,
        "Closing time came, and the computer finished the last round.",
    )
    .await;
    room.until_delivered().await;
    for message in room.discord.messages(room.channel) {
        println!("====\n{}", message.text());
        assert!(!message.has_button("Rematch"));
        for button in message.buttons() {
            let text = read(room.discord.press(north, &message, &button.label).await).text();
            assert!(
                !text.contains("ound 2") && !text.contains("went wrong"),
                "{}: {text}",
                button.label
            );
        }
    }
    let table = room.first_table().await;
    let record = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&record, room.service.record(&table).await.unwrap().unwrap()).unwrap();
    let (_, replayed) = room.run(&["replay", "--json", record.path().to_str().unwrap()]);
    let replayed: serde_json::Value = serde_json::from_str(&replayed).unwrap();
    assert_eq!(
        replayed["totals"],
        serde_json::json!(table.public().unwrap().totals())
    );
    room.save_pictures("closed");
}

#[tokio::test]
async fn a_leaver_is_marked_in_the_standings_the_picture_and_the_spreadsheet() {
    for in_pairs in [false, true] {
        let room = BotRoom::new().await;
        room.save_rules(full_fours()).await;
        let [north, east, south, ..] = room.people;
        let create = room.command(north, "event create").with("rules", "Short");
        create.with("games", 2).with("pairs", in_pairs).await;
        room.enter(&room.people[1..]).await;
        room.enter(&room.members(3)).await;
        room.command(north, "event start").await;
        room.said("Game 1 of 2").await;
        room.command(north, "event remove")
            .with_user("player", east)
            .await;
        let question = read(room.command(south, "table leave").await);
        room.discord.press(south, &question, "Leave the game").await;
        for game in 1..=2 {
            room.skip_game(game).await;
        }
        let end = room.said("🏆").await;
        says(&end, "**East** (left)");
        assert!(!end.content.contains("East"));
        let download = read(room.discord.press(north, &end, "Download results").await);
        let text = str::from_utf8(&download.files[0].bytes).unwrap();
        println!("{}\n{text}", end.text());
        assert!(text.lines().next().unwrap().ends_with(",Missed,Left"));
        let row = text.lines().find(|it| it.contains("East")).unwrap();
        assert!(row.ends_with(",East"), "{row}");
        assert_eq!(row.contains("no result (removed)"), !in_pairs, "{row}");
        room.save_pictures(&format!("leavers-{in_pairs}"));
    }
}
