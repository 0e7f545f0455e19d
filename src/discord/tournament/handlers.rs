//! What a command or a press does at a tournament. Every answer is private: delivery keeps the public message.

use super::{button, page, spreadsheet, team_name, title};
use crate::{
    discord::kit::{
        Button, Context, Done, Id, Interaction, InteractionError, Message, Outcome, Reply, Tone,
        TournamentAction as Action, answer, check_channel, day_and_time, propose,
        rules_with_differences,
    },
    engine::{
        Rules,
        text::{count, plural},
    },
    host::{
        proposal,
        tournament::{Revision, Terms, Tournament, TournamentRequest as Request, Venue},
    },
    ids::{PersonId, TournamentId},
    store::Status,
};

pub fn venue(interaction: &Interaction) -> Venue {
    Venue {
        may_attach: interaction.may_attach(),
        may_make_threads: interaction.may_make_threads(),
    }
}

pub async fn look(
    interaction: &Interaction,
    id: TournamentId,
) -> Result<Tournament, InteractionError> {
    Ok(interaction
        .bot
        .service
        .look_at_tournament(&interaction.caller, id)
        .await?)
}

pub async fn open(
    interaction: &Interaction,
    name: Option<&str>,
    rules: Rules,
    terms: Terms,
    note: &str,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    check_channel(interaction).await?;
    let tournament = bot
        .service
        .open_tournament(caller, name, rules, terms)
        .await?;
    let start = match tournament.terms().start {
        Some(time) => format!(". It starts on {}.{note}", day_and_time(time)),
        None => ", and **Start** once everyone has.".into(),
    };
    let mut text = format!(
        "You are the organiser of {}. Press **Join** on its sign-up if you are playing too{start}",
        title(&tournament)
    );
    if tournament.terms().in_person {
        text += "\n**Add guests** is for those who have no Discord.";
    } else if !interaction.may_make_threads() {
        text += &format!(
            "\nIts tables will share this channel.{}",
            interaction.why_no_threads()
        );
    }
    Ok(Reply::Private(Message::text(text)))
}

pub async fn press(interaction: &Interaction, id: TournamentId, action: Action) -> Outcome {
    let request = match action {
        Action::AskToLeave => return leave(interaction, id).await,
        Action::Start => return start(interaction, id).await,
        Action::Rules => {
            let tournament = look(interaction, id).await?;
            let page =
                rules_with_differences(tournament.rules(), tournament.terms().base.as_deref());
            return Ok(Reply::Private(
                page.naming_books(interaction.book_names().await?),
            ));
        }
        Action::Results => {
            return Ok(Reply::Private(spreadsheet::results(
                &look(interaction, id).await?,
            )));
        }
        Action::Join => Request::Join { partner: None },
        Action::LeaveNow => Request::Leave { at_once: true },
        Action::LeaveAfterGame => Request::Leave { at_once: false },
        Action::End => return end(interaction, id, false).await,
        Action::EndAndStopTables => return end(interaction, id, true).await,
    };
    ask(interaction, id, request).await
}

pub async fn show(interaction: &Interaction, id: TournamentId, number: usize) -> Outcome {
    let tournament = look(interaction, id).await?;
    let reader = interaction.reader().await?;
    Ok(Reply::privately(
        interaction,
        page(
            &interaction.bot.forecasts,
            &tournament,
            Some(number),
            reader,
        )
        .await,
    ))
}

pub async fn start(interaction: &Interaction, id: TournamentId) -> Outcome {
    if look(interaction, id).await?.place().channel == interaction.caller.channel {
        check_channel(interaction).await?;
    }
    ask(interaction, id, Request::Start(venue(interaction))).await
}

/// Finds the tournament that was meant, and does something there.
pub async fn at_event(
    context: Context<'_>,
    named: Option<String>,
    handler: impl AsyncFnOnce(&Interaction, TournamentId) -> Outcome,
) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let id = bot
            .service
            .find_tournament(caller, false, named.as_deref())
            .await?;
        handler(interaction, id).await
    })
    .await
}

/// Leaves, or in mid-game asks when.
pub async fn leave(interaction: &Interaction, id: TournamentId) -> Outcome {
    let tournament = look(interaction, id).await?;
    if tournament.table_of(interaction.caller.id).is_none() {
        return ask(interaction, id, Request::Leave { at_once: false }).await;
    }
    let text = format!(
        "Leave {}? If you go now, a computer takes your seat and your cards for good. Your results so far stay.",
        title(&tournament)
    );
    Ok(question(
        text,
        [
            button(
                &tournament,
                Action::LeaveAfterGame,
                "After this game",
                Tone::Main,
            ),
            button(&tournament, Action::LeaveNow, "Leave now", Tone::Danger),
        ],
    ))
}

