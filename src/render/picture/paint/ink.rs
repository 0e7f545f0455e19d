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

/// Colours closer than this, squared, share a place in the palette.
const ALIKE: u32 = 400;
const PLACES: usize = 256;

/// Begins as the inks, in order, and grows as soft edges mix them.
#[derive(Clone)]
pub struct Palette {
    colours: Vec<Rgb>,
    /// By ink, and then by the colour underneath.
    mixes: Vec<[Option<u8>; PLACES]>,
}

impl Palette {
    pub fn new() -> Palette {
        let rgb = |hex: &u32| [(hex >> 16) as u8, (hex >> 8) as u8, *hex as u8];
        Palette {
            colours: HEXES.iter().map(rgb).collect(),
            mixes: vec![[None; PLACES]; HEXES.len()],
        }
    }

    /// The colour of a pixel that an ink half covers.
    pub fn mix(&mut self, under: u8, ink: Ink) -> u8 {
        self.mixes[ink as usize][usize::from(under)].unwrap_or_else(|| self.mix_anew(under, ink))
    }

    #[cold]
    fn mix_anew(&mut self, under: u8, ink: Ink) -> u8 {
        let below = self.colours[usize::from(under)];
        let above = self.colours[ink as usize];
        let place = self.place_of([0, 1, 2].map(|n| below[n].midpoint(above[n])));
        self.mixes[ink as usize][usize::from(under)] = Some(place);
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
