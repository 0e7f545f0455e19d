//! All that can be done at one table, for someone who types no commands.

use crate::{
    discord::kit::{
        Action, Interaction, Message, Outcome, Page, Reply, Tone, button, page_button, title,
    },
    host::Pause,
    ids::TableId,
    store::Status,
};

pub async fn show(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    let is_playing = table.status() == Status::Playing;
    let has_others = is_playing && table.seats().people().count() > 1;
    let is_paused = matches!(table.pause(), Some(Pause::Called { .. }));
    let scored = table.public().map_or(0, |game| game.scores.len());
    let row = |buttons: &[(bool, Action, &str)]| {
        let offered = buttons.iter().filter(|(is_offered, ..)| *is_offered);
        Vec::from_iter(
            offered.map(|&(_, action, label)| button(&table, action, label, Tone::Plain)),
        )
    };
    let mut looking_back = row(&[(scored > 0, Action::Export, "Save the record")]);
    looking_back
        .extend((scored > 0).then(|| page_button(&table, Page::Review(scored, 0), "My review")));
    let menu = Message::text(title(&table))
        .with_buttons(row(&[
            (is_playing, Action::HandAside, "My hand"),
            (is_playing, Action::Scores, "Scores"),
            (is_playing, Action::Log, "Log"),
            (true, Action::Rules, "Rules"),
        ]))
        .with_buttons(looking_back)
        .with_buttons(row(&[
            (true, Action::Show, "Show the table"),
            (has_others && !is_paused, Action::Nudge, "Nudge"),
            (has_others && !is_paused, Action::Pause, "Pause"),
            (is_paused, Action::Resume, "Resume"),
        ]))
        .with_buttons(row(&[
            (true, Action::Leave, "Leave"),
            (true, Action::AskToEnd, "End the game…"),
        ]));
    Ok(Reply::Private(menu))
}
