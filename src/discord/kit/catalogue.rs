//! The rules on offer in one place: the server's sets, the caller's own, the presets, and the rules folder's files.

use super::{
    bot::Bot, error::InteractionError, interaction::Interaction, message::Choice, wire::clip,
};
use crate::{
    engine::rules::{RulesFile, audience, presets},
    host::{
        Opening,
        house_rules::{RuleSet, key_of},
    },
    render::{
        explain,
        names::{clean, escape},
        verbatim,
    },
    store::{Owner, StoreError},
};

const MOST_NAMED: usize = 10;

pub struct Entry {
    /// What a command's option holds: a set's name, or a preset's or a file's short one.
    handle: String,
    pub name: String,
    /// None for a preset or a file, which every server has.
    pub owner: Option<Owner>,
    pub set: Option<RuleSet>,
}

impl Entry {
    pub fn key(&self) -> String {
        key_of(&self.handle)
    }

    pub fn is_personal(&self) -> bool {
        matches!(self.owner, Some(Owner::Person(_)))
    }

    fn is_standard(&self) -> bool {
        self.owner.is_none() && self.handle == "standard"
    }

    /// Who it is for, in a few words.
    pub fn audience(&self) -> String {
        let Some(set) = &self.set else {
            return "These cannot be read".into();
        };
        let is_preset = self.owner.is_none() && set.rules == *set.base_rules();
        let line = audience(&self.handle).filter(|_| is_preset);
        line.map_or_else(
            || format!("For {}", explain::summary(&set.rules)),
            Into::into,
        )
    }

    /// Stands for the entry in a component's id, where a name might not fit.
    pub fn tag(&self) -> u32 {
        match self.owner {
            Some(owner) => tag_of(owner, &self.name),
            None => crc32fast::hash(self.key().as_bytes()),
        }
    }

    pub fn readable(&self) -> Result<&RuleSet, InteractionError> {
        self.set.as_ref().ok_or_else(|| {
            InteractionError::Said(format!(
                "The saved rules **{}** cannot be read. `/houserules` can replace or delete them.",
                escape(&self.name)
            ))
        })
    }
}

/// A person's set may have the name of one of the server's.
pub fn tag_of(owner: Owner, name: &str) -> u32 {
    let tag = crc32fast::hash(key_of(name).as_bytes());
    match owner {
        Owner::Server(_) => tag,
        Owner::Person(_) => !tag,
    }
}

pub struct Catalogue {
    /// The server's own come first, so that a file added later cannot hide one.
    pub entries: Vec<Entry>,
    default: usize,
    /// The server has chosen that default.
    is_chosen: bool,
}

impl Catalogue {
    pub async fn of(
        Interaction { bot, caller, .. }: &Interaction,
    ) -> Result<Catalogue, StoreError> {
        let mut entries = Vec::new();
        let mut default = None;
        if let Some(server) = caller.server {
            entries = saved_by(bot, Owner::Server(server)).await?;
            default = bot.service.default_rules(server).await?;
        }
        let first_preset = entries.len();
        // A file from before a preset of its name came keeps that name.
        let is_shown = |name: &str| bot.rule_files.iter().all(|(file, _)| file != name);
        let presets = presets()
            .iter()
            .filter(|(name, _)| is_shown(name))
            .map(|(name, rules)| {
                let file = RulesFile {
                    base: Some(*name),
                    rules: rules.clone(),
                    notes: Vec::new(),
                };
                (name.to_string(), file)
            });
        let shared = presets.chain(bot.rule_files.clone()).map(|(handle, file)| {
            let mut set = RuleSet::from(file);
            // A file that gives no name has its base's, which would read as a double.
            if handle != set.base && set.rules.name == set.base_rules().name {
                set.rules.name = clean(&handle);
            }
            Entry {
                handle: clean(&handle),
                name: set.rules.name.clone(),
                owner: None,
                set: Some(set),
            }
        });
        entries.extend(shared);
        let chosen = default.and_then(|key| entries.iter().position(|entry| entry.key() == key));
        for mut own in saved_by(bot, Owner::Person(caller.id)).await? {
            if entries.iter().any(|entry| entry.key() == own.key()) {
                own.handle = format!("My {}", own.handle);
            }
            entries.push(own);
        }
        Ok(Catalogue {
            entries,
            default: chosen.unwrap_or(first_preset),
            is_chosen: chosen.is_some(),
        })
    }

    pub fn default(&self) -> &Entry {
        &self.entries[self.default]
    }

    /// For a first game: the rules that the server has chosen, or else those that any number can play.
    pub fn usual(&self) -> &Entry {
        let standard = self.entries.iter().find(|entry| entry.is_standard());
        standard
            .filter(|_| !self.is_chosen)
            .unwrap_or(self.default())
    }

