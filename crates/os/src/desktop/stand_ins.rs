//! Shell scripts that stand in for another system's programs.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::Desktop;

pub struct StandIns(tempfile::TempDir);

impl StandIns {
    /// Each runs in their folder, and first notes its arguments there, a line each, in `arguments`.
    pub fn new(scripts: &[(&str, &str)]) -> StandIns {
        let stand_ins = StandIns(tempfile::tempdir().unwrap());
        let folder = stand_ins.0.path().display();
        for (name, script) in scripts {
            let path = stand_ins.path(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            let text = format!(
                "#!/bin/sh\nPATH=/usr/bin:/bin; cd '{folder}'; printf '%s\\n' \"$@\" >> arguments\n{script}\n"
            );
            // A file that this process had open could be inherited by another test's child, and be busy.
            let mut write = Command::new("/bin/sh");
            write.args(["-c", r#"printf %s "$1" > "$2" && /bin/chmod +x "$2""#, "sh", &text]);
            assert!(write.arg(path).env_clear().status().unwrap().success());
        }
        stand_ins
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// It finds them before any other program.
    pub fn desktop(&self) -> Desktop {
        Desktop::new(&BTreeMap::from([("PATH".into(), self.0.path().display().to_string())]))
    }
}
