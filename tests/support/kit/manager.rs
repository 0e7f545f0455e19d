//! What a server's manager does in the house rules editor.

use super::BotRoom;
use crate::support::{
    discord::{Answer, Discord, Message, Slash},
    postgres::TestDatabase,
};

impl BotRoom {
    pub async fn managed() -> BotRoom {
        BotRoom::managed_with(&[]).await
    }

    /// A room in which North has Manage Server, and the bot has these variables.
    pub async fn managed_with(variables: &[(&str, &std::path::Path)]) -> BotRoom {
        let mut room = BotRoom::unopened(Discord::start(), TestDatabase::new().await).await;
        room.discord.set_manager(room.server, room.people[0], true);
        let bot = room.bot(&room.database.url());
        room.bot = variables
            .iter()
            .fold(bot, |bot, (name, value)| bot.with(name, value));
        room.restart().await;
        room
    }

    /// As the manager, like the other steps here.
    pub fn manage(&self, path: &str) -> Slash {
        self.command(self.people[0], path)
    }

    pub async fn press(&self, on: &Message, label: &str) -> Message {
        read(self.discord.press(self.people[0], on, label).await)
    }

    /// Picks the first entry that starts so, in the lowest menu that has one.
    pub async fn choose(&self, on: &Message, start: &str) -> Message {
        let found = on.selects().into_iter().rev().find_map(|menu| {
            let entry = menu.choices.iter().find(|it| it.label.starts_with(start))?;
            Some((menu.id.clone(), entry.value.clone()))
        });
        let (id, value) = found.unwrap_or_else(|| panic!("no {start:?} in {:#?}", on.selects()));
        read(
            self.discord
                .choose_values(self.people[0], on, &id, &[&value])
                .await,
        )
    }

    /// Presses a button that opens a form, and fills in its one field.
    pub async fn fill(&self, on: &Message, button: &str, typed: &str) -> Message {
        let form = self
            .discord
            .press(self.people[0], on, button)
            .await
            .modal
            .unwrap();
        let typed = [(form.inputs[0].id.as_str(), typed)];
        read(self.discord.submit(self.people[0], &form, &typed).await)
    }

    pub async fn all_rules(&self) -> Message {
        self.press(&read(self.manage("houserules").await), "All rules")
            .await
    }

    pub async fn open_rules(&self, name: &str) -> Message {
        self.choose(&read(self.manage("houserules").await), name)
            .await
    }

    pub async fn draft_from(&self, preset: &str) -> Message {
        self.press(&self.open_rules(preset).await, "Start from these")
            .await
    }

    pub async fn import(&self, bytes: impl Into<Vec<u8>>) -> Message {
        read(
            self.manage("houserules")
                .with_file("file", "ours.toml", bytes)
                .await,
        )
    }

    /// Opens a table, and waits for its lobby.
    pub async fn open_lobby(&self, name: &str, rules: Option<&str>) -> Message {
        let create = self.manage("table create").with("name", name);
        match rules {
            Some(rules) => create.with("rules", rules).await,
            None => create.await,
        };
        let is_it = |it: &Message| it.has_button("Start") && it.text().contains(name);
        self.discord.wait_for_message(self.channel, is_it).await
    }

    /// What such a lobby has behind **Rules**.
    pub async fn rules_of_lobby(&self, name: &str, rules: Option<&str>) -> Message {
        self.press(&self.open_lobby(name, rules).await, "Rules")
            .await
    }
}

/// An answer's message, which `--nocapture` shows as its reader would see it.
pub fn read(answer: Answer) -> Message {
    let message = answer.message().clone();
    let buttons = Vec::from_iter(message.buttons().into_iter().map(|button| button.label));
    println!("----\n{}\n{buttons:?}", message.text());
    message
}
