//! `/season`, time zones, hiding, namesakes and the leaderboard's file.

use handfoot::{
    host::{stats::Ranking, when::Period},
    ids::ServerId,
    store::Measure,
};
use jiff::tz::TimeZone;

use crate::support::kit::{game_room::GameRoom, *};

impl BotRoom {
    /// A game of one round with real cards, which the first of these two wins.
    async fn duel(&self, people: [u64; 2]) {
        let start = self.command(people[0], "pad start").with("rounds", 1);
        start
            .with("players", format!("<@{}>, <@{}>", people[0], people[1]))
            .await;
        let score = |who: u64, total: &str| {
            self.command(who, "pad score")
                .with("side", "me")
                .with("total", total)
        };
        score(people[0], "900").await;
        score(people[1], "100").await;
        for person in people {
            let pad = self.command(person, "pad show").await;
            self.discord.press(person, pad.message(), "Confirm").await;
        }
    }

    async fn board(&self, period: &str) -> crate::support::discord::Message {
        read(self.manage("leaderboard").with("period", period).await)
    }
}

#[tokio::test]
async fn a_month_ends_at_midnight_where_the_server_is() {
    let room = GameRoom::new().await;
    room.clock.set("2027-02-01T04:00:00Z".parse().unwrap());
    room.real_game(&[&[NORTH], &[EAST]], &[2, 1]).await;
    let lines = async |month| {
        let period = Period::parse(month, room.now(), &TimeZone::UTC).unwrap();
        let ranking = Ranking {
            period,
            by: Measure::Wins,
            ..Ranking::default()
        };
        room.service
            .leaderboard(ServerId(SERVER), ranking, 0)
            .await
            .unwrap()
            .lines
            .len()
    };
    assert_eq!(
        [lines("January 2027").await, lines("February 2027").await],
        [0, 2]
    );
    room.service
        .set_zone(&manager(), "America/Los_Angeles")
        .await
        .unwrap();
    assert_eq!(
        [lines("January 2027").await, lines("February 2027").await],
        [2, 0]
    );
    let zone = TimeZone::get("America/Los_Angeles").unwrap();
    assert_eq!(
        Period::parse("this month", room.now(), &zone)
            .unwrap()
            .to_string(),
        "January 2027"
    );
}

#[tokio::test]
async fn a_manager_runs_a_season_whose_leaderboard_stays_and_downloads() {
    let room = BotRoom::managed().await;
    let [north, east, south, ..] = room.people;
    room.duel([south, east]).await;
    says(
        &room.board("this month").await,
        "Months and years go by UTC, until a manager",
    );
    privately(
        room.command(east, "season zone")
            .with("zone", "Tokyo")
            .await,
        "Only a member with Manage Server",
    );
    room.manage("season zone").with("zone", "los angeles").await;
    says(
        &room.board("this year").await,
        "go by the time in America/Los Angeles.",
    );

    privately(
        room.command(east, "season start")
            .with("name", "Mine")
            .await,
        "Only a member with Manage Server",
    );
    privately(room.manage("season end").await, "No season is running");
    room.manage("season start").with("name", "=Winter").await;
    room.said("**North** chose to begin the season **=Winter**, of all games from")
        .await;
    privately(
        room.manage("season start").with("name", "Other").await,
        "running already",
    );
    room.discord.rename(north, "=North");
    room.duel([north, east]).await;
    room.manage("season end").await;
    room.said("chose to end the season **=Winter**").await;
    room.duel([east, south]).await;

    let board = room.board("=winter").await;
    says(
        &board,
        "for =Winter, by wins\n`1` **=North** (you) · 1 of 1 won\n`2` **East** · 0 of 1 won\n",
    );
    let file = room.press(&board, "Download").await.files.remove(0);
    assert_eq!(
        file.bytes,
        "\u{FEFF}Place,Name,Played,Wins,Provisional\r\n1,'=North,1,1,\r\n2,East,1,0,\r\n"
    );
    let ratings = read(room.manage("leaderboard").await);
    let file = room.press(&ratings, "Download").await.files.remove(0);
    assert!(file.bytes.starts_with(
        "\u{FEFF}Place,Name,Played,Wins,Rating,Provisional\r\n1,'=North,1,1,10".as_bytes()
    ));
    says(
        &room.press(&ratings, "=Winter").await,
        "for =Winter, by wins",
    );
    assert_eq!(
        room.manage("leaderboard").autocomplete("period", "").await[0].label,
        "=Winter"
    );
    says(
        &room.board("spring").await,
        "Or name a season, such as **=Winter**.",
    );
    privately(
        room.manage("season start").with("name", "=WINTER").await,
        "has had a season of that name",
    );

    let months = room
        .manage("season start")
        .with("name", "Long")
        .with("from", "October 2020");
    privately(
        months.with("until", "March").await,
        "of all games from <t:1601535600:D> to <t:1617260399:D>",
    );
    let backwards = room
        .manage("season start")
        .with("name", "Odd")
        .with("until", "March 2020");
    privately(backwards.await, "would end before it began");
    let events = room
        .manage("season start")
        .with("name", "Cup")
        .with("only_events", true);
    events.with("from", "2020").await;
    says(&room.board("this season").await, "has nobody on it");
}

#[tokio::test]
async fn a_manager_voids_a_game_and_hides_only_someone_who_has_left() {
    let room = BotRoom::managed().await;
    let [_, east, south, west, ..] = room.people;
    room.duel([east, south]).await;
    room.duel([west, south]).await;
    let choices = room
        .manage("season void")
        .autocomplete("game", "west")
        .await;
    assert!(choices.len() == 1 && choices[0].label.ends_with(": West against South"));
    let question = read(
        room.manage("season void")
            .with("game", &choices[0].value)
            .await,
    );
    says(&room.press(&question, "Void it").await, "Done");
    room.said("**North** chose to void **Score pad** of").await;
    room.said("· Voided").await;
    let board = async || read(room.manage("leaderboard").await).text();
    assert!(!board().await.contains("West") && board().await.contains("`1` **East**"));

    let hide = || room.manage("season hide").with("player", "east");
    privately(hide().await, "**East** is still in this server");
    room.discord.leave_server(room.server, east);
    privately(hide().await, "off the leaderboards");
    for board in [board().await, room.board("this year").await.text()] {
        assert!(
            !board.contains("East") && board.contains("`1` **South**"),
            "{board}"
        );
    }
    room.discord.join_server(room.server, east);
    privately(
        room.command(east, "leaderboard").await,
        "`1` **East** (you)",
    );
}

#[tokio::test]
async fn two_members_with_one_name_are_told_apart() {
    let room = BotRoom::managed().await;
    let [_, east, south, west, ..] = room.people;
    room.discord.rename(west, "east");
    room.duel([east, south]).await;
    room.duel([west, south]).await;
    room.discord.leave_server(room.server, west);
    for board in [
        read(room.manage("leaderboard").await),
        room.board("this year").await,
    ] {
        says(&board, &format!("**East (user{})**", east % 1_000_000));
        says(&board, &format!("**east (…{:04})**", west % 10_000));
        says(&board, "**South** ·");
    }
}
