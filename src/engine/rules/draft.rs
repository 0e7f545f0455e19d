//! Builds rules for files, menus and records alike: applies settings to a base, then checks them.

use serde_json::{Map, Value};

use super::{
    Passing, Problem, Rules, RulesError, SETTINGS, Setting, kind::plain, playable, presets,
    settings::tidy_key,
};
use crate::engine::text::nearest;

const BASE: &str = "base";
const DEFAULT_NAME: &str = "House rules";

/// A rule set, and the preset that it started from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesFile {
    pub base: Option<&'static str>,
    pub rules: Rules,
}

/// The settings given so far, each in range.
#[derive(Default)]
pub(super) struct Draft {
    base: Option<&'static (&'static str, Rules)>,
    values: Map<String, Value>,
    lines: Vec<(&'static str, usize)>,
}

/// A preset's name, or an object of settings with an optional `base`.
pub fn from_json(json: &Value) -> Result<Rules, RulesError> {
    let mut draft = Draft::default();
    match json {
        Value::String(_) => draft.set(BASE, json, None)?,
        Value::Object(settings) => {
            (settings.iter()).try_for_each(|(key, value)| draft.set(key, value, None))?
        }
        _ => return Err(Problem::NotSettings.into()),
    }
    Ok(draft.finish()?.rules)
}

/// These rules with settings changed as typed into a menu. A menu changes one
/// thing at a time, so table sizes follow along unless they are given.
pub fn with_settings<K: AsRef<str>, T: AsRef<str>>(
    rules: &Rules,
    changes: &[(K, T)],
) -> Result<Rules, RulesError> {
    let mut draft = Draft::default();
    for (key, typed) in changes {
        draft.set(key.as_ref(), &typed.as_ref().into(), None)?;
    }
    let old = draft.base.map_or(rules, |(_, preset)| preset);
    let mut new = draft.over(Some(old))?;
    let fits = |&size: &usize| playable::forms_sides(size, new.side_size);
    if !draft.gives("players") && new.players.iter().any(fits) {
        new.players.retain(fits);
    }
    draft.checked(new, Some(old))
}

/// The decks of the nearest size in these rules, and one for each player more or fewer.
fn likely_decks(rules: &Rules, players: usize) -> usize {
    let sizes = rules.players.iter().zip(&rules.decks);
    let nearest = sizes.min_by_key(|(size, _)| size.abs_diff(players));
    let decks = nearest.map_or(players, |(size, decks)| {
        (decks + players).saturating_sub(*size)
    });
    decks.clamp(1, 12)
}

impl Draft {
    pub fn set(&mut self, key: &str, given: &Value, line: Option<usize>) -> Result<(), RulesError> {
        let outcome = match Setting::named(key) {
            Some(setting) => self.set_value(setting, given, line),
            None if tidy_key(key) == BASE => self.set_base(&plain(given)),
            None if given.is_object() => Err(Problem::Heading(key.into())),
            None => {
                let keys = SETTINGS.iter().map(|setting| setting.key).chain([BASE]);
                let nearest = match tidy_key(key).as_str() {
                    "rounds" => Some("minimums"),
                    key => nearest(key, keys),
                };
                let key = key.into();
                Err(Problem::UnknownKey { key, nearest })
            }
        };
        outcome.map_err(|problem| RulesError { line, problem })
    }

    fn set_base(&mut self, name: &str) -> Result<(), Problem> {
        let preset = presets::find(name).ok_or_else(|| Problem::UnknownPreset(name.into()))?;
        match self.base.replace(preset) {
            Some(_) => Err(Problem::Repeated(BASE)),
            None => Ok(()),
        }
    }

    fn set_value(
        &mut self,
        &Setting { key, kind, .. }: &Setting,
        given: &Value,
        line: Option<usize>,
    ) -> Result<(), Problem> {
        let value = kind.read(given).ok_or_else(|| Problem::BadValue {
            key,
            allowed: kind.to_string(),
            given: plain(given),
        })?;
        self.lines.extend(line.map(|line| (key, line)));
        match self.values.insert(key.into(), value) {
            Some(_) => Err(Problem::Repeated(key)),
            None => Ok(()),
        }
    }

