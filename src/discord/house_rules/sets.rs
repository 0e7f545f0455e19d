//! The list of a server's rules, and the page of one set.

use super::step::Step;
use crate::{
    discord::kit::{
        Button, Id, InteractionError, Message, Preference, Tone,
        catalogue::{self, Catalogue, Entry, tag_of},
        rules_file_name,
    },
    engine::rules::{differences, to_toml},
    host::house_rules::{Author, RuleSet, SETS_PER_PERSON, SETS_PER_SERVER},
    render::{explain::summary, names::escape},
    store::Owner,
};

/// What is left of an embed for the differences, in bytes.
const ROOM: usize = 2700;

pub fn list(catalogue: &Catalogue, author: Author, has_draft: bool, news: &str) -> Message {
    let of = |owner| {
        catalogue
            .for_one_menu()
            .filter(move |entry| entry.owner == owner)
    };
    let sets = |owner, whose: &str, most: usize| {
        let line = |entry: &Entry| format!("\n- {}", escape(&entry.name));
        match of(Some(owner)).count() {
            0 => String::new(),
            sets => {
                let names = String::from_iter(of(Some(owner)).map(line));
                format!("{whose} sets ({sets} of {most}):{names}\n\n")
            }
        }
    };
    let message = Message::page(format!(
        "**House rules**\nThis server's default is **{}**.\n\n{}{}\
         To make a set, answer **Ten questions**, or open a preset and change what differs. \
         To import one, use `/houserules file:`.",
        escape(&catalogue.default().name),
        sets(author.server(), "The server's", SETS_PER_SERVER),
        sets(author.person(), "Your own", SETS_PER_PERSON),
    ));
    let owners = [Some(author.server()), Some(author.person()), None];
    let [server, own, shared] = owners.map(|owner| of(owner).map(catalogue::choice));
    message
        .headed(news)
        .with_menu(
            Step::OpenServers.id(),
            "Open one of this server's sets",
            server,
        )
        .with_menu(Step::OpenMine.id(), "Open one of your own", own)
        .with_menu(Step::OpenShared.id(), "Open a preset", shared)
        .with_buttons(
            [Step::Start.button("Ten questions", Tone::Plain)]
                .into_iter()
                .chain(has_draft.then(|| Step::Draft.button("Back to my draft", Tone::Main))),
        )
        .with_buttons(author.may_change(author.server()).then(|| {
            Button::new(
                Id::Preference(Preference::BookNames),
                "Names for books",
                Tone::Plain,
            )
        }))
}

pub fn show(
    catalogue: &Catalogue,
    entry: &Entry,
    author: Author,
    has_draft: bool,
    lengths: &str,
    news: &str,
) -> Message {
    let tag = entry.tag();
    let is_default = catalogue.is_default(entry);
    let mut text = format!("**{}**", escape(&entry.name));
    if is_default {
        text += " (this server's default)";
    }
    let may_change = entry.owner.is_some_and(|owner| author.may_change(owner));
    let may_adopt = author.may_change(author.server()) && !entry.is_personal() && !is_default;
    let mut uses = Vec::new();
    match &entry.set {
        Some(set) => {
            text += &format!("\n{}\n\n{lengths}", outline(set));
            let edit = if may_change {
                "Change"
            } else {
                "Start from these"
            };
            uses.push(Step::Edit.button_for(tag, edit, Tone::Main));
            let adopt = Step::MakeDefault.button_for(tag, "Make default", Tone::Good);
            uses.extend(may_adopt.then_some(adopt));
            uses.push(Step::OpenTable.button_for(tag, "Open a table", Tone::Plain));
            if has_draft {
                text += &format!("\n\n**{edit}** takes the place of your unsaved draft.");
            }
        }
        None => {
            text += "\nThese rules cannot be read. Delete them, or save others under this name."
        }
    }
    let care = [
        (entry.set.is_some()).then(|| Step::Export.button_for(tag, "Export", Tone::Plain)),
        (entry.set.is_some())
            .then(|| Button::new(Id::RulesCard(tag), "Card to print", Tone::Plain)),
        may_change.then(|| Step::AskToDelete.button_for(tag, "Delete", Tone::Danger)),
        Some(Step::List.button("All rules", Tone::Plain)),
    ];
    let message = Message::page(text).headed(news).with_buttons(uses);
    message.with_buttons(care.into_iter().flatten())
}

/// Who plays, and how the set differs from its base.
pub fn outline(set: &RuleSet) -> String {
    let base = set.base_rules();
    let mut text = summary(&set.rules) + ".";
    let changes = differences(base, &set.rules);
    if !changes.is_empty() {
        text += &format!("\n\nDifferences from {}:", base.name);
    } else if set.rules.name != base.name {
        text += &format!("\n\nThe same as {}.", base.name);
    }
    for (shown, change) in changes.iter().enumerate() {
        if text.len() + change.len() > ROOM {
            return format!("{text}\n- and {} more", changes.len() - shown);
        }
        text += &format!("\n- {change}");
    }
    text
}

pub fn confirm_deleting(entry: &Entry) -> Message {
    let question = format!(
        "Delete **{}**? Tables that use these rules play on unchanged.",
        escape(&entry.name)
    );
    Message::text(question).with_buttons([
        Step::Show.button_for(entry.tag(), "Keep", Tone::Plain),
        Step::Delete.button_for(entry.tag(), "Delete for good", Tone::Danger),
    ])
}

pub fn confirm_replacing(owner: Owner, name: &str) -> Message {
    let (whose, replace, rename) = match owner {
        Owner::Server(_) => ("This server already has", Step::Replace, Step::AskForName),
        Owner::Person(_) => ("You already have", Step::ReplaceMine, Step::AskForMyName),
    };
    let question = format!(
        "{whose} **{}**. Replace it? Tables that are open keep the rules they have.",
        escape(name)
    );
    Message::text(question).with_buttons([
        replace.button_for(tag_of(owner, name), "Replace", Tone::Main),
        rename.button("Use another name", Tone::Plain),
        Step::Draft.button("Back", Tone::Plain),
    ])
}

pub fn export(entry: &Entry) -> Result<Message, InteractionError> {
    let set = entry.readable()?;
    let file = format!("base = \"{}\"\n\n{}", set.base, to_toml(&set.rules));
    let text = format!(
        "**{}**, with every setting. `/houserules file:` imports it into any server.",
        escape(&entry.name)
    );
    Ok(Message::text(text).with_download(
        rules_file_name(&entry.name, "toml"),
        file,
        "A rules file",
    ))
}
