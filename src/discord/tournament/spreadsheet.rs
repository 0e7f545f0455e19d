//! A tournament's results as CSV. docs/events.md lists the columns.

use super::title;
use crate::{
    discord::kit::{Message, as_text, csv},
    engine::text::listed,
    host::{
        Forfeit,
        tournament::{Outcome, Standing, Tournament},
    },
};

pub fn results(tournament: &Tournament) -> Message {
    let standings = tournament.standings();
    let rows = standings.iter().map(|it| row(it, tournament.team_size()));
    let text = csv([headings(tournament)].into_iter().chain(rows));
    let words = if tournament.status().is_open() {
        "so far "
    } else {
        ""
    };
    Message::text(format!("The results {words}of {}.", title(tournament))).with_download(
        "results.csv".into(),
        text,
        "The event's results, for a spreadsheet",
    )
}

fn headings(tournament: &Tournament) -> Vec<String> {
    let names = &["Name", "Partner"][..tournament.team_size()];
    let totals = ["Played", "Wins", "Points difference", "Points scored"];
    let of_game =
        |game| ["table", "score", "difference", "result"].map(|what| format!("Game {game} {what}"));
    let first = [&["Place"], names, &totals]
        .concat()
        .into_iter()
        .map(String::from);
    first
        .chain((1..=tournament.games_dealt()).flat_map(of_game))
        .chain(["Missed", "Left"].map(String::from))
        .collect()
}

fn row(standing: &Standing, team_size: usize) -> Vec<String> {
    let place = (standing.played > 0).then(|| standing.place.to_string());
    let name = |nth: usize| {
        standing
            .members
            .get(nth)
            .map(|it| as_text(&it.name))
            .unwrap_or_default()
    };
    let mut row = vec![place.unwrap_or_default()];
    row.extend((0..team_size).map(name));
    row.extend([standing.played, standing.wins].map(|it| it.to_string()));
    row.extend([standing.difference, standing.points].map(|it| it.to_string()));
    for (game, outcome) in standing.outcomes.iter().enumerate() {
        row.extend(match outcome {
            Some(outcome) => game_cells(outcome),
            None if standing.byes.contains(&game) => ["", "", "", "bye"].map(String::from),
            None => Default::default(),
        });
    }
    let leavers = standing.members.iter().filter(|it| it.has_left);
    row.push((standing.missed + standing.cut_short).to_string());
    row.push(as_text(&listed(leavers.map(|it| &it.name), "&")));
    row
}

fn game_cells(game: &Outcome) -> [String; 4] {
    let result = match game.won {
        Some(true) => "won",
        Some(false) => "lost",
        None => "no result",
    };
    let why = match game.forfeit {
        Some(Forfeit::Conceded) => " (conceded)",
        Some(Forfeit::Left) => " (left)",
        Some(Forfeit::Removed) => " (removed)",
        Some(Forfeit::NeverMoved) => " (never moved)",
        Some(Forfeit::Absent) => " (absent)",
        Some(Forfeit::Interfered) | None => "",
    };
    let score = game
        .score
        .map(|it| [it.points, it.difference].map(|it| it.to_string()));
    let [points, difference] = score.unwrap_or_default();
    [
        game.table.to_string(),
        points,
        difference,
        [result, why].concat(),
    ]
}
