//! What a player is told of the turns that were played automatically for them, and of why one was not.

use crate::{
    engine::{
        Rank,
        text::{count, listed},
    },
    host::{Account, AutomaticTurn},
    players::autopilot::Stop,
    render::text::{self, Style},
};

/// What a panel's heading can spare, in UTF-16 units.
const ROOM: usize = 500;
const MOST_THROWN: usize = 3;

/// `round` is the one now being played.
pub fn account(account: &Account, round: usize, style: Style) -> String {
    let mut lines = Vec::new();
    let mut length = 0;
    for turn in account.latest.iter().rev() {
        let line = line(turn, round, style);
        length += line.encode_utf16().count();
        if length > ROOM {
            break;
        }
        lines.insert(0, line);
    }
    let rest = match lines.len() {
        all if all == account.count => ":",
        0 => ". The log has them.",
        _ => ", most lately:",
    };
    let turns = count(account.count, "routine turn");
    format!("I played {turns} for you{rest}{}", lines.concat())
}

/// For a player who is to move, and has a picture of what was drawn and laid.
pub fn account_in_brief(account: &Account, style: Style) -> String {
    let latest = account.latest.iter().rev().take(MOST_THROWN).rev();
    let thrown = listed(latest.map(|turn| text::card(turn.threw, style)), "and");
    match account.count {
        ..=MOST_THROWN => format!("Autopilot threw {thrown}."),
        turns => format!("Autopilot played {turns} turns, lately throwing {thrown}."),
    }
}

fn line(turn: &AutomaticTurn, round: usize, style: Style) -> String {
    let drew = listed(turn.drew.iter().map(|&card| text::card(card, style)), "and");
    let of_rank = |&(rank, cards): &(Rank, u8)| format!("{cards} {}", rank.word(cards.into()));
    let laid = if turn.laid.is_empty() {
        String::new()
    } else {
        format!("; laid {}", listed(turn.laid.iter().map(of_rank), "and"))
    };
    let start = if turn.round == round {
        "Drew".into()
    } else {
        format!("In round {}, drew", turn.round + 1)
    };
    format!(
        "\n- {start} {drew}{laid}; threw {}.",
        text::card(turn.threw, style)
    )
}

/// Whether the move that is offered shows why autopilot has left it to its player.
pub fn is_evident(stop: Stop) -> bool {
    !matches!(
        stop,
        Stop::Unattended | Stop::DiscardsWild | Stop::DiscardsKept(_)
    )
}

pub fn why_stopped(stop: Stop, style: Style) -> String {
    let why = match stop {
        Stop::CouldTake(top) => format!("you could pick up the {}", text::card(top, style)),
        Stop::CouldGoDown => "you could go down".into(),
        Stop::CouldGoOut => "you could go out".into(),
        Stop::LaysWild => "the suggestion lays a wild".into(),
        Stop::LaysAll => "the suggestion lays all your cards".into(),
        Stop::StartsMeld(rank) => format!("the suggestion starts a meld of {}", rank.word(2)),
        Stop::Reaches(pile) => format!("you could reach your {pile}"),
        Stop::Unattended => "nobody has made a move by hand for a long time".into(),
        Stop::DiscardsWild => "the suggestion throws a wild".into(),
        Stop::DiscardsKept(rank) => format!(
            "the suggestion throws one of the {} that you are keeping",
            rank.word(2)
        ),
    };
    format!("Autopilot stopped: **{why}**.")
}
