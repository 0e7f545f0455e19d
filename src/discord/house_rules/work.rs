//! What each step of `/houserules` does, and the page that follows it.

use serenity::all::Attachment;

use super::{
    editor::{self, Focus},
    forms::Sheet,
    questions::Question,
    sets, summary,
};
use crate::{
    discord::kit::{
        Interaction, InteractionError, Message, UnknownId,
        catalogue::{Catalogue, Entry, tag_of},
        clip,
    },
    engine::{
        Rules,
        rules::{MAX_FILE_BYTES, RulesError, RulesErrorKind, from_toml, note_on, preset},
    },
    host::{
        Service,
        house_rules::{Author, RuleSet, SetError, key_of},
    },
    render::{
        BookNames,
        names::{clean, escape},
    },
    store::Owner,
};

/// What a draft is called until it is saved, if it starts from rules that every server has.
const UNNAMED: &str = "House rules";
/// The preset that the questions start from.
const USUAL: &str = "standard";
const OWN_SHEET: &str = "That looks like your own sheet of rules. I can't read one that is written for people, but keep it beside you: this takes two minutes.";

impl From<SetError> for InteractionError {
    fn from(error: SetError) -> InteractionError {
        match error {
            SetError::Store(error) => error.into(),
            other => InteractionError::said(other),
        }
    }
}

/// One member's work on the rules in one server, as they stood when it was opened.
pub struct Work<'a> {
    interaction: &'a Interaction,
    service: &'a Service,
    pub author: Author,
    pub catalogue: Catalogue,
    pub book_names: BookNames,
    draft: Option<RuleSet>,
}

type Drawn = Result<Message, InteractionError>;

