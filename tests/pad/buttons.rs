//! A pad kept by taps and forms, through the real program.

use super::*;

const US: &str = "Score North & South";
const THEM: &str = "Score East & West";

async fn started(rules: &str) -> (BotRoom, u64, Message) {
    let room = BotRoom::new().await;
    let north = room.people[0];
    let players = format!("me & South, <@{}> and West", room.people[1]);
    let start = room.command(north, "pad start").with("players", players);
    privately(
        start.with("rules", rules).await,
        "**North & South** against **East & West**",
    );
    let pad = room.pad_in(room.channel, "Round 1").await;
    (room, north, pad)
}

#[tokio::test]
async fn four_rounds_for_two_sides_take_at_most_25_taps_in_a_dm_and_survive_a_restart() {
    let mut room = BotRoom::new().await;
    let (north, dm) = (room.people[0], room.discord.dm(room.people[0]));
    let home = room.in_dm(north, "help").await;
    let more = room.tap_on(north, home.message(), "More").await;
    let players = "Me & South\nEast & West";
    let told = room
        .send_form(north, &more, "Keep score", &[players, "gocc"])
        .await;
    says(&told, "under GOCC partners rules");
    let (mut pad, mut taps) = (room.pad_in(dm, "Round 1 of 4").await, 3);
    for (dealer, minimum) in [("North", 50), ("East", 90), ("South", 120), ("West", 150)] {
        says(
            &pad,
            &format!(
                "**{dealer}** deals. Going down takes **{minimum}** points, and going out 2 clean and 3 dirty books."
            ),
        );
        pad = room.tap_on(north, &pad, "South").await;
        pad = room
            .send_form(north, &pad, US, &["2", "three", "", "300+50+2x20", "-45"])
            .await;
        says(&pad, "**North & South**: 2,545 this round.");
        pad = room
            .send_form(north, &pad, THEM, &["1", "0", "1", "215", "130"])
            .await;
        taps += 5;
        if minimum == 90 {
            room.restart().await;
        }
    }
    println!("{taps} taps\n{}", pad.text());
    assert!(taps <= 25 && !pad.ephemeral);
    says(&pad, "**North & South** win with 10,180 points.");
    assert!(pad.picture_alt().unwrap().contains("East & West: 1,140"));

    let file = room.tap_on(north, &pad, "Download").await.files.remove(0);
    let rows = Vec::from_iter(str::from_utf8(&file.bytes).unwrap().lines());
    assert_eq!(rows.len(), 9);
    assert_eq!(
        rows[3],
        "2,North & South,1000,900,0,0,300,0,390,-45,0,0,2545,5090,South,"
    );
    assert_eq!(
        rows[8],
        "4,East & West,500,0,0,0,0,0,215,-130,-300,0,285,1140,,"
    );

    says(
        &room.tap_on(north, &pad, "Confirm").await,
        "Confirmed by **North**.",
    );
    privately(
        room.in_dm(north, "stats").await,
        "**With real cards:** 1 game of those, 1 won",
    );
    room.until_delivered().await;
    assert_eq!(room.discord.dms(north).len(), 1);
    room.save_pictures("pad");
}

#[tokio::test]
async fn a_form_asks_only_for_what_the_rules_score_in_the_order_of_counting() {
    let (room, north, _) = started("gocc").await;
    let points = ["Cards laid, in points", "Cards held, in points"];
    for (rules, usual, rare) in [
        (
            "gocc",
            ["Clean books", "Dirty books", "Red threes still held"],
            &["Perfect cuts"][..],
        ),
        (
            "mattson",
            ["Clean books", "Dirty books", "Red threes still held"],
            &[],
        ),
        (
            "classic",
            [
                "Books: clean, then dirty",
                "Wild books",
                "Red threes laid aside",
            ],
            &[],
        ),
        (
            "knee",
            [
                "Books: clean, then dirty",
                "Books: wilds, then sevens, then fives",
                "Red threes laid aside",
            ],
            &[],
        ),
    ] {
        let start = room.command(north, "pad start").with("players", "Us, Them");
        start.with("rules", rules).with("name", rules).await;
        let pad = room
            .tap_on(
                north,
                &room.pad_in(room.channel, &format!("**{rules}**")).await,
                "Nobody",
            )
            .await;
        let labels = async |on: &Message, button| {
            let form = room.discord.press(north, on, button).await.modal.unwrap();
            Vec::from_iter(form.inputs.into_iter().map(|it| it.label))
        };
        assert_eq!(
            labels(&pad, "Score Us").await,
            [&usual[..], &points].concat()
        );
        let more = room.tap_on(north, &pad, "More").await;
        let bonuses = room.tap_on(north, &more, "Bonuses in round 1").await;
        assert_eq!(
            labels(&bonuses, "Us").await,
            [rare, &["Your own bonus, in points"]].concat()
        );
        if rules == "knee" {
            let short = room
                .send_form(north, &pad, "Score Us", &["2, 1", "1 1", "8", "900", ""])
                .await;
            says(&short, "takes 3 numbers");
            let pad = room
                .send_form(north, &pad, "Score Us", &["2,1", "1 1 0", "8", "900", ""])
                .await;
            says(&pad, "**Us**: 10,800 this round.");
            says(
                &room.send_form(north, &bonuses, "Them", &["-100"]).await,
                "**Them**: -100 in bonuses so far.",
            );
            says(
                &room.send_form(north, &pad, "Score Them", &["2,350"]).await,
                "**Them**: 2,250",
            );
        }
    }
}

