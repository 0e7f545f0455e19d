//! A tournament's message once it has started: how the game stands, and who leads.

use super::{button, room_button, series, some_of, team_name, title};
use crate::{
    discord::kit::{
        Button, Id, InPerson, Message, Reader, Tone, TournamentAction as Action, paragraphs,
        time_from_now,
    },
    engine::text::{count, listed, plural},
    host::tournament::{Standing, Tournament},
    render::{
        Drawing,
        picture::{Board, BoardLine},
        signed_points,
    },
    store::{Entrant, Status},
};

const LINES_A_PAGE: usize = 16;
/// The same line has to mention every entrant.
const ROOM_FOR_WINNERS: usize = 350;
const TIE_BREAKS: &str = "Ranked by wins, then fewest games missed, then points difference, then points scored. Any still level share the place.";

/// `page` is for a single reader. The channel has the first, and a button for the others.
pub fn standings(tournament: &Tournament, page: Option<usize>, reader: Reader) -> Message {
    let all = tournament.standings();
    let winners = tournament.winners();
    let last = all.len().saturating_sub(1) / LINES_A_PAGE;
    let number = page.unwrap_or(0).min(last);
    let has_results = all.iter().any(|it| it.played > 0);
    let shown = all
        .chunks(LINES_A_PAGE)
        .nth(number)
        .filter(|_| has_results)
        .unwrap_or_default();
    let lines = Vec::from_iter(shown.iter().map(line)).join("\n");
    let mut message = Message::page(paragraphs([
        under_way(tournament),
        lines,
        series(tournament),
    ]))
    .headed(format!(
        "{} · {}",
        title(tournament),
        heading(tournament, &winners, has_results)
    ))
    .with_buttons(buttons(tournament, has_results));
    if !has_results {
        return message;
    }
    let picture = reader.pictures.then(|| match page {
        None if tournament.terms().in_person => poster(tournament),
        _ => Drawing::standings(&board(tournament, shown, &winners), reader.large_print),
    });
    let byes = if all.iter().any(|it| !it.byes.is_empty()) {
        " A bye is half a win."
    } else {
        ""
    };
    message = (message.with_footer(format!("{TIE_BREAKS}{byes}"))).with_picture(picture);
    let turn_to = |to| Id::Standings(tournament.id(), to);
    match page {
        Some(_) => message.with_page_turns(number, last, turn_to),
        None => message.with_buttons(
            (last > 0).then(|| Button::new(turn_to(1), "The other places", Tone::Plain)),
        ),
    }
}

/// With every line.
pub fn poster(tournament: &Tournament) -> Drawing {
    Drawing::standings_poster(&board(
        tournament,
        &tournament.standings(),
        &tournament.winners(),
    ))
}

fn heading(tournament: &Tournament, winners: &[Standing], has_results: bool) -> String {
    let is_plural = winners.iter().any(|it| it.members.len() > 1);
    let winners = Vec::from_iter(winners.iter().map(|it| team_name(&it.members)));
    match (tournament.status(), winners.len()) {
        (Status::Playing, _) => progress(tournament),
        (_, 0) if has_results => "The event is over, and nobody wins it.".into(),
        (_, 0) => "The event ended before any table had a result, so nobody wins.".into(),
        (_, 1) => format!(
            "🏆 {} {} the event.",
            winners[0],
            if is_plural { "win" } else { "wins" }
        ),
        _ => format!(
            "🏆 The win is shared by {}.",
            some_of(winners, " and ", ROOM_FOR_WINNERS)
        ),
    }
}

fn progress(tournament: &Tournament) -> String {
    let dealt = tournament.games_dealt();
    let games = tournament.terms().games;
    if tournament.unfinished().is_empty() {
        format!("Drawing game {} of {games}", dealt + 1)
    } else {
        format!("Game {dealt} of {games}")
    }
}

