//! The controls of `/houserules`, as their ids spell them. A released id must parse for ever.

use crate::discord::kit::{Button, Id, Tone, custom_id::words};

words!(Step {
    List = "list",
    OpenServers = "own",
    OpenMine = "mine",
    OpenShared = "shared",
    Draft = "draft",
    Discard = "discard",
    PickTopic = "topic",
    AskForName = "name",
    Save = "save",
    AskForMyName = "myname",
    SaveMine = "mysave",
    PickSetting = "setting",
    // A setting's key, `=` and a value follow this.
    Cure = "cure",
    // The tag of a set's name follows each of these.
    Show = "show",
    Edit = "edit",
    MakeDefault = "default",
    Export = "export",
    AskToDelete = "drop",
    Delete = "delete",
    Replace = "replace",
    ReplaceMine = "myreplace",
    OpenTable = "table",
    // A setting's key follows each of these.
    AskForValue = "type",
    Set = "set",
    Start = "start",
    Summary = "summary",
    // A question's word follows this.
    Question = "question",
    // So does the place of an answer.
    Answer = "answer",
    FirstAnswer = "first",
    // A form's word follows each of these, and then that of any question that it answers.
    OpenForm = "form",
    FillForm = "fill",
});

impl Step {
    pub fn id(self) -> Id {
        Id::HouseRules(self.word().into())
    }

    pub fn id_for(self, subject: impl std::fmt::Display) -> Id {
        Id::HouseRules(format!("{}:{subject}", self.word()))
    }

    pub fn button(self, label: &str, tone: Tone) -> Button {
        Button::new(self.id(), label, tone)
    }

    pub fn button_for(self, subject: impl std::fmt::Display, label: &str, tone: Tone) -> Button {
        Button::new(self.id_for(subject), label, tone)
    }
}
