//! The texts are compiled in by a macro, whose inputs cargo cannot see by itself.

fn main() {
    println!("cargo::rerun-if-changed=assets/locales");
}
