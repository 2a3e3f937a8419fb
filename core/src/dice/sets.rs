//! The dice that come in the box.

use super::{BoggleDie, Face};

const NEW: &[u8] = b"aaeegn elrtty waoott abbjoo ehrtvw cimotu distty eiosst \
    ydelrv achops uhimnq eeinsu eeghnw affkps hlnnrz xdeilr ";

const CLASSIC: &[u8] = b"aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx \
    denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw ";

const BIG: &[u8] = b"aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz \
    ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu \
    fiprsy gorrvw iprrry nootuw ooottu ";

const FRENCH: &[u8] = b"aaeiot abilrt abjmo5 acdemp acelrs adenvz afiorx aimors \
    denost eefhis egintv eglnuy ehinrs eilruw eknotu elpstu ";

const SUPER_BIG: &[u8] = b"aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn \
    aeilmn aeinou afirsy 0123q4 bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot \
    dhhlor dhhnow dhlnor ehilrs eiilst eilpst eio### emottt ensssu gorrvw hirstv \
    hoprst iprsyy jkqwxz nootuw ooottu ";

/// The faces that the digits in a listing stand for. The last is a plain Q.
const PAIRS: [[u8; 2]; 6] = [*b"an", *b"er", *b"he", *b"in", *b"th", *b"q\0"];

/// A published set of dice. All but the standard one come from players' listings, and editions differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DiceSet {
    /// The standard 16 dice.
    #[default]
    New,
    /// The 16 dice of the earlier editions.
    Classic,
    /// 25 dice, for words of four letters or more.
    Big,
    /// 36 dice, with two-letter and blocked faces, for words of four letters or more.
    SuperBig,
    /// The 16 dice of the French edition, with a plain Q.
    French,
}

impl DiceSet {
    /// The set's dice, each with its first face up.
    #[inline]
    pub(super) fn dice(self) -> impl ExactSizeIterator<Item = BoggleDie> {
        let listing = match self {
            Self::New => NEW,
            Self::Classic => CLASSIC,
            Self::Big => BIG,
            Self::SuperBig => SUPER_BIG,
            Self::French => FRENCH,
        };
        listing.as_chunks::<7>().0.iter().map(|&[faces @ .., _]| BoggleDie::new(faces.map(face)))
    }
}

fn face(symbol: u8) -> Face {
    match PAIRS.get(usize::from(symbol.wrapping_sub(b'0'))) {
        Some(&[first, second]) => Face::of([first.into(), second.into(), '\0']),
        None => Face::printed(symbol.into()),
    }
}
