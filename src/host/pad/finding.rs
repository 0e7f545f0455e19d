//! Which pad a command means, and which of its players.

use crate::{
    engine::Seat,
    host::{Caller, PadError, Served, Service, finding::read_choice_value, house_rules::key_of},
    ids::PadId,
    store::{PadListing, PadPlayer},
};

fn is_theirs(caller: &Caller, pad: &PadListing) -> bool {
    let own = Some(caller.id);
    pad.starter == own || pad.players.iter().any(|it| it.person == own)
}

pub(super) fn may_write(caller: &Caller, pad: &PadListing) -> bool {
    is_theirs(caller, pad)
        || pad.event.is_some() && (caller.manages || pad.organiser == Some(caller.id))
}

/// Its own people and the managers reach it from anywhere in its server; anyone else from its channel.
pub(super) fn may_see(caller: &Caller, pad: &PadListing) -> bool {
    caller.server == pad.server
        && (may_write(caller, pad) || caller.manages || caller.channel == pad.channel)
}

/// A pad as autocomplete shows it. Some clients submit this in place of the value.
pub fn pad_label(pad: &PadListing) -> String {
    let state = if pad.status.is_open() {
        "being played"
    } else {
        "over"
    };
    format!("{} ({state})", pad.name)
}

/// By a mention, a name, a side's names as the pad joins them, or the start of just one name.
pub fn seat_named(players: &[PadPlayer], caller: &Caller, text: &str) -> Option<Seat> {
    let key = key_of(text);
    let mention = text
        .trim()
        .strip_prefix("<@")
        .and_then(|it| it.strip_suffix('>'));
    let person = match mention {
        Some(id) => id.trim_start_matches('!').parse().ok(),
        None => ["me", "us", "we"].contains(&&*key).then_some(caller.id),
    };
    let first = key.split(['&', ',']).next().unwrap_or_default();
    let first = first.split(" and ").next().unwrap_or_default().trim();
    let ways: [&dyn Fn(&PadPlayer) -> bool; _] = [
        &|it| key_of(&it.name) == key,
        &|it| person.is_some() && it.person == person,
        &|it| key_of(&it.name) == first,
        &|it| !first.is_empty() && key_of(&it.name).starts_with(first),
    ];
    let fitting = |fits: &dyn Fn(&PadPlayer) -> bool| {
        Vec::from_iter((0..players.len()).filter(|&seat| fits(&players[seat])))
    };
    match ways.into_iter().map(fitting).find(|it| !it.is_empty())?[..] {
        [seat] => Some(seat),
        _ => None,
    }
}

/// Lower is likelier.
fn fit(caller: &Caller, pad: &PadListing) -> [bool; 4] {
    [
        !may_write(caller, pad),
        !pad.status.is_open(),
        pad.channel != caller.channel,
        !is_theirs(caller, pad),
    ]
}

impl Service {
    /// Those that the caller could mean, the likeliest first.
    pub async fn pads_near(&self, caller: &Caller) -> Served<Vec<PadListing>> {
        let mut db = self.store.connect().await?;
        let mut pads = db.pads_near(caller.server, caller.id).await?;
        pads.retain(|pad| may_see(caller, pad));
        pads.sort_by_key(|pad| fit(caller, pad));
        Ok(pads)
    }

    /// `named` is a choice's value or label from autocomplete, or a name or part of one.
    /// A pad that has `player` comes before any that has not.
    pub async fn find_pad(
        &self,
        caller: &Caller,
        named: Option<&str>,
        player: Option<&str>,
    ) -> Served<PadId> {
        if let Some(id) = named.and_then(|name| read_choice_value(name.trim())) {
            return Ok(PadId(id));
        }
        let mut pads = self.pads_near(caller).await?;
        if let Some(named) = named {
            let name = named.trim().trim_end_matches(" (being played)");
            let name = name.trim_end_matches(" (over)").to_lowercase();
            let is_named = |pad: &PadListing| pad.name.to_lowercase() == name;
            let has_exact = pads.iter().any(is_named);
            pads.retain(|it| is_named(it) || !has_exact && it.name.to_lowercase().contains(&name));
        }
        let has = |pad: &PadListing| {
            player
                .and_then(|it| seat_named(&pad.players, caller, it))
                .is_some()
        };
        // An organiser writes on any of the tables, and a name tells them apart.
        let is_writable = |pad: &PadListing| pad.status.is_open() && may_write(caller, pad);
        let has_writable = pads.iter().any(is_writable);
        if pads
            .iter()
            .any(|it| has(it) && (is_writable(it) || !has_writable))
        {
            pads.retain(has);
        }
        let first = pads.first().ok_or(PadError::NotFound)?;
        let alike = pads
            .iter()
            .filter(|it| fit(caller, it) == fit(caller, first));
        match alike.count() {
            // Of those that are over, the last to change is the one meant.
            several @ 2.. if first.status.is_open() => Err(PadError::Ambiguous(several).into()),
            _ => Ok(first.id),
        }
    }
}
