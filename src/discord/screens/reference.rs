//! Things that people look up: help, rules, scores and the list of tables.

use super::{Names, button, paragraphs, style, title};
use crate::{
    discord::{
        custom_id::{Action, Id},
        help::page,
        message::{Button, Message, Tone},
    },
    engine::Rules,
    host::{Caller, Listing, Status, Table},
    render::{Drawing, explain, names::escape, text},
};

const MOST_LISTED: usize = 25;

pub fn help(number: usize, caller: &Caller) -> Message {
    let open = caller
        .server
        .map(|_| Button::new(Id::NewTable, "Open a table here", Tone::Good));
    let practice = Button::new(Id::Practice, "Practise with computers", Tone::Plain);
    page(number, &Id::help_prefix()).with_buttons(open.into_iter().chain([practice]))
}

pub fn rules(rules: &Rules) -> Message {
    let sections = explain::rules(rules)
        .into_iter()
        .map(|(heading, text)| format!("**{heading}**\n{text}"));
    Message::page(paragraphs(sections)).headed(format!("The rules: **{}**", escape(&rules.name)))
}

pub fn scores(table: &Table, text_only: bool, may_attach: bool) -> Message {
    let (names, style) = (Names::of(table), style(text_only));
    let Some((drawn, written)) = names.scenes(table) else {
        return Message::text(title(table));
    };
    let (is_over, rounds) = (
        table.status() == Status::Finished,
        written.table.scores.len(),
    );
    let has_picture = may_attach && !text_only && rounds > 0;
    let mut parts = Vec::from_iter(is_over.then(|| text::result(written, style)));
    parts.push(text::scores(written, style));
    if rounds > 0 && !has_picture {
        parts.push(text::round_sheet(written, rounds - 1, style));
    }
    Message::page(paragraphs(parts))
        .headed(title(table))
        .with_picture(has_picture.then(|| Drawing::scores(drawn)))
        .with_buttons(is_over.then(|| button(table, Action::Rematch, "Rematch", Tone::Plain)))
}

pub fn list(tables: &[Listing], caller: &Caller) -> Message {
    if tables.is_empty() {
        return Message::text(match caller.server {
            Some(_) => "No table is open in this server. `/table create` opens one.",
            None => {
                "You sit at no table. `/practice` deals you a game, and `/table create` in a server opens one."
            }
        });
    }
    let is_mine = |table: &&Listing| table.waiting_for == Some(caller.id);
    let line = |table: &Listing| {
        let place = table
            .channel()
            .map_or(String::new(), |it| format!(" in <#{it}>"));
        let state = match (table.status, table.waiting_for) {
            _ if is_mine(&table) => "**your turn**".into(),
            (Status::Lobby, _) => "not started".into(),
            (_, Some(person)) => format!("waiting for <@{person}>"),
            (_, None) => "paused, or a computer's turn".into(),
        };
        format!("- **{}**{place}: {state}", escape(&table.name))
    };
    let mut lines = Vec::from_iter(tables.iter().take(MOST_LISTED).map(line));
    if tables.len() > MOST_LISTED {
        lines.push(format!("and {} more", tables.len() - MOST_LISTED));
    }
    let play = |table: &Listing| {
        let id = Id::Table(table.id, Action::Hand);
        Button::new(id, format!("Play at {}", table.name), Tone::Main)
    };
    Message::page(lines.join("\n")).with_buttons(tables.iter().filter(is_mine).take(10).map(play))
}
