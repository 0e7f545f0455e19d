//! People: their settings, their DM channels and the tables that know of them.

use super::{Db, StoreError, TableId, signed, unsigned};

impl Db {
    pub async fn settings(&mut self, person: u64) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT settings FROM people WHERE id = $1");
        let (db, watch) = self.parts();
        watch
            .on(query.bind(signed(person)).fetch_optional(db))
            .await
    }

    /// A person's settings, held until the transaction ends. Lock a person before any table.
    pub async fn lock_person(&mut self, person: u64) -> Result<String, StoreError> {
        // Setting the key would also block rows that refer to the person, from under a table's lock.
        let query = sqlx::query_scalar(
            "INSERT INTO people AS old (id) VALUES ($1)
             ON CONFLICT (id) DO UPDATE SET settings = old.settings RETURNING settings",
        );
        let (db, watch) = self.parts();
        watch.on(query.bind(signed(person)).fetch_one(db)).await
    }

    pub async fn save_settings(&mut self, person: u64, settings: &str) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE people SET settings = $2 WHERE id = $1");
        self.execute(query.bind(signed(person)).bind(settings))
            .await
            .map(drop)
    }

    pub async fn dm_channel(&mut self, person: u64) -> Result<Option<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT dm_channel FROM people WHERE id = $1");
        let (db, watch) = self.parts();
        let row: Option<Option<i64>> = watch
            .on(query.bind(signed(person)).fetch_optional(db))
            .await?;
        Ok(row.flatten().map(unsigned))
    }

    pub async fn save_dm_channel(
        &mut self,
        person: u64,
        channel: Option<u64>,
    ) -> Result<(), StoreError> {
        let query = sqlx::query("UPDATE people SET dm_channel = $2 WHERE id = $1")
            .bind(signed(person))
            .bind(channel.map(signed));
        self.execute(query).await.map(drop)
    }

    /// In id order, which is the order to lock them in.
    pub async fn open_tables_of(&mut self, person: u64) -> Result<Vec<TableId>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM table_people JOIN tables ON id = table_id
             WHERE person_id = $1 AND seated AND status IN ('lobby', 'playing') ORDER BY id",
        );
        let (db, watch) = self.parts();
        watch.on(query.bind(signed(person)).fetch_all(db)).await
    }

    /// In id order, which is the order to lock them in.
    pub async fn seated_at(&mut self, table: TableId) -> Result<Vec<u64>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT person_id FROM table_people WHERE table_id = $1 AND seated ORDER BY person_id",
        );
        let (db, watch) = self.parts();
        let people: Vec<i64> = watch.on(query.bind(table).fetch_all(db)).await?;
        Ok(people.into_iter().map(unsigned).collect())
    }

    /// Replaces the list of a table's people, each with whether they are seated,
    /// and drops the messages of anyone who is no longer on it.
    pub async fn save_table_people(
        &mut self,
        table: TableId,
        people: &[(u64, bool)],
    ) -> Result<(), StoreError> {
        let query = sqlx::query(
            "WITH gone AS (
                 DELETE FROM table_people WHERE table_id = $1 AND person_id <> ALL ($2)
             ), unsent AS (
                 DELETE FROM messages WHERE table_id = $1 AND person_id <> ALL ($2) AND person_id <> 0
             )
             INSERT INTO table_people (table_id, person_id, seated)
             SELECT $1, * FROM unnest($2::bigint[], $3::boolean[])
             ON CONFLICT (person_id, table_id) DO UPDATE SET seated = excluded.seated",
        )
        .bind(table)
        .bind(Vec::from_iter(people.iter().map(|person| signed(person.0))))
        .bind(Vec::from_iter(people.iter().map(|person| person.1)));
        self.execute(query).await.map(drop)
    }
}
