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
    store::{GameRow, Result, ResultRow, Stake, Transaction},
};

/// Each full game that two opponents have shared within this time halves a game's weight.
pub(super) const REPEAT_WINDOW: SignedDuration = SignedDuration::from_hours(24);
/// Keeps a long-standing rating able to move.
pub(super) const LEAST_UNCERTAINTY: f64 = 2.5;

/// A skill as players see it: 1000 for a newcomer.
pub fn shown_rating(skill: f64) -> i64 {
    (skill * 40.0).round() as i64
}

/// Someone in a rated game, with their side. Their rating counts even if it is not at stake.
pub(super) type Contender<'a> = (PersonId, usize, Option<&'a Stake>);

/// What a game weighs once two of its opponents have shared so many others.
pub(super) fn after_meetings(weight: f64, meetings: f64) -> f64 {
    weight * 0.5_f64.powf(meetings.min(60.0))
}

pub(super) async fn update(
    tx: &mut Transaction,
    server: ServerId,
    row: &GameRow,
    side_size: usize,
    results: &[ResultRow],
) -> Result<Vec<RatingChange>> {
    let known = tx.lock_ratings(server, results).await?;
    if row.weight == 0.0 {
        return Ok(Vec::new());
    }
    let meetings = tx
        .recent_meetings(row.id, row.ended - REPEAT_WINDOW)
        .await?;
    let weight = after_meetings(row.weight, meetings);
    let rating = |person| known.iter().find(|it| it.0 == person).map(|it| it.1);
    let players =
        Vec::from_iter((results.iter()).map(|it| (it.person, it.side, it.stake.as_ref())));
    let mut changes = Vec::new();
    for (nth, old, new) in new_skills(&players, side_size, rating, weight) {
        let result = &results[nth];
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

/// The place among `players`, the old and the new, of everyone whose rating is at stake.
pub(super) fn new_skills(
    players: &[Contender],
    side_size: usize,
    rating_of: impl Fn(PersonId) -> Option<WengLinRating>,
    weight: f64,
) -> Vec<(usize, WengLinRating, WengLinRating)> {
    let on = |side: usize| (0..players.len()).filter(move |&it| players[it].1 == side);
    let stakes = players.iter().filter_map(|it| it.2);
    let sides = stakes.map(|it| it.totals.len()).min().unwrap_or(0);
    let before = Vec::from_iter((0..sides).map(|side| {
        let ratings = on(side).map(|it| rating_of(players[it].0).unwrap_or_default());
        let mut team = Vec::from_iter(ratings);
        // Someone since forgotten counts as a newcomer.
        team.resize(side_size.max(team.len()), WengLinRating::new());
        team
    }));
    let mut skills = Vec::new();
    for side in 0..sides {
        for (nth, player) in on(side).enumerate() {
            let Some(stake) = players[player].2 else {
                continue;
            };
            let (old, new) = (before[side][nth], rate(&before, &stake.totals)[side][nth]);
            let most = if stake.may_rise { f64::MAX } else { 0.0 };
            let least = if stake.may_fall { f64::MIN } else { 0.0 };
            let doubt = old.uncertainty + weight * (new.uncertainty - old.uncertainty);
            let skill = WengLinRating {
                rating: old.rating + (weight * (new.rating - old.rating)).clamp(least, most),
                uncertainty: doubt.max(LEAST_UNCERTAINTY),
            };
            skills.push((player, old, skill));
        }
    }
    skills
}

/// None if the game cannot move this player's rating.
pub(super) fn stake(game: &PublicView, side: usize, verdict: &Verdict) -> Option<Stake> {
    let mut totals = game.totals();
    let leads = totals.iter().all(|&other| other <= totals[side]);
    match verdict.won {
        Some(true) if !verdict.saw_it_through => totals[side] = i32::MAX,
        Some(false) if leads || verdict.forfeit == Some(Forfeit::Conceded) => {
            totals[side] = i32::MIN
        }
        _ => {}
    }
    (verdict.won.is_some() && (verdict.may_rise || verdict.may_fall)).then_some(Stake {
        totals,
        may_rise: verdict.may_rise,
        may_fall: verdict.may_fall,
    })
}

fn rate(teams: &[Vec<WengLinRating>], totals: &[i32]) -> Vec<Vec<WengLinRating>> {
    let ranked = teams.iter().zip(totals).map(|(team, own)| {
        let ahead = totals.iter().filter(|&other| other > own).count();
        (team.as_slice(), MultiTeamOutcome::new(ahead))
    });
    weng_lin_multi_team(&Vec::from_iter(ranked), &WengLinConfig::new())
}
