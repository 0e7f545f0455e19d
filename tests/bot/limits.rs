//! Every kind of message fits Discord's limits, whatever the rules and the names.

use handfoot::{
    engine::{Rules, rules::from_json},
    host::{Away, Caller, Opening},
    ids::PersonId,
};
use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;
use serde_json::json;

use crate::support::{kit::BotRoom, random_rules::random_rules};

/// Eight sides and thirty rounds, which are short so that the test is.
fn longest_score_sheet() -> Rules {
    let settings = json!({
        "base": "quick", "name": "*_".repeat(20), "players": [8], "decks": [2], "pile_size": 5,
        "draw": 3, "reshuffles": 0, "book_size": 3, "max_wilds": 1, "minimums": vec![0; 30],
    });
    from_json(&settings).unwrap()
}

#[tokio::test]
async fn games_under_random_rules_with_the_longest_names_are_never_refused_or_cut() {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let mut people = room.people.to_vec();
    people.extend(["Player G", "Player H"].map(|name| room.discord.add_member(room.server, name)));
    let away = Away {
        until: Timestamp::now() + SignedDuration::from_hours(1),
        computer_plays: false,
    };
    for &person in &people[2..] {
        room.service
            .set_away(PersonId(person), Some(away))
            .await
            .unwrap();
    }
    let mut rng = ChaCha20Rng::seed_from_u64(6);
    let random = (0..6).map(|_| random_rules(&mut rng).with_rounds(2));
    for (nth, rules) in random.chain([longest_score_sheet()]).enumerate() {
        room.service
            .change_settings(PersonId(north), |settings| {
                settings.text_only = nth % 2 == 0
            })
            .await
            .unwrap();
        // Escaping doubles each of these names.
        let caller = |seat: usize| Caller {
            id: PersonId(people[seat]),
            name: format!("{}{seat}", "*".repeat(31)),
            ..room.caller(0)
        };
        let callers = Vec::from_iter((0..rules.players[0]).map(caller));
        let opening = Opening {
            base: Some("gocc".into()),
            name: Some("|".repeat(32)),
            ..Opening::new(rules)
        };
        let id = room.seat(opening, &callers).await;
        let look = async |commands: &[&str]| {
            for command in commands {
                room.in_dm(north, command)
                    .with("table", format!("#{id}").as_str())
                    .await;
            }
        };
        look(&["table show", "rules"]).await;
        room.start(id).await;
        for turns in [0, 15, 40] {
            room.skip_ahead(id, |table| table.public().unwrap().turns >= turns)
                .await;
            look(&["table show", "hand", "scores"]).await;
        }
        room.skip_ahead(id, |_| false).await;
        look(&["table show", "hand", "scores"]).await;
    }
    room.until_delivered().await;
    let history = room.discord.history(0);
    assert!(history.iter().any(|message| message.text().len() > 3000));
    for message in history {
        assert!(
            !message.text().contains('…'),
            "cut short: {}",
            message.text()
        );
    }
}
