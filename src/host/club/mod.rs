//! What a server keeps between games.

use super::{StoreError, Table};
use crate::store::Db;

pub(super) async fn record_result(_: &mut Db, _: &Table) -> Result<(), StoreError> {
    Ok(())
}
