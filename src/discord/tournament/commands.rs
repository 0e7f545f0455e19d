//! `/event` and its options.

use serenity::all::{CreateAutocompleteResponse, UserId};

use super::{
    changing::{Calendar, change},
    handlers::{self, at_event},
    in_person::{self, any_entrant, any_guest},
};
use crate::{
    discord::kit::{
        Context, Done, Interaction, InteractionError, answer, any_rules, catalogue, is_unaided,
        suggestions,
    },
    host::{
        Opening, choice_value,
        tournament::{Terms, TournamentRequest, tournament_label},
        when,
    },
    ids::PersonId,
};

const USUAL_GAMES: u8 = 3;

/// Run a club night or a league
#[poise::command(
    slash_command,
    guild_only,
    subcommand_required,
    subcommands(
        "create",
        "join",
        "leave",
        "remove",
        "start",
        "standings",
        "change",
        "end",
        "guests",
        "swap",
        "score",
        "claim",
        "erase"
    )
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
    #[description = "With real cards, in one room: I draw the tables and keep the scores"]
    in_person: Option<bool>,
    #[description = "When it starts by itself, such as Friday 7pm"] start: Option<String>,
    #[description = "How often to open another like it: week, 2 weeks or month"] every: Option<
        String,
    >,
    #[description = "False for no stars, hints or autopilot, for anyone"] suggestions: Option<bool>,
) -> Done {
    answer(context, async |interaction| {
        let set = catalogue::named_rules(interaction, rules.as_deref()).await?;
        let deadline = deadline.as_deref().map(when::parse_deadline).transpose()?;
        let (calendar, in_person) = (
            Calendar::of(interaction).await?,
            in_person.unwrap_or_default(),
        );
        let terms = Terms {
            in_person,
            start: calendar.start(start.as_deref())?.flatten(),
            every: calendar.every(every.as_deref())?.flatten(),
            games: games.unwrap_or(USUAL_GAMES).into(),
            base: Some(set.base),
            deadline: deadline.unwrap_or((!in_person).then_some(Opening::USUAL_DEADLINE)),
            closing: closing
                .as_deref()
                .map(when::parse_closing)
                .transpose()?
                .flatten(),
            in_pairs: pairs.unwrap_or_default(),
            is_fast: fast.unwrap_or_default(),
            is_unaided: is_unaided(suggestions, fast)? && !in_person,
            venue: handlers::venue(interaction),
        };
        let rules = rounds
            .map(|rounds| set.rules.with_rounds(rounds.into()))
            .unwrap_or(set.rules);
        handlers::open(interaction, name.as_deref(), rules, terms, calendar.note()).await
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
    #[description = "Who to take out"] player: Option<UserId>,
    #[description = "Or a guest, at an event in person"]
    #[autocomplete = "any_guest"]
    guest: Option<String>,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |it, id| {
        let name = match (player, guest) {
            (None, Some(guest)) => guest,
            (Some(player), None) if handlers::look(it, id).await?.terms().in_person => {
                format!("<@{player}>")
            }
            (Some(player), None) => {
                return handlers::ask(it, id, TournamentRequest::Remove(PersonId(player.get())))
                    .await;
            }
            _ => {
                return Err(InteractionError::said(
                    "Choose one person, with `player` or with `guest`.",
                ));
            }
        };
        in_person::remove(it, id, &name).await
    })
    .await
}

/// Add people who have no Discord to an event in person (organiser only)
#[poise::command(slash_command)]
async fn guests(
    context: Context<'_>,
    #[description = "With commas between them, and & between a fixed pair"]
    #[max_length = 4000]
    names: String,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |it, id| {
        in_person::add_guests(it, id, &names).await
    })
    .await
}

/// Swap two seats before a game in person starts (organiser only)
#[poise::command(slash_command)]
async fn swap(
    context: Context<'_>,
    #[description = "A member or a guest"]
    #[autocomplete = "any_entrant"]
    player: String,
    #[description = "Who they change places with"]
    #[autocomplete = "any_entrant"]
    with: String,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |it, id| {
        in_person::swap(it, id, [&player, &with]).await
    })
    .await
}

/// Open a table's score pad at an event in person, to enter or correct its scores
#[poise::command(slash_command)]
async fn score(
    context: Context<'_>,
    #[description = "The table's number in the draw"]
    #[min = 1]
    #[max = 32]
    number: u8,
    #[description = "The latest if not given"]
    #[min = 1]
    #[max = 20]
    game: Option<u8>,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |it, id| {
        in_person::show_table(it, id, game.map(usize::from), number.into()).await
    })
    .await
}

/// Take over the results that you got as a guest, with the organiser's yes
#[poise::command(slash_command)]
async fn claim(
    context: Context<'_>,
    #[description = "The name that you played under"]
    #[autocomplete = "any_guest"]
    guest: String,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |it, id| {
        in_person::claim(it, id, &guest).await
    })
    .await
}

/// Erase a guest's name from an event, and keep the scores (organiser only)
#[poise::command(slash_command)]
async fn erase(
    context: Context<'_>,
    #[description = "Whose name to erase, for good"]
    #[autocomplete = "any_guest"]
    guest: String,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |it, id| {
        in_person::erase(it, id, &guest).await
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
