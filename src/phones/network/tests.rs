use netdev::NetworkDevice;

use super::*;
use crate::phones::tests::made_up;

fn adapter(name: &str, address: &str, if_type: InterfaceType) -> Interface {
    let ipv4 = vec![format!("{address}/24").parse().unwrap()];
    Interface { name: name.into(), ipv4, if_type, ..Interface::dummy() }
}

#[test]
fn the_home_network_comes_before_vpns_containers_and_public_addresses() {
    use InterfaceType::{Ethernet, Wireless80211};
    let mut windows_vpn = adapter("Ethernet 2", "10.9.0.2", Ethernet);
    windows_vpn.description = Some("TAP-Windows Adapter V9".into());
    let adapters = [
        (adapter("docker0", "172.17.0.1", Ethernet), false),
        (adapter("vEthernet (WSL)", "172.20.0.1", Ethernet), true),
        (adapter("wg0", "10.2.0.2", Ethernet), false),
        (windows_vpn, true),
        (adapter("eth1", "203.0.113.7", Ethernet), true),
        (adapter("eth2", "169.254.3.4", Ethernet), true),
        (adapter("br0", "192.168.0.5", Ethernet), false),
        (adapter("enp3s0", "192.168.1.30", Ethernet), true),
        (adapter("wlan0", "192.168.1.31", Wireless80211), true),
    ];
    let found = ranked(adapters.iter().map(|(adapter, hardware)| (adapter, *hardware)));
    let home: Vec<_> = found.iter().take_while(|it| it.is_home()).map(Network::name).collect();
    assert_eq!(home, ["Wi-Fi", "Cable", "br0"]);
    assert_eq!(found.len(), 8, "the host can pick any that has a real address");
}

#[test]
fn a_network_is_known_by_its_router_and_never_by_its_address_alone() {
    let id = |address, router: Option<&str>| {
        let mut wifi = adapter("wlan0", address, InterfaceType::Wireless80211);
        let device =
            |mac: &str| NetworkDevice { mac_addr: mac.parse().unwrap(), ..NetworkDevice::new() };
        wifi.gateway = router.map(device);
        ranked([(&wifi, true)].into_iter()).remove(0).id
    };
    let home = id("192.168.1.20", Some("02:11:22:33:44:55"));
    assert!(home.is_some());
    assert_eq!(id("192.168.1.77", Some("02:11:22:33:44:55")), home, "a new lease");
    assert_ne!(id("192.168.1.20", Some("02:66:77:88:99:aa")), home, "a café");
    assert_ne!(id("192.168.179.20", Some("02:11:22:33:44:55")), home, "the guest network");
    for shared in [None, Some("00:00:00:00:00:00"), Some("00:00:5e:00:01:01")] {
        assert_eq!(id("192.168.1.20", shared), None);
    }
}

#[test]
fn the_monitor_reports_another_router_at_the_same_address() {
    let (home, cafe) = (vec![made_up(1, Some("home"))], vec![made_up(1, Some("café"))]);
    let lists = parking_lot::Mutex::new([home.clone(), home.clone(), cafe.clone()].into_iter());
    let (find, (wake, woken)) = (Arc::new(move || lists.lock().next().unwrap()), channel());
    let monitor = Monitor::start(home, find, Duration::ZERO, move || wake.send(()).unwrap());
    woken.recv().unwrap();
    assert_eq!(monitor.change(), Some(cafe));
}

#[test]
fn after_sleep_only_a_network_with_an_id_is_taken_for_the_same() {
    let both = vec![made_up(1, Some("home")), made_up(2, None)];
    assert_eq!(still_there(both.clone(), Duration::from_secs(2)), both);
    assert_eq!(still_there(both.clone(), Duration::from_hours(1)), both[..1]);
}
