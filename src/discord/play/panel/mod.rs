//! A player's private panel: a position goes in, a message comes out.
//!
//! Nothing is remembered between presses. Whatever a screen needs, such as a
//! half-built lay, travels in the ids of its controls.

mod builder;
mod changes;
mod confirm;
mod control;
mod frame;
mod help;
mod options;
mod page;
mod selection;
mod turn;
mod words;

use self::frame::Face;
use crate::{
    discord::kit::{File, Message},
    engine::{Move, Phase, SeatView, Stamp},
    players::{self, Hint},
    render::{
        Drawing, Scene,
        picture::Webp,
        text::{self, Style},
    },
};

pub use control::{Control, Screen};

/// Where the star goes.
#[derive(Clone, Copy)]
pub enum Help<'a> {
    /// On the computer's suggestion.
    Star,
    Given(&'a Hint),
    /// On the lesson's move, which has words of its own.
    Taught(&'a Move),
    /// Nowhere. Whole lays are still offered, by fixed recipes.
    None,
}

pub struct Panel<'a> {
    /// With names as people gave them, not yet escaped.
    pub scene: Scene<'a>,
    /// By seat, the names as the picture shows them. If there are none, it shows the scene's.
    pub drawn_names: &'a [String],
    /// Who played each of the table's recent turns, ready to show. Where it has none, the seat's holder did.
    pub players: &'a [String],
    pub view: SeatView<'a>,
    pub stamp: Stamp,
    pub can_undo: bool,
    /// They have made a move of this turn, and so have seen what came before it.
    pub has_begun: bool,
    pub help: Help<'a>,
    /// `Spoken` is the text-only mode.
    pub style: Style,
    pub pictures: bool,
    pub hints: bool,
    /// Every discard asks first.
    pub asks_first: bool,
    /// At most 16 characters. Every id starts with it.
    pub id_prefix: &'a str,
    /// The id of the button that opens the log, if there is one.
    pub log_id: Option<&'a str>,
    /// The same for the phrases.
    pub say_id: Option<&'a str>,
}

impl Panel<'_> {
    /// A screen that does not fit the position gives way to the main one.
    pub fn draw(&self, screen: &Screen) -> Message {
        if matches!(self.help, Help::Star) && self.view.is_to_move() {
            // Worked out once, for all that this screen says of it.
            let hint = players::hint(&self.view, |card| text::card(card, self.style));
            let help = Help::Given(&hint);
            return Panel { help, ..*self }.draw(screen);
        }
        let aside = match screen {
            Screen::Changes => self.changes(),
            Screen::Discards => self.discarding(),
            Screen::Build(tool, selection) => self.builder(*tool, selection),
            Screen::Confirm(deed) => self.confirmation(deed),
            Screen::Main | Screen::Table | Screen::Hint | Screen::Say(_) => None,
        };
        let face = aside.unwrap_or_else(|| self.main_face(screen));
        let page = self.page(&face.prompt);
        let message = if self.has_pictures() {
            Message {
                file: Some(self.picture(screen)),
                unabridged: Some(page),
                ..Message::page(self.brief_page(screen, &face.prompt))
            }
        } else {
            Message::page(page)
        };
        Message {
            rows: face.rows,
            ..message
        }
    }

    fn main_face(&self, screen: &Screen) -> Face {
        match (self.view.is_to_move(), self.view.table.phase) {
            (true, Phase::Answer) => self.answering(screen),
            (_, Phase::Deal | Phase::Over) => self.waiting(screen),
            _ if self.view.me().must_pick => self.picking(screen),
            (true, Phase::Draw) => self.drawing(screen),
            (true, _) => self.playing(screen),
            (false, _) => self.waiting(screen),
        }
    }

    fn has_pictures(&self) -> bool {
        self.pictures && self.style != Style::Spoken
    }

    fn picture(&self, screen: &Screen) -> File {
        // The mover's own table shows the turn so far.
        let scene = Scene {
            table: self.view.table,
            names: if self.drawn_names.is_empty() {
                self.scene.names
            } else {
                self.drawn_names
            },
            ..self.scene
        };
        File::from(match screen {
            Screen::Table => Drawing::table(scene),
            _ => Drawing::hand(scene, &self.view),
        })
    }
}

impl From<Drawing> for File {
    fn from(drawing: Drawing) -> File {
        let Webp { name, bytes, alt } = drawing.into_webp();
        File { name, bytes, alt }
    }
}
