//! What each kind of game counts for.

use futures::future::join_all;
use handfoot::{
    host::{
        Away, Opening, Request, Successor,
        stats::{Ranking, Stats, shown_rating},
    },
    ids::{PersonId, ServerId},
    players::Level,
};
use jiff::SignedDuration;

use crate::support::kit::{game_room::*, *};

impl GameRoom {
    async fn rating(&self, person: u64) -> Option<i64> {
        let standing = self.stats(person).await.standing;
        standing.map(|line| shown_rating(line.figure))
    }

    /// Games, wins and losses.
    async fn record(&self, person: u64) -> [i64; 3] {
        let totals = self.stats(person).await.totals;
        [totals.games, totals.wins, totals.losses]
    }
}

#[tokio::test]
async fn a_game_in_pairs_gives_each_player_their_figures_in_that_server_alone() {
    let room = GameRoom::new().await;
    let pairs = rules(&[
        ("side_size", "2"),
        ("clean_books", "3"),
        ("dirty_books", "3"),
    ]);
    let table = room.game(pairs, &[NORTH, EAST, SOUTH, WEST]).await;
    let (order, game) = (in_order(&table), table.public().unwrap());
    let (stats, seat) = (
        room.stats(order[0]).await,
        table.seats().seat_of(PersonId(order[0])).unwrap(),
    );
    let (totals, side) = (&stats.totals, game.side_of(seat));
    let books = || game.scores.iter().map(|round| round.sides[side].books);
    assert_eq!(room.record(order[0]).await, [1, 1, 0]);
    assert_eq!(room.record(order[3]).await, [1, 0, 1]);
    assert_eq!(
        [totals.average_score, totals.best_score],
        [Some(game.totals()[side]); 2]
    );
    assert_eq!(
        totals.clean_books as usize,
        books().map(|it| it.clean).sum::<usize>()
    );
    assert_eq!(
        totals.dirty_books as usize,
        books().map(|it| it.dirty).sum::<usize>()
    );
    let out = game
        .scores
        .iter()
        .filter(|round| round.went_out == Some(seat));
    assert_eq!(totals.went_out as usize, out.count());
    assert_eq!(totals.usual_turn_seconds.map(f64::round), Some(60.0));
    assert_eq!(stats.best_partner.unwrap().name, name(order[1]));
    // By hand: half of (25/3)² / √(4 (25/3)² + 2 (25/6)²) is 1.964, and a point shows as 40.
    assert_eq!(
        [room.rating(order[0]).await, room.rating(order[3]).await],
        [Some(1079), Some(921)]
    );

    let elsewhere = SERVER + 1;
    assert_eq!(
        room.service
            .stats(PersonId(order[0]), Some(ServerId(elsewhere)))
            .await
            .unwrap(),
        Stats::default()
    );
    assert!(
        room.service
            .leaderboard(ServerId(elsewhere), Ranking::default(), 0)
            .await
            .unwrap()
            .lines
            .is_empty()
    );
    assert_eq!(
        room.service
            .stats(PersonId(order[0]), None)
            .await
            .unwrap()
            .totals,
        *totals
    );

    room.service.rematch(&by(NORTH), table.id()).await.unwrap();
    room.service.run_timer(table.id()).await.unwrap();
    assert_eq!(room.record(order[0]).await, [1, 1, 0]);
}

