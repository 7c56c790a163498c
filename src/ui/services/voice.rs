//! The system's own voice. It is another program, which is given its words on standard input.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};

use crate::base::text;

type Program = (&'static str, &'static [&'static str]);

/// The first that is installed is used.
const PROGRAMS: &[Program] = if cfg!(windows) {
    const SCRIPT: &str = "[Console]::InputEncoding = [Text.Encoding]::UTF8; \
        Add-Type -AssemblyName System.Speech; \
        (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())";
    &[("powershell.exe", &["-NoProfile", "-NonInteractive", "-Command", SCRIPT])]
} else if cfg!(target_os = "macos") {
    &[("say", &[])]
} else {
    &[
        ("spd-say", &["--wait", "--pipe-mode"]),
        ("espeak-ng", &["--stdin"]),
        ("espeak", &["--stdin"]),
    ]
};

static INSTALLED: LazyLock<Option<Program>> = LazyLock::new(|| {
    let folders = Vec::from_iter(std::env::split_paths(&std::env::var_os("PATH")?));
    PROGRAMS.iter().copied().find(|(name, _)| folders.iter().any(|it| it.join(name).is_file()))
});

pub fn is_installed() -> bool {
    INSTALLED.is_some()
}

#[derive(Default)]
pub struct Voice {
    speaker: Option<Sender<String>>,
    #[cfg(test)]
    pub said: Vec<String>,
}

impl Voice {
    /// Never waits.
    pub fn say(&mut self, words: &str) {
        // Brackets, and a leading "!", begin commands to the speaking programs.
        let words =
            text::tidy(words.replace(['[', ']', '<', '>'], " ").trim_start_matches(['!', ' ']));
        #[cfg(test)]
        self.said.push(words.clone());
        if !cfg!(test) {
            let _ = self.speaker.get_or_insert_with(start).send(words);
        }
    }
}

fn start() -> Sender<String> {
    let (send, receive) = channel();
    let _ = std::thread::Builder::new().name("voice".into()).spawn(move || run(&receive));
    send
}

/// What quick players have left behind is passed over.
fn run(lines: &Receiver<String>) {
    const MOST_BEHIND: usize = 2;
    for first in lines {
        let waiting = Vec::from_iter(std::iter::once(first).chain(lines.try_iter()));
        speak(&waiting[waiting.len().saturating_sub(MOST_BEHIND)..].join(" "));
    }
}

fn speak(words: &str) -> Option<()> {
    let (name, arguments) = (*INSTALLED)?;
    let mut command = Command::new(name);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    #[cfg(windows)]
    {
        const NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, NO_WINDOW);
    }
    let mut child = command.spawn().ok()?;
    let _ = writeln!(child.stdin.take()?, "{words}");
    child.wait().ok().map(drop)
}
