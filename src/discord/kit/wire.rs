//! Our messages as Discord's JSON.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, MessageFlags,
};

use super::message::{Button, Embed, File, Message, Row, Select, Tone};
use crate::discord::client::Body;

const FELT: u32 = 0x1F6B45;

/// Discord counts UTF-16 units. A cut message is better than a refused one.
pub fn clip(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.into();
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used <= most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The name of a message's file. Discord lists one that an embed shows only as that embed's address.
pub fn file_name(message: &serenity::all::Message) -> Option<String> {
    let Some(image) = message
        .embeds
        .first()
        .and_then(|embed| embed.image.as_ref())
    else {
        return Some(message.attachments.first()?.filename.clone());
    };
    Some(image.url.split('?').next()?.rsplit('/').next()?.into())
}

impl Message {
    pub(in crate::discord) fn to_post(&self, nonce: String, notifies: bool) -> Body {
        let flags = if notifies {
            MessageFlags::empty()
        } else {
            MessageFlags::SUPPRESS_NOTIFICATIONS
        };
        let post = self.to_edit().with("flags", flags.bits());
        post.with("nonce", nonce).with("enforce_nonce", true)
    }

    /// For a message that has this very file already.
    pub(in crate::discord) fn to_edit_keeping_file(&self) -> Body {
        self.to_edit().keeping_file(true)
    }

    /// Sets every part, since an edit keeps whatever it does not name.
    pub(in crate::discord) fn to_edit(&self) -> Body {
        let file = self.file.as_ref().map(|file| File {
            alt: clip(&file.alt, 1024),
            ..file.clone()
        });
        let picture = file.as_ref().filter(|file| file.is_picture());
        let body = json!({
            "content": clip(&self.content, 2000),
            "embeds": Vec::from_iter(self.embed.as_ref().and_then(|ours| embed(ours, picture))),
            "components": Vec::from_iter(self.rows.iter().map(row)),
            "allowed_mentions": { "parse": [], "users": Vec::from_iter(self.pings.iter().map(ToString::to_string)) },
        });
        Body::from(body).with_file(file)
    }
}

/// `None` if it would be empty, which Discord refuses.
fn embed(ours: &Embed, picture: Option<&File>) -> Option<Value> {
    let mut embed = json!({ "color": FELT });
    if !ours.text.is_empty() {
        embed["description"] = clip(&ours.text, Embed::LONGEST_TEXT).into();
    }
    if !ours.footer.is_empty() {
        embed["footer"] = json!({ "text": clip(&ours.footer, 1000) });
    }
    if let Some(File { name, alt, .. }) = picture {
        // In an embed, the file's own alt text is not read out.
        embed["image"] = json!({ "url": format!("attachment://{name}"), "description": alt });
    }
    (*ours != Embed::default() || picture.is_some()).then_some(embed)
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Select(menu) => CreateActionRow::SelectMenu(select(menu)),
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.tone {
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Main => ButtonStyle::Primary,
        Tone::Good => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(&button.id)
        .label(clip(&button.label, 80))
        .style(style)
        .disabled(!button.enabled)
}

fn select(select: &Select) -> CreateSelectMenu {
    let options = select.choices.iter().map(|choice| {
        let option = CreateSelectMenuOption::new(clip(&choice.label, 100), &choice.value);
        match choice.note.as_str() {
            "" => option,
            note => option.description(clip(note, 100)),
        }
        .default_selection(choice.chosen)
    });
    let kind = CreateSelectMenuKind::String {
        options: options.collect(),
    };
    let menu = CreateSelectMenu::new(&select.id, kind).placeholder(clip(&select.prompt, 150));
    menu.min_values(*select.picks.start())
        .max_values(*select.picks.end())
}
