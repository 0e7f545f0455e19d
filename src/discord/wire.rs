//! Our messages as serenity's builders.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateEmbedFooter, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, EditAttachments, EditInteractionResponse, EditMessage, MessageFlags,
    Nonce,
};

use super::message::{Button, Embed, Message, Row, Select, Tone};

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

/// Sets every part, since an edit keeps whatever it does not name. The builders share no trait.
macro_rules! fill {
    ($builder:ty, $message:expr) => {
        <$builder>::new()
            .content(clip(&$message.content, 2000))
            .embeds(Vec::from_iter($message.embed()))
            .components($message.rows.iter().map(row).collect())
            .allowed_mentions(CreateAllowedMentions::new().users($message.pings.iter().copied()))
    };
}

impl Message {
    pub(super) fn to_post(&self, nonce: String, notifies: bool) -> CreateMessage {
        let flags = if notifies {
            MessageFlags::empty()
        } else {
            MessageFlags::SUPPRESS_NOTIFICATIONS
        };
        let post = fill!(CreateMessage, self)
            .files(self.attachment())
            .flags(flags);
        post.nonce(Nonce::String(nonce)).enforce_nonce(true)
    }

    pub(super) fn to_edit(&self) -> EditMessage {
        fill!(EditMessage, self).attachments(self.attachments())
    }

    /// For a message that has this very file already. An edit that lists no files keeps them.
    #[allow(dead_code)]
    pub(super) fn to_edit_keeping_file(&self) -> EditMessage {
        match self.file {
            Some(_) => fill!(EditMessage, self),
            None => self.to_edit(),
        }
    }

    pub(super) fn to_answer(&self) -> CreateInteractionResponseMessage {
        fill!(CreateInteractionResponseMessage, self).files(self.attachment())
    }

    pub(super) fn to_late_answer(&self) -> EditInteractionResponse {
        fill!(EditInteractionResponse, self).attachments(self.attachments())
    }

    pub(super) fn to_follow_up(&self) -> CreateInteractionResponseFollowup {
        fill!(CreateInteractionResponseFollowup, self).files(self.attachment())
    }

    fn embed(&self) -> Option<CreateEmbed> {
        let ours = self.embed.as_ref()?;
        let mut embed = CreateEmbed::new().colour(FELT);
        if !ours.text.is_empty() {
            embed = embed.description(clip(&ours.text, Embed::LONGEST_TEXT));
        }
        if !ours.footer.is_empty() {
            embed = embed.footer(CreateEmbedFooter::new(clip(&ours.footer, 1000)));
        }
        Some(match self.file.as_ref().filter(|file| file.is_picture()) {
            Some(picture) => embed.attachment(&picture.name),
            None => embed,
        })
    }

    fn attachment(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        Some(
            CreateAttachment::bytes(file.bytes.clone(), &file.name)
                .description(clip(&file.alt, 1024)),
        )
    }

    fn attachments(&self) -> EditAttachments {
        self.attachment()
            .into_iter()
            .fold(EditAttachments::new(), EditAttachments::add)
    }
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
    CreateSelectMenu::new(&select.id, kind).placeholder(clip(&select.prompt, 150))
}
