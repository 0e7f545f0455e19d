//! `/stats` and `/leaderboard`.

use jiff::SignedDuration;
use serenity::all::User;

use crate::{
    discord::{
        Bot, Context, Done,
        custom_id::Id,
        interaction::Interaction,
        message::{Button, Message, Tone},
        reply::{Outcome, Problem, Reply, answer},
    },
    engine::text::count,
    host::{
        stats::{Leaderboard, Standing, Stats, Totals, shown_rating},
        when::describe,
    },
    ids::PersonId,
    render::{
        names::{clean, escape},
        text::Style,
    },
};

/// Games, wins, scores and books: yours or another player's
#[poise::command(slash_command)]
pub async fn stats(
    context: Context<'_>,
    #[description = "Yourself if not given"] player: Option<User>,
) -> Done {
    let members = &context.interaction.data.resolved.members;
    answer(context, |bot, interaction| async move {
        let caller = &interaction.caller;
        let (person, name) = match player.as_ref().filter(|it| it.id.get() != caller.id.0) {
            None => (caller.id, caller.name.as_str()),
            Some(_) if caller.server.is_none() => {
                return Err(Problem::said(
                    "In a DM I show only your own figures. Ask in a server where they play.",
                ));
            }
            Some(other) => {
                let nick = members.get(&other.id).and_then(|it| it.nick.as_deref());
                (
                    PersonId(other.id.get()),
                    nick.unwrap_or(other.display_name()),
                )
            }
        };
        let stats = bot.service.stats(person, caller.server).await?;
        Ok(Reply::Private(figures(
            name,
            &stats,
            caller.server.is_some(),
        )))
    })
    .await
}

/// This server's ratings
#[poise::command(slash_command, guild_only)]
pub async fn leaderboard(
    context: Context<'_>,
    #[description = "The first if not given"]
    #[min = 1]
    page: Option<u16>,
) -> Done {
    let page = page.unwrap_or(1).saturating_sub(1).into();
    answer(context, |bot, interaction| async move {
        turn_to(bot, &interaction, page).await
    })
    .await
}

pub async fn turn_to(bot: &Bot, interaction: &Interaction, page: u32) -> Outcome {
    let server =
        (interaction.caller.server).ok_or(Problem::said("A leaderboard belongs to a server."))?;
    let board = bot.service.leaderboard(server, page).await?;
    Ok(Reply::privately(
        interaction,
        ratings(&board, interaction.caller.id),
    ))
}

fn figures(name: &str, stats: &Stats, in_server: bool) -> Message {
    let (name, totals) = (escape(&clean(name)), &stats.totals);
    if totals.games + totals.games_with_computers == 0 {
        return Message::text(match in_server {
            true => {
                format!("**{name}** has not finished a game here yet. `/table create` opens one.")
            }
            false => "You have not finished a game yet. `/practice` deals you one.".into(),
        });
    }
    let scores = totals.average_score.zip(totals.best_score);
    let (clean, dirty) = (totals.clean_books, totals.dirty_books);
    let partner = stats
        .best_partner
        .as_ref()
        .map(|it| format!("{}, {} of {} won", escape(&it.name), it.wins, it.games));
    let (games, wins) = (totals.games_with_computers, totals.wins_with_computers);
    let lines = [
        ("Rating", stats.standing.as_ref().map(standing)),
        ("Games", Some(record(totals))),
        (
            "Score",
            scores.map(|(average, best)| {
                let [average, best] = [average, best].map(|score| Style::Markdown.points(score));
                format!("average {average}, best {best}")
            }),
        ),
        (
            "Books",
            scores.map(|_| format!("{clean} clean, {dirty} dirty")),
        ),
        (
            "Went out",
            scores.map(|_| count(totals.went_out as usize, "time")),
        ),
        ("Best partner", partner),
        ("Usual turn", totals.usual_turn_seconds.map(roughly)),
        (
            "With computers",
            (games > 0).then(|| format!("{}, {wins} won", count(games as usize, "game"))),
        ),
    ];
    let lines = (lines.into_iter()).filter_map(|(what, it)| Some(format!("**{what}:** {}", it?)));
    let place = if in_server {
        "in this server"
    } else {
        "in every server and in practice"
    };
    Message {
        content: format!("**{name}**, {place}"),
        ..Message::page(Vec::from_iter(lines).join("\n"))
    }
}

fn standing(line: &Standing) -> String {
    let rating = shown_rating(line.skill);
    match line.is_settled {
        true => format!("{rating}, number {} of {}", line.place, line.out_of),
        false => format!("{rating} (provisional)"),
    }
}

fn record(
    &Totals {
        games,
        wins,
        losses,
        ..
    }: &Totals,
) -> String {
    match games - wins - losses {
        _ if games == 0 => "none with only people yet".into(),
        0 => format!("{games} ({wins} won, {losses} lost)"),
        rest => format!("{games} ({wins} won, {losses} lost, {rest} with no result)"),
    }
}

/// In whole units of the largest kind that it has two of.
fn roughly(seconds: f64) -> String {
    let unit = [86_400.0, 3600.0, 60.0]
        .into_iter()
        .find(|unit| seconds >= 2.0 * unit);
    let unit = unit.unwrap_or(1.0);
    describe(SignedDuration::from_secs(
        ((seconds / unit).round() * unit) as i64,
    ))
}

fn ratings(board: &Leaderboard, reader: PersonId) -> Message {
    if board.lines.is_empty() {
        return Message::text(
            "Nobody here has a rating yet. A game is rated if it has two or more rounds and a person in every seat.",
        );
    }
    // A numbered list would be renumbered by Discord, and places can be shared.
    let line = |line: &Standing| {
        format!(
            "`{}` **{}**{} · {}{} · {} of {} won",
            line.place,
            escape(&line.name),
            if line.person == reader { " (you)" } else { "" },
            shown_rating(line.skill),
            if line.is_settled { "" } else { "?" },
            line.wins,
            line.games
        )
    };
    let mut text = Vec::from_iter(board.lines.iter().map(line)).join("\n");
    if board.lines.iter().any(|line| !line.is_settled) {
        text += "\n\nA rating with ? is provisional, and stands below the rest until it has three full games.";
    }
    let (page, last) = (board.page, board.last_page());
    let mut message = Message::page(text);
    message.content = "**Leaderboard**".into();
    if last > 0 {
        message.content += &format!(", page {} of {}", page + 1, last + 1);
    }
    let turns = [(page - 1, "Previous"), (page + 1, "Next")].into_iter();
    let turns = turns.filter(|(to, _)| (0..=last).contains(to));
    message.with_buttons(
        turns.map(|(to, label)| Button::new(Id::Leaderboard(to as u32), label, Tone::Plain)),
    )
}
