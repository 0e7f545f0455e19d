//! A message as a person sees it.

use axum::body::Bytes;
use serde_json::Value;

/// One version of one of the bot's messages.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The only person who can see it, if it is a DM or ephemeral.
    pub private_to: Option<u64>,
    pub ephemeral: bool,
    pub silent: bool,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Value>,
    pub files: Vec<File>,
    /// Whom the text mentions, as far as `allowed_mentions` lets it.
    pub pinged: Vec<u64>,
    /// Whether `@everyone`, `@here` or a role got through.
    pub pings_a_crowd: bool,
    /// Whose phone buzzed when this version appeared. An edit notifies nobody.
    pub notified: Vec<u64>,
    pub edits: u32,
    /// Still showing that the bot is thinking.
    pub loading: bool,
    pub old: bool,
    /// Another application posted it.
    pub foreign: bool,
}

#[derive(Clone, Default)]
pub struct File {
    pub id: u64,
    pub name: String,
    pub alt_text: Option<String>,
    pub size: usize,
    /// Empty when no history is kept.
    pub bytes: Bytes,
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} ({} bytes, {:?})",
            self.name, self.size, self.alt_text
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub emoji: String,
    /// Empty for a link.
    pub id: String,
    pub url: Option<String>,
    pub style: u64,
    pub disabled: bool,
    /// Its row, and its place in the row.
    pub position: (usize, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Select {
    pub id: String,
    /// 3 offers `choices`; 5 offers people.
    pub kind: u64,
    pub placeholder: String,
    pub choices: Vec<Choice>,
    pub picks: std::ops::RangeInclusive<usize>,
    pub disabled: bool,
}

/// An entry in a select, or in an autocomplete list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub description: String,
    pub chosen: bool,
}

impl Message {
    /// The content and the embeds, a line to each part.
    pub fn text(&self) -> String {
        let embeds = self.embeds.iter().flat_map(embed_texts);
        let parts = [self.content.as_str()].into_iter().chain(embeds);
        parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The same with the picture's alt text, which is all that a screen reader says.
    pub fn read_aloud(&self) -> String {
        let alt = self.picture_alt().unwrap_or_default();
        format!("{}\n{alt}", self.text())
    }

    /// What the picture's alt text says of the cards that are being played from.
    pub fn own_cards(&self) -> &str {
        let alt = self.picture_alt().filter(|it| it.starts_with("Your "));
        let sentence = alt.and_then(|it| it.split('.').next());
        sentence.unwrap_or_else(|| panic!("no cards in:\n{}", self.read_aloud()))
    }

    /// All the text that a client is sent, ids and alt text included, for secrecy checks.
    pub fn everything(&self) -> String {
        let mut parts = vec![self.content.as_str()];
        for value in self.embeds.iter().chain(&self.rows) {
            collect_strings(value, &mut parts);
        }
        for file in &self.files {
            parts.push(&file.name);
            parts.extend(file.alt_text.as_deref());
            parts.extend(std::str::from_utf8(&file.bytes));
        }
        parts.join("\n")
    }

    /// What a screen reader says of the picture. One in an embed has alt text of its own.
    pub fn picture_alt(&self) -> Option<&str> {
        match self.embeds.iter().find_map(|embed| embed.get("image")) {
            Some(image) => image["description"].as_str(),
            None => self.files.first()?.alt_text.as_deref(),
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        let buttons = self.components().filter(|(_, part)| part["type"] == 2);
        let button = |(position, part): (_, &Value)| Button {
            label: text(&part["label"]).into(),
            emoji: text(&part["emoji"]["name"]).into(),
            id: text(&part["custom_id"]).into(),
            url: part["url"].as_str().map(Into::into),
            style: part["style"].as_u64().unwrap_or_default(),
            disabled: part["disabled"] == true,
            position,
        };
        buttons.map(button).collect()
    }

    /// The button with this label, or else the first whose label starts so.
    pub fn button(&self, label: &str) -> Option<Button> {
        let buttons = self
            .buttons()
            .into_iter()
            .filter(|button| button.label.starts_with(label));
        buttons.min_by_key(|button| button.label != label)
    }

    /// Whether there is such a button, and it can be pressed.
    pub fn has_button(&self, label: &str) -> bool {
        self.button(label).is_some_and(|button| !button.disabled)
    }

    pub fn selects(&self) -> Vec<Select> {
        let choice = |option: &Value| Choice {
            label: text(&option["label"]).into(),
            value: text(&option["value"]).into(),
            description: text(&option["description"]).into(),
            chosen: option["default"] == true,
        };
        let count = |value: &Value| value.as_u64().unwrap_or(1) as usize;
        let select = |(_, part): (_, &Value)| Select {
            id: text(&part["custom_id"]).into(),
            kind: part["type"].as_u64().unwrap_or_default(),
            placeholder: text(&part["placeholder"]).into(),
            choices: list(&part["options"]).iter().map(choice).collect(),
            picks: count(&part["min_values"])..=count(&part["max_values"]),
            disabled: part["disabled"] == true,
        };
        self.components()
            .filter(|(_, part)| part["type"] != 2)
            .map(select)
            .collect()
    }

    fn components(&self) -> impl Iterator<Item = ((usize, usize), &Value)> {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            list(&row["components"])
                .iter()
                .enumerate()
                .map(move |(x, part)| ((y, x), part))
        })
    }
}

/// The parts of an embed that count towards its 6,000 characters.
pub fn embed_texts(embed: &Value) -> impl Iterator<Item = &str> {
    let head = [
        &embed["author"]["name"],
        &embed["title"],
        &embed["description"],
    ];
    let fields = list(&embed["fields"])
        .iter()
        .flat_map(|field| [&field["name"], &field["value"]]);
    head.into_iter()
        .chain(fields)
        .chain([&embed["footer"]["text"]])
        .map(text)
}

pub fn collect_strings<'a>(value: &'a Value, into: &mut Vec<&'a str>) {
    match value {
        Value::String(string) => into.push(string),
        Value::Array(items) => items.iter().for_each(|item| collect_strings(item, into)),
        Value::Object(map) => map.values().for_each(|item| collect_strings(item, into)),
        _ => {}
    }
}

/// A JSON string; empty if absent.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A JSON array; empty if absent.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string as it is, anything else as JSON.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// An id, which may come as a string or as a number.
pub fn id_in(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| text(value).parse().ok())
}
