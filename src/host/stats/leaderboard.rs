//! Leaderboards: the ratings, or the results of a season.

use std::ops::Range;

use jiff::{Timestamp, tz::TimeZone};

use super::SETTLED;
use crate::{
    host::{SeasonError, Served, Service, when::Period},
    ids::{SeasonId, ServerId},
    store::{Db, Measure, Result, Scope, Season, Standing},
};

const LINES_A_PAGE: i64 = 10;
const MOST_LINES: i64 = 10_000;
/// One lucky game should not head the averages.
const FEWEST_SCORES: i64 = 3;

/// Which leaderboard. The default is everyone's rating as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranking {
    pub period: Period,
    /// One of the server's own, in place of the period.
    pub season: Option<SeasonId>,
    pub by: Measure,
    pub of_pairs: bool,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    /// From 0.
    pub page: i64,
    pub lines: Vec<Standing>,
    pub season: Option<Season>,
    /// The server's, by which the period runs.
    pub zone: TimeZone,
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
    ) -> Served<Leaderboard> {
        let mut board = self.empty_board(server, ranking).await?;
        let mut db = self.store.connect().await?;
        let mut turn_to = async |board: &mut Leaderboard, page| -> Result<()> {
            let lines = page * LINES_A_PAGE..(page + 1) * LINES_A_PAGE;
            board.lines = read(&mut db, server, ranking, board, lines).await?;
            board.page = page;
            Ok(())
        };
        turn_to(&mut board, page.into()).await?;
        if page > 0 && board.lines.is_empty() {
            turn_to(&mut board, 0).await?;
            let last = board.last_page();
            turn_to(&mut board, last).await?;
        }
        Ok(board)
    }

    /// With its first 10,000 lines on one page.
    pub async fn whole_leaderboard(
        &self,
        server: ServerId,
        ranking: Ranking,
    ) -> Served<Leaderboard> {
        let mut board = self.empty_board(server, ranking).await?;
        let mut db = self.store.connect().await?;
        board.lines = read(&mut db, server, ranking, &board, 0..MOST_LINES).await?;
        Ok(board)
    }

    async fn empty_board(&self, server: ServerId, ranking: Ranking) -> Served<Leaderboard> {
        let mut season = None;
        if let Some(id) = ranking.season {
            let found = self
                .seasons(server)
                .await?
                .into_iter()
                .find(|it| it.id == id);
            season = Some(found.ok_or(SeasonError::NotFound)?);
        }
        Ok(Leaderboard {
            page: 0,
            lines: Vec::new(),
            season,
            zone: self.zone(Some(server)).await?,
        })
    }
}

async fn read(
    db: &mut Db,
    server: ServerId,
    ranking: Ranking,
    board: &Leaderboard,
    lines: Range<i64>,
) -> Result<Vec<Standing>> {
    let scope = Scope {
        server,
        time: match &board.season {
            Some(season) => season.began..season.ends.unwrap_or(Timestamp::MAX),
            None => ranking.period.times(&board.zone),
        },
        only_events: board.season.as_ref().is_some_and(|it| it.only_events),
        by: ranking.by,
        fewest_scores: FEWEST_SCORES,
    };
    if ranking == Ranking::default() {
        db.ratings(server, SETTLED, None, lines).await
    } else if ranking.of_pairs {
        db.rank_pairs(&scope, lines).await
    } else {
        db.rank_people(&scope, lines).await
    }
}
