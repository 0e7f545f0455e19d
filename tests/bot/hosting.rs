//! What a host does: guests, partners, changes and names.

use handfoot::{ids::TableId, store::Status};

use crate::support::kit::{BotRoom, privately, read, says};

#[tokio::test]
async fn the_host_removes_someone_who_then_cannot_join_again() {
    let room = BotRoom::new().await;
    let [north, east, south, west, stranger, _] = room.people;
    let lobby = room.gather(room.command(north, "table create"), 3).await;
    let remove = |by, whom| room.command(by, "table remove").with_user("player", whom);
    privately(remove(east, south).await, "Only the host");
    privately(remove(stranger, south).await, "Only the host");
    privately(remove(north, north).await, "`/table leave`");
    privately(remove(north, stranger).await, "not seated");
    privately(remove(north, south).await, "has been removed");
    privately(remove(north, south).await, "not seated");
    privately(
        room.discord.press(south, &lobby, "Join").await,
        "removed you",
    );
    privately(room.command(south, "table join").await, "removed you");
    let joined = room.discord.press(west, &lobby, "Join").await.text();
    assert!(
        joined.contains("West") && !joined.contains("South"),
        "{joined}"
    );

    // A removal by mistake is not the end of the table.
    let invite = room.command(north, "table change");
    privately(
        invite.with("invite", format!("<@{south}>")).await,
        "invited",
    );
    room.command(south, "table join").await;
    room.command(north, "table start").await;
    privately(remove(north, east).await, "`/table replace`");
}

#[tokio::test]
async fn only_those_invited_may_join_and_each_is_told_once() {
    let room = BotRoom::new().await;
    let [north, east, south, west, stranger, _] = room.people;
    let create = |invite: String| room.command(north, "table create").with("invite", invite);
    for (typed, refusal) in [
        (format!("<@{east}> @South"), "can't tell who"),
        (format!("<@{east}> <@&{east}>"), "whole role"),
        ("@everyone".into(), "whole role"),
        ("<@0>".into(), "can't tell who"),
        (", and".into(), "invites nobody"),
        (
            String::from_iter((1..=26).map(|id| format!("<@{id}>"))),
            "at most 25",
        ),
    ] {
        privately(create(typed).await, refusal);
    }
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 0);

    create(format!(
        "\u{2068}<@{east}>\u{2069}<@!{south}>, and <@{east}> & <@{north}>."
    ))
    .await;
    let lobby = room.lobby_message().await;
    assert_eq!(lobby.notified, [east, south]);
    says(&lobby, &format!("Still to join: <@{east}> and <@{south}>."));
    privately(
        room.discord.press(stranger, &lobby, "Join").await,
        "by invitation",
    );
    assert!(room.discord.press(east, &lobby, "Join").await.in_place);
    room.until_delivered().await;

    for _ in 0..3 {
        let invite = format!("<@{south}> <@{west}>");
        room.command(north, "table change")
            .with("invite", invite)
            .await;
        room.until_delivered().await;
    }
    let rings = [east, south, west].map(|person| room.discord.notifications(person).len());
    assert_eq!(rings, [1, 1, 1]);
    privately(room.command(west, "table join").await, "You are seated");
    room.command(north, "table remove")
        .with_user("player", south)
        .await;
    privately(room.command(south, "table join").await, "removed you");
    // The host is a guest too.
    room.command(north, "table leave").await;
    privately(room.command(north, "table join").await, "You are seated");
}

#[tokio::test]
async fn the_hosts_partners_come_before_the_players_wishes() {
    let room = BotRoom::new().await;
    let [north, east, south, _, stranger, _] = room.people;
    let lobby = room.gather(room.command(north, "table create"), 3).await;
    room.discord.choose(east, &lobby, &["South"]).await;
    room.discord.choose(south, &lobby, &["East"]).await;
    let lobby = read(room.discord.press(north, &lobby, "Fill").await);
    for person in [east, stranger] {
        privately(
            room.discord.press(person, &lobby, "Arrange partners").await,
            "Only the host",
        );
    }
    let arrange = async |names: &[&str]| {
        let menu = room.press(&lobby, "Arrange partners").await;
        read(room.discord.choose(north, &menu, names).await)
    };
    let arranged = arrange(&["North", "East"]).await;
    says(&arranged, "**North** (host) & **East**");
    says(
        &room.press(&arranged, "Let them choose").await,
        "**East** & **South**",
    );
    for _ in 0..2 {
        says(&arrange(&["South", "Computer 1"]).await, "& **Computer 1**");
    }
    room.said("**North** arranged the partners").await;
    room.discord.press(north, &lobby, "Start").await;
    let names = room.first_table().await.seats().names();
    assert_eq!(names, ["South", "North", "Computer 1", "East"]);
    privately(
        room.discord
            .choose(north, &arranged, &["North", "South"])
            .await,
        "have been dealt",
    );
}

