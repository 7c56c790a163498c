use super::*;

#[test]
fn only_work_that_runs_alone_passes_the_limit() {
    let budget = Budget::new(10);
    std::thread::scope(|scope| {
        for bytes in [3, 4, 6, 9, 25] {
            let budget = &budget;
            scope.spawn(move || {
                for _ in 0..200 {
                    let _share = budget.take(bytes);
                    assert!(*budget.used.lock() <= bytes.max(10));
                }
            });
        }
    });
    assert_eq!(*budget.used.lock(), 0);
}
