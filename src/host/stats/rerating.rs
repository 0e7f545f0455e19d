//! Changing the results of a game that is in the past, and working the ratings out again.
//!
//! The server's rated games are played through twice, as they were and as they are, and each rating
//! moves by the difference. Where a player has been forgotten the games can no longer be rated as
//! they were, and a rating that the change does not reach still stays as it is.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::Timestamp;

use super::rating::{LEAST_UNCERTAINTY, REPEAT_WINDOW, after_meetings, new_skills};
use crate::{
    ids::{GameId, PersonId, ServerId},
    store::{GameRow, RatedRow, Result, ResultRow, Skill, Transaction},
};

/// Far less than shows as a point.
const NEGLIGIBLE: f64 = 1e-6;

#[derive(Default)]
struct Replayed {
    skills: HashMap<PersonId, Skill>,
    gains: HashMap<(GameId, PersonId), f64>,
}

/// With nothing new, the game's results are only taken back.
pub(in crate::host) async fn replace_results(
    tx: &mut Transaction,
    (game, server): (GameId, Option<ServerId>),
    new: Option<(GameRow, Vec<ResultRow>)>,
) -> Result<()> {
    let mut before = None;
    if let Some(server) = server {
        let players = new.as_ref().map_or(&[][..], |(_, results)| results);
        tx.lock_ratings(server, players).await?;
        if new.as_ref().is_some_and(|(row, _)| row.weight > 0.0) || tx.is_rated(game).await? {
            before = Some((server, tx.rated_rows(server).await?));
        }
    }
    tx.delete_results(game).await?;
    if let Some((row, results)) = &new {
        for result in results {
            tx.save_result(row, result).await?;
        }
    }
    let Some((server, before)) = before else {
        return Ok(());
    };
    let after = tx.rated_rows(server).await?;
    let stored = BTreeMap::from_iter(tx.skills(server).await?);
    let working = tokio::task::spawn_blocking(move || {
        let (before, after) = (replay(&before), replay(&after));
        (
            skills(&stored, &before, &after),
            gains(game, &before, &after),
        )
    });
    let (skills, gains) =
        (working.await).unwrap_or_else(|it| std::panic::resume_unwind(it.into_panic()));
    tx.save_skills(server, &skills).await?;
    tx.add_to_gains(&gains).await
}

fn replay(rows: &[RatedRow]) -> Replayed {
    let mut replayed = Replayed::default();
    let mut lately: HashMap<PersonId, Vec<(GameId, Timestamp, f64)>> = HashMap::new();
    for rows in rows.chunk_by(|one, other| one.game == other.game) {
        let RatedRow { game, ended, .. } = rows[0];
        for row in rows {
            let games = lately.entry(row.person).or_default();
            games.retain(|&(_, at, _)| at > ended - REPEAT_WINDOW);
        }
        let shared = |(one, other): (&RatedRow, &RatedRow)| {
            let theirs = &lately[&other.person];
            let both = lately[&one.person].iter().filter(|it| theirs.contains(it));
            both.map(|&(.., weight)| weight).sum()
        };
        let pairs = rows
            .iter()
            .flat_map(|one| rows.iter().map(move |it| (one, it)));
        let opponents = pairs.filter(|(one, other)| one.side < other.side);
        let weight = after_meetings(rows[0].weight, opponents.map(shared).fold(0.0, f64::max));
        let players = Vec::from_iter(
            rows.iter()
                .map(|it| (it.person, it.side, it.stake.as_ref())),
        );
        let beside = |row: &RatedRow| rows.iter().filter(|it| it.side == row.side).count();
        let side_size = rows.iter().map(beside).max().unwrap_or(1);
        let rating = |person| Some(replayed.skills.get(&person)?.rating);
        for (nth, old, new) in new_skills(&players, side_size, rating, weight) {
            let person = rows[nth].person;
            let skill = replayed.skills.entry(person).or_default();
            (skill.rating, skill.experience) = (new, skill.experience + weight);
            (replayed.gains).insert((game, person), new.rating - old.rating);
        }
        for row in rows {
            let games = lately.entry(row.person).or_default();
            games.push((game, ended, row.weight));
        }
    }
    replayed
}

/// Those that change, with None for someone who has no rated game left.
fn skills(
    stored: &BTreeMap<PersonId, Skill>,
    before: &Replayed,
    after: &Replayed,
) -> Vec<(PersonId, Option<Skill>)> {
    let people = BTreeSet::from_iter(before.skills.keys().chain(after.skills.keys()));
    let changed = (people.into_iter()).filter(|it| before.skills.get(it) != after.skills.get(it));
    let moved = |person: &PersonId| {
        let mut new = *after.skills.get(person)?;
        let [stored, old] = [stored.get(person), before.skills.get(person)]
            .map(|it| it.copied().unwrap_or_default());
        new.rating.rating += stored.rating.rating - old.rating.rating;
        new.rating.uncertainty += stored.rating.uncertainty - old.rating.uncertainty;
        new.rating.uncertainty = new.rating.uncertainty.max(LEAST_UNCERTAINTY);
        new.experience = (new.experience + (stored.experience - old.experience)).max(0.0);
        Some(new)
    };
    changed.map(|person| (*person, moved(person))).collect()
}

/// What to add to each. The changed game's results have just been written, with none.
fn gains(changed: GameId, before: &Replayed, after: &Replayed) -> Vec<(GameId, PersonId, f64)> {
    let more = |(&(game, person), gain): (&(GameId, PersonId), &f64)| {
        let old = before
            .gains
            .get(&(game, person))
            .filter(|_| game != changed);
        (game, person, gain - old.unwrap_or(&0.0))
    };
    let all = after.gains.iter().map(more);
    all.filter(|it| it.2.abs() > NEGLIGIBLE).collect()
}
