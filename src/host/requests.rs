//! A person's request or move, from the lock to the commit.

use super::{
    Caller, Change, Pause, Request, RequestError, Served, Service, Table, Term,
    opening::{lock_newcomer, taken_names},
    table::{EventRole, Name},
};
use crate::{
    engine::{SeatView, Stamp, typed::Intent},
    ids::{PersonId, TableId},
    store::{Result, Status, Transaction},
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
        let applied = async {
            let mut table = self.lock(&mut tx, id).await?;
            table.receive(caller)?;
            if matches!(request, Request::Pause | Request::AgreeToPause) {
                table.count_time(&tx.uptime(id, table.counted_to()).await?);
            }
            if matches!(request, Request::End | Request::Replace { .. }) {
                look_up_role(&mut tx, &mut table, caller.id).await?;
            }
            let was_seated = table.seats().seat_of(caller.id).is_some();
            table.apply(caller, request)?;
            if !was_seated && table.seats().seat_of(caller.id).is_some() {
                table.copy_settings(caller.id, settings.ok_or(RequestError::TooManyOfYours)?);
            }
            Ok(table)
        };
        let applied = applied.await;
        let table = self.conclude(tx, applied).await?;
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

    /// Makes all of a change to a table's terms, or none of it.
    pub async fn change_terms(
        &self,
        caller: &Caller,
        id: TableId,
        change: Change,
    ) -> Served<Table> {
        let mut tx = self.store.begin().await?;
        let changed = async {
            let mut table = self.lock(&mut tx, id).await?;
            let name = change.name.as_deref().map(Name::new);
            table.receive(caller)?;
            look_up_role(&mut tx, &mut table, caller.id).await?;
            table.change(caller, change)?;
            if let Some(name) = name
                && table.rename(name, &taken_names(&mut tx, table.place(), id).await?)
            {
                table.amend(caller, Term::Name);
            }
            Ok(table)
        };
        let changed = changed.await;
        self.conclude(tx, changed).await
    }

    /// Puts a lobby's chairs with these tags on one side. With none, the players' own wishes stand again.
    pub async fn team_up(&self, caller: &Caller, id: TableId, tags: &[u32]) -> Served<Table> {
        let changed = self.change(self.store.begin().await?, id, |table| {
            table.receive(caller)?;
            table.team_up(caller, tags)
        });
        changed.await
    }

    /// Makes the move that `decide` works out from the caller's view. With a
    /// stamp, it is made only if the position is still the one that was shown.
    /// `decide` may be asked twice.
    pub async fn play(
        &self,
        caller: &Caller,
        id: TableId,
        stamp: Option<Stamp>,
        mut decide: impl FnMut(&SeatView) -> Result<Intent, RequestError>,
    ) -> Served<Table> {
        self.play_all(caller, id, stamp, |view| Ok(vec![decide(view)?]))
            .await
    }

    /// The same for several moves, which are all made or none.
    pub async fn play_all(
        &self,
        caller: &Caller,
        id: TableId,
        stamp: Option<Stamp>,
        mut decide: impl FnMut(&SeatView) -> Result<Vec<Intent>, RequestError>,
    ) -> Served<Table> {
        let played = self.change_quickly(id, |table| {
            table.receive(caller)?;
            table.play(caller.id, stamp, &mut decide)
        });
        played.await
    }
}

async fn look_up_role(tx: &mut Transaction, table: &mut Table, person: PersonId) -> Result<()> {
    if table.is_arranged()
        && let Some((organises, plays)) = tx.role_at(table.id(), person).await?
    {
        table.note_role(EventRole { organises, plays });
    }
    Ok(())
}
