//! A server with a channel, some people and the bot, and what the tests do there.

use std::time::Duration;

use handfoot::{
    engine::{SeatView, rules::preset, typed::Intent},
    host::{Caller, Clock, Host, Luck, Opening, Request, Status, Table, TableId},
    players::{self, Level},
    store::Store,
};

use sqlx::{Connection, PgConnection};

use crate::support::{
    bot::{Bot, handfoot},
    discord::{Answer, Discord, Message, Slash, TOKEN},
    postgres::TestDatabase,
};

pub const NAMES: [&str; 6] = ["North", "East", "South", "West", "Player E", "Player F"];
pub const STAR: &str = "★";

pub struct Room {
    pub bot: Bot,
    pub discord: Discord,
    /// For looking behind the scenes, and for dealing from a known seed.
    pub host: Host,
    pub database: TestDatabase,
    pub server: u64,
    pub channel: u64,
    pub people: [u64; 6],
}

impl Room {
    pub async fn new() -> Room {
        let mut room = Room::unopened(Discord::start(), TestDatabase::new().await).await;
        room.bot.start(&room.discord).await;
        room
    }

    /// With the bot not yet started.
    pub async fn unopened(discord: Discord, database: TestDatabase) -> Room {
        // The window is Discord's own affair, and a busy machine must not fail a test.
        discord.set_answer_window(Duration::from_secs(30));
        let store = Store::open(database.options(), Duration::from_secs(30))
            .await
            .unwrap();
        // The same ids every time, which a stored database can name.
        let mut ids = (1..).map(|nth| nth << 50);
        let mut fixed = || discord.with_id(ids.next().unwrap());
        let server = fixed().add_server();
        Room {
            bot: Bot::new(&discord, &database.url()).with("RUST_LOG", "trace"),
            host: Host::new(store, Clock::SYSTEM, Luck::seeded(1)),
            channel: fixed().add_channel(server),
            people: NAMES.map(|name| fixed().add_member(server, name)),
            discord,
            database,
            server,
        }
    }

    /// Table 1, with four people at `gocc`, the same cards every time, and North to move.
    pub async fn dealt() -> Room {
        let room = Room::new().await;
        room.deal("gocc", 4).await;
        room.turn_notice(room.people[0]).await;
        room.public().await;
        room
    }

    pub async fn deal(&self, rules: &str, players: usize) {
        let callers = Vec::from_iter((0..players).map(|seat| self.caller(seat)));
        let id = self
            .seat(Opening::new(preset(rules).unwrap().clone()), &callers)
            .await;
        self.start(id).await;
    }

    /// Opens a lobby behind the bot's back, with the first caller as its host.
    pub async fn seat(&self, opening: Opening, callers: &[Caller]) -> TableId {
        let id = self.host.open(&callers[0], opening).await.unwrap().id();
        for caller in &callers[1..] {
            self.host
                .request(caller, id, Request::Join { partner: None })
                .await
                .unwrap();
        }
        id
    }

    pub async fn start(&self, id: TableId) {
        let start = Request::Start {
            first: Some(self.people[0]),
        };
        self.host.request(&self.caller(0), id, start).await.unwrap();
    }

    /// Plays as `normal` would for everyone, behind the bot's back, until `is_far_enough` or the end.
    pub async fn play_on(&self, id: TableId, is_far_enough: impl Fn(&Table) -> bool) {
        let normal = |view: &SeatView| Ok(Intent::Play(players::choose(Level::Normal, view, 0)));
        let mut table = self.host.read(id).await.unwrap();
        while table.status() == Status::Playing && !is_far_enough(&table) {
            let played = match table.waiting_for() {
                Some(person) => {
                    self.host
                        .play(
                            &Caller {
                                id: person,
                                ..self.caller(0)
                            },
                            id,
                            None,
                            normal,
                        )
                        .await
                }
                None => self.host.run_timer(id).await,
            };
            table = played.unwrap();
            assert!(table.pause().is_none(), "table {id} has stalled");
        }
    }

