//! Which handler answers which request, with one line for each.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use bellboard_protocol::{
    AboutSession, Refresh, Request, Topic, actions, alerts, changes, diagnosis, fixes, heat, hosts,
    lifetime, names, new_session, projects, pulls, quota, reading, resume, sessions, setup, tint,
    window,
};
use serde_json::Value;

use crate::context::Context;
use crate::features::{self as feature, Features};
use crate::reply::Reply;
use crate::rpc::ClientId;

/// In each handler, `f` is the features and `it` the request's parameters.
#[rustfmt::skip]
fn routes() -> Routes {
    let mut routes = Routes::default();
    routes
        .now::<lifetime::Hello>(|f, _, client, it| Ok(f.reload_offers.greet(client, &it)))
        .now::<lifetime::Handover>(|f, _, _, it| f.lifetime.hand_over(&it))
        .now::<lifetime::Introduce>(|_, cx, client, it| feature::windows::introduce(cx, client, it))
        .now::<lifetime::Configure>(|_, cx, _, it| feature::lifetime::configure(cx, &it))
        .now::<lifetime::GetBinFolder>(|_, cx, _, ()| feature::lifetime::bin_folder(cx))
        .now::<lifetime::ListFolders>(|_, cx, _, ()| Ok(cx.sessions.followed_folders()))
        .now::<lifetime::Stay>(|f, cx, client, ()| f.lifetime.stay(cx, client))
        .now::<lifetime::Stop>(|f, _, _, ()| f.lifetime.stop())
        .now::<lifetime::Uninstall>(|f, cx, _, ()| feature::lifetime::uninstall(cx, f.fixes.first_running()))
        .now::<window::ReportWindow>(|_, cx, client, it| feature::windows::report_window(cx, client, it))
        .now::<window::ReportCommand>(|_, cx, _, it| feature::windows::report_command(cx, it))
        .now::<window::ReportFocus>(|f, cx, client, it| f.attention.report(cx, client, it))

        .topic::<sessions::SessionsTopic>()
        .now::<sessions::GetSnapshot>(|f, cx, _, ()| Ok(snapshot(f, cx)))
        .now::<sessions::NextWaiting>(|f, cx, _, it| { let all = snapshot(f, cx); Ok(f.session_list.next_waiting(cx, &all, &it)) })
        .later::<sessions::LookAtTerminal>(|_, cx, _, it| Ok(feature::looks::look_at_terminal(cx, it.terminal)))
        .on_own_host::<sessions::LookAtSession>(|_, cx, _, it| Ok(feature::looks::look_at_session(cx, &it.id)))
        .on_own_host::<sessions::Explain>(|_, cx, _, it| feature::diagnosis::explain(cx, &it).map(Reply::ready))
        .now::<diagnosis::Diagnose>(|f, cx, _, ()| Ok(feature::diagnosis::diagnose(cx, &f.marks, f.lifetime.stays(), problems(f))))
        .later::<diagnosis::DiagnoseAlerts>(|f, cx, client, ()| Ok(f.alerts.diagnose(cx, client)))
        .later::<diagnosis::DiagnoseGitHub>(|f, cx, _, it| Ok(f.pulls.diagnose(cx, it)))
        .later::<diagnosis::TestMark>(|f, cx, client, it| Ok(f.marks.try_mark(cx, client, it)))
        .later::<diagnosis::TestSound>(|_, cx, client, ()| Ok(feature::alerts::self_test::try_sound(cx, client)))
        .later::<diagnosis::TestNotification>(|f, cx, client, ()| Ok(f.alerts.try_notification(cx, client)))
        .now::<alerts::TestLinkOpened>(|f, _, _, ()| f.alerts.note_test_click())

        .later::<actions::Act>(|f, cx, client, it| feature::actions::act(cx, client, it, for_actions(f)))
        .now::<actions::ShowWhenBack>(|f, cx, _, it| f.actions.show_when_back(cx, it))
        .on_own_host::<actions::Check>(|_, cx, _, it| feature::actions::check(cx, &it).map(|_| Reply::ready(())))
        .on_own_host::<actions::StillRunning>(|_, cx, _, it| Ok(Reply::ready(feature::actions::still_running(cx, &it))))
        .on_own_host::<reading::Read>(|f, cx, _, it| feature::reading::read(cx, it, f.held_calls.clone()))
        .later::<reading::GiveAnswer>(|f, cx, client, it| feature::reading::answer(cx, client, it, &f.held_calls, &f.hosts))
        .later::<reading::AwaitAnswer>(|f, cx, client, it| f.held_calls.hold(cx, client, it))
        .on_own_host::<changes::GetChanges>(|f, cx, _, it| feature::changes::review(cx, &it, &f.projects))
        .on_own_host::<changes::CountChanges>(|f, cx, _, it| feature::changes::count(cx, &it, &f.projects))
        .on_own_host::<names::NameSession>(|_, cx, _, it| feature::names::name(cx, it))
        .on_own_host::<names::GetNamingInput>(|_, cx, _, it| feature::names::brief(cx, it).map(Reply::ready))
        .later::<new_session::ListStarts>(|_, cx, _, it| Ok(feature::new_session::list_starts(cx, it.folder)))
        .later::<resume::ListEnded>(|f, cx, _, ()| Ok(f.resume.list_ended(cx)))
        .later::<resume::FindEnded>(|f, cx, _, it| Ok(f.resume.find_ended(cx, it.id)))
        .now::<resume::OfferClosed>(|f, _, _, it| f.resume.close_offer(&it.ids))

        .now::<alerts::Pause>(|f, cx, _, it| f.alerts.pause(cx, it.seconds))
        .now::<alerts::Snooze>(|f, cx, _, it| f.alerts.snooze(cx, it.id))
        .now::<alerts::Dismiss>(|f, _, _, it| f.alerts.dismiss(it.id))
        .now::<alerts::PreviewSounds>(|f, cx, client, it| f.alerts.preview(cx, client, &it.cues))
        .later::<alerts::CheckSound>(|_, cx, _, it| Ok(feature::alerts::check_sound(cx, it.path)))

        .topic::<quota::UsageTopic>()
        .later::<quota::GetUsage>(|f, cx, _, ()| Ok(f.quota.usage(cx)))
        .on_own_host::<quota::GetSessionCost>(|_, cx, _, it| feature::quota::session_cost(cx, &it))
        .now::<quota::WarningShown>(|f, cx, client, it| f.quota.note_warning_shown(cx, client, &it))
        .now::<quota::WarningClosed>(|f, _, client, ()| f.quota.close_warning(client))
        .topic::<heat::HeatTopic>()
        .now::<heat::GetHeat>(|f, cx, _, it| Ok(f.heat.measure(cx, &it, f.quota.limits())))
        .now::<tint::WantTint>(|f, cx, client, it| f.tints.want(cx, client, it))
        .later::<tint::ResetTint>(|f, _, client, ()| Ok(f.tints.reset(client)))
        .later::<tint::RemoveTintFromText>(|f, cx, _, it| Ok(f.tints.remove_from_text(cx, it)))

        .topic::<projects::ProjectsTopic>()
        .now::<projects::SetOpenProject>(|f, cx, client, it| Ok(f.projects.set_open(cx, client, it.opening)))
        .now::<projects::ShowSessionsGit>(|f, _, client, it| f.projects.show_sessions_git(client, it.is_shown))
        .later::<projects::ListProjects>(|f, cx, _, ()| Ok(f.projects.list_afresh(cx)))
        .now::<projects::GetCurrentProjects>(|f, cx, _, ()| Ok(f.projects.listing(cx)))
        .later::<projects::GetTag>(|f, cx, client, it| Ok(f.projects.tag(cx, client, it)))
        .now::<projects::GetBadgeChoices>(|f, _, _, it| f.projects.badge_choices(&it.path))
        .now::<projects::GetIconSeed>(|f, _, _, ()| Ok(f.projects.registry().seed().into()))
        .now::<projects::ChangeProjects>(|f, cx, _, it| f.projects.change(cx, it))
        .now::<projects::GoToProject>(|f, cx, client, it| f.projects.go_to(cx, client, &it.path))
        .now::<projects::DuplicateWindow>(|f, cx, client, it| Ok(f.projects.duplicate_window(cx, client, &it.path)))
        .now::<projects::MoveProject>(|f, cx, client, it| f.projects.move_project(cx, client, &it))
        .later::<projects::FindFinishedWorktrees>(|f, cx, _, it| Ok(f.projects.find_finished_worktrees(cx, it)))
        .later::<projects::RemoveWorktree>(|f, cx, _, it| Ok(f.projects.remove_worktree(cx, it)))

        .topic::<pulls::PullsTopic>()
        .now::<pulls::RefreshPulls>(|f, cx, _, ()| f.pulls.refresh(cx))
        .now::<pulls::GetCurrentPulls>(|f, _, client, ()| Ok(f.pulls.current(client)))
        .later::<pulls::AskCheckOut>(|f, cx, client, it| f.pulls.ask_check_out(cx, client, &it.id))
        .now::<pulls::CheckOut>(|f, cx, client, it| f.pulls.check_out(cx, client, &it.id, f.fixes.last_start(&it.id)))

        .later::<fixes::AskFix>(|f, cx, client, it| f.fixes.ask_to_start(cx, client, &it.id, &f.pulls, &f.projects))
        .now::<fixes::StartFix>(|f, cx, client, it| f.fixes.start(cx, client, it, &f.pulls, &f.projects))
        .now::<fixes::TrustClosed>(|f, _, _, it| f.fixes.note_trust_closed(&it.id))
        .now::<fixes::WatchFix>(|f, cx, _, it| f.fixes.watch(cx, &it.id))
        .now::<fixes::StopFix>(|f, _, _, it| f.fixes.stop(&it.id))
        .later::<fixes::GetReport>(|f, cx, client, it| f.fixes.report(cx, client, &it.id, &f.pulls, &f.projects))
        .now::<fixes::ListKept>(|f, _, _, ()| Ok(f.fixes.list_kept()))
        .later::<fixes::AskDiscard>(|f, cx, client, it| f.fixes.ask_to_discard(cx, client, &it.id, &f.pulls, &f.projects))
        .later::<fixes::Discard>(|f, cx, client, it| f.fixes.discard(cx, client, it, &f.pulls, &f.projects))
        .later::<fixes::UpdateBranch>(|f, cx, client, it| f.fixes.update_branch(cx, client, it, &f.pulls, &f.projects))

        .topic::<hosts::HostSessionsTopic>()
        .now::<hosts::Reconnect>(|f, cx, client, ()| f.hosts.reconnect(cx, client))
        .now::<hosts::Identify>(|f, _, _, ()| Ok(f.hosts.identity().into()))

        .later::<setup::SetUp>(|f, cx, _, it| Ok(f.setup.set_up(cx, it)))
        .later::<setup::ListBackups>(|f, _, _, ()| Ok(f.setup.list_backups()))
        .later::<setup::GetOffer>(|f, cx, _, it| Ok(f.setup.offer(cx, it.may_ask)))
        .later::<setup::DeclineOffer>(|f, _, _, ()| Ok(f.setup.decline()));
    routes
}

