//! A leaderboard in words, and as CSV.

use crate::{
    discord::kit::{Id, Message, as_text, csv, paragraphs},
    host::{
        stats::{Leaderboard, Ranking, shown_rating},
        when::{Period, zone_label},
    },
    ids::PersonId,
    render::{names::escape, text::Style},
    store::{Measure, Standing},
};

pub fn show(board: &Leaderboard, ranking: Ranking, reader: Option<PersonId>) -> Message {
    let is_ratings = ranking == Ranking::default();
    if board.lines.is_empty() {
        return Message::text(if is_ratings {
            "Nobody here has a rating yet. A game is rated if it has a person in every seat.".into()
        } else {
            format!(
                "{} has nobody on it. A game counts once it is over, if it had a person in every seat. {}",
                heading(board, ranking),
                scope(board, ranking)
            )
        });
    }
    let lines = board.lines.iter().map(|it| line(it, ranking, reader));
    let mut text = Vec::from_iter(lines).join("\n");
    if board.lines.iter().any(|line| !line.is_settled) {
        text += if is_ratings {
            "\n\nA rating with ? is provisional, and stands below the rest until it has three full games."
        } else {
            "\n\nAn average with ? is of fewer than three games, and stands below the rest."
        };
    }
    let page = board.page as usize;
    let last = board.last_page() as usize;
    let mut message =
        Message::page(paragraphs([text, scope(board, ranking)])).headed(heading(board, ranking));
    if last > 0 {
        message.content += &format!(", page {} of {}", page + 1, last + 1);
    }
    message.with_page_turns(page, last, |to| Id::Leaderboard(ranking, to as u32))
}

fn heading(board: &Leaderboard, ranking: Ranking) -> String {
    let whose = if ranking.of_pairs { " of pairs" } else { "" };
    let by = match ranking.by {
        _ if ranking == Ranking::default() => return "**Leaderboard**".into(),
        Measure::Rating => "rating gained",
        Measure::Wins => "wins",
        Measure::AverageScore => "average score",
    };
    let time = (board.season.as_ref()).map_or(ranking.period.to_string(), |it| escape(&it.name));
    format!("**Leaderboard{whose}** for {time}, by {by}")
}

/// A numbered list would be renumbered by Discord, and places can be shared.
fn line(line: &Standing, ranking: Ranking, reader: Option<PersonId>) -> String {
    let partner = (line.partner_name.iter()).map(|name| format!(" & **{}**", escape(name)));
    let figure = match ranking.by {
        _ if ranking == Ranking::default() => format!(" · {}", shown_rating(line.figure)),
        Measure::Rating => format!(" · {:+}", shown_rating(line.figure)),
        Measure::Wins => String::new(),
        Measure::AverageScore => format!(" · {}", Style::Markdown.points(line.figure as i32)),
    };
    format!(
        "`{}` **{}**{}{}{figure}{} · {} of {} won",
        line.place,
        escape(&line.name),
        String::from_iter(partner),
        if reader.is_some_and(|it| line.includes(it)) {
            " (you)"
        } else {
            ""
        },
        if line.is_settled { "" } else { "?" },
        line.wins,
        line.games
    )
}

/// What the period or the season takes in.
fn scope(board: &Leaderboard, ranking: Ranking) -> String {
    let Some(season) = &board.season else {
        return match (ranking.period, board.zone.iana_name()) {
            (Period::AllTime, _) => String::new(),
            (_, None | Some("UTC")) => {
                "Months and years go by UTC, until a manager uses `/season zone`.".into()
            }
            (_, Some(zone)) => format!("Months and years go by the time in {}.", zone_label(zone)),
        };
    };
    let games = if season.only_events {
        "Games at events"
    } else {
        "All games"
    };
    let end = season
        .ends
        .map(|end| format!(" to <t:{}:D>", end.as_second() - 1));
    format!(
        "{games} from <t:{}:D>{}.",
        season.began.as_second(),
        end.unwrap_or_default()
    )
}

/// docs/stats.md lists the columns.
pub fn file(board: &Leaderboard, ranking: Ranking) -> Message {
    let figure = match ranking.by {
        _ if ranking == Ranking::default() => Some("Rating"),
        Measure::Rating => Some("Rating gained"),
        Measure::Wins => None,
        Measure::AverageScore => Some("Average score"),
    };
    let partner = ranking.of_pairs.then_some("Partner");
    let headings = ["Place", "Name"]
        .into_iter()
        .chain(partner)
        .chain(["Played", "Wins"]);
    let headings = headings
        .chain(figure)
        .chain(["Provisional"])
        .map(String::from);
    let row = |line: &Standing| {
        let mut row = vec![line.place.to_string(), as_text(&line.name)];
        row.extend(partner.map(|_| as_text(line.partner_name.as_deref().unwrap_or_default())));
        row.extend([line.games, line.wins].map(|it| it.to_string()));
        row.extend(figure.map(|_| match ranking.by {
            Measure::Rating => shown_rating(line.figure).to_string(),
            _ => line.figure.to_string(),
        }));
        row.push(if line.is_settled { "" } else { "yes" }.into());
        row
    };
    let rows = [headings.collect()]
        .into_iter()
        .chain(board.lines.iter().map(row));
    Message::text(heading(board, ranking)).with_download(
        "leaderboard.csv".into(),
        csv(rows),
        "The leaderboard, for a spreadsheet",
    )
}
