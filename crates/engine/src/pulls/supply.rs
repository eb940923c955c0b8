//! The one fetch that serves all windows. What it brings stays in memory; only a rate limit is stored.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use bellboard_core::catalog::moment;
use bellboard_core::pulls::{
    Extent, Hold, Host, Interest, Inventory, Pull, Schedule, Status, Trouble, TroubleKind,
};
use bellboard_core::{Settings, tr};
use bellboard_os::Paths;
use bellboard_repos::github::{Access, Fetched, Order, fetch};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::kept::Kept;
use crate::probes::Wake;

pub(crate) struct Supply {
    pub host: Host,
    search: String,
    pub inventory: Inventory,
    /// Rises whenever the inventory changes.
    pub edition: u64,
    trouble: Option<Trouble>,
    schedule: Schedule,
    hold: Kept<Hold>,
    /// What the last fetch asked about.
    asked: Interest,
    fetch: Option<(Extent, Receiver<News>)>,
    /// A fetch is due, and waits for the clones to be found.
    is_waiting: bool,
    pub due: Option<Timestamp>,
    wake: Wake,
}

enum News {
    SoFar(Inventory),
    Done(Fetched),
}

impl Supply {
    pub fn open(paths: &Paths, settings: &Settings, wake: Wake) -> Supply {
        Supply {
            host: Host::parse(&settings.github_host).unwrap_or_default(),
            search: settings.pull_search.clone(),
            inventory: Inventory::default(),
            edition: 0,
            trouble: None,
            schedule: Schedule::default(),
            hold: Kept::open(paths.run.join("rate-limit.json")),
            asked: Interest::default(),
            fetch: None,
            is_waiting: false,
            due: None,
            wake,
        }
    }

    /// Another host or search starts another list.
    pub fn follow_settings(&mut self, settings: &Settings) {
        let host = Host::parse(&settings.github_host).unwrap_or_default();
        if (&host, &settings.pull_search) != (&self.host, &self.search) {
            (self.host, self.search) = (host, settings.pull_search.clone());
            (self.inventory, self.trouble, self.schedule, self.fetch) = Default::default();
            self.edition += 1;
        }
    }

    pub fn demand(&mut self, extent: Extent) {
        self.schedule.demand(extent);
    }

    pub fn resume(&mut self, now: Timestamp) {
        if !self.is_fetching() {
            self.schedule.resume(now);
        }
    }

    pub fn is_fetching(&self) -> bool {
        self.fetch.as_ref().is_some_and(|(extent, _)| *extent > Extent::Undecided)
    }

    pub fn wants_token(&self) -> bool {
        self.trouble.as_ref().is_some_and(|trouble| trouble.kind.wants_token())
    }

    pub fn knows_of(&self, interest: &Interest) -> bool {
        self.asked.covers(interest)
    }

    pub fn collect(&mut self, now: Timestamp) {
        (self.due, self.is_waiting) = (None, false);
        while let Some((extent, news)) = &self.fetch {
            match news.try_recv() {
                Ok(News::SoFar(inventory)) => self.inventory = inventory,
                Ok(News::Done(fetched)) => self.finish(*extent, fetched, now),
                Err(TryRecvError::Disconnected) => self.fetch = None,
                Err(TryRecvError::Empty) => return,
            }
            self.edition += 1;
        }
    }

    fn finish(
        &mut self,
        extent: Extent,
        Fetched { inventory, trouble, limit }: Fetched,
        now: Timestamp,
    ) {
        match limit {
            Some(wait) => self.hold.value.begin(self.host.name(), wait, now),
            None => self.hold.value = Hold::default(),
        }
        // A failure is kept for `doctor`.
        let _ = self.hold.save();
        let is_limited = trouble.as_ref().is_some_and(|it| it.kind == TroubleKind::RateLimited);
        let has_answered = trouble.as_ref().is_none_or(|it| it.kind.is_answer());
        self.schedule.end(has_answered && inventory.pulls.iter().any(Pull::is_undecided), now);
        if is_limited {
            self.schedule.demand(Extent::Usual);
        }
        if extent > Extent::Undecided {
            trouble.iter().for_each(|it| tracing::info!("pull requests: {:?}", it.kind));
            self.trouble = trouble;
        }
        (self.inventory, self.fetch) = (inventory, None);
    }

    /// Starts a fetch if one is due. `is_settled` says that `interest` is complete.
    pub fn tend(&mut self, interest: Interest, is_settled: bool, access: Access, now: Timestamp) {
        if self.fetch.is_some() {
            // A Refresh waits for it.
            self.is_waiting = self.schedule.is_demanded();
            return;
        }
        let (due, extent) = self.schedule.next(!self.knows_of(&interest), now);
        let due = self.hold.value.until(self.host.name(), now).map_or(due, |until| due.max(until));
        if now < due {
            self.due = Some(due);
        } else if !is_settled && extent > Extent::Undecided {
            self.is_waiting = true;
        } else {
            self.start(extent, interest, access, now);
        }
    }

    fn start(&mut self, extent: Extent, interest: Interest, access: Access, now: Timestamp) {
        self.schedule.begin(extent, now);
        if extent > Extent::Undecided {
            self.asked = interest.clone();
        }
        let order =
            Order { host: self.host.clone(), search: self.search.clone(), interest, extent };
        let ((sender, news), last, wake) =
            (mpsc::channel(), self.inventory.clone(), self.wake.clone());
        let work = move || {
            let tell = |news| sender.send(news).map_or((), |()| wake());
            tell(News::Done(fetch(&order, &access, last, &|it| tell(News::SoFar(it.clone())))));
        };
        self.fetch =
            thread::Builder::new().name("fetcher".into()).spawn(work).ok().map(|_| (extent, news));
    }

    /// Why GitHub is not to be asked now.
    pub fn limit(&self, now: Timestamp) -> Option<Trouble> {
        let time = moment(self.hold.value.until(self.host.name(), now)?, now, &TimeZone::system());
        let message = tr!("github-limited-until", host = self.host.name(), time = time);
        Some(Trouble { kind: TroubleKind::RateLimited, message })
    }

    pub fn status(&self, now: Timestamp) -> Status {
        Status {
            host: self.host.name().into(),
            fetching: self.is_waiting || self.is_fetching(),
            trouble: self.limit(now).or_else(|| self.trouble.clone()),
        }
    }

    pub fn problems(&self) -> Vec<String> {
        self.hold.problems()
    }
}
