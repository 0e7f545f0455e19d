//! `/stats` and `/leaderboard` as members see them.

use crate::support::{
    bot::Bot,
    discord::Discord,
    kit::{
        BotRoom, SERVER,
        game_room::{GameRoom, in_order},
        name, read, says,
    },
};

#[tokio::test]
async fn no_games_get_a_friendly_answer_and_a_long_leaderboard_has_pages() {
    let room = BotRoom::managed().await;
    says(
        &read(room.manage("stats").await),
        "**North** has not finished a game here yet",
    );
    says(
        &read(room.manage("leaderboard").await),
        "Nobody here has a rating yet",
    );
    room.database.load(&format!(
        "INSERT INTO ratings SELECT {}, n, '*Seat ' || n, 10 + n, 5, CASE n WHEN 23 THEN 1 ELSE 9 END
         FROM generate_series(1, 23) AS n",
        room.server
    ));
    let first = read(room.manage("leaderboard").await);
    says(
        &first,
        "page 1 of 3\n`1` **\\*Seat 22** · 1280 · 0 of 0 won",
    );
    assert!(!first.has_button("Previous"));
    let last = room.press(&room.press(&first, "Next").await, "Next").await;
    says(&last, "`23` **\\*Seat 23** · 1320?");
    assert!(last.has_button("Previous") && !last.has_button("Next"));
    assert_eq!(
        read(room.manage("leaderboard").with("page", 40).await).text(),
        last.text()
    );
    room.discord.assert_no_violations();
}

#[tokio::test]
async fn a_server_shows_anyones_figures_and_a_dm_only_ones_own() {
    let room = GameRoom::new().await;
    let order = in_order(&room.game_in_pairs().await);
    let discord = Discord::start();
    let channel = discord.add_channel(discord.with_id(SERVER).add_server());
    let [winner, loser] =
        [order[0], order[3]].map(|id| discord.with_id(id).add_member(SERVER, &name(id)));
    let mut bot = Bot::new(&discord, &room.database.url());
    bot.start(&discord).await;

    let theirs = read(
        discord
            .command(loser, channel, "stats")
            .with_user("player", winner)
            .await,
    );
    says(
        &theirs,
        "**Rating:** 1079 (provisional)\n**Games:** 1 (1 won, 0 lost)",
    );
    says(
        &theirs,
        &format!("**Best partner:** {}, 1 of 1 won", name(order[1])),
    );
    says(&theirs, "**Usual turn:** 1 minute");
    says(
        &read(discord.command(loser, channel, "leaderboard").await),
        "(you) · 921?",
    );
    let in_dm = || discord.command(loser, discord.dm(loser), "stats");
    says(
        &read(in_dm().await),
        "in every server and in practice\n**Games:** 1 (0 won, 1 lost)",
    );
    says(
        &read(in_dm().with_user("player", winner).await),
        "only your own",
    );
    discord.assert_no_violations();
}
