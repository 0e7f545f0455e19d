//! Things set in rows, like words on a page.

pub struct Flow<T> {
    /// Each thing with its distance from the left and its row.
    pub placed: Vec<(T, i32, i32)>,
    pub rows: i32,
    room: i32,
    gap: i32,
    next: i32,
    /// Whether any one thing is wider than a row.
    pub overflows: bool,
}

impl<T> Flow<T> {
    pub fn new(room: i32, gap: i32) -> Flow<T> {
        Flow {
            placed: Vec::new(),
            rows: 1,
            room,
            gap,
            next: 0,
            overflows: false,
        }
    }

    pub fn add(&mut self, thing: T, width: i32) {
        self.keep_together(width);
        self.overflows |= width > self.room;
        self.placed.push((thing, self.next, self.rows - 1));
        self.next += width + self.gap;
    }

    /// Starts a new row unless this much more fits in the present one.
    pub fn keep_together(&mut self, width: i32) {
        if self.next > 0 && self.next + width > self.room {
            (self.next, self.rows) = (0, self.rows + 1);
        }
    }

    pub fn skip(&mut self, width: i32) {
        self.next += if self.next > 0 { width } else { 0 };
    }
}