    /// Runs one of the program's commands on this room's Discord and database.
    /// Returns its exit status and all that it printed.
    pub fn run(&self, arguments: &[&str]) -> (i32, String) {
        let folder = tempfile::TempDir::new().unwrap();
        let mut command = handfoot(&folder);
        command.args(arguments).envs([
            ("DISCORD_API_URL", self.discord.url()),
            ("DISCORD_TOKEN", TOKEN.into()),
            ("DATABASE_URL", self.database.url()),
            ("HANDFOOT_CALLS_PER_CHANNEL", "100000".into()),
        ]);
        let output = command.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat());
        (output.status.code().unwrap(), said.unwrap())
    }

    pub fn caller(&self, seat: usize) -> Caller {
        Caller {
            id: self.people[seat],
            name: NAMES[seat].into(),
            server: Some(self.server),
            channel: self.channel,
            manages: false,
            request: rand::random::<u64>() >> 1,
        }
    }

    pub fn command(&self, person: u64, path: &str) -> Slash {
        self.discord.command(person, self.channel, path)
    }

    pub fn in_dm(&self, person: u64, path: &str) -> Slash {
        self.discord.command(person, self.discord.dm(person), path)
    }

    pub async fn play(&self, person: u64, typed: &str) -> Answer {
        self.command(person, "play").with("move", typed).await
    }

    pub async fn table(&self) -> Table {
        self.host.read(1).await.unwrap()
    }

    pub async fn said(&self, words: &str) -> Message {
        self.discord
            .wait_for_message(self.channel, |message| message.text().contains(words))
            .await
    }

    pub async fn told(&self, person: u64, words: &str) -> Message {
        let dm = self.discord.dm(person);
        self.discord
            .wait_for_message(dm, |message| message.text().contains(words))
            .await
    }

    pub async fn lobby(&self) -> Message {
        self.discord
            .wait_for_message(self.channel, |message| message.has_button("Start"))
            .await
    }

    pub async fn public(&self) -> Message {
        self.discord
            .wait_for_message(self.channel, |message| message.has_button("My hand"))
            .await
    }

    /// The person's newest DM, once that says that it is their move.
    pub async fn turn_notice(&self, person: u64) -> Message {
        let newest = || {
            self.discord
                .dms(person)
                .into_iter()
                .rfind(|dm| !dm.rows.is_empty())
        };
        let is_call =
            |dm: &Message| dm.content.contains("our turn") || dm.content.contains("asks to go out");
        self.discord
            .wait_for("a turn notice", || newest().filter(is_call))
            .await
    }

    /// Opens a table by command, and has the first `players` people join by button.
    pub async fn gather(&self, create: Slash, players: usize) -> Message {
        create.await;
        let mut lobby = self.lobby().await;
        for &person in &self.people[1..players] {
            lobby = self
                .discord
                .press(person, &lobby, "Join")
                .await
                .message()
                .clone();
        }
        lobby
    }

    /// Presses what is suggested, and returns the panel as that leaves it.
    pub async fn tap(&self, person: u64, panel: &Message) -> Message {
        let answer = self.discord.press(person, panel, STAR).await;
        assert!(
            answer.in_place && answer.message().id == panel.id,
            "{}",
            answer.text()
        );
        answer.message().clone()
    }

    /// Follows the suggestions to the end of a turn, and counts the taps.
    pub async fn tap_through(&self, person: u64, mut panel: Message) -> usize {
        let turn = |table: &Table| table.view_for(person).unwrap().1.turn;
        let (began, mut taps) = (turn(&self.table().await), 0);
        while turn(&self.table().await) == began {
            panel = self.tap(person, &panel).await;
            taps += 1;
        }
        taps
    }

    /// Plays the next person's turn from their DM.
    pub async fn next_turn(&self) {
        let person = self.mover().await.expect("the game is over");
        self.tap_through(person, self.turn_notice(person).await)
            .await;
    }

    /// Waits out the computers. None once the game is over.
    pub async fn mover(&self) -> Option<u64> {
        for _ in 0..6000 {
            let table = self.table().await;
            if table.waiting_for().is_some() || table.status() == Status::Finished {
                return table.waiting_for();
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("the table has stalled");
    }

    /// Waits until every message is up to date.
    pub async fn settle(&self) {
        let mut database = PgConnection::connect_with(&self.database.options())
            .await
            .unwrap();
        let any_due =
            "SELECT EXISTS (SELECT FROM messages WHERE due_at IS NOT NULL OR leased_until > 0)";
        for _ in 0..6000 {
            if !sqlx::query_scalar::<_, bool>(any_due)
                .fetch_one(&mut database)
                .await
                .unwrap()
            {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("the queue of messages does not empty");
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_no_violations();
            let log = self.bot.log();
            assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
        }
    }
}

/// Asserts that an answer is for its asker alone and has these words.
#[track_caller]
pub fn privately(answer: Answer, words: &str) -> Message {
    let message = answer.message();
    assert!(
        message.private_to.is_some(),
        "not private: {}",
        message.text()
    );
    assert!(
        message.text().contains(words),
        "no {words:?} in: {}",
        message.text()
    );
    message.clone()
}
