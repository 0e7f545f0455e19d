//! The program as a family runs it: set up once, on its own Postgres, with nothing else to help.

mod alerts;
mod service;
mod sleeping;
mod terms;
mod whole;
mod wizard;

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::support::{
    bot::{Bot, handfoot},
    discord::{Discord, Message, TOKEN},
    kit::until,
    postgres::Scratch,
};

/// An empty home folder, and a server with two people, of whom the first owns the application.
struct Home {
    folder: Scratch,
    discord: Discord,
    channel: u64,
    people: [u64; 2],
}

/// A command's exit status and all that it printed.
struct Ended(i32, String);

impl Ended {
    fn of(command: &mut Command, input: &[u8]) -> Ended {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !said.contains(TOKEN) && !said.contains("panicked"),
            "{said}"
        );
        Ended(output.status.code().unwrap(), said)
    }

    #[track_caller]
    fn is(self, status: i32, words: &str) -> Ended {
        assert!(
            self.0 == status && self.1.contains(words),
            "{}: {}",
            self.0,
            self.1
        );
        self
    }
}

impl Home {
    fn new() -> Home {
        let discord = Discord::start();
        discord.set_answer_window(std::time::Duration::from_secs(30));
        let server = discord.add_server();
        let people = ["North", "South"].map(|name| discord.add_member(server, name));
        discord.set_owner(people[0], false);
        Home {
            folder: Scratch::new(),
            channel: discord.add_channel(server),
            discord,
            people,
        }
    }

    fn set_up() -> Home {
        let home = Home::new();
        Ended::of(&mut home.command(&["setup"]), TOKEN.as_bytes()).is(0, "oauth2/authorize");
        home
    }

    fn data_dir(&self) -> PathBuf {
        self.folder.path().join(if cfg!(target_os = "macos") {
            "Library/Application Support/handfoot"
        } else {
            ".local/share/handfoot"
        })
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = handfoot(&self.folder.path());
        command.args(arguments).envs([
            ("DISCORD_API_URL", self.discord.url().as_str()),
            ("HANDFOOT_DOUBLE_TAP_MS", "0"),
        ]);
        command
    }

    fn run(&self, arguments: &[&str]) -> Ended {
        Ended::of(&mut self.command(arguments), b"")
    }

    async fn start(&self) -> Bot {
        let mut bot = Bot::run_by(self.command(&[]));
        bot.start(&self.discord).await;
        bot
    }

    async fn deal(&self) {
        let [north, south] = self.people;
        let command = |person, path| self.discord.command(person, self.channel, path);
        command(north, "table create")
            .with("rules", "quick")
            .with("rounds", 1)
            .await;
        command(south, "table join").await;
        command(north, "table start").await;
        self.said(|message| message.has_button("My hand")).await;
    }

    async fn said(&self, wanted: impl Fn(&Message) -> bool) -> Message {
        self.discord.wait_for_message(self.channel, wanted).await
    }

    async fn panel(&self, person: u64) -> Message {
        let answer = self.discord.command(person, self.channel, "hand").await;
        answer.message().clone()
    }

    /// Both players' cards.
    async fn hands(&self) -> Vec<String> {
        let mut hands = Vec::new();
        for person in self.people {
            hands.push(self.panel(person).await.own_cards().into());
        }
        hands
    }

    /// A turn each, by the suggestions. False once there is none to play.
    async fn play_turns(&self) -> bool {
        let mut has_played = false;
        for person in self.people {
            let mut panel = self.panel(person).await;
            while panel.has_button("★") {
                panel = self
                    .discord
                    .press(person, &panel, "★")
                    .await
                    .message()
                    .clone();
                has_played = true;
            }
        }
        has_played
    }

    /// The DMs that the owner has had as the operator.
    fn alerts(&self) -> Vec<String> {
        let dms = self
            .discord
            .dms(self.people[0])
            .into_iter()
            .map(|dm| dm.text());
        dms.filter(|text| text.contains("needs you")).collect()
    }

    async fn until_listed(&self, words: &str) {
        until("a backup is listed", async || {
            self.run(&["restore"]).1.contains(words)
        })
        .await;
    }
}
