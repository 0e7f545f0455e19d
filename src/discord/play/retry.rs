//! **Try it again**: one decision of a review, played over in private. Nothing is stored.
//!
//! A lay travels in the ids of the discards that follow it.

use super::panel::{Control, Help, Panel, Screen};
use crate::{
    discord::{
        history::handlers::review_of,
        kit::{
            Button, Id, Interaction, Message, Names, Outcome, Page, Reader, Reply, Tone, UnknownId,
            page_button, title,
        },
    },
    engine::{Move, SeatView, Stamp, typed::Intent},
    host::{Table, background::REVIEWING},
    ids::TableId,
    players::{
        Effort,
        review::{Finding, Retry, retry},
    },
    render::Scene,
};

/// Between a lay's control and the next one.
const THEN: char = '~';

/// One page of a review, being played over.
struct Attempt<'a> {
    table: &'a Table,
    rounds: usize,
    page: usize,
    finding: &'a Finding,
    reader: Reader,
}

/// Where the presses so far have led.
enum Progress {
    Asking(Box<Message>),
    Decided(Vec<Move>),
}

/// `controls` is empty to begin.
pub async fn press(
    interaction: &Interaction,
    id: TableId,
    (rounds, page): (usize, usize),
    controls: &str,
) -> Outcome {
    let table = interaction.look(id).await?;
    table.require_unsealed()?;
    let rounds = rounds.min(table.public().map_or(0, |game| game.scores.len()));
    let review = review_of(interaction, &table, rounds).await?;
    let attempt = Attempt {
        table: &table,
        rounds,
        page,
        finding: review.findings().nth(page).ok_or(UnknownId)?.1,
        reader: interaction.reader().await?,
    };
    let message = match attempt.follow(controls).ok_or(UnknownId)? {
        Progress::Asking(panel) => *panel,
        Progress::Decided(moves) => {
            let finding = attempt.finding.clone();
            attempt.verdict(
                REVIEWING
                    .run(move || retry(&finding, &moves, Effort::FULL))
                    .await,
            )
        }
    };
    Ok(Reply::aside(
        interaction,
        message.naming_books(table.book_names()),
    ))
}

impl Attempt<'_> {
    /// None for a forged id.
    fn follow(&self, controls: &str) -> Option<Progress> {
        let view = self.finding.decision.view();
        let show = |view: &SeatView, laid: &str, screen| {
            Some(Progress::Asking(Box::new(self.panel(view, laid, &screen))))
        };
        if controls.is_empty() {
            return show(&view, "", Screen::Main);
        }
        let (first, next) = controls.split_once(THEN).unwrap_or((controls, ""));
        let control = Control::parse(first)?;
        let groups = match control.intent(&view) {
            Some(Intent::Play(Move::Meld(groups))) => groups,
            Some(Intent::Play(action)) => return Some(Progress::Decided(vec![action])),
            _ => return show(&view, "", control.screen()),
        };
        let lay = Move::Meld(groups.clone());
        let laid = format!("{first}{THEN}");
        let discarding = view.supposing(&groups, |after| {
            let Some(control) = Control::parse(next) else {
                return show(after, &laid, Screen::Discards);
            };
            match (control.intent(after), control.screen()) {
                (Some(Intent::Play(discard @ Move::Discard(_))), _) => {
                    Some(Progress::Decided(vec![lay.clone(), discard]))
                }
                (_, question @ Screen::Confirm(_)) => show(after, &laid, question),
                _ => show(&view, "", Screen::Main),
            }
        });
        discarding.unwrap_or(Some(Progress::Decided(vec![lay])))
    }

    fn id(&self, controls: &str) -> Id {
        Id::Retry(self.table.id(), (self.rounds, self.page), controls.into())
    }

    fn heading(&self) -> String {
        let turn = self.finding.decision.turn() + 1;
        format!(
            "{} · Turn {turn} again, just for practice.",
            title(self.table)
        )
    }

    fn panel(&self, view: &SeatView, laid: &str, screen: &Screen) -> Message {
        let names = Names::at(self.table, self.finding.decision.turn()).for_reader(self.reader);
        let (drawn, _) = names.scenes_of(self.table, view.table);
        let panel = Panel {
            scene: Scene {
                names: &self.table.seats().names(),
                ..drawn
            },
            drawn_names: drawn.names,
            players: &[],
            view: *view,
            stamp: Stamp::default(),
            can_undo: false,
            has_begun: true,
            help: Help::None,
            style: self.reader.style,
            pictures: self.reader.pictures,
            hints: false,
            asks_first: false,
            id_prefix: &self.id(laid).to_string(),
            log_id: None,
            say_id: None,
        };
        panel.draw(screen).headed(self.heading())
    }

    fn verdict(&self, retry: Retry) -> Message {
        let points = |gain: i32| self.reader.style.points(gain.abs());
        let verdict = match retry {
            Retry::Repeats => "That is just what you played in the game.".into(),
            Retry::Level => "I can see little to choose between that and what you played.".into(),
            Retry::Differs(gain @ 1.., why) => {
                format!(
                    "**Better** than what you played, by about {} points. {why}",
                    points(gain)
                )
            }
            Retry::Differs(gain, why) => {
                format!(
                    "What you played was better, by about {} points. {why}",
                    points(gain)
                )
            }
        };
        Message::text(format!("{}\n{verdict}", self.heading())).with_buttons([
            Button::new(self.id(""), "Try it again", Tone::Plain),
            page_button(
                self.table,
                Page::Review(self.rounds, self.page),
                "Back to the review",
            ),
        ])
    }
}
