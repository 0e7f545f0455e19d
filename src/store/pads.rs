//! Score pads, their players, and what people have typed at them.

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::{query, query_scalar, types::Json};

use super::{Db, Delivery, Result, Status, Transaction, millis};
use crate::ids::{ChannelId, InteractionId, PadId, PersonId, ServerId, TournamentId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct PadPlayer {
    /// None for a guest.
    #[serde(rename = "person_id")]
    pub person: Option<PersonId>,
    pub name: String,
    /// Kept only where their name is in a script that pictures cannot show.
    pub username: Option<String>,
    pub has_confirmed: bool,
}

/// All that is stored of a pad but its rules and its counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadListing {
    pub id: PadId,
    /// None in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub starter: Option<PersonId>,
    pub event: Option<TournamentId>,
    /// That event's.
    pub organiser: Option<PersonId>,
    pub name: String,
    /// `Closed` is one that ended with no round scored.
    pub status: Status,
    pub version: i64,
    /// By seat.
    pub players: Vec<PadPlayer>,
}

/// `$rest` follows the `WHERE`.
macro_rules! select_pads {
    ($db:expr, $rest:literal, $($argument:expr),*) => {{
        let select = query!(
            r#"SELECT id, server_id, channel_id, starter_id, tournament_id, name, status AS "status: Status", version,
                      (SELECT organiser_id FROM tournaments WHERE id = tournament_id) AS organiser_id,
                      to_json(ARRAY (SELECT pad_players FROM pad_players WHERE pad_id = id ORDER BY seat))
                          AS "players!: Json<Vec<PadPlayer>>",
                      CASE WHEN $1 THEN rules END AS rules, CASE WHEN $1 THEN details::text END AS details
               FROM pads WHERE "# + $rest,
            $($argument),*
        );
        $db.run(|db| select.fetch_all(db)).await?.into_iter().map(|row| {
            let listing = PadListing {
                id: PadId(row.id),
                server: row.server_id.map(ServerId::from),
                channel: row.channel_id.into(),
                starter: row.starter_id.map(PersonId::from),
                event: row.tournament_id.map(TournamentId),
                organiser: row.organiser_id.map(PersonId::from),
                name: row.name,
                status: row.status,
                version: row.version,
                players: row.players.0,
            };
            (listing, row.rules.unwrap_or_default(), row.details.unwrap_or_default())
        })
    }};
}

impl Transaction {
    /// An empty pad, to be saved in this transaction. None if that interaction has opened one already.
    pub(crate) async fn insert_pad(
        &mut self,
        server: Option<ServerId>,
        opened_by: Option<InteractionId>,
        rules: &str,
    ) -> Result<Option<PadId>> {
        let insert = query_scalar!(
            "INSERT INTO pads (server_id, channel_id, opened_by, rules) VALUES ($1, 0, $2, $3)
             ON CONFLICT DO NOTHING RETURNING id",
            server.map(ServerId::to_sql),
            opened_by.map(InteractionId::to_sql),
            rules
        );
        Ok(self.run(|db| insert.fetch_optional(db)).await?.map(PadId))
    }

    /// Locks its event first, if it has one. Read it afterwards.
    pub(crate) async fn lock_pad(&mut self, id: PadId) -> Result<()> {
        self.execute(query!(
            "SELECT FROM tournaments WHERE id = (SELECT tournament_id FROM pads WHERE id = $1) FOR NO KEY UPDATE",
            id.0
        ))
        .await?;
        let lock = query!("SELECT FROM pads WHERE id = $1 FOR NO KEY UPDATE", id.0);
        self.execute(lock).await
    }

