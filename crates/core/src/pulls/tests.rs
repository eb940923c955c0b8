use std::path::PathBuf;

use jiff::Timestamp;

use super::verdict::Tone;
use super::*;
use crate::State;
use crate::projects::Badge;
use crate::projects::color::Color;

pub(super) fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

/// A pull request that is the user's own and ready to merge, except as `words` say.
pub(super) fn pull(repository: &str, number: u32, words: &str) -> Pull {
    let mut pull = Pull {
        id: format!("{repository}#{number}"),
        repository: repository.into(),
        head_repository: Some(repository.into()),
        number,
        branch: format!("topic-{number}"),
        base_branch: "main".into(),
        is_own: true,
        is_pushable: true,
        created_at: at(number.into()),
        updated_at: at(number.into()),
        mergeable: Mergeable::Mergeable,
        merge_state: MergeState::Clean,
        behind: Some(0),
        checks: CheckCounts { passing: 1, ..CheckCounts::default() },
        roles: Roles { is_searched: true, ..Roles::default() },
        ..Pull::default()
    };
    for word in words.split_whitespace() {
        let reviewer = |state| Reviewer { name: Some("kim".into()), state };
        match word {
            "unchecked" => pull.checks.passing = 0,
            "unread" => pull.are_checks_unread = true,
            "failing" => pull.checks.failing = 2,
            "running" => pull.checks.running = 1,
            "approved" => pull.reviewers.push(reviewer(ReviewState::Approved)),
            "rejected" => pull.reviewers.push(reviewer(ReviewState::ChangesRequested)),
            "commented" => pull.reviewers.push(reviewer(ReviewState::Commented)),
            "requested" => pull.reviewers.push(reviewer(ReviewState::Requested)),
            "required" => pull.decision = Some(Decision::ReviewRequired),
            "bot-approved" => pull.decision = Some(Decision::Approved),
            "bot-rejected" => pull.decision = Some(Decision::ChangesRequested),
            "threads" => pull.open_threads = 1,
            "conflicting" => pull.mergeable = Mergeable::Conflicting,
            "undecided" => pull.mergeable = Mergeable::Unknown,
            "UNKNOWN" => pull.merge_state = MergeState::Unknown,
            "BLOCKED" => pull.merge_state = MergeState::Blocked,
            "BEHIND" => pull.merge_state = MergeState::Behind,
            "UNSTABLE" => pull.merge_state = MergeState::Unstable,
            "behind" => pull.behind = Some(3),
            "uncompared" => pull.behind = None,
            "strict" => pull.must_be_current = true,
            "draft" => pull.is_draft = true,
            "bot" => pull.is_bot = true,
            "default" => pull.is_from_default_branch = true,
            "protected" => pull.is_protected = true,
            "stacked-on" => pull.is_base_of_another = true,
            "queued" => pull.is_queued = true,
            "auto-merge" => pull.has_auto_merge = true,
            "locked" => pull.is_pushable = false,
            "other" => {
                pull.is_own = false;
                pull.roles = Roles { is_in_writable_repository: true, ..Roles::default() };
            }
            "far" => {
                pull.is_own = false;
                pull.roles = Roles::default();
            }
            "asks" => pull.roles.asks_for_review = true,
            "assigned" => pull.roles.is_assigned = true,
            _ => panic!("{word}"),
        }
    }
    pull
}

fn local(root: &str, slug: &str, branch: &str) -> LocalCheckout {
    let address = Address::parse(&format!("git@github.com:{slug}.git")).unwrap();
    let checkout = Checkout {
        root: root.into(),
        main: root.into(),
        branch: Some(branch.into()),
        upstream: None,
        remotes: vec![Remote { name: "origin".into(), address }],
    };
    let badge = Badge { icon: root.into(), color: Color::parse("#ff8800").unwrap() };
    let home = CloneProject { path: root.into(), badge, is_open: false, opened_at: None };
    LocalCheckout { checkout, home: Some(home), ..LocalCheckout::default() }
}

fn row(pull: &Pull, locals: Vec<LocalCheckout>) -> Row {
    let context = PullContext { locals, has_claude: true, ..PullContext::default() };
    Row::new(pull, &FetchedPulls::default(), &context, &[])
}

