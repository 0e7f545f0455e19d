//! `handfoot doctor`: each check says what is wrong and how to mend it.

use super::{
    Stop,
    bot::connect,
    files::rules_in,
    setup::{Database, Environment},
};
use crate::{
    discord::{
        client::{DiscordClient, FOR_THREADS},
        command_definitions, try_messages,
    },
    engine::text::count,
    ids::ChannelId,
    render::names::clean,
    store::Schema,
};

/// What was found, good or bad.
type Finding = Result<String, String>;

/// A channel's id, bare or as Discord copies it: `<#id>`, or a link to the channel or a message in it.
pub fn read_channel(text: &str) -> Result<ChannelId, &'static str> {
    let text = text.trim();
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text.trim_start_matches("<#").trim_end_matches('>'),
    };
    let id = id.parse().ok().filter(|&id| id != ChannelId(0));
    id.ok_or("give the channel's id or its link: in Discord, hold or right-click it and choose Copy Link")
}

pub async fn run(environment: &Environment, channel: Option<ChannelId>) -> Result<(), Stop> {
    let client = connect(environment).await;
    let token = client.as_ref().map(describe_token);
    let mut findings = vec![("token", token.map_err(Stop::to_string))];
    findings.extend(check_database(environment).await);
    if let Ok(client) = &client {
        findings.push(("application", check_application(client).await));
        findings.push(("commands", check_commands(client).await));
        findings.push(("permissions", check_permissions(client).await));
    }
    findings.push(("rules files", check_rules_files(environment)));
    let mut is_well = true;
    let mut report = |subject: &str, finding: Finding| {
        is_well &= finding.is_ok();
        let (mark, Ok(words) | Err(words)) = (if finding.is_ok() { "ok" } else { "FAIL" }, finding);
        println!("{mark:6}{subject}: {}", words.replace('\n', "\n      "));
    };
    for (subject, finding) in findings {
        report(subject, finding);
    }
    if let (Ok(client), Some(channel)) = (&client, channel) {
        println!("\nTrying each kind of message in channel {channel}.");
        try_messages(client, channel, &mut report).await;
    }
    if let Ok(client) = &client {
        println!(
            "\nThis link adds the bot to a server. It asks for View Channel, Send Messages,\n\
             Send Messages in Threads, Create Public Threads, Embed Links and Attach Files,\n\
             and nothing else:\n{}",
            client.invite_url()
        );
    }
    if is_well {
        Ok(())
    } else {
        Err(Stop::Usage(String::new()))
    }
}

fn describe_token(client: &DiscordClient) -> String {
    let left = client.logins_left();
    format!("Discord accepts it, and {left} of today's logins are left.")
}

async fn check_database(environment: &Environment) -> Vec<(&'static str, Finding)> {
    let folder = environment.data_dir.display();
    let reached = match environment.database_url {
        Some(_) => "the server in DATABASE_URL answers.".into(),
        None if Database::is_new(environment) => {
            format!("a private Postgres has been set up in {folder}.")
        }
        None => format!("the private Postgres in {folder} answers."),
    };
    let schema = Database::with(environment, async |options| {
        Schema::of(&options).await.map(|schema| schema.pending)
    });
    let migrations = match schema.await {
        Err(error) => return vec![("database", Err(error.to_string()))],
        Ok(Err(error)) => Err(format!("{error}.")),
        Ok(Ok(0)) => Ok("all are applied.".into()),
        Ok(Ok(pending)) => Ok(format!(
            "{pending} to apply, which `handfoot run` does as it starts."
        )),
    };
    vec![("database", Ok(reached)), ("migrations", migrations)]
}

async fn check_application(client: &DiscordClient) -> Finding {
    let application = client.application().await;
    let application = application.map_err(|error| error.to_string())?;
    let mut faults = Vec::new();
    if application.has_endpoint {
        faults.push(
            "an Interactions Endpoint URL is set, so no command or press reaches the bot. Clear it \
             under General Information in the developer portal."
                .to_string(),
        );
    }
    if application.servers_without_bot > 0 {
        faults.push(format!(
            "it is installed without its bot user in some servers ({}, by Discord's rough count), \
             and cannot post there. Open the link below for each.",
            application.servers_without_bot
        ));
    }
    match (faults.is_empty(), application.install_link_lacks_bot) {
        (false, _) => Err(faults.join("\n")),
        (true, true) => {
            Ok("use the link below: the portal's own does not add the bot user.".into())
        }
        (true, false) => Ok("its settings are right.".into()),
    }
}

async fn check_commands(client: &DiscordClient) -> Finding {
    match client.commands_are_current(&command_definitions()).await {
        Ok(true) => Ok("Discord has this release's commands.".into()),
        Ok(false) => Ok(
            "not registered, or out of date; `handfoot run` registers them as it starts.".into(),
        ),
        Err(error) => Err(error.to_string()),
    }
}

/// A channel can allow what a server's roles do not, so a lack here is only worth a remark.
async fn check_permissions(client: &DiscordClient) -> Finding {
    let servers = client.servers().await.map_err(|error| error.to_string())?;
    let short = servers.iter().filter(|it| !it.lacking.is_empty());
    let remarks = String::from_iter(
        short.map(|it| format!("\n{} lacks {}.", clean(&it.name), it.lacking.join(", "))),
    );
    let threads = match servers.iter().filter(|it| !it.may_make_threads).count() {
        0 => String::new(),
        without => format!(
            "\nIn {} the bot may not make threads, so tables share their channel. {} is optional.",
            count(without, "server"),
            FOR_THREADS.1
        ),
    };
    Ok(match servers.len() {
        0 => "the bot is in no server yet; open the link below.".into(),
        checked if remarks.is_empty() => {
            format!("nothing is lacking in any server checked ({checked}).{threads}")
        }
        _ => format!(
            "open the link below again for these servers, or allow these in the game's channel.{remarks}{threads}"
        ),
    })
}

fn check_rules_files(environment: &Environment) -> Finding {
    let (files, problems) = rules_in(&environment.rules_dir);
    let folder = environment.rules_dir.display();
    if problems.is_empty() {
        Ok(format!("{} in {folder}.", files.len()))
    } else {
        Err(problems.join("\n"))
    }
}
