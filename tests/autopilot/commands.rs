//! Autopilot as a player meets it.

use handfoot::{
    engine::{Phase, Rank},
    host::Table,
    ids::{PersonId, TableId},
    players::autopilot::{Autopilot, Mark},
};

use crate::{
    bot::secrecy::cards_in,
    support::{
        discord::{Call, Fault, Message},
        kit::{BotRoom, fast, game_room, gocc, hours, privately, says, start, until},
    },
};

const TABLE: TableId = TableId(1);

fn played(table: &Table) -> usize {
    table.public().unwrap().turns_played()
}

async fn fast_game() -> BotRoom {
    let room = BotRoom::new().await;
    let callers = Vec::from_iter((0..4).map(|seat| room.caller(seat)));
    room.start(room.seat(fast(gocc()), &callers).await).await;
    room.until_delivered().await;
    room
}

/// Follows the star from the mover's call, and returns the answer to their last tap.
async fn play_turn(room: &BotRoom) -> (u64, Message) {
    room.until_delivered().await;
    let person = room.mover().await.unwrap();
    let mut panel = room.turn_notice(person).await;
    while panel.has_button("★") {
        panel = room.tap(person, &panel).await;
    }
    (person, panel)
}

#[tokio::test]
async fn the_command_sets_a_level_and_says_what_others_may_guess() {
    let room = BotRoom::dealt().await;
    let [_, east, .., stranger] = room.people;
    let level = async || {
        room.first_table()
            .await
            .autopilot_of(PersonId(east))
            .unwrap()
            .level
    };
    let page = privately(room.in_dm(east, "autopilot").await, "Autopilot is off");
    assert!(page.has_button("✓ Off") && page.has_button("Draw for me: off"));
    let all = room.in_dm(east, "autopilot").with("level", "routine");
    privately(all.await, "may guess something");
    assert_eq!(level().await, Autopilot::Routine);

    let one = |person| {
        room.command(person, "autopilot")
            .with("table", "Table 1")
            .with("level", "careful")
    };
    let page = privately(one(east).await, "may guess something");
    assert_eq!(level().await, Autopilot::Careful);
    privately(one(stranger).await, "not seated");
    let page = privately(
        room.discord.press(east, &page, "All my tables").await,
        "At **Table 1** it is careful",
    );
    assert!(room.discord.press(east, &page, "Off").await.in_place);
    assert_eq!(level().await, Autopilot::Off);
}

#[tokio::test]
async fn a_lobby_explains_a_fast_game_and_gives_its_length_in_days() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let lobby = room
        .gather(room.command(north, "table create").with("fast", true), 4)
        .await;
    says(&lobby, "Autopilot plays routine turns");
    let details = room.press(&lobby, "Rules").await;
    says(&details, "**A fast game:**");
    says(
        &details,
        " days on autopilot, if everyone looks in four times a day",
    );
    privately(
        room.discord.press(east, &lobby, "Fast game: on").await,
        "Only the host",
    );
    let lobby = room
        .discord
        .press(north, &lobby, "Fast game: on")
        .await
        .message()
        .clone();
    assert!(!lobby.text().contains("Autopilot") && lobby.has_button("Fast game: off"));
    privately(
        room.command(north, "table change").with("fast", true).await,
        "starts everyone on autopilot",
    );
    room.said("**North** made it a fast game").await;
    room.start(TABLE).await;
    privately(
        room.command(north, "table change")
            .with("fast", false)
            .await,
        "Once the cards are dealt",
    );
    let table = room.first_table().await;
    assert!(
        table
            .seats()
            .ids()
            .all(|id| table.autopilot_of(id).unwrap().level == Autopilot::Routine)
    );
}

/// The two numbers in `about 37 days, or 12 days on autopilot`.
fn days_in(message: &Message) -> [f64; 2] {
    let text = message.text();
    let (slow, quick) = text
        .split_once(" days, or ")
        .unwrap_or_else(|| panic!("{text}"));
    [slow.rsplit(' ').next(), quick.split(' ').next()].map(|it| it.unwrap().parse().unwrap())
}

