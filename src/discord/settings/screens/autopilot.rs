//! Where autopilot and the standing orders are chosen.

use crate::discord::settings::switches::switch_rows;
use crate::{
    discord::kit::{Action, Button, Choice, Id, Message, Switch, Tone, button, paragraphs, title},
    engine::{Rank, SeatView},
    host::{Caller, Settings, Table},
    ids::{PersonId, TableId},
    players::autopilot::{Autopilot, Mark, RankMarks},
};

const ORDERS: [(Switch, &str); 4] = [
    (Switch::DrawForMe, "Draw for me"),
    (Switch::PlayEmptyTurns, "Play empty turns"),
    (Switch::PickForMe, "Pick for me"),
    (Switch::PartnerGoingOut, "Partner going out"),
];

const LEVELS: &str = "**Routine** plays a turn at once, as the star would. It calls you to pick up the pile, go down, use a wild, reach your foot or go out. **Careful** calls you for a new meld too.";
const WARNING: &str =
    "The log marks its turns as automatic, so **the others may guess something when it stops.**";

const MOST_TABLES: usize = 5;

pub fn is_standing_order(switch: Switch) -> bool {
    ORDERS.iter().any(|&(order, _)| order == switch)
}

/// For all of a person's tables, which are `tables`.
pub fn autopilot(settings: &Settings, tables: &[Table], caller: &Caller) -> Message {
    let level = settings.autopilot;
    let exceptions = tables
        .iter()
        .filter(|table| table.admit(caller).is_ok())
        .filter_map(|table| {
            let here = table.autopilot_of(caller.id)?;
            let how = match here.level {
                _ if table.is_unaided() => "nobody has it".into(),
                other if other != level => format!("it is {}", other.name()),
                Autopilot::Careful | Autopilot::Routine if here.has_begun => {
                    "the turn that you have begun is still yours".into()
                }
                _ => return None,
            };
            Some(format!("\nAt {} {how}.", title(table)))
        });
    let exceptions = String::from_iter(exceptions.take(MOST_TABLES));
    let text = paragraphs([
        format!("**Autopilot is {}** for your tables.{exceptions}", level.name()),
        format!("{LEVELS} {WARNING}"),
        "These do less:\n\
         **Draw for me** when I cannot pick up the pile. Nobody can tell.\n\
         **Play empty turns**, with nothing to pick up or lay and a three to discard. The log marks those too.\n\
         **Pick for me** which pile is my hand.\n\
         **Partner going out** is what I always answer, where the rules have a partner ask."
            .into(),
    ]);
    let mut levels = tables
        .iter()
        .filter(|it| !it.is_unaided())
        .filter_map(|it| it.autopilot_of(caller.id));
    let everywhere = levels.all(|it| it.level == level).then_some(level);
    let message = Message::page(text).with_buttons(level_buttons(None, everywhere));
    switch_rows(message, &ORDERS, settings)
}

/// None if the person has no seat there.
pub fn autopilot_at(table: &Table, person: PersonId) -> Option<Message> {
    let here = table.autopilot_of(person)?;
    if table.is_unaided() {
        let title = title(table);
        return Some(Message::text(format!(
            "{title} is played without suggestions, so it has no autopilot."
        )));
    }
    let view = table
        .view_for(person)
        .map(|(view, _)| view)
        .filter(|_| here.level != Autopilot::Off);
    let begun = if view.is_some() && here.has_begun {
        " The turn that you have begun is still yours."
    } else {
        ""
    };
    let text = paragraphs([
        format!(
            "**Autopilot is {}** at {}.{begun}",
            here.level.name(),
            title(table)
        ),
        format!("{LEVELS} {WARNING}"),
    ]);
    let marks = view.map(|_| button(table, Action::Marks, "Cards to keep", Tone::Plain));
    let all = Button::new(Id::Autopilot(None, None), "All my tables", Tone::Plain);
    let message =
        Message::page(text).with_buttons(level_buttons(Some(table.id()), Some(here.level)));
    Some(message.with_buttons(marks.into_iter().chain([all])))
}

/// None if the person holds no cards there.
pub fn marks(table: &Table, person: PersonId) -> Option<Message> {
    let marks = table.autopilot_of(person)?.marks;
    let (view, _) = table.view_for(person)?;
    let message = Message::page(
        "Tell autopilot about this round's cards. Nobody else sees this.\n\
         **Keep:** it calls you before it throws one.\n\
         **Throw first:** after any red three.\n\
         **Don't stop to take:** it draws instead.",
    );
    let add = |message, mark| with_marks(message, table, &view, mark, marks);
    let back = Button::new(Id::Autopilot(Some(table.id()), None), "Back", Tone::Plain);
    Some(
        Mark::ALL
            .into_iter()
            .fold(message, add)
            .with_buttons([back]),
    )
}

fn level_buttons(
    table: Option<TableId>,
    chosen: Option<Autopilot>,
) -> impl Iterator<Item = Button> {
    let levels = Autopilot::ALL
        .into_iter()
        .zip(["Off", "Careful", "Routine"]);
    levels.map(move |(level, name)| {
        let id = Id::Autopilot(table, Some(level));
        if Some(level) == chosen {
            Button::new(id, format!("✓ {name}"), Tone::Good)
        } else {
            Button::new(id, name, Tone::Plain)
        }
    })
}

fn with_marks(
    message: Message,
    table: &Table,
    view: &SeatView,
    mark: Mark,
    marks: RankMarks,
) -> Message {
    let (prompt, verb, extra) = match mark {
        Mark::Keep => ("Keep…", "Keep", Some(Rank::Three)),
        Mark::ThrowFirst => ("Throw first…", "Throw", Some(Rank::Three)),
        Mark::SkipTake if view.rules().take.is_none() => return message,
        Mark::SkipTake => ("Don't stop to take…", "Don't take", None),
    };
    let ranks = Vec::from_iter(extra.into_iter().chain(Rank::NATURALS.iter().copied()));
    let choice = |&rank: &Rank| Choice {
        note: match view.hand.count_rank(rank) {
            0 => String::new(),
            held => format!("You hold {held}"),
        },
        chosen: marks.has(mark, rank),
        ..Choice::new(rank.code(), format!("{verb} {}", rank.word(2)))
    };
    let id = Id::Marks(table.id(), view.table.round, mark);
    message.with_menu_of_several(id, prompt, ranks.iter().map(choice), 0..=ranks.len() as u8)
}
