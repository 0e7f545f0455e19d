//! People: their settings, their DM channels and their tables.

use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction};
use crate::ids::{ChannelId, PersonId, TableId};

impl Transaction {
    /// A person's settings, held until the transaction ends. Lock a person before any table.
    pub async fn lock_person(&mut self, person: PersonId) -> Result<String> {
        // Updating the key instead would also block any row that refers to the person.
        let lock = query_scalar!(
            "INSERT INTO people AS old (id) VALUES ($1)
             ON CONFLICT (id) DO UPDATE SET settings = old.settings RETURNING settings",
            person.to_sql()
        );
        self.run(|db| lock.fetch_one(db)).await
    }

    pub(crate) async fn save_settings(&mut self, person: PersonId, settings: &str) -> Result<()> {
        let save = query!(
            "UPDATE people SET settings = $2 WHERE id = $1",
            person.to_sql(),
            settings
        );
        self.execute(save).await
    }
}

impl Db {
    pub(crate) async fn settings(&mut self, person: PersonId) -> Result<Option<String>> {
        let select = query_scalar!("SELECT settings FROM people WHERE id = $1", person.to_sql());
        self.run(|db| select.fetch_optional(db)).await
    }

    pub(crate) async fn settings_of_all(
        &mut self,
        people: &[PersonId],
    ) -> Result<Vec<(PersonId, String)>> {
        let people = Vec::from_iter(people.iter().map(|person| person.to_sql()));
        let select = query!(
            "SELECT id, settings FROM people WHERE id = ANY ($1)",
            &people
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(rows.map(|row| (row.id.into(), row.settings)).collect())
    }

    pub(crate) async fn dm_channel(&mut self, person: PersonId) -> Result<Option<ChannelId>> {
        let select = query_scalar!(
            "SELECT dm_channel FROM people WHERE id = $1",
            person.to_sql()
        );
        let channel = self.run(|db| select.fetch_optional(db)).await?;
        Ok(channel.flatten().map(ChannelId::from))
    }

    pub(crate) async fn save_dm_channel(
        &mut self,
        person: PersonId,
        channel: Option<ChannelId>,
    ) -> Result<()> {
        let save = query!(
            "UPDATE people SET dm_channel = $2 WHERE id = $1",
            person.to_sql(),
            channel.map(ChannelId::to_sql)
        );
        self.execute(save).await
    }

    /// In id order, which is the order to lock them in.
    pub(crate) async fn open_tables_of(&mut self, person: PersonId) -> Result<Vec<TableId>> {
        let select = query_scalar!(
            "SELECT id FROM tables
             WHERE people @> jsonb_build_array($1::bigint) AND seated(details) @> to_jsonb($1)
               AND status IN ('lobby', 'playing')",
            person.to_sql()
        );
        // Sorted here, since an ORDER BY could tempt the planner to read every table in id order.
        let mut ids = self.run(|db| select.fetch_all(db)).await?;
        ids.sort_unstable();
        Ok(ids.into_iter().map(TableId).collect())
    }

    /// In id order, which is the order to lock them in.
    pub(crate) async fn seated_at(&mut self, table: TableId) -> Result<Vec<PersonId>> {
        let select = query_scalar!(
            r#"SELECT people.id FROM tables, jsonb_array_elements_text(seated(details)) AS person
               JOIN people ON people.id = substring(person FROM '^[0-9]{1,19}$')::bigint
               WHERE tables.id = $1 ORDER BY people.id"#,
            table.0
        );
        let people = self.run(|db| select.fetch_all(db)).await?;
        Ok(people.into_iter().map(PersonId::from).collect())
    }
}