fn snapshot(features: &Features, cx: &Context) -> bellboard_core::Snapshot {
    features.session_list.snapshot(cx, features.quota.limits(), &features.hosts, &features.alerts)
}

fn for_actions(features: &Features) -> feature::actions::OtherFeatures<'_> {
    let Features { hosts, fixes, projects, resume, .. } = features;
    feature::actions::OtherFeatures { hosts, fixes, projects, resume }
}

fn problems(features: &Features) -> Vec<String> {
    features.all().flat_map(|feature| feature.problems()).collect()
}

static ROUTES: LazyLock<Routes> = LazyLock::new(routes);

/// What is to be brought up to date before this method is handled.
pub(crate) fn refresh_for(method: &str) -> Refresh {
    ROUTES.0.get(method).map_or(Refresh::Nothing, |route| route.refresh)
}

pub(crate) fn handle(
    features: &mut Features,
    cx: &mut Context,
    client: ClientId,
    method: &str,
    params: Value,
) -> Result<Reply<Value>> {
    let Some(route) = ROUTES.0.get(method) else { bail!("there is no such method") };
    (route.handler)(features, cx, client, params)
}

#[derive(Default)]
struct Routes(HashMap<String, Route>);

struct Route {
    refresh: Refresh,
    handler: Box<JsonHandler>,
}

