//! Where the words are in JSON. Every value is kept as its text, and read only if it is needed.

use std::collections::HashSet;

use serde_json::value::RawValue;

use super::{
    entries::Entries,
    json_parts::{for_each, invalid, text},
    labels::{is_same, names_words},
    lines::{is_word, trim},
    options::Column,
    report::{LoadError, Remedy, quoted},
};

/// The fields at the top of an object that decide where its words are.
const SAMPLE_FIELDS: usize = 1000;
/// Lists of words are looked for this many levels down.
const MAX_DEPTH: usize = 8;

const WHICH_PART: &[Remedy] =
    &[Remedy::new("column", "", "with the key or number of each record's word")];
const KEYS_OR_VALUES: &[Remedy] = &[
    Remedy::new("column", "values", "to read those"),
    Remedy::new("column", "keys", "if that is right"),
];

/// A title in brackets, such as `[Animals]`, is not JSON.
pub(super) fn looks_like(text: &str) -> bool {
    let inside = trim(text).strip_prefix(['[', '{']);
    inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '[', '{', ']', '}']))
}

fn is_array(json: &str) -> bool {
    json.starts_with('[')
}

fn is_object(json: &str) -> bool {
    json.starts_with('{')
}

pub(super) fn read(json: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let json = trim(json);
    if for_each(json, &mut |_, _| Ok(entries.pace.step()?))? {
        return add_list(json, 0, entries);
    }
    // JSON Lines: a record on each line.
    for record in serde_json::Deserializer::from_str(json).into_iter::<&RawValue>() {
        add_record(record.map_err(|error| invalid(&error))?.get(), entries)?;
    }
    Ok(())
}

fn add_list(json: &str, depth: usize, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let takes_all = matches!(entries.column, Some(Column::Name("values" | "all")));
    if depth == MAX_DEPTH || !is_array(json) && !is_object(json) {
        add_record(json, entries)
    } else if is_object(json) {
        add_object(json, depth, entries)
    } else {
        let mut add = |_: &str, item| match takes_all && is_array(item) {
            true => add_list(item, depth + 1, entries),
            false => add_record(item, entries),
        };
        for_each(json, &mut add).map(drop)
    }
}

/// A word, `["cat", 12]` or `{"word": "cat"}`.
fn add_record(record: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let mut word = Some(record);
    if is_array(record) || is_object(record) {
        let (column, mut count, mut strings) = (entries.column, 0, 0);
        word = None;
        for_each(record, &mut |key, value| {
            let is_wanted = match column {
                Some(Column::Index(index)) => count == index,
                Some(Column::Name(name)) if !matches!(name, "values" | "all") => is_same(name, key),
                _ if is_array(record) => count == 0,
                _ => names_words(key),
            };
            word = word.or(is_wanted.then_some(value));
            (count, strings) = (count + 1, strings + usize::from(value.starts_with('"')));
            Ok(entries.pace.step()?)
        })?;
        // Three strings or more are a list of their own, and no word with its notes.
        word =
            word.filter(|_| column.is_some() || is_object(record) || count <= 2 || strings < count);
        if word.is_none() {
            entries.remedies = WHICH_PART;
        }
    }
    match word.and_then(text) {
        Some(word) => entries.add(&word)?,
        None => entries.skip(record),
    }
    Ok(())
}

fn add_object(json: &str, depth: usize, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let (mut fields, mut named, column) = (Vec::new(), None, entries.column);
    for_each(json, &mut |key, value| {
        if matches!(column, Some(Column::Name(name)) if is_same(name, key)) {
            named.get_or_insert(value);
        }
        if fields.len() < SAMPLE_FIELDS {
            fields.push((String::from(key), value));
        }
        Ok(entries.pace.step()?)
    })?;
    let add_values = |entries: &mut Entries<'_>| {
        for_each(json, &mut |_, value| add_list(value, depth + 1, entries)).map(drop)
    };
    let add_keys =
        |entries: &mut Entries<'_>| for_each(json, &mut |key, _| Ok(entries.add(key)?)).map(drop);
    let labels_a_list = |(key, value): &(String, &str)| {
        is_array(value) && (!is_word(key) || key.chars().count() == 1)
    };

    match (column, named) {
        (Some(Column::Name("keys")), _) => add_keys(entries),
        (Some(Column::Name("values")), _) if depth == 0 || fields.iter().all(|f| is_array(f.1)) => {
            add_values(entries)
        }
        (_, Some(value)) => {
            // The column has done its work, and must not pick a part of each record too.
            entries.column = None;
            add_list(value, depth + 1, entries).map(|()| entries.column = column)
        }
        // `{"3": [...], "4": [...]}`
        _ if fields.iter().all(labels_a_list) => add_values(entries),
        _ => match (only_list(&fields, entries)?, column) {
            (Some(list), _) => add_list(list, depth + 1, entries),
            (None, Some(Column::Name(name))) if name != "values" => {
                let keys = Vec::from_iter(fields.iter().take(10).map(|(key, _)| quoted(key)));
                let (name, keys) = (quoted(name), keys.join(", "));
                Err(LoadError::Format(format!("it has no key {name}: its first keys are {keys}")))
            }
            (None, Some(Column::Index(1))) => add_values(entries),
            (None, _) => {
                if column.is_none() && values_may_be_the_words(&fields) {
                    let problem = "its values hold words too, and only the keys were read";
                    entries.warn(problem, KEYS_OR_VALUES);
                }
                add_keys(entries)
            }
        },
    }
}

/// The one list of words that an object wraps, as `{"about": "Marsh birds", "words": [...]}` does.
fn only_list<'a>(
    fields: &[(String, &'a str)],
    entries: &mut Entries<'_>,
) -> Result<Option<&'a str>, LoadError> {
    let only = |is_kind: fn(&str) -> bool| {
        let mut found = fields.iter().filter(|(_, value)| is_kind(value));
        found.next().filter(|_| found.next().is_none())
    };
    if let Some((key, list)) = only(|value| is_array(value) && value.contains('"')) {
        let mut items = 0;
        for_each(list, &mut |_, _| Ok(entries.pace.step().map(|()| items += 1)?))?;
        if fields.len() == 1 || names_words(key) || items > fields.len() {
            return Ok(Some(list));
        }
    }
    Ok(only(is_object).filter(|(key, _)| names_words(key)).map(|(_, object)| *object))
}

/// Whether the values list as many words as there are keys. Synonyms look just the same.
fn values_may_be_the_words(fields: &[(String, &str)]) -> bool {
    let enough = fields.len() + usize::from(!fields.iter().all(|(_, value)| is_array(value)));
    let lists = fields.iter().filter(|(_, value)| is_array(value) || is_object(value));
    let strings = lists.flat_map(|(_, value)| value.split('"').skip(1).step_by(2));
    let mut words = HashSet::new();
    strings.filter(|string| is_word(string)).any(|word| words.insert(word) && words.len() == enough)
}
