//! A server's results added up over a stretch of time, for each person or each pair.

use std::ops::Range;

use jiff::Timestamp;
use sqlx::{query, query_as};

use super::{Db, Result, millis};
use crate::ids::{PersonId, ServerId};

/// What a leaderboard is in the order of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    #[default]
    Rating,
    Wins,
    AverageScore,
}

impl Measure {
    pub const ALL: [Measure; 3] = [Measure::Rating, Measure::Wins, Measure::AverageScore];

    pub fn name(self) -> &'static str {
        ["rating", "wins", "average"][self as usize]
    }
}

/// A person's or a pair's line of a leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub person: PersonId,
    pub name: String,
    pub partner: Option<i64>,
    pub partner_name: Option<String>,
    /// Whether someone else who has played in the server has that name. The same for the partner.
    pub has_namesake: bool,
    pub partner_has_namesake: bool,
    /// A skill, a change of skill, a number of wins or a score.
    pub figure: f64,
    /// Those that were won or lost, rated or not.
    pub games: i32,
    pub wins: i32,
    /// Those that are stand above the rest.
    pub is_settled: bool,
    /// From 1. Equal figures share a place.
    pub place: i64,
    /// How many lines the whole leaderboard has.
    pub out_of: i64,
}

impl Standing {
    pub fn includes(&self, person: PersonId) -> bool {
        self.person == person || self.partner == Some(person.to_sql())
    }
}

/// Which results to add up, and how.
pub struct Scope {
    pub server: ServerId,
    pub time: Range<Timestamp>,
    pub only_events: bool,
    pub by: Measure,
    /// An average of fewer scores is not settled.
    pub fewest_scores: i64,
}

/// `played` is a query with a row for each game of each person or pair.
macro_rules! rank {
    ($db:expr, $scope:expr, $lines:expr, $played:literal) => {{
        let select = query_as!(
            Standing,
            "WITH played AS (" + $played + r#"), totals AS (
                   SELECT person, partner, count(*)::integer AS games, (count(*) FILTER (WHERE won))::integer AS wins,
                          CASE $4 WHEN 'rating' THEN sum(gain) FILTER (WHERE rated)
                                  WHEN 'wins' THEN count(*) FILTER (WHERE won)
                                  ELSE round(avg(score))::float8 END AS figure,
                          $4 <> 'average' OR count(score) >= $5 AS is_settled
                   FROM played WHERE won IS NOT NULL AND (NOT $8 OR tournament_id IS NOT NULL) GROUP BY person, partner
                   HAVING NOT ARRAY[person, partner] && ARRAY (SELECT person_id FROM ratings WHERE server_id = $1 AND is_hidden)
               ), namesakes AS (
                   SELECT unnest(array_agg(person_id)) AS id FROM ratings WHERE server_id = $1
                   GROUP BY lower(name) HAVING count(*) > 1
               ), page AS (
                   SELECT *, count(*) OVER () AS out_of,
                          rank() OVER (ORDER BY is_settled DESC, figure DESC,
                                                CASE $4 WHEN 'wins' THEN games END) AS place
                   FROM totals WHERE figure IS NOT NULL ORDER BY place, person, partner OFFSET $6 LIMIT $7
               )
               SELECT person AS "person!", partner AS "partner?", figure AS "figure!", games AS "games!",
                      wins AS "wins!", is_settled AS "is_settled!", place AS "place!", out_of AS "out_of!",
                      coalesce((SELECT name FROM ratings WHERE server_id = $1 AND person_id = person), '') AS "name!",
                      (SELECT name FROM ratings WHERE server_id = $1 AND person_id = partner) AS partner_name,
                      person IN (TABLE namesakes) AS "has_namesake!",
                      coalesce(partner IN (TABLE namesakes), false) AS "partner_has_namesake!"
               FROM page ORDER BY place, person, partner"#,
            $scope.server.to_sql(),
            millis($scope.time.start),
            millis($scope.time.end),
            $scope.by.name(),
            $scope.fewest_scores,
            $lines.start,
            $lines.end - $lines.start,
            $scope.only_events
        );
        $db.run(|db| select.fetch_all(db)).await
    }};
}

