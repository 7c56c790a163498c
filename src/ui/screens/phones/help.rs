//! What to try when phones do not get in.

use crate::ui::screens::prelude::*;
use crate::ui::state::phones;

const FIREWALL: &str = if cfg!(windows) {
    "In Windows Security, open “Allow an app through firewall” and tick Parlour. \
     Your Wi-Fi should be set to Private, not Public."
} else if cfg!(target_os = "macos") {
    "In System Settings, allow Parlour under Network › Firewall, \
     and under Privacy & Security › Local Network."
} else {
    "Let this computer’s firewall pass the port, which is the number after the colon."
};

pub fn advice(ui: &mut Ui) {
    for (title, words) in [
        ("Use the same Wi-Fi", "A phone on mobile data cannot reach this computer."),
        (
            "Leave the guest Wi-Fi",
            "Guest and hotel networks keep devices apart. Use the main network, or put the \
             computer and the phones on one phone’s hotspot.",
        ),
        ("Check the firewall", FIREWALL),
        ("Pause any VPN", "On the phone and on this computer."),
    ] {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Text::strong(title));
            ui.add(Text::soft(words));
            ui.add_space(4.0);
        });
    }
}

/// A chip for each of this computer's addresses, which moves the room there.
pub fn addresses(ui: &mut Ui, app: &mut App) {
    let current = app.phones.server.as_ref().map(|server| app.phones.shown_ip(server));
    let mut chosen = None;
    layout::wrap(ui, |ui| {
        for network in &app.phones.networks {
            let is_current = current == Some(network.ip.into());
            let doubt = if network.is_home() { "" } else { " (not a home network)" };
            let label = format!("{}: {}{doubt}", network.name(), network.ip);
            if Button::chip(label, is_current).pressed(ui) && !is_current {
                chosen = Some(network.ip);
            }
        }
    });
    if let Some(ip) = chosen {
        phones::switch_on(app, ip);
    }
}

/// Returns whether it stays open.
pub fn dialog(ui: &Ui, app: &mut App) -> bool {
    dialog::show(ui, "If a phone does not get in", 620.0, |ui| {
        advice(ui);
        ui.add(Text::strong("Try another of this computer’s addresses"));
        addresses(ui, app);
        ui.add(Text::small("After a change of address, everybody scans again."));
        dialog::close_button(ui, "Close");
    })
}
