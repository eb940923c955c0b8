//! Tokens, and what they would cost. The JSON of a [`TokenReport`] is public.

pub mod prices;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Agent, catalog, tr};

/// What one call of a model has used. There can be a million, so it is kept small.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// A hash of what names the reply, in whichever file it is logged.
    pub key: u64,
    /// Since the epoch.
    pub second: i64,
    /// Without what was read from the cache or written to it.
    pub input: u32,
    pub output: u32,
    pub cache_read: u32,
    pub cache_write: u32,
    /// The part of `cache_write` that is kept for an hour.
    pub cache_write_hour: u32,
    pub web_searches: u16,
    /// Its place among the models of its file.
    pub model: u16,
    pub is_fast: bool,
    /// A fork has taken it over from another conversation.
    pub is_copy: bool,
    /// It stands for many calls, whose single sizes are not known.
    pub is_sum: bool,
}

impl Reply {
    pub fn request_tokens(&self) -> u64 {
        [self.input, self.cache_read, self.cache_write].into_iter().map(u64::from).sum()
    }

    pub fn all_tokens(&self) -> u64 {
        self.request_tokens() + u64::from(self.output)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "TokenTotals")]
pub struct Totals {
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub cache_read_tokens: u64,
    pub cache_write_tokens: u64,
    /// An estimate. Null if no model of these has a price.
    pub cost_usd: Option<f64>,
    /// Those of models with no price, which `cost_usd` leaves out.
    pub unpriced_tokens: u64,
}

impl Totals {
    pub fn add(&mut self, reply: &Reply, cost: Option<f64>) {
        self.input_tokens += u64::from(reply.input);
        self.output_tokens += u64::from(reply.output);
        self.cache_read_tokens += u64::from(reply.cache_read);
        self.cache_write_tokens += u64::from(reply.cache_write);
        match cost {
            Some(cost) => *self.cost_usd.get_or_insert(0.0) += cost,
            None => self.unpriced_tokens += reply.all_tokens(),
        }
    }

    pub fn merge(&mut self, other: Totals) {
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.cache_read_tokens += other.cache_read_tokens;
        self.cache_write_tokens += other.cache_write_tokens;
        self.unpriced_tokens += other.unpriced_tokens;
        if let Some(cost) = other.cost_usd {
            *self.cost_usd.get_or_insert(0.0) += cost;
        }
    }

    pub fn all_tokens(&self) -> u64 {
        self.input_tokens + self.output_tokens + self.cache_read_tokens + self.cache_write_tokens
    }

    /// Such as "~$4.20". It is "over $4.20" if some tokens have no price.
    pub fn cost_text(&self) -> Option<String> {
        let message = if self.unpriced_tokens > 0 { "cost-partial" } else { "cost-estimate" };
        Some(tr!(message, amount = catalog::amount(self.cost_usd?)))
    }

    /// The cost, or else the tokens.
    pub fn text(&self) -> String {
        self.cost_text()
            .unwrap_or_else(|| tr!("peek-tokens", tokens = catalog::grouped(self.all_tokens())))
    }
}

/// What each of these is worth against the others: its cost, or its tokens unless all have a price.
pub fn weights(all: &[Totals]) -> Vec<f64> {
    let is_priced = all.iter().all(|totals| totals.unpriced_tokens == 0);
    let weight = |totals: &Totals| match totals.cost_usd {
        Some(cost) if is_priced => cost,
        _ => totals.all_tokens() as f64,
    };
    all.iter().map(weight).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TokenGrouping")]
pub enum Grouping {
    Session,
    Project,
    Model,
    Day,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TokenReport {
    pub schema: u32,
    pub by: Grouping,
    #[ts(type = "string | null")]
    pub since: Option<Timestamp>,
    /// Days in their order, and anything else with the costliest first.
    pub rows: Vec<TokenRow>,
    pub total: Totals,
    /// The models that have no price.
    pub unpriced_models: Vec<String>,
    /// That the costs are estimates, and by which prices.
    pub cost_note: String,
    pub skipped: Vec<SkippedFile>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct TokenRow {
    /// A session's id, a project's folder, a model's id, or a day.
    pub key: String,
    pub name: String,
    /// These three are null unless the row is a session's.
    pub agent: Option<Agent>,
    pub account: Option<String>,
    pub project: Option<String>,
    #[serde(flatten)]
    pub totals: Totals,
}

/// A file or a folder that could not be read, in whole or in part.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SkippedFile {
    pub path: String,
    pub cause: String,
}

impl SkippedFile {
    pub fn new(path: &std::path::Path, cause: impl ToString) -> SkippedFile {
        SkippedFile { path: path.display().to_string(), cause: cause.to_string() }
    }
}

/// What a session has used, in words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SessionCost {
    pub all: String,
    /// Null if it has used nothing in that time.
    pub last_hour: Option<String>,
}
