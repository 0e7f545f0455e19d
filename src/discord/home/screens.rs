//! The first screen, and the menu behind it.

use crate::{
    discord::kit::{Button, Home, Id, Message, Tone},
    engine::text::{count, plural},
    host::Caller,
};

const MOST_WAITING: usize = 3;
const WELCOME: &str = "**Play now** takes one sitting. **Play over days** waits until you have a moment.\nNew to the game? Tap **Learn**.";

fn button(to: Home, label: &str) -> Button {
    Button::new(Id::Home(to), label, Tone::Plain)
}

pub(super) fn ways_to_play() -> [Button; 2] {
    [
        Button::new(Id::Home(Home::PlayNow), "Play now", Tone::Good),
        Button::new(Id::Home(Home::PlayOverDays), "Play over days", Tone::Good),
    ]
}

/// `waiting` has a button for each table that wants something of the reader, the most pressing first.
pub fn start(waiting: Vec<Button>) -> Message {
    let text = match waiting.len() {
        0 => WELCOME.into(),
        tables => {
            let verb = plural(tables, "is", "are");
            format!("{} {verb} waiting for you.", count(tables, "table"))
        }
    };
    let learn = Button::new(Id::Lesson(0, String::new()), "Learn", Tone::Plain);
    Message::text(format!("**Hand and Foot**\n{text}"))
        .with_buttons(waiting.into_iter().take(MOST_WAITING))
        .with_buttons(ways_to_play())
        .with_buttons([learn, button(Home::More, "More")])
}

pub fn more(caller: &Caller) -> Message {
    let in_server = |to, label| caller.server.map(|_| button(to, label));
    let of_server = [
        in_server(Home::Leaderboard, "Leaderboard"),
        in_server(Home::HouseRules, "House rules"),
    ];
    Message::text("What would you like?")
        .with_buttons([
            button(Home::Tables, "My tables"),
            Button::new(Id::Practice, "Practise with computers", Tone::Plain),
            button(Home::KeepScore, "Keep score"),
        ])
        .with_buttons(
            caller
                .server
                .map(|_| Button::new(Id::Daily, "Daily deal", Tone::Plain)),
        )
        .with_buttons([
            button(Home::Settings, "Settings"),
            button(Home::Autopilot, "Autopilot"),
            button(Home::Away, "Going away"),
        ])
        .with_buttons(
            [button(Home::Stats, "My stats")]
                .into_iter()
                .chain(of_server.into_iter().flatten()),
        )
        .with_buttons([
            button(Home::HowToPlay, "How to play"),
            button(Home::Rules, "Rules"),
            button(Home::Privacy, "Privacy"),
            button(Home::Start, "Back"),
        ])
}