#[tokio::test]
async fn three_sides_are_rated_by_place_and_a_tie_is_a_win_that_moves_nothing() {
    let room = GameRoom::new().await;
    let order = in_order(&room.game(rules(&[]), &[NORTH, EAST, SOUTH]).await);
    let board = room
        .service
        .leaderboard(ServerId(SERVER), Ranking::default(), 0)
        .await
        .unwrap();
    assert_eq!(
        Vec::from_iter(board.lines.iter().map(|line| line.person.0)),
        order
    );
    assert_eq!(room.rating(order[1]).await, Some(1000));

    let room = GameRoom::new().await;
    let scoring = "minimums joker deuce ace high_card low_card black_three red_three \
                   clean_bonus dirty_bonus going_out_bonus perfect_cut_bonus";
    let nothing = scoring
        .split(' ')
        .map(|key| (key, if key == "minimums" { "0, 0" } else { "0" }));
    room.game(rules(&Vec::from_iter(nothing)), &[NORTH, EAST])
        .await;
    for person in [NORTH, EAST] {
        assert_eq!(
            (room.record(person).await, room.rating(person).await),
            ([1, 1, 0], Some(1000))
        );
    }
}

#[tokio::test]
async fn games_with_computers_are_counted_apart_and_never_rated() {
    let room = GameRoom::new().await;
    let table = room.lobby(Opening::new(rules(&[])), &[NORTH, EAST]).await;
    room.request(by(NORTH), table, Request::AddComputer(Level::Easy))
        .await;
    room.play_out(room.start(table).await).await;
    let (caller, opening) = (by(NORTH), Opening::new(rules(&[])));
    let practice = room.service.practice(&caller, opening, Level::Easy).await;
    room.play_out(practice.unwrap().id()).await;
    let (here, everywhere) = (
        room.stats(NORTH).await,
        room.service.stats(PersonId(NORTH), None).await.unwrap(),
    );
    assert_eq!(
        (here.totals.games, here.totals.best_score, here.standing),
        (0, None, None)
    );
    assert_eq!(
        [
            here.totals.games_with_computers,
            everywhere.totals.games_with_computers
        ],
        [1, 2]
    );
}

#[tokio::test]
async fn one_round_weighs_half_and_trivial_rules_less() {
    let room = GameRoom::new().await;
    let one_round = || rules(&[("minimums", "30"), ("clean_books", "3")]);
    let order = in_order(&room.game(one_round(), &[NORTH, EAST]).await);
    // A full game between two newcomers moves each by 105.
    assert_eq!(
        [room.rating(order[0]).await, room.rating(order[1]).await],
        [Some(1053), Some(947)]
    );
    room.game(one_round(), &[NORTH, EAST]).await;
    let experience = "SELECT DISTINCT round(experience::numeric, 3) FROM ratings";
    assert_eq!(
        room.database.load(experience),
        "0.854",
        "a half, and a half over √2"
    );

    let room = GameRoom::new().await;
    let trivial = [
        ("pile_size", "3"),
        ("minimums", "0, 0"),
        ("clean_books", "0"),
        ("dirty_books", "0"),
    ];
    let mut trivial = rules(&trivial);
    (trivial.reshuffles, trivial.draw, trivial.decks) = (0, 5, vec![1; 3]);
    let table = room.game(trivial, &[NORTH, EAST, SOUTH]).await;
    let turns_each = table.public().unwrap().turns_played() as f64 / 3.0;
    let weight: f64 = room.database.load(experience).parse().unwrap();
    assert!(
        turns_each < 8.0 && (weight - turns_each / 8.0).abs() < 0.001,
        "{weight}"
    );
}

#[tokio::test]
async fn ending_early_gives_the_leader_nothing_and_spares_the_loser_nothing() {
    let room = GameRoom::new().await;
    let unscored = room.deal(rules(&[]), &[NORTH, EAST]).await;
    room.request(manager(), unscored, Request::End).await;
    assert_eq!(room.record(NORTH).await, [0, 0, 0]);

    let table = room.deal(rules(&[]), &[NORTH, EAST]).await;
    let order = in_order(&room.play_rounds(table, 1).await);
    room.request(manager(), table, Request::End).await;
    assert_eq!(
        (room.record(order[0]).await, room.rating(order[0]).await),
        ([1, 0, 0], None)
    );
    assert_eq!(
        (room.record(order[1]).await, room.rating(order[1]).await),
        ([1, 0, 1], Some(895))
    );
    assert_eq!(room.stats(order[0]).await.totals.best_score, None);
}

