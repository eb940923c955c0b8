//! The optional set-up, for an editor: carrying it out, and when to offer it. It all reads the user's
//! files, and so runs in a queue, which also lets only one of two windows ask.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use bellboard_core::tr;
use bellboard_os::Paths;
use bellboard_protocol::Folder;
use bellboard_protocol::setup::{Backup, Offer, Part, PartStatus, Preview, Request, Task};
use bellboard_setup::{Plan, SetupTargets};
use jiff::Timestamp;

use crate::context::Context;
use crate::feature::Feature;
use crate::reply::Reply;
use crate::tasks::{Queue, Tasks};
use crate::user_setup::{self, Targets};

const TIMEOUT: Duration = Duration::from_secs(60);

pub(crate) struct Setup {
    queue: Queue<Paths>,
    paths: Paths,
}

impl Setup {
    pub fn new(paths: &Paths, tasks: &Tasks) -> Setup {
        Setup { queue: Queue::new(tasks, "setup", paths.clone()), paths: paths.clone() }
    }

    pub fn set_up(&self, cx: &Context, request: Request) -> Reply<Preview> {
        let targets = targets(cx);
        self.run(move |paths| set_up(request, targets.find(paths)))
    }

    pub fn list_backups(&self) -> Reply<Vec<Backup>> {
        self.run(|paths| Ok(bellboard_setup::backups(paths)))
    }

    pub fn offer(&self, cx: &Context, may_ask: bool) -> Reply<Offer> {
        let targets = targets(cx);
        let accounts = cx.sessions.table.rows().iter().filter_map(|it| it.details.account.clone());
        let accounts = Vec::from_iter(accounts.map(PathBuf::from));
        let now = cx.now.time;
        self.run(move |paths| {
            let mut targets = targets.find(paths);
            targets.folders.retain(|folder: &Folder| accounts.contains(&folder.path));
            offer(&targets, may_ask, now)
        })
    }

    pub fn decline(&self) -> Reply<()> {
        self.run(user_setup::decline)
    }

    fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Paths) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        Reply::of_task(self.queue.push(TIMEOUT, |paths| work(paths)))
    }
}

impl Feature for Setup {
    fn problems(&self) -> Vec<String> {
        [bellboard_setup::problems(&self.paths), user_setup::open_offers(&self.paths).problems()]
            .concat()
    }
}

fn targets(cx: &Context) -> Targets {
    Targets {
        folders: cx.sessions.followed_folders(),
        settings: cx.settings.clone(),
        search_path: cx.search_path(),
    }
}

/// An editor's own settings may be anywhere.
fn set_up(request: Request, mut targets: SetupTargets) -> Result<Preview> {
    if let Some(own) = request.storage.ancestors().find(|folder| folder.ends_with("User"))
        && !targets.editors.iter().any(|known| known == own)
    {
        targets.editors.push(own.into());
    }
    let plan = Plan::new(&request.task, &targets)?;
    let preview = plan.preview();
    if let Some(agreed) = request.agreed {
        ensure!(agreed == preview.token, tr!("setup-changed-meanwhile"));
        user_setup::apply(&plan, &request.task, &targets.paths)?;
    }
    Ok(preview)
}

/// `targets` has the folders of the sessions that run. Hooks and the skill alone are not worth a question.
fn offer(targets: &SetupTargets, may_ask: bool, now: Timestamp) -> Result<Offer> {
    let mut offers = user_setup::open_offers(&targets.paths);
    offers.check()?;
    if offers.declined {
        return Ok(Offer { is_useful: false, asks: false });
    }
    let task = Task::Install { parts: vec![Part::Statusline, Part::Copilot], command: None };
    let findings = Plan::new(&task, targets)?.preview().findings;
    let is_useful = findings.iter().any(|finding| finding.standing == PartStatus::Pending);
    let asks = is_useful && may_ask && offers.get_mut().ask(now);
    offers.save()?;
    Ok(Offer { is_useful, asks })
}
