//! Finding a result that has been written down, taking it back, and moving the ratings to suit.

use jiff::Timestamp;
use skillratings::weng_lin::WengLinRating;
use sqlx::{query, query_scalar};

use super::{Db, Result, Transaction, results::Stake, timestamp};
use crate::ids::{ChannelId, GameId, PersonId, ServerId, TournamentId};

/// A game that has results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountedGame {
    pub id: GameId,
    pub name: String,
    /// For a table in a thread of its own, the channel that holds it.
    pub channel: ChannelId,
    pub ended: Timestamp,
    pub event: Option<TournamentId>,
    /// Those who have a result, each with their side and their name.
    pub players: Vec<(PersonId, usize, String)>,
}

/// One person's part in a rated game.
pub struct RatedRow {
    pub game: GameId,
    pub ended: Timestamp,
    pub weight: f64,
    pub person: PersonId,
    pub side: usize,
    pub stake: Option<Stake>,
}

/// A rating, with the sum of its games' weights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill {
    pub rating: WengLinRating,
    pub experience: f64,
}

impl Db {
    /// One of a server's games, or else the latest 200.
    pub(crate) async fn counted_games(
        &mut self,
        server: ServerId,
        only: Option<GameId>,
    ) -> Result<Vec<CountedGame>> {
        let select = query!(
            r#"WITH games AS (
                   SELECT game FROM results WHERE game = $2 AND server_id = $1
                   UNION (SELECT game FROM results WHERE $2 IS NULL AND server_id = $1 AND among_people
                          ORDER BY ended_at DESC LIMIT 800)
               )
               SELECT game AS "game!", max(ended_at) AS "ended!", max(results.tournament_id) AS event,
                      max(coalesce(tables.name, pads.name)) AS "name!",
                      max(coalesce(parent_id, tables.channel_id, pads.channel_id)) AS "channel!",
                      array_agg(results.person_id ORDER BY side, results.person_id) AS "people!",
                      array_agg(side ORDER BY side, results.person_id) AS "sides!",
                      array_agg(coalesce(ratings.name, '') ORDER BY side, results.person_id) AS "names!"
               FROM games JOIN results USING (game)
               LEFT JOIN ratings USING (server_id, person_id)
               LEFT JOIN tables ON tables.id = table_id LEFT JOIN pads ON pads.id = pad_id
               GROUP BY game ORDER BY 2 DESC, game DESC LIMIT 200"#,
            server.to_sql(),
            only.map(GameId::to_sql)
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(Vec::from_iter(rows.map(|row| {
            let players = row.people.into_iter().zip(row.sides).zip(row.names);
            CountedGame {
                id: GameId(row.game),
                name: row.name,
                channel: row.channel.into(),
                ended: timestamp(row.ended),
                event: row.event.map(TournamentId),
                players: Vec::from_iter(
                    players.map(|((id, side), name)| (id.into(), side as usize, name)),
                ),
            }
        })))
    }

    pub(crate) async fn is_rated(&mut self, game: GameId) -> Result<bool> {
        let select = query_scalar!(
            r#"SELECT EXISTS (SELECT FROM results WHERE game = $1 AND rated) AS "is_rated!""#,
            game.0
        );
        self.run(|db| select.fetch_one(db)).await
    }

    /// All of a server's, in the order in which their games ended.
    pub(crate) async fn rated_rows(&mut self, server: ServerId) -> Result<Vec<RatedRow>> {
        let select = query!(
            r#"SELECT game AS "game!", ended_at, weight, person_id, side, judged, may_rise, may_fall FROM results
               WHERE server_id = $1 AND among_people AND rated ORDER BY ended_at, game, person_id"#,
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(Vec::from_iter(rows.map(|row| RatedRow {
            game: GameId(row.game),
            ended: timestamp(row.ended_at),
            weight: row.weight,
            person: row.person_id.into(),
            side: row.side as usize,
            stake: row.judged.map(|totals| Stake {
                totals,
                may_rise: row.may_rise,
                may_fall: row.may_fall,
            }),
        })))
    }

    pub(crate) async fn skills(&mut self, server: ServerId) -> Result<Vec<(PersonId, Skill)>> {
        let select = query!(
            r#"SELECT person_id, skill AS "skill!", uncertainty AS "uncertainty!", experience FROM ratings
               WHERE server_id = $1 AND skill IS NOT NULL"#,
            server.to_sql()
        );
        let rows = self.run(|db| select.fetch_all(db)).await?.into_iter();
        Ok(Vec::from_iter(rows.map(|row| {
            let rating = (row.skill, row.uncertainty).into();
            let experience = row.experience;
            (row.person_id.into(), Skill { rating, experience })
        })))
    }
}

/// The server's ratings have to be locked for these.
impl Transaction {
    /// With any record that it set.
    pub(crate) async fn delete_results(&mut self, game: GameId) -> Result<()> {
        self.execute(query!(
            "WITH unrecorded AS (DELETE FROM records WHERE table_id = $1) DELETE FROM results WHERE game = $1",
            game.0
        ))
        .await
    }

    /// None is for someone with no rated game left.
    pub(crate) async fn save_skills(
        &mut self,
        server: ServerId,
        skills: &[(PersonId, Option<Skill>)],
    ) -> Result<()> {
        let each = |part: fn(Skill) -> f64| Vec::from_iter(skills.iter().map(|it| it.1.map(part)));
        self.execute(query!(
            "UPDATE ratings SET skill = new.skill, uncertainty = new.doubt, experience = coalesce(new.experience, 0)
             FROM unnest($2::bigint[], $3::float8[], $4::float8[], $5::float8[]) AS new (id, skill, doubt, experience)
             WHERE server_id = $1 AND person_id = new.id",
            server.to_sql(),
            &Vec::from_iter(skills.iter().map(|it| it.0.to_sql())),
            &each(|it| it.rating.rating) as _,
            &each(|it| it.rating.uncertainty) as _,
            &each(|it| it.experience) as _
        ))
        .await
    }

    pub(crate) async fn add_to_gains(&mut self, more: &[(GameId, PersonId, f64)]) -> Result<()> {
        self.execute(query!(
            "UPDATE results SET gain = gain + more
             FROM unnest($1::bigint[], $2::bigint[], $3::float8[]) AS new (id, person, more)
             WHERE game = id AND person_id = person",
            &Vec::from_iter(more.iter().map(|it| it.0.to_sql())),
            &Vec::from_iter(more.iter().map(|it| it.1.to_sql())),
            &Vec::from_iter(more.iter().map(|it| it.2))
        ))
        .await
    }
}
