//! The first screen, the menu behind it, and the greeting.

use std::collections::HashSet;

use handfoot::{
    discord::command_definitions,
    engine::rules::{Topic, presets},
    ids::PersonId,
    render::explain,
};
use serenity::all::Permissions;

use super::{assert_no_jargon, assert_plain_words, assert_short};
use crate::support::{
    discord::Message,
    kit::{BotRoom, read, says},
};

impl BotRoom {
    /// North types `/help`, and presses these.
    pub async fn via_help(&self, labels: &[&str]) -> Message {
        let mut screen = read(self.command(self.people[0], "help").await);
        for label in labels {
            screen = self.press(&screen, label).await;
        }
        screen
    }
}

fn labels(message: &Message) -> Vec<String> {
    message.buttons().into_iter().map(|it| it.label).collect()
}

#[tokio::test]
async fn the_first_screen_is_short_and_leads_with_the_tables_that_wait() {
    let room = BotRoom::new().await;
    let home = room.via_help(&[]).await;
    assert_short(&home);
    assert_eq!(
        labels(&home),
        ["Play now", "Play over days", "Learn", "More"]
    );
    for _ in 0..5 {
        room.deal("standard", 2).await;
    }
    let home = room.via_help(&[]).await;
    assert_short(&home);
    says(&home, "5 tables are waiting for you.");
    assert!(
        room.press(&home, "Play at Table 1")
            .await
            .has_button("★ Draw")
    );
    let others = read(room.command(room.people[1], "help").await);
    assert_eq!(labels(&others).len(), 4);
}

#[tokio::test]
async fn every_button_under_more_answers_in_plain_words() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    room.discord.set_manager(room.server, north, true);
    let tables = room.via_help(&["More", "My tables"]).await;
    let mut screens = vec![
        room.via_help(&["More"]).await,
        room.choose(&tables, "Table 1").await,
    ];
    let mut pressed = HashSet::new();
    // These would change the game, or have tests of their own.
    let avoided = [
        "★",
        "Play",
        "Learn",
        "Forget me",
        "Leave the game",
        "End the game",
        "Routine",
        "Careful",
        "Draw for",
        "Choose",
        "Keep score",
    ];
    while let Some(screen) = screens.pop() {
        for button in screen.buttons().into_iter().filter(|it| !it.disabled) {
            let is_avoided = avoided.iter().any(|it| button.label.starts_with(it));
            let is_away = button.id.contains(":wait:") || button.id.contains(":p:");
            if (!is_avoided || button.label.ends_with('…'))
                && !is_away
                && pressed.insert(button.id.clone())
            {
                let answer = room.discord.press_id(north, &screen, &button.id).await;
                if answer.modal.is_some() {
                    continue;
                }
                let next = read(answer);
                assert!(!next.text().contains("don't know"), "{}", button.label);
                screens.push(next);
            }
        }
    }
    assert!(pressed.len() > 40, "{pressed:?}");
    assert_plain_words(&room);
}

#[test]
fn no_command_rule_or_setting_uses_our_own_words() {
    assert_no_jargon(&serde_json::to_string(&command_definitions()).unwrap());
    for (_, rules) in presets() {
        explain::rules(rules)
            .iter()
            .for_each(|(_, text)| assert_no_jargon(text));
    }
    for setting in Topic::ALL.into_iter().flat_map(Topic::settings) {
        assert_no_jargon(&format!("{}. {}", setting.label, setting.help));
    }
}

#[tokio::test]
async fn quiet_hours_and_a_holiday_need_no_typing() {
    let room = BotRoom::new().await;
    let hours = room.via_help(&["More", "Settings", "Quiet hours"]).await;
    let hours = room.choose(&hours, "America/Chicago").await;
    says(&room.choose(&hours, "10 pm to 7 am").await, "22:00-07:00");
    says(
        &room.via_help(&["More", "Going away", "2 weeks"]).await,
        "You are away until",
    );
    let settings = room
        .service
        .settings(PersonId(room.people[0]))
        .await
        .unwrap();
    assert_eq!(settings.zone.as_deref(), Some("America/Chicago"));
    assert!(settings.quiet.is_some() && settings.away.is_some());
}

#[tokio::test]
async fn a_new_server_is_greeted_once_where_the_bot_may_post() {
    let room = BotRoom::new().await;
    let discord = &room.discord;
    let greet = async |server, for_notices, expected| {
        discord.announce_joining(server, for_notices);
        discord
            .wait_for_message(expected, |it| it.has_button("Learn"))
            .await
    };
    let server = discord.add_server();
    let [closed, open, later] = [(); 3].map(|()| discord.add_channel(server));
    discord.deny(closed, Permissions::SEND_MESSAGES);
    let greeting = greet(server, Some(closed), open).await;
    assert!(greeting.silent && greeting.pinged.is_empty());

    discord.forget_nonces();
    discord.announce_joining(server, Some(later));
    // This one has had the bot for years.
    discord.announce_joining(room.server, None);
    let other = discord.add_server();
    let [first, notices] = [(); 2].map(|()| discord.add_channel(other));
    greet(other, Some(notices), notices).await;

    let member = discord.add_member(server, "Newcomer");
    let more = discord.press(member, &greeting, "More").await;
    assert!(!more.in_place && more.message().ephemeral);
    let posts = [closed, open, later, room.channel, first].map(|it| discord.messages(it).len());
    assert_eq!(posts, [0, 1, 0, 0, 0]);
}
