//! Hosts phones on loopback without a window, for the browser tests in tests/browser/.
//!
//! It takes a data folder, and prints the join link. Each line of input is then an `Act` as JSON,
//! or `null` to only wait for the disk, and is answered with the revealed votes.

use parlour::test_support::phones::{Act, Host, limits};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: phone_host DATA_FOLDER")?;
    let mut host = Host::start(folder.as_ref(), limits::HEARTBEAT);
    println!("{}", host.link());
    for line in std::io::stdin().lines() {
        if let Some(act) = serde_json::from_str::<Option<Act>>(&line?)? {
            host.act(act);
        }
        host.save();
        println!("{}", serde_json::to_string(&host.votes())?);
    }
    Ok(())
}
