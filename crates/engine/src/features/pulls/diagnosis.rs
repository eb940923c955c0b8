//! What `doctor` says of GitHub. It goes by the last fetch, and else by whether there is a token.

use std::collections::BTreeMap;

use bellboard_core::catalog::age;
use bellboard_core::pulls::Host;
use bellboard_core::tr;
use bellboard_os::child::Environment;
use bellboard_protocol::diagnosis::{DoctorLine, Grade};
use bellboard_repos::github::{Access, Api, Failure};

use super::Pulls;
use crate::context::Context;
use crate::reply::Reply;

impl Pulls {
    pub fn diagnose(
        &self,
        cx: &Context,
        variables: BTreeMap<String, String>,
    ) -> Reply<Vec<DoctorLine>> {
        let host = Host::parse(&cx.settings.github_host).unwrap_or_default();
        if let Some(error) = self.fetcher.status(cx).fetch_error {
            return Reply::ready(vec![
                Grade::Note.line(tr!("doctor-github-error", error = error.message)),
            ]);
        }
        if let Some(at) = self.fetcher.fetched_pulls.fetched_at {
            let age = age(cx.now.time.duration_since(at));
            return Reply::ready(vec![Grade::Ok.line(tr!(
                "doctor-github-fetched",
                host = host.name(),
                age = age
            ))]);
        }
        let access = Access { environment: Environment::new(variables), ..self.access(None) };
        Reply::task(cx, "gh", move || {
            Ok(vec![match Api::open(&host, &access) {
                Ok(_) => Grade::Ok.line(tr!("doctor-github-token", host = host.name())),
                Err(Failure::SignedOut) => {
                    Grade::Note.line(tr!("doctor-github-no-token", host = host.name()))
                }
                Err(failure) => Grade::Note
                    .line(tr!("doctor-github-error", error = failure.fetch_error(&host).message)),
            }])
        })
    }
}
