//! The direction of imports, as `docs/architecture.md` describes it. Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// What each module may import from outside itself. The longest matching row counts.
const MAY_IMPORT: &[(&str, &[&str])] = &[
    ("support", &[]),
    ("cube", &["support"]),
    ("solve", &["support", "cube"]),
    ("teach", &["support", "cube", "solve"]),
    ("draw", &["support"]),
    ("draw/rules", &["support", "draw/entrant"]),
    ("draw/roster", &["support", "draw/entrant", "draw/rules"]),
    ("app", &["support", "cube", "solve", "teach", "draw"]),
    ("app/cube", &["support", "cube", "solve", "teach", "app"]),
    ("app/pusher", &["support", "draw", "app"]),
    ("cli", &["support", "cube", "solve", "teach", "draw", "app"]),
    ("cli/cube", &["support", "cube", "solve", "teach", "cli"]),
    ("cli/draw", &["support", "draw", "cli"]),
    ("bench", &["solve", "teach", "draw", "app"]),
];
/// The two products share a parent, and still never import each other.
const APART: &[[&str; 2]] = &[["app/cube", "app/pusher"], ["cli/cube", "cli/draw"]];

/// From the crate's root, with `/` between its parts.
type ItemPath = String;

fn is_within(path: &str, module: &str) -> bool {
    module.is_empty()
        || path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

fn joined(module: &str, name: &str) -> ItemPath {
    if module.is_empty() { name.to_owned() } else { format!("{module}/{name}") }
}

/// What one file says, leaving out whatever is only for tests.
#[derive(Default)]
struct Source {
    children: Vec<String>,
    /// Each as it is written, with the name that a `use` gives it.
    paths: Vec<(Vec<String>, Option<String>)>,
}

impl Source {
    fn add_tree(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        let (ident, name) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_tree(path, &step.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(path.clone(), tree);
                }
                return;
            }
            syn::UseTree::Glob(_) => return self.paths.push((path, None)),
            syn::UseTree::Name(name) => (&name.ident, &name.ident),
            syn::UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        path.push(ident.to_string());
        self.paths.push((path, Some(name.to_string())));
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes
        .iter()
        .any(|it| it.path().is_ident("cfg") && it.parse_args().is_ok_and(|arg: syn::Ident| arg == "test"))
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        match item.content {
            _ if is_for_tests(&item.attrs) => {}
            None => self.children.push(item.ident.to_string()),
            Some(_) => visit::visit_item_mod(self, item),
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_tree(Vec::new(), &item.tree);
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push((path.segments.iter().map(|segment| segment.ident.to_string()).collect(), None));
        }
        visit::visit_path(self, path);
    }
}

fn read(module: &str, sources: &mut BTreeMap<ItemPath, Source>) {
    let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let files = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
    let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).expect(module);
    let mut source = Source::default();
    source.visit_file(&syn::parse_file(&text).expect(module));
    for child in &source.children {
        read(&joined(module, child), sources);
    }
    sources.insert(module.to_owned(), source);
}

/// For each file, the files that define what it uses, however that is re-exported.
fn imports() -> BTreeMap<ItemPath, BTreeSet<ItemPath>> {
    let mut sources = BTreeMap::new();
    read("", &mut sources);
    let (mut used, mut aliases) = (Vec::new(), BTreeMap::new());
    for (module, source) in &sources {
        for (segments, name) in &source.paths {
            if !["crate", "super", "self"].contains(&&*segments[0]) && !source.children.contains(&segments[0])
            {
                continue;
            }
            let path = segments.iter().fold(module.clone(), |path, segment| match &**segment {
                "crate" => String::new(),
                "super" => parent(&path).to_owned(),
                "self" => path,
                name => joined(&path, name),
            });
            aliases.extend(name.as_ref().map(|name| (joined(module, name), path.clone())));
            used.push((module, path));
        }
    }
    let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (module, path) in used {
        let mut path = &*path;
        while !sources.contains_key(path) {
            path = aliases.get(path).filter(|target| *target != path).map_or(parent(path), String::as_str);
        }
        // A folder's files use what its `mod.rs` defines.
        if !is_within(module, path) {
            imports.entry(module.clone()).or_default().insert(path.to_owned());
        }
    }
    imports
}

#[test]
fn imports_run_one_way_and_the_two_products_stay_apart() {
    let imports = imports();
    assert!(
        imports["draw/verify"].contains("draw/game") && imports["app/pusher/draw"].contains("draw/receipt")
    );
    let mut faults = Vec::new();
    for (module, targets) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        let (own, allowed) = MAY_IMPORT.iter().rfind(|(row, _)| is_within(module, row)).expect(module);
        for target in targets {
            let crosses = |&[a, b]: &[&str; 2]| {
                is_within(module, a) && is_within(target, b) || is_within(module, b) && is_within(target, a)
            };
            if !allowed.iter().chain([own]).any(|it| is_within(target, it)) || APART.iter().any(crosses) {
                faults.push(format!("{module} imports {target}"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut imports = imports();
    // Whatever imports nothing that is left, or is imported by nothing that is left, is in no circle.
    loop {
        let files: BTreeSet<ItemPath> = imports.keys().cloned().collect();
        let imported: BTreeSet<ItemPath> = imports.values().flatten().cloned().collect();
        imports.retain(|file, targets| {
            targets.retain(|target| files.contains(target));
            imported.contains(file) && !targets.is_empty()
        });
        if imports.len() == files.len() {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
