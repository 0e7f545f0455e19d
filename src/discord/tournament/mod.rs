//! `/event`: club nights and leagues.

mod changing;
mod commands;
mod draw;
mod handlers;
mod in_person;
mod sign_up;
mod spreadsheet;
mod standings;

use super::kit::{Button, Forecasts, Id, InPerson, Message, Reader, Tone, TournamentAction};
use crate::{
    engine::text::listed,
    host::{
        background,
        tournament::{NextSignUp, Tournament},
    },
    render::names::escape,
    store::{Entrant, Status},
};

pub use self::{
    commands::{any_event, event},
    handlers::{press, show},
    in_person::press as press_in_person,
};

/// A tournament's message. `page` is one of the standings for a single reader, and None for the channel.
pub async fn page(
    forecasts: &Forecasts,
    tournament: &Tournament,
    page: Option<usize>,
    reader: Reader,
) -> Message {
    match tournament.status() {
        Status::Lobby => sign_up::sign_up(forecasts, tournament).await,
        Status::Closed => Message::text(
            format!(
                "{} closed before it started. {}",
                title(tournament),
                series(tournament)
            )
            .trim_end(),
        ),
        _ if page.is_some() => standings::standings(tournament, page, reader),
        _ => {
            let tournament = tournament.clone();
            background::DRAWING
                .run(move || {
                    let draw = draw::under_way(&tournament, reader);
                    draw.unwrap_or_else(|| standings::standings(&tournament, page, reader))
                })
                .await
        }
    }
}

pub fn title(tournament: &Tournament) -> String {
    format!("**{}**", escape(tournament.name()))
}

/// `North`, or `North & South`.
pub fn team_name<'a>(members: impl IntoIterator<Item = &'a Entrant>) -> String {
    listed(
        members
            .into_iter()
            .map(|it| format!("**{}**", escape(&it.name))),
        "&",
    )
}

pub fn button(
    tournament: &Tournament,
    action: TournamentAction,
    label: &str,
    tone: Tone,
) -> Button {
    Button::new(Id::Tournament(tournament.id(), action), label, tone)
}

pub fn room_button(tournament: &Tournament, action: InPerson, label: &str) -> Button {
    Button::new(Id::InPerson(tournament.id(), action, 0), label, Tone::Plain)
}

/// Empty for an event that does not come round again.
pub fn series(tournament: &Tournament) -> String {
    match (&tournament.terms().every, tournament.next_sign_up()) {
        (None, _) => String::new(),
        (Some(every), NextSignUp::NotYet) => format!("It comes round {every}, with a new sign-up."),
        (_, NextSignUp::Opened) => "The next sign-up is open.".into(),
        (_, NextSignUp::GivenUp) => {
            "No further sign-up will open by itself. `/event create` begins again.".into()
        }
    }
}

/// As many of some items as fit in so many UTF-16 units, and a count of the rest.
pub fn some_of(items: Vec<String>, joint: &str, mut room: usize) -> String {
    let fits = |item: &&String| {
        let left = room.checked_sub(item.encode_utf16().count() + joint.len());
        left.inspect(|&left| room = left).is_some()
    };
    let shown = items.iter().take_while(fits).count();
    match items.len() - shown {
        0 => items.join(joint),
        more => format!("{} and {more} more", items[..shown].join(joint)),
    }
}
