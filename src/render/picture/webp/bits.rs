//! The stream of bits, and the Huffman codes that write to it.

use std::{cmp::Reverse, collections::BinaryHeap};

const LONGEST_WORD: u8 = 15;
/// A code is declared by its words' lengths. Those have a code too, whose own lengths go in this order.
const LENGTH_ORDER: [usize; 19] = [
    17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
];
const LONGEST_LENGTH_WORD: u8 = 7;

/// Least significant bit first.
#[derive(Default)]
pub struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    held: u32,
}

impl Bits {
    /// At most 33 bits: the longest word, and the low bits of the farthest distance.
    pub fn put(&mut self, value: impl Into<u64>, bits: u32) {
        self.pending |= value.into() << self.held;
        self.held += bits;
        while self.held >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.held -= 32;
        }
    }

    pub fn flag(&mut self, is_set: bool) {
        self.put(is_set, 1);
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let rest = self.held.div_ceil(8) as usize;
        self.bytes.extend(&self.pending.to_le_bytes()[..rest]);
        self.bytes
    }
}

/// By symbol, its word and that word's length.
pub struct Code(Vec<(u16, u8)>);

impl Code {
    /// Makes the code for symbols that occur so many times, and tells the decoder of it.
    pub fn declare(bits: &mut Bits, counts: &[u32]) -> Code {
        let lengths = word_lengths(counts, LONGEST_WORD);
        let runs = runs(&lengths);
        let mut run_counts = [0; LENGTH_ORDER.len()];
        runs.iter().for_each(|run| run_counts[run.0] += 1);
        let run_lengths = word_lengths(&run_counts, LONGEST_LENGTH_WORD);

        // The general form, with every length given.
        bits.flag(false);
        bits.put(LENGTH_ORDER.len() as u32 - 4, 4);
        for symbol in LENGTH_ORDER {
            bits.put(run_lengths[symbol], 3);
        }
        bits.flag(false);
        let run_code = Code::canonical(&run_lengths);
        for (symbol, extra, extra_bits) in runs {
            run_code.write(bits, symbol, (extra as u32, extra_bits));
        }
        Code::canonical(&lengths)
    }

    /// The short form of a code whose only symbol is 0.
    pub fn declare_unused(bits: &mut Bits) {
        bits.put(1_u8, 4);
    }

    /// Writes a symbol, and then a value of so many bits. The symbol after the last takes none.
    pub fn write(&self, bits: &mut Bits, symbol: usize, (extra, extra_bits): (u32, u8)) {
        let (word, length) = self.0[symbol];
        bits.put(
            u64::from(word) | u64::from(extra) << length,
            (length + extra_bits).into(),
        );
    }

    fn canonical(lengths: &[u8]) -> Code {
        let mut words = vec![(0, 0); lengths.len() + 1];
        let mut used = Vec::from_iter((0..lengths.len()).filter(|&symbol| lengths[symbol] > 0));
        // A lone symbol takes no bits.
        if used.len() > 1 {
            used.sort_by_key(|&symbol| lengths[symbol]);
            let mut next = 0_u16;
            for symbol in used {
                words[symbol] = (next.reverse_bits(), lengths[symbol]);
                next = next.wrapping_add(1 << (16 - lengths[symbol]));
            }
        }
        Code(words)
    }
}

/// Huffman code lengths. While one is too long, the counts of rare symbols are raised.
fn word_lengths(counts: &[u32], longest: u8) -> Vec<u8> {
    let used = Vec::from_iter((0..counts.len()).filter(|&symbol| counts[symbol] > 0));
    let mut lengths = vec![0; counts.len()];
    if used.len() < 2 {
        lengths[used.first().copied().unwrap_or(0)] = 1;
        return lengths;
    }
    let mut floor = 1;
    loop {
        let weights = used.iter().map(|&symbol| counts[symbol].max(floor));
        let mut trees = BinaryHeap::from_iter(weights.zip(0..).map(Reverse));
        let mut parents = vec![0; used.len()];
        while let (Some(Reverse(a)), Some(Reverse(b))) = (trees.pop(), trees.pop()) {
            (parents[a.1], parents[b.1]) = (parents.len(), parents.len());
            trees.push(Reverse((a.0 + b.0, parents.len())));
            parents.push(0);
        }
        let mut depths = vec![0; parents.len()];
        for node in (0..parents.len() - 1).rev() {
            depths[node] = depths[parents[node]] + 1;
        }
        if depths.iter().all(|&depth| depth <= longest) {
            for (&symbol, depth) in used.iter().zip(depths) {
                lengths[symbol] = depth;
            }
            return lengths;
        }
        floor *= 2;
    }
}

/// Lengths with their runs of zeros shortened: each a symbol, a value and that value's bits.
fn runs(lengths: &[u8]) -> Vec<(usize, usize, u8)> {
    let mut runs = Vec::new();
    let zeros = lengths.chunk_by(|a, b| (*a, *b) == (0, 0));
    for run in zeros.flat_map(|run| run.chunks(138)) {
        match run.len() {
            11.. => runs.push((18, run.len() - 11, 7)),
            3.. => runs.push((17, run.len() - 3, 3)),
            _ => runs.extend(run.iter().map(|&length| (length.into(), 0, 0))),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    #[test]
    fn lopsided_counts_give_a_whole_code_within_the_limit() {
        let counts = Vec::from_iter((0..25).map(|n| 1 << n));
        let lengths = super::word_lengths(&counts, 15);
        assert!(lengths.iter().all(|length| (1..=15).contains(length)));
        let shares = lengths.iter().map(|length| 1 << (15 - length));
        assert_eq!(shares.sum::<u32>(), 1 << 15);
    }
}
