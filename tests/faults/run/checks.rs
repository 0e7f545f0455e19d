//! What must hold once the faults are over. Each check returns what it found wrong.

use std::collections::HashMap;

use handfoot::{
    engine::{LiveGame, Phase},
    ids::{PersonId, TableId},
    render::text::{self, Style},
};

use super::{
    Run,
    ledger::{self, Verdict},
    party::{Player, Roster, control_of, table_of},
    replay::Replay,
    secrecy,
};
use crate::support::{
    discord::Message,
    kit::{PATIENCE, within},
};

/// Messages that are owed, and timers that are due within the minute: computers' turns.
const WORK_LEFT: &str = "
    (SELECT count(*) FROM messages WHERE due_at IS NOT NULL OR leased_until > 0) +
    (SELECT count(*) FROM timers WHERE due_at < extract(epoch FROM now()) * 1000 + 60000)";

/// Once the bot has no work left, every message shows the latest state.
pub async fn at_rest(run: &Run) -> Vec<String> {
    let changes = "SELECT sum(version) FROM tables";
    // A press that was given up on may still land, and then the judging starts again.
    loop {
        let before = run.stage.number(changes).await;
        let is_idle = async || run.stage.number(WORK_LEFT).await == Some(0);
        if !within(PATIENCE * 3, is_idle).await {
            return vec!["the bot never finished its work".into()];
        }
        let (mut findings, rosters) = (Vec::new(), run.notes().rosters.clone());
        for roster in rosters {
            if !run.notes().ruined.contains(&roster.table)
                && let Ok(replay) = Replay::load(&run.stage.sql, &roster).await
            {
                let stale = stale_messages(run, &roster, replay.last()).into_iter();
                findings.extend(stale.map(|what| format!("table {}: {what}", roster.table)));
            }
        }
        if run.stage.number(changes).await == before {
            return findings;
        }
    }
}

fn stale_messages(run: &Run, roster: &Roster, game: &LiveGame) -> Vec<String> {
    let (table, discord) = (game.public(), &run.stage.discord);
    let (scene, style) = (roster.scene(table), Style::Markdown);
    let mut marks = vec![roster.status(table, None), text::waiting(scene, style)];
    marks.extend(
        table
            .recent
            .back()
            .map(|turn| text::turn(scene, turn, style, None)),
    );
    let mut findings = Vec::new();
    match &run.stage.public_messages(roster.table, roster.channel)[..] {
        [one] if marks.iter().all(|mark| one.text().contains(mark)) => {}
        [one] => findings.push(format!("the channel lacks {marks:?}: {}", one.text())),
        all => findings.push(format!("the channel has {} tables", all.len())),
    }
    for player in &roster.people {
        let panel = discord.latest(discord.dm(player.id), |one| table_of(one).is_some());
        let is_current = |panel: &Message| is_current(roster, game, player, panel);
        if player.takes_dms && !panel.as_ref().is_some_and(is_current) {
            let text = panel.map(|panel| panel.text());
            findings.push(format!("seat {} has a stale panel: {text:?}", player.seat));
        }
        let is_of_this_turn = |told: &Message| {
            told.text().contains(&marks[0])
                || stamps(told).any(|stamp| stamp.turn == game.stamp(player.seat).turn)
        };
        if table.to_move() == Some(player.seat)
            && !discord.notifications(player.id).iter().any(is_of_this_turn)
        {
            findings.push(format!("seat {} was not told to move", player.seat));
        }
    }
    findings
}

fn stamps(panel: &Message) -> impl Iterator<Item = handfoot::engine::Stamp> {
    let buttons = panel.buttons().into_iter();
    buttons.filter_map(|button| control_of(&button.id)?.stamp())
}

/// Those who wait are shown their own cards, and the rest only when their turn comes.
fn is_current(roster: &Roster, game: &LiveGame, player: &Player, panel: &Message) -> bool {
    let (view, text) = (game.view(player.seat), panel.text());
    if view.table.phase == Phase::Over {
        return text.contains(&text::result(
            roster.scene(view.table),
            Style::Markdown,
            None,
        ));
    }
    let [hand, position] = roster.panel(game, player.seat);
    hand.is_in(panel)
        && stamps(panel).all(|stamp| view.is_to_move() && stamp == game.stamp(player.seat))
        && (!view.is_to_move() || position.is_in(panel))
}

/// The saved moves, against what people were told and shown, and against the saved states.
pub async fn of_the_record(run: &Run) -> Vec<String> {
    let (stage, history) = (&run.stage, run.stage.discord.history(0));
    let mut findings = secrecy::check_all(&history);
    let mut by_table: HashMap<_, Vec<_>> = HashMap::new();
    for message in &history {
        by_table.entry(table_of(message)).or_default().push(message);
    }
    let (rosters, attempts) = {
        let notes = run.notes();
        (notes.rosters.clone(), notes.attempts.clone())
    };
    for roster in &rosters {
        match Replay::load(&stage.sql, roster).await {
            Ok(replay) => {
                findings.extend(ledger::check(roster, &replay, &attempts));
                let messages = by_table.remove(&Some(roster.table)).unwrap_or_default();
                findings.extend(secrecy::check_table(roster, &replay, &messages));
            }
            Err(finding) => findings.push(finding),
        }
    }
    let tables = sqlx::query_as::<_, (i64, bool)>("SELECT id, status = 'set_aside' FROM tables");
    for (table, is_aside) in tables.fetch_all(&stage.sql).await.unwrap() {
        let table = TableId(table);
        let is_ruined = run.notes().ruined.contains(&table);
        if is_ruined != is_aside {
            findings.push(format!(
                "table {table}: ruined {is_ruined}, set aside {is_aside}"
            ));
        } else if !is_ruined && !stage.service.audit(table).await.unwrap() {
            findings.push(format!("table {table} does not replay to its state"));
        }
    }
    let races = std::mem::take(&mut run.notes().races);
    for race in races {
        let table = stage.service.read(race.table).await.unwrap();
        let was_misled =
            |&(person, verdict): &(u64, Verdict)| match table.seats().seat_of(PersonId(person)) {
                Some(_) => verdict == Verdict::Refused,
                None => verdict == Verdict::Saved,
            };
        if table.seats().chairs().len() > 6 || race.racers.iter().any(was_misled) {
            findings.push(format!("table {} mishandled its last seat", race.table));
        }
    }
    findings
}
