//! Looking back on a game: its log, its scores, its record, and a player's review.

use std::sync::Arc;

use super::{reviews::REVIEWS, screens};
use crate::{
    discord::kit::{Interaction, InteractionError, Message, Outcome, Page, Reply, title},
    engine::text::count,
    host::Table,
    ids::TableId,
    players::review::Review,
    store::Status,
};

async fn dealt_table(interaction: &Interaction, id: TableId) -> Result<Table, InteractionError> {
    let table = interaction.look(id).await?;
    if table.public().is_none() {
        table.require(Status::Playing)?;
    }
    Ok(table)
}

/// A round here counts from 0.
pub async fn log(interaction: &Interaction, id: TableId, round: Option<usize>) -> Outcome {
    let table = dealt_table(interaction, id).await?;
    let (scores, latest) = table
        .public()
        .map_or((&[][..], 0), |it| (&it.scores, it.round));
    let until = match round {
        Some(round) if round > latest => {
            return Err(InteractionError::Said(format!(
                "This game has reached round {}, so there is no round {} to show.",
                latest + 1,
                round + 1
            )));
        }
        Some(round) if round < scores.len() => scores[..=round].iter().map(|it| it.turns).sum(),
        _ => usize::MAX,
    };
    Ok(Reply::Private(
        draw(interaction, &table, Page::Log(until)).await?,
    ))
}

pub async fn scores(interaction: &Interaction, id: TableId, round: Option<usize>) -> Outcome {
    let table = dealt_table(interaction, id).await?;
    let page = round.map_or(Page::Scores, Page::Round);
    Ok(Reply::Private(draw(interaction, &table, page).await?))
}

pub async fn review(interaction: &Interaction, id: TableId) -> Outcome {
    let table = dealt_table(interaction, id).await?;
    let page = Page::Review(usize::MAX, 0);
    Ok(Reply::Private(draw(interaction, &table, page).await?))
}

/// The seat is the caller's own, whoever was sent the button.
pub async fn review_of(
    interaction: &Interaction,
    table: &Table,
    rounds: usize,
) -> Result<Arc<Review>, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let seat = table.seats().seat_of(caller.id).ok_or(InteractionError::said(
        "A review is of your own turns, and you have no seat at this table. `/log` shows what everyone played.",
    ))?;
    if rounds == 0 {
        return Err(InteractionError::said(
            "A review is of finished rounds. Ask again when this one is over.",
        ));
    }
    let decisions = async {
        let decisions = bot.service.decisions(table, seat, rounds).await?;
        let none = "There is nothing to review: you played no turn of a finished round by hand.";
        Some(decisions)
            .filter(|it| !it.is_empty())
            .ok_or(InteractionError::said(none))
    };
    REVIEWS.of((caller.id, table.id(), rounds), decisions).await
}

/// Turns to another page.
pub async fn look_back(interaction: &Interaction, id: TableId, page: Page) -> Outcome {
    let table = dealt_table(interaction, id).await?;
    Ok(Reply::aside(
        interaction,
        draw(interaction, &table, page).await?,
    ))
}

async fn draw(
    interaction: &Interaction,
    table: &Table,
    page: Page,
) -> Result<Message, InteractionError> {
    let reader = interaction.reader().await?;
    let finished = table.public().map_or(0, |game| game.scores.len());
    let history = interaction.bot.service.history(table);
    let message = match page {
        Page::Scores => screens::scores(table, reader),
        Page::Luck => {
            table.require_unsealed()?;
            screens::luck(table, reader)
        }
        Page::Seed(round) => screens::seed(table, round),
        Page::Review(rounds, page) => {
            let rounds = rounds.min(finished);
            let review = review_of(interaction, table, rounds).await?;
            screens::review(table, &review, rounds, page, reader)
        }
        Page::Log(until) => screens::log(table, &history.await?, until, reader.style),
        Page::Round(round) | Page::Item(round, _) if round >= finished => {
            return Err(InteractionError::Said(format!(
                "Round {} has not been scored: this game has finished {}. `/scores` shows how it stands.",
                round + 1,
                count(finished, "round")
            )));
        }
        Page::Round(round) => screens::round(table, Some(&history.await?), round, reader, None),
        Page::Item(round, item) => {
            table.require_unsealed()?;
            screens::score_item(table, &history.await?, round, item, reader)
        }
    };
    Ok(message.naming_books(table.book_names()))
}

/// What the computer has played for the caller here, in about `room` characters.
/// Their return is saved already, so a failure only leaves this out.
pub async fn played_for(interaction: &Interaction, table: &Table, room: usize) -> Option<String> {
    let Interaction { bot, caller, .. } = interaction;
    table.played_for(table.seats().seat_of(caller.id)?)?;
    screens::played_for(
        table,
        &bot.service.history(table).await.ok()?,
        caller.id,
        room,
    )
}

pub async fn export(interaction: &Interaction, id: TableId) -> Outcome {
    let table = interaction.look(id).await?;
    let record = interaction.bot.service.record(&table).await?.ok_or(InteractionError::said(
        "There is nothing to export yet. A record shows every card, so it holds finished rounds only.",
    ))?;
    let title = title(&table);
    let name = format!("handfoot-{id}.jsonl");
    let message = Message::text(format!(
        "The finished rounds of {title}. `handfoot replay {name}` checks every deal, move and score."
    ));
    let message = message.with_download(name, record, "The record of the game");
    Ok(Reply::Private(message))
}
