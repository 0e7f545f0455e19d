//! `/houserules`: a server's own rule sets, made from menus or from a file.

mod catalogue;
mod editor;
mod sets;
mod step;
mod values;

use serenity::all::Attachment;

use self::catalogue::{Catalogue, Entry, tag_of};
pub(super) use self::catalogue::{opening, suggest_rules};
use self::{editor::Focus, step::Step};
use crate::{
    discord::{
        Context, Done,
        custom_id::UnknownId,
        interaction::Interaction,
        message::Message,
        reply::{Outcome, Problem, Reply, answer},
    },
    engine::rules::{self, MAX_FILE_BYTES, RulesError, Setting, from_toml},
    host::{
        Service,
        house_rules::{Manager, RuleSet, SetError},
    },
    render::names::{clean, escape},
};

/// What a draft is called until it is saved, if it starts from rules that every server has.
const UNNAMED: &str = "House rules";

impl From<SetError> for Problem {
    fn from(error: SetError) -> Problem {
        match error {
            SetError::Store(error) => error.into(),
            other => Problem::said(other),
        }
    }
}

/// Set up this server's own rules
#[poise::command(slash_command, guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn houserules(
    context: Context<'_>,
    #[description = "A rules file (TOML) to import"] file: Option<Attachment>,
) -> Done {
    answer(context, async |interaction| {
        let work = Management::open(interaction).await?;
        Ok(Reply::Private(match file {
            Some(file) => work.import(&file).await?,
            None => work.list(""),
        }))
    })
    .await
}

/// `value` is what was chosen in a menu or typed in a form.
pub async fn press(interaction: &Interaction, id: &str, value: &str) -> Outcome {
    let (step, subject) = id.split_once(':').unwrap_or((id, ""));
    let step = Step::read(step).ok_or(UnknownId)?;
    let tag = |text: &str| text.parse::<u32>().map_err(|_| UnknownId);
    let setting = |key| Setting::named(key).ok_or(UnknownId);
    let work = Management::open(interaction).await?;
    let message = match step {
        Step::List => work.list(""),
        Step::OpenOwn | Step::OpenShared => work.show(tag(value)?, "")?,
        Step::Show => work.show(tag(subject)?, "")?,
        Step::Edit => {
            let set = work.entry(tag(subject)?)?.readable()?;
            work.begin(set.clone(), "").await?
        }
        Step::MakeDefault => work.make_default(tag(subject)?).await?,
        Step::Export => return Ok(Reply::Private(sets::export(work.entry(tag(subject)?)?)?)),
        Step::AskToDelete => sets::confirm_deleting(work.entry(tag(subject)?)?),
        Step::Delete => work.delete(tag(subject)?).await?,
        Step::Draft => editor::draw(work.draft()?, Focus::Nothing, ""),
        Step::Discard => {
            work.service.discard_draft(work.manager).await?;
            sets::list(&work.catalogue, false, "The draft has been put away.")
        }
        Step::PickTopic => editor::draw(work.draft()?, Focus::Topic(setting(value)?.topic), ""),
        // A switch's entry holds its new value, so that a repeated press does not undo it.
        Step::PickSetting => match value.split_once('=') {
            Some((key, switched)) => work.set(setting(key)?, switched).await?,
            None => editor::draw(work.draft()?, Focus::Setting(setting(value)?), ""),
        },
        Step::AskForValue => return Ok(editor::value_form(work.draft()?, setting(subject)?)),
        Step::Set => work.set(setting(subject)?, value).await?,
        Step::AskForName => return Ok(editor::name_form(work.draft()?)),
        Step::Save => work.name_and_save(value).await?,
        Step::Replace => work.save(work.draft()?, Some(tag(subject)?)).await?,
    };
    Ok(Reply::privately(interaction, message))
}

/// One manager's work on one server's rules, as they stood when it was opened.
struct Management<'a> {
    interaction: &'a Interaction,
    service: &'a Service,
    manager: Manager,
    catalogue: Catalogue,
    draft: Option<RuleSet>,
}

type Drawn = Result<Message, Problem>;

