//! A draft's page: a menu of topics, a menu of settings, and a menu of values.

use super::{sets::outline, step::Step, values, warning::Warning};
use crate::{
    discord::kit::{Button, Choice, Field, Form, Id, Message, Reply, Tone, clip},
    engine::{
        Rules,
        rules::{Kind, RulesError, Setting, Topic, differences},
    },
    host::house_rules::{Author, RuleSet},
    render::{
        BookNames,
        names::{clean, escape},
    },
};

/// The settings on which families most often differ.
const USUAL_QUESTIONS: [&str; 10] = [
    "players",
    "decks",
    "pile_size",
    "minimums",
    "take",
    "max_wilds",
    "clean_books",
    "dirty_books",
    "red_three",
    "going_out_bonus",
];

/// Stands for them in an id or a menu.
pub const USUAL: &str = "usual.";

/// How far into the menus the author is.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// None for the usual questions.
    pub topic: Option<Topic>,
    pub setting: Option<&'static Setting>,
}

impl Focus {
    /// From a setting's key, with `USUAL` before it if it was reached by that menu.
    pub fn read(subject: &str) -> Option<Focus> {
        let key = subject.strip_prefix(USUAL);
        let setting = Setting::named(key.unwrap_or(subject));
        let topic = setting.filter(|_| key.is_none()).map(|it| it.topic);
        (setting.is_some() || key == Some("")).then_some(Focus { topic, setting })
    }

    pub fn without_setting(self) -> Focus {
        let setting = None;
        Focus { setting, ..self }
    }

    fn mark(self) -> &'static str {
        if self.topic.is_none() { USUAL } else { "" }
    }

    fn subject(self) -> String {
        format!("{}{}", self.mark(), self.setting.map_or("", |it| it.key))
    }

    /// The name is asked for on saving.
    fn settings(self) -> Vec<&'static Setting> {
        match self.topic {
            Some(topic) => topic.settings().filter(|it| it.key != "name").collect(),
            None => USUAL_QUESTIONS
                .into_iter()
                .flat_map(Setting::named)
                .collect(),
        }
    }
}

/// `news` goes last, beside the menus, which is where a phone's screen is.
pub fn draw(
    draft: &RuleSet,
    author: Author,
    focus: Focus,
    news: &str,
    warning: Option<Warning>,
) -> Message {
    let rules = &draft.rules;
    let name = escape(&clean(&draft.rules.name));
    let setting = focus.setting.filter(|setting| setting.kind != Kind::Switch);
    let prompt = match setting {
        _ if !news.is_empty() => news.into(),
        Some(setting) => format!("**{}**: {}", setting.label, setting.help),
        None => "Change what differs on your sheet, and press **Save**.".into(),
    };
    let caution = warning
        .as_ref()
        .map_or(String::new(), |it| format!("\n\n{}", it.text));
    let text = format!("Draft: **{name}**\n{}\n\n{prompt}{caution}", outline(draft));
    let topics = [None].into_iter().chain(Topic::ALL.map(Some)).map(|topic| {
        let settings = Focus { topic, ..focus }.settings();
        // A setting's key outlives any reordering of the topics.
        let (value, label) = topic.map_or((USUAL, "The ten usual questions"), |topic| {
            (settings[0].key, topic.label())
        });
        Choice {
            note: Vec::from_iter(settings.iter().map(|it| it.label)).join(", "),
            chosen: topic == focus.topic,
            ..Choice::new(value, label)
        }
    });
    let settings = focus.settings().into_iter().map(|each| Choice {
        chosen: setting.is_some_and(|setting| setting.key == each.key),
        ..entry(each, rules)
    });
    let pick = Step::PickSetting.id_for(focus.mark());
    let mut message = Message::page(text)
        .with_menu(Step::PickTopic.id(), "Choose a topic", topics)
        .with_menu(pick, "Choose a setting to change", settings);
    if let Some(setting) = setting {
        let choices = values::choices(setting, rules);
        let typing = Step::AskForValue.id_for(focus.subject());
        let typing = Button::new(typing, "Type another value", Tone::Plain);
        message = message
            .with_menu(
                Step::Set.id_for(focus.subject()),
                "Choose its value",
                choices,
            )
            .with_buttons((!values::are_all_listed(setting)).then_some(typing));
    }
    let cure = warning.and_then(|it| it.cure).map(|(key, value)| {
        Button::new(
            Step::Cure.id_for(format!("{key}={value}")),
            "Fix it",
            Tone::Main,
        )
    });
    let saves = if author.may_change(author.server()) {
        vec![
            Step::AskForName.button("Save for the server", Tone::Good),
            Step::AskForMyName.button("Keep as my own", Tone::Plain),
        ]
    } else {
        vec![Step::AskForMyName.button("Save", Tone::Good)]
    };
    message.with_buttons(cure.into_iter().chain(saves).chain([
        Step::List.button("All rules", Tone::Plain),
        Step::Discard.button("Discard", Tone::Danger),
    ]))
}

fn entry(setting: &Setting, rules: &Rules) -> Choice {
    let now = values::shown(setting, rules);
    let value = match (setting.kind, now.as_str()) {
        (Kind::Switch, "yes") => format!("{}=no", setting.key),
        (Kind::Switch, _) => format!("{}=yes", setting.key),
        _ => setting.key.into(),
    };
    Choice {
        note: setting.help.into(),
        ..Choice::new(value, format!("{}: {now}", setting.label))
    }
}

/// Names the settings that gave way too, so that none changes unseen.
pub fn what_changed(before: &Rules, after: &Rules) -> String {
    let lines = differences(before, after).into_iter();
    let lines = Vec::from_iter(lines.map(|line| format!("✅ {line}")));
    clip(&lines.join("\n"), 500)
}

pub fn refusal(error: &RulesError) -> String {
    let label = |key: &str| format!("**{}**", Setting::named(key).map_or(key, |it| it.label));
    format!("⚠️ {} Nothing was changed.", error.kind.in_menu(label))
}

pub fn value_form(draft: &RuleSet, focus: Focus, setting: &Setting, names: BookNames) -> Reply {
    let field = Field {
        label: names.reword(setting.label),
        hint: setting.kind.to_string(),
        value: values::shown(setting, &draft.rules),
        longest: 400,
        ..Field::default()
    };
    form(
        Step::Set.id_for(focus.subject()),
        setting.topic.label(),
        field,
    )
}

pub fn name_form(draft: &RuleSet, save: Step) -> Reply {
    let field = Field {
        label: "Name".into(),
        value: draft.rules.name.clone(),
        longest: 32,
        ..Field::default()
    };
    form(save.id(), "Save these rules", field)
}

fn form(id: Id, title: &str, field: Field) -> Reply {
    let is_required = true;
    Reply::Form(Form {
        id: id.to_string(),
        title: title.into(),
        fields: vec![Field {
            is_required,
            ..field
        }],
    })
}
