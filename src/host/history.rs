//! Reading a table's log back: its turns, its finished rounds, its record, and a player's decisions.

use super::{RequestError, Served, Service, Table, table::read_log};
use crate::{
    engine::{Entry, History, Seat, follow_log, record},
    players::review::{Decision, Decisions},
};

impl Service {
    /// A daily deal has no round's cards in it until its day is over.
    pub async fn history(&self, table: &Table) -> Served<History> {
        let rules = table.rules().clone();
        let history = self.replay(table, move |log| History::of(&rules, log));
        let mut history = history.await?.ok_or(RequestError::NoHistory)?;
        if table.is_sealed() {
            history.rounds.clear();
        }
        Ok(history)
    }

    /// The record of the finished rounds, if there are any.
    pub async fn record(&self, table: &Table) -> Served<Option<String>> {
        table.require_unsealed()?;
        let copy = table.clone();
        let export = move |log: &[Entry]| {
            let is_stand_in = |seat, turn| copy.was_stand_in(seat, turn);
            record::export_marking(
                copy.rules().clone(),
                &copy.seats().names(),
                log,
                is_stand_in,
            )
        };
        self.replay(table, export).await
    }

    /// What whoever now has a seat decided for themselves, in the first so many rounds.
    pub async fn decisions(
        &self,
        table: &Table,
        seat: Seat,
        rounds: usize,
    ) -> Served<Vec<Decision>> {
        let copy = table.clone();
        let follow = move |log: &[Entry]| decisions_in(&copy, log, seat, rounds);
        Ok(self
            .replay(table, follow)
            .await?
            .ok_or(RequestError::NoHistory)?)
    }

    /// A long game takes milliseconds, so no async thread is used.
    async fn replay<T: Send + 'static>(
        &self,
        table: &Table,
        read: impl FnOnce(&[Entry]) -> T + Send + 'static,
    ) -> Served<T> {
        let moves = (self.store.connect().await?)
            .moves(table.id(), table.move_count())
            .await?;
        let reading = tokio::task::spawn_blocking(move || Some(read(&read_log(&moves).ok()?)));
        Ok(reading
            .await
            .ok()
            .flatten()
            .ok_or(RequestError::NoHistory)?)
    }
}

pub(super) fn decisions_in(
    table: &Table,
    log: &[Entry],
    seat: Seat,
    rounds: usize,
) -> Option<Vec<Decision>> {
    let mut decisions = Decisions::of(seat);
    follow_log(table.rules(), log, |game, made| {
        if game.public().round < rounds {
            decisions.see(game, made);
        }
    })?;
    let mut decisions = decisions.finish();
    decisions.retain(|decision| table.was_holders_own(seat, decision.turn()));
    Some(decisions)
}
