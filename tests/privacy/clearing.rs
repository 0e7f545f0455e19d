//! A removed server's data, and what else is cleared away.

use std::time::Duration;

use handfoot::{
    engine::rules::RulesFile,
    host::{
        Caller, Opening, Report, Request,
        house_rules::{Author, RuleSet},
    },
    ids::{PersonId, ServerId},
};

use crate::support::kit::{game_room::*, *};

impl GameRoom {
    async fn draft(&self) -> Author {
        let manager = Author::of(&managing(NORTH)).unwrap();
        let set = RuleSet::from(RulesFile {
            base: None,
            rules: rules(&[]),
            notes: Vec::new(),
        });
        self.service.begin_draft(manager, &set).await.unwrap();
        manager
    }

    /// As two processes would, at the same moment.
    async fn erase(&self) {
        let erase = || self.service.erase_server(ServerId(SERVER));
        tokio::try_join!(erase(), erase()).unwrap();
        self.service.clear_leftovers().await.unwrap();
    }
}

#[tokio::test]
async fn a_servers_data_goes_after_thirty_days_but_not_a_game_being_played() {
    let room = GameRoom::new().await;
    let author = room.draft().await;
    room.service
        .save_draft(author, author.server(), |_| false)
        .await
        .unwrap();
    room.game(rules(&[]), &[NORTH, EAST]).await;
    for _ in 0..25 {
        room.request(
            by(WEST),
            room.lobby(Opening::new(rules(&[])), &[WEST]).await,
            Request::Leave,
        )
        .await;
    }
    let playing = room.deal(rules(&[]), &[NORTH, SOUTH]).await;
    room.service.server_removed(ServerId(SERVER)).await.unwrap();
    room.pass_days(29);
    room.service.erase_server(ServerId(SERVER)).await.unwrap();
    assert_eq!(
        (
            room.service.servers_long_gone().await.unwrap(),
            room.rows("tables")
        ),
        (vec![], 27)
    );

    room.pass_days(1);
    assert_eq!(
        room.service.servers_long_gone().await.unwrap(),
        [ServerId(SERVER)]
    );
    room.service.erase_server(ServerId(SERVER)).await.unwrap();
    let counts = ["tables", "rule_sets", "results", "ratings"].map(|rows| room.rows(rows));
    assert_eq!(counts, [1, 0, 0, 0]);
    let logs = room.count("SELECT count(DISTINCT table_id) FROM moves");
    assert_eq!(logs.await, 1);
    room.play_out(playing).await;
    room.erase().await;
    assert_eq!(room.rows("tables"), 1);
    room.pass_days(3);
    room.erase().await;
    let dump = room.database.dump();
    assert_eq!(
        [SERVER, NORTH, WEST].map(|id| dump.contains(&id.to_string())),
        [false; 3]
    );
    assert_eq!(room.rows("moves"), 0);
}

#[tokio::test]
async fn coming_back_keeps_everything_and_an_abandoned_game_does_not_stay_for_ever() {
    let room = GameRoom::new().await;
    room.deal(rules(&[]), &[NORTH, EAST]).await;
    room.service.server_removed(ServerId(SERVER)).await.unwrap();
    room.pass_days(100);
    room.service.server_present(ServerId(SERVER)).await.unwrap();
    room.erase().await;
    assert_eq!(room.rows("tables"), 1);
    room.service.server_removed(ServerId(SERVER)).await.unwrap();
    room.pass_days(30);
    room.erase().await;
    assert_eq!(room.rows("tables") + room.rows("servers"), 0);
}

