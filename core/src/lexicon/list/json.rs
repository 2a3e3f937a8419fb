//! Word lists in JSON.

use std::{collections::HashSet, format, string::ToString};

use serde_json::{Map, Value};

use super::{
    Entries, LoadError,
    entries::{is_word, trim},
    table::names_words,
};

/// A title in brackets, such as `[Animals]`, is not JSON.
pub(super) fn looks_like(text: &str) -> bool {
    let inside = trim(text).strip_prefix(['[', '{']);
    inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '[', '{', ']', '}']))
}

pub(super) fn read(text: &str, entries: &mut Entries<'_>) -> Result<(), LoadError> {
    let mut values = serde_json::Deserializer::from_str(trim(text)).into_iter().peekable();
    let mut is_first = true;
    while let Some(value) = values.next() {
        let value: Value =
            value.map_err(|error| LoadError::Format(format!("it is not valid JSON: {error}")))?;
        match value {
            // JSON Lines: a record on each line.
            record if !is_first || values.peek().is_some() => add_record(&record, entries),
            Value::Object(object) => add_object(&object, entries),
            array => add_array(&array, entries),
        }
        is_first = false;
    }
    Ok(())
}

fn add_array(array: &Value, entries: &mut Entries<'_>) {
    array.as_array().into_iter().flatten().for_each(|record| add_record(record, entries));
}

/// A word, `["cat", 12]` or `{"word": "cat"}`.
fn add_record(record: &Value, entries: &mut Entries<'_>) {
    let word = match record {
        Value::Array(fields) if fields.len() <= 2 || !fields.iter().all(Value::is_string) => {
            fields.first()
        }
        Value::Object(fields) => {
            fields.iter().find(|(key, _)| names_words(key)).map(|(_, word)| word)
        }
        word => Some(word),
    };
    match word.and_then(Value::as_str) {
        Some(word) => entries.add(word),
        None => entries.skip(&record.to_string()),
    }
}

/// The keys are the words, unless they only label arrays of them: `{"words": [...]}`, `{"a": [...]}`.
fn add_object(object: &Map<std::string::String, Value>, entries: &mut Entries<'_>) {
    let is_list = |value: &Value| {
        let is_item = |item: &Value| item.is_object() || item.as_str().is_some_and(is_word);
        value
            .as_array()
            .is_some_and(|items| 2 * items.iter().filter(|i| is_item(i)).count() > items.len())
    };
    let is_label = |key: &str| !is_word(key) || key.chars().count() == 1;
    // `{"about": "Common nouns", "nouns": [...]}`
    let is_main = |list: &Value| {
        let mut arrays = object.values().filter_map(Value::as_array);
        list.as_array().is_some_and(|items| items.len() > object.len()) && arrays.nth(1).is_none()
    };
    let mut lists = object.iter().filter(|(_, value)| is_list(value));
    if object.iter().all(|(key, value)| is_label(key) && value.is_array()) {
        object.values().for_each(|list| add_array(list, entries));
    } else if let (Some((key, list)), None) = (lists.next(), lists.next())
        && (object.len() == 1 || names_words(key) || is_main(list))
    {
        add_array(list, entries);
    } else if let Some((_, Value::Object(inner))) = object.iter().find(|(key, _)| names_words(key))
        && object.values().filter(|value| value.is_object()).count() == 1
    {
        add_object(inner, entries);
    } else {
        let mut unread = HashSet::new();
        object.values().for_each(|value| collect_words(value, &mut unread));
        if unread.len() > object.len() {
            entries.warn("its values hold more words than its keys, and only the keys were read");
        }
        object.keys().for_each(|word| entries.add(word));
    }
}

/// The words that `value` lists, at any depth, in arrays or as keys.
fn collect_words<'a>(value: &'a Value, words: &mut HashSet<&'a str>) {
    match value {
        Value::Array(items) => {
            words.extend(items.iter().filter_map(Value::as_str).filter(|item| is_word(item)));
            items.iter().for_each(|item| collect_words(item, words));
        }
        Value::Object(fields) => {
            words.extend(fields.keys().map(|key| &**key).filter(|key| is_word(key)));
            let named = fields.iter().filter(|(key, _)| names_words(key));
            words.extend(named.filter_map(|(_, word)| word.as_str()));
            fields.values().for_each(|field| collect_words(field, words));
        }
        _ => {}
    }
}
