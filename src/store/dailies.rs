//! Each server's daily deals, and who has played them.

use jiff::Timestamp;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Transaction, millis, timestamp};
use crate::ids::{ChannelId, DailyId, PersonId, ServerId, TableId};

/// It has no `Debug`, since the seed is secret.
#[derive(Clone)]
pub struct DailyRow {
    pub id: DailyId,
    pub day: i32,
    pub ends: Timestamp,
    pub seed: Vec<u8>,
    pub expert_lead: i32,
    pub streak: i32,
    pub channel: Option<ChannelId>,
}

/// Someone who played a day's deal out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub person: PersonId,
    pub name: String,
    pub lead: i32,
    /// None if the log could not be read.
    pub given_away: Option<i32>,
    /// Shared in a tie.
    pub place: i64,
}

impl Db {
    pub(crate) async fn latest_daily(&mut self, server: ServerId) -> Result<Option<DailyRow>> {
        let select = query_scalar!(
            "SELECT id FROM dailies WHERE server_id = $1 ORDER BY day DESC LIMIT 1",
            server.to_sql()
        );
        match self.run(|db| select.fetch_optional(db)).await? {
            Some(id) => self.daily(DailyId(id)).await,
            None => Ok(None),
        }
    }

    pub(crate) async fn daily(&mut self, id: DailyId) -> Result<Option<DailyRow>> {
        let select = query!(
            "SELECT day, ends_at, seed, expert_lead, streak, daily_channel_id
             FROM dailies JOIN servers ON servers.id = server_id WHERE dailies.id = $1",
            id.0
        );
        let row = self.run(|db| select.fetch_optional(db)).await?;
        Ok(row.map(|row| DailyRow {
            id,
            day: row.day,
            ends: timestamp(row.ends_at),
            seed: row.seed,
            expert_lead: row.expert_lead,
            streak: row.streak,
            channel: row.daily_channel_id.map(ChannelId::from),
        }))
    }

    /// With its post, which is due when the day ends. Does nothing if that day has its deal already.
    pub(crate) async fn insert_daily(&mut self, server: ServerId, row: &DailyRow) -> Result<()> {
        self.insert_server(server).await?;
        self.execute(query!(
            "WITH made AS (
                 INSERT INTO dailies (server_id, day, ends_at, seed, expert_lead) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT DO NOTHING RETURNING id
             )
             INSERT INTO messages (daily_id, wanted, delivery, due_at) SELECT id, 0, 'post', $3 FROM made",
            server.to_sql(),
            row.day,
            millis(row.ends),
            row.seed,
            row.expert_lead
        ))
        .await
    }

    pub(crate) async fn set_daily_channel(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        self.execute(query!(
            "INSERT INTO servers (id, daily_channel_id) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET daily_channel_id = $2",
            server.to_sql(),
            channel.map(ChannelId::to_sql)
        ))
        .await
    }

    /// A person's tables at a server's last two deals that they sat down to, the later first.
    pub(crate) async fn daily_tables_of(
        &mut self,
        person: PersonId,
        server: ServerId,
    ) -> Result<Vec<(DailyId, TableId)>> {
        let select = query!(
            "SELECT daily_id, table_id FROM starters JOIN daily_tables USING (table_id)
             JOIN dailies ON dailies.id = daily_id
             WHERE person_id = $1 AND server_id = $2 ORDER BY day DESC LIMIT 2",
            person.to_sql(),
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(Vec::from_iter(
            rows.map(|it| (DailyId(it.daily_id), TableId(it.table_id))),
        ))
    }

    /// The best first.
    pub(crate) async fn finishers(&mut self, daily: DailyId) -> Result<Vec<Finisher>> {
        let select = query_as!(
            Finisher,
            r#"SELECT person_id AS "person!", name AS "name!", lead AS "lead!", given_away,
                      rank() OVER (ORDER BY lead DESC) AS "place!"
               FROM daily_tables JOIN starters USING (table_id)
               WHERE daily_id = $1 AND lead IS NOT NULL AND person_id IS NOT NULL ORDER BY lead DESC, table_id"#,
            daily.0
        );
        self.run(|db| select.fetch_all(db)).await
    }

    pub(crate) async fn delete_past_tries(&mut self, now: Timestamp) -> Result<()> {
        self.execute(query!(
            "DELETE FROM daily_tries USING dailies WHERE dailies.id = daily_id AND ends_at <= $1",
            millis(now)
        ))
        .await
    }
}

impl Transaction {
    /// False if whoever has this mark has been dealt in before.
    pub(crate) async fn enter_daily(
        &mut self,
        daily: DailyId,
        mark: &[u8],
        table: TableId,
    ) -> Result<bool> {
        let insert = query!(
            "WITH tried AS (INSERT INTO daily_tries VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING daily_id)
             INSERT INTO daily_tables (table_id, daily_id) SELECT $3, daily_id FROM tried",
            daily.0,
            mark,
            table.0
        );
        Ok(self.count(insert).await? > 0)
    }

    pub(crate) async fn finish_daily(
        &mut self,
        table: TableId,
        lead: i32,
        given_away: Option<i32>,
    ) -> Result<()> {
        self.execute(query!(
            "WITH finished AS (
                 UPDATE daily_tables SET lead = $2, given_away = $3 WHERE table_id = $1 RETURNING daily_id
             )
             UPDATE dailies AS today SET streak = 1 + coalesce(
                 (SELECT streak FROM dailies WHERE (server_id, day) = (today.server_id, today.day - 1)), 0)
             FROM finished WHERE id = daily_id AND streak = 0",
            table.0,
            lead,
            given_away
        ))
        .await
    }
}
