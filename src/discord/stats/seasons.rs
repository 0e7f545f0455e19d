//! `/season`: what a manager does to a server's results.

use jiff::ToSpan;

use super::correcting::{hide, void_game};
use crate::{
    discord::kit::{
        Context, Done, Interaction, InteractionError, Message, Reply, answer, any_zone,
        check_channel, propose,
    },
    host::{
        SeasonError,
        proposal::Action,
        when::{self, Period, WhenError},
    },
    render::names::{clean, escape},
};

/// Run a season, and look after the leaderboards (managers only)
#[poise::command(
    slash_command,
    guild_only,
    subcommand_required,
    subcommands("start", "end", "zone", "void_game", "hide")
)]
pub async fn season(_: Context<'_>) -> Done {
    Ok(())
}

/// Begin a season, with a leaderboard of its own
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "What to call it, such as Winter 2027"]
    #[max_length = 32]
    name: String,
    #[description = "Count only the games of events (all games if not given)"] only_events: Option<
        bool,
    >,
    #[description = "Its first month, such as October (from now if not given)"] from: Option<
        String,
    >,
    #[description = "Its last month, such as March (until /season end if not given)"] until: Option<
        String,
    >,
) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let (now, zone) = (
            bot.service.now(),
            bot.service.zone(Some(caller.managed_server()?)).await?,
        );
        check_channel(interaction).await?;
        let period = |text: &str| match Period::parse(text, now, &zone)? {
            Period::AllTime => Err(WhenError::NotAPeriod),
            period => Ok(period),
        };
        let began = from
            .as_deref()
            .map(period)
            .transpose()?
            .map_or(now, |it| it.times(&zone).start);
        let ends = until.as_deref().map(|text| {
            let named = period(text)?;
            let has_year = text.matches(char::is_numeric).count() >= 4
                || text.to_lowercase().contains("month");
            let last = match named {
                // A month with no year is the first of that name in the season.
                Period::Month(month) if !has_year => {
                    let months = zone
                        .to_datetime(began)
                        .date()
                        .first_of_month()
                        .series(1.month());
                    months
                        .take(12)
                        .find(|it| it.month() == month.month())
                        .map_or(named, Period::Month)
                }
                _ => named,
            };
            Ok::<_, InteractionError>(last.times(&zone).end)
        });
        let (ends, only_events) = (ends.transpose()?, only_events.unwrap_or_default());
        let deed = format!(
            "begin the season **{}**, of {} from <t:{}:D>{}. `/leaderboard` has it",
            escape(&clean(&name)),
            if only_events {
                "games at events"
            } else {
                "all games"
            },
            began.as_second(),
            String::from_iter(ends.map(|end| format!(" to <t:{}:D>", end.as_second() - 1)))
        );
        let action = Action::StartSeason {
            name,
            began,
            ends,
            only_events,
        };
        Ok(Reply::Private(Message::text(
            propose(interaction, action, deed).await?,
        )))
    })
    .await
}

/// End the season that is running; its leaderboard stays
#[poise::command(slash_command)]
async fn end(context: Context<'_>) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let seasons = bot.service.seasons(caller.managed_server()?).await?;
        let name = escape(&seasons.first().ok_or(SeasonError::NoneRunning)?.name);
        let deed = format!("end the season **{name}**. `/leaderboard` has its final places");
        Ok(Reply::Private(Message::text(
            propose(interaction, Action::EndSeason, deed).await?,
        )))
    })
    .await
}

/// Set the time zone by which this server's months and years go
#[poise::command(slash_command)]
async fn zone(
    context: Context<'_>,
    #[description = "A time zone, or a large city near the club"]
    #[autocomplete = "any_zone"]
    zone: String,
) -> Done {
    answer(context, async |interaction| {
        let zone = when::find_zone(&zone)?;
        interaction
            .bot
            .service
            .set_zone(&interaction.caller, &zone)
            .await?;
        let text = format!(
            "This server's months and years now go by the time in {}.",
            when::zone_label(&zone)
        );
        Ok(Reply::Private(Message::text(text)))
    })
    .await
}
