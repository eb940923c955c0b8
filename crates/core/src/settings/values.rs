//! Settings by name, each checked by itself against its schema.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::text::one_line;
use crate::tr;

pub trait Values: Default + Serialize + DeserializeOwned + JsonSchema {
    /// Every setting's name and value.
    fn values(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => unreachable!("settings are a struct of plain data"),
        }
    }

    /// Every setting's name and JSON schema.
    fn schemas() -> Map<String, Value> {
        let generator = SchemaSettings::default().with(|it| it.inline_subschemas = true);
        let schema = generator.into_generator().into_root_schema_for::<Self>();
        schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default()
    }

    /// Checks what a schema cannot express, and returns the error if there is one.
    fn validate(&self) -> Option<String> {
        None
    }

    /// Changes one setting, or leaves it alone and says what is wrong with the value.
    fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let mut values = self.values();
        match values.insert(name.to_owned(), value.clone()) {
            None => return Err(tr!("settings-unknown", name = one_line(name, 60))),
            Some(before) if before == *value => return Ok(()),
            Some(_) => {}
        }
        let schema = &Self::schemas()[name];
        let changed: Self = match serde_json::from_value(Value::Object(values)) {
            Ok(changed) if is_in_range(schema, value) => changed,
            _ => return Err(error_message(name, schema, value)),
        };
        if let Some(error) = changed.validate() {
            return Err(error);
        }
        *self = changed;
        Ok(())
    }
}

fn range(schema: &Value) -> Option<(f64, f64)> {
    schema["minimum"].as_f64().zip(schema["maximum"].as_f64())
}

fn is_in_range(schema: &Value, value: &Value) -> bool {
    match (schema["properties"].as_object(), value.as_object()) {
        (Some(known), Some(given)) => {
            given.iter().all(|(name, it)| known.get(name).is_some_and(|of| is_in_range(of, it)))
        }
        _ if schema["enum"].as_array().is_some_and(|choices| !choices.contains(value)) => false,
        _ => range(schema)
            .zip(value.as_f64())
            .is_none_or(|(it, value)| (it.0..=it.1).contains(&value)),
    }
}

fn error_message(name: &str, schema: &Value, value: &Value) -> String {
    let listed = |of: &Value| {
        Some(Vec::from_iter(of["enum"].as_array()?.iter().filter_map(Value::as_str)).join(", "))
    };
    let keys = schema["properties"].as_object().map(|known| {
        let mut keys = Vec::from_iter(known.keys().map(String::as_str));
        keys.sort();
        keys.join(", ")
    });
    let choices = listed(schema).or(listed(&schema["items"])).or(keys);
    let message = match (schema["type"].as_str().unwrap_or_default(), choices.is_some()) {
        ("boolean", _) => "settings-not-a-switch",
        ("string", false) => "settings-not-a-text",
        ("string", true) => "settings-not-a-choice",
        ("array", false) => "settings-not-a-list",
        ("array", true) => "settings-not-choices",
        ("object", false) => "settings-not-a-table",
        ("object", true) => "settings-not-percents",
        _ => "settings-not-in-range",
    };
    let (least, most) = range(schema).unwrap_or_default();
    let value = one_line(&value.to_string(), 60);
    let choices = choices.unwrap_or_default();
    tr!(message, name = name, value = value, least = least, most = most, choices = choices)
}
