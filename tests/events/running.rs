//! From the first deal to the winner.

use std::collections::{BTreeMap, BTreeSet};

use handfoot::{
    host::{Change, Request as TableRequest, RequestError, TournamentError},
    store::Status,
};

use super::*;

/// Each person's wins, points difference and points, worked out from tables of two sides.
fn tally(tables: &[Table]) -> BTreeMap<u64, (usize, i32, i32)> {
    let mut tally = BTreeMap::<u64, (usize, i32, i32)>::new();
    for table in tables {
        let totals = table.public().unwrap().totals();
        for (side, people) in sides(table).into_iter().enumerate() {
            for person in people {
                let (sum, lead) = (
                    tally.entry(person).or_default(),
                    totals[side] - totals[1 - side],
                );
                *sum = (
                    sum.0 + usize::from(lead >= 0),
                    sum.1 + lead,
                    sum.2 + totals[side],
                );
            }
        }
    }
    tally
}

pub(super) fn assert_standings(event: &Tournament, tables: &[Table]) {
    let (expected, standings) = (tally(tables), event.standings());
    let standings = Vec::from_iter(standings.iter().filter(|it| it.played > 0));
    assert_eq!(
        standings.iter().map(|it| it.members.len()).sum::<usize>(),
        expected.len()
    );
    for (nth, standing) in standings.iter().enumerate() {
        let own = expected[&standing.members[0].person.unwrap().0];
        assert_eq!((standing.wins, standing.difference, standing.points), own);
        let ahead = standings
            .iter()
            .filter(|it| (it.wins, it.difference, it.points) > own);
        assert_eq!(standing.place, ahead.count() + 1);
        assert!(standing.place <= nth + 1);
    }
}

#[tokio::test]
async fn each_game_is_drawn_when_the_last_table_finishes_and_the_end_has_a_winner() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), terms(3), 1..=9).await)
        .await;
    let first = room.open_tables(id).await;
    assert_eq!(first[2].name(), "Club night, game 1 table 3");
    let mut all = vec![room.play_out(first[0].id()).await];
    room.settle().await;
    assert_eq!(
        (
            room.event(id).await.games_dealt(),
            room.open_tables(id).await.len()
        ),
        (1, 2)
    );
    assert_standings(&room.event(id).await, &all);
    for game in 1..=3 {
        assert_eq!(room.event(id).await.winners(), []);
        all.extend(room.play_game(id).await);
        assert_eq!(everyone_at(&all[3 * (game - 1)..]), Vec::from_iter(1..=9));
    }
    let partnerships = Vec::from_iter(all.iter().flat_map(sides));
    assert_eq!(
        BTreeSet::from_iter(&partnerships).len(),
        18,
        "a partner or a computer came twice"
    );
    let event = room.event(id).await;
    assert_standings(&event, &all);
    assert_eq!(
        (event.status(), event.winners()[0].place),
        (Status::Finished, 1)
    );
    assert_eq!(
        room.next_due()
            .await
            .filter(|&due| due > room.now() + hours(1)),
        None
    );
    assert_denied!(
        room.ask_event(10, id, ENTER).await,
        RequestError::Tournament(TournamentError::Over)
    );
}

#[tokio::test]
async fn fixed_pairs_stay_together_and_winners_meet_winners() {
    let room = Room::new().await;
    let id = room.sign_up(fours(), pairs(3), 1..=15).await;
    // 3 and 9 choose each other, which beats 2's wish for 9. Nobody else wants 14.
    for (who, partner) in [(2, 9), (3, 9), (9, 3), (5, 14)] {
        room.ask_event(who, id, with_partner(partner))
            .await
            .unwrap();
    }
    room.begin(id).await;
    let mut all = room.play_game(id).await;
    let teams = BTreeSet::from_iter(all.iter().flat_map(sides));
    for team in [vec![3, 9], vec![5, 14], vec![1, 2], vec![4, 6], vec![15]] {
        assert!(teams.contains(&team), "{teams:?}");
    }
    assert_denied!(
        room.ask_event(1, id, with_partner(4)).await,
        RequestError::Tournament(TournamentError::PairIsFixed)
    );
    for _ in 0..2 {
        let (before, game) = (tally(&all), room.play_game(id).await);
        assert_eq!(BTreeSet::from_iter(game.iter().flat_map(sides)), teams);
        for sides in game.iter().map(sides) {
            assert_eq!(
                before[&sides[0][0]].0, before[&sides[1][0]].0,
                "unlike records met"
            );
        }
        all.extend(game);
    }
    let meetings = BTreeSet::from_iter(
        all.iter()
            .map(|table| everyone_at(std::slice::from_ref(table))),
    );
    assert_eq!(meetings.len(), 12);
    assert_standings(&room.event(id).await, &all);
}

