//! Autopilot at a stored table.

use handfoot::{
    engine::{Move, Phase, Rank, SeatView, typed::Intent},
    host::{Opening, Pause, Request, RequestError, Subject, Table},
    ids::{PersonId, TableId},
    players::{
        self, Level,
        autopilot::{Autopilot, Mark, Stop},
    },
    store::Status,
};

use crate::support::kit::{
    game_room::{self, GameRoom},
    *,
};

const FOUR: [u64; 4] = [1, 2, 3, 4];

fn played(table: &Table) -> usize {
    table.public().unwrap().turns_played()
}

fn level(table: &Table, who: u64) -> Autopilot {
    table.autopilot_of(PersonId(who)).unwrap().level
}

fn stop(table: &Table) -> Option<Stop> {
    table.autopilot_of(table.waiting_for()?)?.stop
}

/// Follows the star to the end of the turn under way.
async fn play_turn(room: &Room, id: TableId) -> Table {
    let turn = played(&room.table(id).await);
    follow_star(room, id, |table| played(table) != turn).await
}

async fn follow_star(room: &Room, id: TableId, is_done: impl Fn(&Table) -> bool) -> Table {
    let star = |view: &SeatView| Ok(Intent::Play(players::choose(Level::Star, view, 0)));
    let mut table = room.table(id).await;
    while let Some(who) = table.waiting_for().filter(|_| !is_done(&table)) {
        table = room
            .service
            .play(&in_dm(who.0), id, None, star)
            .await
            .unwrap();
    }
    table
}

#[tokio::test]
async fn a_fast_game_is_the_same_game_and_rings_only_for_decisions() {
    let (room, slow) = (Room::new().await, Room::new().await);
    let rules = gocc().with_rounds(2);
    let id = room.game(fast(rules.clone()), &FOUR).await;
    slow.game(Opening::new(rules), &FOUR).await;
    let (mut table, mut stops, mut longest_run) = (room.table(id).await, 0, 0);
    while let Some(who) = table.waiting_for() {
        assert!(stop(&table).is_some());
        let turn = played(&table);
        room.wait(hours(1)).await;
        room.sent();
        table = play_turn(&room, id).await;
        room.wait(seconds(5)).await;
        let (sent, round) = (room.sent(), table.public().unwrap().turns);
        assert!(
            !table.was_automatic(turn)
                && (turn + 1..played(&table)).all(|it| table.was_automatic(it))
        );
        if let Some(next) = table
            .waiting_for()
            .filter(|_| round >= played(&table) - turn)
        {
            assert_eq!(
                Vec::from_iter(sent.iter().flat_map(Sent::notifies)),
                [next.0]
            );
            assert_eq!(
                sent.iter()
                    .filter(|it| it.subject == Subject::PublicTable)
                    .count(),
                1
            );
            let told = table
                .autopilot_of(who)
                .unwrap()
                .account
                .map_or(0, |it| it.count);
            assert_eq!(told, (played(&table) - turn - 1) / 4);
        }
        (stops, longest_run) = (stops + 1, longest_run.max(played(&table) - turn - 1));
    }
    assert!(longest_run > 4 && stops * 2 < played(&table));
    assert_eq!(
        table.public(),
        follow_star(&slow, id, |_| false).await.public()
    );
    assert!(room.service.audit(id).await.unwrap());
    let people = || table.seats().people().map(|(_, person)| person);
    assert_eq!(
        people().map(|it| it.own_turns as usize).sum::<usize>(),
        stops
    );
    assert_eq!(
        people()
            .map(|it| it.automatic_turns as usize)
            .sum::<usize>(),
        played(&table) - stops
    );
    assert_eq!(table.rating_changes().len(), 4);
}

#[tokio::test]
async fn a_run_through_computers_seats_is_one_public_update() {
    let room = Room::new().await;
    let (id, mut runs) = (room.game(fast(gocc()), &[1, 2]).await, 0);
    while runs < 4 {
        room.wait(hours(1)).await;
        let (before, _) = (room.table(id).await, room.sent());
        let turn = played(&before);
        let mover = before.waiting_for().unwrap().0;
        while played(&room.step(mover, id).await.unwrap()) == turn {}
        // The courier may well run before the computers do.
        room.deliver_all().await;
        room.wait(seconds(5)).await;
        let after = room.table(id).await;
        if turns(&after) == turns(&before) + played(&after) - turn {
            assert_eq!(
                room.sent()
                    .iter()
                    .filter(|it| it.subject == Subject::PublicTable)
                    .count(),
                1
            );
            runs += usize::from(played(&after) > turn + 4);
        }
    }
}

