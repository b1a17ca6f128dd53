//! Sound out. The synthesiser runs in the device's callback, so there is no queue of samples to
//! run dry when a frame is late, or to grow into lag.

mod device;
#[cfg(target_os = "linux")]
mod pulse;
mod stream;

use std::mem::discriminant;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use ferrocade_engine::synth::Command;

use stream::{OpenedStream, OutputStream, Signal};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// An output device that may come and go. While there is none, play is silent.
pub(crate) struct Sound {
    router: Arc<Mutex<CommandRouter>>,
    signal_sender: Sender<Signal>,
    may_sleep: bool,
}

#[derive(Default)]
struct CommandRouter {
    synth: Option<SyncSender<Command>>,
    /// The latest music, pause and volumes, for the synthesiser of the next device.
    persistent_commands: Vec<Command>,
}

impl CommandRouter {
    fn connect_synth(&mut self, synth: SyncSender<Command>) {
        self.persistent_commands.iter().for_each(|command| _ = synth.try_send(command.clone()));
        self.synth = Some(synth);
    }

    fn record_command(&mut self, command: &Command) {
        self.persistent_commands.retain(|earlier| discriminant(earlier) != discriminant(command));
        match command {
            Command::Play { .. } => {}
            // After the music had begun they would fade in, and a muted game would blip.
            Command::Volumes { .. } => self.persistent_commands.insert(0, command.clone()),
            _ => self.persistent_commands.push(command.clone()),
        }
    }
}

fn lock_router(router: &Mutex<CommandRouter>) -> MutexGuard<'_, CommandRouter> {
    router.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Sound {
    /// Opens the default device in the background, and opens it again whenever it is lost.
    pub fn start() -> Self {
        let (router, (signal_sender, signals)) = (Arc::new(Mutex::default()), channel());
        let (shared, thread_sender) = (Arc::clone(&router), signal_sender.clone());
        thread::spawn(move || run_streams(&shared, &thread_sender, &signals));
        Self { router, signal_sender, may_sleep: false }
    }

    pub fn send(&mut self, command: Command) {
        self.allow_sleep(false);
        let mut router = lock_router(&self.router);
        router.record_command(&command);
        _ = router.synth.as_ref().map(|synth| synth.try_send(command));
    }

    /// While this is allowed, silence stops the stream, so that a paused game costs no battery.
    pub fn allow_sleep(&mut self, may_sleep: bool) {
        if std::mem::replace(&mut self.may_sleep, may_sleep) != may_sleep {
            _ = self.signal_sender.send(Signal::MaySleep(may_sleep));
        }
    }
}

fn run_streams(router: &Mutex<CommandRouter>, sender: &Sender<Signal>, signals: &Receiver<Signal>) {
    let mut may_sleep = false;
    loop {
        #[cfg(target_os = "linux")]
        let _silenced_alsa_errors = alsa::Output::local_error_handler();
        // What is left in the channel about the last device does not apply to the next.
        for signal in signals.try_iter() {
            if let Signal::MaySleep(allowed) = signal {
                may_sleep = allowed;
            }
        }
        let Some((stream, commands)) = open_stream(sender) else {
            thread::sleep(RETRY_INTERVAL);
            continue;
        };
        lock_router(router).connect_synth(commands);
        run_until_lost(stream, signals, &mut may_sleep);
        // Gives the system a moment to choose another device.
        thread::sleep(RETRY_INTERVAL / 10);
    }
}

fn open_stream(signals: &Sender<Signal>) -> Option<OpenedStream> {
    #[cfg(target_os = "linux")]
    if let Some(connection) = pulse::Connection::open() {
        return connection.open_stream(signals);
    }
    device::open_stream(signals)
}

fn run_until_lost(stream: Box<dyn OutputStream>, signals: &Receiver<Signal>, may_sleep: &mut bool) {
    let mut is_asleep = false;
    loop {
        match signals.recv_timeout(if is_asleep { Duration::MAX } else { POLL_INTERVAL }) {
            Ok(Signal::Silent) => is_asleep |= *may_sleep && stream.set_paused(true),
            Ok(Signal::MaySleep(allowed)) => *may_sleep = allowed,
            Err(RecvTimeoutError::Timeout) if !stream.is_lost() => {}
            Ok(Signal::Lost) | Err(_) => return,
        }
        if !*may_sleep && std::mem::take(&mut is_asleep) && !stream.set_paused(false) {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_device_is_given_the_latest_volumes_before_the_music() {
        let (mut router, volumes) =
            (CommandRouter::default(), |music| Command::Volumes { music, effects: 0.0 });
        [volumes(1.0), Command::Music(None), volumes(0.0)]
            .iter()
            .for_each(|it| router.record_command(it));
        assert!(matches!(
            router.persistent_commands[..],
            [Command::Volumes { music: 0.0, .. }, Command::Music(_)]
        ));
    }
}
