//! What each button and menu does.

use super::{
    Bot,
    ask::Ask,
    club,
    commands::{care, personal, play, table},
    ids::{Action, Id, UnknownId},
    message::Message,
    panel::{Control, Screen},
    reply::{Outcome, Problem, Reply},
    screens,
};
use crate::host::{Denied, HostError, Request, TableId};

const MOVED_ON: &str =
    "The game had moved on from that panel, so nothing was changed. This is how it stands.";

/// `values` are what was chosen in a menu or typed in a form.
pub(super) async fn press(bot: &Bot, ask: &Ask, id: &str, values: &[String]) -> Outcome {
    let chosen = values.first().map(String::as_str);
    match id.parse().map_err(Problem::said)? {
        Id::Table(table, action) => at_table(bot, ask, table, action, chosen).await,
        Id::Panel(table, rest) => {
            let control = Control::parse(&rest, chosen).ok_or(Problem::said(UnknownId))?;
            on_panel(bot, ask, table, &control).await
        }
        Id::Offer(table, made, yes) => {
            ask_table(bot, ask, table, Request::AnswerOffer { made, yes }).await
        }
        Id::Help(page) => Ok(Reply::privately(ask, screens::help(page, &ask.caller))),
        Id::NewTable => table::open(bot, ask, club::opening(bot, &ask.caller, None).await?).await,
        Id::Practice => play::start_practice(bot, ask, None, None).await,
        Id::Flip(switch) => {
            personal::change(bot, ask, |it| switch.set(it, switch.next_value(it))).await
        }
        Id::Setting(switch, value) => personal::change(bot, ask, |it| switch.set(it, value)).await,
        Id::Away(away) => personal::set_away(bot, ask, away).await,
        Id::Club(rest) => club::press(bot, ask, &rest, values).await,
        Id::Dismiss => Ok(Reply::privately(ask, Message::text("Nothing was changed."))),
    }
}

async fn on_panel(bot: &Bot, ask: &Ask, id: TableId, control: &Control) -> Outcome {
    let (host, caller) = (&bot.host, &ask.caller);
    let played = match control.is_move() {
        true => {
            host.play(caller, id, control.stamp(), |view| {
                control.intent(view).ok_or(Denied::Stale)
            })
            .await
        }
        false => host.look(caller, id).await,
    };
    let (table, screen, note) = match played {
        Ok(table) if control.is_move() => (
            play::hurry_practice(bot, table).await,
            control.screen(),
            String::new(),
        ),
        Ok(table) => match table.view_for(caller.id).map(|(_, stamp)| stamp) {
            now if control.stamp().is_some_and(|then| Some(then) != now) => {
                (table, Screen::default(), MOVED_ON.into())
            }
            _ => (table, control.screen(), String::new()),
        },
        // The panel that was pressed is wrong about something, so the right one takes its place.
        Err(HostError::Denied(
            why @ (Denied::Stale | Denied::Over | Denied::Paused | Denied::Move(_)),
        )) => {
            let note = if matches!(why, Denied::Stale) {
                MOVED_ON.into()
            } else {
                why.to_string()
            };
            (host.look(caller, id).await?, Screen::default(), note)
        }
        Err(error) => return Err(error.into()),
    };
    play::panel(ask, &table, &screen, &note)
}

async fn at_table(
    bot: &Bot,
    ask: &Ask,
    id: TableId,
    action: Action,
    chosen: Option<&str>,
) -> Outcome {
    let (host, caller) = (&bot.host, &ask.caller);
    let request = match action {
        Action::Hand => {
            return play::panel(ask, &host.look(caller, id).await?, &Screen::default(), "");
        }
        Action::Scores => return play::score_sheet(bot, ask, id).await,
        Action::Rules => {
            return Ok(Reply::Private(screens::rules(
                host.look(caller, id).await?.rules(),
            )));
        }
        Action::Rematch => return care::open_rematch(bot, ask, id).await,
        Action::Leave => return table::leave_or_ask(bot, ask, id).await,
        Action::Close => return care::close_or_ask(bot, ask, id).await,
        Action::Join => Request::Join { partner: None },
        Action::Partner => {
            let partner = chosen
                .and_then(|id| id.parse().ok())
                .ok_or(Problem::said(UnknownId))?;
            Request::Join {
                partner: Some(partner),
            }
        }
        Action::Quit => Request::Leave,
        Action::Fill => Request::FillSeats,
        Action::Unfill => Request::RemoveComputer,
        Action::Start => Request::Start { first: None },
        Action::Back => Request::ComeBack,
        Action::Resume => Request::Resume,
        Action::End => Request::End,
        Action::VoteEnd | Action::VoteOn => Request::Vote {
            to_end: action == Action::VoteEnd,
        },
    };
    match ask_table(bot, ask, id, request).await {
        // Someone else has resumed since this panel was drawn.
        Err(Problem::Host(HostError::Denied(Denied::NotPaused))) => {
            play::panel(ask, &host.look(caller, id).await?, &Screen::default(), "")
        }
        outcome => outcome,
    }
}

/// Makes a request, by command or by button, and answers where the caller is looking.
pub(super) async fn ask_table(bot: &Bot, ask: &Ask, id: TableId, request: Request) -> Outcome {
    let table = bot.host.request(&ask.caller, id, request.clone()).await?;
    let is_public_press = ask.source.is_some_and(|source| !source.is_private);
    let said = || screens::outcome(&table, &ask.caller, &request);
    Ok(match request {
        _ if is_public_press && changes_lobby(&request) => {
            let public = screens::public(
                &bot.forecasts,
                &table,
                &[],
                table.may_attach() && ask.may_attach(),
            )
            .await;
            Reply::InPlace(public, None).showing(&table)
        }
        Request::Vote { .. } | Request::AnswerOffer { .. } if is_public_press => {
            Reply::InPlace(said(), None)
        }
        Request::ComeBack | Request::Resume
            if table.person(ask.caller.id).is_some() && ask.source.is_some() =>
        {
            return play::panel(ask, &table, &Screen::default(), &said().content);
        }
        _ => Reply::privately(ask, said()),
    })
}

fn changes_lobby(request: &Request) -> bool {
    matches!(
        request,
        Request::Join { .. }
            | Request::FillSeats
            | Request::RemoveComputer
            | Request::LeaveLobby
            | Request::Start { .. }
    )
}
