//! One fetch. What it learns is laid over the last list, so that a failure takes nothing away.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bellboard_core::pulls::{Extent, Host, Interest, Inventory, Pull, Roles, Trouble, TroubleKind};
use bellboard_core::text::one_line;
use bellboard_core::tr;
use jiff::{SignedDuration, Timestamp};

use super::details::{self, Reach, Reading};
use super::lists::{Entry, Lists, MOST_PULLS};
use super::{Access, Api, Failure};

/// For how long the details of another's pull request are kept while it shows no change.
const KEPT: SignedDuration = SignedDuration::from_mins(10);

pub struct Order {
    pub host: Host,
    pub search: String,
    pub interest: Interest,
    pub extent: Extent,
}

pub struct Fetched {
    pub inventory: Inventory,
    pub trouble: Option<Trouble>,
    /// A rate limit has been reached, and GitHub may have named a wait.
    pub limit: Option<Option<SignedDuration>>,
}

struct Fetch<'a> {
    inventory: Inventory,
    fault: Option<String>,
    is_cut: bool,
    tell: &'a dyn Fn(&Inventory),
}

/// `tell` is given the list as it grows, the user's own pull requests first.
pub fn fetch(
    order: &Order,
    access: &Access,
    last: Inventory,
    tell: &dyn Fn(&Inventory),
) -> Fetched {
    let mut fetch = Fetch { inventory: last, fault: None, is_cut: false, tell };
    let mut spent_for = None;
    let failure = Api::open(&order.host, access).and_then(|mut api| {
        let done = fetch.run(&mut api, order);
        spent_for = api.spent_for();
        done
    });
    let limit = match failure {
        Err(Failure::Limited(wait)) => Some(wait),
        _ => spent_for.map(Some),
    };
    let partial = fetch.fault.map(|cause| Trouble {
        kind: TroubleKind::Partial,
        message: tr!("github-partial", host = order.host.name(), cause = one_line(&cause, 300)),
    });
    let cut = fetch.is_cut.then(|| Trouble {
        kind: TroubleKind::TooMany,
        message: tr!("github-too-many", count = MOST_PULLS),
    });
    let trouble = failure.err().map(|it| it.trouble(&order.host)).or(partial).or(cut);
    Fetched { inventory: fetch.inventory, trouble, limit }
}

impl Fetch<'_> {
    fn run(&mut self, api: &mut Api, order: &Order) -> Result<(), Failure> {
        if order.extent == Extent::Undecided {
            let undecided = self.inventory.pulls.iter().filter(|pull| pull.is_undecided());
            let wanted = undecided.map(|it| (it.id.clone(), it.number)).collect();
            return self.read(api, wanted, &BTreeMap::new());
        }
        let (begun_at, mut lists) = (Timestamp::now(), Lists::default());
        lists.search(api, &order.search)?;
        if lists.viewer.is_some() && lists.viewer != self.inventory.viewer {
            self.inventory = Inventory { viewer: lists.viewer.clone(), ..Inventory::default() };
        }
        match lists.look_around(api, &order.interest, &order.search) {
            Err(Failure::Overloaded(cause) | Failure::Server(cause)) => lists.fault = Some(cause),
            other => other?,
        }
        let Lists { mut entries, renames, fault, is_cut, .. } = lists;
        self.is_cut = is_cut || entries.len() > MOST_PULLS;
        if fault.is_none() {
            self.inventory.renames.clear();
        }
        self.inventory.renames.extend(renames);
        // What a partial answer leaves out may still be open, so it is asked about by its id.
        for pull in self.inventory.pulls.iter().filter(|_| fault.is_some()) {
            let unlisted = || Entry { number: pull.number, ..Entry::default() };
            let entry = entries.entry(pull.id.clone()).or_insert_with(unlisted);
            entry.roles = either(entry.roles, pull.roles);
        }
        self.fault = fault;

        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|(_, it)| Reverse((it.roles.is_searched, is_close(it), it.created_at)));
        entries.truncate(MOST_PULLS);
        let known = BTreeMap::from_iter(self.inventory.pulls.iter().map(|it| (&it.id, it)));
        let is_kept = |id, entry| {
            order.extent == Extent::Usual
                && known.get(id).is_some_and(|pull| is_unchanged(pull, entry, begun_at))
        };
        let stale = entries.iter().filter(|(id, entry)| !is_kept(id, entry));
        let wanted = stale.map(|(id, entry)| (id.clone(), entry.number)).collect();
        let roles = BTreeMap::from_iter(entries.into_iter().map(|(id, entry)| (id, entry.roles)));
        self.inventory
            .pulls
            .retain_mut(|pull| roles.get(&pull.id).map(|it| pull.roles = *it).is_some());
        self.read(api, wanted, &roles)?;
        self.inventory.fetched_at = Some(begun_at);
        Ok(())
    }

    fn read(
        &mut self,
        api: &mut Api,
        wanted: Vec<(String, u32)>,
        roles: &BTreeMap<String, Roles>,
    ) -> Result<(), Failure> {
        let mut reach = Reach::default();
        api.in_batches(wanted, details::AT_ONCE, |api, batch| {
            for ((id, _), reading) in batch.iter().zip(details::read(api, batch, &mut reach)?) {
                let pulls = &mut self.inventory.pulls;
                match (reading, pulls.iter().position(|pull| pull.id == *id)) {
                    (Reading::Open(pull), Some(at)) => {
                        pulls[at] = Pull { roles: pulls[at].roles, ..*pull }
                    }
                    (Reading::Open(pull), None) => pulls
                        .push(Pull { roles: roles.get(id).copied().unwrap_or_default(), ..*pull }),
                    (Reading::Gone, _) => pulls.retain(|pull| pull.id != *id),
                    (Reading::Unread(fault), _) => drop(self.fault.get_or_insert(fault)),
                }
            }
            (self.tell)(&self.inventory);
            Ok(Vec::new())
        })
    }
}

fn either(a: Roles, b: Roles) -> Roles {
    Roles {
        is_searched: a.is_searched || b.is_searched,
        asks_for_review: a.asks_for_review || b.asks_for_review,
        is_assigned: a.is_assigned || b.is_assigned,
        is_nearby: a.is_nearby || b.is_nearby,
    }
}

/// It is read anew each time.
fn is_close(entry: &Entry) -> bool {
    entry.roles.is_searched || entry.roles.asks_for_user() || entry.is_in_use
}

/// Neither a check's end nor a push to the base counts as an update, so this is only believed for a while.
fn is_unchanged(pull: &Pull, entry: &Entry, now: Timestamp) -> bool {
    !is_close(entry)
        && (pull.updated_at, &pull.tip) == (entry.updated_at, &entry.tip)
        && pull.checks.running == 0
        && !pull.is_undecided()
        && now.duration_since(pull.read_at).abs() < KEPT
}
