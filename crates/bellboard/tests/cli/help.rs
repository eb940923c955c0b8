//! `--help`, typos, completions, and the shape of `doctor`.

use crate::sandbox;

#[test]
fn help_groups_the_commands_and_a_typo_suggests_no_hidden_one() {
    let sandbox = sandbox();
    let help = sandbox.run(&["--help"]).stdout;
    assert_eq!(help.matches("For example: bellboard").count(), 6, "{help}");
    for hidden in ["statusline", "hook ", " connect", "stand-in"] {
        assert!(!help.contains(hidden), "{hidden}");
    }
    for (typed, hidden) in [
        (&["statuslin"][..], "'statusline'"),
        (&["hok"], "'hook'"),
        (&["conect"], "'connect'"),
        (&["engine", "runn"], "'run'"),
        (&["search", "--strem"], "--stream"),
    ] {
        let output = sandbox.run(typed);
        assert!(output.code == Some(2) && !output.stderr.contains(hidden), "{output:?}");
    }
    assert!(sandbox.run(&["statu"]).stderr.contains("'status'"));
    assert!(sandbox.run(&["status", "--jsn"]).stderr.contains("'--json'"));
}

#[test]
fn bash_completes_commands_values_and_the_names_of_sessions() {
    let sandbox = sandbox();
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(sandbox.run(&["completions", shell]).stdout.contains("BELLBOARD_COMPLETE"));
    }
    assert_eq!(sandbox.run(&["completions", "cmd"]).code, Some(2));
    let mut agent = sandbox.agent();
    agent.prompt("Fix the $(login); now").unwrap();
    sandbox.write("completions", sandbox.run(&["completions", "bash"]).stdout);
    let complete = |words: &str| {
        let binary = env!("CARGO_BIN_EXE_bellboard");
        let script = format!(
            r#"PATH="$PATH:$(dirname '{binary}')"; . ~/completions; COMP_WORDS=(bellboard {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _clap_complete_bellboard bellboard "${{COMP_WORDS[COMP_CWORD]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let mut bash = std::process::Command::new("/bin/bash");
        bash.env_clear().envs(sandbox.variables.iter().cloned()).args(["-c", &script]);
        String::from_utf8(bash.output().unwrap().stdout).unwrap()
    };
    assert_eq!(complete("sta"), "status\n");
    assert_eq!(complete("wait x --until n"), "needs_you\n");
    assert_eq!(complete("show f"), "fix-the-login-now\n");
    assert_eq!(sandbox.run(&["explain", "fix-the-login-now"]).code, Some(0));
}

#[test]
fn doctor_leads_with_the_problems_and_ends_with_a_verdict() {
    let sandbox = sandbox();
    let _agents = [(); 12].map(|()| sandbox.agent());
    let _watch = sandbox.watch();
    let fine = sandbox.run(&["doctor"]);
    let lines = Vec::from_iter(fine.stdout.lines());
    assert!(lines.len() < 25 && lines.last().unwrap().starts_with("No problems"), "{fine:?}");
    assert_eq!(lines.len(), std::collections::BTreeSet::from_iter(&lines).len(), "{fine:?}");
    assert!(fine.stdout.contains("github.com") && fine.stdout.contains("quota"), "{fine:?}");

    sandbox.write("bellboard/config.toml", "done_minutes = 'soon'");
    let faulty = sandbox.run(&["doctor"]);
    let lines = Vec::from_iter(faulty.stdout.lines());
    assert!(lines[1].starts_with("FAIL") && lines[2].contains("Fix:"), "{faulty:?}");
    assert_eq!(lines.last().unwrap(), &"Found 1 problem. It comes first above.");
    assert_eq!(faulty.code, Some(1));
}
