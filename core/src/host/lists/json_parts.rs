//! The parts of a JSON array or object, one at a time. A whole tree would take twenty times the text.

use core::fmt;

use serde::{
    Deserializer,
    de::{self, MapAccess, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use super::report::LoadError;

type Each<'a, 'f> = &'f mut dyn FnMut(&str, &'a str) -> Result<(), LoadError>;

pub(super) fn invalid(error: &serde_json::Error) -> LoadError {
    LoadError::Format(format!("it is not valid JSON: {error}"))
}

/// Gives `each` the key and the text of every part of the array or object that starts `json`. An
/// array's keys are empty. Returns whether that value is all of the text.
pub(super) fn for_each<'a>(json: &'a str, each: Each<'a, '_>) -> Result<bool, LoadError> {
    let (mut reader, mut failure) = (serde_json::Deserializer::from_str(json), None);
    let outcome = reader.deserialize_any(Parts { each, failure: &mut failure });
    outcome.map_err(|error| failure.unwrap_or_else(|| invalid(&error)))?;
    Ok(reader.end().is_ok())
}

/// The text of a JSON string, or `None` for any other value.
pub(super) fn text(json: &str) -> Option<std::borrow::Cow<'_, str>> {
    let inside = json.strip_prefix('"')?.strip_suffix('"')?;
    if inside.contains('\\') {
        serde_json::from_str::<String>(json).ok().map(Into::into)
    } else {
        Some(inside.into())
    }
}

struct Parts<'a, 'f> {
    each: Each<'a, 'f>,
    failure: &'f mut Option<LoadError>,
}

impl<'a> Parts<'a, '_> {
    fn give<E: de::Error>(&mut self, key: &str, value: &'a RawValue) -> Result<(), E> {
        (self.each)(key, value.get()).map_err(|error| {
            *self.failure = Some(error);
            E::custom("stopped")
        })
    }
}

impl<'a> Visitor<'a> for Parts<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.give("", item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((key, value)) = fields.next_entry::<&RawValue, _>()? {
            self.give(&text(key.get()).unwrap_or(key.get().into()), value)?;
        }
        Ok(())
    }
}
