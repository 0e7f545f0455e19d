//! Which feature draws the message that a delivery calls for.

use futures::future::BoxFuture;

use super::{
    care,
    delivery::Content,
    kit::{Bot, Message, Reader, mentioning},
    lobby,
    play::{self, panel::Screen, screens::Surface},
    tournament,
};
use crate::{
    host::{Outgoing, Settings, Subject, background, tournament::Tournament},
    store::Status,
};

pub fn draw<'a>(bot: &'a Bot, content: Content<'a>, may_attach: bool) -> BoxFuture<'a, Message> {
    match content {
        Content::Table(outgoing) => Box::pin(of_table(bot, outgoing, may_attach)),
        Content::Tournament(it) => Box::pin(of_tournament(bot, it, may_attach)),
    }
}

async fn of_tournament(bot: &Bot, tournament: &Tournament, may_attach: bool) -> Message {
    let players = Vec::from_iter(tournament.players());
    let large_print = bot.service.anyone_needs_large_print(&players).await;
    let reader = Reader {
        large_print: large_print.unwrap_or_default(),
        ..Reader::with(&Settings::default(), may_attach)
    };
    let mut page = tournament::page(&bot.forecasts, tournament, None, reader).await;
    if tournament.status() == Status::Finished {
        page.content += "\n-#";
        for person in players {
            page.content += &format!(" <@{person}>");
            let settings = bot.service.settings(person).await;
            let is_awake = settings.is_ok_and(|it| !it.is_quiet_at(bot.service.now()));
            page.pings.extend(is_awake.then_some(person));
        }
    }
    page
}

/// Drawing it must not hold up the answer to a tap.
async fn of_table(bot: &Bot, outgoing: &Outgoing, may_attach: bool) -> Message {
    let table = outgoing.table.clone();
    let pings = outgoing.pings.clone();
    let subject = outgoing.subject.clone();
    let history = outgoing.history.clone();
    let screen = outgoing.screen.clone();
    if subject == Subject::PublicTable && table.lobby_closes().is_some() {
        return lobby::screens::public(bot, &table, &pings, may_attach).await;
    }
    background::DRAWING
        .run(move || match subject {
            Subject::PublicTable => play::screens::public_table(&table, &pings, may_attach),
            Subject::Panel(person) => {
                let stamp = table.view_for(person).map(|(_, stamp)| stamp);
                let screen = Screen::reopen(screen.as_deref(), stamp);
                play::screens::hand(&table, person, &screen, "", Surface::dm(may_attach))
            }
            Subject::Notice(to, what) => mentioning(
                &pings,
                care::notice(&table, to, &what, history.as_ref(), may_attach),
            ),
        })
        .await
}
