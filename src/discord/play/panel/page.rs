//! The panel's text: what has happened, the table, the hand, and what to do.

use super::Panel;
use crate::{
    engine::{Phase, Seat},
    render::{Scene, names, text},
};

/// In UTF-16 units. The rest of an embed is left for the footer and a notice.
const LONGEST: usize = 3700;

impl Panel<'_> {
    /// A player's name, safe to put in a message.
    pub(super) fn name(&self, seat: Seat) -> String {
        names::escape(&names::clean(&self.scene.name(seat)))
    }

    /// Only the prompt differs between screens, so that the buttons below keep their place.
    pub(super) fn page(&self, prompt: &str) -> String {
        let view = &self.view;
        let style = self.style;
        let seats = 0..view.table.players.len();
        let names: Vec<_> = seats.map(|seat| self.name(seat)).collect();
        let scene = Scene {
            title: "",
            names: &names,
            table: view.table,
            winners: None,
        };
        let hand = text::hand(scene, view, style);
        let mut status = text::status(scene, style, Some(view.seat));
        if !view.is_to_move() {
            status += &format!("\n{}", text::waiting(scene, style));
        }
        let own_side = || text::side(scene, view.table.side_of(view.seat), style);
        let table = if self.has_pictures() {
            status.clone()
        } else {
            text::table(scene, style)
        };
        let news = self.news(scene);
        let page = |news: &[String], table: &str| {
            let parts = [&news.join("\n"), table, &hand, prompt];
            let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            parts.join("\n\n")
        };
        // The most crowded tables lose the oldest news first, and then the other sides.
        (0..=news.len())
            .map(|dropped| page(&news[dropped..], &table))
            .chain(std::iter::once_with(|| {
                page(&[], &format!("{status}\n{}", own_side()))
            }))
            .find(|page| page.encode_utf16().count() <= LONGEST)
            .unwrap_or_else(|| page(&[], &status))
    }

    /// The turns since this player's last, or that turn itself if it was the latest.
    fn news(&self, scene: Scene) -> Vec<String> {
        let table = self.view.table;
        let seat = self.view.seat;
        let mut turns: Vec<_> = table.turns_since(seat).collect();
        if turns.is_empty() {
            turns.extend(table.recent.back());
        }
        let tell = |turn| text::turn(scene, turn, self.style, None);
        let places = table.recent.len() - turns.len()..;
        let line = |(&turn, place)| match self.players.get::<usize>(place) {
            Some(player) => text::turn_by(player, turn, self.style),
            None => tell(turn),
        };
        let mut lines: Vec<_> = turns.iter().zip(places).map(line).collect();
        let earlier = turns.iter().filter(|turn| turn.round < table.round).count();
        if earlier > 0 {
            lines.insert(earlier, format!("Round {} was dealt.", table.round + 1));
        }
        if table.phase == Phase::Answer {
            lines.push(tell(&table.turn));
        }
        lines
    }
}
