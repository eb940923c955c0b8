//! Planning to take the extension's colours out of settings files, for when no window is there to do it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use bellboard_core::heat::PALETTE;
use bellboard_core::projects::tag::WATERMARK;
use bellboard_os::users_file::resolve;
use bellboard_protocol::setup::Standing;
use serde_json::Value;

use super::{Change, Plan, said, unusable};
use crate::file;
use crate::jsonc::Document;
use crate::parts::tabs::settings_files;

const COLORS: &str = "workbench.colorCustomizations";
const COVERED: &str = "bellboard.coveredColors";

fn is_ours(color: &Value) -> bool {
    let parts = color.as_str().and_then(|it| it.split_at_checked(7));
    parts.is_some_and(|(rgb, alpha)| alpha == WATERMARK || PALETTE.as_flattened().contains(&rgb))
}

impl Plan {
    /// `projects` are folders, or workspace files.
    pub(super) fn untint(&mut self, projects: &[PathBuf], is_tracked: &dyn Fn(&Path) -> bool) {
        let of_editors = self.ground.editors.iter().flat_map(|editor| settings_files(editor));
        let of_editors = Vec::from_iter(of_editors.map(|file| (file, false)));
        let of_projects = projects.iter().map(|path| match path.is_file() {
            true => (path.clone(), true),
            false => (path.join(".vscode").join("settings.json"), false),
        });
        for (name, is_workspace) in of_editors.into_iter().chain(of_projects) {
            if let Err(error) = self.untint_file(&name, is_workspace, is_tracked) {
                self.find(None, Standing::Advice, unusable(&name, &error));
            }
        }
    }

    fn untint_file(
        &mut self,
        name: &Path,
        is_workspace: bool,
        is_tracked: &dyn Fn(&Path) -> bool,
    ) -> Result<()> {
        let path = resolve(name);
        let planned = self.changes.iter().position(|change| change.path == path);
        let mut change = match planned {
            Some(at) => self.changes[at].clone(),
            None => Change::read(path, &self.record)?,
        };
        let Some(text) =
            change.text()?.filter(|text| text.contains(COLORS) || text.contains(COVERED))
        else {
            return Ok(());
        };
        let bare = without_tint(&text, if is_workspace { &["settings"] } else { &[] })
            .inspect_err(|error| self.find(None, Standing::Refused, unusable(name, error)))
            .unwrap_or(text.clone());
        if bare == text {
            return Ok(());
        }
        if let Some(objection) = file::objection([name, &change.path], &self.ground.markers) {
            self.find(None, Standing::Refused, objection);
            return Ok(());
        }
        // The extension makes a folder's file if there is none.
        let is_needless = name.parent().is_some_and(|it| it.ends_with(".vscode"))
            && !name.is_symlink()
            && String::from_iter(bare.split_whitespace()) == "{}"
            && !is_tracked(name);
        change.set_text(Some(&*bare).filter(|_| !is_needless));
        match planned {
            Some(at) => self.changes[at] = change,
            None => self.changes.push(change),
        }
        self.find(None, Standing::Pending, said("uninstall-will-untint", name));
        Ok(())
    }
}

/// The user's own colours that ours had covered are put back.
fn without_tint(text: &str, within: &[&str]) -> Result<String> {
    let [colors, covered] = [COLORS, COVERED].map(|key| [within, &[key]].concat());
    let (document, mut text) = (Document::parse(text)?, text.to_owned());
    let (laid, own) =
        (document.value(&colors).unwrap_or_default(), document.value(&covered).unwrap_or_default());
    let ours =
        Vec::from_iter(laid.as_object().into_iter().flatten().filter(|(_, color)| is_ours(color)));
    for (key, _) in &ours {
        let (document, path) = (Document::parse(&text)?, [&colors[..], &[key]].concat());
        text = own.get(key).map_or_else(|| document.remove(&path), |it| document.set(&path, it))?;
    }
    if !ours.is_empty() && Document::parse(&text)?.raw(&colors) == Some("{}") {
        text = Document::parse(&text)?.remove(&colors)?;
    }
    Document::parse(&text)?.remove(&covered)
}
