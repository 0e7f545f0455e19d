//! The shapes and sizes that Discord allows in messages, modals and lists of choices.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{embed_texts, list, text};
use super::refusal::Refusal;

pub type Checked = Result<(), Refusal>;

pub fn require(holds: bool, place: &str, problem: &str) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(Refusal::malformed(place, problem))
    }
}

fn within(size: usize, place: &str, allowed: RangeInclusive<usize>) -> Checked {
    if allowed.contains(&size) {
        return Ok(());
    }
    Err(Refusal::malformed(
        place,
        format!("{size} is outside {allowed:?}"),
    ))
}

/// A string's length. It may be absent if it may be empty, and blanks alone count as empty.
pub fn length(value: &Value, place: &str, allowed: RangeInclusive<usize>) -> Checked {
    require(
        value.is_null() || value.is_string(),
        place,
        "must be a string",
    )?;
    let string = text(value);
    within(
        if string.trim().is_empty() {
            0
        } else {
            string.chars().count()
        },
        place,
        allowed,
    )
}

pub fn items<'a>(
    value: &'a Value,
    place: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value], Refusal> {
    require(
        value.is_null() || value.is_array(),
        place,
        "must be an array",
    )?;
    within(list(value).len(), place, allowed).map(|()| list(value))
}

pub fn number(value: &Value, place: &str, allowed: RangeInclusive<usize>) -> Checked {
    match value {
        Value::Null => Ok(()),
        _ => within(
            value.as_u64().map_or(usize::MAX, |n| n as usize),
            place,
            allowed,
        ),
    }
}

pub fn unique<'a>(values: impl IntoIterator<Item = &'a Value>, place: &str) -> Checked {
    let mut seen = HashSet::new();
    match values
        .into_iter()
        .filter_map(Value::as_str)
        .find(|value| !seen.insert(*value))
    {
        Some(twice) => Err(Refusal::malformed(place, format!("{twice} is there twice"))),
        None => Ok(()),
    }
}

pub fn message(body: &Value) -> Checked {
    length(&body["content"], "content", 0..=2000)?;
    if !body["nonce"].is_number() {
        length(&body["nonce"], "nonce", 0..=25)?;
    }
    let embeds = items(&body["embeds"], "embeds", 0..=10)?;
    embeds.iter().try_for_each(embed)?;
    let characters = embeds
        .iter()
        .flat_map(embed_texts)
        .map(|part| part.chars().count());
    within(characters.sum(), "embeds", 0..=6000)?;
    let rows = items(&body["components"], "components", 0..=5)?;
    rows.iter().try_for_each(row)?;
    unique_ids(rows)?;
    for file in items(&body["attachments"], "attachments", 0..=10)? {
        length(&file["filename"], "attachments.filename", 0..=1024)?;
        length(&file["description"], "attachments.description", 0..=1024)?;
    }
    let mentions = &body["allowed_mentions"];
    for kind in ["users", "roles"] {
        let listed = items(&mentions[kind], "allowed_mentions", 0..=100)?;
        let parsed = list(&mentions["parse"]).iter().any(|parsed| parsed == kind);
        require(
            listed.is_empty() || !parsed,
            "allowed_mentions",
            "both parsed and listed",
        )?;
    }
    Ok(())
}

fn unique_ids(rows: &[Value]) -> Checked {
    let parts = rows.iter().flat_map(|row| list(&row["components"]));
    unique(parts.map(|part| &part["custom_id"]), "custom_id")
}

fn embed(embed: &Value) -> Checked {
    length(&embed["title"], "embeds.title", 0..=256)?;
    length(&embed["description"], "embeds.description", 0..=4096)?;
    length(&embed["author"]["name"], "embeds.author.name", 0..=256)?;
    length(&embed["footer"]["text"], "embeds.footer.text", 0..=2048)?;
    number(&embed["color"], "embeds.color", 0..=0xFF_FFFF)?;
    for field in items(&embed["fields"], "embeds.fields", 0..=25)? {
        length(&field["name"], "embeds.fields.name", 0..=256)?;
        length(&field["value"], "embeds.fields.value", 0..=1024)?;
    }
    length(
        &embed["image"]["description"],
        "embeds.image.description",
        0..=4096,
    )?;
    let pictures = [&embed["image"]["url"], &embed["thumbnail"]["url"]];
    for picture in pictures {
        url(picture, "embeds.image.url", 2048, "attachment")?;
    }
    url(&embed["url"], "embeds.url", 2048, "https")?;
    let shows = embed_texts(embed).any(|part| !part.trim().is_empty());
    require(
        shows || pictures.iter().any(|url| url.is_string()),
        "embeds",
        "an embed is empty",
    )
}

