//! Lints for the shape of the source: modules import each other one way, every type has a doc comment
//! and a name of its own, and few functions take the whole world.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// The names of a module and those above it, from the crate's root.
type Module = Vec<String>;

/// What one file declares and mentions.
#[derive(Default)]
struct File {
    children: Vec<String>,
    /// Each name that a `use` brings in, with its path. The name of a glob is `*`.
    imports: Vec<(String, Vec<String>)>,
    items: BTreeSet<String>,
    paths: Vec<Vec<String>>,
    world_borrows: usize,
    /// Each struct, enum, trait and type alias, and whether it has a doc comment.
    types: Vec<(String, bool)>,
}

impl File {
    fn add_imports(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        let (name, last) = match tree {
            syn::UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_imports(path, &next.tree);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(path.clone(), tree));
            }
            syn::UseTree::Name(name) => (name.ident.to_string(), Some(&name.ident)),
            syn::UseTree::Rename(name) => (name.rename.to_string(), Some(&name.ident)),
            syn::UseTree::Glob(_) => ("*".into(), None),
        };
        path.extend(last.filter(|&last| last != "self").map(ToString::to_string));
        let name = if name == "self" { path.last().unwrap().clone() } else { name };
        self.paths.push(path.clone());
        self.imports.push((name, path));
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &syn::Item) {
        use syn::Item::*;
        match item {
            Mod(module) if module.ident == "tests" || module.ident == "testing" => return,
            Mod(module) => self.children.push(module.ident.to_string()),
            Use(import) => self.add_imports(Vec::new(), &import.tree),
            Fn(item) => _ = self.items.insert(item.sig.ident.to_string()),
            Const(item) => _ = self.items.insert(item.ident.to_string()),
            Struct(syn::ItemStruct { ident, attrs, .. })
            | Enum(syn::ItemEnum { ident, attrs, .. })
            | Trait(syn::ItemTrait { ident, attrs, .. })
            | Type(syn::ItemType { ident, attrs, .. }) => {
                self.items.insert(ident.to_string());
                self.types.push((
                    ident.to_string(),
                    attrs.iter().any(|attr| attr.path().is_ident("doc")),
                ));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let parser = syn::punctuated::Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        for argument in call.parse_body_with(parser).into_iter().flatten() {
            self.visit_expr(&argument);
        }
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        let is_world =
            matches!(&*reference.elem, syn::Type::Path(name) if name.path.is_ident("World"));
        self.world_borrows += usize::from(is_world && reference.mutability.is_some());
        visit::visit_type_reference(self, reference);
    }
}

struct Crate(BTreeMap<Module, File>);

impl Crate {
    fn read(source_of: impl Fn(&Module) -> String) -> Self {
        let (mut files, mut open) = (BTreeMap::new(), vec![Module::new()]);
        while let Some(module) = open.pop() {
            let mut file = File::default();
            file.visit_file(&syn::parse_file(&source_of(&module)).unwrap());
            open.extend(
                file.children
                    .iter()
                    .map(|child| [module.as_slice(), std::slice::from_ref(child)].concat()),
            );
            files.insert(module, file);
        }
        Self(files)
    }

    fn of_this_project() -> Self {
        Self::read(|module| {
            let path = Path::new("src").join(module.join("/"));
            let places = [path.join("lib.rs"), path.join("mod.rs"), path.with_extension("rs")];
            places.iter().find_map(|place| fs::read_to_string(place).ok()).unwrap()
        })
    }

    /// The module that defines what `path` names in `module`, through any re-exports.
    fn home(&self, module: &Module, path: &[String]) -> Option<Module> {
        let [name, rest @ ..] = path else { return Some(module.clone()) };
        let file = &self.0[module];
        match name.as_str() {
            "crate" => self.home(&Module::new(), rest),
            "super" => self.home(&module[..module.len() - 1].to_vec(), rest),
            "self" => self.home(module, rest),
            _ if file.items.contains(name) => Some(module.clone()),
            _ if file.children.contains(name) => {
                let child = [&module[..], &path[..1]].concat();
                self.home(&child, rest).or(Some(child))
            }
            _ => file.imports.iter().find_map(|(import, target)| match import.as_str() {
                "*" if file.children.contains(&target[0]) => {
                    self.home(module, &[target, path].concat())
                }
                _ if import == name && target[0] != *name => {
                    self.home(module, &[target, rest].concat())
                }
                _ => None,
            }),
        }
    }

    /// The paths of the types that have no doc comment, or that share their name with another.
    fn unclear_types(&self) -> Vec<String> {
        let all = || {
            self.0
                .iter()
                .flat_map(|(module, file)| file.types.iter().map(move |found| (module, found)))
        };
        let mut unclear = Vec::new();
        for (module, (name, is_documented)) in all() {
            let path = format!("{}::{name}", module.join("::"));
            if !is_documented {
                unclear.push(format!("{path} has no doc comment"));
            }
            if all().filter(|(_, (other, _))| other == name).count() > 1 {
                unclear.push(format!("{path} shares its name"));
            }
        }
        unclear
    }

    /// The modules that lie in a circle, or between two. A folder's `mod.rs` counts as one of its files.
    fn knots(&self) -> BTreeSet<String> {
        let mut edges = BTreeSet::new();
        for (from, file) in &self.0 {
            for to in file.paths.iter().filter_map(|path| self.home(from, path)) {
                let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
                let sibling = |module: &Module| match module.get(shared) {
                    Some(_) => module[..=shared].join("/"),
                    None => module.join("/") + "/mod.rs",
                };
                edges.extend((to != *from).then(|| (sibling(from), sibling(&to))));
            }
        }
        loop {
            let (starts, ends): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
            let before = edges.len();
            edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
            if edges.len() == before {
                return starts;
            }
        }
    }
}

#[test]
fn no_two_sibling_modules_import_each_other() {
    assert_eq!(Crate::of_this_project().knots(), BTreeSet::new());
}

#[test]
fn a_circle_is_found_through_a_re_export_a_glob_a_macro_and_a_folder() {
    let knots = |last: &'static str| {
        let source_of = |module: &Module| match module.join("/").as_str() {
            "" => "mod a; mod b; mod c; use b::B;".into(),
            "a" => "use super::B; pub struct A;".into(),
            "b" => "mod inner; pub use inner::*;".into(),
            "b/inner" => "pub struct B; fn f() { assert!(crate::c::g()); }".into(),
            _ => format!("{last} pub fn g() {{}}"),
        };
        Crate::read(source_of).knots().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(knots("use crate::a::A;"), ["a", "b", "c"]);
    assert_eq!(knots("use std::fmt;"), [""; 0]);
}

#[test]
fn at_most_thirty_functions_take_the_whole_world() {
    let borrows: usize = Crate::of_this_project().0.values().map(|file| file.world_borrows).sum();
    assert!((1..=30).contains(&borrows), "{borrows}");
}

/// rustc's `missing_docs` sees only what the crate exports, which is one function.
#[test]
fn every_type_has_a_doc_comment_and_a_name_of_its_own() {
    let unclear = Crate::of_this_project().unclear_types();
    assert!(unclear.is_empty(), "{}", unclear.join("\n"));
}

#[test]
fn a_private_type_without_a_doc_comment_and_a_name_with_two_meanings_are_found() {
    let source_of = |module: &Module| match module.join("/").as_str() {
        "" => "mod a; /** One. */ struct Stage;".into(),
        _ => "/** Two. */ enum Stage {} fn f() { struct Inner; }".into(),
    };
    assert_eq!(
        Crate::read(source_of).unclear_types(),
        ["::Stage shares its name", "a::Stage shares its name", "a::Inner has no doc comment"]
    );
}
