//! Games in progress by the thousand: copies of real positions, known to Postgres and the stand-in.
//!
//! A copy has its own channel, four people with DM channels, rules, a timer and five messages.
//! It lacks the older part of its log, and its timer does not come due during the run.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures::future::try_join_all;
use handfoot::ids::TableId;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha20Rng;
use sqlx::PgConnection;
use tokio::{task::block_in_place, time::sleep};

use crate::{
    Rig,
    moves::CLIENTS,
    support::discord::Discord,
    templates::{NAMES, Template},
};

/// Discord allows 2,500 on one shard.
pub const SERVERS: usize = 2000;
/// One copy in so many has its whole log, and can be replayed.
pub const WHOLE_LOG_EVERY: i64 = 100;
const FIRST_TABLE: i64 = 1_000_000;
const BATCH: usize = 5000;
/// Between seeding and pressing: 27 seconds after 90,000 games.
const REST_A_GAME: Duration = Duration::from_micros(300);

pub struct Population {
    templates: Vec<Template>,
    servers: Vec<u64>,
    pub games: Vec<Game>,
}

pub struct Game {
    pub id: TableId,
    template: usize,
    server: u64,
    /// The public table, and then each seat's panel.
    messages: [Placed; 5],
    /// Nobody has pressed anything here yet.
    is_untouched: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Placed {
    /// 0 for the table's channel.
    pub person: u64,
    pub channel: u64,
    pub message: u64,
}

/// A turn that is waiting to be played.
pub struct Waiting {
    pub table: TableId,
    pub move_count: i32,
    /// The mover's.
    pub panel: Placed,
    /// Everyone's.
    pub panels: Vec<Placed>,
    pub first_press: String,
}

impl Population {
    pub fn new(discord: &Discord, templates: Vec<Template>) -> Population {
        Population {
            templates,
            servers: Vec::from_iter((0..SERVERS).map(|_| discord.add_server())),
            games: Vec::new(),
        }
    }

    pub async fn grow(&mut self, rig: &Rig, size: usize) -> Result<()> {
        let old = self.games.len();
        for number in old..size {
            self.games.push(self.plant(&rig.discord, number));
        }
        let mut db = rig.db.acquire().await?.detach();
        // Checking each row's foreign key would take most of the time.
        let unchecked = "SET session_replication_role = replica";
        sqlx::raw_sql(unchecked).execute(&mut db).await?;
        for games in self.games[old..].chunks(BATCH) {
            self.store_tables(&mut db, games, rig.settings.log).await?;
            store_people(&mut db, games).await?;
        }
        for tidying in ["VACUUM ANALYZE", "CHECKPOINT"] {
            sqlx::raw_sql(tidying).execute(&mut db).await?;
        }
        // No real database gains a gigabyte in a minute. The machine is still writing and freeing
        // those pages, and the build's, for a while after, and every commit would wait behind that.
        block_in_place(nix::unistd::sync);
        sleep(REST_A_GAME * (size - old) as u32).await;
        Ok(())
    }

    fn plant(&self, discord: &Discord, number: usize) -> Game {
        let server = self.servers[number % SERVERS];
        let place = |person, channel| Placed {
            person,
            channel,
            message: discord.plant_message(channel).id,
        };
        let mut messages = [place(0, discord.add_channel(server)); 5];
        for (panel, name) in messages[1..].iter_mut().zip(NAMES) {
            let person = discord.add_member(server, name);
            *panel = place(person, discord.dm(person));
        }
        Game {
            id: TableId(FIRST_TABLE + number as i64),
            template: number % self.templates.len(),
            server,
            messages,
            is_untouched: true,
        }
    }

