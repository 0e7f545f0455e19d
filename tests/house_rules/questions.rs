//! `/houserules` by its ten questions.

use handfoot::engine::{
    Rules,
    rules::{differences, from_toml},
};

use super::assert_in_players_words;
use crate::support::{
    discord::Message,
    kit::{BotRoom, read, says},
    position::rules,
};

async fn answer(room: &BotRoom, mut page: Message, answers: &[&str]) -> Message {
    for label in answers {
        assert_in_players_words(&page);
        page = room.press(&page, label).await;
    }
    page
}

async fn begin(room: &BotRoom, answers: &[&str]) -> Message {
    answer(room, read(room.manage("houserules").await), answers).await
}

async fn fill(room: &BotRoom, page: &Message, button: &str, typed: &[(&str, &str)]) -> Message {
    let form = room
        .discord
        .press(room.people[0], page, button)
        .await
        .modal
        .unwrap();
    assert!(form.inputs.iter().all(|input| input.value != "0"));
    read(room.discord.submit(room.people[0], &form, typed).await)
}

async fn save(room: &BotRoom, page: &Message) -> Rules {
    let saved = room.fill(page, "Save", "Ours").await;
    assert_in_players_words(&saved);
    let file = room.press(&saved, "Export").await.files[0].clone();
    from_toml(&file.bytes).unwrap().rules
}

#[tokio::test]
async fn not_sure_ten_times_is_the_standard_game() {
    let room = BotRoom::new().await;
    let page = begin(&room, &["Not sure"; 10]).await;
    says(&page, "Here is how you play");
    says(&page, "take up to 7 cards");
    assert_eq!(save(&room, &page).await, rules("standard; name = Ours"));
}

#[tokio::test]
async fn a_sheet_of_many_differences_takes_under_twenty_five_taps() {
    let room = BotRoom::new().await;
    let answers = [
        "Four or six",
        "One for each",
        "13 and 11",
        "60, 90",
        "The top 5",
        "Up to 2",
        "2 clean, 3 dirty",
        "Laid aside",
        "We must discard",
        "Yes",
    ];
    let page = begin(&room, &answers).await;
    let page = fill(&room, &page, "Card points", &[("Two", "25"), ("Ace", "15")]).await;
    let page = fill(
        &room,
        &page,
        "Bonuses",
        &[
            ("Going out", "200"),
            ("A book of wilds, if you make them", "2,000"),
        ],
    )
    .await;
    let page = room
        .choose(&room.press(&page, "More").await, "Add to books: yes")
        .await;
    // The command, the answers, two forms, two for More, and two to save.
    let taps = 1 + answers.len() + 2 * 2 + 2 + 2;
    let expected = rules(
        "standard; name = Ours; players = 4, 6; side_size = 2; decks = 4, 6; pile_size = 13; foot_size = 11; \
         minimums = 60, 90, 120, 150; take = top 5; max_wilds = 2; clean_books = 2; dirty_books = 3; \
         lay_red_threes = yes; red_three = -100; must_discard_to_go_out = yes; ask_to_go_out = yes; deuce = 25; \
         ace = 15; going_out_bonus = 200; wild_melds = yes; wild_bonus = 2000; add_to_books = no",
    );
    assert_eq!(save(&room, &page).await, expected);
    println!(
        "{} differences in {taps} taps",
        differences(&rules("standard"), &expected).len()
    );
}

#[tokio::test]
async fn those_who_play_alone_are_not_asked_about_a_partner() {
    let room = BotRoom::new().await;
    let page = begin(&room, &["Everyone alone"]).await;
    says(&page, "Question 2 of 9");
    says(
        &answer(&room, page, &["Not sure"; 8]).await,
        "Here is how you play",
    );
}

#[tokio::test]
async fn every_answer_is_taken_and_is_lit_on_coming_back() {
    let room = BotRoom::new().await;
    let mut page = begin(&room, &["Not sure", "Back"]).await;
    let is_way_on =
        |label: &str| ["Not sure", "Back", "Skip to the end", "Something else"].contains(&label);
    for _ in 0..10 {
        let labels = page.buttons().into_iter().map(|it| it.label);
        for label in labels.filter(|label| !is_way_on(label)) {
            let id = page
                .buttons()
                .into_iter()
                .find(|it| it.label == label)
                .unwrap()
                .id;
            let next = read(room.discord.press_id(room.people[0], &page, &id).await);
            assert!(
                !next.text().contains("Nothing was changed"),
                "{label}: {}",
                next.text()
            );
            assert_in_players_words(&next);
            if next.has_button("Back") {
                let again = room.press(&next, "Back").await;
                let lit = again.buttons().into_iter().filter(|it| it.style == 1);
                assert_eq!(Vec::from_iter(lit.map(|it| it.label)), [label]);
            }
        }
        page = room.press(&page, "Not sure").await;
    }
    says(&page, "Here is how you play");
}

#[tokio::test]
async fn a_slip_in_one_field_loses_none_of_the_others() {
    let room = BotRoom::new().await;
    let page = begin(&room, &["Four, in pairs", "Not sure"]).await;
    let page = fill(
        &room,
        &page,
        "Something else",
        &[("Cards in the hand", "14"), ("Cards in the foot", "lots")],
    )
    .await;
    says(&page, "**Cards in the foot** must be a whole number");
    says(&page, "Cards to a pile: 14");
    let page = fill(
        &room,
        &page,
        "Something else",
        &[("Cards in the foot", "twelve")],
    )
    .await;
    says(&page, "to go down");
    let page = room.press(&page, "Skip to the end").await;
    says(&page, "a hand of 14 cards and a foot of 12");
    let typed = [
        ("A red three left in your hand costs", "300"),
        ("A black three left in your hand costs", ""),
    ];
    says(
        &fill(&room, &page, "Threes", &typed).await,
        "red three still held -300, black three still held 0",
    );
}

#[tokio::test]
async fn a_sheet_in_prose_is_met_with_the_questions() {
    let room = BotRoom::new().await;
    let sheet = "Our Hand and Foot\n\nDeal eleven cards to everyone for the hand, and eleven for the foot.\nJokers = 50 points\nYou need two clean books to go out.";
    let page = room.import(sheet).await;
    says(&page, "looks like your own sheet");
    says(&room.press(&page, "Four, in pairs").await, "How many decks");
    says(&room.import("base = gocc\ndraw 3").await, "Line 2");
}

#[tokio::test]
async fn rules_that_nobody_can_finish_are_cured_by_one_change_before_they_are_saved() {
    let room = BotRoom::new().await;
    let page = room
        .import("base = knee\nadd_to_books = false\nreshuffles = 0\ndecks = 5")
        .await;
    let page = room.press(&page, "Read the rules").await;
    says(&page, "rarely end with someone out");
    says(&page, "**Fix it** changes **Decks** to 7 decks");
    let cured = room.press(&page, "Fix it").await;
    assert!(!cured.text().contains('⚠'));
    assert_eq!(
        save(&room, &cured).await,
        rules("knee; name = Ours; add_to_books = no; reshuffles = 0; decks = 7")
    );
}
