//! Writing down a finished game, and the ratings that it moves.

use jiff::Timestamp;
use skillratings::weng_lin::WengLinRating;
use sqlx::{query, query_scalar};

use super::{Result, Transaction, millis};
use crate::ids::{GameId, PadId, PersonId, ServerId, TableId};

/// A seat that was dealt to a person.
pub struct Starter {
    pub seat: usize,
    /// Their id and name, unless they have since been forgotten.
    pub person: Option<(PersonId, String)>,
}

/// What every result of one game has in common.
pub struct GameRow {
    pub id: GameId,
    pub server: Option<ServerId>,
    pub ended: Timestamp,
    /// Whether it counts on the leaderboards.
    pub among_people: bool,
    /// How much of a full game it counts for in the ratings: 0 for one that is not rated.
    pub weight: f64,
}

/// How a game may move one player's rating.
pub struct Stake {
    /// By side. A result that the score did not decide has its player's side first or last.
    pub totals: Vec<i32>,
    pub may_rise: bool,
    pub may_fall: bool,
}

#[derive(Default)]
pub struct ResultRow {
    pub person: PersonId,
    pub name: String,
    pub side: usize,
    pub partners: Vec<PersonId>,
    pub won: Option<bool>,
    /// None unless the person saw the game through.
    pub score: Option<i32>,
    pub clean_books: usize,
    pub dirty_books: usize,
    pub went_out: usize,
    pub turns: u32,
    pub log_seconds: f64,
    pub seconds: f64,
    pub stake: Option<Stake>,
}

impl Transaction {
    /// Notes who has each seat at a table that has just been dealt and saved.
    pub(crate) async fn save_starters(&mut self, table: TableId) -> Result<()> {
        self.execute(query!(
            "INSERT INTO starters (table_id, seat, person_id, name)
             SELECT id, number - 1, (chair #>> '{holder,person,id}')::bigint, chair ->> 'name'
             FROM tables, jsonb_array_elements(details -> 'chairs') WITH ORDINALITY AS chairs (chair, number)
             WHERE id = $1 AND chair -> 'holder' ? 'person'",
            table.0
        ))
        .await
    }

    pub(crate) async fn starters(&mut self, table: TableId) -> Result<Vec<Starter>> {
        let select = query!(
            "SELECT seat, person_id, name FROM starters WHERE table_id = $1 ORDER BY seat",
            table.0
        );
        let rows = self.run(|db| select.fetch_all(db)).await?;
        let starters = rows.into_iter().map(|row| Starter {
            seat: row.seat as usize,
            person: row.person_id.map(PersonId::from).zip(row.name),
        });
        Ok(starters.collect())
    }

    /// False if this person has a result for this game already.
    pub(crate) async fn save_result(&mut self, game: &GameRow, result: &ResultRow) -> Result<bool> {
        let partners = Vec::from_iter(result.partners.iter().map(|partner| partner.to_sql()));
        let stake = result.stake.as_ref();
        let save = query!(
            "INSERT INTO results (table_id, server_id, ended_at, among_people, rated, person_id, side,
                                  partners, won, score, clean_books, dirty_books, went_out, turns,
                                  log_seconds, seconds, weight, pad_id, judged, may_rise, may_fall, tournament_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
                     coalesce((SELECT tournament_id FROM tournament_tables WHERE table_id = $1),
                              (SELECT tournament_id FROM pads WHERE id = $18)))
             ON CONFLICT DO NOTHING",
            game.id.table().map(TableId::to_sql),
            game.server.map(ServerId::to_sql),
            millis(game.ended),
            game.among_people,
            game.weight > 0.0,
            result.person.to_sql(),
            result.side as i32,
            &partners,
            result.won,
            result.score,
            result.clean_books as i32,
            result.dirty_books as i32,
            result.went_out as i32,
            result.turns.cast_signed(),
            result.log_seconds,
            result.seconds,
            game.weight,
            game.id.pad().map(PadId::to_sql),
            stake.map(|it| it.totals.as_slice()),
            stake.is_some_and(|it| it.may_rise),
            stake.is_some_and(|it| it.may_fall)
        );
        Ok(self.count(save).await? > 0)
    }

    /// Notes these players' names, and holds the server's ratings until the transaction ends.
    /// It is one lock, since a transaction can finish several games and so take players in any order.
    pub(crate) async fn lock_ratings(
        &mut self,
        server: ServerId,
        players: &[ResultRow],
    ) -> Result<Vec<(PersonId, WengLinRating)>> {
        let lock = query!("SELECT FROM pg_advisory_xact_lock($1)", server.to_sql());
        self.execute(lock).await?;
        let ids = Vec::from_iter(players.iter().map(|player| player.person.to_sql()));
        let names = Vec::from_iter(players.iter().map(|player| player.name.clone()));
        let name = query!(
            "INSERT INTO ratings (server_id, person_id, name)
             SELECT $1, id, name FROM unnest($2::bigint[], $3::text[]) AS new (id, name) ORDER BY id
             ON CONFLICT (server_id, person_id) DO UPDATE SET name = excluded.name
             RETURNING person_id, skill, uncertainty",
            server.to_sql(),
            &ids,
            &names
        );
        let rows = self.run(|db| name.fetch_all(db)).await?;
        let rated = (rows.into_iter())
            .filter_map(|row| Some((row.person_id.into(), (row.skill?, row.uncertainty?).into())));
        Ok(rated.collect())
    }

    /// The most games' worth of other rated play since `since` that any two opponents of this game have both been in.
    pub(crate) async fn recent_meetings(&mut self, game: GameId, since: Timestamp) -> Result<f64> {
        let count = query_scalar!(
            "WITH recent AS MATERIALIZED (
                 SELECT now.person_id, now.side, earlier.game, earlier.weight
                 FROM results AS now JOIN results AS earlier USING (person_id, server_id)
                 WHERE now.game = $1 AND earlier.game <> $1
                   AND earlier.rated AND earlier.ended_at > $2
             )
             SELECT sum(one.weight) FROM recent AS one JOIN recent AS other USING (game)
             WHERE one.side < other.side
             GROUP BY one.person_id, other.person_id ORDER BY 1 DESC LIMIT 1",
            game.0,
            millis(since)
        );
        let most = self.run(|db| count.fetch_optional(db)).await?;
        Ok(most.flatten().unwrap_or(0.0))
    }

    /// Adds a rated game of this weight to a rating that is locked.
    pub(crate) async fn save_rating(
        &mut self,
        game: &GameRow,
        result: &ResultRow,
        (old, new): (WengLinRating, WengLinRating),
        weight: f64,
    ) -> Result<()> {
        self.execute(query!(
            "WITH gained AS (UPDATE results SET gain = $7 WHERE game = $6 AND person_id = $2)
             UPDATE ratings SET skill = $3, uncertainty = $4, experience = experience + $5
             WHERE server_id = $1 AND person_id = $2",
            game.server.map(ServerId::to_sql),
            result.person.to_sql(),
            new.rating,
            new.uncertainty,
            weight,
            game.id.0,
            new.rating - old.rating
        ))
        .await
    }
}
