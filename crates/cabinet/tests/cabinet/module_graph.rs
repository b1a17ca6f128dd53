//! No module of the cabinet imports one that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

type Graph = BTreeMap<String, BTreeSet<String>>;

/// Each source file, named like `store/run_store` or `store`, with those that it imports.
fn read_import_graph() -> Graph {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    let sources: BTreeMap<_, _> = files
        .map(|file| {
            let name = file.path().strip_prefix(&root).unwrap().with_extension("");
            let name =
                name.to_str().unwrap().replace('\\', "/").trim_end_matches("/mod").to_owned();
            (name, fs::read_to_string(file.path()).unwrap())
        })
        .collect();
    // The longest prefix of a path that names a file. Anything else comes through the crate root.
    let resolve = |directory: &str, path: &str| {
        let mut parts: Vec<_> =
            directory.split('/').chain(path.split("::")).filter(|part| !part.is_empty()).collect();
        while !parts.is_empty() && !sources.contains_key(&parts.join("/")) {
            parts.pop();
        }
        if parts.is_empty() { "lib".to_owned() } else { parts.join("/") }
    };
    let list_imports = |name: &String, text: &String| {
        let code = text
            .split("#[cfg(test)]")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let parent = name.rsplit_once('/').map_or("", |(parent, _)| parent);
        let mut imports = BTreeSet::new();
        for line in code {
            let child = line
                .trim_start_matches("pub(crate) ")
                .strip_prefix("mod ")
                .and_then(|child| child.strip_suffix(';'));
            imports
                .extend(child.map(|child| resolve(if name == "lib" { "" } else { name }, child)));
            for word in line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)) {
                imports.extend(word.strip_prefix("crate::").map(|path| resolve("", path)));
                imports.extend(word.strip_prefix("super::").map(|path| resolve(parent, path)));
            }
        }
        (name.clone(), imports)
    };
    sources.iter().map(|(name, text)| list_imports(name, text)).collect()
}

/// The modules that remain after repeatedly removing those that import no other.
fn find_cyclic_modules(mut graph: Graph) -> Vec<String> {
    while let Some(leaf) = graph
        .keys()
        .find(|name| graph[*name].iter().all(|import| !graph.contains_key(import)))
        .cloned()
    {
        graph.remove(&leaf);
    }
    graph.into_keys().collect()
}

#[test]
fn the_imports_have_no_cycle() {
    let mut graph = read_import_graph();
    assert_eq!(find_cyclic_modules(graph.clone()), [""; 0]);

    // The check can fail.
    graph.get_mut("store/storage").unwrap().insert("screens/pause".into());
    assert!(find_cyclic_modules(graph).contains(&"store/storage".into()));
}
