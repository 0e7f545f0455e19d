//! The controls of `/houserules`, as their ids spell them. A released id must parse for ever.

use crate::{
    discord::{
        custom_id::Id,
        message::{Button, Choice, Row, Select, Tone},
    },
    engine::rules::Setting,
};

/// A number is the tag of a set's name.
#[derive(Clone, Copy)]
pub enum Step {
    List,
    OpenOwn,
    OpenShared,
    Show(u32),
    Edit(u32),
    MakeDefault(u32),
    Export(u32),
    AskToDelete(u32),
    Delete(u32),
    Draft,
    Discard,
    PickTopic,
    PickSetting,
    AskForValue(&'static Setting),
    Set(&'static Setting),
    AskForName,
    Save,
    Replace(u32),
}

impl Step {
    pub fn id(self) -> String {
        let step = match self {
            Step::List => "list".into(),
            Step::OpenOwn => "own".into(),
            Step::OpenShared => "shared".into(),
            Step::Show(tag) => format!("show:{tag}"),
            Step::Edit(tag) => format!("edit:{tag}"),
            Step::MakeDefault(tag) => format!("default:{tag}"),
            Step::Export(tag) => format!("export:{tag}"),
            Step::AskToDelete(tag) => format!("drop:{tag}"),
            Step::Delete(tag) => format!("delete:{tag}"),
            Step::Draft => "draft".into(),
            Step::Discard => "discard".into(),
            Step::PickTopic => "topic".into(),
            Step::PickSetting => "setting".into(),
            Step::AskForValue(setting) => format!("type:{}", setting.key),
            Step::Set(setting) => format!("set:{}", setting.key),
            Step::AskForName => "name".into(),
            Step::Save => "save".into(),
            Step::Replace(tag) => format!("replace:{tag}"),
        };
        Id::HouseRules(step).to_string()
    }

    pub fn read(step: &str) -> Option<Step> {
        let (word, argument) = step.split_once(':').unwrap_or((step, ""));
        let (tag, setting) = (argument.parse().ok(), Setting::named(argument));
        Some(match word {
            "list" => Step::List,
            "own" => Step::OpenOwn,
            "shared" => Step::OpenShared,
            "show" => Step::Show(tag?),
            "edit" => Step::Edit(tag?),
            "default" => Step::MakeDefault(tag?),
            "export" => Step::Export(tag?),
            "drop" => Step::AskToDelete(tag?),
            "delete" => Step::Delete(tag?),
            "draft" => Step::Draft,
            "discard" => Step::Discard,
            "topic" => Step::PickTopic,
            "setting" => Step::PickSetting,
            "type" => Step::AskForValue(setting?),
            "set" => Step::Set(setting?),
            "name" => Step::AskForName,
            "save" => Step::Save,
            "replace" => Step::Replace(tag?),
            _ => return None,
        })
    }

    pub fn button(self, label: &str, tone: Tone) -> Button {
        Button::new(self.id(), label, tone)
    }

    /// None if there is nothing to choose from.
    pub fn menu(self, prompt: &str, choices: impl IntoIterator<Item = Choice>) -> Option<Row> {
        let choices = Vec::from_iter(choices.into_iter().take(25));
        (!choices.is_empty()).then(|| {
            let (id, prompt) = (self.id(), prompt.into());
            Row::Select(Select {
                id,
                prompt,
                choices,
            })
        })
    }
}
