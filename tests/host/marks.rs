//! Marks on people and channels are tried again, and cost nobody time or rating.

use handfoot::{
    engine::Rules,
    host::{Caller, Notice, Opening, Pause, Request, Successor},
    ids::{PersonId, TableId},
    players::Level,
    store::Status,
};

use crate::support::kit::{Trouble::*, *};

/// Players 1 and 2 with two computers, at which player 2's turn has just come in these troubles.
async fn turn_in(room: &Room, troubles: &[Trouble]) -> TableId {
    let id = room.game(Opening::new(gocc()), &[1, 2]).await;
    room.sent();
    room.trouble(troubles);
    room.finish_turn(1, id).await;
    room.settle().await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
    id
}

#[tokio::test]
async fn a_mark_is_tried_again_within_30_seconds_and_then_less_and_less_often() {
    for to in [Some(2), None] {
        let room = Room::new().await;
        let id = room.game(with_deadline(None), &[1, 2]).await;
        room.trouble(&[Refused(to)]);
        room.finish_turn(1, id).await;
        room.wait(hours(6)).await;
        let tries = [0, 15, 75, 315, 1275, 5115, 20475];
        assert_eq!(room.refusals(to), tries.map(seconds));

        room.trouble(&[]);
        room.wait(days(1)).await;
        let table = room.table(id).await;
        assert!(table.has_channel() && !table.seats().person(PersonId(2)).unwrap().dms_closed);
        room.wait(days(7)).await;
        assert_eq!(room.next_due().await, None);
    }
}

#[tokio::test]
async fn after_a_few_seconds_of_lasting_codes_the_next_player_is_called_with_a_whole_clock() {
    let room = Room::new().await;
    let all = [Some(1), Some(2), None].map(Refused);
    let id = turn_in(&room, &all).await;
    room.wait(seconds(3)).await;
    room.trouble(&[]);
    room.wait(seconds(27)).await;
    assert_eq!(room.rings(2), [seconds(15)]);
    let table = room.table(id).await;
    assert_eq!(table.deadline(), Some(start() + seconds(15) + hours(24)));
    assert!(table.has_channel() && table.seats().people().all(|(_, it)| !it.dms_closed));
}

#[tokio::test]
async fn someone_out_of_reach_has_the_whole_deadline_and_is_tried_once_more_at_its_end() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(2)]).await;
    room.wait(hours(24) - seconds(1)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
    room.refusals(Some(2));
    room.wait(seconds(5)).await;
    assert_eq!(room.refusals(Some(2)).first(), Some(&hours(24)));
    let table = room.table(id).await;
    assert_eq!(
        (
            table.waiting_for(),
            table.seats().person(PersonId(2)).unwrap().misses
        ),
        (Some(PersonId(1)), 1)
    );
}

#[tokio::test]
async fn someone_reached_by_that_last_try_keeps_the_turn_and_gets_a_whole_clock() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(2)]).await;
    room.wait(hours(24) - seconds(1)).await;
    room.trouble(&[]);
    room.wait(seconds(5)).await;
    let table = room.table(id).await;
    assert_eq!(
        (table.waiting_for(), table.deadline()),
        (Some(PersonId(2)), Some(start() + hours(48)))
    );
    assert_eq!(room.rings(2), [hours(24)]);
}

#[tokio::test]
async fn the_computer_waits_while_discord_gives_the_last_try_no_answer() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(2)]).await;
    room.wait(hours(24) - seconds(1)).await;
    room.trouble(&[Failing(Some(2))]);
    let before = turns(&room.table(id).await);
    room.wait(hours(3)).await;
    assert_eq!(turns(&room.table(id).await), before);
    room.trouble(&[Left(2)]);
    room.wait(hours(1)).await;
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(1)));
}

