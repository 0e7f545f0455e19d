//! Who earns what: drop-outs, organisers who play, and seats that change hands.

use handfoot::{
    host::{
        Change, Forfeit, Request as TableRequest, RequestError, Successor, TournamentError,
        stats::Ranking, tournament::Standing,
    },
    ids::ServerId,
    players::Level,
    store::{Measure, Status},
};

use super::*;

const FRIEND: u64 = 77;

fn remove(person: u64) -> Request {
    Request::Remove(PersonId(person))
}

pub(super) fn line_of(event: &Tournament, person: u64) -> Standing {
    let is_theirs = |it: &Standing| {
        it.members
            .iter()
            .any(|it| it.person == Some(PersonId(person)))
    };
    event.standings().into_iter().find(is_theirs).unwrap()
}

fn winners(event: &Tournament) -> Vec<u64> {
    let members = event.winners().into_iter().flat_map(|it| it.members);
    members.map(|it| it.person.unwrap().0).collect()
}

impl Room {
    /// Asserts that `/stats` and each leaderboard give a person these wins and games.
    pub(super) async fn assert_record(&self, person: u64, record: (usize, usize)) {
        let (person, server) = (PersonId(person), ServerId(SERVER));
        let totals = self
            .service
            .stats(person, Some(server))
            .await
            .unwrap()
            .totals;
        let games = totals.wins + totals.losses;
        assert_eq!((totals.wins as usize, games as usize), record, "/stats");
        for by in [Measure::Rating, Measure::Wins] {
            let ranking = Ranking {
                by,
                ..Ranking::default()
            };
            let board = self.service.leaderboard(server, ranking, 0).await.unwrap();
            match board.lines.iter().find(|it| it.person == person) {
                Some(line) => {
                    assert_eq!((line.wins as usize, line.games as usize), record, "{by:?}")
                }
                None => assert!(by == Measure::Rating || record == (0, 0)),
            }
        }
    }

    async fn only_table(&self, id: TournamentId) -> Table {
        self.open_tables(id).await.remove(0)
    }
}

#[tokio::test]
async fn a_removed_no_show_takes_nothing_from_the_computers_win_and_their_partner_keeps_it() {
    let mut was_on_winning_side = 0;
    for (seed, in_pairs) in (1..=6).zip([false, true].into_iter().cycle()) {
        let room = Room::seeded(seed).await;
        let terms = Terms {
            in_pairs,
            ..terms(1)
        };
        let id = room
            .begin(room.sign_up(full_fours(), terms, 1..=4).await)
            .await;
        let table = room.only_table(id).await;
        let partner = sides(&table).into_iter().find(|it| it[0] == 1).unwrap()[1];
        room.ask_event(ORGANISER, id, remove(1)).await.unwrap();
        let table = room.play_game(id).await.remove(0);
        let has_won = game_room::in_order(&table)[0] == partner;
        let event = room.event(id).await;
        room.assert_record(1, (0, 0)).await;
        room.assert_record(partner, (has_won.into(), 1)).await;
        assert_eq!(line_of(&event, partner).wins, usize::from(has_won));
        if !in_pairs {
            let line = line_of(&event, 1);
            assert_eq!((line.wins, line.played, line.points), (0, 0, 0));
            assert_eq!(
                line.outcomes[0].as_ref().unwrap().forfeit,
                Some(Forfeit::Removed)
            );
        }
        if has_won {
            assert_eq!(winners(&event), [partner]);
            was_on_winning_side += 1;
        }
    }
    assert!(was_on_winning_side >= 2);
}

#[tokio::test]
async fn a_game_in_which_nobody_presses_anything_counts_for_nothing() {
    for is_fast in [false, true] {
        let room = Room::new().await;
        let closing = Some(seconds(30));
        let terms = Terms {
            closing,
            is_fast,
            ..terms(2)
        };
        let id = room
            .begin(room.sign_up(full_fours(), terms, 1..=4).await)
            .await;
        room.wait(seconds(120)).await;
        let event = room.event(id).await;
        assert_eq!(
            (event.status(), winners(&event)),
            (Status::Finished, vec![])
        );
        assert!(
            event
                .standings()
                .iter()
                .all(|it| (it.played, it.points) == (0, 0))
        );
        let counted = "SELECT count(won) + count(score) + sum(clean_books + dirty_books + went_out) FROM results";
        assert_eq!(room.number(counted).await, Some(0));
        assert_eq!(
            room.table(handfoot::ids::TableId(1)).await.winners(),
            [0; 0]
        );
    }
}

