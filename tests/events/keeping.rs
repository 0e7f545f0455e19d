//! What is stored of an event: forgetting, removal, damage and backups.

use handfoot::{
    host::{RequestError, TournamentError},
    ids::ServerId,
    store::Status,
};

use super::*;

#[tokio::test]
async fn forgetting_leaves_no_trace_in_any_kind_of_event_and_the_others_keep_their_results() {
    let room = Room::new().await;
    let people = [NORTH, EAST, SOUTH, WEST];
    let over = room
        .begin(room.sign_up(fours(), terms(1), people).await)
        .await;
    room.play_game(over).await;
    let before = room.event(over).await.standings();
    let playing = room
        .begin(room.sign_up(fours(), pairs(2), people).await)
        .await;
    let own = room
        .service
        .open_tournament(&by(SOUTH), Some("South's cup"), fours(), pairs(2))
        .await
        .unwrap()
        .id();
    room.ask_event(EAST, own, with_partner(SOUTH))
        .await
        .unwrap();
    let damaged = room.sign_up(fours(), pairs(2), [SOUTH]).await;
    room.ask_event(WEST, damaged, with_partner(SOUTH))
        .await
        .unwrap();
    room.database.load(&format!(
        "UPDATE tournaments SET details = '[]' WHERE id = {damaged}"
    ));
    assert!(traces(&room.database, &[&SOUTH]).len() > 5);

    room.service.forget(&by(SOUTH)).await.unwrap();
    room.settle().await;
    assert_eq!(traces(&room.database, &[&SOUTH, &"South"]), [""; 0]);
    for (old, new) in before.iter().zip(room.event(over).await.standings()) {
        assert_eq!((old.place, &old.outcomes), (new.place, &new.outcomes));
        assert_eq!(
            new.members[0].name,
            old.members[0].name.replace("South", "Former player 3")
        );
    }
    let own = room.event(own).await;
    assert_eq!(
        (own.name(), own.organiser()),
        ("Event 3", Some(PersonId(EAST)))
    );
    room.play_game(playing).await;
    assert_eq!(
        everyone_at(&room.play_game(playing).await),
        [NORTH, EAST, WEST]
    );
    assert_eq!(room.event(playing).await.status(), Status::Finished);
}

#[tokio::test]
async fn a_removed_servers_events_go_with_the_rest_even_if_it_never_had_a_table() {
    for is_played in [false, true] {
        let room = Room::new().await;
        let id = room
            .sign_up(fours(), terms(1), [NORTH, EAST, SOUTH, WEST])
            .await;
        if is_played {
            room.play_game(room.begin(id).await).await;
        }
        room.service.server_removed(ServerId(SERVER)).await.unwrap();
        room.pass(days(30));
        assert_eq!(
            room.service.servers_long_gone().await.unwrap(),
            [ServerId(SERVER)]
        );
        room.service.erase_server(ServerId(SERVER)).await.unwrap();
        room.service.clear_leftovers().await.unwrap();
        assert_eq!(
            traces(&room.database, &[&NORTH, &"North", &"Club night", &SERVER]),
            [""; 0]
        );
    }
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_left_untouched_and_goes_on_once_it_can() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), terms(2), 1..=4).await)
        .await;
    let table = room.open_tables(id).await[0].id();
    let sound = room.database.load("SELECT details FROM tournaments");
    for damage in [
        "'{later}', '1'",
        "'{games,0,tables,0,sides,0,0}', '9'",
        "'{games,0,tables,0,totals}', '[1]'",
    ] {
        room.database.load(&format!(
            "UPDATE tournaments SET details = jsonb_set('{sound}', {damage})"
        ));
        assert_denied!(
            room.ask_event(5, id, ENTER).await,
            RequestError::Tournament(TournamentError::Unreadable)
        );
    }
    let finished = room.play_out(table).await;
    room.settle().await;
    room.database
        .load(&format!("UPDATE tournaments SET details = '{sound}'"));
    room.skip_to(room.now() + seconds(600)).await;
    room.settle().await;
    assert_eq!(room.event(id).await.games_dealt(), 2);
    running::assert_standings(&room.event(id).await, &[finished]);
}

#[tokio::test]
async fn after_a_restore_an_event_is_posted_afresh_plays_on_and_lends_its_id_to_no_other() {
    let old = Room::new().await;
    let terms = Terms {
        closing: Some(hours(1)),
        ..terms(1)
    };
    let id = old
        .begin(old.sign_up(fours(), terms.clone(), 1..=4).await)
        .await;
    old.wait(seconds(60)).await;
    let backup = old.database.dump();
    let lost = old.sign_up(fours(), terms.clone(), []).await;

    let room = Room::restored(&backup, days(2)).await;
    assert_eq!(
        room.count("SELECT count(*) FROM messages WHERE tournament_id = 1 AND delivery = 'post'")
            .await,
        1
    );
    room.settle().await;
    assert_eq!(room.open_tables(id).await[0].turns_at_closing(), None);
    room.play_game(id).await;
    assert_eq!(room.event(id).await.winners().len(), 2);
    assert!(room.sign_up(fours(), terms, []).await > lost);
}

#[tokio::test]
async fn forgetting_an_organiser_who_did_not_play_renames_the_events_tables_and_their_rematches() {
    for is_damaged in [false, true] {
        let room = Room::new().await;
        let organiser = by(SOUTH);
        let opened =
            room.service
                .open_tournament(&organiser, Some("South's cup"), fours(), terms(2));
        let id = opened.await.unwrap().id();
        for person in 1..=4 {
            room.ask_event(person, id, ENTER).await.unwrap();
        }
        room.ask_event(SOUTH, id, START).await.unwrap();
        room.settle().await;
        let finished = room.play_game(id).await[0].id();
        room.service.rematch(&by(1), finished).await.unwrap();
        if is_damaged {
            room.execute("UPDATE tournaments SET details = details || '{\"terms\": 1}'")
                .await;
        }
        assert_eq!(traces(&room.database, &[&"South's cup, game"]).len(), 3);
        room.service.forget(&organiser).await.unwrap();
        assert_eq!(traces(&room.database, &[&SOUTH, &"South"]), [""; 0]);
        let name = if is_damaged {
            "Table 1"
        } else {
            "Event 1, game 1 table 1"
        };
        assert_eq!(room.table(finished).await.name(), name);
    }
}
