//! `/table`, from opening a lobby to the deal, and `/practice`.

use serenity::all::UserId;

use super::{handlers, mentions, pace::Pace};
use crate::{
    discord::kit::{
        Context, Done, InteractionError, LevelChoice, answer, any_rules, at_table, catalogue,
        is_unaided, lobby_table,
    },
    host::{Change, Opening, Purpose, when},
    ids::PersonId,
    players::Level,
};

/// Open a table in this channel
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn create(
    context: Context<'_>,
    #[description = "A preset, or house rules: the server's or your own"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "Play this many rounds, for a shorter game"]
    #[min = 1]
    #[max = 30]
    rounds: Option<u8>,
    #[description = "Time for a turn: 30s, 12h, 2 days or none (24 hours if not given)"]
    deadline: Option<String>,
    #[description = "What to call the table"]
    #[max_length = 32]
    name: Option<String>,
    #[description = "Mention the people who may join (anyone if not given)"]
    #[max_length = 1000]
    invite: Option<String>,
    #[description = "Give the table a thread of its own"] thread: Option<bool>,
    #[description = "Everyone starts on autopilot, which plays their routine turns"] fast: Option<
        bool,
    >,
    #[description = "live is three minutes a turn; days is a fast game"] pace: Option<Pace>,
    #[description = "False for no stars, hints or autopilot, for anyone"] suggestions: Option<bool>,
) -> Done {
    answer(context, async |interaction| {
        let mut opening = match (pace, rules) {
            (Some(_), None) => catalogue::usual_opening(interaction).await?,
            (_, rules) => catalogue::opening(interaction, rules.as_deref()).await?,
        };
        if let Some(pace) = pace {
            opening = pace.set(opening);
        }
        opening.rounds = rounds.map(|rounds| rounds.clamp(1, 30).into());
        opening.invite = mentions::people(invite.as_deref(), &context.interaction.data.resolved)?;
        opening.is_fast = fast.unwrap_or(opening.is_fast);
        opening.is_unaided = is_unaided(suggestions, fast)?;
        opening.wants_thread = thread.unwrap_or_default();
        if let Some(deadline) = deadline {
            opening.deadline = when::parse_deadline(&deadline)?;
        }
        handlers::open(interaction, Opening { name, ..opening }).await
    })
    .await
}

/// Sit down at a table in this channel
#[poise::command(slash_command)]
pub async fn join(
    context: Context<'_>,
    #[autocomplete = "lobby_table"] table: Option<String>,
    #[description = "Who you would like as your partner"] partner: Option<UserId>,
) -> Done {
    let partner = partner.map(|user| PersonId(user.get()));
    let join = async |it: &_, id| handlers::join(it, id, partner).await;
    at_table(context, Purpose::Join, table, join).await
}

/// Free a seat before the deal; that person cannot join again (host only)
#[poise::command(slash_command)]
pub async fn remove(
    context: Context<'_>,
    #[description = "Whose seat to free"] player: UserId,
    #[autocomplete = "lobby_table"] table: Option<String>,
) -> Done {
    let remove = async |it: &_, id| handlers::remove(it, id, PersonId(player.get())).await;
    at_table(context, Purpose::Lobby, table, remove).await
}

/// Change a table's rules, rounds, deadline or name (host only)
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn change(
    context: Context<'_>,
    #[description = "A preset, or house rules (before the deal)"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "How many rounds to play (before the deal)"]
    #[min = 1]
    #[max = 30]
    rounds: Option<u8>,
    #[description = "Time for a turn: 30s, 12h, 2 days or none"] deadline: Option<String>,
    #[description = "What to call the table"]
    #[max_length = 32]
    name: Option<String>,
    #[description = "Mention more people to invite (before the deal)"]
    #[max_length = 1000]
    invite: Option<String>,
    #[description = "Everyone starts on autopilot (before the deal)"] fast: Option<bool>,
    #[description = "False for no stars, hints or autopilot, for anyone (before the deal)"]
    suggestions: Option<bool>,
    table: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        let mut change = Change {
            rules: None,
            rounds: rounds.map(|rounds| rounds.clamp(1, 30).into()),
            deadline: deadline.as_deref().map(when::parse_deadline).transpose()?,
            name,
            is_fast: fast,
            is_unaided: suggestions.map(|it| !it),
            invite: mentions::people(invite.as_deref(), &context.interaction.data.resolved)?,
        };
        if rules.is_some() {
            change.rules = Some(catalogue::named_rules(interaction, rules.as_deref()).await?);
        } else if change == Change::default() {
            return Err(InteractionError::said(
                "Say what to change: give `rules`, `rounds`, `deadline`, `name`, `invite`, `fast` or `suggestions`.",
            ));
        }
        let purpose = if change.needs_lobby() {
            Purpose::Lobby
        } else {
            Purpose::Manage
        };
        let id = interaction.find(purpose, table.as_deref()).await?;
        handlers::change_terms(interaction, id, change).await
    })
    .await
}

/// Seat a computer player (host only)
#[poise::command(slash_command)]
pub async fn computer(
    context: Context<'_>,
    #[description = "How well it plays (normal if not given)"] level: Option<LevelChoice>,
    #[autocomplete = "lobby_table"] table: Option<String>,
) -> Done {
    let level = level.map_or(Level::Normal, Level::from);
    let add = async |it: &_, id| handlers::add_computer(it, id, level).await;
    at_table(context, Purpose::Lobby, table, add).await
}

/// Deal the cards (host only)
#[poise::command(slash_command)]
pub async fn start(
    context: Context<'_>,
    #[description = "Who plays first, if not as the rules say"] first: Option<UserId>,
    #[autocomplete = "lobby_table"] table: Option<String>,
) -> Done {
    let first = first.map(|user| PersonId(user.get()));
    let start = async |it: &_, id| handlers::start(it, id, first).await;
    at_table(context, Purpose::Lobby, table, start).await
}

/// Play against computers in your DMs, with hints
#[poise::command(slash_command)]
pub async fn practice(
    context: Context<'_>,
    #[description = "Which rules to play"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "How well the computers play (normal if not given)"] level: Option<LevelChoice>,
) -> Done {
    let level = level.map_or(Level::Normal, Level::from);
    answer(context, async |interaction| {
        let opening = catalogue::opening(interaction, rules.as_deref()).await?;
        handlers::practice(interaction, opening, level).await
    })
    .await
}
