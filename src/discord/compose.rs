//! Which feature draws the message that a delivery calls for.

use futures::future::BoxFuture;

use super::{
    care, daily,
    delivery::Content,
    kit::{Bot, Message, Reader, mentioning},
    lobby, pad,
    play::{self, panel::Screen, screens::Surface},
    proposal, tournament,
};
use crate::{
    host::{Outgoing, Settings, Subject, background, tournament::Tournament},
    store::Status,
};

pub fn draw<'a>(bot: &'a Bot, content: Content<'a>, may_attach: bool) -> BoxFuture<'a, Message> {
    match content {
        Content::Table(outgoing) => Box::pin(of_table(bot, outgoing, may_attach)),
        Content::Tournament(it) => Box::pin(of_tournament(bot, it, may_attach)),
        Content::Pad(it) => Box::pin(pad::shared_page(bot, it, may_attach)),
        Content::Proposal(it) => Box::pin(proposal::page(bot, it)),
        Content::Daily(it) => Box::pin(std::future::ready(daily::results(it))),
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
    let told = match tournament.status() {
        Status::Finished => players,
        Status::Lobby if tournament.has_missed_start() => Vec::from_iter(tournament.organiser()),
        Status::Lobby if tournament.is_reminded() => players,
        _ => Vec::new(),
    };
    if !told.is_empty() {
        page.content += "\n-#";
        page.content
            .extend(told.iter().map(|person| format!(" <@{person}>")));
        page.pings = bot.service.awake(&told).await.unwrap_or_default();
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