#[tokio::test]
async fn closing_time_is_no_loss_for_someone_whose_turn_never_came() {
    let room = Room::new().await;
    let closing = Some(seconds(30));
    let terms = Terms {
        closing,
        ..terms(1)
    };
    let id = room
        .begin(room.sign_up(full_fours(), terms, 1..=4).await)
        .await;
    let table = room.only_table(id).await;
    let first = table.waiting_for().unwrap().0;
    let staller = room
        .finish_turn(first, table.id())
        .await
        .waiting_for()
        .unwrap()
        .0;
    room.wait(seconds(60)).await;
    let event = room.event(id).await;
    for person in (1..=4).filter(|it| ![first, staller].contains(it)) {
        let line = line_of(&event, person);
        assert_eq!((line.played, line.missed), (0, 0));
    }
    let lines = [first, staller].map(|it| line_of(&event, it));
    assert_eq!((lines[0].played, lines[1].wins, lines[1].missed), (1, 0, 1));
}

#[tokio::test]
async fn an_organiser_who_plays_can_remove_only_the_absent_and_gains_no_rating_by_it() {
    let room = Room::new().await;
    let id = room.organisers_own(full_fours(), terms(1), 3).await;
    let table = room.only_table(id).await.id();
    for person in 1..=3 {
        for caller in [by(ORGANISER), managing(ORGANISER)] {
            assert_denied!(
                room.service
                    .ask_tournament(&caller, id, remove(person))
                    .await,
                RequestError::Tournament(TournamentError::StillPlaying)
            );
        }
    }
    for person in 1..=3 {
        room.go_away(person, days(1), true).await;
        room.ask_event(ORGANISER, id, remove(person)).await.unwrap();
    }
    room.play_out(table).await;
    assert_eq!(room.shown_rating(ORGANISER).await, 1000);
}

#[tokio::test]
async fn an_organiser_who_plays_cannot_remove_a_rival_at_another_table_or_between_games() {
    let room = Room::new().await;
    let id = room.organisers_own(full_fours(), terms(2), 7).await;
    let tables = room.open_tables(id).await.into_iter();
    let other = { tables }
        .find(|it| it.seats().seat_of(PersonId(ORGANISER)).is_none())
        .unwrap();
    let [rival, quitter, ..] = everyone_at(std::slice::from_ref(&other))[..] else {
        panic!()
    };
    room.request(by(quitter), other.id(), TableRequest::Leave)
        .await;
    for _ in 0..2 {
        assert_denied!(
            room.ask_event(ORGANISER, id, remove(rival)).await,
            RequestError::Tournament(TournamentError::StillPlaying)
        );
        room.play_out(other.id()).await;
    }
    room.ask_event(ORGANISER, id, remove(quitter))
        .await
        .unwrap();
    room.service
        .ask_tournament(&manager(), id, remove(rival))
        .await
        .unwrap();
}

#[tokio::test]
async fn the_last_to_leave_a_table_that_they_were_losing_has_lost() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(full_fours(), terms(1), 1..=4).await)
        .await;
    let table = room.play_until_uneven(room.only_table(id).await.id()).await;
    let loser = trailing(&table)[0];
    for person in (1..=4).filter(|&it| it != loser) {
        room.ask_event(ORGANISER, id, remove(person)).await.unwrap();
    }
    room.request(by(loser), table.id(), TableRequest::Leave)
        .await;
    room.settle().await;
    let line = line_of(&room.event(id).await, loser);
    assert_eq!((line.wins, line.played), (0, 1));
    assert_eq!(winners(&room.event(id).await), [0; 0]);
    room.assert_record(loser, (0, 1)).await;
    assert!(room.shown_rating(loser).await < 1000);
}

#[tokio::test]
async fn stopping_your_own_table_concedes_it_ahead_or_behind_and_even_after_leaving_it() {
    for (is_ahead, leaves_first, by_event) in [
        (true, false, true),
        (false, false, true),
        (true, true, true),
        (false, false, false),
    ] {
        let room = Room::new().await;
        let one_round = full_fours().with_rounds(1);
        let id = room
            .begin(room.sign_up(one_round, terms(1), 1..=4).await)
            .await;
        let table = room.play_until_uneven(room.only_table(id).await.id()).await;
        let behind = trailing(&table);
        let stopper = (1..=4).find(|it| behind.contains(it) != is_ahead).unwrap();
        if leaves_first {
            room.request(by(stopper), table.id(), TableRequest::Leave)
                .await;
        }
        if by_event {
            room.end_event(&managing(stopper), id, true).await.unwrap();
        } else {
            room.request(managing(stopper), table.id(), TableRequest::End)
                .await;
        }
        room.settle().await;
        let event = room.event(id).await;
        for person in 1..=4 {
            let record = match person {
                _ if person == stopper => (0, 1),
                _ if is_ahead || behind.contains(&person) => (0, 0),
                _ => (1, 1),
            };
            room.assert_record(person, record).await;
            let line = line_of(&event, person);
            assert_eq!((line.wins, line.played), record);
            let expected = if person == stopper {
                -1
            } else {
                record.0 as i64
            };
            assert_eq!((room.shown_rating(person).await - 1000).signum(), expected);
        }
        assert!(!winners(&event).contains(&stopper));
    }
}

