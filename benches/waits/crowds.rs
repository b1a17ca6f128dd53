//! Far more things than any built-in mode has.

use std::sync::Arc;

use ferrocade_engine::mode::MemoryFileSystem;
use ferrocade_engine::{Buttons, Pads, Role, Run, Screen};

use crate::modes::frame_time;
use crate::{best_of, report};

const PADS: Pads = Pads { held: [Buttons::FIRE, Buttons::NONE], unharmed: true };

/// Plays a shmup until the field is full, and times a frame.
fn time_crowd(rules: String, pattern: String, ticks: u32) {
    let head = "game = 'shmup'\ninclude = ['common/shmup']\nship.death_clears = false\n";
    let files = MemoryFileSystem::from_iter([
        ("mode.toml", format!("{head}{rules}").into_bytes()),
        ("crowd.xml", pattern.into_bytes()),
    ]);
    let shelf = ferrocade_catalog::shelf();
    let mode = shelf
        .load(&shelf.bundle("mode.toml", Arc::new(files)))
        .unwrap_or_else(|mistakes| panic!("{mistakes}"));
    let (mut run, mut screen) = (Run::new(mode.clone(), mode.setup(1)).unwrap(), Screen::default());
    (0..ticks).for_each(|_| run.tick(PADS));
    let count = |role| {
        let mut count = 0;
        run.bodies(|body| count += u32::from(body.role == role));
        count
    };
    let what = format!(
        "{} bullets, {} foes, {} shots: a frame",
        count(Role::Bullet),
        count(Role::Foe),
        count(Role::Shot)
    );
    report(what, best_of(20, || frame_time(&run, PADS, &mut screen)));
}

pub fn bullets() {
    for count in [1_000, 10_000, 50_000, 100_000, 200_000] {
        let rules = format!(
            "most.bullets = {count}
            stages = [{{ timeline = [{{ boss = 'boss' }}] }}]
            [bosses.boss]
            size = [40, 40]
            station = [400, 500]
            entrance = 0
            phases = [{{ seconds = 60, guns = {{ kind = 'pattern', file = 'crowd.xml', bullet = 'pellet', scale = 1, delay = 0 }} }}]"
        );
        let each_tick = count / 100;
        let pattern = format!(
            "<bulletml><action label='top'><repeat><times>9999</times><action>
              <repeat><times>{each_tick}</times><action>
                <fire><direction type='absolute'>360*$rand</direction><speed>0.5+1.5*$rand</speed><bullet/></fire>
              </action></repeat><wait>1</wait>
            </action></repeat></action></bulletml>"
        );
        time_crowd(rules, pattern, 240);
    }
}

pub fn foes_against_shots() {
    for count in [500, 1_000, 2_000, 4_000] {
        let muzzles: Vec<_> =
            (0..20).map(|way| format!("{{ shot = 'slow', angle = {} }}", 3 * way - 30)).collect();
        let waves: Vec<_> = (0..count / 100).map(|_| "{ at = 0, foe = 'speck', count = 100, gap_ticks = 2, scatter = true, x = [20, 780] }").collect();
        let rules = format!(
            "most = {{ foes = {count}, shots = {count} }}
            weapon = {{ reload_ticks = 1, levels = [{{ muzzles = [{}] }}] }}
            shots.slow = {{ size = [4, 4], speed = 200 }}
            foes.speck = {{ size = [6, 6], hp = 100000, path = {{ kind = 'straight', speed = 60 }} }}
            stages = [{{ timeline = [{}] }}]",
            muzzles.join(", "),
            waves.join(", "),
        );
        time_crowd(rules, String::new(), 230);
    }
}
