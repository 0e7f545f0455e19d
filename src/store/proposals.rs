//! Changes that are announced, and may first need other people's yes.

use jiff::Timestamp;
use sqlx::{query, query_scalar};

use super::{Db, Delivery, Result, Transaction, millis, timestamp};
use crate::ids::{ChannelId, GameId, InteractionId, PersonId, Place, ProposalId, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProposalRow {
    pub id: ProposalId,
    pub place: Place,
    pub asked_in: ChannelId,
    pub by: PersonId,
    /// Everyone else whose id is in `details`.
    pub people: Vec<PersonId>,
    /// JSON.
    pub details: String,
    pub version: i64,
    pub made: Timestamp,
}

fn to_sql(people: &[PersonId]) -> Vec<i64> {
    people.iter().map(|person| person.to_sql()).collect()
}

impl Transaction {
    /// With its message. None if that interaction has made one already.
    pub(crate) async fn insert_proposal(
        &mut self,
        row: &ProposalRow,
        opened_by: InteractionId,
        (game, event): (Option<GameId>, Option<TournamentId>),
        delivery: Delivery,
    ) -> Result<Option<ProposalId>> {
        let insert = query_scalar!(
            r#"WITH made AS (
                   INSERT INTO proposals (server_id, channel_id, asked_in, opened_by, by_id, game, tournament_id,
                                          people, details, version, made_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9::text::jsonb, $10, $11)
                   ON CONFLICT DO NOTHING RETURNING id
               )
               INSERT INTO messages (proposal_id, wanted, delivery, due_at) SELECT id, $10, $12::text, $11 FROM made
               RETURNING proposal_id AS "id!""#,
            row.place.server.to_sql(),
            row.place.channel.to_sql(),
            row.asked_in.to_sql(),
            opened_by.to_sql(),
            row.by.to_sql(),
            game.map(GameId::to_sql),
            event.map(TournamentId::to_sql),
            &to_sql(&row.people),
            row.details,
            row.version,
            millis(row.made),
            delivery as _
        );
        let id = self.run(|db| insert.fetch_optional(db)).await?;
        Ok(id.map(ProposalId))
    }

    /// False if it has changed since the version before this one. Its lock comes after all others.
    pub(crate) async fn save_proposal(
        &mut self,
        row: &ProposalRow,
        due: Timestamp,
    ) -> Result<bool> {
        let save = query!(
            "WITH saved AS (
                 UPDATE proposals SET people = $2, details = $3::text::jsonb, version = $4
                 WHERE id = $1 AND version = $4::bigint - 1 RETURNING id
             )
             UPDATE messages SET wanted = $4, due_at = least(due_at, $5) FROM saved WHERE proposal_id = saved.id",
            row.id.0,
            &to_sql(&row.people),
            row.details,
            row.version,
            millis(due)
        );
        Ok(self.count(save).await? > 0)
    }

    /// Deletes those about a game or an event, whose words may hold a name that has to go.
    pub(crate) async fn delete_proposals(
        &mut self,
        game: Option<GameId>,
        event: Option<TournamentId>,
    ) -> Result<()> {
        self.execute(query!(
            "DELETE FROM proposals WHERE game = $1 OR tournament_id = $2",
            game.map(GameId::to_sql),
            event.map(TournamentId::to_sql)
        ))
        .await
    }
}

impl Db {
    pub(crate) async fn read_proposal(&mut self, id: ProposalId) -> Result<Option<ProposalRow>> {
        let select = query!(
            r#"SELECT server_id, channel_id, asked_in, by_id, people, details::text AS "details!", version, made_at
               FROM proposals WHERE id = $1"#,
            id.0
        );
        let row = self.run(|db| select.fetch_optional(db)).await?;
        Ok(row.map(|row| ProposalRow {
            id,
            place: Place {
                server: row.server_id.into(),
                channel: row.channel_id.into(),
            },
            asked_in: row.asked_in.into(),
            by: row.by_id.into(),
            people: row.people.into_iter().map(PersonId::from).collect(),
            details: row.details,
            version: row.version,
            made: timestamp(row.made_at),
        }))
    }

    /// How often a person has asked others for a yes since then.
    pub(crate) async fn times_asked(&mut self, by: PersonId, since: Timestamp) -> Result<usize> {
        let select = query_scalar!(
            r#"SELECT count(*) AS "count!" FROM proposals WHERE by_id = $1 AND made_at > $2 AND people <> '{}'"#,
            by.to_sql(),
            millis(since)
        );
        Ok(self.run(|db| select.fetch_one(db)).await? as usize)
    }
}
