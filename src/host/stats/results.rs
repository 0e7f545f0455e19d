//! Writing down a finished game's verdicts, and how much the game weighs.

use super::{rating, records};
use crate::{
    engine::{PublicView, Seat},
    host::{BrokenRecord, RatingChange, Table, Verdict},
    store::{GameRow, Result, ResultRow, Starter, Transaction},
};

/// A game with fewer rounds than this, or fewer turns for each player, weighs less in proportion.
pub(super) const FULL_ROUNDS: f64 = 2.0;
const FULL_TURNS_EACH: f64 = 8.0;

/// Writes down what a game that has just ended came to.
pub async fn record(
    tx: &mut Transaction,
    table: &Table,
) -> Result<(Vec<RatingChange>, Vec<BrokenRecord>)> {
    let verdicts = table.verdicts();
    let is_decided = verdicts.iter().flatten().any(|it| it.won.is_some());
    let Some(game) = (table.public()).filter(|game| is_decided || !game.scores.is_empty()) else {
        return Ok(Default::default());
    };
    let starters = tx.starters(table.id()).await?;
    let among_people = starters.len() == game.players.len();
    let row = GameRow {
        id: table.id().into(),
        server: table.place().map(|place| place.server),
        ended: table.now(),
        among_people,
        weight: if among_people && !table.has_lost_its_rating() {
            weight(table, game)
        } else {
            0.0
        },
    };
    let result_of = |starter: &Starter| {
        let verdict = (*verdicts.get(starter.seat)?)?;
        result(table, game, &starters, starter, verdict)
    };
    let results = Vec::from_iter(starters.iter().filter_map(result_of));
    for result in &results {
        if !tx.save_result(&row, result).await? {
            return Ok(Default::default());
        }
    }
    let Some(server) = row.server.filter(|_| among_people) else {
        return Ok(Default::default());
    };
    let ratings = rating::update(tx, server, &row, game.rules.side_size, &results).await?;
    Ok((ratings, records::update(tx, &row, table, game).await?))
}

/// A game that was ended early is judged by the length that it was on course for,
/// so that ending it cannot make it weigh less. What the computer played after closing time shows nothing.
fn weight(table: &Table, game: &PublicView) -> f64 {
    let played = game.scores.len();
    let rounds = if table.was_played_out() {
        played
    } else {
        game.rules.rounds().unwrap_or(played.max(1) + 1)
    };
    let turns: usize = game.scores.iter().map(|round| round.turns).sum();
    let turns_each = (turns * rounds)
        .checked_div(played)
        .map_or(FULL_TURNS_EACH, |all| {
            all as f64 / game.players.len() as f64
        });
    let own_share = table
        .turns_at_closing()
        .map_or(1.0, |own| (own as f64 / turns.max(1) as f64).min(1.0));
    (rounds as f64 * own_share / FULL_ROUNDS).min(1.0) * (turns_each / FULL_TURNS_EACH).min(1.0)
}

fn result(
    table: &Table,
    game: &PublicView,
    starters: &[Starter],
    starter: &Starter,
    verdict: Verdict,
) -> Option<ResultRow> {
    let ((person, name), seat) = (starter.person.clone()?, starter.seat);
    let chair = table.seats().chairs().get(seat)?;
    let side = game.side_of(seat);
    let stayed = chair.person().filter(|_| !chair.changed_hands);
    let is_partner = |other: Seat| other != seat && game.side_of(other) == side;
    let partners = starters.iter().filter(|other| is_partner(other.seat));
    let mut result = ResultRow {
        person,
        name,
        side,
        partners: (partners.filter_map(|other| Some(other.person.as_ref()?.0))).collect(),
        won: verdict.won,
        stake: rating::stake(game, side, &verdict),
        turns: stayed.map_or(0, |person| person.own_turns),
        log_seconds: stayed.map_or(0.0, |person| person.log_seconds.into()),
        seconds: stayed.map_or(0.0, |person| person.seconds.into()),
        ..ResultRow::default()
    };
    if verdict.saw_it_through {
        add_figures(&mut result, game, seat);
    }
    Some(result)
}

pub(super) fn add_figures(result: &mut ResultRow, game: &PublicView, seat: Seat) {
    let side = game.side_of(seat);
    result.score = Some(game.totals()[side]);
    for round in &game.scores {
        result.clean_books += round.sides[side].books.clean;
        result.dirty_books += round.sides[side].books.dirty;
        result.went_out += usize::from(round.went_out == Some(seat));
    }
}
