use super::feedback::{FeedbackComment, Role};
use super::*;
use crate::pulls::CheckCounts;
use crate::pulls::tests::{at, pull};
use crate::{Ending, Wait};

const TIP: &str = "aaaaaaa1";

fn commit(author: Author) -> Commit {
    Commit { is_merge: false, author }
}

fn remark(author: &str, role: Role) -> FeedbackComment {
    FeedbackComment {
        author: Some(author.into()),
        role,
        about: "a.rs:1".into(),
        text: format!("By {author}"),
    }
}

fn brief(words: &str) -> PullDetails {
    PullDetails {
        pull: Pull { tip: TIP.into(), ..pull("a/app", 1, words) },
        remarks: vec![remark("kim", Role::Writer)],
        commits: Some(vec![commit(Author::User)]),
    }
}

fn plan(brief: PullDetails) -> Plan {
    let local = LocalFacts { email: Some("me@example.invalid".into()), ..LocalFacts::default() };
    Plan::new(brief, local).unwrap()
}

fn run() -> Run {
    let route =
        Route { number: 1, branch: "topic".into(), base: "origin".into(), ..Route::default() };
    Run { repository: "a/app".into(), route, start: Some(TIP.into()), ..Run::default() }
}

#[test]
fn only_a_conflict_or_a_required_update_is_rebased_and_forced() {
    for (words, update) in [
        ("conflicting", Update::Rebase),
        ("BEHIND behind", Update::Rebase),
        ("failing BLOCKED strict behind", Update::Rebase),
        ("requested behind", Update::Merge),
        ("failing", Update::None),
        ("failing behind", Update::None),
        ("rejected behind", Update::None),
    ] {
        let plan = plan(brief(words));
        assert_eq!(plan.update, update, "{words}");
        let text = instructions::write(&plan, &run().route, "host:a/app").unwrap();
        let rebases = update == Update::Rebase;
        assert_eq!(text.contains("--force"), rebases, "{words}");
        assert_eq!(text.contains("rebase FETCH_HEAD"), rebases, "{words}");
        assert_eq!(text.contains("git merge"), update == Update::Merge, "{words}");
        assert_eq!(plan.question(&run()).confirm.contains("Force"), rebases, "{words}");
    }
}

#[test]
fn merge_commits_and_other_peoples_commits_are_never_rewritten() {
    let unlinked = |email: &str| commit(Author::Unlinked(email.into()));
    for (other, update) in [
        (Some(unlinked("Me@example.invalid")), Update::Rebase),
        (Some(unlinked("kim@example.invalid")), Update::Merge),
        (Some(commit(Author::Other)), Update::Merge),
        (Some(Commit { is_merge: true, author: Author::User }), Update::Merge),
        (None, Update::Merge),
    ] {
        let commits = other.clone().map(|other| vec![commit(Author::User), other]);
        assert_eq!(
            plan(PullDetails { commits, ..brief("conflicting") }).update,
            update,
            "{other:?}"
        );
    }
}

#[test]
fn a_kept_worktree_is_forced_only_over_what_it_has() {
    let report = |start: &str, rebases, finding| {
        let run = Run { start: Some(start.into()), rebases, ..run() };
        Some(Report { run, finding: Some(finding), ..Report::default() })
    };
    let pushed = PushResult::Pushed { commit: TIP.into(), tip: TIP.into(), checks: None };
    for (last_report, update) in [
        (report(TIP, true, PushResult::Unmoved), Update::Rebase),
        (report("older", true, pushed), Update::Rebase),
        (report("older", true, PushResult::MovedByOthers { tip: TIP.into() }), Update::Merge),
        (report(TIP, false, PushResult::Unmoved), Update::Merge),
        (None, Update::Merge),
    ] {
        let local = LocalFacts { has_worktree: true, last_report, ..LocalFacts::default() };
        assert_eq!(
            Plan::new(brief("conflicting"), local.clone()).unwrap().update,
            update,
            "{local:?}"
        );
    }
}

