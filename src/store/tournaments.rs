//! Tournaments, their entrants, and the tables that they are waiting for.

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::{query, query_scalar, types::Json};

use super::{Db, Delivery, Result, Status, Transaction, millis};
use crate::ids::{InteractionId, PersonId, Place, ServerId, TableId, TournamentId};

/// Enough of a tournament to choose among several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentListing {
    pub id: TournamentId,
    pub place: Place,
    pub name: String,
    /// `Lobby` is the sign-up.
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entrant {
    /// None for a guest, or someone since forgotten.
    #[serde(rename = "person_id")]
    pub person: Option<PersonId>,
    pub name: String,
    /// Kept only where their name is in a script that pictures cannot show.
    pub username: Option<String>,
    /// Who they would like as their partner.
    #[serde(rename = "partner_id")]
    pub partner: Option<PersonId>,
    pub has_left: bool,
    pub is_guest: bool,
}

/// How a table stands that a tournament is waiting for.
#[derive(Debug, Deserialize)]
pub struct TableNews {
    pub id: TableId,
    /// By side, once it has finished. Empty if its game was not played out.
    pub totals: Option<Vec<i32>>,
    /// By seat, once it has finished. None if an earlier release finished it.
    pub verdicts: Option<serde_json::Value>,
    pub is_set_aside: bool,
}

pub struct TournamentRow {
    pub listing: TournamentListing,
    pub organiser: Option<PersonId>,
    pub version: i64,
    /// JSON: the terms, the draws and the results.
    pub details: String,
    /// In the order of their numbers.
    pub entrants: Vec<Entrant>,
}

/// What one transaction does to a tournament.
pub struct TournamentUpdate {
    pub row: TournamentRow,
    pub changed: Timestamp,
    pub due: Option<Timestamp>,
    /// The tables that it is still waiting for.
    pub awaited: Vec<TableId>,
    /// How and when its message is to be brought up to date, if it is.
    pub message: Option<(Delivery, Timestamp)>,
}

macro_rules! listing {
    ($row:expr) => {
        TournamentListing {
            id: TournamentId($row.id),
            place: Place {
                server: $row.server_id.into(),
                channel: $row.channel_id.into(),
            },
            name: $row.name,
            status: $row.status,
        }
    };
}

impl Transaction {
    /// An empty tournament, to be saved in this transaction. None if that interaction has opened one already.
    pub(crate) async fn insert_tournament(
        &mut self,
        place: Place,
        opened_by: InteractionId,
        rules: &str,
    ) -> Result<Option<TournamentId>> {
        let insert = query_scalar!(
            "INSERT INTO tournaments (server_id, channel_id, opened_by, rules) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING RETURNING id",
            place.server.to_sql(),
            place.channel.to_sql(),
            opened_by.to_sql(),
            rules
        );
        Ok(self
            .run(|db| insert.fetch_optional(db))
            .await?
            .map(TournamentId))
    }

    /// Read it afterwards: a statement that waited for the lock would see the entrants as they were before.
    pub(crate) async fn lock_tournament(&mut self, id: TournamentId) -> Result<()> {
        self.execute(query!(
            "SELECT FROM tournaments WHERE id = $1 FOR NO KEY UPDATE",
            id.0
        ))
        .await
    }

    /// This also ends any claim on it.
    pub(crate) async fn save_tournament(&mut self, update: &TournamentUpdate) -> Result<()> {
        let row = &update.row;
        let entrants = update.row.entrants.iter();
        let people = Vec::from_iter(entrants.clone().map(|it| it.person.map(PersonId::to_sql)));
        let names = Vec::from_iter(entrants.clone().map(|it| it.name.as_str()));
        let usernames = Vec::from_iter(entrants.clone().map(|it| it.username.as_deref()));
        let partners = Vec::from_iter(entrants.clone().map(|it| it.partner.map(PersonId::to_sql)));
        self.execute(query!(
            "WITH saved AS (
                 UPDATE tournaments SET name = $2, status = $3, organiser_id = $4, version = $5, details = $6::text::jsonb,
                                        changed_at = $7, due_at = $8, leased_until = 0
                 WHERE id = $1
             ), entered AS (
                 INSERT INTO entrants
                 SELECT $1, place - 1, person, name, username, partner, has_left, is_guest
                 FROM unnest($9::bigint[], $10::text[], $11::text[], $12::bigint[], $13::boolean[], $17::boolean[])
                      WITH ORDINALITY AS new (person, name, username, partner, has_left, is_guest, place)
                 ON CONFLICT (tournament_id, number) DO UPDATE
                 SET person_id = excluded.person_id, name = excluded.name, username = excluded.username,
                     partner_id = excluded.partner_id, has_left = excluded.has_left, is_guest = excluded.is_guest
             ), withdrawn AS (
                 DELETE FROM entrants WHERE tournament_id = $1 AND number >= cardinality($9)
             ), taken_in AS (
                 DELETE FROM tournament_tables WHERE tournament_id = $1 AND table_id <> ALL ($14)
             )
             INSERT INTO messages AS old (tournament_id, wanted, delivery, due_at)
             SELECT $1, $5, $15::text, $16 WHERE $15 IS NOT NULL
             ON CONFLICT (tournament_id) WHERE tournament_id IS NOT NULL DO UPDATE
             SET wanted = excluded.wanted,
                 delivery = greatest(old.delivery, excluded.delivery),
                 posts = old.posts + (excluded.delivery <> 'edit')::int,
                 due_at = greatest(old.due_at, excluded.due_at)",
            row.listing.id.0,
            row.listing.name,
            row.listing.status as _,
            row.organiser.map(PersonId::to_sql),
            row.version,
            row.details,
            millis(update.changed),
            update.due.map(millis),
            &people as _,
            &names as _,
            &usernames as _,
            &partners as _,
            &Vec::from_iter(entrants.clone().map(|it| it.has_left)),
            &Vec::from_iter(update.awaited.iter().map(|id| id.0)),
            update.message.map(|(delivery, _)| delivery) as _,
            update.message.map(|(_, due)| millis(due)),
            &Vec::from_iter(entrants.map(|it| it.is_guest))
        ))
        .await
    }

    pub(crate) async fn await_table(&mut self, id: TournamentId, table: TableId) -> Result<()> {
        self.execute(query!(
            "INSERT INTO tournament_tables VALUES ($1, $2)",
            table.0,
            id.0
        ))
        .await
    }

    /// Leaves a table's result for any tournament that is waiting for it, and says whether one is.
    /// It takes no tournament's lock, which comes before a table's.
    pub(crate) async fn leave_result(
        &mut self,
        table: TableId,
        totals: &[i32],
        verdicts: &str,
    ) -> Result<bool> {
        let leave = query!(
            "UPDATE tournament_tables SET totals = $2, verdicts = $3::text::jsonb WHERE table_id = $1",
            table.0,
            totals,
            verdicts
        );
        Ok(self.count(leave).await? > 0)
    }
}

