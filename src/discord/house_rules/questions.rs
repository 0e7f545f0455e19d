//! The ten questions on which families differ most, one a screen.

use super::{forms::Sheet, step::Step};
use crate::{
    discord::kit::{
        Button, Message, Tone,
        catalogue::{self, Catalogue},
    },
    engine::Rules,
    host::house_rules::adjust,
    render::BookNames,
};

/// Its label, and the settings that it makes, as they would be typed.
type Answer = (&'static str, &'static [(&'static str, &'static str)]);

pub struct Question {
    /// For ids.
    pub word: &'static str,
    text: &'static str,
    /// The commonest first. Ids name them by their places, so a new one goes last.
    pub answers: &'static [Answer],
    /// Where any other answer is typed.
    other: Option<Sheet>,
    matters: fn(&Rules) -> bool,
}

const ALWAYS: fn(&Rules) -> bool = |_| true;

macro_rules! piles {
    ($hand:literal, $knee:literal, $foot:literal) => {
        &[
            ("pile_size", $hand),
            ("knee_size", $knee),
            ("foot_size", $foot),
        ]
    };
}

macro_rules! minimums {
    ($minimums:literal) => {
        (
            $minimums,
            &[
                ("minimums", $minimums),
                ("minimums_by_score", "none"),
                ("target_score", "0"),
            ],
        )
    };
}

macro_rules! books {
    ($clean:literal, $dirty:literal, $wild:literal, $sevens:literal) => {
        &[
            ("clean_books", $clean),
            ("dirty_books", $dirty),
            ("wild_books", $wild),
            ("special_books_needed", $sevens),
        ]
    };
}

#[rustfmt::skip]
pub static QUESTIONS: [Question; 10] = [
    Question {
        word: "who", text: "Who plays?", other: None, matters: ALWAYS,
        answers: &[
            ("Any number, in pairs if even", &[("players", "2-8"), ("side_size", "1 1 2 1 2 1 2")]),
            ("Four, in pairs", &[("players", "4"), ("side_size", "2")]),
            ("Four or six, in pairs", &[("players", "4 or 6"), ("side_size", "2")]),
            ("Two teams", &[("players", "4, 6, 8"), ("side_size", "2 3 4")]),
            ("Everyone alone", &[("players", "2-8"), ("side_size", "1")]),
        ],
    },
    Question {
        word: "decks", text: "How many decks do you use?", other: Some(Sheet::Decks), matters: ALWAYS,
        answers: &[
            ("One more than the players", &[("decks", "players + 1")]),
            ("One for each player", &[("decks", "one per player")]),
            ("4", &[("decks", "4")]),
            ("5", &[("decks", "5")]),
            ("6", &[("decks", "6")]),
        ],
    },
    Question {
        word: "deal", text: "How many cards go in the hand, and in the foot?", other: Some(Sheet::Piles), matters: ALWAYS,
        answers: &[
            ("11 and 11", piles!("11", "0", "0")),
            ("13 and 13", piles!("13", "0", "0")),
            ("15 and 15", piles!("15", "0", "0")),
            ("11 and 13", piles!("11", "0", "13")),
            ("13 and 11", piles!("13", "0", "11")),
            ("We have a knee", piles!("15", "13", "11")),
        ],
    },
    Question {
        word: "down", text: "How many points do you need to go down, round by round?", other: Some(Sheet::Minimums), matters: ALWAYS,
        answers: &[
            minimums!("50, 90, 120, 150"),
            minimums!("60, 90, 120, 150"),
            minimums!("30, 60, 90, 120"),
            minimums!("90, 120, 150, 180"),
            minimums!("50, 90, 120"),
            ("It follows our score", &[("minimums", "50, 90, 120"), ("minimums_by_score", "1500, 3000"), ("target_score", "10000")]),
        ],
    },
    Question {
        word: "pile", text: "How many cards do you pick up from the pile?", other: Some(Sheet::Take), matters: ALWAYS,
        answers: &[
            ("Up to 7", &[("take", "up to 7")]),
            ("The top card", &[("take", "top card")]),
            ("The top 3", &[("take", "top 3")]),
            ("The top 5", &[("take", "top 5")]),
            ("Exactly 7", &[("take", "top 7")]),
            ("The whole pile", &[("take", "whole pile")]),
            ("We never do", &[("take", "never")]),
        ],
    },
    Question {
        word: "wilds", text: "How many wilds may a meld hold?", other: None, matters: ALWAYS,
        answers: &[
            ("Fewer than the naturals", &[("naturals_for_wilds", "2 3 4")]),
            ("Up to 2", &[("naturals_for_wilds", "2 3")]),
            ("Up to 3, with any 2 naturals", &[("naturals_for_wilds", "2 2 2")]),
            ("1 for every 2 naturals", &[("naturals_for_wilds", "2 4")]),
            ("As many as the naturals", &[("naturals_for_wilds", "1 2 3")]),
            ("Only 1", &[("naturals_for_wilds", "2")]),
        ],
    },
    Question {
        word: "books", text: "Which books do you need to go out?", other: Some(Sheet::Books), matters: ALWAYS,
        answers: &[
            ("1 clean, 1 dirty", books!("1", "1", "0", "no")),
            ("2 clean, 2 dirty", books!("2", "2", "0", "no")),
            ("2 clean, 3 dirty", books!("2", "3", "0", "no")),
            ("2 clean, 2 dirty, 1 of wilds", books!("2", "2", "1", "no")),
            ("1 each, and wilds and sevens", books!("1", "1", "1", "yes")),
        ],
    },
    Question {
        word: "threes", text: "What do red threes do?", other: Some(Sheet::Threes), matters: ALWAYS,
        answers: &[
            ("Cost 500 if caught", &[("lay_red_threes", "no"), ("red_three", "-500")]),
            ("Cost 300 if caught", &[("lay_red_threes", "no"), ("red_three", "-300")]),
            ("Cost 100 if caught", &[("lay_red_threes", "no"), ("red_three", "-100")]),
            ("Laid aside, and earn 100", &[("lay_red_threes", "yes"), ("red_three_bonus", "100"), ("red_three", "-100")]),
        ],
    },
    Question {
        word: "last", text: "When you go out, what do you do with your last card?", other: None, matters: ALWAYS,
        answers: &[
            ("Lay it or discard it", &[("must_discard_to_go_out", "no"), ("no_final_discard", "no")]),
            ("We must discard it", &[("must_discard_to_go_out", "yes"), ("no_final_discard", "no")]),
            ("We must lay it", &[("must_discard_to_go_out", "no"), ("no_final_discard", "yes")]),
        ],
    },
    Question {
        word: "ask", text: "Do you ask your partner before you go out?", other: None, matters: Rules::has_partners,
        answers: &[("No", &[("ask_to_go_out", "no")]), ("Yes", &[("ask_to_go_out", "yes")])],
    },
];

