//! `/table list`, with a button for whatever each table needs.

use crate::{
    discord::kit::{
        Action, Button, Choice, Context, Done, Home, Id, Interaction, Message, Names, Outcome,
        Reply, Tone, answer, button, clip, day_and_time, name_at, paragraphs, time_from_now, title,
    },
    engine::text::count,
    host::{Caller, Overview, Pause, Table, Wanted},
    render::{
        names::escape,
        text::{self, Style},
    },
    store::Status,
};

/// Past these, only the leaders' scores are given.
const MOST_SIDES: usize = 3;
/// So that a whole page fits in a message, however long the names.
const LONGEST_SCORE: usize = 140;

/// List this server's tables, or in a DM your own
#[poise::command(slash_command)]
pub async fn list(context: Context<'_>) -> Done {
    answer(context, async |it| turn_to(it, 0).await).await
}

pub async fn turn_to(interaction: &Interaction, page: usize) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let overview = bot.service.overview(caller, page).await?;
    Ok(Reply::privately(interaction, list_page(&overview, caller)))
}

fn list_page(overview: &Overview, caller: &Caller) -> Message {
    let Overview {
        page, last_page, ..
    } = *overview;
    let none = match caller.server {
        _ if !overview.open.is_empty() => "",
        Some(_) if caller.manages => "No table is open in this server. `/table create` opens one.",
        Some(_) => {
            "No table is open in this channel, and you sit at none in this server. `/table create` opens one."
        }
        None => {
            "You sit at no table. `/practice` deals you a game, and `/table create` in a server opens one."
        }
    };
    let mut parts = vec![none.to_string()];
    let mut buttons = Vec::new();
    for (listing, table) in &overview.open {
        let place = listing
            .channel()
            .map_or(String::new(), |it| format!(" in <#{it}>"));
        let state = table
            .as_ref()
            .map_or("cannot be read just now".into(), |it| state(it, caller));
        let mut part = format!("**{}**{place}: {state}", escape(&listing.name));
        if let Some(table) = table {
            part.extend(score(table).map(|score| format!("\n{score}")));
            buttons.extend(action(table, caller));
        }
        parts.push(part);
    }
    let finished = overview.finished.iter().filter_map(|table| {
        let names = Names::of(table);
        let result = text::result(names.scenes(table)?.1, Style::Plain, None);
        buttons.push(button(
            table,
            Action::Scores,
            &format!("Scores of {}", table.name()),
            Tone::Plain,
        ));
        Some(format!(
            "\n{}: {}",
            title(table),
            clip(&result, LONGEST_SCORE)
        ))
    });
    let finished = String::from_iter(finished);
    parts.extend((!finished.is_empty()).then(|| format!("__Finished lately__{finished}")));
    let heading = (last_page > 0).then(|| format!("Page {} of {}", page + 1, last_page + 1));
    let is_own = |table: &&Table| table.seats().seat_of(caller.id).is_some();
    let own = overview
        .open
        .iter()
        .filter_map(|it| it.1.as_ref())
        .filter(is_own);
    let own = own.map(|table| Choice::new(table.id(), table.name()));
    (Message::page(paragraphs(parts)).headed(heading.unwrap_or_default()))
        .with_buttons(buttons)
        .with_menu(Id::Home(Home::Table), "Pause, leave or look back at…", own)
        .with_page_turns(page, last_page, Id::List)
}

fn state(table: &Table, caller: &Caller) -> String {
    let seats = table.seats();
    let wanted = table.wants(caller.id);
    if table.status() == Status::Lobby {
        let empty = seats.size_in_view(table.rules()) - seats.chairs().len();
        return match (seats.invited().count(), empty) {
            _ if seats.invited().any(|id| id == caller.id) => {
                "**a rematch, waiting for your yes**".into()
            }
            (0, 0) if wanted == Some(Wanted::Start) => "**ready for you to start**".into(),
            (0, 0) => "waiting for the host to start".into(),
            (0, _) => format!("waiting for {}", count(empty, "more player")),
            (awaited, _) => format!(
                "a rematch, waiting for {} to say yes",
                count(awaited, "player")
            ),
        };
    }
    let deadline = (table.deadline()).map_or(String::new(), |it| {
        format!(", time is up {}", time_from_now(it))
    });
    let mover = table.waiting_for().and_then(|id| seats.seat_of(id));
    let state = match (table.pause(), mover) {
        (Some(Pause::AllAbsent), _) if wanted == Some(Wanted::ComeBack) => {
            return "**paused until you or another player is back**".into();
        }
        (Some(Pause::AllAbsent), _) => "paused until someone is back".into(),
        (Some(Pause::Called { until }), _) => {
            let by = table
                .paused_by()
                .map_or(String::new(), |by| format!(" by {}", escape(&by.name)));
            format!("paused{by} until {}", day_and_time(until))
        }
        (None, _) if wanted == Some(Wanted::Move) => format!("**your turn**{deadline}"),
        (None, Some(seat)) => format!("waiting for {}{deadline}", name_at(table, seat)),
        (None, None) => "the computer is playing".into(),
    };
    match wanted {
        Some(Wanted::ComeBack) => state + ". **You are marked as absent**",
        Some(Wanted::Answer) => state + ". **It has a question for you**",
        _ => state,
    }
}

fn score(table: &Table) -> Option<String> {
    let names = Names::of(table);
    let scene = names.scenes(table)?.1;
    let mut totals = Vec::from_iter(scene.table.totals().into_iter().enumerate());
    totals.sort_by_key(|&(_, total)| -total);
    let side = |&(side, total)| format!("{} {}", scene.side_name(side), Style::Plain.points(total));
    let score = match scene.table.scores.len() {
        0 => "no score yet".into(),
        _ => Vec::from_iter(totals.iter().take(MOST_SIDES).map(side)).join(" · "),
    };
    Some(format!(
        "Round {}: {}",
        scene.table.round + 1,
        clip(&score, LONGEST_SCORE)
    ))
}

pub fn action(table: &Table, caller: &Caller) -> Option<Button> {
    let (action, verb, tone) = match table.wants(caller.id) {
        Some(Wanted::Move) => (Action::Hand, "Play at", Tone::Main),
        Some(Wanted::ComeBack) => (Action::Back, "I'm back at", Tone::Good),
        Some(Wanted::Answer) => (Action::Question, "Answer at", Tone::Main),
        Some(Wanted::Join) => (Action::Join, "Join", Tone::Good),
        Some(Wanted::Start) => (Action::Start, "Start", Tone::Good),
        Some(Wanted::Resume) => (Action::Resume, "Resume", Tone::Plain),
        None => table
            .view_for(caller.id)
            .map(|_| (Action::Hand, "My hand at", Tone::Plain))?,
    };
    Some(button(
        table,
        action,
        &format!("{verb} {}", table.name()),
        tone,
    ))
}
