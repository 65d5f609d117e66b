//! The benchmarks. `cargo bench -- WORD` runs those whose name holds the word.

mod draw;
#[cfg(feature = "app")]
mod frames;
mod optimal;
mod solvers;
mod training;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let wanted = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    solvers::run(&wanted);
    optimal::run(&wanted);
    draw::run(&wanted);
    training::run(&wanted);
    #[cfg(feature = "app")]
    frames::run(&wanted);
}
