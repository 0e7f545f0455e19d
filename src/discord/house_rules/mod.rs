//! `/houserules`: a server's rule sets and a member's own, made from questions, menus or a file.

mod editor;
mod forms;
mod questions;
mod sets;
mod step;
mod summary;
mod values;
mod work;

use serenity::all::Attachment;

use self::{editor::Focus, forms::Sheet, questions::Question, step::Step, work::Work};
use super::kit::{Context, Done, Interaction, InteractionError, Outcome, Reply, UnknownId, answer};
use crate::host::Opening;

/// Enter your family's or your club's own rules
#[poise::command(slash_command, guild_only)]
pub async fn houserules(
    context: Context<'_>,
    #[description = "A rules file (TOML) to import"] file: Option<Attachment>,
) -> Done {
    answer(context, async |it| open(it, file.as_ref()).await).await
}

/// The first question, or the draft that a file makes.
pub async fn open(interaction: &Interaction, file: Option<&Attachment>) -> Outcome {
    let work = Work::open(interaction).await?;
    let page = match file {
        Some(file) => work.import(file).await?,
        None => work.start(""),
    };
    Ok(Reply::Private(page.naming_books(work.book_names)))
}

/// What a press on these pages asks for, beyond them.
pub enum Pressed {
    Answered(Box<Reply>),
    OpenTable(Box<Opening>),
}

/// `value` is what was chosen in a menu or typed in a form.
pub async fn press(
    interaction: &Interaction,
    id: &str,
    value: &str,
) -> Result<Pressed, InteractionError> {
    let (step, subject) = id.split_once(':').unwrap_or((id, ""));
    let step = Step::read(step).ok_or(UnknownId)?;
    let tag = |text: &str| text.parse::<u32>().map_err(|_| UnknownId);
    let focus = |subject: &str| Focus::on(subject).ok_or(UnknownId);
    let (word, rest) = subject.split_once(':').unwrap_or((subject, ""));
    let work = Work::open(interaction).await?;
    let entry = |text| work.catalogue.tagged(tag(text)?);
    let server = work.author.server();
    let person = work.author.person();
    let reply = |reply| Ok(Pressed::Answered(Box::new(reply)));
    let message = match step {
        Step::List => work.list(""),
        Step::OpenServers | Step::OpenMine | Step::OpenShared => work.show(tag(value)?, "").await?,
        Step::Show => work.show(tag(subject)?, "").await?,
        Step::Edit => work.begin(entry(subject)?.readable()?.clone(), "").await?,
        Step::OpenTable => {
            let set = entry(subject)?.readable()?.clone();
            return Ok(Pressed::OpenTable(Box::new(set.into())));
        }
        Step::MakeDefault => work.make_default(entry(subject)?).await?,
        Step::Export => return reply(Reply::Private(sets::export(entry(subject)?)?)),
        Step::AskToDelete => sets::confirm_deleting(entry(subject)?),
        Step::Delete => work.delete(entry(subject)?).await?,
        Step::Start => work.start(""),
        Step::Summary => work.ask(None, &work.draft()?.rules, "").await,
        Step::Question => {
            let question = Question::named(word).ok_or(UnknownId)?;
            work.ask(Some(question), &work.draft()?.rules, "").await
        }
        Step::Answer | Step::FirstAnswer => {
            let question = Question::named(word).ok_or(UnknownId)?;
            let nth = if rest.is_empty() { 0 } else { tag(rest)? };
            let (_, changes) = question.answers.get(nth as usize).ok_or(UnknownId)?;
            if step == Step::FirstAnswer {
                work.begin_from_standard().await?;
            }
            work.answer(Some(question), changes).await?
        }
        Step::OpenForm => {
            let sheet = Sheet::read(word).ok_or(UnknownId)?;
            return reply(Reply::Form(sheet.form(
                rest,
                &work.draft()?.rules,
                work.book_names,
            )));
        }
        Step::FillForm => {
            work.fill(Sheet::read(word).ok_or(UnknownId)?, Question::named(rest))
                .await?
        }
        Step::Draft => work.edit(Focus::default(), "").await?,
        Step::Discard => work.discard().await?,
        Step::PickTopic => work.edit(focus(value)?.without_setting(), "").await?,
        // A switch's entry holds its new value, so that a repeated press does not undo it.
        Step::PickSetting => match value.split_once('=') {
            Some((key, switched)) => work.set(focus(key)?, switched).await?,
            None => work.edit(focus(value)?, "").await?,
        },
        Step::AskForValue => {
            let setting = focus(subject)?.setting.ok_or(UnknownId)?;
            return reply(editor::value_form(work.draft()?, setting, work.book_names));
        }
        Step::Set => work.set(focus(subject)?, value).await?,
        Step::Cure => {
            let cure = subject.split_once('=').ok_or(UnknownId)?;
            work.answer(None, &[cure]).await?
        }
        Step::AskForName => return reply(editor::name_form(work.draft()?, Step::Save)),
        Step::AskForMyName => return reply(editor::name_form(work.draft()?, Step::SaveMine)),
        Step::Save => work.name_and_save(server, value).await?,
        Step::SaveMine => work.name_and_save(person, value).await?,
        Step::Replace => {
            work.save(server, work.draft()?, Some(tag(subject)?))
                .await?
        }
        Step::ReplaceMine => {
            work.save(person, work.draft()?, Some(tag(subject)?))
                .await?
        }
    };
    reply(Reply::privately(
        interaction,
        message.naming_books(work.book_names),
    ))
}
