//! What git's configuration says of a clone: its remotes on one host, and what its branches track.

use std::collections::BTreeMap;

use bellboard_core::pulls::{Address, Remote, Upstream};

/// The keys that are read.
pub(crate) const KEYS: &str =
    r"^(remote\..*\.(url|pushurl)|branch\..*\.(remote|merge)|url\..*\.insteadof)$";

#[derive(Debug, Clone, Default)]
pub(crate) struct Remotes {
    pub remotes: Vec<Remote>,
    /// The upstream of each local branch, by its name.
    pub upstreams: BTreeMap<String, Upstream>,
}

impl Remotes {
    /// Parses the output of `git config --null`. `is_on_host` picks the addresses that count.
    pub fn parse(config: &str, is_on_host: impl Fn(&Address) -> bool) -> Remotes {
        let entries = Vec::from_iter(config.split('\0').filter_map(|entry| {
            let (key, value) = entry.split_once('\n')?;
            let (section, rest) = key.split_once('.')?;
            let (name, field) = rest.rsplit_once('.')?;
            Some((section, name, field, value))
        }));
        let all = |section, field| {
            let fitting = entries.iter().filter(move |it| (it.0, it.2) == (section, field));
            fitting.map(|it| (it.1, it.3))
        };
        // An `insteadOf` rule may lead to the host from a short name, or from the host to a mirror.
        let address = |url: &str| {
            let rewritten = all("url", "insteadof")
                .filter_map(|(base, prefix)| Some((base, url.strip_prefix(prefix)?)))
                .min_by_key(|(_, rest)| rest.len())
                .map(|(base, rest)| format!("{base}{rest}"));
            [Some(url), rewritten.as_deref()]
                .into_iter()
                .flatten()
                .filter_map(Address::parse)
                .find(&is_on_host)
        };
        let urls = all("remote", "url").chain(all("remote", "pushurl"));
        let mut remotes = Vec::<Remote>::new();
        for (name, address) in urls.filter_map(|(name, url)| Some((name, address(url)?))) {
            // A remote that pushes elsewhere than it fetches is reached there by that URL.
            let is_second = remotes.iter().any(|it| it.name == name);
            let name = if is_second { address.beside(&address.slug) } else { name.into() };
            remotes.push(Remote { name, address });
        }
        let sources = BTreeMap::from_iter(all("branch", "remote"));
        let upstreams = all("branch", "merge").filter_map(|(branch, reference)| {
            let source = sources.get(branch)?;
            let named = remotes.iter().find(|it| it.name == *source).map(|it| it.address.clone());
            let slug = named.or_else(|| address(source)).map(|address| address.slug);
            Some((branch.to_owned(), Upstream { slug, reference: reference.into() }))
        });
        Remotes { upstreams: upstreams.collect(), remotes }
    }
}
