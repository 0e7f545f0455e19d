//! What the application's owner is told.

use super::Home;
use crate::support::{bot::Bot, discord::Call, kit::until};

#[tokio::test]
async fn a_quarantine_is_told_once_by_the_dm_that_was_opened_at_the_first_start() {
    let home = Home::set_up();
    home.discord.set_owner(home.people[0], true);
    let mut bot = home.start().await;
    let is_saved = async || home.data_dir().join("alerts.json").exists();
    until("the DM is opened", is_saved).await;
    assert_eq!(
        (
            home.discord.calls(Call::OpenDm),
            home.discord.dms(home.people[0]).len()
        ),
        (1, 0)
    );
    home.discord.quarantine();
    bot.start(&home.discord).await;
    home.deal().await;
    until("the owner is told", async || !home.alerts().is_empty()).await;
    let status = || home.run(&["service", "status"]).1;
    until("the status has it", async || {
        status().contains("NEEDS YOU: Discord has put")
    })
    .await;

    bot.terminate().await;
    bot.start(&home.discord).await;
    home.until_listed("1 game").await;
    assert!(home.play_turns().await);
    bot.terminate().await;
    assert!(matches!(&home.alerts()[..], [alert] if alert.contains("quarantine")));
    assert!(status().contains("quarantine"));
}

#[tokio::test]
async fn failing_backups_are_told_once_and_again_only_after_they_have_worked() {
    let home = Home::set_up();
    let second = home.folder.path().join("other disk");
    let mut bot = Bot::run_by(home.command(&[])).with("HANDFOOT_BACKUP_DIR", &second);
    for (is_plugged_in, alerts) in [(false, 1), (false, 1), (true, 1), (false, 2)] {
        _ = std::fs::remove_dir_all(&second);
        if is_plugged_in {
            std::fs::create_dir(&second).unwrap();
        }
        bot.start(&home.discord).await;
        let is_shown = || home.run(&["service", "status"]).1.contains("plug that in");
        until("the status is right", async || is_shown() != is_plugged_in).await;
        bot.terminate().await;
        assert_eq!(home.alerts().len(), alerts);
    }
}

#[tokio::test]
async fn a_failed_start_that_could_not_be_told_is_not_told_once_the_bot_is_running() {
    let home = Home::set_up();
    let mut wrong = home.command(&[]);
    super::Ended::of(wrong.env("DISCORD_TOKEN", "an.old.one"), b"").is(2, "refused");
    let status = || home.run(&["service", "status"]).1;
    assert!(status().contains("It has stopped. Discord refused the token"));
    let _bot = home.start().await;
    until("it is cleared", async || !status().contains("NEEDS YOU")).await;
    assert_eq!(home.alerts(), [""; 0]);
}
