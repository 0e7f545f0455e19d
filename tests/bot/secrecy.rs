//! Watching every message for a card that its reader should not know.

use std::collections::{HashMap, HashSet};

use handfoot::{engine::Card, host::Table};

use crate::support::{
    discord::Message,
    kit::{BotRoom, holding},
};

/// What each reader may be shown just now. The channel is reader `None`.
#[derive(Default)]
pub struct Watch {
    known: HashMap<Option<u64>, HashSet<Card>>,
    checked: usize,
    /// How many cards have been found and allowed, to show that the search finds any.
    pub sightings: usize,
}

impl Watch {
    /// Call this after every change to the table.
    pub fn learn(&mut self, table: &Table) {
        let public = table.public().unwrap();
        let turns = public.recent.iter().chain([&public.turn]);
        let face_up = turns.flat_map(|turn| [turn.discard, turn.took.map(|took| took.0)]);
        self.known
            .entry(None)
            .or_default()
            .extend(face_up.chain([public.top_discard()]).flatten());
        for (_, person) in table.seats().people() {
            let (view, _) = table.view_for(person.id).unwrap();
            // A take names the cards that it would bring, each of which has lain face up.
            let pile = &view.table.discards;
            let on_offer = pile.iter().rev().take(view.rules().cards_taken(pile.len()));
            let own = view.hand.iter().chain(on_offer.copied());
            let own = own.chain(view.shown().into_iter().flatten());
            self.known.entry(Some(person.id.0)).or_default().extend(own);
        }
    }

    /// Checks all that has been sent since the last time, and then forgets all but the present position.
    pub fn check(&mut self, room: &BotRoom, table: &Table) {
        let sent = room.discord.history(self.checked);
        self.checked += sent.len();
        for message in sent {
            for card in cards_in(&message) {
                let may_know = |reader| {
                    self.known
                        .get(&reader)
                        .is_some_and(|known| known.contains(&card))
                };
                let reader = message.private_to;
                assert!(
                    may_know(None) || may_know(reader),
                    "{card} reached {reader:?}:\n{}",
                    message.everything()
                );
                self.sightings += 1;
            }
        }
        self.known.clear();
        self.learn(table);
    }
}

/// Cards with their suits, as text, alt text and ids write them.
pub fn cards_in(message: &Message) -> Vec<Card> {
    let text = message.everything().replace('\u{fe0f}', "");
    let is_named = |card: &Card| {
        card.suit().is_some_and(|suit| {
            let spoken = format!("{} of {}", card.rank().word(1), suit.word());
            [card.face(), spoken, format!("x{card}.")]
                .iter()
                .any(|form| text.contains(form))
        })
    };
    Card::all().filter(is_named).collect()
}

/// The log holds no card, seed or token, though it is at `trace`.
pub fn assert_log_is_clean(room: &BotRoom, table: &Table) {
    let log = room.bot.log();
    assert!(log.contains("is ready"));
    let seeds = (0..)
        .map_while(|round| table.revealed_seed(round))
        .map(|seed| seed.reveal());
    let cards =
        Card::all().flat_map(|card| [card.face(), format!("\"{card}\""), format!(" {card},")]);
    for secret in seeds
        .chain(cards)
        .chain(["token".to_string(), "Your hand".into()])
    {
        assert!(!log.contains(&secret), "the log holds {secret}");
    }
}

fn appearance(message: &Message) -> (String, Vec<Vec<u8>>) {
    (
        message.everything(),
        message
            .files
            .iter()
            .map(|file| file.bytes.to_vec())
            .collect(),
    )
}

#[tokio::test]
async fn nobody_else_sees_anything_of_a_turn_until_it_ends() {
    let room = BotRoom::dealt().await;
    let [north, east, south, ..] = room.people;
    room.until_delivered().await;
    let others_see = async || {
        let mut seen = Vec::from_iter(room.discord.messages(room.channel).iter().map(appearance));
        for person in [east, south] {
            seen.extend(room.discord.dms(person).iter().map(appearance));
            let panel = holding(room.command(person, "hand").await, 11);
            seen.push(appearance(&panel));
            seen.push(appearance(
                room.discord.press(person, &panel, "Table").await.message(),
            ));
            seen.push(appearance(room.command(person, "scores").await.message()));
            seen.push(appearance(room.in_dm(person, "table show").await.message()));
        }
        seen
    };
    let before = others_see().await;
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    let laid = room.press(&drawn, "Lay").await;
    assert!(
        laid.has_button("Undo"),
        "this deal should let North lay: {}",
        drawn.text()
    );
    room.until_delivered().await;
    assert!(before == others_see().await);
    room.tap_through(north, laid).await;
    room.until_delivered().await;
    assert!(before != others_see().await);
}

#[tokio::test]
async fn a_panels_id_pressed_on_a_public_message_shows_the_hand_privately() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    let draw = room.turn_notice(north).await.button("★ Draw").unwrap();
    let answer = room
        .discord
        .press_id(north, &room.public().await, &draw.id)
        .await;
    assert!(!answer.in_place);
    holding(answer, 13);
}