#[test]
fn each_is_judged() {
    let cases = "
        | passing, no review, ready to merge | Ready Good
        unchecked approved behind | no checks, approved, ready to merge | Ready Good
        commented | passing, commented, ready to merge | Ready Good
        approved requested | passing, approved, ready to merge | Ready Good
        requested | passing, needs review, up to date | AwaitingReview
        approved required BLOCKED | passing, needs review, up to date | AwaitingReview
        bot-approved BLOCKED | passing, no review, blocked | Blocked Warning
        bot-rejected BLOCKED | passing, changes requested, up to date | ChangesRequested Bad
        approved rejected | passing, changes requested, up to date | ChangesRequested Bad
        approved BLOCKED | passing, approved, blocked | Blocked Warning
        approved BLOCKED running | running, approved, up to date | Running
        approved UNSTABLE failing running behind | 2 failing, approved, 3 behind | Failing Bad
        approved BEHIND behind | passing, approved, 3 behind | Behind Warning
        approved BEHIND uncompared | passing, approved, behind | Behind Warning
        required BLOCKED strict behind | passing, needs review, 3 behind | Behind Warning
        required BLOCKED behind | passing, needs review, 3 behind | AwaitingReview
        required BLOCKED uncompared | passing, needs review, not yet known | AwaitingReview
        conflicting failing | 2 failing, no review, conflicts | Conflicts Bad
        conflicting other | passing, no review, conflicts | Conflicts
        approved undecided | passing, approved, not yet known |
        approved UNKNOWN | passing, approved, not yet known |
        unread unchecked | checks unknown, no review, up to date |
        draft | passing, no review, up to date | Draft
        draft failing | 2 failing, no review, up to date | Draft";
    for case in cases.trim().lines() {
        let [words, labels, standing] = Vec::from_iter(case.split('|').map(str::trim))[..] else {
            panic!()
        };
        let Row { checks, review, base, standing: its, stripe, .. } =
            row(&pull("a/b", 1, words), vec![]);
        let its = [its.map(|it| format!("{it:?}")), stripe.map(|it| format!("{it:?}"))];
        let its = Vec::from_iter(its.into_iter().flatten()).join(" ");
        assert_eq!([checks.label, review.label, base.label].join(", "), labels, "{words}");
        assert_eq!(its, standing, "{words}");
    }
    let tones =
        ["BEHIND behind", "requested behind"].map(|it| row(&pull("a/b", 1, it), vec![]).base.tone);
    assert_eq!(tones, [Tone::Warning, Tone::Plain]);
}

#[test]
fn a_window_lists_its_branch_then_its_repository_then_the_latest_then_others() {
    let pulls = vec![
        pull("a/app", 1, ""),
        pull("a/app", 2, "failing"),
        pull("a/old", 3, "draft"),
        pull("a/new", 4, ""),
        pull("a/app", 5, "far"),
        pull("a/app", 6, "far"),
        pull("a/app", 10, "other assigned failing"),
        pull("b/lib", 11, "far asks"),
        pull("a/app", 12, "other bot failing"),
        pull("a/app", 13, "other"),
        pull("a/app", 14, "other conflicting"),
        pull("a/app", 15, "other running"),
    ];
    let fetched_pulls = FetchedPulls {
        pulls,
        renames: [("a/former".into(), "A/App".into())].into(),
        ..FetchedPulls::default()
    };
    let context = PullContext {
        locals: vec![local("/app", "a/former", "topic-5")],
        ..PullContext::default()
    };
    let list = |here: &[PathBuf]| {
        let groups = Listing::new(&fetched_pulls, Status::default(), &context, here).groups;
        Vec::from_iter(groups.into_iter().map(|group| {
            let numbers = Vec::from_iter(group.pull_requests.iter().map(|it| it.number));
            let counts = Vec::from_iter(group.counts.into_iter().map(|it| it.label)).join(", ");
            format!(
                "{} {numbers:?} {counts}",
                group.repository.unwrap_or(format!("{:?}", group.kind))
            )
        }))
    };
    let others = "Others [11, 10, 12, 14, 13, 15] 2 ready, 2 failing, 1 with conflicts, 1 running";
    let [app, new, old] =
        ["a/app [2, 1] 1 ready, 1 failing", "a/new [4] 1 ready", "a/old [3] 1 draft"];
    assert_eq!(list(&["/app".into()]), ["CheckedOut [5] 1 ready", app, new, old, others]);
    assert_eq!(list(&[]), [new, old, app, others]);
}

