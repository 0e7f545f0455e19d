//! Refusals that last, and what else Discord does that a plain stand-in would not.

use crate::support::{
    discord::{Call, Fault, Message},
    kit::*,
    postgres::TestDatabase,
};

fn has_table_in_words(message: &Message) -> bool {
    message.files.is_empty() && message.text().to_lowercase().contains("not down yet")
}

#[tokio::test]
async fn another_applications_messages_are_posted_afresh() {
    let room = BotRoom::dealt().await;
    let (old, panel) = (room.public().await, room.turn_notice(room.people[0]).await);
    room.discord.disown_message(old.id);
    room.discord.disown_message(panel.id);
    room.command(room.people[0], "table pause").await;
    assert_ne!(room.said("Paused by").await.id, old.id);
    assert_ne!(room.told(room.people[0], "Paused by").await.id, panel.id);
}

#[tokio::test]
async fn where_files_are_refused_the_table_the_panels_and_the_answers_are_text() {
    for code in [400001, 20009] {
        let room = BotRoom::dealt().await;
        let [north, east, ..] = room.people;
        for channel in [room.channel, room.discord.dm(east)] {
            room.discord.refuse_files(channel, code);
        }
        let mut panel = room.command(north, "hand").await.message().clone();
        while panel.has_button("★") {
            assert!(has_table_in_words(&panel), "{}", panel.text());
            panel = room.tap(north, &panel).await;
        }
        assert!(has_table_in_words(&room.turn_notice(east).await));
        let public = room.said("**North** drew").await;
        assert!(public.files.is_empty());
        room.until_delivered().await;
        let table = room.first_table().await;
        assert!(table.has_channel() && table.seats().people().all(|(_, it)| !it.dms_closed));
    }
}

#[tokio::test]
async fn in_quarantine_players_are_mentioned_in_the_channel_and_the_log_says_so_once() {
    let room = BotRoom::new().await;
    room.discord.quarantine();
    room.deal("gocc", 4).await;
    let north = room.people[0];
    until("North is told", async || room.was_told(north)).await;
    assert_eq!(room.discord.notifications(north)[0].channel, room.channel);
    until("all four were tried", async || {
        room.discord.calls(Call::OpenDm) >= 4
    })
    .await;
    assert_eq!(room.bot.log().matches("in quarantine").count(), 1);
}

#[tokio::test]
async fn each_unknown_code_is_warned_of_once() {
    let room = BotRoom::dealt().await;
    for code in [987654, 987654, 40333, 987655] {
        room.discord.fail_next(Call::Edit, Fault::Code(code));
    }
    room.command(room.people[0], "table pause").await;
    room.said("Paused by").await;
    room.until_delivered().await;
    let log = room.bot.log();
    let warnings = |code| log.matches(&format!("with code {code}, which")).count();
    assert_eq!([987654, 987655, 40333].map(warnings), [1, 1, 0]);
}

#[tokio::test]
async fn someone_whose_decoration_serenity_cannot_parse_plays_and_is_mentioned_once() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.discord.decorate(north);
    room.discord.set_dms_closed(north, true);
    room.deal("gocc", 4).await;
    until("North is told", async || room.was_told(north)).await;
    room.until_delivered().await;
    assert_eq!(room.discord.notifications(north).len(), 1);

    // The mention puts North in the message that East presses, too.
    let public = room.public().await;
    privately(
        room.discord.press(east, &public, "My hand").await,
        "Your hand at",
    );
    let panel = privately(
        room.discord.press(north, &public, "My hand").await,
        "Your turn",
    );
    room.tap_through(north, panel).await;
    let stats = room.command(east, "stats").with_user("player", north).await;
    privately(stats, "**North** has not finished a game");
    privately(room.in_dm(north, "settings").await, "Time zone");
    let choices = room.command(north, "hand").autocomplete("table", "").await;
    assert_eq!(choices.len(), 1);
    assert!(!room.bot.log().contains("could not be parsed"));
}

#[tokio::test]
async fn fourteen_new_tables_open_their_dms_slowly_enough_for_no_quarantine() {
    let database = TestDatabase::new().await;
    let stage = Stage::new(database.options()).await;
    stage.discord.mind_quick_dms();
    let mut games = Vec::new();
    for _ in 0..14 {
        games.push(stage.game().await);
    }
    let bot = stage.bot(&database.url());
    let _bot = stage.started(bot.with("HANDFOOT_DMS_PER_MINUTE", "")).await;
    stage.until_delivered().await;
    assert!(!stage.discord.is_quarantined());
    let first_dm = |person| stage.discord.dms(person)[0].id;
    let last_call = games.iter().map(|game| first_dm(game.mover)).max().unwrap();
    let sooner = games.iter().filter(|game| first_dm(game.other) < last_call);
    assert!(sooner.count() <= 8, "turn notices waited for other DMs");
}