#[tokio::test]
async fn a_lobby_changes_in_every_term_or_in_none_and_says_who_changed_what() {
    let room = BotRoom::new().await;
    let [north, east, _, _, stranger, _] = room.people;
    room.gather(room.command(north, "table create").with("rounds", 1), 2)
        .await;
    let change = |by| room.command(by, "table change");
    privately(change(north).await, "Say what to change");
    for person in [east, stranger] {
        privately(change(person).with("name", "Mine").await, "Only the host");
    }
    privately(
        change(north)
            .with("name", "Lost")
            .with("deadline", "soon")
            .await,
        "`12h`",
    );
    privately(
        change(north)
            .with("name", "Lost")
            .with("rules", "poker")
            .await,
        "no rules called",
    );
    assert_eq!(room.first_table().await.name(), "Table 1");

    privately(change(north).with("rounds", 3).await, "now has 3 rounds");
    assert_eq!(room.first_table().await.rules().minimums, [50, 90, 120]);
    let all = change(north).with("rules", "mattson").with("rounds", 2);
    read(
        all.with("deadline", "none")
            .with("name", "**@everyone**")
            .await,
    );
    let lobby = room.said("changed the name").await;
    let details = room.press(&lobby, "Rules").await;
    says(&details, "**North** took the deadline away");
    says(&details, "**North** changed the rules to Mattson");
    says(
        &lobby,
        "**North** changed the name to \\*\\*@\u{200b}everyone",
    );
    says(&lobby, "2 rounds");
    assert!(lobby.pinged.is_empty() && !lobby.pings_a_crowd);
    room.command(north, "table computer").await;
    room.command(north, "table start").await;
    assert!(room.service.audit(TableId(1)).await.unwrap());
}

#[tokio::test]
async fn in_mid_game_only_the_deadline_and_the_name_change() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let change = |by| room.command(by, "table change");
    let before = room.first_table().await.deadline();
    privately(change(east).with("deadline", "1h").await, "Only the host");
    privately(
        change(north).with("rounds", 1).with("name", "Lost").await,
        "only the deadline and the name",
    );
    for _ in 0..2 {
        let shorter = change(north).with("deadline", "2h").with("name", "Sunday");
        privately(shorter.await, "2 hours for each turn after this one");
    }
    room.said("**North** changed the deadline to 2 hours, from the next turn.")
        .await;
    room.told(east, "Sunday").await;
    assert_eq!(room.first_table().await.deadline(), before);
    room.next_turn().await;
    room.said("**North** changed the deadline to 2 hours.")
        .await;
    assert!(room.first_table().await.deadline() < before);
}

#[tokio::test]
async fn two_open_tables_in_a_server_never_share_a_name() {
    let room = BotRoom::new().await;
    let create = |seat: usize, name| {
        room.command(room.people[seat], "table create")
            .with("name", name)
    };
    let at_once = [(0, "Sunday"), (1, "Sunday"), (2, "Sunday")];
    futures::future::join_all(at_once.map(|(seat, name)| create(seat, name).into_future())).await;
    privately(create(3, "  SUNDAY ").await, "**SUNDAY 4**");
    privately(create(4, "Table 6").await, "**Table 6**");
    privately(
        room.command(room.people[5], "table create").await,
        "**Table 6 2**",
    );
    let rename = room
        .command(room.people[4], "table change")
        .with("name", "Sunday");
    privately(rename.await, "**Sunday 5**");
    assert_eq!(
        room.count("SELECT count(DISTINCT lower(name)) FROM tables")
            .await,
        6
    );
}

