//! A server's own seasons.

use jiff::Timestamp;
use sqlx::query;

use super::{Db, Result, Transaction, millis, timestamp};
use crate::ids::{SeasonId, ServerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub id: SeasonId,
    pub name: String,
    pub began: Timestamp,
    /// None until that is known.
    pub ends: Option<Timestamp>,
    pub only_events: bool,
}

impl Season {
    pub fn is_over(&self, now: Timestamp) -> bool {
        self.ends.is_some_and(|end| end <= now)
    }
}

impl Transaction {
    /// Its id is ignored. The server has to be locked.
    pub(crate) async fn insert_season(&mut self, server: ServerId, season: &Season) -> Result<()> {
        self.execute(query!(
            "INSERT INTO seasons (server_id, name, began_at, ends_at, only_events) VALUES ($1, $2, $3, $4, $5)",
            server.to_sql(),
            season.name,
            millis(season.began),
            season.ends.map(millis),
            season.only_events
        ))
        .await
    }

    pub(crate) async fn end_season(&mut self, id: SeasonId, at: Timestamp) -> Result<()> {
        let end = query!(
            "UPDATE seasons SET ends_at = $2 WHERE id = $1",
            id.0,
            millis(at)
        );
        self.execute(end).await
    }
}

impl Db {
    /// The newest first.
    pub(crate) async fn seasons(&mut self, server: ServerId) -> Result<Vec<Season>> {
        let select = query!(
            "SELECT id, name, began_at, ends_at, only_events FROM seasons WHERE server_id = $1 ORDER BY id DESC",
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(Vec::from_iter(rows.map(|row| Season {
            id: SeasonId(row.id),
            name: row.name,
            began: timestamp(row.began_at),
            ends: row.ends_at.map(timestamp),
            only_events: row.only_events,
        })))
    }
}
