//! Servers' and people's own rule sets, and the drafts that they are made from.

mod adjusting;
mod stalling;

use unicode_normalization::UnicodeNormalization;

pub use self::{
    adjusting::adjust,
    stalling::{Cure, RARELY, Stall},
};
use super::json::to_json;
use crate::{
    engine::{
        Rules,
        rules::{RulesError, RulesFile, differences, from_json, preset, presets},
    },
    host::{Caller, Service},
    ids::{PersonId, ServerId},
    render::names::clean,
    store::{DraftRow, Owner, Result, RuleSetRow, StoreError, Transaction},
};

pub const SETS_PER_SERVER: usize = 25;
pub const SETS_PER_PERSON: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum SetError {
    #[error(
        "Only a member with Manage Server can change the server's rules. You can keep rules of your own with `/houserules`."
    )]
    NotManager,
    #[error("`/houserules` works in a server's channel.")]
    NeedsServer,
    #[error("That draft has been saved or put away. `/houserules` starts another.")]
    NoDraft,
    /// Holds the name of the set that is in the way.
    #[error("There is a set of that name.")]
    NameTaken(String),
    #[error(
        "This server already has {SETS_PER_SERVER} sets, which is the limit. Delete one, or save under the name of one to replace it. Your draft is kept."
    )]
    Full,
    #[error(
        "You already have {SETS_PER_PERSON} sets of your own, which is the limit. Delete one, or save under the name of one to replace it. Your draft is kept."
    )]
    OwnFull,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A member who is working on rules in a server.
#[derive(Clone, Copy, Debug)]
pub struct Author {
    server: ServerId,
    person: PersonId,
    manages: bool,
}

impl Author {
    pub fn of(caller: &Caller) -> Result<Author, SetError> {
        Ok(Author {
            server: caller.server.ok_or(SetError::NeedsServer)?,
            person: caller.id,
            manages: caller.manages,
        })
    }

    pub fn server(self) -> Owner {
        Owner::Server(self.server)
    }

    pub fn person(self) -> Owner {
        Owner::Person(self.person)
    }

    pub fn may_change(self, owner: Owner) -> bool {
        owner == self.person() || (owner == self.server() && self.manages)
    }

    /// Holds off any other change to an owner's sets, if this author may change them.
    async fn lock(self, tx: &mut Transaction, owner: Owner) -> Result<(), SetError> {
        match owner {
            _ if !self.may_change(owner) => return Err(SetError::NotManager),
            Owner::Server(server) => tx.lock_server(server).await?,
            Owner::Person(person) => _ = tx.lock_person(person).await?,
        }
        Ok(())
    }

    async fn lock_draft(self, tx: &mut Transaction) -> Result<Option<RuleSet>> {
        let row = tx.lock_draft(self.server, self.person).await?;
        Ok(row.and_then(|row| RuleSet::read(row.base, &row.rules)))
    }
}

/// Every setting, and the preset that players see them compared with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub base: String,
    pub rules: Rules,
}

/// A file that names no base is compared with the preset most like it.
impl From<RulesFile> for RuleSet {
    fn from(RulesFile { base, rules, .. }: RulesFile) -> RuleSet {
        let nearest = || {
            let distance = |(_, preset): &&(_, Rules)| differences(preset, &rules).len();
            presets().iter().min_by_key(distance).map(|found| found.0)
        };
        RuleSet {
            base: base.or_else(nearest).unwrap_or_default().into(),
            rules,
        }
    }
}

impl RuleSet {
    pub fn base_rules(&self) -> &'static Rules {
        preset(&self.base).unwrap_or(&presets()[0].1)
    }

    fn read(base: String, json: &str) -> Option<RuleSet> {
        let rules = from_json(&serde_json::from_str(json).ok()?).ok()?;
        Some(RuleSet { base, rules })
    }
}

pub struct SavedSet {
    pub name: String,
    /// None if what is stored cannot be read.
    pub set: Option<RuleSet>,
}

/// Names with the same key are the same name. A phone curls an apostrophe unasked.
pub fn key_of(name: &str) -> String {
    let plain: String = clean(name).nfkc().collect();
    plain.to_lowercase().replace(['‘', '’'], "'")
}

