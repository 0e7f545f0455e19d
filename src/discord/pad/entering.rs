//! From what someone has entered to the sheet, by way of any question about it.

use serde::{Deserialize, Serialize};

use super::{
    forms,
    sheet::{shared_page, show},
    step::{FormKind, Step},
    words::{deed, differences},
};
use crate::{
    discord::kit::{
        Button, Id, Interaction, InteractionError, Message, Outcome, Reply, Tone, propose,
    },
    engine::pad::{Doubt, Edit, Sheet},
    host::{
        PadError, RequestError, ServiceError,
        pad::{Edited, Entry, Pad},
        proposal::Action,
    },
    ids::{InteractionId, PadId},
    store::Source,
};

/// A form as it was sent, with the fingerprint that it was opened with.
type Typed = (FormKind, Vec<String>, u32);

/// Kept while a refusal or a question is waiting for an answer.
#[derive(Serialize, Deserialize)]
struct Draft {
    typed: Option<Typed>,
    entry: Option<Entry>,
}

async fn writable(interaction: &Interaction, id: PadId) -> Result<Pad, InteractionError> {
    let pad = interaction.bot.service.pad(id).await?;
    pad.require_scorer(&interaction.caller)?;
    Ok(pad)
}

pub async fn open(interaction: &Interaction, id: PadId, kind: FormKind) -> Outcome {
    let pad = writable(interaction, id).await?;
    Ok(Reply::Form(forms::form(
        &pad,
        kind,
        None,
        interaction.book_names().await?,
    )))
}

pub async fn ask_for_totals(interaction: &Interaction, id: PadId) -> Outcome {
    open(interaction, id, FormKind::Totals).await
}

pub async fn submit(interaction: &Interaction, id: PadId, kind: FormKind, seen: u32) -> Outcome {
    let pad = writable(interaction, id).await?;
    let typed = Some((kind, interaction.typed.clone(), seen));
    match forms::read(&pad, kind, &interaction.typed) {
        Ok(edit) => {
            let entry = Entry {
                seen: Some(seen),
                ..Entry::new(edit)
            };
            enter_typed(interaction, id, entry, typed).await
        }
        Err(why) => ask(interaction, id, why, Draft { typed, entry: None }).await,
    }
}

async fn draft(
    interaction: &Interaction,
    id: PadId,
    of: InteractionId,
) -> Result<Draft, InteractionError> {
    let json = interaction
        .bot
        .service
        .pad_draft(interaction.caller.id, id, of)
        .await?;
    Ok(serde_json::from_str(&json).or(Err(PadError::NoDraft))?)
}

pub async fn retype(interaction: &Interaction, id: PadId, of: InteractionId) -> Outcome {
    let (kind, typed, seen) = draft(interaction, id, of)
        .await?
        .typed
        .ok_or(PadError::NoDraft)?;
    let (pad, names) = (
        writable(interaction, id).await?,
        interaction.book_names().await?,
    );
    Ok(Reply::Form(forms::form(
        &pad,
        kind,
        Some((typed, seen)),
        names,
    )))
}

pub async fn insist(interaction: &Interaction, id: PadId, of: InteractionId) -> Outcome {
    let Draft { typed, entry } = draft(interaction, id, of).await?;
    enter_typed(interaction, id, entry.ok_or(PadError::NoDraft)?, typed).await
}

pub async fn enter(interaction: &Interaction, id: PadId, edit: Edit, seen: Option<u32>) -> Outcome {
    enter_typed(
        interaction,
        id,
        Entry {
            seen,
            ..Entry::new(edit)
        },
        None,
    )
    .await
}

async fn enter_typed(
    interaction: &Interaction,
    id: PadId,
    entry: Entry,
    typed: Option<Typed>,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    match bot.service.edit_pad(caller, id, entry).await {
        // That form can come from an event's message, which must stay what it is.
        Ok(Edited::Done(pad, edit @ Edit::Totals(_), before)) => {
            show(interaction, &pad, &note(&pad, &edit, &before)).await
        }
        Ok(Edited::Done(pad, edit, before)) => {
            changed(interaction, &pad, &note(&pad, &edit, &before)).await
        }
        Ok(Edited::Questioned(pad, entry, doubts)) => {
            let question = question(&pad, &entry.edit, &doubts);
            let entry = Some(entry);
            ask(interaction, id, question, Draft { typed, entry }).await
        }
        Ok(Edited::ToPropose(pad, edit)) => {
            let deed = deed(&pad, &edit);
            let said = propose(
                interaction,
                Action::Correct(id, edit, pad.fingerprint()),
                deed,
            )
            .await?;
            show(interaction, &bot.service.pad(id).await?, &said).await
        }
        Err(ServiceError::Denied(RequestError::Pad(why @ PadError::Sheet(_))))
            if typed.is_some() =>
        {
            ask(
                interaction,
                id,
                why.to_string(),
                Draft { typed, entry: None },
            )
            .await
        }
        Err(error) => Err(error.into()),
    }
}

/// In place of the pad's own message if that was pressed, and otherwise privately with a note.
pub async fn changed(interaction: &Interaction, pad: &Pad, note: &str) -> Outcome {
    if interaction.source.is_none_or(|it| it.is_ephemeral) {
        return show(interaction, pad, note).await;
    }
    let page = shared_page(&interaction.bot, pad, pad.may_attach()).await;
    Ok(Reply::Kept(page, Source::Pad(pad.id()), pad.version()))
}

fn note(pad: &Pad, edit: &Edit, before: &Sheet) -> String {
    match (edit, differences(pad, edit, [before, pad.sheet()])) {
        _ if before == pad.sheet() => "The pad says that already.".into(),
        (_, scores) if scores.is_empty() => String::new(),
        (
            Edit::Count {
                round: Some(round), ..
            }
            | Edit::Ending(round, _),
            scores,
        ) => {
            format!("Round {}: {scores}.", round + 1)
        }
        (_, scores) => format!("Final scores: {scores}."),
    }
}

fn question(pad: &Pad, edit: &Edit, doubts: &[Doubt]) -> String {
    let after = pad.sheet().after(edit, pad.rules()).ok();
    let scores = after.map(|(after, _)| differences(pad, edit, [pad.sheet(), &after]));
    let scores = scores
        .filter(|it| !it.is_empty())
        .map(|it| format!("\nIt would make {it}."));
    let why = match doubts {
        [] => "Someone else has just written there.".into(),
        _ => Vec::from_iter(doubts.iter().map(Doubt::to_string)).join(" "),
    };
    format!(
        "{why}{}\nNothing is written yet. Is yours right?",
        scores.unwrap_or_default()
    )
}

async fn ask(interaction: &Interaction, id: PadId, text: String, draft: Draft) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let json = serde_json::to_string(&draft).expect("it has no maps");
    bot.service.keep_pad_draft(caller, id, &json).await?;
    let button = |step: Step, label, tone| Button::new(Id::Pad(id, step.to_string()), label, tone);
    let buttons = [
        draft
            .entry
            .map(|_| button(Step::Insist(caller.request), "Yes, write it", Tone::Good)),
        draft
            .typed
            .map(|_| button(Step::Retype(caller.request), "Change it", Tone::Main)),
        Some(Button::new(Id::Dismiss, "Cancel", Tone::Plain)),
    ];
    let message = Message::text(text).with_buttons(buttons.into_iter().flatten());
    Ok(Reply::aside(
        interaction,
        message.naming_books(interaction.book_names().await?),
    ))
}
