//! What people are told while the database is away.

use std::time::Duration;

use handfoot::{
    engine::Phase,
    host::{Clock, Rng, ServiceError, Table},
    store::{Store, StoreError},
};

use crate::support::{
    discord::{Action, Answer, Message},
    kit::{Game, Room, Stage, Tables, in_dm, start, until},
    postgres::{TestDatabase, TestServer},
};

/// The first answer that comes in Discord's three seconds with no "thinking" before it.
/// A busy machine may miss that window now and then, but a bot that waits too long always does.
async fn prompt_answer(ask: impl AsyncFn() -> Answer) -> String {
    for _ in 0..10 {
        let answer = ask().await;
        if !answer.deferred && answer.first_answer < Duration::from_secs(3) {
            assert!(answer.message().ephemeral && !answer.in_place);
            return answer.text();
        }
    }
    panic!("no answer came in time");
}

fn draw(stage: &Stage, game: &Game, panel: &Message) -> Action {
    let mut buttons = panel.buttons().into_iter();
    let draw = buttons.find(|button| button.label.ends_with("Draw"));
    stage.discord.press_id(game.mover, panel, &draw.unwrap().id)
}

async fn is_told_to_try_again(stage: &Stage, game: &Game, panel: &Message) {
    let typed = stage.discord.command(game.mover, game.channel, "play");
    let answers = tokio::join!(
        prompt_answer(async || draw(stage, game, panel).await),
        prompt_answer(async || typed.clone().with("move", "draw").await),
    );
    for said in [answers.0, answers.1] {
        assert!(said.contains("nothing was changed"), "{said}");
        assert!(said.contains("try again"), "{said}");
    }
}

async fn trying_again_works(stage: &Stage, game: &Game, panel: &Message) {
    assert_eq!(stage.moves(game.id).await, 0);
    until("the press is taken", async || {
        draw(stage, game, panel).await.in_place
    })
    .await;
    assert_eq!(stage.moves(game.id).await, 1);
    stage.discord.assert_no_violations();
}

#[tokio::test]
async fn with_postgres_stopped_people_are_told_in_time_to_try_again() {
    let mut server = TestServer::new().await;
    let stage = Stage::new(server.options()).await;
    let _bot = stage.started(stage.bot(&server.url())).await;
    let game = stage.game().await;
    let panel = stage.panel(game.mover).await;
    server.stop().await;
    is_told_to_try_again(&stage, &game, &panel).await;
    server.start().await;
    trying_again_works(&stage, &game, &panel).await;
}

#[tokio::test]
async fn with_postgres_refusing_or_silent_people_are_told_in_time_to_try_again() {
    let database = TestDatabase::new().await;
    let (stage, proxy) = (Stage::new(database.options()).await, database.proxy());
    let _bot = stage.started(stage.bot(&proxy.url())).await;
    let game = stage.game().await;
    let panel = stage.panel(game.mover).await;
    proxy.black_hole();
    is_told_to_try_again(&stage, &game, &panel).await;
    proxy.refuse();
    is_told_to_try_again(&stage, &game, &panel).await;
    proxy.heal();
    trying_again_works(&stage, &game, &panel).await;
}

#[tokio::test]
async fn a_commit_whose_answer_is_lost_is_called_neither_saved_nor_unsaved() {
    let database = TestDatabase::new().await;
    let (stage, proxy) = (Stage::new(database.options()).await, database.proxy());
    let _bot = stage.started(stage.bot(&proxy.url())).await;
    let game = stage.game().await;
    let panel = stage.panel(game.mover).await;
    stage.until_delivered().await;

    proxy.swallow_next_commit();
    let said = draw(&stage, &game, &panel).await.text();
    assert_eq!(proxy.swallowed_commits(), 1);
    assert!(said.contains("can't tell"), "{said}");

    // The panel catches up unasked, and the same press again draws nothing more.
    let has_drawn = |panel: &Message| panel.text().contains("You drew");
    let dm = stage.discord.dm(game.mover);
    stage.discord.wait_for_message(dm, has_drawn).await;
    let again = draw(&stage, &game, &panel).await.text();
    assert!(again.contains("nothing was changed"), "{again}");
    assert_eq!(stage.moves(game.id).await, 1);
}

#[tokio::test]
async fn a_later_move_of_a_turn_trusts_neither_the_row_nor_the_connection_that_it_was_left() {
    let room = Room::new().await;
    let (id, proxy) = (room.usual_game().await, room.database.proxy());
    let other = Tables::open(proxy.options(), Clock::stopped_at(start()), Rng::seeded(2)).await;
    let moves = async || room.count("SELECT count(*) FROM moves").await;
    let step = async |process: &Tables| {
        let mover = room.table(id).await.waiting_for().unwrap();
        process.step_as(&in_dm(mover.0), id).await
    };
    let before = moves().await;
    for process in [&other, &room, &other, &other, &room, &room].repeat(3) {
        step(process).await.unwrap();
    }
    assert_eq!(moves().await, before + 18);

    let draw = async || {
        let is_to_draw = |it: &Table| {
            let (view, _) = it.view_for(it.waiting_for().unwrap()).unwrap();
            view.table.phase == Phase::Draw
        };
        room.play_until(id, is_to_draw).await;
        step(&other).await.unwrap();
        moves().await
    };
    let before = draw().await;
    proxy.cut();
    step(&other).await.unwrap();
    assert_eq!(moves().await, before + 1);

    let before = draw().await;
    proxy.swallow_next_commit();
    let unsure = step(&other).await;
    assert!(matches!(
        unsure,
        Err(ServiceError::Store(StoreError::Unconfirmed))
    ));
    assert_eq!(moves().await, before + 1);
    assert!(room.service.audit(id).await.unwrap());
}

/// As when a standby takes over the address: old connections stay open and say nothing for ever.
#[tokio::test]
async fn connections_that_go_silent_for_good_are_all_replaced() {
    let database = TestDatabase::new().await;
    let proxy = database.proxy();
    let store = Store::open(proxy.options(), Duration::from_secs(1));
    let store = store.await.unwrap();
    let mut held = Vec::new();
    while let Ok(connection) = store.connect().await {
        held.push(connection);
    }
    proxy.strand();
    drop(held);
    until("the database is reached again", async || {
        store.begin().await.is_ok()
    })
    .await;
}

#[tokio::test]
async fn a_connection_that_was_cut_a_moment_ago_costs_nobody_a_move() {
    let database = TestDatabase::new().await;
    let proxy = database.proxy();
    let store = Store::open(proxy.options(), Duration::from_secs(20));
    let store = store.await.unwrap();
    for _ in 0..5 {
        store.begin().await.unwrap().commit().await.unwrap();
        tokio::time::sleep(Duration::from_millis(50)).await;
        proxy.cut();
    }
}
