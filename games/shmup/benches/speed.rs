//! Times the campaigns, and crowds of bullets and foes: `cargo bench -p ferrocade-shmup`.
//!
//! Each figure is built from the quickest of several tries, so a busy machine barely changes it.

use std::hint::black_box;
use std::time::Instant;

use ferrocade_engine::{Buttons, Pads, Role, Run, Screen, View};
use ferrocade_shmup::Shmup;
use ferrocade_testkit::{Trial, checks::random_input, trial};

fn main() {
    for game in ["squadron", "drones"] {
        for difficulty in ["normal", "hard"] {
            campaign(game, difficulty);
        }
    }
    for bullet in ["pellet", "rice"] {
        for count in [25_000, 50_000, 100_000, 200_000] {
            bullets(bullet, count);
        }
    }
    for count in [1_000, 2_000, 4_000, 8_000, 16_000] {
        crowd(count);
    }
}

/// The least seconds that some work takes on a copy of a run.
fn quickest(run: &Run, tries: u32, mut work: impl FnMut(&mut Run)) -> f64 {
    let mut copy = run.clone();
    let time = |_| {
        copy.clone_from(run);
        let start = Instant::now();
        work(black_box(&mut copy));
        start.elapsed().as_secs_f64()
    };
    (0..tries).map(time).fold(f64::INFINITY, f64::min)
}

fn count(run: &Run, role: Role) -> u32 {
    let mut count = 0;
    run.bodies(|body| count += u32::from(body.role == role));
    count
}

fn firing(pads: Pads) -> Pads {
    Pads { held: pads.held.map(|held| (held | Buttons::FIRE) - Buttons::BOMB), unharmed: true }
}

fn campaign(game: &str, difficulty: &str) {
    let mut run = trial::<Shmup>(&format!("{game}/arcade")).difficulty(difficulty).start();
    let mut input = random_input(1).map(firing);
    let (mut ticking, mut cloning, mut stretches) = (0.0, 0.0, 0.0);
    while run.is_playing() && stretches < 1_000.0 {
        let stretch: Vec<_> = input.by_ref().take(200).collect();
        let play = |run: &mut Run| stretch.iter().for_each(|&pads| run.tick_unseen(pads));
        ticking += quickest(&run, 3, play);
        cloning += quickest(&run, 3, |copy| copy.clone_from(&run));
        stretches += 1.0;
        play(&mut run);
    }
    let (rate, clone) = (f64::from(run.ticks()) / ticking, cloning / stretches * 1e6);
    println!("{game} on {difficulty}: {rate:.0} ticks a second, {clone:.2} µs a clone");
}

fn kit(keys: String) -> Trial {
    Trial::of_text::<Shmup>(format!("game = 'shmup'\ninclude = ['common/shmup']\n{keys}"))
}

fn bullets(bullet: &str, most: u32) {
    let mut run = kit(format!(
        "most.bullets = {most}\npoint_blank = 0\nship.grace_ticks = 0
        stages = [{{ timeline = [{{ foe = 'source', y = 500 }}] }}]
        [foes.source]\nsize = [9, 9]\npath = {{ kind = 'wait' }}
        guns = {{ kind = 'ring', bullet = '{bullet}', count = 2000, speed = [1, 90], every = 0.01, spin = 0.1 }}"
    ))
    .start()
    .unharmed();
    run.wait(380);
    let (mut screen, pads) = (Screen::default(), Pads { unharmed: true, ..Pads::default() });
    let tick = quickest(&run, 30, |run| run.tick_unseen(pads)) * 1e3;
    let draw = quickest(&run, 30, |run| run.draw(&mut screen, &View::default())) * 1e3;
    println!(
        "{} of {bullet}: {tick:.2} ms a tick, {draw:.2} ms a frame",
        count(&run, Role::Bullet)
    );
}

/// Shots rise between columns of foes, so that none is spent and every one is tested.
fn crowd(most: u32) {
    let muzzle = |lane| format!("{{ shot = 'dot', side = {}, pair = true }}", 6 + 12 * lane);
    let muzzles = Vec::from_iter((0..32).map(muzzle)).join(",");
    let (ranks, pitch) = (most / 64, 800.0 * 64.0 / most as f32);
    let column = |lane| {
        let line = format!("{{ kind = 'line', step = [0, {pitch}] }}");
        format!(
            "{{ foe = 'dot', x = {}, y = 9, count = {ranks}, formation = {line} }}",
            16 + 12 * lane
        )
    };
    let columns = Vec::from_iter((0..64).map(column)).join(",");
    let mut run = kit(format!(
        "most = {{ foes = {most}, shots = {most} }}\nstages = [{{ timeline = [{columns}] }}]
        weapon = {{ reload_ticks = 1, levels = [{{ muzzles = [{muzzles}] }}] }}
        shots.dot = {{ size = [2, 2], speed = {} }}
        foes.dot = {{ size = [4, 4], path = {{ kind = 'wait' }} }}",
        pitch * 60.0
    ))
    .start();
    run.hold(Buttons::FIRE, 300);
    let tick = quickest(&run, 30, |run| run.tick_unseen(Buttons::FIRE.into())) * 1e3;
    println!(
        "{} foes, {} shots: {tick:.2} ms a tick",
        count(&run, Role::Foe),
        count(&run, Role::Shot)
    );
}
