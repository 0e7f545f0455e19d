//! House rules: the editor, saved sets and files.

mod adjusting;
mod card;
mod editor;
mod own_rules;
mod questions;
mod rules_files;

use handfoot::engine::rules::SETTINGS;

use crate::support::discord::Message;

/// No key, no list of small figures, and no lone 0.
#[track_caller]
fn assert_in_players_words(page: &Message) {
    let choices = page.selects().into_iter().flat_map(|menu| menu.choices);
    let labels = page.buttons().into_iter().map(|button| button.label);
    let all = choices
        .flat_map(|it| [it.label, it.description])
        .chain(labels);
    let raw =
        regex::Regex::new(r"(?-u)(^|: |instead of )0\b|\[|\b\d, \d(, \d)*($|\)| \()").unwrap();
    for text in all.chain(page.text().lines().map(Into::into)) {
        let mut keys = SETTINGS.iter().filter(|it| it.key.contains('_'));
        assert!(
            !keys.any(|it| text.contains(it.key)) && !raw.is_match(&text),
            "{text}"
        );
    }
}