    /// With no `details`, the counts stay as they are.
    pub(crate) async fn save_pad(
        &mut self,
        pad: &PadListing,
        details: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        let players = pad.players.iter();
        let people = Vec::from_iter(players.clone().map(|it| it.person.map(PersonId::to_sql)));
        let names = Vec::from_iter(players.clone().map(|it| it.name.as_str()));
        let usernames = Vec::from_iter(players.clone().map(|it| it.username.as_deref()));
        self.execute(query!(
            "WITH saved AS (
                 UPDATE pads SET channel_id = $2, starter_id = $3, tournament_id = $4, name = $5, status = $6,
                                 version = $7, details = coalesce($8::text::jsonb, details),
                                 changed_at = CASE WHEN $8 IS NULL THEN changed_at ELSE $9 END
                 WHERE id = $1
             )
             INSERT INTO pad_players
             SELECT $1, place - 1, person, name, username, has_confirmed
             FROM unnest($10::bigint[], $11::text[], $12::text[], $13::boolean[])
                  WITH ORDINALITY AS new (person, name, username, has_confirmed, place)
             ON CONFLICT (pad_id, seat) DO UPDATE
             SET person_id = excluded.person_id, name = excluded.name, username = excluded.username,
                 has_confirmed = excluded.has_confirmed",
            pad.id.0,
            pad.channel.to_sql(),
            pad.starter.map(PersonId::to_sql),
            pad.event.map(TournamentId::to_sql),
            pad.name,
            pad.status as _,
            pad.version,
            details,
            millis(now),
            &people as _,
            &names as _,
            &usernames as _,
            &Vec::from_iter(players.map(|it| it.has_confirmed))
        ))
        .await
    }

    /// An edit is for a pad that has a message. Anything else gives it one.
    pub(crate) async fn queue_pad(
        &mut self,
        pad: &PadListing,
        delivery: Delivery,
        due: Timestamp,
    ) -> Result<()> {
        self.execute(query!(
            "INSERT INTO messages AS old (pad_id, wanted, delivery, due_at)
             SELECT $1, $2, $3::text, $4 WHERE $3 <> 'edit' OR EXISTS (SELECT FROM messages WHERE pad_id = $1)
             ON CONFLICT (pad_id) WHERE pad_id IS NOT NULL DO UPDATE
             SET wanted = excluded.wanted,
                 delivery = greatest(old.delivery, excluded.delivery),
                 posts = old.posts + (excluded.delivery <> 'edit')::int,
                 due_at = least(old.due_at, excluded.due_at)",
            pad.id.0,
            pad.version,
            delivery as _,
            millis(due)
        ))
        .await
    }

    pub(crate) async fn delete_pad(&mut self, id: PadId) -> Result<()> {
        self.execute(query!("DELETE FROM pads WHERE id = $1", id.0))
            .await
    }
}

impl Db {
    /// With its rules and its details.
    pub(crate) async fn read_pad(
        &mut self,
        id: PadId,
    ) -> Result<Option<(PadListing, String, String)>> {
        Ok(select_pads!(self, "id = $2", true, id.0).next())
    }

    /// A server's, or with none those that are this person's in DMs: the open ones first, then the latest to have changed.
    pub(crate) async fn pads_near(
        &mut self,
        server: Option<ServerId>,
        person: PersonId,
    ) -> Result<Vec<PadListing>> {
        let pads = select_pads!(
            self,
            "id = ANY (ARRAY (
                 SELECT id FROM pads WHERE server_id = $2 OR $2 IS NULL AND server_id IS NULL AND starter_id = $3
                 ORDER BY starter_id IS DISTINCT FROM $3 AND id NOT IN (SELECT pad_id FROM pad_players WHERE person_id = $3),
                          status <> 'playing', changed_at DESC, id DESC LIMIT 500
             )) ORDER BY status <> 'playing', changed_at DESC, id DESC",
            false,
            server.map(ServerId::to_sql),
            person.to_sql()
        );
        Ok(pads.map(|(listing, ..)| listing).collect())
    }

    /// How many of those that a person has started are open.
    pub(crate) async fn open_pads_of(&mut self, person: PersonId) -> Result<usize> {
        let select = query_scalar!(
            r#"SELECT count(*) AS "count!" FROM pads WHERE starter_id = $1 AND status = 'playing'"#,
            person.to_sql()
        );
        Ok(self.run(|db| select.fetch_one(db)).await? as usize)
    }

    pub(crate) async fn save_pad_draft(
        &mut self,
        (id, pad, person): (InteractionId, PadId, PersonId),
        draft: &str,
        now: Timestamp,
    ) -> Result<()> {
        self.execute(query!(
            "INSERT INTO pad_drafts SELECT $1, id, $3, $4, $5 FROM pads WHERE id = $2 ON CONFLICT DO NOTHING",
            id.to_sql(),
            pad.0,
            person.to_sql(),
            draft,
            millis(now)
        ))
        .await
    }

    pub(crate) async fn pad_draft(
        &mut self,
        (id, pad, person): (InteractionId, PadId, PersonId),
    ) -> Result<Option<String>> {
        let select = query_scalar!(
            "SELECT draft FROM pad_drafts WHERE id = $1 AND pad_id = $2 AND person_id = $3",
            id.to_sql(),
            pad.0,
            person.to_sql()
        );
        self.run(|db| select.fetch_optional(db)).await
    }
}
