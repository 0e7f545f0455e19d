//! A draft's page: a menu of topics, a menu of settings, and a menu of values.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{sets::outline, step::Step, values};
use crate::{
    discord::{
        custom_id::Id,
        message::{Button, Choice, Message, Tone},
        reply::Reply,
        wire::clip,
    },
    engine::{
        Rules,
        rules::{Kind, RulesError, Setting, Topic, differences},
    },
    host::house_rules::RuleSet,
    render::names::{clean, escape},
};

/// How far into the menus the manager is.
#[derive(Clone, Copy)]
pub enum Focus {
    Nothing,
    Topic(Topic),
    Setting(&'static Setting),
}

/// The name is asked for on saving.
fn settings_of(topic: Topic) -> impl Iterator<Item = &'static Setting> {
    topic.settings().filter(|setting| setting.key != "name")
}

/// `news` goes last, beside the menus, which is where a phone's screen is.
pub fn draw(draft: &RuleSet, focus: Focus, news: &str) -> Message {
    let (rules, name) = (&draft.rules, escape(&clean(&draft.rules.name)));
    let (topic, setting) = match focus {
        Focus::Nothing => (None, None),
        Focus::Topic(topic) => (Some(topic), None),
        Focus::Setting(setting) => (Some(setting.topic), Some(setting)),
    };
    let setting = setting.filter(|setting| setting.kind != Kind::Switch);
    let prompt = match setting {
        _ if !news.is_empty() => news.into(),
        Some(setting) => format!("**{}**: {}", setting.label, setting.help),
        None => "Choose what to change, and press **Save** when the rules are yours.".into(),
    };
    let text = format!("Draft: **{name}**\n{}\n\n{prompt}", outline(draft));
    let topics = Topic::ALL.into_iter().filter_map(|each| {
        let labels = Vec::from_iter(settings_of(each).map(|setting| setting.label));
        // A setting's key outlives any reordering of the topics.
        Some(Choice {
            note: labels.join(", "),
            chosen: Some(each) == topic,
            ..Choice::new(settings_of(each).next()?.key, each.label())
        })
    });
    let settings = topic.into_iter().flat_map(settings_of).map(|each| Choice {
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
    if let Some(setting) = setting {
        let choices = values::choices(setting, rules);
        let typing = Step::AskForValue.id_for(setting.key);
        let typing = Button::new(typing, "Type another value", Tone::Plain);
        message = message
            .with_menu(Step::Set.id_for(setting.key), "Choose its value", choices)
            .with_buttons((!values::are_all_listed(setting)).then_some(typing));
    }
    message.with_buttons([
        Step::AskForName.button("Save", Tone::Good),
        Step::List.button("All rules", Tone::Plain),
        Step::Discard.button("Discard", Tone::Danger),
    ])
}

fn entry(setting: &Setting, rules: &Rules) -> Choice {
    let now = setting.show(rules);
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
    format!("⚠️ {} Nothing was changed.", error.problem.in_menu(label))
}

pub fn value_form(draft: &RuleSet, setting: &'static Setting) -> Reply {
    let field = CreateInputText::new(InputTextStyle::Short, setting.label, setting.key)
        .placeholder(clip(&setting.kind.to_string(), 100))
        .value(setting.show(&draft.rules))
        .max_length(400);
    form(Step::Set.id_for(setting.key), setting.topic.label(), field)
}

pub fn name_form(draft: &RuleSet) -> Reply {
    let field = CreateInputText::new(InputTextStyle::Short, "Name", "name")
        .value(clip(&draft.rules.name, 32))
        .max_length(32);
    form(Step::Save.id(), "Save these rules", field)
}

fn form(id: Id, title: &str, field: CreateInputText) -> Reply {
    let rows = vec![CreateActionRow::InputText(field)];
    Reply::Form(
        CreateModal::new(id.to_string(), title)
            .components(rows)
            .into(),
    )
}