#[test]
fn a_strangers_feedback_is_withheld_and_the_rest_is_only_in_the_file() {
    let untrusted = remark("sam", Role::Untrusted);
    let remarks = vec![remark("kim", Role::Writer), untrusted.clone(), remark("linter", Role::Bot)];
    let mut brief = PullDetails { remarks, ..brief("threads") };
    brief.pull.title = "A title".into();
    let plan = plan(brief.clone());
    let file = feedback::contents(&plan);
    assert!(file.contains("By kim") && file.contains("By linter") && file.contains("A title"));
    assert!(!file.contains("sam"));
    let text = instructions::write(&plan, &run().route, "host:a/app").unwrap();
    assert!(!text.contains("By ") && !text.contains("A title"));
    let detail = plan.question(&run()).detail;
    assert!(detail.contains("feedback of kim, linter. 1 comment by"), "{detail}");

    brief.remarks = vec![untrusted];
    assert_eq!(Plan::new(brief, LocalFacts::default()).unwrap_err(), FixUnavailable::NoFeedback);
}

#[test]
fn the_dialog_says_what_a_push_will_set_off_or_leave_behind() {
    let quiet = plan(brief("failing")).question(&run()).detail;
    let mut brief = brief("other bot failing auto-merge");
    brief.pull.author = Some("dependabot".into());
    let unpushed = Some(Unpushed { branch: "topic".into(), count: 2 });
    let plan = Plan::new(brief, LocalFacts { unpushed, ..LocalFacts::default() }).unwrap();
    let detail = plan.question(&run()).detail;
    for words in ["Auto-merge is on", "Dependabot stops", "secrets", "topic has 2 commits"] {
        assert!(detail.contains(words) && !quiet.contains(words), "{words}: {detail}");
    }
}

#[test]
fn names_stay_words() {
    let route = Route { branch: "$(id);'x".into(), ..run().route };
    let text = instructions::write(&plan(brief("conflicting")), &route, "host:a/app").unwrap();
    let push = shlex::split(text.lines().find(|it| it.contains("git push")).unwrap()).unwrap();
    assert_eq!(push[2], format!("--force-with-lease=refs/heads/$(id);'x:{TIP}"));
    assert_eq!(push[4..], ["--", "host:a/app", "HEAD:refs/heads/$(id);'x"]);
}

#[test]
fn the_headline_is_the_finding() {
    let pushed = |tip: &str, counts: Option<[u32; 3]>| PushResult::Pushed {
        commit: "bbbbbbb2".into(),
        tip: tip.into(),
        checks: counts.map(|[passing, failing, running]| CheckCounts { passing, failing, running }),
    };
    let report = |finding, end| Report {
        run: Run { end: Some(end), ..run() },
        finding: Some(finding),
        ..Report::default()
    };
    for (counts, words, is_warning) in [
        (Some([2, 0, 0]), "The checks reported so far have passed.", false),
        (Some([2, 1, 1]), "1 of its checks failed.", true),
        (Some([2, 0, 1]), "Its checks were still running.", false),
        (Some([0, 0, 0]), "No check had been reported on it.", false),
        (None, "Its checks could not be read.", true),
    ] {
        let report = report(pushed("bbbbbbb2", counts), End::Finished);
        assert_eq!(report.sentences(), format!("Claude pushed bbbbbbb to a/app#1. {words}"));
        assert_eq!(report.is_warning(), is_warning, "{words}");
    }
    let overtaken = report(pushed("later", None), End::Finished).sentences();
    assert!(overtaken.ends_with("Someone else has pushed since."));
    assert_eq!(
        report(PushResult::Unmoved, End::Stopped).sentences(),
        "Nothing was pushed to a/app#1. The fix was stopped."
    );
}

#[test]
fn a_run_that_has_pushed_nothing_waits_even_without_its_session() {
    let replied = |id: &str| Observation {
        ending: Some(Ending { id: id.into(), at: at(0), outcome: Outcome::Replied }),
        ..Observation::new(Agent::Claude, "id".into(), at(0))
    };
    let run = Run { unpushed_ending: Some("first".into()), awaits_prompt: true, ..run() };
    let judge =
        |session: Option<Observation>| run.judge(session.as_ref(), false, at(0), at(9000)).0;
    assert_eq!(judge(Some(replied("first"))), Ok(Progress::NeedsYou));
    assert_eq!(judge(None), Ok(Progress::NeedsYou));
    let restarted = Observation::new(Agent::Claude, "id".into(), at(9000));
    assert_eq!(judge(Some(restarted)), Ok(Progress::NeedsYou));
    assert_eq!(judge(Some(replied("second"))), Err(End::Finished));
}

