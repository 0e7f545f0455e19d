//! The message of an event in person while a game is being played: who sits where.

use super::{room_button, some_of, team_name, title};
use crate::{
    discord::kit::{Button, Choice, Id, InPerson, Message, Reader, Select, Tone, paragraphs},
    engine::text::listed,
    host::tournament::{Draw, DrawnTable, Tournament},
    render::{Drawing, picture::DrawSheet, text::Style},
    store::Entrant,
};

/// What the byes and the last line leave of an embed.
const ROOM_FOR_TABLES: usize = 3200;

pub fn latest(tournament: &Tournament) -> Option<Draw> {
    tournament.draw(tournament.games_dealt().checked_sub(1)?)
}

pub fn poster(tournament: &Tournament, draw: &Draw) -> Drawing {
    let names = |people: &Vec<Entrant>| {
        Vec::from_iter(
            people
                .iter()
                .map(|it| it.username.as_ref().unwrap_or(&it.name).clone()),
        )
    };
    let tables = draw
        .tables
        .iter()
        .map(|it| it.sides.iter().map(names).collect());
    Drawing::draw_poster(&DrawSheet {
        title: tournament.name().into(),
        note: format!(
            "Game {} of {}",
            tournament.games_dealt(),
            tournament.terms().games
        ),
        tables: tables.collect(),
        byes: names(&draw.byes),
    })
}

fn line((number, table): (usize, &DrawnTable)) -> String {
    let totals = table.totals.as_deref();
    let side = |(side, people): (usize, &Vec<Entrant>)| {
        let total = totals.and_then(|it| it.get(side));
        team_name(people)
            + &String::from_iter(total.map(|&it| format!(" {}", Style::Markdown.points(it))))
    };
    let sides = Vec::from_iter(table.sides.iter().enumerate().map(side)).join(" against ");
    let remark = if totals == Some(&[]) {
        " · no result"
    } else {
        ""
    };
    format!("`{number}` {sides}{remark}")
}

/// None unless it is in person, and some table is still playing.
pub fn under_way(tournament: &Tournament, reader: Reader) -> Option<Message> {
    let draw = latest(tournament).filter(|_| !tournament.unfinished().is_empty())?;
    let tables = some_of(
        (1..).zip(&draw.tables).map(line).collect(),
        "\n",
        ROOM_FOR_TABLES,
    );
    let byes = listed(draw.byes.iter().map(|it| team_name([it])), "and");
    let byes = String::from_iter(
        (!byes.is_empty()).then(|| format!("Sitting this one out, for half a win: {byes}.")),
    );
    let how = "Keep score under **My table**, or give the final scores below.".into();
    let heading = format!(
        "{} · Game {} of {}",
        title(tournament),
        tournament.games_dealt(),
        tournament.terms().games
    );
    let message = Message::page(paragraphs([tables, byes, how]))
        .headed(heading)
        .with_picture(reader.pictures.then(|| poster(tournament, &draw)));
    let open = (1..)
        .zip(&draw.tables)
        .filter(|(_, table)| table.totals.is_none());
    let choices = open.map(|(number, table): (usize, _)| Choice {
        note: Vec::from_iter(table.sides.concat().into_iter().map(|it| it.name)).join(", "),
        ..Choice::new(table.pad, format!("Table {number}"))
    });
    let message = with_menus(
        message,
        tournament,
        InPerson::Score,
        "Give a table's final scores",
        choices.collect(),
    );
    Some(message.with_buttons([
        Button {
            tone: Tone::Main,
            ..room_button(tournament, InPerson::MyTable, "My table")
        },
        Button::new(Id::Standings(tournament.id(), 0), "Standings", Tone::Plain),
        room_button(tournament, InPerson::More, "More"),
    ]))
}

/// In as many menus as they need.
pub fn with_menus(
    message: Message,
    tournament: &Tournament,
    action: InPerson,
    prompt: &str,
    choices: Vec<Choice>,
) -> Message {
    let menus = (0..).zip(choices.chunks(Select::MOST_CHOICES));
    menus.fold(message, |message, (nth, choices)| {
        let prompt = if nth == 0 { prompt } else { "The rest" };
        message.with_menu(
            Id::InPerson(tournament.id(), action, nth),
            prompt,
            choices.to_vec(),
        )
    })
}
