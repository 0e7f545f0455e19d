//! A tiny bot that answers in each of the ways that Discord allows.

use std::time::Duration;

use handfoot::discord::client::{ClientError, DiscordClient};
use poise::CreateReply;
use serenity::all::*;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::support::discord::Discord;

struct Data {
    client: DiscordClient,
    heard: UnboundedSender<String>,
}
type Ctx<'a> = poise::Context<'a, Data, anyhow::Error>;
type Done = anyhow::Result<()>;

pub struct Bot {
    pub stop: CancellationToken,
    pub running: JoinHandle<Result<(), ClientError>>,
    heard: UnboundedReceiver<String>,
}

impl Bot {
    pub async fn ready(discord: &Discord, client: &DiscordClient) -> Self {
        let bot = Self::start(client).await;
        discord
            .wait_until("a shard", || !client.connected_shards().is_empty())
            .await;
        bot
    }

    pub async fn start(client: &DiscordClient) -> Self {
        client.register(definitions()).await.unwrap();
        let (sender, heard) = unbounded_channel();
        let data = Data {
            client: client.clone(),
            heard: sender,
        };
        let options = poise::FrameworkOptions {
            commands: commands(),
            event_handler: |framework, event| {
                Box::pin(on_event(
                    framework.serenity_context,
                    event,
                    framework.user_data,
                ))
            },
            on_error: |_| Box::pin(async {}),
            initialize_owners: false,
            ..Default::default()
        };
        let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(data) }));
        let (client, stop) = (client.clone(), CancellationToken::new());
        let until = stop.clone();
        let running = tokio::spawn(async move { client.run(framework, until).await });
        Self {
            stop,
            running,
            heard,
        }
    }

    /// Waits for the bot to note this.
    pub async fn hears(&mut self, wanted: &str) {
        let hearing = async { while self.heard.recv().await.unwrap() != wanted {} };
        tokio::time::timeout(Duration::from_secs(30), hearing)
            .await
            .expect(wanted);
    }
}

fn commands() -> Vec<poise::Command<Data, anyhow::Error>> {
    vec![table(), here(), think(), import()]
}

pub fn definitions() -> Vec<CreateCommand> {
    poise::builtins::create_application_commands(&commands())
}

#[poise::command(slash_command, guild_only, subcommands("create"))]
async fn table(_: Ctx<'_>) -> Done {
    Ok(())
}

async fn suggest(_: Ctx<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = ["gocc", "mattson"]
        .into_iter()
        .filter(|name| name.starts_with(typed));
    CreateAutocompleteResponse::new().set_choices(names.map(Into::into).collect())
}

#[poise::command(slash_command)]
async fn create(
    ctx: Ctx<'_>,
    #[autocomplete = suggest] rules: String,
    #[min = 1]
    #[max = 4]
    rounds: Option<u8>,
    quiet: Option<bool>,
    partner: Option<User>,
) -> Done {
    let partner = partner.as_ref().map(User::display_name);
    let buttons = ["Update", "Later", "Name"].map(|label| CreateButton::new(label).label(label));
    let options = vec![CreateSelectMenuOption::new("Kings", "K")];
    let rows = vec![
        CreateActionRow::Buttons(buttons.into()),
        CreateActionRow::SelectMenu(CreateSelectMenu::new(
            "rank",
            CreateSelectMenuKind::String { options },
        )),
    ];
    let reply = CreateReply::default().content(format!("{rules} {rounds:?} {quiet:?} {partner:?}"));
    ctx.send(reply.components(rows)).await?;
    Ok(())
}

#[poise::command(slash_command)]
async fn here(ctx: poise::ApplicationContext<'_, Data, anyhow::Error>) -> Done {
    let asked = ctx.interaction;
    let manages = asked
        .member
        .as_ref()
        .map(|member| member.permissions.unwrap().manage_guild());
    let attaches = asked.app_permissions.unwrap().attach_files();
    let shard = ctx.serenity_context().shard_id;
    ctx.say(format!(
        "shard {shard}, manages {manages:?}, attaches {attaches}"
    ))
    .await?;
    Ok(())
}

#[poise::command(slash_command)]
async fn think(ctx: Ctx<'_>) -> Done {
    ctx.defer_ephemeral().await?;
    ctx.data().heard.send("thinking".into())?;
    tokio::time::sleep(Duration::from_millis(1500)).await;
    let picture = CreateAttachment::bytes(*b"picture", "hand.png").description("three kings");
    ctx.send(
        CreateReply::default()
            .content("Your hand")
            .attachment(picture),
    )
    .await?;
    Ok(())
}

#[poise::command(slash_command)]
async fn import(ctx: Ctx<'_>, file: Attachment) -> Done {
    match ctx.data().client.download(&file.url, 1024).await {
        Ok(bytes) => ctx.say(String::from_utf8(bytes)?).await?,
        Err(error) => ctx.say(error.to_string()).await?,
    };
    Ok(())
}

async fn on_event(ctx: &Context, event: &FullEvent, data: &Data) -> Done {
    match event {
        FullEvent::GuildCreate { guild, .. } => data.heard.send(format!("joined {}", guild.id))?,
        FullEvent::GuildDelete { incomplete, .. } => data
            .heard
            .send(format!("lost, unavailable {}", incomplete.unavailable))?,
        FullEvent::ChannelDelete { .. } => data.heard.send("channel deleted".into())?,
        FullEvent::InteractionCreate {
            interaction: Interaction::Component(press),
        } => {
            let outcome = on_press(ctx, press).await;
            if outcome.is_err() {
                data.heard.send("refused".into())?;
            }
        }
        FullEvent::InteractionCreate {
            interaction: Interaction::Modal(form),
        } => {
            if let ActionRowComponent::InputText(input) = &form.data.components[0].components[0] {
                form.create_response(ctx, update(input.value.as_deref().unwrap()))
                    .await?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn update(text: &str) -> CreateInteractionResponse {
    CreateInteractionResponse::UpdateMessage(CreateInteractionResponseMessage::new().content(text))
}

async fn on_press(ctx: &Context, press: &ComponentInteraction) -> serenity::Result<()> {
    match (press.data.custom_id.as_str(), &press.data.kind) {
        (_, ComponentInteractionDataKind::StringSelect { values }) => {
            press.create_response(ctx, update(&values.join(","))).await
        }
        ("Later", _) => {
            press.defer(ctx).await?;
            let edit = EditInteractionResponse::new().content("at last");
            press.edit_response(ctx, edit).await.map(drop)
        }
        ("Name", _) => {
            let input = CreateInputText::new(InputTextStyle::Short, "Your name", "name");
            let modal = CreateModal::new("form", "Name")
                .components(vec![CreateActionRow::InputText(input)]);
            press
                .create_response(ctx, CreateInteractionResponse::Modal(modal))
                .await
        }
        ("twice", _) => {
            press.create_response(ctx, update("once")).await?;
            press.create_response(ctx, update("twice")).await
        }
        ("no first answer", _) => {
            let follow_up = CreateInteractionResponseFollowup::new().content("so");
            press.create_followup(ctx, follow_up).await.map(drop)
        }
        ("late", _) => {
            tokio::time::sleep(Duration::from_millis(3100)).await;
            press.create_response(ctx, update("late")).await
        }
        (id, _) => press.create_response(ctx, update(id)).await,
    }
}
