//! Saved rule sets, and the drafts that they are made from.

use jiff::Timestamp;
use sqlx::{query, query_as, query_scalar};

use super::{Db, Result, Transaction, millis};
use crate::ids::{PersonId, ServerId, TableId};

/// Whose a saved rule set is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Server(ServerId),
    Person(PersonId),
}

impl Owner {
    /// The server's id and the person's. One of them is null, and so matches no row.
    fn to_sql(self) -> (Option<i64>, Option<i64>) {
        match self {
            Owner::Server(server) => (Some(server.to_sql()), None),
            Owner::Person(person) => (None, Some(person.to_sql())),
        }
    }
}

pub struct DraftRow {
    pub base: String,
    /// JSON.
    pub rules: String,
}

pub struct RuleSetRow {
    pub key: String,
    pub name: String,
    pub base: String,
    /// JSON.
    pub rules: String,
}

impl Db {
    pub(crate) async fn rule_sets(&mut self, owner: Owner) -> Result<Vec<RuleSetRow>> {
        let (server, person) = owner.to_sql();
        let select = query_as!(
            RuleSetRow,
            r#"SELECT key AS "key!", name AS "name!", base AS "base!", rules AS "rules!"
               FROM rule_sets WHERE server_id = $1
               UNION ALL SELECT key, name, base, rules FROM own_rule_sets WHERE person_id = $2
               ORDER BY 1"#,
            server,
            person
        );
        self.run(|db| select.fetch_all(db)).await
    }

    pub(crate) async fn default_rules(&mut self, server: ServerId) -> Result<Option<String>> {
        let select = query_scalar!(
            "SELECT default_rules FROM servers WHERE id = $1",
            server.to_sql()
        );
        Ok(self.run(|db| select.fetch_optional(db)).await?.flatten())
    }
}

impl Transaction {
    /// Holds off any other change to a server's sets until the transaction ends.
    pub(crate) async fn lock_server(&mut self, server: ServerId) -> Result<()> {
        self.execute(query!(
            "INSERT INTO servers (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = NULL",
            server.to_sql()
        ))
        .await
    }

    /// The same for work that nobody has asked for, which does not show that the bot is still there.
    pub(crate) async fn hold_server(&mut self, server: ServerId) -> Result<()> {
        let lock = query!(
            "SELECT FROM servers WHERE id = $1 FOR NO KEY UPDATE",
            server.to_sql()
        );
        self.execute(lock).await
    }

    pub(crate) async fn save_rule_set(&mut self, owner: Owner, set: &RuleSetRow) -> Result<()> {
        let RuleSetRow {
            key,
            name,
            base,
            rules,
        } = set;
        self.execute(match owner {
            Owner::Server(server) => query!(
                "INSERT INTO rule_sets (server_id, key, name, base, rules) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (server_id, key) DO UPDATE SET name = $3, base = $4, rules = $5",
                server.to_sql(), key, name, base, rules
            ),
            Owner::Person(person) => query!(
                "INSERT INTO own_rule_sets (person_id, key, name, base, rules) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (person_id, key) DO UPDATE SET name = $3, base = $4, rules = $5",
                person.to_sql(), key, name, base, rules
            ),
        })
        .await
    }

    /// If it was a server's default, the server is left with none.
    pub(crate) async fn delete_rule_set(&mut self, owner: Owner, key: &str) -> Result<()> {
        let (server, person) = owner.to_sql();
        self.execute(query!(
            "WITH gone AS (DELETE FROM rule_sets WHERE server_id = $1 AND key = $3),
                  own AS (DELETE FROM own_rule_sets WHERE person_id = $2 AND key = $3)
             UPDATE servers SET default_rules = NULL WHERE id = $1 AND default_rules = $3",
            server,
            person,
            key
        ))
        .await
    }

    pub(crate) async fn replace_table_rules(&mut self, table: TableId, rules: &str) -> Result<()> {
        let replace = query!(
            "UPDATE table_rules SET rules = $2 WHERE table_id = $1",
            table.0,
            rules
        );
        self.execute(replace).await
    }

    pub(crate) async fn set_default_rules(&mut self, server: ServerId, key: &str) -> Result<()> {
        self.execute(query!(
            "INSERT INTO servers (id, default_rules) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET default_rules = $2, removed_at = NULL",
            server.to_sql(),
            key
        ))
        .await
    }

    pub(crate) async fn lock_draft(
        &mut self,
        server: ServerId,
        person: PersonId,
    ) -> Result<Option<DraftRow>> {
        let lock = query_as!(
            DraftRow,
            "SELECT base, rules FROM rule_drafts WHERE server_id = $1 AND person_id = $2 FOR UPDATE",
            server.to_sql(),
            person.to_sql()
        );
        self.run(|db| lock.fetch_optional(db)).await
    }

    pub(crate) async fn save_draft(
        &mut self,
        server: ServerId,
        person: PersonId,
        draft: &DraftRow,
        now: Timestamp,
    ) -> Result<()> {
        self.execute(query!(
            "INSERT INTO rule_drafts (server_id, person_id, base, rules, changed_at)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (person_id, server_id) DO UPDATE SET base = $3, rules = $4, changed_at = $5",
            server.to_sql(),
            person.to_sql(),
            draft.base,
            draft.rules,
            millis(now)
        ))
        .await
    }

    pub(crate) async fn delete_draft(&mut self, server: ServerId, person: PersonId) -> Result<()> {
        self.execute(query!(
            "DELETE FROM rule_drafts WHERE server_id = $1 AND person_id = $2",
            server.to_sql(),
            person.to_sql()
        ))
        .await
    }
}