type JsonHandler =
    dyn Fn(&mut Features, &mut Context, ClientId, Value) -> Result<Reply<Value>> + Send + Sync;
type Handler<Params, Response> =
    fn(&mut Features, &mut Context, ClientId, Params) -> Result<Response>;

impl Routes {
    /// For a handler that has its answer at once.
    fn now<R: Request>(&mut self, handler: Handler<R::Params, R::Response>) -> &mut Routes {
        self.add::<R>(move |f, cx, client, params| handler(f, cx, client, params).map(Reply::ready))
    }

    fn later<R: Request>(
        &mut self,
        handler: Handler<R::Params, Reply<R::Response>>,
    ) -> &mut Routes {
        self.add::<R>(handler)
    }

    /// A request about a session of another machine is passed on to that machine's engine.
    fn on_own_host<R: Request<Params: AboutSession>>(
        &mut self,
        handler: Handler<R::Params, Reply<R::Response>>,
    ) -> &mut Routes {
        self.add::<R>(move |f, cx, client, mut params| match params.session_mut().host.take() {
            Some(host) => f.hosts.forward::<R>(cx, &host, params),
            None => handler(f, cx, client, params),
        })
    }

    /// The topic's feature finds its subscribers among the context's clients.
    fn topic<T: Topic>(&mut self) -> &mut Routes {
        let subscribe: Box<JsonHandler> = Box::new(|_, cx, client, params| {
            cx.clients.subscribe::<T>(client, serde_json::from_value(params)?);
            Ok(Reply::ready(Value::Null))
        });
        let unsubscribe: Box<JsonHandler> = Box::new(|_, cx, client, _| {
            cx.clients.unsubscribe::<T>(client);
            Ok(Reply::ready(Value::Null))
        });
        self.insert(T::subscribe_method(), T::REFRESH, subscribe);
        self.insert(T::unsubscribe_method(), Refresh::Nothing, unsubscribe)
    }

