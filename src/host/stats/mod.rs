//! Results and ratings: recording them, and what `/stats` and `/leaderboard` show.

mod rating;
mod results;

pub use self::rating::{RatingChange, shown_rating};
pub(super) use self::results::record;
pub use crate::store::{HeadToHead, Standing, Totals};
use crate::{
    host::Service,
    ids::{PersonId, ServerId},
    store::{Db, Partner, Result},
};

const LINES_A_PAGE: i64 = 10;
/// A rating is provisional until its games' weights add up to this.
const SETTLED: f64 = 3.0;
const GAMES_FOR_PACE: i64 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub totals: Totals,
    pub best_partner: Option<Partner>,
    pub standing: Option<Standing>,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    /// From 0.
    pub page: i64,
    pub lines: Vec<Standing>,
}

impl Leaderboard {
    pub fn last_page(&self) -> i64 {
        (self.lines.first()).map_or(0, |line| (line.out_of - 1) / LINES_A_PAGE)
    }
}

impl Service {
    /// A person's figures in one server. With none, their totals everywhere, and no rating.
    pub async fn stats(&self, person: PersonId, server: Option<ServerId>) -> Result<Stats> {
        let mut db = self.store.connect().await?;
        let mut standings = match server {
            Some(server) => db.standings(server, SETTLED, Some(person), 0..1).await?,
            None => Vec::new(),
        };
        Ok(Stats {
            totals: db.totals(person, server).await?,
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

    /// A page past the end gives the last.
    pub async fn leaderboard(&self, server: ServerId, page: u32) -> Result<Leaderboard> {
        let mut db = self.store.connect().await?;
        let board = read_page(&mut db, server, page.into()).await?;
        if page == 0 || !board.lines.is_empty() {
            return Ok(board);
        }
        let last = read_page(&mut db, server, 0).await?.last_page();
        read_page(&mut db, server, last).await
    }
}

async fn read_page(db: &mut Db, server: ServerId, page: i64) -> Result<Leaderboard> {
    let lines = page * LINES_A_PAGE..(page + 1) * LINES_A_PAGE;
    let lines = db.standings(server, SETTLED, None, lines).await?;
    Ok(Leaderboard { page, lines })
}
