//! What each picture says to someone who cannot see it.

use crate::{
    engine::{SeatView, text::count},
    render::{
        Scene, names,
        text::{self, Style},
        words::{first_to_fit, joined},
    },
};

const LONGEST: usize = 1024;
const STYLE: Style = Style::Spoken;

pub fn table(scene: Scene) -> String {
    described(scene, |scene| {
        let opening = format!(
            "{}\n{}",
            text::status(scene, STYLE),
            text::waiting(scene, STYLE)
        );
        let books = |side: usize| {
            let (name, books) = (scene.side_name(side), scene.table.sides[side].book_count());
            format!("{name}: {books}")
        };
        let books = joined((0..scene.table.sides.len()).map(books), "\n");
        text::table_wordings(scene, STYLE)
            .chain([format!("{opening}\n{books}")])
            .collect()
    })
}

pub fn hand(scene: Scene, view: &SeatView) -> String {
    described(scene, |scene| {
        let hand = text::hand(scene, view, STYLE);
        let (status, waiting) = (text::status(scene, STYLE), text::waiting(scene, STYLE));
        let brief = format!("{hand}\n{status}\n{waiting}");
        let own = text::side(scene, scene.table.side_of(view.seat), STYLE);
        let whole = format!("{hand}\n{}", text::table(scene, STYLE));
        vec![whole, format!("{brief}\n{own}"), brief]
    })
}

pub fn scores(scene: Scene) -> String {
    described(scene, |scene| {
        let (finished, totals) = (scene.table.scores.len(), scene.table.totals());
        let result = text::result(scene, STYLE);
        let rounds = format!("{result}\n{}", text::scores(scene, STYLE));
        let last = finished.checked_sub(1);
        let sheet = last.map_or(String::new(), |last| text::round_sheet(scene, last, STYLE));
        let total = |side| format!("{}: {}", scene.side_name(side), totals[side]);
        let totals = joined(scene.standings().into_iter().map(total), "\n");
        let brief = format!(
            "{result}\nTotals after {}\n{totals}",
            count(finished, "round")
        );
        vec![format!("{rounds}\n{sheet}"), rounds, brief]
    })
}

/// The fullest of the wordings that fits, with clean names and each line a sentence.
fn described(scene: Scene, wordings: impl Fn(Scene) -> Vec<String>) -> String {
    let names: Vec<_> = scene.names.iter().map(|name| names::clean(name)).collect();
    let sentences = |text: String| {
        let text = text.replace("**", "");
        let lines = text.lines().filter(|line| !line.is_empty());
        joined(
            lines.map(|line| format!("{}.", line.trim_end_matches('.'))),
            " ",
        )
    };
    let wordings = wordings(Scene {
        names: &names,
        ..scene
    });
    first_to_fit(LONGEST, wordings.into_iter().map(sentences))
}
