//! The rules on offer in one place: the server's own sets, the presets, and the rules folder's files.

use crate::{
    discord::{interaction::Interaction, reply::Problem},
    engine::{
        rules::{RulesFile, presets},
        text::listed,
    },
    host::{
        Opening, StoreError,
        house_rules::{RuleSet, key_of},
    },
    render::names::{clean, escape},
};

const MOST_NAMED: usize = 10;

pub struct Entry {
    /// What a command's option holds: a set's name, or a preset's or a file's short one.
    handle: String,
    pub name: String,
    pub is_own: bool,
    pub set: Option<RuleSet>,
}

impl Entry {
    pub fn key(&self) -> String {
        key_of(&self.handle)
    }

    /// Stands for the entry in a component's id, where a name might not fit.
    pub fn tag(&self) -> u32 {
        tag_of(&self.handle)
    }

    pub fn readable(&self) -> Result<&RuleSet, Problem> {
        self.set.as_ref().ok_or_else(|| {
            Problem::Said(format!(
                "The saved rules **{}** cannot be read. A member with Manage Server can replace or delete them with `/houserules`.",
                escape(&self.name)
            ))
        })
    }
}

pub fn tag_of(name: &str) -> u32 {
    crc32fast::hash(key_of(name).as_bytes())
}

pub struct Catalogue {
    /// The server's own come first, so that a file added later cannot hide one.
    pub entries: Vec<Entry>,
    default: usize,
}

impl Catalogue {
    pub async fn of(
        Interaction { bot, caller, .. }: &Interaction,
    ) -> Result<Catalogue, StoreError> {
        let (own, default) = match caller.server {
            Some(server) => bot.service.rule_sets(server).await?,
            None => Default::default(),
        };
        let first_preset = own.len();
        let own = own.into_iter().map(|saved| Entry {
            handle: saved.name.clone(),
            name: saved.name,
            is_own: true,
            set: saved.set,
        });
        let presets = presets().iter().map(|(name, rules)| {
            let (base, rules) = (Some(*name), rules.clone());
            (name.to_string(), RulesFile { base, rules })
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
                is_own: false,
                set: Some(set),
            }
        });
        let entries = Vec::from_iter(own.chain(shared));
        let chosen = default.and_then(|key| entries.iter().position(|entry| entry.key() == key));
        Ok(Catalogue {
            entries,
            default: chosen.unwrap_or(first_preset),
        })
    }

    pub fn default(&self) -> &Entry {
        &self.entries[self.default]
    }

    pub fn is_default(&self, entry: &Entry) -> bool {
        std::ptr::eq(entry, self.default())
    }

    pub fn tagged(&self, tag: u32) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.tag() == tag)
    }

    /// By its short name, by the name that players see, or by its line in the suggestions.
    pub fn named(&self, name: &str) -> Option<&Entry> {
        let (key, entries) = (key_of(name), || self.entries.iter());
        (entries().find(|entry| entry.key() == key))
            .or_else(|| entries().find(|entry| key_of(&entry.name) == key))
            .or_else(|| entries().find(|entry| self.label(entry) == name.trim()))
    }

    fn label(&self, entry: &Entry) -> String {
        let sizes = entry.set.as_ref().map(|set| set.rules.sizes_in_words());
        let sizes = sizes.map_or("unreadable".into(), |sizes| format!("{sizes} players"));
        match self.is_default(entry) {
            true => format!("{} ({sizes}; the default)", entry.name),
            false => format!("{} ({sizes})", entry.name),
        }
    }

    fn no_such_rules(&self, name: &str) -> Problem {
        let key = key_of(name);
        let likeness = |known: &str| strsim::jaro_winkler(&key, &key_of(known));
        let nearness = |entry: &Entry| likeness(&entry.handle).max(likeness(&entry.name));
        let mut nearest = Vec::from_iter(&self.entries);
        nearest.sort_by(|a, b| nearness(b).total_cmp(&nearness(a)));
        let bold = |entry: &&Entry| format!("**{}**", escape(&entry.handle));
        let advice = match nearness(nearest[0]) > 0.8 {
            true => format!("Did you mean {}?", bold(&nearest[0])),
            false => format!(
                "Try {}.",
                listed(nearest.iter().take(MOST_NAMED).map(bold), "or")
            ),
        };
        Problem::Said(format!(
            "There are no rules called **{}** here. {advice}",
            escape(&clean(name))
        ))
    }
}

/// A table with the rules of this name, or with the server's usual ones.
pub async fn opening(interaction: &Interaction, name: Option<&str>) -> Result<Opening, Problem> {
    let catalogue = Catalogue::of(interaction).await?;
    let entry = match name.filter(|name| !name.trim().is_empty()) {
        Some(name) => (catalogue.named(name)).ok_or_else(|| catalogue.no_such_rules(name))?,
        None => catalogue.default(),
    };
    Ok(entry.readable()?.clone().into())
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
    let mut entries = Vec::from_iter(catalogue.entries.iter().filter(fits));
    entries.sort_by_key(|entry| !catalogue.is_default(entry));
    let choice = |entry: &Entry| (catalogue.label(entry), entry.handle.clone());
    entries.into_iter().map(choice).collect()
}
