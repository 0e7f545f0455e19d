//! Leaderboards: the ratings, or the results of a season.

use super::SETTLED;
use crate::{
    host::{Service, when::Period},
    ids::ServerId,
    store::{Db, Measure, Result, Season, Standing},
};

const LINES_A_PAGE: i64 = 10;
/// One lucky game should not head the averages.
const FEWEST_SCORES: i64 = 3;

/// Which leaderboard. The default is everyone's rating as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranking {
    pub period: Period,
    pub by: Measure,
    pub of_pairs: bool,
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
    /// A page past the end gives the last.
    pub async fn leaderboard(
        &self,
        server: ServerId,
        ranking: Ranking,
        page: u32,
    ) -> Result<Leaderboard> {
        let mut db = self.store.connect().await?;
        let board = read_page(&mut db, server, ranking, page.into()).await?;
        if page == 0 || !board.lines.is_empty() {
            return Ok(board);
        }
        let last = read_page(&mut db, server, ranking, 0).await?.last_page();
        read_page(&mut db, server, ranking, last).await
    }
}

async fn read_page(
    db: &mut Db,
    server: ServerId,
    ranking: Ranking,
    page: i64,
) -> Result<Leaderboard> {
    let lines = page * LINES_A_PAGE..(page + 1) * LINES_A_PAGE;
    let season = Season {
        server,
        time: ranking.period.times(),
        by: ranking.by,
        fewest_scores: FEWEST_SCORES,
    };
    let lines = if ranking == Ranking::default() {
        db.ratings(server, SETTLED, None, lines).await?
    } else if ranking.of_pairs {
        db.rank_pairs(&season, lines).await?
    } else {
        db.rank_people(&season, lines).await?
    };
    Ok(Leaderboard { page, lines })
}
