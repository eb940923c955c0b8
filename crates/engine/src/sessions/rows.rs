//! The one place where rows are built: for the service, for a command that finds none, and for replays.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use bellboard_core::{
    Alert, Judgement, Observation, RenderContext, Session, SessionLocation, Settings, Verdict,
    account_labels,
};

use super::observed::{Observed, Stale};
use super::table::Entry;
use super::{Inputs, LiveSession, Placement, RowChanges, Sessions};
use crate::rpc::ClientId;

/// A row that the features may still add to.
pub(crate) struct RowDraft<'a> {
    pub row: Session,
    pub observation: &'a Observation,
    /// The one that holds the session.
    pub window: Option<ClientId>,
    /// The root of the git checkout that it works in.
    pub checkout: Option<PathBuf>,
    /// All that this round has raised.
    pub alerts: &'a mut Vec<Alert>,
    pub render: RenderContext<'a>,
}

impl Sessions {
    /// What is known of a session from around it.
    pub fn location<'a>(
        &'a self,
        session: LiveSession<'a>,
        settings: &Settings,
    ) -> SessionLocation<'a> {
        session.placement.location(session.observation, &self.names, settings)
    }

    pub(super) fn build_rows(
        &mut self,
        inputs: Inputs,
        annotate: &dyn Fn(&mut RowDraft),
    ) -> RowChanges {
        let has_new_state = self.observed.has_new_state();
        let stale = self.observed.take_stale();
        let (indexes, placements) = match &stale {
            Stale::Some(indexes) if indexes.is_empty() => return RowChanges::default(),
            Stale::Some(indexes) => {
                (indexes.clone(), indexes.iter().map(|it| self.table.placement(*it)).collect())
            }
            Stale::All => (Vec::from_iter(0..self.observed.all().len()), self.place_all(inputs)),
        };
        let Judgement { verdicts, mut alerts, dues } = self.judge(&stale, &indexes, inputs);
        let mut built = Vec::new();
        for (at, placement) in placements.into_iter().enumerate() {
            let observed = &self.observed.all()[indexes[at]];
            let mut draft = self.draft(observed, &placement, verdicts[at], &mut alerts, inputs);
            annotate(&mut draft);
            let RowDraft { row, checkout, .. } = draft;
            let entry = Entry {
                id: observed.id.clone(),
                process: observed.process,
                observation: observed.shown.clone(),
                placement,
                checkout,
                due: dues[at],
            };
            built.push((entry, row));
        }
        alerts
            .retain(|alert| built.iter().any(|(_, it)| it.id == alert.session && !it.is_silent()));
        for alert in &alerts {
            tracing::debug!("{:?} alert for {}", alert.kind, alert.session);
        }
        self.has_partial_rows = match stale {
            Stale::All => false,
            Stale::Some(_) => self.has_partial_rows || has_new_state,
        };
        let changes = match stale {
            Stale::All => self.table.replace_all(built, inputs.now.time),
            Stale::Some(_) => self.table.replace_some(indexes, built, inputs.now.time),
        };
        RowChanges { has_new_state: has_new_state || !alerts.is_empty(), alerts, ..changes }
    }

    /// Works out again all that depends on which sessions there are.
    fn place_all(&mut self, inputs: Inputs) -> Vec<Arc<Placement>> {
        let observed = self.observed.all();
        let ids: HashSet<_> = observed.iter().map(|it| it.shown.id.as_str()).collect();
        self.mutes.forget_ended(|id| ids.contains(id));
        self.looks.forget_ended(|id| ids.contains(id));

        let accounts = observed.iter().filter_map(|it| it.shown.details.account.as_deref());
        let mut accounts = BTreeSet::from_iter(accounts);
        if accounts.len() == 1 {
            accounts.clear();
        }
        self.table.account_labels = account_labels(accounts.into_iter(), inputs.settings);

        let sessions = Vec::from_iter(observed.iter().map(|it| (it.process, &it.shown)));
        let matches = self.terminals.match_sessions(&sessions, inputs);
        let place = |(observed, found): (&Observed, _)| {
            Placement::new(&observed.shown, found, &self.terminals, inputs.clients, &self.mutes)
        };
        observed.iter().zip(matches).map(place).map(Arc::new).collect()
    }

    fn judge(&mut self, stale: &Stale, indexes: &[usize], inputs: Inputs) -> Judgement {
        let all = self.observed.all();
        let observations = || indexes.iter().map(|index| &*all[*index].shown);
        let looks = self.looks.get();
        let now = inputs.now.time;
        let judgement = match stale {
            Stale::All => self.board.judge(observations(), looks, inputs.settings, now),
            Stale::Some(_) => self.board.judge_again(observations(), looks, inputs.settings, now),
        };
        self.looks.follow_clock(observations(), now);
        judgement
    }

    fn draft<'a>(
        &self,
        observed: &'a Observed,
        placement: &Placement,
        verdict: Verdict,
        alerts: &'a mut Vec<Alert>,
        inputs: Inputs<'a>,
    ) -> RowDraft<'a> {
        let Inputs { settings, zone, now, .. } = inputs;
        let render = RenderContext { settings, zone, now: now.time };
        let observation = &*observed.shown;
        let location = placement.location(observation, &self.names, settings);
        let mut row = Session::new(observation, verdict, location, render);
        row.account_label = self.table.account_label(&row);
        RowDraft { row, observation, window: placement.window, checkout: None, alerts, render }
    }
}
