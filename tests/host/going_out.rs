//! Asking a partner's leave to go out never stalls a table.

use handfoot::{
    engine::{Move, Permission, Rules},
    host::{Notice, Opening, Table},
    ids::{PersonId, TableId},
};

use crate::support::kit::*;

/// A table, a player who may ask, and their partner.
async fn about_to_ask(room: &Room) -> (TableId, u64, u64) {
    let rules = Rules {
        ask_to_go_out: true,
        ..short(gocc())
    };
    let id = room.game(Opening::new(rules), &[1, 2, 3, 4]).await;
    let may_ask = |table: &Table| {
        let (view, _) = table.view_for(table.waiting_for().unwrap()).unwrap();
        view.check(&Move::AskLeave).is_ok()
    };
    let asker = room.play_until(id, may_ask).await.waiting_for().unwrap();
    room.wait(hours(1)).await;
    room.sent();
    (id, asker.0, (asker.0 + 1) % 4 + 1)
}

fn leave(table: &Table) -> Permission {
    table.public().unwrap().turn.leave
}

#[tokio::test]
async fn the_partner_is_called_and_then_the_asker_who_has_lost_no_time() {
    let room = Room::new().await;
    let (id, asker, partner) = about_to_ask(&room).await;
    room.play(asker, id, Move::AskLeave).await.unwrap();
    room.wait(hours(5)).await;
    assert_eq!(room.rings(partner), [hours(1)]);
    let table = room.play(partner, id, Move::Answer(true)).await.unwrap();
    assert_eq!(
        (leave(&table), table.deadline()),
        (Permission::Given, Some(room.now() + hours(24)))
    );
    room.settle().await;
    assert_eq!(room.rings(asker), [hours(6)]);
}

#[tokio::test]
async fn a_standing_answer_comes_at_once_rings_nobody_and_holds_while_its_giver_is_away() {
    for (answer, is_away, expected) in [
        (true, false, Permission::Given),
        (false, false, Permission::Refused),
        (false, true, Permission::Refused),
    ] {
        let room = Room::new().await;
        let (id, asker, partner) = about_to_ask(&room).await;
        room.set(partner, |settings| {
            settings.partner_may_go_out = Some(answer)
        })
        .await;
        if is_away {
            room.go_away(partner, days(3), true).await;
        }
        let table = room.play(asker, id, Move::AskLeave).await.unwrap();
        assert_eq!(
            (leave(&table), table.waiting_for()),
            (expected, Some(PersonId(asker)))
        );
        room.wait(hours(1)).await;
        assert!(room.sent().iter().all(|sent| sent.notifies().is_empty()));
    }
}

#[tokio::test]
async fn at_the_deadline_the_computer_answers_for_the_partner_and_leaves_the_turn_to_the_asker() {
    let room = Room::new().await;
    let (id, asker, partner) = about_to_ask(&room).await;
    room.play(asker, id, Move::AskLeave).await.unwrap();
    room.wait(hours(24)).await;
    let table = room.table(id).await;
    assert_ne!(leave(&table), Permission::NotAsked);
    assert_eq!(table.waiting_for(), Some(PersonId(asker)));
    assert_eq!(
        room.notices(),
        [(Some(partner), Notice::PlayedForYou(None))]
    );
}

#[tokio::test]
async fn a_partners_missed_deadline_does_not_wipe_out_the_askers() {
    let room = Room::new().await;
    let (id, asker, partner) = about_to_ask(&room).await;
    room.play(asker, id, Move::AskLeave).await.unwrap();
    // As if the computer had asked, in finishing the turn.
    let overdue = format!("[{}]", asker - 1);
    room.database.load(&format!(
        "UPDATE tables SET details = jsonb_set(details, '{{overdue}}', '{overdue}')"
    ));
    room.wait(hours(25)).await;
    let table = room.table(id).await;
    assert_eq!(
        [asker, partner].map(|who| table.seats().person(PersonId(who)).unwrap().misses),
        [1, 1]
    );
}
