//! Things that happen twice, or at once.

use futures::future::join_all;
use handfoot::{
    engine::{Move, Rules, Stamp, typed::Intent},
    host::{
        Caller, Notice, Opening, Request, RequestError, Service, ServiceError, Successor, Table,
    },
    ids::{PersonId, TableId},
    players::Level,
};

use crate::support::kit::*;

async fn press(
    service: &Service,
    caller: Caller,
    id: TableId,
    stamp: Stamp,
    intent: Intent,
) -> Result<Table, ServiceError> {
    service
        .play(&caller, id, Some(stamp), |_| Ok(intent.clone()))
        .await
}

fn stamp(table: &Table, who: u64) -> Stamp {
    table.view_for(PersonId(who)).unwrap().1
}

#[tokio::test]
async fn of_many_presses_at_once_on_one_panel_one_counts() {
    let room = Room::new().await;
    let (id, other) = (room.usual_game().await, room.another_service().await);
    let drawn = room.play(1, id, Move::Draw).await.unwrap();
    let (view, stamp) = drawn.view_for(PersonId(1)).unwrap();
    let presses = view
        .hand
        .iter()
        .zip([&room.service, &other].into_iter().cycle());
    let presses = presses.map(|(card, service)| {
        press(
            service,
            in_dm(1),
            id,
            stamp,
            Intent::Play(Move::Discard(card)),
        )
    });
    let (made, refused): (Vec<_>, Vec<_>) =
        join_all(presses).await.into_iter().partition(Result::is_ok);
    assert_eq!((made.len(), refused.len()), (1, 12));
    for outcome in refused {
        assert_denied!(outcome, RequestError::Stale);
    }
    assert!(room.service.audit(id).await.unwrap());
}

#[tokio::test]
async fn a_panel_from_before_an_undo_is_stale_though_the_cards_are_the_same() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1]).await;
    let laid = room
        .play_until(id, |table| table.can_undo(PersonId(1)))
        .await;
    let undone = press(&room.service, in_dm(1), id, stamp(&laid, 1), Intent::Undo)
        .await
        .unwrap();
    let laid_again = room.step(1, id).await.unwrap();
    assert_eq!(
        laid_again.view_for(PersonId(1)).unwrap().0,
        laid.view_for(PersonId(1)).unwrap().0
    );
    for old in [laid, undone] {
        assert_denied!(
            press(&room.service, in_dm(1), id, stamp(&old, 1), Intent::Undo).await,
            RequestError::Stale
        );
    }
    assert!(room.service.audit(id).await.unwrap());
}

#[tokio::test]
async fn someone_elses_pick_or_pause_does_not_make_a_panel_stale() {
    let room = Room::new().await;
    let id = room.game(Opening::new(mattson()), &[1, 2, 3]).await;
    let shown = stamp(&room.play(1, id, Move::Pick(1)).await.unwrap(), 1);
    room.play(3, id, Move::Pick(0)).await.unwrap();
    room.ask(2, id, Request::Pause).await.unwrap();
    room.ask(2, id, Request::Resume).await.unwrap();
    press(&room.service, in_dm(1), id, shown, Intent::Play(Move::Draw))
        .await
        .unwrap();
}

#[tokio::test]
async fn an_interaction_delivered_twice_is_acted_on_once() {
    let room = Room::new().await;
    let caller = by(1);
    let open = || room.service.open(&caller, Opening::new(gocc()));
    let (a, b) = tokio::join!(open(), open());
    assert_ne!(a.is_ok(), b.is_ok());
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 1);
    let (id, caller) = (a.or(b).unwrap().id(), by(1));
    let add = || {
        room.service
            .request(&caller, id, Request::AddComputer(Level::Easy))
    };
    add().await.unwrap();
    room.ask(2, id, JOIN).await.unwrap();
    assert_denied!(add().await, RequestError::Repeated);
}

