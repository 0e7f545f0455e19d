//! Taking one person out of everything that is stored.

use sqlx::{Row, query};

use crate::store::{Db, StoreError, TableId, signed};

impl Db {
    /// Every table that holds this person's id or dealt them a seat.
    pub async fn tables_with_trace_of(&mut self, person: u64) -> Result<Vec<TableId>, StoreError> {
        let select = query(
            "SELECT table_id FROM table_people WHERE person_id = $1
             UNION SELECT table_id FROM starters WHERE person_id = $1 ORDER BY table_id DESC",
        );
        let rows = self.rows(select.bind(signed(person))).await?;
        Ok(rows.iter().map(|row| row.get(0)).collect())
    }

    /// Removes a person from the rows around a locked table, and returns the name that they started it with.
    pub async fn forget_around_table(
        &mut self,
        table: TableId,
        person: u64,
    ) -> Result<Option<String>, StoreError> {
        let forget = query(
            "WITH unlisted AS (
                 DELETE FROM table_people WHERE table_id = $1 AND person_id = $2
             ), unsent AS (
                 DELETE FROM messages WHERE table_id = $1 AND person_id = $2
             ), uncounted AS (
                 DELETE FROM results WHERE table_id = $1 AND person_id = $2
             ), unpaired AS (
                 UPDATE results SET partners = array_remove(partners, $2)
                 WHERE table_id = $1 AND $2 = ANY (partners)
             ), unnamed AS (
                 UPDATE starters SET person_id = NULL, name = NULL WHERE table_id = $1 AND person_id = $2
             )
             SELECT name FROM starters WHERE table_id = $1 AND person_id = $2",
        );
        let rows = self.rows(forget.bind(table).bind(signed(person))).await?;
        Ok(rows.first().and_then(|row| row.get(0)))
    }

    /// Rewrites a table that is over or set aside, without making it the latest to have changed.
    pub async fn rewrite_table(
        &mut self,
        table: TableId,
        name: &str,
        affairs: &str,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tables SET name = $2, affairs = $3, waiting_for = NULL WHERE id = $1";
        let rewrite = query(sql).bind(table).bind(name).bind(affairs);
        self.execute(rewrite).await.map(drop)
    }

    pub async fn delete_table(&mut self, table: TableId) -> Result<(), StoreError> {
        let delete = query("DELETE FROM tables WHERE id = $1").bind(table);
        self.execute(delete).await.map(drop)
    }

    /// Deletes all that belongs to a person and to no table.
    pub async fn delete_person(&mut self, person: u64) -> Result<(), StoreError> {
        let delete = query(
            "WITH unrated AS (DELETE FROM ratings WHERE person_id = $1),
                  undrafted AS (DELETE FROM rule_drafts WHERE person_id = $1)
             DELETE FROM people WHERE id = $1",
        );
        self.execute(delete.bind(signed(person))).await.map(drop)
    }
}