#[tokio::test]
async fn a_login_speaks_only_for_its_own_shard_and_keeps_the_first_date() {
    let room = GameRoom::new().await;
    let [gone, back, other_shard] = [2_u64 << 22, 4 << 22, 3 << 22];
    let rows = format!("({gone}, NULL), ({back}, 5), ({other_shard}, NULL)");
    room.database.load(&format!(
        "INSERT INTO servers (id, removed_at) VALUES {rows}"
    ));
    for _ in 0..2 {
        room.service
            .set_servers_of_shard((0, 2), &[ServerId(back)])
            .await
            .unwrap();
        room.pass_days(15);
    }
    assert_eq!(
        room.service.servers_long_gone().await.unwrap(),
        [ServerId(gone)]
    );
    assert_eq!(room.rows("servers WHERE removed_at IS NULL"), 2);
}

#[tokio::test]
async fn closed_lobbies_and_drafts_go_after_a_week() {
    let room = GameRoom::new().await;
    room.draft().await;
    room.lobby(Opening::new(rules(&[])), &[NORTH]).await;
    room.service
        .change_settings(PersonId(SOUTH), |settings| settings.text_only = true)
        .await
        .unwrap();
    room.request(
        by(EAST),
        room.lobby(Opening::new(rules(&[])), &[EAST]).await,
        Request::Leave,
    )
    .await;
    for (days, left) in [(6, [2, 1, 2]), (1, [1, 0, 2])] {
        room.pass_days(days);
        room.service.clear_leftovers().await.unwrap();
        assert_eq!(
            ["tables", "rule_drafts", "people"].map(|rows| room.rows(rows)),
            left
        );
    }
}

impl BotRoom {
    /// Waits for the server's row to read so.
    async fn becomes(&self, wanted: &str) {
        let state = "SELECT coalesce(max(CASE WHEN removed_at > 0 THEN 'removed' ELSE 'present' END), 'erased') FROM servers";
        for _ in 0..300 {
            if self.database.load(state) == wanted {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("the server did not become {wanted}");
    }
}

#[tokio::test]
async fn discords_events_mark_a_server_and_discord_is_asked_before_it_is_erased() {
    let mut room = BotRoom::managed().await;
    let (discord, id) = (room.discord.clone(), room.server);
    room.press(&room.open_rules("Quick").await, "Make default")
        .await;
    let other = discord.add_server();
    let (channel, person) = (
        discord.add_channel(other),
        discord.add_member(other, "East"),
    );
    discord.begin_outage(id);
    discord.command(person, channel, "stats").await;
    assert_eq!(
        room.database.load("SELECT count(removed_at) FROM servers"),
        "0"
    );
    discord.restore_server(id);
    discord.command(person, channel, "stats").await;
    discord.remove_bot(id);
    room.becomes("removed").await;
    discord.restore_server(id);
    room.becomes("present").await;

    room.bot.kill();
    discord.remove_bot(id);
    room.restart().await;
    room.becomes("removed").await;

    // With the gateway down no login says that the bot is back, and only asking can.
    room.bot.kill();
    room.database.load("UPDATE servers SET removed_at = 1");
    discord.restore_server(id);
    discord.set_gateway_down(true);
    room.bot.spawn();
    room.becomes("present").await;

    room.bot.kill();
    room.database.load("UPDATE servers SET removed_at = 1");
    discord.remove_bot(id);
    room.bot.spawn();
    room.becomes("erased").await;
}

#[tokio::test]
async fn a_rematch_asked_for_by_dm_does_not_bring_a_removed_server_back() {
    let room = GameRoom::new().await;
    let finished = room.game(rules(&[]), &[NORTH, EAST]).await;
    room.service.server_removed(ServerId(SERVER)).await.unwrap();
    let by_dm = |person| Caller {
        server: None,
        ..by(person)
    };
    room.service
        .rematch(&by_dm(NORTH), finished.id())
        .await
        .unwrap();
    room.pass_days(31);
    assert_eq!(
        room.service.servers_long_gone().await.unwrap(),
        [ServerId(SERVER)]
    );

    room.report(finished.id(), Report::ChannelRefused(by(EAST).channel))
        .await;
    let refusal = room
        .service
        .rematch(&by_dm(EAST), finished.id())
        .await
        .unwrap_err();
    assert!(refusal.to_string().contains("another channel"));
}
