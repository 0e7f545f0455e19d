//! Builds rules for files, menus and records alike: applies settings to a base, then checks them.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    MAX_DECKS, Rules, RulesError, RulesErrorKind, SETTINGS, Setting,
    compound::CompoundKeys,
    dependencies::{AMONG_COMPOUND_KEYS, AMONG_FIELDS, clear_idle},
    json::from_fields,
    kind::plain,
    playable, presets,
    settings::tidy_key,
    sizes::forms_sides,
    spelling,
};
use crate::engine::text::nearest;

const BASE: &str = "base";
const DEFAULT_NAME: &str = "House rules";

/// A rule set, and the preset that it started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesFile {
    pub base: Option<&'static str>,
    pub rules: Rules,
    /// A sentence for each line that was not taken at its word.
    pub notes: Vec<String>,
}

/// The settings given so far, each in range.
#[derive(Default)]
pub(super) struct Draft {
    base: Option<&'static (&'static str, Rules)>,
    values: Map<String, Value>,
    /// Where `decks` was given as a sum: how many more there are than players.
    extra_decks: Option<i64>,
    lines: Vec<(&'static str, usize)>,
    is_menu: bool,
}

/// A preset's name, or an object of settings with an optional `base`.
pub fn from_json(json: &Value) -> Result<Rules, RulesError> {
    let mut draft = Draft::default();
    match json {
        Value::String(_) => draft.set(BASE, json, None)?,
        Value::Object(settings) => {
            (settings.iter()).try_for_each(|(key, value)| draft.set(key, value, None))?
        }
        _ => return Err(RulesErrorKind::NotSettings.into()),
    }
    Ok(draft.finish()?.rules)
}

/// These rules with settings changed as typed into a menu. A menu changes one
/// thing at a time, so table sizes follow along unless they are given.
pub fn with_settings<K: AsRef<str>, T: AsRef<str>>(
    rules: &Rules,
    changes: &[(K, T)],
) -> Result<Rules, RulesError> {
    let mut draft = Draft {
        is_menu: true,
        ..Draft::default()
    };
    for (key, typed) in changes {
        draft.set(key.as_ref(), &typed.as_ref().into(), None)?;
    }
    let old = draft.base.map_or(rules, |(_, preset)| preset);
    let mut new = draft.over(Some(old))?;
    let fits = |&size: &usize| forms_sides(size, new.side_size);
    let follows = !draft.gives("players") && new.varying.side_size.is_empty();
    if follows && new.players.iter().any(fits) {
        new.players.retain(fits);
    }
    draft.checked(new, Some(old))
}

impl Draft {
    pub fn set(&mut self, key: &str, given: &Value, line: Option<usize>) -> Result<(), RulesError> {
        let outcome = match spelling::setting(key, given) {
            Some(setting) => self.set_value(setting, given, line),
            None if tidy_key(key) == BASE => self.set_base(&plain(given)),
            None if given.is_object() => Err(RulesErrorKind::Heading(key.into())),
            None => {
                let keys = SETTINGS.iter().map(|setting| setting.key).chain([BASE]);
                let nearest = match tidy_key(key).as_str() {
                    "rounds" => Some("minimums"),
                    key => nearest(key, keys),
                };
                let key = key.into();
                Err(RulesErrorKind::UnknownKey { key, nearest })
            }
        };
        outcome.map_err(|kind| RulesError { line, kind })
    }

    fn set_base(&mut self, name: &str) -> Result<(), RulesErrorKind> {
        let preset =
            presets::find(name).ok_or_else(|| RulesErrorKind::UnknownPreset(name.into()))?;
        match self.base.replace(preset) {
            Some(_) => Err(RulesErrorKind::Repeated(BASE)),
            None => Ok(()),
        }
    }

    fn set_value(
        &mut self,
        setting: &Setting,
        given: &Value,
        line: Option<usize>,
    ) -> Result<(), RulesErrorKind> {
        self.lines.extend(line.map(|line| (setting.key, line)));
        if setting.key == "decks" && self.gives("decks") {
            return Err(RulesErrorKind::Repeated("decks"));
        } else if setting.key == "decks" {
            self.extra_decks = spelling::decks_beyond_players(given);
            if self.extra_decks.is_some() {
                return Ok(());
            }
        }
        for (key, meant) in spelling::meaning(setting, given) {
            let kind = Setting::named(key).map_or(setting.kind, |meant| meant.kind);
            let value = kind.read(&meant).ok_or_else(|| RulesErrorKind::BadValue {
                key,
                allowed: kind.as_meant_by(&meant).to_string(),
                given: plain(given),
            })?;
            if self.values.insert(key.into(), value).is_some() {
                return Err(RulesErrorKind::Repeated(key));
            }
        }
        Ok(())
    }

    fn gives(&self, key: &str) -> bool {
        self.values.contains_key(key) || (key == "decks" && self.extra_decks.is_some())
    }

    fn gives_list_of_naturals(&self) -> bool {
        let list = self
            .values
            .get("naturals_for_wilds")
            .and_then(Value::as_array);
        list.is_some_and(|list| !list.is_empty())
    }

    pub fn finish(self) -> Result<RulesFile, RulesError> {
        let old = self.base.map(|(_, preset)| preset);
        Ok(RulesFile {
            base: self.base.map(|(name, _)| *name),
            rules: self.checked(self.over(old)?, old)?,
            notes: Vec::new(),
        })
    }