pub async fn ask_to_end(interaction: &Interaction, id: TournamentId) -> Outcome {
    let tournament = look(interaction, id).await?;
    tournament.require_organiser(&interaction.caller)?;
    let (title, end) = (title(&tournament), |action, label| {
        button(&tournament, action, label, Tone::Danger)
    });
    let me = interaction.caller.id;
    let mut cost = String::new();
    if tournament.has_seated(me) {
        cost = format!(
            " You are playing, so it needs an opponent's yes, and you will be placed as though everyone else had won the {} left. To play fewer games instead, use `/event change`.",
            count(tournament.games_unfinished(), "game")
        );
    }
    if tournament.table_of(me).is_some() {
        cost += " Stopping the tables concedes your own.";
    }
    if tournament.status() == Status::Lobby && tournament.terms().every.is_some() {
        cost += " No further sign-up will open.";
    } else if tournament.terms().in_person && !tournament.unfinished().is_empty() {
        cost += " Tables with no final score yet will not count.";
    }
    Ok(match tournament.awaited().len() {
        0 => question(
            format!("End {title} now?{cost}"),
            [end(Action::End, "End the event")],
        ),
        open => question(
            format!(
                "End {title} now? The tables that have finished count. {} {} still playing, and will not.{cost}",
                count(open, "table"),
                plural(open, "is", "are")
            ),
            [
                end(Action::End, "End, and let tables play on"),
                end(Action::EndAndStopTables, "End, and stop the tables"),
            ],
        ),
    })
}

async fn end(interaction: &Interaction, id: TournamentId, stops_tables: bool) -> Outcome {
    let tables = if stops_tables {
        " and stop its tables"
    } else {
        ""
    };
    let deed = format!("end {}{tables}", title(&look(interaction, id).await?));
    revise(interaction, id, Revision::End { stops_tables }, deed).await
}

/// `deed` follows "would like to".
pub async fn revise(
    interaction: &Interaction,
    id: TournamentId,
    revision: Revision,
    deed: String,
) -> Outcome {
    let said = propose(interaction, proposal::Action::Revise(id, revision), deed).await?;
    Ok(Reply::aside(interaction, Message::text(said)))
}

fn question(text: String, answers: impl IntoIterator<Item = Button>) -> Reply {
    let no = Button::new(Id::Dismiss, "Cancel", Tone::Plain);
    Reply::Private(Message::text(text).with_buttons(answers.into_iter().chain([no])))
}

pub async fn ask(interaction: &Interaction, id: TournamentId, request: Request) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let tournament = bot.service.ask_tournament(caller, id, request).await?;
    let title = title(&tournament);
    let text = match request {
        Request::Join { partner } => joined(&tournament, caller.id, partner),
        Request::Leave { at_once: false } if tournament.game_of(caller.id).is_some() => {
            format!("This is your last game of {title}. `/event join` takes that back.")
        }
        Request::Leave { .. } => format!("You have left {title}."),
        Request::Remove(person) => format!("<@{person}> is no longer playing in {title}."),
        Request::Start(_) => format!(
            "{title} has started, with {}. {} in a moment.",
            count(tournament.tables_in_view().len(), "table"),
            if tournament.terms().in_person {
                "The draw will be in its channel"
            } else {
                "Everyone gets their cards by DM"
            }
        ),
    };
    // The message that Join and Start are on has more to say, so only a question is replaced.
    Ok(match request {
        Request::Join { .. } | Request::Start(_) => Reply::Private(Message::text(text)),
        _ => Reply::privately(interaction, Message::text(text)),
    })
}

fn joined(tournament: &Tournament, person: PersonId, wish: Option<PersonId>) -> String {
    let mut text = format!("You are playing in {}", title(tournament));
    if tournament.status() == Status::Playing && tournament.game_of(person).is_none() {
        text += &format!(", from game {}", tournament.games_dealt() + 1);
    }
    let team = tournament.teams().into_iter().find_map(|team| {
        let members = Vec::from_iter(team.iter().map(|&it| &tournament.entrants()[it]));
        members
            .iter()
            .any(|it| it.person == Some(person))
            .then_some(members)
    });
    let partner = team
        .into_iter()
        .flatten()
        .find(|it| it.person != Some(person));
    text + &match (wish, partner) {
        (Some(_), Some(partner)) if partner.person == wish => {
            format!(", with {} as your partner.", team_name([partner]))
        }
        (Some(wish), _) if tournament.players().any(|id| id == wish) => {
            format!(". <@{wish}> has another partner as things stand.")
        }
        (Some(wish), _) => format!(". <@{wish}> will be your partner on joining."),
        (None, _) => ".".into(),
    }
}
