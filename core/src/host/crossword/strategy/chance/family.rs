//! Numbering the facts that the network knows. A change here needs a new network.

/// Facts of one sort, each told by `D` small numbers.
pub(super) struct Family<const D: usize> {
    start: usize,
    sizes: [usize; D],
}

impl<const D: usize> Family<D> {
    /// Its facts are numbered from `start`.
    pub(super) const fn new(start: usize, sizes: [usize; D]) -> Self {
        Self { start, sizes }
    }

    pub(super) const fn end(&self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < D {
            (count, at) = (count * self.sizes[at], at + 1);
        }
        self.start + count
    }

    /// The number of a fact. A value past its size counts as the greatest.
    #[inline(always)]
    pub(super) fn of(&self, values: [usize; D]) -> u16 {
        let digit = |number, (&size, value): (&usize, usize)| number * size + value.min(size - 1);
        (self.start + self.sizes.iter().zip(values).fold(0, digit)) as u16
    }
}

/// How many of some rising `steps` a value reaches.
#[inline(always)]
pub(super) fn grade<const K: usize>(value: usize, steps: [usize; K]) -> usize {
    steps.iter().filter(|&&step| value >= step).count()
}
