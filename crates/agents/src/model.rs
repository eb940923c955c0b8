//! What to call a model, for the agents that run those of several makers.

use bellboard_core::Details;

use crate::claude::model::Model;

/// Details that hold only the model. An id of no known family is shown as it is.
pub(crate) fn details(id: Option<&str>) -> Details {
    let (model_family, model_label) = id.and_then(describe).unzip();
    Details { model: id.map(String::from), model_family, model_label, ..Details::default() }
}

fn describe(id: &str) -> Option<(String, String)> {
    if let Some(model) = Model::parse(id) {
        return Some((model.family.into(), model.label()));
    }
    let mut words = id.rsplit('/').next()?.split('-');
    let (family, joint) = match words.next()? {
        "gpt" => ("GPT", '-'),
        "gemini" => ("Gemini", ' '),
        _ => return None,
    };
    let capitalised = |word: &str| {
        let mut chars = word.chars();
        chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect::<String>()
    };
    let rest = Vec::from_iter(words.map(capitalised)).join(" ");
    if rest.is_empty() {
        return None;
    }
    Some((family.into(), format!("{family}{joint}{rest}")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn ids_give_labels() {
        for (id, label) in [
            ("gpt-5.5", Some("GPT-5.5")),
            ("openai/gpt-6.3-astra", Some("GPT-6.3 Astra")),
            ("gemini-3-pro", Some("Gemini 3 Pro")),
            ("claude-sonnet-4.5", Some("Sonnet 4.5")),
            ("gpt", None),
            ("qwen3-coder", None),
        ] {
            assert_eq!(super::details(Some(id)).model_label.as_deref(), label);
        }
    }
}
