//! A person's request or move, from the lock to the commit.

use super::{
    Caller, Denied, Pause, Request, Served, Service, Settings, Status, TABLES_PER_PERSON, Table,
    house_rules::RuleSet,
};
use crate::{
    engine::{SeatView, Stamp, typed::Intent},
    ids::{PersonId, TableId},
    store::{Result, Transaction},
};

impl Service {
    pub async fn request(&self, caller: &Caller, id: TableId, request: Request) -> Served<Table> {
        let mut tx = self.store.begin().await?;
        let settings = match request {
            Request::Join { .. } | Request::AnswerOffer { yes: true, .. } => {
                lock_newcomer(&mut tx, caller.id).await?
            }
            _ => None,
        };
        let table = self.change(tx, id, |table| {
            table.receive(caller)?;
            let was_seated = table.seats().seat_of(caller.id).is_some();
            table.apply(caller, request)?;
            if !was_seated && table.seats().seat_of(caller.id).is_some() {
                table.copy_settings(caller.id, settings.ok_or(Denied::TooManyOfYours)?);
            }
            Ok(())
        });
        let table = table.await?;
        // Being away is a setting, so coming back at one table is coming back at all.
        let away =
            (table.seats().person(caller.id)).and_then(|me| me.settings.away_at(table.now()));
        let returns = request == Request::ComeBack
            || (request == Request::Resume && table.pause() == Some(Pause::AllAbsent));
        if returns && away.is_some() && table.status() == Status::Playing {
            self.set_away(caller.id, None).await?;
            return self.read(id).await;
        }
        Ok(table)
    }

    /// Gives a lobby other rules.
    pub async fn change_rules(&self, caller: &Caller, id: TableId, set: RuleSet) -> Served<Table> {
        let changed = self.change(self.store.begin().await?, id, |table| {
            table.receive(caller)?;
            table.change_rules(caller, set)
        });
        changed.await
    }

    /// Makes the move that `decide` works out from the caller's view. With a
    /// stamp, it is made only if the position is still the one that was shown.
    pub async fn play(
        &self,
        caller: &Caller,
        id: TableId,
        stamp: Option<Stamp>,
        decide: impl FnOnce(&SeatView) -> Result<Intent, Denied>,
    ) -> Served<Table> {
        let played = self.change(self.store.begin().await?, id, |table| {
            table.receive(caller)?;
            table.play(caller.id, stamp, decide)
        });
        played.await
    }
}

/// The settings of someone about to sit down. None if they may not have another table.
pub(super) async fn lock_newcomer(tx: &mut Transaction, id: PersonId) -> Result<Option<Settings>> {
    let settings = Settings::lock(tx, id).await?;
    Ok((tx.open_tables_of(id).await?.len() < TABLES_PER_PERSON).then_some(settings))
}
