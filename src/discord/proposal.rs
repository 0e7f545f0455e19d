//! The message that asks for a yes to a change, and then announces it.

use super::kit::{Bot, Button, Id, Interaction, Message, Outcome, Reply, Tone, time_from_now};
use crate::{
    engine::text::listed,
    host::proposal::{Proposal, State},
    ids::{PersonId, ProposalId},
    render::names::escape,
    store::Source,
};

/// Where any one yes will do, only so many are rung.
const MOST_RUNG: usize = 3;

pub async fn page(bot: &Bot, proposal: &Proposal) -> Message {
    let bold = |name: &str| format!("**{}**", escape(name));
    let (by, deed) = (bold(proposal.by_name()), proposal.deed());
    let mentions = |people: &[PersonId]| Vec::from_iter(people.iter().map(|id| format!("<@{id}>")));
    let (rung, whose) = match proposal.state() {
        State::NeedsAll(people) => (
            &people[..],
            format!("each of {}", mentions(people).join(" ")),
        ),
        State::NeedsAny(people) => {
            let rung = &people[..people.len().min(MOST_RUNG)];
            let mut whose = mentions(rung);
            whose.extend((people.len() > MOST_RUNG).then(|| "any other player".into()));
            whose.extend(
                people
                    .is_empty()
                    .then(|| "a member with Manage Server".into()),
            );
            (rung, listed(whose, "or"))
        }
        State::Done => return Message::text(format!("{by} chose to {deed}.")),
        State::Agreed(who) => {
            let who = who.as_deref().map_or("every player".into(), bold);
            return Message::text(format!("{by} chose to {deed}, and {who} said yes."));
        }
        State::Declined(who) => {
            let text = format!(
                "{by} asked to {deed}. {} said no, so nothing was changed.",
                bold(who)
            );
            return Message::text(text);
        }
        State::Withdrawn => {
            return Message::text(format!("{by} asked to {deed}, and has taken that back."));
        }
    };
    // 63 mentions leave too little of `content` for the rest.
    let text = format!(
        "{by} would like to {deed}.\n-# The question lapses {}.",
        time_from_now(proposal.lapses())
    );
    let button = |yes, label, tone| Button::new(Id::Proposal(proposal.id(), yes), label, tone);
    let mut page = Message::page(text)
        .headed(format!("This needs a yes from {whose}."))
        .with_buttons([
            button(true, "Yes", Tone::Good),
            button(false, "No", Tone::Plain),
        ]);
    page.pings = bot.service.awake(rung).await.unwrap_or_default();
    page
}

pub async fn answer(interaction: &Interaction, id: ProposalId, yes: bool) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let proposal = bot.service.answer(caller, id, yes).await?;
    let page = page(bot, &proposal).await;
    Ok(Reply::Kept(page, Source::Proposal(id), proposal.version()))
}