#[test]
fn the_report_of_a_kept_worktree_does_not_expire() {
    let report = |kept| Report { kept, is_announced: true, ..Report::default() };
    let reports =
        [("kept".into(), report(Some(KeepReason::Commits))), ("gone".into(), report(None))];
    let mut fixes = Fixes { reports: reports.into(), ..Fixes::default() };
    fixes.forget_old_reports(at(100 * 86_400));
    assert_eq!(Vec::from_iter(fixes.reports.keys()), ["kept"]);
}

#[test]
fn what_the_first_release_stored_opens_whole() {
    let stored = r#"{"repository": "a/app", "clone": "/app", "start": "abc", "session": "56e40fa5",
        "route": {"number": 7, "branch": "topic", "base": "origin", "head": "origin", "is_head_a_remote": true},
        "claude": {"program": "/bin/claude", "search_path": "/bin", "account": "/c", "names_account": false},
        "end": END}"#;
    let file = format!(
        r#"{{"runs": {{"PR_1": {}}}, "reports": {{"PR_2": {{"run": {}, "is_told": true,
        "kept": {{"kind": "ignored", "cause": ".env"}}, "at": "2026-12-25T09:30:00Z"}}}}}}"#,
        stored.replace("END", "null"),
        stored.replace("END", r#""finished""#),
    );
    let fixes: Fixes = serde_json::from_str(&file).unwrap();
    let run = &fixes.runs["PR_1"];
    assert_eq!(run.start.as_deref(), Some("abc"));
    assert_eq!(run.session.as_deref(), Some("56e40fa5"));
    assert_eq!(run.pull().head_repository.as_deref(), Some("a/app"));
    let sentences = fixes.kept("PR_2").unwrap().sentences();
    assert!(
        sentences
            .starts_with("Claude has finished with a/app#7. Whether it pushed anything was not")
            && sentences.contains(".env")
    );
}

#[test]
fn a_run_is_over_only_after_a_reply_that_asks_nothing_or_without_a_session() {
    use Progress::{Fixing, NeedsYou};
    let session = |activity, outcome: Option<Outcome>| Observation {
        activity,
        ending: outcome.map(|outcome| Ending { id: "e".into(), at: at(0), outcome }),
        ..Observation::new(Agent::Claude, "id".into(), at(0))
    };
    for (session, at_first, later) in [
        (Some(session(Activity::Running, None)), Fixing, Ok(Fixing)),
        (Some(session(Activity::Background, Some(Outcome::Replied))), Fixing, Ok(Fixing)),
        (Some(session(Activity::Background, Some(Outcome::Asked))), NeedsYou, Ok(NeedsYou)),
        (Some(session(Activity::Blocked(Wait::default()), None)), NeedsYou, Ok(NeedsYou)),
        (Some(session(Activity::Resting, Some(Outcome::Asked))), NeedsYou, Ok(NeedsYou)),
        (Some(session(Activity::Resting, Some(Outcome::OutOfQuota))), NeedsYou, Ok(NeedsYou)),
        (Some(session(Activity::Resting, None)), Fixing, Ok(NeedsYou)),
        (Some(session(Activity::Resting, Some(Outcome::Replied))), Fixing, Err(End::Finished)),
        (None, Fixing, Err(End::Vanished)),
    ] {
        let judge = |second| Run::default().judge(session.as_ref(), true, at(0), at(second)).0;
        assert_eq!((judge(1), judge(30)), (Ok(at_first), later), "{session:?}");
    }
    let serving = session(Activity::Background, Some(Outcome::Replied));
    let mut talked_to = session(Activity::Resting, Some(Outcome::Replied));
    talked_to.details.last_prompt = Some("Why did you do that?".into());
    for (session, is_watched, ends_at) in
        [(&serving, true, 3600), (&talked_to, true, 120), (&talked_to, false, 3)]
    {
        let judge = |second| Run::default().judge(Some(session), is_watched, at(0), at(second));
        assert_eq!(
            [judge(1), judge(ends_at)],
            [(Ok(Fixing), Some(at(ends_at))), (Err(End::Finished), None)]
        );
    }
}
