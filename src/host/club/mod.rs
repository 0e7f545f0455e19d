//! What a server keeps between games.

mod adjusting;
mod rule_sets;

pub use adjusting::adjust;
pub use rule_sets::{Manager, RuleSet, SETS_PER_SERVER, SavedSet, SetError, key_of};

use super::{StoreError, Table};
use crate::store::Db;

pub(super) async fn record_result(_: &mut Db, _: &Table) -> Result<(), StoreError> {
    Ok(())
}
