//! Importing and exporting rules, and what the `rules` option offers.

use handfoot::engine::rules::{MAX_FILE_BYTES, from_toml, preset, to_toml};

use crate::support::kit::{BotRoom, read, says};

const OURS: &str =
    "Base = \"Mattson\"\r\nName = \"Café night\"\r\nplayers = [6]\r\nCLEAN_BONUS = 750\r\n";

#[tokio::test]
async fn a_file_from_notepad_is_imported_with_its_warning_and_exported_whole() {
    let room = BotRoom::managed().await;
    let marked = format!("\u{feff}{OURS}");
    let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    let ansi = Vec::from_iter(OURS.chars().map(|letter| letter as u8));
    let page = room.import(OURS).await;
    says(&page, "Clean book bonus: 750");
    for saved_as in [marked.into_bytes(), utf16, ansi] {
        assert_eq!(room.import(saved_as).await.text(), page.text());
    }
    let saved = room.fill(&page, "Save", "Café night").await;
    says(&saved, "rarely end with someone out");
    let file = room.press(&saved, "Export").await.files[0].clone();
    assert_eq!(file.name, "cafe-night-rules.toml");
    assert_eq!(from_toml(&file.bytes), from_toml(OURS.as_bytes()));
    room.discord.assert_no_violations();
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_cause_and_the_draft_is_kept() {
    let room = BotRoom::managed().await;
    room.import(OURS).await;
    let misspelt = room.import("base = 'gocc'\nclean_bonnus = 1").await;
    says(
        &misspelt,
        "Line 2: There is no setting `clean_bonnus`. Did you mean `clean_bonus`?",
    );
    says(
        &room.import(vec![b'#'; MAX_FILE_BYTES + 1]).await,
        "at most 64 KB",
    );
    says(
        &room.import(*b"\x89PNG\r\n\x1a\n\0\0").await,
        "Nothing was imported",
    );
    let list = read(room.manage("houserules").await);
    says(&list, "takes the place of your unsaved draft");
    says(&room.press(&list, "Back to my draft").await, "Café night");
    room.discord.assert_no_violations();
}

#[tokio::test]
async fn the_rules_option_offers_presets_files_and_only_this_servers_sets() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("gocc.toml", &to_toml(preset("gocc").unwrap()));
    write("cabin.toml", "base = 'quick'\ndraw = 3");
    let room = BotRoom::managed_with(&[("HANDFOOT_RULES_DIR", folder.path())]).await;
    let page = room.import("base = 'quick'\nplayers = [2]").await;
    room.fill(&page, "Save", "Ours").await;

    let offered = room.manage("table create").autocomplete("rules", "").await;
    let values = Vec::from_iter(offered.iter().map(|choice| choice.value.as_str()));
    assert_eq!(
        values,
        [
            "gocc", "Ours", "standard", "mattson", "classic", "quick", "whitnack", "knee",
            "pennies", "cabin"
        ]
    );
    let typed = room
        .manage("table create")
        .autocomplete("rules", " OUR")
        .await;
    assert_eq!(typed.len(), 1);
    let rules = async |name: &str| read(room.manage("rules").with("rules", name).await);
    says(
        &rules("mattson HOUSE").await,
        "The rules: **Mattson house**",
    );
    says(
        &rules(&offered[0].label).await,
        "The rules: **GOCC partners**",
    );
    says(&rules("Cabin").await, "The rules: **cabin**");
    says(&rules("matson").await, "Did you mean **mattson**?");

    let (discord, other) = (&room.discord, room.discord.add_server());
    let (channel, stranger) = (
        discord.add_channel(other),
        discord.add_member(other, "East"),
    );
    let create = discord.command(stranger, channel, "table create");
    says(
        &read(create.with("rules", "Ours").await),
        "no rules called **Ours** here",
    );
    discord.assert_no_violations();
}
