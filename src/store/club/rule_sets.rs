//! A server's rule sets, and its managers' drafts.

use jiff::Timestamp;
use sqlx::{Row, postgres::PgRow, query};

use crate::store::{Db, StoreError, millis, signed};

pub struct StoredRules {
    pub base: String,
    pub json: String,
}

impl StoredRules {
    fn read(row: &PgRow) -> StoredRules {
        StoredRules {
            base: row.get("base"),
            json: row.get("rules"),
        }
    }
}

pub struct RuleSetRow {
    pub key: String,
    pub name: String,
    pub rules: StoredRules,
}

impl Db {
    /// Holds off any other change to a server's sets until the transaction ends.
    pub async fn lock_server(&mut self, server: u64) -> Result<(), StoreError> {
        let sql = "INSERT INTO servers (id) VALUES ($1)
                   ON CONFLICT (id) DO UPDATE SET removed_at = NULL";
        self.execute(query(sql).bind(signed(server))).await?;
        Ok(())
    }

    pub async fn rule_sets(&mut self, server: u64) -> Result<Vec<RuleSetRow>, StoreError> {
        let sql = "SELECT key, name, base, rules FROM rule_sets WHERE server_id = $1 ORDER BY key";
        let rows = self.rows(query(sql).bind(signed(server))).await?;
        let set = |row: &PgRow| RuleSetRow {
            key: row.get("key"),
            name: row.get("name"),
            rules: StoredRules::read(row),
        };
        Ok(rows.iter().map(set).collect())
    }

    pub async fn save_rule_set(&mut self, server: u64, set: &RuleSetRow) -> Result<(), StoreError> {
        let save = query(
            "INSERT INTO rule_sets (server_id, key, name, base, rules) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (server_id, key) DO UPDATE SET name = $3, base = $4, rules = $5",
        )
        .bind(signed(server))
        .bind(&set.key)
        .bind(&set.name)
        .bind(&set.rules.base)
        .bind(&set.rules.json);
        self.execute(save).await.map(drop)
    }

    /// If it was the default, the server is left with none.
    pub async fn delete_rule_set(&mut self, server: u64, key: &str) -> Result<(), StoreError> {
        let delete = query(
            "WITH gone AS (DELETE FROM rule_sets WHERE server_id = $1 AND key = $2)
             UPDATE servers SET default_rules = NULL WHERE id = $1 AND default_rules = $2",
        );
        self.execute(delete.bind(signed(server)).bind(key)).await?;
        Ok(())
    }

    pub async fn default_rules(&mut self, server: u64) -> Result<Option<String>, StoreError> {
        let sql = "SELECT default_rules FROM servers WHERE id = $1";
        let rows = self.rows(query(sql).bind(signed(server))).await?;
        Ok(rows.first().and_then(|row| row.get(0)))
    }

    pub async fn set_default_rules(&mut self, server: u64, key: &str) -> Result<(), StoreError> {
        let set = query("UPDATE servers SET default_rules = $2 WHERE id = $1");
        self.execute(set.bind(signed(server)).bind(key)).await?;
        Ok(())
    }

    /// In a transaction, the draft is held until it ends.
    pub async fn draft(
        &mut self,
        server: u64,
        person: u64,
    ) -> Result<Option<StoredRules>, StoreError> {
        let select = query(
            "SELECT base, rules FROM rule_drafts WHERE server_id = $1 AND person_id = $2 FOR UPDATE",
        );
        let select = select.bind(signed(server)).bind(signed(person));
        Ok(self.rows(select).await?.first().map(StoredRules::read))
    }

    pub async fn save_draft(
        &mut self,
        server: u64,
        person: u64,
        rules: &StoredRules,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let save = query(
            "INSERT INTO rule_drafts (server_id, person_id, base, rules, changed_at)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (person_id, server_id) DO UPDATE SET base = $3, rules = $4, changed_at = $5",
        )
        .bind(signed(server))
        .bind(signed(person))
        .bind(&rules.base)
        .bind(&rules.json)
        .bind(millis(now));
        self.execute(save).await.map(drop)
    }

    pub async fn delete_draft(&mut self, server: u64, person: u64) -> Result<(), StoreError> {
        let delete = query("DELETE FROM rule_drafts WHERE server_id = $1 AND person_id = $2");
        let delete = delete.bind(signed(server)).bind(signed(person));
        self.execute(delete).await.map(drop)
    }
}
