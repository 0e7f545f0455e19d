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

use crate::support::kit::{club::*, *};

impl Club {
    async fn draft(&self) -> Author {
        let manager = Author::of(&managing(NORTH)).unwrap();
        let set = RuleSet::from(RulesFile {
            base: None,
            rules: rules(&[]),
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
    let club = Club::new().await;
    let author = club.draft().await;
    club.service
        .save_draft(author, author.server(), |_| false)
        .await
        .unwrap();
    club.game(rules(&[]), &[NORTH, EAST]).await;
    for _ in 0..25 {
        club.request(
            by(WEST),
            club.lobby(Opening::new(rules(&[])), &[WEST]).await,
            Request::Leave,
        )
        .await;
    }
    let playing = club.deal(rules(&[]), &[NORTH, SOUTH]).await;
    club.service.server_removed(ServerId(SERVER)).await.unwrap();
    club.pass_days(29);
    club.service.erase_server(ServerId(SERVER)).await.unwrap();
    assert_eq!(
        (
            club.service.servers_long_gone().await.unwrap(),
            club.rows("tables")
        ),
        (vec![], 27)
    );

    club.pass_days(1);
    assert_eq!(
        club.service.servers_long_gone().await.unwrap(),
        [ServerId(SERVER)]
    );
    club.service.erase_server(ServerId(SERVER)).await.unwrap();
    let counts = ["tables", "rule_sets", "results", "ratings"].map(|rows| club.rows(rows));
    assert_eq!(counts, [1, 0, 0, 0]);
    club.play_out(playing).await;
    club.erase().await;
    assert_eq!(club.rows("tables"), 1);
    club.pass_days(3);
    club.erase().await;
    let dump = club.database.dump();
    assert_eq!(
        [SERVER, NORTH, WEST].map(|id| dump.contains(&id.to_string())),
        [false; 3]
    );
}

#[tokio::test]
async fn coming_back_keeps_everything_and_an_abandoned_game_does_not_stay_for_ever() {
    let club = Club::new().await;
    club.deal(rules(&[]), &[NORTH, EAST]).await;
    club.service.server_removed(ServerId(SERVER)).await.unwrap();
    club.pass_days(100);
    club.service.server_present(ServerId(SERVER)).await.unwrap();
    club.erase().await;
    assert_eq!(club.rows("tables"), 1);
    club.service.server_removed(ServerId(SERVER)).await.unwrap();
    club.pass_days(30);
    club.erase().await;
    assert_eq!(club.rows("tables") + club.rows("servers"), 0);
}

#[tokio::test]
async fn a_login_speaks_only_for_its_own_shard_and_keeps_the_first_date() {
    let club = Club::new().await;
    let [gone, back, other_shard] = [2_u64 << 22, 4 << 22, 3 << 22];
    let rows = format!("({gone}, NULL), ({back}, 5), ({other_shard}, NULL)");
    club.database.load(&format!(
        "INSERT INTO servers (id, removed_at) VALUES {rows}"
    ));
    for _ in 0..2 {
        club.service
            .set_servers_of_shard((0, 2), &[ServerId(back)])
            .await
            .unwrap();
        club.pass_days(15);
    }
    assert_eq!(
        club.service.servers_long_gone().await.unwrap(),
        [ServerId(gone)]
    );
    assert_eq!(club.rows("servers WHERE removed_at IS NULL"), 2);
}

#[tokio::test]
async fn closed_lobbies_and_drafts_go_after_a_week() {
    let club = Club::new().await;
    club.draft().await;
    club.lobby(Opening::new(rules(&[])), &[NORTH]).await;
    club.service
        .change_settings(PersonId(SOUTH), |settings| settings.text_only = true)
        .await
        .unwrap();
    club.request(
        by(EAST),
        club.lobby(Opening::new(rules(&[])), &[EAST]).await,
        Request::Leave,
    )
    .await;
    for (days, left) in [(6, [2, 1, 2]), (1, [1, 0, 2])] {
        club.pass_days(days);
        club.service.clear_leftovers().await.unwrap();
        assert_eq!(
            ["tables", "rule_drafts", "people"].map(|rows| club.rows(rows)),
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
    let club = Club::new().await;
    let finished = club.game(rules(&[]), &[NORTH, EAST]).await;
    club.service.server_removed(ServerId(SERVER)).await.unwrap();
    let by_dm = |person| Caller {
        server: None,
        ..by(person)
    };
    club.service
        .rematch(&by_dm(NORTH), finished.id())
        .await
        .unwrap();
    club.pass_days(31);
    assert_eq!(
        club.service.servers_long_gone().await.unwrap(),
        [ServerId(SERVER)]
    );

    club.report(finished.id(), Report::ChannelRefused(by(EAST).channel))
        .await;
    let refusal = club
        .service
        .rematch(&by_dm(EAST), finished.id())
        .await
        .unwrap_err();
    assert!(refusal.to_string().contains("another channel"));
}
