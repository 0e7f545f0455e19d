//! Forms of up to five settings: the points, and answers that a question has no button for.

use super::{step::Step, values};
use crate::{
    discord::kit::{Button, Field, Form, Tone, custom_id::words},
    engine::{Rank, Rules, rules::Setting},
    render::BookNames,
};

words!(Sheet {
    Cards = "cards",
    Bonuses = "bonuses",
    Threes = "threes",
    Decks = "decks",
    Piles = "piles",
    Minimums = "minimums",
    Take = "take",
    Books = "books",
});

impl Sheet {
    pub const OF_POINTS: [Sheet; 3] = [Sheet::Cards, Sheet::Bonuses, Sheet::Threes];

    pub fn title(self) -> &'static str {
        match self {
            Sheet::Cards => "Card points",
            Sheet::Bonuses => "Bonuses",
            Sheet::Threes => "Threes and the cut",
            Sheet::Decks => "Decks",
            Sheet::Piles => "The deal",
            Sheet::Minimums => "Going down",
            Sheet::Take => "Picking up the pile",
            Sheet::Books => "Books to go out",
        }
    }

    /// Each field's key and label.
    fn fields(self, rules: &Rules) -> Vec<(&'static str, String)> {
        let lowest = rules.lowest_high_card.code();
        let (high, low) = (format!("{lowest} to king"), format!("Below the {lowest}"));
        let special = rules.special_books.first().map_or(Rank::Seven, |it| it.0);
        let special = format!("A clean book of {}, if it is special", special.word(2));
        let fields: &[(_, &str)] = match self {
            Sheet::Cards => &[
                ("joker", "Joker"),
                ("deuce", "Two"),
                ("ace", "Ace"),
                ("high_card", &high),
                ("low_card", &low),
            ],
            Sheet::Bonuses => &[
                ("clean_bonus", "A clean book"),
                ("dirty_bonus", "A dirty book"),
                ("going_out_bonus", "Going out"),
                ("wild_bonus", "A book of wilds, if you make them"),
                ("special_bonus", &special),
            ],
            Sheet::Threes => &[
                ("red_three", "A red three left in your hand costs"),
                ("black_three", "A black three left in your hand costs"),
                (
                    "red_three_bonus",
                    "A red three earns, if you lay them aside",
                ),
                ("three_bonus", "A book of threes earns, if you make them"),
                ("perfect_cut_bonus", "A perfect cut earns"),
            ],
            Sheet::Decks => &[("decks", "How many decks?")],
            Sheet::Piles => &[
                ("pile_size", "Cards in the hand"),
                ("foot_size", "Cards in the foot"),
                ("knee_size", "Cards in the knee, if you have one"),
            ],
            Sheet::Minimums => &[
                ("minimums", "Points to go down, in order"),
                ("target_score", "The score that you play to, if any"),
                (
                    "minimums_by_score",
                    "The scores at which they step up, if any",
                ),
            ],
            Sheet::Take => &[("take", "How many cards? Such as: top 4, or up to 6")],
            Sheet::Books => &[
                ("clean_books", "Clean books"),
                ("dirty_books", "Dirty books"),
                ("wild_books", "Books of wilds"),
            ],
        };
        fields
            .iter()
            .map(|&(key, label)| (key, label.into()))
            .collect()
    }

    /// `from` is the word of the question that it answers, or else empty.
    pub fn button(self, from: &str, label: &str) -> Button {
        Step::OpenForm.button_for(self.subject(from), label, Tone::Plain)
    }

    fn subject(self, from: &str) -> String {
        format!("{}:{from}", self.word())
    }

    pub fn form(self, from: &str, rules: &Rules, names: BookNames) -> Form {
        let field = |(key, label): (&str, String)| Field {
            label: names.reword(&label),
            value: Setting::named(key).map_or(String::new(), |it| values::to_edit(it, rules)),
            longest: 200,
            ..Field::default()
        };
        Form {
            id: Step::FillForm.id_for(self.subject(from)).to_string(),
            title: self.title().into(),
            fields: self.fields(rules).into_iter().map(field).collect(),
        }
    }

    /// The keys and values that were typed. A field that has been emptied means none.
    pub fn changes<'a>(self, typed: &'a [String], rules: &Rules) -> Vec<(&'static str, &'a str)> {
        let change = |((key, _), typed): ((&'static str, _), &'a String)| {
            let was = values::to_edit(Setting::named(key)?, rules);
            match typed.trim() {
                "" => (!was.is_empty()).then_some((key, "none")),
                // The foot was shown at its size, and keeps that if the hand's changes.
                typed => (typed != was || key == "foot_size").then_some((key, typed)),
            }
        };
        self.fields(rules)
            .into_iter()
            .zip(typed)
            .filter_map(change)
            .collect()
    }
}
