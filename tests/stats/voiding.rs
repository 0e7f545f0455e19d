//! Taking a result back, and the ratings that follow.

use handfoot::{
    host::{
        RequestError, SeasonError,
        proposal::{Action, State},
    },
    ids::{GameId, PersonId},
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::kit::{game_room::*, *};

const RATINGS: &str = "SELECT person_id, round(skill::numeric, 4), round(uncertainty::numeric, 4), round(experience::numeric, 4)
                       FROM ratings WHERE skill IS NOT NULL ORDER BY 1";
const GAINS: &str = "SELECT person_id, round(gain::numeric, 4) FROM results ORDER BY ended_at, 1";

async fn void(tables: &Tables, game: impl Into<GameId>) {
    let done = tables
        .service
        .propose(&manager(), Action::Void(game.into()), String::new())
        .await;
    assert_eq!(done.unwrap().state(), &State::Done);
}

/// Eight games among five people, online and with real cards, some within a day of each other.
/// The one numbered `left_out` is not played.
async fn history(left_out: Option<usize>) -> (GameRoom, Vec<GameId>) {
    let (room, mut rng, mut games) = (
        GameRoom::new().await,
        ChaCha8Rng::seed_from_u64(3),
        Vec::new(),
    );
    for nth in 0..8 {
        room.pass(hours(rng.random_range(1..30)));
        let mut people = [NORTH, EAST, SOUTH, WEST, 5];
        people.shuffle(&mut rng);
        let totals = [0; 3].map(|_| rng.random_range(0..3) * 1000);
        games.push(match nth % 3 {
            _ if left_out == Some(nth) => GameId(0),
            0 => room
                .real_game(&[&people[..2], &people[2..4]], &totals[..2])
                .await
                .into(),
            1 => room
                .real_game(&[&people[..1], &people[1..2], &people[2..3]], &totals)
                .await
                .into(),
            _ => {
                let id = room.deal(rules(&[]), &[NORTH, 5, WEST]).await;
                room.play_rounds(id, 1).await;
                room.request(by(WEST), id, handfoot::host::Request::Leave)
                    .await;
                room.play_out(id).await.id().into()
            }
        });
    }
    (room, games)
}

#[tokio::test]
async fn after_a_game_is_voided_the_ratings_are_as_if_it_had_never_been_played() {
    for nth in [0, 4] {
        let ((room, games), (without, _)) = (history(None).await, history(Some(nth)).await);
        assert_ne!(room.database.load(RATINGS), without.database.load(RATINGS));
        void(&room, games[nth]).await;
        for figures in [RATINGS, GAINS] {
            assert_eq!(room.database.load(figures), without.database.load(figures));
        }
    }
}

#[tokio::test]
async fn voiding_an_online_game_takes_back_its_ratings_and_records() {
    let room = GameRoom::new().await;
    room.game(rules(&[]), &[NORTH, EAST]).await;
    let before = [RATINGS, GAINS].map(|it| room.database.load(it));
    let id = room.game_in_pairs().await.id();
    assert_eq!(room.rows(&format!("records WHERE table_id = {id}")), 3);
    void(&room, id).await;
    assert_eq!([RATINGS, GAINS].map(|it| room.database.load(it)), before);
    assert_eq!(
        (room.rows("records"), room.stats(SOUTH).await),
        (3, Default::default())
    );
    let again = room
        .service
        .propose(&manager(), Action::Void(id.into()), String::new())
        .await;
    assert_denied!(again, RequestError::Season(SeasonError::NoSuchGame));
}

#[tokio::test]
async fn a_pad_that_is_confirmed_late_is_rated_in_its_own_place() {
    let mut ratings = Vec::new();
    for is_late in [false, true] {
        let room = GameRoom::new().await;
        let id = room.open_pad(gocc(), &[&[NORTH], &[EAST]]).await;
        room.give_totals(NORTH, id, &[1, 2]).await;
        room.confirm(id, &[NORTH, EAST][usize::from(is_late)..])
            .await;
        room.pass(hours(2));
        room.game(rules(&[]), &[NORTH, EAST]).await;
        room.confirm(id, &[NORTH]).await;
        ratings.push([RATINGS, GAINS].map(|it| room.database.load(it)));
    }
    assert_eq!(ratings[0], ratings[1]);
}

#[tokio::test]
async fn ratings_that_a_voided_game_never_reached_stay_though_an_opponent_is_forgotten() {
    let room = GameRoom::new().await;
    room.real_game(&[&[WEST], &[SOUTH]], &[2, 1]).await;
    room.pass_days(2);
    room.real_game(&[&[NORTH], &[WEST]], &[2, 1]).await;
    room.service.forget(&by(WEST)).await.unwrap();
    let before = room.database.load(RATINGS);
    void(&room, room.real_game(&[&[1], &[2]], &[2, 1]).await).await;
    assert_eq!(room.database.load(RATINGS), before);
}

#[tokio::test]
async fn a_manager_who_played_needs_an_opponents_yes_and_nobody_else_may_void() {
    let room = GameRoom::new().await;
    let table = GameId::from(room.game_in_pairs().await.id());
    let pad = room
        .real_game(&[&[NORTH, SOUTH], &[EAST, WEST]], &[1, 2])
        .await;
    for game in [table, pad.into()] {
        let ask = async |who| {
            room.service
                .propose(&who, Action::Void(game), String::new())
                .await
        };
        assert_denied!(ask(by(NORTH)).await, RequestError::NotManager);
        let asked = ask(managing(NORTH)).await.unwrap();
        let opponents = asked.awaited().unwrap();
        assert!(opponents.len() == 2 && !opponents.contains(&PersonId(NORTH)));
        assert_eq!(room.rows(&format!("results WHERE game = {game}")), 4);
        room.service
            .answer(&by(opponents[0].0), asked.id(), true)
            .await
            .unwrap();
        assert_eq!(room.rows(&format!("results WHERE game = {game}")), 0);
    }
    let seen = room.service.pad(pad).await.unwrap().fingerprint();
    assert!(
        room.service
            .confirm_pad(&by(EAST), pad, seen)
            .await
            .is_err()
    );
}
