fn main() -> std::process::ExitCode {
    knightower::run()
}
