//! What differs between languages, as data.

#[cfg(feature = "alloc")]
pub(crate) mod definition;
#[cfg(feature = "alloc")]
mod odds;
#[cfg(feature = "alloc")]
mod rows;
#[cfg(feature = "alloc")]
pub(crate) mod rules;
mod spelling;
pub(crate) mod stored;
mod tile_set;
mod tile_sets;

#[cfg(feature = "alloc")]
pub use definition::Language;
pub(crate) use spelling::Spelling;
pub(crate) use stored::StoredLanguage;
pub use tile_set::{TileKind, TileSet};
