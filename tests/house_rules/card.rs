//! The rules in the channel, and on one printed page.

use handfoot::{engine::rules::presets, render::RulesCard};

use crate::{
    engine::played::seeded,
    support::{
        bot::handfoot,
        kit::{BotRoom, read, says},
        position::rules,
        random_rules::random_rules,
    },
};

#[track_caller]
fn assert_is_one_page(pdf: &[u8]) {
    let text = String::from_utf8_lossy(pdf).replace(' ', "");
    assert!(
        text.starts_with("%PDF-") && text.contains("/Count1/"),
        "{}",
        &text[..300]
    );
}

#[test]
fn every_preset_is_in_large_type_and_any_rules_fit() {
    for (name, rules) in presets() {
        let size = RulesCard::new(rules, Default::default()).type_size();
        println!("{name}: {size} points");
        assert!(size >= 12.0, "{name}: {size}");
    }
    let longest = rules(&format!(
        "pennies; minimums = {}; minimums_by_score = none",
        "150 ".repeat(30)
    ));
    for rules in (0..60)
        .map(|seed| random_rules(&mut seeded(seed)))
        .chain([longest])
    {
        assert!(
            RulesCard::new(&rules, Default::default()).type_size() >= 9.0,
            "{rules:?}"
        );
    }
}

#[test]
fn the_program_writes_the_card_and_never_over_a_rules_file() {
    let folder = tempfile::tempdir().unwrap();
    let [ours, card] = ["ours.toml", "card.pdf"].map(|name| folder.path().join(name));
    let text = "base = standard\nname = 奶奶's (rules) \\\\ Café";
    std::fs::write(&ours, text).unwrap();
    let write = |to: &std::path::Path| {
        handfoot(&folder)
            .args(["rules", "card"])
            .arg(&ours)
            .arg(to)
            .output()
            .unwrap()
            .status
            .code()
    };
    assert_eq!(write(&card), Some(0));
    assert_is_one_page(&std::fs::read(&card).unwrap());
    assert_eq!([write(&ours), write(&card.join("no folder"))], [Some(2); 2]);
    assert_eq!(std::fs::read_to_string(&ours).unwrap(), text);
}

#[tokio::test]
async fn a_servers_rules_and_a_tables_can_be_printed_and_posted() {
    let room = BotRoom::new().await;
    let of_server = read(room.manage("rules").await);
    let of_table = room.rules_of_lobby("First", Some("pennies")).await;
    for (page, preset, name, file) in [
        (
            of_server,
            "gocc",
            "GOCC partners",
            "gocc-partners-rules.pdf",
        ),
        (
            of_table,
            "pennies",
            "Pennies from Heaven",
            "pennies-from-heaven-rules.pdf",
        ),
    ] {
        let card = room.press(&page, "Card to print").await.files[0].clone();
        assert_eq!(card.name, file);
        assert!(card.bytes == RulesCard::new(&rules(preset), Default::default()).to_pdf());
        says(&room.press(&page, "Post to the channel").await, "Posted");
        let posted = room.said(&format!("The rules: **{name}**")).await;
        says(&posted, "Posted by North");
        assert!(posted.private_to.is_none() && posted.buttons().is_empty());
    }
    let in_dm = read(room.in_dm(room.people[1], "rules").await);
    assert!(in_dm.has_button("Card to print") && !in_dm.has_button("Post"));
}