#[tokio::test]
async fn of_those_racing_for_the_last_seat_one_gets_it() {
    let room = Room::new().await;
    let id = room.lobby(Opening::new(gocc()), &[1, 2, 3, 4, 5]).await;
    let outcomes = join_all((6..14).map(|who| room.ask(who, id, JOIN))).await;
    let refused = Vec::from_iter(outcomes.into_iter().filter(Result::is_err));
    assert_eq!(
        (refused.len(), room.table(id).await.seats().chairs().len()),
        (7, 6)
    );
    for outcome in refused {
        assert_denied!(outcome, RequestError::Full(6));
    }
}

#[tokio::test]
async fn a_deadline_that_races_the_players_own_discard_yields_one_turn() {
    let room = Room::new().await;
    // The discard lands before each of the timer's two transactions, after both, and among them.
    for (timers_before, is_at_once) in [(0, false), (1, false), (2, false), (0, true), (1, true)] {
        let id = room.usual_game().await;
        let drawn = room.play(1, id, Move::Draw).await.unwrap();
        let (view, stamp) = drawn.view_for(PersonId(1)).unwrap();
        let discard = Intent::Play(Move::Discard(view.hand.iter().next().unwrap()));
        room.skip_to(room.now() + hours(24)).await;
        let run_timers = async |times| {
            for _ in 0..times {
                room.service.run_timer(id).await.unwrap();
            }
        };
        run_timers(timers_before).await;
        let own = press(&room.service, in_dm(1), id, stamp, discard);
        let (own, ()) = tokio::join!(own, run_timers(if is_at_once { 2 } else { 0 }));
        assert!(is_at_once || own.is_ok() == (timers_before < 2));
        room.sent();
        room.settle().await;
        let table = room
            .service
            .request(&manager(), id, Request::End)
            .await
            .unwrap();
        assert_eq!(
            (
                turns(&table),
                table.seats().person(PersonId(1)).unwrap().misses
            ),
            (1, u8::from(own.is_err()))
        );
        let told = room
            .notices()
            .into_iter()
            .filter(|(_, notice)| matches!(notice, Notice::PlayedForYou(_)));
        assert_eq!(told.count(), usize::from(own.is_err()));
    }
}

#[tokio::test]
async fn two_processes_fire_each_timer_once_and_share_out_the_messages() {
    let room = Room::new().await;
    let other = room.another_service().await;
    let mut ids = Vec::new();
    for _ in 0..10 {
        ids.push(room.usual_game().await);
    }
    room.sent();
    room.skip_to(start() + hours(12)).await;
    let (a, b) = tokio::join!(room.service.claim_timers(7), other.claim_timers(7));
    let mut claimed = [a.unwrap(), b.unwrap()].concat();
    claimed.sort_unstable();
    assert_eq!(claimed, ids);
    // As if every lease had run out while its first holder was still at work.
    let both = ids
        .iter()
        .flat_map(|&id| [room.service.run_timer(id), other.run_timer(id)]);
    assert!(join_all(both).await.iter().all(Result::is_ok));
    let (a, b) = tokio::join!(room.service.claim_messages(7), other.claim_messages(7));
    for claim in [a.unwrap(), b.unwrap()].concat() {
        room.deliver(&claim).await;
    }
    room.wait(hours(1)).await;
    assert_eq!(room.rings(1), [hours(12); 10]);
}

