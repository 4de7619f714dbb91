fn main() -> std::process::ExitCode {
    xarcade::main()
}
