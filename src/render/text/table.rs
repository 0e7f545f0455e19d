//! The public table.

use super::{
    Style,
    cards::{card, of_rank},
};
use crate::{
    engine::{Meld, Phase, Player, Rank, Rules, Seat, Side, text::count},
    render::{
        Scene,
        words::{first_to_fit, joined},
    },
};

const LONGEST: usize = 2600;

/// How much is said of each side. Only the most crowded tables need less than `Full`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    /// Books and melds by number alone.
    Counts,
    /// Melds by rank and size, and books by number.
    Sizes,
    /// Books by number.
    Melds,
    Full,
}

/// The status, whose turn it is, and every side, in at most 2,600 characters.
pub fn table(scene: Scene, style: Style) -> String {
    first_to_fit(LONGEST, table_wordings(scene, style))
}

/// The table in ever less detail.
pub(in crate::render) fn table_wordings(
    scene: Scene,
    style: Style,
) -> impl Iterator<Item = String> {
    let heading = format!("{}\n{}", status(scene, style, None), waiting(scene, style));
    let wording = move |detail| {
        let sides = (0..scene.table.sides.len()).map(|n| side_in(scene, n, style, detail));
        format!("{heading}\n\n{}", joined(sides, "\n\n"))
    };
    let details = [Detail::Full, Detail::Melds, Detail::Sizes, Detail::Counts];
    details.into_iter().map(wording)
}

/// Two lines: the round, with its minimum while a side has yet to go down; then the stock and the discards.
/// A `viewer` is told the minimum only until their own side is down.
pub fn status(scene: Scene, style: Style, viewer: Option<Seat>) -> String {
    let table = scene.table;
    let gap = style.gap();
    let mut round = style.bold(&scene.round_name(table.round));
    if table.rules.target_score > 0 {
        round += &format!("{gap}playing to {}", style.points(table.rules.target_score));
    }
    let discards = match table.top_discard() {
        None => "none".into(),
        Some(top) => {
            let top = style.bold(&card(top, style));
            let frozen = if table.is_frozen() {
                ", frozen by a wild"
            } else {
                ""
            };
            format!("{}, {top} on top{frozen}", table.discards.len())
        }
    };
    if let Some(minimum) = scene.minimum_for(viewer) {
        round += &format!("{gap}going down needs {}", count(minimum as usize, "point"));
    }
    format!("{round}\nStock: {}{gap}Discards: {discards}", table.stock)
}

/// One sentence on who or what the game is waiting for.
pub fn waiting(scene: Scene, style: Style) -> String {
    let table = scene.table;
    let mover = style.bold(&scene.name(table.turn.seat));
    match table.phase {
        Phase::Draw | Phase::Play if let Some(out) = table.went_out => {
            let out = style.bold(&scene.name(out));
            format!("{out} is out, so it is {mover}'s last turn.")
        }
        Phase::Draw | Phase::Play => format!("It is {mover}'s turn."),
        Phase::Answer => {
            let partner = style.bold(&scene.name(table.next_partner(table.turn.seat)));
            format!("{mover} has asked {partner} for leave to go out.")
        }
        Phase::Reshuffle => "The stock is being refilled.".into(),
        Phase::Deal if table.scores.is_empty() => "The cards have not been dealt yet.".into(),
        Phase::Deal => "The round is over.".into(),
        Phase::Over => "The game is over.".into(),
    }
}

/// One side's players, books and melds, and what it needs to go out.
pub fn side(scene: Scene, side: usize, style: Style) -> String {
    side_in(scene, side, style, Detail::Full)
}

fn side_in(scene: Scene, number: usize, style: Style, detail: Detail) -> String {
    let table = scene.table;
    let gap = style.gap();
    let side = &table.sides[number];
    let player = |seat| {
        let name = style.bold(&scene.name(seat));
        format!("{name} ({})", holding(&table.players[seat], &table.rules))
    };
    let mut heading = joined(table.seats_of(number).map(player), " and ");
    if !table.scores.is_empty() {
        heading += &format!("{gap}score {}", style.points(table.totals()[number]));
    }
    if let Some(points) = scene.on_table(number).filter(|&points| points != 0) {
        heading += &format!("{gap}{} on the table", style.points(points));
    }
    let mut lines = vec![heading];
    if !side.books.is_empty() {
        lines.push(format!("Books: {}", books(side, style, detail)));
    }
    match side.melds().count() {
        0 => {}
        open if detail == Detail::Counts => lines.push(count(open, "open meld")),
        _ => {
            let melds = side.melds().map(|meld| open_meld(meld, detail));
            lines.push(format!("Melds: {}", joined(melds, ", ")));
        }
    }
    if side.red_threes > 0 {
        lines.push(format!("Red threes: {}", side.red_threes));
    }
    lines.push(needs(scene, number));
    lines.join(&format!("\n{}", style.indent()))
}

fn holding(player: &Player, rules: &Rules) -> String {
    if player.in_foot {
        format!("in foot, {}", count(player.hand, "card"))
    } else {
        let piles = std::iter::once((player.pile(rules), player.hand)).chain(player.face_down());
        joined(piles.map(|(pile, cards)| format!("{pile} {cards}")), ", ")
    }
}

fn books(side: &Side, style: Style, detail: Detail) -> String {
    let kinds = side.book_count().by_kind();
    let kinds = kinds.filter(|&(_, made)| made > 0).map(|(kind, made)| {
        let label = format!("{}{made} {}", style.book_mark(kind), kind.word());
        let books = side.books.iter().filter(|book| book.kind() == kind);
        let mut ranks: Vec<Rank> = books.map(|book| book.rank).collect();
        ranks.retain(|rank| !rank.is_wild() && detail == Detail::Full);
        ranks.sort();
        match joined(ranks.iter().map(|rank| rank.word(2).into()), ", ") {
            ranks if ranks.is_empty() => label,
            ranks => format!("{label} ({ranks})"),
        }
    });
    joined(kinds, style.gap())
}

/// `5 kings (2 wild)`: five cards in all.
fn open_meld(meld: Meld, detail: Detail) -> String {
    let cards = if meld.rank.is_wild() {
        return count(meld.size(), "wild");
    } else {
        of_rank(meld.size(), meld.rank)
    };
    match meld.wilds() {
        wilds if wilds > 0 && detail >= Detail::Melds => format!("{cards} ({wilds} wild)"),
        _ => cards,
    }
}

fn needs(scene: Scene, number: usize) -> String {
    let table = scene.table;
    let side = &table.sides[number];
    let rules = &table.rules;
    let lacking = side.lacking_in_words(&table.rules);
    let players = || table.seats_of(number).map(|seat| &table.players[seat]);
    match side.lacking(rules).total() {
        0 if !side.down => scene.not_down(number),
        _ if !side.down => format!("{}; needs {lacking}", scene.not_down(number)),
        0 if rules.partner_played_foot && !players().all(|player| player.played_foot) => {
            "Has the books to go out, once all have played from their foot".into()
        }
        0 if rules.partners_in_foot && !players().all(|player| player.in_foot) => {
            "Has the books to go out, once all are in their foot".into()
        }
        0 => "Has the books to go out".into(),
        _ => format!("Needs {lacking}"),
    }
}
