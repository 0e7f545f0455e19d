//! A stand-in, a database, and games that are dealt without the bot's help.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use handfoot::{
    discord::ids::{Action, Id},
    engine::{rules::preset, typed},
    host::{Caller, Clock, Host, Luck, Opening, Request, TableId},
    players,
    store::Store,
};
use jiff::SignedDuration;
use sqlx::{AssertSqlSafe, PgPool, postgres::PgConnectOptions};

use crate::support::{
    bot::Bot,
    discord::{Discord, Message},
};

/// Spent only by a test that is failing.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Stage {
    pub discord: Discord,
    /// The test's own way to the tables, past any proxy.
    pub host: Host,
    pub pool: PgPool,
}

/// Two people at a table, with `mover` to draw.
#[derive(Clone, Copy)]
pub struct Game {
    pub id: TableId,
    pub channel: u64,
    pub mover: u64,
    pub other: u64,
}

impl Stage {
    /// Discord waits long for an answer here, so that a busy machine fails no test.
    pub async fn new(database: PgConnectOptions) -> Stage {
        let discord = Discord::start();
        discord.set_answer_window(Duration::from_secs(30));
        let store = Store::open(database.clone(), Duration::from_secs(20)).await;
        Stage {
            discord,
            host: Host::new(store.unwrap(), Clock::SYSTEM, Luck::SYSTEM),
            pool: PgPool::connect_lazy_with(database),
        }
    }

    pub fn bot(&self, url: &str) -> Bot {
        Bot::new(&self.discord, url)
    }

    pub async fn started(&self, mut bot: Bot) -> Bot {
        bot.start(&self.discord).await;
        bot
    }

    /// Two running processes with a shard each.
    pub async fn pair(&self, bot: impl Fn() -> Bot) -> [Bot; 2] {
        self.discord.set_shards(2);
        let on = |shards| self.started(bot().with("HANDFOOT_SHARDS", shards));
        [on("0-0/2").await, on("1-1/2").await]
    }

    /// A game in a server and a channel of its own.
    pub async fn game(&self) -> Game {
        let server = self.discord.add_server();
        self.game_in(server, self.discord.add_channel(server), None)
            .await
    }

    pub async fn game_in(&self, server: u64, channel: u64, seconds: Option<i64>) -> Game {
        let [mover, other] = ["North", "South"].map(|name| {
            let id = self.discord.add_member(server, name);
            move || caller(id, name, Some(server), channel)
        });
        let opening = Opening {
            deadline: seconds.map(SignedDuration::from_secs),
            ..Opening::new(preset("quick").unwrap().clone())
        };
        let id = self.host.open(&mover(), opening).await.unwrap().id();
        let first = Some(mover().id);
        let join = Request::Join { partner: None };
        for (who, request) in [(other(), join), (mover(), Request::Start { first })] {
            self.host.request(&who, id, request).await.unwrap();
        }
        Game {
            id,
            channel,
            mover: mover().id,
            other: other().id,
        }
    }

    /// Plays the turn that is due, as if on a process that then died.
    pub async fn play_turn(&self, game: &Game) {
        let waited_for = async || self.host.read(game.id).await.unwrap().waiting_for();
        let person = waited_for().await.unwrap();
        while waited_for().await == Some(person) {
            let who = caller(person, "", None, self.discord.dm(person));
            let played = self.host.play(&who, game.id, None, |view| {
                Ok(typed::Intent::Play(players::hint(view).action))
            });
            played.await.unwrap();
        }
    }

    /// None while the database is down.
    pub async fn number(&self, sql: &str) -> Option<i64> {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT ({sql})::bigint")));
        query.fetch_one(&self.pool).await.ok().flatten()
    }

    pub async fn moves(&self, table: TableId) -> i64 {
        let sql = format!("SELECT count(*) FROM moves WHERE table_id = {table} AND entry ~ 'move'");
        self.number(&sql).await.unwrap()
    }

    pub async fn until_delivered(&self) {
        let owed = "SELECT count(*) FROM messages WHERE due_at IS NOT NULL OR leased_until > 0";
        until("every message is delivered", async || {
            self.number(owed).await == Some(0)
        })
        .await;
    }

    /// The newest DM of this person's that offers a move.
    pub async fn panel(&self, person: u64) -> Message {
        let dm = self.discord.dm(person);
        let offers = |message: &Message| message.has_button("★");
        self.discord.wait_for_message(dm, offers).await
    }

    /// Every message in a channel that is this table's public one. There should be just one.
    pub fn public_messages(&self, table: TableId, channel: u64) -> Vec<Message> {
        let rules = Id::Table(table, Action::Rules).to_string();
        let mut messages = self.discord.messages(channel);
        messages.retain(|message| message.buttons().iter().any(|button| button.id == rules));
        messages
    }

    pub fn was_told(&self, person: u64) -> bool {
        !self.discord.notifications(person).is_empty()
    }
}

fn caller(id: u64, name: &str, server: Option<u64>, channel: u64) -> Caller {
    static REQUESTS: AtomicU64 = AtomicU64::new(1);
    Caller {
        id,
        name: name.into(),
        server,
        channel,
        manages: false,
        request: REQUESTS.fetch_add(1, Ordering::Relaxed),
    }
}

/// Whether `holds` came true in time.
pub async fn within(patience: Duration, mut holds: impl AsyncFnMut() -> bool) -> bool {
    let began = std::time::Instant::now();
    while !holds().await {
        if began.elapsed() > patience {
            return false;
        }
        tokio::time::sleep(Duration::from_millis(40)).await;
    }
    true
}

pub async fn until(what: &str, holds: impl AsyncFnMut() -> bool) {
    assert!(
        within(PATIENCE, holds).await,
        "gave up waiting until {what}"
    );
}
