//! A server's own seasons, and whom its leaderboards leave out.

use crate::{
    host::{Caller, SEASONS_PER_SERVER, SeasonError, Served, Service, house_rules::key_of},
    ids::{GameId, PersonId, ServerId},
    store::{CountedGame, Result, Season, Transaction},
};

impl Service {
    /// The newest first. Only that one can be running.
    pub async fn seasons(&self, server: ServerId) -> Result<Vec<Season>> {
        self.store.connect().await?.seasons(server).await
    }

    pub(in crate::host) async fn start_season(
        &self,
        tx: &mut Transaction,
        server: ServerId,
        season: &Season,
    ) -> Served<()> {
        tx.lock_server(server).await?;
        let others = tx.seasons(server).await?;
        let error = if others.iter().any(|it| !it.is_over(self.now())) {
            SeasonError::Running
        } else if others
            .iter()
            .any(|it| key_of(&it.name) == key_of(&season.name))
        {
            SeasonError::NameTaken
        } else if others.len() >= SEASONS_PER_SERVER {
            SeasonError::TooMany
        } else if season.ends.is_some_and(|end| end <= season.began) {
            SeasonError::Backwards
        } else {
            return Ok(tx.insert_season(server, season).await?);
        };
        Err(error.into())
    }

    pub(in crate::host) async fn end_season(
        &self,
        tx: &mut Transaction,
        server: ServerId,
    ) -> Served<()> {
        tx.lock_server(server).await?;
        let now = self.now();
        let running = (tx.seasons(server).await?.into_iter()).find(|it| !it.is_over(now));
        let id = running.ok_or(SeasonError::NoneRunning)?.id;
        Ok(tx.end_season(id, now).await?)
    }

    /// For a manager: everyone who has played in the server, by name.
    pub async fn players_in(&self, caller: &Caller) -> Served<Vec<(PersonId, String)>> {
        let server = caller.managed_server()?;
        Ok(self.store.connect().await?.players_in(server).await?)
    }

    /// Anyone can show themselves. Check first that someone who is to be hidden has left.
    pub async fn set_hidden(&self, caller: &Caller, person: PersonId, hides: bool) -> Served<()> {
        let server = match caller.server {
            Some(server) if person == caller.id && !hides => server,
            _ => caller.managed_server()?,
        };
        let mut db = self.store.connect().await?;
        Ok(db.set_hidden(server, person, hides).await?)
    }

    /// For a manager: one of the server's games that has results, or else the latest 200.
    pub async fn counted_games(
        &self,
        caller: &Caller,
        only: Option<GameId>,
    ) -> Served<Vec<CountedGame>> {
        let server = caller.managed_server()?;
        Ok(self
            .store
            .connect()
            .await?
            .counted_games(server, only)
            .await?)
    }
}
