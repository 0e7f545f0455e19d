//! Labels, and what a lay will do.

use super::{Panel, control::Deed, frame::STAR, plan::Plan};
use crate::{
    discord::message::Button,
    engine::{BookKind, Card, Group, Meld, Preview, Rank, SeatView},
    render::text::{self, Style},
};

/// What a phone shows of a button.
const LONGEST_LABEL: usize = 34;
/// Past these, cards and books are counted and not listed.
const MOST_CARDS: usize = 6;
const MOST_BOOKS: usize = 2;

impl Panel<'_> {
    /// The button that lays or takes with a legal plan, named as fully as fits.
    pub(super) fn lay_button(&self, plan: &Plan) -> Button {
        let groups = plan.groups(self.view.hand).unwrap_or_default();
        let (verb, deed) = match self.view.table.top_discard().filter(|_| self.is_taking()) {
            Some(top) => {
                let verb = format!("Take {} with", self.brief(top));
                (verb, Deed::Take(plan.clone()))
            }
            None => ("Lay".into(), Deed::Lay(plan.clone())),
        };
        let in_faces = (self.style != Style::Spoken).then(|| faces(&groups));
        let mut wordings = [text::groups(&groups, self.style)]
            .into_iter()
            .chain(in_faces);
        let room = LONGEST_LABEL - STAR.chars().count() - verb.chars().count();
        let cards = wordings.find(|cards| cards.chars().count() < room);
        let size = groups.iter().map(|group| group.cards.len()).sum();
        let cards = cards.unwrap_or_else(|| count(size, "card"));
        self.deed_button(format!("{verb} {cards}"), deed)
    }

    fn brief(&self, card: Card) -> String {
        match self.style {
            Style::Spoken => card.rank().word(1).into(),
            _ => card.face(),
        }
    }

    /// Exactly what a legal plan does, from the verb on: `lay 3 kings. That makes…`.
    pub(super) fn describe(&self, plan: &Plan) -> String {
        let groups = plan.groups(self.view.hand).unwrap_or_default();
        let cards = text::groups(&groups, self.style);
        let pile = &self.view.table.discards;
        let taken = &pile[pile.len() - self.view.rules().cards_taken(pile.len())..];
        let card = |&card: &Card| text::card(card, self.style);
        let mut sentences = Vec::new();
        match taken.split_last().filter(|_| self.is_taking()) {
            None => sentences.push(format!("lay **{cards}**.")),
            Some((top, under)) => {
                let top = card(top);
                sentences.push(format!("take the **{top}** and lay it with **{cards}**."));
                let under = match under.len() {
                    ..=MOST_CARDS => under.iter().map(card).collect::<Vec<_>>().join(", "),
                    many => count(many, "card"),
                };
                if !under.is_empty() {
                    sentences.push(format!("From under it you get {under}."));
                }
            }
        }
        if let Some(Ok(after)) = self.preview(plan) {
            sentences.extend(effects(&self.view, &after));
        }
        sentences.join(" ")
    }
}

fn effects(view: &SeatView, after: &Preview) -> Vec<String> {
    let mut effects = Vec::new();
    if !view.side().down {
        let (points, minimum) = (after.points, view.table.minimum());
        effects.push(format!("That is {points} points, and you need {minimum}."));
    }
    let books = &after.side.books[view.side().books.len()..];
    let named = match books.len() {
        ..=MOST_BOOKS => Vec::from_iter(books.iter().map(|&one| book(one))).join(" and "),
        many => count(many, "book"),
    };
    if !books.is_empty() {
        effects.push(format!("It makes {named}."));
    }
    let ending = match (after.hand.len(), view.me().in_foot) {
        (0, true) => "It is the last of your cards.",
        (0, false) => "You then pick up your foot, and cannot undo.",
        (1, true) if view.may_go_out(&after.side) => "Your discard then goes out.",
        _ => return effects,
    };
    effects.push(ending.into());
    effects
}

/// `K K Joker, 7 7 7, 2 on 9s`.
fn faces(groups: &[Group]) -> String {
    let group = |group: &Group| {
        let faces = group.cards.iter().map(|&card| kind(card, Style::Markdown));
        let faces = faces.collect::<Vec<_>>().join(" ");
        match group.cards.iter().all(|card| card.is_wild()) && !group.rank.is_wild() {
            true => format!("{faces} on {}s", group.rank.code()),
            false => faces,
        }
    };
    groups.iter().map(group).collect::<Vec<_>>().join(", ")
}

/// A card by all that matters in a discard: `K`, `red 3`, `Joker`.
pub fn kind(card: Card, style: Style) -> String {
    let name = match (style, card.rank()) {
        (Style::Spoken, rank) => rank.word(1),
        (_, Rank::Joker) => "Joker",
        (_, rank) => rank.code(),
    };
    match card.rank() {
        Rank::Three if card.is_red() => format!("red {name}"),
        Rank::Three => format!("black {name}"),
        _ => name.into(),
    }
}

/// A sentence with its card faces as this style writes them.
pub fn restyle(sentence: &str, style: Style) -> String {
    let respell = |text: String, card: Card| text.replace(&card.face(), &text::card(card, style));
    Card::all().fold(sentence.into(), respell)
}

/// `a clean book of kings`.
pub fn book(book: Meld) -> String {
    let kind = match book.kind() {
        BookKind::Clean => "clean ",
        BookKind::Dirty => "dirty ",
        BookKind::Wild => "",
    };
    format!("a {kind}book of {}", book.rank.meld_word())
}

/// `With 2 twos and 1 joker`. In a meld of wilds the twos are counted apart.
pub fn wilds(cards: Meld) -> String {
    let deuces = if cards.rank.is_wild() {
        0
    } else {
        cards.deuces
    };
    let held = [(deuces, Rank::Two), (cards.jokers, Rank::Joker)].into_iter();
    let held = held.filter(|&(count, _)| count > 0);
    let held: Vec<_> = held
        .map(|(count, rank)| of_rank(count.into(), rank))
        .collect();
    match held.is_empty() {
        true if cards.rank.is_wild() => "No jokers".into(),
        true => "No wilds".into(),
        false => format!("With {}", held.join(" and ")),
    }
}

pub fn of_rank(count: usize, rank: Rank) -> String {
    match count {
        0 => format!("No {}", rank.word(0)),
        _ => format!("{count} {}", rank.word(count)),
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn capital(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or_default();
    first.to_uppercase() + rest
}

pub fn your_side(view: &SeatView) -> &'static str {
    match view.rules().side_size {
        1 => "your",
        _ => "your side's",
    }
}