#[tokio::test]
async fn processes_that_race_deal_each_game_once() {
    let room = Room::new().await;
    let (other, id) = (
        room.another_service().await,
        room.sign_up(fours(), terms(2), 1..=8).await,
    );
    room.ask_event(ORGANISER, id, START).await.unwrap();
    for game in 1..=2 {
        tokio::try_join!(
            room.service.run_tournament(id),
            other.run_tournament(id),
            other.run_tournament(id)
        )
        .unwrap();
        assert_eq!(room.count("SELECT count(*) FROM tables").await, 2 * game);
        let tables = room.open_tables(id).await;
        tokio::join!(room.play_out(tables[0].id()), room.play_out(tables[1].id()));
    }
    room.settle().await;
    assert!(
        room.event(id)
            .await
            .standings()
            .iter()
            .all(|it| it.played == 2)
    );
    assert_eq!(
        room.count("SELECT count(*) FROM tournament_tables").await,
        0
    );
}

#[tokio::test]
async fn ending_early_keeps_the_finished_tables_and_frees_or_stops_the_rest() {
    for stops_tables in [false, true] {
        let room = Room::new().await;
        let id = room
            .begin(room.sign_up(fours().with_rounds(2), terms(3), 1..=8).await)
            .await;
        let tables = room.open_tables(id).await;
        let (finished, slow) = (room.play_out(tables[0].id()).await, tables[1].id());
        let host = room
            .play_until(slow, |it| it.public().unwrap().scores.len() == 1)
            .await
            .seats()
            .host()
            .unwrap()
            .0;
        let change = Change {
            deadline: Some(None),
            ..Change::default()
        };
        assert_denied!(
            room.ask(host, slow, TableRequest::End).await,
            RequestError::Arranged
        );
        assert_denied!(
            room.service
                .change_terms(&by(host), slow, change.clone())
                .await,
            RequestError::Arranged
        );

        assert_denied!(
            room.end_event(&by(1), id, stops_tables).await,
            RequestError::Tournament(TournamentError::NotOrganiser)
        );
        room.end_event(&by(ORGANISER), id, stops_tables)
            .await
            .unwrap();
        if !stops_tables {
            room.service
                .change_terms(&by(host), slow, change)
                .await
                .unwrap();
            room.play_out(slow).await;
        }
        room.settle().await;
        assert_eq!(room.table(slow).await.ended_early(), stops_tables);
        let decided = room.count("SELECT count(won) FROM results").await;
        assert_eq!(
            decided,
            if stops_tables { 4 } else { 8 },
            "nobody loses a game that is called off"
        );
        let event = room.event(id).await;
        assert_eq!(
            (event.status(), event.games_dealt(), event.winners().len()),
            (Status::Finished, 1, 2)
        );
        assert_standings(&event, &[finished]);
    }
}

#[tokio::test]
async fn a_table_that_a_manager_ends_has_no_result_and_holds_nothing_up() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(fours(), terms(2), 1..=4).await)
        .await;
    room.request(
        manager(),
        room.open_tables(id).await[0].id(),
        TableRequest::End,
    )
    .await;
    room.settle().await;
    let second = room.play_game(id).await;
    assert_standings(&room.event(id).await, &second);
    let best = room.event(id).await.standings().remove(0);
    assert_eq!((best.played, best.missed), (1, 0));
}

#[tokio::test]
async fn stopping_the_tables_does_not_spare_whoever_stops_them_a_loss() {
    let room = Room::new().await;
    let id = room.sign_up(fours().with_rounds(2), terms(1), 1..=4).await;
    let table = room.open_tables(room.begin(id).await).await[0].id();
    let table = room
        .play_until(table, |it| it.public().unwrap().scores.len() == 1)
        .await;
    let last = game_room::in_order(&table)[3];
    room.end_event(&managing(last), id, true).await.unwrap();
    let lost = room
        .database
        .load("SELECT person_id FROM results WHERE NOT won");
    assert_eq!(lost, last.to_string());
}