    /// The given settings, with the rest from `old`.
    fn over(&self, old: Option<&Rules>) -> Result<Rules, RulesError> {
        let mut all = self.values.clone();
        let mut missing = Vec::new();
        for setting in SETTINGS
            .iter()
            .filter(|it| !self.values.contains_key(it.key))
        {
            let value = match (old, setting.key) {
                (Some(old), _) => (setting.get)(old),
                (None, "name") => DEFAULT_NAME.into(),
                (None, "stock_piles") => 1.into(),
                (None, "decks") if self.extra_decks.is_some() => Value::Array(Vec::new()),
                (None, "max_wilds" | "naturals_outnumber_wilds")
                    if self.gives_list_of_naturals() =>
                {
                    continue;
                }
                (None, key) => {
                    missing.extend(setting.required.then_some(key));
                    continue;
                }
            };
            all.insert(setting.key.into(), value);
        }
        if !missing.is_empty() {
            return Err(RulesErrorKind::Missing(missing).into());
        }
        let keys = CompoundKeys::deserialize(&all).expect("each value has been read by its kind");
        let merged = self
            .settle(keys, old)
            .and_then(|keys| keys.merge_into(&mut all));
        merged.map_err(|kind| self.blame(kind))?;
        Ok(from_fields(all).expect("each value has been read by its kind"))
    }

    /// Among keys that say one thing between them, the inherited ones give way to the given ones.
    fn settle(
        &self,
        mut keys: CompoundKeys,
        old: Option<&Rules>,
    ) -> Result<CompoundKeys, RulesErrorKind> {
        let had_special = old.is_some_and(|old| !old.special_books.is_empty());
        if keys.special_rank.is_some() && !had_special && !self.gives("special_bonus") {
            keys.special_bonus = 1500;
        }
        // A looser limit on wilds is given in order to replace a stricter one.
        let gives_as_many = keys.naturals_match_wilds && self.gives("naturals_match_wilds");
        let drops_more = self.is_menu
            && !keys.naturals_outnumber_wilds
            && self.gives("naturals_outnumber_wilds");
        if gives_as_many || drops_more || self.gives_list_of_naturals() {
            keys.naturals_outnumber_wilds &= self.gives("naturals_outnumber_wilds");
            keys.twice_as_many_naturals &= self.gives("twice_as_many_naturals");
            keys.naturals_match_wilds &=
                self.gives("naturals_match_wilds") || !self.gives_list_of_naturals();
        }
        if self.gives_list_of_naturals() {
            if !self.gives("max_wilds") {
                keys.max_wilds = keys.naturals_for_wilds.len();
            }
        } else if keys.ratio().is_some() {
            keys.naturals_for_wilds.clear();
        } else if let Some(&last) = keys.naturals_for_wilds.last() {
            keys.naturals_for_wilds.resize(keys.max_wilds, last);
        }
        clear_idle(&mut keys, AMONG_COMPOUND_KEYS, |key| self.gives(key))?;
        Ok(keys)
    }

    /// With the line of the likeliest setting, if the file has it.
    fn blame(&self, kind: RulesErrorKind) -> RulesError {
        let line_of = |key: &&str| self.lines.iter().find(|(given, _)| given == key);
        let line = kind.keys().iter().find_map(line_of).map(|found| found.1);
        RulesError { line, kind }
    }

    fn checked(&self, mut rules: Rules, old: Option<&Rules>) -> Result<Rules, RulesError> {
        self.supply_sides(&mut rules, old);
        self.supply_bonuses(&mut rules, old);
        (self.supply_decks(&mut rules, old))
            .and_then(|()| clear_idle(&mut rules, AMONG_FIELDS, |key| self.gives(key)))
            .and_then(|()| playable::check(&rules))
            .map_err(|kind| self.blame(kind))?;
        rules.sort_sizes();
        Ok(rules)
    }

    /// Sides follow the table sizes unless they are given.
    fn supply_sides(&self, new: &mut Rules, old: Option<&Rules>) {
        if let Some(old) = old.filter(|_| !self.gives("side_size")) {
            let sizes = new.players.iter();
            new.set_side_sizes(sizes.map(|&size| old.likely_side_size(size)).collect());
        }
    }

    /// So do decks, and one number stands for every size.
    fn supply_decks(&self, new: &mut Rules, old: Option<&Rules>) -> Result<(), RulesErrorKind> {
        // A file that gives its sides keeps the decks that it has always had.
        let counts_sides = self.is_menu || !self.gives("side_size");
        let decks = |&players: &usize| match (self.extra_decks, old, &new.decks[..]) {
            (Some(spare), ..) => match usize::try_from(players as i64 + spare) {
                Ok(decks @ 1..=MAX_DECKS) => Ok(decks),
                _ => Err(RulesErrorKind::DecksOutOfRange { players }),
            },
            (_, Some(old), _) if !self.gives("decks") => {
                let side_size = counts_sides.then(|| new.side_size_for(players));
                Ok(old.likely_decks(players, side_size))
            }
            (.., decks) => Ok(decks[0]),
        };
        if !self.values.contains_key("decks") || new.decks.len() == 1 {
            new.decks = new.players.iter().map(decks).collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    /// A rule that is switched on without its bonus gets the usual one.
    fn supply_bonuses(&self, new: &mut Rules, old: Option<&Rules>) {
        let had_red_threes = old.is_some_and(|old| old.lay_red_threes);
        if new.lay_red_threes && !had_red_threes && !self.gives("red_three_bonus") {
            new.red_three_bonus = 100;
        }
        let had_wild_melds = old.is_some_and(|old| old.wild_melds);
        if new.wild_melds && !had_wild_melds && !self.gives("wild_bonus") {
            new.wild_bonus = 1500;
        }
    }
}
