//! Score sheets, totals and the winner.

use super::Style;
use crate::{
    engine::{
        ScoreItem, Scoring, Seat, SideScore,
        rules::MAX_ROUNDS,
        text::{count, listed, plural},
    },
    render::{
        Scene,
        words::{first_to_fit, joined},
    },
};

const LONGEST: usize = 3000;

/// A finished round (from 0) item by item, in at most 3,000 characters.
pub fn round_sheet(scene: Scene, round: usize, style: Style) -> String {
    let scores = &scene.table.scores;
    let name = style.bold(&scene.round_name(round));
    let Some(sheet) = scores.get(round) else {
        return format!("{name} has not been scored.");
    };
    let ending = match sheet.went_out {
        Some(seat) => format!("{} went out", style.bold(&scene.name(seat))),
        None if sheet.scoring == Scoring::Played => "the stock ran out".into(),
        None => "nobody is down as going out".into(),
    };
    let side = |side: usize, in_columns: bool| {
        let score = &sheet.sides[side];
        let so_far = scores[..=round].iter().map(|past| past.sides[side].total());
        let item = |(label, value): (String, i32)| {
            if in_columns {
                format!("{label:<18}{:>7}", style.points(value))
            } else {
                format!("{label}: {}", style.points(value))
            }
        };
        let joint = if in_columns { "\n  " } else { style.gap() };
        format!(
            "{}: {} this round, {} in all\n{}{}",
            style.bold(&scene.side_name(side)),
            style.bold(&style.points(score.total())),
            style.points(so_far.sum()),
            style.indent(),
            joined(items(score, style).into_iter().map(item), joint),
        )
    };
    let wording = |in_columns| {
        let sides = (0..sheet.sides.len()).map(|n| side(n, in_columns));
        format!("{name}: {ending}.\n\n{}", joined(sides, "\n\n"))
    };
    first_to_fit(
        LONGEST,
        [style == Style::Plain, false].into_iter().map(wording),
    )
}

/// The cards laid and held always, and whatever else scored.
fn items(score: &SideScore, style: Style) -> Vec<(String, i32)> {
    let label = |item| match item {
        ScoreItem::Books(kind) => {
            let made = score.books.by_kind().find(|it| it.0 == kind);
            let books = count(made.map_or(0, |it| it.1), &format!("{} book", kind.word()));
            format!("{}{books}", style.book_mark(kind))
        }
        _ => item.name().to_lowercase(),
    };
    let is_shown = |item: &ScoreItem| {
        let is_bare = score.other != 0 && score.other == score.total();
        matches!(item, ScoreItem::Laid | ScoreItem::Held) && !is_bare || score.points(*item) != 0
    };
    let shown = ScoreItem::ALL.into_iter().filter(is_shown);
    shown
        .map(|item| (label(item), score.points(item)))
        .collect()
}

/// Each side's total, rounds, and points on the table, best first, in at most 3,000 characters.
pub fn scores(scene: Scene, style: Style) -> String {
    let table = scene.table;
    let totals = scene.table.totals();
    let finished = table.scores.len();
    let mut heading = match finished {
        0 => "No round has been finished".into(),
        _ => style.bold(&format!("Scores after {}", count(finished, "round"))),
    };
    match table.rules.rounds() {
        _ if scene.is_over() => {}
        Some(rounds) => heading += &format!(" ({} to go)", rounds.saturating_sub(finished)),
        None => heading += &format!(" (playing to {})", style.points(table.rules.target_score)),
    }
    let side = |side: usize, most_rounds: usize| {
        let name = style.bold(&scene.side_name(side));
        let mut text = format!("{name}: {}", style.points(totals[side]));
        if let Some(on_table) = scene.on_table(side) {
            text += &format!(", and {} on the table", style.points(on_table));
        }
        if finished > 1 {
            let shown = &table.scores[finished.saturating_sub(most_rounds)..];
            let label = match shown.len() {
                last if last < finished => format!("Last {last} rounds"),
                _ => "Rounds".into(),
            };
            let rounds = shown
                .iter()
                .map(|round| style.points(round.sides[side].total()));
            let rounds = joined(rounds, style.gap());
            text += &format!("\n{}{label}: {rounds}", style.indent());
        }
        text
    };
    let wording = |most_rounds| {
        let sides = scene.standings().into_iter().map(|n| side(n, most_rounds));
        format!("{heading}\n{}", joined(sides, "\n"))
    };
    first_to_fit(LONGEST, (2..=MAX_ROUNDS).rev().step_by(4).map(wording))
}

/// Who won, or who leads a game that is still being played.
/// `you` is a reader whose seat the scene names "You".
pub fn result(scene: Scene, style: Style, you: Option<Seat>) -> String {
    let table = scene.table;
    let leaders = scene.table.leaders();
    let early = match table.scores.len() {
        _ if !scene.ended_early() => String::new(),
        0 => " The game was ended early.".into(),
        rounds => format!(
            " The game was ended early, after {}.",
            count(rounds, "round")
        ),
    };
    if let Some(winners @ [first, ..]) = scene.other_winners() {
        let names = listed(winners.iter().map(|&it| style.bold(&scene.name(it))), "&");
        let verb = plural(winners.len(), "wins", "win");
        let side = table.side_of(*first);
        let total = (leaders.contains(&side))
            .then(|| format!(" with {} points", style.points(table.totals()[side])));
        return format!("{names} {verb}{}.{early}", total.unwrap_or_default());
    }
    let Some(&first) = leaders.first() else {
        return if scene.is_over() {
            "The game ended before a round was finished, so nobody wins.".into()
        } else {
            "No round has been finished yet.".into()
        };
    };
    let is_singular = table.rules.side_size == 1 && you != table.seats_of(first).next();
    let stem = if scene.is_over() { "win" } else { "lead" };
    let verb = match leaders.len() {
        1 if is_singular => format!("{stem}s"),
        1 => stem.into(),
        _ => format!("share the {stem}"),
    };
    let names = leaders.iter().map(|&n| style.bold(&scene.side_name(n)));
    let total = style.points(table.totals()[first]);
    let names = listed(names, "and");
    if scene.other_winners().is_some() {
        return format!("Nobody wins. {names} had the top score, {total} points.{early}");
    }
    format!("{names} {verb} with {total} points.{early}")
}
