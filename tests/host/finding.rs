//! Which table a command means, and who may see it.

use handfoot::{
    host::{Caller, Opening, Purpose, Request, RequestError, choice_value},
    ids::{ChannelId, PersonId, ServerId, TableId},
};

use crate::support::kit::*;

async fn listed(room: &Room, caller: &Caller) -> Vec<TableId> {
    let tables = room.service.overview(caller, 0).await.unwrap().open;
    tables.iter().map(|(table, _)| table.id).collect()
}

#[tokio::test]
async fn a_command_means_the_table_that_it_suits() {
    let room = Room::new().await;
    let find = async |who, purpose| room.service.find(&by(who), purpose, None).await;
    assert_denied!(find(1, Purpose::Play).await, RequestError::NoTables);
    assert_denied!(find(1, Purpose::Join).await, RequestError::NoLobby);
    let waiting = room.game(Opening::new(gocc()), &[1, 2]).await;
    let other = room.game(Opening::new(gocc()), &[2, 1, 3]).await;
    let lobby = room.lobby(Opening::new(gocc()), &[1]).await;
    assert_eq!(find(1, Purpose::Play).await.unwrap(), waiting);
    assert_eq!(find(3, Purpose::Manage).await.unwrap(), other);
    assert_eq!(find(3, Purpose::Join).await.unwrap(), lobby);
    assert_eq!(find(1, Purpose::Lobby).await.unwrap(), lobby);
    assert_denied!(find(1, Purpose::Manage).await, RequestError::Ambiguous(_));
}

#[tokio::test]
async fn a_table_is_named_by_its_number_or_by_part_of_its_name() {
    let room = Room::new().await;
    let first = room.lobby(Opening::new(gocc()), &[1]).await;
    let name = Some("Sunday 1 o'clock".to_owned());
    let sunday = room
        .lobby(
            Opening {
                name,
                ..Opening::new(gocc())
            },
            &[1],
        )
        .await;
    let find = async |name| room.service.find(&by(2), Purpose::Join, Some(name)).await;
    assert_eq!(find("1").await.unwrap(), first);
    assert_eq!(find(" SUNDAY ").await.unwrap(), sunday);
    assert_denied!(find("Monday").await, RequestError::NoSuchTable);
}

#[tokio::test]
async fn of_finished_games_the_last_to_end_is_meant() {
    let room = Room::new().await;
    let (older, newer) = (room.usual_game().await, room.usual_game().await);
    for id in [newer, older] {
        room.wait(seconds(5)).await;
        room.service
            .request(&manager(), id, Request::End)
            .await
            .unwrap();
    }
    let found = room.service.find(&by(1), Purpose::Rematch, None).await;
    assert_eq!(found.unwrap(), older);
}

#[tokio::test]
async fn a_list_in_a_dm_has_all_of_a_players_tables_with_those_waiting_for_them_first() {
    let room = Room::new().await;
    let abroad = Caller {
        server: Some(ServerId(7)),
        channel: ChannelId(8),
        ..by(1)
    };
    let lobby = room
        .service
        .open(&abroad, Opening::new(gocc()))
        .await
        .unwrap()
        .id();
    let theirs = room.game(Opening::new(gocc()), &[2, 1]).await;
    let mine = room.game(Opening::new(gocc()), &[1, 2]).await;
    room.game(Opening::new(gocc()), &[3]).await;
    assert_eq!(listed(&room, &in_dm(1)).await, [mine, lobby, theirs]);
}

#[tokio::test]
async fn one_server_never_sees_anothers_table() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    for who in [1, 99] {
        let abroad = Caller {
            server: Some(ServerId(7)),
            channel: ChannelId(8),
            manages: true,
            ..by(who)
        };
        assert!(listed(&room, &abroad).await.is_empty());
        assert_denied!(
            room.service.find(&abroad, Purpose::Manage, None).await,
            RequestError::NoTables
        );
        assert_denied!(
            room.service.look(&abroad, id).await,
            RequestError::NoSuchTable
        );
        assert_denied!(
            room.service.request(&abroad, id, Request::End).await,
            RequestError::NoSuchTable
        );
    }
}

#[tokio::test]
async fn a_bystander_sees_a_table_only_from_its_channel_and_sees_no_hand() {
    let room = Room::new().await;
    let id = room.usual_game().await;
    assert!(
        room.service
            .look(&by(5), id)
            .await
            .unwrap()
            .view_for(PersonId(5))
            .is_none()
    );
    let elsewhere = Caller {
        channel: ChannelId(8),
        ..by(5)
    };
    assert_denied!(
        room.service.look(&elsewhere, id).await,
        RequestError::NoSuchTable
    );
    assert_denied!(
        room.service.look(&in_dm(5), id).await,
        RequestError::NotSeated
    );
}

#[tokio::test]
async fn a_table_is_found_by_its_label_and_by_a_name_that_looks_like_a_number() {
    let room = Room::new().await;
    let named = |name: &str| Opening {
        name: Some(name.into()),
        ..Opening::new(gocc())
    };
    let playing = room.game(named("Sunday"), &[1]).await;
    let lobby = room.lobby(named("Sunday"), &[1]).await;
    // Release 0.1.0 let two tables have one name.
    room.execute("UPDATE tables SET name = 'Sunday'").await;
    let hash = room.game(named("#1"), &[1]).await;
    let find = async |name: &str| {
        room.service
            .find(&by(1), Purpose::Manage, Some(name))
            .await
            .unwrap()
    };
    assert_eq!(find("Sunday (your turn)").await, playing);
    assert_eq!(find("sunday (not started)").await, lobby);
    assert_eq!(find("#1 (being played)").await, hash);
    assert_eq!(find("#1").await, hash);
    assert_eq!(find("#2").await, lobby);
    assert_eq!(find(&choice_value(1)).await, playing);
}
