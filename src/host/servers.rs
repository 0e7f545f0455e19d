//! What a server has chosen, besides its rules.

use jiff::tz::TimeZone;

use super::{Caller, Served, Service};
use crate::{engine::BookKind, ids::ServerId, render::BookNames};

impl Service {
    /// Says whether a server is new to the bot, which it is only once.
    pub async fn meet_server(&self, server: ServerId) -> Served<bool> {
        Ok(self.store.connect().await?.insert_server(server).await?)
    }

    /// Outside a server they are the usual ones.
    pub async fn book_names(&self, server: Option<ServerId>) -> Served<BookNames> {
        let Some(server) = server else {
            return Ok(BookNames::default());
        };
        let word = self.store.connect().await?.book_names(server).await?;
        Ok(word
            .as_deref()
            .and_then(BookNames::named)
            .unwrap_or_default())
    }

    /// UTC until a manager has chosen, and outside a server.
    pub async fn zone(&self, server: Option<ServerId>) -> Served<TimeZone> {
        let Some(server) = server else {
            return Ok(TimeZone::UTC);
        };
        let name = self.store.connect().await?.zone(server).await?;
        let zone = name.and_then(|name| TimeZone::get(&name).ok());
        Ok(zone.unwrap_or(TimeZone::UTC))
    }

    pub async fn set_zone(&self, caller: &Caller, zone: &str) -> Served<()> {
        let server = caller.managed_server()?;
        Ok(self.store.connect().await?.set_zone(server, zone).await?)
    }

    pub async fn set_book_names(&self, caller: &Caller, names: BookNames) -> Served<()> {
        let server = caller.managed_server()?;
        let mut db = self.store.connect().await?;
        Ok(db
            .set_book_names(server, names.word(BookKind::Clean))
            .await?)
    }
}
