//! Weng-Lin ratings, which handle partners, many sides and ties.

use jiff::SignedDuration;
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use crate::{
    engine::PublicView,
    host::{Forfeit, RatingChange, Verdict},
    ids::{PersonId, ServerId},
    store::{GameRow, Result, ResultRow, Transaction},
};

/// Each full game that two opponents have shared within this time halves a game's weight.
const REPEAT_WINDOW: SignedDuration = SignedDuration::from_hours(24);
/// Keeps a long-standing rating able to move.
const LEAST_UNCERTAINTY: f64 = 2.5;

/// A skill as players see it: 1000 for a newcomer.
pub fn shown_rating(skill: f64) -> i64 {
    (skill * 40.0).round() as i64
}

pub(super) async fn update(
    tx: &mut Transaction,
    server: ServerId,
    row: &GameRow,
    game: &PublicView,
    results: &[(ResultRow, Verdict)],
) -> Result<Vec<RatingChange>> {
    let players = Vec::from_iter(results.iter().map(|(result, _)| result));
    let known = tx.lock_ratings(server, &players).await?;
    if row.weight == 0.0 {
        return Ok(Vec::new());
    }
    let meetings = tx
        .recent_meetings(row.table, row.ended - REPEAT_WINDOW)
        .await?;
    let weight = row.weight * 0.5_f64.powf(meetings.min(60.0));
    let mut changes = Vec::new();
    for (result, old, new) in new_skills(game, results, &known, weight) {
        tx.save_rating(row, result, (old, new), weight).await?;
        changes.push(RatingChange {
            who: result.person,
            name: result.name.clone(),
            before: shown_rating(old.rating),
            after: shown_rating(new.rating),
        });
    }
    Ok(changes)
}

/// The old and the new, for everyone whose rating is at stake.
fn new_skills<'a>(
    game: &PublicView,
    results: &'a [(ResultRow, Verdict)],
    known: &[(PersonId, WengLinRating)],
    weight: f64,
) -> Vec<(&'a ResultRow, WengLinRating, WengLinRating)> {
    let players = |side: usize| results.iter().filter(move |it| it.0.side == side);
    let rating = |result: &ResultRow| match known.iter().find(|it| it.0 == result.person) {
        Some(&(_, rating)) => rating,
        None => WengLinRating::new(),
    };
    let before = Vec::from_iter((0..game.sides.len()).map(|side| {
        let mut team = Vec::from_iter(players(side).map(|(result, _)| rating(result)));
        // Someone since forgotten counts as a newcomer.
        team.resize(game.rules.side_size, WengLinRating::new());
        team
    }));
    let mut skills = Vec::new();
    for side in 0..game.sides.len() {
        for (nth, (result, verdict)) in players(side).enumerate() {
            if verdict.won.is_none() || !(verdict.may_rise || verdict.may_fall) {
                continue;
            }
            let old = rating(result);
            let new = rate(&before, &totals_as_judged(game, side, verdict))[side][nth];
            let most = if verdict.may_rise { f64::MAX } else { 0.0 };
            let least = if verdict.may_fall { f64::MIN } else { 0.0 };
            let doubt = old.uncertainty + weight * (new.uncertainty - old.uncertainty);
            let skill = WengLinRating {
                rating: old.rating + (weight * (new.rating - old.rating)).clamp(least, most),
                uncertainty: doubt.max(LEAST_UNCERTAINTY),
            };
            skills.push((result, old, skill));
        }
    }
    skills
}

/// A result that the score did not decide puts its player's side first or last.
fn totals_as_judged(game: &PublicView, side: usize, verdict: &Verdict) -> Vec<i32> {
    let mut totals = game.totals();
    let leads = totals.iter().all(|&other| other <= totals[side]);
    match verdict.won {
        Some(true) if !verdict.saw_it_through => totals[side] = i32::MAX,
        Some(false) if leads || verdict.forfeit == Some(Forfeit::Conceded) => {
            totals[side] = i32::MIN
        }
        _ => {}
    }
    totals
}

fn rate(teams: &[Vec<WengLinRating>], totals: &[i32]) -> Vec<Vec<WengLinRating>> {
    let ranked = teams.iter().zip(totals).map(|(team, own)| {
        let ahead = totals.iter().filter(|&other| other > own).count();
        (team.as_slice(), MultiTeamOutcome::new(ahead))
    });
    weng_lin_multi_team(&Vec::from_iter(ranked), &WengLinConfig::new())
}
