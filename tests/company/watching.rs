//! Waiting panels that follow the table.

use std::time::Duration;

use handfoot::{
    engine::Move,
    host::{Request, Subject},
    ids::PersonId,
    store::Delivery,
};
use tokio::time::sleep;

use super::{TABLE, live};
use crate::support::{
    discord::{Call, Fault, Message},
    kit::*,
};

#[tokio::test]
async fn at_a_live_table_every_waiting_panel_follows_and_needs_no_refresh() {
    let room = BotRoom::playing(live(), 4).await;
    let [north, _, south, west, ..] = room.people;
    let panels = [
        room.told(south, "Your hand at").await,
        room.told(west, "Your hand at").await,
    ];
    assert!(!panels[0].has_button("Refresh"));
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    room.until_delivered().await;
    assert_eq!(
        room.discord.message(panels[0].id).unwrap().edits,
        panels[0].edits
    );
    room.tap_through(north, room.press(&drawn, "Lay").await)
        .await;
    for panel in &panels {
        says(
            &room.comes_to_say(panel, "It is **East**'s turn").await,
            "**North** went down, threw",
        );
    }
    room.next_turn().await;
    room.comes_to_say(&panels[1], "It is **South**'s turn")
        .await;
    assert!(room.discord.notifications(west).is_empty());
}

#[tokio::test]
async fn over_days_a_panel_follows_only_just_after_a_press() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(hours(1)).await;
    room.followed();
    room.finish_turn(1, id).await;
    room.settle().await;
    assert_eq!(room.followed(), [0; 0]);

    room.wait(seconds(200)).await;
    room.service.watch(&in_dm(4), id).await.unwrap();
    room.wait(seconds(99)).await;
    room.finish_turn(2, id).await;
    room.settle().await;
    assert_eq!(room.followed(), [1, 4]);

    room.wait(seconds(400)).await;
    room.finish_turn(3, id).await;
    room.settle().await;
    assert_eq!(room.followed(), [0; 0]);
}

#[tokio::test]
async fn a_turn_notice_does_not_wait_for_an_edit_that_follows_the_table() {
    let room = Room::new().await;
    let id = room.game(live(), &[1, 2, 3, 4]).await;
    room.finish_turn(1, id).await;
    let under_way = room.service.claim_catch_ups(10).await.unwrap();
    let third = under_way
        .iter()
        .find(|it| it.person == PersonId(3))
        .unwrap();
    let shown = room.table(id).await.version();
    room.finish_turn(2, id).await;
    room.settle().await;
    assert_eq!(room.rings(3).len(), 1);

    // The edit that lands late on a panel which is still in use is made again.
    room.followed();
    let fourth = under_way
        .iter()
        .find(|it| it.person == PersonId(4))
        .unwrap();
    for claim in [third, fourth] {
        room.service
            .caught_up(claim, shown, seconds(0))
            .await
            .unwrap();
    }
    room.settle().await;
    assert_eq!((room.followed(), room.sent()), (vec![4], Vec::new()));
}

#[tokio::test]
async fn a_refused_edit_is_made_later_and_a_deleted_panel_waits_for_its_turn() {
    let room = BotRoom::playing(live(), 4).await;
    let [_, _, south, west, ..] = room.people;
    let (gone, panel) = (
        room.told(south, "Your hand at").await,
        room.told(west, "Your hand at").await,
    );
    room.discord.delete_message(gone.id);
    let mut faults = vec![Fault::Status(502)];
    let dm = panel.channel;
    room.discord.fail_when(move |call, channel| {
        (call == Call::Edit && channel == Some(dm))
            .then(|| faults.pop())
            .flatten()
    });
    room.next_turn().await;
    room.comes_to_say(&panel, "It is **East**'s turn").await;
    assert_eq!(
        (room.discord.faults(), room.discord.dms(south).len()),
        (1, 0)
    );
    room.next_turn().await;
    room.turn_notice(south).await;
}

#[tokio::test]
async fn an_edit_keeps_the_screen_that_its_player_has_open() {
    let room = BotRoom::playing(live(), 4).await;
    let [north, _, south, west, ..] = room.people;
    let table = read(
        room.discord
            .press(south, &room.told(south, "Your hand at").await, "Table")
            .await,
    );
    let phrases = read(
        room.discord
            .press(west, &room.told(west, "Your hand at").await, "Say")
            .await,
    );
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    let choosing = room.press(&drawn, "Choose cards").await;
    room.command(north, "table change")
        .with("name", "Sunday")
        .await;
    // An edit that crosses with the answer to a press is followed by another.
    let is_kept =
        |now: &Message| now.read_aloud().contains("Sunday") && now.buttons() == choosing.buttons();
    room.discord
        .wait_for("the open screen", || {
            room.discord.message(choosing.id).filter(is_kept)
        })
        .await;

    room.tap_through(north, room.press(&choosing, "Back").await)
        .await;
    let table = room.comes_to_say(&table, "It is **East**'s turn").await;
    assert!(table.has_button("My cards") && table.files[0].name.starts_with("table-"));
    assert_eq!(
        room.comes_to_say(&phrases, "It is **East**'s turn")
            .await
            .buttons(),
        phrases.buttons()
    );
}

