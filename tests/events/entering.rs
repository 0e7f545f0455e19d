//! Signing up, coming late, dropping out, and what is refused.

use handfoot::{
    host::{Opening, Request as TableRequest, RequestError, TABLES_PER_PERSON, TournamentError::*},
    ids::ServerId,
    store::Status,
};

use super::*;

#[tokio::test]
async fn a_start_that_cannot_work_says_why_and_deals_nothing() {
    let room = Room::new().await;
    let few = room.sign_up(fours(), terms(3), 1..=3).await;
    assert_denied!(
        room.ask_event(ORGANISER, few, START).await,
        RequestError::Tournament(TooFew(3))
    );
    assert_denied!(
        room.ask_event(1, few, START).await,
        RequestError::Tournament(NotOrganiser)
    );

    let eights =
        handfoot::engine::rules::with_settings(&gocc(), &[("players", "8"), ("decks", "8")])
            .unwrap();
    let misfit = room.sign_up(eights, terms(3), 1..=4).await;
    let refusal = room
        .ask_event(ORGANISER, misfit, START)
        .await
        .unwrap_err()
        .to_string();
    assert!(
        refusal.starts_with("These rules seat 8 at a table, so 4 people would need 4 computers."),
        "{refusal}"
    );
    let alone = room
        .service
        .open_tournament(&by(1), None, mattson(), pairs(3))
        .await;
    assert_denied!(alone, RequestError::Tournament(RulesWithoutPairs));

    room.ask_event(4, few, ENTER).await.unwrap();
    let mut lobbies = Vec::new();
    for _ in 0..TABLES_PER_PERSON {
        lobbies.push(room.lobby(Opening::new(gocc()), &[2, 5]).await);
    }
    assert_denied!(
        room.ask_event(5, few, ENTER).await,
        RequestError::TooManyOfYours
    );
    let refusal = room
        .ask_event(ORGANISER, few, START)
        .await
        .unwrap_err()
        .to_string();
    assert!(
        refusal.starts_with("<@2> already sits at 25 open tables"),
        "{refusal}"
    );
    room.settle().await;
    assert_eq!(room.count("SELECT count(*) FROM moves").await, 0);

    room.request(by(2), lobbies[0], TableRequest::Leave).await;
    room.execute(
        "INSERT INTO tables (server_id, channel_id, name, status, changed_at, details)
         SELECT 1 << 22, 1, 'Filler', 'lobby', 0, '{}' FROM generate_series(1, 475)",
    )
    .await;
    assert_denied!(
        room.ask_event(ORGANISER, few, START).await,
        RequestError::Tournament(NoRoom(1))
    );
    room.execute("DELETE FROM tables WHERE name = 'Filler'")
        .await;
    assert_eq!(
        everyone_at(&room.open_tables(room.begin(few).await).await),
        [1, 2, 3, 4]
    );
    assert_denied!(
        room.ask_event(ORGANISER, few, START).await,
        RequestError::Tournament(Started)
    );
}

#[tokio::test]
async fn a_sign_up_takes_each_person_once_and_at_most_64_even_in_a_rush() {
    let room = Room::new().await;
    let id = room.sign_up(fours(), terms(1), [1]).await;
    assert_denied!(
        room.ask_event(1, id, ENTER).await,
        RequestError::Tournament(Entered)
    );
    assert_denied!(
        room.ask_event(2, id, with_partner(1)).await,
        RequestError::Tournament(PartnersAreDrawn)
    );
    let leave = Request::Leave { at_once: true };
    assert_denied!(
        room.ask_event(2, id, leave).await,
        RequestError::Tournament(NotEntered)
    );
    let rush = futures::future::join_all((1..=70).map(|who| room.ask_event(who, id, ENTER))).await;
    assert_eq!(rush.iter().filter(|it| it.is_ok()).count(), 63);
    assert_denied!(
        room.ask_event(71, id, ENTER).await,
        RequestError::Tournament(Full)
    );
    room.ask_event(1, id, leave).await.unwrap();
    let event = room.ask_event(71, id, ENTER).await.unwrap();
    assert_eq!(
        (event.entrants().len(), event.players().last()),
        (64, Some(PersonId(71)))
    );
}