#[tokio::test]
async fn ending_an_event_while_ahead_or_walking_out_of_it_wins_no_trophy() {
    for walks_out in [false, true] {
        let room = Room::new().await;
        let id = room
            .begin(room.sign_up(full_fours(), pairs(3), 1..=4).await)
            .await;
        let table = room.play_until_uneven(room.only_table(id).await.id()).await;
        let order = game_room::in_order(&room.play_out(table.id()).await);
        if walks_out {
            for &leader in &order[..2] {
                room.ask_event(leader, id, Request::Leave { at_once: false })
                    .await
                    .unwrap();
            }
        } else {
            room.end_event(&managing(order[0]), id, false)
                .await
                .unwrap();
        }
        let event = room.event(id).await;
        let line = line_of(&event, order[0]);
        assert_eq!(
            (event.status(), line.wins, line.cut_short, line.place),
            (Status::Finished, 1, 2, 2)
        );
        assert!(!winners(&event).contains(&order[0]));
    }
}

#[tokio::test]
async fn giving_up_a_lost_game_ranks_below_playing_it_out() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(full_fours(), terms(1), 1..=4).await)
        .await;
    let table = room.only_table(id).await.id();
    let table = room
        .play_until(table, |it| it.public().unwrap().scores.len() == 1)
        .await;
    let quitter = trailing(&table)[0];
    room.request(by(quitter), table.id(), TableRequest::Leave)
        .await;
    room.play_game(id).await;
    let line = line_of(&room.event(id).await, quitter);
    assert_eq!(
        (line.place, line.played, line.missed, line.points),
        (4, 1, 1, 0)
    );
}

#[tokio::test]
async fn an_events_seat_is_given_away_only_by_its_holder_or_by_an_official_from_outside_the_table()
{
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(full_fours(), terms(1), 1..=4).await)
        .await;
    let table = room.only_table(id).await;
    let late = table.waiting_for().unwrap().0;
    room.wait(hours(24)).await;
    let (seat, other) = (table.seats().seat_of(PersonId(late)), late % 4 + 1);
    for with in [
        Successor::Person(PersonId(FRIEND)),
        Successor::Computer(Level::Normal),
    ] {
        for caller in [by(other), managing(other), by(FRIEND)] {
            let replace = TableRequest::Replace { seat, with };
            assert_denied!(
                room.service.request(&caller, table.id(), replace).await,
                RequestError::NotYoursToGive
            );
        }
    }
    room.substitute(by(ORGANISER), table.id(), late, FRIEND)
        .await;
    room.substitute(by(other), table.id(), other, FRIEND + 1)
        .await;
    let back = TableRequest::Replace {
        seat: None,
        with: Successor::Person(PersonId(other)),
    };
    assert_denied!(
        room.ask(FRIEND + 1, table.id(), back).await,
        RequestError::SeatGivenUp
    );
    room.play_game(id).await;
    room.assert_record(late, (0, 0)).await;
    assert_eq!(room.shown_rating(late).await, 1000);
}

#[tokio::test]
async fn a_manager_who_plays_cannot_end_or_hurry_a_rivals_table() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(full_fours(), terms(1), 1..=8).await)
        .await;
    let tables = room.open_tables(id).await;
    let player = everyone_at(&tables[..1])[0];
    assert_denied!(
        room.service
            .request(&managing(player), tables[1].id(), TableRequest::End)
            .await,
        RequestError::NotNeutral
    );
    let hurry = Change {
        deadline: Some(Some(seconds(30))),
        ..Change::default()
    };
    for table in tables.iter().map(Table::id) {
        assert_denied!(
            room.service
                .change_terms(&managing(player), table, hurry.clone())
                .await,
            RequestError::NotNeutral
        );
        room.service
            .change_terms(&manager(), table, hurry.clone())
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn a_removal_from_a_table_that_is_set_aside_is_refused_and_an_ending_frees_it_once_mended() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(full_fours(), terms(2), 1..=4).await)
        .await;
    let table = room.only_table(id).await.id();
    room.execute("UPDATE tables SET status = 'set_aside'").await;
    for (who, request) in [
        (ORGANISER, remove(1)),
        (1, Request::Leave { at_once: true }),
    ] {
        assert_denied!(
            room.ask_event(who, id, request).await,
            RequestError::Tournament(TournamentError::TableUnreadable)
        );
    }
    assert_eq!(room.event(id).await.players().count(), 4);
    assert!(room.service.mend(table).await.unwrap().is_arranged());
    room.ask_event(ORGANISER, id, remove(1)).await.unwrap();
    assert_eq!(everyone_at(&[room.table(table).await]), [2, 3, 4]);

    room.execute("UPDATE tables SET status = 'set_aside'").await;
    room.end_event(&by(ORGANISER), id, true).await.unwrap();
    assert!(!room.service.mend(table).await.unwrap().is_arranged());
}