#[tokio::test]
async fn an_ephemeral_panel_follows_too_but_not_over_another_screen() {
    let room = BotRoom::playing(live(), 4).await;
    let [north, east, south, west, ..] = room.people;
    let public = room.public().await;
    let mut panels = Vec::new();
    for person in [east, south, west] {
        panels.push(read(room.discord.press(person, &public, "My hand").await));
    }
    assert!(panels[0].ephemeral && panels[0].has_button("Refresh"));
    let other = read(
        room.discord
            .press_id(south, &panels[1], "1:0:privacy")
            .await,
    );
    room.play(north, TABLE, Move::Draw).await.unwrap();
    sleep(Duration::from_millis(700)).await;
    assert_eq!(room.discord.message(panels[2].id).unwrap().edits, 0);

    room.skip_ahead(TABLE, |it| turns(it) == 1).await;
    let own_turn = room.comes_to_say(&panels[0], "Your turn").await;
    room.comes_to_say(&panels[2], "It is **East**'s turn").await;
    room.tap_through(east, own_turn).await;
    room.comes_to_say(&panels[2], "It is **South**'s turn")
        .await;
    assert_eq!(room.discord.message(other.id).unwrap().text(), other.text());

    room.skip_ahead(TABLE, |it| it.public().unwrap().round == 1)
        .await;
    let sheet = room.comes_to_say(&panels[2], "Round 1 is over").await;
    says(
        &read(room.discord.press(west, &sheet, "Next hand").await),
        "Table 1",
    );
}

#[tokio::test]
async fn computers_at_a_live_table_play_one_turn_every_two_seconds() {
    let room = Room::new().await;
    let id = room.game(live(), &[1]).await;
    room.finish_turn(1, id).await;
    room.settle().await;
    for played in 1..4 {
        assert_eq!(turns(&room.table(id).await), played);
        room.wait(seconds(1)).await;
        assert_eq!(
            (turns(&room.table(id).await), room.followed()),
            (played, Vec::new())
        );
        room.wait(seconds(1)).await;
        // The first comes with the edit for the player's own move, and the last with their turn notice.
        assert_eq!(room.followed(), vec![1; usize::from(played == 2)]);
    }
    let is_notice = |it: &Sent| {
        it.subject == Subject::Panel(PersonId(1)) && it.delivery == Delivery::PostAndNotify
    };
    assert_eq!(room.sent().iter().filter(|it| is_notice(it)).count(), 2);

    let slow = room.game(with_deadline(Some(hours(24))), &[2]).await;
    room.finish_turn(2, slow).await;
    room.settle().await;
    assert_eq!(turns(&room.table(slow).await), 4);
}

#[tokio::test]
async fn a_pause_shows_on_the_panels_that_are_watching() {
    let room = Room::new().await;
    let id = room.game(live(), &[1, 2, 3, 4]).await;
    room.ask(2, id, Request::Pause).await.unwrap();
    room.settle().await;
    assert_eq!(room.followed(), [2, 3, 4]);
}

/// The token of such a press edits the pressed message, which here is everyone's.
#[tokio::test]
async fn a_hand_that_was_opened_late_from_the_public_table_never_follows_onto_it() {
    let room = BotRoom::playing(live(), 4).await;
    let north = room.people[0];
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    let discard = room.press(&drawn, "Lay").await.button("★ Discard").unwrap();
    let lock = async |sql: &'static str| {
        let mut tx = room.sql.begin().await.unwrap();
        sqlx::raw_sql(sql).execute(&mut *tx).await.unwrap();
        tx
    };
    let (row, answers) = (
        lock("SELECT FROM tables FOR UPDATE").await,
        room.discord.calls(Call::Answer),
    );
    let press = room
        .discord
        .press_id(north, &room.public().await, &discard.id);
    // No one wait may outlast the bot's patience, so the save is held up, and then what is read after it.
    let hold_up = async {
        let waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'";
        until("the save waits", async || {
            room.number(waiting).await > Some(0)
        })
        .await;
        let release = async {
            sleep(Duration::from_millis(700)).await;
            row.rollback().await.unwrap();
        };
        let (_all, ()) = tokio::join!(lock("LOCK tables"), release);
        let is_acknowledged = || room.discord.calls(Call::Answer) > answers;
        room.discord
            .wait_until("the acknowledgement", is_acknowledged)
            .await;
    };
    let (answer, ()) = tokio::join!(press.into_future(), hold_up);
    assert!(answer.deferred);
    privately(answer, "Your hand");
    room.next_turn().await;
    room.until_delivered().await;
    sleep(Duration::from_millis(700)).await;
    let mut public = room.discord.history(0);
    public.retain(|it| it.private_to.is_none());
    assert!(
        public
            .iter()
            .all(|it| !it.everything().contains("Your hand"))
    );
}
