//! What the header says of a graph, worked out from the leaves up.

/// The words below one node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    pub words: u32,
    pub longest: u8,
    /// A hash of the set of words, whatever graph spells them. Saves record it, so it never changes.
    pub fingerprint: u64,
}

impl Summary {
    /// Adds the node's next edge, in alphabetical order.
    pub(crate) fn add(&mut self, letter: char, ends_word: bool, target: Self) {
        self.words = self.words.saturating_add(target.words).saturating_add(ends_word.into());
        self.longest = self.longest.max(target.longest.saturating_add(1));
        let label = 2 * u64::from(letter) + u64::from(ends_word);
        self.fingerprint = mix(mix(self.fingerprint ^ label) ^ target.fingerprint);
    }
}

/// One step of SplitMix64.
pub(crate) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
