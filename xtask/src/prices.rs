//! Writes the table of prices from genai-prices, a list that Pydantic publishes as a Python package.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use bellboard_core::tokens::prices::{PriceList, Rates, plain_name};
use serde_json::Value;
use xshell::{Shell, cmd};

const TABLE: &str = "crates/core/src/tokens/prices.json";
const DUMP: &str = "import json, genai_prices.data as data; print(json.dumps([genai_prices_version, data.providers], default=lambda it: getattr(it, '__dict__', None) or str(it)))";
/// Each provider, with how the names of its own models start.
const PROVIDERS: [(&str, &[&str]); 3] = [
    ("anthropic", &["claude-"]),
    ("openai", &["gpt-4", "gpt-5", "gpt-6", "codex-", "o1", "o3", "o4"]),
    ("google", &["gemini-"]),
];
/// No coding agent runs these.
const OTHER_USES: [&str; 9] =
    ["audio", "embedding", "image", "live", "realtime", "robotics", "search", "transcribe", "tts"];

pub fn write(shell: &Shell) -> Result<()> {
    let folder = shell.create_temp_dir()?;
    let folder = folder.path();
    cmd!(shell, "python3 -m pip install --quiet --target {folder} genai-prices").run()?;
    let script = format!("from genai_prices import __version__ as genai_prices_version; {DUMP}");
    let dump = cmd!(shell, "python3 -c {script}").env("PYTHONPATH", folder).read()?;
    let (version, providers): (String, Vec<Value>) = serde_json::from_str(&dump)?;
    let mut rates = Vec::new();
    for (id, starts) in PROVIDERS {
        let provider = providers.iter().find(|it| it["id"] == id).context(id)?;
        for model in items(&provider["models"]) {
            let name = model["id"].as_str().unwrap_or_default();
            if starts.iter().any(|start| name.starts_with(start))
                && !OTHER_USES.iter().any(|word| name.contains(word))
            {
                rates.extend(rates_of(model));
            }
        }
    }
    let source = format!("genai-prices {version}");
    let list = PriceList {
        source,
        date: jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date(),
        rates,
    };
    let text = serde_json::to_string(&list)?.replace(r#"{"models""#, "\n{\"models\"");
    Ok(shell.write_file(TABLE, text + "\n")?)
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A model has one set of prices, or a list of them with the day on which each began.
fn rates_of(model: &Value) -> Vec<Rates> {
    let mut names = BTreeSet::from_iter(model["id"].as_str().map(plain_name));
    add_names(&model["match"], &mut names);
    let models = Vec::from_iter(names);
    let variants = items(&model["price_variants"]).iter();
    let fast = variants.filter(|variant| variant["when"]["speed"] == "fast");
    let mut all = Vec::new();
    if model["prices"].is_object() {
        all.extend(tiers_of(model, &models, false));
    }
    all.extend(items(&model["prices"]).iter().flat_map(|dated| tiers_of(dated, &models, false)));
    // A variant names only the prices that differ.
    let web_searches = all.last().map_or(0.0, |usual| usual.web_searches);
    let fast = fast.flat_map(|variant| tiers_of(variant, &models, true));
    all.extend(fast.map(|rates| Rates { web_searches, ..rates }));
    all
}

/// Only whole names are taken from the rules that match a model, so that a later one is unknown.
fn add_names(rule: &Value, names: &mut BTreeSet<String>) {
    names.extend(
        [&rule["equals"], &rule["starts_with"]]
            .into_iter()
            .filter_map(Value::as_str)
            .map(plain_name),
    );
    for inner in items(&rule["or_"]) {
        add_names(inner, names);
    }
}

fn tiers_of(holder: &Value, models: &[String], is_fast: bool) -> Vec<Rates> {
    let prices = &holder["prices"];
    let later_tiers = items(&prices["input_mtok"]["tiers"]).iter();
    let starts = [0].into_iter().chain(later_tiers.filter_map(|tier| tier["start"].as_u64()));
    let rates = starts.filter_map(|above_tokens| {
        let price = |name: &str| price_above(&prices[name], above_tokens);
        let input = price("input_mtok")?;
        let cache_write = price("cache_write_mtok").unwrap_or(input);
        Some(Rates {
            models: models.to_vec(),
            from: holder["constraint"]["start_date"].as_str().and_then(|day| day.parse().ok()),
            is_fast,
            above_tokens,
            input,
            output: price("output_mtok")?,
            cache_read: price("cache_read_mtok").unwrap_or(input),
            cache_write,
            cache_write_hour: price("cache_write_1h_mtok").unwrap_or(cache_write),
            web_searches: price("web_searches_kcount").unwrap_or_default(),
        })
    });
    rates.collect()
}

/// A price is a number in a string, or a base with tiers.
fn price_above(price: &Value, tokens: u64) -> Option<f64> {
    let tier = items(&price["tiers"]).iter().rfind(|tier| tier["start"].as_u64() <= Some(tokens));
    let number = tier.map(|tier| &tier["price"]).or(price.get("base")).unwrap_or(price);
    number.as_str()?.parse().ok()
}