impl Service {
    pub async fn rule_sets(&self, owner: Owner) -> Result<Vec<SavedSet>> {
        let rows = self.store.connect().await?.rule_sets(owner).await?;
        let sets = rows.into_iter().map(|row| SavedSet {
            name: row.name,
            set: RuleSet::read(row.base, &row.rules),
        });
        Ok(sets.collect())
    }

    /// The key of a server's default rules, if it has chosen any.
    pub async fn default_rules(&self, server: ServerId) -> Result<Option<String>> {
        self.store.connect().await?.default_rules(server).await
    }

    pub async fn make_default(&self, by: Author, key: &str) -> Result<(), SetError> {
        let mut tx = self.store.begin().await?;
        by.lock(&mut tx, by.server()).await?;
        tx.set_default_rules(by.server, key).await?;
        Ok(tx.commit().await?)
    }

    pub async fn delete_rule_set(
        &self,
        by: Author,
        owner: Owner,
        key: &str,
    ) -> Result<(), SetError> {
        let mut tx = self.store.begin().await?;
        by.lock(&mut tx, owner).await?;
        tx.delete_rule_set(owner, key).await?;
        Ok(tx.commit().await?)
    }

    pub async fn draft(&self, of: Author) -> Result<Option<RuleSet>> {
        let mut tx = self.store.begin().await?;
        let draft = of.lock_draft(&mut tx).await?;
        tx.rollback().await;
        Ok(draft)
    }

    /// A member has one draft in a server, so this takes the place of any other.
    pub async fn begin_draft(&self, by: Author, set: &RuleSet) -> Result<()> {
        let mut tx = self.store.begin().await?;
        self.write_draft(&mut tx, by, set).await?;
        tx.commit().await
    }

    async fn write_draft(&self, tx: &mut Transaction, by: Author, set: &RuleSet) -> Result<()> {
        let base = set.base.clone();
        let rules = to_json(&set.rules);
        let row = DraftRow { base, rules };
        tx.save_draft(by.server, by.person, &row, self.now()).await
    }

    pub async fn discard_draft(&self, of: Author) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.delete_draft(of.server, of.person).await?;
        tx.commit().await
    }

    /// Changes settings as typed, all or none, and returns the rules as they were and the draft as it is.
    pub async fn change_draft(
        &self,
        by: Author,
        changes: &[(&str, &str)],
    ) -> Result<(Rules, RuleSet), SetError> {
        let mut tx = self.store.begin().await?;
        let work = async {
            let mut draft = by.lock_draft(&mut tx).await?.ok_or(SetError::NoDraft)?;
            let changed = adjust(&draft.rules, changes)?;
            let before = std::mem::replace(&mut draft.rules, changed);
            self.write_draft(&mut tx, by, &draft).await?;
            Ok((before, draft))
        }
        .await;
        tx.conclude(work).await
    }

    /// Makes the draft one of an owner's sets, under the name that it has.
    /// `may_replace` is asked about the name of a set that is in the way.
    pub async fn save_draft(
        &self,
        by: Author,
        owner: Owner,
        may_replace: impl FnOnce(&str) -> bool,
    ) -> Result<RuleSet, SetError> {
        let mut tx = self.store.begin().await?;
        let work = async {
            by.lock(&mut tx, owner).await?;
            let mut set = by.lock_draft(&mut tx).await?.ok_or(SetError::NoDraft)?;
            set.rules.name = clean(&set.rules.name);
            let key = key_of(&set.rules.name);
            let others = tx.rule_sets(owner).await?;
            match others.iter().find(|other| other.key == key) {
                Some(other) if !may_replace(&other.name) => {
                    return Err(SetError::NameTaken(other.name.clone()));
                }
                None if others.len() >= SETS_PER_SERVER => return Err(SetError::Full),
                None if owner == by.person() && others.len() >= SETS_PER_PERSON => {
                    return Err(SetError::OwnFull);
                }
                _ => {}
            }
            let row = RuleSetRow {
                key,
                name: set.rules.name.clone(),
                base: set.base.clone(),
                rules: to_json(&set.rules),
            };
            tx.save_rule_set(owner, &row).await?;
            tx.delete_draft(by.server, by.person).await?;
            Ok(set)
        }
        .await;
        tx.conclude(work).await
    }
}
