//! Leaderboards of a month or a year, by each measure, and of pairs.

use handfoot::{
    host::{
        stats::{Ranking, shown_rating},
        when::Period,
    },
    ids::{PersonId, ServerId},
    store::{Measure, Standing},
};

use crate::support::kit::{game_room::*, *};

async fn board(room: &GameRoom, period: &str, by: Measure, of_pairs: bool) -> Vec<Standing> {
    let period = Period::parse(period, room.now(), &jiff::tz::TimeZone::UTC).unwrap();
    let ranking = Ranking {
        period,
        by,
        of_pairs,
        season: None,
    };
    let board = room.service.leaderboard(ServerId(SERVER), ranking, 0).await;
    board.unwrap().lines
}

#[tokio::test]
async fn a_season_has_only_its_own_games_and_the_seasons_add_up_to_the_rating() {
    let room = GameRoom::new().await;
    let march = room.game(rules(&[]), &[NORTH, EAST]).await;
    room.pass_days(31);
    let april = room.game(rules(&[]), &[NORTH, SOUTH]).await;
    for (period, table) in [("March", &march), ("this month", &april)] {
        for by in Measure::ALL {
            let lines = board(&room, period, by, false).await;
            let people = Vec::from_iter(lines.iter().map(|line| line.person.0));
            assert_eq!(people, in_order(table), "{period} by {by:?}");
            assert_eq!((lines[0].games, lines[0].wins, lines[1].wins), (1, 1, 0));
        }
        let best = *table.public().unwrap().totals().iter().max().unwrap();
        let averages = board(&room, period, Measure::AverageScore, false).await;
        assert_eq!(
            (averages[0].figure, averages[0].is_settled),
            (best.into(), false)
        );
    }
    assert_eq!(board(&room, "May 2026", Measure::Wins, false).await, []);
    assert_eq!(board(&room, "2026", Measure::Wins, true).await, []);

    let year = board(&room, "2026", Measure::Rating, false).await;
    let north = year
        .iter()
        .find(|line| line.person == PersonId(NORTH))
        .unwrap();
    let rating = room.stats(NORTH).await.standing.unwrap().figure;
    assert_eq!((year.len(), north.games), (3, 2));
    assert_eq!(1000 + shown_rating(north.figure), shown_rating(rating));
}

#[tokio::test]
async fn a_pair_has_one_line_until_one_of_them_is_forgotten() {
    let room = GameRoom::new().await;
    let order = in_order(&room.game_in_pairs().await);
    for by in Measure::ALL {
        let lines = board(&room, "all time", by, true).await;
        assert_eq!(
            Vec::from_iter(lines.iter().map(|it| (it.games, it.wins))),
            [(1, 1), (1, 0)]
        );
        assert!(order[..2].iter().all(|&it| lines[0].includes(PersonId(it))));
    }
    let gained = board(&room, "all time", Measure::Rating, true).await;
    assert_eq!(shown_rating(gained[0].figure), 79);
    room.service.forget(&by(order[0])).await.unwrap();
    let lines = board(&room, "all time", Measure::Wins, true).await;
    assert!(lines.len() == 1 && lines[0].includes(PersonId(order[3])));
}

#[tokio::test]
async fn a_seasons_leaderboard_keeps_to_its_season_as_the_pages_turn() {
    let room = BotRoom::managed().await;
    // Seats 2n and 2n + 1 are partners at table n, which ends at the last moment of 2025.
    room.database.load(&format!(
        "INSERT INTO tables (name, status, changed_at, details) SELECT '', 'finished', 0, '{{}}' FROM generate_series(1, 12);
         INSERT INTO ratings (server_id, person_id, name) SELECT {0}, n, '*Seat ' || n FROM generate_series(2, 25) AS n;
         INSERT INTO results SELECT n / 2, n, {0}, 1767225599999, 0, ARRAY[n # 1], true, true, n > 20, n / 2 * 1000, 0, 0, 0, 0, 0
         FROM generate_series(2, 25) AS n",
        room.server
    ));
    let ask = |period: &str| room.manage("leaderboard").with("period", period);
    let first = read(
        ask("dec 2025")
            .with("by", "average score")
            .with("pairs", true)
            .await,
    );
    says(
        &first,
        "of pairs** for December 2025, by average score, page 1 of 2",
    );
    says(
        &first,
        "`1` **\\*Seat 24** & **\\*Seat 25** · 12,000? · 1 of 1 won",
    );
    says(
        &room.press(&first, "Next").await,
        "`12` **\\*Seat 2** & **\\*Seat 3** · 1,000?",
    );
    says(
        &read(ask("2025").with("by", "wins").await),
        "`6` **\\*Seat 2** · 0 of 1 won",
    );
    says(&read(ask("2026").await), "has nobody on it");
    says(
        &read(ask("spring").await),
        "not a month or a year that I know. Try",
    );
}
