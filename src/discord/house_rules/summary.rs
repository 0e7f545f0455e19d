//! The end of the questions: a draft in prose, ready to be saved.

use super::{forms::Sheet, questions::QUESTIONS, step::Step};
use crate::{
    discord::kit::{Button, Message, Tone, rules_page},
    engine::Rules,
    host::house_rules::{Author, Stall},
    render::names::{clean, escape},
};

pub fn draw(rules: &Rules, author: Author, news: &str, stall: Option<&Stall>) -> Message {
    let heading = format!(
        "{news}\n\n**{}**. Here is how you play: check the points, and press **Save**.{}",
        escape(&clean(&rules.name)),
        caution(stall)
    );
    let more = [
        Step::Question.button_for(QUESTIONS[0].word, "Questions", Tone::Plain),
        Step::Draft.button("More", Tone::Plain),
    ];
    rules_page(rules)
        .headed(heading.trim_start())
        .with_buttons(Sheet::OF_POINTS.map(|sheet| sheet.button("", sheet.title())))
        .with_buttons(more)
        .with_buttons(ways_to_save(author, stall))
}

pub fn caution(stall: Option<&Stall>) -> String {
    stall.map_or(String::new(), |it| format!("\n\n⚠️ {}", it.for_a_menu()))
}

/// After the cure, if the rules need one.
pub fn ways_to_save(author: Author, stall: Option<&Stall>) -> Vec<Button> {
    let cure = stall.and_then(|it| it.cure.as_ref());
    let cure = cure.map(|it| {
        Step::Cure.button_for(
            format!("{}={}", it.setting.key, it.value),
            "Fix it",
            Tone::Main,
        )
    });
    let mut buttons = Vec::from_iter(cure);
    if author.may_change(author.server()) {
        buttons.push(Step::AskForName.button("Save for the server", Tone::Good));
        buttons.push(Step::AskForMyName.button("Keep as my own", Tone::Plain));
    } else {
        buttons.push(Step::AskForMyName.button("Save", Tone::Good));
    }
    buttons
}
