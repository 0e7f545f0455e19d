//! `handfoot setup`: from nothing to a bot in a server.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    time::Duration,
};

use super::{
    Stop, bot, service,
    setup::{Environment, folder, saved, token, unwrap_value},
};
use crate::{
    discord::client::{ClientError, DiscordClient},
    private_files,
    render::names::clean,
};

const PORTAL: &str = "https://discord.com/developers/applications";
const LOOK_FOR_SERVER_EVERY: Duration = Duration::from_secs(2);
/// Far more than any token takes, in any encoding.
const MOST_BYTES: u64 = 4096;

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Takes the token from standard input, and asks nothing.
pub async fn run_unattended(environment: &Environment) -> Result<(), Stop> {
    let mut line = Vec::new();
    let read = (io::stdin().lock().take(MOST_BYTES)).read_until(b'\n', &mut line);
    read.map_err(Stop::usage)?;
    let client = check_and_save(environment, &line).await?;
    println!("To add the bot to a server, open:\n{}", client.invite_url());
    println!("Then run `handfoot`, or `handfoot service install` to have it start at boot.");
    Ok(())
}

/// Says whether the bot is now running as a service.
pub async fn run(environment: &Environment) -> Result<bool, Stop> {
    println!(
        "Let's set up your Hand and Foot bot. It takes about five minutes.\n\n\
         Step 1 of 4: make the bot in Discord.\n\
         \x20 1. Open {PORTAL} and log in.\n\
         \x20 2. Press New Application, give it a name, and press Create.\n\
         \x20 3. Press Bot in the menu, then Reset Token, and then Copy.\n"
    );
    if environment.token.is_none() {
        show(environment, PORTAL);
    }
    let client = ask_for_token(environment).await?;

    println!("\nStep 2 of 4: add it to your server.");
    wait_for_server(environment, &client).await?;

    println!("\nStep 3 of 4: backups. One is made every day, on this machine.");
    ask_for_second_place(environment)?;

    println!("\nStep 4 of 4: keep it running. People can play only while this machine is on.");
    if !ask_yes("Start the bot now, and whenever the machine starts?")? {
        return Ok(false);
    }
    let installed = service::install(&Environment::load()?);
    match &installed {
        Ok(()) => println!("\nAll done. In Discord, type /help in a channel."),
        Err(error) => println!("That did not work. {error}"),
    }
    Ok(installed.is_ok())
}

async fn ask_for_token(environment: &Environment) -> Result<DiscordClient, Stop> {
    if environment.token.is_some() {
        println!("There is a token already. To keep it, just press Enter.");
    }
    loop {
        let prompt = "Paste the token here and press Enter. Nothing shows as you paste: ";
        let line = rpassword::prompt_password(prompt).map_err(|_| stopped())?;
        let kept = environment
            .token
            .as_ref()
            .filter(|_| line.trim().is_empty());
        match check_and_save(environment, kept.unwrap_or(&line).as_bytes()).await {
            Ok(client) => return Ok(client),
            Err(mistake) => println!("{mistake}"),
        }
    }
}

async fn check_and_save(environment: &Environment, line: &[u8]) -> Result<DiscordClient, Stop> {
    let token =
        token::from_line(line).map_err(|it| Stop::Input(format!("Nothing was saved: {it}.")))?;
    let connected = DiscordClient::connect(bot::access(environment, token.clone())).await;
    let client = connected.map_err(|error| match error {
        ClientError::BadToken => Stop::input(
            "Nothing was saved: Discord refused the token. On the Bot page, press Reset Token again \
             and copy the new one.",
        ),
        error => Stop::usage(error),
    })?;
    let file = saved::save(&environment.data_dir, [("DISCORD_TOKEN", token.clone())])?;
    println!(
        "Discord accepts the token. It is saved in {}.",
        file.display()
    );
    let is_given = environment
        .unsaved
        .iter()
        .any(|(name, _)| *name == "DISCORD_TOKEN");
    if is_given && environment.token != Some(token) {
        println!("Another is set in DISCORD_TOKEN or in .env, and comes first. Remove it there.");
    }
    Ok(client)
}

async fn wait_for_server(environment: &Environment, client: &DiscordClient) -> Result<(), Stop> {
    let link = client.invite_url();
    println!("Open this link, choose your server, and press Authorise:\n{link}");
    let mut is_waiting = false;
    loop {
        match client.servers().await {
            Ok(servers) if !servers.is_empty() => {
                println!("The bot is in {}.", clean(&servers[0].name));
                return Ok(());
            }
            Err(error @ ClientError::BadToken) => return Err(Stop::usage(error)),
            _ if is_waiting => {}
            _ => {
                show(environment, &link);
                println!("Waiting for the bot to join a server...");
                is_waiting = true;
            }
        }
        tokio::time::sleep(LOOK_FOR_SERVER_EVERY).await;
    }
}

fn ask_for_second_place(environment: &Environment) -> Result<(), Stop> {
    match &environment.backups.second_place {
        Some(place) => println!("Copies go to {}.", place.display()),
        None => println!("A copy on another disk would outlive this one."),
    }
    loop {
        let answer = ask("Type a folder for copies, or just press Enter to go on:")?;
        let typed = unwrap_value(&answer);
        if matches!(typed.to_lowercase().as_str(), "" | "n" | "no") {
            return Ok(());
        }
        // A Mac writes a folder that is dragged here with a backslash before each space.
        let typed = if cfg!(unix) {
            typed.replace("\\ ", " ")
        } else {
            typed.into()
        };
        let place = folder(&typed).map_err(Stop::usage)?;
        if !place.is_absolute() || !place.parent().is_none_or(|above| above.is_dir()) {
            println!("I can't find that place. Type its whole path, or drag the folder here.");
            continue;
        }
        match private_files::create_folder(&place)
            .and_then(|()| private_files::begin(&place.join("-")))
        {
            Ok(_) => {
                let place = ("HANDFOOT_BACKUP_DIR", place.display().to_string());
                saved::save(&environment.data_dir, [place])?;
                return Ok(());
            }
            Err(error) => println!("The bot cannot write there: {error}."),
        }
    }
}

fn ask_yes(question: &str) -> Result<bool, Stop> {
    loop {
        match ask(&format!("{question} (yes or no)"))?
            .to_lowercase()
            .as_str()
        {
            "" | "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}

pub fn ask(question: &str) -> Result<String, Stop> {
    print!("{question} ");
    _ = io::stdout().flush();
    let line = io::stdin().lines().next().and_then(Result::ok);
    Ok(line.ok_or_else(stopped)?.trim().to_owned())
}

fn stopped() -> Stop {
    Stop::usage("\nThe set-up was stopped. `handfoot setup` takes it up again.")
}

/// Opens a page in the browser, on the systems that surely have one.
fn show(environment: &Environment, link: &str) {
    #[cfg(any(windows, target_os = "macos"))]
    if environment.api_url.is_none() {
        _ = open::that_detached(link);
    }
    _ = (environment, link);
}
