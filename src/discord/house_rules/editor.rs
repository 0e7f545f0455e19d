//! A draft's page: a menu of topics, a menu of settings, and a menu of values.

use super::{questions::QUESTIONS, sets::outline, step::Step, summary, values};
use crate::{
    discord::kit::{Choice, Field, Form, Id, Message, Reply, Tone, clip},
    engine::{
        Rules,
        rules::{Kind, RulesError, Setting, Topic, differences_among},
    },
    host::house_rules::{Author, RuleSet, Stall},
    render::{
        BookNames,
        names::{clean, escape},
    },
};

/// How far into the menus the author is.
#[derive(Clone, Copy)]
pub struct Focus {
    pub topic: Topic,
    pub setting: Option<&'static Setting>,
}

impl Default for Focus {
    fn default() -> Focus {
        Focus {
            topic: Topic::Melds,
            setting: None,
        }
    }
}

impl Focus {
    pub fn on(key: &str) -> Option<Focus> {
        let setting = Setting::named(key);
        let topic = setting?.topic;
        Some(Focus { topic, setting })
    }

    pub fn without_setting(self) -> Focus {
        let setting = None;
        Focus { setting, ..self }
    }
}

/// The name is asked for on saving.
fn settings_of(topic: Topic) -> Vec<&'static Setting> {
    topic.settings().filter(|it| it.key != "name").collect()
}

/// `news` goes last, beside the menus, which is where a phone's screen is.
pub fn draw(
    draft: &RuleSet,
    author: Author,
    focus: Focus,
    news: &str,
    stall: Option<&Stall>,
) -> Message {
    let rules = &draft.rules;
    let name = escape(&clean(&draft.rules.name));
    let setting = focus.setting.filter(|setting| setting.kind != Kind::Switch);
    let prompt = match setting {
        _ if !news.is_empty() => news.into(),
        Some(setting) => format!("**{}**: {}", setting.label, setting.help),
        None => "Change what differs on your sheet, and press **Save**.".into(),
    };
    let text = format!(
        "Draft: **{name}**\n{}\n\n{prompt}{}",
        outline(draft),
        summary::caution(stall)
    );
    let topics = Topic::ALL.map(|topic| {
        let settings = settings_of(topic);
        // A setting's key outlives any reordering of the topics.
        let (value, label) = (settings[0].key, topic.label());
        Choice {
            note: Vec::from_iter(settings.iter().map(|it| it.label)).join(", "),
            chosen: topic == focus.topic,
            ..Choice::new(value, label)
        }
    });
    let settings = settings_of(focus.topic).into_iter().map(|each| Choice {
        chosen: setting.is_some_and(|setting| setting.key == each.key),
        ..entry(each, rules)
    });
    let mut message = Message::page(text)
        .with_menu(Step::PickTopic.id(), "Choose a topic", topics)
        .with_menu(
            Step::PickSetting.id(),
            "Choose a setting to change",
            settings,
        );
    let mut ways_on = vec![
        Step::Question.button_for(QUESTIONS[0].word, "Ten questions", Tone::Plain),
        Step::Summary.button("Read the rules", Tone::Plain),
    ];
    if let Some(setting) = setting {
        let choices = values::choices(setting, rules);
        message = message.with_menu(Step::Set.id_for(setting.key), "Choose its value", choices);
        if !values::are_all_listed(setting) {
            ways_on.insert(
                0,
                Step::AskForValue.button_for(setting.key, "Type another value", Tone::Plain),
            );
        }
    }
    let mut endings = summary::ways_to_save(author, stall);
    endings.push(Step::Discard.button("Discard", Tone::Danger));
    message.with_buttons(ways_on).with_buttons(endings)
}

fn entry(setting: &Setting, rules: &Rules) -> Choice {
    let now = setting.describe(rules);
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
pub fn what_changed(before: &Rules, after: &Rules, is_news: impl Fn(&str) -> bool) -> String {
    let lines = differences_among(before, after, is_news).into_iter();
    let lines = Vec::from_iter(lines.map(|line| format!("✅ {line}")));
    clip(&lines.join("\n"), 500)
}

/// `is_all` is false where other changes were made beside the one refused.
pub fn refusal(error: &RulesError, is_all: bool) -> String {
    let label = |key: &str| format!("**{}**", Setting::named(key).map_or(key, |it| it.label));
    let outcome = if is_all {
        "Nothing was changed."
    } else {
        "That one stays as it was."
    };
    format!("⚠️ {} {outcome}", error.kind.in_menu(label))
}

pub fn value_form(draft: &RuleSet, setting: &Setting, names: BookNames) -> Reply {
    let field = Field {
        label: names.reword(setting.label),
        hint: values::hint(setting),
        value: values::to_edit(setting, &draft.rules),
        longest: 400,
        ..Field::default()
    };
    form(Step::Set.id_for(setting.key), setting.topic.label(), field)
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