fn under_way(tournament: &Tournament) -> String {
    let open = Vec::from_iter(
        tournament
            .unfinished()
            .into_iter()
            .map(|(number, _)| number),
    );
    if open.is_empty() {
        return match tournament.games_left() {
            1.. if tournament.status() == Status::Finished => {
                format!(
                    "It ended early, with {} not dealt.",
                    count(tournament.games_left(), "game")
                )
            }
            _ => String::new(),
        };
    }
    let closing = tournament
        .closing_time()
        .map(|time| format!(" The game closes {}.", time_from_now(time)));
    let cards = if tournament.terms().in_person {
        ""
    } else {
        " Your cards are in your DMs, and at `/hand`."
    };
    format!(
        "{} {} {} playing.{cards}{}",
        plural(open.len(), "Table", "Tables"),
        listed(&open, "and"),
        plural(open.len(), "is", "are"),
        closing.unwrap_or_default()
    )
}

/// A numbered list would be renumbered by Discord, and places can be shared.
fn line(standing: &Standing) -> String {
    let member = |it: &Entrant| team_name([it]) + if it.has_left { " (left)" } else { "" };
    let name = listed(standing.members.iter().map(member), "&");
    let notes = byes(standing).into_iter().chain(shortfall(standing));
    let note = String::from_iter(notes.map(|it| format!(" · {it}")));
    match standing.played {
        0 => format!("`–` {name} · no result yet{note}"),
        played => format!(
            "`{}` {name} · {} of {played} won · {}{note}",
            standing.place,
            standing.wins,
            signed_points(standing.difference)
        ),
    }
}

fn byes(standing: &Standing) -> Option<String> {
    (!standing.byes.is_empty()).then(|| count(standing.byes.len(), "bye"))
}

/// What puts a team lower than its wins would.
fn shortfall(standing: &Standing) -> Option<String> {
    match standing.missed {
        _ if standing.cut_short > 0 => Some("ended it early".into()),
        0 => None,
        games => Some(format!("missed {games}")),
    }
}

/// The picture has room for one remark on a team.
fn remark(standing: &Standing) -> Option<String> {
    match standing.members.iter().filter(|it| it.has_left).count() {
        0 => shortfall(standing).or(byes(standing)),
        all if all == standing.members.len() => Some("left".into()),
        _ => Some("one left".into()),
    }
}

fn board(tournament: &Tournament, shown: &[Standing], winners: &[Standing]) -> Board {
    let is_over = tournament.status() == Status::Finished;
    let line = |standing: &Standing| {
        let names = standing
            .members
            .iter()
            .map(|it| it.username.as_ref().unwrap_or(&it.name));
        BoardLine {
            place: (standing.played > 0).then_some(standing.place),
            names: names.cloned().collect(),
            wins: standing.wins,
            byes: standing.byes.len(),
            played: standing.played,
            difference: standing.difference,
            remark: remark(standing),
            is_winner: winners.iter().any(|it| it.team == standing.team),
        }
    };
    Board {
        title: tournament.name().into(),
        note: if is_over {
            "Final standings".into()
        } else {
            format!(
                "Game {} of {}",
                tournament.games_dealt(),
                tournament.terms().games
            )
        },
        lines: shown.iter().map(line).collect(),
    }
}

fn buttons(tournament: &Tournament, has_results: bool) -> Vec<Button> {
    if tournament.terms().in_person {
        let confirm = has_results
            .then(|| room_button(tournament, InPerson::AskToConfirm, "Confirm my scores"));
        return Vec::from_iter(confirm.into_iter().chain([room_button(
            tournament,
            InPerson::More,
            "More",
        )]));
    }
    usual_buttons(tournament, has_results)
}

pub fn usual_buttons(tournament: &Tournament, has_results: bool) -> Vec<Button> {
    let is_open = tournament.status().is_open();
    let buttons = [
        (
            is_open && tournament.games_left() > 0,
            Action::Join,
            "Join next game",
        ),
        (is_open, Action::AskToLeave, "Leave"),
        (true, Action::Rules, "Rules"),
        (has_results, Action::Results, "Download results"),
    ];
    let offered = buttons.into_iter().filter(|(is_offered, ..)| *is_offered);
    offered
        .map(|(_, action, label)| button(tournament, action, label, Tone::Plain))
        .collect()
}
