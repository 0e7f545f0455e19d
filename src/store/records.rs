//! A server's records under each set of rules.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{query, query_scalar};

use super::{Db, GameRow, Result, Transaction, millis, timestamp};
use crate::ids::ServerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum RecordKind {
    BestGame,
    BestRound,
    /// In one round.
    CleanBooks,
}

/// One side's best at something, in a game that has just ended.
pub struct Attempt<'a> {
    pub rules: &'a str,
    pub rules_name: &'a str,
    pub kind: RecordKind,
    /// 0 unless the record depends on the game's length.
    pub rounds: usize,
    pub figure: i32,
    pub seats: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The same for all the records of one set of rules.
    pub rules: String,
    pub rules_name: String,
    pub kind: RecordKind,
    pub rounds: usize,
    pub figure: i32,
    /// None for someone since forgotten.
    pub holders: Vec<Option<String>>,
    pub set: Timestamp,
}

impl Transaction {
    /// Gives the figure that stood before, if one did. The server's ratings have to be locked.
    pub(crate) async fn try_for_record(
        &mut self,
        game: &GameRow,
        attempt: &Attempt<'_>,
    ) -> Result<Option<i32>> {
        let save = query_scalar!(
            "WITH saved AS (
                 INSERT INTO records AS old VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                 ON CONFLICT (server_id, rules, kind, rounds) DO UPDATE
                 SET figure = $5, rules_name = $6, table_id = $7, seats = $8, set_at = $9
                 WHERE old.figure < $5
             )
             SELECT figure FROM records WHERE (server_id, rules, kind, rounds) = ($1, $2, $3, $4)",
            game.server.map(ServerId::to_sql),
            attempt.rules,
            attempt.kind as _,
            attempt.rounds as i32,
            attempt.figure,
            attempt.rules_name,
            game.id.0,
            &attempt.seats,
            millis(game.ended)
        );
        self.run(|db| save.fetch_optional(db)).await
    }
}

impl Db {
    /// By rule set, those with the newest record first.
    pub(crate) async fn records(&mut self, server: ServerId) -> Result<Vec<Record>> {
        let select = query!(
            r#"SELECT rules, rules_name, kind AS "kind: RecordKind", rounds, figure, set_at,
                      ARRAY (SELECT name FROM starters WHERE table_id = records.table_id AND seat = ANY (seats)
                             ORDER BY seat) AS "holders!: Vec<Option<String>>"
               FROM records WHERE server_id = $1
               ORDER BY max(set_at) OVER (PARTITION BY rules) DESC, rules, kind, rounds"#,
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        let records = rows.map(|row| Record {
            rules: row.rules,
            rules_name: row.rules_name,
            kind: row.kind,
            rounds: row.rounds as usize,
            figure: row.figure,
            holders: row.holders,
            set: timestamp(row.set_at),
        });
        Ok(records.collect())
    }
}
