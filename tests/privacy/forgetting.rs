//! Forgetting a person. The proof is a search of the whole database.

use handfoot::{
    engine::rules::RulesFile,
    host::{
        Caller, Change, Clock, Opening, Request, RequestError, Rng, Successor, house_rules::Author,
    },
    ids::{ChannelId, PersonId, TableId},
    players::Level,
    store::Status,
};

use crate::support::{
    kit::{game_room::*, *},
    postgres::TestDatabase,
};

const DM: u64 = 777_000_111_222;

fn named(name: &str) -> Opening {
    let name = Some(name.into());
    Opening {
        name,
        ..Opening::new(rules(&[]))
    }
}

#[tokio::test]
async fn no_kind_of_table_keeps_the_id_or_a_name_and_other_peoples_games_stay_whole() {
    let room = GameRoom::new().await;
    let (service, pairs) = (&room.service, || {
        rules(&[("side_size", "2"), ("clean_books", "2")])
    });
    service
        .change_settings(PersonId(SOUTH), |settings| settings.text_only = true)
        .await
        .unwrap();
    service
        .save_dm_channel(PersonId(SOUTH), Some(ChannelId(DM)))
        .await
        .unwrap();
    let draft = RulesFile {
        base: None,
        rules: pairs(),
        notes: Vec::new(),
    }
    .into();
    service
        .begin_draft(Author::of(&managing(SOUTH)).unwrap(), &draft)
        .await
        .unwrap();

    let finished = room.game(pairs(), &[SOUTH, NORTH, EAST, WEST]).await;
    let open = room
        .start(
            room.lobby(named("SOUTH's birthday"), &[SOUTH, NORTH, EAST])
                .await,
        )
        .await;
    room.request(by(SOUTH), open, Request::End).await;
    let left_long_ago = room
        .start(room.lobby(named("For South"), &[NORTH, SOUTH]).await)
        .await;
    room.request(by(SOUTH), left_long_ago, Request::Leave).await;
    room.play_rounds(left_long_ago, 1).await;
    let just_left = room.deal(rules(&[]), &[NORTH, SOUTH]).await;
    room.request(by(SOUTH), just_left, Request::Leave).await;
    let offered = room.deal(rules(&[]), &[NORTH, EAST]).await;
    let with = Successor::Person(PersonId(SOUTH));
    room.request(by(EAST), offered, Request::Replace { seat: None, with })
        .await;
    let last_there = room.deal(rules(&[]), &[SOUTH, WEST]).await;
    room.play_rounds(last_there, 1).await;
    room.request(by(WEST), last_there, Request::Leave).await;
    let lobby = room.lobby(Opening::new(pairs()), &[SOUTH, NORTH]).await;
    room.request(
        by(NORTH),
        lobby,
        Request::Join {
            partner: Some(PersonId(SOUTH)),
        },
    )
    .await;
    room.lobby(named("Only South"), &[SOUTH]).await;
    service
        .practice(&by(SOUTH), named("Practice"), Level::Easy)
        .await
        .unwrap();

    let claims = service.claim_messages(1000).await.unwrap();
    let (before, record) = (
        room.stats(NORTH).await,
        service.record(&finished).await.unwrap().unwrap(),
    );
    let renamed = Caller {
        name: "Renamed".into(),
        ..by(SOUTH)
    };
    service.forget(&renamed).await.unwrap();
    service.forget(&renamed).await.unwrap();
    let (after, finished) = (
        room.stats(NORTH).await,
        service.read(finished.id()).await.unwrap(),
    );
    assert_eq!(after.totals, before.totals);
    assert_eq!(
        after.standing.unwrap().figure,
        before.standing.unwrap().figure
    );
    let kept = service.record(&finished).await.unwrap().unwrap();
    assert_eq!(kept, record.replace("South", "Former player 1"));
    assert_eq!(
        service.read(lobby).await.unwrap().seats().host(),
        Some(PersonId(NORTH))
    );
    assert_eq!(room.stats(WEST).await.totals.games, 2);

    // Workers that were under way finish, and so do the games.
    for claim in &claims {
        service.delivered(claim, 0, None, None).await.unwrap();
    }
    service
        .save_dm_channel(PersonId(SOUTH), Some(ChannelId(DM)))
        .await
        .unwrap();
    for table in [open, left_long_ago] {
        assert_eq!(room.play_out(table).await.status(), Status::Finished);
        assert!(service.audit(table).await.unwrap());
    }
    assert_eq!(room.stats(NORTH).await.totals.games, 3);
    assert_eq!(traces(&room.database, &[&SOUTH, &"South", &DM]), [""; 0]);
    assert!(!traces(&room.database, &[&NORTH]).is_empty());
}