    fn add<R: Request>(
        &mut self,
        handler: impl Fn(&mut Features, &mut Context, ClientId, R::Params) -> Result<Reply<R::Response>>
        + Send
        + Sync
        + 'static,
    ) -> &mut Routes {
        let handler: Box<JsonHandler> = Box::new(move |features, cx, client, params| {
            let reply = handler(features, cx, client, serde_json::from_value(params)?)?;
            Ok(reply.try_map(|response| Ok(serde_json::to_value(response)?)))
        });
        self.insert(R::METHOD.into(), R::REFRESH, handler)
    }

    fn insert(
        &mut self,
        method: String,
        refresh: Refresh,
        handler: Box<JsonHandler>,
    ) -> &mut Routes {
        let earlier = self.0.insert(method, Route { refresh, handler });
        assert!(earlier.is_none(), "two requests have one method");
        self
    }
}

#[cfg(test)]
mod tests {
    use bellboard_protocol::Visitor;

    use super::*;

    #[derive(Default)]
    struct Methods(Vec<String>);

    impl Visitor for Methods {
        fn request<R: Request>(&mut self) {
            self.0.push(R::METHOD.into());
        }

        fn topic<T: Topic>(&mut self) {
            self.0.push(T::subscribe_method());
        }
    }

    #[test]
    fn every_message_of_the_extension_has_a_handler() {
        let mut methods = Methods::default();
        bellboard_protocol::visit_messages(&mut methods);
        methods.0.retain(|method| !ROUTES.0.contains_key(method));
        assert_eq!(methods.0, [""; 0]);
    }
}
