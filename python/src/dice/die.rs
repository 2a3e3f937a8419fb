//! `Die` and `BoggleDie`.

use std::sync::Mutex;

use lexitile::Face;
use pyo3::{prelude::*, types::PyString};

use crate::{
    convert::{self, Int, Named},
    errors::{self, OrRaise},
    rng::with_rng,
    subclass,
    value::{Reduced, lock},
};

/// A die with the faces 1 to 6. It starts on 1.
#[pyclass(frozen, subclass, module = "lexitile")]
pub struct Die(Mutex<lexitile::Die>);

impl Die {
    fn value(&self) -> lexitile::Die {
        *lock(&self.0)
    }
}

#[pymethods]
impl Die {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "()")]
    fn new(_args: &Bound<'_, PyAny>, _keywords: Option<&Bound<'_, PyAny>>) -> Self {
        Self(Mutex::default())
    }

    fn __init__(&self) {}

    /// The number showing.
    fn get_value(&self) -> u8 {
        self.value().value()
    }

    /// Roll, and return the new number.
    #[pyo3(signature = (rng=None))]
    fn roll(&self, py: Python<'_>, rng: Option<&Bound<'_, PyAny>>) -> PyResult<u8> {
        with_rng(py, rng, |rng| Ok(lock(&self.0).roll(rng)))
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> bool {
        !other.is_instance_of::<BoggleDie>() && self.value() == other.get().value()
    }

    fn __str__(&self) -> String {
        self.value().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Die showing {}>", self.value())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let plain = (this.py().get_type::<Self>(), (), this.get().get_value());
        subclass::reduce(this, plain.into_pyobject(this.py())?)
    }

    fn __setstate__(this: &Bound<'_, Self>, state: &Bound<'_, PyAny>) -> PyResult<()> {
        if !subclass::restored(this, state)? {
            let side: Int = state.extract()?;
            *lock(&this.get().0) = side.explain(lexitile::Die::showing(side.index()))?;
        }
        Ok(())
    }
}

/// A Die with six labels: six letters (Q is the face QU), six faces, or another BoggleDie to copy.
///
/// A face is one to three letters, `#` for a blocked face, or `[Q]` for a bare Q.
#[pyclass(frozen, subclass, extends = Die, module = "lexitile")]
pub struct BoggleDie(Mutex<[Face; 6]>);

impl BoggleDie {
    pub fn wrap(die: &lexitile::BoggleDie) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Die(Mutex::new(die.die())))
            .add_subclass(Self(Mutex::new(*die.faces())))
    }

    fn value(this: &Bound<'_, Self>) -> lexitile::BoggleDie {
        lexitile::BoggleDie::new(this.get().faces()).with_die(this.as_super().get().value())
    }

    fn faces(&self) -> [Face; 6] {
        *lock(&self.0)
    }

    /// Anything that the constructor takes.
    pub fn convert(object: &Bound<'_, PyAny>) -> PyResult<lexitile::BoggleDie> {
        if let Ok(other) = object.cast::<Self>() {
            return Ok(Self::value(other));
        }
        if let Ok(letters) = object.cast::<PyString>() {
            return convert::parse(&convert::text(letters), "die");
        }
        let faces =
            convert::counted_items(object, "faces", |face| convert::owned_text(face, "a face"))?;
        let die = lexitile::BoggleDie::from_faces(&faces);
        die.or_raise_about(|| format!("die {}", errors::quoted(&faces.join(" "))))
    }

    /// The faces as text that the constructor reads back.
    fn labels(&self) -> Vec<String> {
        let label =
            |face: Face| if face.letters().eq(['q']) { "[Q]".into() } else { face.to_string() };
        self.faces().map(label).into()
    }
}

#[pymethods]
impl BoggleDie {
    #[new]
    #[pyo3(signature = (*_args, **_keywords), text_signature = "(faces)")]
    fn new(
        _args: &Bound<'_, PyAny>,
        _keywords: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<PyClassInitializer<Self>> {
        Ok(Self::wrap(&convert::parse("######", "die")?))
    }

    fn __init__(this: &Bound<'_, Self>, faces: &Bound<'_, PyAny>) -> PyResult<()> {
        let die = Self::convert(faces).named("faces")?;
        *lock(&this.get().0) = *die.faces();
        *lock(&this.as_super().get().0) = die.die();
        Ok(())
    }

    /// The face showing, in upper case.
    fn get_value(this: &Bound<'_, Self>) -> String {
        Self::value(this).to_string()
    }

    /// The six faces, in upper case.
    fn get_faces(&self) -> Vec<String> {
        self.faces().iter().map(Face::to_string).collect()
    }

    /// Roll, and return the new face.
    #[pyo3(signature = (rng=None))]
    fn roll(this: &Bound<'_, Self>, rng: Option<&Bound<'_, PyAny>>) -> PyResult<String> {
        this.as_super().get().roll(this.py(), rng)?;
        Ok(Self::get_value(this))
    }

    fn __eq__(this: &Bound<'_, Self>, other: &Bound<'_, Self>) -> bool {
        Self::value(this) == Self::value(other)
    }

    fn __str__(this: &Bound<'_, Self>) -> String {
        Self::get_value(this)
    }

    fn __repr__(this: &Bound<'_, Self>) -> String {
        format!("<BoggleDie {} showing {}>", this.get().labels().join(" "), Self::value(this))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> Reduced<'py> {
        let side = this.as_super().get().get_value();
        let plain = (this.py().get_type::<Self>(), (this.get().labels(),), side);
        subclass::reduce(this, plain.into_pyobject(this.py())?)
    }
}
