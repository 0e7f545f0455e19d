//! What a newcomer meets, from `/help` on, and how much of it there is to read.

mod home;
mod lesson;
mod own_words;
mod tables;

use crate::support::{discord::Message, kit::BotRoom};

/// Whatever stands between spaces and has a letter or a figure. A link's address is not shown.
pub fn count_words(text: &str) -> usize {
    let is_word = |word: &&str| word.chars().any(char::is_alphanumeric);
    text.split_whitespace().filter(is_word).count()
}

pub fn median(mut counts: Vec<usize>) -> usize {
    counts.sort_unstable();
    counts[counts.len() / 2]
}

/// The text, with the labels of the buttons and the prompts of the menus.
fn shown(message: &Message) -> String {
    let labels = message.buttons().into_iter().map(|it| it.label);
    let prompts = message.selects().into_iter().map(|it| it.placeholder);
    let controls = labels.chain(prompts).map(|it| format!(" [{it}]"));
    format!("{}\n{}", message.text(), String::from_iter(controls))
}

#[track_caller]
fn assert_short(message: &Message) {
    let shown = shown(message);
    println!("{} words: {shown}\n", count_words(&shown));
    assert!(count_words(&shown) <= 50, "{shown}");
}

pub fn assert_little_to_read(room: &BotRoom) {
    let [words, _, controls] = median_panel(room);
    assert!(words <= 35 && controls <= 7);
    assert_plain_words(room);
}

/// Over every panel that has asked someone for a move: its words with labels and without, and its controls.
fn median_panel(room: &BotRoom) -> [usize; 3] {
    let mut panels = room.discord.history(0);
    // The same one may have been shown in a DM and by `/hand`.
    let mut seen = std::collections::HashSet::new();
    panels.retain(|it| it.button("★").is_some_and(|star| seen.insert(star.id)));
    assert!(panels.len() > 20);
    panels[panels.len() / 2..]
        .iter()
        .take(8)
        .for_each(|it| println!("{}\n", shown(it)));
    let words = median(panels.iter().map(|it| count_words(&shown(it))).collect());
    let text = median(panels.iter().map(|it| count_words(&it.text())).collect());
    let controls = median(panels.iter().map(|it| it.buttons().len()).collect());
    println!("at the median: {words} words, {text} of them text, and {controls} controls");
    [words, text, controls]
}

/// Over all that anyone has been shown, alt text included.
pub fn assert_plain_words(room: &BotRoom) {
    for message in room.discord.history(0) {
        assert_no_jargon(&message.everything());
    }
}

#[track_caller]
fn assert_no_jargon(text: &str) {
    let ours =
        r"(?i-u)\b(panels?|standing orders?|(a|the|your|no|first|any|that|other) (lay|take))\b";
    static OURS: std::sync::OnceLock<regex::Regex> = std::sync::OnceLock::new();
    let found = OURS
        .get_or_init(|| regex::Regex::new(ours).unwrap())
        .find(text);
    assert!(found.is_none(), "{found:?} in {text}");
}
