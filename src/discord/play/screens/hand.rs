//! A player's private message: the panel, with where it is from and what is wanted of them.

use super::account::{account, why_stopped};
use crate::{
    discord::{
        history::screens::{final_scores, player},
        kit::{
            Action, Button, Id, Message, Names, Row, Tone, button, closing, day_and_time, paused,
            style, time_from_now, title,
        },
        play::panel::{Panel, Screen},
    },
    engine::{Phase, SeatView},
    host::{Caller, Pause, Table, Told},
    ids::{PersonId, Place},
    players::autopilot::Autopilot,
    render::{Scene, text},
    store::{Listing, Status},
};

/// `note`, unless it is empty, goes first.
pub fn hand(
    table: &Table,
    person: PersonId,
    screen: &Screen,
    note: &str,
    may_attach: bool,
) -> Message {
    let names = Names::of(table);
    let (Some((drawn, written)), Some((view, stamp)), Some(me)) = (
        names.scenes(table),
        table.view_for(person),
        table.seats().person(person),
    ) else {
        return Message::text(format!("You hold no cards at {}.", title(table)));
    };
    let text_only = me.settings.text_only;
    if table.status() == Status::Finished {
        return final_scores(table, text_only, may_attach && !text_only);
    }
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
        style: style(text_only),
        pictures: may_attach && !text_only,
        hints: table.is_practice(),
        asks_first: me.settings.ask_before_discard,
        id_prefix: &Id::panel_prefix(table.id()),
        log_id: Some(&Id::Table(table.id(), Action::Log).to_string()),
    };
    let autopilot = table.autopilot_of(person).unwrap_or_default();
    let lines = [
        note.into(),
        heading(table, &view),
        (autopilot
            .account
            .map(|it| account(it, view.table.round, style(text_only))))
        .unwrap_or_default(),
        (autopilot
            .stop
            .map(|stop| why_stopped(stop, style(text_only))))
        .unwrap_or_default(),
        new_round(written, &view, text_only),
        small_print(table, person),
    ];
    let content = Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join("\n");
    let mut message = panel.draw(screen).headed(content);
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
    message.with_buttons(while_waiting(table, &view))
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

/// Someone who plays only in their DMs learns here how the last round ended.
fn new_round(scene: Scene, view: &SeatView, text_only: bool) -> String {
    let table = view.table;
    let mut recent = table.recent.iter();
    let has_played = recent.any(|turn| turn.seat == view.seat && turn.round == table.round);
    let Some(last) = table.scores.last().filter(|_| !has_played) else {
        return String::new();
    };
    let round = table.scores.len();
    let style = style(text_only);
    let points = style.points(last.sides[table.side_of(view.seat)].total());
    let who = match table.rules.side_size {
        1 => "you",
        _ => "your side",
    };
    let standing = text::result(scene, style, None);
    format!(
        "Round {round} is over, and {who} scored {points}. {standing} `/scores` shows every hand."
    )
}

fn small_print(table: &Table, person: PersonId) -> String {
    let link = table.place().filter(|_| table.has_channel());
    let link = link.map(|Place { server, channel }| {
        let message = table.message().map_or(String::new(), |id| format!("/{id}"));
        format!("[Go to the table](<https://discord.com/channels/{server}/{channel}{message}>)")
    });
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

fn while_waiting(table: &Table, view: &SeatView) -> Vec<Button> {
    let first = match table.pause() {
        _ if table.is_absent(view.seat) => button(table, Action::Back, "I'm back", Tone::Good),
        Some(Pause::Called { .. }) => button(table, Action::Resume, "Resume", Tone::Good),
        _ => button(table, Action::Hand, "Refresh", Tone::Plain),
    };
    vec![
        first,
        button(table, Action::Scores, "Scores", Tone::Plain),
        button(table, Action::Log, "Log", Tone::Plain),
        button(table, Action::Rules, "Rules", Tone::Plain),
    ]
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
