//! `/leaderboard`.

use serenity::all::CreateAutocompleteResponse;

use super::sharing;
use crate::{
    discord::kit::{
        Button, Context, Done, Home, Id, Interaction, InteractionError, Message, Outcome, Reply,
        Tone, answer, suggestions,
    },
    host::{
        stats::{Leaderboard, Ranking, shown_rating},
        when::Period,
    },
    ids::PersonId,
    render::{names::escape, text::Style},
    store::{Measure, Standing},
};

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
    #[description = "A month or a year (all time if not given)"]
    #[autocomplete = "any_period"]
    period: Option<String>,
    #[description = "What to rank by (rating if not given)"] by: Option<MeasureChoice>,
    #[description = "Rank partnerships"] pairs: Option<bool>,
    #[description = "The first if not given"]
    #[min = 1]
    page: Option<u16>,
) -> Done {
    answer(context, async |interaction| {
        let period = period.map(|text| Period::parse(&text, interaction.bot.service.now()));
        let ranking = Ranking {
            period: period.transpose()?.unwrap_or_default(),
            by: by.map_or(Measure::Rating, |by| Measure::ALL[by as usize]),
            of_pairs: pairs.unwrap_or_default(),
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

async fn any_period(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let now = context.data().service.now();
    let typed = typed.trim().to_lowercase();
    let meant = Period::parse(&typed, now).ok();
    let fits = |period: &Period| {
        Some(*period) != meant && period.to_string().to_lowercase().contains(&typed)
    };
    let periods = meant
        .into_iter()
        .chain(Period::lately(now).into_iter().filter(fits));
    suggestions(periods.map(|period| (period.to_string(), period.to_string())))
}

pub async fn turn_to(interaction: &Interaction, ranking: Ranking, page: u32) -> Outcome {
    let board = board(interaction, ranking, page).await?;
    let post = sharing::button(Id::PostLeaderboard(ranking, board.page as u32));
    let records = Button::new(Id::Home(Home::Records), "Records", Tone::Plain);
    let message = show(&board, ranking, Some(interaction.caller.id)).with_buttons(
        [records]
            .into_iter()
            .chain((!board.lines.is_empty()).then_some(post)),
    );
    Ok(Reply::privately(interaction, message))
}

pub async fn post(interaction: &Interaction, ranking: Ranking, page: u32) -> Outcome {
    let board = board(interaction, ranking, page).await?;
    sharing::post(interaction, show(&board, ranking, None)).await
}

async fn board(
    interaction: &Interaction,
    ranking: Ranking,
    page: u32,
) -> Result<Leaderboard, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let server =
        (caller.server).ok_or(InteractionError::said("A leaderboard belongs to a server."))?;
    Ok(bot.service.leaderboard(server, ranking, page).await?)
}

fn show(board: &Leaderboard, ranking: Ranking, reader: Option<PersonId>) -> Message {
    let is_ratings = ranking == Ranking::default();
    if board.lines.is_empty() {
        return Message::text(if is_ratings {
            "Nobody here has a rating yet. A game is rated if it has a person in every seat.".into()
        } else {
            format!(
                "{} has nobody on it. A game counts once it is over, if it had a person in every seat.",
                heading(ranking)
            )
        });
    }
    let lines = board.lines.iter().map(|it| line(it, ranking, reader));
    let mut text = Vec::from_iter(lines).join("\n");
    if board.lines.iter().any(|line| !line.is_settled) {
        text += if is_ratings {
            "\n\nA rating with ? is provisional, and stands below the rest until it has three full games."
        } else {
            "\n\nAn average with ? is of fewer than three games, and stands below the rest."
        };
    }
    let page = board.page as usize;
    let last = board.last_page() as usize;
    let mut message = Message::page(text).headed(heading(ranking));
    if last > 0 {
        message.content += &format!(", page {} of {}", page + 1, last + 1);
    }
    message.with_page_turns(page, last, |to| Id::Leaderboard(ranking, to as u32))
}

fn heading(ranking: Ranking) -> String {
    let whose = if ranking.of_pairs { " of pairs" } else { "" };
    let by = match ranking.by {
        _ if ranking == Ranking::default() => return "**Leaderboard**".into(),
        Measure::Rating => "rating gained",
        Measure::Wins => "wins",
        Measure::AverageScore => "average score",
    };
    format!("**Leaderboard{whose}** for {}, by {by}", ranking.period)
}

/// A numbered list would be renumbered by Discord, and places can be shared.
fn line(line: &Standing, ranking: Ranking, reader: Option<PersonId>) -> String {
    let partner = (line.partner_name.iter()).map(|name| format!(" & **{}**", escape(name)));
    let figure = match ranking.by {
        _ if ranking == Ranking::default() => format!(" · {}", shown_rating(line.figure)),
        Measure::Rating => format!(" · {:+}", shown_rating(line.figure)),
        Measure::Wins => String::new(),
        Measure::AverageScore => format!(" · {}", Style::Markdown.points(line.figure as i32)),
    };
    format!(
        "`{}` **{}**{}{}{figure}{} · {} of {} won",
        line.place,
        escape(&line.name),
        String::from_iter(partner),
        if reader.is_some_and(|it| line.includes(it)) {
            " (you)"
        } else {
            ""
        },
        if line.is_settled { "" } else { "?" },
        line.wins,
        line.games
    )
}
