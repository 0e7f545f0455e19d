//! What a finished game counts for. docs/stats.md gives these rules to players.

use super::{RatingChange, rating};
use crate::{
    engine::{PublicView, Seat},
    host::Table,
    store::{GameRow, Result, ResultRow, Starter, Transaction},
};

const FEWEST_RATED_ROUNDS: usize = 2;
const FEWEST_RATED_TURNS_EACH: usize = 8;

/// Writes down what a game that has just ended came to.
pub async fn record(tx: &mut Transaction, table: &Table) -> Result<Vec<RatingChange>> {
    let Some(game) = table.public().filter(|game| !game.scores.is_empty()) else {
        return Ok(Vec::new());
    };
    let starters = tx.starters(table.id()).await?;
    let among_people = starters.len() == game.players.len();
    let row = GameRow {
        table: table.id(),
        server: table.place().map(|place| place.server),
        ended: table.now(),
        among_people,
        rated: among_people && is_long_enough(game, table.ended_early()),
    };
    let result_of = |starter| result(table, game, &starters, starter);
    let results = Vec::from_iter(starters.iter().filter_map(result_of));
    for result in &results {
        if !tx.save_result(&row, result).await? {
            return Ok(Vec::new());
        }
    }
    match row.server.filter(|_| among_people) {
        Some(server) => rating::update(tx, server, &row, game, &results).await,
        None => Ok(Vec::new()),
    }
}

/// A game that was ended early is judged by the length that it was on course for,
/// so that ending it cannot make it unrated.
fn is_long_enough(game: &PublicView, ended_early: bool) -> bool {
    let played = game.scores.len();
    let rounds = (game.rules.rounds()).unwrap_or(played + usize::from(ended_early));
    let turns: usize = game.scores.iter().map(|round| round.turns).sum();
    rounds >= FEWEST_RATED_ROUNDS
        && turns * rounds / played >= FEWEST_RATED_TURNS_EACH * game.players.len()
}

/// Whoever is dealt a seat can lose with it, unless it was played without their being told.
/// They win only by seeing the game through.
fn result(
    table: &Table,
    game: &PublicView,
    starters: &[Starter],
    starter: &Starter,
) -> Option<ResultRow> {
    let ((person, name), seat) = (starter.person.clone()?, starter.seat);
    let (chair, side) = (table.seats().chairs().get(seat)?, game.side_of(seat));
    let stayed = chair.person().filter(|_| !chair.changed_hands);
    let played_most = stayed
        .is_some_and(|person| person.own_turns + person.automatic_turns >= person.covered_turns);
    let saw_it_through = played_most && !table.ended_early();
    let is_partner = |other: Seat| other != seat && game.side_of(other) == side;
    let partners = starters.iter().filter(|other| is_partner(other.seat));
    let mut result = ResultRow {
        person,
        name,
        side,
        partners: (partners.filter_map(|other| Some(other.person.as_ref()?.0))).collect(),
        won: match game.leaders().contains(&side) {
            true => saw_it_through.then_some(true),
            false => (!chair.untold).then_some(false),
        },
        may_fall: !chair.untold,
        turns: stayed.map_or(0, |person| person.own_turns),
        log_seconds: stayed.map_or(0.0, |person| person.log_seconds.into()),
        seconds: stayed.map_or(0.0, |person| person.seconds.into()),
        ..ResultRow::default()
    };
    if saw_it_through {
        result.score = Some(game.totals()[side]);
        for round in &game.scores {
            result.clean_books += round.sides[side].books.clean;
            result.dirty_books += round.sides[side].books.dirty;
            result.went_out += usize::from(round.went_out == Some(seat));
        }
    }
    Some(result)
}
