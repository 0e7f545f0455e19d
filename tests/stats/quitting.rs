//! Ways out of a lost game at an ordinary table, and ways to take one from an opponent.

use handfoot::{
    host::{Change, Opening, Request, Successor, Table},
    ids::{PersonId, TableId},
    players::Level,
};

use crate::support::kit::{game_room::rules, *};

const FRIEND: u64 = 77;

async fn game(people: &[u64], seed: u64) -> (Room, TableId) {
    let room = Room::seeded(seed).await;
    let long_enough = rules(&[("clean_books", "2"), ("dirty_books", "2")]);
    let id = room.game(Opening::new(long_enough), people).await;
    (room, id)
}

fn has_top_score(table: &Table, seat: usize) -> bool {
    let game = table.public().unwrap();
    game.leaders().contains(&game.side_of(seat))
}

#[tokio::test]
async fn a_vote_to_end_spares_someone_who_is_behind_only_if_every_side_is_in_it() {
    for people in [&[1, 2][..], &[1, 2, 3]] {
        let (room, id) = game(people, 1).await;
        let behind = trailing(&room.play_until_uneven(id).await);
        let voters = [
            behind[0],
            *people.iter().find(|it| **it != behind[0]).unwrap(),
        ];
        room.request(by(voters[0]), id, Request::End).await;
        let ended = room
            .request(by(voters[1]), id, Request::Vote { to_end: true })
            .await;
        assert!(ended.ended_early());
        for person in people {
            let has_lost = people.len() == 3 && voters.contains(person) && behind.contains(person);
            assert_eq!(room.wins_and_losses(*person).await, [0, has_lost.into()]);
        }
    }
}

#[tokio::test]
async fn ending_a_game_alone_while_the_opponent_is_away_loses_it_for_whoever_is_behind() {
    for is_behind in [true, false] {
        let (room, id) = game(&[1, 2], 1).await;
        let behind = trailing(&room.play_until_uneven(id).await)[0];
        let ender = if is_behind { behind } else { 3 - behind };
        room.go_away(3 - ender, days(1), true).await;
        room.request(by(ender), id, Request::End).await;
        assert_eq!(room.wins_and_losses(ender).await, [0, is_behind.into()]);
        assert_eq!(room.wins_and_losses(3 - ender).await, [0, 0]);
    }
}

#[tokio::test]
async fn leaving_while_behind_is_a_loss_even_if_the_computer_recovers() {
    let mut recoveries = 0;
    for seed in 1..=6 {
        let (room, id) = game(&[1, 2], seed).await;
        let table = room.play_until_uneven(id).await;
        let quitter = trailing(&table)[0];
        room.request(by(quitter), id, Request::Leave).await;
        let seat = table.seats().seat_of(PersonId(quitter)).unwrap();
        recoveries += usize::from(has_top_score(&room.play_out(id).await, seat));
        assert_eq!(room.wins_and_losses(quitter).await, [0, 1]);
        assert!(room.shown_rating(quitter).await < 1000);
    }
    assert!(recoveries > 0);
}

#[tokio::test]
async fn a_seat_that_an_opponent_gives_away_costs_its_holder_nothing_and_wins_the_opponent_nothing()
{
    let mut top_scores = 0;
    for seed in 1..=4 {
        let (room, id) = game(&[1, 2], seed).await;
        let late = room.play_until_uneven(id).await.waiting_for().unwrap().0;
        let table = room
            .play_without(id, late, |it| {
                it.seats().people().any(|(_, it)| it.misses > 0)
            })
            .await;
        let (taker, seat) = (3 - late, table.seats().seat_of(PersonId(late)));
        if seed % 2 == 0 {
            room.substitute(by(taker), id, late, FRIEND).await;
        } else {
            let with = Successor::Computer(Level::Normal);
            room.request(by(taker), id, Request::Replace { seat, with })
                .await;
        }
        let is_top = has_top_score(&room.play_out(id).await, 1 - seat.unwrap());
        top_scores += usize::from(is_top);
        assert_eq!(room.wins_and_losses(late).await, [0, 0]);
        assert_eq!(room.wins_and_losses(taker).await, [0, (!is_top).into()]);
        assert_eq!(room.shown_rating(late).await, 1000);
        assert!(room.shown_rating(taker).await <= 1000);
    }
    assert!(top_scores > 0);
}

#[tokio::test]
async fn going_silent_still_loses_once_the_seat_has_gone_to_the_computer() {
    let mut losses = 0;
    for seed in 1..=4 {
        let (room, id) = game(&[1, 2], seed).await;
        let seat = room
            .play_until_uneven(id)
            .await
            .seats()
            .seat_of(PersonId(2));
        room.play_without(id, 2, |it| it.is_absent(seat.unwrap()))
            .await;
        let with = Successor::Computer(Level::Normal);
        room.request(by(1), id, Request::Replace { seat, with })
            .await;
        let has_lost = !has_top_score(&room.play_out(id).await, seat.unwrap());
        assert_eq!(room.wins_and_losses(2).await, [0, has_lost.into()]);
        assert_eq!(room.shown_rating(2).await < 1000, has_lost);
        assert_eq!(room.shown_rating(1).await > 1000, has_lost);
        losses += usize::from(has_lost);
    }
    assert!(losses > 0);
}

#[tokio::test]
async fn a_host_who_shortens_the_deadline_gains_nothing_unless_the_opponent_has_played_under_it() {
    for has_played_under_it in [false, true] {
        let (room, id) = game(&[1, 2], 1).await;
        room.play_until_uneven(id).await;
        let deadline = Some(Some(seconds(30)));
        let change = Change {
            deadline,
            ..Change::default()
        };
        let changed = room.service.change_terms(&by(1), id, change).await.unwrap();
        let played = turns(&changed) + if has_played_under_it { 3 } else { 1 };
        room.play_until(id, |it| turns(it) == played).await;
        let verdicts = room.play_without(id, 2, |_| false).await.verdicts();
        let [Some(host), Some(other)] = verdicts[..] else {
            panic!()
        };
        assert_eq!(
            (host.may_rise, other.may_fall),
            (has_played_under_it, has_played_under_it)
        );
    }
}
