//! What differs between languages, as data.

#[cfg(feature = "alloc")]
mod definition;
#[cfg(feature = "alloc")]
mod odds;
#[cfg(feature = "alloc")]
mod rows;
#[cfg(feature = "alloc")]
mod rules;
mod spelling;
mod stored;
mod tile_set;
mod tile_sets;

#[cfg(feature = "alloc")]
pub use definition::Language;
#[cfg(feature = "std")]
pub(crate) use rules::DOT;
pub(crate) use spelling::Spelling;
pub(crate) use stored::StoredLanguage;
pub use tile_set::{TileKind, TileSet};
