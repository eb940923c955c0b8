//! Adds a tally up by session, project, model or day.

use std::collections::{BTreeMap, BTreeSet};

use bellboard_agents::Address;
use bellboard_core::catalog::amount;
use bellboard_core::tokens::prices::PRICES;
use bellboard_core::tokens::{Grouping, SessionCost, SkippedFile, TokenReport, TokenRow, Totals};
use bellboard_core::{project_name, tr};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::catalog::outside_titles;
use crate::heading::{Heading, project_folder};
use crate::tally::{Counted, Tally};
use crate::{Catalog, CountCache, parallel};

const HOUR: SignedDuration = SignedDuration::from_hours(1);
/// In seconds. Every time zone starts its days at a multiple of this.
const QUARTER_HOUR: i64 = 900;

pub fn token_report(
    tally: &Tally,
    by: Grouping,
    since: Option<Timestamp>,
    zone: &TimeZone,
    skipped: Vec<SkippedFile>,
) -> TokenReport {
    let from = since.map_or(i64::MIN, Timestamp::as_second);
    let replies = || tally.replies().filter(move |it| from <= it.reply.second);
    let mut total = Totals::default();
    let mut unpriced = BTreeSet::new();
    let mut groups = BTreeMap::<i64, Totals>::new();
    for Counted { reply, session, model, cost } in replies() {
        let group = match by {
            Grouping::Session | Grouping::Project => session as i64,
            Grouping::Model => model as i64,
            Grouping::Day => reply.second.div_euclid(QUARTER_HOUR),
        };
        groups.entry(group).or_default().add(reply, cost);
        total.add(reply, cost);
        if cost.is_none() {
            unpriced.insert(model);
        }
    }
    let mut rows = match by {
        Grouping::Session => session_rows(tally, groups),
        Grouping::Project => merged(groups, |session| project_of(tally, session as usize)),
        Grouping::Model => merged(groups, |model| twice(model_name(tally, model as usize))),
        Grouping::Day => merged(groups, |quarter| twice(day_of(quarter * QUARTER_HOUR, zone))),
    };
    if by != Grouping::Day {
        rows.sort_by(|a, b| {
            let cost = |row: &TokenRow| row.totals.cost_usd.unwrap_or_default();
            cost(b).total_cmp(&cost(a)).then(b.totals.all_tokens().cmp(&a.totals.all_tokens()))
        });
    }
    TokenReport {
        schema: 1,
        by,
        since,
        rows,
        total,
        unpriced_models: unpriced.into_iter().map(|model| model_name(tally, model)).collect(),
        cost_note: tr!("cost-note", source = &PRICES.source, date = PRICES.date.to_string()),
        skipped,
    }
}

/// Reads only the files that have been written to in that hour, and has the cache forget the others.
pub fn last_hour_by_session(
    mut catalog: Catalog,
    cache: &mut CountCache,
    now: Timestamp,
) -> TokenReport {
    catalog.keep_since(now - HOUR);
    cache.forget_all_but(&catalog);
    let skipped = cache.update(&catalog, |_| {});
    let tally = Tally::new(&catalog, cache);
    token_report(&tally, Grouping::Session, Some(now - HOUR), &TimeZone::UTC, skipped)
}

/// None if it has used nothing. What a fork has copied is left out.
pub fn session_cost(address: &Address, now: Timestamp) -> Option<SessionCost> {
    let catalog = Catalog::of_session(address);
    let mut cache = CountCache::default();
    let is_short = !cache.update(&catalog, |_| {}).is_empty();
    let tally = Tally::new(&catalog, &cache);
    let mut all = Totals::default();
    let mut last_hour = Totals::default();
    for Counted { reply, cost, .. } in tally.own_replies() {
        all.add(reply, cost);
        if (now - HOUR).as_second() <= reply.second {
            last_hour.add(reply, cost);
        }
    }
    let text = |totals: Totals| match totals.cost_usd {
        _ if totals.all_tokens() == 0 => None,
        Some(cost) if is_short => Some(tr!("cost-partial", amount = amount(cost))),
        _ => Some(totals.text()),
    };
    Some(SessionCost { all: text(all)?, last_hour: text(last_hour) })
}

fn session_rows(tally: &Tally, groups: BTreeMap<i64, Totals>) -> Vec<TokenRow> {
    let groups = Vec::from_iter(
        groups.into_iter().map(|(at, totals)| (&tally.sessions[at as usize], totals)),
    );
    let titles = outside_titles(groups.iter().map(|(session, _)| session.transcript));
    parallel::map(&groups, |&(session, totals), buffer| {
        let transcript = session.transcript;
        let heading = Heading::read(transcript, titles.get(session.id), buffer).unwrap_or_default();
        TokenRow {
            key: session.id.into(),
            name: heading.name(session.id),
            agent: Some(transcript.kind.agent),
            account: Some(transcript.account.display().to_string()),
            project: project_name(None, session.cwd.map(project_folder)),
            totals,
        }
    })
}

/// `describe` gives a group's key and name. Groups with one key become one row.
fn merged(
    groups: BTreeMap<i64, Totals>,
    describe: impl Fn(i64) -> (String, String),
) -> Vec<TokenRow> {
    let mut rows = BTreeMap::<(String, String), Totals>::new();
    for (group, totals) in groups {
        rows.entry(describe(group)).or_default().merge(totals);
    }
    let row = |((key, name), totals)| TokenRow {
        key,
        name,
        agent: None,
        account: None,
        project: None,
        totals,
    };
    rows.into_iter().map(row).collect()
}

fn twice(key: String) -> (String, String) {
    (key.clone(), key)
}

fn project_of(tally: &Tally, session: usize) -> (String, String) {
    let folder = tally.sessions[session].cwd.map(project_folder);
    let name = project_name(None, folder).unwrap_or_else(|| tr!("view-no-project"));
    (folder.unwrap_or_default().into(), name)
}

fn model_name(tally: &Tally, model: usize) -> String {
    let (name, _) = tally.models[model];
    if name.is_empty() { "unknown".into() } else { name.into() }
}

fn day_of(second: i64, zone: &TimeZone) -> String {
    zone.to_datetime(Timestamp::from_second(second).unwrap_or_default()).date().to_string()
}
