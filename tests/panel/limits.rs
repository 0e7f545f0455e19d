//! What Discord accepts, and what a phone shows.

use std::collections::HashSet;

use handfoot::discord::kit::Message;

use crate::panel::sitting::{PREFIX, buttons, rows, show, text};

pub fn assert_fits(message: &Message, most_rows: usize) {
    let check = |holds: bool, what: &str| assert!(holds, "{what} in\n{}", show(message));
    let within = |text: &str, most| (1..=most).contains(&text.encode_utf16().count());
    check(within(text(message), 3700), "the text");
    check(message.rows.len() <= most_rows, "the rows");
    rows(message).for_each(|row| check((1..=5).contains(&row.len()), "a row"));
    buttons(message).for_each(|button| check(within(&button.label, 34), &button.label));
    let ids = buttons(message).map(|button| &button.id);
    let mut seen = HashSet::new();
    for id in ids {
        check(
            id.starts_with(PREFIX) && within(id, 100) && seen.insert(id),
            id,
        );
    }
    let mut files = message.file.iter();
    check(files.all(|file| within(&file.alt, 1024)), "the alt text");
}
