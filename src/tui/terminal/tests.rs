//! A panic cannot be provoked from outside, so this test runs its own executable again in a
//! pseudo-terminal.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::guard::{self, Guard};

#[test]
#[ignore = "the test below runs it in a terminal of its own"]
fn child_whose_task_panics() {
    if std::env::var_os("KNIGHTOWER_TEST_CHILD").is_none() {
        return;
    }
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).build().unwrap();
    let _guard = Guard::take().unwrap();
    guard::clear_on_leaving("the pictures go");
    runtime.spawn(async { panic!("the solver tripped") });
    loop {
        guard::write_frame(b"frame").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

#[test]
fn a_panic_in_a_task_gives_the_terminal_back_and_ends_the_process() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["child_whose_task_panics", "--ignored", "--nocapture"]);
    command.env("KNIGHTOWER_TEST_CHILD", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut written = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut written).unwrap();

    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert_eq!(pty.master.get_termios(), modes);
    let (on_its_own, on_the_shells_screen) = written.split_once("\x1b[?1049l").unwrap();
    assert!(on_its_own.contains("the pictures go"));
    assert!(on_the_shells_screen.contains("the solver tripped"));
    assert!(!on_the_shells_screen.contains("frameframe"), "{on_the_shells_screen}");
}
