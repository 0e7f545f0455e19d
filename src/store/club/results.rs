//! Writing down a finished game, and the ratings that it moves.

use jiff::Timestamp;
use sqlx::{Row, postgres::PgRow, query};

use crate::store::{Db, StoreError, TableId, millis, signed, unsigned};

/// A seat that was dealt to a person.
pub struct Starter {
    pub seat: usize,
    /// Their id and name, unless they have since been forgotten.
    pub person: Option<(u64, String)>,
}

/// What every result of one game has in common.
pub struct GameRow {
    pub table: TableId,
    pub server: Option<u64>,
    pub ended: Timestamp,
    pub among_people: bool,
    pub rated: bool,
}

#[derive(Default)]
pub struct ResultRow {
    pub person: u64,
    pub name: String,
    pub side: usize,
    pub partners: Vec<u64>,
    pub won: Option<bool>,
    /// Whether their rating may go down, as even a tie for first can make it.
    pub may_fall: bool,
    /// None unless the person saw the game through.
    pub score: Option<i32>,
    pub clean_books: usize,
    pub dirty_books: usize,
    pub went_out: usize,
    pub turns: u32,
    pub log_seconds: f64,
}

#[derive(Clone, Copy)]
pub struct Skill {
    pub mean: f64,
    pub uncertainty: f64,
}

impl Db {
    pub async fn save_starter(
        &mut self,
        table: TableId,
        seat: usize,
        person: u64,
        name: &str,
    ) -> Result<(), StoreError> {
        let save =
            query("INSERT INTO starters (table_id, seat, person_id, name) VALUES ($1, $2, $3, $4)");
        let save = save
            .bind(table)
            .bind(seat as i32)
            .bind(signed(person))
            .bind(name);
        self.execute(save).await.map(drop)
    }

    pub async fn starters(&mut self, table: TableId) -> Result<Vec<Starter>, StoreError> {
        let sql = "SELECT seat, person_id, name FROM starters WHERE table_id = $1 ORDER BY seat";
        let starter = |row: &PgRow| Starter {
            seat: row.get::<i32, _>("seat") as usize,
            person: (row.get::<Option<i64>, _>("person_id").map(unsigned)).zip(row.get("name")),
        };
        let rows = self.rows(query(sql).bind(table)).await?;
        Ok(rows.iter().map(starter).collect())
    }

    /// False if this person has a result for this game already.
    pub async fn save_result(
        &mut self,
        game: &GameRow,
        result: &ResultRow,
    ) -> Result<bool, StoreError> {
        let save = query(
            "INSERT INTO results (table_id, server_id, ended_at, among_people, rated, person_id, side,
                                  partners, won, score, clean_books, dirty_books, went_out, turns, log_seconds)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             ON CONFLICT DO NOTHING",
        )
        .bind(game.table)
        .bind(game.server.map(signed))
        .bind(millis(game.ended))
        .bind(game.among_people)
        .bind(game.rated)
        .bind(signed(result.person))
        .bind(result.side as i32)
        .bind(Vec::from_iter(result.partners.iter().copied().map(signed)))
        .bind(result.won)
        .bind(result.score)
        .bind(result.clean_books as i32)
        .bind(result.dirty_books as i32)
        .bind(result.went_out as i32)
        .bind(result.turns.cast_signed())
        .bind(result.log_seconds);
        Ok(self.execute(save).await? > 0)
    }

    /// Notes these players' names, and holds the server's ratings until the transaction ends.
    /// It is one lock, since a transaction can finish several games and so take players in any order.
    pub async fn lock_ratings(
        &mut self,
        server: u64,
        players: &[ResultRow],
    ) -> Result<Vec<(u64, Skill)>, StoreError> {
        let lock = query("SELECT pg_advisory_xact_lock($1)");
        self.execute(lock.bind(signed(server))).await?;
        let lock = query(
            "INSERT INTO ratings (server_id, person_id, name)
             SELECT $1, id, name FROM unnest($2::bigint[], $3::text[]) AS new (id, name) ORDER BY id
             ON CONFLICT (server_id, person_id) DO UPDATE SET name = excluded.name
             RETURNING person_id, skill, uncertainty",
        )
        .bind(signed(server))
        .bind(Vec::from_iter(players.iter().map(|it| signed(it.person))))
        .bind(Vec::from_iter(players.iter().map(|it| it.name.as_str())));
        let rated = |row: &PgRow| {
            let skill = Skill {
                mean: row.get::<Option<_>, _>("skill")?,
                uncertainty: row.get::<Option<_>, _>("uncertainty")?,
            };
            Some((unsigned(row.get("person_id")), skill))
        };
        Ok(self.rows(lock).await?.iter().filter_map(rated).collect())
    }

    /// The most other rated games since `since` that any two opponents of this game have both been in.
    pub async fn recent_meetings(
        &mut self,
        table: TableId,
        since: Timestamp,
    ) -> Result<i64, StoreError> {
        let count = query(
            "WITH recent AS MATERIALIZED (
                 SELECT now.person_id, now.side, earlier.table_id
                 FROM results AS now JOIN results AS earlier USING (person_id, server_id)
                 WHERE now.table_id = $1 AND earlier.table_id <> $1
                   AND earlier.rated AND earlier.ended_at > $2
             )
             SELECT count(*) FROM recent AS one JOIN recent AS other USING (table_id)
             WHERE one.side < other.side
             GROUP BY one.person_id, other.person_id ORDER BY 1 DESC LIMIT 1",
        );
        let rows = self.rows(count.bind(table).bind(millis(since))).await?;
        Ok(rows.first().map_or(0, |row| row.get(0)))
    }

    /// Adds a rated game of this weight to a rating that is locked.
    pub async fn save_rating(
        &mut self,
        server: u64,
        result: &ResultRow,
        skill: Skill,
        weight: f64,
    ) -> Result<(), StoreError> {
        let save = query(
            "UPDATE ratings SET skill = $3, uncertainty = $4, games = games + 1, wins = wins + $5,
                                experience = experience + $6
             WHERE server_id = $1 AND person_id = $2",
        )
        .bind(signed(server))
        .bind(signed(result.person))
        .bind(skill.mean)
        .bind(skill.uncertainty)
        .bind(i32::from(result.won == Some(true)))
        .bind(weight);
        self.execute(save).await.map(drop)
    }
}
