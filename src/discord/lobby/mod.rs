//! A table before its deal.

pub mod commands;
pub mod handlers;
pub mod mentions;
mod pace;
pub mod screens;

pub use self::pace::Pace;
use crate::{
    discord::kit::{Action, Command, Interaction, Outcome, UnknownId},
    ids::TableId,
};

/// Its subcommands of `/table`.
pub fn table_commands() -> Vec<Command> {
    vec![
        commands::create(),
        commands::join(),
        commands::remove(),
        commands::computer(),
        commands::change(),
        commands::start(),
    ]
}

pub async fn press(
    interaction: &Interaction,
    id: TableId,
    action: Action,
    value: Option<&str>,
) -> Outcome {
    match action {
        Action::Join => handlers::join(interaction, id, None).await,
        Action::Partner => {
            let partner = value.and_then(|id| id.parse().ok()).ok_or(UnknownId)?;
            handlers::join(interaction, id, Some(partner)).await
        }
        Action::Fill => handlers::fill(interaction, id).await,
        Action::Unfill => handlers::remove_computer(interaction, id).await,
        Action::Start => handlers::start(interaction, id, None).await,
        Action::StopSuggestions => handlers::set_unaided(interaction, id, true).await,
        Action::AllowSuggestions => handlers::set_unaided(interaction, id, false).await,
        Action::MakeFast => handlers::set_fast(interaction, id, true).await,
        Action::MakeSlow => handlers::set_fast(interaction, id, false).await,
        Action::AskForRules => handlers::ask_for_rules(interaction, id).await,
        Action::UseRules => handlers::use_rules(interaction, id, value).await,
        Action::UseFittingRules => handlers::use_fitting_rules(interaction, id).await,
        Action::AskForTeams => handlers::ask_for_teams(interaction, id).await,
        Action::TeamUp => {
            let tags = value.and_then(|tags| tags.split(',').map(|tag| tag.parse().ok()).collect());
            handlers::team_up(interaction, id, tags.ok_or(UnknownId)?).await
        }
        Action::UndoTeams => handlers::team_up(interaction, id, Vec::new()).await,
        _ => Err(UnknownId.into()),
    }
}
