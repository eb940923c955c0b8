//! One query and its response: tokens, rate limits, and the ways in which GitHub fails.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;
use std::time::Duration;

use bellboard_core::pulls::{FetchError, FetchErrorKind, Host};
use bellboard_core::text::one_line;
use bellboard_core::tr;
use bellboard_os::https::{Endpoint, Reply};
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Map, Value, json};

use super::{Access, Secret};

/// The user's other tools share the hourly limit, so one part in this many is left to them.
const RESERVE: i64 = 20;
/// Some Enterprise Servers tell merge states only as a preview.
const ACCEPT: &str = "application/vnd.github.merge-info-preview+json, application/json";
const RETRY_DELAY: Duration = Duration::from_millis(500);
/// For how long a query stays small after GitHub has given up on it.
const TIMEOUT_MEMORY: SignedDuration = SignedDuration::from_hours(1);
/// The errors with which GitHub refuses a query for one of its fields.
const UNSUPPORTED: [&str; 4] =
    ["INSUFFICIENT_SCOPES", "undefinedField", "undefinedType", "argumentNotAccepted"];

/// When GitHub last gave up on each kind of query. It counts every timeout against the user.
#[derive(Debug, Clone, Default)]
pub struct Timeouts(BTreeMap<&'static str, Timestamp>);

/// An organisation wants a single sign-on that the token lacks.
#[derive(Debug, Clone)]
pub(super) struct SingleSignOn {
    pub authorize_url: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Failure {
    SignedOut,
    Refused(String),
    Offline(String),
    /// A rate limit has been reached. It holds the wait that GitHub has named, if any.
    Limited(Option<SignedDuration>),
    /// GitHub has given up on the query, and may manage a smaller one.
    Overloaded(String),
    /// The token lacks a scope, or an older server a field.
    Unsupported(String),
    Server(String),
}

impl Failure {
    pub fn fetch_error(&self, host: &Host) -> FetchError {
        let (kind, message, cause) = match self {
            Failure::SignedOut => (FetchErrorKind::SignedOut, "github-signed-out", ""),
            Failure::Refused(cause) => (FetchErrorKind::Refused, "github-refused", &**cause),
            Failure::Offline(cause) => (FetchErrorKind::Offline, "github-offline", &**cause),
            Failure::Limited(_) => (FetchErrorKind::RateLimited, "github-limited", ""),
            Failure::Overloaded(cause) | Failure::Unsupported(cause) | Failure::Server(cause) => {
                (FetchErrorKind::Server, "github-failed", &**cause)
            }
        };
        let cause = one_line(cause.trim_end_matches('.'), 300);
        FetchError::new(kind, tr!(message, host = host.name(), cause = cause))
    }
}

/// Builds a GraphQL query. Every value from outside is passed as a variable.
#[derive(Default)]
pub(super) struct Query {
    declarations: Vec<String>,
    variables: Map<String, Value>,
    fields: String,
}

impl Query {
    /// Declares a variable, and returns its name in the query.
    pub fn variable(&mut self, kind: &str, value: impl Into<Value>) -> String {
        let name = format!("v{}", self.variables.len());
        self.declarations.push(format!("${name}: {kind}"));
        self.variables.insert(name.clone(), value.into());
        format!("${name}")
    }

    pub fn repository(&mut self, slug: &str) -> String {
        let (owner, name) = slug.split_once('/').unwrap_or_default();
        let owner = self.variable("String!", owner);
        let name = self.variable("String!", name);
        format!("repository(owner: {owner}, name: {name})")
    }

    pub fn add(&mut self, field: &str) {
        self.fields.push_str(field);
        self.fields.push('\n');
    }

    fn body(&self, name: &str, fragments: &str) -> String {
        let text = format!(
            "query {name}({}) {{\n{}}}\n{fragments}",
            self.declarations.join(", "),
            self.fields
        );
        json!({"query": text, "variables": self.variables}).to_string()
    }
}

pub(super) struct Response {
    pub data: Value,
    pub errors: Vec<Value>,
}

impl Response {
    /// The first error below the field `alias`, other than in `optional` fields. Something that has
    /// been deleted, or never was the user's to see, is no error. A field that is empty for no stated
    /// reason is one.
    pub fn error(&self, alias: &str, optional: &[&str]) -> Option<String> {
        let is_explained = |error: &Value| error["path"][0] == alias || error["path"].is_null();
        let is_empty = self.data[alias].as_object().is_none_or(Map::is_empty);
        if is_empty && !self.errors.iter().any(is_explained) {
            return Some(tr!("github-no-answer"));
        }
        let is_relevant = |error: &&Value| {
            let path = error["path"].as_array().map_or(&[][..], Vec::as_slice);
            path.first().is_none_or(|first| first == alias)
                && error["type"] != "NOT_FOUND"
                && !path.iter().any(|step| optional.iter().any(|it| step == it))
        };
        self.errors.iter().find(is_relevant).map(message)
    }

    pub fn has_error_at(&self, path: &[&str]) -> bool {
        self.errors.iter().any(|error| error["path"] == json!(path))
    }
}

pub struct Api {
    pub(super) host: Host,
    endpoint: Endpoint,
    /// The tokens that have not been refused. The last is in use.
    tokens: Vec<Secret>,
    /// The time until the rate limit resets, once only the reserve is left.
    rate_limit_wait: Option<SignedDuration>,
    pub(super) timeouts: Timeouts,
    pub(super) single_sign_on: Option<SingleSignOn>,
    /// The fields and types that the server lacks, or that the token may not ask for.
    unsupported: BTreeSet<String>,
}

impl Api {
    pub fn open(host: &Host, access: &Access) -> Result<Api, Failure> {
        let tokens = access.tokens(host);
        if tokens.is_empty() {
            return Err(Failure::SignedOut);
        }
        let mut variables = access.environment.variables().clone();
        variables.extend(access.proxy_settings.clone());
        let endpoint = Endpoint::new(&host.endpoint(), &variables)
            .map_err(|error| Failure::Offline(error.to_string()))?;
        Ok(Api {
            host: host.clone(),
            endpoint,
            tokens,
            rate_limit_wait: None,
            timeouts: Timeouts::default(),
            single_sign_on: None,
            unsupported: BTreeSet::new(),
        })
    }

    pub(super) fn token(&self) -> Option<&Secret> {
        self.tokens.last()
    }

    /// Whether this part of a query has nothing in it that GitHub has refused.
    pub(super) fn supports(&self, part: &str) -> bool {
        !part
            .split(|c: char| !c.is_ascii_alphanumeric())
            .any(|word| self.unsupported.contains(word))
    }

    /// The part of a query, or nothing if GitHub would refuse it.
    pub(super) fn optional<'a>(&self, part: &'a str) -> &'a str {
        if self.supports(part) { part } else { "" }
    }

    /// Sends a query, and builds it again for as long as GitHub names something new that it refuses.
    /// `build` gives the query and its fragments.
    pub(super) fn send_supported(
        &mut self,
        name: &str,
        build: impl Fn(&Api) -> (Query, String),
    ) -> Result<Response, Failure> {
        loop {
            let (query, fragments) = build(self);
            match self.send(name, &query, &fragments) {
                Err(Failure::Unsupported(message))
                    if self.unsupported.insert(refused_name(&message).into()) => {}
                other => return other,
            }
        }
    }

    pub(super) fn has_timed_out(&self, name: &str) -> bool {
        let is_recent =
            |at: &Timestamp| Timestamp::now().duration_since(*at).abs() < TIMEOUT_MEMORY;
        self.timeouts.0.get(name).is_some_and(is_recent)
    }

    /// How long to send no more queries, because only the reserve of the rate limit is left.
    pub(super) fn rate_limit_wait(&self) -> Option<SignedDuration> {
        self.rate_limit_wait
    }

    pub(super) fn send(
        &mut self,
        name: &str,
        query: &Query,
        fragments: &str,
    ) -> Result<Response, Failure> {
        if self.rate_limit_wait.is_some() {
            return Err(Failure::Limited(self.rate_limit_wait));
        }
        let body = query.body(name, fragments);
        loop {
            let token = &self.tokens.last().ok_or(Failure::SignedOut)?.0;
            let mut reply = (self.endpoint.post_json(token, ACCEPT, &body))
                .map_err(|error| Failure::Offline(error.to_string()))?;
            // A proxy may quote the request, with its token, in an error page.
            if reply.status != 200 {
                reply.body = String::from_utf8_lossy(&reply.body).replace(token, "…").into_bytes();
            }
            // The response to a refused token reports a limit of zero, so only successes count.
            self.rate_limit_wait =
                until_reset(&reply, |left, limit| reply.status == 200 && left <= limit / RESERVE);
            match read(&reply) {
                Err(Failure::Refused(_)) if self.tokens.len() > 1 => {
                    self.tokens.pop();
                }
                other => {
                    self.note_single_sign_on(&reply, other.as_ref().ok());
                    return other;
                }
            }
        }
    }

    fn note_single_sign_on(&mut self, reply: &Reply, response: Option<&Response>) {
        let header = reply.header("x-github-sso");
        let mut errors = response.iter().flat_map(|response| &response.errors);
        if header.is_none() && !errors.any(|error| error["extensions"]["saml_failure"] == true) {
            return;
        }
        let url = header.and_then(|header| header.split_once("url=")).map(|(_, url)| url.trim());
        let is_hosts = |url: &&str| {
            url.starts_with(&format!("{}/", self.host.origin()))
                && url.bytes().all(|byte| byte.is_ascii_graphic())
        };
        let url = url.filter(is_hosts).map(String::from);
        let known = self.single_sign_on.take().and_then(|known| known.authorize_url);
        self.single_sign_on = Some(SingleSignOn { authorize_url: known.or(url) });
    }

    /// Takes `items` off the front in batches of `size`, which shrinks if GitHub gives up on one, or
    /// has lately given up on a query of this name. `work` may add to them.
    pub(super) fn in_batches<T>(
        &mut self,
        name: &'static str,
        mut items: Vec<T>,
        mut size: usize,
        mut work: impl FnMut(&mut Api, &[T]) -> Result<Vec<T>, Failure>,
    ) -> Result<(), Failure> {
        let mut tries = 0;
        let small = size.div_ceil(5);
        if self.has_timed_out(name) {
            size = small;
        }
        while !items.is_empty() {
            let count = size.min(items.len());
            match work(self, &items[..count]) {
                Ok(more) => {
                    items.splice(..count, more);
                    size = size.max(small);
                    tries = 0;
                }
                Err(Failure::Overloaded(_)) if count > 1 || tries == 0 => {
                    self.timeouts.0.insert(name, Timestamp::now());
                    size = count.div_ceil(5);
                    tries += 1;
                    thread::sleep(RETRY_DELAY * tries);
                }
                Err(failure) => return Err(failure),
            }
        }
        Ok(())
    }
}