#[tokio::test]
async fn a_word_is_refused_and_a_doubtful_count_questioned_and_neither_loses_what_was_typed() {
    let (mut room, north, pad) = started("gocc").await;
    let pad = room.tap_on(north, &pad, "North").await;
    let typed = ["1", "3", "", "200+@everyone", "20"];
    let refusal = room.send_form(north, &pad, US, &typed).await;
    says(
        &refusal,
        "**Cards laid, in points**: “200\\+@\u{200B}everyone” is no number",
    );
    room.restart().await;
    let again = room
        .discord
        .press(north, &refusal, "Change it")
        .await
        .modal
        .unwrap();
    assert_eq!(
        Vec::from_iter(again.inputs.iter().map(|it| &*it.value)),
        typed
    );

    let question = room
        .discord
        .submit(north, &again, &[("3", "200+150")])
        .await;
    let question = privately(question, "To go out, they would still need 1 clean book.");
    assert!(
        question.has_button("Change it")
            && room.pad(PadId(1)).await.sheet().round(0).counts[0]
                .lines()
                .count()
                == 0
    );
    says(
        &room.tap_on(north, &question, "Yes, write it").await,
        "Round 1: **North & South** 2,030.",
    );
    says(
        &room.tap_on(north, &question, "Yes, write it").await,
        "The pad says that already.",
    );
    room.pad_in(room.channel, "**North & South**: 2,030 this round.")
        .await;
}

#[tokio::test]
async fn two_scorers_at_once_lose_nothing_and_nobody_else_can_write() {
    let (room, north, pad) = started("gocc").await;
    let [_, east, south, ..] = room.people;
    let pad = room.tap_on(north, &pad, "Nobody").await;
    privately(
        room.discord.press(south, &pad, US).await,
        "Only whoever started this pad",
    );
    let open = async |who, button| room.discord.press(who, &pad, button).await.modal.unwrap();
    let (ours, theirs, again) = (
        open(north, US).await,
        open(east, THEM).await,
        open(east, US).await,
    );
    tokio::join!(
        room.discord
            .submit(north, &ours, &[("3", "700")])
            .into_future(),
        room.discord
            .submit(east, &theirs, &[("3", "-80")])
            .into_future(),
    );
    let shown = room.pad_in(room.channel, "Round 2 of 4").await;
    says(&shown, "**North & South**: 700\n**East & West**: -80");

    let clash = room.discord.submit(east, &again, &[("3", "750")]).await;
    let clash = privately(
        clash,
        "Someone else has just written there.\nIt would make **North & South** 750 (was 700).",
    );
    assert_eq!(room.pad(PadId(1)).await.view().totals(), [700, -80]);
    room.tap_on(east, &clash, "Yes, write it").await;
    room.pad_in(room.channel, "Corrected: round 1.").await;
    assert!(
        room.people
            .iter()
            .all(|&it| room.discord.notifications(it).is_empty())
    );
}

#[tokio::test]
async fn a_round_is_corrected_from_a_menu_and_a_game_that_was_ended_can_go_on() {
    let (room, north, pad) = started("gocc").await;
    let pad = room.tap_on(north, &pad, "Nobody").await;
    let pad = room
        .send_form(north, &pad, US, &["2", "3", "", "500", ""])
        .await;
    let pad = room
        .send_form(north, &pad, THEM, &["", "", "", "", "400"])
        .await;
    let more = room.tap_on(north, &pad, "More").await;
    let ask = room.tap_on(north, &more, "End the game").await;
    let over = room.tap_on(north, &ask, "End the game").await;
    says(
        &over,
        "win with 2,400 points. The game was ended early, after 1 round.",
    );

    let more = room.tap_on(north, &over, "More").await;
    let round = room.discord.choose(north, &more, &["Round 1"]).await;
    let form = room
        .discord
        .press(north, round.message(), "Change East & West")
        .await
        .modal
        .unwrap();
    assert_eq!(form.inputs[4].value, "400");
    let fixed = room
        .discord
        .choose(north, round.message(), &["South went out"])
        .await;
    privately(fixed, "Round 1: **North & South** 2,700 (was 2,400).");
    let public = room.pad_in(room.channel, "Corrected: round 1.").await;
    let more = room.tap_on(north, &public, "More").await;
    says(&room.tap_on(north, &more, "Carry on").await, "Round 2 of 4");
    room.save_pictures("corrected");
}