    fn gives(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn finish(self) -> Result<RulesFile, RulesError> {
        let old = self.base.map(|(_, preset)| preset);
        Ok(RulesFile {
            base: self.base.map(|(name, _)| *name),
            rules: self.checked(self.over(old)?, old)?,
        })
    }

    fn over(&self, old: Option<&Rules>) -> Result<Rules, Problem> {
        let mut all = self.values.clone();
        let mut missing = Vec::new();
        for setting in SETTINGS.iter().filter(|setting| !self.gives(setting.key)) {
            let value = match (old, setting.key) {
                (Some(old), _) => (setting.get)(old),
                (None, "name") => DEFAULT_NAME.into(),
                (None, "stock_piles") => 1.into(),
                (None, key) => {
                    missing.extend(setting.required.then_some(key));
                    continue;
                }
            };
            all.insert(setting.key.into(), value);
        }
        serde_json::from_value(all.into()).map_err(|_| Problem::Missing(missing))
    }

    fn checked(&self, mut rules: Rules, old: Option<&Rules>) -> Result<Rules, RulesError> {
        self.supply_decks(&mut rules, old);
        self.supply_bonuses(&mut rules, old);
        let outcome = (self.clear_idle(&mut rules)).and_then(|()| playable::check(&rules));
        if let Err(problem) = outcome {
            let line_of = |key: &&str| self.lines.iter().find(|(given, _)| given == key);
            let line = problem.keys().iter().find_map(line_of).map(|found| found.1);
            return Err(RulesError { line, problem });
        }
        let mut sizes: Vec<_> = rules.players.into_iter().zip(rules.decks).collect();
        sizes.sort_unstable();
        (rules.players, rules.decks) = sizes.into_iter().unzip();
        Ok(rules)
    }

    /// Decks follow the table sizes unless they are given, and one number stands for every size.
    fn supply_decks(&self, new: &mut Rules, old: Option<&Rules>) {
        match (old.filter(|_| !self.gives("decks")), &new.decks[..]) {
            (Some(old), _) => {
                new.decks = new
                    .players
                    .iter()
                    .map(|&size| likely_decks(old, size))
                    .collect()
            }
            (None, &[decks]) => new.decks = vec![decks; new.players.len()],
            (None, _) => {}
        }
    }

    /// A rule that is switched on without its bonus gets the usual one.
    fn supply_bonuses(&self, new: &mut Rules, old: Option<&Rules>) {
        let switches = |rules: &Rules| {
            let has_special = rules.special_rank.is_some();
            [rules.lay_red_threes, rules.wild_melds, has_special]
        };
        let (were_on, are_on) = (old.map(switches).unwrap_or_default(), switches(new));
        let bonuses = [
            ("red_three_bonus", &mut new.red_three_bonus, 100),
            ("wild_bonus", &mut new.wild_bonus, 1500),
            ("special_bonus", &mut new.special_bonus, 1500),
        ];
        for (n, (key, bonus, usual)) in bonuses.into_iter().enumerate() {
            if are_on[n] && !were_on[n] && !self.gives(key) {
                *bonus = usual;
            }
        }
    }

    /// A setting that has no effect given the others is switched off if inherited, or else refused.
    fn clear_idle(&self, rules: &mut Rules) -> Result<(), Problem> {
        macro_rules! needs {
            ($key:ident, $is_met:expr, $unless:expr) => {
                if !$is_met && clear(&mut rules.$key) && self.gives(stringify!($key)) {
                    let (key, unless) = (stringify!($key), $unless);
                    return Err(Problem::NoEffect { key, unless });
                }
            };
        }
        let (has_partners, partners) = (rules.side_size > 1, "`side_size` is 2 or more");
        needs!(partners_in_foot, has_partners, partners);
        needs!(ask_to_go_out, has_partners, partners);
        needs!(wild_bonus, rules.wild_melds, "`wild_melds` is true");
        needs!(wild_books, rules.wild_melds, "`wild_melds` is true");
        needs!(
            red_three_bonus,
            rules.lay_red_threes,
            "`lay_red_threes` is true"
        );
        needs!(
            special_bonus,
            rules.special_rank.is_some(),
            "`special_rank` names a rank"
        );
        needs!(
            wilds_on_dirty_books,
            rules.add_to_books && rules.max_wilds > 1,
            "`add_to_books` is true and `max_wilds` is 2 or more"
        );
        needs!(
            take_up_to,
            !rules.take_whole_pile && rules.take_up_to >= rules.take,
            "it is at least `take`, and `take_whole_pile` is false"
        );
        for passing in &mut rules.passing {
            if *passing == Passing::Partner && !has_partners {
                if self.gives("passing") {
                    let unless = "`side_size` is 2 or more, where it says partner";
                    let key = "passing";
                    return Err(Problem::NoEffect { key, unless });
                }
                *passing = Passing::Keep;
            }
        }
        Ok(())
    }
}

/// Switches a setting off, and says whether it was on.
fn clear<T: Default + PartialEq>(setting: &mut T) -> bool {
    std::mem::take(setting) != T::default()
}
