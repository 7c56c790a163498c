use super::*;

#[test]
fn waiting_for_us_neither_uses_up_the_time_nor_earns_more() {
    let start = Instant::now();
    let at = |seconds| start + Duration::from_secs(seconds);
    let idle = IdleLimit::new(Duration::from_secs(12), start);
    idle.pause(at(5));
    assert_eq!(idle.deadline(), None);
    idle.resume(at(600));
    assert_eq!(idle.deadline(), Some(at(607)));
    idle.pause(at(606));
    idle.renew(at(606));
    idle.resume(at(700));
    assert_eq!(idle.deadline(), Some(at(712)));
}
