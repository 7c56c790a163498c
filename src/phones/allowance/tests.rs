use super::*;

#[test]
fn a_burst_is_allowed_and_grows_back_no_further() {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let mut allowance = Allowance::new(Rate { burst: 3, one_per: second }, start);
    let mut spent = |now| (0..10).filter(|_| allowance.spend(now)).count();
    assert_eq!([0, 1, 1, 3, 60].map(|later| spent(start + second * later)), [3, 1, 0, 2, 3]);
}
