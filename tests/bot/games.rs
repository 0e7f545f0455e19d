//! Whole games, from the lobby to the final scores.

use std::time::Duration;

use handfoot::{
    engine::typed,
    host::Opening,
    ids::{PersonId, TableId},
    players::{self, Level},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    bot::secrecy::{Watch, assert_log_is_clean},
    first_game::{assert_little_to_read, assert_plain_words},
    support::{
        bot::handfoot,
        discord::Message,
        kit::{BotRoom, NAMES, game_room, privately, read},
    },
};

/// Plays by the suggested buttons alone, watching for leaks, and returns each turn's taps.
/// The bot is killed in the middle of every turn whose number is in `kills`.
async fn play_by_buttons(room: &mut BotRoom, kills: &[usize]) -> Vec<usize> {
    let (mut watch, mut taps) = (Watch::default(), Vec::new());
    watch.learn(&room.first_table().await);
    while let Some(person) = room.mover().await {
        let (mut panel, mut tapped) = reach_panel(room, person).await;
        let mut table = room.first_table().await;
        let began = table.view_for(PersonId(person)).unwrap().1.turn;
        while table.view_for(PersonId(person)).unwrap().1.turn == began {
            if tapped == 1 && kills.contains(&taps.len()) {
                room.restart().await;
            }
            panel = room.tap(person, &panel).await;
            tapped += 1;
            table = room.first_table().await;
            watch.learn(&table);
        }
        taps.push(tapped);
        room.until_delivered().await;
        watch.check(room, &table);
    }
    assert!(
        watch.sightings > 5 * taps.len(),
        "only {} cards were seen",
        watch.sightings
    );
    taps
}

/// A new DM, or for someone whose DMs are closed a mention and a tap on My hand.
async fn reach_panel(room: &BotRoom, person: u64) -> (Message, usize) {
    if !room
        .first_table()
        .await
        .seats()
        .person(PersonId(person))
        .unwrap()
        .dms_closed
    {
        let panel = room.turn_notice(person).await;
        assert_eq!(panel.private_to, Some(person));
        return (panel, 0);
    }
    let call = room
        .discord
        .wait_for_message(room.channel, |message| message.pinged == [person])
        .await;
    (
        privately(
            room.discord.press(person, &call, "My hand").await,
            "Table 1",
        ),
        1,
    )
}

/// Checks the posted result against the exported record, replayed by the program.
async fn check_final_scores(room: &BotRoom, rounds: usize) {
    let north = room.people[0];
    let export = privately(room.command(north, "table export").await, "finished rounds");
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("game.jsonl"), &export.files[0].bytes).unwrap();
    let replay = handfoot(&folder)
        .args(["replay", "--json", "game.jsonl"])
        .output()
        .unwrap();
    let replay: Value = serde_json::from_slice(&replay.stdout).unwrap();
    let table = room.first_table().await;
    assert_eq!(replay["finished"], true, "{replay}");
    assert_eq!(replay["rounds"].as_array().unwrap().len(), rounds);
    assert_eq!(replay["totals"], json!(table.public().unwrap().totals()));

    let is_ending = |message: &Message| message.content.contains(" win");
    let ending = room.discord.wait_for_message(room.channel, is_ending).await;
    let sheet = room.said(&format!("Round {rounds} is over")).await;
    let scores = room.command(north, "scores").await.text();
    let plain = |text: String| (text.replace(',', "").replace('−', "-")).replace("minus ", "-");
    for total in replay["totals"].as_array().unwrap() {
        assert!(
            plain(sheet.text()).contains(&format!("{total} in all"))
                && plain(ending.text()).contains(&format!(": {total}")),
            "{}",
            ending.text()
        );
        assert!(
            plain(scores.clone()).contains(&format!(": {total}")),
            "{scores}"
        );
    }
    let winner = &table.seats().chairs()[table.public().unwrap().leaders()[0]].name;
    assert!(ending.content.contains(winner) && ending.has_button("Rematch"));
    assert!(room.service.audit(TableId(1)).await.unwrap());
    assert_log_is_clean(room, &table);
}

/// Apart from the posts of rare turns.
fn left_in_channel(room: &BotRoom) -> usize {
    let messages = room.discord.messages(room.channel).into_iter();
    messages.filter(|it| !it.content.ends_with('!')).count()
}

