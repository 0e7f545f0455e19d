//! What each picture says to someone who cannot see it.

use crate::{
    engine::{RoundEnd, SeatView, text::count},
    render::{
        Scene, names,
        text::{self, Style::Alt},
        verbatim,
        words::{first_to_fit, joined},
    },
};

const LONGEST: usize = 1024;

pub fn table(scene: Scene) -> String {
    with_clean_names(scene, |scene| {
        let books = |side: usize| {
            let name = scene.side_name(side);
            let books = scene.table.sides[side].book_count();
            format!("{name}: {books}")
        };
        let briefest = std::iter::once_with(|| {
            let books = joined((0..scene.table.sides.len()).map(books), "\n");
            format!("{}\n{books}", opening(scene))
        });
        fullest(text::table_wordings(scene, Alt).chain(briefest))
    })
}

pub fn hand(scene: Scene, view: &SeatView) -> String {
    with_clean_names(scene, |scene| {
        let hand = text::hand(scene, view, Alt);
        let own = scene.table.side_of(view.seat);
        let rests: [&dyn Fn() -> String; _] = [
            &|| text::table(scene, Alt),
            &|| format!("{}\n{}", opening(scene), text::side(scene, own, Alt)),
            &|| opening(scene),
        ];
        fullest(rests.iter().map(|rest| format!("{hand}\n{}", rest())))
    })
}

pub fn round_end(scene: Scene, end: &RoundEnd) -> String {
    with_clean_names(scene, |scene| {
        let sides = (0..scene.table.sides.len()).map(|side| text::side(scene, side, Alt));
        let sides = joined(sides, "\n");
        let held = || text::cards_left_wordings(scene, end, Alt);
        fullest(held().map(|held| format!("{held}\n{sides}")).chain(held()))
    })
}

pub fn scores(scene: Scene) -> String {
    with_clean_names(scene, |scene| {
        let finished = scene.table.scores.len();
        let totals = scene.table.totals();
        let result = text::result(scene, Alt, None);
        let rounds = format!("{result}\n{}", text::scores(scene, Alt));
        let last = finished.checked_sub(1);
        let sheet = last.map_or(String::new(), |last| text::round_sheet(scene, last, Alt));
        let total = |side| format!("{}: {}", scene.side_name(side), totals[side]);
        let totals = joined(scene.standings().into_iter().map(total), "\n");
        let brief = format!(
            "{result}\nTotals after {}\n{totals}",
            count(finished, "round")
        );
        fullest([format!("{rounds}\n{sheet}"), rounds, brief])
    })
}

fn opening(scene: Scene) -> String {
    let status = text::status(scene, Alt, None);
    let waiting = text::waiting(scene, Alt);
    format!("{status}\n{waiting}")
}

fn with_clean_names(scene: Scene, describe: impl Fn(Scene) -> String) -> String {
    let names = &Vec::from_iter(scene.names.iter().map(|name| verbatim(&names::clean(name))));
    let text = describe(Scene { names, ..scene });
    first_to_fit(LONGEST, [scene.look.books.reword(&text)])
}

/// The first wording that fits on one line. A screen reader pauses at a full stop, and not at a line's end.
fn fullest(wordings: impl IntoIterator<Item = String>) -> String {
    let on_one_line = |text: String| {
        let lines = text.lines().filter(|line| !line.is_empty());
        let stop = |line: &str| if line.ends_with('.') { "" } else { "." };
        joined(lines.map(|line| [line, stop(line)].concat()), " ")
    };
    first_to_fit(LONGEST, wordings.into_iter().map(on_one_line))
}
