//! What is kept about a server itself.

use sqlx::{query, query_scalar};

use super::{Db, Result};
use crate::ids::ServerId;

impl Db {
    /// False if the server is known already.
    pub(crate) async fn insert_server(&mut self, server: ServerId) -> Result<bool> {
        let insert = query!(
            "INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING",
            server.to_sql()
        );
        Ok(self.count(insert).await? > 0)
    }

    pub(crate) async fn book_names(&mut self, server: ServerId) -> Result<Option<String>> {
        let select = query_scalar!(
            "SELECT book_names FROM servers WHERE id = $1",
            server.to_sql()
        );
        Ok(self.run(|db| select.fetch_optional(db)).await?.flatten())
    }

    pub(crate) async fn zone(&mut self, server: ServerId) -> Result<Option<String>> {
        let select = query_scalar!("SELECT zone FROM servers WHERE id = $1", server.to_sql());
        Ok(self.run(|db| select.fetch_optional(db)).await?.flatten())
    }

    pub(crate) async fn set_zone(&mut self, server: ServerId, zone: &str) -> Result<()> {
        self.execute(query!(
            "INSERT INTO servers (id, zone) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET zone = $2",
            server.to_sql(),
            zone
        ))
        .await
    }

    /// The server first, in a statement of its own, so that a table opened meanwhile gets them too.
    pub(crate) async fn set_book_names(&mut self, server: ServerId, names: &str) -> Result<()> {
        self.execute(query!(
            "INSERT INTO servers (id, book_names) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET book_names = $2",
            server.to_sql(),
            names
        ))
        .await?;
        self.execute(query!(
            "UPDATE tables SET book_names = $2 WHERE id = ANY (ARRAY (
                 SELECT id FROM tables WHERE server_id = $1 AND book_names IS DISTINCT FROM $2
                 ORDER BY id FOR NO KEY UPDATE
             ))",
            server.to_sql(),
            names
        ))
        .await
    }
}
