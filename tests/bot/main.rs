//! The real program against the stand-in for Discord and real Postgres.

#[path = "../support/mod.rs"]
mod support;

use support::{bot::Bot, discord::Discord, postgres::TestDatabase};

#[tokio::test]
async fn smoke() {
    let (discord, database) = (Discord::start(), TestDatabase::new().await);
    let server = discord.add_server();
    let channel = discord.add_channel(server);
    let people = ["North", "East", "South", "West"].map(|name| discord.add_member(server, name));
    let mut bot = Bot::new(&discord, &database.url());
    bot.start(&discord).await;
    println!(
        "{}",
        discord
            .command(people[0], channel, "table create")
            .await
            .text()
    );
    let lobby = discord
        .wait_for_message(channel, |m| m.has_button("Start"))
        .await;
    for person in &people[1..] {
        println!("{}", discord.press(*person, &lobby, "Join").await.text());
    }
    println!("{}", discord.press(people[0], &lobby, "Start").await.text());
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    for person in people {
        for m in discord.dms(person) {
            println!(
                "---\n{}\n{:?}",
                m.text(),
                m.buttons()
                    .iter()
                    .map(|b| b.label.clone())
                    .collect::<Vec<_>>()
            );
        }
    }
    discord.assert_no_violations();
    println!("{}", bot.log());
}