fn assert_three_taps(mut taps: Vec<usize>) {
    taps.sort_unstable();
    let (median, high) = (taps[taps.len() / 2], taps[taps.len() * 95 / 100]);
    println!(
        "{} turns: {median} taps at the median, {high} at the 95th percentile",
        taps.len()
    );
    assert!(median <= 3 && high <= 6);
}

#[tokio::test]
async fn four_people_play_gocc_from_their_dms_though_the_bot_is_killed_in_mid_turn() {
    let mut room = BotRoom::new().await;
    let north = room.people[0];
    let lobby = room
        .gather(room.command(north, "table create").with("rules", "gocc"), 4)
        .await;
    room.discord.press(north, &lobby, "Start").await;
    let taps = play_by_buttons(&mut room, &[3, 60]).await;
    check_final_scores(&room, 4).await;
    // The table, four rounds' sheets and the result.
    assert_eq!(left_in_channel(&room), 6);
    let calls = room.people[..4]
        .iter()
        .map(|&person| room.discord.notifications(person).len());
    assert!(calls.sum::<usize>() >= taps.len());
    assert_three_taps(taps);
    assert_little_to_read(&room);

    // Each seed matches its hash, and both are shown only on request.
    let (table, history) = (room.first_table().await, room.discord.history(0));
    let rules = read(room.command(north, "rules").with("table", "#1").await);
    let mut check = room.press(&rules, "Check the deal").await;
    for round in 0..4 {
        let seed = table.revealed_seed(round).unwrap();
        let (secret, hash) = (seed.reveal(), seed.hash());
        let shows = |it: &&Message| it.text().contains(&secret) || it.text().contains(&hash[..8]);
        assert_eq!(history.iter().filter(shows).count(), 0);
        check = room.choose(&check, &format!("Round {}", round + 1)).await;
        assert!(check.text().contains(&secret) && check.text().contains(&hash));
    }
}

#[tokio::test]
async fn three_people_play_mattson_by_buttons() {
    let mut room = BotRoom::new().await;
    let north = room.people[0];
    let lobby = room
        .gather(
            room.command(north, "table create").with("rules", "mattson"),
            3,
        )
        .await;
    room.discord.press(north, &lobby, "Start").await;
    assert_eq!(room.mover().await, Some(north), "the oldest account starts");
    assert_three_taps(play_by_buttons(&mut room, &[]).await);
    check_final_scores(&room, 4).await;
}

/// One round of these rules by buttons.
async fn play_one_round(mut room: BotRoom, rules: &str, players: usize, sides: usize) {
    let north = room.people[0];
    let create = room.command(north, "table create").with("rules", rules);
    let lobby = room.gather(create.with("rounds", 1), 1).await;
    for number in 1..players {
        let guest = room
            .discord
            .add_member(room.server, &format!("Player {number}"));
        room.discord.press(guest, &lobby, "Join").await;
    }
    room.discord.press(north, &lobby, "Start").await;
    play_by_buttons(&mut room, &[]).await;
    check_final_scores(&room, 1).await;
    assert_plain_words(&room);
    assert_eq!(
        room.first_table().await.public().unwrap().sides.len(),
        sides
    );
    room.save_pictures(&format!("{rules}-{players}"));
}

#[tokio::test]
async fn two_people_and_then_five_play_standard_by_buttons() {
    play_one_round(BotRoom::new().await, "standard", 2, 2).await;
    play_one_round(BotRoom::new().await, "standard", 5, 5).await;
}

#[tokio::test]
async fn two_people_play_a_game_while_every_call_waits_on_discord() {
    let room = BotRoom::new().await;
    room.discord.set_delay(Duration::from_millis(800));
    let opening = Opening::new(game_room::rules(&[("minimums", "30")]));
    let players = [room.caller(0), room.caller(1)];
    room.start(room.seat(opening, &players).await).await;
    while room.mover().await.is_some() {
        room.next_turn().await;
        room.until_delivered().await;
    }
    check_final_scores(&room, 1).await;
    assert!(!room.bot.log().contains("WARN"));
}

#[tokio::test]
async fn four_people_play_knee_by_buttons() {
    play_one_round(BotRoom::new().await, "knee", 4, 2).await;
}

