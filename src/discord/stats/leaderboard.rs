//! `/leaderboard`.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use futures::future::join_all;
use jiff::tz::TimeZone;
use serenity::all::CreateAutocompleteResponse;
use tokio::time::timeout;

use super::board;
use crate::{
    discord::kit::{
        Bot, Button, Context, Done, Home, Id, Interaction, InteractionError, Outcome, Reply, Tone,
        answer, member, sharing, suggestions,
    },
    host::{
        house_rules::key_of,
        stats::{Leaderboard, Ranking},
        when::Period,
    },
    ids::{PersonId, ServerId},
    render::names::{clean, escape},
    store::{Measure, Season, Standing},
};

const MOST_LOOKED_UP: usize = 20;
const LONGEST_LOOK_UP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum MeasureChoice {
    #[name = "rating"]
    Rating,
    #[name = "wins"]
    Wins,
    #[name = "average score"]
    AverageScore,
}

/// This server's best players, of all time or of a season
#[poise::command(slash_command, guild_only)]
pub async fn leaderboard(
    context: Context<'_>,
    #[description = "A month, a year or a season's name (all time if not given)"]
    #[autocomplete = "any_period"]
    period: Option<String>,
    #[description = "What to rank by (rating if not given, or wins for a season)"] by: Option<
        MeasureChoice,
    >,
    #[description = "Rank partnerships"] pairs: Option<bool>,
    #[description = "The first if not given"]
    #[min = 1]
    page: Option<u16>,
) -> Done {
    answer(context, async |interaction| {
        let usual = ranking_for(interaction, period.as_deref()).await?;
        let ranking = Ranking {
            by: by.map_or(usual.by, |by| Measure::ALL[by as usize]),
            of_pairs: pairs.unwrap_or_default(),
            ..usual
        };
        turn_to(
            interaction,
            ranking,
            page.unwrap_or(1).saturating_sub(1).into(),
        )
        .await
    })
    .await
}

/// A season's name comes before a period that is spelt the same.
async fn ranking_for(
    interaction: &Interaction,
    text: Option<&str>,
) -> Result<Ranking, InteractionError> {
    let (service, server) = (&interaction.bot.service, server(interaction)?);
    let Some(text) = text else {
        return Ok(Ranking::default());
    };
    let (seasons, key) = (service.seasons(server).await?, key_of(text));
    let latest = seasons
        .first()
        .filter(|_| ["season", "this season"].contains(&&*key));
    if let Some(season) = seasons.iter().find(|it| key_of(&it.name) == key).or(latest) {
        return Ok(by_wins(season));
    }
    match Period::parse(text, service.now(), &service.zone(Some(server)).await?) {
        Ok(period) => Ok(Ranking {
            period,
            ..Ranking::default()
        }),
        Err(error) => Err(InteractionError::Said(match seasons.first() {
            Some(season) => format!(
                "{error} Or name a season, such as **{}**.",
                escape(&season.name)
            ),
            None => error.to_string(),
        })),
    }
}

/// Games with guests are not rated, so a season goes by wins.
fn by_wins(season: &Season) -> Ranking {
    Ranking {
        season: Some(season.id),
        by: Measure::Wins,
        ..Ranking::default()
    }
}

async fn any_period(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Interaction { bot, caller, .. } = Interaction::of(context);
    let now = bot.service.now();
    let zone = bot
        .service
        .zone(caller.server)
        .await
        .unwrap_or(TimeZone::UTC);
    let seasons = bot.service.seasons(caller.server.unwrap_or_default()).await;
    let typed = typed.trim().to_lowercase();
    let meant = Period::parse(&typed, now, &zone).ok();
    let others = Period::lately(now, &zone)
        .into_iter()
        .filter(|&it| Some(it) != meant);
    let names = seasons.into_iter().flatten().map(|it| it.name);
    let names = names.chain(others.map(|it| it.to_string()));
    let names = names.filter(|name| name.to_lowercase().contains(&typed));
    let names = meant.map(|it| it.to_string()).into_iter().chain(names);
    suggestions(names.map(|name| (name.clone(), name)))
}

fn server(interaction: &Interaction) -> Result<ServerId, InteractionError> {
    (interaction.caller.server).ok_or(InteractionError::said("A leaderboard belongs to a server."))
}

pub async fn turn_to(interaction: &Interaction, ranking: Ranking, page: u32) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    // Someone who was hidden on leaving is evidently back.
    bot.service.set_hidden(caller, caller.id, false).await?;
    let board = page_of(interaction, ranking, page).await?;
    let seasons = bot.service.seasons(server(interaction)?).await?;
    let season = seasons.first().filter(|_| ranking == Ranking::default());
    let season =
        season.map(|it| Button::new(Id::Leaderboard(by_wins(it), 0), &it.name, Tone::Main));
    let records = Button::new(Id::Home(Home::Records), "Records", Tone::Plain);
    let sharing = [
        sharing::button(Id::PostLeaderboard(ranking, board.page as u32)),
        Button::new(Id::LeaderboardFile(ranking), "Download", Tone::Plain),
    ];
    let sharing = sharing.into_iter().filter(|_| !board.lines.is_empty());
    let buttons = season.into_iter().chain([records]).chain(sharing);
    let message = board::show(&board, ranking, Some(caller.id)).with_buttons(buttons);
    Ok(Reply::privately(interaction, message))
}

pub async fn post(interaction: &Interaction, ranking: Ranking, page: u32) -> Outcome {
    let board = page_of(interaction, ranking, page).await?;
    sharing::post(interaction, board::show(&board, ranking, None)).await
}

pub async fn download(interaction: &Interaction, ranking: Ranking) -> Outcome {
    let (bot, server) = (&interaction.bot, server(interaction)?);
    let mut board = bot.service.whole_leaderboard(server, ranking).await?;
    tell_apart(bot, server, &mut board.lines).await;
    Ok(Reply::Private(board::file(&board, ranking)))
}

async fn page_of(
    interaction: &Interaction,
    ranking: Ranking,
    page: u32,
) -> Result<Leaderboard, InteractionError> {
    let (bot, server) = (&interaction.bot, server(interaction)?);
    let mut board = bot.service.leaderboard(server, ranking, page).await?;
    tell_apart(bot, server, &mut board.lines).await;
    Ok(board)
}

/// Adds a username to each name that two people have. It is asked of Discord, so that none is stored.
async fn tell_apart(bot: &Bot, server: ServerId, lines: &mut [Standing]) {
    let mut names = Vec::new();
    for line in lines {
        names.extend(line.has_namesake.then_some((line.person, &mut line.name)));
        let partner = line
            .partner
            .map(PersonId::from)
            .zip(line.partner_name.as_mut());
        names.extend(partner.filter(|_| line.partner_has_namesake));
    }
    let people = BTreeSet::from_iter(names.iter().map(|it| it.0));
    let asking = people.into_iter().take(MOST_LOOKED_UP).map(async |person| {
        let found = timeout(LONGEST_LOOK_UP, member(bot, server, person)).await;
        Some((person, found.ok()?.ok()??.username))
    });
    let usernames = BTreeMap::from_iter(join_all(asking).await.into_iter().flatten());
    for (person, name) in names {
        let known = usernames.get(&person).map(|it| clean(it));
        *name += &format!(" ({})", known.unwrap_or(end_of_id(person)));
    }
}

/// For someone whose username is not to be had.
pub(super) fn end_of_id(person: PersonId) -> String {
    format!("…{:04}", person.0 % 10_000)
}
