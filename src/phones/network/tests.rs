use super::*;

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
fn the_monitor_reports_only_once_the_address_has_gone_and_there_is_another() {
    let at =
        |last, kind| Network { kind, ip: Ipv4Addr::new(127, 0, 0, last), adapter: String::new() };
    let moved = vec![at(3, Medium::WiFi)];
    let lists = [
        vec![at(2, Medium::WiFi), at(1, Medium::Cable)],
        Vec::new(),
        vec![at(9, Medium::Elsewhere)],
        moved.clone(),
    ];
    let (lists, (wake, woken)) = (std::sync::Mutex::new(lists.into_iter()), channel());
    let find = move || lists.lock().unwrap().next().unwrap();
    let monitor =
        Monitor::start(Ipv4Addr::LOCALHOST, find, Duration::ZERO, move || wake.send(()).unwrap());
    woken.recv().unwrap();
    assert_eq!(monitor.new_addresses(), Some(moved));
}
