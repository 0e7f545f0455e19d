//! The chart at a game's end: a line for each side, through its total after each round.

use super::{
    felt::{self, GAP, LEFT, PADDING, RIGHT, ROOM, TOP},
    labels::Labels,
    paint::{Area, Canvas, Ink, Pen},
    scores::{BANNER, banner},
};
use crate::render::{Scene, words::points};

const INKS: [Ink; 8] = [
    Ink::Red,
    Ink::Blue,
    Ink::Felt,
    Ink::Purple,
    Ink::WoodLight,
    Ink::Black,
    Ink::Stitch,
    Ink::Edge,
];
const SCALE_PEN: Pen = Pen::plain(22, Ink::Pencil);
/// Each line ends in its side's name and total, so that colour is not needed to tell it.
const LABEL_WIDTH: i32 = 196;
const LABEL_HEIGHT: i32 = 54;
const LEADER: i32 = 26;
const SHORTEST_PLOT: i32 = 330;
const MARGIN: i32 = 32;
const MOST_GRID_LINES: i32 = 6;
/// Past this many rounds, only some are numbered, and only the last has a dot.
const MOST_ROUNDS_MARKED: usize = 8;

/// Where rounds and totals lie on the paper.
struct Plot {
    area: Area,
    rounds: usize,
    lowest: i32,
    highest: i32,
}

impl Plot {
    fn x(&self, round: usize) -> i32 {
        self.area.x + self.area.width * round as i32 / self.rounds.max(1) as i32
    }

    fn y(&self, total: i32) -> i32 {
        let share = f64::from(total - self.lowest) / f64::from(self.highest - self.lowest);
        self.area.bottom() - (share * f64::from(self.area.height)).round() as i32
    }
}

pub fn draw(scene: Scene) -> Canvas {
    let table = scene.table;
    let labels = Labels::new(scene);
    let lines = Vec::from_iter((0..table.sides.len()).map(|side| {
        let totals = table.scores.iter().scan(0, |total, round| {
            *total += round.sides[side].total();
            Some(*total)
        });
        Vec::from_iter([0].into_iter().chain(totals))
    }));
    let grid = grid(lines.iter().flatten().copied());
    let widths = grid.iter().map(|&total| SCALE_PEN.width(&points(total)));
    let left = LEFT + 2 * PADDING + widths.max().unwrap_or(0);
    let height = SHORTEST_PLOT.max((lines.len() as i32 - 1) * LABEL_HEIGHT);
    let paper = Area::new(LEFT, TOP + BANNER + GAP, ROOM, height + 2 * MARGIN + 44);
    let width = RIGHT - PADDING - LABEL_WIDTH - LEADER - left;
    let plot = Plot {
        area: Area::new(left, paper.y + MARGIN, width, height),
        rounds: table.scores.len(),
        lowest: grid[0],
        highest: grid[grid.len() - 1],
    };

    let mut canvas = felt::laid_for(paper.bottom() - TOP, scene.title, "Scores by round");
    banner(&mut canvas, &labels);
    canvas.rounded(paper, 12, Ink::Paper);
    axes(&mut canvas, &plot, &grid);
    let standings = scene.standings();
    let ends = standings
        .iter()
        .map(|&side| plot.y(lines[side][plot.rounds]));
    let places = spread_out(ends.collect(), plot.area.bottom());
    // The leader last, so that its line lies on top.
    for (&side, y) in standings.iter().zip(places).rev() {
        let ink = INKS[side % INKS.len()];
        let spots = lines[side].iter().enumerate();
        let spots = Vec::from_iter(spots.map(|(round, &total)| (plot.x(round), plot.y(total))));
        canvas.line(&spots, 4.0, ink);
        let first_dot = if plot.rounds > MOST_ROUNDS_MARKED {
            plot.rounds
        } else {
            1
        };
        for &(x, y) in &spots[first_dot..] {
            canvas.rounded(Area::new(x - 6, y - 6, 12, 12), 6, ink);
        }
        let x = plot.area.right() + LEADER;
        let pen = Pen::bold(22, ink);
        canvas.line(&[spots[plot.rounds], (x - 4, y)], 1.5, ink);
        canvas.write(&labels.side(side, pen, LABEL_WIDTH), (x, y - 12), pen);
        let total = points(lines[side][plot.rounds]);
        canvas.write(&total, (x, y + 13), Pen::plain(22, Ink::Black));
    }
    canvas
}

/// Round numbers, evenly spaced, from below the lowest total to above the highest.
fn grid(totals: impl Iterator<Item = i32>) -> Vec<i32> {
    let (low, high) = totals.fold((0, 1), |(low, high), it| (it.min(low), it.max(high)));
    let span = |step: i32| low.div_euclid(step)..=-(-high).div_euclid(step);
    let mut steps = (1..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_i32.pow(power)));
    let step = steps.find(|&step| span(step).end() - span(step).start() <= MOST_GRID_LINES);
    let step = step.unwrap_or(1_000_000_000);
    span(step).map(|line| line * step).collect()
}

fn axes(canvas: &mut Canvas, plot: &Plot, grid: &[i32]) {
    let area = plot.area;
    for &total in grid {
        let y = plot.y(total);
        let ink = if total == 0 {
            Ink::Edge
        } else {
            Ink::PaperDark
        };
        canvas.fill(Area::new(area.x, y - 1, area.width, 2), ink);
        let at = (area.x - PADDING, y);
        canvas.write(&points(total), at, SCALE_PEN.to_the_right());
    }
    let every = plot.rounds.div_ceil(MOST_ROUNDS_MARKED).max(1);
    for round in (1..=plot.rounds).rev().step_by(every) {
        let at = (plot.x(round), area.bottom() + 26);
        canvas.write(&round.to_string(), at, SCALE_PEN.centred());
    }
    let at = (area.middle().0, area.bottom() + 54);
    canvas.write("After round", at, SCALE_PEN.centred());
}

/// Moves labels, which are in order from the top, just enough that none overlap or pass the bottom.
fn spread_out(mut places: Vec<i32>, bottom: i32) -> Vec<i32> {
    for n in 1..places.len() {
        places[n] = places[n].max(places[n - 1] + LABEL_HEIGHT);
    }
    for (below, place) in (0..).zip(places.iter_mut().rev()) {
        *place = (*place).min(bottom - below * LABEL_HEIGHT);
    }
    places
}