impl Work<'_> {
    pub async fn open(interaction: &Interaction) -> Result<Work<'_>, InteractionError> {
        let service = &interaction.bot.service;
        let author = Author::of(&interaction.caller)?;
        Ok(Work {
            interaction,
            service,
            author,
            catalogue: Catalogue::of(interaction).await?,
            book_names: interaction.book_names().await?,
            draft: service.draft(author).await?,
        })
    }

    pub fn draft(&self) -> Result<&RuleSet, SetError> {
        self.draft.as_ref().ok_or(SetError::NoDraft)
    }

    pub fn list(&self, news: &str) -> Message {
        sets::list(&self.catalogue, self.author, self.draft.is_some(), news)
    }

    pub async fn show(&self, tag: u32, news: &str) -> Drawn {
        let entry = self.catalogue.tagged(tag)?;
        let has_draft = self.draft.is_some();
        let (Interaction { bot, caller, .. }, mut lengths) = (self.interaction, String::new());
        if let Some((set, server)) = entry.set.as_ref().zip(caller.server) {
            let pace = self.service.paces(server, &[caller.id]).await?.pop();
            let rules = set.rules.clone().into();
            let pace = pace.map(|(_, pace)| pace);
            lengths = bot.forecasts.describe_sizes(&rules, pace).await;
        }
        Ok(sets::show(
            &self.catalogue,
            entry,
            self.author,
            has_draft,
            &lengths,
            news,
        ))
    }

    pub async fn edit(&self, focus: Focus, news: &str) -> Drawn {
        Ok(self.page(self.draft()?, focus, news).await)
    }

    async fn page(&self, draft: &RuleSet, focus: Focus, news: &str) -> Message {
        let stall = self.interaction.bot.forecasts.stall(&draft.rules).await;
        editor::draw(draft, self.author, focus, news, stall.as_ref())
    }

    pub fn start(&self, news: &str) -> Message {
        Question::opening(news, &self.catalogue, self.draft.is_some(), self.book_names)
    }

    /// With no question, the rules in prose.
    pub async fn ask(&self, question: Option<&Question>, rules: &Rules, news: &str) -> Message {
        if let Some(question) = question {
            return question.draw(rules, news, self.book_names);
        }
        let stall = self.interaction.bot.forecasts.stall(rules).await;
        summary::draw(rules, self.author, news, stall.as_ref())
    }

    pub async fn begin_from_standard(&self) -> Result<(), InteractionError> {
        let rules = Rules {
            name: UNNAMED.into(),
            ..preset(USUAL).ok_or(UnknownId)?.clone()
        };
        let draft = RuleSet {
            base: USUAL.into(),
            rules,
        };
        Ok(self.service.begin_draft(self.author, &draft).await?)
    }

    /// Goes on to the next question, and says only what the answer has changed besides.
    pub async fn answer(&self, question: Option<&Question>, changes: &[(&str, &str)]) -> Drawn {
        match self.service.change_draft(self.author, changes).await {
            Ok((before, draft)) => Ok(self.go_on(question, &before, &draft.rules).await),
            Err(SetError::Rules(why)) => Ok(self
                .ask(question, &self.draft()?.rules, &editor::refusal(&why, true))
                .await),
            Err(other) => Err(other.into()),
        }
    }

    async fn go_on(&self, from: Option<&Question>, before: &Rules, after: &Rules) -> Message {
        let next = from.and_then(|question| question.next(after));
        let is_news = |key: &str| {
            [from, next]
                .into_iter()
                .flatten()
                .all(|it| !it.is_about(key))
        };
        self.ask(next, after, &editor::what_changed(before, after, is_news))
            .await
    }

    /// One field at a time, so that a slip in one loses none of the others.
    pub async fn fill(&self, sheet: Sheet, from: Option<&Question>) -> Drawn {
        let before = &self.draft()?.rules;
        let (mut after, mut refusals) = (before.clone(), Vec::new());
        for change in sheet.changes(&self.interaction.typed, before) {
            match self.service.change_draft(self.author, &[change]).await {
                Ok((_, draft)) => after = draft.rules,
                Err(SetError::Rules(why)) => refusals.push(editor::refusal(&why, false)),
                Err(other) => return Err(other.into()),
            }
        }
        if refusals.is_empty() {
            return Ok(self.go_on(from, before, &after).await);
        }
        refusals.insert(0, editor::what_changed(before, &after, |_| true));
        Ok(self
            .ask(from, &after, &clip(&refusals.join("\n"), 1400))
            .await)
    }

    pub async fn discard(&self) -> Drawn {
        self.service.discard_draft(self.author).await?;
        Ok(sets::list(
            &self.catalogue,
            self.author,
            false,
            "The draft has been put away.",
        ))
    }

    pub async fn make_default(&self, entry: &Entry) -> Drawn {
        if entry.is_personal() {
            return Err(UnknownId.into());
        }
        entry.readable()?;
        self.service.make_default(self.author, &entry.key()).await?;
        let news = "New tables here use these rules, unless others are named.";
        Work::open(self.interaction)
            .await?
            .show(entry.tag(), news)
            .await
    }

    pub async fn delete(&self, entry: &Entry) -> Drawn {
        let owner = entry.owner.ok_or(UnknownId)?;
        let key = key_of(&entry.name);
        self.service
            .delete_rule_set(self.author, owner, &key)
            .await?;
        let news = format!("**{}** has been deleted.", escape(&entry.name));
        Ok(Work::open(self.interaction).await?.list(&news))
    }

    pub async fn import(&self, file: &Attachment) -> Drawn {
        let refused = |why: &dyn ToString| {
            InteractionError::Said(format!("{} Nothing was imported.", why.to_string()))
        };
        if file.size as usize > MAX_FILE_BYTES {
            let why = RulesError::from(RulesErrorKind::TooLarge);
            return Ok(self.start(&format!(
                "{why} Nothing was imported. If that is your own sheet, keep it beside you."
            )));
        }
        let client = &self.interaction.bot.client;
        let bytes = client.download(&file.url, MAX_FILE_BYTES).await;
        let read = from_toml(&bytes.map_err(|why| refused(&why))?);
        let file = match read {
            Err(why) if why.kind == RulesErrorKind::Prose => return Ok(self.start(OWN_SHEET)),
            read => read.map_err(|why| refused(&why))?,
        };
        let mut notes = file.notes.clone();
        notes.push("The file has been read. Press **Save** to keep these rules.".into());
        self.begin(file.into(), &notes.join("\n")).await
    }

    pub async fn begin(&self, mut draft: RuleSet, news: &str) -> Drawn {
        draft.rules.name = if self.is_reserved(&draft.rules.name) {
            UNNAMED.into()
        } else {
            clean(&draft.rules.name)
        };
        self.service.begin_draft(self.author, &draft).await?;
        Ok(self.page(&draft, Focus::default(), news).await)
    }

    fn is_reserved(&self, name: &str) -> bool {
        name != UNNAMED && (self.catalogue.named(name)).is_some_and(|entry| entry.owner.is_none())
    }

    pub async fn set(&self, focus: Focus, typed: &str) -> Drawn {
        let key = focus.setting.ok_or(UnknownId)?.key;
        match self
            .service
            .change_draft(self.author, &[(key, typed)])
            .await
        {
            Ok((before, draft)) => {
                let changed = editor::what_changed(&before, &draft.rules, |_| true);
                let news = Vec::from_iter(note_on(key, typed).into_iter().chain([changed]));
                Ok(self
                    .page(&draft, focus.without_setting(), news.join("\n").trim())
                    .await)
            }
            Err(SetError::Rules(why)) => self.edit(focus, &editor::refusal(&why, true)).await,
            Err(other) => Err(other.into()),
        }
    }

    pub async fn name_and_save(&self, owner: Owner, name: &str) -> Drawn {
        let news = match self
            .service
            .change_draft(self.author, &[("name", name)])
            .await
        {
            Ok((_, named)) => return self.save(owner, &named, None).await,
            Err(SetError::Rules(_)) => "⚠️ A name is 1 to 32 letters or signs. Save again.",
            Err(other) => return Err(other.into()),
        };
        self.edit(Focus::default(), news).await
    }

    /// `replacing` is the tag of the set that the author has agreed to replace.
    pub async fn save(&self, owner: Owner, draft: &RuleSet, replacing: Option<u32>) -> Drawn {
        if self.is_reserved(&draft.rules.name) {
            let news = "⚠️ That name belongs to rules that every server has. Save under another.";
            return Ok(self.page(draft, Focus::default(), news).await);
        }
        let may_replace = |name: &str| Some(tag_of(owner, name)) == replacing;
        let set = match self
            .service
            .save_draft(self.author, owner, may_replace)
            .await
        {
            Err(SetError::NameTaken(name)) => return Ok(sets::confirm_replacing(owner, &name)),
            saved => saved?,
        };
        let tag = tag_of(owner, &set.rules.name);
        Work::open(self.interaction)
            .await?
            .show(tag, "Saved.")
            .await
    }
}
