//! What a restore does to the games in progress, through the real program.

use handfoot::{host::Opening, ids::TableId};

use crate::support::kit::{game_room::rules, *};

const WHY: &str = "not rated, since its cards may have been shown";

#[tokio::test]
async fn a_restored_game_goes_on_unrated_and_says_why_unless_it_has_only_moved() {
    for (flag, comment, is_rated) in [
        (None, None, false),
        (Some("--moved"), None, true),
        (None, Some("COMMENT ON TABLE tables IS 'Moved'"), true),
    ] {
        let mut room = BotRoom::new().await;
        let players = [room.caller(0), room.caller(1)];
        room.start(room.seat(Opening::new(rules(&[])), &players).await)
            .await;
        room.until_delivered().await;
        room.bot.kill();
        let folder = tempfile::TempDir::new().unwrap();
        let file = folder.path().join("games.dump");
        let file = file.to_str().unwrap();
        assert_eq!(room.run(&["backup", file]).0, 0);
        room.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            .await;
        let (status, said) = room.run(&Vec::from_iter(["restore", file].into_iter().chain(flag)));
        assert_eq!(
            (status, said.contains("unrated")),
            (0, flag.is_none()),
            "{said}"
        );
        comment.map(|sql| room.database.load(sql));
        room.restart().await;

        let notice = room.said("restored from a backup").await;
        assert_eq!(notice.text().contains(WHY), !is_rated);
        room.skip_ahead(TableId(1), |_| false).await;
        let end = room.told(room.people[0], " wins with ").await.text();
        assert_eq!(
            (end.contains("-# Ratings:"), end.contains(WHY)),
            (is_rated, !is_rated),
            "{end}"
        );
        assert_eq!(room.count("SELECT count(won) FROM results").await, 2);
    }
}
