//! Choosing a level of autopilot, and marking ranks for it.

use super::{Caller, Served, Service, Settings, Table};
use crate::{
    engine::Rank,
    ids::{PersonId, TableId},
    players::autopilot::{Autopilot, Mark},
};

impl Service {
    /// For every table that the person has now, and for later ones that are not fast games.
    pub async fn set_autopilot(&self, person: PersonId, level: Autopilot) -> Served<Settings> {
        let choose = |settings: &mut Settings| {
            (settings.autopilot, settings.knows_autopilot) = (level, true)
        };
        self.change_everywhere(person, choose, |table| table.adopt_autopilot(person))
            .await
    }

    pub async fn set_autopilot_at(
        &self,
        caller: &Caller,
        id: TableId,
        level: Autopilot,
    ) -> Served<Table> {
        let changed = self.change(self.store.begin().await?, id, |table| {
            table.receive(caller)?;
            table.set_autopilot(caller.id, level)
        });
        changed.await
    }

    /// Gives a mark to these ranks and no others, until this round ends.
    pub async fn mark_ranks(
        &self,
        caller: &Caller,
        id: TableId,
        round: usize,
        mark: Mark,
        ranks: &[Rank],
    ) -> Served<Table> {
        let changed = self.change(self.store.begin().await?, id, |table| {
            table.receive(caller)?;
            table.mark_ranks(caller.id, round, mark, ranks)
        });
        changed.await
    }

    /// Whether to tell a person of autopilot now. It says yes once, whatever the table.
    pub async fn claim_autopilot_offer(&self, table: &Table, person: PersonId) -> Served<bool> {
        let mut is_new = false;
        if table.would_offer_autopilot(person) {
            let note =
                |it: &mut Settings| is_new = !std::mem::replace(&mut it.knows_autopilot, true);
            self.change_settings(person, note).await?;
        }
        Ok(is_new)
    }
}