fn url(value: &Value, place: &str, longest: usize, other_scheme: &str) -> Checked {
    length(value, place, 0..=longest)?;
    let scheme = text(value)
        .split_once("://")
        .map_or("", |(scheme, _)| scheme);
    require(
        value.is_null() || ["http", "https", other_scheme].contains(&scheme),
        place,
        "not a URL",
    )
}

fn row(row: &Value) -> Checked {
    require(
        row["type"] == 1,
        "components",
        "only rows can be at the top",
    )?;
    let parts = items(&row["components"], "components.components", 1..=5)?;
    parts
        .iter()
        .try_for_each(|part| match part["type"].as_u64() {
            Some(2) => button(part),
            Some(3 | 5..=8) if parts.len() == 1 => select(part),
            _ => require(
                false,
                "components.components",
                "a row is buttons or one select",
            ),
        })
}

fn button(button: &Value) -> Checked {
    length(
        &button["label"],
        "button.label",
        usize::from(button["emoji"].is_null())..=80,
    )?;
    emoji(&button["emoji"])?;
    number(&button["style"], "button.style", 1..=5)?;
    let is_link = button["style"] == 5;
    let fits = button["url"].is_null() != is_link && button["custom_id"].is_null() == is_link;
    require(
        fits,
        "button",
        "a link has a URL, and any other button an id",
    )?;
    url(&button["url"], "button.url", 512, "discord")?;
    length(
        &button["custom_id"],
        "button.custom_id",
        usize::from(!is_link)..=100,
    )
}

fn select(select: &Value) -> Checked {
    length(&select["custom_id"], "select.custom_id", 1..=100)?;
    length(&select["placeholder"], "select.placeholder", 0..=150)?;
    let has_options = select["type"] == 3;
    let options = items(
        &select["options"],
        "select.options",
        usize::from(has_options)..=25,
    )?;
    for option in options {
        length(&option["label"], "select.options.label", 1..=100)?;
        length(&option["value"], "select.options.value", 1..=100)?;
        length(
            &option["description"],
            "select.options.description",
            0..=100,
        )?;
        emoji(&option["emoji"])?;
    }
    unique(
        options.iter().map(|option| &option["value"]),
        "select.options.value",
    )?;
    let offered = if has_options { options.len() } else { 25 };
    number(&select["max_values"], "select.max_values", 1..=offered)?;
    let most = select["max_values"].as_u64().unwrap_or(1) as usize;
    number(&select["min_values"], "select.min_values", 0..=most)?;
    let defaults = options.iter().filter(|option| option["default"] == true);
    within(defaults.count(), "select.options.default", 0..=most)
}

/// Catches the likely slips, plain text and playing cards, not everything that is no emoji.
fn emoji(emoji: &Value) -> Checked {
    if emoji.is_null() || !emoji["id"].is_null() {
        return Ok(());
    }
    let name = text(&emoji["name"]);
    let is_card = |c: char| ('\u{1F0A0}'..='\u{1F0FF}').contains(&c) && c != '🃏';
    let is_text = name.is_ascii() || name.contains(|c: char| c.is_ascii_alphabetic());
    require(
        !is_text && !name.contains(is_card),
        "emoji.name",
        "not an emoji",
    )
}

pub fn modal(modal: &Value) -> Checked {
    length(&modal["custom_id"], "modal.custom_id", 1..=100)?;
    length(&modal["title"], "modal.title", 1..=45)?;
    let rows = items(&modal["components"], "modal.components", 1..=5)?;
    for row in rows {
        let input = &items(&row["components"], "modal.components.components", 1..=1)?[0];
        require(
            input["type"] == 4,
            "modal.components",
            "a modal's row holds a text input",
        )?;
        length(&input["custom_id"], "input.custom_id", 1..=100)?;
        length(&input["label"], "input.label", 1..=45)?;
        length(&input["placeholder"], "input.placeholder", 0..=100)?;
        number(&input["min_length"], "input.min_length", 0..=4000)?;
        number(&input["max_length"], "input.max_length", 1..=4000)?;
        let longest = input["max_length"].as_u64().unwrap_or(4000) as usize;
        length(&input["value"], "input.value", 0..=longest)?;
    }
    unique_ids(rows)
}

pub fn choices(choices: &Value) -> Checked {
    items(choices, "choices", 0..=25)?
        .iter()
        .try_for_each(|choice| {
            length(&choice["name"], "choices.name", 1..=100)?;
            match &choice["value"] {
                Value::Number(_) => Ok(()),
                value => length(value, "choices.value", 0..=100),
            }
        })
}
