//! A whole event through the real program, which is killed inside the transactions that matter.

use std::collections::BTreeSet;

use handfoot::{ids::TableId, store::Status};
use serenity::all::Permissions;

use super::{running::assert_standings, *};

const ID: TournamentId = TournamentId(1);

/// A transaction that meets a trap waits there for as long as the test holds its lock.
const TRAPS: &str = "
    CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN PERFORM pg_advisory_xact_lock_shared(TG_ARGV[0]::bigint); RETURN NEW; END $$;
    CREATE TRIGGER dealing BEFORE INSERT ON tournament_tables FOR EACH ROW
        WHEN (NEW.table_id % 4 = 3) EXECUTE FUNCTION trap(1);
    CREATE TRIGGER finishing BEFORE UPDATE ON tournament_tables FOR EACH ROW EXECUTE FUNCTION trap(2);
    CREATE TRIGGER counting BEFORE UPDATE ON tournaments FOR EACH ROW
        WHEN (NEW.status = 'finished') EXECUTE FUNCTION trap(3)";

#[derive(Clone, Copy)]
enum Trap {
    /// With some of a game's tables dealt, and some not.
    Dealing = 1,
    /// In the move that ends a table's game.
    Finishing,
    /// As the last result is taken in.
    Counting,
}

/// Does `work` until the bot is caught in the trap, and then kills the bot and starts it again.
async fn kill_in(room: &mut BotRoom, trap: Trap, work: impl AsyncFnOnce(&BotRoom)) {
    let mut holder = room.sql.begin().await.unwrap();
    let lock = sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(trap as i64);
    lock.execute(&mut *holder).await.unwrap();
    let waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock' AND NOT granted
                   AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
    tokio::select! {
        () = until("the bot is caught", async || room.count(waiting).await > 0) => {}
        () = async { work(room).await; std::future::pending().await } => {}
    }
    room.bot.kill();
    holder.rollback().await.unwrap();
    room.restart().await;
}

/// Everyone follows the star, from `/hand`.
async fn play(room: &BotRoom, id: TableId) {
    while let Some(mover) = room.table(id).await.waiting_for() {
        let mut panel = room.in_dm(mover.0, "hand").await.message().clone();
        while panel.has_button("★") && room.table(id).await.waiting_for() == Some(mover) {
            panel = room.tap(mover.0, &panel).await;
        }
    }
}

#[tokio::test]
async fn sixteen_people_play_three_games_and_no_kill_seats_or_counts_anyone_twice() {
    let mut room = BotRoom::new().await;
    room.discord
        .grant(room.channel, Permissions::CREATE_PUBLIC_THREADS);
    room.database.load(TRAPS);
    room.save_rules(fours()).await;
    let (north, mut people) = (room.people[0], room.members(16));
    people.sort_unstable();
    room.command(north, "event create")
        .with("name", "Club night")
        .with("rules", "Short")
        .await;
    let sign_up = room.said("Press Join").await;
    for &person in &people {
        privately(
            room.discord.press(person, &sign_up, "Join").await,
            "You are playing in **Club night**.",
        );
    }
    kill_in(&mut room, Trap::Dealing, async |room| {
        _ = room.command(north, "event start").await
    })
    .await;

    let mut all = Vec::new();
    for game in 1..=3 {
        until("the game is dealt", async || {
            room.event(ID).await.games_dealt() == game
        })
        .await;
        let ids = Vec::from_iter(room.open_tables(ID).await.iter().map(Table::id));
        assert_eq!(everyone_at(&room.open_tables(ID).await), people);
        // A game that ends before its thread is made stays in the channel.
        room.discord
            .wait_until("the threads", || {
                room.discord.threads(room.channel).len() == 4 * game
            })
            .await;
        for &id in &ids[..3] {
            play(&room, id).await;
        }
        let last = async |room: &BotRoom| play(room, ids[3]).await;
        if game > 1 {
            kill_in(&mut room, Trap::Finishing, last).await;
            assert_eq!(room.table(ids[3]).await.status(), Status::Playing);
        }
        match game {
            1 => kill_in(&mut room, Trap::Dealing, last).await,
            2 => last(&room).await,
            _ => kill_in(&mut room, Trap::Counting, last).await,
        }
        for id in ids {
            all.push(room.table(id).await);
        }
    }

    let is_saved = "SELECT count(*) FROM tournaments WHERE status = 'finished'";
    until("the end is saved", async || room.count(is_saved).await == 1).await;
    room.until_delivered().await;
    let event = room.event(ID).await;
    assert_standings(&event, &all);
    assert_eq!(BTreeSet::from_iter(all.iter().flat_map(sides)).len(), 24);
    assert_eq!(room.count("SELECT count(*) FROM tables").await, 12);
    assert_eq!(
        room.count("SELECT count(*) FROM (SELECT FROM results WHERE gain <> 0 GROUP BY person_id HAVING count(*) = 3) AS rated")
            .await,
        16
    );
    let in_channel = room.discord.messages(room.channel);
    assert_eq!(
        (in_channel.len(), room.discord.threads(room.channel).len()),
        (13, 12)
    );
    says(
        &in_channel[12],
        &format!(
            "🏆 **{}** wins the event.",
            event.winners()[0].members[0].name
        ),
    );
    room.save_pictures("kills");
}
