//! Carrying a revision out, at the tournament's tables and pads too.

use super::{Revision, Tournament};
use crate::{
    host::{Caller, Served, Service, Table, pad::Pad, table::Name},
    ids::{GameId, PersonId, TournamentId},
    store::Transaction,
};

impl Service {
    /// The tournament, locked and unchanged, if the caller may propose this and it could be done.
    pub(in crate::host) async fn try_revision(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        id: TournamentId,
        revision: &Revision,
    ) -> Served<Tournament> {
        let tournament = self.lock_tournament(tx, id).await?;
        tournament.admit(caller)?;
        if !matches!(revision, Revision::Claim { .. }) {
            tournament.require_organiser(caller)?;
        }
        self.revised(tx, &tournament, caller.id, revision).await?;
        Ok(tournament)
    }

    /// With the pads of the game under way, which stay locked.
    async fn revised(
        &self,
        tx: &mut Transaction,
        before: &Tournament,
        by: PersonId,
        revision: &Revision,
    ) -> Served<(Tournament, Vec<Pad>)> {
        let ids = before
            .unfinished()
            .into_iter()
            .filter_map(|(_, id)| id.pad());
        let pads = self.lock_pads(tx, ids.collect()).await?;
        let is_blank =
            |id: GameId| (pads.iter()).any(|it| id == it.id().into() && it.sheet().is_blank());
        let mut after = before.clone();
        after.revise(by, revision, &is_blank)?;
        Ok((after, pads))
    }

    pub(in crate::host) async fn revise(
        &self,
        tx: &mut Transaction,
        by: PersonId,
        id: TournamentId,
        revision: &Revision,
    ) -> Served<()> {
        let before = self.lock_tournament(tx, id).await?;
        let (mut tournament, pads) = self.revised(tx, &before, by, revision).await?;
        // One that is set aside keeps its terms, and becomes an ordinary table if the event ends.
        let ids = Vec::from_iter(before.awaited().into_iter().map(|(_, id)| id));
        let tables = self.lock_readable(tx, &ids).await?;
        if tournament.name() != before.name() {
            let server = tournament.place().server;
            tx.hold_server(server).await?;
            let others = tx.tournaments_in(server, by).await?.into_iter();
            let open = others.filter(|(it, _)| it.status.is_open() && it.id != id);
            let taken = Vec::from_iter(open.map(|(it, _)| it.name));
            tournament.listing.name = Name::new(tournament.name()).unlike(&taken).text;
        }
        self.reseat_pads(tx, &before, &tournament).await?;
        match *revision {
            Revision::Terms(_) => {
                let (old, new) = (before.terms(), tournament.terms().clone());
                let is_put_off = (tournament.games.last()).is_some_and(|it| it.kept.is_none());
                let follow = |table: &mut Table| {
                    if new.deadline != old.deadline {
                        table.follow_deadline(new.deadline, by);
                    }
                    if new.closing != old.closing && is_put_off {
                        table.put_off_closing(new.closing);
                    }
                };
                self.at_tables(tx, &mut tournament, tables, follow).await?;
            }
            Revision::End { stops_tables } => {
                let end = |table: &mut Table| {
                    if stops_tables {
                        table.call_off(by)
                    } else {
                        table.release()
                    }
                };
                self.at_tables(tx, &mut tournament, tables, end).await?;
                for pad in pads {
                    self.release_pad(tx, pad, by).await?;
                }
                tournament.end();
            }
            Revision::Claim { .. } => {
                let mut own = tournament.pads();
                own.retain(|(_, (_, players))| players.iter().any(|it| it.person == Some(by)));
                for pad in self
                    .lock_pads(tx, own.into_iter().map(|it| it.0).collect())
                    .await?
                {
                    self.confirm_claimed(tx, pad, by).await?;
                }
            }
            Revision::Swap(..) | Revision::Redraw | Revision::Remove(_) => {}
        }
        Ok(self.save_tournament(tx, &mut tournament, true).await?)
    }
}
