//! What a command or a press does. Both come here, so the two cannot drift apart.

mod autopilot;
mod looking_back;
mod play;
mod table;
mod terms;

pub(super) use self::{
    autopilot::{autopilot, mark},
    looking_back::{export, log, look_back, review, scores},
    play::{hand, hand_aside, hand_at, panel, practice, press_panel, rules, type_move},
    table::{
        ask_to_end, change, check_channel, close, come_back_aside, leave, list, open, question,
        rematch, show,
    },
    terms::{ask_for_teams, change_terms, team_up, use_fitting_rules, use_rules},
};
use super::{
    custom_id::Switch,
    interaction::Interaction,
    message::Message,
    reply::{Outcome, Problem, Reply},
    screens,
};
use crate::host::{Away, Settings};

pub async fn change_settings(
    interaction: &Interaction,
    change: impl FnOnce(&mut Settings),
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.change_settings(caller.id, change).await?;
    let page = screens::settings(&settings, bot.service.now());
    Ok(Reply::privately(interaction, page))
}

/// Answers with the screen that the switch is on.
pub async fn set_switch(interaction: &Interaction, switch: Switch, value: Option<bool>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let change = |settings: &mut Settings| switch.set(settings, value);
    let settings = bot.service.change_settings(caller.id, change).await?;
    let page = match screens::is_standing_order(switch) {
        true => screens::autopilot(&settings, &bot.service.tables_of(caller.id).await?, caller),
        false => screens::settings(&settings, bot.service.now()),
    };
    Ok(Reply::privately(interaction, page))
}

pub async fn away_page(interaction: &Interaction, settings: &Settings) -> Result<Message, Problem> {
    let Interaction { bot, caller, .. } = interaction;
    let tables = bot.service.tables_of(caller.id).await?;
    Ok(screens::away(
        caller.id,
        settings,
        &tables,
        bot.service.now(),
    ))
}

pub async fn set_away(interaction: &Interaction, away: Option<Away>) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let settings = bot.service.set_away(caller.id, away).await?;
    let mut page = away_page(interaction, &settings).await?;
    if away.is_none() {
        page = looking_back::welcome_back(interaction)
            .await?
            .unwrap_or(page);
    }
    Ok(Reply::privately(interaction, page))
}