impl Db {
    /// Some lines of a server's ratings, or one person's. A rating is settled with this much experience.
    pub(crate) async fn ratings(
        &mut self,
        server: ServerId,
        settled: f64,
        only: Option<PersonId>,
        lines: Range<i64>,
    ) -> Result<Vec<Standing>> {
        let select = query_as!(
            Standing,
            r#"SELECT *, NULL::bigint AS partner, NULL::text AS partner_name, false AS "partner_has_namesake!",
                      lower(name) IN (SELECT lower(name) FROM ratings WHERE server_id = $1 GROUP BY 1 HAVING count(*) > 1)
                          AS "has_namesake!"
               FROM (
                   SELECT * FROM (
                       SELECT person_id AS person, name, skill AS "figure!", experience >= $2 AS "is_settled!",
                              rank() OVER (ORDER BY experience >= $2 DESC, skill DESC) AS "place!",
                              count(*) OVER () AS "out_of!"
                       FROM ratings WHERE server_id = $1 AND skill IS NOT NULL AND NOT is_hidden
                   ) AS board
                   WHERE $3::bigint IS NULL OR person = $3
                   ORDER BY "place!", person OFFSET $4 LIMIT $5
               ) AS page, LATERAL (
                   SELECT count(won)::integer AS "games!", (count(*) FILTER (WHERE won))::integer AS "wins!"
                   FROM results WHERE person_id = person AND server_id = $1 AND among_people
               ) AS record
               ORDER BY "place!", person"#,
            server.to_sql(),
            settled,
            only.map(PersonId::to_sql),
            lines.start,
            lines.end - lines.start
        );
        self.run(|db| select.fetch_all(db)).await
    }

    /// Everyone who has played in a server, by name.
    pub(crate) async fn players_in(&mut self, server: ServerId) -> Result<Vec<(PersonId, String)>> {
        let select = query!(
            "SELECT person_id, name FROM ratings WHERE server_id = $1 ORDER BY lower(name), person_id",
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(Vec::from_iter(
            rows.map(|it| (it.person_id.into(), it.name)),
        ))
    }

    pub(crate) async fn set_hidden(
        &mut self,
        server: ServerId,
        person: PersonId,
        is_hidden: bool,
    ) -> Result<()> {
        self.execute(query!(
            "UPDATE ratings SET is_hidden = $3 WHERE server_id = $1 AND person_id = $2 AND is_hidden <> $3",
            server.to_sql(),
            person.to_sql(),
            is_hidden
        ))
        .await
    }

    pub(crate) async fn rank_people(
        &mut self,
        scope: &Scope,
        lines: Range<i64>,
    ) -> Result<Vec<Standing>> {
        rank!(
            self,
            scope,
            lines,
            "SELECT person_id AS person, NULL::bigint AS partner, rated, won, score, gain, tournament_id FROM results
             WHERE server_id = $1 AND ended_at >= $2 AND ended_at < $3 AND among_people"
        )
    }

    /// A pair has a win or a score only if both saw the game through.
    pub(crate) async fn rank_pairs(
        &mut self,
        scope: &Scope,
        lines: Range<i64>,
    ) -> Result<Vec<Standing>> {
        rank!(
            self,
            scope,
            lines,
            "SELECT one.person_id AS person, other.person_id AS partner, one.rated, one.won AND other.won AS won,
                    (one.score + other.score) / 2 AS score, (one.gain + other.gain) / 2 AS gain, one.tournament_id
             FROM results AS one JOIN results AS other ON other.game = one.game AND other.person_id = one.partners[1]
             WHERE one.server_id = $1 AND one.ended_at >= $2 AND one.ended_at < $3 AND one.among_people
               AND cardinality(one.partners) = 1 AND one.person_id < one.partners[1]"
        )
    }
}
