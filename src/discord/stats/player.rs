//! `/stats`.

use jiff::SignedDuration;
use serenity::all::User;

use crate::{
    discord::kit::{
        Context, Done, Home, Id, Interaction, InteractionError, Message, Outcome, Reply,
        against_expected, answer, sharing,
    },
    engine::text::count,
    host::{
        stats::{Stats, shown_rating},
        when::describe,
    },
    ids::PersonId,
    render::{
        names::{clean, escape},
        text::Style,
    },
    store::{HeadToHead, LuckRow, Standing, Totals},
};

/// Games, wins, scores and books: yours or another player's
#[poise::command(slash_command)]
pub async fn stats(
    context: Context<'_>,
    #[description = "Yourself if not given"] player: Option<User>,
) -> Done {
    let members = &context.interaction.data.resolved.members;
    answer(context, async |interaction| {
        let caller = &interaction.caller;
        let (person, name) = match player.as_ref().filter(|it| it.id.get() != caller.id.0) {
            None => (caller.id, caller.name.as_str()),
            Some(_) if caller.server.is_none() => {
                return Err(InteractionError::said(
                    "In a DM I show only your own figures. Ask in a server where they play.",
                ));
            }
            Some(other) => {
                let nick = members.get(&other.id).and_then(|it| it.nick.as_deref());
                let name = nick.unwrap_or(other.display_name());
                (PersonId(other.id.get()), name)
            }
        };
        show(interaction, person, name).await
    })
    .await
}

pub async fn show(interaction: &Interaction, person: PersonId, name: &str) -> Outcome {
    let page = page(interaction, person, name).await?;
    let caller = &interaction.caller;
    let may_post = person == caller.id && caller.server.is_some() && page.embed.is_some();
    let post = may_post.then(|| sharing::button(Id::Home(Home::PostStats)));
    Ok(Reply::Private(page.with_buttons(post)))
}

/// Only ever the caller's own.
pub async fn post(interaction: &Interaction) -> Outcome {
    let caller = &interaction.caller;
    sharing::post(
        interaction,
        page(interaction, caller.id, &caller.name).await?,
    )
    .await
}

async fn page(
    interaction: &Interaction,
    person: PersonId,
    name: &str,
) -> Result<Message, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let stats = bot.service.stats(person, caller.server).await?;
    let mut shared = HeadToHead::default();
    if let Some(server) = caller.server.filter(|_| person != caller.id) {
        shared = bot.service.head_to_head(server, caller.id, person).await?;
    }
    let figures = figures(name, &stats, &shared, caller.server.is_some());
    Ok(figures.naming_books(interaction.book_names().await?))
}

/// `shared` is from the reader's side.
fn figures(name: &str, stats: &Stats, shared: &HeadToHead, in_server: bool) -> Message {
    let name = escape(&clean(name));
    let totals = &stats.totals;
    if totals.games + totals.games_with_computers == 0 {
        return Message::text(if in_server {
            format!("**{name}** has not finished a game here yet. `/table create` opens one.")
        } else {
            "You have not finished a game yet. `/practice` deals you one.".into()
        });
    }
    let mut lines = Vec::new();
    let mut add = |what: &str, figure: String| lines.push(format!("**{what}:** {figure}"));
    if let Some(line) = &stats.standing {
        add("Rating", standing(line));
    }
    add("Games", record(totals));
    if let Some((average, best)) = totals.average_score.zip(totals.best_score) {
        let [average, best] = [average, best].map(|score| Style::Markdown.points(score));
        let clean = totals.clean_books;
        let dirty = totals.dirty_books;
        add("Score", format!("average {average}, best {best}"));
        add("Books", format!("{clean} clean, {dirty} dirty"));
        add("Went out", count(totals.went_out as usize, "time"));
    }
    if let Some(partner) = &stats.best_partner {
        let name = escape(&partner.name);
        let wins = partner.wins;
        let games = partner.games;
        add("Best partner", format!("{name}, {wins} of {games} won"));
    }
    if let Some(seconds) = totals.usual_turn_seconds {
        add("Usual turn", roughly(seconds));
    }
    if let luck @ LuckRow { games: 1.., .. } = stats.luck {
        let each = |sum: i64| Style::Markdown.signed_points((sum / luck.games) as i32);
        let (cards, play) = (each(luck.by_cards), each(luck.by_play));
        let games = count(luck.games as usize, "game");
        add("Wilds", against_expected(luck.wilds, luck.wilds_expected));
        add(
            "Red threes",
            against_expected(luck.red_threes, luck.red_threes_expected),
        );
        add(
            "Margin a game",
            format!("{cards} from the cards, {play} from play, over {games}"),
        );
    }
    if totals.games_with_real_cards > 0 {
        let games = count(totals.games_with_real_cards as usize, "game");
        let wins = totals.wins_with_real_cards;
        add("With real cards", format!("{games} of those, {wins} won"));
    }
    if totals.games_with_computers > 0 {
        let games = count(totals.games_with_computers as usize, "game");
        let wins = totals.wins_with_computers;
        add("With computers", format!("{games}, {wins} won"));
    }
    if shared.together > 0 {
        let games = count(shared.together as usize, "game");
        add("With you", format!("{games}, {} won", shared.won_together));
    }
    if shared.against > 0 {
        let games = count(shared.against as usize, "game");
        let yours = shared.won_against;
        let theirs = shared.lost_against;
        add(
            "Against you",
            format!("{games}: you won {yours}, and they won {theirs}"),
        );
    }
    let place = if in_server {
        "in this server"
    } else {
        "in every server and in practice"
    };
    Message::page(lines.join("\n")).headed(format!("**{name}**, {place}"))
}

fn standing(line: &Standing) -> String {
    let rating = shown_rating(line.figure);
    if line.is_settled {
        format!("{rating}, number {} of {}", line.place, line.out_of)
    } else {
        format!("{rating} (provisional)")
    }
}

fn record(totals: &Totals) -> String {
    let games = totals.games;
    let wins = totals.wins;
    let losses = totals.losses;
    match games - wins - losses {
        _ if games == 0 => "none with only people yet".into(),
        0 => format!("{games} ({wins} won, {losses} lost)"),
        rest => format!(
            "{} ({wins} won, {losses} lost), and {rest} with no result",
            wins + losses
        ),
    }
}

/// In whole units of the largest kind that it has two of.
fn roughly(seconds: f64) -> String {
    let mut units = [86_400.0, 3600.0, 60.0].into_iter();
    let unit = units.find(|unit| seconds >= 2.0 * unit).unwrap_or(1.0);
    let rounded = (seconds / unit).round() * unit;
    describe(SignedDuration::from_secs(rounded as i64))
}
