//! The `twistfall` command.

fn main() -> std::process::ExitCode {
    twistfall::run()
}
