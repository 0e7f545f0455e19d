//! **Learn**.

use handfoot::{engine::Phase, host::Lesson};

use super::{assert_plain_words, assert_short};
use crate::support::kit::{BotRoom, says};

#[test]
fn the_lesson_is_one_round_of_seven_turns_that_the_learner_wins() {
    let steps = (0..).map(Lesson::at).take_while(|it| it.next().is_some());
    let draws = steps.filter(|it| it.view().table.phase == Phase::Draw);
    assert_eq!(draws.count(), 7);
    let end = Lesson::at(usize::MAX);
    let table = end.view().table;
    assert_eq!(
        (table.phase, table.scores[0].went_out),
        (Phase::Over, Some(0))
    );
    assert_eq!(table.leaders(), [0]);
}

#[tokio::test]
async fn the_star_leads_through_every_idea_to_a_real_game_and_no_other_tap_loses_the_way() {
    let room = BotRoom::new().await;
    let mut screen = room.via_help(&["Learn"]).await;
    let mut read = String::new();
    while screen.has_button("★") {
        assert_short(&screen);
        read += &screen.content;
        let others = if screen.has_button("Just discard") {
            room.press(&screen, "Just discard").await
        } else {
            screen.clone()
        };
        let wrong = others
            .buttons()
            .into_iter()
            .rfind(|it| it.label.starts_with("Discard") || it.label == "Draw");
        if let Some(wrong) = wrong {
            let mut after = room.press(&others, &wrong.label).await;
            if after.has_button("Yes") {
                after = room.press(&after, "Yes").await;
            }
            says(&after, "tap the button with the ★");
            assert_eq!(after.buttons(), screen.buttons());
        }
        screen = room.press(&screen, "★").await;
    }
    let ideas = [
        "draw",
        "go down",
        "wild",
        "pick up the pile",
        "book",
        "foot",
        "go out",
    ];
    let places = ideas.map(|idea| read.find(&format!("**{idea}**")).expect(idea));
    assert!(places.is_sorted());
    says(&screen, "You went out");
    says(
        &room.press(&screen, "Play now").await,
        "host of **Table 1**",
    );
    assert_plain_words(&room);
    room.save_pictures("learn");
}

#[tokio::test]
async fn the_lesson_can_be_heard_and_its_cards_chosen_by_hand() {
    let room = BotRoom::new().await;
    room.via_help(&["More", "Settings", "Text only"]).await;
    let taps = [
        "Learn",
        "★",
        "★",
        "★",
        "Choose cards",
        "How many",
        "One ace fewer",
        "Lay",
    ];
    let refused = room.via_help(&taps).await;
    says(&refused, "A real game allows that.");
    says(&refused, "**Your hand** (14 cards)");
    assert!(refused.files.is_empty());
}
