//! Reading results: one person's totals, pace, partners and opponents.

use sqlx::{query, query_as};

use super::{Db, Result};
use crate::ids::{PersonId, ServerId};

/// Only the last two count games with computers. The rest count those with real cards too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    pub games: i64,
    pub wins: i64,
    pub losses: i64,
    pub average_score: Option<i32>,
    pub best_score: Option<i32>,
    pub clean_books: i64,
    pub dirty_books: i64,
    pub went_out: i64,
    pub usual_turn_seconds: Option<f64>,
    pub games_with_real_cards: i64,
    pub wins_with_real_cards: i64,
    pub games_with_computers: i64,
    pub wins_with_computers: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partner {
    pub name: String,
    pub games: i64,
    pub wins: i64,
}

/// The games that two people have both been dealt into, from the first one's side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub together: i64,
    pub won_together: i64,
    pub against: i64,
    pub won_against: i64,
    /// Those that the other person won.
    pub lost_against: i64,
}

impl Db {
    /// With no server, over every server and practice games.
    pub(crate) async fn totals(
        &mut self,
        person: PersonId,
        server: Option<ServerId>,
    ) -> Result<Totals> {
        let select = query_as!(
            Totals,
            r#"SELECT count(*) FILTER (WHERE among_people) AS "games!",
                      count(*) FILTER (WHERE among_people AND won) AS "wins!",
                      count(*) FILTER (WHERE among_people AND NOT won) AS "losses!",
                      (avg(score) FILTER (WHERE among_people))::integer AS average_score,
                      max(score) FILTER (WHERE among_people) AS best_score,
                      coalesce(sum(clean_books) FILTER (WHERE among_people), 0) AS "clean_books!",
                      coalesce(sum(dirty_books) FILTER (WHERE among_people), 0) AS "dirty_books!",
                      coalesce(sum(went_out) FILTER (WHERE among_people), 0) AS "went_out!",
                      exp(sum(log_seconds) FILTER (WHERE among_people)
                          / nullif(sum(turns) FILTER (WHERE among_people), 0)) AS usual_turn_seconds,
                      count(pad_id) AS "games_with_real_cards!",
                      count(pad_id) FILTER (WHERE won) AS "wins_with_real_cards!",
                      count(won) FILTER (WHERE NOT among_people) AS "games_with_computers!",
                      count(*) FILTER (WHERE NOT among_people AND won) AS "wins_with_computers!"
               FROM (SELECT among_people OR pad_id IS NOT NULL AS among_people, pad_id, won, score, clean_books,
                            dirty_books, went_out, log_seconds, turns
                     FROM results WHERE person_id = $1 AND ($2::bigint IS NULL OR server_id = $2)) AS own"#,
            person.to_sql(),
            server.map(ServerId::to_sql)
        );
        self.run(|db| select.fetch_one(db)).await
    }

    /// A mean is never below the geometric mean, so that stands in where the seconds were not all kept.
    pub(crate) async fn paces(
        &mut self,
        server: ServerId,
        people: &[PersonId],
        games: i64,
    ) -> Result<Vec<(PersonId, f64)>> {
        let people = Vec::from_iter(people.iter().map(|person| person.to_sql()));
        let select = query!(
            r#"SELECT person AS "person!", sum(seconds) / sum(turns) AS "pace!"
               FROM unnest($2::bigint[]) AS person, LATERAL (
                   SELECT turns, greatest(seconds, turns * exp(log_seconds / turns)) AS seconds FROM results
                   WHERE person_id = person AND server_id = $1 AND turns > 0 AND among_people
                   ORDER BY ended_at DESC LIMIT $3
               ) AS latest GROUP BY person"#,
            server.to_sql(),
            &people,
            games
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(rows.map(|row| (row.person.into(), row.pace)).collect())
    }

    /// A win and a loss are added to each share, so that one lucky game does not beat a long record.
    pub(crate) async fn best_partner(
        &mut self,
        person: PersonId,
        server: Option<ServerId>,
    ) -> Result<Option<Partner>> {
        let select = query_as!(
            Partner,
            r#"SELECT name, best.games AS "games!", best.wins AS "wins!" FROM (
                   SELECT partner, max(server_id) AS server, count(won) AS games, count(*) FILTER (WHERE won) AS wins
                   FROM (SELECT unnest(partners) AS partner, server_id, won FROM results
                         WHERE person_id = $1 AND ($2::bigint IS NULL OR server_id = $2) AND among_people) AS pairs
                   GROUP BY partner HAVING bool_or(won)
                   ORDER BY (count(*) FILTER (WHERE won) + 1.0) / (count(won) + 2) DESC, games DESC, partner LIMIT 1
               ) AS best JOIN ratings ON server_id = server AND person_id = partner"#,
            person.to_sql(),
            server.map(ServerId::to_sql)
        );
        self.run(|db| select.fetch_optional(db)).await
    }

    /// Each side's wins, in the games here that had just these people, on just these sides.
    pub(crate) async fn series(
        &mut self,
        server: ServerId,
        sides: &[Vec<PersonId>],
    ) -> Result<Vec<u32>> {
        let seated = (0..).zip(sides);
        let seated =
            seated.flat_map(|(side, people)| people.iter().map(move |it| (it.to_sql(), side)));
        let (people, teams): (Vec<i64>, Vec<i32>) = seated.unzip();
        let select = query!(
            r#"WITH games AS (
                   SELECT array_agg(DISTINCT team) FILTER (WHERE won) AS winners
                   FROM results JOIN unnest($2::bigint[], $3::integer[]) AS seated (person_id, team) USING (person_id)
                   WHERE server_id = $1 AND table_id IS NOT NULL GROUP BY table_id
                   HAVING count(*) = cardinality($2)
                      AND count(DISTINCT (side, team)) = ALL (ARRAY[count(DISTINCT side), count(DISTINCT team)])
                      AND count(*) = (SELECT count(*) FROM starters WHERE table_id = results.table_id)
               )
               SELECT team AS "side!", count(*) AS "wins!" FROM games, unnest(winners) AS team GROUP BY team"#,
            server.to_sql(),
            &people,
            &teams
        );
        let mut wins = vec![0; sides.len()];
        for row in self.run(|db| select.fetch_all(db)).await? {
            wins[row.side as usize] = row.wins as u32;
        }
        Ok(wins)
    }

    pub(crate) async fn head_to_head(
        &mut self,
        server: ServerId,
        one: PersonId,
        other: PersonId,
    ) -> Result<HeadToHead> {
        let select = query_as!(
            HeadToHead,
            r#"SELECT count(one.won) FILTER (WHERE one.side = other.side) AS "together!",
                      count(*) FILTER (WHERE one.side = other.side AND one.won) AS "won_together!",
                      count(coalesce(one.won, other.won)) FILTER (WHERE one.side <> other.side) AS "against!",
                      count(*) FILTER (WHERE one.side <> other.side AND one.won) AS "won_against!",
                      count(*) FILTER (WHERE one.side <> other.side AND other.won) AS "lost_against!"
               FROM results AS one JOIN results AS other USING (game, server_id)
               WHERE server_id = $1 AND one.person_id = $2 AND other.person_id = $3"#,
            server.to_sql(),
            one.to_sql(),
            other.to_sql()
        );
        self.run(|db| select.fetch_one(db)).await
    }
}
