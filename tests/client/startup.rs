use handfoot::discord::client::{Access, ClientError, DiscordClient, ShardRange, ShardRangeError};
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InteractionContext, Permissions,
};

use crate::{
    client::{Scene, access, bot, scene},
    support::discord::{BOT, Call, Discord, Fault, TOKEN},
};

#[test]
fn shards_are_read_as_people_write_them() {
    let range = |first, last, total| Ok(ShardRange { first, last, total });
    for (text, expected) in [
        ("0-3/8", range(0, 3, 8)),
        (" 2 / 8 ", range(2, 2, 8)),
        ("3", Err(ShardRangeError::Unreadable)),
        ("0/0", Err(ShardRangeError::NoShards)),
        ("3-1/8", Err(ShardRangeError::Backwards)),
        ("1-8/8", Err(ShardRangeError::PastTheEnd { total: 8 })),
    ] {
        assert_eq!(text.parse(), expected);
    }
}

#[tokio::test]
async fn connecting_learns_the_application_and_the_shards_without_a_login() {
    let discord = Discord::start();
    discord.set_shards(4);
    discord.fail_next(Call::GetGatewayBot, Fault::Status(502));
    let api_url = Some(format!("{}/api/v10/", discord.url()).parse().unwrap());
    let access = Access {
        api_url,
        ..access(&discord)
    };
    assert!(!format!("{access:?}").contains(TOKEN));
    let client = DiscordClient::connect(access).await.unwrap();
    assert_eq!(
        (client.application_id().get(), client.shards()),
        (BOT, ShardRange::all(4))
    );
    assert_eq!((client.logins_left(), discord.logins()), (1000, 0));
    assert!(client.invite_url().ends_with(&format!(
        "{BOT}&scope=bot+applications.commands&permissions=309237697536"
    )));
}

#[tokio::test]
async fn a_bad_token_is_named_as_such() {
    let discord = Discord::start();
    for token in ["wrong", "", "two\nlines", "“quoted”"] {
        let access = Access {
            token: token.into(),
            ..access(&discord)
        };
        assert_eq!(
            DiscordClient::connect(access).await.err(),
            Some(ClientError::BadToken)
        );
    }
    assert_eq!(discord.counted_calls(), 1);
}

#[tokio::test]
async fn an_api_that_stays_down_is_named_with_the_fix() {
    let discord = Discord::start();
    discord.fail_when(|_, _| Some(Fault::Status(503)));
    let error = DiscordClient::connect(access(&discord))
        .await
        .err()
        .unwrap()
        .to_string();
    assert!(
        [&discord.url(), "503", "DISCORD_API_URL"]
            .iter()
            .all(|part| error.contains(part)),
        "{error}"
    );
}

#[tokio::test]
async fn commands_are_registered_only_when_they_have_changed() {
    let Scene {
        discord, client, ..
    } = scene().await;
    let option = || CreateCommandOption::new(CommandOptionType::Integer, "rounds", "How many");
    let command = |option| {
        CreateCommand::new("extra")
            .description("More")
            .add_option(option)
    };
    let variants = [
        command(option()).description("Less"),
        command(option()).name_localized("fr", "plus"),
        command(option()).contexts(vec![InteractionContext::Guild]),
        command(option()).default_member_permissions(Permissions::empty()),
        command(option().required(true)),
        command(option().set_autocomplete(true)),
        command(option().min_number_value(0.0)),
        command(option().add_int_choice("One", 1)),
    ];
    for variant in variants
        .iter()
        .flat_map(|variant| [command(option()), variant.clone()])
    {
        let commands = [bot::definitions(), vec![variant]].concat();
        assert_eq!(client.register(commands.clone()).await, Ok(true));
        assert_eq!(client.register(commands).await, Ok(false));
    }
    assert_eq!(discord.calls(Call::PutCommands), variants.len() * 2);
    assert_eq!(
        client.commands_are_current(&bot::definitions()).await,
        Ok(false)
    );
}

#[tokio::test]
async fn an_entry_point_command_is_kept_and_is_no_reason_to_register_again() {
    let Scene {
        discord, client, ..
    } = scene().await;
    discord.switch_on_activities();
    assert_eq!(client.register(bot::definitions()).await, Ok(true));
    assert_eq!(client.register(bot::definitions()).await, Ok(false));
    let commands = discord.commands();
    let kept = commands.iter().find(|command| command["type"] == 4);
    assert_eq!(kept.unwrap()["handler"], 2);
    assert_eq!(commands.len(), bot::definitions().len() + 1);
}
