//! Claims on messages.

use handfoot::{
    host::{Opening, Request, Service},
    ids::{ChannelId, MessageId, PersonId, Recipient, TableId},
    store::{Claim, Delivery, Posted},
};

use crate::support::kit::*;

async fn claim_all(room: &Room) -> Vec<Claim> {
    room.service.claim_messages(64).await.unwrap()
}

async fn only_claim(room: &Room) -> Claim {
    let [claim] = claim_all(room).await.try_into().unwrap();
    claim
}

const POSTED: Option<Posted> = Some(Posted {
    channel: ChannelId(CHANNEL),
    message: MessageId(7),
});

/// A lobby whose message is at `POSTED`.
async fn posted_lobby(room: &Room) -> TableId {
    let id = room.lobby(Opening::new(gocc()), &[1]).await;
    let claim = only_claim(room).await;
    room.service
        .delivered(&claim, claim.version, POSTED, None)
        .await
        .unwrap();
    id
}

async fn join_and_claim(room: &Room, id: TableId, who: u64) -> Claim {
    room.ask(who, id, JOIN).await.unwrap();
    room.skip_to(room.now() + seconds(2)).await;
    only_claim(room).await
}

#[tokio::test]
async fn a_claim_whose_worker_died_comes_round_again_with_the_same_nonce() {
    let room = Room::new().await;
    room.lobby(Opening::new(gocc()), &[1]).await;
    let first = only_claim(&room).await;
    room.skip_to(start() + seconds(10)).await;
    room.service.renew_lease(&first).await.unwrap();
    room.skip_to(start() + Service::MESSAGE_LEASE).await;
    assert_eq!(claim_all(&room).await, []);
    room.skip_to(room.now() + seconds(10)).await;
    let second = only_claim(&room).await;
    assert_eq!((second.nonce(), second.attempts), (first.nonce(), 2));
}

#[tokio::test]
async fn no_two_posts_share_a_nonce() {
    let room = Room::new().await;
    room.usual_game().await;
    room.wait(days(6)).await;
    let posts = room
        .sent()
        .into_iter()
        .filter(|sent| sent.delivery != Delivery::Edit);
    let mut nonces = Vec::from_iter(posts.map(|sent| sent.nonce));
    let count = nonces.len();
    nonces.sort();
    nonces.dedup();
    assert!(count > 20 && nonces.len() == count);
}

#[tokio::test]
async fn a_backlog_collapses_into_one_edit_and_a_change_during_it_asks_for_another() {
    let room = Room::new().await;
    let id = posted_lobby(&room).await;
    room.ask(2, id, JOIN).await.unwrap();
    let claim = join_and_claim(&room, id, 3).await;
    assert_eq!(
        (claim.posted, claim.queued.delivery),
        (POSTED, Delivery::Edit)
    );
    let latest = room.ask(4, id, JOIN).await.unwrap().version();
    assert_eq!(claim_all(&room).await, []);
    room.service
        .delivered(&claim, claim.version, POSTED, None)
        .await
        .unwrap();
    let claim = only_claim(&room).await;
    room.service
        .delivered(&claim, latest, POSTED, None)
        .await
        .unwrap();
    assert_eq!(claim_all(&room).await, []);
}

#[tokio::test]
async fn a_new_post_wanted_during_an_edit_is_still_made() {
    let room = Room::new().await;
    let id = posted_lobby(&room).await;
    let claim = join_and_claim(&room, id, 2).await;
    let table = room
        .ask(1, id, Request::Show { may_attach: true })
        .await
        .unwrap();
    room.service
        .delivered(&claim, table.version(), POSTED, None)
        .await
        .unwrap();
    assert_eq!(
        only_claim(&room).await.queued.delivery,
        Delivery::PostSilently
    );
}

#[tokio::test]
async fn the_answer_to_a_press_saves_an_edit_unless_it_showed_an_old_version() {
    let room = Room::new().await;
    let id = posted_lobby(&room).await;
    let version = room.ask(2, id, JOIN).await.unwrap().version();
    room.service
        .shown(id, version, MessageId(7), None)
        .await
        .unwrap();
    room.skip_to(start() + seconds(5)).await;
    assert_eq!(claim_all(&room).await, []);
    room.service
        .shown(id, version - 1, MessageId(7), None)
        .await
        .unwrap();
    assert_eq!(only_claim(&room).await.version, version);
}

#[tokio::test]
async fn a_message_that_a_dead_worker_may_have_painted_over_is_edited_again() {
    let room = Room::new().await;
    let id = posted_lobby(&room).await;
    join_and_claim(&room, id, 2).await;
    let version = room.ask(3, id, JOIN).await.unwrap().version();
    room.service
        .shown(id, version, MessageId(7), None)
        .await
        .unwrap();
    room.skip_to(room.now() + Service::MESSAGE_LEASE).await;
    assert_eq!(only_claim(&room).await.version, version);
}

#[tokio::test]
async fn turn_notices_go_first_and_a_message_put_off_holds_up_no_other() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.lobby(Opening::new(gocc()), &[5]).await;
    room.skip_to(start() + seconds(30)).await;
    room.finish_turn(1, id).await;
    assert_eq!(room.service.queue_age().await.unwrap(), seconds(30));
    let [call] = room
        .service
        .claim_messages(1)
        .await
        .unwrap()
        .try_into()
        .unwrap();
    assert_eq!(
        (call.queued.to, call.queued.delivery),
        (Recipient::Person(PersonId(2)), Delivery::PostAndNotify)
    );
    room.service.put_off(&call, seconds(60)).await.unwrap();
    room.settle().await;
    assert_eq!(room.sent().last().unwrap().at, start() + seconds(30));
    room.wait(seconds(60)).await;
    assert_eq!(room.rings(2), [seconds(90)]);
}
