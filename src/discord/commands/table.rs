//! `/table`: from opening a lobby to the deal, and finding tables again.

use serenity::all::UserId;

use super::{
    LevelChoice, any_rules, at_table, lobby_table, mentions, request,
    table_care::{end, export, nudge, pause, rematch, replace, resume},
};
use crate::{
    discord::{
        Context, Done, handlers, house_rules,
        reply::{Problem, answer},
    },
    host::{Change, Opening, Purpose, Request, when},
    ids::PersonId,
    players::Level,
};

/// Open, join and look after tables
#[poise::command(
    slash_command,
    subcommand_required,
    subcommands(
        "create", "join", "leave", "remove", "computer", "change", "start", "show", "list",
        "nudge", "pause", "resume", "replace", "end", "rematch", "export"
    )
)]
pub async fn table(_: Context<'_>) -> Done {
    Ok(())
}

/// Open a table in this channel
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
async fn create(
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
) -> Done {
    answer(context, async |interaction| {
        let mut opening = house_rules::opening(interaction, rules.as_deref()).await?;
        opening.rounds = rounds.map(|rounds| rounds.clamp(1, 30).into());
        opening.invite = mentions::people(invite.as_deref(), &context.interaction.data.resolved)?;
        opening.is_fast = fast.unwrap_or_default();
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
async fn join(
    context: Context<'_>,
    #[autocomplete = "lobby_table"] table: Option<String>,
    #[description = "Who you would like as your partner"] partner: Option<UserId>,
) -> Done {
    let partner = partner.map(|user| PersonId(user.get()));
    request(context, Purpose::Join, table, Request::Join { partner }).await
}

/// Get up from a table; in mid-game a computer takes your seat
#[poise::command(slash_command)]
async fn leave(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, handlers::leave).await
}

/// Free a seat before the deal; that person cannot join again (host only)
#[poise::command(slash_command)]
async fn remove(
    context: Context<'_>,
    #[description = "Whose seat to free"] player: UserId,
    #[autocomplete = "lobby_table"] table: Option<String>,
) -> Done {
    request(
        context,
        Purpose::Lobby,
        table,
        Request::Remove(PersonId(player.get())),
    )
    .await
}

/// Change a table's rules, rounds, deadline or name (host only)
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
async fn change(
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
    table: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        let mut change = Change {
            rules: None,
            rounds: rounds.map(|rounds| rounds.clamp(1, 30).into()),
            deadline: deadline.as_deref().map(when::parse_deadline).transpose()?,
            name,
            is_fast: fast,
            invite: mentions::people(invite.as_deref(), &context.interaction.data.resolved)?,
        };
        if rules.is_some() {
            change.rules = Some(house_rules::named_rules(interaction, rules.as_deref()).await?);
        } else if change == Change::default() {
            return Err(Problem::said(
                "Say what to change: give `rules`, `rounds`, `deadline`, `name`, `invite` or `fast`.",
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
async fn computer(
    context: Context<'_>,
    #[description = "How well it plays (normal if not given)"] level: Option<LevelChoice>,
    #[autocomplete = "lobby_table"] table: Option<String>,
) -> Done {
    let level = level.map_or(Level::Normal, Level::from);
    request(context, Purpose::Lobby, table, Request::AddComputer(level)).await
}

/// Deal the cards (host only)
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "Who plays first, if not as the rules say"] first: Option<UserId>,
    #[autocomplete = "lobby_table"] table: Option<String>,
) -> Done {
    let first = first.map(|user| PersonId(user.get()));
    request(context, Purpose::Lobby, table, Request::Start { first }).await
}

/// Post a table afresh in this channel
#[poise::command(slash_command)]
async fn show(context: Context<'_>, table: Option<String>) -> Done {
    at_table(context, Purpose::Manage, table, handlers::show).await
}

/// List this server's tables, or in a DM your own
#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Done {
    answer(context, async |it| handlers::list(it, 0).await).await
}
