//! Every version of every message, held against what its readers could see.

use handfoot::{
    discord::kit::Id,
    engine::{Card, PublicView},
    render::text::{self, Style},
};

use super::{
    party::{Roster, table_of},
    replay::{Replay, Wording},
};
use crate::support::discord::Message;

/// What one reader could be shown at one moment.
struct Sight {
    /// A message of that moment holds all of these.
    marks: Vec<Wording>,
    cards: Vec<Card>,
}

fn face_up(table: &PublicView) -> Vec<Card> {
    let turns = table.recent.iter().chain([&table.turn]);
    let told = turns.flat_map(|turn| [turn.discard, turn.took.map(|took| took.0)]);
    told.flatten().chain(table.discards.clone()).collect()
}

fn cards_in(message: &Message) -> Vec<Card> {
    let text = message.everything();
    let shown = |card: &Card| card.suit().is_some() && text.contains(&card.face());
    Card::all().filter(shown).collect()
}

fn shows_a_hand(message: &Message) -> bool {
    let text = message.everything();
    let is_control = |id: &str| matches!(id.parse(), Ok(Id::Panel(..)));
    ["Your hand", "Your foot", "hand-"]
        .iter()
        .any(|words| text.contains(words))
        || message
            .buttons()
            .iter()
            .any(|button| is_control(&button.id))
}

/// A scored round has no hidden cards left. `bot::looking_back` checks what its sheet shows.
fn is_round_sheet(message: &Message) -> bool {
    let leads_on = message.has_button("All rounds") || message.has_button("Next");
    message.content.ends_with(" is over.") && leads_on
}

fn sights(roster: &Roster, replay: &Replay, reader: Option<u64>) -> Vec<Sight> {
    let player = roster.people.iter().find(|one| Some(one.id) == reader);
    let sight = |game: &handfoot::engine::LiveGame| match player {
        None => Sight {
            marks: vec![Wording {
                in_text: roster.status(game.public(), None),
                in_alt: text::status(roster.scene(game.public()), Style::Alt, None),
            }],
            cards: face_up(game.public()),
        },
        Some(player) => {
            let view = game.view(player.seat);
            let own = view.hand.iter().chain(view.fresh.iter().copied());
            Sight {
                marks: roster.panel(game, player.seat).into(),
                cards: own.chain(face_up(view.table)).collect(),
            }
        }
    };
    replay.positions[1..].iter().map(sight).collect()
}

/// A hand in a message that others can see, or that belongs to no table.
pub fn check_all(history: &[Message]) -> Vec<String> {
    let is_astray = |message: &&Message| {
        let is_at_table = table_of(message).is_some();
        match message.private_to {
            _ if is_round_sheet(message) => shows_a_hand(message),
            None => shows_a_hand(message) || (!is_at_table && !cards_in(message).is_empty()),
            Some(_) => !is_at_table && shows_a_hand(message),
        }
    };
    let astray = history.iter().filter(is_astray);
    astray
        .map(|message| format!("cards went astray in: {}", message.text()))
        .collect()
}

/// Each message of a table that shows cards must show one moment as its reader saw it.
pub fn check_table(roster: &Roster, replay: &Replay, messages: &[&Message]) -> Vec<String> {
    let mut readers = Vec::from_iter(messages.iter().map(|message| message.private_to));
    readers.sort_unstable();
    readers.dedup();
    let mut findings = Vec::new();
    for reader in readers {
        let sights = sights(roster, replay, reader);
        for message in messages
            .iter()
            .filter(|it| it.private_to == reader && !is_round_sheet(it))
        {
            let (text, cards) = (message.text(), cards_in(message));
            let fits = |sight: &Sight| {
                sight.marks.iter().all(|mark| mark.is_in(message))
                    && cards.iter().all(|card| sight.cards.contains(card))
            };
            if (shows_a_hand(message) || !cards.is_empty()) && !sights.iter().any(fits) {
                findings.push(format!("{reader:?} was shown what they never saw: {text}"));
            }
        }
    }
    findings
}