#[tokio::test]
async fn a_seat_that_was_given_up_can_lose_for_its_starter_and_wins_for_nobody() {
    let room = GameRoom::new().await;
    let table = room.deal(rules(&[]), &[NORTH, EAST]).await;
    let seat = room
        .service
        .read(table)
        .await
        .unwrap()
        .seats()
        .seat_of(PersonId(NORTH))
        .unwrap();
    for (leaver, with) in [(NORTH, SOUTH), (EAST, WEST)] {
        let (seat, offer) = (None, Successor::Person(PersonId(with)));
        let offered = room.request(by(leaver), table, Request::Replace { seat, with: offer });
        let (made, yes) = (offered.await.offer().unwrap().made, true);
        room.request(by(with), table, Request::AnswerOffer { made, yes })
            .await;
    }
    let has_north_led = room.play_out(table).await.public().unwrap().leaders() == [seat];
    let (ahead, behind) = if has_north_led {
        (NORTH, EAST)
    } else {
        (EAST, NORTH)
    };
    assert_eq!(
        (room.record(ahead).await, room.rating(ahead).await),
        ([1, 0, 0], None)
    );
    assert_eq!(
        (room.record(behind).await, room.rating(behind).await),
        ([1, 0, 1], Some(895))
    );
    for successor in [SOUTH, WEST] {
        assert_eq!(room.stats(successor).await, Stats::default());
    }
}

#[tokio::test]
async fn a_game_that_the_computer_played_for_someone_is_not_theirs_to_win() {
    let room = GameRoom::new().await;
    let table = room.deal(rules(&[]), &[NORTH, EAST]).await;
    let until = room.service.now() + SignedDuration::from_hours(48);
    let away = Away {
        until,
        computer_plays: true,
    };
    room.service
        .set_away(PersonId(EAST), Some(away))
        .await
        .unwrap();
    room.play_out(table).await;
    let (away, present) = (
        room.stats(EAST).await.totals,
        room.stats(NORTH).await.totals,
    );
    assert_eq!((away.games, away.wins, away.best_score), (1, 0, None));
    assert!(present.best_score.is_some());
}

#[tokio::test]
async fn each_replay_within_a_day_weighs_half_as_much() {
    let room = GameRoom::new().await;
    let experience = || {
        room.database
            .load("SELECT DISTINCT experience FROM ratings")
    };
    for (days, sum) in [(0, "1"), (0, "1.5"), (0, "1.75"), (1, "2.75")] {
        room.pass_days(days);
        room.game(rules(&[]), &[NORTH, EAST]).await;
        assert_eq!(experience(), sum);
    }
    assert!(!room.stats(NORTH).await.standing.unwrap().is_settled);
}

#[tokio::test(flavor = "multi_thread")]
async fn games_with_the_same_players_can_end_at_once() {
    let room = GameRoom::new().await;
    let mut tables = Vec::new();
    for people in [[NORTH, EAST], [EAST, NORTH]].repeat(3) {
        tables.push(
            room.play_rounds(room.deal(rules(&[]), &people).await, 1)
                .await
                .id(),
        );
    }
    // Slow writes make the transactions overlap.
    room.database.load(
        "CREATE FUNCTION slowly() RETURNS trigger LANGUAGE plpgsql
         AS 'BEGIN PERFORM pg_sleep(0.03); RETURN new; END';
         CREATE TRIGGER slowly BEFORE INSERT ON ratings FOR EACH ROW EXECUTE FUNCTION slowly()",
    );
    join_all(
        tables
            .iter()
            .map(|&table| room.request(manager(), table, Request::End)),
    )
    .await;
    let (north, east) = (room.record(NORTH).await, room.record(EAST).await);
    assert_eq!([north[0], east[0], north[2] + east[2]], [6, 6, 6]);
}
