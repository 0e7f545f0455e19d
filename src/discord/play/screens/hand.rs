//! A player's private message: the panel, with where it is from and what is wanted of them.

use jiff::SignedDuration;

use super::{
    account::{account, account_in_brief, is_evident, why_stopped},
    talk,
};
use crate::{
    discord::{
        history::screens::{final_scores, player, round},
        kit::{
            Action, Button, Id, Message, Names, Reader, Row, Tone, button, closing, day_and_time,
            link_to, paused, time_from_now, title,
        },
        play::panel::{Help, Panel, Screen},
    },
    engine::{History, Phase, SeatView},
    host::{Caller, Pause, Table, Told},
    ids::PersonId,
    players::autopilot::Autopilot,
    render::Scene,
    store::{Listing, Status},
};

const NEAR: SignedDuration = SignedDuration::from_hours(6);

/// Where a panel is shown.
#[derive(Clone, Copy)]
pub struct Surface {
    pub may_attach: bool,
    pub is_ephemeral: bool,
}

impl Surface {
    pub fn dm(may_attach: bool) -> Surface {
        Surface {
            may_attach,
            is_ephemeral: false,
        }
    }
}

/// `note`, unless it is empty, goes first.
pub fn hand(
    table: &Table,
    person: PersonId,
    screen: &Screen,
    note: &str,
    surface: Surface,
) -> Message {
    let panel = panel(table, person, screen, note, surface);
    match *screen {
        Screen::Say(offered) if talk::may_talk(table, person) => {
            talk::with_phrases(panel, table, offered)
        }
        _ => panel,
    }
}

fn panel(
    table: &Table,
    person: PersonId,
    screen: &Screen,
    note: &str,
    surface: Surface,
) -> Message {
    let (Some((view, stamp)), Some(me)) = (table.view_for(person), table.seats().person(person))
    else {
        return Message::text(format!("You hold no cards at {}.", title(table)));
    };
    let reader = Reader::with(&me.settings, surface.may_attach);
    let say = talk::may_talk(table, person).then(|| button(table, Action::Say, "Say", Tone::Plain));
    let said = talk::said_to(table, person, reader.style);
    if table.status() == Status::Finished {
        let result = final_scores(table, reader).naming_books(table.book_names());
        let lines = [vec![result.content.clone()], said].concat();
        return result.headed(lines.join("\n")).with_buttons(say);
    }
    let names = Names::of(table).for_reader(reader);
    let (drawn, _) = names.scenes_of(table, view.table);
    let autopilot = table.autopilot_of(person).unwrap_or_default();
    let has_begun = autopilot.has_begun && view.table.phase == Phase::Play;
    let recent = view.table.recent_turns();
    let panel = Panel {
        scene: Scene {
            names: &table.seats().names(),
            ..drawn
        },
        drawn_names: drawn.names,
        players: &Vec::from_iter(recent.map(|(number, turn)| player(table, turn.seat, number))),
        view,
        stamp,
        can_undo: table.can_undo(person),
        has_begun,
        help: if table.is_unaided() {
            Help::None
        } else {
            Help::Star
        },
        style: reader.style,
        pictures: reader.pictures,
        hints: table.is_practice(),
        asks_first: me.settings.ask_before_discard,
        id_prefix: &Id::panel_prefix(table.id()),
        log_id: Some(&Id::Table(table.id(), Action::Log).to_string()),
        say_id: say.as_ref().map(|it| it.id.as_str()),
    };
    let mut lines = vec![note.into(), heading(table, &view)];
    lines.extend(said);
    let is_news = !has_begun || reader.needs_words();
    if is_news {
        lines.extend(autopilot.account.map(|it| {
            if view.is_to_move() && !reader.needs_words() {
                account_in_brief(it, reader.style)
            } else {
                account(it, view.table.round, reader.style)
            }
        }));
        let stop = autopilot
            .stop
            .filter(|it| reader.needs_words() || !is_evident(*it));
        lines.extend(stop.map(|stop| why_stopped(stop, reader.style)));
    }
    lines.push(small_print(table, person, is_news));
    lines.retain(|line| !line.is_empty());
    let message = panel.draw(screen).headed(lines.join("\n"));
    let mut message = message.naming_books(table.book_names());
    // Moves would only be refused, or the computer's to make.
    if table.pause().is_some() || table.is_absent(view.seat) || table.turns_at_closing().is_some() {
        message.rows.clear();
    }
    if view.is_to_move() && !message.rows.is_empty() {
        return message;
    } else if autopilot.level != Autopilot::Off {
        let label = format!("Autopilot: {}", autopilot.level.name());
        let id = Id::Autopilot(Some(table.id()), None);
        message = message.with_buttons([Button::new(id, label, Tone::Plain)]);
    }
    message.with_buttons(say.into_iter().chain(while_waiting(table, &view, surface)))
}

