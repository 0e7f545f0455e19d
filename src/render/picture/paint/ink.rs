//! The colours, and the palette that one picture mixes from them.

type Rgb = [u8; 3];

macro_rules! inks {
    ($($name:ident = $hex:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Ink { $($name),* }
        const HEXES: &[u32] = &[$($hex),*];
    };
}

inks! {
    Wood = 0x5A_36_1E,
    WoodLight = 0x86_56_31,
    Felt = 0x1E_6E_49,
    FeltDark = 0x15_55_38,
    Shadow = 0x0C_3A_26,
    Stitch = 0x5C_A0_7F,
    Chalk = 0xCB_E6_D6,
    White = 0xFF_FF_FF,
    Edge = 0x8F_94_98,
    Black = 0x1B_1D_24,
    Red = 0xC4_1E_2E,
    Blue = 0x25_4E_9C,
    Sky = 0xCF_E9_FF,
    Gold = 0xFF_CF_4D,
    Straw = 0xFF_E9_A3,
    Purple = 0x67_35_9E,
    Paper = 0xFB_F7_EA,
    PaperDark = 0xEE_E7_D2,
    Pencil = 0x5B_5A_55,
}

/// A soft edge covers a pixel in so many steps. Pictures are shown at about half size, which
/// smooths them further, and each step more adds a seventh to a file.
pub const FULL_COVER: u8 = 2;
/// Colours closer than this, squared, share a place in the palette.
const ALIKE: u32 = 400;
const PLACES: usize = 256;
/// No place in the palette has this number.
const UNMIXED: u16 = u16::MAX;

/// What one ink makes of a pixel: by cover, then by the colour underneath.
type Mixes = [[u16; PLACES]; FULL_COVER as usize + 1];

/// Begins as the inks, in order, and grows as soft edges mix them.
pub struct Palette {
    colours: Vec<Rgb>,
    /// By ink.
    mixes: Vec<Mixes>,
}

impl Palette {
    pub fn new() -> Palette {
        let rgb = |hex: &u32| [(hex >> 16) as u8, (hex >> 8) as u8, *hex as u8];
        let mixes = |ink: usize| {
            let mut mixes: Mixes = [[UNMIXED; PLACES]; _];
            mixes[0] = std::array::from_fn(|under| under as u16);
            mixes[usize::from(FULL_COVER)] = [ink as u16; PLACES];
            mixes
        };
        Palette {
            colours: HEXES.iter().map(rgb).collect(),
            mixes: (0..HEXES.len()).map(mixes).collect(),
        }
    }

    /// Lays an ink over a run of pixels. No cover and full cover are looked up
    /// like the rest, since a branch on them could not be predicted.
    pub fn lay(&mut self, ink: Ink, pixels: &mut [u8], covers: &[u8]) {
        let mut mixes = &self.mixes[ink as usize];
        for (pixel, &cover) in pixels.iter_mut().zip(covers) {
            let known = mixes[usize::from(cover)][usize::from(*pixel)];
            if known == UNMIXED {
                *pixel = self.mix(*pixel, ink, cover);
                mixes = &self.mixes[ink as usize];
            } else {
                *pixel = known as u8;
            }
        }
    }

    /// The colour of a pixel that an ink partly covers.
    #[cold]
    fn mix(&mut self, under: u8, ink: Ink, cover: u8) -> u8 {
        let (below, above) = (self.colours[usize::from(under)], self.colours[ink as usize]);
        let (share, whole) = (u16::from(cover), u16::from(FULL_COVER));
        let blend = |n: usize| u16::from(below[n]) * (whole - share) + u16::from(above[n]) * share;
        let place = self.place_of([0, 1, 2].map(|n| (blend(n) / whole) as u8));
        self.mixes[ink as usize][usize::from(cover)][usize::from(under)] = place.into();
        place
    }

    fn place_of(&mut self, wanted: Rgb) -> u8 {
        let distance = |colour: &Rgb| -> u32 {
            let square = |n: usize| u32::from(colour[n].abs_diff(wanted[n])).pow(2);
            square(0) + square(1) + square(2)
        };
        match self.colours.iter().map(distance).zip(0..=u8::MAX).min() {
            Some((apart, place)) if apart < ALIKE || self.colours.len() == PLACES => place,
            _ => {
                self.colours.push(wanted);
                (self.colours.len() - 1) as u8
            }
        }
    }

    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }
}