#[tokio::test]
async fn invitations_changes_pauses_and_earlier_turns_lose_the_person_too() {
    for damage in ["status = status", "status = 'set_aside'"] {
        let room = GameRoom::new().await;
        let (south, service) = (PersonId(SOUTH), &room.service);
        let invite = vec![south];
        room.lobby(
            Opening {
                invite,
                ..named("Invited")
            },
            &[NORTH],
        )
        .await;
        let lobby = room.lobby(named("Removed"), &[NORTH, SOUTH]).await;
        room.request(by(NORTH), lobby, Request::Remove(south)).await;
        let managed = room.deal(rules(&[]), &[NORTH, EAST]).await;
        let name = Some("Sunday".into());
        let rename = Change {
            name,
            ..Change::default()
        };
        service
            .change_terms(&managing(SOUTH), managed, rename)
            .await
            .unwrap();
        for request in [Request::Pause, Request::Resume, Request::Pause] {
            room.request(managing(SOUTH), managed, request).await;
        }
        let left = room.deal(rules(&[]), &[SOUTH, NORTH]).await;
        room.play_rounds(left, 1).await;
        room.request(by(SOUTH), left, Request::Leave).await;
        room.play_out(left).await;
        assert_eq!(room.table(left).await.holder_at(0, 0), "South");

        room.database.load(&format!("UPDATE tables SET {damage}"));
        service.forget(&by(SOUTH)).await.unwrap();
        assert_eq!(traces(&room.database, &[&SOUTH, &"South"]), [""; 0]);
        for id in (1..=4).map(TableId) {
            _ = service.mend(id).await;
            assert!(service.audit(id).await.unwrap());
        }
    }
}

#[tokio::test]
async fn tables_that_cannot_be_read_lose_the_person_and_keep_the_rest() {
    let room = GameRoom::new().await;
    let damages = [
        "status = 'set_aside'",
        "state = NULL, move_count = 99",
        "details = details - 'requests'",
        "details = details #- '{chairs,2}'",
    ];
    for damage in damages {
        let table = room
            .start(room.lobby(named("South's"), &[NORTH, SOUTH, EAST]).await)
            .await;
        room.request(by(SOUTH), table, Request::End).await;
        room.database.load(&format!(
            "UPDATE tables SET waiting_for = {SOUTH}, {damage} WHERE id = {table}"
        ));
    }
    room.service.forget(&by(SOUTH)).await.unwrap();
    assert_eq!(traces(&room.database, &[&SOUTH, &"South"]), [""; 0]);
    assert_eq!(room.rows("tables WHERE details::text LIKE '%North%'"), 4);
    room.database
        .load("UPDATE tables SET status = 'playing' WHERE id = 1");
    let mended = room.service.read(TableId(1)).await.unwrap();
    assert_eq!(mended.seats().names(), ["North", "Former player", "East"]);
}

