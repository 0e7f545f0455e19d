//! A tournament's message before it starts.

use super::{button, some_of, team_name, title};
use crate::{
    discord::kit::{
        FAST_GAME, Forecasts, Message, Pace, Tone, TournamentAction as Action, paragraphs,
        terms_in_words, time_from_now,
    },
    engine::text::count,
    host::{
        FEWEST_ENTRANTS,
        tournament::{Tournament, usual_size},
        when::describe,
    },
};

/// What the terms leave of an embed, at their longest.
const ROOM_FOR_NAMES: usize = 1800;

pub async fn sign_up(forecasts: &Forecasts, tournament: &Tournament) -> Message {
    let terms = tournament.terms();
    let rules = tournament.rules();
    let people = tournament.players().count();
    let size = usual_size(rules.players.iter().copied()).expect("rules allow some table");
    let starter = tournament
        .organiser()
        .map_or("A manager".into(), |id| format!("<@{id}>"));
    let (next, start) = match FEWEST_ENTRANTS.saturating_sub(people) {
        0 => (
            format!("{starter} presses **Start** once everyone has joined."),
            Tone::Good,
        ),
        more => (
            format!("It needs at least {more} more. {starter} then presses **Start**."),
            Tone::Plain,
        ),
    };
    let text = paragraphs([
        entrants(tournament),
        next,
        format(tournament),
        (if terms.is_fast { FAST_GAME } else { "" }).into(),
        terms_in_words(rules, terms.deadline),
        forecasts
            .describe(rules, size, &Pace::new(terms.deadline, size, size, &[]))
            .await,
        format!(
            "If it has not started, this sign-up closes {}.",
            time_from_now(tournament.sign_up_closes())
        ),
    ]);
    Message::page(text)
        .headed(format!(
            "{}: a Hand and Foot event. Press Join to play.",
            title(tournament)
        ))
        .with_buttons([
            button(tournament, Action::Join, "Join", Tone::Main),
            button(tournament, Action::AskToLeave, "Leave", Tone::Plain),
            button(tournament, Action::Start, "Start", start),
            button(tournament, Action::Rules, "Rules", Tone::Plain),
        ])
}

fn entrants(tournament: &Tournament) -> String {
    let members =
        |team: Vec<usize>| team_name(team.into_iter().map(|it| &tournament.entrants()[it]));
    let names = Vec::from_iter(tournament.teams().into_iter().map(members));
    match tournament.players().count() {
        0 => "Nobody has joined yet.".into(),
        people => format!("{people} joined: {}", some_of(names, ", ", ROOM_FOR_NAMES)),
    }
}

fn format(tournament: &Tournament) -> String {
    let terms = tournament.terms();
    let draw = match (terms.in_pairs, tournament.rules().has_partners()) {
        (true, _) => {
            "in fixed pairs, and pairs with like scores meet. `/event join partner:` names yours; otherwise you are paired in order of joining"
        }
        (false, true) => "with partners and opponents drawn for each",
        (false, false) => "with opponents drawn for each",
    };
    let closing = terms.closing.map_or(String::new(), |time| {
        format!(
            "\n**Each game closes {} after its deal.** The computer then finishes the round under way, and the scores stand.",
            describe(time)
        )
    });
    let next = match terms.games {
        1 => "",
        _ => " You are dealt into the next as soon as the last table finishes.",
    };
    format!("**{}**, {draw}.{next}{closing}", count(terms.games, "game"))
}
