//! A form that the bot opens, and filling it in.

use serde_json::{Value, json};

use super::answers::Kind;
use super::message::{list, text};
use super::{Action, Discord};

#[derive(Clone, Debug)]
pub struct Modal {
    pub id: String,
    pub title: String,
    pub inputs: Vec<Input>,
    channel: u64,
    opened_from: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Input {
    pub id: String,
    pub label: String,
    pub value: String,
}

impl Modal {
    pub(super) fn read(modal: &Value, channel: u64, opened_from: Option<u64>) -> Self {
        let inputs = list(&modal["components"]).iter().map(|row| {
            let [label, value, id] =
                ["label", "value", "custom_id"].map(|key| text(&row["components"][0][key]).into());
            Input { id, label, value }
        });
        let [id, title] = ["custom_id", "title"].map(|key| text(&modal[key]).into());
        Self {
            id,
            title,
            inputs: inputs.collect(),
            channel,
            opened_from,
        }
    }
}

impl Discord {
    /// Types into inputs named by label or by id. The others keep what they started with.
    #[track_caller]
    pub fn submit(&self, person: u64, modal: &Modal, typed: &[(&str, &str)]) -> Action {
        let mut inputs = modal.inputs.clone();
        for (name, value) in typed {
            let input = inputs
                .iter_mut()
                .find(|input| input.label == *name || input.id == *name);
            input.expect("no such input").value = value.to_string();
        }
        let row = |input: &Input| json!({ "type": 1, "components": [{ "type": 4, "custom_id": input.id, "value": input.value }] });
        Action {
            discord: self.clone(),
            kind: Kind::Modal,
            person,
            channel: modal.channel,
            message: modal.opened_from.and_then(|id| self.message(id)),
            data: json!({ "custom_id": modal.id, "components": inputs.iter().map(row).collect::<Value>() }),
        }
    }
}