#[tokio::test]
async fn deadlines_that_were_never_heard_of_are_forgiven_once_the_player_can_be_reached() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(2)]).await;
    for _ in 0..3 {
        room.wait(hours(24) + seconds(5)).await;
        room.finish_turn(1, id).await;
    }
    room.wait(seconds(5)).await;
    let table = room.table(id).await;
    assert!(
        table.is_absent(table.seats().seat_of(PersonId(2)).unwrap())
            && table.waiting_for() == Some(PersonId(1))
    );

    // No retry is due for days, so it is the try before the computer's turn that finds them.
    room.trouble(&[]);
    room.finish_turn(1, id).await;
    room.wait(seconds(5)).await;
    let table = room.table(id).await;
    assert_eq!(
        (
            table.waiting_for(),
            table.seats().person(PersonId(2)).unwrap().misses
        ),
        (Some(PersonId(2)), 0)
    );
}

#[tokio::test]
async fn a_table_that_reaches_nobody_pauses_after_whole_deadlines_and_wakes_by_itself() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(1), Left(2), Refused(None)]).await;
    room.wait(days(6) - hours(1)).await;
    assert_eq!(room.table(id).await.pause(), None);
    room.wait(hours(2)).await;
    assert_eq!(room.table(id).await.pause(), Some(Pause::AllAbsent));

    // Retries are not play, so they do not keep an abandoned game from being cleared away.
    let changed = room.count("SELECT changed_at FROM tables").await;
    room.wait(days(60)).await;
    assert_eq!(room.count("SELECT changed_at FROM tables").await, changed);

    room.trouble(&[]);
    room.wait(days(7)).await;
    assert!(!room.rings(1).is_empty());
}

#[tokio::test]
async fn a_command_from_the_server_shows_that_someone_is_back_in_it() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(2)]).await;
    room.wait(hours(3)).await;
    room.trouble(&[Refused(Some(2))]);
    let table = room.ask(2, id, Request::ComeBack).await.unwrap();
    assert!(table.is_told_in_channel(table.seats().person(PersonId(2)).unwrap()));
    assert_eq!(table.deadline(), Some(start() + hours(27)));
}

#[tokio::test]
async fn the_result_of_a_game_that_ended_in_a_refusal_still_arrives() {
    let room = Room::new().await;
    let id = room.game(Opening::new(short(gocc())), &[1]).await;
    room.trouble(&[Refused(Some(1)), Refused(None)]);
    room.play_out(id).await;
    room.wait(seconds(3)).await;
    room.sent();
    room.trouble(&[]);
    room.wait(seconds(27)).await;
    assert!(
        room.sent()
            .iter()
            .any(|sent| sent.subject == handfoot::host::Subject::Panel(PersonId(1)))
    );
    room.wait(days(1)).await;
    assert_eq!(room.next_due().await, None);
}

/// Takes the database back to the schema of release 0.1.0, with no timers.
pub async fn rewind_schema(room: &Room) {
    room.execute("DELETE FROM timers;
         ALTER TABLE results DROP COLUMN game, DROP COLUMN pad_id, DROP COLUMN tournament_id, DROP COLUMN judged,
             DROP COLUMN may_rise, DROP COLUMN may_fall, DROP COLUMN wilds, DROP COLUMN wilds_expected,
             DROP COLUMN red_threes, DROP COLUMN red_threes_expected, DROP COLUMN by_cards, DROP COLUMN by_play,
             ADD PRIMARY KEY (table_id, person_id);
         DROP INDEX results_by_table;
         ALTER TABLE ratings DROP COLUMN is_hidden;
         ALTER TABLE servers DROP COLUMN zone, DROP COLUMN daily_channel_id;
         ALTER TABLE messages DROP COLUMN pad_id, DROP COLUMN proposal_id, DROP COLUMN daily_id;
         DROP TABLE seasons, proposals, pad_drafts, pad_players, pads, daily_tables, daily_tries, dailies;
         ALTER TABLE tables DROP COLUMN people;
         ALTER TABLE tables RENAME details TO affairs;
         ALTER TABLE tables ALTER affairs TYPE text
             USING replace(jsonb_set(affairs - 'retry' - 'message', '{due}', 'null')::text, ' ', '');
         CREATE TABLE table_people (person_id bigint, table_id bigint, seated boolean);
         DROP FUNCTION seated, people_in, delete_moves CASCADE;
         ALTER TABLE moves ADD FOREIGN KEY (table_id) REFERENCES tables ON DELETE CASCADE;
         DROP TABLE own_rule_sets;
         DROP INDEX messages_due_loud, messages_due_quiet;
         UPDATE messages SET delivery = 'edit' WHERE delivery = 'catch_up';
         ALTER TABLE messages RENAME delivery TO fresh;
         ALTER TABLE messages ALTER fresh TYPE smallint
             USING array_position(ARRAY['edit', 'post', 'post_and_notify'], fresh) - 1;
         CREATE INDEX messages_due_loud ON messages (due_at);
         CREATE INDEX messages_due_quiet ON messages (due_at);
         CREATE INDEX messages_kept ON messages (table_id);
         UPDATE messages SET person_id = 0 WHERE person_id IS NULL;
         ALTER TABLE tables DROP COLUMN is_restored, DROP COLUMN parent_id, DROP COLUMN is_unrated;
         ALTER TABLE ratings ADD games integer, ADD wins integer;
         ALTER TABLE messages DROP COLUMN picture, DROP COLUMN old_posts;
         ALTER TABLE results DROP COLUMN seconds, DROP COLUMN weight, DROP COLUMN gain;
         ALTER TABLE servers DROP COLUMN book_names;
         ALTER TABLE tables DROP COLUMN book_names;
         ALTER TABLE messages DROP COLUMN screen;
         DROP TABLE records;
         DROP INDEX results_by_season;
         ALTER TABLE messages DROP COLUMN tournament_id;
         DROP TABLE entrants, tournament_tables, tournaments;
         DELETE FROM _sqlx_migrations WHERE version >= 5",
    )
    .await;
}

