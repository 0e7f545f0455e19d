//! The real program in one server, with a manager and a member.

use crate::support::{
    bot::Bot,
    discord::{Answer, Discord, Message, Slash},
    postgres::TestDatabase,
};

pub struct Server {
    pub bot: Bot,
    pub discord: Discord,
    pub database: TestDatabase,
    pub id: u64,
    pub channel: u64,
    pub manager: u64,
    pub member: u64,
}

impl Server {
    pub async fn start() -> Server {
        Server::start_with(|bot| bot).await
    }

    pub async fn start_with(set_up: impl FnOnce(Bot) -> Bot) -> Server {
        let (discord, database) = (Discord::start(), TestDatabase::new().await);
        let id = discord.add_server();
        let mut server = Server {
            bot: set_up(Bot::new(&discord, &database.url())),
            channel: discord.add_channel(id),
            manager: discord.add_manager(id, "North"),
            member: discord.add_member(id, "South"),
            id,
            discord,
            database,
        };
        server.restart().await;
        server
    }

    pub async fn restart(&mut self) {
        self.bot.start(&self.discord).await;
    }

    /// As the manager, like the other steps here.
    pub fn command(&self, path: &str) -> Slash {
        self.discord.command(self.manager, self.channel, path)
    }

    pub async fn press(&self, on: &Message, label: &str) -> Message {
        read(self.discord.press(self.manager, on, label).await)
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
                .choose_values(self.manager, on, &id, &[&value])
                .await,
        )
    }

    /// Presses a button that opens a form, and fills in its one field.
    pub async fn fill(&self, on: &Message, button: &str, typed: &str) -> Message {
        let form = self
            .discord
            .press(self.manager, on, button)
            .await
            .modal
            .unwrap();
        let typed = [(form.inputs[0].id.as_str(), typed)];
        read(self.discord.submit(self.manager, &form, &typed).await)
    }

    pub async fn open_rules(&self, name: &str) -> Message {
        self.choose(&read(self.command("houserules").await), name)
            .await
    }

    pub async fn draft_from(&self, preset: &str) -> Message {
        self.press(&self.open_rules(preset).await, "Start from these")
            .await
    }

    pub async fn import(&self, bytes: impl Into<Vec<u8>>) -> Message {
        read(
            self.command("houserules")
                .with_file("file", "ours.toml", bytes)
                .await,
        )
    }

    /// Opens a table, and waits for its lobby.
    pub async fn lobby(&self, name: &str, rules: Option<&str>) -> Message {
        let create = self.command("table create").with("name", name);
        match rules {
            Some(rules) => create.with("rules", rules).await,
            None => create.await,
        };
        let is_it = |it: &Message| it.has_button("Start") && it.text().contains(name);
        self.discord.wait_for_message(self.channel, is_it).await
    }
}

/// An answer's message, which `--nocapture` shows as its reader would see it.
pub fn read(answer: Answer) -> Message {
    let message = answer.message().clone();
    let buttons = Vec::from_iter(message.buttons().into_iter().map(|button| button.label));
    println!("----\n{}\n{buttons:?}", message.text());
    message
}

#[track_caller]
pub fn says(message: &Message, words: &str) {
    let text = message.text();
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}
