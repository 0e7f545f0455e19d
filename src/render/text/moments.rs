//! A turn's big moments, for whoever played it and for the room.

use super::{Style, turn::book};
use crate::engine::{PublicView, Rarity, Turn, text::count};

/// For the player of a turn, which may still be under way. `table` is of that turn's round.
pub fn moments(table: &PublicView, turn: &Turn, style: Style) -> Vec<String> {
    let line = |mark: &str, cheer: String, more: String| {
        let mark = if style == Style::Markdown { mark } else { "" };
        format!("{mark}{} {more}", style.bold(&cheer))
            .trim_end()
            .to_owned()
    };
    if turn.went_out {
        return vec![line("🎉 ", "You went out!".into(), catch(table, turn))];
    }
    let mut lines = Vec::new();
    if let Some(first) = turn.books.first() {
        let cheer = match turn.books.len() {
            1 => format!("A{}!", &book(*first, Style::Plain)[1..]),
            books => format!("{books} books in one turn!"),
        };
        lines.push(line(
            style.book_mark(first.kind()),
            cheer,
            worth(table, turn, style),
        ));
    }
    if turn.reached_foot {
        let is_first = table.players.iter().filter(|it| it.in_foot).count() == 1;
        let more = if is_first { "Nobody else is." } else { "" };
        lines.push(line("👣 ", "You are in your foot!".into(), more.into()));
    }
    if let Some(cards) = turn.big_take().filter(|_| lines.is_empty()) {
        lines.push(line(
            "🙌 ",
            format!("You picked up {cards} cards!"),
            String::new(),
        ));
    }
    lines
}

/// What the turn's books score, and how near they bring the side to going out.
fn worth(table: &PublicView, turn: &Turn, style: Style) -> String {
    let points = style.points(turn.books.iter().map(|it| it.bonus(&table.rules)).sum());
    let side = &table.sides[table.side_of(turn.seat)];
    match side.lacking(&table.rules).total() {
        0 => format!("{points} points, and no more books needed."),
        books => format!("{points} points, and {} to go.", count(books, "book")),
    }
}

fn catch(table: &PublicView, turn: &Turn) -> String {
    let players = table.players.iter().enumerate();
    let rivals = players.filter(|&(seat, _)| table.side_of(seat) != table.side_of(turn.seat));
    let held = rivals.map(|(_, it)| it.hand + it.face_down().map(|pile| pile.1).sum::<usize>());
    match held.sum() {
        0 => String::new(),
        cards => format!("That catches your opponents with {}.", count(cards, "card")),
    }
}

/// From the verb on.
pub fn rarity(rarity: Rarity) -> String {
    match rarity {
        Rarity::DownAndOut => "went down and out in one turn!".into(),
        Rarity::WildBook => "finished a book of wilds!".into(),
        Rarity::Books(books) => format!("finished {books} books in one turn!"),
        Rarity::Take(cards) => format!("picked up a pile of {cards} cards!"),
        Rarity::DownAndFoot => "went down and reached their foot in one turn!".into(),
    }
}
