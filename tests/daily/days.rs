//! The daily deal against the service, with a controlled clock.

use handfoot::{
    engine::{Cards, Move, record::Replay},
    host::{Caller, Request, RequestError, Table},
    ids::PersonId,
    players::{Level, autopilot::Autopilot, daily},
    store::Status,
};
use jiff::{SignedDuration, Timestamp};

use crate::support::kit::{
    CHANNEL, EAST, NORTH, Room, SERVER, SOUTH, assert_denied, by, caller, in_dm, manager, traces,
};

async fn sit(room: &Room, who: u64) -> Table {
    room.service.daily_table(&by(who)).await.unwrap().0
}

async fn play(room: &Room, who: u64) -> Table {
    room.play_on(sit(room, who).await.id(), by, |_| false).await
}

fn hand(table: &Table, who: u64) -> Cards {
    table.view_for(PersonId(who)).unwrap().0.hand.clone()
}

fn ends(table: &Table) -> Timestamp {
    table.daily().unwrap().ends
}

#[tokio::test]
async fn everyone_in_a_server_has_the_same_round_once_and_another_server_has_its_own() {
    let room = Room::new().await;
    let (north, east) = tokio::join!(sit(&room, NORTH), sit(&room, EAST));
    assert_eq!(hand(&north, NORTH), hand(&east, EAST));
    assert_eq!(north.waiting_for(), Some(PersonId(NORTH)));
    assert_eq!(sit(&room, NORTH).await.id(), north.id());
    let elsewhere: Caller = caller(NORTH, "North", Some(2 * SERVER), CHANNEL + 1);
    let (other, _) = room.service.daily_table(&elsewhere).await.unwrap();
    assert_ne!(hand(&other, NORTH), hand(&north, NORTH));
    let in_private = room.service.daily_table(&in_dm(NORTH)).await;
    assert_denied!(in_private, RequestError::DailyNeedsServer);

    let [north, east] = [play(&room, NORTH).await, play(&room, EAST).await];
    assert_eq!(north.public(), east.public());
    let placing = east.summary().unwrap().placing.unwrap();
    assert_eq!((placing.place, placing.out_of), (1, 2));
    assert_eq!(sit(&room, NORTH).await.status(), Status::Finished);
    assert_denied!(
        room.service.rematch(&by(NORTH), north.id()).await,
        RequestError::DailyTried
    );
    assert_eq!(room.count("SELECT count(*) FROM ratings").await, 0);
    assert_eq!(
        room.count("SELECT count(*) FROM messages WHERE daily_id IS NULL")
            .await,
        0
    );
}

#[tokio::test]
async fn the_cards_are_sealed_until_the_day_is_over_and_can_then_be_checked() {
    let room = Room::new().await;
    let table = play(&room, NORTH).await;
    assert_eq!(table.revealed_seed(0), None);
    assert_denied!(room.service.record(&table).await, RequestError::Sealed(_));
    assert!(
        room.service
            .history(&table)
            .await
            .unwrap()
            .rounds
            .is_empty()
    );
    assert_denied!(
        room.service.look(&by(EAST), table.id()).await,
        RequestError::NoSuchTable
    );

    room.skip_to(ends(&table)).await;
    let table = room.table(table.id()).await;
    let seed = table.revealed_seed(0).unwrap();
    let record = room.service.record(&table).await.unwrap().unwrap();
    let replay = Replay::read(record.as_bytes()).unwrap();
    assert_eq!(
        replay.game().unwrap().public().totals(),
        table.public().unwrap().totals()
    );
    assert_eq!(room.service.history(&table).await.unwrap().rounds.len(), 1);
    let [normal, expert] = [Level::Normal, Level::Expert]
        .map(|level| daily::lead(&daily::played_by(level, daily::rules(), &seed).unwrap()));
    assert_eq!(normal, daily::lead(table.public().unwrap()));
    assert_eq!(
        expert,
        table.summary().unwrap().placing.unwrap().expert_lead
    );
}

#[tokio::test]
async fn neither_giving_up_nor_being_forgotten_buys_a_second_try() {
    let room = Room::new().await;
    let given_up = sit(&room, EAST).await.id();
    room.request(by(EAST), given_up, Request::End).await;
    let again = sit(&room, EAST).await;
    assert_eq!((again.id(), again.status()), (given_up, Status::Finished));

    let table = play(&room, NORTH).await;
    room.service.forget(&by(NORTH)).await.unwrap();
    assert_denied!(
        room.service.daily_table(&by(NORTH)).await,
        RequestError::DailyTried
    );
    assert_eq!(traces(&room.database, &[&NORTH, &"North"]), [""; 0]);
    let today = room.service.daily(table.daily().unwrap().id).await.unwrap();
    assert_eq!(today.finishers, []);

    room.skip_to(ends(&table)).await;
    room.service.clear_leftovers().await.unwrap();
    assert_eq!(room.count("SELECT count(*) FROM daily_tries").await, 0);
    assert_eq!(sit(&room, NORTH).await.status(), Status::Playing);
}

#[tokio::test]
async fn an_unfinished_round_lapses_in_silence_and_has_no_autopilot() {
    let room = Room::new().await;
    room.service
        .set_autopilot(PersonId(NORTH), Autopilot::Routine)
        .await
        .unwrap();
    let table = sit(&room, NORTH).await;
    assert_eq!(table.public().unwrap().turns, 0);
    let asked = room
        .service
        .set_autopilot_at(&by(NORTH), table.id(), Autopilot::Routine)
        .await;
    assert_denied!(asked, RequestError::Unaided);
    room.play(NORTH, table.id(), Move::Draw).await.unwrap();

    room.skip_to(ends(&table)).await;
    assert_eq!(room.service.claim_timers(8).await.unwrap(), [table.id()]);
    let lapsed = room.service.run_timer(table.id()).await.unwrap();
    assert_eq!(
        (lapsed.status(), lapsed.summary().unwrap().placing),
        (Status::Finished, None)
    );
    assert_eq!(
        room.count("SELECT count(*) FROM messages WHERE daily_id IS NULL")
            .await,
        0
    );
    assert_eq!(room.count("SELECT count(*) FROM results").await, 0);
}

#[tokio::test]
async fn days_follow_the_servers_zone_and_changing_it_repeats_none() {
    let room = Room::new().await;
    room.skip_to("2031-02-01T03:00:00Z".parse().unwrap()).await;
    room.service
        .set_zone(&manager(), "America/Los_Angeles")
        .await
        .unwrap();
    let first = play(&room, NORTH).await;
    assert_eq!(first.name(), "Daily deal, 31 January");
    assert_eq!(ends(&first), "2031-02-01T08:00:00Z".parse().unwrap());

    room.service
        .set_zone(&manager(), "Pacific/Honolulu")
        .await
        .unwrap();
    assert_eq!(sit(&room, EAST).await.daily(), first.daily());
    room.skip_to(ends(&first)).await;
    let second = play(&room, SOUTH).await;
    assert_eq!(second.name(), "Daily deal, 1 February");
    room.skip_to(ends(&second) + SignedDuration::from_hours(24))
        .await;
    let after_a_gap = play(&room, NORTH).await;
    let mut streaks = Vec::new();
    for table in [first, second, after_a_gap] {
        streaks.push(
            room.service
                .daily(table.daily().unwrap().id)
                .await
                .unwrap()
                .streak(),
        );
    }
    assert_eq!(streaks, [1, 2, 1]);
}
