//! Keeping waiting panels up with their tables.

use jiff::SignedDuration;

use super::{Caller, Served, Service, Table};
use crate::{
    ids::TableId,
    store::{CatchUp, Result},
};

impl Service {
    /// A table as it stands, for a caller who is then taken to be watching it.
    pub async fn watch(&self, caller: &Caller, id: TableId) -> Served<Table> {
        let table = self.look(caller, id).await?;
        if !table.is_look_news(caller.id) {
            return Ok(table);
        }
        let noted = self.change_quickly(id, |table| {
            table.note_look(caller.id);
            Ok(())
        });
        Ok(noted.await.unwrap_or(table))
    }

    pub async fn claim_catch_ups(&self, most: usize) -> Result<Vec<CatchUp>> {
        let mut db = self.store.connect().await?;
        db.claim_catch_ups(self.now(), most).await
    }

    /// Notes the version that the panel now shows. If that is not the latest, it is due again after `wait`.
    pub async fn caught_up(&self, claim: &CatchUp, shown: i64, wait: SignedDuration) -> Result<()> {
        let mut db = self.store.connect().await?;
        db.finish_catch_up(claim, shown, self.now() + wait).await
    }

    pub(crate) async fn versions(&self, ids: &[TableId]) -> Result<Vec<(TableId, i64)>> {
        self.store.connect().await?.table_versions(ids).await
    }
}
