//! Real git, against bare repositories that stand for `acme/app` and its fork `kim/app`.

#![cfg(unix)]

mod check_out;
mod clones;
mod worktree;

use std::path::{Path, PathBuf};

use bellboard_core::pulls::{Checkout, FetchedPulls, Host, Pull};
use bellboard_os::child::Environment;
use bellboard_repos::Clones;
use tempfile::TempDir;

/// `app` is the user's clone, and `other` someone else's, which has pushed the branch `topic` as #1,
/// and the fork's `main` as #2.
const START: &str = r#"
    printf '[user]\nname = T\nemail = t@example.invalid\n[init]\ndefaultBranch = main\n' > .gitconfig
    git config --global "url.$HOME/hub/.insteadOf" git@github.com:
    git init --bare hub/acme/app.git; git init --bare hub/kim/app.git
    git clone git@github.com:acme/app.git other; cd other
    printf 'target\n*.log\n.env\n' > .gitignore; commit start; git push origin main
    git switch -c forked; commit forked
    git push git@github.com:kim/app.git HEAD:main; git push origin HEAD:refs/pull/2/head
    git switch -c topic main; commit topic; git push -u origin topic
    git -C ../hub/acme/app.git symbolic-ref refs/pull/1/head refs/heads/topic
    cd; git clone git@github.com:acme/app.git app"#;

const FAILING_HOOK: &str =
    "printf '#!/bin/sh\nexit 1' > .git/hooks/post-checkout; chmod +x .git/hooks/post-checkout";

struct Rig {
    home: PathBuf,
    environment: Environment,
    _folder: TempDir,
}

impl Rig {
    fn new() -> Rig {
        let folder = tempfile::tempdir().unwrap();
        let home = dunce::canonicalize(folder.path()).unwrap();
        let search_path = std::env::var("PATH").unwrap();
        let variables = [
            ("HOME", home.to_str().unwrap()),
            ("PATH", &search_path),
            ("GIT_CONFIG_NOSYSTEM", "1"),
        ];
        let environment = Environment::new(variables.map(|(name, it)| (name.into(), it.into())));
        let rig = Rig { home, environment, _folder: folder };
        rig.sh(".", START);
        rig
    }

    /// Returns what the script prints. `commit NAME` commits a file of that name.
    fn sh(&self, folder: impl AsRef<Path>, script: &str) -> String {
        let commit = r#"commit() { echo "$1" >> "$1.txt"; git add -A; git commit -qm "$1"; }"#;
        let mut shell = self.environment.command(Path::new("/bin/sh"));
        let ended = shell
            .current_dir(self.home.join(folder))
            .args(["-ec", &format!("{commit}\n{script}")])
            .output()
            .unwrap();
        assert!(ended.status.success(), "{script}\n{}", String::from_utf8_lossy(&ended.stderr));
        String::from_utf8_lossy(&ended.stdout).trim().into()
    }

    fn clones(&self) -> Clones {
        Clones::new(Host::default(), &self.home)
    }

    fn checkouts(&self, folder: &str) -> Vec<Checkout> {
        self.clones().read(&self.home.join(folder), &self.environment, true)
    }

    fn holds(&self, pull: &Pull) -> bool {
        self.checkouts("app")[0].holds(pull, &FetchedPulls::default())
    }
}

fn topic() -> Pull {
    Pull {
        repository: "acme/app".into(),
        head_repository: Some("acme/app".into()),
        number: 1,
        branch: "topic".into(),
        base_branch: "main".into(),
        is_pushable: true,
        ..Pull::default()
    }
}

fn forked() -> Pull {
    Pull { head_repository: Some("kim/app".into()), number: 2, branch: "main".into(), ..topic() }
}