#[tokio::test]
async fn a_level_is_for_all_tables_or_for_one() {
    let room = Room::new().await;
    let (usual, quick) = (
        room.usual_game().await,
        room.game(fast(gocc()), &FOUR).await,
    );
    let levels = async || {
        [
            level(&room.table(usual).await, 2),
            level(&room.table(quick).await, 2),
        ]
    };
    assert_eq!(levels().await, [Autopilot::Off, Autopilot::Routine]);
    room.service
        .set_autopilot_at(&by(2), usual, Autopilot::Careful)
        .await
        .unwrap();
    assert_eq!(levels().await, [Autopilot::Careful, Autopilot::Routine]);
    room.service
        .set_autopilot(PersonId(2), Autopilot::Off)
        .await
        .unwrap();
    assert_eq!(levels().await, [Autopilot::Off; 2]);
    room.service
        .set_autopilot(PersonId(2), Autopilot::Careful)
        .await
        .unwrap();
    assert_eq!(levels().await, [Autopilot::Careful; 2]);
    assert_eq!(
        level(&room.table(room.usual_game().await).await, 2),
        Autopilot::Careful
    );
    assert_eq!(level(&room.table(quick).await, 3), Autopilot::Routine);
    assert_denied!(
        room.service
            .set_autopilot_at(&by(9), usual, Autopilot::Routine)
            .await,
        RequestError::NotSeated
    );
}

/// A game with autopilot off, at a turn that `routine` would play.
async fn at_a_routine_turn(room: &Room) -> (TableId, u64) {
    let trial = Room::new().await;
    let id = trial.game(fast(gocc()), &FOUR).await;
    let later = trial.play_until(id, |table| played(table) > 8).await;
    let turn = (0..8).find(|&turn| later.was_automatic(turn)).unwrap();
    room.usual_game().await;
    let table = room.play_until(id, |table| played(table) == turn).await;
    (id, table.waiting_for().unwrap().0)
}

#[tokio::test]
async fn switching_it_on_and_a_press_together_make_one_turn() {
    for _ in 0..4 {
        let room = Room::new().await;
        let (id, who) = at_a_routine_turn(&room).await;
        let (before, other) = (room.table(id).await, room.another_service().await);
        let (stamp, caller) = (before.view_for(PersonId(who)).unwrap().1, in_dm(who));
        let (pressed, switched) = tokio::join!(
            room.service
                .play(&caller, id, Some(stamp), |_| Ok(Intent::Play(Move::Draw))),
            other.set_autopilot(PersonId(who), Autopilot::Routine)
        );
        switched.unwrap();
        let after = room.table(id).await;
        assert_eq!(
            played(&after),
            played(&before) + usize::from(pressed.is_err())
        );
        assert!(room.service.audit(id).await.unwrap());
    }
}

#[tokio::test]
async fn it_takes_effect_at_once_but_leaves_a_begun_or_paused_turn() {
    let room = Room::new().await;
    let (id, who) = at_a_routine_turn(&room).await;
    let turn = played(&room.ask(who, id, Request::Pause).await.unwrap());
    room.service
        .set_autopilot(PersonId(who), Autopilot::Routine)
        .await
        .unwrap();
    assert_eq!(played(&room.table(id).await), turn);
    assert_eq!(
        played(&room.ask(who, id, Request::Resume).await.unwrap()),
        turn + 1
    );

    let room = Room::new().await;
    at_a_routine_turn(&room).await;
    room.play(who, id, Move::Draw).await.unwrap();
    room.service
        .set_autopilot(PersonId(who), Autopilot::Routine)
        .await
        .unwrap();
    let table = room.table(id).await;
    assert!(played(&table) == turn && table.autopilot_of(PersonId(who)).unwrap().has_begun);
}

