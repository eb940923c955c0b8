//! What the API would charge. `cargo xtask prices` writes the table.

use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Reply;

pub static PRICES: LazyLock<PriceList> = LazyLock::new(|| {
    serde_json::from_str(include_str!("prices.json")).expect("the table of prices is tested")
});

#[derive(Debug, Serialize, Deserialize)]
pub struct PriceList {
    pub source: String,
    /// When it was taken from there.
    pub date: Date,
    /// Of those that fit a reply, the last counts.
    pub rates: Vec<Rates>,
}

/// In US dollars, for a million tokens or a thousand searches.
#[derive(Debug, Serialize, Deserialize)]
pub struct Rates {
    /// Each as [`plain_name`] gives it.
    pub models: Vec<String>,
    pub from: Option<Date>,
    pub is_fast: bool,
    /// They apply to the whole of a reply whose request is larger than this.
    pub above_tokens: u64,
    pub input: f64,
    pub output: f64,
    pub cache_read: f64,
    pub cache_write: f64,
    pub cache_write_hour: f64,
    pub web_searches: f64,
}

/// All the rates of one model, each with the second from which it applies.
pub struct ModelPrices(Vec<(i64, &'static Rates)>);

impl ModelPrices {
    pub fn of(model: &str) -> ModelPrices {
        let name = plain_name(model);
        let start =
            |day: Date| Some(day.to_zoned_datetime(TimeZone::UTC).ok()?.timestamp().as_second());
        let rates = PRICES.rates.iter().filter(|rates| rates.models.contains(&name));
        ModelPrices(rates.map(|it| (it.from.and_then(start).unwrap_or(i64::MIN), it)).collect())
    }

    /// None for a model that the table does not have.
    pub fn cost(&self, reply: &Reply) -> Option<f64> {
        let request = if reply.is_sum { 0 } else { reply.request_tokens() };
        let (_, rates) = self.0.iter().rfind(|(from, rates)| {
            *from <= reply.second
                && (reply.is_fast || !rates.is_fast)
                && (rates.above_tokens == 0 || rates.above_tokens < request)
        })?;
        let written_for_hour = reply.cache_write_hour.min(reply.cache_write);
        let tokens = [
            (reply.input, rates.input),
            (reply.output, rates.output),
            (reply.cache_read, rates.cache_read),
            (reply.cache_write - written_for_hour, rates.cache_write),
            (written_for_hour, rates.cache_write_hour),
        ];
        let of_tokens: f64 = tokens.iter().map(|(count, price)| f64::from(*count) * price).sum();
        Some(of_tokens / 1e6 + f64::from(reply.web_searches) * rates.web_searches / 1e3)
    }
}

/// A model's id without what providers add to it: regions, dates, versions and tags.
pub fn plain_name(id: &str) -> String {
    let id = id.to_lowercase();
    let name = id.rsplit('/').next().unwrap_or_default();
    let name = &name[name.find("claude-").unwrap_or(0)..];
    let name = name.split(['[', '@', ':']).next().unwrap_or_default();
    let mut words = Vec::from_iter(name.split(['-', '.']).filter(|word| !word.is_empty()));
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    // A year or a whole date ends the name.
    let is_addition = |word: &&str| {
        word.len() >= 4 && word.starts_with("20") && is_number(word)
            || *word == "latest"
            || word.strip_prefix('v').is_some_and(|rest| !rest.is_empty() && is_number(rest))
    };
    if let Some(at) = words.iter().skip(2).position(is_addition) {
        words.truncate(at + 2);
    }
    words.join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply() -> Reply {
        let second = "2026-12-25T09:00:00Z".parse::<jiff::Timestamp>().unwrap().as_second();
        Reply {
            second,
            input: 400,
            output: 200,
            cache_read: 221_000,
            cache_write: 8000,
            ..Reply::default()
        }
    }

    fn cents(model: &str, reply: Reply) -> Option<f64> {
        ModelPrices::of(model).cost(&reply).map(|dollars| (dollars * 1e4).round() / 100.0)
    }

    #[test]
    fn a_model_has_one_price_under_all_its_ids_and_a_later_one_has_none() {
        // Claude Code's own figure for these tokens is 0.0898 dollars.
        for id in [
            "claude-opus-5-6",
            "claude-opus-5.6",
            "claude-opus-5-6[1m]",
            "claude-opus-5-6@20261221",
            "anthropic/claude-opus-5-6-20261221",
            "us.anthropic.claude-opus-5-6-v1:0",
        ] {
            assert_eq!(cents(id, reply()), Some(8.98), "{id}");
        }
        for id in ["claude-opus-5-99", "gpt-6.99", "qwen3-coder", ""] {
            assert_eq!(cents(id, reply()), None, "{id}");
        }
        for id in [
            "claude-sonnet-4-20250514",
            "claude-3-5-haiku-20241022",
            "gpt-5.1-codex-max",
            "gpt-5-codex",
        ] {
            assert!(cents(id, reply()).is_some(), "{id}");
        }
    }

    #[test]
    fn speed_the_life_of_the_cache_searches_size_and_day_change_the_price() {
        let opus = "claude-opus-5-6";
        assert_eq!(cents(opus, Reply { is_fast: true, ..reply() }), Some(17.96));
        assert_eq!(cents(opus, Reply { cache_write_hour: 8000, ..reply() }), Some(11.38));
        assert_eq!(cents(opus, Reply { web_searches: 2, ..reply() }), Some(10.98));
        let large = Reply { input: 300_000, second: reply().second, ..Reply::default() };
        assert_eq!(cents("gpt-6.3-astra", large), Some(480.0));
        assert_eq!(cents("gpt-6.3-astra", Reply { is_sum: true, ..large }), Some(240.0));
        assert_eq!(cents("claude-sonnet-4-6", large), Some(90.0));
        assert_eq!(cents("claude-sonnet-4-6", Reply { second: 0, ..large }), Some(180.0));
    }
}
