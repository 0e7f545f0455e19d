//! `/event` and its options.

use serenity::all::{CreateAutocompleteResponse, UserId};

use super::handlers;
use crate::{
    discord::kit::{
        Context, Done, Interaction, Outcome, answer, any_rules, catalogue, suggestions,
    },
    host::{
        Opening, choice_value,
        tournament::{Terms, TournamentRequest, tournament_label},
        when,
    },
    ids::{PersonId, TournamentId},
};

const USUAL_GAMES: u8 = 3;

/// Run a club night or a league
#[poise::command(
    slash_command,
    guild_only,
    subcommand_required,
    subcommands("create", "join", "leave", "remove", "start", "standings", "end")
)]
pub async fn event(_: Context<'_>) -> Done {
    Ok(())
}

/// Post a sign-up in this channel, for 4 to 64 people
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
async fn create(
    context: Context<'_>,
    #[description = "What to call the event"]
    #[max_length = 32]
    name: Option<String>,
    #[description = "How many games everyone plays (3 if not given)"]
    #[min = 1]
    #[max = 20]
    games: Option<u8>,
    #[description = "A preset, or house rules: the server's or your own"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "Rounds in each game: 1 suits an evening"]
    #[min = 1]
    #[max = 30]
    rounds: Option<u8>,
    #[description = "Time for a turn: 30s, 12h, 2 days or none (24 hours if not given)"]
    deadline: Option<String>,
    #[description = "Time for a game, such as 45m or 2 weeks; the computer then finishes the round"]
    closing: Option<String>,
    #[description = "Partners stay together, and pairs with like scores meet"] pairs: Option<bool>,
    #[description = "Everyone starts on autopilot, which plays their routine turns"] fast: Option<
        bool,
    >,
) -> Done {
    answer(context, async |interaction| {
        let set = catalogue::named_rules(interaction, rules.as_deref()).await?;
        let deadline = deadline.as_deref().map(when::parse_deadline).transpose()?;
        let terms = Terms {
            games: games.unwrap_or(USUAL_GAMES).into(),
            base: Some(set.base),
            deadline: deadline.unwrap_or(Some(Opening::USUAL_DEADLINE)),
            closing: closing
                .as_deref()
                .map(when::parse_closing)
                .transpose()?
                .flatten(),
            in_pairs: pairs.unwrap_or_default(),
            is_fast: fast.unwrap_or_default(),
            venue: handlers::venue(interaction),
        };
        let rules = rounds
            .map(|rounds| set.rules.with_rounds(rounds.into()))
            .unwrap_or(set.rules);
        handlers::open(interaction, name.as_deref(), rules, terms).await
    })
    .await
}

/// Sign up for an event, or enter one from its next game
#[poise::command(slash_command)]
async fn join(
    context: Context<'_>,
    #[description = "Your partner, in an event for pairs"] partner: Option<UserId>,
    event: Option<String>,
) -> Done {
    let partner = partner.map(|user| PersonId(user.get()));
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let id = bot
            .service
            .find_tournament(caller, true, event.as_deref())
            .await?;
        handlers::ask(interaction, id, TournamentRequest::Join { partner }).await
    })
    .await
}

/// Drop out of an event
#[poise::command(slash_command)]
async fn leave(context: Context<'_>, event: Option<String>) -> Done {
    at_event(context, event, handlers::leave).await
}

/// Take someone out of an event; in mid-game a computer takes their seat (organiser only)
#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[description = "Who to take out"] player: UserId,
    event: Option<String>,
) -> Done {
    let request = TournamentRequest::Remove(PersonId(player.get()));
    at_event(context, event, async |it, id| {
        handlers::ask(it, id, request).await
    })
    .await
}

/// Close the sign-up, and draw the tables (organiser only)
#[poise::command(slash_command)]
async fn start(context: Context<'_>, event: Option<String>) -> Done {
    at_event(context, event, handlers::start).await
}

/// See who leads an event, or who has signed up
#[poise::command(slash_command)]
async fn standings(context: Context<'_>, event: Option<String>) -> Done {
    at_event(context, event, async |it, id| {
        handlers::show(it, id, 0).await
    })
    .await
}

/// Stop an event early, and keep what has been finished (organiser only)
#[poise::command(slash_command)]
async fn end(context: Context<'_>, event: Option<String>) -> Done {
    at_event(context, event, handlers::ask_to_end).await
}

/// Finds the tournament that was meant, and does something there.
async fn at_event(
    context: Context<'_>,
    named: Option<String>,
    handler: impl AsyncFnOnce(&Interaction, TournamentId) -> Outcome,
) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let id = bot
            .service
            .find_tournament(caller, false, named.as_deref())
            .await?;
        handler(interaction, id).await
    })
    .await
}

pub async fn any_event(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Interaction { bot, caller, .. } = Interaction::of(context);
    let near = bot.service.tournaments_near(&caller).await;
    let typed = typed.trim().to_lowercase();
    let choices = near
        .into_iter()
        .flatten()
        .map(|it| (tournament_label(&it), choice_value(it.id.0)));
    suggestions(choices.filter(|(label, _)| label.to_lowercase().contains(&typed)))
}