#[tokio::test]
async fn settings_joins_and_rematches_at_once_neither_deadlock_nor_miss_a_table() {
    let room = Room::new().await;
    let (mut lobbies, mut finished) = (Vec::new(), Vec::new());
    for people in [[1, 2, 3, 4], [4, 3, 2, 1], [2, 4, 1, 3]] {
        lobbies.push(room.lobby(Opening::new(gocc()), &[9]).await);
        let id = room.game(Opening::new(gocc()), &people).await;
        finished.push((by(people[0]), id));
        room.service
            .request(&manager(), id, Request::End)
            .await
            .unwrap();
    }
    let room = &room;
    let joins = lobbies
        .iter()
        .flat_map(|&id| (1..=4).map(move |who| room.ask(who, id, JOIN)));
    let (rematches, _, joins) = tokio::join!(
        join_all(
            finished
                .iter()
                .map(|(caller, id)| room.service.rematch(caller, *id))
        ),
        join_all((1..=4).map(|who| room.set(who, sleeps))),
        join_all(joins),
    );
    for table in joins.into_iter().chain(rematches) {
        let table = room.table(table.unwrap().id()).await;
        assert!((1..=4).all(|who| {
            table
                .seats()
                .person(PersonId(who))
                .unwrap()
                .settings
                .quiet
                .is_some()
        }));
    }
}

#[tokio::test]
async fn a_person_being_changed_does_not_hold_up_a_row_that_refers_to_them() {
    let room = Room::new().await;
    room.set(1, sleeps).await;
    let store = handfoot::store::Store::open(room.database.options(), PATIENCE)
        .await
        .unwrap();
    let mut db = store.begin().await.unwrap();
    db.lock_person(PersonId(1)).await.unwrap();
    let referred = "SELECT id FROM people FOR KEY SHARE NOWAIT";
    assert_eq!(room.count(referred).await, 1);
}

#[tokio::test]
async fn an_answer_counts_only_for_the_offer_that_it_names() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let offer = async |to| {
        let (seat, with) = (Some(1), Successor::Person(to));
        let table = room.ask(1, id, Request::Replace { seat, with }).await;
        table.unwrap().offer().unwrap().made
    };
    let yes = async |made| {
        room.ask(2, id, Request::AnswerOffer { made, yes: true })
            .await
    };
    let (first, second) = (offer(PersonId(5)).await, offer(PersonId(6)).await);
    assert_denied!(yes(first).await, RequestError::NoOffer);
    assert_eq!(yes(second).await.unwrap().offer_awaits(), Some(PersonId(6)));
}

#[tokio::test]
async fn leaving_or_closing_a_lobby_is_refused_once_start_has_won_the_race() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    assert_denied!(
        room.ask(2, id, Request::LeaveLobby).await,
        RequestError::AlreadyStarted
    );
    let closed = room
        .service
        .request(&manager(), id, Request::CloseLobby)
        .await;
    assert_denied!(closed, RequestError::AlreadyStarted);
}

#[tokio::test]
async fn settings_that_finish_one_table_hold_no_rating_while_they_wait_for_another() {
    let room = Room::new().await;
    let rules = Rules {
        minimums: vec![15, 15],
        ..short(gocc())
    };
    // At each table, player 4's going away leaves two votes enough to end the game.
    let mut ids = Vec::new();
    for _ in 0..2 {
        let id = room.game(Opening::new(rules.clone()), &[1, 2, 3, 4]).await;
        room.play_until(id, |table| table.public().unwrap().scores.len() == 1)
            .await;
        for who in [1, 2] {
            room.ask(who, id, Request::End).await.unwrap();
        }
        ids.push(id);
    }
    // Another transaction has the second table, and is about to finish its game.
    let mut other = room.sql.begin().await.unwrap();
    let lock = sqlx::query("SELECT FROM tables WHERE id = $1 FOR UPDATE").bind(ids[1].0);
    lock.execute(&mut *other).await.unwrap();
    let finishing = async {
        let waiting = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        while room.count(waiting).await == 0 {
            tokio::task::yield_now().await;
        }
        let rate = "SET LOCAL lock_timeout = '500ms';
                    INSERT INTO ratings (server_id, person_id, name) VALUES (1 << 22, 1, '')";
        sqlx::raw_sql(rate).execute(&mut *other).await.unwrap();
        other.commit().await.unwrap();
    };
    tokio::join!(room.go_away(4, days(1), true), finishing);
    assert_eq!(room.count("SELECT count(*) FROM results").await, 8);
}
