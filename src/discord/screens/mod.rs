//! What each message says. Every name passes through `escape` on its way in.

mod account;
mod autopilot;
mod hand;
mod list;
mod lobby;
mod log;
mod notices;
mod outcomes;
mod personal;
mod reference;
mod review;
mod scores;
mod seeds;
mod table;
mod turns;
mod verdicts;

use jiff::Timestamp;

pub use self::log::log;
pub(super) use self::{
    autopilot::{autopilot, autopilot_at, is_standing_order},
    hand::{after_turn, come_round, hand},
    list::{list, which_hand},
    lobby::{FAST_GAME, lobby, teams, terms, ways_to_fit},
    notices::{closed_panel, notice, question, set_aside},
    outcomes::{changed, confirm_ending, confirm_leaving, opened, outcome},
    personal::{away, settings, which_date},
    reference::{help, rules},
    review::review,
    scores::{round, score_item, scores},
    seeds::seed,
    table::{after_lobby, public, thread_head},
    turns::played_for,
};
use super::{
    Bot,
    custom_id::{Action, Id, Page},
    message::{Button, Choice, Embed, File, Message, Select, Tone},
    panel::Screen,
};
use crate::{
    engine::{PublicView, Seat},
    host::{Outgoing, Status, Subject, Table, background},
    ids::PersonId,
    render::{Drawing, Scene, names::escape, text::Style},
};

/// The message that a delivery calls for. Drawing it must not hold up the answer to a tap.
pub(super) async fn compose(bot: &Bot, outgoing: &Outgoing, may_attach: bool) -> Message {
    let (table, pings) = (outgoing.table.clone(), outgoing.pings.clone());
    let (subject, history) = (outgoing.subject.clone(), outgoing.history.clone());
    if subject == Subject::PublicTable && table.lobby_closes().is_some() {
        return public(bot, &table, &pings, may_attach).await;
    }
    background::DRAWING
        .run(move || match subject {
            Subject::PublicTable => after_lobby(&table, &pings, may_attach),
            Subject::Panel(person) => hand(&table, person, &Screen::default(), "", may_attach),
            Subject::Notice(to, what) => mentioning(
                &pings,
                notice(&table, to, &what, history.as_ref(), may_attach),
            ),
        })
        .await
}

/// Puts mentions first, where a notification shows them.
fn mentioning(people: &[PersonId], message: Message) -> Message {
    let mentions = String::from_iter(people.iter().map(|id| format!("<@{id}> ")));
    Message {
        content: mentions + &message.content,
        pings: people.to_vec(),
        ..message
    }
}

pub(super) fn title(table: &Table) -> String {
    format!("**{}**", escape(table.name()))
}

fn name_at(table: &Table, seat: Seat) -> String {
    format!("**{}**", escape(&table.seats().chairs()[seat].name))
}

fn button(table: &Table, action: Action, label: &str, tone: Tone) -> Button {
    Button::new(Id::Table(table.id(), action), label, tone)
}

/// None at an event's table, whose players' next game is the event's.
fn rematch_button(table: &Table, tone: Tone) -> Option<Button> {
    let is_offered = table.status() == Status::Finished && !table.is_arranged();
    is_offered.then(|| button(table, Action::Rematch, "Rematch", tone))
}

/// Discord shows these in each reader's own zone and language.
pub(super) fn time_from_now(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

fn day_and_time(time: Timestamp) -> String {
    format!("<t:{}:f>", time.as_second())
}

/// The text of an embed. A part that does not fit is left out whole, so the most needed go first.
pub(super) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let mut room = Embed::LONGEST_TEXT + 2;
    let fits = |part: &String| {
        let left = room.checked_sub(part.encode_utf16().count() + 2);
        room = left.unwrap_or(room);
        left.is_some()
    };
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts.filter(fits)).join("\n\n")
}

fn style(text_only: bool) -> Style {
    if text_only {
        Style::Spoken
    } else {
        Style::Markdown
    }
}

/// A shared message is spelt out in full if anyone at the table needs that.
fn is_read_aloud(table: &Table) -> bool {
    let mut people = table.seats().people();
    people.any(|(_, person)| person.settings.text_only)
}

/// A dealt table's names, as pictures need them and as text does.
struct Names {
    raw: Vec<String>,
    escaped: Vec<String>,
    winners: Vec<Seat>,
}

impl Names {
    fn of(table: &Table) -> Names {
        Names::new(table, table.seats().names())
    }

    /// Of those who had the seats when this turn ended.
    fn at(table: &Table, turn: usize) -> Names {
        let seats = 0..table.seats().chairs().len();
        Names::new(
            table,
            seats
                .map(|seat| table.holder_at(seat, turn).into())
                .collect(),
        )
    }

    fn new(table: &Table, mut raw: Vec<String>) -> Names {
        let escaped = raw.iter().map(|name| escape(name)).collect();
        for (name, chair) in raw.iter_mut().zip(table.seats().chairs()) {
            let username = chair.person().and_then(|person| person.username.as_ref());
            if let Some(username) = username.filter(|_| *name == chair.name) {
                name.clone_from(username);
            }
        }
        Names {
            raw,
            escaped,
            winners: table.winners(),
        }
    }

    /// The scene for pictures and the scene for text. None in a lobby.
    fn scenes<'a>(&'a self, table: &'a Table) -> Option<(Scene<'a>, Scene<'a>)> {
        Some(self.scenes_of(table, table.public()?))
    }

    fn scenes_of<'a>(&'a self, table: &'a Table, view: &'a PublicView) -> (Scene<'a>, Scene<'a>) {
        let drawn = Scene {
            title: table.name(),
            names: &self.raw,
            table: view,
            winners: Some(&self.winners),
        };
        let names = &self.escaped;
        (drawn, Scene { names, ..drawn })
    }
}

fn page_button(table: &Table, page: Page, label: impl Into<String>) -> Button {
    Button::new(Id::Page(table.id(), page), label, Tone::Plain)
}

impl Message {
    /// Adds a menu with a page for each round, or two where there are too many for one.
    fn with_rounds(
        self,
        table: &Table,
        prompt: &str,
        pages: impl Iterator<Item = Page>,
    ) -> Message {
        let choices = (1..)
            .zip(pages)
            .map(|(number, page)| Choice::new(page, format!("Round {number}")));
        let choices = Vec::from_iter(choices);
        let menus = choices.chunks(Select::MOST_CHOICES).enumerate();
        menus.fold(self, |message, (nth, choices)| {
            let prompt = if nth == 0 { prompt } else { "Later rounds" };
            message.with_menu(Id::Pages(table.id(), nth), prompt, choices.to_vec())
        })
    }

    pub(super) fn with_footer(mut self, footer: String) -> Message {
        self.embed.get_or_insert_default().footer = footer;
        self
    }

    pub(super) fn with_picture(self, drawing: Option<Drawing>) -> Message {
        let file = drawing.map(File::from);
        Message { file, ..self }
    }
}
