//! What people will remember of a game.

use super::Style;
use crate::{
    engine::{
        Feats, RoundScore, SideScore,
        text::{count, listed},
    },
    render::Scene,
};

const MOST: usize = 3;
/// A highlight that more than this many share is left out.
const MOST_SHARING: usize = 2;

/// Up to three awards. `feats` are by seat, or empty where there is no log.
pub fn highlights(scene: Scene, feats: &[Feats], style: Style) -> Vec<String> {
    let award = |title: &str, noun: &str, measure: fn(&Feats) -> usize| {
        let (seats, most) = foremost(feats.iter().map(measure).collect())?;
        let each = if seats.len() > 1 { " each" } else { "" };
        let names = seats.into_iter().map(|seat| style.bold(&scene.name(seat)));
        Some(format!(
            "{title}: {}, {}{each}.",
            listed(names, "and"),
            count(most, noun)
        ))
    };
    let found = [
        comeback(scene, style),
        award("Biggest pile picked up", "card", |it| it.biggest_take),
        award("Most laid in one turn", "card", |it| it.most_laid),
        award("Caught holding", "red three", |it| it.red_threes_caught),
        best_round(scene, style),
        award("Picked up the pile most", "time", |it| it.takes),
        most_outs(scene, style),
        most_books(scene, style),
        worst_threes(scene, style),
        award("First into the foot", "round", |it| it.first_in_foot),
        award("Most laid in all", "card", |it| it.laid),
    ];
    found.into_iter().flatten().take(MOST).collect()
}

/// The side, round and value of the highest of one measure; the earliest of equals.
fn record(scene: Scene, measure: impl Fn(&SideScore) -> i32) -> Option<(usize, usize, i32)> {
    let rounds = scene.table.scores.iter().enumerate();
    let all = rounds.flat_map(|(round, sheet)| {
        let sides = sheet.sides.iter().enumerate();
        sides.map(move |(side, score)| (side, round + 1, score))
    });
    all.map(|(side, round, score)| (side, round, measure(score)))
        .rev()
        .max_by_key(|&(.., value)| value)
        .filter(|&(.., value)| value > 0)
}

/// Those with the highest count, unless it is nothing or everyone's.
fn foremost(counts: Vec<usize>) -> Option<(Vec<usize>, usize)> {
    let most = counts.iter().copied().max()?;
    let holders: Vec<_> = (0..counts.len()).filter(|&n| counts[n] == most).collect();
    (holders.len() <= MOST_SHARING && holders.len() < counts.len()).then_some((holders, most))
}

fn comeback(scene: Scene, style: Style) -> Option<String> {
    let (&[winner], None) = (&scene.table.leaders()[..], scene.other_winners()) else {
        return None;
    };
    let mut totals = vec![0; scene.table.sides.len()];
    let behind = |(round, sheet): (usize, &RoundScore)| {
        for (total, score) in totals.iter_mut().zip(&sheet.sides) {
            *total += score.total();
        }
        Some((totals.iter().max()? - totals[winner], round + 1))
    };
    let rounds = scene.table.scores.iter().enumerate();
    let (gap, round) = rounds
        .filter_map(behind)
        .max()
        .filter(|&(gap, _)| gap > 0)?;
    let name = style.bold(&scene.side_name(winner));
    let gap = style.points(gap);
    Some(format!(
        "Comeback: {name}, from {gap} behind after round {round}."
    ))
}

fn best_round(scene: Scene, style: Style) -> Option<String> {
    let (side, round, total) =
        record(scene, SideScore::total).filter(|_| scene.table.scores.len() > 1)?;
    let name = style.bold(&scene.side_name(side));
    let total = style.points(total);
    Some(format!(
        "Best round: {name}, with {total} in round {round}."
    ))
}

fn most_outs(scene: Scene, style: Style) -> Option<String> {
    let table = scene.table;
    let outs = |seat| {
        let rounds = table.scores.iter();
        rounds.filter(|round| round.went_out == Some(seat)).count()
    };
    let (seats, most) = foremost((0..table.players.len()).map(outs).collect())
        .filter(|_| table.scores.len() > 1)?;
    let names = seats.into_iter().map(|seat| style.bold(&scene.name(seat)));
    let names = listed(names, "and");
    Some(format!(
        "Went out most: {names}, in {}.",
        count(most, "round")
    ))
}

fn most_books(scene: Scene, style: Style) -> Option<String> {
    let table = scene.table;
    let books = |side: usize| {
        let rounds = table.scores.iter();
        rounds.map(|round| round.sides[side].books.total()).sum()
    };
    let (sides, most) = foremost((0..table.sides.len()).map(books).collect())?;
    let names = sides.into_iter().map(|n| style.bold(&scene.side_name(n)));
    let names = listed(names, "and");
    Some(format!("Most books: {names}, with {most}."))
}

fn worst_threes(scene: Scene, style: Style) -> Option<String> {
    let (side, round, cost) = record(scene, |score| -score.threes)?;
    let name = style.bold(&scene.side_name(side));
    let cost = style.points(cost);
    Some(format!(
        "Costliest threes: {name} lost {cost} in round {round}."
    ))
}