#[tokio::test]
async fn a_rematch_deals_nobody_in_until_all_have_said_yes() {
    let room = BotRoom::dealt().await;
    let [north, east, south, west, stranger, _] = room.people;
    room.command(north, "table change")
        .with("name", "Sunday")
        .await;
    room.discord.set_manager(room.server, north, true);
    let question = room.command(north, "table end").await;
    room.discord
        .press(north, question.message(), "End the game")
        .await;
    let ending = room.said("nobody wins").await;
    privately(
        room.discord.press(stranger, &ending, "Rematch").await,
        "not seated",
    );
    privately(
        room.discord.press(north, &ending, "Rematch").await,
        "invited the others to **Sunday 2**",
    );
    let doubled = privately(
        room.discord.press(north, &ending, "Rematch").await,
        "already",
    );
    assert!(doubled.rows.is_empty());

    let lobby = room.lobby_message().await;
    assert_eq!(lobby.notified.len(), 3);
    says(&lobby, "**North** (host) & **South** (invited)");
    privately(
        room.discord.press(north, &lobby, "Start").await,
        "have not said yes",
    );
    privately(
        room.discord.press(stranger, &lobby, "Join").await,
        "by invitation",
    );
    assert!(room.discord.press(east, &lobby, "Join").await.in_place);
    privately(
        room.discord.press(east, &lobby, "Join").await,
        "already seated",
    );
    let again = privately(room.in_dm(south, "table rematch").await, "already");
    privately(
        room.discord.press(south, &again, "Join Sunday 2").await,
        "You are seated",
    );
    privately(
        room.command(north, "table start").await,
        &format!("<@{west}> has not said yes"),
    );
    assert_eq!(room.table(TableId(2)).await.status(), Status::Lobby);

    assert!(
        room.discord
            .press(west, &lobby, "Join")
            .await
            .message()
            .has_button("My hand")
    );
    let rematch = room.table(TableId(2)).await;
    assert_eq!(
        rematch.seats().names(),
        room.first_table().await.seats().names()
    );
}

#[tokio::test]
async fn someone_who_has_left_the_server_neither_opens_nor_joins_a_rematch_there() {
    let room = BotRoom::dealt().await;
    let [north, east, south, ..] = room.people;
    let manager = room.discord.add_manager(room.server, "Manager");
    let question = room.command(manager, "table end").await;
    room.discord
        .press(manager, question.message(), "End the game")
        .await;
    let ending = room.told(east, "nobody wins").await;
    room.discord.leave_server(room.server, east);
    privately(
        room.discord.press(east, &ending, "Rematch").await,
        "no longer in",
    );
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 1);
    privately(
        room.in_dm(north, "table rematch").await,
        "invited the others",
    );
    room.discord.leave_server(room.server, south);
    let list = read(room.in_dm(south, "table list").await);
    privately(
        room.discord.press(south, &list, "Join Table 2").await,
        "no longer in",
    );
}

#[tokio::test]
async fn a_pause_names_its_caller_and_one_past_their_days_needs_another_player() {
    let room = BotRoom::dealt().await;
    let [north, east, south, _, stranger, _] = room.people;
    for _ in 0..20 {
        privately(
            room.command(east, "table pause").await,
            "Paused by **East**",
        );
        room.command(east, "table resume").await;
    }
    room.until_delivered().await;
    assert_eq!(room.discord.notifications(north).len(), 1);

    room.database.load(
        r#"UPDATE tables SET details = jsonb_set(details, '{pauses,used,0,time}', '"PT336H"')"#,
    );
    privately(room.command(east, "table pause").await, "used your 14 days");
    privately(room.command(east, "table pause").await, "asked for already");
    let question = room.said("**East** would like to pause").await;
    assert!(question.silent);
    privately(
        room.discord.press(east, &question, "Agree").await,
        "another player",
    );
    privately(
        room.discord.press(stranger, &question, "Agree").await,
        "not seated",
    );
    let list = read(room.in_dm(south, "table list").await);
    privately(
        room.discord.press(south, &list, "Answer at").await,
        "would like to pause",
    );
    says(
        &read(room.discord.press(south, &question, "Agree").await),
        "Paused by **East**",
    );
    privately(
        room.discord.press(south, &question, "Agree").await,
        "is paused",
    );
}