/// Past this many letters, a phone fits only two answers on a line.
const SHORT_LABEL: usize = 14;

impl Question {
    pub fn named(word: &str) -> Option<&'static Question> {
        QUESTIONS.iter().find(|question| question.word == word)
    }

    /// The next one that matters under these rules.
    pub fn next(&self, rules: &Rules) -> Option<&'static Question> {
        let later = QUESTIONS.iter().skip_while(|it| it.word != self.word);
        later.skip(1).find(|it| (it.matters)(rules))
    }

    pub fn is_about(&self, key: &str) -> bool {
        let mut settings = self.answers.iter().flat_map(|answer| answer.1);
        settings.any(|setting| setting.0 == key)
    }

    /// For a draft, whose own answer is lit.
    pub fn draw(&self, rules: &Rules, news: &str, names: BookNames) -> Message {
        let asked = Vec::from_iter(
            QUESTIONS
                .iter()
                .filter(|it| (it.matters)(rules) || it.word == self.word),
        );
        let place = asked.iter().take_while(|it| it.word != self.word).count();
        let is_own = |answer: &Answer| adjust(rules, answer.1).is_ok_and(|after| after == *rules);
        let back = place
            .checked_sub(1)
            .map(|earlier| Step::Question.button_for(asked[earlier].word, "Back", Tone::Plain));
        let ways_on = [
            Some(self.not_sure(Step::Answer)),
            back,
            Some(Step::Summary.button("Skip to the end", Tone::Plain)),
        ];
        let heading = format!("{news}\n\nQuestion {} of {}", place + 1, asked.len());
        self.with_answers(
            &heading,
            Step::Answer,
            self.answers.iter().position(is_own),
            names,
        )
        .with_buttons(ways_on.into_iter().flatten())
    }

    /// The first screen. Its answer begins a draft.
    pub fn opening(
        news: &str,
        catalogue: &Catalogue,
        has_draft: bool,
        names: BookNames,
    ) -> Message {
        let first = &QUESTIONS[0];
        let draft = if has_draft {
            " An answer takes the place of your unsaved draft."
        } else {
            ""
        };
        let heading = format!("{news}\n\nTell me how you play, in ten questions.{draft}");
        let ways_on = [
            Some(first.not_sure(Step::FirstAnswer)),
            has_draft.then(|| Step::Summary.button("Back to my draft", Tone::Main)),
            Some(Step::List.button("All rules", Tone::Plain)),
        ];
        (first.with_answers(&heading, Step::FirstAnswer, None, names))
            .with_buttons(ways_on.into_iter().flatten())
            .with_menu(
                Step::OpenShared.id(),
                "Or open a preset, or saved rules",
                catalogue.for_one_menu().map(catalogue::choice),
            )
    }

    /// With no answer's place, an id stands for the commonest.
    fn not_sure(&self, step: Step) -> Button {
        step.button_for(format!("{}:", self.word), "Not sure", Tone::Plain)
    }

    fn with_answers(
        &self,
        heading: &str,
        step: Step,
        own: Option<usize>,
        names: BookNames,
    ) -> Message {
        let button = |(nth, (label, _)): (usize, &Answer)| {
            let tone = if own == Some(nth) {
                Tone::Main
            } else {
                Tone::Plain
            };
            step.button_for(format!("{}:{nth}", self.word), &names.reword(label), tone)
        };
        let other = self
            .other
            .map(|sheet| sheet.button(self.word, "Something else"));
        let buttons = Vec::from_iter(self.answers.iter().enumerate().map(button).chain(other));
        let are_short = buttons
            .iter()
            .all(|it| it.label.chars().count() <= SHORT_LABEL);
        let message = Message::text(format!("{}\n## {}", heading.trim_start(), self.text));
        (buttons.chunks(if are_short { 3 } else { 2 }))
            .fold(message, |message, row| message.with_buttons(row.to_vec()))
    }
}