#[tokio::test]
async fn a_table_that_the_first_release_gave_up_on_is_woken_by_the_upgrade() {
    let room = Room::new().await;
    let id = turn_in(&room, &[Left(2)]).await;
    rewind_schema(&room).await;
    let mut room = room;
    room.trouble(&[]);
    room.restart(days(9)).await;
    room.wait(seconds(30)).await;
    assert_eq!(room.rings(2).len(), 1);
    assert_eq!(room.table(id).await.waiting_for(), Some(PersonId(2)));
}

/// A rated game in which everyone misses their first turn. Returns how many lost, and how many ratings fell.
async fn losses_after(troubles: &[Trouble], is_replaced: bool) -> (i64, i64) {
    let room = Room::new().await;
    let rules = Rules {
        minimums: vec![50, 50],
        ..mattson()
    };
    let id = room.lobby(Opening::new(rules), &[1, 2, 3]).await;
    room.trouble(troubles);
    room.ask(1, id, Request::Start { first: None })
        .await
        .unwrap();
    if is_replaced {
        room.wait(seconds(5)).await;
        room.execute(r#"UPDATE tables SET details = replace(details::text, '"last_seen"', '"misses":1,"last_seen"')::jsonb"#).await;
        for seat in 0..2 {
            let (seat, with) = (Some(seat), Successor::Computer(Level::Easy));
            let manager = Caller {
                id: PersonId(99),
                ..manager()
            };
            room.service
                .request(&manager, id, Request::Replace { seat, with })
                .await
                .unwrap();
        }
    }
    room.wait(hours(72) + seconds(30)).await;
    if !troubles.is_empty() {
        assert!(
            !room
                .notices()
                .iter()
                .any(|(_, it)| matches!(it, Notice::PlayedForYou(_)))
        );
    }
    room.trouble(&[]);
    room.wait(days(3)).await;
    for who in 1..=3 {
        _ = room.ask(who, id, Request::ComeBack).await;
    }
    assert_eq!(room.play_out(id).await.status(), Status::Finished);
    assert_eq!(
        room.count("SELECT count(*) FROM results WHERE rated").await,
        3
    );
    (
        room.count("SELECT count(*) FROM results WHERE NOT won")
            .await,
        room.count("SELECT count(*) FROM ratings WHERE skill < 25")
            .await,
    )
}

#[tokio::test]
async fn nobody_loses_rating_for_turns_that_they_were_never_told_of() {
    let (losses, falls) = losses_after(&[], false).await;
    assert!(losses == 2 && falls > 0);
    for is_replaced in [false, true] {
        assert_eq!(
            losses_after(&[1, 2, 3].map(Left), is_replaced).await,
            (0, 0)
        );
    }
}