    /// With no name, the default.
    pub fn asked_for(&self, name: Option<&str>) -> Result<&Entry, InteractionError> {
        match name.filter(|name| !name.trim().is_empty()) {
            Some(name) => self.named(name).ok_or_else(|| self.no_such_rules(name)),
            None => Ok(self.default()),
        }
    }

    pub fn is_default(&self, entry: &Entry) -> bool {
        std::ptr::eq(entry, self.default())
    }

    pub fn tagged(&self, tag: u32) -> Result<&Entry, InteractionError> {
        let gone = "Those rules have been deleted. `/houserules` lists what there is.";
        let entry = self.entries.iter().find(|entry| entry.tag() == tag);
        entry.ok_or(InteractionError::said(gone))
    }

    /// The default first, and then in the order that loses least if the list is cut short.
    pub fn for_one_menu(&self) -> impl Iterator<Item = &Entry> {
        let mut entries = Vec::from_iter(&self.entries);
        entries.sort_by_key(|it| {
            (
                !self.is_default(it),
                !it.is_personal(),
                it.owner.is_none(),
                !it.is_standard(),
            )
        });
        entries.into_iter()
    }

    /// By its short name, by the name that players see, or by its line in the suggestions.
    pub fn named(&self, name: &str) -> Option<&Entry> {
        let key = key_of(name);
        let entries = || self.entries.iter();
        (entries().find(|entry| entry.key() == key))
            .or_else(|| entries().find(|entry| key_of(&entry.name) == key))
            .or_else(|| entries().find(|entry| self.label(entry) == name.trim()))
    }

    fn label(&self, entry: &Entry) -> String {
        let remark = if self.is_default(entry) {
            " (default)"
        } else if entry.is_personal() {
            " (yours)"
        } else {
            ""
        };
        clip(
            &format!("{}{remark}: {}", entry.name, entry.audience()),
            100,
        )
    }

    fn no_such_rules(&self, name: &str) -> InteractionError {
        let key = key_of(name);
        let likeness = |known: &str| strsim::jaro_winkler(&key, &key_of(known));
        let nearness = |entry: &Entry| likeness(&entry.handle).max(likeness(&entry.name));
        let mut nearest = Vec::from_iter(&self.entries);
        nearest.sort_by(|a, b| nearness(b).total_cmp(&nearness(a)));
        let bold = |entry: &&Entry| format!("**{}**", escape(&entry.handle));
        let advice = if nearness(nearest[0]) > 0.8 {
            format!("Did you mean {}?", bold(&nearest[0]))
        } else {
            let line = |entry| format!("\n- {}: {}", bold(&entry), entry.audience());
            format!(
                "Try:{}",
                String::from_iter(self.for_one_menu().take(MOST_NAMED).map(line))
            )
        };
        InteractionError::Said(format!(
            "There are no rules called **{}** here. {advice}",
            escape(&clean(name))
        ))
    }
}

async fn saved_by(bot: &Bot, owner: Owner) -> Result<Vec<Entry>, StoreError> {
    let sets = bot.service.rule_sets(owner).await?.into_iter();
    let entries = sets.map(|saved| Entry {
        handle: saved.name.clone(),
        name: saved.name,
        owner: Some(owner),
        set: saved.set,
    });
    Ok(entries.collect())
}

/// A table with the rules of this name, or with the server's usual ones.
pub async fn opening(
    interaction: &Interaction,
    name: Option<&str>,
) -> Result<Opening, InteractionError> {
    Ok(named_rules(interaction, name).await?.into())
}

pub async fn usual_opening(interaction: &Interaction) -> Result<Opening, InteractionError> {
    let catalogue = Catalogue::of(interaction).await?;
    Ok(catalogue.usual().readable()?.clone().into())
}

pub async fn named_rules(
    interaction: &Interaction,
    name: Option<&str>,
) -> Result<RuleSet, InteractionError> {
    let catalogue = Catalogue::of(interaction).await?;
    Ok(catalogue.asked_for(name)?.readable()?.clone())
}

/// Labels and values for the `rules` option, the default first.
pub async fn suggest_rules(interaction: &Interaction, typed: &str) -> Vec<(String, String)> {
    let Ok(catalogue) = Catalogue::of(interaction).await else {
        return Vec::new();
    };
    let typed = (!typed.trim().is_empty()).then(|| key_of(typed));
    let fits = |entry: &&Entry| {
        let has =
            |typed: &String| entry.key().contains(typed) || key_of(&entry.name).contains(typed);
        typed.as_ref().is_none_or(has)
    };
    let choice = |entry: &Entry| (catalogue.label(entry), entry.handle.clone());
    catalogue.for_one_menu().filter(fits).map(choice).collect()
}

pub fn choice(entry: &Entry) -> Choice {
    Choice {
        note: entry.audience(),
        ..Choice::new(entry.tag(), verbatim(&entry.name))
    }
}
