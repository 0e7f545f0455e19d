//! Taking one person out of everything that is stored.

use sqlx::{query, query_scalar};

use super::{Result, Transaction};
use crate::ids::{PadId, PersonId, TableId, TournamentId};

impl Transaction {
    /// Every table that holds this person's id or dealt them a seat.
    pub(crate) async fn tables_with_trace_of(&mut self, person: PersonId) -> Result<Vec<TableId>> {
        let select = query_scalar!(
            r#"SELECT id AS "id!" FROM tables WHERE people @> jsonb_build_array($1::bigint)
               UNION SELECT table_id FROM starters WHERE person_id = $1 ORDER BY 1 DESC"#,
            person.to_sql()
        );
        let ids = self.run(|db| select.fetch_all(db)).await?;
        Ok(ids.into_iter().map(TableId).collect())
    }

    pub(crate) async fn tournaments_with_trace_of(
        &mut self,
        person: PersonId,
    ) -> Result<Vec<TournamentId>> {
        let select = query_scalar!(
            r#"SELECT id AS "id!" FROM tournaments WHERE organiser_id = $1
               UNION SELECT tournament_id FROM entrants WHERE person_id = $1 OR partner_id = $1"#,
            person.to_sql()
        );
        let ids = self.run(|db| select.fetch_all(db)).await?;
        Ok(ids.into_iter().map(TournamentId).collect())
    }

    pub(crate) async fn pads_with_trace_of(&mut self, person: PersonId) -> Result<Vec<PadId>> {
        let select = query_scalar!(
            r#"SELECT id AS "id!" FROM pads WHERE starter_id = $1
               UNION SELECT pad_id FROM pad_players WHERE person_id = $1"#,
            person.to_sql()
        );
        let ids = self.run(|db| select.fetch_all(db)).await?;
        Ok(ids.into_iter().map(PadId).collect())
    }

    /// Deletes a person's result at a locked pad, and leaves the others theirs.
    pub(crate) async fn forget_around_pad(&mut self, pad: PadId, person: PersonId) -> Result<()> {
        self.execute(query!(
            "WITH uncounted AS (DELETE FROM results WHERE pad_id = $1 AND person_id = $2)
             UPDATE results SET partners = array_remove(partners, $2) WHERE pad_id = $1 AND $2 = ANY (partners)",
            pad.0,
            person.to_sql()
        ))
        .await
    }

    /// The tables that a tournament's details name, however damaged the rest of those is.
    pub(crate) async fn tables_named_in(&mut self, id: TournamentId) -> Result<Vec<TableId>> {
        let select = query_scalar!(
            r#"SELECT found::text::bigint AS "id!"
               FROM tournaments, jsonb_path_query(details, 'lax $.games[*].tables[*].id') AS found
               WHERE id = $1 AND found::text ~ '^[0-9]{1,18}$'
               UNION SELECT table_id FROM tournament_tables WHERE tournament_id = $1"#,
            id.0
        );
        let ids = self.run(|db| select.fetch_all(db)).await?;
        Ok(ids.into_iter().map(TableId).collect())
    }

    /// Takes a person out of a locked tournament that cannot be loaded. Its name goes too, in case it is theirs.
    pub(crate) async fn scrub_tournament(
        &mut self,
        id: TournamentId,
        person: PersonId,
        name: &str,
    ) -> Result<()> {
        self.execute(query!(
            "WITH renamed AS (
                 UPDATE tournaments SET organiser_id = nullif(organiser_id, $2), name = $3 WHERE id = $1
             ), unwished AS (
                 UPDATE entrants SET partner_id = NULL WHERE tournament_id = $1 AND partner_id = $2
             )
             UPDATE entrants SET person_id = NULL, name = 'Former player ' || number + 1, username = NULL,
                                 partner_id = NULL, has_left = true
             WHERE tournament_id = $1 AND person_id = $2",
            id.0,
            person.to_sql(),
            name
        ))
        .await
    }

    /// Renames a tournament's tables, which were named after it, and any rematches that were named after them.
    pub(crate) async fn rename_tables(&mut self, names: &[(TableId, String)]) -> Result<()> {
        let (ids, names): (Vec<_>, Vec<_>) = names.iter().map(|(id, it)| (id.0, &**it)).unzip();
        self.execute(query!(
            "WITH RECURSIVE named (id, new) AS (
                 SELECT * FROM unnest($1::bigint[], $2::text[])
                 UNION
                 SELECT next.id, 'Table ' || next.id % 100000
                 FROM named JOIN tables AS earlier USING (id)
                 JOIN tables AS next ON next.id = substring(earlier.details ->> 'rematch' FROM '^[0-9]{1,18}$')::bigint
                 WHERE left(next.name, 8) = left(earlier.name, 8)
             ), locked AS (
                 SELECT id, new FROM named JOIN tables USING (id) ORDER BY id FOR NO KEY UPDATE OF tables
             )
             UPDATE tables SET name = new FROM locked WHERE tables.id = locked.id",
            &ids,
            &names as _
        ))
        .await
    }

    /// Removes a person from the rows around a locked table, and returns the name that they started it with.
    pub(crate) async fn forget_around_table(
        &mut self,
        table: TableId,
        person: PersonId,
    ) -> Result<Option<String>> {
        self.drop_messages(table, person).await?;
        let forget = query_scalar!(
            "WITH uncounted AS (
                 DELETE FROM results WHERE table_id = $1 AND person_id = $2
             ), unpaired AS (
                 UPDATE results SET partners = array_remove(partners, $2)
                 WHERE table_id = $1 AND $2 = ANY (partners)
             ), unnamed AS (
                 UPDATE starters SET person_id = NULL, name = NULL WHERE table_id = $1 AND person_id = $2
             )
             SELECT name FROM starters WHERE table_id = $1 AND person_id = $2",
            table.0,
            person.to_sql()
        );
        Ok(self.run(|db| forget.fetch_optional(db)).await?.flatten())
    }

    /// Rewrites a table that is over or set aside, without making it the latest to have changed.
    pub(crate) async fn rewrite_table(
        &mut self,
        table: TableId,
        name: &str,
        details: &str,
    ) -> Result<()> {
        self.execute(query!(
            "UPDATE tables SET name = $2, details = $3::text::jsonb, waiting_for = NULL WHERE id = $1",
            table.0,
            name,
            details
        ))
        .await
    }

    pub(crate) async fn delete_table(&mut self, table: TableId) -> Result<()> {
        self.execute(query!("DELETE FROM tables WHERE id = $1", table.0))
            .await
    }

    /// Deletes all that belongs to a person and to no table.
    pub(crate) async fn delete_person(&mut self, person: PersonId) -> Result<()> {
        self.execute(query!(
            "WITH unrated AS (DELETE FROM ratings WHERE person_id = $1),
                  undrafted AS (DELETE FROM rule_drafts WHERE person_id = $1),
                  unruled AS (DELETE FROM own_rule_sets WHERE person_id = $1),
                  untyped AS (DELETE FROM pad_drafts WHERE person_id = $1),
                  unasked AS (DELETE FROM proposals WHERE by_id = $1 OR $1 = ANY (people))
             DELETE FROM people WHERE id = $1",
            person.to_sql()
        ))
        .await
    }
}