#[test]
fn the_badge_is_that_of_the_clone_with_the_branch_else_an_open_one_else_the_latest() {
    let with = |root, branch, is_open, second| {
        let mut local = local(root, "a/app", branch);
        let home = local.home.as_mut().unwrap();
        home.is_open = is_open;
        home.opened_at = Some(at(second));
        LocalCheckout { agent: Some(State::Working), ..local }
    };
    let mut locals = vec![
        local("/unrelated", "a/lib", "topic-1"),
        with("/early", "main", false, 2),
        with("/late", "main", false, 3),
        with("/open", "main", true, 1),
        with("/holder", "topic-1", false, 0),
    ];
    for expected in [Some("/holder"), Some("/open"), Some("/late"), Some("/early"), None] {
        let row = row(&pull("a/app", 1, ""), locals.clone());
        assert_eq!(row.badge.map(|it| it.icon).as_deref(), expected);
        let is_checked_out = expected == Some("/holder");
        assert_eq!(row.agent.is_some(), is_checked_out);
        assert_eq!(row.checked_out.len() == 1, is_checked_out);
        locals.pop();
    }
}

#[test]
fn a_branch_is_a_pull_requests_only_if_it_comes_from_the_same_place() {
    let from_fork = Pull { head_repository: Some("kim/app".into()), ..pull("a/app", 1, "") };
    for (branch, upstream, holds) in [
        ("topic-1", None, (true, false)),
        ("topic-1", Some(("a/app", "refs/heads/main")), (true, false)),
        ("topic-1", Some(("a/app", "refs/heads/topic-1")), (true, false)),
        ("topic-1", Some(("kim/app", "refs/heads/topic-1")), (false, true)),
        ("pr/kim/topic-1", Some(("kim/app", "refs/heads/topic-1")), (false, true)),
        ("stacked", Some(("a/app", "refs/heads/topic-1")), (false, false)),
        ("any", Some(("a/app", "refs/pull/1/head")), (true, true)),
        ("topic-1", Some(("a/app", "refs/pull/2/head")), (false, false)),
    ] {
        let upstream =
            upstream.map(|(slug, it)| Upstream { slug: Some(slug.into()), reference: it.into() });
        let checkout = Checkout { upstream, ..local("/app", "a/app", branch).checkout };
        let is_of = |pull| checkout.holds(pull, &FetchedPulls::default());
        assert_eq!((is_of(&pull("a/app", 1, "")), is_of(&from_fork)), holds, "{checkout:?}");
    }
}

#[test]
fn a_fix_is_offered_for_own_and_bots_that_have_something_to_mend() {
    let clone = || local("/app", "a/app", "main");
    let offers =
        |words, locals| row(&pull("a/app", 1, words), locals).actions.contains(&RowAction::Fix);
    for words in [
        "conflicting",
        "requested behind",
        "BEHIND uncompared",
        "auto-merge failing",
        "other bot conflicting behind",
        "failing",
        "rejected",
        "threads",
        "other bot failing",
    ] {
        assert!(offers(words, vec![clone()]), "{words}");
    }
    for words in [
        "",
        "running requested",
        "undecided",
        "other failing",
        "other bot failing locked",
        "default failing",
        "protected failing",
        "stacked-on conflicting",
        "queued failing",
        "approved behind",
        "undecided behind",
        "other bot requested behind",
        "other bot BEHIND behind",
    ] {
        assert!(!offers(words, vec![clone()]), "{words}");
    }
    assert!(
        !offers("failing", vec![])
            && !offers("failing", vec![LocalCheckout { is_untrusted: true, ..clone() }])
    );
}

#[test]
fn a_row_says_when_github_will_merge_it() {
    let label = |words| row(&pull("a/app", 1, words), vec![]).merging.map(|it| it.label);
    assert_eq!(label(""), None);
    assert_eq!(label("auto-merge").as_deref(), Some("auto-merge"));
    assert_eq!(label("auto-merge queued").as_deref(), Some("queued"));
}

#[test]
fn a_fix_pushes_to_a_url_unless_only_the_remote_has_the_login() {
    let target = |urls: &[(&str, &str)], head: &str| {
        let remote = |(name, url): &(&str, &str)| Remote {
            name: name.to_string(),
            address: Address::parse(url).unwrap(),
        };
        let checkout =
            Checkout { remotes: urls.iter().map(remote).collect(), ..Checkout::default() };
        let pull = Pull { head_repository: Some(head.into()), ..pull("a/app", 1, "") };
        checkout.push_target(&pull, &FetchedPulls::default()).unwrap()
    };
    let https = "https://github.com/a/app.git";
    let ssh = "git@github.com:a/app.git";
    assert_eq!(target(&[("origin", https)], "a/app"), https);
    assert_eq!(target(&[("origin", https), (ssh, ssh)], "a/app"), ssh);
    assert_eq!(target(&[("origin", ssh)], "Me/app"), "git@github.com:Me/app.git");
    assert_eq!(target(&[("origin", "https://me:s3cret@github.com/a/app")], "a/app"), "origin");
}
