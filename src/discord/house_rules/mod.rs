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
        Bot, Context, Done,
        custom_id::UnknownId,
        interaction::Interaction,
        message::Message,
        reply::{Outcome, Problem, Reply, answer},
    },
    engine::rules::{self, MAX_FILE_BYTES, RulesError, Setting, from_toml},
    host::house_rules::{Manager, RuleSet, SetError},
    ids::ServerId,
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
    answer(context, |bot, interaction| async move {
        let work = Management::open(bot, &interaction).await?;
        Ok(Reply::Private(match file {
            Some(file) => work.import(&file).await?,
            None => work.list("").await?,
        }))
    })
    .await
}

/// `value` is what was chosen in a menu or typed in a form.
pub async fn press(bot: &Bot, interaction: &Interaction, step: &str, value: &str) -> Outcome {
    let unknown = || Problem::said(UnknownId);
    let step = Step::read(step).ok_or_else(unknown)?;
    let work = Management::open(bot, interaction).await?;
    let message = match step {
        Step::List => work.list("").await?,
        Step::OpenOwn | Step::OpenShared => {
            work.show(value.parse().map_err(|_| unknown())?, "").await?
        }
        Step::Show(tag) => work.show(tag, "").await?,
        Step::Edit(tag) => work.edit(tag).await?,
        Step::MakeDefault(tag) => work.make_default(tag).await?,
        Step::Export(tag) => return Ok(Reply::Private(sets::export(work.entry(tag)?)?)),
        Step::AskToDelete(tag) => sets::confirm_deleting(work.entry(tag)?),
        Step::Delete(tag) => work.delete(tag).await?,
        Step::Draft => editor::draw(&work.draft().await?, Focus::Nothing, ""),
        Step::Discard => {
            bot.service.discard_draft(work.manager).await?;
            work.list("The draft has been put away.").await?
        }
        Step::PickTopic => {
            let topic = Setting::named(value).ok_or_else(unknown)?.topic;
            editor::draw(&work.draft().await?, Focus::Topic(topic), "")
        }
        // A switch's entry holds its new value, so that a repeated press does not undo it.
        Step::PickSetting => {
            let (key, switched) = value.split_once('=').unwrap_or((value, ""));
            match (Setting::named(key).ok_or_else(unknown)?, switched) {
                (setting, "") => editor::draw(&work.draft().await?, Focus::Setting(setting), ""),
                (setting, switched) => work.set(setting, switched).await?,
            }
        }
        Step::AskForValue(setting) => return Ok(editor::value_form(&work.draft().await?, setting)),
        Step::Set(setting) => work.set(setting, value).await?,
        Step::AskForName => return Ok(editor::name_form(&work.draft().await?)),
        Step::Save => work.name_and_save(value).await?,
        Step::Replace(tag) => work.save(Some(tag)).await?,
    };
    Ok(Reply::privately(interaction, message))
}

/// One manager's work on one server's rules.
struct Management<'a> {
    bot: &'a Bot,
    manager: Manager,
    server: Option<ServerId>,
    catalogue: Catalogue,
}

type Drawn = Result<Message, Problem>;

impl<'a> Management<'a> {
    async fn open(bot: &'a Bot, interaction: &Interaction) -> Result<Management<'a>, Problem> {
        let (manager, server) = (Manager::of(&interaction.caller)?, interaction.caller.server);
        Ok(Management {
            bot,
            manager,
            server,
            catalogue: Catalogue::of(bot, server).await?,
        })
    }

    /// The same, after a change to the server's sets.
    async fn refreshed(&self) -> Result<Management<'a>, Problem> {
        let catalogue = Catalogue::of(self.bot, self.server).await?;
        Ok(Management { catalogue, ..*self })
    }

    fn entry(&self, tag: u32) -> Result<&Entry, Problem> {
        let gone = "Those rules have been deleted. `/houserules` lists what there is.";
        self.catalogue.tagged(tag).ok_or(Problem::said(gone))
    }

    async fn draft(&self) -> Result<RuleSet, Problem> {
        let draft = self.bot.service.draft(self.manager).await?;
        Ok(draft.ok_or(SetError::NoDraft)?)
    }

    async fn has_draft(&self) -> Result<bool, Problem> {
        Ok(self.bot.service.draft(self.manager).await?.is_some())
    }

    async fn list(&self, news: &str) -> Drawn {
        Ok(sets::list(&self.catalogue, self.has_draft().await?, news))
    }

