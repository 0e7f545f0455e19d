//! Reading results: one person's totals, and a server's ratings.

use sqlx::{FromRow, Row, query};

use crate::store::{Db, StoreError, signed, unsigned};

/// Only the last two count games with computers.
#[derive(Clone, Debug, Default, PartialEq, FromRow)]
pub struct Totals {
    pub games: i64,
    pub wins: i64,
    pub losses: i64,
    pub average_score: Option<i32>,
    pub best_score: Option<i32>,
    pub clean_books: i64,
    pub dirty_books: i64,
    pub went_out: i64,
    pub usual_turn_seconds: Option<f64>,
    pub games_with_computers: i64,
    pub wins_with_computers: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct Partner {
    pub name: String,
    pub games: i64,
    pub wins: i64,
}

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub person: u64,
    pub name: String,
    pub skill: f64,
    pub games: i32,
    pub wins: i32,
    pub is_settled: bool,
    /// From 1. Equal ratings share a place.
    pub place: i64,
    /// How many people the whole leaderboard has.
    pub out_of: i64,
}

/// The results of person `$1` in server `$2`, or everywhere if that is null.
macro_rules! own_results {
    () => {
        "SELECT * FROM results WHERE person_id = $1 AND ($2::bigint IS NULL OR server_id = $2)"
    };
}

const TOTALS: &str = concat!(
    "SELECT count(*) FILTER (WHERE among_people) AS games,
            count(*) FILTER (WHERE among_people AND won) AS wins,
            count(*) FILTER (WHERE among_people AND NOT won) AS losses,
            (avg(score) FILTER (WHERE among_people))::integer AS average_score,
            max(score) FILTER (WHERE among_people) AS best_score,
            coalesce(sum(clean_books) FILTER (WHERE among_people), 0) AS clean_books,
            coalesce(sum(dirty_books) FILTER (WHERE among_people), 0) AS dirty_books,
            coalesce(sum(went_out) FILTER (WHERE among_people), 0) AS went_out,
            exp(sum(log_seconds) FILTER (WHERE among_people)
                / nullif(sum(turns) FILTER (WHERE among_people), 0)) AS usual_turn_seconds,
            count(*) FILTER (WHERE NOT among_people) AS games_with_computers,
            count(*) FILTER (WHERE NOT among_people AND won) AS wins_with_computers
     FROM (",
    own_results!(),
    ") AS own"
);

/// A win and a loss are added to each share, so that one lucky game does not beat a long record.
const BEST_PARTNER: &str = concat!(
    "SELECT name, best.games, best.wins FROM (
         SELECT partner, max(server_id) AS server, count(*) AS games, count(*) FILTER (WHERE won) AS wins
         FROM (SELECT unnest(partners) AS partner, server_id, won FROM (",
    own_results!(),
    ") AS own WHERE among_people) AS pairs
         GROUP BY partner HAVING bool_or(won)
         ORDER BY (count(*) FILTER (WHERE won) + 1.0) / (count(*) + 2) DESC, games DESC, partner LIMIT 1
     ) AS best JOIN ratings ON server_id = server AND person_id = partner"
);

const STANDINGS: &str = "
    SELECT * FROM (
        SELECT person_id, name, skill, games, wins, experience >= $2 AS is_settled,
               rank() OVER (ORDER BY experience >= $2 DESC, skill DESC) AS place,
               count(*) OVER () AS out_of
        FROM ratings WHERE server_id = $1 AND skill IS NOT NULL
    ) AS board
    WHERE $3::bigint IS NULL OR person_id = $3
    ORDER BY place, person_id OFFSET $4 LIMIT $5";

impl Db {
    /// With no server, over every server and practice games.
    pub async fn totals(&mut self, person: u64, server: Option<u64>) -> Result<Totals, StoreError> {
        let select = sqlx::query_as(TOTALS).bind(signed(person));
        let (db, watch) = self.parts();
        watch
            .on(select.bind(server.map(signed)).fetch_one(db))
            .await
    }

    pub async fn best_partner(
        &mut self,
        person: u64,
        server: Option<u64>,
    ) -> Result<Option<Partner>, StoreError> {
        let select = sqlx::query_as(BEST_PARTNER).bind(signed(person));
        let (db, watch) = self.parts();
        watch
            .on(select.bind(server.map(signed)).fetch_optional(db))
            .await
    }

    /// Some lines of a server's leaderboard, or one person's. Those with the
    /// experience to be `settled` stand above the rest.
    pub async fn standings(
        &mut self,
        server: u64,
        settled: f64,
        only: Option<u64>,
        lines: std::ops::Range<i64>,
    ) -> Result<Vec<Standing>, StoreError> {
        let select = query(STANDINGS)
            .bind(signed(server))
            .bind(settled)
            .bind(only.map(signed))
            .bind(lines.start)
            .bind(lines.end - lines.start);
        let standings = self.rows(select).await?.into_iter().map(|row| Standing {
            person: unsigned(row.get("person_id")),
            name: row.get("name"),
            skill: row.get("skill"),
            games: row.get("games"),
            wins: row.get("wins"),
            is_settled: row.get("is_settled"),
            place: row.get("place"),
            out_of: row.get("out_of"),
        });
        Ok(standings.collect())
    }
}
