//! What a pad counts for, and who may change that.

use handfoot::{
    host::{
        PadError, ProposalError, RequestError,
        proposal::{Action, Proposal, State},
        stats::Ranking,
    },
    ids::{PersonId, ServerId},
    store::Measure,
};

use super::*;
use crate::support::kit::game_room::GameRoom;

const PAIRS: [&[u64]; 2] = [&[NORTH, SOUTH], &[EAST, WEST]];

impl GameRoom {
    async fn winners(&self) -> Vec<(u64, i32)> {
        let ranking = Ranking {
            by: Measure::Wins,
            ..Ranking::default()
        };
        let board = self
            .service
            .leaderboard(ServerId(SERVER), ranking, 0)
            .await
            .unwrap();
        board
            .lines
            .iter()
            .map(|it| (it.person.0, it.wins))
            .collect()
    }

    async fn correct(&self, who: u64, id: PadId, totals: &[i32]) -> Proposal {
        let Ok(Edited::ToPropose(pad, edit)) =
            self.write(who, id, Edit::Totals(totals.to_vec())).await
        else {
            panic!("it was not held for a proposal");
        };
        let action = Action::Correct(id, edit, pad.fingerprint());
        self.service
            .propose(&by(who), action, "correct it".into())
            .await
            .unwrap()
    }
}

#[tokio::test]
async fn it_counts_for_whoever_confirms_and_is_rated_once_everyone_has() {
    let room = GameRoom::new().await;
    let id = room.open_pad(gocc(), &PAIRS).await;
    let early = room.service.confirm_pad(&by(NORTH), id, 0).await;
    assert_denied!(early, RequestError::Pad(PadError::NotOver));
    let seen = room
        .give_totals(NORTH, id, &[5000, 4000])
        .await
        .fingerprint();
    assert_denied!(
        room.service.confirm_pad(&by(7), id, seen).await,
        RequestError::Pad(PadError::NotAPlayer)
    );
    assert_denied!(
        room.service.confirm_pad(&by(EAST), id, !seen).await,
        RequestError::Pad(PadError::Changed)
    );

    room.confirm(id, &[NORTH, SOUTH, NORTH]).await;
    let totals = room.stats(NORTH).await.totals;
    assert_eq!(
        (
            totals.games,
            totals.wins_with_real_cards,
            totals.best_score,
            totals.games_with_computers
        ),
        (1, 1, Some(5000), 0)
    );
    assert_eq!(
        (room.stats(EAST).await.totals.games, room.winners().await),
        (0, vec![])
    );

    room.confirm(id, &[EAST]).await;
    assert_eq!(room.winners().await, [(NORTH, 1), (SOUTH, 1), (EAST, 0)]);
    assert_eq!(room.stats(NORTH).await.standing, None);
    room.confirm(id, &[WEST]).await;
    assert_eq!(
        [
            room.shown_rating(SOUTH).await,
            room.shown_rating(WEST).await
        ],
        [1079, 921]
    );

    room.real_game(&[&[EAST, WEST], &[NORTH, 0]], &[900, 100])
        .await;
    assert_eq!(
        (
            room.stats(EAST).await.totals.wins,
            room.shown_rating(WEST).await
        ),
        (1, 921)
    );
}

#[tokio::test]
async fn a_loser_cannot_correct_a_confirmed_game_away_without_an_opponents_yes() {
    let room = GameRoom::new().await;
    let id = room.real_game(&PAIRS, &[5000, 4000]).await;
    let answer = async |who, it: &Proposal, yes| room.service.answer(&by(who), it.id(), yes).await;
    let refused = room.correct(EAST, id, &[5000, 9000]).await;
    assert_eq!(
        refused.state(),
        &State::NeedsAny(vec![PersonId(NORTH), PersonId(SOUTH)])
    );
    for own_side in [EAST, WEST, 7] {
        assert_denied!(
            answer(own_side, &refused, true).await,
            RequestError::Proposal(ProposalError::NotAsked)
        );
    }
    answer(SOUTH, &refused, false).await.unwrap();
    assert_denied!(
        answer(NORTH, &refused, true).await,
        RequestError::Proposal(ProposalError::Settled)
    );
    let lapsed = room.correct(EAST, id, &[5000, 9000]).await;
    room.pass_days(7);
    assert_denied!(
        answer(NORTH, &lapsed, true).await,
        RequestError::Proposal(ProposalError::Settled)
    );
    assert_eq!(room.shown_rating(EAST).await, 921);

    let (outdated, agreed) = (
        room.correct(EAST, id, &[1, 2]).await,
        room.correct(EAST, id, &[5000, 5100]).await,
    );
    answer(NORTH, &agreed, true).await.unwrap();
    assert_denied!(
        answer(NORTH, &outdated, true).await,
        RequestError::Pad(PadError::Changed)
    );
    let pad = room.pad(id).await;
    assert!(pad.players().iter().all(|it| !it.has_confirmed) && pad.sheet().round(0).is_corrected);
    assert_eq!(
        (room.rows("results"), room.stats(EAST).await.standing),
        (0, None)
    );
    room.confirm(id, &PAIRS.concat()).await;
    assert_eq!(room.shown_rating(EAST).await, 1079);
}

#[tokio::test]
async fn asking_again_and_again_rings_three_times_and_is_then_silent_and_then_refused() {
    let room = GameRoom::new().await;
    let id = room.real_game(&PAIRS, &[5000, 4000]).await;
    for total in 0..30 {
        room.correct(EAST, id, &[total, 9000]).await;
    }
    assert_eq!(room.rows("messages WHERE delivery = 'post_and_notify'"), 3);
    let action = Action::Correct(
        id,
        Edit::Totals(vec![0, 1]),
        room.pad(id).await.fingerprint(),
    );
    let again = room.service.propose(&by(EAST), action, String::new()).await;
    assert_denied!(again, RequestError::Proposal(ProposalError::TooOften));
}

#[tokio::test]
async fn a_correction_is_asked_for_and_announced_in_the_pads_channel() {
    let room = BotRoom::new().await;
    let [north, east, ..] = room.people;
    let start = room.command(north, "pad start").with("rounds", 1);
    start
        .with("players", format!("<@{north}>, <@{east}>"))
        .await;
    let score = |who, side: &str, total: &str| {
        room.command(who, "pad score")
            .with("side", side)
            .with("total", total)
    };
    score(north, "me", "900").await;
    let over = score(north, "East", "800").await;
    room.tap_on(north, over.message(), "Confirm").await;
    let pad = room.pad_in(room.channel, "Confirmed by **North**.").await;
    says(
        &room.tap_on(east, &pad, "Confirm").await,
        "Everyone has confirmed this game, so it is rated.",
    );

    privately(
        score(east, "East", "950").with("round", 1).await,
        "Nothing changes until then.",
    );
    let asked = room
        .said("**East** would like to correct round 1 of **Score pad**: **East** 950 (was 800).")
        .await;
    assert_eq!(asked.notified, [north]);
    let done = room.tap_on(north, &asked, "Yes").await;
    says(
        &done,
        "**East** chose to correct round 1 of **Score pad**: **East** 950 (was 800), and **North** said yes.",
    );
    assert!(done.id == asked.id && done.rows.is_empty());
    says(
        &room.pad_in(room.channel, "**East** wins with 950").await,
        "**North** and **East** can press **Confirm**",
    );
}
