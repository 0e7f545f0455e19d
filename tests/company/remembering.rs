//! Series, records, and posting them.

use handfoot::{
    host::{Opening, Request, Table},
    ids::{PersonId, ServerId},
    store::RecordKind,
};
use serenity::all::Permissions;

use crate::support::kit::{
    game_room::{GameRoom, rules},
    *,
};

fn wins_of(table: &Table, person: u64) -> u32 {
    let seat = table.seats().seat_of(PersonId(person)).unwrap();
    let sides = &table.summary().unwrap().series.0;
    sides.iter().find(|it| it.0.contains(&seat)).unwrap().1
}

#[tokio::test]
async fn a_series_counts_the_games_of_just_these_people_in_any_seats() {
    let room = GameRoom::new().await;
    let mut wins = [0, 0];
    for people in [[NORTH, EAST], [EAST, NORTH], [NORTH, EAST]] {
        room.game(rules(&[]), &[NORTH, EAST, SOUTH]).await;
        // With South forgotten, that game still had three people.
        room.service.forget(&by(SOUTH)).await.unwrap();
        let table = room.game(rules(&[]), &people).await;
        for seat in table.winners() {
            wins[(table.seats().at(seat).unwrap().id.0 - NORTH) as usize] += 1;
        }
        assert_eq!([NORTH, EAST].map(|it| wins_of(&table, it)), wins);
    }
    let lobby = room.lobby(Opening::new(rules(&[])), &[EAST, NORTH]).await;
    let games = async || {
        let table = room.table(lobby).await;
        room.service.series(&table).await.unwrap().games()
    };
    assert_eq!(games().await, 3);
    room.ask(WEST, lobby, JOIN).await.unwrap();
    assert_eq!(games().await, 0);
}

#[tokio::test]
async fn other_partners_have_a_series_of_their_own() {
    let room = GameRoom::new().await;
    let pairs = || rules(&[("side_size", "2")]);
    let mut games = Vec::new();
    for people in [
        [NORTH, EAST, SOUTH, WEST],
        [NORTH, SOUTH, EAST, WEST],
        [EAST, NORTH, WEST, SOUTH],
    ] {
        games.push(
            room.game(pairs(), &people)
                .await
                .summary()
                .unwrap()
                .series
                .games(),
        );
    }
    assert_eq!(games, [1, 1, 2]);
}

#[tokio::test]
async fn records_are_kept_for_each_rule_set_and_a_game_that_breaks_one_says_so() {
    let room = GameRoom::new().await;
    let records = async || room.service.records(ServerId(SERVER)).await.unwrap();
    let (mut best, mut broken) = (None, 0);
    for game in 0..6 {
        // Neither the name nor the length makes another set.
        let mut same = rules(&[]).with_rounds(1 + game % 2);
        same.name = format!("Ours {game}");
        let table = room.game(same, &[NORTH, EAST]).await;
        let rounds = table.public().unwrap().scores.iter();
        let figure = rounds
            .flat_map(|it| &it.sides)
            .map(|it| it.total())
            .max()
            .unwrap();
        let said = table
            .summary()
            .unwrap()
            .records
            .iter()
            .find(|it| it.kind == RecordKind::BestRound);
        let expected = best
            .filter(|&best| figure > best)
            .map(|best| (figure, best));
        assert_eq!(said.map(|it| (it.figure, it.was)), expected);
        broken += said.iter().count();
        best = best.max(Some(figure));
    }
    assert!(broken > 0);
    let kept = records().await;
    assert_eq!(kept.len(), 3);
    assert!(
        kept.iter()
            .any(|it| it.kind == RecordKind::BestRound && Some(it.figure) == best)
    );

    room.game(rules(&[("ace", "1000")]), &[NORTH, EAST]).await;
    assert_eq!(records().await[3..], kept);
    for person in [NORTH, EAST] {
        room.service.forget(&by(person)).await.unwrap();
    }
    assert!(records().await.iter().all(|it| it.holders == [None]));
    assert_eq!(traces(&room.database, &[&NORTH, &EAST, &"north"]), [""; 0]);
}

#[tokio::test]
async fn a_game_with_a_computer_or_one_that_was_cut_short_sets_no_record() {
    let room = GameRoom::new().await;
    let id = room
        .lobby(Opening::new(rules(&[("players", "3")])), &[NORTH, EAST])
        .await;
    room.ask(NORTH, id, Request::FillSeats).await.unwrap();
    room.play_out(room.start(id).await).await;
    let id = room.deal(rules(&[]), &[NORTH, EAST]).await;
    room.play_rounds(id, 1).await;
    room.request(manager(), id, Request::End).await;
    assert_eq!((room.rows("records"), room.rows("results")), (0, 4));
}

#[tokio::test]
async fn the_series_shows_at_the_end_on_rematch_and_in_the_lobby() {
    let room = BotRoom::playing(Opening::new(rules(&[])), 2).await;
    let [north, east, ..] = room.people;
    room.skip_ahead(super::TABLE, |_| false).await;
    let first = room.told(north, " wins with ").await;
    assert!(first.button("Rematch").unwrap().label == "Rematch" && !first.text().contains(" to 0"));
    room.press(&first, "Rematch").await;
    let lobby = room.said("** leads, 1 game to 0.").await;
    room.discord.press(east, &lobby, "Join").await;
    room.skip_ahead(handfoot::ids::TableId(2), |_| false).await;
    let is_second = |it: &crate::support::discord::Message| it.has_button("Rematch (");
    let second = room
        .discord
        .wait_for_message(room.discord.dm(east), is_second)
        .await;
    let words = if second.has_button("Rematch (2 games to 0)") {
        "** leads, 2 games to 0."
    } else {
        "The series is level at 1 game each."
    };
    says(&second, words);
}

#[tokio::test]
async fn the_leaderboard_the_records_and_ones_own_figures_can_be_posted_once() {
    let room = BotRoom::playing(Opening::new(rules(&[])), 2).await;
    let [north, east, ..] = room.people;
    room.skip_ahead(super::TABLE, |_| false).await;
    let board = read(room.command(north, "leaderboard").await);
    let records = room.press(&board, "Records").await;
    assert_ne!(records.id, board.id);
    says(&records, "- The best game of 2 rounds, ");
    let own = read(room.command(north, "stats").await);
    for (page, heading) in [
        (&board, "**Leaderboard**"),
        (&records, "**Records**"),
        (&own, "**North**, in this server"),
    ] {
        for _ in 0..2 {
            says(&room.press(page, "Post to the channel").await, "Posted.");
        }
        let mut posts = room.discord.messages(room.channel);
        posts.retain(|it| it.content.starts_with(heading));
        assert!(posts.len() == 1 && posts[0].silent && posts[0].rows.is_empty());
        assert!(
            posts[0].content.ends_with("Posted by North") && !posts[0].text().contains("(you)")
        );
    }
    let others = read(room.command(north, "stats").with_user("player", east).await);
    assert!(
        !others.has_button("Post") && !read(room.in_dm(north, "stats").await).has_button("Post")
    );

    let elsewhere = room.discord.add_channel(room.server);
    room.discord.deny(elsewhere, Permissions::SEND_MESSAGES);
    let own = read(room.discord.command(north, elsewhere, "stats").await);
    says(
        &room.press(&own, "Post").await,
        "I may not post in this channel",
    );
}
