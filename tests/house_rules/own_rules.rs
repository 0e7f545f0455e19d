//! Any member's own rules, entered as their sheet prints them.

use handfoot::engine::rules::{audience, presets};

use crate::support::kit::{BotRoom, read, says};

const TWO_ALONE: &str = "base = quick\nplayers = 2";

#[tokio::test]
async fn a_member_types_values_as_their_sheet_has_them_and_opens_a_table_with_their_own_rules() {
    let room = BotRoom::new().await;
    let mut page = room.draft_from("Standard").await;
    for (topic, setting, typed) in [
        ("Players and rounds", "Table sizes", "2-4"),
        ("Players and rounds", "Decks", "players + 2"),
        ("Drawing", "Cards taken: up to 7", "all"),
        ("Card values", "Red three held", "300"),
    ] {
        page = room.choose(&room.choose(&page, topic).await, setting).await;
        page = room.fill(&page, "Type another", typed).await;
    }
    says(&page, "so 300 is read as -300");
    says(&page, "Decks: 4 decks for 2 players; 5 decks for 3");
    assert!(!page.has_button("Save for the server"));
    let saved = room.fill(&page, "Save", "Ours").await;
    assert!(!saved.has_button("Make default"));
    room.press(&saved, "Open a table").await;
    let lobby = room.lobby_message().await;
    says(&lobby, "**Ours**");
    says(
        &room.press(&lobby, "Rules").await,
        "Cards taken: the whole pile",
    );
    assert_eq!(room.database.load("SELECT count(*) FROM rule_sets"), "0");

    let other = room.command(room.people[1], "table create");
    says(&read(other.with("rules", "Ours").await), "no rules called");
    let in_dm = room.in_dm(room.people[0], "practice");
    says(&read(in_dm.with("rules", "ours").await), "is dealt");
}

#[tokio::test]
async fn a_member_keeps_five_sets_until_they_ask_to_be_forgotten() {
    let room = BotRoom::new().await;
    let save = async |name: &str| room.fill(&room.import(TWO_ALONE).await, "Save", name).await;
    for number in 1..=5 {
        says(&save(&format!("Set {number}")).await, "Saved");
    }
    says(&save("Set 6").await, "already have 5 sets");
    says(&room.press(&save("set 5").await, "Replace").await, "Saved");
    let question = room.press(&room.open_rules("Set 1").await, "Delete").await;
    says(&room.press(&question, "Delete for good").await, "4 of 5");

    let question = read(room.manage("forget-me").await);
    room.press(&question, "Forget me").await;
    let kept = "SELECT (SELECT count(*) FROM rule_drafts) + count(*) FROM own_rule_sets";
    assert_eq!(room.database.load(kept), "0");
}

#[tokio::test]
async fn a_members_set_may_have_the_name_of_the_servers_without_hiding_it() {
    let room = BotRoom::managed().await;
    let page = room.import(format!("{TWO_ALONE}\nace = 15")).await;
    room.press(
        &room.fill(&page, "Save for the server", "Ours").await,
        "Make default",
    )
    .await;
    let page = room.import(format!("{TWO_ALONE}\nace = 25")).await;
    let own = room.fill(&page, "Keep as my own", "Ours").await;
    says(
        &room.rules_of_lobby("First", None).await,
        "15 (instead of 20)",
    );
    says(
        &room.rules_of_lobby("Second", Some("Ours")).await,
        "15 (instead of 20)",
    );
    says(
        &room.rules_of_lobby("Third", Some("My Ours")).await,
        "25 (instead of 20)",
    );
    let question = room.press(&own, "Delete").await;
    says(
        &room.press(&question, "Delete for good").await,
        "default is **Ours**",
    );
}

#[tokio::test]
async fn a_name_that_my_does_not_tell_apart_is_still_listed() {
    let (room, name) = (BotRoom::managed().await, ["My"; 11].join(" "));
    for save in ["Save for the server", "Keep as my own"] {
        says(
            &room.fill(&room.import(TWO_ALONE).await, save, &name).await,
            "Saved",
        );
    }
    says(&room.all_rules().await, "Your own sets (1 of 5)");
}

#[tokio::test]
async fn a_draft_warns_of_rounds_that_nobody_ends_and_one_press_cures_them() {
    let room = BotRoom::new().await;
    let page = room.import("base = gocc\nplayers = 2\nside_size = 1").await;
    says(
        &page,
        "With 2 players, rounds will rarely end with someone out",
    );
    says(&page, "**Fix it** changes **Decks** to");
    let cured = room.press(&page, "Fix it").await;
    says(&cured, "✅ Decks");
    assert!(!cured.text().contains('⚠') && !cured.has_button("Fix it"));
}

#[tokio::test]
async fn every_list_of_rules_says_who_each_preset_is_for() {
    let room = BotRoom::new().await;
    let list = read(room.manage("houserules").await);
    let choosing = room
        .press(&room.open_lobby("First", None).await, "Change rules")
        .await;
    let unknown = read(room.manage("table create").with("rules", "zzz").await);
    let suggested = room.manage("table create").autocomplete("rules", "").await;
    for (name, _) in presets() {
        let line = audience(name).unwrap();
        for menu in [&list, &choosing] {
            assert!(
                menu.selects()[0]
                    .choices
                    .iter()
                    .any(|it| it.description == line)
            );
        }
        says(&unknown, line);
        assert!(
            suggested.iter().any(|it| it.label.ends_with(line)),
            "{name}"
        );
    }
}