fn read(reply: &Reply) -> Result<Response, Failure> {
    let mut json: Value = serde_json::from_slice(&reply.body).unwrap_or_default();
    if !json.is_object() {
        json = json!({});
    }
    let errors = json["errors"].as_array().cloned().unwrap_or_default();
    let words = errors.first().map(message).or(json["message"].as_str().map(String::from));
    let status = format!("HTTP {}", reply.status);
    let cause = words.as_ref().map_or(status.clone(), |words| format!("{status}, {words}"));
    let says = |part: &str| words.as_ref().is_some_and(|it| it.to_lowercase().contains(part));
    let is_of = |kinds: &[&str]| {
        errors.iter().any(|it| {
            kinds.iter().any(|kind| it["type"] == *kind || it["extensions"]["code"] == *kind)
        })
    };
    let wait = retry_after(reply);
    let has_data = reply.status == 200
        && json["data"]
            .as_object()
            .is_some_and(|data| !errors.is_empty() || data.values().any(Value::is_object));
    let is_limited = reply.status == 429
        || is_of(&["RATE_LIMITED", "RATE_LIMIT"])
        || !has_data && (wait.is_some() || says("rate limit"));
    match reply.status {
        _ if is_limited => Err(Failure::Limited(wait.or(until_reset(reply, |left, _| left <= 0)))),
        200 if is_of(&["RESOURCE_LIMITS_EXCEEDED"]) => Err(Failure::Overloaded(cause)),
        200 if has_data => Ok(Response { data: json["data"].take(), errors }),
        200 if is_of(&UNSUPPORTED) => Err(Failure::Unsupported(words.unwrap_or(cause))),
        200 if says("timeout") || says("went wrong") => {
            Err(Failure::Overloaded(words.unwrap_or(cause)))
        }
        200 => Err(Failure::Server(words.unwrap_or_else(|| tr!("github-no-answer")))),
        401 => Err(Failure::Refused(cause)),
        502 | 504 => Err(Failure::Overloaded(cause)),
        _ => Err(Failure::Server(cause)),
    }
}

