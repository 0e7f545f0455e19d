//! Standing orders.

use handfoot::{
    engine::{Move, Phase, Rank},
    host::{Opening, Request, Subject, Table},
    ids::{PersonId, TableId},
    players,
};

use crate::support::kit::*;

fn phase_for(table: &Table, who: u64) -> Phase {
    table.view_for(PersonId(who)).unwrap().0.table.phase
}

/// All that anyone but player 1 can see, or is sent.
async fn as_others_see(room: &Room, id: TableId) -> String {
    let table = room.table(id).await;
    let views = [2, 3, 4].map(|who| table.view_for(PersonId(who)));
    let sent = room
        .sent()
        .into_iter()
        .filter(|sent| sent.subject != Subject::Panel(PersonId(1)));
    let sent = Vec::from_iter(sent.map(|sent| (sent.at, sent.subject, sent.delivery, sent.pings)));
    let clock = (table.deadline(), table.told(), room.next_due().await);
    format!(
        "{:?}",
        (table.public(), table.listing(), views, clock, sent)
    )
}

#[tokio::test]
async fn nobody_else_can_tell_whether_a_draw_was_made_for_a_player() {
    let rooms = [Room::new().await, Room::new().await];
    rooms[0]
        .set(1, |settings| settings.draw_for_me = true)
        .await;
    let id = rooms[0].usual_game().await;
    assert_eq!(rooms[1].usual_game().await, id);
    let (mut drawn, mut left_to_choose) = (0, 0);
    while drawn < 3 || left_to_choose < 2 {
        for room in &rooms {
            room.wait(hours(13)).await;
        }
        assert_eq!(
            as_others_see(&rooms[0], id).await,
            as_others_see(&rooms[1], id).await
        );
        let (with, without) = (rooms[0].table(id).await, rooms[1].table(id).await);
        let mover = with.waiting_for().unwrap();
        if mover == PersonId(1) {
            let may_take = players::best_take(&without.view_for(PersonId(1)).unwrap().0).is_some();
            assert_eq!(phase_for(&with, 1) == Phase::Draw, may_take);
            *(if may_take {
                &mut left_to_choose
            } else {
                &mut drawn
            }) += 1;
        }
        for room in &rooms {
            room.finish_turn(mover.0, id).await;
        }
    }
}

#[tokio::test]
async fn an_order_given_in_mid_turn_is_followed_at_once_and_in_private() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.wait(seconds(5)).await;
    room.sent();
    let before = as_others_see(&room, id).await;
    assert_eq!(phase_for(&room.table(id).await, 1), Phase::Draw);
    room.set(1, |settings| settings.draw_for_me = true).await;
    room.wait(seconds(5)).await;
    assert_eq!(phase_for(&room.table(id).await, 1), Phase::Play);
    assert_eq!(as_others_see(&room, id).await, before);
    let ended = room
        .service
        .request(&manager(), id, Request::End)
        .await
        .unwrap();
    assert_eq!(ended.public().unwrap().players[0].hand, 11);
}

#[tokio::test]
async fn exactly_the_turns_with_nothing_to_take_or_lay_and_a_three_are_played() {
    let rooms = [Room::new().await, Room::new().await];
    let opening = Opening::new(gocc().with_rounds(12));
    let id = rooms[0].game(opening.clone(), &[1, 2, 3, 4]).await;
    rooms[1].game(opening, &[1, 2, 3, 4]).await;
    rooms[0]
        .set(2, |settings| settings.play_empty_turns = true)
        .await;
    let (mut empty, mut own) = (0, 0);
    while empty < 2 || own < 2 {
        let mut by_hand = rooms[1].table(id).await;
        let mover = by_hand.waiting_for().unwrap();
        if mover == PersonId(2)
            && players::best_take(&by_hand.view_for(PersonId(2)).unwrap().0).is_none()
        {
            by_hand = rooms[1].play(2, id, Move::Draw).await.unwrap();
            let (view, _) = by_hand.view_for(PersonId(2)).unwrap();
            if !players::can_lay(&view) && view.hand.of_rank(Rank::Three).next().is_some() {
                let ordered = rooms[0].table(id).await;
                assert_eq!(ordered.waiting_for(), Some(PersonId(3)));
                let three = ordered.public().unwrap().top_discard().unwrap();
                let has_red = view.hand.of_rank(Rank::Three).any(|card| card.is_red());
                assert_eq!((three.rank(), three.is_red()), (Rank::Three, has_red));
                assert_eq!(ordered.seats().person(PersonId(2)).unwrap().own_turns, own);
                rooms[1].play(2, id, Move::Discard(three)).await.unwrap();
                empty += 1;
                continue;
            }
        }
        own += u32::from(mover == PersonId(2));
        for room in &rooms {
            room.finish_turn(mover.0, id).await;
        }
    }
}

#[tokio::test]
async fn a_pile_is_picked_at_every_deal_only_for_those_who_asked() {
    let room = Room::new().await;
    room.set(2, |settings| settings.pick_for_me = true).await;
    let id = room
        .game(Opening::new(short(mattson()).with_rounds(2)), &[1, 2, 3])
        .await;
    for round in 0..2 {
        let table = room
            .play_until(id, |table| table.public().unwrap().round == round)
            .await;
        let owed = table
            .public()
            .unwrap()
            .players
            .iter()
            .map(|player| player.must_pick);
        assert_eq!(Vec::from_iter(owed), [true, false, true]);
    }
}

#[tokio::test]
async fn no_order_is_followed_while_the_table_is_paused() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.ask(2, id, Request::Pause).await.unwrap();
    room.set(1, |settings| settings.draw_for_me = true).await;
    assert_eq!(phase_for(&room.table(id).await, 1), Phase::Draw);
    let table = room.ask(2, id, Request::Resume).await.unwrap();
    assert_eq!(phase_for(&table, 1), Phase::Play);
}