#[tokio::test]
async fn lengths_go_by_the_players_own_pace_once_it_is_known() {
    let mut room = BotRoom::new().await;
    let north = room.people[0];
    let rules = async |room: &BotRoom| {
        let list = room.command(north, "houserules").await.message().clone();
        room.discord
            .choose(north, &list, &["GOCC partners"])
            .await
            .message()
            .clone()
    };
    let usual = days_in(&rules(&room).await);
    assert!(
        (30.0..45.0).contains(&usual[0]) && usual[1] < usual[0] * 0.4,
        "{usual:?}"
    );

    room.bot.kill();
    room.stop_clock_at(start()).await;
    let callers = [room.caller(0), room.caller(1)];
    let id = room
        .seat(
            handfoot::host::Opening::new(game_room::rules(&[])),
            &callers,
        )
        .await;
    room.start(id).await;
    let mut table = room.table(id).await;
    while table.waiting_for().is_some() {
        let turn = played(&table);
        room.pass(hours(12));
        room.skip_ahead(id, |table| played(table) != turn).await;
        table = room.table(id).await;
    }
    room.restart().await;
    let page = rules(&room).await;
    says(&page, "at your pace");
    assert!((days_in(&page)[0] - 2.0 * usual[0]).abs() <= 2.0);
    let lobby = room.gather(room.command(north, "table create"), 2).await;
    let details = room.press(&lobby, "Rules").await;
    says(&details, "the pace of 2 of you");
    assert!((days_in(&details)[0] - 1.5 * usual[0]).abs() <= 2.0);
}

#[tokio::test]
async fn a_call_gives_the_account_and_the_reason_and_the_channel_gets_neither() {
    let room = fast_game().await;
    let (mut accounts, mut rounds) = (0, 0);
    while accounts < 3 || rounds == 0 {
        let (person, answer) = play_turn(&room).await;
        room.until_delivered().await;
        let (table, mover) = (room.first_table().await, room.mover().await.unwrap());
        if mover == person {
            // A second tap on the discard finds no move under it.
            assert_eq!(
                Vec::from_iter(answer.buttons().into_iter().map(|it| it.label)),
                ["My hand"]
            );
            rounds += 1;
        }
        let call = room.turn_notice(mover).await;
        assert!(call.has_button("★"));
        if let Some(account) = table.autopilot_of(PersonId(mover)).unwrap().account {
            let (last, shown) = (account.latest.last().unwrap(), cards_in(&call));
            assert!(call.content.contains(" threw ") || call.content.contains(" throwing "));
            assert!(last.threw.suit().is_none() || shown.contains(&last.threw));
            // In words alone, it gives the draw too.
            room.set(mover, |it| it.text_only = true).await;
            let in_words = room.in_dm(mover, "hand").await.message().clone();
            room.set(mover, |it| it.text_only = false).await;
            assert!(in_words.content.contains("routine turn") && last.drew.len() == 2);
            says(&in_words, "Autopilot stopped: **");
            let shown = cards_in(&in_words);
            assert!(
                last.drew
                    .iter()
                    .chain([&last.threw])
                    .all(|card| card.suit().is_none() || shown.contains(card))
            );
            accounts += 1;
        }
    }
    let history = room
        .service
        .history(&room.first_table().await)
        .await
        .unwrap();
    let face_up = Vec::from_iter(history.turns.iter().flat_map(|turn| turn.discard));
    let log = room.command(room.people[5], "log").await.message().clone();
    says(&log, "** (automatic) drew");
    let public = room
        .discord
        .history(0)
        .into_iter()
        .filter(|it| it.private_to.is_none());
    for message in public.chain([log]) {
        assert!(cards_in(&message).iter().all(|card| face_up.contains(card)));
        assert!(
            !message.everything().contains("stopped") && !message.everything().contains("Drew")
        );
    }
}