/// The field or type that an error of one of the [`UNSUPPORTED`] kinds is about.
fn refused_name(message: &str) -> &str {
    match message.strip_prefix("No such type ") {
        Some(rest) => rest.split(',').next(),
        None => message.split('\'').nth(1),
    }
    .unwrap_or_default()
}

fn message(error: &Value) -> String {
    error["message"].as_str().unwrap_or_default().to_owned()
}

fn date(reply: &Reply, header: &str) -> Option<Timestamp> {
    DateTimeParser::new().parse_timestamp(reply.header(header)?).ok()
}

/// The time until `at` by GitHub's clock, since this machine's may be wrong.
fn time_until(at: Timestamp, reply: &Reply) -> SignedDuration {
    let now = date(reply, "date").unwrap_or_else(Timestamp::now);
    at.duration_since(now).max(SignedDuration::ZERO) + SignedDuration::from_secs(1)
}

fn retry_after(reply: &Reply) -> Option<SignedDuration> {
    let seconds = reply.header("retry-after")?.trim().parse::<u32>().ok();
    let wait = seconds.map(|seconds| SignedDuration::from_secs(seconds.into()));
    wait.or_else(|| Some(time_until(date(reply, "retry-after")?, reply)))
}

fn until_reset(reply: &Reply, is_spent: impl Fn(i64, i64) -> bool) -> Option<SignedDuration> {
    let number = |name: &str| reply.header(&format!("x-ratelimit-{name}"))?.parse::<i64>().ok();
    let reset = Timestamp::from_second(number("reset")?).ok()?;
    let remaining = number("remaining")?;
    let limit = number("limit").unwrap_or(0);
    if is_spent(remaining, limit) { Some(time_until(reset, reply)) } else { None }
}
