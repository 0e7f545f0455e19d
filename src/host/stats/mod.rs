//! Results and ratings: recording them, and what `/stats` and `/leaderboard` show.

mod leaderboard;
mod memories;
mod rating;
mod real_cards;
mod records;
mod rerating;
mod results;
mod seasons;

pub use self::{
    leaderboard::{Leaderboard, Ranking},
    rating::shown_rating,
};
pub(super) use self::{
    memories::{memories, record_luck, series},
    real_cards::record_pad,
    rerating::replace_results,
    results::record,
};
use crate::{
    host::Service,
    ids::{PersonId, ServerId},
    store::{HeadToHead, LuckRow, Partner, Result, Standing, Totals},
};

/// A rating is provisional until its games' weights add up to this.
const SETTLED: f64 = 3.0;
const GAMES_FOR_PACE: i64 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub totals: Totals,
    pub luck: LuckRow,
    pub best_partner: Option<Partner>,
    pub standing: Option<Standing>,
}

impl Service {
    /// A person's figures in one server. With none, their totals everywhere, and no rating.
    pub async fn stats(&self, person: PersonId, server: Option<ServerId>) -> Result<Stats> {
        let mut db = self.store.connect().await?;
        let mut standings = match server {
            Some(server) => db.ratings(server, SETTLED, Some(person), 0..1).await?,
            None => Vec::new(),
        };
        Ok(Stats {
            totals: db.totals(person, server).await?,
            luck: db.luck(person, server).await?,
            best_partner: db.best_partner(person, server).await?,
            standing: standings.pop(),
        })
    }

    /// The mean seconds that a turn by hand took in each one's latest games here, for those who have any.
    pub async fn paces(
        &self,
        server: ServerId,
        people: &[PersonId],
    ) -> Result<Vec<(PersonId, f64)>> {
        let mut db = self.store.connect().await?;
        db.paces(server, people, GAMES_FOR_PACE).await
    }

    pub async fn head_to_head(
        &self,
        server: ServerId,
        one: PersonId,
        other: PersonId,
    ) -> Result<HeadToHead> {
        let mut db = self.store.connect().await?;
        db.head_to_head(server, one, other).await
    }
}