#[tokio::test]
async fn marks_are_followed_tell_nobody_and_end_with_the_round_or_the_seat() {
    let room = Room::new().await;
    let id = room.game(fast(gocc()), &FOUR).await;
    let has_marks =
        |table: &Table, who| table.autopilot_of(PersonId(who)).unwrap().marks != Default::default();
    room.wait(seconds(5)).await;
    room.sent();
    for who in FOUR {
        room.service
            .mark_ranks(&by(who), id, 0, Mark::Keep, &Rank::ALL)
            .await
            .unwrap();
    }
    room.wait(seconds(5)).await;
    assert_eq!(room.sent(), []);
    let table = room
        .play_until(id, |table| {
            matches!(stop(table), Some(Stop::DiscardsKept(_)))
        })
        .await;
    let (who, turn) = (table.waiting_for().unwrap().0, played(&table));
    let freed = room
        .service
        .mark_ranks(&by(who), id, 0, Mark::Keep, &[])
        .await
        .unwrap();
    assert!(played(&freed) == turn + 1 && freed.was_automatic(turn));

    let leaver = who % 4 + 1;
    let (seat, with) = (None, handfoot::host::Successor::Person(PersonId(9)));
    assert!(has_marks(
        &room
            .ask(leaver, id, Request::Replace { seat, with })
            .await
            .unwrap(),
        leaver
    ));
    assert!(!has_marks(&room.answer(9, id, true).await.unwrap(), 9));

    let table = room
        .play_until(id, |table| table.public().unwrap().round == 1)
        .await;
    assert!(table.seats().ids().all(|id| !has_marks(&table, id.0)));
    assert_denied!(
        room.service
            .mark_ranks(&by(who), id, 0, Mark::Keep, &[Rank::Ace])
            .await,
        RequestError::Stale
    );
}

#[tokio::test]
async fn deadlines_apply_to_decisions_and_a_deserted_table_pauses() {
    let room = Room::new().await;
    let id = room.game(fast(gocc()), &FOUR).await;
    let table = room
        .play_until(id, |table| matches!(stop(table), Some(Stop::CouldTake(_))))
        .await;
    let (turn, seat) = (played(&table), table.public().unwrap().turn.seat);
    assert_eq!(
        table
            .view_for(table.waiting_for().unwrap())
            .unwrap()
            .0
            .table
            .phase,
        Phase::Draw
    );
    room.wait(hours(25)).await;
    let table = room.table(id).await;
    assert!(table.was_stand_in(seat, turn) && !table.was_automatic(turn));
    room.wait(days(13)).await;
    let table = room.table(id).await;
    assert_eq!(
        (table.status(), table.pause()),
        (Status::Playing, Some(Pause::AllAbsent))
    );
    assert!(
        table
            .seats()
            .people()
            .all(|(_, it)| it.misses == 3 && it.automatic_turns > 0)
    );
}

#[tokio::test]
async fn automatic_turns_count_towards_a_win_and_not_towards_the_usual_turn() {
    let room = GameRoom::new().await;
    let lobby = room
        .lobby(fast(game_room::rules(&[])), &[NORTH, EAST])
        .await;
    let id = room.start(lobby).await;
    // More turns go to the computer than are played by hand, and fewer than are played in all.
    let mut table = room.table(id).await;
    while let Some(who) = table.waiting_for() {
        let turn = played(&table);
        room.pass(hours(2));
        let person = table.seats().person(who).unwrap();
        if person.covered_turns < person.own_turns + 2
            && person.covered_turns < person.automatic_turns
        {
            room.go_away(who.0, seconds(1), true).await;
            let next = room.service.run_timer(id).await.unwrap();
            room.pass(seconds(2));
            table = room.service.run_timer(next.id()).await.unwrap();
        } else {
            table = room.play_on(id, by, |table| played(table) != turn).await;
        }
    }
    assert_eq!(table.status(), Status::Finished);
    let winner = game_room::in_order(&table)[0];
    let (person, totals) = (
        table.seats().person(PersonId(winner)).unwrap(),
        room.stats(winner).await.totals,
    );
    assert!(person.covered_turns > person.own_turns, "{person:?}");
    assert_eq!(totals.wins, 1, "{person:?}");
    assert!(
        (totals.usual_turn_seconds.unwrap() - 7200.0).abs() < 10.0,
        "{totals:?}"
    );
}