    async fn store_tables(&self, db: &mut PgConnection, games: &[Game], log: u16) -> Result<()> {
        let each = || {
            games
                .iter()
                .map(|game| (game, &self.templates[game.template]))
        };
        let column = |of: fn(&Game, &Template) -> i64| {
            Vec::from_iter(each().map(|(game, template)| of(game, template)))
        };
        let details = each().map(|(game, template)| {
            template.details_for(&game.messages.map(|placed| placed.person)[1..])
        });
        let states = each().map(|(game, template)| template.state_for(game.id));
        let insert = sqlx::query(
            "WITH new AS (
                 SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[],
                                      $6::bigint[], $7::bigint[], $8::bigint[], $9::text[], $10::bytea[])
                 AS new (id, source, server, channel, mover, version, move_count, due_at, details, state)
             ), copied AS (
                 INSERT INTO tables (id, server_id, channel_id, name, status, opened_by, version,
                                     changed_at, waiting_for, move_count, details, state)
                 OVERRIDING SYSTEM VALUE
                 SELECT new.id, server, channel, name, 'playing', new.id, new.version,
                        changed_at, mover, new.move_count, new.details::jsonb, new.state
                 FROM new, LATERAL (SELECT name, changed_at FROM tables WHERE id = source LIMIT 1) AS old
             ), ruled AS (
                 INSERT INTO table_rules (table_id, rules)
                 SELECT id, (SELECT rules FROM table_rules WHERE table_id = source) FROM new
             ), timed AS (
                 INSERT INTO timers (table_id, due_at) SELECT id, due_at FROM new
             ), known AS (
                 INSERT INTO servers (id) SELECT DISTINCT server FROM new ON CONFLICT DO NOTHING
             )
             INSERT INTO moves (table_id, number, entry)
             SELECT id, number, entry FROM new, LATERAL (
                 SELECT number, entry FROM moves
                 WHERE table_id = source AND number < move_count
                   AND number >= CASE WHEN id % $11 = 0 THEN 0 ELSE move_count - $12 END
                 ORDER BY number
             ) AS log",
        )
        .bind(column(|game, _| game.id.0))
        .bind(column(|_, template| template.id))
        .bind(column(|game, _| game.server.cast_signed()))
        .bind(column(|game, _| game.messages[0].channel.cast_signed()))
        .bind(column(|game, template| game.panel(template).person.cast_signed()))
        .bind(column(|_, template| template.version))
        .bind(column(|_, template| template.move_count.into()))
        .bind(column(|game, template| template.due_at + game.id.0 - FIRST_TABLE))
        .bind(Vec::from_iter(details))
        .bind(Vec::from_iter(states))
        .bind(WHOLE_LOG_EVERY)
        .bind(i32::from(log));
        insert.execute(db).await?;
        Ok(())
    }

    /// The games that nobody has pressed in, in random order. Taking one marks it as pressed.
    pub fn waiting_turns(&mut self) -> impl Iterator<Item = Waiting> {
        let mut games = Vec::from_iter(self.games.iter_mut().filter(|game| game.is_untouched));
        games.shuffle(&mut ChaCha20Rng::seed_from_u64(1));
        games.into_iter().map(|game| {
            let template = &self.templates[game.template];
            game.is_untouched = false;
            Waiting {
                table: game.id,
                move_count: template.move_count,
                panel: game.panel(template),
                panels: game.messages[1..].to_vec(),
                first_press: template.first_press.clone(),
            }
        })
    }

    /// Checks that each copy with a whole log replays to its saved state, and counts them.
    pub async fn audit(&self, rig: &Rig) -> Result<usize> {
        let whole = self.games.iter().map(|game| game.id);
        let whole = Vec::from_iter(whole.filter(|id| id.0 % WHOLE_LOG_EVERY == 0));
        for ids in whole.chunks(CLIENTS) {
            let replays = try_join_all(ids.iter().map(|&id| rig.service.audit(id))).await?;
            ensure!(!replays.contains(&false), "one of {ids:?} does not replay");
        }
        Ok(whole.len())
    }
}

impl Game {
    /// The panel of whoever is to move.
    fn panel(&self, template: &Template) -> Placed {
        self.messages[1 + template.mover]
    }
}

async fn store_people(db: &mut PgConnection, games: &[Game]) -> Result<()> {
    let column = |of: fn(&Game, Placed) -> u64| {
        let rows = games
            .iter()
            .flat_map(|game| game.messages.map(|placed| of(game, placed)));
        Vec::from_iter(rows.map(u64::cast_signed))
    };
    let insert = sqlx::query(
        "WITH new AS (
             SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[])
             WITH ORDINALITY AS new (table_id, person, channel, message, place)
         ), known AS (
             INSERT INTO people (id, dm_channel) SELECT person, channel FROM new WHERE person <> 0
         ), dealt_in AS (
             INSERT INTO starters (table_id, seat, person_id, name)
             SELECT table_id, (place - 2) % 5, person, 'Player' FROM new WHERE person <> 0
         )
         INSERT INTO messages (table_id, person_id, wanted, delivery, posts, channel_id, message_id)
         SELECT table_id, nullif(person, 0), 1, 'edit', 1, channel, message FROM new",
    )
    .bind(column(|game, _| game.id.0.cast_unsigned()))
    .bind(column(|_, placed| placed.person))
    .bind(column(|_, placed| placed.channel))
    .bind(column(|_, placed| placed.message));
    insert.execute(db).await?;
    Ok(())
}
