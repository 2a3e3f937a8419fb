//! The name by which files know a word list.

/// It plays no part in comparing what holds it. A build with no allocator keeps none.
#[derive(Clone, Debug)]
pub(crate) struct ListName(#[cfg(feature = "alloc")] alloc::string::String);

#[cfg(feature = "alloc")]
impl ListName {
    pub(crate) const NONE: Self = Self(alloc::string::String::new());

    /// The name as one short word, which CGP and GCG can hold.
    pub(crate) fn new(name: &str) -> Self {
        let plain = |c: char| if c.is_alphanumeric() || "-.+".contains(c) { c } else { '_' };
        Self(name.trim().chars().take(64).map(plain).collect())
    }

    pub(crate) fn get(&self) -> Option<&str> {
        Some(&*self.0).filter(|name| !name.is_empty())
    }
}

#[cfg(not(feature = "alloc"))]
impl ListName {
    pub(crate) const NONE: Self = Self();

    pub(crate) fn new(_name: &str) -> Self {
        Self::NONE
    }

    pub(crate) fn get(&self) -> Option<&str> {
        None
    }
}

impl PartialEq for ListName {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Eq for ListName {}