#[tokio::test]
async fn text_that_was_damaged_under_the_first_release_is_kept_until_its_people_are_forgotten() {
    let database = TestDatabase::empty().await;
    database.load(include_str!("../data/releases/0.1.0/database.sql"));
    // The second cut parts a name from its id.
    database.load(
        "UPDATE tables SET affairs = left(affairs, -9) WHERE id = 2;
         UPDATE tables SET affairs = left(affairs, strpos(affairs, 'South') + 12) WHERE id = 4",
    );
    let damaged = |text| {
        database.load(&format!(
            "SELECT {text} FROM tables WHERE id IN (2, 4) ORDER BY id"
        ))
    };
    let before = damaged("affairs");
    let people = database.load("SELECT person_id FROM starters WHERE table_id = 2 ORDER BY 1");
    let people = Vec::from_iter(people.lines().map(|id| id.parse::<u64>().unwrap()));

    let tables = Tables::open(database.options(), Clock::SYSTEM, Rng::seeded(1)).await;
    assert_eq!(damaged("details ->> 1"), before);
    for id in [2, 4] {
        assert_denied!(
            tables.service.read(TableId(id)).await,
            RequestError::SetAside
        );
    }
    for seat in [2, 0, 1, 3] {
        let (person, name) = (people[seat], NAMES[seat]);
        assert!(
            damaged("people")
                .lines()
                .all(|ids| ids.contains(&person.to_string()))
        );
        tables
            .service
            .forget(&caller(person, name, None, DM))
            .await
            .unwrap();
        // As the start of a JSON string or a column, since the rules hold the word "lowest".
        let [quoted, column] = ['"', '\t'].map(|before| format!("{before}{name}"));
        assert_eq!(traces(&database, &[&person, &quoted, &column]), [""; 0]);
    }
    assert_eq!(damaged("status"), "set_aside\nset_aside");
}

#[tokio::test]
async fn hundreds_of_finished_games_are_forgotten_without_a_message_or_a_new_date() {
    let room = GameRoom::new().await;
    let table = room.deal(rules(&[]), &[NORTH, SOUTH]).await;
    room.request(managing(NORTH), table, Request::End).await;
    room.database.load(
        "DELETE FROM messages;
         INSERT INTO tables (server_id, channel_id, name, status, changed_at, move_count, details)
         SELECT server_id, channel_id, name, status, changed_at, move_count, details
         FROM tables, generate_series(2, 300);
         INSERT INTO table_rules SELECT n, rules FROM table_rules, generate_series(2, 300) AS n;
         INSERT INTO moves SELECT n, number, entry FROM moves, generate_series(2, 300) AS n",
    );
    room.pass_days(1);
    room.service.forget(&by(SOUTH)).await.unwrap();
    assert_eq!(traces(&room.database, &[&SOUTH, &"South"]), [""; 0]);
    assert_eq!(room.rows("tables WHERE status = 'finished'"), 300);
    assert_eq!(
        room.rows("(SELECT DISTINCT changed_at FROM tables) AS dates"),
        1
    );
    assert_eq!(room.rows("messages"), 0);
}

#[tokio::test]
async fn the_command_asks_first_and_a_computer_takes_the_seat() {
    let room = BotRoom::managed().await;
    let (discord, member) = (&room.discord, room.people[2]);
    let lobby = room.open_lobby("First", Some("quick")).await;
    discord.press(member, &lobby, "Join").await;
    room.press(&lobby, "Start").await;
    let dm = discord.dm(member);
    discord.wait_for_message(dm, |_| true).await;
    let found = || traces(&room.database, &[&member, &"South", &dm]);

    let question = read(discord.command(member, dm, "forget-me").await);
    says(
        &read(discord.press(member, &question, "Keep").await),
        "Nothing was changed",
    );
    assert!(!found().is_empty());
    says(
        &read(discord.press(member, &question, "Forget me").await),
        "You have been forgotten",
    );
    discord
        .wait_for_message(room.channel, |it| it.everything().contains("Computer 1"))
        .await;
    assert_eq!(found(), [""; 0]);
    discord.assert_no_violations();
}

#[tokio::test]
async fn only_tables_that_are_named_after_the_person_are_renamed() {
    let room = GameRoom::new().await;
    let mut tables = Vec::new();
    for name in ["Easter feast", "East's table"] {
        let opening = Opening {
            name: Some(name.into()),
            ..Opening::new(rules(&[]))
        };
        tables.push(room.lobby(opening, &[NORTH, EAST]).await);
    }
    room.service
        .forget(&Caller {
            name: "East".into(),
            ..by(EAST)
        })
        .await
        .unwrap();
    assert_eq!(
        room.service.read(tables[0]).await.unwrap().name(),
        "Easter feast"
    );
    assert_eq!(
        room.service.read(tables[1]).await.unwrap().name(),
        "Table 2"
    );
}
