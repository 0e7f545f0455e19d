//! A stand-in, a database, and games that are dealt without the bot's help.

use std::time::Duration;

use handfoot::{
    discord::kit::{Action, Id},
    engine::rules::preset,
    host::{Clock, Opening, Rng},
    ids::TableId,
};
use jiff::SignedDuration;
use sqlx::postgres::PgConnectOptions;

use super::{Tables, caller, taps::STAR, until};
use crate::support::{
    bot::{Bot, Seeds},
    discord::{Discord, Message},
};

#[derive(Clone)]
pub struct Stage {
    /// The test's own way to the tables, past any bot or proxy.
    pub(super) tables: Tables,
    pub discord: Discord,
    seeds: Seeds,
}

built_on!(Stage, tables: Tables);

/// Two people at a table, with `mover` to draw.
#[derive(Clone, Copy)]
pub struct Game {
    pub id: TableId,
    pub channel: u64,
    pub mover: u64,
    pub other: u64,
}

impl Stage {
    pub async fn new(database: PgConnectOptions) -> Stage {
        let seeds = Seeds::default();
        let rng = Rng::seeded(seeds.next());
        Stage::with(Discord::start(), database, rng, seeds).await
    }

    /// `rng` is for the games that the test deals itself, and `seeds` for those that its bots deal.
    pub(super) async fn with(
        discord: Discord,
        database: PgConnectOptions,
        rng: Rng,
        seeds: Seeds,
    ) -> Stage {
        // Longer than Discord's three seconds, so that a busy machine fails no test.
        discord.set_answer_window(Duration::from_secs(30));
        let tables = Tables::open(database, Clock::SYSTEM, rng).await;
        Stage {
            tables,
            discord,
            seeds,
        }
    }

    pub fn bot(&self, url: &str) -> Bot {
        Bot::new(&self.discord, url).seeded_from(&self.seeds)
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
        let id = self.seat(opening, &[mover(), other()]).await;
        self.start_as(mover(), id).await;
        Game {
            id,
            channel,
            mover: mover().id.0,
            other: other().id.0,
        }
    }

    /// Plays the turn that is due, as if on a process that then died.
    pub async fn play_turn(&self, game: &Game) {
        let person = self.table(game.id).await.waiting_for().unwrap();
        let in_dm = |person| caller(person, "", None, self.discord.dm(person));
        self.play_on(game.id, in_dm, |table| table.waiting_for() != Some(person))
            .await;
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
        let offers = |message: &Message| message.has_button(STAR);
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
