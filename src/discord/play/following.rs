//! Waiting panels that follow their tables, by calls and uplink that nothing else needs.

use std::{collections::HashMap, sync::Arc, time::Duration};

use jiff::SignedDuration;
use tokio::{sync::Semaphore, time::sleep};

use super::{
    panel::Screen,
    screens::{self, Surface},
};
use crate::{
    discord::{
        client::{InteractionToken, ResponseErrorKind},
        kit::{Bot, Message, UNKNOWN_VERSION, Watcher},
    },
    host::{Table, background::DRAWING},
    ids::PersonId,
    store::CatchUp,
};

/// The head start that a turn's notice has, and the time between batches.
const STEP: Duration = Duration::from_millis(100);
/// More than old panels get, so this comes before deleting those.
const SHARE_OF_CALLS: f64 = 0.85;
/// A second's spare calls go in about this many batches, so that none keeps a turn notice waiting to leave.
const BATCHES: usize = 8;
/// As many as can leave together with no wait.
const SMALL_BATCH: usize = 3;
/// How soon another process's moves are noticed.
const POLL: Duration = Duration::from_millis(400);
const MOST_AT_ONCE: usize = 32;
const AFTER_FAILURE: SignedDuration = SignedDuration::from_secs(3);

pub async fn follow_in_dms(bot: Arc<Bot>) {
    let slots = Arc::new(Semaphore::new(MOST_AT_ONCE));
    loop {
        sleep(STEP).await;
        let calls = bot.client.spare_calls(SHARE_OF_CALLS);
        let calls = calls.min(calls.div_ceil(BATCHES).max(SMALL_BATCH));
        let spare = calls
            .min(bot.client.spare_uploads())
            .min(slots.available_permits());
        if spare == 0 {
            continue;
        }
        let claims = bot.service.claim_catch_ups(spare).await.unwrap_or_default();
        let is_drained = claims.len() < spare;
        for claim in claims {
            let bot = bot.clone();
            let slot = slots.clone().acquire_owned().await;
            tokio::spawn(async move {
                catch_up(&bot, &claim).await;
                drop(slot);
            });
        }
        if is_drained {
            tokio::select! {
                () = bot.service.signals().catch_ups.notified() => {}
                () = bot.activity.rest(POLL) => {}
            }
        }
    }
}

/// A lasting refusal is left to the next turn notice, which posts afresh.
async fn catch_up(bot: &Bot, claim: &CatchUp) {
    let client = &bot.client;
    let at = claim.posted;
    let answers = client.answers_to(at.message);
    let table = bot.service.read(claim.table).await.ok();
    let Some(table) = table.filter(|it| it.seats().person(claim.person).is_some()) else {
        return;
    };
    let version = table.version();
    let panel = draw(table, claim.person, claim.screen.clone(), Surface::dm(true)).await;
    // A press may have opened another screen meanwhile.
    if answers.is_none() || answers != client.answers_to(at.message) {
        _ = bot
            .service
            .caught_up(claim, UNKNOWN_VERSION, SignedDuration::ZERO)
            .await;
        return;
    }
    let edit = |panel: &Message| client.edit(at.channel, at.message, panel.to_edit());
    let edited = match edit(&panel).await {
        Err(ResponseErrorKind::FileRefused) => edit(&panel.in_words()).await,
        edited => edited,
    };
    let (shown, wait) = match edited.inspect_err(|it| bot.note_failure("following a table", it)) {
        Ok(()) => (version, SignedDuration::ZERO),
        Err(ResponseErrorKind::NotYet(wait)) => {
            (UNKNOWN_VERSION, wait.try_into().unwrap_or_default())
        }
        Err(ResponseErrorKind::Later(_)) => (UNKNOWN_VERSION, AFTER_FAILURE),
        Err(_) => return,
    };
    _ = bot.service.caught_up(claim, shown, wait).await;
}

async fn draw(table: Table, person: PersonId, screen: Option<String>, surface: Surface) -> Message {
    let stamp = table.view_for(person).map(|(_, stamp)| stamp);
    let screen = Screen::reopen(screen.as_deref(), stamp);
    DRAWING
        .run(move || screens::hand(&table, person, &screen, "", surface))
        .await
}

pub async fn follow_ephemerals(bot: Arc<Bot>) {
    loop {
        sleep(POLL / 2).await;
        let mut watchers = bot.watchers.ready();
        if watchers.is_empty() {
            bot.activity.rest(POLL / 2).await;
            continue;
        }
        let tables = Vec::from_iter(watchers.iter().map(|it| it.shown.table));
        let versions = bot.service.versions(&tables).await.unwrap_or_default();
        let versions = HashMap::<_, _>::from_iter(versions);
        watchers.retain(|it| versions.get(&it.shown.table) > Some(&it.shown.version));
        for watcher in watchers.into_iter().take(bot.client.spare_uploads()) {
            let bot = bot.clone();
            bot.watchers
                .update(watcher.person, watcher.interaction, |it| {
                    it.is_ready = false
                });
            tokio::spawn(async move { follow(&bot, watcher).await });
        }
    }
}

/// After any failure the panel is left to its **Refresh** button.
async fn follow(bot: &Bot, watcher: Watcher) {
    let Watcher {
        person,
        interaction,
        may_attach,
        ..
    } = watcher;
    let table = bot.service.read(watcher.shown.table).await.ok();
    let table = table.filter(|it| it.seats().person(person).is_some());
    let Some((table, seen)) = table.zip(watcher.shown.progress) else {
        return bot.watchers.remove(&watcher);
    };
    let (version, progress) = (table.version(), table.progress_for(person));
    let round = seen.rounds_scored;
    let is_round_over = progress.rounds_scored > round && watcher.shown.screen.is_none();
    if progress != seen {
        let panel = if is_round_over {
            let history = bot.service.history(&table).await.ok();
            DRAWING
                .run(move || {
                    screens::round_over(&table, history.as_ref(), round, person, may_attach)
                })
                .await
        } else {
            let surface = Surface {
                may_attach,
                is_ephemeral: true,
            };
            draw(table, person, watcher.shown.screen.clone(), surface).await
        };
        let _editing = watcher.editing.lock().await;
        let token = InteractionToken {
            interaction,
            token: &watcher.token,
        };
        let is_wanted = bot.watchers.update(person, interaction, |_| {});
        if let Some(message) = watcher.message.filter(|_| is_wanted) {
            // The next press must not count on the picture that the last one left.
            bot.client.rewrite(message).note_file(None);
        }
        if !is_wanted
            || bot
                .client
                .edit_answer(token, panel.to_edit())
                .await
                .is_err()
            || is_round_over
        {
            return bot.watchers.remove(&watcher);
        }
    }
    bot.watchers.update(person, interaction, |it| {
        it.shown.version = version;
        it.shown.progress = Some(progress);
        it.is_ready = true;
    });
}
