//! What the bot stores and whom to ask, in short. docs/privacy.md has all of it.

use crate::{
    discord::{
        client::Operator,
        kit::{Button, Home, Id, Message, Tone, paragraphs},
    },
    render::names::escape,
};

const POLICY: &str = "\
**Privacy**

The bot does not read your chat. It sees only its own commands and buttons.

**It keeps** your Discord id and name, your settings, your games and score pads, the names of guests that you type, what you say with **Say**, and your results, series and records. It uses them only to run the games, and passes them to nobody.

**Whoever runs it** can read all of that, hands included.

**`/forget-me`** deletes what it knows about you. Whoever typed a guest's name can erase it. A server's games go 30 days after the bot is removed from it. The bot's backups can hold a copy for some weeks more.

**Your cards come by DM** once you join a table. In `/settings` you can choose the channel instead.";

pub fn page(operator: Option<&Operator>) -> Message {
    let contact = operator.map_or("this server's managers".into(), |operator| {
        // A phone shows a stranger's mention as a number.
        let name = String::from_iter(
            operator
                .username
                .iter()
                .map(|it| format!(" ({})", escape(it))),
        );
        format!("<@{}>{name}, who runs this bot", operator.id)
    });
    let policy = operator.and_then(|operator| operator.policy_url.as_ref());
    Message::page(paragraphs([
        POLICY.into(),
        format!("**To report a problem,** write to {contact}."),
        String::from_iter(policy.map(|url| format!("Their privacy policy: <{url}>"))),
    ]))
    .with_buttons([Button::new(
        Id::Home(Home::AskToForget),
        "Forget me…",
        Tone::Plain,
    )])
}
