//! A server with a channel, some people and the bot.

use handfoot::{
    engine::rules::preset,
    host::{Caller, Clock, Opening, Rng, Table},
    ids::{PersonId, TableId},
};
use jiff::Timestamp;
use sqlx::PgPool;

use super::{NAMES, Stage, Tables, caller};
use crate::support::{
    bot::{Bot, Seeds, handfoot},
    discord::{Answer, Discord, Slash, TOKEN},
    postgres::TestDatabase,
};

pub struct BotRoom {
    pub bot: Bot,
    stage: Stage,
    /// The stage's own, here too so that it can be borrowed while `bot` is changed.
    pub discord: Discord,
    pub database: TestDatabase,
    pub server: u64,
    pub channel: u64,
    pub people: [u64; 6],
}

built_on!(BotRoom, stage: Stage);

impl BotRoom {
    pub async fn new() -> BotRoom {
        let mut room = BotRoom::unopened(Discord::start(), TestDatabase::new().await).await;
        room.restart().await;
        room
    }

    /// With the bot not yet started.
    pub async fn unopened(discord: Discord, database: TestDatabase) -> BotRoom {
        let (rng, seeds) = (Rng::seeded(1), Seeds::default());
        let stage = Stage::with(discord.clone(), database.options(), rng, seeds).await;
        // The same ids every time, which a stored database can name.
        let mut ids = (1..).map(|nth| nth << 50);
        let mut fixed = || discord.with_id(ids.next().unwrap());
        let server = fixed().add_server();
        BotRoom {
            bot: stage.bot(&database.url()).with("RUST_LOG", "trace"),
            channel: fixed().add_channel(server),
            people: NAMES.map(|name| fixed().add_member(server, name)),
            stage,
            discord,
            database,
            server,
        }
    }

    pub async fn restart(&mut self) {
        self.bot.start(&self.discord).await;
    }

    /// Stops the test's own clock at this time. The bot's is not affected.
    pub async fn stop_clock_at(&mut self, time: Timestamp) {
        let (database, clock) = (self.database.options(), Clock::stopped_at(time));
        self.stage.tables = Tables::open(database, clock, Rng::seeded(2)).await;
    }

    /// Puts an empty database, with no schema, in place of this one. `service` does not follow.
    pub async fn lose_database(&mut self) {
        self.database = TestDatabase::empty().await;
        self.stage.tables.sql = PgPool::connect_lazy_with(self.database.options());
    }

    /// Table 1, with four people at `gocc`, the same cards every time, and North to move.
    pub async fn dealt() -> BotRoom {
        let room = BotRoom::new().await;
        room.deal("gocc", 4).await;
        room.turn_notice(room.people[0]).await;
        room.public().await;
        // Noting where the table was posted raises its version.
        room.until_delivered().await;
        room
    }

    pub async fn deal(&self, rules: &str, players: usize) {
        let callers = Vec::from_iter((0..players).map(|seat| self.caller(seat)));
        let id = self
            .seat(Opening::new(preset(rules).unwrap().clone()), &callers)
            .await;
        self.start(id).await;
    }

    pub async fn start(&self, id: TableId) {
        self.start_as(self.caller(0), id).await;
    }

    /// Plays for everyone behind the bot's back, until `is_far_enough` or the end.
    pub async fn skip_ahead(&self, id: TableId, is_far_enough: impl Fn(&Table) -> bool) {
        let here = |id| Caller {
            id: PersonId(id),
            ..self.caller(0)
        };
        let table = self.play_on(id, here, is_far_enough).await;
        assert_eq!(table.pause(), None, "table {id} has stalled");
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
        caller(
            self.people[seat],
            NAMES[seat],
            Some(self.server),
            self.channel,
        )
    }

    pub fn command(&self, person: u64, path: &str) -> Slash {
        self.discord.command(person, self.channel, path)
    }

    pub fn in_dm(&self, person: u64, path: &str) -> Slash {
        self.discord.command(person, self.discord.dm(person), path)
    }

    pub async fn type_move(&self, person: u64, typed: &str) -> Answer {
        self.command(person, "play").with("move", typed).await
    }

    /// Saves all that was drawn, if `HANDFOOT_PICTURES` names a folder.
    pub fn save_pictures(&self, prefix: &str) {
        if let Ok(folder) = std::env::var("HANDFOOT_PICTURES") {
            let files = self.discord.history(0).into_iter().flat_map(|it| it.files);
            for (n, file) in files.enumerate() {
                std::fs::write(
                    format!("{folder}/{prefix}-{n:04}-{}", file.name),
                    &file.bytes,
                )
                .unwrap();
            }
        }
    }

    pub async fn first_table(&self) -> Table {
        self.table(TableId(1)).await
    }
}

impl Drop for BotRoom {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_no_violations();
            let log = self.bot.log();
            assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
        }
    }
}
