//! Voiding a game's results, and hiding someone who has left.

use serenity::all::CreateAutocompleteResponse;

use super::leaderboard::end_of_id;
use crate::{
    discord::kit::{
        Button, Context, Done, Id, Interaction, InteractionError, Message, Outcome, Reply, Tone,
        answer, clip, member, propose, suggestions,
    },
    engine::text::listed,
    host::{SeasonError, house_rules::key_of, proposal::Action},
    ids::{GameId, PersonId},
    render::names::escape,
    store::CountedGame,
};

fn sides(game: &CountedGame) -> String {
    let sides = game.players.chunk_by(|one, other| one.1 == other.1);
    Vec::from_iter(sides.map(|side| listed(side.iter().map(|it| &it.2), "&"))).join(" against ")
}

/// Each with its label, and its value for autocomplete.
async fn games(
    interaction: &Interaction,
) -> Result<Vec<(String, String, CountedGame)>, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let zone = bot.service.zone(caller.server).await?;
    let games = bot.service.counted_games(caller, None).await?.into_iter();
    Ok(Vec::from_iter(games.map(|game| {
        let day = zone.to_datetime(game.ended).strftime("%-d %b %H:%M");
        let label = clip(&format!("{}, {day}: {}", game.name, sides(&game)), 100);
        (label, format!("#game {}", game.id), game)
    })))
}

async fn any_game(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    let games = games(&Interaction::of(context))
        .await
        .unwrap_or_default()
        .into_iter();
    suggestions(
        games
            .filter(|it| it.0.to_lowercase().contains(&typed))
            .map(|it| (it.0, it.1)),
    )
}

fn deed(game: &CountedGame) -> String {
    let (name, sides) = (escape(&game.name), escape(&sides(game)));
    format!(
        "void **{name}** of <t:{}:D> ({sides})",
        game.ended.as_second()
    )
}

/// Take a finished game out of the stats, and work the ratings out again
#[poise::command(slash_command, rename = "void")]
pub async fn void_game(
    context: Context<'_>,
    #[description = "One of the latest 200"]
    #[autocomplete = "any_game"]
    game: String,
) -> Done {
    answer(context, async |interaction| {
        let typed = game.trim().to_lowercase();
        let mut games = games(interaction).await?;
        games.retain(|(label, value, it)| [label, value, &it.name].iter().any(|it| it.to_lowercase() == typed));
        let [(.., game)] = &games[..] else {
            return Err(SeasonError::NoSuchGame.into());
        };
        let text = format!(
            "Do you want to {}? It will count for nobody, the ratings will be worked out without it, and that cannot be undone.",
            deed(game)
        );
        Ok(Reply::Private(Message::text(text).with_buttons([
            Button::new(Id::Void(game.id), "Void it", Tone::Danger),
            Button::new(Id::Dismiss, "Cancel", Tone::Plain),
        ])))
    })
    .await
}

pub async fn void(interaction: &Interaction, id: GameId) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let game = bot.service.counted_games(caller, Some(id)).await?.pop();
    let deed = deed(&game.ok_or(SeasonError::NoSuchGame)?);
    let said = propose(interaction, Action::Void(id), deed).await?;
    Ok(Reply::aside(interaction, Message::text(said)))
}

/// Each with a label that is nobody else's.
async fn players(interaction: &Interaction) -> Result<Vec<(PersonId, String)>, InteractionError> {
    let all = interaction
        .bot
        .service
        .players_in(&interaction.caller)
        .await?;
    let namesakes = all.chunk_by(|one, other| one.1.to_lowercase() == other.1.to_lowercase());
    let labelled = namesakes.flat_map(|group| {
        group.iter().map(|&(person, ref name)| {
            let ending = (group.len() > 1).then(|| format!(" ({})", end_of_id(person)));
            (person, format!("{name}{}", ending.unwrap_or_default()))
        })
    });
    Ok(labelled.collect())
}

async fn any_player(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    let players = players(&Interaction::of(context))
        .await
        .unwrap_or_default()
        .into_iter();
    let fitting = players.filter(|it| it.1.to_lowercase().contains(&typed));
    suggestions(fitting.map(|(person, label)| (label, format!("<@{person}>"))))
}

/// Leave someone who has left the server off its leaderboards
#[poise::command(slash_command)]
pub async fn hide(
    context: Context<'_>,
    #[description = "Their name on the leaderboard"]
    #[autocomplete = "any_player"]
    player: String,
    #[description = "Put them back instead"] undo: Option<bool>,
) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let mut players = players(interaction).await?;
        let typed = player.trim();
        let is_exact = |it: &(PersonId, String)| typed == it.1 || typed == format!("<@{}>", it.0);
        let has_exact = players.iter().any(is_exact);
        players.retain(|it| is_exact(it) || !has_exact && key_of(&it.1) == key_of(typed));
        let [(person, name)] = &players[..] else {
            return Err(InteractionError::said(
                "I can't tell who that is. Choose a name from the list as you type.",
            ));
        };
        let (name, hides) = (escape(name), undo != Some(true));
        if hides
            && member(bot, caller.managed_server()?, *person)
                .await?
                .is_some()
        {
            return Err(InteractionError::Said(format!(
                "**{name}** is still in this server, and so stays on its leaderboards."
            )));
        }
        bot.service.set_hidden(caller, *person, hides).await?;
        Ok(Reply::Private(Message::text(if hides {
            format!(
                "**{name}** is off the leaderboards. Their games still count for everyone else."
            )
        } else {
            format!("**{name}** is back on the leaderboards.")
        })))
    })
    .await
}
