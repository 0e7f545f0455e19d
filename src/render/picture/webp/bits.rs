//! The stream of bits, and the Huffman codes that write to it.

use std::hint::select_unpredictable;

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
        let runs = runs(&lengths, counts.len());
        let mut run_counts = [0; LENGTH_ORDER.len()];
        runs.iter().for_each(|run| run_counts[run.0] += 1);
        let run_lengths = word_lengths(&run_counts, LONGEST_LENGTH_WORD);

        // The general form, with every length given.
        bits.flag(false);
        bits.put(LENGTH_ORDER.len() as u32 - 4, 4);
        let mut by_symbol = [0; LENGTH_ORDER.len()];
        (run_lengths.iter()).for_each(|&(symbol, length)| by_symbol[symbol] = length);
        for symbol in LENGTH_ORDER {
            bits.put(by_symbol[symbol], 3);
        }
        bits.flag(false);
        let run_code = Code::canonical(&run_lengths, LENGTH_ORDER.len());
        for (symbol, extra, extra_bits) in runs {
            run_code.write(bits, symbol, (extra as u32, extra_bits));
        }
        Code::canonical(&lengths, counts.len())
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

    fn canonical(lengths: &Lengths, symbols: usize) -> Code {
        let mut words = vec![(0, 0); symbols + 1];
        // A lone symbol takes no bits.
        if lengths.len() > 1 {
            let share = |length: u8| 1_u32 << (16 - length);
            let mut next = [0; LONGEST_WORD as usize + 2];
            (lengths.iter()).for_each(|&(_, it)| next[usize::from(it) + 1] += share(it));
            (1..next.len()).for_each(|length| next[length] += next[length - 1]);
            for &(symbol, length) in lengths {
                let next = &mut next[usize::from(length)];
                words[symbol] = ((*next as u16).reverse_bits(), length);
                *next += share(length);
            }
        }
        Code(words)
    }
}

/// The symbols in use, in order, each with the length of its word.
type Lengths = [(usize, u8)];

/// Huffman code lengths. While one is too long, the counts of rare symbols are raised.
fn word_lengths(counts: &[u32], longest: u8) -> Vec<(usize, u8)> {
    let mut lengths = Vec::with_capacity(counts.len());
    lengths.extend(
        (0..counts.len())
            .filter(|&it| counts[it] > 0)
            .map(|it| (it, 1)),
    );
    let used = lengths.len();
    if used < 2 {
        lengths.resize(1, (0, 1));
        return lengths;
    }
    let mut leaves =
        Vec::from_iter((0..used).map(|n| u64::from(counts[lengths[n].0]) << 32 | n as u64));
    leaves.sort_unstable();
    let mut floor = 1;
    let root = 2 * used - 2;
    loop {
        // Each node's weight and parent. The leaves are in order, and the branches are made in order.
        let mut nodes = vec![(u64::MAX, root); root + 1];
        (0..used).for_each(|n| nodes[n].0 = (leaves[n] >> 32).max(floor));
        let mut leaf = 0;
        let mut branch = used;
        for parent in used..=root {
            let mut weight = 0;
            for _ in 0..2 {
                let is_leaf = (leaf < used) & (nodes[leaf].0 <= nodes[branch].0);
                let child = &mut nodes[select_unpredictable(is_leaf, leaf, branch)];
                (weight, child.1) = (weight + child.0, parent);
                (leaf, branch) = (leaf + usize::from(is_leaf), branch + usize::from(!is_leaf));
            }
            nodes[parent].0 = weight;
        }
        let mut depths = vec![0; nodes.len()];
        (0..root)
            .rev()
            .for_each(|node| depths[node] = depths[nodes[node].1] + 1);
        if depths[0] <= longest {
            (0..used).for_each(|n| lengths[leaves[n] as u32 as usize].1 = depths[n]);
            return lengths;
        }
        floor *= 2;
    }
}

/// Every symbol's length, with runs of zeros shortened: each a symbol, a value and that value's bits.
fn runs(lengths: &Lengths, symbols: usize) -> Vec<(usize, usize, u8)> {
    let mut runs = Vec::with_capacity(symbols);
    let mut next = 0;
    for &(symbol, length) in lengths.iter().chain([&(symbols, 0)]) {
        while next < symbol {
            let (run, zeros) = match (symbol - next).min(138) {
                zeros @ 11.. => ((18, zeros - 11, 7), zeros),
                zeros @ 3.. => ((17, zeros - 3, 3), zeros),
                _ => ((0, 0, 0), 1),
            };
            runs.push(run);
            next += zeros;
        }
        runs.extend((symbol < symbols).then_some((length.into(), 0, 0)));
        next += 1;
    }
    runs
}

#[cfg(test)]
mod tests {
    #[test]
    fn lopsided_counts_give_a_whole_code_within_the_limit() {
        let counts = Vec::from_iter((0..25).map(|n| 1 << n));
        let lengths = super::word_lengths(&counts, 15);
        assert!(lengths.iter().all(|(_, length)| (1..=15).contains(length)));
        let shares = lengths.iter().map(|(_, length)| 1 << (15 - length));
        assert_eq!(shares.sum::<u32>(), 1 << 15);
    }
}
