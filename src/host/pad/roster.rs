//! Who is on a pad: seating them, and taking a name off.

use crate::{
    engine::{
        Seat,
        rules::{MAX_PLAYERS, MAX_SIDES},
    },
    host::{
        PadError,
        table::{Name, mentions, numbered_name},
        username_for,
    },
    ids::PersonId,
    store::{PadListing, PadPlayer},
};

/// A member, or with no id a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named {
    pub person: Option<PersonId>,
    pub name: String,
    pub username: String,
}

/// The first of each side, then the second of each, as partners sit round a table.
pub(in crate::host) fn in_seat_order<T: Clone>(sides: &[Vec<T>]) -> Vec<T> {
    let largest = sides.iter().map(Vec::len).max().unwrap_or(0);
    let nth_of_each = |nth| sides.iter().filter_map(move |side| side.get(nth).cloned());
    (0..largest).flat_map(nth_of_each).collect()
}

/// Larger sides go first. Two people of one name are numbered.
pub(super) fn seat(mut sides: Vec<Vec<Named>>) -> Result<Vec<PadPlayer>, PadError> {
    sides.sort_by_key(|side| std::cmp::Reverse(side.len()));
    let named = in_seat_order(&sides);
    let (largest, smallest) = match &sides[..] {
        [first, .., last] if !last.is_empty() => (first.len(), last.len()),
        _ => return Err(PadError::TooFewSides),
    };
    if sides.len() > MAX_SIDES || named.len() > MAX_PLAYERS {
        return Err(PadError::TooManyPlayers);
    } else if largest > smallest + 1 {
        return Err(PadError::Lopsided);
    }
    let mut players: Vec<PadPlayer> = Vec::new();
    for Named {
        person,
        name,
        username,
    } in named
    {
        if person.is_some() && players.iter().any(|it| it.person == person) {
            return Err(PadError::NamedTwice);
        }
        let taken = Vec::from_iter(players.iter().map(|it| it.name.clone()));
        let name = Name::new(&name).unlike(&taken).text;
        players.push(PadPlayer {
            person,
            username: username_for(&name, &username),
            name,
            has_confirmed: false,
        });
    }
    Ok(players)
}

/// From the pad's own name too, where that has it.
pub(super) fn erase_name(pad: &mut PadListing, name: &str) {
    if mentions(&pad.name, name) {
        pad.name = numbered_name("Pad", pad.id.0).text;
    }
}

pub(super) fn erase_player(pad: &mut PadListing, seat: Seat) {
    let former = PadPlayer {
        name: format!("Former player {}", seat + 1),
        ..PadPlayer::default()
    };
    let player = std::mem::replace(&mut pad.players[seat], former);
    erase_name(pad, &player.name);
}
