//! A form as plain data.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::wire::clip;

/// It has at most five fields.
#[derive(Clone, Debug)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub label: String,
    /// Shown while it is empty.
    pub hint: String,
    pub value: String,
    pub longest: u16,
    pub is_required: bool,
    pub has_lines: bool,
}

impl Form {
    pub const MOST_FIELDS: usize = 5;

    pub(super) fn to_modal(&self) -> CreateModal {
        let input = |(nth, field): (usize, &Field)| {
            let style = if field.has_lines {
                InputTextStyle::Paragraph
            } else {
                InputTextStyle::Short
            };
            let mut input = CreateInputText::new(style, clip(&field.label, 45), nth.to_string())
                .max_length(field.longest)
                .required(field.is_required);
            if !field.hint.is_empty() {
                input = input.placeholder(clip(&field.hint, 100));
            }
            if !field.value.is_empty() {
                input = input.value(clip(&field.value, field.longest.into()));
            }
            CreateActionRow::InputText(input)
        };
        let inputs = self.fields.iter().enumerate().map(input);
        CreateModal::new(&self.id, clip(&self.title, 45)).components(inputs.collect())
    }
}
