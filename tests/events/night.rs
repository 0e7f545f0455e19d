//! A club night in person, through the real program.

use super::*;
use crate::support::discord::{Call, Message};

impl BotRoom {
    async fn draw_of(&self, game: usize) -> Message {
        let heading = format!("Game {game} of");
        let is_it = |it: &Message| it.has_button("My table") && it.content.contains(&heading);
        self.discord.wait_for_message(self.channel, is_it).await
    }

    async fn give_scores(
        &self,
        who: u64,
        draw: &Message,
        table: usize,
        scores: [i32; 2],
    ) -> Message {
        let form = self
            .discord
            .choose(who, draw, &[&format!("Table {table}")])
            .await
            .modal
            .unwrap();
        let [one, other] = scores.map(|it| it.to_string());
        read(
            self.discord
                .submit(who, &form, &[("0", &one), ("1", &other)])
                .await,
        )
    }
}

#[tokio::test]
async fn sixty_four_people_play_three_games_from_one_phone() {
    let room = BotRoom::managed().await;
    let (north, members) = (room.people[0], room.members(4));
    room.manage("event create")
        .with("name", "Thursday Club")
        .with("in_person", true)
        .await;
    let sign_up = room.lobby_message().await;
    for &member in &members {
        room.discord.press(member, &sign_up, "Join").await;
    }
    let name = |nth: usize| {
        format!(
            "{} guest {nth}",
            ["A", "Regular", "Occasional", "New"][nth % 4]
        )
    };
    let guests = |count| Vec::from_iter((1..=count).map(name)).join("\n");
    says(
        &room.fill(&sign_up, "Add guests", &guests(61)).await,
        "at most 64 people",
    );
    says(
        &room.fill(&sign_up, "Add guests", &guests(60)).await,
        "now has 64 playing",
    );
    let calls = || {
        [Call::Send, Call::Edit, Call::Delete]
            .map(|it| room.discord.calls(it))
            .iter()
            .sum::<usize>()
    };
    let (before, mut taps) = (calls(), 1);
    says(&room.press(&sign_up, "Start").await, "with 16 tables");
    for game in 1..=3 {
        let draw = room.draw_of(game).await;
        assert!(draw.text().contains("`16` **") && draw.picture_alt().is_some());
        if game == 1 {
            println!("{}", draw.text());
            let printed = room
                .press(&room.press(&draw, "More").await, "Print the draw")
                .await;
            assert_eq!(printed.files[0].name, "draw.png");
        }
        for table in 1..=16 {
            let scores = [9000 + 115 * table as i32, 9900 + 5 * game as i32];
            says(
                &room.give_scores(north, &draw, table, scores).await,
                "Final scores: **",
            );
            taps += 3;
        }
    }
    let end = room.said("🏆").await;
    room.until_delivered().await;
    println!("{taps} taps, {} calls\n{}", calls() - before, end.text());
    assert_eq!(
        (
            end.notified.len(),
            room.count("SELECT count(*) FROM tables").await
        ),
        (4, 0)
    );
    assert!(members.iter().all(|&it| room.discord.dms(it).is_empty()));
    let more = room.press(&end, "More").await;
    assert_eq!(
        room.press(&more, "Print the standings").await.files[0].name,
        "standings.png"
    );
    let file = room.press(&more, "Download results").await.files.remove(0);
    assert_eq!(str::from_utf8(&file.bytes).unwrap().lines().count(), 65);
    assert_eq!(room.press(&more, "I was a guest").await.selects().len(), 3);
    room.save_pictures("night");
}

#[tokio::test]
async fn a_table_keeps_its_own_pad_a_guest_claims_a_line_and_members_confirm() {
    let room = BotRoom::managed().await;
    let [north, east, south, west, late, _] = room.people;
    let create = room
        .manage("event create")
        .with("in_person", true)
        .with("games", 1);
    create.with("rounds", 1).await;
    for person in [east, south, west] {
        room.command(person, "event join").await;
    }
    privately(
        room.command(east, "event guests").with("names", "X").await,
        "Only the organiser",
    );
    privately(
        room.manage("event guests").with("names", "X & Y").await,
        "Put a comma between all",
    );
    room.manage("event guests")
        .with("names", "@everyone, Second *guest*")
        .await;
    room.manage("event start").await;
    says(
        &room.draw_of(1).await,
        "Sitting this one out, for half a win:",
    );
    let bye = room
        .event(TournamentId(1))
        .await
        .draw(0)
        .unwrap()
        .byes
        .remove(0)
        .name;
    if bye != "@everyone" {
        room.manage("event swap")
            .with("player", &bye)
            .with("with", "@everyone")
            .await;
    }
    let draw = room.said("for half a win: **@\u{200B}everyone**").await;

    privately(
        room.discord.choose(late, &draw, &["Table 1"]).await,
        "Only whoever started",
    );
    let pad = privately(
        room.discord.press(east, &draw, "My table").await,
        "**Event 1, game 1 table 1** · Round 1 of 1",
    );
    let seats = room.service.pad(handfoot::ids::PadId(1)).await.unwrap();
    room.discord.press(east, &pad, "Nobody").await;
    for (seat, total) in [(0, "900"), (1, "700")] {
        let side = &seats.players()[seat].name;
        room.command(east, "pad score")
            .with("side", side)
            .with("total", total)
            .await;
    }
    let end = room.said("🏆").await;
    says(&end, "no result yet · 1 bye");
    let corrected = read(room.manage("event score").with("number", 1).await);
    let form = room
        .discord
        .press(north, &room.press(&corrected, "More").await, "Final scores")
        .await
        .modal
        .unwrap();
    assert_eq!(
        [&form.inputs[0].value, &form.inputs[1].value],
        ["900", "700"]
    );
    room.discord.submit(north, &form, &[("1", "1,700")]).await;
    room.said("**North** chose to correct the final scores of **Event 1, game 1 table 1**: ")
        .await;

    let more = privately(room.discord.press(late, &end, "More").await, "");
    let guests = privately(
        room.discord.press(late, &more, "I was a guest").await,
        "Which guest",
    );
    room.discord
        .choose(late, &guests, &["Second *guest*"])
        .await;
    let asked = room
        .said("would like to take over the results of the guest **Second \\*guest\\***")
        .await;
    assert_eq!(asked.notified, [north]);
    room.discord.press(north, &asked, "Yes").await;
    for person in [east, south, west] {
        let own = privately(
            room.discord.press(person, &end, "Confirm my scores").await,
            " 1,700",
        );
        privately(
            room.discord.press(person, &own, "Confirm").await,
            "You have confirmed 1 game",
        );
    }
    privately(room.command(late, "stats").await, "**Rating:** ");
    privately(
        room.manage("event erase").with("guest", "@everyone").await,
        "erased",
    );
    room.said("Former player").await;
    assert!(room.discord.history(0).iter().all(|it| !it.pings_a_crowd));
    room.save_pictures("five");
}
