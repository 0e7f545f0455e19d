//! Things set in rows, like words on a page.

pub struct Flow<T> {
    /// Each thing with its distance from the left and its row.
    pub placed: Vec<(T, i32, i32)>,
    /// Where each row's last thing ends.
    ends: Vec<i32>,
    room: i32,
    gap: i32,
    next: i32,
}

impl<T> Flow<T> {
    pub fn new(room: i32, gap: i32) -> Flow<T> {
        Flow {
            placed: Vec::new(),
            ends: vec![0],
            room,
            gap,
            next: 0,
        }
    }

    pub fn rows(&self) -> i32 {
        self.ends.len() as i32
    }

    /// Whether any one thing is wider than a row.
    pub fn overflows(&self) -> bool {
        self.ends.iter().any(|&end| end > self.room)
    }

    /// How far right a row must move to be in the middle.
    pub fn to_centre(&self, row: i32) -> i32 {
        (self.room - self.ends[row as usize]) / 2
    }

    pub fn add(&mut self, thing: T, width: i32) {
        self.keep_together(width);
        let row = self.rows() - 1;
        self.placed.push((thing, self.next, row));
        self.ends[row as usize] = self.next + width;
        self.next += width + self.gap;
    }

    /// Starts a new row unless this much more fits in the present one.
    pub fn keep_together(&mut self, width: i32) {
        if self.next > 0 && self.next + width > self.room {
            self.next = 0;
            self.ends.push(0);
        }
    }

    pub fn skip(&mut self, width: i32) {
        self.next += if self.next > 0 { width } else { 0 };
    }
}
