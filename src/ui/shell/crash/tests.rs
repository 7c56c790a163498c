use tempfile::TempDir;

use super::*;

const FOLDER: &str = "PARLOUR_CRASH_TEST";

/// The panic hook is the whole process's, so the test runs itself again in a process apart.
#[test]
fn failures_are_logged_and_put_plainly() {
    let Some(folder) = std::env::var_os(FOLDER) else {
        let folder = TempDir::new().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.arg("crash::tests::failures_are_logged").env(FOLDER, folder.path());
        let output = again.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        assert!(folder.path().join("new/parlour.log").exists());
        return;
    };
    let log = Path::new(&folder).join("new/parlour.log");
    let logged = |words| fs::read_to_string(&log).unwrap().contains(words);

    let message = watch(log.clone(), || Err("no OpenGL 2.0")).unwrap_err();
    assert!(message.starts_with(say!(crash_no_window)) && message.ends_with("parlour.log"));
    assert!(logged("no OpenGL 2.0"));

    let elsewhere = || std::thread::spawn(|| panic!("a worker fell")).join().is_err();
    assert_eq!(watch(log.clone(), || elsewhere().then_some(()).ok_or("")), Ok(()));
    assert!(logged("a worker fell"));

    let message = watch::<&str>(log.clone(), || panic!("the window fell")).unwrap_err();
    assert!(
        message.starts_with(say!(crash_panicked))
            && logged("the window fell")
            && logged("tests.rs")
    );

    let spare = note(&log.join("not-a-folder"), "nowhere to write").unwrap();
    assert!(fs::read_to_string(&spare).unwrap().contains("nowhere to write"));
    fs::remove_file(spare).unwrap();
}