#[tokio::test]
async fn a_computer_replaces_whoever_drops_out_and_a_latecomer_enters_from_the_next_game() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), terms(3), 1..=8).await)
        .await;
    room.ask_event(1, id, Request::Leave { at_once: true })
        .await
        .unwrap();
    room.ask_event(2, id, Request::Leave { at_once: false })
        .await
        .unwrap();
    room.ask_event(ORGANISER, id, Request::Remove(PersonId(3)))
        .await
        .unwrap();
    for latecomer in [9, 10] {
        room.ask_event(latecomer, id, ENTER).await.unwrap();
    }
    room.ask_event(9, id, Request::Leave { at_once: true })
        .await
        .unwrap();
    assert_eq!(everyone_at(&room.play_game(id).await), [2, 4, 5, 6, 7, 8]);
    let removed = "SELECT count(*) FROM results WHERE person_id = 3 AND won IS NULL";
    assert_eq!(room.count(removed).await, 1, "being removed is no loss");

    room.ask_event(2, id, ENTER).await.unwrap();
    assert_eq!(everyone_at(&room.play_game(id).await), [4, 5, 6, 7, 8, 10]);
    assert_denied!(
        room.ask_event(11, id, ENTER).await,
        RequestError::Tournament(NoGamesLeft)
    );
    assert_eq!(
        everyone_at(&room.play_game(id).await),
        [2, 4, 5, 6, 7, 8, 10]
    );
    let standings = room.event(id).await.standings();
    let played = |who| {
        standings
            .iter()
            .find(|it| it.members[0].person == Some(PersonId(who)))
            .map(|it| it.played)
    };
    let decided = room.wins_and_losses(1).await;
    assert_eq!(decided, [0, 0], "the computer won for 1");
    assert_eq!(
        [1, 2, 4, 9, 10].map(played),
        [Some(0), Some(2), Some(3), None, Some(2)]
    );
}

#[tokio::test]
async fn an_event_ends_when_one_is_left_and_a_sign_up_lapses() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), terms(3), 1..=4).await)
        .await;
    for who in 2..=4 {
        room.ask_event(who, id, Request::Leave { at_once: false })
            .await
            .unwrap();
    }
    room.play_game(id).await;
    let event = room.event(id).await;
    assert_eq!((event.status(), event.games_dealt()), (Status::Finished, 1));

    let idle = room.sign_up(fours(), terms(3), [1]).await;
    room.wait(days(30) - seconds(1)).await;
    assert_eq!(room.event(idle).await.status(), Status::Lobby);
    room.wait(days(7) + seconds(1)).await;
    room.service.clear_leftovers().await.unwrap();
    assert_denied!(
        room.service.tournament(idle).await,
        RequestError::Tournament(NotFound)
    );
    assert_eq!(room.event(id).await.standings(), event.standings());
}

#[tokio::test]
async fn a_command_finds_its_event_and_never_one_that_its_caller_could_not_see() {
    let room = Room::new().await;
    let id = room.sign_up(fours(), terms(3), [1]).await;
    let elsewhere = |who| caller(who, "", Some(SERVER), CHANNEL + 1);
    let find =
        async |caller: Caller, named| room.service.find_tournament(&caller, false, named).await;
    assert_eq!(find(elsewhere(1), None).await.unwrap(), id);
    assert_denied!(
        find(elsewhere(2), Some("Club night")).await,
        RequestError::Tournament(NotFound)
    );
    let abroad = Caller {
        server: Some(ServerId(SERVER + 1)),
        ..managing(1)
    };
    for stranger in [elsewhere(2), abroad, in_dm(1)] {
        assert_denied!(
            room.service.look_at_tournament(&stranger, id).await,
            RequestError::Tournament(NotFound)
        );
        assert_denied!(
            room.service.ask_tournament(&stranger, id, ENTER).await,
            RequestError::Tournament(NotFound)
        );
    }
    let second = room.sign_up(fours(), terms(3), []).await;
    assert_denied!(
        find(by(2), None).await,
        RequestError::Tournament(Ambiguous(2))
    );
    assert_eq!(find(by(1), None).await.unwrap(), id);
    for (named, meant) in [
        (" club NIGHT ", id),
        ("night 2", second),
        ("Club night (being played)", id),
        ("Club night 2 (signing up)", second),
    ] {
        assert_eq!(find(by(2), Some(named)).await.unwrap(), meant);
    }
    for _ in 2..25 {
        room.sign_up(fours(), terms(3), []).await;
    }
    let another = room
        .service
        .open_tournament(&by(1), None, fours(), terms(3))
        .await;
    assert_denied!(another, RequestError::Tournament(TooManyInServer));
}
