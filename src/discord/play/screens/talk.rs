//! **Say**: the phrases that suit the moment, and what has been said.

use crate::{
    discord::kit::{Action, Button, Id, Message, Tone, button, link_to, name_at},
    engine::{Phase, PublicView, Seat, Turn},
    host::{Phrase, Table},
    ids::PersonId,
    render::text::Style,
};

const MOST_OFFERED: usize = 12;
const PHRASES_A_ROW: usize = 3;

pub fn may_talk(table: &Table, person: PersonId) -> bool {
    let me = table.seats().person(person);
    table.has_company() && me.is_some_and(|it| !it.settings.hides_phrases)
}

/// A bit for each phrase. Only the public table has a say, so the choice gives nothing away.
pub fn suitable(game: &PublicView, seat: Seat) -> u32 {
    let suitable = Phrase::ALL.iter().filter(|&&it| suits(it, game, seat));
    suitable.take(MOST_OFFERED).map(|&it| 1 << it as u32).sum()
}

fn suits(phrase: Phrase, game: &PublicView, seat: Seat) -> bool {
    use Phrase::*;
    let side = game.side_of(seat);
    let is_ours = |turn: &Turn| game.side_of(turn.seat) == side;
    let others = || game.recent.iter().filter(|turn| turn.seat != seat);
    let is_over = game.phase == Phase::Over;
    let this_round = || {
        game.recent
            .iter()
            .filter(|it| it.round == game.round && !is_over)
    };
    let lately = |did: &dyn Fn(&Turn) -> bool| this_round().any(|it| it.seat != seat && did(it));
    let has_won = game.leaders().contains(&side);
    match phrase {
        GoodGame | Again | Fun => is_over,
        Congratulations | NextTime => is_over && !has_won,
        WellOut => others().any(|it| it.went_out),
        Caught => others().any(|it| it.went_out && !is_ours(it)),
        NiceBook => lately(&|it| !it.books.is_empty()),
        Groan => lately(&|it| it.took.is_some() && !is_ours(it)),
        GoodPickUp => lately(&|it| it.took.is_some() && is_ours(it)),
        Foot => lately(&|it| it.reached_foot),
        Down => this_round().any(|it| it.opened && is_ours(it)),
        GoodLuck => !is_over && game.turns < game.players.len(),
        ThanksPartner | SorryPartner => game.partners_of(seat).next().is_some(),
        Thinking => game.to_move() == Some(seat),
        NoHurry => game.to_move().is_some_and(|it| it != seat),
        Hello | Oops | Here => !is_over,
        TenMinutes | WellPlayed | Thanks | Laugh | GoodNight | Wow | Phew => true,
    }
}

/// Puts the phrases in place of a panel's buttons. A second tap on **Say** lands on **Back**.
pub fn with_phrases(mut panel: Message, table: &Table, offered: u32) -> Message {
    let phrases = Phrase::ALL
        .iter()
        .filter(|&&it| offered & 1 << it as u32 != 0);
    let say = |&it: &Phrase| Button::new(Id::Phrase(table.id(), it), it.words(), Tone::Plain);
    let buttons = Vec::from_iter(phrases.take(MOST_OFFERED).map(say));
    panel.rows.clear();
    if let Some(link) = link_to(table) {
        panel.content += &format!("\n-# For anything longer, [go to the channel]({link}).");
    }
    let rows = buttons.chunks(PHRASES_A_ROW).map(<[_]>::to_vec);
    let panel = rows.fold(panel, Message::with_buttons);
    panel.with_buttons([button(table, Action::Hand, "Back", Tone::Plain)])
}

/// For a panel, a line each.
pub fn said_to(table: &Table, person: PersonId, style: Style) -> Vec<String> {
    let line = |(seat, phrase): (Seat, Phrase)| match style {
        Style::Spoken => format!("{} says: {}", name_at(table, seat), phrase.words()),
        _ => format!("💬 {}: {}", name_at(table, seat), phrase.words()),
    };
    table.said_to(person).into_iter().map(line).collect()
}

/// For the footer of the public table, which shows no markup.
pub fn said_lately(table: &Table) -> String {
    let name = |seat: Seat| &table.seats().chairs()[seat].name;
    let line = |(seat, phrase): (Seat, Phrase)| format!("{}: “{}”", name(seat), phrase.words());
    Vec::from_iter(table.said_lately().into_iter().map(line)).join("\n")
}
