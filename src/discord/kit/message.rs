//! A message as plain data, before serenity sees it.

use std::ops::RangeInclusive;

pub use crate::discord::client::File;
use crate::{
    ids::PersonId,
    render::{BookNames, Drawing, Picture, names::escape},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// What a notification shows.
    pub content: String,
    pub embed: Option<Embed>,
    /// At most one file: a picture, shown in the embed if there is one, or a download.
    pub file: Option<File>,
    /// The page in full, for when its picture is late or refused.
    pub unabridged: Option<String>,
    pub rows: Vec<Row>,
    /// The only people whom a mention in `content` notifies.
    pub pings: Vec<PersonId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Embed {
    pub text: String,
    pub footer: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Select(Select),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Main,
    Good,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub tone: Tone,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Select {
    pub id: String,
    pub prompt: String,
    pub choices: Vec<Choice>,
    /// How many have to be chosen.
    pub picks: RangeInclusive<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    /// A second line; empty for none.
    pub note: String,
    pub chosen: bool,
}

impl Embed {
    /// In UTF-16 units.
    pub const LONGEST_TEXT: usize = 4096;
}

impl Select {
    pub const MOST_CHOICES: usize = 25;
}

impl Message {
    pub fn text(content: impl Into<String>) -> Message {
        Message::default().headed(content)
    }

    /// Text in an embed, which holds twice as much as `content`.
    pub fn page(text: impl Into<String>) -> Message {
        let mut message = Message::default();
        message.embed.get_or_insert_default().text = text.into();
        message
    }

    pub fn headed(mut self, content: impl Into<String>) -> Message {
        self.content = content.into();
        self
    }

    pub fn with_download(
        mut self,
        name: String,
        contents: impl Into<Vec<u8>>,
        alt: &str,
    ) -> Message {
        let bytes = contents.into();
        let alt = alt.into();
        self.file = Some(File { name, bytes, alt });
        self
    }

    pub fn with_footer(mut self, footer: String) -> Message {
        self.embed.get_or_insert_default().footer = footer;
        self
    }

    pub fn with_picture(self, drawing: Option<Drawing>) -> Message {
        let file = drawing.map(File::from);
        Message { file, ..self }
    }

    /// In a format that anything can print.
    pub fn with_png(self, name: &str, drawing: Drawing) -> Message {
        let Picture { png: bytes, alt } = drawing.into_png();
        let name = format!("{name}.png");
        let file = Some(File { name, bytes, alt });
        Message { file, ..self }
    }

    /// With words in place of its picture, or an apology in place of a download.
    pub fn in_words(&self) -> Message {
        let mut message = self.clone();
        let words = match message.file.take() {
            Some(_) if let Some(page) = message.unabridged.take() => {
                message.embed.get_or_insert_default().text = page;
                return message;
            }
            Some(file) if file.is_picture() => escape(&file.alt),
            Some(_) => "Discord would not take the file. Try again later, or in a DM.".into(),
            None => return message,
        };
        let page = &mut message.embed.get_or_insert_default().text;
        *page = format!("{page}\n\n{words}").trim_start().into();
        message
    }

    /// Rewords its text and its menus. No button names a kind of book.
    pub fn naming_books(mut self, names: BookNames) -> Message {
        let menus = self.rows.iter_mut().flat_map(|row| match row {
            Row::Select(menu) => &mut menu.choices[..],
            Row::Buttons(_) => &mut [],
        });
        let texts = (menus.flat_map(|choice| [&mut choice.label, &mut choice.note]))
            .chain([&mut self.content])
            .chain(self.embed.as_mut().map(|embed| &mut embed.text))
            .chain(&mut self.unabridged);
        texts.for_each(|text| *text = names.reword(text));
        self
    }

    /// Adds a menu of the first 25 choices, if there are any.
    pub fn with_menu(
        self,
        id: impl ToString,
        prompt: &str,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Message {
        self.with_menu_of_several(id, prompt, choices, 1..=1)
    }

    /// The same, where several are chosen at once.
    pub fn with_menu_of_several(
        mut self,
        id: impl ToString,
        prompt: &str,
        choices: impl IntoIterator<Item = Choice>,
        picks: RangeInclusive<u8>,
    ) -> Message {
        let menu = Select {
            id: id.to_string(),
            prompt: prompt.into(),
            choices: choices.into_iter().take(Select::MOST_CHOICES).collect(),
            picks,
        };
        if !menu.choices.is_empty() {
            self.rows.push(Row::Select(menu));
        }
        self
    }

    /// The same as `with_buttons`, but with no row much shorter than another.
    pub fn with_even_rows(self, buttons: Vec<Button>) -> Message {
        let rows = buttons.len().div_ceil(5).max(1);
        let rows = buttons.chunks(buttons.len().div_ceil(rows).max(1));
        rows.fold(self, |message, row| message.with_buttons(row.to_vec()))
    }

    /// Adds Previous and Next, where there is a page to turn to. Pages count from 0.
    pub fn with_page_turns<I: ToString>(
        self,
        page: usize,
        last: usize,
        id: impl Fn(usize) -> I,
    ) -> Message {
        let turns = [
            (page.checked_sub(1), "Previous"),
            ((page < last).then_some(page + 1), "Next"),
        ];
        let button = |(to, label): (Option<_>, _)| Some(Button::new(id(to?), label, Tone::Plain));
        self.with_buttons(turns.into_iter().filter_map(button))
    }

    /// Adds buttons, in as many rows as they need.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Message {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows
            .extend(buttons.chunks(5).map(|row| Row::Buttons(row.to_vec())));
        self
    }
}

impl Button {
    pub fn new(id: impl ToString, label: impl Into<String>, tone: Tone) -> Button {
        Button {
            id: id.to_string(),
            label: label.into(),
            tone,
            enabled: true,
        }
    }
}

impl Choice {
    pub fn new(value: impl ToString, label: impl Into<String>) -> Choice {
        Choice {
            value: value.to_string(),
            label: label.into(),
            note: String::new(),
            chosen: false,
        }
    }
}
