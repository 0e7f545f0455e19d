//! **Learn**: the lesson, on the panel of a real game.

use super::screens::ways_to_play;
use crate::{
    discord::{
        kit::{Button, Id, Interaction, Message, Outcome, Reader, Reply, Tone, UnknownId},
        play::panel::{Control, Help, Panel, Screen},
    },
    engine::{Phase, Stamp},
    host::Lesson,
    render::{BookNames, Drawing, Look, Scene, names::clean},
};

const WRONG_TAP: &str = "A real game allows that. Here, tap the button with the ★.";

/// `control` is empty to show a step as it begins.
pub async fn press(interaction: &Interaction, mut step: usize, control: &str) -> Outcome {
    let (mut screen, mut note) = (Screen::Main, "");
    if !control.is_empty() {
        let control = Control::parse(control).ok_or(UnknownId)?;
        let lesson = Lesson::at(step);
        match lesson.next() {
            Some((action, _)) if control.makes(action, &lesson.view()) => step += 1,
            _ if control.is_move() => note = WRONG_TAP,
            _ => screen = control.screen(),
        }
    }
    let reader = interaction.reader().await?;
    let books = interaction.book_names().await?;
    let mut message = draw(interaction, step, &screen, reader, books);
    message.content = format!("{note}\n{}", message.content).trim_start().into();
    Ok(Reply::aside(interaction, message.naming_books(books)))
}

fn draw(
    interaction: &Interaction,
    step: usize,
    screen: &Screen,
    reader: Reader,
    books: BookNames,
) -> Message {
    let lesson = Lesson::at(step);
    let view = lesson.view();
    let scene = Scene {
        title: "Lesson",
        names: &[clean(&interaction.caller.name), "Computer".into()],
        table: view.table,
        winners: None,
        look: Look {
            books,
            large_print: reader.large_print,
        },
    };
    let Some((action, words)) = lesson.next() else {
        let points = reader.style.points(view.table.totals()[0]);
        let text = format!(
            "**You went out, with {points} points.** A real game has more rounds, and the ★ is only a suggestion. Ready?"
        );
        let with_others = ways_to_play().into_iter();
        return Message::text(text)
            .with_picture(reader.pictures.then(|| Drawing::scores(scene)))
            .with_buttons(with_others.filter(|_| interaction.caller.server.is_some()))
            .with_buttons([Button::new(Id::Practice, "Play the computer", Tone::Main)]);
    };
    let panel = Panel {
        scene,
        drawn_names: &[],
        players: &[],
        view,
        stamp: Stamp::default(),
        can_undo: false,
        has_begun: view.table.phase == Phase::Play,
        help: Help::Taught(action),
        style: reader.style,
        pictures: reader.pictures,
        hints: false,
        asks_first: false,
        id_prefix: &Id::Lesson(step, String::new()).to_string(),
        log_id: None,
        say_id: None,
    };
    panel.draw(screen).headed(words)
}
