//! The two cases of Europe's letters, without Unicode's tables, for tiles on a chip.

use super::{capital, lower};

/// Runs of capitals: the first, the last, and how far on each one's small letter is. Where that is
/// 1, capitals and small letters alternate.
const CAPITALS: [(u16, u16, u8); 11] = [
    (0x0C0, 0x0D6, 32),
    (0x0D8, 0x0DE, 32),
    (0x100, 0x12E, 1),
    (0x132, 0x136, 1),
    (0x139, 0x147, 1),
    (0x14A, 0x176, 1),
    (0x179, 0x17D, 1),
    (0x391, 0x3A1, 32),
    (0x3A3, 0x3AB, 32),
    (0x400, 0x40F, 80),
    (0x410, 0x42F, 32),
];

/// Each run's step, with a test for its capitals.
fn runs() -> impl Iterator<Item = (u32, impl Fn(u32) -> bool)> {
    CAPITALS.iter().map(|&(first, last, step)| {
        let (first, last) = (u32::from(first), u32::from(last));
        let holds = move |c| (first..=last).contains(&c) && (step > 1 || (c ^ first) & 1 == 0);
        (u32::from(step), holds)
    })
}

/// [`lower`], which in every build knows Latin-1, Latin Extended-A, Greek and Cyrillic.
pub(crate) fn small_letter(letter: char) -> char {
    let code = u32::from(letter);
    let small = runs().find_map(|(step, holds)| holds(code).then_some(code + step));
    small.and_then(char::from_u32).unwrap_or_else(|| lower(letter))
}

/// [`capital`], which knows the same letters.
pub(crate) fn capital_letter(letter: char) -> char {
    let below = |step| u32::from(letter).wrapping_sub(step);
    let found = runs().find_map(|(step, holds)| holds(below(step)).then_some(below(step)));
    found.and_then(char::from_u32).unwrap_or_else(|| capital(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runs_agree_with_unicode() {
        for letter in '\0'..'\u{500}' {
            assert_eq!(small_letter(letter), lower(letter));
            assert_eq!(capital_letter(letter), capital(letter));
        }
        assert!("ÄÑÇØÅŁŻŚĞΩЁЙ".chars().all(|c| runs().any(|(_, holds)| holds(c.into()))));
    }
}
