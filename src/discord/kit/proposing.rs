//! Asking for a change that is announced, and may need other people's yes.

use super::{error::InteractionError, interaction::Interaction};
use crate::host::proposal::{Action, State};

/// `deed` follows "would like to". Gives the words for the caller.
pub async fn propose(
    interaction: &Interaction,
    action: Action,
    deed: String,
) -> Result<String, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let proposal = bot.service.propose(caller, action, deed).await?;
    let (deed, channel) = (proposal.deed(), proposal.place().channel);
    let whose = match proposal.state() {
        State::NeedsAll(_) => "a yes from every player",
        State::NeedsAny(_) => "someone else's yes",
        _ => {
            return Ok(format!(
                "Done: you chose to {deed}. I have said so in <#{channel}>."
            ));
        }
    };
    Ok(format!(
        "You would like to {deed}. That needs {whose}, so I have asked in <#{channel}>. Nothing changes until then."
    ))
}