impl Db {
    pub(crate) async fn is_awaited(&mut self, table: TableId) -> Result<bool> {
        let select = query!("SELECT FROM tournament_tables WHERE table_id = $1", table.0);
        Ok(self.count(select).await? > 0)
    }

    /// Whether a person organises the tournament that is waiting for this table, and whether they have entered it.
    pub(crate) async fn role_at(
        &mut self,
        table: TableId,
        person: PersonId,
    ) -> Result<Option<(bool, bool)>> {
        let select = query!(
            r#"SELECT organiser_id IS NOT DISTINCT FROM $2 AS "organises!",
                      EXISTS (SELECT FROM entrants WHERE tournament_id = id AND person_id = $2) AS "plays!"
               FROM tournament_tables JOIN tournaments ON id = tournament_id WHERE table_id = $1"#,
            table.0,
            person.to_sql()
        );
        let row = self.run(|db| select.fetch_optional(db)).await?;
        Ok(row.map(|row| (row.organises, row.plays)))
    }

    /// With its rules and its tables' news, all as they stood at one moment.
    pub(crate) async fn read_tournament(
        &mut self,
        id: TournamentId,
    ) -> Result<Option<(TournamentRow, String, Vec<TableNews>)>> {
        let select = query!(
            r#"SELECT id, server_id, channel_id, name, status AS "status: Status", organiser_id, version, rules,
                      details::text AS "details!",
                      to_json(ARRAY (SELECT entrants FROM entrants WHERE tournament_id = $1 ORDER BY number))
                          AS "entrants!: Json<Vec<Entrant>>",
                      to_json(ARRAY (
                          SELECT json_build_object('id', table_id, 'totals', totals, 'verdicts', verdicts,
                                                   'is_set_aside', status = 'set_aside')
                          FROM tournament_tables JOIN tables ON tables.id = table_id WHERE tournament_id = $1
                      )) AS "news!: Json<Vec<TableNews>>"
               FROM tournaments WHERE id = $1"#,
            id.0
        );
        let row = self.run(|db| select.fetch_optional(db)).await?;
        Ok(row.map(|row| {
            let tournament = TournamentRow {
                listing: listing!(row),
                organiser: row.organiser_id.map(PersonId::from),
                version: row.version,
                details: row.details,
                entrants: row.entrants.0,
            };
            (tournament, row.rules, row.news.0)
        }))
    }

    /// A server's tournaments, each with whether this person organises it or has entered it:
    /// the open ones first, then the latest to have changed.
    pub(crate) async fn tournaments_in(
        &mut self,
        server: ServerId,
        person: PersonId,
    ) -> Result<Vec<(TournamentListing, bool)>> {
        let select = query!(
            r#"SELECT id, server_id, channel_id, name, status AS "status: Status",
                      organiser_id IS NOT DISTINCT FROM $2
                      OR EXISTS (SELECT FROM entrants WHERE tournament_id = id AND person_id = $2) AS "is_theirs!"
               FROM tournaments WHERE server_id = $1 AND status <> 'closed'
               ORDER BY status <> 'finished' DESC, changed_at DESC, id DESC LIMIT 500"#,
            server.to_sql(),
            person.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(rows.map(|row| (listing!(row), row.is_theirs)).collect())
    }

    /// Those with something due or a result to take in. They come round again at `lease` unless saved.
    pub(crate) async fn claim_tournaments(
        &mut self,
        now: Timestamp,
        lease: Timestamp,
        most: usize,
    ) -> Result<Vec<TournamentId>> {
        let claim = query_scalar!(
            "UPDATE tournaments SET leased_until = $2 WHERE id = ANY (ARRAY (
                 SELECT id FROM tournaments WHERE leased_until <= $1 AND id = ANY (ARRAY (
                     SELECT id FROM tournaments WHERE due_at <= $1
                     UNION SELECT tournament_id FROM tournament_tables WHERE totals IS NOT NULL
                 )) LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
             )) RETURNING id",
            millis(now),
            millis(lease),
            most as i64
        );
        let ids = self.run(|db| claim.fetch_all(db)).await?;
        Ok(ids.into_iter().map(TournamentId).collect())
    }

    pub(crate) async fn put_off_tournament(
        &mut self,
        id: TournamentId,
        until: Timestamp,
    ) -> Result<()> {
        self.execute(query!(
            "UPDATE tournaments SET leased_until = $2 WHERE id = $1",
            id.0,
            millis(until)
        ))
        .await
    }
}
