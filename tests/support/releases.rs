//! What is noted of a release's test data when it is made, and compared whenever it is opened.

use std::path::{Path, PathBuf};

use handfoot::{
    ids::{PadId, PersonId, ServerId, TableId, TournamentId},
    store::Owner,
};
use serde_json::{Value, json};

use super::kit::BotRoom;

pub const TABLES: i64 = 8;

pub fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/releases")
}

/// What players would notice the loss of.
pub async fn facts(room: &BotRoom) -> Value {
    let mut tables = Vec::new();
    for id in (1..=TABLES).map(TableId) {
        let table = room.service.read(id).await.unwrap();
        let hands = table
            .seats()
            .people()
            .filter_map(|(_, person)| Some(format!("{:?}", table.view_for(person.id)?.0.hand)));
        tables.push(json!({
            "name": table.name(),
            "rules": table.rules().name,
            "seats": table.seats().names(),
            "open": table.status().is_open(),
            "paused": table.pause().is_some(),
            "totals": table.public().map(|public| public.totals()),
            "hands": Vec::from_iter(hands),
        }));
    }
    let (north, server) = (room.people[0], room.server);
    let sets = room
        .service
        .rule_sets(Owner::Server(ServerId(server)))
        .await
        .unwrap();
    json!({
        "tables": tables,
        "zone": room.service.settings(PersonId(north)).await.unwrap().zone,
        "games": room.service.stats(PersonId(north), Some(ServerId(server))).await.unwrap().totals.games,
        "minimums": Vec::from_iter(sets.into_iter().map(|saved| saved.set.unwrap().rules.minimums)),
    })
}

/// Null for a release that had none.
pub async fn events(room: &BotRoom) -> Value {
    let mut events = Vec::new();
    for id in 1..=room.count("SELECT count(*) FROM tournaments").await {
        let event = room.service.tournament(TournamentId(id)).await.unwrap();
        let standings = event.standings().into_iter().map(|it| {
            let members = it
                .members
                .iter()
                .map(|it| json!([it.name, it.person, it.partner, it.has_left]));
            json!([it.place, Vec::from_iter(members), it.wins, it.difference])
        });
        events.push(json!({
            "name": event.name(),
            "games": [event.games_dealt(), event.games_left()],
            "closes": event.closing_time(),
            "tables": event.awaited(),
            "standings": Vec::from_iter(standings),
        }));
    }
    json!((!events.is_empty()).then_some(events))
}

/// Pads, seasons, and the cards at every later table. Null for a release that had no pads.
pub async fn club(room: &BotRoom) -> Value {
    let (mut pads, mut hands) = (Vec::new(), Vec::new());
    for id in 1..=room.count("SELECT count(*) FROM pads").await {
        let pad = room.service.pad(PadId(id)).await.unwrap();
        let is_open = pad.status().is_open();
        pads.push(json!([pad.members(), pad.view().totals(), is_open]));
    }
    for id in TABLES + 1..=room.count("SELECT max(id) FROM tables").await {
        let table = room.service.read(TableId(id)).await.unwrap();
        let people = table.seats().people();
        let views = people.filter_map(|(_, person)| table.view_for(person.id));
        hands.extend(views.map(|(view, _)| format!("{:?}", view.hand)));
    }
    let seasons = room.service.seasons(ServerId(room.server)).await.unwrap();
    let seasons = Vec::from_iter(seasons.into_iter().map(|it| (it.name, it.began)));
    json!((!pads.is_empty()).then(|| json!({ "pads": pads, "hands": hands, "seasons": seasons })))
}
