//! Closed DMs, lost channels and people who have left the server.

use handfoot::{
    host::{Caller, Notice, Opening, Report, Request, RequestError, Subject},
    ids::{ChannelId, PersonId, Recipient},
    store::Delivery,
};

use crate::support::kit::*;

fn ringing(room: &Room) -> Vec<(Subject, Vec<u64>)> {
    let loud = room
        .sent()
        .into_iter()
        .filter(|sent| sent.delivery == Delivery::PostAndNotify);
    loud.map(|sent| (sent.subject.clone(), sent.notifies()))
        .collect()
}

#[tokio::test]
async fn a_player_whose_dms_are_closed_is_pinged_in_the_channel_once() {
    let room = Room::new().await;
    let id = room.game(Opening::new(short(gocc())), &[1]).await;
    room.sent();
    room.trouble(&[Trouble::Refused(Some(1))]);
    for _ in 0..2 {
        room.report(id, Report::DmsRefused(PersonId(1))).await;
        room.settle().await;
    }
    assert_eq!(ringing(&room), [(Subject::PublicTable, vec![1])]);
    room.play_out(id).await;
    room.wait(seconds(5)).await;
    assert_eq!(
        ringing(&room),
        [(
            Subject::Notice(Recipient::Channel, Notice::GameOver),
            vec![1]
        )]
    );
}

#[tokio::test]
async fn a_table_that_loses_its_channel_tells_the_host_once_and_plays_on_by_dm() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    room.sent();
    room.trouble(&[Trouble::Refused(None)]);
    for _ in 0..2 {
        room.report(id, Report::ChannelRefused(ChannelId(CHANNEL)))
            .await;
    }
    room.finish_turn(1, id).await;
    room.wait(seconds(5)).await;
    let subjects = Vec::from_iter(room.sent().into_iter().map(|sent| sent.subject));
    assert_eq!(
        subjects,
        [
            Subject::Panel(PersonId(2)),
            Subject::Notice(Recipient::Person(PersonId(1)), Notice::ChannelLost),
            Subject::Panel(PersonId(1))
        ]
    );
}

#[tokio::test]
async fn what_was_meant_for_a_lost_channel_goes_to_those_whom_it_concerns() {
    let room = Room::new().await;
    let id = room.game(Opening::new(gocc()), &[1, 2]).await;
    room.ask(1, id, Request::End).await.unwrap();
    room.trouble(&[Trouble::Refused(None)]);
    room.report(id, Report::ChannelRefused(ChannelId(CHANNEL)))
        .await;
    room.settle().await;
    assert_eq!(
        room.notices(),
        [(Some(1), Notice::ChannelLost), (Some(2), Notice::Vote)]
    );
    let agree = Request::Vote { to_end: true };
    room.service.request(&in_dm(2), id, agree).await.unwrap();
    room.settle().await;
    assert_eq!(
        room.notices(),
        [1, 2].map(|who| (Some(who), Notice::GameOver))
    );
}

#[tokio::test]
async fn only_the_host_moves_a_table_unless_its_channel_is_lost() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    let show = async || {
        let elsewhere = Caller {
            channel: ChannelId(8),
            ..by(2)
        };
        room.service
            .request(&elsewhere, id, Request::Show { may_attach: true })
            .await
    };
    assert_denied!(show().await, RequestError::NotHost);
    room.report(id, Report::ChannelRefused(ChannelId(CHANNEL)))
        .await;
    assert_eq!(
        show().await.unwrap().listing().channel(),
        Some(ChannelId(8))
    );
    room.report(id, Report::ChannelRefused(ChannelId(CHANNEL)))
        .await;
    assert!(room.table(id).await.has_channel());
}

#[tokio::test]
async fn a_ping_that_cannot_arrive_is_made_by_dm() {
    for has_left in [false, true] {
        let room = Room::new().await;
        room.set(1, |settings| settings.tell_in_channel = true)
            .await;
        let id = room.usual_game().await;
        room.sent();
        if has_left {
            room.report(id, Report::LeftServer(PersonId(1))).await
        } else {
            room.report(id, Report::ChannelRefused(ChannelId(CHANNEL)))
                .await
        }
        room.settle().await;
        assert!(ringing(&room).contains(&(Subject::Panel(PersonId(1)), vec![1])));
    }
}
