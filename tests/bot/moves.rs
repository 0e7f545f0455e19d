//! A turn, and all the ways to get one wrong.

use handfoot::{engine::Card, ids::PersonId};

use crate::support::kit::{BotRoom, holding, privately};

#[tokio::test]
async fn each_player_is_sent_their_hand_and_only_the_mover_is_notified() {
    let room = BotRoom::dealt().await;
    let table = room.first_table().await;
    for (seat, &person) in room.people[..4].iter().enumerate() {
        let dm = room.told(person, "Your hand").await;
        let (view, _) = table.view_for(PersonId(person)).unwrap();
        for card in view.hand.iter().filter(|it| it.rank().is_natural()) {
            let held = view.hand.count_rank(card.rank());
            assert!(
                dm.own_cards()
                    .contains(&format!("{held} {}", card.rank().word(held)))
            );
        }
        assert!(
            dm.read_aloud().contains("11 cards, face down") && dm.text().contains("**Table 1**")
        );
        assert!(
            dm.content
                .contains(&format!("channels/{}/{}", room.server, room.channel))
        );
        assert!(
            dm.files[0]
                .alt_text
                .as_ref()
                .is_some_and(|alt| !alt.is_empty())
        );
        assert_eq!(
            room.discord.notifications(person).len(),
            usize::from(seat == 0)
        );
    }
}

#[tokio::test]
async fn a_bad_move_gets_a_private_answer_with_the_cause_and_changes_nothing() {
    let room = BotRoom::dealt().await;
    let [north, east, _, _, stranger, _] = room.people;
    privately(room.type_move(east, "draw").await, "not your turn");
    privately(room.type_move(north, "take").await, "discard pile");
    privately(room.type_move(stranger, "draw").await, "not seated");
    privately(room.type_move(north, "  DRAW ").await, "You drew");
    let table = room.first_table().await;
    let (view, _) = table.view_for(PersonId(north)).unwrap();
    let missing = Card::all()
        .find(|&card| view.hand.count_rank(card.rank()) == 0)
        .unwrap();
    privately(
        room.type_move(north, &format!("discard {missing}")).await,
        "hold",
    );
    privately(room.type_move(north, "draw").await, "already drawn");
    privately(room.type_move(north, "dsicard 3H").await, "discard");
    privately(room.type_move(north, "undo").await, "nothing to take back");
    privately(room.type_move(north, &"K ".repeat(300)).await, "500");
    privately(
        room.discord
            .press(stranger, &room.public().await, "My hand")
            .await,
        "not seated",
    );
    assert_eq!(room.first_table().await.version(), table.version());
}

#[tokio::test]
async fn a_double_press_moves_once_and_an_old_panel_brings_up_the_current_one() {
    let mut room = BotRoom::dealt().await;
    let north = room.people[0];
    let old = room.turn_notice(north).await;
    let press = room.discord.press(north, &old, "★ Draw");
    let (one, other) = tokio::join!(press.clone().into_future(), press.into_future());
    assert_eq!(
        [one, other]
            .iter()
            .filter(|answer| answer.text().contains("nothing was changed"))
            .count(),
        1
    );
    assert_eq!(
        room.first_table()
            .await
            .view_for(PersonId(north))
            .unwrap()
            .0
            .hand
            .len(),
        13
    );

    room.restart().await;
    let current = holding(room.discord.press(north, &old, "★ Draw").await, 13);
    room.tap_through(north, current).await;
    for _ in 0..3 {
        room.next_turn().await;
    }
    // It is North's turn to draw again, and still the old button does not.
    let version = room.first_table().await.version();
    assert!(privately(room.discord.press(north, &old, "★ Draw").await, "moved on").has_button("★"));
    assert_eq!(room.first_table().await.version(), version);
}

#[tokio::test]
async fn a_lay_can_be_undone_and_then_built_by_hand() {
    let room = BotRoom::dealt().await;
    let north = room.people[0];
    let is_down = async || {
        room.first_table()
            .await
            .view_for(PersonId(north))
            .unwrap()
            .0
            .side()
            .down
    };
    let drawn = room.tap(north, &room.turn_notice(north).await).await;
    let laid = room.press(&drawn, "Lay").await;
    assert!(is_down().await);
    let undone = room.discord.press(north, &laid, "Undo").await;
    assert!(!is_down().await);
    let mut panel = undone.message().clone();
    for label in ["Choose cards", "No jacks", "Jacks", "Lay"] {
        panel = room.press(&panel, label).await;
    }
    assert!(is_down().await);
}

#[tokio::test]
async fn a_typed_turn_brings_the_dm_and_the_table_up_to_date_and_calls_the_next_player() {
    let room = BotRoom::dealt().await;
    let [north, east, ..] = room.people;
    let public = room.public().await;
    room.type_move(north, "draw").await;
    let card = room
        .first_table()
        .await
        .view_for(PersonId(north))
        .unwrap()
        .0
        .hand
        .iter()
        .next()
        .unwrap();
    room.type_move(north, &format!("discard {}", card.face()))
        .await;
    assert!(
        room.turn_notice(east)
            .await
            .text()
            .contains(&format!("threw {}", card.face()))
    );
    assert_eq!(room.said("**East**'s turn").await.id, public.id);
    room.told(north, "12 cards").await;
    assert_eq!(room.discord.dms(north).len(), 1);
}

#[tokio::test]
async fn rules_explains_this_tables_own_and_any_other_set() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    privately(room.in_dm(north, "rules").await, "GOCC partners");
    room.deal("mattson", 3).await;
    privately(room.command(north, "rules").await, "Mattson house");
    let offered = room
        .command(north, "rules")
        .autocomplete("rules", "qui")
        .await;
    privately(
        room.command(north, "rules")
            .with("rules", offered[0].value.as_str())
            .await,
        "Quick",
    );
}
