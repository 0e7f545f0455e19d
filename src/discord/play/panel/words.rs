//! Labels, and what a lay will do.

use super::{Panel, control::Deed, selection::Selection};
use crate::{
    discord::kit::Button,
    engine::{
        Card, Group, Meld, Preview, Rank, SeatView,
        text::{count, listed},
    },
    render::text::{self, Style},
};

/// Marks the suggested control for those who cannot see its colour.
pub const STAR: &str = "★ ";

/// What a phone shows of a button.
const LONGEST_LABEL: usize = 34;
/// Past these, cards and books are counted and not listed.
const MOST_CARDS: usize = 6;
const MOST_BOOKS: usize = 2;

impl Panel<'_> {
    /// The button that lays or takes with a legal selection, named as fully as fits.
    pub(super) fn lay_button(&self, selection: &Selection) -> Button {
        let groups = selection.groups(&self.view).unwrap_or_default();
        let (verb, deed) = match self.top_being_taken() {
            Some(top) => {
                let top = self.brief(top);
                let deed = Deed::Take(selection.clone());
                if groups.iter().all(|group| group.cards.is_empty()) {
                    return self.deed_button(format!("Take {top} onto the meld"), deed);
                }
                (format!("Take {top} with"), deed)
            }
            None => ("Lay".into(), Deed::Lay(selection.clone())),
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

    /// Exactly what a legal selection does, from the verb on: `lay 3 kings. That makes…`.
    pub(super) fn describe(&self, selection: &Selection) -> String {
        let groups = selection.groups(&self.view).unwrap_or_default();
        let cards = text::groups(&groups, self.style);
        let mut sentences = vec![match self
            .top_being_taken()
            .map(|top| text::card(top, self.style))
        {
            None => format!("lay **{cards}**."),
            Some(top) if cards.is_empty() => format!("take the **{top}** and lay it on the meld."),
            Some(top) => format!("take the **{top}** and lay it with **{cards}**."),
        }];
        if let Some(Ok(after)) = self.preview(selection).filter(|_| !self.view.side().down) {
            let points = after.points;
            let minimum = self.view.table.minimum();
            sentences.push(format!("That is {points} points, and you need {minimum}."));
        }
        sentences.extend(self.consequences(selection));
        sentences.join(" ")
    }

    /// What else a legal selection does: the cards that it brings, the books that it makes, the foot.
    pub(super) fn consequences(&self, selection: &Selection) -> Vec<String> {
        let table = self.view.table;
        let mut sentences = Vec::new();
        if let Some((_, under)) = table
            .discards_taken()
            .split_last()
            .filter(|_| self.is_taking())
        {
            let cards = under.iter().map(|&card| text::card(card, self.style));
            sentences.extend(
                match under.len() {
                    0 => None,
                    1..=MOST_CARDS => Some(Vec::from_iter(cards).join(", ")),
                    many => Some(count(many, "card")),
                }
                .map(|under| format!("From under it you get {under}.")),
            );
        }
        if let more @ 1.. = table.top_up() {
            sentences.push(format!(
                "You also get {} from the stock.",
                count(more, "card")
            ));
        }
        if let Some(Ok(after)) = self.preview(selection) {
            sentences.extend(effects(&self.view, &after));
        }
        sentences
    }
}

fn effects(view: &SeatView, after: &Preview) -> Vec<String> {
    let mut effects = Vec::new();
    let books = &after.side.books[view.side().books.len()..];
    let book = |&book: &Meld| text::book(book, Style::Plain);
    let named = match books.len() {
        ..=MOST_BOOKS => listed(books.iter().map(book), "and"),
        many => count(many, "book"),
    };
    if !books.is_empty() {
        effects.push(format!("It makes {named}."));
    }
    if after.side.book_count().clean < view.side().book_count().clean {
        effects.push("It makes a clean book dirty.".into());
    }
    let left = after.hand.len() + view.table.top_up();
    let next = view.me().next_pile();
    effects.push(match (left, view.me().in_foot) {
        (0, true) => "It is the last of your cards.".into(),
        (0, false) if view.rules().foot_ends_turn => {
            format!("You then pick up your {next}, and your turn ends.")
        }
        (0, false) => format!("You then pick up your {next}, and cannot undo."),
        _ if view.goes_out_leaving(&after.side, left) => "Your discard then goes out.".into(),
        _ => return effects,
    });
    effects
}

/// `K K Joker, 7 7 7, 2 on 9s`.
fn faces(groups: &[Group]) -> String {
    let group = |group: &Group| {
        let faces = group.cards.iter().map(|&card| kind(card, Style::Markdown));
        let faces = faces.collect::<Vec<_>>().join(" ");
        if group.cards.iter().all(|card| card.is_wild()) && !group.rank.is_wild() {
            format!("{faces} on {}s", group.rank.code())
        } else {
            faces
        }
    };
    let laid = groups.iter().filter(|group| !group.cards.is_empty());
    Vec::from_iter(laid.map(group)).join(", ")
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

/// `2` or `Joker`.
pub fn wild(wild: Rank, style: Style) -> String {
    match (wild, style) {
        (Rank::Joker, _) => "Joker",
        (_, Style::Spoken) => "Two",
        _ => "2",
    }
    .into()
}

/// `Kings`.
pub fn title(rank: Rank) -> String {
    let (initial, rest) = rank.meld_word().split_at(1);
    initial.to_uppercase() + rest
}

/// The rank of the meld that a card would head.
pub fn meld_of(card: Card) -> Rank {
    Meld::empty(card.rank()).rank
}

pub fn your_side(view: &SeatView) -> &'static str {
    match view.rules().side_size {
        1 => "your",
        _ => "your side's",
    }
}