#[tokio::test]
async fn twelve_people_play_by_buttons() {
    let room = BotRoom::new().await;
    let file =
        "base = standard\nplayers = 12\npick_hand = yes\nshown_card = lower\nlast_turn = yes";
    room.fill(&room.import(file).await, "Save", "reunion").await;
    play_one_round(room, "reunion", 12, 6).await;
}

#[tokio::test]
async fn people_with_closed_dms_play_classic_through_the_channel_and_leave_one_table_there() {
    let mut room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    room.discord.set_dms_closed(east, true);
    let create = room
        .command(north, "table create")
        .with("rules", "classic")
        .with("rounds", 1);
    let lobby = room.gather(create, 4).await;
    room.discord.press(north, &lobby, "Start").await;
    room.until_delivered().await;
    play_by_buttons(&mut room, &[]).await;
    check_final_scores(&room, 1).await;
    assert!(room.discord.dms(east).is_empty());
    assert_eq!(
        left_in_channel(&room),
        3,
        "the table, the round's sheet and the result"
    );
}

#[tokio::test]
async fn a_person_plays_a_round_by_typing_in_text_only_mode_with_computers() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let settings = privately(room.in_dm(north, "settings").await, "Text only");
    room.discord.press(north, &settings, "Text only").await;
    let lobby = room
        .gather(room.command(north, "table create").with("rounds", 1), 1)
        .await;
    privately(
        room.command(north, "table computer")
            .with("level", "expert")
            .await,
        "expert",
    );
    room.discord
        .press(north, &lobby, "Fill with computers")
        .await;
    privately(
        room.command(north, "table start")
            .with_user("first", north)
            .await,
        "dealt",
    );
    while room.mover().await.is_some() {
        let table = room.first_table().await;
        let action = players::choose(
            Level::Normal,
            &table.view_for(PersonId(north)).unwrap().0,
            0,
        );
        let answer = room
            .in_dm(north, "play")
            .with("move", typed::write(&action).as_str())
            .await;
        assert!(
            room.first_table().await.version() > table.version(),
            "{}",
            answer.text()
        );
    }
    check_final_scores(&room, 1).await;
    let own = room
        .discord
        .seen_by(north)
        .into_iter()
        .filter(|message| message.private_to.is_some());
    assert!(
        own.flat_map(|message| message.files)
            .all(|file| !file.name.ends_with(".webp"))
    );
    // One update tells of all three computers' turns.
    let tells_all =
        |message: &Message| (1..=3).all(|n| message.text().contains(&format!("**Computer {n}** ")));
    assert!(
        room.discord
            .history(0)
            .iter()
            .any(|message| message.private_to.is_none() && tells_all(message))
    );
}

#[tokio::test]
async fn a_test_deals_the_same_cards_in_every_run_and_new_ones_after_a_restart() {
    let mut runs = Vec::new();
    for _ in 0..2 {
        let (mut room, mut deals) = (BotRoom::new().await, Vec::new());
        for (id, person) in (1..=2).zip(room.people) {
            privately(room.command(person, "practice").await, "is dealt");
            let first = format!("SELECT entry FROM moves WHERE table_id = {id} AND entry ~ 'deal'");
            deals.push(room.database.load(&first));
            room.restart().await;
        }
        assert_ne!(deals[0], deals[1]);
        runs.push(deals);
    }
    let takes_a_seed = cfg!(debug_assertions) && std::env::var_os("HANDFOOT_PROGRAM").is_none();
    assert!(runs[0] == runs[1] || !takes_a_seed);
}

#[tokio::test]
async fn a_practice_game_is_played_on_one_message_with_hints() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    privately(
        room.command(north, "practice")
            .with("rules", "quick")
            .with("level", "easy")
            .await,
        "DMs",
    );
    let mut panel = room.turn_notice(north).await;
    let hint = room.discord.press(north, &panel, "Hint").await;
    assert!(
        hint.in_place && hint.text().contains("Hint: "),
        "{}",
        hint.text()
    );
    while !panel.has_button("Rematch") {
        panel = room.tap(north, &panel).await;
    }
    room.until_delivered().await;
    assert!(panel.content.contains(" win") && panel.text().contains(NAMES[0]));
    assert_eq!(room.discord.dms(north).len(), 1);
    assert!(room.discord.messages(room.channel).is_empty());
    privately(
        room.discord.press(north, &panel, "Rematch").await,
        "is dealt",
    );
}