/// In place of a panel whose round has just ended, so that the next hand waits for a tap.
pub fn round_over(
    table: &Table,
    history: Option<&History>,
    number: usize,
    person: PersonId,
    may_attach: bool,
) -> Message {
    let settings = table.seats().person(person).map(|me| me.settings.clone());
    let reader = Reader::with(&settings.unwrap_or_default(), may_attach);
    let mut sheet = round(table, history, number, reader, Some(person));
    let label = if table.status() == Status::Finished {
        "Next: the result"
    } else {
        "Next hand"
    };
    sheet.rows.clear();
    (sheet.naming_books(table.book_names())).with_buttons([button(
        table,
        Action::Hand,
        label,
        Tone::Main,
    )])
}

/// Adds to the panel of someone who has just played: another table that waits for them, and the offer of autopilot.
pub fn after_turn(mut panel: Message, next: Option<Listing>, offers_autopilot: bool) -> Message {
    let next = next.map(|next| {
        let label = format!("Your turn at {}", next.name);
        Button::new(Id::Table(next.id, Action::HandAside), label, Tone::Main)
    });
    let mut buttons = Vec::from_iter(next);
    if offers_autopilot {
        panel.content += "\nSome of your turns held no decision. **Autopilot** can play those at once, so that nobody waits for them.";
        buttons.push(Button::new(
            Id::Autopilot(None, None),
            "See autopilot",
            Tone::Good,
        ));
    }
    if !buttons.is_empty() {
        panel.rows.insert(0, Row::Buttons(buttons));
    }
    panel
}

/// In place of a panel whose player's next turn has come at once. A second tap must not land on that turn's buttons.
pub fn come_round(table: &Table) -> Message {
    let text = format!(
        "Played. The others' turns were routine, so {} waits for you again.",
        title(table)
    );
    Message::text(text).with_buttons([button(table, Action::HandAside, "My hand", Tone::Main)])
}

fn heading(table: &Table, view: &SeatView) -> String {
    let title = title(table);
    let has_begun = view.table.phase != Phase::Draw;
    match table.pause() {
        Some(pause) => format!("{title} · {}", paused(table, pause)),
        None if table.turns_at_closing().is_some() => format!("{title} · {}", closing(table)),
        None if table.is_absent(view.seat) => {
            format!("{title} · The computer plays for you until you are back.")
        }
        None if !view.is_to_move() => format!("Your hand at {title}"),
        None if view.table.phase == Phase::Answer => {
            format!("Your partner asks to go out at {title}")
        }
        None => match table.told() {
            Told::Halfway => format!("A reminder: it is your turn at {title}"),
            Told::LastReminder if !has_begun => format!("Last call: it is your turn at {title}"),
            Told::LastReminder => format!("Last call: finish your turn at {title}"),
            Told::Nothing | Told::Arrived => format!("Your turn at {title}"),
        },
    }
}

/// Once a turn has begun, only a deadline that is near.
fn small_print(table: &Table, person: PersonId, in_full: bool) -> String {
    if !in_full {
        let is_near = |&time: &_| table.now().duration_until(time) < NEAR;
        let deadline = table.deadline().filter(is_near).map(time_from_now);
        return deadline.map_or(String::new(), |time| format!("-# Due {time}"));
    }
    let link = link_to(table).map(|link| format!("[Go to the table]({link})"));
    let deadline = table
        .deadline()
        .filter(|_| table.waiting_for() == Some(person));
    let deadline =
        deadline.map(|time| format!("Play by {} ({})", day_and_time(time), time_from_now(time)));
    let closes = table
        .closing_time()
        .map(|time| format!("Game closes {}", time_from_now(time)));
    match Vec::from_iter(deadline.into_iter().chain(closes).chain(link)) {
        parts if parts.is_empty() => String::new(),
        parts => format!("-# {}", parts.join(" · ")),
    }
}

fn while_waiting(table: &Table, view: &SeatView, surface: Surface) -> Vec<Button> {
    let first = match table.pause() {
        _ if table.is_absent(view.seat) => {
            Some(button(table, Action::Back, "I'm back", Tone::Good))
        }
        Some(Pause::Called { .. }) => Some(button(table, Action::Resume, "Resume", Tone::Good)),
        // Any other stops following the table after a while.
        _ if table.is_live() && !surface.is_ephemeral => None,
        _ => Some(button(table, Action::Hand, "Refresh", Tone::Plain)),
    };
    let rest = [
        button(table, Action::Scores, "Scores", Tone::Plain),
        button(table, Action::Log, "Log", Tone::Plain),
        button(table, Action::Rules, "Rules", Tone::Plain),
    ];
    first.into_iter().chain(rest).collect()
}

/// For `/hand`, where it could mean any of these.
pub fn which_hand(tables: &[Listing], caller: &Caller) -> Message {
    let button = |table: &Listing| {
        let (label, tone) = if table.waiting_for == Some(caller.id) {
            (format!("{} (your turn)", table.name), Tone::Main)
        } else {
            (table.name.clone(), Tone::Plain)
        };
        Button::new(Id::Table(table.id, Action::Hand), label, tone)
    };
    Message::text("Which table?").with_buttons(tables.iter().take(25).map(button))
}
