#![no_std]
#![no_main]

use semihosting::{println, process};

#[cortex_m_rt::entry]
fn main() -> ! {
    shake(nrf51_hal::pac::Peripherals::take().unwrap());
    look_up().unwrap();
    process::exit(0)
}

fn shake(chip: nrf51_hal::pac::Peripherals) {
    use lexitile::{Boggle, FnRng, PackedLexicon};

    let mut hal_rng = nrf51_hal::Rng::new(chip.RNG);
    let mut dice = Boggle::new();
    dice.shuffle_and_roll(&mut FnRng(|| hal_rng.random_u32()));

    let words = PackedLexicon::english_small();
    for found in dice.grid().solve(&words) {
        println!("{} {}", found.word(), found.points());
    }
    println!("grid {dice}");
}

fn look_up() -> Result<(), lexitile::Error> {
    use lexitile::{PackedLexicon, WordGraph};

    let words = PackedLexicon::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/words.lxd")))?;
    assert!(words.contains("Spoon"));
    Ok(())
}
