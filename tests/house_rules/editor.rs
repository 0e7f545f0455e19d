//! `/houserules` by its menus.

use handfoot::{
    engine::rules::{Kind, Topic},
    host::house_rules::SETS_PER_SERVER,
};

use super::assert_in_players_words;
use crate::support::kit::{BotRoom, read, says};

#[tokio::test]
async fn a_manager_makes_a_set_the_default_and_later_changes_leave_open_tables_alone() {
    let mut room = BotRoom::managed().await;
    let page = room.draft_from("Quick").await;
    let page = room.choose(&page, "Players and rounds").await;
    let page = room
        .choose(&room.choose(&page, "Table sizes").await, "2")
        .await;
    let page = room.choose(&page, "Bonuses").await;
    let page = room.choose(&page, "Book of wilds bonus").await;
    room.restart().await;
    let page = room.fill(&page, "Type another", "lots").await;
    says(
        &page,
        "**Book of wilds bonus** must be a whole number from 0 to 10000",
    );
    let page = room.fill(&page, "Type another", "1,250").await;
    says(&page, "✅ Books of wilds: yes");
    let saved = room.fill(&page, "Save", "Sunday’s game").await;
    says(&saved, "2 players: about");
    says(
        &room.press(&saved, "Make default").await,
        "this server's default",
    );
    let lobby = room.open_lobby("First", None).await;
    says(&lobby, "Sunday’s game");
    says(&room.press(&lobby, "Rules").await, "1250 (instead of none)");

    let page = room.press(&saved, "Change").await;
    let page = room.choose(&page, "Melds and books").await;
    let page = room.choose(&page, "Books of wilds: yes").await;
    let question = room.fill(&page, "Save", "SUNDAY'S GAME").await;
    says(&question, "already has **Sunday’s game**");
    let saved = room.press(&question, "Replace").await;
    assert!(
        !room
            .rules_of_lobby("Second", None)
            .await
            .text()
            .contains("1250")
    );

    let question = room.press(&saved, "Delete").await;
    assert_eq!(room.database.load("SELECT count(*) FROM rule_sets"), "1");
    let list = room.press(&question, "Delete for good").await;
    says(&list, "default is **GOCC partners**");
    let with_bonus = "SELECT table_id FROM table_rules WHERE rules LIKE '%1250%'";
    assert_eq!(room.database.load(with_bonus), "1");
    says(&room.press(&saved, "Change").await, "have been deleted");
    room.discord.assert_no_violations();
}

#[tokio::test]
async fn every_setting_has_a_menu_that_discord_accepts() {
    let room = BotRoom::managed().await;
    let mut page = room.draft_from("GOCC").await;
    for topic in Topic::ALL {
        page = room.choose(&page, topic.label()).await;
        for setting in topic.settings().filter(|setting| setting.key != "name") {
            let entry = format!("{}:", setting.label);
            page = room.choose(&page, &entry).await;
            let menus = if setting.kind == Kind::Switch { 2 } else { 3 };
            assert_eq!(page.selects().len(), menus, "{entry}");
            assert_in_players_words(&page);
            if page.has_button("Type another") {
                let form = room
                    .discord
                    .press(room.people[0], &page, "Type another")
                    .await;
                let shown = form.modal.unwrap().inputs[0].value.clone();
                if shown.is_empty() {
                    continue;
                }
                page = room.fill(&page, "Type another", &shown).await;
                assert!(
                    !page.text().contains("Nothing was changed"),
                    "{}",
                    page.text()
                );
            }
        }
    }
    room.discord.assert_no_violations();
}

#[tokio::test]
async fn a_press_by_someone_who_no_longer_manages_changes_nothing() {
    let room = BotRoom::managed().await;
    let page = room.open_rules("Quick").await;
    let draft = room.import("base = 'quick'\nplayers = [2]").await;
    room.discord.set_manager(room.server, room.people[0], false);
    says(&room.press(&page, "Make default").await, "Manage Server");
    says(
        &room.fill(&draft, "Save for the server", "Ours").await,
        "Manage Server",
    );
    let kept = "SELECT (SELECT count(*) FROM rule_sets) + count(default_rules) FROM servers";
    assert_eq!(room.database.load(kept), "0");
}

#[tokio::test]
async fn a_name_cannot_be_a_presets_and_stays_text() {
    let room = BotRoom::managed().await;
    let page = room.import("base = 'quick'\nplayers = [2]").await;
    for taken in ["GOCC", " classic  Partners"] {
        says(&room.fill(&page, "Save", taken).await, "Save under another");
    }
    says(
        &room.fill(&page, "Save", "\u{200b}").await,
        "A name is 1 to 32",
    );
    let name = "@everyone **x** '; DROP--";
    let saved = room.fill(&page, "Save", name).await;
    let list = room.press(&saved, "All rules").await;
    for message in [saved, list, room.open_lobby("First", Some(name)).await] {
        says(&message, "@\u{200b}everyone \\*\\*x\\*\\* '; DROP--");
    }
    room.discord.assert_no_violations();
}

#[tokio::test]
async fn managers_saving_at_once_cannot_pass_the_limit() {
    let room = BotRoom::managed().await;
    let (discord, page) = (
        &room.discord,
        room.import("base = 'quick'\nplayers = [2]").await,
    );
    room.fill(&page, "Save", "Set 1").await;
    room.database.load(&format!(
        "INSERT INTO rule_sets SELECT server_id, 'set ' || n, 'Set ' || n, base, rules
         FROM rule_sets, generate_series(2, {SETS_PER_SERVER} - 1) AS n"
    ));
    let mut saves = Vec::new();
    for name in ["Player A", "Player B", "Player C", "Player D", "Player E"] {
        let person = discord.add_manager(room.server, name);
        let import = discord.command(person, room.channel, "houserules");
        let page = read(
            import
                .with_file("file", "a.toml", "base = 'quick'\nplayers = [2]")
                .await,
        );
        let form = discord.press(person, &page, "Save").await.modal.unwrap();
        saves.push(
            discord
                .submit(person, &form, &[("Name", name)])
                .into_future(),
        );
    }
    let answers = futures::future::join_all(saves).await;
    let refused = answers
        .iter()
        .filter(|it| it.text().contains("which is the limit"));
    assert_eq!(refused.count(), 4);
    assert_eq!(room.database.load("SELECT count(*) FROM rule_sets"), "25");
    says(&room.all_rules().await, "25 of 25");
    discord.assert_no_violations();
}
