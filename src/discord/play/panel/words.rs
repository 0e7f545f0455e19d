//! Labels, and what a lay will do.

use super::{Panel, control::Deed, selection::Selection};
use crate::{
    discord::kit::Button,
    engine::{
        Card, Meld, Preview, Rank, SeatView,
        text::{capitalised, count, listed},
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
    /// The button that lays or takes with a legal selection. It says what that does.
    pub(super) fn lay_button(&self, selection: &Selection) -> Button {
        let top = self.top_being_taken();
        let label = match top {
            _ if self.goes_out(selection) => "Go out".into(),
            Some(top) if self.view.table.discards_taken().len() == 1 => {
                format!("Pick up the {}", self.brief(top))
            }
            Some(_) => "Pick up the pile".into(),
            None => self.lay_label(selection),
        };
        let deed = if top.is_some() { Deed::Take } else { Deed::Lay };
        self.deed_button(label, deed(selection.clone()))
    }

    fn lay_label(&self, selection: &Selection) -> String {
        let size = selection.0.iter().map(|part| part.cards.size()).sum();
        let lay = format!("Lay {}", count(size, "card"));
        let Some(Ok(after)) = self.preview(selection) else {
            return lay;
        };
        let (me, side) = (self.view.me(), self.view.side());
        let label = match after.side.books.len() - side.books.len() {
            _ if self.view.reaches_pile(&after.side, after.hand.len()) => {
                format!("{lay} and reach your {}", me.next_pile())
            }
            1 => format!("{lay} and finish a book"),
            books @ 2.. => format!("{lay} and finish {books} books"),
            0 if !side.down => format!("{lay} and go down"),
            0 => return lay,
        };
        let fits = STAR.chars().count() + label.len() <= LONGEST_LABEL;
        if fits { label } else { lay }
    }

    /// A take cannot be undone, so one that leaves only a discard to go out with counts too.
    pub(super) fn goes_out(&self, selection: &Selection) -> bool {
        let Some(Ok(after)) = self.preview(selection) else {
            return false;
        };
        let left = after.hand.len() + self.view.table.top_up();
        left <= usize::from(self.is_taking()) && self.view.goes_out_leaving(&after.side, left)
    }

    fn brief(&self, card: Card) -> String {
        match self.style {
            Style::Spoken => card.rank().word(1).into(),
            _ => card.face(),
        }
    }

    /// The cards of a selection, from the verb on: `lay 3 kings`.
    pub(super) fn deed(&self, selection: &Selection) -> String {
        let groups = selection.groups(&self.view).unwrap_or_default();
        let cards = text::groups(&groups, self.style);
        let top = self.top_being_taken();
        match top.map(|top| text::card(top, self.style)) {
            None => format!("lay **{cards}**"),
            Some(top) if cards.is_empty() => format!("pick up the **{top}** for its meld"),
            Some(top) => format!("pick up the **{top}** with **{cards}**"),
        }
    }

    /// Exactly what a legal selection does, from the verb on: `lay 3 kings. That makes…`.
    pub(super) fn describe(&self, selection: &Selection) -> String {
        let mut sentences = vec![format!("{}.", self.deed(selection))];
        if let Some(Ok(after)) = self.preview(selection).filter(|_| !self.view.side().down) {
            let points = after.points;
            let minimum = self.view.minimum();
            let part = if self.view.rules().minimum_in_one_meld {
                "Its best meld"
            } else {
                "That"
            };
            sentences.push(format!(
                "{part} is {points} points, and you need {minimum}."
            ));
        }
        sentences.extend(self.consequences(selection));
        sentences.join(" ")
    }

    /// What else a legal selection does: the cards that it brings, the books that it makes, the foot.
    pub(super) fn consequences(&self, selection: &Selection) -> Vec<String> {
        let mut sentences = self.gains();
        if let Some(Ok(after)) = self.preview(selection) {
            sentences.extend(effects(&self.view, &after));
        }
        sentences
    }

    /// The cards that a take brings besides the top one, which no picture shows.
    pub(super) fn gains(&self) -> Vec<String> {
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
                .map(|under| format!("Under it: {under}.")),
            );
        }
        if let more @ 1.. = table.top_up() {
            sentences.push(format!(
                "You also get {} from the stock.",
                count(more, "card")
            ));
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
        _ if view.earns_pile(&after.side) => {
            format!("Your {next} then joins your hand, and you cannot undo.")
        }
        (0, true) if view.goes_out_leaving(&after.side, 0) => {
            "It is the last of your cards.".into()
        }
        (0, true) => {
            "It is the last of your cards, so your turn ends and you play on with none.".into()
        }
        (0, false) if view.rules().foot_ends_turn => {
            format!("You then pick up your {next}, and your turn ends.")
        }
        (0, false) => format!("You then pick up your {next}, and cannot undo."),
        _ if view.goes_out_leaving(&after.side, left) => "Your discard then goes out.".into(),
        _ => return effects,
    });
    effects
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
    capitalised(rank.meld_word())
}

pub fn your_side(view: &SeatView) -> &'static str {
    match view.rules().side_size {
        1 => "your",
        _ => "your side's",
    }
}