#[tokio::test]
async fn a_waiting_player_marks_ranks_from_their_panel() {
    let room = fast_game().await;
    let mover = room.mover().await.unwrap();
    let person = *room.people.iter().find(|&&it| it != mover).unwrap();
    let panel = room.told(person, "Your hand at").await;
    let answer = room
        .discord
        .press(person, &panel, "Autopilot: routine")
        .await;
    assert!(!answer.in_place);
    let page = privately(answer, "Autopilot is routine");
    let mut page = privately(
        room.discord.press(person, &page, "Cards to keep").await,
        "Don't stop to take",
    );
    for picks in [
        &["Keep kings", "Keep aces"][..],
        &["Throw aces"],
        &["Don't take fours"],
    ] {
        page = room
            .discord
            .choose(person, &page, picks)
            .await
            .message()
            .clone();
    }
    let chosen = page
        .selects()
        .into_iter()
        .flat_map(|menu| menu.choices)
        .filter(|it| it.chosen);
    assert_eq!(
        Vec::from_iter(chosen.map(|it| it.label)),
        ["Keep kings", "Throw aces", "Don't take fours"]
    );

    let keep = &page.selects()[0].id;
    privately(
        room.discord
            .choose_values(person, &page, keep, &["K", "eleven"])
            .await,
        "don't know that button",
    );
    room.discord.choose_values(person, &page, keep, &[]).await;
    let marks = room
        .first_table()
        .await
        .autopilot_of(PersonId(person))
        .unwrap()
        .marks;
    assert!(!marks.has(Mark::Keep, Rank::King) && marks.has(Mark::ThrowFirst, Rank::Ace));
    room.skip_ahead(TABLE, |table| table.public().unwrap().round == 1)
        .await;
    privately(
        room.discord.choose(person, &page, &["Keep aces"]).await,
        "That round is over",
    );
}

#[tokio::test]
async fn it_is_offered_once_after_a_few_routine_turns() {
    let room = BotRoom::dealt().await;
    let mut offered = Vec::new();
    for turn in 0..60 {
        let person = room.mover().await.unwrap();
        let mut panel = room.in_dm(person, "hand").await.message().clone();
        while panel.has_button("★") {
            panel = room.tap(person, &panel).await;
        }
        if panel.has_button("See autopilot") {
            assert!(turn >= 8 && !offered.contains(&person));
            privately(
                room.discord.press(person, &panel, "See autopilot").await,
                "Autopilot is off",
            );
            offered.push(person);
        }
    }
    assert_eq!(offered.len(), 4);
}

#[tokio::test]
async fn a_run_of_routine_turns_survives_a_kill_and_a_repeated_press() {
    let mut room = fast_game().await;
    let mut runs = 0;
    while runs < 2 {
        let (person, turn) = (
            room.mover().await.unwrap(),
            played(&room.first_table().await),
        );
        let mut panel = room.turn_notice(person).await;
        let ends_turn = |panel: &Message| {
            panel
                .button("★ Discard")
                .is_some_and(|it| !it.id.contains(":p:C"))
        };
        while panel.has_button("★") && !ends_turn(&panel) {
            panel = room.tap(person, &panel).await;
        }
        if !ends_turn(&panel) {
            room.until_delivered().await;
            continue;
        }
        // Nothing gets out between the commit and the kill.
        room.discord.fail_when(|call, _| {
            matches!(call, Call::Answer | Call::Send | Call::Edit)
                .then_some(Fault::Hang(std::time::Duration::from_secs(600)))
        });
        let has_moved = async || played(&room.first_table().await) > turn;
        tokio::select! {
            _ = room.discord.press(person, &panel, "★ Discard").into_future() => panic!("it was answered"),
            () = until("the run is saved", has_moved) => {}
        }
        room.bot.kill();
        room.discord.stop_failing();
        room.execute("UPDATE messages SET leased_until = 0").await;
        let (saved, moves) = (room.first_table().await, room.moves(TABLE).await);
        room.restart().await;
        says(
            room.discord
                .press(person, &panel, "★ Discard")
                .await
                .message(),
            "moved on",
        );
        room.until_delivered().await;

        let (mover, public) = (room.mover().await.unwrap(), room.public().await);
        says(
            room.discord.notifications(mover).last().unwrap(),
            "Your turn at",
        );
        says(
            &public,
            &format!("Stock: {}", saved.public().unwrap().stock),
        );
        assert_eq!(saved.public().unwrap().phase, Phase::Draw);
        assert!(room.moves(TABLE).await == moves && room.service.audit(TABLE).await.unwrap());
        runs += usize::from(played(&saved) > turn + 2);
    }
}
