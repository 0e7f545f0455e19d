//! A tournament's message before it starts.

use super::{button, room_button, series, some_of, team_name, title};
use crate::{
    discord::kit::{
        FAST_GAME, Forecasts, InPerson, Message, Pace, Tone, TournamentAction as Action, UNAIDED,
        day_and_time, paragraphs, rules_in_words, terms_in_words, time_from_now,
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
    let size = usual_size(rules.players.iter().copied()).expect("rules allow some table");
    let is_enough = tournament.headcount() >= FEWEST_ENTRANTS;
    let start = if is_enough { Tone::Good } else { Tone::Plain };
    let mut parts = vec![
        entrants(tournament),
        next_step(tournament),
        format(tournament),
    ];
    if terms.in_person {
        parts.push(rules_in_words(rules));
    } else {
        let pace = Pace::new(terms.deadline, size, size, &[]);
        parts.extend(terms.is_fast.then(|| FAST_GAME.into()));
        parts.extend(terms.is_unaided.then(|| UNAIDED.into()));
        parts.push(terms_in_words(rules, terms.deadline));
        parts.push(forecasts.describe(rules, size, &pace).await);
    }
    let closes = time_from_now(tournament.sign_up_closes());
    parts.push(series(tournament));
    parts.push(format!(
        "If it has not started, this sign-up closes {closes}."
    ));
    let text = paragraphs(parts);
    let news = match terms.start {
        _ if tournament.has_missed_start() => " could not start at its time.".into(),
        Some(start) if tournament.is_reminded() => format!(" starts {}.", time_from_now(start)),
        _ if terms.in_person => {
            ": Hand and Foot with real cards. Press Join if you are coming.".into()
        }
        _ => ": a Hand and Foot event. Press Join to play.".into(),
    };
    let guests = terms
        .in_person
        .then(|| room_button(tournament, InPerson::AskForGuests, "Add guests"));
    Message::page(text)
        .headed(title(tournament) + &news)
        .with_buttons(
            [
                button(tournament, Action::Join, "Join", Tone::Main),
                button(tournament, Action::AskToLeave, "Leave", Tone::Plain),
                button(tournament, Action::Start, "Start", start),
                button(tournament, Action::Rules, "Rules", Tone::Plain),
            ]
            .into_iter()
            .chain(guests),
        )
}

fn next_step(tournament: &Tournament) -> String {
    let starter = (tournament.organiser()).map_or("A manager".into(), |id| format!("<@{id}>"));
    let start = tournament
        .terms()
        .start
        .filter(|_| !tournament.has_missed_start());
    match (
        FEWEST_ENTRANTS.saturating_sub(tournament.headcount()),
        start.map(day_and_time),
    ) {
        (0, None) => format!("{starter} presses **Start** once everyone has joined."),
        (more, None) => format!("It needs at least {more} more. {starter} then presses **Start**."),
        (0, Some(time)) => format!("It starts by itself on **{time}**."),
        (more, Some(time)) => {
            format!("It needs at least {more} more, and starts by itself on **{time}**.")
        }
    }
}

fn entrants(tournament: &Tournament) -> String {
    let members =
        |team: Vec<usize>| team_name(team.into_iter().map(|it| &tournament.entrants()[it]));
    let names = Vec::from_iter(tournament.teams().into_iter().map(members));
    match tournament.headcount() {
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
        _ if terms.in_person => " The next is drawn as soon as the last table has its score.",
        _ => " You are dealt into the next as soon as the last table finishes.",
    };
    format!("**{}**, {draw}.{next}{closing}", count(terms.games, "game"))
}