impl Management<'_> {
    async fn open(interaction: &Interaction) -> Result<Management<'_>, Problem> {
        let (service, manager) = (&interaction.bot.service, Manager::of(&interaction.caller)?);
        Ok(Management {
            interaction,
            service,
            manager,
            catalogue: Catalogue::of(interaction).await?,
            draft: service.draft(manager).await?,
        })
    }

    fn entry(&self, tag: u32) -> Result<&Entry, Problem> {
        let gone = "Those rules have been deleted. `/houserules` lists what there is.";
        self.catalogue.tagged(tag).ok_or(Problem::said(gone))
    }

    fn draft(&self) -> Result<&RuleSet, SetError> {
        self.draft.as_ref().ok_or(SetError::NoDraft)
    }

    fn list(&self, news: &str) -> Message {
        sets::list(&self.catalogue, self.draft.is_some(), news)
    }

    fn show(&self, tag: u32, news: &str) -> Drawn {
        let (entry, has_draft) = (self.entry(tag)?, self.draft.is_some());
        Ok(sets::show(&self.catalogue, entry, has_draft, news))
    }

    async fn make_default(&self, tag: u32) -> Drawn {
        let entry = self.entry(tag)?;
        entry.readable()?;
        let key = entry.key();
        self.service.make_default(self.manager, &key).await?;
        let news = "New tables here use these rules, unless others are named.";
        Management::open(self.interaction).await?.show(tag, news)
    }

    async fn delete(&self, tag: u32) -> Drawn {
        let entry = Some(self.entry(tag)?).filter(|entry| entry.is_own);
        let entry = entry.ok_or(UnknownId)?;
        let key = entry.key();
        self.service.delete_rule_set(self.manager, &key).await?;
        let news = format!("**{}** has been deleted.", escape(&entry.name));
        Ok(Management::open(self.interaction).await?.list(&news))
    }

    async fn import(&self, file: &Attachment) -> Drawn {
        let refused = |why: &dyn ToString| {
            Problem::Said(format!("{} Nothing was imported.", why.to_string()))
        };
        if file.size as usize > MAX_FILE_BYTES {
            return Err(refused(&RulesError::from(rules::Problem::TooLarge)));
        }
        let client = &self.interaction.bot.client;
        let bytes = client.download(&file.url, MAX_FILE_BYTES).await;
        let file = from_toml(&bytes.map_err(|why| refused(&why))?).map_err(|why| refused(&why))?;
        let news = "The file has been read. Press **Save** to keep these rules.";
        self.begin(file.into(), news).await
    }

    async fn begin(&self, mut draft: RuleSet, news: &str) -> Drawn {
        draft.rules.name = match self.is_reserved(&draft.rules.name) {
            true => UNNAMED.into(),
            false => clean(&draft.rules.name),
        };
        self.service.begin_draft(self.manager, &draft).await?;
        Ok(editor::draw(&draft, Focus::Nothing, news))
    }

    fn is_reserved(&self, name: &str) -> bool {
        name != UNNAMED && (self.catalogue.named(name)).is_some_and(|entry| !entry.is_own)
    }

    async fn set(&self, setting: &'static Setting, typed: &str) -> Drawn {
        let service = self.service;
        match service.change_draft(self.manager, setting.key, typed).await {
            Ok((before, draft)) => {
                let news = editor::what_changed(&before, &draft.rules);
                Ok(editor::draw(&draft, Focus::Topic(setting.topic), &news))
            }
            Err(SetError::Rules(why)) => {
                let (draft, news) = (self.draft()?, editor::refusal(&why));
                Ok(editor::draw(draft, Focus::Setting(setting), &news))
            }
            Err(other) => Err(other.into()),
        }
    }

    async fn name_and_save(&self, name: &str) -> Drawn {
        let news = match self.service.change_draft(self.manager, "name", name).await {
            Ok((_, named)) => return self.save(&named, None).await,
            Err(SetError::Rules(_)) => "⚠️ A name is 1 to 32 letters or signs. Save again.",
            Err(other) => return Err(other.into()),
        };
        Ok(editor::draw(self.draft()?, Focus::Nothing, news))
    }

    /// `replacing` is the tag of the set that the manager has agreed to replace.
    async fn save(&self, draft: &RuleSet, replacing: Option<u32>) -> Drawn {
        if self.is_reserved(&draft.rules.name) {
            let news = "⚠️ That name belongs to rules that every server has. Save under another.";
            return Ok(editor::draw(draft, Focus::Nothing, news));
        }
        let may_replace = |name: &str| Some(tag_of(name)) == replacing;
        let set = match self.service.save_draft(self.manager, may_replace).await {
            Err(SetError::NameTaken(name)) => return Ok(sets::confirm_replacing(&name)),
            saved => saved?,
        };
        let (tag, rules) = (tag_of(&set.rules.name), set.rules.into());
        let lengths = sets::forecasts(&self.interaction.bot, &rules).await;
        let news = format!("Saved.\n{lengths}");
        Management::open(self.interaction).await?.show(tag, &news)
    }
}