    async fn show(&self, tag: u32, news: &str) -> Drawn {
        let (entry, has_draft) = (self.entry(tag)?, self.has_draft().await?);
        Ok(sets::show(&self.catalogue, entry, has_draft, news))
    }

    async fn make_default(&self, tag: u32) -> Drawn {
        let entry = self.entry(tag)?;
        entry.readable()?;
        let key = entry.key();
        self.bot.service.make_default(self.manager, &key).await?;
        let news = "New tables here use these rules, unless others are named.";
        self.refreshed().await?.show(tag, news).await
    }

    async fn delete(&self, tag: u32) -> Drawn {
        let entry = Some(self.entry(tag)?).filter(|entry| entry.is_own);
        let entry = entry.ok_or(Problem::said(UnknownId))?;
        let key = entry.key();
        self.bot.service.delete_rule_set(self.manager, &key).await?;
        let news = format!("**{}** has been deleted.", escape(&entry.name));
        self.refreshed().await?.list(&news).await
    }

    async fn edit(&self, tag: u32) -> Drawn {
        self.begin(self.entry(tag)?.readable()?.clone(), "").await
    }

    async fn import(&self, file: &Attachment) -> Drawn {
        let refused = |why: &dyn ToString| {
            Problem::Said(format!("{} Nothing was imported.", why.to_string()))
        };
        if file.size as usize > MAX_FILE_BYTES {
            return Err(refused(&RulesError::from(rules::Problem::TooLarge)));
        }
        let bytes = self.bot.client.download(&file.url, MAX_FILE_BYTES).await;
        let file = from_toml(&bytes.map_err(|why| refused(&why))?).map_err(|why| refused(&why))?;
        let news = "The file has been read. Press **Save** to keep these rules.";
        self.begin(file.into(), news).await
    }

    async fn begin(&self, mut draft: RuleSet, news: &str) -> Drawn {
        draft.rules.name = match self.is_reserved(&draft.rules.name) {
            true => UNNAMED.into(),
            false => clean(&draft.rules.name),
        };
        self.bot.service.begin_draft(self.manager, &draft).await?;
        Ok(editor::draw(&draft, Focus::Nothing, news))
    }

    fn is_reserved(&self, name: &str) -> bool {
        name != UNNAMED && (self.catalogue.named(name)).is_some_and(|entry| !entry.is_own)
    }

    async fn set(&self, setting: &'static Setting, typed: &str) -> Drawn {
        let service = &self.bot.service;
        match service.change_draft(self.manager, setting.key, typed).await {
            Ok((before, draft)) => {
                let news = editor::what_changed(&before, &draft.rules);
                Ok(editor::draw(&draft, Focus::Topic(setting.topic), &news))
            }
            Err(SetError::Rules(why)) => {
                let (draft, news) = (self.draft().await?, editor::refusal(&why));
                Ok(editor::draw(&draft, Focus::Setting(setting), &news))
            }
            Err(other) => Err(other.into()),
        }
    }

    async fn name_and_save(&self, name: &str) -> Drawn {
        let service = &self.bot.service;
        let news = match service.change_draft(self.manager, "name", name).await {
            Ok(_) => return self.save(None).await,
            Err(SetError::Rules(_)) => "⚠️ A name is 1 to 32 letters or signs. Save again.",
            Err(other) => return Err(other.into()),
        };
        Ok(editor::draw(&self.draft().await?, Focus::Nothing, news))
    }

    /// `replacing` is the tag of the set that the manager has agreed to replace.
    async fn save(&self, replacing: Option<u32>) -> Drawn {
        let draft = self.draft().await?;
        if self.is_reserved(&draft.rules.name) {
            let news = "⚠️ That name belongs to rules that every server has. Save under another.";
            return Ok(editor::draw(&draft, Focus::Nothing, news));
        }
        let may_replace = |name: &str| Some(tag_of(name)) == replacing;
        let set = match self.bot.service.save_draft(self.manager, may_replace).await {
            Err(SetError::NameTaken(name)) => return Ok(sets::confirm_replacing(&name)),
            saved => saved?,
        };
        let (tag, rules) = (tag_of(&set.rules.name), set.rules.into());
        let news = format!("Saved.\n{}", sets::forecasts(self.bot, &rules).await);
        self.refreshed().await?.show(tag, &news).await
    }
}
