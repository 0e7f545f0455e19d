//! A tournament's results as CSV. docs/events.md lists the columns.

use csv::{Terminator, WriterBuilder};

use super::title;
use crate::{
    discord::kit::Message,
    engine::text::listed,
    host::{
        Forfeit,
        tournament::{Outcome, Standing, Tournament},
    },
};
use unicode_normalization::UnicodeNormalization;

/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn results(tournament: &Tournament) -> Message {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let standings = tournament.standings();
    let rows = standings.iter().map(|it| row(it, tournament.team_size()));
    for row in [headings(tournament)].into_iter().chain(rows) {
        writer
            .write_record(row)
            .expect("the rows are of one length, and memory takes any write");
    }
    let text = String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned();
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
    let games = standing.outcomes.iter();
    row.extend(games.flat_map(|it| it.as_ref().map(game_cells).unwrap_or_default()));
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

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
/// Many countries' spreadsheets split a line at semicolons, where a cell could then begin.
fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let first = cell.nfkc().find(|it| !matches!(it, ' ' | '"'));
        let is_formula = matches!(first, Some('=' | '+' | '-' | '@'));
        let is_number =
            cell == name && cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
        format!("{}{cell}", if is_formula || is_number { "'" } else { "" })
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_is_never_a_formula_or_a_number_and_is_otherwise_left_alone() {
        for (name, cell) in [
            ("=SUM(A1)", "'=SUM(A1)"),
            ("+1+1", "'+1+1"),
            ("-North-", "'-North-"),
            ("@East", "'@East"),
            ("＝1+1", "'＝1+1"),
            ("\"=1+1", "'\"=1+1"),
            ("West; =1+1", "West;' =1+1"),
            ("007", "'007"),
            ("1/2", "'1/2"),
            ("Süd-West 2; 3", "Süd-West 2; 3"),
            ("🦄", "🦄"),
        ] {
            assert_eq!(as_text(name), cell);
        }
    }
}
