//! What Discord accepts, and what a phone shows.

use std::collections::HashSet;

use handfoot::discord::message::{Message, Row};

use crate::panel::sitting::{PREFIX, buttons, selects, show, text};

pub fn assert_fits(message: &Message, most_rows: usize) {
    let check = |holds: bool, what: &str| assert!(holds, "{what} in\n{}", show(message));
    let within = |text: &str, most| (1..=most).contains(&text.encode_utf16().count());
    check(within(text(message), 3700), "the text");
    check(message.rows.len() <= most_rows, "the rows");
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => check((1..=5).contains(&buttons.len()), "a row"),
            Row::Select(select) => {
                let choices = &select.choices;
                let values: HashSet<_> = choices.iter().map(|choice| &choice.value).collect();
                check((1..=25).contains(&choices.len()), "a menu");
                check(values.len() == choices.len(), "a repeated value");
                check(
                    choices.iter().filter(|one| one.chosen).count() < 2,
                    "defaults",
                );
                for choice in choices {
                    let parts = [&choice.value, &choice.label, &choice.note];
                    check(parts.iter().all(|part| within(part, 100)), "a choice");
                }
            }
        }
    }
    buttons(message).for_each(|button| check(within(&button.label, 34), &button.label));
    let ids = buttons(message).map(|button| &button.id);
    let mut seen = HashSet::new();
    for id in ids.chain(selects(message).map(|select| &select.id)) {
        check(
            id.starts_with(PREFIX) && within(id, 100) && seen.insert(id),
            id,
        );
    }
    let mut files = message.file.iter();
    check(files.all(|file| within(&file.alt, 1024)), "the alt text");
}
