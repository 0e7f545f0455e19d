//! The luck in each result.

use sqlx::{query, query_as};

use super::{Db, Result, Transaction};
use crate::ids::{PersonId, ServerId, TableId};

/// A side's in one game, or the sum of a person's games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LuckRow {
    pub games: i64,
    pub wilds: i64,
    pub wilds_expected: f64,
    pub red_threes: i64,
    pub red_threes_expected: f64,
    pub by_cards: i64,
    pub by_play: i64,
}

impl Transaction {
    /// For those of the side who saw the game through.
    pub(crate) async fn save_luck(
        &mut self,
        table: TableId,
        side: usize,
        luck: &LuckRow,
    ) -> Result<()> {
        self.execute(query!(
            "UPDATE results SET wilds = $3::bigint, wilds_expected = $4::float8, red_threes = $5::bigint,
                                red_threes_expected = $6::float8, by_cards = $7::bigint, by_play = $8::bigint
             WHERE table_id = $1 AND side = $2 AND score IS NOT NULL",
            table.0,
            side as i32,
            luck.wilds,
            luck.wilds_expected,
            luck.red_threes,
            luck.red_threes_expected,
            luck.by_cards,
            luck.by_play
        ))
        .await
    }
}

impl Db {
    /// With no server, over every server and practice games.
    pub(crate) async fn luck(
        &mut self,
        person: PersonId,
        server: Option<ServerId>,
    ) -> Result<LuckRow> {
        let select = query_as!(
            LuckRow,
            r#"SELECT count(*) AS "games!", coalesce(sum(wilds), 0) AS "wilds!",
                      coalesce(sum(wilds_expected::float8), 0) AS "wilds_expected!",
                      coalesce(sum(red_threes), 0) AS "red_threes!",
                      coalesce(sum(red_threes_expected::float8), 0) AS "red_threes_expected!",
                      coalesce(sum(by_cards), 0) AS "by_cards!", coalesce(sum(by_play), 0) AS "by_play!"
               FROM results WHERE person_id = $1 AND ($2::bigint IS NULL OR server_id = $2) AND wilds IS NOT NULL"#,
            person.to_sql(),
            server.map(ServerId::to_sql)
        );
        self.run(|db| select.fetch_one(db)).await
    }
}
