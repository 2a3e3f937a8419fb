//! `Rng`, and the `rng=` argument.

use std::sync::Mutex;

use lexitile::rand_core::{Rng as _, SeedableRng};
use pyo3::{prelude::*, types::PyBytes};
use rand_xoshiro::Xoshiro128PlusPlus as Generator;

use crate::{
    convert::{self, Int},
    errors,
    value::{Reduced, lock},
};

const STATE_LEN: usize = 16;

/// A seeded generator: xoshiro128++. One seed gives one result on every platform and release.
///
/// The seed is 0 to 2**64 - 1, or None for the system's entropy. `rng=7` means `rng=Rng(7)`.
#[pyclass(frozen, module = "lexitile")]
pub struct Rng(Mutex<Generator>);

#[pymethods]
impl Rng {
    #[new]
    #[pyo3(signature = (seed=None))]
    fn new(py: Python<'_>, seed: Option<Int>) -> PyResult<Self> {
        Ok(Self(Mutex::new(seed.map_or_else(|| from_entropy(py), |seed| seeded(&seed))?)))
    }

    /// The next number, from 0 to 2**32 - 1.
    fn next_u32(&self) -> u32 {
        lock(&self.0).next_u32()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.state() == other.state()
    }

    fn __repr__(&self) -> String {
        format!("<Rng at state {:032x}>", u128::from_be_bytes(self.state()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        (py.get_type::<Self>(), (0,), PyBytes::new(py, &self.state())).into_pyobject(py)
    }

    fn __setstate__(&self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let generator = from_state(state)?;
        *lock(&self.0) = generator;
        Ok(())
    }
}

impl Rng {
    fn state(&self) -> [u8; STATE_LEN] {
        lock(&self.0).state()
    }

    /// Lends the generator to `work`, and moves it on only if that succeeds.
    ///
    /// No lock is held meanwhile. Another thread that comes for it finds it 2⁶⁴ draws ahead, and so
    /// neither waits nor repeats a draw.
    fn lend<T>(&self, work: impl FnOnce(&mut Generator) -> PyResult<T>) -> PyResult<T> {
        let (before, ahead) = {
            let mut shared = lock(&self.0);
            let before = shared.clone();
            shared.jump();
            (before, shared.clone())
        };
        let mut after = before.clone();
        let result = work(&mut after);
        let mut shared = lock(&self.0);
        if *shared == ahead {
            *shared = if result.is_ok() { after } else { before };
        }
        result
    }
}

fn seeded(seed: &Int) -> PyResult<Generator> {
    Ok(Generator::seed_from_u64(seed.within("the seed", 0..=u64::MAX)?))
}

fn from_state(bytes: &Bound<'_, PyAny>) -> PyResult<Generator> {
    let wrong = |_| errors::named(errors::FORMAT, "a generator's state must be 16 bytes");
    Ok(Generator::from_seed(convert::bytes(bytes)?.try_into().map_err(wrong)?))
}

fn from_entropy(py: Python<'_>) -> PyResult<Generator> {
    from_state(&py.import("os")?.call_method1("urandom", (STATE_LEN,))?)
}

/// Runs `work` with the generator that `rng=` names. One from another library gives it a seed.
pub fn with_rng<T>(
    py: Python<'_>,
    rng: Option<&Bound<'_, PyAny>>,
    work: impl FnOnce(&mut Generator) -> PyResult<T>,
) -> PyResult<T> {
    let Some(rng) = rng else { return work(&mut from_entropy(py)?) };
    if let Ok(own) = rng.cast::<Rng>() {
        return own.get().lend(work);
    }
    let mut generator = if rng.hasattr("__index__")? {
        seeded(&rng.extract()?)?
    } else if rng.hasattr("randbytes")? {
        from_state(&rng.call_method1("randbytes", (STATE_LEN,))?)?
    } else if rng.hasattr("bytes")? && rng.hasattr("random")? {
        from_state(&rng.call_method1("bytes", (STATE_LEN,))?)?
    } else {
        let allowed = "None, an int, an Rng, a random.Random or a NumPy Generator";
        return Err(errors::wrong_type("rng", allowed, rng));
    };
    work(&mut generator)
}
